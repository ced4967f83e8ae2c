//! The part of space that a camera with perspective sees.

use std::f32::consts::{FRAC_PI_4, PI};

use glam::{DVec2, Vec3Swizzles, Vec4Swizzles};

use super::{Eye, Perspective};
use crate::math::{Mat2, Mat4, Rect, Vec2, Vec3, Vec4, sides, vec2};

/// Further than this, or than eight times the way to the target, places are too coarse to draw.
const FARTHEST: f32 = 1e6;

/// Where a [`Perspective`] is in the world, and which way it looks. All its numbers are finite.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Frustum {
    /// The point in the middle of the view.
    pub target: Vec3,
    /// How far the eye is from that.
    pub distance: f32,
    /// The unit vector that runs to the right on the screen. It is level.
    pub right: Vec3,
    /// The unit vector that runs down the screen.
    pub down: Vec3,
    /// The unit vector from the eye to the target.
    pub forward: Vec3,
    /// Half the width and height of what is in view, one pixel in front of the eye.
    pub spread: Vec2,
    /// The least and the greatest depth that is drawn.
    pub range: [f32; 2],
    pub(super) to_clip: Mat4,
    /// The way towards what is drawn later.
    pub(super) nearer: Vec3,
    /// Around the ground that is in view.
    pub(super) ground: Rect,
}

impl Frustum {
    /// For a camera at `place` whose x axis is `right`, and which shows `size` at zoom 1. There is none if nothing
    /// would be seen.
    pub(super) fn new(lens: &Perspective, (place, right): (Vec2, Vec2), size: Vec2, zoom: f32) -> Option<Self> {
        let turn = |point: Vec3| right.rotate(point.xy()).extend(point.z);
        let (target, half_fov) = (turn(lens.target) + place.extend(0.0), lens.fov.clamp(1e-3, PI - 1e-2) / 2.0);
        let (mut spread, mut backward) = (size / size.y * half_fov.tan(), right.perp());
        let tilted = |angle: f32| (size.y / 2.0 / half_fov.tan() / zoom.abs(), Vec2::from_angle(angle));
        // `tilt` is a cosine and a sine.
        let (distance, tilt) = match lens.eye {
            Eye::Tilted(angle) => tilted(angle),
            Eye::At(eye) if eye.distance(lens.target) < 1e-6 => tilted(0.0),
            Eye::At(eye) => {
                let away = turn(eye - lens.target);
                (spread, backward) = (spread / zoom.abs(), away.xy().normalize_or(backward));
                (away.length(), vec2(away.z, away.xy().length()) / away.length())
            }
        };
        let far = lens.far.unwrap_or(distance * 4.0 + 4096.0);
        let far = if far > FARTHEST { far.min(FARTHEST.max(distance * 8.0)) } else { far };
        let near = lens.near.unwrap_or(distance.min(far) / 64.0);
        let near = if near < far * 1e-6 { far * 1e-6 } else { near };

        let (forward, down) = (-(backward * tilt.y).extend(tilt.x), (backward * tilt.x).extend(-tilt.y));
        // Where every ray runs forward over the ground, things sort by where they stand, so that a jump changes no
        // order. The small part settles ties.
        let (along_ground, rise) = (backward.extend(0.0) * tilt.y.signum(), Vec3::Z * tilt.x.signum());
        let is_low = tilt.y.abs() > half_fov.max(FRAC_PI_4).sin();
        let nearer = if is_low { along_ground + rise * 1e-3 } else { down * 1e-3 - forward };

        let (right, from_eye) = (-backward.perp().extend(0.0), forward * distance - Vec3::Z * target.z);
        let row = |axis: Vec3| axis.extend(axis.dot(from_eye));
        // Depth is 1 at the near plane and 0 at the far, which suits floats.
        let depth = (Vec4::W * far - row(forward)) * (near / (far - near));
        let to_clip = Mat4::from_cols(row(right) / spread.x, -row(down) / spread.y, depth, row(forward)).transpose();
        let range = [near, far];
        let frustum =
            Self { target, distance, right, down, forward, spread, range, to_clip, nearer, ground: Rect::UNIT };
        let usable = near > 0.0 && near < far && distance.is_normal() && to_clip.is_finite() && target.is_finite();
        usable.then(|| Self {
            ground: frustum.section(0.0).unwrap_or(Rect::centered(target.xy(), Vec2::ZERO)),
            ..frustum
        })
    }

