//! The ship.

use kineo::prelude::*;

use super::{
    FIELD, Score, Screen,
    art::{AQUA, Art},
    combat::{Body, Bolt, Health, Velocity},
};

const SPEED: f32 = 115.0;

/// The player's ship.
#[derive(Component, Default)]
pub struct Player {
    /// How many gems it has picked up. Each adds to the gun.
    pub gems: usize,
    /// Seconds until it can be hurt again.
    pub shield: f32,
    reload: f32,
}

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Play), launch).add_systems(Update, (fly, fire).chain().run_if(not(is_paused)));
}

fn launch(mut commands: Commands, art: Res<Art>, mut score: ResMut<Score>) {
    score.points = 0;
    commands.spawn((
        (Player::default(), Health(3), Body(4.0), DespawnOnExit(Screen::Play)),
        (art.ship.clone(), Flipbook::looping(0..4).with_fps(20.0), Transform::at(50.0, 90.0), Z(1.0), Visible(true)),
        children![(art.glow(AQUA.with_alpha(0.6), 30.0), Transform::at(-13.0, 0.0))],
    ));
}

fn fly(ship: Single<(&mut Player, &mut Transform, &mut Visible)>, input: Res<Input>, time: Res<Time>) {
    let ((mut player, mut transform, mut visible), room) = (ship.into_inner(), FIELD.grown(-10.0));
    transform.position = (transform.position + input.direction() * SPEED * time.delta_secs()).clamp(room.min, room.max);
    player.shield = (player.shield - time.delta_secs()).max(0.0);
    visible.0 = player.shield % 0.16 < 0.1;
}

fn fire(
    mut commands: Commands,
    ship: Single<(&mut Player, &Transform)>,
    input: Res<Input>,
    time: Res<Time>,
    art: Res<Art>,
) {
    let (mut player, transform) = ship.into_inner();
    player.reload -= time.delta_secs();
    if player.reload > 0.0 || !(input.held(Key::Space) || input.pressed(Key::Space)) {
        return;
    }
    player.reload = 0.14;
    let barrels = 1 + player.gems.min(3);
    for barrel in 0..barrels {
        let side = barrel as f32 - (barrels - 1) as f32 / 2.0;
        commands.spawn((
            (Bolt, Body(3.0), Velocity(vec2(300.0, side * 22.0)), art.items.clone()),
            Transform::from(transform.position + vec2(12.0, side * 5.0)),
            children![art.glow(AQUA.with_alpha(0.45), 22.0)],
        ));
    }
}
