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
        plane::Lift,
        source::{self, Features},
    },
};

pub const MAP_FORMAT: TextureFormat = TextureFormat::Rgba16Float;

/// The fields of a [`Quad`].
const ATTRIBUTES: [wgpu::VertexAttribute; 4] =
    wgpu::vertex_attr_array![0 => Float32x4, 1 => Float32x2, 2 => Unorm8x4, 3 => Uint32];
/// Those of a [`Lift`].
const LIFT_ATTRIBUTES: [wgpu::VertexAttribute; 2] = wgpu::vertex_attr_array![4 => Float32x3, 5 => Uint32];

/// What a depth buffer holds. In both, more is nearer.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Depth {
    /// Places in the draw order.
    Order,
    /// Those of relief in space.
    Distance,
}

impl Depth {
    pub fn format(self) -> TextureFormat {
        if self == Self::Order { TextureFormat::Depth16Unorm } else { TextureFormat::Depth32Float }
    }

    fn state(self, write: bool, compare: CompareFunction) -> wgpu::DepthStencilState {
        // Relief gives way to what lies on it, even where the rasteriser rounds its corners the other way.
        let slope_scale = if write && self == Self::Distance { -0.5 } else { 0.0 };
        wgpu::DepthStencilState {
            format: self.format(),
            depth_write_enabled: Some(write),
            depth_compare: Some(compare),
            stencil: Default::default(),
            bias: wgpu::DepthBiasState { slope_scale, ..Default::default() },
        }
    }
}

/// What a pipeline does.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Job {
    /// Writes the depth of opaque parts.
    Core,
    /// Colours quads, with the blend that `Look::blend_state` numbers.
    Shade {
        blend: u8,
        depth: Option<Depth>,
        writes_depth: bool,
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
    /// All that `surface.wgsl` has been asked for so far, on the ground and in space.
    features: [Features; 2],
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
        let asked = &mut self.made(shader).features[usize::from(features.contains(Features::SPACE))];
        *asked |= features | Features::ODD;
        *asked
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
            (depth, simple) = (Some(Depth::Order.state(true, CompareFunction::Always)), true);
            ["core"; 2]
        }
        Job::Shade { blend, depth: held, writes_depth } => {
            target.blend = Some(blend_state(blend));
            depth = held.map(|held| held.state(writes_depth, CompareFunction::GreaterEqual));
            simple = Features::SIMPLE.contains(features);
            match () {
                () if simple => ["quad"; 2],
                () if features.contains(Features::SPACE) => ["space", "surface"],
                () => ["surface"; 2],
            }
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
    let buffers =
        [(size_of::<Quad>(), &ATTRIBUTES[..]), (size_of::<Lift>(), &LIFT_ATTRIBUTES)].map(|(size, attributes)| {
            Some(wgpu::VertexBufferLayout {
                array_stride: size as u64,
                step_mode: wgpu::VertexStepMode::Instance,
                attributes,
            })
        });
    let quads = &buffers[..1 + usize::from(features.contains(Features::SPACE))];
    gpu.device.create_render_pipeline(&wgpu::RenderPipelineDescriptor {
        label,
        layout: Some(&layout),
        vertex: wgpu::VertexState {
            module,
            entry_point: Some(&format!("kineo_{vertex}_vertex")),
            compilation_options: Default::default(),
            buffers: if matches!(job, Job::Core | Job::Shade { .. }) { quads } else { &[] },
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
