//! Quads stay flat, in the world's coordinates. One that leaves the ground has a *lift* beside it, which says what
//! plane the vertex shader is to carry it to.

use bytemuck::{Pod, Zeroable};
use glam::{Mat3, Vec3Swizzles, Vec4Swizzles};

use super::{
    Billboard, Quad,
    looks::{Texel, texel},
    stance::Stance,
};
use crate::{
    camera::{View, margins, part_in_view},
    math::{Affine2, Quat, Rect, Vec2, Vec3, Vec4},
};

/// The second vertex attribute of a quad in space. `space.wgsl` reads it.
#[repr(C, align(16))]
#[derive(Clone, Copy, PartialEq, Pod, Zeroable)]
pub(super) struct Lift {
    /// The point that it turns about, and the height of that. A triangle of relief has its corners' heights here.
    pub anchor: [f32; 3],
    /// One of the kinds below, or `TURNED` plus where its plane's record is among the details.
    pub plane: u32,
}

impl Lift {
    pub const LEVEL: u32 = 0;
    const FACING: u32 = 1;
    const UPRIGHT: u32 = 2;
    pub const RELIEF: u32 = 3;
    pub const TURNED: u32 = 4;

    pub const GROUND: Self = Self { anchor: [0.0; 3], plane: Self::LEVEL };

    /// Where the flat corners of its quad are seen to be, as `carry` in `space.wgsl` has it.
    pub fn carry(self, corners: [Vec2; 4], details: &[Texel], view: &View) -> [Vec3; 4] {
        let anchor = Vec3::from(self.anchor);
        let plane = match self.plane {
            Self::RELIEF => return std::array::from_fn(|corner| corners[corner].extend(anchor[corner.min(2)])),
            Self::LEVEL => Plane::level(anchor.z),
            Self::FACING => Plane::standing(Billboard::Facing, anchor, view),
            Self::UPRIGHT => Plane::standing(Billboard::Upright, anchor, view),
            number => {
                let [x, y, shift]: [Vec4; 3] =
                    std::array::from_fn(|index| bytemuck::cast(details[(number - Self::TURNED) as usize + index]));
                Plane {
                    anchor,
                    shift: shift.xyz(),
                    axes: [x.xyz(), y.xyz()],
                    lens: x.w,
                    kind: Self::TURNED,
                    ..Plane::GROUND
                }
            }
        };
        corners.map(|corner| plane.point(corner) - anchor).map(|way| anchor + way / (1.0 - way.z * plane.lens))
    }
}

/// Where in space flat things are drawn, in one view. [`Pen::with_plane`](super::Pen::with_plane) takes one, and
/// [`Rows::plane`](super::Rows::plane) gives an entity's.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Plane {
    /// A flat point goes to `anchor + shift`, plus the axes times its offset from the anchor.
    pub(super) anchor: Vec3,
    shift: Vec3,
    axes: [Vec3; 2],
    /// One over the distance of an imagined eye above the anchor.
    lens: f32,
    billboard: Option<Billboard>,
    /// What its lifts say, but for where a record is.
    pub(super) kind: u32,
    /// Whether it is one-sided, and seen from behind.
    hidden: bool,
}

impl Plane {
    /// Where things are by default.
    pub const GROUND: Self = Self::level(0.0);

    /// Parallel to the ground, at a height.
    pub const fn level(height: f32) -> Self {
        let (anchor, axes) = (Vec3::new(0.0, 0.0, height), [Vec3::X, Vec3::Y]);
        Self { anchor, shift: Vec3::ZERO, axes, lens: 0.0, billboard: None, kind: Lift::LEVEL, hidden: false }
    }

    /// That of a billboard which stands at `foot`.
    #[inline]
    pub fn standing(billboard: Billboard, foot: Vec3, view: &View) -> Self {
        let (axes, kind) = match (view.frustum(), billboard) {
            (None, _) => (Self::GROUND.axes, Lift::LEVEL),
            (Some(frustum), Billboard::Facing) => ([frustum.right, frustum.down], Lift::FACING),
            (Some(frustum), Billboard::Upright) => ([frustum.right, Vec3::NEG_Z], Lift::UPRIGHT),
        };
        Self { anchor: foot, axes, billboard: Some(billboard), kind, ..Self::GROUND }
    }

