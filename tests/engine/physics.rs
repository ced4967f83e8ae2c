//! Bodies, colliders, joints, queries and characters.

mod bodies;
mod characters;
mod contacts;
mod joints;
mod lifetimes;
mod pixels;
mod platforms;

use crate::support::*;

const GRAVITY: f32 = 980.0;

fn empty() -> Harness {
    logic(|_| ())
}

fn weightless() -> Harness {
    logic(|app| app.world_mut().resource_mut::<Physics>().gravity = Vec2::ZERO)
}

/// A game with a wide floor whose top is at y = 0.
fn floored() -> (Harness, Entity) {
    let mut game = empty();
    let floor = game.spawn(block(-5000.0, 0.0, 10_000.0, 50.0));
    (game, floor)
}

/// A fixed rectangle, from its top left corner.
fn block(x: f32, y: f32, width: f32, height: f32) -> (Collider, Transform) {
    (Collider::rect(width, height), Rect::new(x, y, width, height).center().into())
}

/// A dynamic square with a side of 20 and a mass of 400.
fn cube(x: f32, y: f32) -> impl Bundle {
    (Body::dynamic(), Collider::rect(20.0, 20.0), Transform::at(x, y))
}

fn points<const N: usize>(points: [(i32, i32); N]) -> Vec<Vec2> {
    points.map(|(x, y)| ivec2(x, y).as_vec2()).into()
}

fn at(game: &Harness, entity: Entity) -> Vec2 {
    game.get::<Transform>(entity).position
}

fn velocity(game: &Harness, entity: Entity) -> Vec2 {
    game.get::<Velocity>(entity).linear
}

fn physics(game: &Harness) -> &Physics {
    game.resource()
}

#[track_caller]
fn assert_close(actual: Vec2, (x, y): (f32, f32), tolerance: f32) {
    assert!(actual.abs_diff_eq(vec2(x, y), tolerance), "{actual} is not within {tolerance} of [{x}, {y}]");
}

/// The shapes that characters are tried with. Each is 12 by 24, and its feet are at its origin.
fn figures() -> [Collider; 2] {
    [Collider::rect(12.0, 24.0), Collider::capsule(12.0, 24.0)].map(|shape| shape.with_offset(0.0, -12.0))
}

/// A character that meets no other.
fn walker(figure: &Collider, x: f32, y: f32) -> impl Bundle + use<> {
    (Character::default(), figure.clone().with_layers(2, 1), Transform::at(x, y))
}

/// Keeps up a character's speed for some ticks.
fn run(game: &mut Harness, entity: Entity, speed: f32, ticks: usize) {
    for _ in 0..ticks {
        game.get_mut::<Velocity>(entity).linear.x = speed;
        game.step(1);
    }
}
