use bevy_ecs::prelude::*;

use super::{Camera, Fit, Shake};
use crate::{
    math::{Affine2, Mat2, Mat4, Rect, Vec2, vec2},
    transform::WorldTransforms,
    window::Window,
};

/// What a [`Camera`] sees, worked out from it, its transform and the window. It is never NaN.
#[derive(Component, Clone, Copy, Debug, PartialEq)]
pub struct View {
    pixels: Rect,
    center: Vec2,
    /// From world offsets to screen pixels.
    axes: Mat2,
    unzoomed_size: Vec2,
    pixels_per_point: f32,
}

impl View {
    /// The view of `camera` at the world transform `pose`. It is empty if they leave nothing to see.
    pub fn new(camera: &Camera, pose: Affine2, window: &Window) -> Self {
        let (whole, initial, pixels_per_point) = if camera.is_on_screen() {
            (window.pixels().as_vec2(), window.initial_size().as_vec2(), window.scale())
        } else {
            let size = camera.target.get().filter(|image| image.is_target()).map(|image| image.size().as_vec2());
            (size.unwrap_or_default(), size.unwrap_or_default(), 1.0)
        };
        let share = camera.viewport.intersection(Rect::UNIT);
        let space = Rect { min: (share.min * whole).round(), max: (share.max * whole).round() };
        let room = space.size();

        let boxed = |size: Vec2, scale: f32| ((size * scale).round().min(room), size);
        let filled = |scale: f32| (room, room / scale);
        let fitting = |size: Vec2| (room / size).min_element();
        let (used, unzoomed_size) = match camera.fit {
            Fit::Initial => {
                let size = (share.max * initial).round() - (share.min * initial).round();
                // Rounding alone must not open a bar between two viewports.
                let (used, size) = boxed(size, fitting(size));
                (if (room - used).max_element() <= 1.0 { room } else { used }, size)
            }
            Fit::Window => filled(pixels_per_point),
            Fit::Letterbox(size) => boxed(size, fitting(size)),
            Fit::Integer(size) if fitting(size) < 1.0 => boxed(size, fitting(size)),
            Fit::Integer(size) => boxed(size, fitting(size).floor()),
            Fit::Expand(size) => filled(fitting(size)),
            Fit::Crop(size) => filled((room / size).max_element()),
            Fit::Stretch(size) => (room, size),
        };

        let corner = space.min + ((room - used) / 2.0).floor();
        let x = pose.matrix2.x_axis.normalize_or(Vec2::X);
        // A camera whose parent is mirrored must not end up upside down.
        let x = if pose.matrix2.determinant() < 0.0 && pose.matrix2.y_axis.y > 0.0 { -x } else { x };
        let unturn = Mat2::from_cols(vec2(x.x, -x.y), vec2(x.y, x.x));
        let view = Self {
            pixels: Rect { min: corner, max: corner + used },
            center: pose.translation,
            axes: Mat2::from_diagonal(used / unzoomed_size * camera.zoom) * unturn,
            unzoomed_size,
            pixels_per_point,
        };
        let usable = used.cmpge(Vec2::ONE).all() && view.axes.determinant().is_normal() && view.center.is_finite();
        if usable { view } else { Self::default() }
    }

    /// Whether there is nothing to see, as in a minimised window or at zoom 0.
    pub fn is_empty(&self) -> bool {
        self.pixels.size().x == 0.0
    }

    /// The screen pixels that the view covers, without any bars.
    pub fn pixels(&self) -> Rect {
        self.pixels
    }

    /// The same part of the world, spread over other pixels.
    pub fn with_pixels(self, pixels: Rect) -> Self {
        Self { pixels, axes: Mat2::from_diagonal(pixels.size() / self.pixels.size()) * self.axes, ..self }
    }

    /// The matrix from offsets in the world to offsets in screen pixels.
    pub fn axes(&self) -> Mat2 {
        self.axes
    }

    /// The longer side of a screen pixel, in the world.
    pub fn pixel_size(&self) -> f32 {
        self.axes.row(0).length().min(self.axes.row(1).length()).recip()
    }

    /// The point of the world in the middle of the view.
    pub fn center(&self) -> Vec2 {
        self.center
    }

    /// The smallest upright rectangle of the world that holds all that is in view.
    pub fn bounds(&self) -> Rect {
        Rect::centered(self.center, self.axes.inverse().abs() * self.pixels.size())
    }

    /// How far the camera is from where it would show (0, 0) in its top left corner. Parallax is a share of this.
    pub fn scroll(&self) -> Vec2 {
        self.center - self.unzoomed_size / 2.0
    }

    /// The matrix from offsets from [`View::center`] to clip space. Leaving the centre out keeps far places precise.
    pub fn clip_matrix(&self) -> Mat4 {
        let axes = Mat2::from_diagonal(vec2(2.0, -2.0) / self.pixels.size().max(Vec2::ONE)) * self.axes;
        let [x, y] = [axes.x_axis, axes.y_axis].map(|axis| axis.extend(0.0).extend(0.0));
        Mat4 { x_axis: x, y_axis: y, ..Mat4::IDENTITY }
    }

    /// Whether a point of the window is in the view.
    pub fn contains(&self, point: Vec2) -> bool {
        self.pixels.contains(point * self.pixels_per_point)
    }

    /// The place in the world under a point of the window.
    pub fn to_world(&self, point: Vec2) -> Vec2 {
        self.center + self.axes.inverse() * (point * self.pixels_per_point - self.pixels.center())
    }

    /// The point of the window over a place in the world.
    pub fn to_window(&self, place: Vec2) -> Vec2 {
        (self.axes * (place - self.center) + self.pixels.center()) / self.pixels_per_point
    }
}

/// The empty view.
impl Default for View {
    fn default() -> Self {
        Self {
            pixels: Rect::default(),
            center: Vec2::ZERO,
            axes: Mat2::IDENTITY,
            unzoomed_size: Vec2::ZERO,
            pixels_per_point: 1.0,
        }
    }
}

pub(super) fn update(
    mut cameras: Query<(Entity, &Camera, Option<&Shake>, &mut View)>,
    poses: WorldTransforms,
    window: Res<Window>,
) {
    for (entity, camera, shake, mut view) in &mut cameras {
        let pose = poses.drawn(entity).unwrap_or_default();
        view.set_if_neq(View::new(camera, shake.map_or(pose, |shake| shake.apply(pose)), &window));
        let drawable = camera.target.get().is_none_or(|image| image.is_target());
        assert!(drawable, "the target of camera {entity} is an ordinary image: make it with `Image::target`");
    }
}