    /// Where the eye is.
    pub fn eye(&self) -> Vec3 {
        self.target - self.forward * self.distance
    }

    /// How far in front of the eye a point is.
    #[inline]
    pub fn depth(&self, point: Vec3) -> f32 {
        (point - self.target).dot(self.forward) + self.distance
    }

    /// Whether any of a ball may be in view.
    #[inline]
    pub fn sees(&self, center: Vec3, radius: f32) -> bool {
        let (offset, depth, [near, far]) = (center - self.target, self.depth(center), self.range);
        let most = self.spread * depth + (self.spread * self.spread + 1.0).map(f32::sqrt) * radius;
        vec2(offset.dot(self.right), offset.dot(self.down)).abs().cmple(most).all()
            && depth + radius >= near
            && depth - radius <= far
    }

    /// The way from the eye through a point of clip space, so long that it gains one pixel of depth.
    pub fn ray(&self, clip: Vec2) -> Vec3 {
        self.forward + self.right * (clip.x * self.spread.x) - self.down * (clip.y * self.spread.y)
    }

    /// The ground below all that is in view, and no lower than `floor`.
    pub fn reach(&self, floor: f32) -> Rect {
        let rays = Rect::centered(Vec2::ZERO, Vec2::splat(2.0)).corners().map(|corner| self.ray(corner));
        let corners = self.range.into_iter().flat_map(|depth| rays.map(|ray| self.eye() + ray * depth));
        let cut =
            floor.is_finite().then(|| self.section(floor)).flatten().into_iter().flat_map(|cut| [cut.min, cut.max]);
        let points = corners.filter(|corner| corner.z >= floor).map(|corner| corner.xy()).chain(cut);
        Rect::around(points).unwrap_or(self.ground)
    }

    /// From the world to screen pixels at the target, as it would be seen from straight above.
    pub(super) fn axes(&self, pixels: Vec2) -> Mat2 {
        let unturn = Mat2::from_cols(self.right.xy(), self.right.xy().perp()).transpose();
        Mat2::from_diagonal(pixels / 2.0 / self.spread / self.distance) * unturn
    }

    /// What is in view of the level plane at a height.
    fn section(&self, height: f32) -> Option<Rect> {
        let Mat4 { x_axis, y_axis, z_axis, w_axis } = self.to_clip;
        let Rect { min, max } = part_in_view([x_axis, y_axis, z_axis * height + w_axis])?;
        Some(Rect { min: min + self.target.xy(), max: max + self.target.xy() })
    }
}

/// How far a point of clip space is inside each face of the view. It is in view if none is below 0.
#[inline(always)]
pub(crate) fn margins(clip: Vec4) -> [Vec4; 2] {
    [clip.wwww() * Vec4::new(1.0, 1.0, 0.0, 1.0) + clip, clip.wwww() - clip]
}

/// Around what is in view of a plane, given its two axes and its origin in clip space.
pub(crate) fn part_in_view(plane: [Vec4; 3]) -> Option<Rect> {
    let [x, y, origin] = plane.map(margins);
    let mut corners = Rect::centered(Vec2::ZERO, Vec2::splat(FARTHEST * 32.0)).corners().map(DVec2::from).to_vec();
    for (half, lane) in (0..6).map(|face| (face / 3, face % 3)) {
        let inward = vec2(x[half][lane], y[half][lane]).as_dvec2();
        let margin = |point: DVec2| point.dot(inward) + f64::from(origin[half][lane]);
        let kept = sides(&corners).flat_map(|[a, b]| {
            let (from, to) = (margin(a), margin(b));
            [(from >= 0.0).then_some(a), (from * to < 0.0).then(|| a.lerp(b, from / (from - to)))]
        });
        corners = kept.flatten().collect();
    }
    Rect::around(corners.into_iter().map(DVec2::as_vec2))
}
