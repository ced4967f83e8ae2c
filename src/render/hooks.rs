//! Points in a frame at which a plugin can draw with wgpu itself.

use bevy_ecs::{prelude::*, schedule::ScheduleLabel};

use crate::{camera::View, math::Rect};

/// A schedule that runs once for each camera while the frame is encoded. Its systems take a [`PassContext`].
///
/// ```
/// # use kineo::{prelude::*, gpu::wgpu, render::{Pass, PassContext}};
/// # #[derive(Resource)] struct Sky(wgpu::RenderPipeline);
/// fn sky(mut context: ResMut<PassContext>, sky: Res<Sky>) {
///     let mut pass = context.begin();
///     pass.set_pipeline(&sky.0);
///     pass.draw(0..3, 0..1);
/// }
/// # App::new()
/// .add_systems(Pass::BeforeScene, sky);
/// ```
#[derive(ScheduleLabel, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Pass {
    /// Over the camera's background, and under all that it sees.
    BeforeScene,
    /// Over all that it sees, and before its effects.
    AfterScene,
    /// Over its finished picture.
    AfterEffects,
}

/// What a system in a [`Pass`] draws with. It exists only while they run.
#[derive(Resource)]
#[non_exhaustive]
pub struct PassContext {
    /// The frame's commands so far.
    pub encoder: wgpu::CommandEncoder,
    /// What the camera is drawing on. It holds premultiplied sRGB values.
    pub target: wgpu::TextureView,
    /// The camera's pixels in the target.
    pub area: Rect,
    /// The camera's entity.
    pub camera: Entity,
    /// What it sees.
    pub view: View,
}

impl PassContext {
    /// The format that a pipeline must draw in. It differs between the window, targets and cameras with effects.
    pub fn format(&self) -> wgpu::TextureFormat {
        self.target.texture().format().remove_srgb_suffix()
    }

    /// Begins a pass over what has been drawn, confined to the camera's pixels.
    pub fn begin(&mut self) -> wgpu::RenderPass<'_> {
        let ops = wgpu::Operations { load: wgpu::LoadOp::Load, store: wgpu::StoreOp::Store };
        let target =
            wgpu::RenderPassColorAttachment { view: &self.target, depth_slice: None, resolve_target: None, ops };
        let mut pass = self.encoder.begin_render_pass(&wgpu::RenderPassDescriptor {
            color_attachments: &[Some(target)],
            ..Default::default()
        });
        confine(&mut pass, self.area);
        pass
    }
}

pub(super) fn confine(pass: &mut wgpu::RenderPass, area: Rect) {
    pass.set_viewport(area.min.x, area.min.y, area.size().x, area.size().y, 0.0, 1.0);
    let (corner, size) = (area.min.as_uvec2(), area.size().as_uvec2());
    pass.set_scissor_rect(corner.x, corner.y, size.x, size.y);
}
