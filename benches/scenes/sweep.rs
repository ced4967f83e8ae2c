//! Times scenes at three sizes against the nearest tuned ones, and plots them.

use kineo::{Cause, prelude::*, testing::Harness};

use crate::{Options, named, run};

/// A tuned scene, and those that are held to it.
const GROUPS: &[(&str, &[&str])] = &[
    ("swarm", &["tints", "fades", "new-images", "blinking", "flashes", "materials", "four-cameras", "zoomed-out"]),
    ("swarm", &["immediate", "fixed-step", "lit-swarm", "mipmaps", "shader", "tiling", "circles", "drawn-circles"]),
    ("crowd", &["new-layers", "layers", "depths", "clips", "medley"]),
    ("tree", &["new-parents", "one-parent", "masked"]),
    ("world", &["world-one-table", "scattered"]),
    ("tiles", &["lit-tiles"]),
    ("glow", &["floodlights", "spotlights", "fireflies", "glow-bumpy"]),
    ("shadows", &["hard-shadows"]),
    ("", &["moving-casters", "passing-images", "large-images", "blends"]),
];

/// Prints a table, and draws the plot if a picture is asked for.
pub fn sweep(options: &Options) -> Result<(), Cause> {
    println!(
        "| Scene | Count | At 100 | At that count | At ten times | 99th percentile ÷ mean | ÷ the tuned scene | The same, by the byte |"
    );
    println!("|---|--:|--:|--:|--:|--:|--:|--:|");
    let time = |name: &str, count: usize, frames: usize| {
        let frames = frames.try_into().ok();
        run(named(name)?, &Options { count: Some(count), frames, noop: options.noop, ..Options::default() })
    };
    let mut lines = Vec::new();
    for &(tuned, names) in GROUPS {
        for &name in names.iter().filter(|&&name| options.scene.is_none_or(|only| only.name == name)) {
            let count = named(name)?.count;
            // The count of a map is its side.
            let large = if tuned == "tiles" { count * 316 / 100 } else { count * 10 };
            let [least, usual, most] = [time(name, 100, 300)?, time(name, count, 1000)?, time(name, large, 20)?];
            let ratio = match tuned {
                "" => "|".into(),
                _ => {
                    let peer = time(tuned, count, 200)?;
                    let bytes = usual.stats.bytes_uploaded as f64 / peer.stats.bytes_uploaded as f64;
                    let by_byte = (bytes > 1.2).then(|| format!("{:.1}", usual.mean / peer.mean / bytes));
                    format!("{:.1} × `{tuned}` | {}", usual.mean / peer.mean, by_byte.unwrap_or_default())
                }
            };
            print!("| `{name}` | {count} | {:.3} | {:.2} | {:.1} ", least.mean, usual.mean, most.mean);
            println!("| {:.1} | {ratio} |", usual.worst / usual.mean);
            lines.push((name, [least.mean, usual.mean, most.mean]));
        }
    }
    options.picture.as_ref().map_or(Ok(()), |path| Ok(plot(lines).save(path)?))
}

/// A row for each scene, with a dot for each size, along an axis of powers of ten.
fn plot(mut lines: Vec<(&'static str, [f64; 3])>) -> Image {
    const SIZES: [(&str, u32); 3] =
        [("At 100", 0x7fb8d8), ("At the usual count", 0x24476b), ("At ten times that", 0xe07b39)];
    lines.sort_by(|a, b| a.1[1].total_cmp(&b.1[1]));
    let bottom = 60.0 + lines.len() as f32 * 20.0;
    let x = |milliseconds: f64| 150.0 + (milliseconds.log10() as f32 + 2.0) * 140.0;
    let label = |words: &str| Text::new(words).with_size(14.0).with_color(Color::hex(0x303030));
    let chart = move |mut draw: Draw| {
        for tick in [0.01, 0.1, 1.0, 10.0, 100.0, 1000.0] {
            draw.rect(Rect::new(x(tick), 44.0, 1.0, bottom - 50.0), Color::hex(0xd8d8d8));
            draw.text(label(&format!("{tick} ms")), vec2(x(tick), bottom + 8.0));
        }
        for (index, (name, color)) in SIZES.into_iter().enumerate() {
            draw.circle(vec2(220.0 + index as f32 * 200.0, 20.0), 5.0, Color::hex(color));
            draw.text(label(name).with_anchor(Anchor::LEFT), vec2(232.0 + index as f32 * 200.0, 20.0));
        }
        for (row, (name, times)) in lines.iter().enumerate() {
            let y = 56.0 + row as f32 * 20.0;
            draw.text(label(name).with_anchor(Anchor::RIGHT), vec2(138.0, y));
            draw.rect(Rect::new(x(times[0]), y - 1.0, x(times[2]) - x(times[0]), 2.0), Color::hex(0xc4ccd4));
            times
                .iter()
                .zip(SIZES)
                .for_each(|(&time, size)| _ = draw.circle(vec2(x(time), y), 5.0, Color::hex(size.1)));
        }
    };
    let mut game = Harness::new(move |app: &mut App| {
        app.insert_resource(Window::new("", 900, bottom as u32 + 28)).insert_resource(ClearColor(Color::WHITE));
        app.add_systems(Update, chart.clone());
    });
    game.step(2).picture()
}
