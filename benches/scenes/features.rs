//! One scene for each feature that the main scenes leave out. Most are `swarm` with one thing added.

use kineo::prelude::*;

use crate::{
    data::{self, SCREEN},
    scenes::{Scene, Velocity, discs, mover, swarm},
};

pub const SCENES: &[Scene] = &[
    Scene { name: "tints", count: 100_000, build: tints },
    Scene { name: "fades", count: 100_000, build: fades },
    Scene { name: "depths", count: 100_000, build: depths },
    Scene {
        name: "layers",
        count: 100_000,
        build: |app, count| swarm_with(app, count, |i| (Layer(i as i8 % 8), YSort::default())),
    },
    Scene {
        name: "flashes",
        count: 100_000,
        build: |app, count| swarm_with(app, count, |_| Flash::new(Color::RED, 100.0)),
    },
    Scene { name: "clips", count: 100_000, build: clips },
    Scene { name: "fixed-step", count: 100_000, build: fixed_step },
    Scene { name: "immediate", count: 100_000, build: immediate },
    Scene { name: "four-cameras", count: 100_000, build: four_cameras },
    Scene { name: "one-parent", count: 100_000, build: one_parent },
    Scene { name: "scattered", count: 1_000_000, build: |app, count| scattered(app, count, 1.0) },
    Scene { name: "zoomed-out", count: 1_000_000, build: |app, count| scattered(app, count, 1.0 / 16.0) },
];

pub fn swarm_with<B: Bundle<Effect: bevy_ecs::bundle::NoBundleEffect>>(
    app: &mut App,
    count: usize,
    extra: impl Fn(usize) -> B,
) {
    let ball = discs(app, 16, 0..8).with_grid(8, 1);
    app.world_mut().spawn_batch((0..count).map(|i| (ball.clone(), mover(i), extra(i))));
}

fn tints(app: &mut App, count: usize) {
    swarm(app, count, 16);
    app.add_systems(Update, |mut sprites: Query<(&mut Sprite, &Transform)>| {
        sprites.iter_mut().for_each(|(mut sprite, transform)| sprite.tint.r = transform.position.x / SCREEN.x);
    });
}

fn fades(app: &mut App, count: usize) {
    swarm_with(app, count, |_| Opacity(1.0));
    app.add_systems(Update, |mut sprites: Query<(&mut Opacity, &Transform)>| {
        sprites.iter_mut().for_each(|(mut opacity, transform)| opacity.0 = transform.position.x / SCREEN.x);
    });
}

fn depths(app: &mut App, count: usize) {
    swarm_with(app, count, |_| Z(0.0));
    app.add_systems(Update, |mut sprites: Query<(&mut Z, &Transform)>| {
        sprites.iter_mut().for_each(|(mut z, transform)| z.0 = transform.position.x);
    });
}

/// Each flipbook is told its clip by name on every frame.
fn clips(app: &mut App, count: usize) {
    let book = Flipbook::default().with_clip("left", Clip::looping(0..4).with_marker(1, "step"));
    let book = book.with_clip("right", Clip::ping_pong(4..8).with_durations([0.1, 0.05]));
    swarm_with(app, count, |_| book.clone());
    app.add_systems(Update, |mut books: Query<(&mut Flipbook, &Velocity)>| {
        books.iter_mut().for_each(|(mut book, velocity)| book.play(if velocity.0.x < 0.0 { "left" } else { "right" }));
    });
}

fn fixed_step(app: &mut App, count: usize) {
    #[derive(Component)]
    struct Pace(Vec2);
    let ball = discs(app, 16, 0..1);
    let bundle = |i| (ball.clone(), mover(i).0, Pace(data::velocity(i)), Interpolated::default());
    app.world_mut().spawn_batch((0..count).map(bundle));
    app.add_systems(FixedUpdate, |mut movers: Query<(&mut Transform, &mut Pace)>| {
        movers.iter_mut().for_each(|(mut transform, mut pace)| data::bounce(&mut transform.position, &mut pace.0));
    });
}

/// Calls to `Draw`, each with another image than the last.
fn immediate(app: &mut App, count: usize) {
    let balls: Vec<_> = (0..16).map(|variant| discs(app, 16, variant..variant + 1)).collect();
    let mut movers: Vec<_> = (0..count).map(|i| (data::position(i), data::velocity(i))).collect();
    app.add_systems(Update, move |mut draw: Draw| {
        for ((position, velocity), ball) in movers.iter_mut().zip(balls.iter().cycle()) {
            data::bounce(position, velocity);
            draw.sprite(ball, *position);
        }
    });
}

/// Each sees a quarter of the swarm.
fn four_cameras(app: &mut App, count: usize) {
    swarm(app, count, 16);
    for (x, y) in [(0.0, 0.0), (0.5, 0.0), (0.0, 0.5), (0.5, 0.5)] {
        let viewport = Rect::new(x, y, 0.5, 0.5);
        app.world_mut().spawn((Camera::default().with_viewport(viewport), Transform::from(viewport.center() * SCREEN)));
    }
}

/// The whole swarm has one parent, which loses a child and gains one on each frame.
fn one_parent(app: &mut App, count: usize) {
    let (level, ball) = (app.world_mut().spawn(Transform::default()).id(), discs(app, 16, 0..1));
    swarm_with(app, count, |_| ChildOf(level));
    app.add_systems(Update, move |mut commands: Commands, children: Single<&Children>, mut born: Local<usize>| {
        *born += 1;
        commands.entity(children[*born * 7919 % children.len()]).despawn();
        commands.spawn((ball.clone(), mover(*born), ChildOf(level)));
    });
}

/// Still sprites in no order, over 16 by 16 screens, under a camera that pans.
fn scattered(app: &mut App, count: usize, zoom: f32) {
    let ball = discs(app, 16, 0..1);
    app.world_mut()
        .spawn_batch((0..count).map(|i| (ball.clone(), Transform::from((data::position(i) - SCREEN / 2.0) * 16.0))));
    app.world_mut().spawn(Camera::default().with_zoom(zoom));
    app.add_systems(Update, |mut camera: Single<&mut Transform, With<Camera>>| camera.position.x += 2.0);
}
