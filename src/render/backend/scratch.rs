//! Textures whose content lasts for one frame: depth buffers and light maps.

use wgpu::{BindingResource, TextureFormat, TextureUsages};

use super::{
    bindings::{Layouts, group},
    pipelines::MAP_FORMAT,
};
use crate::{
    gpu::Gpu,
    math::{UVec2, uvec2},
};

/// An unused texture is kept for this many frames, unless more than `MOST_IDLE` are waiting.
const PATIENCE: u32 = 120;
const MOST_IDLE: usize = 6;

pub struct Scratch {
    /// Those that were used last come last.
    textures: Vec<Texture>,
    /// A light map of no light.
    pub dark: wgpu::BindGroup,
}

struct Texture {
    view: wgpu::TextureView,
    group: Option<wgpu::BindGroup>,
    /// It is 0 in a frame that has used it.
    idle_frames: u32,
}

impl Scratch {
    pub fn new(gpu: &Gpu, layouts: &Layouts) -> Self {
        let dark = gpu.texture("no light", UVec2::ONE, TextureFormat::Rgba8Unorm, TextureUsages::TEXTURE_BINDING);
        Self { textures: Vec::new(), dark: group(gpu, &layouts.map, [BindingResource::TextureView(&dark)]) }
    }

    /// Each pass clears its depth, so they can all share one.
    pub fn depth(&mut self, gpu: &Gpu, size: UVec2, format: TextureFormat) -> wgpu::TextureView {
        self.take(gpu, size, format, 0).view.clone()
    }

    /// A light map that nothing else has in this frame.
    pub fn map(&mut self, gpu: &Gpu, layouts: &Layouts, size: UVec2) -> (wgpu::TextureView, wgpu::BindGroup) {
        let Texture { view, group: bound, .. } = self.take(gpu, size, MAP_FORMAT, 1);
        (
            view.clone(),
            bound.get_or_insert_with(|| group(gpu, &layouts.map, [BindingResource::TextureView(view)])).clone(),
        )
    }

    pub fn end_frame(&mut self) {
        let idle = self.textures.iter().filter(|texture| texture.idle_frames > 0).count();
        self.textures.drain(..idle.saturating_sub(MOST_IDLE));
        self.textures.retain(|texture| texture.idle_frames < PATIENCE);
        self.textures.iter_mut().for_each(|texture| texture.idle_frames += 1);
    }

    fn take(&mut self, gpu: &Gpu, size: UVec2, format: TextureFormat, least_idle: u32) -> &mut Texture {
        let found = self.textures.iter().position(|Texture { view, idle_frames, .. }| {
            let texture = view.texture();
            (uvec2(texture.width(), texture.height()), texture.format()) == (size, format) && *idle_frames >= least_idle
        });
        let texture = found.map(|index| self.textures.remove(index)).unwrap_or_else(|| {
            let read = if format == MAP_FORMAT { TextureUsages::TEXTURE_BINDING } else { TextureUsages::empty() };
            let view = gpu.texture("scratch", size, format, TextureUsages::RENDER_ATTACHMENT | read);
            Texture { view, group: None, idle_frames: 0 }
        });
        self.textures.push_mut(Texture { idle_frames: 0, ..texture })
    }
}
