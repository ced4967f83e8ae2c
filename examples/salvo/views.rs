//! The cameras: half of the screen for each side, and a map of the whole island.

use kineo::prelude::*;

use super::{
    FIELD, InBattle, Screen, Tank,
    art::{INK, STEEL},
    backdrop::DISTANCE,
    controls::Orders,
};

/// The map's part of the window, and the layer that only it shows.
pub const MAP: Rect = Rect::new(0.375, 0.0, 0.25, 0.2);
pub const MARKERS: i8 = 5;

/// A camera that belongs to this tank.
#[derive(Component)]
struct Eyes(Entity);

pub fn plugin(app: &mut App) {
    app.add_systems(Update, watch);
}

pub fn spawn(mut commands: Commands, tanks: Query<(Entity, &Tank)>, screen: Res<State<Screen>>) {
    let camera = |width, height| {
        Camera::default().with_fit(Fit::Crop(vec2(width, height))).with_layers(LayerMask::except([MARKERS]))
    };
    if *screen == Screen::Title {
        commands.spawn((camera(1400.0, 787.5), Transform::at(FIELD.x / 2.0, FIELD.y / 2.0), InBattle));
        return;
    }
    let bounds = Rect { min: vec2(-200.0, -700.0), max: FIELD + vec2(200.0, 20.0) };
    for (entity, tank) in &tanks {
        let half = camera(576.0, 648.0).with_viewport(Rect::new(tank.side as f32 * 0.5, 0.0, 0.5, 1.0));
        let follow = Follow::new(entity).with_offset(Vec2::Y * -70.0).with_smoothing(0.2).with_bounds(bounds);
        commands.spawn((half, follow, Eyes(entity), InBattle));
    }
    let map = camera(FIELD.x, 864.0).with_viewport(MAP).with_layers(LayerMask::except([DISTANCE]));
    commands.spawn((
        map.with_background(INK.mix(STEEL, 0.14)).with_order(1),
        Transform::at(FIELD.x / 2.0, 336.0),
        Unlit,
        InBattle,
    ));
}

/// A camera goes with its tank's shell, until that is gone or the tank is needed.
fn watch(mut cameras: Query<(&Eyes, &mut Follow)>, mut tanks: Query<(&mut Tank, &Orders)>, all: Query<&Transform>) {
    for (&Eyes(own), mut follow) in &mut cameras {
        let Ok((mut tank, orders)) = tanks.get_mut(own) else { continue };
        let is_busy = orders.drive != 0.0 || tank.power > 0.0;
        tank.watching = tank.watching.filter(|&shell| all.contains(shell) && !is_busy);
        follow.target = tank.watching.unwrap_or(own);
    }
}
