//! Maps, whose frames are their levels.

use kineo::prelude::*;

use crate::subject::Subject;

/// Keeps the level of the shown frame spawned, around the origin.
pub fn show(
    mut commands: Commands,
    subject: Res<Subject>,
    shown: Single<&Sprite, With<Surface>>,
    mut root: Local<Option<Entity>>,
) {
    let Some(file) = subject.map.get() else { return };
    let Some(level) = file.levels.get(shown.frame as usize).map(|level| &level.about) else { return };
    let name = if level.id.is_empty() { &level.name } else { &level.id };
    let map = TileMap::new(subject.map.clone()).with_level(name).with_world(&level.world).flat();
    let corner = Transform::from(-level.bounds.min - level.bounds.size().ceil() / 2.0);
    let root = *root.get_or_insert_with(|| commands.spawn_empty().id());
    commands.entity(root).insert((map, corner, Layer(2)));
}

/// The arrows step through the levels.
pub fn choose(
    mut book: Single<&mut Flipbook>,
    sprite: Single<&Sprite, With<Surface>>,
    subject: Res<Subject>,
    input: Res<Input>,
) {
    let step = i32::from(input.pressed(Key::ArrowRight)) - i32::from(input.pressed(Key::ArrowLeft));
    if let Some(file) = subject.map.get().filter(|_| step != 0) {
        **book = Flipbook::looping([(sprite.frame as i32 + step).rem_euclid(file.levels.len().max(1) as i32) as u32]);
    }
}
