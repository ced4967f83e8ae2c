//! The keeper of the lantern.

use kineo::prelude::*;

use super::{
    Crowd, Dialog, Night, Screen, Step, Upgrade,
    art::{Art, FLAME, GOLD, ROSE},
};

/// Monsters within this distance bite, each for this much a second. Only so many can get at the hero.
const REACH: f32 = 11.0;
const BITE: f32 = 9.0;
const MOST_BITERS: usize = 5;

/// The player.
#[derive(Component, Default)]
pub struct Hero {
    /// The night is lost at 0.
    pub health: f32,
    /// Those that have not yet been spent on a level.
    pub gems: u32,
    /// Each that has been chosen, as many times as it was.
    pub upgrades: Vec<Upgrade>,
}

impl Hero {
    /// How many times an upgrade has been chosen.
    pub fn rank(&self, upgrade: Upgrade) -> u32 {
        self.upgrades.iter().filter(|&&own| own == upgrade).count() as u32
    }

    /// The health that healing stops at.
    pub fn most_health(&self) -> f32 {
        100.0 + 25.0 * self.rank(Upgrade::Heart) as f32
    }

    /// How many gems the next level takes.
    pub fn level_cost(&self) -> u32 {
        4 * self.upgrades.len() as u32
    }
}

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Title), spawn)
        .add_systems(OnEnter(Screen::Play), spawn)
        .add_systems(Update, (walk.in_set(Step::Prepare), suffer.in_set(Step::Resolve)));
}

fn spawn(mut commands: Commands, art: Res<Art>, screen: Res<State<Screen>>) {
    let lantern = Light::point(110.0).with_color(GOLD.mix(FLAME, 0.5)).with_intensity(0.9);
    commands.spawn((
        Hero { health: 100.0, gems: 0, upgrades: vec![Upgrade::Sparks] },
        (art.creature(6), Z(1.0), Unlit, DespawnOnExit(**screen)),
        children![(lantern, art.glow(GOLD.with_alpha(0.6), 30.0), Transform::at(9.0, -12.0))],
    ));
}

fn walk(
    hero: Single<(&Hero, &mut Transform, &mut Flipbook)>,
    camera: Single<&Camera>,
    (input, time, screen): (Res<Input>, Res<Time>, Res<State<Screen>>),
) {
    let (hero, mut transform, mut book) = hero.into_inner();
    let way = if *screen == Screen::Play { input.direction() } else { Vec2::ZERO };
    transform.position += way * (64.0 + 12.0 * hero.rank(Upgrade::Boots) as f32) * time.delta_secs();
    book.speed = way.length() * 1.4;
    // The hero grows as the camera draws back, so as not to be lost in the crowd.
    let (size, facing) = (2.6 / camera.zoom.powf(0.7), if way.x == 0.0 { transform.scale.x } else { way.x });
    transform.scale = vec2(size.copysign(facing), size);
}

fn suffer(
    mut commands: Commands,
    hero: Single<(Entity, &mut Hero, &Transform)>,
    mut shake: Single<&mut Shake>,
    (crowd, night, time): (Res<Crowd>, Res<Night>, Res<Time>),
    (mut audio, mut input, mut dialog): (ResMut<Audio>, ResMut<Input>, ResMut<NextState<Dialog>>),
) {
    let (entity, mut hero, transform) = hero.into_inner();
    let biters = crowd.0.within(transform.position, REACH).take(MOST_BITERS).count();
    let change = 0.5 + 1.5 * hero.rank(Upgrade::Heart) as f32 - biters as f32 * BITE;
    hero.health = (hero.health + change * time.delta_secs()).clamp(0.0, hero.most_health());
    if biters > 0 && night.every(0.25) {
        commands.entity(entity).insert(Flash::new(ROSE, 0.2));
        shake.start(2.0, 0.2);
        audio.play("horde/hurt.wav");
        input.rumble(0, 0.5, 0.2);
    }
    if hero.health == 0.0 {
        dialog.set(Dialog::Lost);
    }
}
