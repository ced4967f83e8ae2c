//! What a skeleton is made of. Parts name one another by their places in these lists.

use super::Motion;
use crate::{
    Color,
    math::{Affine2, Mat2, Vec2, Vec4, cos_sin},
    render::Blend,
};

/// Bones, what hangs on them, and the clips that move them. [`Rig::new`](super::Rig::new) checks it.
#[derive(Clone, Debug, Default)]
pub struct Armature {
    /// What [`Skeleton::with_armature`](super::Skeleton::with_armature) calls it.
    pub name: String,
    /// In any order.
    pub bones: Vec<Bone>,
    /// From back to front.
    pub slots: Vec<Slot>,
    /// Its inverse kinematics.
    pub reaches: Vec<Reach>,
    /// The names of its skins. The first fills in for whatever another lacks.
    pub skins: Vec<String>,
    /// Its clips.
    pub clips: Vec<Motion>,
    /// The clip that it plays until it is told otherwise.
    pub first_clip: usize,
}

/// A place in the space of a parent. It is a `Transform` that can also lean.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pose {
    /// In pixels.
    pub position: Vec2,
    /// In radians, clockwise.
    pub rotation: f32,
    /// How much further the y axis is turned.
    pub skew: f32,
    /// Along each axis.
    pub scale: Vec2,
}

impl Pose {
    /// Unscaled, at a point and an angle.
    pub const fn at(x: f32, y: f32, rotation: f32) -> Self {
        Self { position: Vec2::new(x, y), rotation, skew: 0.0, scale: Vec2::ONE }
    }

    /// As a matrix.
    pub fn affine(&self) -> Affine2 {
        Self::affines([self, self])[0]
    }

    /// Two take no longer than one.
    #[inline(always)]
    pub(super) fn affines([a, b]: [&Self; 2]) -> [Affine2; 2] {
        let [cos, sin] = cos_sin(Vec4::new(a.rotation, a.rotation + a.skew, b.rotation, b.rotation + b.skew));
        let affine = |Self { position, scale, .. }: &Self, axes: Vec4| {
            let axes = axes * Vec4::new(scale.x, scale.x, -scale.y, scale.y);
            Affine2::from_mat2_translation(Mat2::from_cols_array(&axes.to_array()), *position)
        };
        [affine(a, Vec4::new(cos.x, sin.x, sin.y, cos.y)), affine(b, Vec4::new(cos.z, sin.z, sin.w, cos.w))]
    }
}

impl Default for Pose {
    fn default() -> Self {
        Self::at(0.0, 0.0, 0.0)
    }
}

/// A joint, which points along its x axis.
#[derive(Clone, Debug, Default)]
pub struct Bone {
    /// What the game calls it.
    pub name: String,
    /// The bone that carries it.
    pub parent: Option<usize>,
    /// Where it rests.
    pub pose: Pose,
    /// How far it reaches, which only a [`Reach`] needs.
    pub length: f32,
    /// Whether it leaves out its parent's position.
    pub own_position: bool,
    /// Whether it leaves out its parent's rotation.
    pub own_rotation: bool,
    /// Whether it leaves out its parent's scale and skew.
    pub own_scale: bool,
}

/// Inverse kinematics: turns a bone, and perhaps its parent, until it points at another.
#[derive(Clone, Debug)]
pub struct Reach {
    /// The bone that points.
    pub bone: usize,
    /// The bone that it points at.
    pub target: usize,
    /// Whether its parent turns too, so that its tip gets there.
    pub with_parent: bool,
    /// Whether the joint between the two bends clockwise.
    pub clockwise: bool,
    /// How far it goes, from 0 to 1.
    pub weight: f32,
}

/// A place on a bone, which shows one attachment at a time.
#[derive(Clone, Debug, Default)]
pub struct Slot {
    /// What the game calls it.
    pub name: String,
    /// The bone that it is on.
    pub bone: usize,
    /// What it can show.
    pub attachments: Vec<Attachment>,
    /// The [`Attachment::number`] that it shows at rest.
    pub shown: Option<usize>,
    /// What that is multiplied by, if not white.
    pub tint: Option<Color>,
    /// How that meets what is behind it.
    pub blend: Blend,
}

/// Something that a slot can show.
#[derive(Clone, Debug)]
pub struct Attachment {
    /// What the game calls it.
    pub name: String,
    /// What clips call it. Each skin can have one with this number.
    pub number: usize,
    /// The skin that it is part of.
    pub skin: usize,
    /// What it is.
    pub content: Content,
}

/// What an [`Attachment`] is.
#[derive(Clone, Debug)]
pub enum Content {
    /// A frame of the rig's image.
    Picture {
        /// Which one.
        frame: u32,
        /// From its pixels, around its untrimmed centre, to the bone.
        place: Affine2,
    },
    /// Triangles that bend with bones.
    Mesh(SkinnedMesh),
    /// Another armature of the rig, which plays its own clips.
    Armature {
        /// Which one.
        index: usize,
        /// From its space to the bone.
        place: Affine2,
        /// The clip that it starts with, if not its first.
        clip: Option<String>,
    },
}

/// A weighted mesh.
#[derive(Clone, Debug, Default)]
pub struct SkinnedMesh {
    /// The frame of the rig's image that it shows.
    pub frame: u32,
    /// Each bone that pulls at it, and the way from the mesh's space to that bone's, when it was bound.
    pub binds: Vec<(usize, Affine2)>,
    /// Its points.
    pub vertices: Vec<SkinnedVertex>,
    /// Three of those each.
    pub triangles: Vec<[usize; 3]>,
}

/// A point of a [`SkinnedMesh`].
#[derive(Clone, Debug)]
pub struct SkinnedVertex {
    /// In the mesh's space.
    pub position: Vec2,
    /// In the trimmed frame, from (0, 0) to (1, 1).
    pub uv: Vec2,
    /// Some of [`SkinnedMesh::binds`], with shares that add up to 1.
    pub weights: Vec<(usize, f32)>,
}