    /// That of an entity, from what `Lineage::stances` gives.
    pub(super) fn of(stances: impl Iterator<Item = (Stance, Affine2, Vec2)>, view: &View) -> Self {
        // `drift` is how far ancestors have carried a billboard's foot along the ground.
        let (mut plane, mut drift, mut one_sided) = (Self::GROUND, Vec2::ZERO, false);
        for (Stance { billboard, height, tilt }, world, down) in stances {
            if billboard.is_some() || tilt.is_some() {
                let pivot = world.translation.extend(0.0);
                let mut outer = billboard.map_or(Self::GROUND, |billboard| Self::standing(billboard, pivot, view));
                let mut turn = Mat3::from_cols(outer.axes[0], outer.axes[1], outer.normal());
                let down = down.normalize_or(Vec2::Y);
                if outer.kind != Lift::LEVEL && down.distance_squared(Vec2::Y) > 1e-10 {
                    (turn, outer.kind) = (turn * about_z(-down.perp()).transpose(), Lift::TURNED);
                }
                if let Some(tilt) = tilt {
                    turn *= in_world(tilt.rotation, world);
                    outer.lens = if view.frustum().is_none() && tilt.lens >= 1e-3 { tilt.lens.recip() } else { 0.0 };
                    one_sided |= tilt.one_sided;
                }
                if plane.billboard.is_some() {
                    let foot = pivot + turn * (plane.anchor + drift.extend(0.0) - pivot);
                    (drift, plane.anchor.z, plane.kind) = (foot.xy() - plane.anchor.xy(), foot.z, Lift::TURNED);
                } else {
                    let kind = if tilt.is_some() || plane != Self::GROUND { Lift::TURNED } else { outer.kind };
                    let (shift, axes) = (turn * (plane.point(pivot.xy()) - pivot), plane.axes.map(|axis| turn * axis));
                    plane = Self { anchor: pivot, shift, axes, kind, lens: outer.lens.max(plane.lens), ..outer };
                }
            }
            plane.anchor.z += height;
        }
        plane.shift += drift.extend(0.0);
        let to_eye = view
            .frustum()
            .map_or(Vec3::Z - plane.shift * plane.lens, |frustum| frustum.eye() - plane.anchor - plane.shift);
        Self { hidden: one_sided && plane.normal().dot(to_eye) <= 0.0, ..plane }
    }

    /// The kind of billboard that it is part of, if any.
    pub fn billboard(&self) -> Option<Billboard> {
        self.billboard
    }

    /// Whether it has one side, which faces away.
    pub fn is_hidden(&self) -> bool {
        self.hidden
    }

    /// Whether it is the ground's, at some height.
    #[inline]
    pub fn is_level(&self) -> bool {
        self.kind == Lift::LEVEL
    }

    /// The same, higher up.
    #[inline]
    pub fn raised(self, height: f32) -> Self {
        Self { anchor: self.anchor + Vec3::Z * height, ..self }
    }

    /// Where in space a flat point ends up.
    #[inline]
    pub fn point(&self, flat: Vec2) -> Vec3 {
        if self.is_level() {
            return flat.extend(self.anchor.z);
        }
        let offset = flat - self.anchor.xy();
        self.anchor + self.shift + self.axes[0] * offset.x + self.axes[1] * offset.y
    }

    /// Whether any of a flat rectangle may be in view.
    pub fn shows(&self, bounds: Rect, view: &View) -> bool {
        let (sieve, pivot) = self.sieve(view);
        sieve.holds(bounds, pivot)
    }

    /// Keeps only those of some flat quads that may be in view.
    pub fn cull(&self, quads: &mut Vec<Quad>, view: &View) {
        let (sieve, pivot) = self.sieve(view);
        quads.retain(|quad| sieve.holds(quad.bounds(), pivot));
    }

    /// Around the flat points that are in view, if there are any.
    pub fn seen(&self, view: &View) -> Option<Rect> {
        if *self == Self::GROUND {
            return Some(view.bounds());
        }
        let (columns, pivot) = self.in_clip_space(view);
        let Rect { min, max } = part_in_view(columns).filter(|_| !self.hidden)?;
        Some(Rect { min: min + pivot, max: max + pivot })
    }

