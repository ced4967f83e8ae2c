//! The scenes, written as a game would write them.

use std::collections::VecDeque;

use kineo::prelude::*;

use crate::data::{self, DT, SCREEN};

pub struct Scene {
    pub name: &'static str,
    pub count: usize,
    pub build: fn(&mut App, usize),
}

pub const SCENES: &[Scene] = &[
    Scene { name: "tiny", count: 100, build: |app, count| swarm(app, count, 16) },
    Scene { name: "paper", count: 10_000, build: |app, count| swarm(app, count, 64) },
    Scene { name: "swarm", count: 100_000, build: |app, count| swarm(app, count, 16) },
    Scene { name: "mixed", count: 20_000, build: mixed },
    Scene { name: "crowd", count: 100_000, build: |app, count| crowd(app, count, YSort::default()) },
    Scene { name: "world", count: 1_000_000, build: world },
    Scene { name: "world-one-table", count: 1_000_000, build: world_in_one_table },
    Scene { name: "tree", count: 100_000, build: tree },
    Scene { name: "churn", count: 50_000, build: churn },
];

pub const WALKERS: usize = 1000;

#[derive(Component)]
pub struct Velocity(pub Vec2);

#[derive(Component)]
pub struct Spin(pub f32);

/// The game logic that all scenes share.
pub fn logic(app: &mut App) {
    app.add_systems(Update, (travel, turn));
}

fn travel(mut movers: Query<(&mut Transform, &mut Velocity)>) {
    for (mut transform, mut velocity) in &mut movers {
        data::bounce(&mut transform.position, &mut velocity.0);
    }
}

fn turn(mut spinners: Query<(&mut Transform, &Spin)>) {
    for (mut transform, spin) in &mut spinners {
        transform.rotation += spin.0 * DT;
    }
}

pub fn mover(index: usize) -> (Transform, Velocity) {
    (data::position(index).into(), Velocity(data::velocity(index)))
}

pub fn discs(app: &App, side: u32, variants: std::ops::Range<usize>) -> Sprite {
    Sprite::new(app.world().resource::<Assets>().add(data::discs(side, variants)))
}

pub fn swarm(app: &mut App, count: usize, side: u32) {
    let ball = discs(app, side, 0..1);
    app.world_mut().spawn_batch((0..count).map(|i| (ball.clone(), mover(i))));
}

fn mixed(app: &mut App, count: usize) {
    let balls: Vec<_> = (0..256).map(|variant| discs(app, 16, variant..variant + 1)).collect();
    app.world_mut().spawn_batch((0..count).map(|i| (balls[i % 256].clone(), mover(i), YSort::default())));
}

pub fn crowd(app: &mut App, count: usize, order: impl Component + Copy) {
    let sheets: Vec<_> = (0..64).map(|sheet| discs(app, 16, sheet * 8..sheet * 8 + 8).with_grid(8, 1)).collect();
    app.world_mut().spawn_batch((0..count).map(|i| {
        let book = Flipbook::looping(0..8).with_fps(8.0 + (i % 8) as f32);
        (sheets[i % 64].clone(), book, mover(i), Spin(data::spin(i)), order)
    }));
}

/// Spawns the still sprites and pans the camera over them. Returns the walkers' sprite.
fn ground(app: &mut App, count: usize) -> Sprite {
    let (ball, side) = (discs(app, 16, 0..1), count.isqrt());
    let place = |i: usize| Transform::at((i % side) as f32 * 16.0, (i / side) as f32 * 16.0);
    app.world_mut().spawn_batch((0..side * side).map(|i| (ball.clone(), place(i))));
    app.add_systems(Update, |mut camera: Single<&mut Transform, With<Camera>>, mut frame: Local<f32>| {
        *frame += 1.0;
        camera.position = SCREEN / 2.0 + vec2(2.0, 1.0) * *frame;
    });
    discs(app, 16, 1..2)
}

fn world(app: &mut App, count: usize) {
    let walker = ground(app, count);
    app.world_mut().spawn_batch((0..WALKERS).map(|i| (walker.clone(), mover(i), Z(1.0))));
}

/// The walkers have no component that the still sprites lack, and are scattered through their table.
fn world_in_one_table(app: &mut App, count: usize) {
    let walker = ground(app, count);
    let world = app.world_mut();
    let stills: Vec<_> = world.query_filtered::<Entity, With<Sprite>>().iter(world).collect();
    let mut stills = stills.into_iter().step_by((count / WALKERS).max(1));
    let mut walkers = Vec::new();
    for i in 0..WALKERS {
        walkers.push((world.spawn((walker.clone(), mover(i).0)).id(), data::velocity(i)));
        // A still sprite that leaves the table and comes back gives its row to the newest entity.
        stills.next().inspect(|&still| _ = world.entity_mut(still).insert(Spin(0.0)).remove::<Spin>());
    }
    app.add_systems(Update, move |mut transforms: Query<&mut Transform>| {
        for (walker, velocity) in &mut walkers {
            data::bounce(&mut transforms.get_mut(*walker).expect("walkers live").position, velocity);
        }
    });
}

fn tree(app: &mut App, count: usize) {
    let ball = discs(app, 16, 0..1);
    let world = app.world_mut();
    for i in 0..count / 10 {
        let root = world.spawn((ball.clone(), mover(i), Spin(data::spin(i)))).id();
        for (x, y) in [(24.0, 0.0), (-12.0, 21.0), (-12.0, -21.0)] {
            let branch = world.spawn((ball.clone(), Transform::at(x, y), ChildOf(root))).id();
            for y in [6.0, -6.0] {
                world.spawn((ball.clone(), Transform::at(10.0, y), ChildOf(branch)));
            }
        }
    }
}

fn churn(app: &mut App, count: usize) {
    let (ball, wave) = (discs(app, 16, 0..1), count / 20);
    let mut living: VecDeque<_> = app.world_mut().spawn_batch((0..count).map(|i| (ball.clone(), mover(i)))).collect();
    let mut born = count;
    app.add_systems(Update, move |mut commands: Commands| {
        for oldest in living.drain(..wave) {
            commands.entity(oldest).despawn();
        }
        living.extend((born..born + wave).map(|i| commands.spawn((ball.clone(), mover(i))).id()));
        born += wave;
    });
}
