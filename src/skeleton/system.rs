use std::sync::{Arc, Mutex};

use bevy_ecs::prelude::*;
use bevy_platform::collections::{HashMap, HashSet};
use bevy_time::Time;

use super::{
    OnBone, Skeleton,
    figure::{Patch, patch},
};
use crate::{
    animation::AnimationEvent,
    asset::{AssetId, Assets, Handle},
    parallel,
    render::{Cut, Surface, Textures},
    transform::Transform,
};

/// How many skeletons make one job.
const JOB: usize = 32;

pub(super) fn animate(
    mut skeletons: Query<(Entity, &mut Skeleton)>,
    time: Res<Time>,
    mut writer: MessageWriter<AnimationEvent>,
    mut said: Local<HashSet<String>>,
) {
    let mut all = Vec::new();
    for (entity, skeleton) in &mut skeletons {
        let skeleton = skeleton.into_inner();
        skeleton.resolve(|fault| complain(&mut said, fault));
        all.push((entity, skeleton));
    }
    let events = Mutex::new(Vec::new());
    parallel::for_each(all.chunks_mut(JOB).enumerate(), |(job, skeletons)| {
        let mut own = Vec::new();
        for (entity, Skeleton { loaded, puppet, overrides, speed, figure, .. }) in skeletons {
            let Some((_, (rig, _))) = loaded else { continue };
            puppet.advance(
                rig,
                time.delta_secs() * if *speed > 0.0 { speed.min(1e9) } else { 0.0 },
                overrides,
                &mut |clip, moment| {
                    own.push((job, AnimationEvent { entity: *entity, clip: Some(clip.clone()), moment }));
                },
            );
            // Its bones are in the cache now, and its patches seldom change.
            figure.make(Some(rig), puppet, overrides.skin);
        }
        events.lock().expect("no job panics while it has them").append(&mut own);
    });
    let mut events = events.into_inner().expect("no job panics while it has them");
    events.sort_by_key(|(job, _)| *job);
    writer.write_batch(events.into_iter().map(|(_, event)| event));
}

fn complain(said: &mut HashSet<String>, fault: String) {
    if !said.contains(&fault) && said.len() < 1024 {
        log::error!("{fault}");
        said.insert(fault);
    }
}

pub(super) fn carry(
    mut carried: Query<(&OnBone, &ChildOf, &mut Transform)>,
    skeletons: Query<&Skeleton>,
    mut said: Local<HashSet<String>>,
) {
    for (OnBone(name), parent, mut transform) in &mut carried {
        let Ok(skeleton) = skeletons.get(parent.parent()) else { continue };
        if let Some(place) = skeleton.bone(name) {
            let (along, down) = (place.matrix2.x_axis, place.matrix2.y_axis);
            let upright = Transform::from(place.translation).with_rotation(along.to_angle());
            transform.set_if_neq(upright.with_scale_xy(along.length(), along.normalize_or_zero().perp_dot(down)));
        } else if let Some(armature) = skeleton.armature() {
            let names = Vec::from_iter(armature.bones.iter().map(|bone| &bone.name));
            complain(&mut said, format!("`OnBone` names {name:?}, but its skeleton has {names:?}"));
        }
    }
}

/// By image and material.
type Wardrobe = HashMap<Option<(AssetId, AssetId)>, Option<Arc<[Patch]>>>;

/// Makes again each figure whose patches have changed.
pub(super) fn dress(
    mut skeletons: Query<(&mut Skeleton, Option<&Surface>)>,
    (mut textures, assets): (ResMut<Textures>, Res<Assets>),
    mut wardrobe: Local<Wardrobe>,
) {
    let (plain, mut old) = (Handle::default(), std::mem::take(&mut *wardrobe));
    for (skeleton, surface) in &mut skeletons {
        let Skeleton { loaded, puppet, overrides, figure, .. } = skeleton.into_inner();
        let rig = loaded.as_ref().map(|(_, (rig, _))| &**rig);
        let (image, material) = (rig.map(|rig| rig.image(&assets)), surface.map_or(&plain, |surface| &surface.0));
        let patches = wardrobe.entry(image.map(|image| (image.id(), material.id()))).or_insert_with_key(|key| {
            let frames = 0..textures.prepare(image?, Cut::WHOLE)?.count();
            let new = frames.map(|frame| textures.prepare_cel(image?, Cut::WHOLE, frame, material).map(patch));
            let new = new.collect::<Option<Arc<[_]>>>()?;
            old.remove(key).flatten().filter(|old| *old == new).or(Some(new))
        });
        if figure.patches.as_ref().map(Arc::as_ptr) != patches.as_ref().map(Arc::as_ptr) {
            figure.patches.clone_from(patches);
            figure.make(rig, puppet, overrides.skin);
        }
    }
}
