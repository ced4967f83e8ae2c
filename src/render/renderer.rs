//! Turns the ordered draw list into GPU work.

use bevy_app::AppExit;
use bevy_ecs::prelude::*;
use bevy_tasks::block_on;

use super::{
    DrawList, FrameStats, Quad, Textures,
    batch::{self, Upload},
    bindings::{Bindings, ViewUniform},
    pipelines::{DEPTH_FORMAT, Job, Pipelines},
};
use crate::{
    Error,
    gpu::{BufferPool, Frame, Gpu, Screen, read_texture},
    image::Image,
    math::{UVec2, Vec2},
    window::Window,
};

/// The GPU objects of the current device, if it has drawn yet.
#[derive(Resource, Default)]
pub(super) struct Renderer(Option<Objects>);

struct Objects {
    generation: u32,
    pool: BufferPool,
    bindings: Bindings,
    pipelines: Pipelines,
    depth: Option<wgpu::TextureView>,
    uploads: Vec<Upload>,
}

impl Renderer {
    fn draw(&mut self, gpu: &Gpu, list: &DrawList, textures: &mut Textures, frame: &Frame) -> FrameStats {
        self.0.take_if(|objects| objects.generation != gpu.generation());
        let objects = self.0.get_or_insert_with(|| {
            let bindings = Bindings::new(gpu);
            let (pool, pipelines) = (BufferPool::new(gpu), Pipelines::new(gpu, &bindings));
            Objects { generation: gpu.generation(), pool, bindings, pipelines, depth: None, uploads: Vec::new() }
        });

        let mut encoder = gpu.device.create_command_encoder(&Default::default());
        let bytes_uploaded = objects.upload(gpu, list, textures, &mut encoder);
        objects.encode_pass(gpu, list, frame, &mut encoder);
        objects.pool.finish(gpu, &encoder);
        gpu.queue.submit([encoder.finish()]);

        FrameStats {
            drawn: list.views().iter().map(|view| view.len() - view.backgrounds).sum(),
            culled: list.views().iter().map(|view| view.culled).sum(),
            draw_calls: objects.uploads.iter().map(|upload| upload.batches.len()).sum(),
            depth_calls: objects.uploads.iter().filter(|upload| !upload.occluders.is_empty()).count(),
            bytes_uploaded,
            pool: objects.pool.usage(),
            atlas_pages: textures.atlas.pages(),
        }
    }
}

impl Objects {
    /// Returns the bytes sent.
    fn upload(
        &mut self,
        gpu: &Gpu,
        list: &DrawList,
        textures: &mut Textures,
        encoder: &mut wgpu::CommandEncoder,
    ) -> usize {
        self.uploads.drain(..).for_each(|upload| self.pool.free(upload.range));
        for view in list.views().iter().enumerate() {
            batch::upload(view, textures, gpu, &mut self.pool, encoder, &mut self.uploads);
        }

        // Depth rises through the whole frame, so that nothing hides what comes after it.
        let quads: usize = self.uploads.iter().map(|upload| upload.quads() as usize).sum();
        let (mut depth, step) = (0.001, 0.998 / quads.next_power_of_two() as f32);
        let uniforms = self.uploads.iter().map(|upload| {
            let uniform = ViewUniform::new(&list.views()[upload.view], [depth, step]);
            depth += step * upload.quads() as f32;
            uniform
        });
        let uniforms = uniforms.collect();
        quads * size_of::<Quad>()
            + self.bindings.send_images(gpu, textures)
            + self.bindings.send_shared(gpu, textures, uniforms, &mut self.pool, encoder)
    }

