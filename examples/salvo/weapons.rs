//! What the tanks fire, and its flight.

use kineo::prelude::*;

use super::{
    Blast, InBattle, SEA_LEVEL, Tank, Wind,
    art::{Art, GOLD},
    controls::Orders,
    effects::{self, Splash},
    tanks::{GROUND, SHELLS, TANKS, drive},
};

/// A shell's speed with no power and with all, and the seconds that it takes to build that up.
pub const SLOWEST: f32 = 200.0;
pub const FASTEST: f32 = 1000.0;
const CHARGE: f32 = 1.5;
const RELOAD: f32 = 2.6;
/// The seconds after which a bouncer goes off.
const FUSE: f32 = 4.0;

/// In the order of `shots.png`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Weapon {
    /// Never runs out.
    #[default]
    Shell,
    /// Splits into five at the top of its flight.
    Cluster,
    /// Goes off by a fuse, or on a tank.
    Bouncer,
    /// Takes a hill away.
    Quake,
}

impl Weapon {
    const ALL: [Self; 4] = [Self::Shell, Self::Cluster, Self::Bouncer, Self::Quake];

    /// How many a tank still has, if there is a limit.
    pub fn left(self, tank: &Tank) -> Option<u32> {
        [None, Some(3), Some(3), Some(1)][self as usize].map(|stock| stock - tank.fired[self as usize])
    }

    fn blast(self, at: Vec2) -> Blast {
        let (radius, damage) = [(46.0, 36.0), (32.0, 18.0), (62.0, 48.0), (110.0, 60.0)][self as usize];
        Blast { at, radius, damage }
    }
}

#[derive(Component)]
#[require(InBattle, Body = Body::dynamic().bullet())]
struct Shell {
    weapon: Weapon,
    age: f32,
    splits: bool,
}

pub fn plugin(app: &mut App) {
    app.add_systems(FixedUpdate, (choose, fire, fly).chain().after(drive)).add_systems(Update, land);
}

fn shell(weapon: Weapon, splits: bool, at: Vec2, velocity: Vec2, art: &Art) -> impl Bundle + use<> {
    let collider = Collider::circle(6.0).with_layers(SHELLS, GROUND | TANKS).with_bounce(0.6);
    (
        (Shell { weapon, age: 0.0, splits }, collider, Transform::from(at), Velocity::from(velocity)),
        (effects::trail(art), Light::point(110.0).with_color(GOLD).with_intensity(0.6), Z(2.0)),
        children![art.shots.clone().with_frame(weapon as u32)],
    )
}

fn choose(mut tanks: Query<(&mut Tank, &Orders)>, mut audio: ResMut<Audio>) {
    for (mut tank, orders) in &mut tanks {
        if orders.next_weapon || tank.weapon.left(&tank) == Some(0) {
            let mut later = Weapon::ALL.into_iter().skip(tank.weapon as usize + 1);
            tank.weapon = later.find(|weapon| weapon.left(&tank) != Some(0)).unwrap_or_default();
            audio.play("salvo/click.wav");
        }
    }
}

fn fire(
    mut commands: Commands,
    mut tanks: Query<(Entity, &mut Tank, &Orders, &Transform)>,
    (art, time, mut audio): (Res<Art>, Res<Time>, ResMut<Audio>),
) {
    for (entity, mut tank, orders, place) in &mut tanks {
        tank.reload = (tank.reload - time.delta_secs()).max(0.0);
        if orders.trigger && tank.reload == 0.0 && tank.power < 1.0 {
            commands.entity(entity).insert_if_new(Speaker::new(Cue::new("salvo/charge.wav")));
            tank.power = (tank.power + time.delta_secs() / CHARGE).min(1.0);
        } else if tank.power > 0.0 {
            let (weapon, from) = (tank.weapon, place.position + tank.muzzle());
            let velocity = tank.barrel() * (SLOWEST + (FASTEST - SLOWEST) * tank.power);
            tank.watching = Some(commands.spawn(shell(weapon, weapon == Weapon::Cluster, from, velocity, &art)).id());
            (tank.power, tank.reload) = (0.0, RELOAD);
            tank.fired[weapon as usize] += 1;
            commands.spawn(effects::muzzle_smoke(&art, from, tank.barrel()));
            commands.entity(entity).remove::<Speaker>();
            audio.play(Cue::new("salvo/fire.wav").at(from));
        }
    }
}

fn fly(
    mut commands: Commands,
    mut shells: Query<(&mut Shell, &mut Transform, &mut Velocity)>,
    (art, wind, time): (Res<Art>, Res<Wind>, Res<Time>),
) {
    for (mut shell, mut place, mut velocity) in &mut shells {
        shell.age += time.delta_secs();
        velocity.linear.x += wind.0 * time.delta_secs();
        if shell.weapon != Weapon::Bouncer {
            place.rotation = velocity.linear.to_angle();
        }
        if shell.splits && velocity.linear.y > 0.0 && shell.age > 0.4 {
            shell.splits = false;
            for spread in [vec2(-64.0, 20.0), vec2(-32.0, -24.0), vec2(32.0, -12.0), vec2(64.0, 30.0)] {
                commands.spawn(self::shell(shell.weapon, false, place.position, velocity.linear + spread, &art));
            }
        }
    }
}

fn land(
    mut commands: Commands,
    mut shells: Query<(Entity, &Shell, &Transform, &mut Emitter)>,
    (mut collisions, tanks): (MessageReader<Collision>, Query<(), With<Tank>>),
    mut audio: ResMut<Audio>,
) {
    let hits = Vec::from_iter(collisions.read().filter(|hit| hit.started));
    for (entity, shell, place, mut trail) in &mut shells {
        let hit = hits.iter().find_map(|hit| Some((hit.point, tanks.contains(hit.other(entity)?))));
        let bounces = shell.weapon == Weapon::Bouncer;
        match hit {
            Some((at, on_tank)) if on_tank || !bounces => commands.trigger(shell.weapon.blast(at)),
            _ if place.position.y > SEA_LEVEL => commands.trigger(Splash(place.position.with_y(SEA_LEVEL))),
            _ if bounces && shell.age > FUSE => commands.trigger(shell.weapon.blast(place.position)),
            _ => {
                hit.map(|(at, _)| audio.play(Cue::new("salvo/bounce.wav").at(at)));
                continue;
            }
        }
        // Its smoke hangs in the air, and the camera lingers there.
        commands.entity(entity).remove::<(Shell, Body, Collider, Light)>().despawn_children();
        (trail.duration, trail.despawns) = (0.0, true);
    }
}
