//! Particles that each stand up by themselves, or have heights of their own.

use super::{Emitter, motion::along};
use crate::{
    camera::View,
    math::{Rect, Vec2, Vec3},
    render::{Billboard, Plane, SortKey, YSort},
};

/// One emitter's particles in one view.
pub struct Flock {
    view: View,
    /// What they move over.
    floor: Plane,
    /// The kind of billboard that each is, and the offset of its order.
    standing: Option<(Billboard, f32)>,
    /// From where they are to where they are drawn. An emitter on a billboard is not above its flat position.
    pub shift: Vec2,
}

impl Flock {
    /// There is none if they all lie on the `plane` that the emitter has its `position` on.
    #[inline]
    pub fn new(
        emitter: &Emitter,
        (plane, position): (&Plane, Vec2),
        y_sort: Option<&YSort>,
        view: &View,
    ) -> Option<Self> {
        let Some(billboard) = plane.billboard().filter(|_| !emitter.local && view.frustum().is_some()) else {
            return (!emitter.heights.is_empty()).then_some(Self {
                view: *view,
                floor: *plane,
                standing: None,
                shift: Vec2::ZERO,
            });
        };
        let (source, standing) = (plane.point(position), Some((billboard, y_sort.map_or(0.0, |own| own.offset))));
        Some(Self { view: *view, floor: Plane::level(source.z), standing, shift: source.truncate() - position })
    }

    /// How far above the floor one is at an age.
    #[inline]
    pub fn height(emitter: &Emitter, age: f32) -> f32 {
        along(&emitter.heights, age, |a, b, share| a + (b - a) * share)
            .filter(|height| height.is_finite())
            .unwrap_or(0.0)
    }

    /// Around the flat places at which one may be seen, if it reaches so far from its position.
    pub fn seen(&self, emitter: &Emitter, reach: f32) -> Option<Rect> {
        if self.floor.is_hidden() {
            return None;
        } else if !self.floor.is_level() {
            // There is no telling where, so each is tested.
            return Some(Rect::centered(self.view.center(), Vec2::splat(1e9)));
        }
        let lowest = emitter.heights.iter().copied().fold(0.0, f32::min) + self.floor.point(Vec2::ZERO).z;
        let Rect { min, max } = self.view.reach(lowest - reach * emitter.scale.0.abs().max(emitter.scale.1.abs()));
        Some(Rect { min: min - self.shift, max: max - self.shift })
    }

    /// Whether one at a place may be in view, if it is drawn within flat `bounds`.
    #[inline]
    pub fn shows(&self, place: Vec2, height: f32, bounds: Rect) -> bool {
        let from = place + self.shift;
        match self.view.frustum() {
            Some(frustum) => {
                frustum.sees(self.foot(place, height), (bounds.max - from).max(from - bounds.min).length())
            }
            None => self.floor.is_level() || self.path(height).shows(bounds, &self.view),
        }
    }

    /// The plane of one, and its place in the order, from the emitter's.
    #[inline]
    pub fn place(&self, place: Vec2, height: f32, key: SortKey) -> (Plane, SortKey) {
        let Some((billboard, offset)) = self.standing else { return (self.path(height), key) };
        let foot = self.foot(place, height);
        (Plane::standing(billboard, foot, &self.view), key.with_y(self.view.nearness(foot) + offset))
    }

    /// The plane that one moves in.
    #[inline]
    pub fn path(&self, height: f32) -> Plane {
        self.floor.raised(height)
    }

    #[inline]
    fn foot(&self, place: Vec2, height: f32) -> Vec3 {
        self.path(height).point(place + self.shift)
    }
}
