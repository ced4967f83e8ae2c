//! What a blast does to the ground, to what lies on it, and to the tanks.

use kineo::prelude::*;

use super::{
    InBattle, SEA_LEVEL, Tank,
    art::{Art, INK},
    controls::Computer,
    tanks::{DEBRIS, GROUND, RADIUS},
};

/// The corners of a rock of radius 1.
const ROCK: [Vec2; 5] = [vec2(-1.0, -0.3), vec2(-0.15, -1.0), vec2(0.9, -0.55), vec2(0.95, 0.55), vec2(-0.45, 0.95)];

/// Something has blown up.
#[derive(Event, Clone, Copy)]
pub struct Blast {
    /// Where.
    pub at: Vec2,
    /// Of its crater. It hurts a little beyond that.
    pub radius: f32,
    /// At its middle.
    pub damage: f32,
}

impl Blast {
    /// From 1 for a tank that it touches, to 0.
    fn strength(&self, at: Vec2) -> f32 {
        (1.0 - (at.distance(self.at) - RADIUS) / (self.radius * 1.5)).clamp(0.0, 1.0)
    }
}

/// A lump of what was ground.
#[derive(Component)]
#[require(InBattle, Body = Body::dynamic())]
pub struct Debris;

pub fn plugin(app: &mut App) {
    app.add_observer(dig).add_observer(hurt).add_observer(throw).add_systems(Update, sink);
}

fn dig(
    blast: On<Blast>,
    mut commands: Commands,
    island: Single<&PixelCollider>,
    (assets, art, mut random): (Res<Assets>, Res<Art>, ResMut<Random>),
) {
    let (Blast { at, radius, .. }, Some(mut ground)) = (*blast, assets.edit(&island.image)) else { return };
    for _ in 0..radius as u32 {
        let offset = random.direction() * random.range(0.2..0.8) * radius;
        let Some(color) = ground.get((at + offset).as_ivec2()).filter(|color| color.a > 0.5) else { continue };
        let (size, velocity) = (random.range(3.5..9.0), offset / radius * 420.0 - Vec2::Y * random.range(220.0..460.0));
        commands.spawn((
            (Debris, Transform::from(at + offset).with_scale(size), fade_away(random.range(6.0..9.0), 1.0)),
            (art.rock.clone().with_tint(color.times(1.3)), Z(0.5)),
            Collider::polygon(ROCK).with_bounce(0.4).with_layers(DEBRIS, GROUND | DEBRIS),
            Velocity::from(velocity).with_angular(random.range(-12.0..12.0)),
        ));
    }
    for (rim, soot) in [(12.0, 0.2), (7.0, 0.3), (3.0, 0.5)] {
        ground.circle(at.as_ivec2(), (radius + rim) as u32, Ink::Stain(INK.with_alpha(soot)));
    }
    ground.circle(at.as_ivec2(), radius as u32, Ink::ERASE);
}

fn hurt(
    blast: On<Blast>,
    mut commands: Commands,
    mut tanks: Query<(&mut Tank, &Transform, &Children, Has<Computer>)>,
    mut input: ResMut<Input>,
) {
    for (mut tank, place, parts, is_computer) in
        tanks.iter_mut().filter(|(_, place, ..)| blast.strength(place.position) > 0.0)
    {
        let strength = blast.strength(place.position);
        tank.health -= blast.damage * strength;
        if !is_computer {
            input.rumble(tank.side as u8, strength, 0.3);
        }
        parts.iter().for_each(|part| _ = commands.entity(part).try_insert(Flash::new(Color::WHITE, 0.4)));
    }
}

fn throw(blast: On<Blast>, mut things: Query<(&Transform, &mut Velocity), Or<(With<Tank>, With<Debris>)>>) {
    for (place, mut velocity) in things.iter_mut().filter(|(place, _)| blast.strength(place.position) > 0.0) {
        let way = (place.position - blast.at).normalize_or_zero() * 0.5 - Vec2::Y;
        velocity.linear += way * blast.strength(place.position) * blast.damage * 4.0;
    }
}

fn sink(mut commands: Commands, debris: Query<(Entity, &Transform), With<Debris>>) {
    for (entity, _) in debris.iter().filter(|(_, place)| place.position.y > SEA_LEVEL + 60.0) {
        commands.entity(entity).despawn();
    }
}
