use bevy_platform::collections::HashMap;
use wgpu::{BlendComponent, BlendFactor, BlendOperation, BlendState, CompareFunction, TextureFormat};

use super::{Quad, bindings::Bindings};
use crate::gpu::Gpu;

pub(super) const DEPTH_FORMAT: TextureFormat = TextureFormat::Depth16Unorm;

/// The fields of a [`Quad`].
const ATTRIBUTES: [wgpu::VertexAttribute; 4] =
    wgpu::vertex_attr_array![0 => Float32x4, 1 => Float32x2, 2 => Unorm8x4, 3 => Uint32];

/// What a pipeline does.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Job {
    /// Writes the depth of opaque parts.
    Occlude,
    /// Colours, with the blend that `Look::blend_state` numbers. `plain` is as in `quad.wgsl`.
    Shade { blend: u8, depth_test: bool, plain: bool },
}

/// Makes each pipeline when it is first needed.
pub(super) struct Pipelines {
    module: wgpu::ShaderModule,
    layout: wgpu::PipelineLayout,
    made: HashMap<(Job, TextureFormat), wgpu::RenderPipeline>,
}

impl Pipelines {
    pub fn new(gpu: &Gpu, bindings: &Bindings) -> Self {
        let bind_group_layouts = &bindings.layouts.each_ref().map(Some);
        let layout = wgpu::PipelineLayoutDescriptor { bind_group_layouts, ..Default::default() };
        Self {
            module: gpu.device.create_shader_module(wgpu::include_wgsl!("quad.wgsl")),
            layout: gpu.device.create_pipeline_layout(&layout),
            made: HashMap::new(),
        }
    }

    pub fn get(&mut self, gpu: &Gpu, job: Job, format: TextureFormat) -> &wgpu::RenderPipeline {
        self.made.entry((job, format)).or_insert_with(|| {
            let mut target = wgpu::ColorTargetState::from(format);
            let (entries, depth) = match job {
                Job::Occlude => {
                    target.write_mask = wgpu::ColorWrites::empty();
                    // Quads come from back to front, so the last one to write is the nearest.
                    (["core", "nothing"], Some(depth_state(true, CompareFunction::Always)))
                }
                Job::Shade { blend, depth_test, .. } => {
                    target.blend = Some(blend_state(blend));
                    (["ink", "shade"], depth_test.then(|| depth_state(false, CompareFunction::GreaterEqual)))
                }
            };
            let constants = &[("PLAIN", f64::from(matches!(job, Job::Shade { plain: true, .. })))];
            gpu.device.create_render_pipeline(&wgpu::RenderPipelineDescriptor {
                label: Some(entries[0]),
                layout: Some(&self.layout),
                vertex: wgpu::VertexState {
                    module: &self.module,
                    entry_point: Some(entries[0]),
                    compilation_options: Default::default(),
                    buffers: &[Some(wgpu::VertexBufferLayout {
                        array_stride: size_of::<Quad>() as u64,
                        step_mode: wgpu::VertexStepMode::Instance,
                        attributes: &ATTRIBUTES,
                    })],
                },
                primitive: wgpu::PrimitiveState {
                    topology: wgpu::PrimitiveTopology::TriangleStrip,
                    ..Default::default()
                },
                depth_stencil: depth,
                multisample: Default::default(),
                fragment: Some(wgpu::FragmentState {
                    module: &self.module,
                    entry_point: Some(entries[1]),
                    compilation_options: wgpu::PipelineCompilationOptions { constants, ..Default::default() },
                    targets: &[Some(target)],
                }),
                multiview_mask: None,
                cache: None,
            })
        })
    }
}

fn depth_state(write: bool, compare: CompareFunction) -> wgpu::DepthStencilState {
    wgpu::DepthStencilState {
        format: DEPTH_FORMAT,
        depth_write_enabled: Some(write),
        depth_compare: Some(compare),
        stencil: Default::default(),
        bias: Default::default(),
    }
}

/// All three take premultiplied colours.
fn blend_state(number: u8) -> BlendState {
    let (src_factor, dst_factor) = match number {
        0 => (BlendFactor::One, BlendFactor::OneMinusSrcAlpha),
        1 => (BlendFactor::Dst, BlendFactor::OneMinusSrcAlpha),
        _ => (BlendFactor::One, BlendFactor::OneMinusSrc),
    };
    BlendState {
        color: BlendComponent { src_factor, dst_factor, operation: BlendOperation::Add },
        alpha: BlendComponent::OVER,
    }
}
