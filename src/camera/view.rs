use bevy_ecs::prelude::*;

use super::{Camera, Fit, Frustum, Perspective, Shake, margins};
use crate::{
    math::{Affine2, Mat2, Mat4, Rect, Vec2, Vec3, Vec4, vec2},
    transform::WorldTransforms,
    window::Window,
};

/// What a [`Camera`] sees, worked out from it, its transform and the window. It is never NaN.
///
/// In perspective, its centre, axes and pixel size are those at the target.
#[derive(Component, Clone, Copy, Debug, PartialEq)]
pub struct View {
    pixels: Rect,
    center: Vec2,
    /// From world offsets to screen pixels.
    axes: Mat2,
    unzoomed_size: Vec2,
    pixels_per_point: f32,
    frustum: Option<Frustum>,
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
        let whole_scale = |size: Vec2| if fitting(size) < 1.0 { fitting(size) } else { fitting(size).floor() };
        let (used, unzoomed_size) = match camera.fit {
            Fit::Initial => {
                let size = (share.max * initial).round() - (share.min * initial).round();
                // Rounding alone must not open a bar between two viewports.
                let (used, size) = boxed(size, fitting(size));
                (if (room - used).max_element() <= 1.0 { room } else { used }, size)
            }
            Fit::Window => filled(pixels_per_point),
            Fit::Letterbox(size) => boxed(size, fitting(size)),
            Fit::Integer(size) => boxed(size, whole_scale(size)),
            Fit::IntegerExpand(size) => filled(whole_scale(size)),
            Fit::Expand(size) => filled(fitting(size)),
            Fit::Crop(size) => filled((room / size).max_element()),
            Fit::Stretch(size) => (room, size),
        };

