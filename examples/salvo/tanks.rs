//! The tanks: driving, aiming, and the end of one.

use kineo::prelude::*;

use super::{
    Blast, InBattle, Rival, SEA_LEVEL, Screen, Weapon,
    art::{Art, TEAMS},
    controls::{Computer, Orders},
};

/// The x of each side's tank.
pub const STARTS: [f32; 2] = [430.0, 1490.0];
pub const RADIUS: f32 = 19.0;
const SPEED: f32 = 70.0;

/// The collision layers. The ground is on the first, as by default.
pub const GROUND: u32 = 1;
pub const TANKS: u32 = 2;
pub const SHELLS: u32 = 4;
pub const DEBRIS: u32 = 8;

/// One side's tank.
#[derive(Component, Default)]
#[require(Orders, InBattle)]
pub struct Tank {
    /// 0 for the left, and 1 for the right.
    pub side: usize,
    /// From 100 down.
    pub health: f32,
    /// In radians, up from the way to the other side.
    pub elevation: f32,
    /// From 0 to 1, as it builds up.
    pub power: f32,
    /// Seconds until it can fire again.
    pub reload: f32,
    /// What it fires next.
    pub weapon: Weapon,
    /// How many of each weapon it has fired.
    pub fired: [u32; 4],
    /// The shell that its camera is following.
    pub watching: Option<Entity>,
}

impl Tank {
    /// The way that the barrel points.
    pub fn barrel(&self) -> Vec2 {
        Vec2::from_angle(-self.elevation) * vec2(self.facing(), 1.0)
    }

    /// From its middle to the end of the barrel.
    pub fn muzzle(&self) -> Vec2 {
        self.barrel() * 36.0
    }

    fn facing(&self) -> f32 {
        [1.0, -1.0][self.side]
    }
}

#[derive(Component)]
struct Barrel;

pub fn plugin(app: &mut App) {
    app.add_systems(FixedUpdate, drive).add_systems(Update, (pose, wreck));
}

pub fn spawn(mut commands: Commands, art: Res<Art>, rival: Res<Rival>, screen: Res<State<Screen>>) {
    for (side, x) in STARTS.into_iter().enumerate() {
        let (tank, first) =
            (Tank { side, health: 100.0, elevation: 0.9, reload: 1.0, ..Tank::default() }, side as u32 * 4);
        let hull = (art.tanks.clone().with_flip(side == 1, false), Flipbook::looping(first..first + 3));
        let mut tank = commands.spawn((
            (tank, Transform::at(x, 400.0), Z(1.0), Light::point(110.0).with_color(TEAMS[side].1).with_intensity(0.35)),
            Character::default().with_max_slope(1.1).with_max_step(8.0),
            Collider::circle(RADIUS).with_layers(TANKS, GROUND | TANKS | SHELLS),
            children![(Barrel, art.tanks.clone().with_frame(first + 3)), hull],
        ));
        tank.insert_if(Computer::default(), || *screen == Screen::Title || side == 1 && *rival == Rival::Computer);
    }
}

pub fn drive(mut tanks: Query<(&mut Tank, &Orders, &Character, &mut Velocity)>, time: Res<Time>) {
    for (mut tank, orders, character, mut velocity) in &mut tanks {
        tank.elevation = (tank.elevation + orders.aim * 0.8 * time.delta_secs()).clamp(-0.3, 3.0);
        // One that has been thrown up flies on.
        if character.is_grounded() && velocity.linear.y >= 0.0 {
            velocity.linear.x = orders.drive * SPEED;
        }
    }
}

/// Turns the barrel, leans the hull to the ground, and rolls its wheels.
fn pose(
    tanks: Query<(&Tank, &Orders, &WorldTransform)>,
    mut parts: Query<(&ChildOf, &mut Transform, Option<&mut Flipbook>), Or<(With<Barrel>, With<Flipbook>)>>,
    (physics, time): (Res<Physics>, Res<Time>),
) {
    for (parent, mut part, wheels) in &mut parts {
        let Ok((tank, orders, place)) = tanks.get(parent.parent()) else { continue };
        let Some(mut wheels) = wheels else {
            part.rotation = tank.barrel().to_angle();
            continue;
        };
        let [back, front] = [-14.0, 14.0].map(|x| place.position() + Vec2::X * x).map(|from| {
            physics.cast_ray(from, from + Vec2::Y * 60.0, HitFilter::SOLID.on_layers(GROUND)).map(|hit| hit.point)
        });
        let slope = back.zip(front).map_or(0.0, |(back, front)| (front - back).to_angle());
        part.rotation += (slope - part.rotation) * (time.delta_secs() * 12.0).min(1.0);
        wheels.speed = orders.drive * tank.facing();
    }
}

fn wreck(mut commands: Commands, tanks: Query<(Entity, &Tank, &Transform)>) {
    for (entity, tank, place) in &tanks {
        if tank.health <= 0.0 || place.position.y > SEA_LEVEL + RADIUS {
            commands.entity(entity).despawn();
            commands.trigger(Blast { at: place.position, radius: 80.0, damage: 20.0 });
        }
    }
}
