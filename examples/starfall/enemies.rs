//! Who attacks, when and how.

use std::f32::consts::{PI, TAU};

use kineo::prelude::*;

use super::{
    FIELD, Player, Screen,
    art::{AQUA, Art, ROSE},
    combat::{Body, Harmful, Health, Velocity},
};

/// The second at which the queen arrives.
const QUEEN_TIME: f32 = 50.0;
pub const QUEEN_HEALTH: u32 = 260;

/// Anything that can be shot.
#[derive(Component, Clone, Copy, PartialEq)]
#[require(Harmful, Age)]
pub enum Enemy {
    /// Swims in waves.
    Jelly,
    /// Steers at the player, and shoots.
    Dart,
    /// Tumbles, and takes many hits.
    Rock,
    /// Ends the game, one way or the other.
    Queen,
}

/// Seconds since an enemy came, or for the game's own, since the flight began.
#[derive(Component, Default)]
struct Age(f32);

impl Age {
    /// Adds to the age, and returns a test of whether that passed a multiple of some period.
    fn advance(&mut self, seconds: f32) -> impl Fn(f32) -> bool + use<> {
        let (before, now) = (self.0, self.0 + seconds);
        self.0 = now;
        move |period| (now / period).floor() > (before / period).floor()
    }
}

pub fn plugin(app: &mut App) {
    let begin = |mut commands: Commands| _ = commands.spawn((Age(0.0), DespawnOnExit(Screen::Play)));
    app.add_systems(OnEnter(Screen::Play), begin).add_systems(Update, (send_waves, attack));
}

fn send_waves(
    mut commands: Commands,
    mut flight: Single<&mut Age, Without<Enemy>>,
    (art, time): (Res<Art>, Res<Time>),
    mut random: ResMut<Random>,
) {
    let (began, every) = (flight.0, flight.advance(time.delta_secs()));
    let mut send = |enemy, beyond: f32, y: f32| {
        let (sprite, frames, health, radius, speed) = match enemy {
            Enemy::Jelly => (&art.jelly, 6, 2, 8.0, 52.0),
            Enemy::Dart => (&art.dart, 2, 3, 7.0, 85.0),
            Enemy::Rock => (&art.rock, 16, 9, 10.0, 36.0),
            Enemy::Queen => (&art.queen, 12, QUEEN_HEALTH, 26.0, 30.0),
        };
        let mut entity = commands.spawn((
            (enemy, Age(-beyond / speed), Health(health), Body(radius), Velocity(vec2(-speed, 0.0))),
            (sprite.clone(), Flipbook::looping(0..frames).with_fps(10.0), Transform::at(FIELD.max.x + beyond, y)),
        ));
        if enemy != Enemy::Rock {
            entity.with_child(art.glow(if enemy == Enemy::Jelly { AQUA } else { ROSE }.with_alpha(0.35), radius * 5.0));
        }
    };
    if began >= QUEEN_TIME {
        return;
    } else if every(QUEEN_TIME) {
        return send(Enemy::Queen, 110.0, FIELD.center().y);
    }
    if began == 0.0 || every(3.6) {
        let y = random.range(40.0..140.0);
        (1..7).for_each(|place| send(Enemy::Jelly, place as f32 * 20.0, y));
    }
    if began > 9.0 && every(if began < 30.0 { 2.3 } else { 1.2 }) {
        send(Enemy::Dart, 15.0, random.range(15.0..165.0));
    }
    if began > 4.0 && every(3.1) {
        send(Enemy::Rock, 15.0, random.range(15.0..165.0));
    }
}

fn attack(
    mut commands: Commands,
    mut enemies: Query<(&Enemy, &Transform, &Health, &mut Age, &mut Velocity)>,
    player: Single<&Transform, With<Player>>,
    (art, time): (Res<Art>, Res<Time>),
) {
    for (enemy, transform, health, mut age, mut velocity) in &mut enemies {
        let (every, to_player) = (age.advance(time.delta_secs()), player.position - transform.position);
        let mut shoot = |angle: f32, speed: f32| {
            commands.spawn((
                (Harmful, Body(2.0), Velocity(Vec2::from_angle(angle) * speed), *transform, Z(2.0)),
                (art.items.clone(), Flipbook::looping(1..3), children![art.glow(ROSE.with_alpha(0.7), 20.0)]),
            ));
        };
        match enemy {
            Enemy::Jelly => velocity.0.y = (age.0 * 2.6).cos() * 42.0,
            Enemy::Dart if to_player.x < -50.0 => {
                velocity.0.y = to_player.y.clamp(-28.0, 28.0);
                every(1.1).then(|| shoot(to_player.to_angle(), 125.0));
            }
            Enemy::Queen => {
                velocity.0 = vec2((262.0 - transform.position.x).max(-45.0), (age.0 * 0.8).cos() * 38.0);
                let pace = if health.0 < QUEEN_HEALTH / 2 { 0.7 } else { 1.0 };
                if age.0 > 0.0 && every(1.3 * pace) {
                    (-1..=1).for_each(|side| shoot(to_player.to_angle() + side as f32 * 0.28, 90.0));
                }
                if age.0 > 0.0 && every(3.1 * pace) {
                    (0..22).for_each(|index| shoot(PI + age.0 + index as f32 / 22.0 * TAU, 55.0));
                }
            }
            Enemy::Dart | Enemy::Rock => {}
        }
    }
}
