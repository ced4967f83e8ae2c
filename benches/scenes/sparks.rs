//! Particles.

use kineo::{particles::Source, prelude::*};

use crate::{
    data::{self, SCREEN},
    scenes::{Scene, discs},
};

pub const SCENES: &[Scene] = &[
    Scene { name: "sparks", count: 1_000_000, build: |app, count| sparks(app, count, 1, |emitter| emitter) },
    Scene {
        name: "spinning-sparks",
        count: 1_000_000,
        build: |app, count| sparks(app, count, 1, |emitter| emitter.with_spin(-3.0..3.0).local()),
    },
    Scene { name: "emitters", count: 100_000, build: |app, count| sparks(app, count, count / 20, |emitter| emitter) },
    Scene {
        name: "trails",
        count: 10_000,
        build: |app, count| sparks(app, count, 1, |emitter| emitter.with_trail(0.2)),
    },
];

/// About `count` are alive from the first frame on, nearly all in view, and as many are born as die.
fn sparks(app: &mut App, count: usize, emitters: usize, vary: fn(Emitter) -> Emitter) {
    let (each, room) = (count / emitters.max(1), if emitters > 1 { Vec2::splat(20.0) } else { SCREEN * 0.8 });
    let emitter = Emitter::new(discs(app, 16, 0..1), each as f32 / 2.0)
        .with_burst(each as u32)
        .with_life(0.0..2.0)
        .with_source(Source::Rect(room));
    let emitter = emitter
        .with_speed(0.0..60.0)
        .with_gravity(0.0, 10.0)
        .with_drag(0.5)
        .with_scale(0.1..0.3)
        .with_scales([1.0, 0.5]);
    let emitter = vary(emitter.with_colors([Color::YELLOW, Color::RED.with_alpha(0.0)]));
    // The first burst stands for particles of every age.
    app.add_systems(
        Last,
        (|mut all: Query<&mut Emitter>| all.iter_mut().for_each(|mut emitter| emitter.life = (1.8..2.4).into()))
            .run_if(run_once),
    );
    for index in 0..emitters {
        app.world_mut()
            .spawn((emitter.clone(), Transform::from(if emitters > 1 { data::position(index) } else { SCREEN / 2.0 })));
    }
}
