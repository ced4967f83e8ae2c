//! The lit scenes: moving lights over a grey floor and 1,000 walkers.

use kineo::prelude::*;

use crate::{
    data::{self, SCREEN},
    scenes::{Scene, Spin, WALKERS, discs, mover},
};

const BOXES: usize = 200;

pub const SCENES: &[Scene] = &[
    Scene { name: "glow", count: 1000, build: |app, count| lit(app, count, glow(), false) },
    Scene { name: "shadows", count: 100, build: |app, count| shadows(app, count, false) },
    Scene { name: "glow-bumpy", count: 1000, build: |app, count| lit(app, count, glow(), true) },
    Scene { name: "shadows-bumpy", count: 100, build: |app, count| shadows(app, count, true) },
    Scene { name: "fireflies", count: 10_000, build: |app, count| lit(app, count, Light::point(16.0), false) },
    Scene { name: "fireflies-bumpy", count: 10_000, build: |app, count| lit(app, count, Light::point(16.0), true) },
    Scene {
        name: "floodlights",
        count: 100,
        build: |app, count| lit(app, count, Light::point(1000.0).with_intensity(0.05), false),
    },
    Scene { name: "spotlights", count: 100, build: |app, count| lit(app, count, Light::spot(300.0, 1.0), false) },
    Scene { name: "hard-shadows", count: 100, build: hard_shadows },
    Scene { name: "moving-casters", count: 2000, build: moving_casters },
    Scene { name: "cave", count: 100_000, build: cave },
    Scene { name: "sunlight", count: 2000, build: sunlight },
];

/// About fourteen of them overlap, so each is dim.
fn glow() -> Light {
    Light::point(64.0).with_intensity(0.4)
}

fn lit(app: &mut App, count: usize, light: Light, bumpy: bool) {
    let (floor, ball) = (Sprite::solid(Color::rgb(0.5, 0.5, 0.5), SCREEN.x, SCREEN.y), discs(app, 16, 0..1));
    let world = app.world_mut();
    world.spawn(Light::ambient(Color::rgb(0.1, 0.1, 0.1)));
    let floor = world.spawn((floor, Transform::from(SCREEN / 2.0), Z(-1.0))).id();
    let walkers: Vec<_> = world.spawn_batch((0..WALKERS).map(|i| (ball.clone(), mover(count + i)))).collect();
    world.spawn_batch(
        (0..count).map(|i| (light.clone().with_color(data::light_color(i)), mover(i), Spin(data::spin(i)))),
    );
    if bumpy {
        let assets = world.resource::<Assets>();
        let surface = |image| Surface(assets.share(Material::default().with_normal_map(assets.add(image))));
        let (cobbles, dome) = (surface(data::domes(1280, 720, 40)), surface(data::domes(16, 16, 16)));
        world.entity_mut(floor).insert(cobbles);
        world.insert_batch(walkers.into_iter().map(|walker| (walker, dome.clone())));
    }
}

fn boxes(app: &mut App, first: usize, count: usize) {
    app.world_mut().spawn_batch((first..first + count).map(|i| (Occluder::rect(24.0, 24.0), mover(i).0)));
}

fn shadows(app: &mut App, count: usize, bumpy: bool) {
    lit(app, count, Light::point(160.0).with_shadows(), bumpy);
    boxes(app, count + WALKERS, BOXES);
}

fn hard_shadows(app: &mut App, count: usize) {
    lit(app, count, Light::point(160.0).with_shadows().with_radius(0.0), false);
    boxes(app, count + WALKERS, BOXES);
}

/// Small circles move among ten lights.
fn moving_casters(app: &mut App, count: usize) {
    lit(app, 10, Light::point(300.0).with_shadows(), false);
    app.world_mut().spawn_batch((0..count).map(|i| (Occluder::circle(4.0), mover(2000 + i))));
}

/// Ten lights among walls of touching tiles, most of which are out of view.
fn cave(app: &mut App, count: usize) {
    lit(app, 10, Light::point(300.0).with_shadows(), false);
    let side = (count * 3).isqrt();
    let solid = |i: &usize| data::position(i % side / 3 + i / side / 3 * 1000).x < SCREEN.x / 3.0;
    let tile =
        |i: usize| (Occluder::rect(16.0, 16.0), Transform::at((i % side) as f32 * 16.0, (i / side) as f32 * 16.0));
    app.world_mut().spawn_batch((0..side * side).filter(solid).map(tile));
}

/// A sun that goes round, and casts short shadows.
fn sunlight(app: &mut App, count: usize) {
    lit(app, 1, Light::directional().with_range(80.0).with_shadows(), false);
    app.world_mut().spawn_batch((0..count).map(|i| (Occluder::rect(8.0, 8.0), mover(2000 + i).0)));
}
