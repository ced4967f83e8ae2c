use std::sync::atomic::{AtomicU64, Ordering};

use bevy_ecs::prelude::*;

use crate::{
    math::{Affine2, Mat2, Vec2, Vec4, cos_sin, unit_vector, vec2},
    table::BLOCK,
};

/// An entity's place relative to its parent, or to the world if it has none.
///
/// An entity gets one when it gets a sprite, a camera or a child.
#[derive(Component, Clone, Copy, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
// No summary tick: it would slow each of a game's writes by as much as scanning twenty ticks costs.
#[require(WorldTransform, SpawnOrder = SpawnOrder::next())]
pub struct Transform {
    /// In pixels, with y down.
    pub position: Vec2,
    /// In radians, clockwise.
    pub rotation: f32,
    /// A negative scale mirrors.
    pub scale: Vec2,
}

impl Transform {
    /// Changes nothing.
    pub const IDENTITY: Self = Self::at(0.0, 0.0);

    /// Upright and unscaled at a point.
    pub const fn at(x: f32, y: f32) -> Self {
        Self { position: vec2(x, y), rotation: 0.0, scale: Vec2::ONE }
    }

    /// Sets the rotation, in radians clockwise.
    pub const fn with_rotation(self, rotation: f32) -> Self {
        Self { rotation, ..self }
    }

    /// Sets the same scale along both axes.
    pub const fn with_scale(self, scale: f32) -> Self {
        self.with_scale_xy(scale, scale)
    }

    /// Sets the scale along each axis.
    pub const fn with_scale_xy(self, x: f32, y: f32) -> Self {
        Self { scale: vec2(x, y), ..self }
    }

    /// The unit vector that the entity's x axis points along.
    #[inline]
    pub fn forward(&self) -> Vec2 {
        if self.rotation == 0.0 { Vec2::X } else { unit_vector(self.rotation) }
    }

    /// Turns the entity's x axis towards `point`.
    pub fn look_at(&mut self, point: Vec2) {
        self.rotation = (point - self.position).to_angle();
    }

    /// Scale, then rotation, then position, as a matrix.
    #[inline]
    pub fn affine(&self) -> Affine2 {
        self.affine_along(self.forward())
    }

    /// Calls `visit` with the index and matrix of each of `transforms`, in less time than one by one would take.
    #[inline(always)]
    pub(super) fn affines(transforms: &[Self; BLOCK], mut visit: impl FnMut(usize, Affine2)) {
        if transforms.iter().fold(0, |any, transform| any | transform.rotation.to_bits()) == 0 {
            return transforms
                .iter()
                .enumerate()
                .for_each(|(index, upright)| visit(index, upright.affine_along(Vec2::X)));
        }
        let mut forwards = [Vec2::ZERO; BLOCK];
        for (four, forwards) in transforms.as_chunks::<4>().0.iter().zip(forwards.as_chunks_mut::<4>().0) {
            let [cos, sin] = cos_sin(Vec4::new(four[0].rotation, four[1].rotation, four[2].rotation, four[3].rotation));
            *forwards = [vec2(cos.x, sin.x), vec2(cos.y, sin.y), vec2(cos.z, sin.z), vec2(cos.w, sin.w)];
        }
        (0..BLOCK).for_each(|index| visit(index, transforms[index].affine_along(forwards[index])));
    }

    #[inline(always)]
    fn affine_along(&self, x: Vec2) -> Affine2 {
        let axes = Vec4::new(x.x, x.y, -x.y, x.x) * Vec4::new(self.scale.x, self.scale.x, self.scale.y, self.scale.y);
        Affine2::from_mat2_translation(Mat2::from_cols_array(&axes.to_array()), self.position)
    }
}

impl Default for Transform {
    fn default() -> Self {
        Self::IDENTITY
    }
}

impl From<Vec2> for Transform {
    fn from(position: Vec2) -> Self {
        Self { position, ..Self::IDENTITY }
    }
}

/// Where an entity is drawn: its [`Transform`] after those of its ancestors, and after interpolation.
///
/// It is set in [`Stage::Propagate`](crate::app::Stage::Propagate), so `Update` sees that of the last frame.
/// [`WorldTransforms`](super::WorldTransforms) gives an answer that is always up to date.
#[derive(Component, Clone, Copy, Debug, PartialEq)]
#[component(summary_tick)]
// `Affine2` is padded to 32 bytes.
pub struct WorldTransform([f32; 6]);

impl WorldTransform {
    /// The entity's origin, in the world.
    #[inline]
    pub fn position(&self) -> Vec2 {
        self.affine().translation
    }

    /// The angle of the entity's x axis in the world, in radians clockwise.
    pub fn rotation(&self) -> f32 {
        self.affine().matrix2.x_axis.to_angle()
    }

    /// The matrix from the entity's own space to the world.
    #[inline]
    pub fn affine(&self) -> Affine2 {
        Affine2::from_cols_array(&self.0)
    }
}

/// All zeros, so that nothing is drawn at the origin before its place is known.
impl Default for WorldTransform {
    fn default() -> Self {
        Affine2::ZERO.into()
    }
}

impl From<Affine2> for WorldTransform {
    #[inline]
    fn from(affine: Affine2) -> Self {
        Self(affine.to_cols_array())
    }
}

/// A number that is higher for entities that got their [`Transform`] later. It breaks ties in the draw order.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[component(immutable, summary_tick, clone_behavior = Ignore)]
pub struct SpawnOrder(u64);

/// Only the order of the numbers matters, so worlds can share the counter, and spawning needs no hook.
static SPAWNED: AtomicU64 = AtomicU64::new(0);

impl SpawnOrder {
    fn next() -> Self {
        Self(SPAWNED.fetch_add(1, Ordering::Relaxed))
    }

    /// Whether any number so far needs more than 32 bits.
    pub fn any_above_32_bits() -> bool {
        SPAWNED.load(Ordering::Relaxed) > u32::MAX.into()
    }

    /// The number.
    #[inline]
    pub fn get(self) -> u64 {
        self.0
    }
}
