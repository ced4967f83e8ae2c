//! The graph and the figures.

use std::collections::VecDeque;

use bevy_ecs::prelude::*;
use bevy_time::{Real, Time};

use super::timing::{PARTS, Timings};
use crate::{
    Color,
    asset::{Assets, Handle},
    camera::Layer,
    math::{Affine2, Rect, Vec2, vec2},
    render::{BatchBreaks, DrawList, Drawable, FrameStats, Look, Quad, Setting, SortKey, Textures},
    replay::Tape,
    sprite::Anchor,
    text::{Fonts, Showing, Text, TextAlign, TextLayout},
    window::Window,
};

const FRAMES: usize = 120;
/// In points.
const WIDTH: f32 = 240.0;
const GRAPH_HEIGHT: f32 = 48.0;
const MARGIN: f32 = 10.0;

#[derive(Default)]
pub struct Memory {
    /// In milliseconds.
    frames: VecDeque<f32>,
    parts: Option<[f32; PARTS.len()]>,
    columns: [TextLayout; 2],
}

pub fn draw(
    (mut list, mut textures, mut fonts): (ResMut<DrawList>, ResMut<Textures>, ResMut<Fonts>),
    (stats, timings, time): (Res<FrameStats>, Res<Timings>, Res<Time<Real>>),
    (assets, window, tape): (Res<Assets>, Res<Window>, Res<Tape>),
    mut memory: Local<Memory>,
) {
    let (Memory { frames, parts, columns }, last) = (&mut *memory, tape.pass("timings", || timings.last));
    frames.push_back(time.delta_secs() * 1e3);
    frames.drain(..frames.len().saturating_sub(FRAMES));
    let parts = parts.insert(parts.map_or(last, |old| std::array::from_fn(|part| old[part] * 0.9 + last[part] * 0.1)));
    let (mean, worst) = (
        frames.iter().sum::<f32>() / frames.len() as f32,
        frames.iter().fold(0.0, |worst: f32, &frame| worst.max(frame)),
    );

    let mut rows = vec![("frame".to_owned(), format!("{mean:.1} ms, worst {worst:.1}"))];
    rows.extend(PARTS.iter().zip(&*parts).map(|(name, millis)| (format!("   {name}"), format!("{millis:.2}"))));
    // What the GPU holds depends on the frames that were drawn, which a replay need not match.
    rows.extend(tape.pass("figures", || counts(&stats, &textures)));

    let (to_pixels, plain, mut height) = (Affine2::from_scale(Vec2::splat(window.scale())), Handle::default(), 0.0);
    let (names, values): (Vec<_>, Vec<_>) = rows.into_iter().unzip();
    let texts = [
        Text::new(names.join("\n")).with_color(Color::hex(0xb8c0dc)),
        Text::new(values.join("\n")).with_align(TextAlign::Right),
    ];
    for (text, layout) in texts.into_iter().zip(&mut *columns) {
        let text = text.with_size(14.0).with_anchor(Anchor::TOP_LEFT);
        fonts.lay_out(&text, Some(WIDTH), layout);
        fonts.ink(
            &text,
            layout,
            Showing { axes: to_pixels.matrix2, material: &plain, changed: true },
            &assets,
            &mut textures,
        );
        height = layout.size().y;
    }

    let view = list.overlay();
    let (base, corner) = (Setting::new(&view.view), Vec2::splat(MARGIN * 2.0));
    view.draw(view.view.bounds(), SortKey::one_frame(Layer(127), 1), |pen| {
        let mut fill = |rect: Rect, color: Color| {
            pen.quad(Quad::covering(rect.transformed(to_pixels), color.to_bytes(), Look::SOLID))
        };
        fill(
            Rect::new(corner.x, corner.y, WIDTH, GRAPH_HEIGHT + MARGIN + height).grown(MARGIN),
            Color::hex(0x0b0c16).with_alpha(0.85),
        );
        // The graph goes up to two frames of a sixtieth of a second, with a line at one.
        for (index, &millis) in frames.iter().enumerate() {
            let (tall, wide) = ((millis * 0.03).min(1.0) * GRAPH_HEIGHT, WIDTH / FRAMES as f32);
            let color = Color::hex(if millis < 17.5 {
                0x4fd6c4
            } else if millis < 34.0 {
                0xffd166
            } else {
                0xe03e4c
            });
            fill(Rect::new(corner.x + index as f32 * wide, corner.y + GRAPH_HEIGHT - tall, wide, tall), color);
        }
        fill(Rect::new(corner.x, corner.y + GRAPH_HEIGHT / 2.0, WIDTH, 1.0), Color::WHITE.with_alpha(0.4));
        let world = to_pixels * Affine2::from_translation(corner + vec2(0.0, GRAPH_HEIGHT + MARGIN));
        columns.iter().for_each(|column| column.draw(pen, &base.with(world, Look::SOLID, 1.0)));
    });
}

fn counts(stats: &FrameStats, textures: &Textures) -> Vec<(String, String)> {
    let (BatchBreaks { lists, images, shaders, blends, lights }, megabytes) =
        (stats.breaks, |bytes: u64| format!("{:.1}", bytes as f64 / 1e6));
    let breaks = [
        ("camera or UI", lists),
        ("large image", images),
        ("shader", shaders),
        ("blend", blends),
        ("lights' layers", lights),
    ];
    let breaks = breaks
        .into_iter()
        .filter(|(_, count)| *count > 0)
        .map(|(name, count)| (format!("   for another {name}"), count.to_string()));
    let row = |name: &str, value: String| (name.to_owned(), value);
    let before = [
        row("drawn, culled", format!("{}, {}", stats.drawn, stats.culled)),
        row("draw calls", stats.draw_calls.to_string()),
    ];
    let after = [
        row("depth, other calls", format!("{}, {}", stats.depth_calls, stats.other_calls)),
        row("lights, materials", format!("{}, {}", stats.lights, stats.materials)),
        row("uploaded", format!("{} kB", stats.bytes_uploaded / 1000)),
        row("pool", format!("{} of {} MB", megabytes(stats.pool.used), megabytes(stats.pool.capacity))),
        row(
            "atlas pages, images",
            format!("{}, {} MB", stats.atlas_pages, megabytes(textures.report().bytes() as u64)),
        ),
    ];
    before.into_iter().chain(breaks).chain(after).collect()
}
