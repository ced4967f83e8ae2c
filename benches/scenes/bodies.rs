//! Boxes and balls that fall into a bin and pile up, as entities and in rapier alone. None is drawn.

use kineo::prelude::*;
use rapier2d::prelude::{CoefficientCombineRule, ColliderBuilder, PhysicsWorld, RigidBodyBuilder};

use crate::scenes::Scene;

pub const SCENES: &[Scene] = &[
    Scene { name: "bodies", count: 5000, build: bodies },
    Scene { name: "bodies-rapier", count: 5000, build: rapier_alone },
];

const SIDE: f32 = 16.0;
/// With so many, the rows of 5,000 have all landed after a second.
const COLUMNS: usize = 125;
const PITCH: Vec2 = vec2(20.0, 24.0);
const WIDTH: f32 = (COLUMNS + 1) as f32 * PITCH.x;

const BIN: [Rect; 3] = [
    Rect::new(0.0, 0.0, WIDTH, 100.0),
    Rect::new(-100.0, -10_000.0, 100.0, 10_100.0),
    Rect::new(WIDTH, -10_000.0, 100.0, 10_100.0),
];

/// Where each starts, and whether it is a ball. The rows are staggered, so that nothing stacks neatly.
fn starts(count: usize) -> impl Iterator<Item = (Vec2, bool)> {
    (0..count).map(|index| {
        let (column, row) = (index % COLUMNS, index / COLUMNS);
        (vec2(column as f32 + 0.6 + (row % 3) as f32 * 0.3, -1.0 - row as f32) * PITCH, index % 2 == 0)
    })
}

fn bodies(app: &mut App, count: usize) {
    let wall = |rect: Rect| (Collider::rect(rect.size().x, rect.size().y), Transform::from(rect.center()));
    app.world_mut().spawn_batch(BIN.map(wall));
    app.world_mut().spawn_batch(starts(count).map(|(position, ball)| {
        let collider = if ball { Collider::circle(SIDE / 2.0) } else { Collider::rect(SIDE, SIDE) };
        (Body::dynamic(), collider, Transform::from(position))
    }));
}

fn rapier_alone(app: &mut App, count: usize) {
    let (mut world, settings) = (PhysicsWorld::new(), Physics::default());
    world.gravity = settings.gravity;
    world.integration_parameters.length_unit = settings.unit;
    world.integration_parameters.num_solver_iterations = settings.substeps.into();
    let rough = |collider: ColliderBuilder| collider.friction_combine_rule(CoefficientCombineRule::GeometricMean);
    for rect in BIN {
        let half = rect.size() / 2.0;
        world.insert_collider(rough(ColliderBuilder::cuboid(half.x, half.y)).translation(rect.center()), None);
    }
    for (position, ball) in starts(count) {
        let half = SIDE / 2.0;
        let collider = if ball { ColliderBuilder::ball(half) } else { ColliderBuilder::cuboid(half, half) };
        world.insert(RigidBodyBuilder::dynamic().translation(position), rough(collider));
    }
    app.add_systems(FixedUpdate, move || world.step());
}
