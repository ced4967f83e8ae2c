//! Skeletons, which are measured in their setup pose.

use kineo::prelude::*;

use crate::subject::Subject;

/// Spawns it whenever its file has loaded, and on the next frame centres it and gives the subject's image its size.
/// Left and Right choose another armature.
pub fn show(
    mut commands: Commands,
    (subject, assets, input): (Res<Subject>, Res<Assets>, Res<Input>),
    shown: Option<Single<(Entity, &Skeleton, &mut Transform)>>,
    (mut spawned, mut measured, mut armature): (Local<(u32, isize)>, Local<(u32, isize)>, Local<isize>),
) {
    let Some(rig) = subject.rig.get() else { return };
    let names = Vec::from_iter(rig.armatures().map(|own| &own.name));
    let step = isize::from(input.pressed(Key::ArrowRight)) - isize::from(input.pressed(Key::ArrowLeft));
    *armature = (*armature + step).rem_euclid(names.len() as isize);
    let version = (subject.rig.version(), *armature);
    if std::mem::replace(&mut *spawned, version) != version {
        let mut skeleton = Skeleton::new(subject.rig.clone()).with_armature(names[*armature as usize]);
        skeleton.rest();
        shown.into_iter().for_each(|old| commands.entity(old.0).despawn());
        commands.spawn((skeleton, Layer(2)));
    } else if let Some(mut shown) = shown.filter(|_| std::mem::replace(&mut *measured, version) != version) {
        let extent = shown.1.extent().unwrap_or_default();
        let (min, max) = (extent.min.floor() - 1.0, extent.max.ceil() + 1.0);
        let size = (max - min).as_uvec2().clamp(UVec2::ONE, UVec2::splat(Image::MAX_SIDE));
        shown.2.position = -(min + max) / 2.0;
        assets.replace(&subject.image, Image::filled(size.x, size.y, Color::TRANSPARENT));
    }
}

/// It starts with its default clip. Up and Down choose another, and Space pauses or plays it again.
pub fn choose(shown: Single<(&mut Skeleton, Ref<Transform>)>, input: Res<Input>) {
    let (mut skeleton, place) = shown.into_inner();
    let Some(armature) = skeleton.armature().filter(|own| !own.clips.is_empty() && !place.is_added()) else { return };
    let step = isize::from(input.pressed(Key::ArrowDown)) - isize::from(input.pressed(Key::ArrowUp));
    let current = armature.clips.iter().position(|clip| Some(&*clip.name) == skeleton.playing());
    let next = (current.unwrap_or(armature.first_clip) as isize + step).rem_euclid(armature.clips.len() as isize);
    let name = armature.clips[next as usize].name.clone();
    skeleton.play(&name);
    if input.pressed(Key::Space) && skeleton.is_finished() {
        skeleton.restart();
    } else if input.pressed(Key::Space) {
        skeleton.speed = 1.0 - skeleton.speed;
    }
}
