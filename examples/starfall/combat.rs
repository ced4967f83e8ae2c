//! What moves, and what happens when things meet.

use kineo::prelude::*;

use super::{
    Enemy, FIELD, Player, Score, Screen,
    art::{Art, GOLD},
    effects::Explosion,
};

/// A gem is dropped each time the score passes a multiple of this.
const POINTS_PER_GEM: u32 = 1500;

/// Pixels a second. Whatever has one goes when it leaves the field, or the flight ends.
#[derive(Component)]
#[require(DespawnOnExit<Screen> = DespawnOnExit(Screen::Play))]
pub struct Velocity(pub Vec2);

/// The radius within which things touch.
#[derive(Component)]
pub struct Body(pub f32);

/// How many more hits it can take.
#[derive(Component)]
pub struct Health(pub u32);

#[derive(Component)]
pub struct Bolt;

/// Hurts the player.
#[derive(Component, Default)]
pub struct Harmful;

#[derive(Component)]
struct Gem;

type Thing = (Entity, &'static Transform, &'static Body);

pub fn plugin(app: &mut App) {
    app.add_systems(Update, (travel, hit_enemies, hit_player, collect_gems).chain());
}

fn touch((_, a, a_body): (Entity, &Transform, &Body), (_, b, b_body): (Entity, &Transform, &Body)) -> bool {
    a.position.distance(b.position) < a_body.0 + b_body.0
}

fn travel(mut commands: Commands, mut movers: Query<(Entity, &mut Transform, &Velocity, Has<Enemy>)>, time: Res<Time>) {
    for (entity, mut transform, velocity, is_enemy) in &mut movers {
        transform.position += velocity.0 * time.delta_secs();
        let on_its_way = is_enemy && transform.position.x > FIELD.max.x;
        if !on_its_way && !FIELD.grown(if is_enemy { 30.0 } else { 6.0 }).contains(transform.position) {
            commands.entity(entity).despawn();
        }
    }
}

fn hit_enemies(
    mut commands: Commands,
    bolts: Query<Thing, With<Bolt>>,
    mut enemies: Query<(Thing, &Enemy, &mut Health)>,
    (mut score, mut screen, art): (ResMut<Score>, ResMut<NextState<Screen>>, Res<Art>),
) {
    for bolt in &bolts {
        let target = enemies.iter_mut().find(|(thing, _, health)| health.0 > 0 && touch(bolt, *thing));
        let Some(((entity, transform, body), enemy, mut health)) = target else { continue };
        let is_queen = *enemy == Enemy::Queen;
        commands.entity(bolt.0).despawn();
        commands.entity(entity).insert(Flash::new(Color::WHITE.with_alpha(if is_queen { 0.3 } else { 1.0 }), 0.1));
        health.0 -= 1;
        if health.0 > 0 {
            continue;
        }
        commands.entity(entity).despawn();
        commands.trigger(Explosion { at: transform.position, radius: body.0 });
        let points = if is_queen { 5000 } else { 100 };
        score.points += points;
        if is_queen {
            screen.set(Screen::Won);
        } else if score.points % POINTS_PER_GEM < points {
            commands.spawn((
                (Gem, Body(10.0), Velocity(vec2(-35.0, 0.0)), *transform),
                (art.items.clone(), Flipbook::looping(3..5).with_fps(6.0), children![art.glow(GOLD, 34.0)]),
            ));
        }
    }
}

fn hit_player(
    mut commands: Commands,
    ship: Single<(Thing, &mut Player, &mut Health)>,
    dangers: Query<Thing, With<Harmful>>,
    mut screen: ResMut<NextState<Screen>>,
) {
    let (thing, mut player, mut health) = ship.into_inner();
    if player.shield == 0.0 && dangers.iter().any(|danger| touch(thing, danger)) {
        (health.0, player.shield, player.gems) = (health.0 - 1, 2.0, player.gems.saturating_sub(1));
        commands.trigger(Explosion { at: thing.1.position, radius: 14.0 });
        if health.0 == 0 {
            screen.set(Screen::Lost);
        }
    }
}

fn collect_gems(mut commands: Commands, mut ship: Single<(Thing, &mut Player)>, gems: Query<Thing, With<Gem>>) {
    for gem in &gems {
        if touch(ship.0, gem) {
            ship.1.gems += 1;
            commands.entity(gem.0).despawn();
            commands.entity(ship.0.0).insert(Flash::new(GOLD, 0.5));
        }
    }
}
