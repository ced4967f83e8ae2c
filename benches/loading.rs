//! Times loading 1,000 PNG files while frames go on, beside decoding them on every core: `cargo bench --bench loading`.

use std::{
    fs::File,
    hint::black_box,
    path::PathBuf,
    thread,
    time::{Duration, Instant},
};

use image::{
    ExtendedColorType, ImageEncoder,
    codecs::png::{CompressionType, FilterType, PngEncoder},
};
use kineo::{Cause, app::Live, asset::Folders, gpu::GpuOptions, prelude::*, render::Textures, testing::Harness};

const FILES: usize = 1000;
const ROUNDS: usize = 7;
/// Frames come as they would on a fast screen.
const FRAME: Duration = Duration::from_micros(1_000_000 / 240);

fn main() -> Result<(), Cause> {
    println!("    sides  decode ms  loaded ms  times  on the GPU ms  longest frame ms");
    for sides in [16..=64, 32..=256, 128..=512] {
        let (folder, mut random) = (tempfile::tempdir()?, Random::seeded(1));
        let names: Vec<_> = (0..FILES).map(|index| format!("{index}.png")).collect();
        let paths: Vec<_> = names.iter().map(|name| folder.path().join(name)).collect();
        for path in &paths {
            let image = sprite(uvec2(random.range(sides.clone()), random.range(sides.clone())), &mut random);
            // As paint programs compress them.
            let encoder =
                PngEncoder::new_with_quality(File::create(path)?, CompressionType::Default, FilterType::Adaptive);
            encoder.write_image(
                image.pixels().as_flattened(),
                image.size().x,
                image.size().y,
                ExtendedColorType::Rgba8,
            )?;
        }
        let rounds: Vec<_> = (0..ROUNDS).map(|_| (decode(&paths), load(folder.path().into(), &names))).collect();
        let median = |pick: fn(&(f64, [f64; 3])) -> f64| {
            let mut times: Vec<_> = rounds.iter().map(pick).collect();
            times.sort_by(f64::total_cmp);
            times[ROUNDS / 2]
        };
        let (decoded, loaded, sent) = (median(|round| round.0), median(|round| round.1[0]), median(|round| round.1[1]));
        let (sides, longest) = (format!("{sides:?}"), median(|round| round.1[2]));
        println!("{sides:>9} {decoded:10.1} {loaded:10.1} {:6.2} {sent:14.1} {longest:17.2}", loaded / decoded);
    }
    Ok(())
}

/// A shaded, grainy ball.
fn sprite(size: UVec2, random: &mut Random) -> Image {
    let hue = random.range(0.0..360.0);
    Image::from_fn(size.x, size.y, |x, y| {
        let out = (uvec2(x, y).as_vec2() / size.as_vec2() * 2.0 - 1.0).length();
        let light = 1.0 - out * 0.6 - random.range(0..3) as f32 * 0.02;
        if out < 1.0 { Color::hsv(hue, 0.7, light).with_alpha((1.0 - out) * 20.0) } else { Color::TRANSPARENT }
    })
}

fn decode(paths: &[PathBuf]) -> f64 {
    let (start, cores) = (Instant::now(), thread::available_parallelism().map_or(1, usize::from));
    let open = |path| image::open(path).expect("it has just been saved").into_rgba8();
    let images = thread::scope(|scope| {
        let parts = paths
            .chunks(paths.len().div_ceil(cores))
            .map(|part| scope.spawn(move || Vec::from_iter(part.iter().map(open))));
        Vec::from_iter(Vec::from_iter(parts).into_iter().map(|part| part.join()))
    });
    black_box(&images);
    millis(start)
}

/// The times until all have loaded and until all are on the device, and the longest frame until then.
fn load(folder: PathBuf, names: &[String]) -> [f64; 3] {
    let mut game = Harness::new(|app: &mut App| _ = app.insert_resource(GpuOptions::NOOP));
    game.spawn(Sprite::solid(Color::WHITE, 8.0, 8.0));
    game.step(3).resource_mut::<Live>().0 = true;
    game.resource::<Assets>().set_source(Folders(vec![folder]));

    let (start, mut longest, mut loaded) = (Instant::now(), 0.0f64, None);
    let (group, mut frame) = (game.resource::<Assets>().preload(names), start);
    loop {
        game.step(1);
        longest = longest.max(millis(frame));
        if group.is_done() {
            let loaded = *loaded.get_or_insert(millis(start));
            if game.resource::<Textures>().report().0.len() == names.len() {
                return [loaded, millis(start), longest];
            }
        }
        thread::sleep(FRAME.saturating_sub(frame.elapsed()));
        frame = Instant::now();
    }
}

fn millis(since: Instant) -> f64 {
    since.elapsed().as_secs_f64() * 1e3
}
