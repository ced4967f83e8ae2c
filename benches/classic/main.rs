//! The three classic ways to draw moving sprites of 64×64: `cargo bench --bench classic`.
//!
//! It prints the mean milliseconds of a frame, on a device that does nothing and then on the real one.

#[path = "../scenes/data.rs"]
#[expect(dead_code, reason = "nothing spins here")]
mod data;
mod separate;
#[path = "../scenes/timing.rs"]
#[expect(dead_code, reason = "only means are printed")]
mod timing;

use kineo::{gpu::GpuOptions, prelude::*, testing::Harness};
use separate::Each;

#[derive(Component)]
struct Velocity(Vec2);

fn main() {
    println!("Engine cost of plain wgpu, ms\n\n| Sprites | An image each | A pipeline each |\n|--:|--:|--:|");
    for count in [100, 10_000, 100_000] {
        let renderers = [Each::Image, Each::Pipeline].map(|each| separate::renderer(&GpuOptions::NOOP, count, each));
        let [images, pipelines] = renderers.map(|frame| timing::mean(&timing::time(50, frame)));
        println!("| {count} | {images:.3} | {pipelines:.3} |");
    }
    for (options, title) in [(GpuOptions::NOOP, "Engine cost"), (GpuOptions::default(), "Whole frame")] {
        println!(
            "\n{title}, ms\n\n| Sprites | A buffer and a draw call each | An immediate call each | The pool |\n|--:|--:|--:|--:|"
        );
        for count in [10, 100, 1000, 10_000] {
            let frames = if options.backends.is_some() { 300 } else { 30 };
            let mean = |frame: &mut dyn FnMut()| timing::mean(&timing::time(frames, frame));
            let separate = mean(&mut separate::renderer(&options, count, Each::Buffer));
            let [immediate, pooled] = [immediate, pooled].map(|build| {
                let options = options.clone();
                let mut game = Harness::new(move |app: &mut App| build(app.insert_resource(options.clone()), count));
                mean(&mut || assert_eq!(game.step(1).stats().drawn, count))
            });
            println!("| {count} | {separate:.3} | {immediate:.3} | {pooled:.3} |");
        }
    }
}

fn movers(count: usize) -> Vec<(Vec2, Vec2)> {
    (0..count).map(|index| (data::position(index), data::velocity(index))).collect()
}

fn ball(app: &App) -> Sprite {
    Sprite::new(app.world().resource::<Assets>().add(data::discs(64, 0..1)))
}

fn immediate(app: &mut App, count: usize) {
    let (ball, mut movers) = (ball(app), movers(count));
    app.add_systems(Update, move |mut draw: Draw| {
        for (position, velocity) in &mut movers {
            data::bounce(position, velocity);
            draw.sprite(&ball, *position);
        }
    });
}

fn pooled(app: &mut App, count: usize) {
    let ball = ball(app);
    let bundle = |(position, velocity)| (ball.clone(), Transform::from(position), Velocity(velocity));
    app.world_mut().spawn_batch(movers(count).into_iter().map(bundle));
    app.add_systems(Update, |mut movers: Query<(&mut Transform, &mut Velocity)>| {
        for (mut transform, mut velocity) in &mut movers {
            data::bounce(&mut transform.position, &mut velocity.0);
        }
    });
}