        let corner = space.min + ((room - used) / 2.0).floor();
        let x = right_of(pose);
        let unturn = Mat2::from_cols(vec2(x.x, -x.y), vec2(x.y, x.x));
        let view = Self {
            pixels: Rect { min: corner, max: corner + used },
            center: pose.translation,
            axes: Mat2::from_diagonal(used / unzoomed_size * camera.zoom) * unturn,
            unzoomed_size,
            pixels_per_point,
            frustum: None,
        };
        view.if_usable()
    }

    /// The same for a camera with a [`Perspective`].
    pub fn in_perspective(camera: &Camera, perspective: &Perspective, pose: Affine2, window: &Window) -> Self {
        let flat = Self::new(camera, pose, window);
        let frustum = Frustum::new(perspective, (flat.center, right_of(pose)), flat.unzoomed_size, camera.zoom);
        frustum.map_or(Self::default(), |own| {
            Self { center: own.target.truncate(), axes: own.axes(flat.pixels.size()), frustum, ..flat }.if_usable()
        })
    }

    fn if_usable(self) -> Self {
        let has_area = self.pixels.size().cmpge(Vec2::ONE).all();
        if has_area && self.axes.determinant().is_normal() && self.center.is_finite() { self } else { Self::default() }
    }

    /// Where it looks from, if it has perspective.
    #[inline]
    pub fn frustum(&self) -> Option<&Frustum> {
        self.frustum.as_ref()
    }

    /// The same without any perspective.
    pub fn flat(self) -> Self {
        Self { frustum: None, ..self }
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

    /// The smallest upright rectangle of the world that holds all the ground that is in view.
    pub fn bounds(&self) -> Rect {
        let flat = || Rect::centered(self.center, self.axes.inverse().abs() * self.pixels.size());
        self.frustum().map_or_else(flat, |frustum| frustum.ground)
    }

    /// The same for things at any height from `floor` up.
    pub fn reach(&self, floor: f32) -> Rect {
        self.frustum().map_or_else(|| self.bounds(), |frustum| frustum.reach(floor))
    }

    /// Whether any of an upright box may be in view, given half its size.
    pub fn sees(&self, center: Vec3, half: Vec3) -> bool {
        let to_clip = self.clip_matrix();
        let [x, y, z, inside] = [to_clip.x_axis, to_clip.y_axis, to_clip.z_axis, self.clip_of(center)].map(margins);
        let reach = |side: usize| x[side].abs() * half.x + y[side].abs() * half.y + z[side].abs() * half.z;
        (0..2).all(|side| (inside[side] + reach(side)).cmpge(Vec4::ZERO).all())
    }

    /// What y-sorting goes by: y itself, or in perspective how much nearer than the target a point is.
    #[inline]
    pub fn nearness(&self, point: Vec3) -> f32 {
        self.frustum().map_or(point.y, |frustum| (point - frustum.target).dot(frustum.nearer))
    }

    /// How many times larger a ball's nearest part looks than it would at the target, as a power of two up to 8.
    #[inline]
    pub fn magnification(&self, center: Vec3, radius: f32) -> f32 {
        self.frustum().map_or(1.0, |frustum| {
            let depth = (frustum.depth(center) - radius).max(frustum.distance / 8.0);
            (frustum.distance / depth).log2().round().max(-16.0).exp2()
        })
    }

    /// How far the camera is from where it would show (0, 0) in its top left corner. Parallax is a share of this.
    pub fn scroll(&self) -> Vec2 {
        self.center - self.unzoomed_size / 2.0
    }

    /// The matrix from offsets from [`View::center`] and heights to clip space. Leaving the centre out keeps far
    /// places precise.
    pub fn clip_matrix(&self) -> Mat4 {
        if let Some(frustum) = self.frustum() {
            return frustum.to_clip;
        }
        let axes = Mat2::from_diagonal(vec2(2.0, -2.0) / self.pixels.size().max(Vec2::ONE)) * self.axes;
        let [x, y] = [axes.x_axis, axes.y_axis].map(|axis| axis.extend(0.0).extend(0.0));
        Mat4 { x_axis: x, y_axis: y, z_axis: Vec4::ZERO, w_axis: Vec4::W }
    }

    /// Whether a point of the window is in the view.
    pub fn contains(&self, point: Vec2) -> bool {
        self.pixels.contains(point * self.pixels_per_point)
    }

    /// A point of the window in clip space, which runs from -1 to 1 across the view, with y up.
    pub fn to_clip(&self, point: Vec2) -> Vec2 {
        (point * self.pixels_per_point - self.pixels.center()) / self.pixels.size().max(Vec2::ONE) * vec2(2.0, -2.0)
    }

    /// The place on the ground under a point of the window. For the sky, it is the furthest place in that direction.
    pub fn to_world(&self, point: Vec2) -> Vec2 {
        let Some(frustum) = self.frustum() else {
            return self.center + self.axes.inverse() * (point * self.pixels_per_point - self.pixels.center());
        };
        let (eye, ray, far) = (frustum.eye(), frustum.ray(self.to_clip(point)), frustum.range[1]);
        let depth = Some(-eye.z / ray.z).filter(|depth| (0.0..far).contains(depth)).unwrap_or(far);
        (eye + ray * depth).truncate()
    }

    /// The point of the window over a place on the ground. One behind the eye gives a point far outside the view.
    pub fn to_window(&self, place: Vec2) -> Vec2 {
        let Some(frustum) = self.frustum() else {
            return (self.axes * (place - self.center) + self.pixels.center()) / self.pixels_per_point;
        };
        let clip = self.clip_of(place.extend(0.0));
        let outside = || (vec2(clip.x, clip.y).normalize_or(Vec2::NEG_Y) * 1e3).extend(0.0).extend(1.0);
        self.window_of(if clip.w > frustum.range[0] * 1e-3 { clip } else { outside() })
    }

    /// The point of the window over a point with a height, unless that is not beyond the near plane.
    pub fn project(&self, point: Vec3) -> Option<Vec2> {
        let clip = self.clip_of(point);
        (clip.w >= self.frustum().map_or(0.0, |frustum| frustum.range[0])).then(|| self.window_of(clip))
    }

    fn clip_of(&self, point: Vec3) -> Vec4 {
        self.clip_matrix() * (point - self.center.extend(0.0)).extend(1.0)
    }

    fn window_of(&self, clip: Vec4) -> Vec2 {
        (vec2(clip.x, -clip.y) / clip.w * self.pixels.size() / 2.0 + self.pixels.center()) / self.pixels_per_point
    }
}

/// The way that a camera's x axis runs. One whose parent is mirrored must not end up upside down.
fn right_of(pose: Affine2) -> Vec2 {
    let x = pose.matrix2.x_axis.normalize_or(Vec2::X);
    if pose.matrix2.determinant() < 0.0 && pose.matrix2.y_axis.y > 0.0 { -x } else { x }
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
            frustum: None,
        }
    }
}

pub(super) fn update(
    mut cameras: Query<(Entity, &Camera, Option<&Perspective>, Option<&Shake>, &mut View)>,
    poses: WorldTransforms,
    window: Res<Window>,
    mut logged: Local<bool>,
) {
    for (entity, camera, perspective, shake, mut view) in &mut cameras {
        let pose = poses.drawn(entity).unwrap_or_default();
        let pose = shake.map_or(pose, |shake| shake.apply(pose));
        view.set_if_neq(match perspective {
            Some(perspective) => View::in_perspective(camera, perspective, pose, &window),
            None => View::new(camera, pose, &window),
        });
        let is_blind = |_: &&Perspective| view.is_empty() && !View::new(camera, pose, &window).is_empty();
        if let Some(own) = perspective.filter(is_blind).filter(|_| !std::mem::replace(&mut *logged, true)) {
            log::warn!("camera {entity} sees nothing: `near` must be below `far`, and all else finite, in {own:?}");
        }
        let drawable = camera.target.get().is_none_or(|image| image.is_target());
        assert!(drawable, "the target of camera {entity} is an ordinary image: make it with `Image::target`");
    }
}
