//! Makes each pipeline when it is first needed.

use std::sync::{Arc, Weak};

use bevy_platform::collections::HashMap;
use bevy_tasks::futures::now_or_never;
use wgpu::{BlendComponent, BlendFactor, BlendOperation, BlendState, CompareFunction, TextureFormat};

use super::bindings::{Layouts, SLOT_COUNTS};
use crate::{
    gpu::Gpu,
    render::{
        Quad, Shader,
        source::{self, Features},
    },
};

pub const DEPTH_FORMAT: TextureFormat = TextureFormat::Depth16Unorm;
pub const MAP_FORMAT: TextureFormat = TextureFormat::Rgba16Float;

/// The fields of a [`Quad`].
const ATTRIBUTES: [wgpu::VertexAttribute; 4] =
    wgpu::vertex_attr_array![0 => Float32x4, 1 => Float32x2, 2 => Unorm8x4, 3 => Uint32];

/// What a pipeline does.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Job {
    /// Writes the depth of opaque parts.
    Core,
    /// Colours quads, with the blend that `Look::blend_state` numbers.
    Shade {
        blend: u8,
        depth_test: bool,
    },
    /// These four are in `maps.wgsl`.
    Lamp,
    Seam,
    Enlarge,
    Halve,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Recipe {
    pub job: Job,
    pub features: Features,
    /// An index of [`SLOT_COUNTS`].
    pub layout: usize,
    pub format: TextureFormat,
}

#[derive(Default)]
pub struct Pipelines {
    own: Made,
    /// By id.
    shaders: HashMap<u64, Made>,
}

#[derive(Default)]
struct Made {
    shader: Weak<Shader>,
    /// All that `surface.wgsl` has been asked for so far.
    features: Features,
    /// `None` if the driver refused it.
    pipelines: HashMap<Recipe, Option<wgpu::RenderPipeline>>,
}

impl Pipelines {
    /// The features to shade with, where a batch needs `features`.
    ///
    /// Beyond the simple ones, a feature stays on once it has been needed. Otherwise each new mix of things in view
    /// would stall the game for another pipeline.
    pub fn widen(&mut self, features: Features, shader: Option<&Arc<Shader>>) -> Features {
        if Features::SIMPLE.contains(features) {
            return features;
        }
        let made = self.made(shader);
        made.features |= features | Features::ODD;
        made.features
    }

    pub fn get(
        &mut self,
        gpu: &Gpu,
        layouts: &Layouts,
        recipe: Recipe,
        shader: Option<&Arc<Shader>>,
    ) -> Option<wgpu::RenderPipeline> {
        let made = self.made(shader).pipelines.entry(recipe).or_insert_with(|| {
            let scopes = [wgpu::ErrorFilter::Internal, wgpu::ErrorFilter::Validation]
                .map(|kind| gpu.device.push_error_scope(kind));
            let pipeline = make(gpu, layouts, recipe, shader.map(Arc::as_ref));
            let errors: Vec<_> =
                scopes.into_iter().rev().filter_map(|scope| now_or_never(scope.pop()).flatten()).collect();
            if let Some(error) = errors.first().filter(|_| !gpu.is_lost()) {
                log::error!(
                    "{}: this GPU cannot run it: {error}",
                    shader.map_or("a shader of Kineo's", |shader| &shader.name)
                );
            }
            errors.is_empty().then_some(pipeline)
        });
        made.clone()
    }

    fn made(&mut self, shader: Option<&Arc<Shader>>) -> &mut Made {
        let Some(shader) = shader else { return &mut self.own };
        if !self.shaders.contains_key(&shader.id) {
            self.shaders.retain(|_, made| made.shader.strong_count() > 0);
        }
        self.shaders.entry(shader.id).or_insert_with(|| Made { shader: Arc::downgrade(shader), ..Default::default() })
    }
}

fn make(gpu: &Gpu, layouts: &Layouts, recipe: Recipe, shader: Option<&Shader>) -> wgpu::RenderPipeline {
    let Recipe { job, features, layout, format } = recipe;
    let mut target = wgpu::ColorTargetState::from(format);
    let (mut depth, mut simple) = (None, false);
    let [vertex, fragment] = match job {
        Job::Core => {
            target.write_mask = wgpu::ColorWrites::empty();
            // Quads come from back to front, so the last one to write is the nearest.
            (depth, simple) = (Some(depth_state(true, CompareFunction::Always)), true);
            ["core"; 2]
        }
        Job::Shade { blend, depth_test } => {
            target.blend = Some(blend_state(blend));
            depth = depth_test.then(|| depth_state(false, CompareFunction::GreaterEqual));
            simple = Features::SIMPLE.contains(features);
            [if simple { "quad" } else { "surface" }; 2]
        }
        Job::Lamp => {
            // Its alpha is 0, so it adds.
            target.blend = Some(blend_state(0));
            ["lamp"; 2]
        }
        Job::Seam => ["seam"; 2],
        Job::Enlarge => ["cover", "enlarge"],
        Job::Halve => ["cover", "halve"],
    };
    let text = match shader {
        Some(shader) => shader.source(features, SLOT_COUNTS[layout]),
        None if simple => source::simple(features),
        None => source::whole(features, SLOT_COUNTS[layout], source::NO_GLUE, ""),
    };
    let label = Some(fragment);
    let module = &gpu
        .device
        .create_shader_module(wgpu::ShaderModuleDescriptor { label, source: wgpu::ShaderSource::Wgsl(text.into()) });
    let groups = [&layouts.shared, &layouts.arrays[layout], &layouts.map].map(Some);
    let bind_group_layouts = &groups[..2 + usize::from(features.contains(Features::LIGHT_MAP))];
    let layout =
        gpu.device.create_pipeline_layout(&wgpu::PipelineLayoutDescriptor { bind_group_layouts, ..Default::default() });
    let quads = [Some(wgpu::VertexBufferLayout {
        array_stride: size_of::<Quad>() as u64,
        step_mode: wgpu::VertexStepMode::Instance,
        attributes: &ATTRIBUTES,
    })];
    gpu.device.create_render_pipeline(&wgpu::RenderPipelineDescriptor {
        label,
        layout: Some(&layout),
        vertex: wgpu::VertexState {
            module,
            entry_point: Some(&format!("kineo_{vertex}_vertex")),
            compilation_options: Default::default(),
            buffers: if matches!(job, Job::Core | Job::Shade { .. }) { &quads } else { &[] },
        },
        primitive: wgpu::PrimitiveState { topology: wgpu::PrimitiveTopology::TriangleStrip, ..Default::default() },
        depth_stencil: depth,
        multisample: Default::default(),
        fragment: Some(wgpu::FragmentState {
            module,
            entry_point: Some(&format!("kineo_{fragment}_fragment")),
            compilation_options: Default::default(),
            targets: &[Some(target)],
        }),
        multiview_mask: None,
        cache: None,
    })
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
    let component = |src_factor, dst_factor| BlendComponent { src_factor, dst_factor, operation: BlendOperation::Add };
    let (color, alpha) = match number {
        0 => (BlendComponent::OVER, BlendComponent::OVER),
        // Where a target is transparent, there is nothing to darken.
        1 => {
            (component(BlendFactor::Dst, BlendFactor::OneMinusSrcAlpha), component(BlendFactor::Zero, BlendFactor::One))
        }
        _ => (component(BlendFactor::One, BlendFactor::OneMinusSrc), BlendComponent::OVER),
    };
    BlendState { color, alpha }
}
