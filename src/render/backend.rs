//! Turns the ordered draw list into GPU work. Everything here is a cache, which goes with its device.

mod arrays;
mod batch;
mod bindings;
mod kept;
mod occlusion;
mod pass;
mod pipelines;
mod plan;
mod scratch;
mod space;
mod texels;

pub use pass::Step;

use super::{DrawList, FrameStats, Pass, Textures, lighting::FrameTable, looks::table_size, source::Features};
use crate::gpu::{BufferPool, Frame, Gpu};

/// The GPU objects of one device.
pub struct Backend {
    pub generation: u32,
    pool: BufferPool,
    bindings: bindings::Bindings,
    arrays: arrays::Arrays,
    pipelines: pipelines::Pipelines,
    scratch: scratch::Scratch,
    lights: FrameTable,
    uploads: Vec<batch::Upload>,
    kept: kept::Kept,
    /// Whether that has been logged.
    short_of_slots: bool,
}

impl Backend {
    pub fn new(gpu: &Gpu) -> Self {
        let bindings = bindings::Bindings::new(gpu);
        Self {
            generation: gpu.generation(),
            pool: BufferPool::new(gpu),
            scratch: scratch::Scratch::new(gpu, &bindings.layouts),
            bindings,
            arrays: Default::default(),
            pipelines: Default::default(),
            lights: Default::default(),
            uploads: Vec::new(),
            kept: Default::default(),
            short_of_slots: false,
        }
    }

    /// Sends a frame's data, and returns the steps that draw it. `hooks` are the points that have systems.
    pub fn prepare(
        &mut self,
        (gpu, encoder): (&Gpu, &mut wgpu::CommandEncoder),
        list: &DrawList,
        textures: &mut Textures,
        frame: &Frame,
        hooks: &[Pass],
    ) -> (Vec<Step>, FrameStats) {
        let size = table_size(gpu.limits.max_texture_array_layers);
        self.lights.restart(textures.looks.texels().len() + list.details.len(), size);
        let ranges = self.uploads.drain(..).flat_map(batch::Upload::into_ranges);
        ranges.for_each(|range| self.pool.free(range));
        self.kept.sweep(&mut self.pool);
        let classes: Vec<_> = list.views().iter().map(super::lighting::Classes::of).collect();
        for (index, (view, classes)) in list.views().iter().zip(&classes).enumerate() {
            let sorter = batch::Sorter::new(view, &textures.looks, &list.details, classes);
            batch::upload(
                (index, hooks.contains(&Pass::BeforeScene)),
                &sorter,
                gpu,
                (&mut self.pool, &mut self.kept),
                encoder,
                &mut self.uploads,
            );
        }

        let shrunk = self
            .uploads
            .iter()
            .flat_map(|upload| &upload.batches)
            .any(|batch| batch.features.contains(Features::MIPMAPS));
        self.arrays.mipmapped |=
            shrunk || list.views().iter().any(|view| !view.mask_images.is_empty() || view.has_cookies());
        let mut bytes_uploaded = self.arrays.send(gpu, &mut textures.images);

        let (steps, uniforms, mut stats) = plan::plan(self, gpu, (list, &classes), textures, frame, hooks);
        let passing = [&list.details[..], &self.lights.texels];
        bytes_uploaded += self.bindings.send(gpu, &mut textures.looks, passing, uniforms, &mut self.pool, encoder);
        bytes_uploaded += self.uploads.iter().map(|upload| upload.bytes).sum::<usize>();

        for view in list.views().iter().filter(|view| !view.is_follower) {
            stats.drawn += view.len();
            stats.culled += view.culled;
            stats.lights += view.lamps().len();
        }
        (stats.bytes_uploaded, stats.pool) = (bytes_uploaded, self.pool.usage());
        (stats.atlas_pages, stats.materials) = (textures.images.atlas.pages(), textures.surfaces.count);
        (steps, stats)
    }

    /// The texture of one of the atlas's arrays.
    pub fn texture(&mut self, array: u32) -> Option<wgpu::Texture> {
        Some(self.arrays.target(array, 0, 0)?.texture().clone())
    }

    pub fn submit(&mut self, gpu: &Gpu, encoder: wgpu::CommandEncoder) {
        self.scratch.end_frame();
        self.pool.finish(gpu, &encoder);
        gpu.queue.submit([encoder.finish()]);
    }
}
