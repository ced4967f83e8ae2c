//! All that clips change, at one moment.

use std::{
    cell::Cell,
    collections::BTreeMap,
    f32::consts::{PI, TAU},
    sync::Arc,
};

use super::{Armature, Keyframe, Motion, Pose, Track, motion::around};
use crate::{Color, math::Vec2};

#[derive(Clone, Default)]
pub struct Posture {
    pub bones: Vec<Pose>,
    /// Each one's tint, and the number of its attachment.
    pub slots: Vec<([u8; 4], Option<usize>)>,
    pub reaches: Vec<(f32, bool)>,
    pub order: Option<Arc<[usize]>>,
    /// By slot and attachment.
    pub deforms: BTreeMap<(usize, usize), Vec<Vec2>>,
}

impl Posture {
    /// At rest.
    pub fn of(armature: &Armature) -> Self {
        let slots = armature.slots.iter().map(|slot| (slot.tint.unwrap_or(Color::WHITE).to_bytes(), slot.shown));
        Self {
            bones: armature.bones.iter().map(|bone| bone.pose).collect(),
            slots: slots.collect(),
            reaches: armature.reaches.iter().map(|reach| (reach.weight, reach.clockwise)).collect(),
            ..Self::default()
        }
    }

    /// Becomes `rest`, as a clip changes it at a time.
    pub fn sample(&mut self, rest: &Self, clip: Option<(&Motion, f32)>) {
        self.bones.clone_from(&rest.bones);
        self.slots.clone_from(&rest.slots);
        self.reaches.clone_from(&rest.reaches);
        self.deforms.values_mut().for_each(Vec::clear);
        self.order = None;
        let Some((clip, time)) = clip else { return };
        let hint = Cell::new(0);
        let vector = |keys: &[Keyframe<Vec2>]| {
            let (from, to, progress) = around(keys, time, &hint);
            *from + (*to - *from) * progress
        };
        for track in &clip.tracks {
            match *track {
                Track::Move(bone, ref keys) => self.bones[bone].position += vector(keys),
                Track::Scale(bone, ref keys) => self.bones[bone].scale *= vector(keys),
                Track::Turn(bone, ref keys) => {
                    let (pose, turn) = (&mut self.bones[bone], vector(keys));
                    (pose.rotation, pose.skew) = (pose.rotation + turn.x, pose.skew + turn.y);
                }
                Track::Tint(slot, ref keys) => {
                    let (from, to, progress) = around(keys, time, &hint);
                    self.slots[slot].0 = mix_bytes(from.to_bytes(), to.to_bytes(), progress);
                }
                Track::Show(slot, ref keys) => self.slots[slot].1 = *around(keys, time, &hint).0,
                Track::Order(ref keys) => self.order = Some(around(keys, time, &hint).0.clone()),
                Track::Reach(reach, ref keys) => {
                    let (from, to, progress) = around(keys, time, &hint);
                    self.reaches[reach] = (from.0 + (to.0 - from.0) * progress, from.1);
                }
                Track::Deform(slot, mesh, ref keys) => {
                    let (own, (from, to, progress)) =
                        (self.deforms.entry((slot, mesh)).or_default(), around(keys, time, &hint));
                    own.clone_from(from);
                    mix_points(own, to, progress);
                }
            }
        }
    }

    /// Goes a share of the way back to `old`. What cannot be mixed stays as it is.
    pub fn mix(&mut self, old: &Self, share: f32) {
        let turn = |from: f32, to: f32| from + shortest(to - from) * share;
        for (own, old) in self.bones.iter_mut().zip(&old.bones) {
            (own.position, own.scale) = (own.position.lerp(old.position, share), own.scale.lerp(old.scale, share));
            (own.rotation, own.skew) = (turn(own.rotation, old.rotation), turn(own.skew, old.skew));
        }
        self.slots.iter_mut().zip(&old.slots).for_each(|(own, old)| own.0 = mix_bytes(own.0, old.0, share));
        self.reaches.iter_mut().zip(&old.reaches).for_each(|(own, old)| own.0 += (old.0 - own.0) * share);
        old.deforms.keys().for_each(|&mesh| _ = self.deforms.entry(mesh).or_default());
        for (mesh, own) in &mut self.deforms {
            mix_points(own, old.deforms.get(mesh).map_or(&[], |old| old), share);
        }
    }
}

/// The same turn, from -π to π.
pub fn shortest(angle: f32) -> f32 {
    (angle + PI).rem_euclid(TAU) - PI
}

fn mix_bytes(from: [u8; 4], to: [u8; 4], share: f32) -> [u8; 4] {
    std::array::from_fn(|lane| (f32::from(from[lane]) * (1.0 - share) + f32::from(to[lane]) * share + 0.5) as u8)
}

/// Points that are left off are zero.
fn mix_points(from: &mut Vec<Vec2>, to: &[Vec2], share: f32) {
    from.resize(from.len().max(to.len()), Vec2::ZERO);
    from.iter_mut().zip(to.iter().chain(std::iter::repeat(&Vec2::ZERO))).for_each(|(a, b)| *a = a.lerp(*b, share));
}
