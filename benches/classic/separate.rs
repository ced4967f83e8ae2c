//! The baseline: plain wgpu, with a vertex buffer and a draw call for each sprite.

use kineo::{
    bevy_tasks::block_on,
    gpu::{Frame, Gpu, GpuOptions, wgpu},
    math::{UVec2, vec2},
};

use crate::data;

const SHADER: &str = "
    @group(0) @binding(0) var picture: texture_2d<f32>;
    @group(0) @binding(1) var bilinear: sampler;
    struct Varying { @builtin(position) clip: vec4f, @location(0) uv: vec2f }
    @vertex fn place(@location(0) pixel: vec2f, @location(1) uv: vec2f) -> Varying {
        return Varying(vec4f(pixel / vec2f(640.0, -360.0) + vec2f(-1.0, 1.0), 0.0, 1.0), uv);
    }
    @fragment fn shade(in: Varying) -> @location(0) vec4f { return textureSample(picture, bilinear, in.uv); }";

/// Returns a function that moves and draws `count` sprites, and waits for the GPU.
pub fn renderer(options: &GpuOptions, count: usize) -> impl FnMut() + use<> {
    let (gpu, _) = block_on(Gpu::start(options, None)).unwrap_or_else(|error| panic!("{error}"));
    let frame = Frame::offscreen(&gpu, data::SCREEN.as_uvec2());
    let pipeline = pipeline(&gpu.device, frame.view.texture().format());
    let picture = picture(&gpu, &pipeline);
    let usage = wgpu::BufferUsages::VERTEX | wgpu::BufferUsages::COPY_DST;
    let mut sprites: Vec<_> =
        crate::movers(count).into_iter().map(|mover| (mover, gpu.buffer("sprite", 64, usage))).collect();

    move || {
        let mut encoder = gpu.device.create_command_encoder(&Default::default());
        let target = wgpu::RenderPassColorAttachment {
            view: &frame.view,
            depth_slice: None,
            resolve_target: None,
            ops: Default::default(),
        };
        let mut pass = encoder.begin_render_pass(&wgpu::RenderPassDescriptor {
            color_attachments: &[Some(target)],
            ..Default::default()
        });
        pass.set_pipeline(&pipeline);
        pass.set_bind_group(0, &picture, &[]);
        for ((position, velocity), buffer) in &mut sprites {
            data::bounce(position, velocity);
            let corners = [vec2(0.0, 0.0), vec2(1.0, 0.0), vec2(0.0, 1.0), vec2(1.0, 1.0)];
            gpu.queue.write_buffer(
                buffer,
                0,
                bytemuck::cast_slice(&corners.map(|uv| [*position + (uv - 0.5) * 64.0, uv])),
            );
            pass.set_vertex_buffer(0, buffer.slice(..));
            pass.draw(0..4, 0..1);
        }
        drop(pass);
        gpu.queue.submit([encoder.finish()]);
        gpu.wait();
    }
}

fn pipeline(device: &wgpu::Device, format: wgpu::TextureFormat) -> wgpu::RenderPipeline {
    let source = wgpu::ShaderSource::Wgsl(SHADER.into());
    let module = &device.create_shader_module(wgpu::ShaderModuleDescriptor { label: None, source });
    let attributes = &wgpu::vertex_attr_array![0 => Float32x2, 1 => Float32x2];
    let buffers =
        &[Some(wgpu::VertexBufferLayout { array_stride: 16, step_mode: wgpu::VertexStepMode::Vertex, attributes })];
    let targets = &[Some(wgpu::ColorTargetState { blend: Some(wgpu::BlendState::ALPHA_BLENDING), ..format.into() })];
    device.create_render_pipeline(&wgpu::RenderPipelineDescriptor {
        label: None,
        layout: None,
        vertex: wgpu::VertexState { module, entry_point: None, compilation_options: Default::default(), buffers },
        fragment: Some(wgpu::FragmentState {
            module,
            entry_point: None,
            compilation_options: Default::default(),
            targets,
        }),
        primitive: wgpu::PrimitiveState { topology: wgpu::PrimitiveTopology::TriangleStrip, ..Default::default() },
        depth_stencil: None,
        multisample: Default::default(),
        multiview_mask: None,
        cache: None,
    })
}

fn picture(gpu: &Gpu, pipeline: &wgpu::RenderPipeline) -> wgpu::BindGroup {
    let usage = wgpu::TextureUsages::TEXTURE_BINDING | wgpu::TextureUsages::COPY_DST;
    let view = gpu.texture("ball", UVec2::splat(64), wgpu::TextureFormat::Rgba8Unorm, usage);
    let (texture, rows) =
        (view.texture(), wgpu::TexelCopyBufferLayout { bytes_per_row: Some(64 * 4), ..Default::default() });
    gpu.queue.write_texture(
        texture.as_image_copy(),
        data::discs(64, 0..1).pixels().as_flattened(),
        rows,
        texture.size(),
    );
    let sampler = gpu.device.create_sampler(&wgpu::SamplerDescriptor {
        mag_filter: wgpu::FilterMode::Linear,
        min_filter: wgpu::FilterMode::Linear,
        ..Default::default()
    });
    let entries = &[
        wgpu::BindGroupEntry { binding: 0, resource: wgpu::BindingResource::TextureView(&view) },
        wgpu::BindGroupEntry { binding: 1, resource: wgpu::BindingResource::Sampler(&sampler) },
    ];
    gpu.device.create_bind_group(&wgpu::BindGroupDescriptor {
        label: None,
        layout: &pipeline.get_bind_group_layout(0),
        entries,
    })
}
