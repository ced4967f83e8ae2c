//! A pass of the game's own, in plain wgpu, which draws a sky behind the sprites.

use kineo::{
    gpu::{Gpu, wgpu},
    prelude::*,
    render::{Pass, PassContext},
};

const SKY: &str = "
struct Corner { @builtin(position) clip: vec4f, @location(0) at: vec2f }

@vertex fn corner(@builtin(vertex_index) index: u32) -> Corner {
    let at = vec2f(f32(index == 1u), f32(index == 2u)) * 4.0 - 1.0;
    return Corner(vec4f(at, 0.0, 1.0), at);
}

@fragment fn sky(in: Corner) -> @location(0) vec4f {
    let dusk = mix(vec3f(1.0, 0.55, 0.3), vec3f(0.12, 0.08, 0.32), smoothstep(-1.3, 0.8, in.at.y));
    let sun = length((in.at - vec2f(0.0, -0.1)) * vec2f(16.0 / 9.0, 1.0));
    return vec4f(mix(vec3f(1.0, 0.85, 0.5), dusk, smoothstep(0.6, 0.605, sun)), 1.0);
}";

fn main() -> AppExit {
    App::new().add_plugins(DefaultPlugins).add_systems(Startup, setup).add_systems(Pass::BeforeScene, sky).run()
}

fn setup(mut commands: Commands, assets: Res<Assets>) {
    commands.spawn((Sprite::solid(Color::hex(0x141335), 1280.0, 200.0), Transform::at(640.0, 640.0)));
    commands.spawn((
        Sprite::new(assets.load("hero.png")).with_grid(8, 1),
        Flipbook::looping(0..8),
        Transform::at(640.0, 464.0),
    ));
}

/// The pipeline is made again for another device or format.
fn sky(
    mut context: ResMut<PassContext>,
    gpu: Res<Gpu>,
    mut made: Local<Option<((u32, wgpu::TextureFormat), wgpu::RenderPipeline)>>,
) {
    let key = (gpu.generation(), context.format());
    made.take_if(|(old, _)| *old != key);
    let (_, pipeline) = made.get_or_insert_with(|| (key, pipeline(&gpu.device, key.1)));
    let mut pass = context.begin();
    pass.set_pipeline(pipeline);
    pass.draw(0..3, 0..1);
}

fn pipeline(device: &wgpu::Device, format: wgpu::TextureFormat) -> wgpu::RenderPipeline {
    let module = &device.create_shader_module(wgpu::ShaderModuleDescriptor {
        label: None,
        source: wgpu::ShaderSource::Wgsl(SKY.into()),
    });
    device.create_render_pipeline(&wgpu::RenderPipelineDescriptor {
        label: Some("sky"),
        layout: None,
        vertex: wgpu::VertexState { module, entry_point: None, compilation_options: Default::default(), buffers: &[] },
        primitive: Default::default(),
        depth_stencil: None,
        multisample: Default::default(),
        fragment: Some(wgpu::FragmentState {
            module,
            entry_point: None,
            compilation_options: Default::default(),
            targets: &[Some(format.into())],
        }),
        multiview_mask: None,
        cache: None,
    })
}
