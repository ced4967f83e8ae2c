//! The steps of a frame, and how they are encoded.

use std::ops::Range;

use super::{Backend, batch::Place};
use crate::{Color, math::Rect, render::Pass};

pub enum Step {
    Draw(RenderPass),
    /// Runs the systems of a point, for the list at `view`, which is drawn in `area` of `target`.
    Hook {
        point: Pass,
        view: usize,
        target: wgpu::TextureView,
        area: Rect,
    },
}

pub struct RenderPass {
    pub target: wgpu::TextureView,
    /// Premultiplied.
    pub clear: Option<Color>,
    pub depth: Option<wgpu::TextureView>,
    pub calls: Vec<Call>,
}

/// A draw call of strips with four corners.
#[derive(Clone)]
pub struct Call {
    pub pipeline: wgpu::RenderPipeline,
    pub uniform: u32,
    pub arrays: wgpu::BindGroup,
    pub map: Option<wgpu::BindGroup>,
    /// The pixels of the target that clip space covers.
    pub area: Rect,
    /// The upload that the instances are in, if they are quads.
    pub upload: Option<usize>,
    pub instances: Range<u32>,
}

impl Backend {
    pub fn encode(&self, RenderPass { target, clear, depth, calls }: &RenderPass, encoder: &mut wgpu::CommandEncoder) {
        let load = clear.map_or(wgpu::LoadOp::Load, |color| {
            let [r, g, b, a] = color.to_bytes().map(|byte| f64::from(byte) / 255.0);
            wgpu::LoadOp::Clear(wgpu::Color { r, g, b, a })
        });
        let ops = wgpu::Operations { load, store: wgpu::StoreOp::Store };
        let mut pass = encoder.begin_render_pass(&wgpu::RenderPassDescriptor {
            color_attachments: &[Some(wgpu::RenderPassColorAttachment {
                view: target,
                depth_slice: None,
                resolve_target: None,
                ops,
            })],
            depth_stencil_attachment: depth.as_ref().map(|view| {
                let depth_ops =
                    Some(wgpu::Operations { load: wgpu::LoadOp::Clear(0.0), store: wgpu::StoreOp::Discard });
                wgpu::RenderPassDepthStencilAttachment { view, depth_ops, stencil_ops: None }
            }),
            ..Default::default()
        });

        // wgpu drops a pipeline or a group that is already set, unless it has an offset.
        let mut last: Option<&Call> = None;
        for call in calls {
            if last.is_none_or(|last| last.area != call.area) {
                crate::render::hooks::confine(&mut pass, call.area);
            }
            if let Some(upload) = call.upload.filter(|_| last.is_none_or(|last| last.upload != call.upload)) {
                let range = match &self.uploads[upload].place {
                    Place::Own(range) => range,
                    Place::Kept(key, _) => self.kept.range(*key),
                };
                pass.set_vertex_buffer(0, self.pool.slice(range));
                self.uploads[upload].lifts.iter().for_each(|lifts| pass.set_vertex_buffer(1, self.pool.slice(lifts)));
            }
            if last.is_none_or(|last| last.uniform != call.uniform) {
                self.bindings.bind(&mut pass, call.uniform);
            }
            pass.set_pipeline(&call.pipeline);
            pass.set_bind_group(1, &call.arrays, &[]);
            call.map.iter().for_each(|map| pass.set_bind_group(2, map, &[]));
            pass.draw(0..4, call.instances.clone());
            last = Some(call);
        }
    }
}
