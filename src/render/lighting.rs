//! The lights of a view, as the renderer takes them. The `light` module fills them in from components.

mod lamp;
mod plan;
mod shadows;
mod tiles;

pub use lamp::{Beam, Lamp};
pub(super) use plan::{Classes, FrameTable, LEVELS, Lit};
pub use shadows::{Shadows, Source, Wall};

use super::ViewList;
use crate::{
    camera::LayerMask,
    math::{Rect, Vec2, Vec3},
};

#[derive(Default)]
pub(super) struct Lights {
    wanted: bool,
    ambients: Vec<(Vec3, LayerMask)>,
    lamps: Vec<Lamp>,
    seams: Vec<[Vec2; 2]>,
}

impl Lights {
    pub fn new(wanted: bool) -> Self {
        Self { wanted, ..Self::default() }
    }

    /// Takes over the memory of last frame's.
    pub fn reuse(&mut self, old: Self) {
        self.lamps = old.lamps;
        self.lamps.shrink_to(self.lamps.len() * 4);
        self.lamps.clear();
    }
}

/// Use these in `Stage::Light`.
impl ViewList {
    /// The part of the world in which light is needed, or `None` if the camera is [`Unlit`](super::Unlit).
    pub fn lit_area(&self) -> Option<Rect> {
        // The smallest light map has texels beyond the view's edge.
        let seen = self.view.reach(f32::NEG_INFINITY).grown(self.view.pixel_size() * (2 << LEVELS) as f32);
        self.lights.wanted.then(|| self.runs().iter().filter_map(|run| run.lit_corners).fold(seen, |a, b| a.union(b)))
    }

    /// Adds ambient light to some layers. A layer that is given none has white.
    pub fn add_ambient(&mut self, light: Vec3, layers: LayerMask) {
        self.lights.ambients.push((light, layers));
    }

    /// Adds a lamp. Leave out those that do not reach [`ViewList::lit_area`].
    pub fn add_lamp(&mut self, lamp: Lamp) {
        self.lights.lamps.push(lamp);
    }

    /// Adds a wall that casts soft shadows, once however many lamps it blocks. Light beside it is worked out at every
    /// pixel, so that none is smeared across it.
    pub fn add_seam(&mut self, ends: [Vec2; 2]) {
        self.lights.seams.push(ends);
    }

    /// The lamps so far.
    pub fn lamps(&self) -> &[Lamp] {
        &self.lights.lamps
    }

    pub(super) fn has_cookies(&self) -> bool {
        self.lamps().iter().any(|lamp| lamp.cookie.is_some())
    }
}
