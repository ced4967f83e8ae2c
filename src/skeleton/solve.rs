//! Passes poses from parents to children, and bends limbs towards their targets.

use super::{Armature, Bone, Pose, posture::Posture};
use crate::math::{Affine2, Mat2, Vec2};

/// The order in which bones are placed: each after its parent, and after the targets that turn it.
pub struct Plan(Vec<Step>);

struct Step {
    bone: usize,
    parent: Option<usize>,
    /// Whether it takes all of its parent's matrix.
    inherits_all: bool,
    /// Those that turn it.
    reaches: Vec<usize>,
}

impl Plan {
    pub fn new(Armature { bones, reaches, .. }: &Armature) -> Result<Self, String> {
        let (mut followers, mut turners) = (vec![Vec::new(); bones.len()], vec![Vec::new(); bones.len()]);
        let mut needs: Vec<_> = (0..).zip(bones).filter_map(|(index, bone)| Some((index, bone.parent?))).collect();
        for (index, reach) in reaches.iter().enumerate() {
            let parent = bones.get(reach.bone).ok_or("a reach names a bone that is not there")?.parent;
            for bone in
                parent.filter(|&parent| reach.with_parent && parent < bones.len()).into_iter().chain([reach.bone])
            {
                turners[bone].push(index);
                needs.push((bone, reach.target));
            }
        }
        let mut waits = vec![0; bones.len()];
        for (bone, need) in needs {
            let missing = || format!("bone {:?} has a parent or a target that is not there", bones[bone].name);
            followers.get_mut(need).ok_or_else(missing)?.push(bone);
            waits[bone] += 1;
        }
        let (mut ready, mut steps) =
            (Vec::from_iter((0..bones.len()).rev().filter(|&bone| waits[bone] == 0)), Vec::new());
        while let Some(bone) = ready.pop() {
            let Bone { parent, own_position, own_rotation, own_scale, .. } = bones[bone];
            let inherits_all = !(own_position || own_rotation || own_scale);
            steps.push(Step { bone, parent, inherits_all, reaches: std::mem::take(&mut turners[bone]) });
            for &follower in followers[bone].iter().rev() {
                waits[follower] -= 1;
                ready.extend((waits[follower] == 0).then_some(follower));
            }
        }
        match waits.iter().position(|&left| left > 0) {
            Some(bone) => Err(format!("bone {:?} hangs on a cycle of parents or targets", bones[bone].name)),
            None => Ok(Self(steps)),
        }
    }

    /// Puts each bone in the armature's space. A pin says where in that space one is to be.
    pub fn solve(&self, armature: &Armature, posture: &Posture, pins: &[(usize, Vec2)], places: &mut Vec<Affine2>) {
        let (pairs, odd) = posture.bones.as_chunks();
        places.resize(posture.bones.len(), Affine2::IDENTITY);
        let (two, last) = places.as_chunks_mut();
        two.iter_mut().zip(pairs).for_each(|(places, [a, b])| *places = Pose::affines([a, b]));
        last.iter_mut().zip(odd).for_each(|(place, pose)| *place = pose.affine());

        for step in &self.0 {
            let mut place = match step.parent {
                None => places[step.bone],
                Some(parent) if step.inherits_all => places[parent] * places[step.bone],
                Some(parent) => inherit(&armature.bones[step.bone], places[parent], places[step.bone]),
            };
            pins.iter().filter(|pin| pin.0 == step.bone).for_each(|pin| place.translation = pin.1);
            for &index in &step.reaches {
                let (reach, (weight, clockwise)) = (&armature.reaches[index], posture.reaches[index]);
                let to_target = places[reach.target].translation - place.translation;
                let angle = if reach.bone == step.bone {
                    angle_between(place.matrix2.x_axis, to_target)
                } else {
                    // The lower bone has not had its turn yet, so it is still in this one's space.
                    let (bone, local) = (&armature.bones[reach.bone], places[reach.bone]);
                    let lower = inherit(bone, place, local);
                    let mirrored = step.parent.is_some_and(|parent| places[parent].matrix2.determinant() < 0.0);
                    let upper = lower.translation - place.translation;
                    let spread =
                        spread(upper.length(), lower.matrix2.x_axis.length() * bone.length, to_target.length());
                    angle_between(
                        upper,
                        Vec2::from_angle(if clockwise != mirrored { -spread } else { spread }).rotate(to_target),
                    )
                };
                place.matrix2 = Mat2::from_angle(angle * weight) * place.matrix2;
            }
            places[step.bone] = place;
        }
    }
}

fn inherit(bone: &Bone, parent: Affine2, local: Affine2) -> Affine2 {
    let along = parent.matrix2.x_axis.normalize_or(Vec2::X);
    let axes = match (bone.own_rotation, bone.own_scale) {
        (true, true) => Mat2::IDENTITY,
        (true, false) => parent.matrix2 * Mat2::from_cols(along, along.perp()).transpose(),
        (false, true) => Mat2::from_cols(along, along.perp() * parent.matrix2.determinant().signum()),
        (false, false) => parent.matrix2,
    };
    let position = if bone.own_position { local.translation } else { parent.transform_point2(local.translation) };
    Affine2::from_mat2_translation(axes * local.matrix2, position)
}

/// It is 0 if either has no length.
fn angle_between(from: Vec2, to: Vec2) -> f32 {
    from.perp_dot(to).atan2(from.dot(to) + 0.0)
}

/// The angle between the upper bone and the line to the target, by the law of cosines.
fn spread(upper: f32, lower: f32, distance: f32) -> f32 {
    let cosine = (upper * upper + distance * distance - lower * lower) / (2.0 * upper * distance);
    if cosine.is_nan() { 0.0 } else { cosine.clamp(-1.0, 1.0).acos() }
}
