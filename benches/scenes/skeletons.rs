//! Skeletons of 20 bones, each with a picture, which all turn. `tree` with a count of 20,000 has as many nodes.

use kineo::{prelude::*, skeleton::*};

use crate::{
    data,
    scenes::{Scene, discs, mover},
};

pub const SCENES: &[Scene] = &[
    Scene { name: "skeletons", count: 1000, build: |app, count| skeletons(app, count, false) },
    Scene { name: "fading-skeletons", count: 1000, build: |app, count| skeletons(app, count, true) },
];

/// With `fades`, they change clips twice a second.
fn skeletons(app: &mut App, count: usize, fades: bool) {
    let bone = |index: usize| Bone {
        parent: (index > 0).then(|| index.saturating_sub(4)),
        pose: Pose::at(8.0, 0.0, if index < 5 { index as f32 * 1.6 } else { 0.2 }),
        ..Default::default()
    };
    let content = Content::Picture { frame: 0, place: Affine2::IDENTITY };
    let attachments = vec![Attachment { name: "disc".into(), number: 0, skin: 0, content }];
    let slot = |bone| Slot { bone, attachments: attachments.clone(), shown: Some(0), ..Default::default() };
    let clip = |name: &str| {
        let keys = |bone| {
            (0..=8).map(move |key| Keyframe::new(key as f32 / 8.0, Vec2::X * data::spin(bone + key % 8 * name.len())))
        };
        let tracks =
            (0..20).map(|bone| Track::Turn(bone, keys(bone).collect())).chain([Track::Move(0, keys(0).collect())]);
        Motion { name: name.into(), seconds: 1.0, tracks: tracks.collect(), ..Default::default() }
    };
    let (bones, slots) = ((0..20).map(bone).collect(), (0..20).map(slot).collect());
    let armature = Armature { bones, slots, clips: vec![clip("walk"), clip("run")], ..Default::default() };
    let rig = Rig::new(discs(app, 16, 0..1).image, [armature]).expect("it is sound");
    let rig = app.world().resource::<Assets>().add(rig);
    app.world_mut().spawn_batch((0..count).map(|index| {
        let mut skeleton = Skeleton::new(rig.clone());
        skeleton.speed = 0.5 + (index % 97) as f32 / 97.0;
        (skeleton, mover(index))
    }));
    app.add_systems(Update, move |mut all: Query<&mut Skeleton>, mut frame: Local<usize>| {
        *frame += usize::from(fades);
        for (index, mut skeleton) in all.iter_mut().enumerate().take_while(|_| fades) {
            skeleton.play(["walk", "run"][(*frame + index) / 30 % 2]);
        }
    });
}
