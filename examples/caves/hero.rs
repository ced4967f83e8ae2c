//! The hero: arriving, touching things, getting hurt and coming back.

use kineo::{prelude::*, tilemap::Solidity};

use super::{Cave, Run, Screen, art::*, moves::Moves, progress::HEARTS};

const SIZE: Vec2 = vec2(10.0, 15.0);
/// Seconds from a wound to the next try.
const REST: f32 = 0.8;

/// The player. Its position is between its feet.
#[derive(Component)]
#[require(Character, Moves)]
pub struct Hero;

/// The hero has come up against a sensor.
#[derive(EntityEvent)]
pub struct Touched {
    pub entity: Entity,
}

/// Costs a heart, and sends the hero back to the checkpoint.
#[derive(Event)]
pub struct Hurt;

#[derive(Component)]
struct Start;

pub fn plugin(app: &mut App) {
    app.add_map_class("Start", |_, _| Start)
        .add_systems(Update, begin)
        .add_systems(FixedLast, (touch, meet_hazards).chain().run_if(in_state(Screen::Play)))
        .add_observer(hurt);
}

/// The box that the hero fills.
pub fn body(feet: Vec2) -> Rect {
    Rect::centered(feet - Vec2::Y * SIZE.y / 2.0, SIZE)
}

fn begin(mut commands: Commands, start: Single<&Transform, Added<Start>>, mut run: ResMut<Run>) {
    run.checkpoint = start.position;
    commands.run_system_cached(arrive);
}

fn arrive(
    mut commands: Commands,
    (assets, run, cave): (Res<Assets>, Res<Run>, Res<State<Cave>>),
    earlier: Query<Entity, With<Hero>>,
) {
    // There is one if the map has just been saved in Tiled, and has reloaded.
    earlier.iter().for_each(|hero| commands.entity(hero).despawn());
    let clips = Flipbook::default()
        .with_clip("idle", Clip::looping(0..4).with_fps(4.0))
        .with_clip("run", Clip::looping(4..12).with_fps(16.0))
        .with_clip("jump", Clip::looping(12..14))
        .with_clip("fall", Clip::looping(14..16))
        .with_clip("slide", Clip::looping(16..18));
    let lantern =
        Light::point(90.0).with_color(Color::hex(0xffc888)).with_intensity(0.8).with_height(20.0).with_shadows();
    commands.spawn((
        Hero,
        (bumpy(&assets, "hero", 18, Anchor::BOTTOM), clips, Z(1.0), Flash::new(GOLD, 0.4)),
        (Collider::rect(SIZE.x, SIZE.y).with_offset(0.0, -SIZE.y / 2.0), Occluder::Rect(body(Vec2::ZERO).grown(-2.0))),
        (Transform::from(run.checkpoint), DespawnOnExit(**cave)),
        children![(lantern, Transform::at(0.0, -10.0))],
    ));
}

fn touch(mut commands: Commands, mut collisions: MessageReader<Collision>, hero: Single<Entity, With<Hero>>) {
    for entity in collisions.read().filter(|met| met.started && met.sensor).filter_map(|met| met.other(*hero)) {
        commands.trigger(Touched { entity });
    }
}

/// Spikes and lava are the tiles that are sensors.
fn meet_hazards(mut commands: Commands, hero: Single<&Transform, With<Hero>>, tiles: Tiles) {
    if tiles.touches(body(hero.position), Solidity::Sensor) {
        commands.trigger(Hurt);
    }
}

fn hurt(
    _: On<Hurt>,
    mut commands: Commands,
    (hero, mut shake): (Single<(Entity, &Transform), With<Hero>>, Single<&mut Shake>),
    (mut run, mut audio, mut input, cave): (ResMut<Run>, ResMut<Audio>, ResMut<Input>, Res<State<Cave>>),
) {
    let (hero, place) = *hero;
    commands.entity(hero).despawn();
    commands.spawn(burst(body(place.position).center(), GOLD, 60, 190.0));
    audio.play(sound("hurt"));
    shake.start(4.0, 0.3);
    input.rumble(0, 0.8, 0.25);
    run.wounds += 1;
    let mut timer = if run.wounds < HEARTS { commands.after(REST, arrive) } else { commands.after(REST, lose) };
    timer.insert(DespawnOnExit(**cave));
}

fn lose(mut next: ResMut<NextState<Screen>>, mut audio: ResMut<Audio>) {
    next.set(Screen::Lost);
    audio.play(sound("lost"));
}
