//! Beetles walk, bats swoop, and embers leap out of the lava.

use kineo::{prelude::*, tilemap::Solidity};

use super::{
    Hero, Patrol,
    art::*,
    hero::{Hurt, Touched},
    moves::bounce,
};

/// Something that hurts to touch.
#[derive(Component)]
#[require(Sensor)]
pub struct Foe {
    /// Whether landing on it is the end of it.
    soft: bool,
}

/// A foe that turns at walls, ledges and spikes.
#[derive(Component)]
#[require(Body::kinematic(), Velocity::new(-26.0, 0.0))]
pub struct Beetle;

pub fn plugin(app: &mut App) {
    app.add_map_class("Beetle", |_, assets| {
        let looks = (bumpy(assets, "beetle", 4, Anchor::BOTTOM), Flipbook::looping(0..4).with_fps(9.0));
        (Beetle, Foe { soft: true }, Collider::rect(13.0, 10.0).with_offset(0.0, -5.0), looks, glow(FIRE, 30.0))
    })
    .add_map_class("Bat", |bat, assets| {
        let looks = (bumpy(assets, "bat", 6, Anchor::CENTER), Flipbook::looping(0..6), Occluder::circle(4.0));
        (Patrol::along(bat, 34.0, 24.0), Foe { soft: true }, Collider::circle(5.0), looks)
    })
    .add_map_class("Ember", |ember, assets| {
        let looks = (sheet(assets, "ember", 4), Flipbook::looping(0..4), glowing(assets), glow(FIRE, 70.0));
        (
            Patrol::along(ember, ember.properties.number("speed").unwrap_or(66.0), 0.0),
            Foe { soft: false },
            Collider::circle(4.0),
            looks,
            children![sparks(14.0, 6.0)],
        )
    })
    .add_systems(FixedUpdate, crawl)
    .add_systems(Update, face)
    .add_observer(clash);
}

fn glow(color: Color, range: f32) -> Light {
    Light::point(range).with_color(color)
}

fn crawl(mut beetles: Query<(&Transform, &mut Velocity), With<Beetle>>, tiles: Tiles) {
    for (place, mut velocity) in &mut beetles {
        let probe =
            |down: f32| Rect::centered(place.position + vec2(9f32.copysign(velocity.linear.x), down), Vec2::ONE);
        let is_blocked = tiles.touches_solid(probe(-4.0)) || tiles.touches(probe(-4.0), Solidity::Sensor);
        if is_blocked || !tiles.touches_solid(probe(2.0)) {
            velocity.linear.x *= -1.0;
        }
    }
}

fn face(mut foes: Query<(&Velocity, &mut Sprite), With<Foe>>) {
    for (velocity, mut sprite) in &mut foes {
        sprite.flip_x = velocity.linear.x < 0.0;
    }
}

fn clash(
    touched: On<Touched>,
    mut commands: Commands,
    (foes, hero): (Query<(&Foe, &Transform)>, Single<(&Transform, &Velocity), With<Hero>>),
    (mut audio, mut shake): (ResMut<Audio>, Single<&mut Shake>),
) {
    let Ok((foe, place)) = foes.get(touched.entity) else { return };
    let (feet, velocity) = (hero.0.position, hero.1.linear);
    // One who is well above it need not be falling, as when bouncing off the first of two.
    if foe.soft && feet.y < place.position.y + if velocity.y > 0.0 { 2.0 } else { -2.0 } {
        commands.entity(touched.entity).despawn();
        commands.spawn(burst(feet, ROSE, 24, 130.0));
        commands.run_system_cached_with(bounce, 250.0);
        audio.play(sound("stomp"));
        shake.start(1.5, 0.12);
    } else {
        commands.trigger(Hurt);
    }
}
