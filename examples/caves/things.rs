//! What the hero finds: gems, braziers, toadstools, lifts, signs and the door.

use kineo::prelude::*;

use super::{Cave, Patrol, Progress, Run, Screen, art::*, hero::Touched, lights::fire, moves::bounce};

#[derive(Component)]
struct Gem;

pub fn plugin(app: &mut App) {
    let sensor = |width, height: f32| (Collider::rect(width, height).with_offset(0.0, -height / 2.0), Sensor);
    app.add_map_class("Gem", move |_, assets| {
        let looks = (sheet(assets, "gem", 6).with_anchor(Anchor::BOTTOM), Flipbook::looping(0..6).with_fps(8.0), Unlit);
        let glint = (Light::point(26.0).with_color(AQUA).with_intensity(0.6), Transform::at(0.0, -7.0));
        (Gem, looks, sensor(14.0, 14.0), on(collect), children![glint])
    })
    .add_map_class("Brazier", move |_, assets| {
        (bumpy(assets, "brazier", 1, Anchor::BOTTOM), sensor(16.0, 80.0), on(kindle))
    })
    .add_map_class("Toadstool", move |_, assets| {
        (bumpy(assets, "toadstool", 4, Anchor::BOTTOM), Flipbook::once([0]), sensor(16.0, 10.0), on(spring))
    })
    .add_map_class("Lift", |lift, assets| {
        let deck = (Collider::rect(46.0, 4.0).with_offset(0.0, 2.0), OneWay);
        let glow = (Light::point(44.0).with_color(AQUA), Transform::at(0.0, 8.0));
        (Patrol::along(lift, 32.0, 0.0), deck, bumpy(assets, "lift", 1, vec2(0.5, 1.0 / 12.0)), children![glow])
    })
    .add_map_class("Sign", |sign, assets| {
        let words = Text::new(&sign.name).with_font(assets.load("caves/font.fnt")).with_align(TextAlign::Center);
        (words.with_color(PALE).with_line_spacing(1.25), Unlit, Layer(2))
    })
    .add_map_class("Door", move |_, assets| {
        let daylight = (Light::point(90.0).with_color(GOLD).with_shadows(), Transform::at(0.0, -16.0));
        (bumpy(assets, "door", 1, Anchor::BOTTOM), sensor(8.0, 32.0), on(leave), children![daylight])
    })
    .add_observer(|_: On<MapSpawned>, gems: Query<&Gem>, mut run: ResMut<Run>| {
        (run.score.gems, run.score.all_gems) = (0, gems.count());
    });
}

fn collect(
    gem: On<Touched>,
    mut commands: Commands,
    places: Query<&Transform>,
    mut run: ResMut<Run>,
    mut audio: ResMut<Audio>,
) -> Result {
    run.score.gems += 1;
    commands.spawn(burst(places.get(gem.entity)?.position - Vec2::Y * 7.0, AQUA, 14, 80.0));
    commands.entity(gem.entity).despawn();
    audio.play(sound("gem"));
    Ok(())
}

/// A brazier is a checkpoint, and gives a heart back.
fn kindle(
    brazier: On<Touched>,
    mut commands: Commands,
    places: Query<&Transform>,
    (assets, mut run, mut audio): (Res<Assets>, ResMut<Run>, ResMut<Audio>),
) -> Result {
    (run.checkpoint, run.wounds) = (places.get(brazier.entity)?.position, run.wounds.saturating_sub(1));
    commands.entity(brazier.entity).remove::<Collider>().with_child((fire(&assets, 150.0), Transform::at(0.0, -10.0)));
    commands.spawn(burst(run.checkpoint - Vec2::Y * 14.0, FIRE, 30, 110.0));
    audio.play(sound("kindle"));
    Ok(())
}

fn spring(toadstool: On<Touched>, mut commands: Commands, mut audio: ResMut<Audio>) {
    commands.entity(toadstool.entity).insert(Flipbook::once([1, 2, 3, 0]).with_fps(14.0));
    commands.run_system_cached_with(bounce, 480.0);
    audio.play(sound("bounce"));
}

fn leave(
    _: On<Touched>,
    (cave, run, mut progress): (Res<State<Cave>>, Res<Run>, ResMut<Progress>),
    (mut next, mut audio): (ResMut<NextState<Screen>>, ResMut<Audio>),
) {
    progress.record(**cave, run.score);
    next.set(if cave.next().is_some() { Screen::Cleared } else { Screen::Won });
    audio.play(sound("cleared"));
}