    /// The flat point that is drawn at a point of the window, if there is one.
    pub fn under(&self, point: Vec2, view: &View) -> Option<Vec2> {
        if self.is_level() && view.frustum().is_none() {
            return Some(view.to_world(point));
        }
        let (([x, y, origin], pivot), wanted) = (self.in_clip_space(view), view.to_clip(point).extend(1.0));
        let found = Mat3::from_cols(x.xyw(), y.xyw(), origin.xyw()).inverse() * wanted;
        let offset = found.xy() / found.z;
        let clip = x * offset.x + y * offset.y + origin;
        (!self.hidden && clip.w > 0.0 && (0.0..=clip.w).contains(&clip.z)).then_some(pivot + offset)
    }

    /// What tests rectangles on it, and the flat point that they are measured from.
    pub(super) fn sieve(&self, view: &View) -> (Sieve, Vec2) {
        let (([x, y, origin], pivot), to_clip) = (self.in_clip_space(view), view.clip_matrix());
        let sieve = Sieve {
            origin: margins(if self.hidden { Vec4::NAN } else { origin }),
            along: [x, y].map(margins),
            moves: [to_clip.x_axis, to_clip.y_axis, to_clip.z_axis].map(margins),
        };
        (sieve, pivot)
    }

    /// Its lift. One that needs a record adds that to `details`.
    #[inline]
    pub(super) fn lift(&self, details: &mut Vec<Texel>) -> Lift {
        if self.is_level() {
            return Lift { anchor: [0.0, 0.0, self.anchor.z], plane: Lift::LEVEL };
        } else if self.kind != Lift::TURNED {
            return Lift { anchor: self.anchor.into(), plane: self.kind };
        }
        let (at, stands) = (details.len() as u32, f32::from(self.billboard.is_some()));
        details
            .extend([self.axes[0].extend(self.lens), self.axes[1].extend(stands), self.shift.extend(0.0)].map(texel));
        Lift { anchor: self.anchor.into(), plane: Lift::TURNED + at }
    }

    fn normal(&self) -> Vec3 {
        self.axes[0].cross(self.axes[1])
    }

    /// Its axes and a point of it in clip space, and which flat point that is.
    fn in_clip_space(&self, view: &View) -> ([Vec4; 3], Vec2) {
        let (to_clip, pivot) = (view.clip_matrix(), if self.is_level() { view.center() } else { self.anchor.xy() });
        let anchor = to_clip * (pivot - view.center()).extend(self.anchor.z).extend(1.0);
        let step = |by: Vec3| to_clip * by.extend(0.0) - anchor * (by.z * self.lens);
        ([step(self.axes[0]), step(self.axes[1]), anchor + step(self.shift)], pivot)
    }
}

/// The rotation that takes the x axis to a unit vector.
fn about_z(x: Vec2) -> Mat3 {
    Mat3::from_cols(x.extend(0.0), x.perp().extend(0.0), Vec3::Z)
}

/// A rotation about the axes of a world transform. One that is no rotation at all changes nothing.
fn in_world(rotation: Quat, world: Affine2) -> Mat3 {
    let own = about_z(world.matrix2.x_axis.normalize_or(Vec2::X));
    own * Mat3::from_quat(Vec4::from(rotation).try_normalize().map_or(Quat::IDENTITY, Quat::from_vec4))
        * own.transpose()
}

/// Tests rectangles against the faces of a view, on one plane or on any that is parallel to it.
#[derive(Clone, Copy)]
pub(super) struct Sieve {
    /// The margins of a point of the plane, and how they change along its axes and as it is moved in space.
    origin: [Vec4; 2],
    along: [[Vec4; 2]; 2],
    moves: [[Vec4; 2]; 3],
}

impl Sieve {
    /// Whether any of a flat rectangle may be in view, if the sieve's point is `pivot`.
    #[inline]
    pub fn holds(&self, bounds: Rect, pivot: Vec2) -> bool {
        self.passes(Vec3::ZERO, bounds.center() - pivot, bounds.size() / 2.0)
    }

    /// Whether a rectangle of half this size may be in view, once the plane has been `moved`. One with a NaN is not.
    #[inline(always)]
    pub fn passes(&self, moved: Vec3, center: Vec2, half: Vec2) -> bool {
        let Self { origin, along: [x, y], moves } = self;
        let inside = |side: usize| {
            let anchor = origin[side] + moves[0][side] * moved.x + moves[1][side] * moved.y + moves[2][side] * moved.z;
            let reach = x[side].abs() * half.x + y[side].abs() * half.y;
            (anchor + x[side] * center.x + y[side] * center.y + reach).cmpge(Vec4::ZERO)
        };
        (inside(0) & inside(1)).all()
    }
}
