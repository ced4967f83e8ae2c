//! Times whole scenes through the public API, with the default plugins and settings.
//!
//! `cargo bench --bench scenes -- [SCENE] [--count N] [--frames N] [--noop] [--picture FILE.png] [--sweep]`
//!
//! With a scene, the last line is JSON. With none, it prints a table of them all. `--noop` draws on a device that does
//! nothing, which leaves the engine's own cost. `--sweep` times the untuned scenes at three sizes, and plots them.

mod bodies;
mod changes;
mod data;
mod depth;
mod features;
mod interface;
mod lights;
mod looks;
mod scenes;
mod skeletons;
mod sparks;
mod sweep;
mod tiles;
mod timing;
mod tweens;

use kineo::{Cause, gpu::GpuOptions, prelude::*, testing::Harness};
use scenes::Scene;

#[derive(Default)]
struct Options {
    scene: Option<&'static Scene>,
    count: Option<usize>,
    frames: Option<std::num::NonZeroUsize>,
    noop: bool,
    sweep: bool,
    picture: Option<String>,
}

struct Timed {
    count: usize,
    mean: f64,
    worst: f64,
    stats: FrameStats,
}

fn named(name: &str) -> Result<&'static Scene, Cause> {
    let names: Vec<_> = all().map(|scene| scene.name).collect();
    Ok(all()
        .find(|scene| scene.name == name)
        .ok_or(format!("there is no scene {name}; there are {}", names.join(", ")))?)
}

fn all() -> impl Iterator<Item = &'static Scene> {
    scenes::SCENES
        .iter()
        .chain(lights::SCENES)
        .chain(features::SCENES)
        .chain(changes::SCENES)
        .chain(looks::SCENES)
        .chain(tiles::SCENES)
        .chain(depth::SCENES)
        .chain(interface::SCENES)
        .chain(skeletons::SCENES)
        .chain(sparks::SCENES)
        .chain(tweens::SCENES)
        .chain(bodies::SCENES)
}

fn main() -> Result<(), Cause> {
    let options = parse()?;
    if options.sweep {
        return sweep::sweep(&options);
    } else if let Some(scene) = options.scene {
        let Timed { count, mean, worst: p99, stats: FrameStats { drawn, draw_calls, .. } } = run(scene, &options)?;
        print!(r#"{{"scene":"{}","count":{count},"mean_ms":{mean:.4},"p99_ms":{p99:.4},"#, scene.name);
        println!(r#""drawn":{drawn},"draw_calls":{draw_calls}}}"#);
        return Ok(());
    }
    println!("{:16} {:>8} {:>9} {:>9} {:>8} {:>10}", "scene", "count", "mean ms", "p99 ms", "drawn", "draw calls");
    for scene in all() {
        let Timed { count, mean, worst: p99, stats: FrameStats { drawn, draw_calls, .. } } = run(scene, &options)?;
        println!("{:16} {count:8} {mean:9.3} {p99:9.3} {drawn:8} {draw_calls:10}", scene.name);
    }
    Ok(())
}

fn run(scene: &'static Scene, options: &Options) -> Result<Timed, Cause> {
    let (count, noop) = (options.count.unwrap_or(scene.count), options.noop);
    let mut game = Harness::new(move |app: &mut App| {
        if noop {
            app.insert_resource(GpuOptions::NOOP);
        }
        (scene.build)(app, count);
        scenes::logic(app);
    });
    let times = timing::time(options.frames.map_or(60, usize::from), || _ = game.step(1));
    if let Some(path) = &options.picture {
        game.picture().save(path)?;
    }
    Ok(Timed { count, mean: timing::mean(&times), worst: timing::worst(&times), stats: game.stats() })
}

fn parse() -> Result<Options, Cause> {
    let (mut options, mut words) = (Options::default(), std::env::args().skip(1));
    while let Some(word) = words.next() {
        let mut value = || words.next().ok_or(format!("{word} needs a value"));
        match word.as_str() {
            "--count" => options.count = Some(value()?.parse()?),
            "--frames" => options.frames = Some(value()?.parse()?),
            "--picture" => options.picture = Some(value()?),
            "--noop" => options.noop = true,
            "--sweep" => options.sweep = true,
            // Cargo adds this.
            "--bench" => {}
            name => options.scene = Some(named(name)?),
        }
    }
    Ok(options)
}
