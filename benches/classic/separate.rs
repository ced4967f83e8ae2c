//! The baselines: plain wgpu, with a draw call for each sprite.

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

/// What changes from one draw call to the next.
#[derive(Clone, Copy, PartialEq)]
pub enum Each {
    Buffer,
    Image,
    Pipeline,
}

/// Returns a function that moves and draws `count` sprites, and waits for the GPU.
pub fn renderer(options: &GpuOptions, count: usize, each: Each) -> impl FnMut() + use<> {
    let (gpu, _) = block_on(Gpu::start(options, None)).unwrap_or_else(|error| panic!("{error}"));
    let frame = Frame::offscreen(&gpu, data::SCREEN.as_uvec2());
    let layout = layout(&gpu.device);
    let pipelines = [(); 2].map(|()| pipeline(&gpu.device, &layout, frame.view.texture().format()));
    let pictures = [(); 2].map(|()| picture(&gpu, &layout));
    let usage = wgpu::BufferUsages::VERTEX | wgpu::BufferUsages::COPY_DST;
    let share = if each == Each::Buffer { 1 } else { count };
    let buffers = Vec::from_iter((0..count / share).map(|_| gpu.buffer("sprites", 64 * share as u64, usage)));
    let (mut movers, mut vertices) = (crate::movers(count), Vec::new());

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
        pass.set_pipeline(&pipelines[0]);
        pass.set_bind_group(0, &pictures[0], &[]);
        for (movers, buffer) in movers.chunks_mut(share).zip(&buffers) {
            pass.set_vertex_buffer(0, buffer.slice(..));
            vertices.clear();
            for (index, (position, velocity)) in movers.iter_mut().enumerate() {
                data::bounce(position, velocity);
                let corners = [vec2(0.0, 0.0), vec2(1.0, 0.0), vec2(0.0, 1.0), vec2(1.0, 1.0)];
                vertices.extend(corners.map(|uv| [*position + (uv - 0.5) * 64.0, uv]));
                match each {
                    Each::Buffer => {}
                    Each::Image => pass.set_bind_group(0, &pictures[index % 2], &[]),
                    Each::Pipeline => pass.set_pipeline(&pipelines[index % 2]),
                }
                pass.draw(index as u32 * 4..index as u32 * 4 + 4, 0..1);
            }
            gpu.queue.write_buffer(buffer, 0, bytemuck::cast_slice(&vertices));
        }
        drop(pass);
        gpu.queue.submit([encoder.finish()]);
        gpu.wait();
    }
}

fn layout(device: &wgpu::Device) -> wgpu::BindGroupLayout {
    let (sample_type, view_dimension) = Default::default();
    let texture = wgpu::BindingType::Texture { sample_type, view_dimension, multisampled: false };
    let kinds = [(0, texture), (1, wgpu::BindingType::Sampler(wgpu::SamplerBindingType::Filtering))];
    let visibility = wgpu::ShaderStages::FRAGMENT;
    let entries = &kinds.map(|(binding, ty)| wgpu::BindGroupLayoutEntry { binding, visibility, ty, count: None });
    device.create_bind_group_layout(&wgpu::BindGroupLayoutDescriptor { label: None, entries })
}

fn pipeline(
    device: &wgpu::Device,
    layout: &wgpu::BindGroupLayout,
    format: wgpu::TextureFormat,
) -> wgpu::RenderPipeline {
    let source = wgpu::ShaderSource::Wgsl(SHADER.into());
    let module = &device.create_shader_module(wgpu::ShaderModuleDescriptor { label: None, source });
    let attributes = &wgpu::vertex_attr_array![0 => Float32x2, 1 => Float32x2];
    let buffers =
        &[Some(wgpu::VertexBufferLayout { array_stride: 16, step_mode: wgpu::VertexStepMode::Vertex, attributes })];
    let targets = &[Some(wgpu::ColorTargetState { blend: Some(wgpu::BlendState::ALPHA_BLENDING), ..format.into() })];
    device.create_render_pipeline(&wgpu::RenderPipelineDescriptor {
        label: None,
        layout: Some(&device.create_pipeline_layout(&wgpu::PipelineLayoutDescriptor {
            bind_group_layouts: &[Some(layout)],
            ..Default::default()
        })),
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

fn picture(gpu: &Gpu, layout: &wgpu::BindGroupLayout) -> wgpu::BindGroup {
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
    gpu.device.create_bind_group(&wgpu::BindGroupDescriptor { label: None, layout, entries })
}
