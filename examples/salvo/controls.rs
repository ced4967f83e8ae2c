//! Who gives the tanks their orders: a player, or the computer.

use kineo::prelude::*;

use super::{
    GRAVITY, Tank, Weapon, Wind,
    weapons::{FASTEST, SLOWEST},
};

/// What a tank is told to do in this tick.
#[derive(Component, Default, PartialEq)]
pub struct Orders {
    /// To the right, from -1 to 1.
    pub drive: f32,
    /// Upwards, likewise.
    pub aim: f32,
    /// Power builds up for as long as this is held.
    pub trigger: bool,
    pub next_weapon: bool,
}

/// Plays a tank. It has a new plan for each shot, and gets its eye in as it goes.
#[derive(Component, Default)]
pub struct Computer {
    elevation: f32,
    /// How far beside its target it aims.
    error: f32,
}

pub fn plugin(app: &mut App) {
    let actions = &mut app.world_mut().resource_mut::<Input>().into_inner().actions;
    let keys = [(Key::WASD, Key::Space, Key::Q), (Key::ARROWS, Key::Enter, Key::ShiftRight)];
    for (player, (steer, fire, weapon)) in (0..).zip(keys) {
        actions.bind("steer", Binding::directions(steer).for_player(player));
        actions.bind("fire", Binding::from(fire).for_player(player));
        actions.bind("weapon", Binding::from(weapon).for_player(player));
    }
    actions.bind("steer", Stick::Left).bind("steer", Binding::directions(PadButton::DPAD));
    actions.bind("fire", PadButton::South).bind("fire", PadButton::RightTrigger).bind("weapon", PadButton::West);
    actions.bind("pause", Key::Escape).bind("pause", PadButton::Start);
    app.add_systems(FixedUpdate, (listen, think).before(super::tanks::drive));
}

fn listen(mut tanks: Query<(&Tank, &mut Orders), Without<Computer>>, input: Res<Input>) {
    for (tank, mut orders) in &mut tanks {
        let player = input.player(tank.side as u8);
        let (steer, trigger) = (player.vector("steer"), player.held("fire"));
        *orders = Orders { drive: steer.x, aim: -steer.y, trigger, next_weapon: player.pressed("weapon") };
    }
}

fn think(
    mut computers: Query<(&Tank, &Transform, &mut Computer, &mut Orders)>,
    tanks: Query<(&Tank, &Transform)>,
    (wind, mut random): (Res<Wind>, ResMut<Random>),
) {
    for (tank, place, mut plan, mut orders) in &mut computers {
        *orders = Orders::default();
        let Some((_, enemy)) = tanks.iter().find(|(other, _)| other.side != tank.side) else { continue };
        if plan.elevation == 0.0 || tank.reload > 1.5 {
            let doubt = 70.0 + 330.0 / (1 + tank.fired.iter().sum::<u32>()) as f32;
            *plan = Computer { elevation: random.range(0.85..1.15), error: random.range(-doubt..doubt) };
        }
        let way = enemy.position + Vec2::X * plan.error - place.position - tank.muzzle();
        let speed = speed_to_reach(way, tank.barrel(), vec2(wind.0, GRAVITY));
        orders.aim = ((plan.elevation - tank.elevation) * 20.0).clamp(-1.0, 1.0);
        orders.trigger = orders.aim.abs() < 0.2 && tank.power < (speed - SLOWEST) / (FASTEST - SLOWEST);
        // It is no good at bouncing.
        orders.next_weapon = tank.weapon == Weapon::Bouncer || tank.reload > 0.0 && random.chance(0.004);
    }
}

/// Solves `way = direction * speed * t + pull * t² / 2`.
fn speed_to_reach(way: Vec2, direction: Vec2, pull: Vec2) -> f32 {
    let seconds = (2.0 * direction.perp_dot(way) / direction.perp_dot(pull)).max(0.01).sqrt();
    (way / seconds - pull * seconds / 2.0).dot(direction)
}