    fn encode_pass(&mut self, gpu: &Gpu, list: &DrawList, frame: &Frame, encoder: &mut wgpu::CommandEncoder) {
        let depth_test = self.uploads.iter().any(|upload| !upload.occluders.is_empty());
        self.depth.take_if(|depth| depth.texture().size() != frame.view.texture().size());
        if depth_test && self.depth.is_none() {
            self.depth =
                Some(gpu.texture("depth", frame.size(), None, DEPTH_FORMAT, wgpu::TextureUsages::RENDER_ATTACHMENT));
        }
        let [r, g, b, a] = list.clear.to_bytes().map(|byte| f64::from(byte) / 255.0);
        let mut pass = encoder.begin_render_pass(&wgpu::RenderPassDescriptor {
            color_attachments: &[Some(wgpu::RenderPassColorAttachment {
                view: &frame.view,
                depth_slice: None,
                resolve_target: None,
                ops: wgpu::Operations {
                    load: wgpu::LoadOp::Clear(wgpu::Color { r, g, b, a }),
                    store: wgpu::StoreOp::Store,
                },
            })],
            depth_stencil_attachment: self.depth.as_ref().filter(|_| depth_test).map(|view| {
                let depth_ops =
                    Some(wgpu::Operations { load: wgpu::LoadOp::Clear(0.0), store: wgpu::StoreOp::Discard });
                wgpu::RenderPassDepthStencilAttachment { view, depth_ops, stencil_ops: None }
            }),
            ..Default::default()
        });

        let format = frame.view.texture().format().remove_srgb_suffix();
        for (index, upload) in self.uploads.iter().enumerate().filter(|(_, upload)| !upload.batches.is_empty()) {
            // The frame is smaller than the window only if the window is larger than the GPU can draw.
            let pixels = list.views()[upload.view].view.pixels();
            let shrink = (frame.size().as_vec2() / list.window_size).min(Vec2::ONE);
            let (corner, size) = (pixels.min * shrink, pixels.size() * shrink);
            pass.set_viewport(corner.x, corner.y, size.x, size.y, 0.0, 1.0);
            let (corner, size) = (corner.as_uvec2(), size.as_uvec2());
            pass.set_scissor_rect(corner.x, corner.y, size.x, size.y);
            pass.set_vertex_buffer(0, self.pool.slice(&upload.range));
            self.bindings.bind_view(&mut pass, index);

            if !upload.occluders.is_empty() {
                pass.set_pipeline(self.pipelines.get(gpu, Job::Occlude, format));
                self.bindings.bind_array(&mut pass, 0);
                pass.draw(0..4, upload.occluders.clone());
            }
            for batch in &upload.batches {
                let job = Job::Shade { blend: batch.state.blend, depth_test, plain: upload.plain };
                pass.set_pipeline(self.pipelines.get(gpu, job, format));
                self.bindings.bind_array(&mut pass, batch.state.array as usize);
                pass.draw(0..4, batch.quads.clone());
            }
        }
    }
}

/// Starts a new device if the last one was lost. If there is none to be had, the game ends with the reason.
pub(super) fn recover(
    mut gpu: ResMut<Gpu>,
    mut screen: ResMut<Screen>,
    mut renderer: ResMut<Renderer>,
    mut exit: MessageWriter<AppExit>,
) {
    if gpu.is_lost() {
        log::warn!("the GPU device was lost; starting another");
        renderer.0 = None;
        if let Err(error) = block_on(gpu.restart(&mut screen)) {
            log::error!("{error}");
            exit.write(AppExit::error());
        }
    }
}

pub(super) fn draw(
    mut renderer: ResMut<Renderer>,
    (gpu, mut screen, window): (Res<Gpu>, ResMut<Screen>, Res<Window>),
    list: Res<DrawList>,
    mut textures: ResMut<Textures>,
    mut stats: ResMut<FrameStats>,
) {
    let size = if window.minimized { UVec2::ZERO } else { frame_size(&gpu, &list) };
    let Some(frame) = screen.acquire(&gpu, size, window.vsync) else {
        *stats = FrameStats { pool: stats.pool, atlas_pages: stats.atlas_pages, ..Default::default() };
        return;
    };
    *stats = renderer.draw(&gpu, &list, &mut textures, &frame);
    screen.present(&gpu, frame);
}

fn frame_size(gpu: &Gpu, list: &DrawList) -> UVec2 {
    list.window_size.as_uvec2().min(UVec2::splat(gpu.device.limits().max_texture_dimension_2d))
}

/// The picture of the last frame. Call it between frames, or from an exclusive system in `Update` or `Last`.
pub fn capture(world: &mut World) -> Result<Image, Error> {
    type Needs<'w> = (Res<'w, Gpu>, Res<'w, Screen>, Res<'w, DrawList>, ResMut<'w, Renderer>, ResMut<'w, Textures>);
    let read = |(gpu, screen, list, mut renderer, mut textures): Needs| {
        let size = frame_size(&gpu, &list);
        if size.min_element() == 0 {
            return Err(Error::Capture("no frame has run, or the window has no area".into()));
        }
        // A window's surface cannot be read, so its frame is drawn again.
        let texture = screen.offscreen().cloned().unwrap_or_else(|| {
            let frame = Frame::offscreen(&gpu, size);
            renderer.draw(&gpu, &list, &mut textures, &frame);
            frame.view.texture().clone()
        });
        let mut bytes = read_texture(&gpu, &texture)?;
        bytes.as_chunks_mut::<4>().0.iter_mut().for_each(|bgra| bgra.swap(0, 2));
        Image::new(texture.width(), texture.height(), bytes)
    };
    world.run_system_cached(read).map_err(|cause| Error::Capture(cause.to_string().into()))?
}
