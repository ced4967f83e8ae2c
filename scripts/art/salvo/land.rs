//! The island, and the evening behind it.

use std::f32::consts::TAU;

use kineo::prelude::*;

use crate::{
    figure::*,
    noise::{grain, speckle},
    paint::*,
};

pub fn all() -> [(&'static str, Image); 6] {
    let dusk = [NIGHT[1], NIGHT[2], NIGHT[3], NIGHT[4], NIGHT[5], ROSE[2], FIRE[2], FIRE[3], FIRE[4]];
    let sky = Image::from_fn(4, 512, |_, y| blend(&dusk, (y as f32 / 511.0).powf(1.5)));
    let [clouds, _] =
        sheet(uvec2(1, 3), vec2(160.0, 32.0), 2.0, vec2(0.5, 0.8), |figure, place| cloud(figure, place.y));
    let all = [fir, oak, cottage, tower, bush];
    let [props, _] =
        sheet(uvec2(5, 1), Vec2::splat(64.0), 2.0, vec2(0.5, 0.875), |figure, at| all[at.x as usize](figure));
    [("sky", sky), ("clouds", clouds), ("ridge", ridge()), ("sea", sea()), ("soil", soil()), ("props", props)]
}

fn cloud(figure: &mut Figure, index: u32) {
    let mut random = Random::seeded(index.into());
    for x in [-12.0, 14.0, -34.0, 36.0, 0.0, -54.0, 54.0f32] {
        let tall = (1.0 - x.abs() / 70.0) * random.range(12.0..24.0);
        let billow = cut(oval(x, 0.0, 24.0, tall), |at: Vec2| -at.y);
        figure.paint(billow, false, |at| blend(ROSE, 0.5).mix(blend(FIRE, 0.66), (1.0 + at.y / 15.0).clamp(0.0, 1.0)));
    }
}

/// White mountains that repeat sideways, darkest at their peaks.
fn ridge() -> Image {
    let top = |x: f32| {
        let peaks = |count: f32, shift: f32| ((x / 1024.0 * count + shift).fract() - 0.5).abs();
        8.0 + peaks(3.0, 0.1) * 130.0 + peaks(5.0, 0.6) * 90.0 + peaks(13.0, 0.3) * 26.0 + peaks(31.0, 0.0) * 7.0
    };
    Image::from_fn(1024, 512, |x, y| {
        let (x, y) = (x as f32, y as f32);
        // Faces that look towards the sun are lighter.
        let aslant = x + 1024.0 + (y - top(x)) * 0.5 + (y * 0.12).sin() * 3.0;
        let lit = ((top(aslant + 9.0) - top(aslant - 9.0)) * 2.0).clamp(0.0, 1.0) * (1.0 - y / 190.0).max(0.0);
        Color::WHITE.times(0.74 + (y / 900.0).min(0.26) + lit * 0.16).with_alpha((y - top(x)).clamp(0.0, 1.0))
    })
}

fn sea() -> Image {
    Image::from_fn(128, 128, |x, y| {
        let depth = y as f32 - 6.0 - (x as f32 / 128.0 * TAU).sin() * 3.0 - (x as f32 / 64.0 * TAU).cos() * 1.5;
        let water = blend(AQUA, 0.5 - depth / 150.0).mix(blend(AQUA, 0.92), (3.0 - depth).clamp(0.0, 1.0));
        water.with_alpha(depth.clamp(0.0, 1.0) * 0.85)
    })
}

/// Strata with pebbles in them. It repeats both ways.
fn soil() -> Image {
    let [soil, _] = sheet(UVec2::ONE, Vec2::splat(256.0), 2.0, Vec2::ZERO, |figure, _| {
        figure.paint(
            |_| -1.0,
            false,
            |at| {
                let layer = (at.y + (at.x / 256.0 * TAU).sin() * 9.0 + grain(at * 2.0, 128.0) * 9.0) / 16.0;
                let level = |layer: f32| speckle(ivec2(layer.floor().rem_euclid(16.0) as i32, 3));
                blend(STONE, 0.42 + (level(layer) + level(layer + 0.03)) * 0.13 - layer.rem_euclid(1.0) * 0.05)
            },
        );
        let mut random = Random::seeded(2);
        for index in 0..90 {
            let (at, size) = (random.point_in(Rect::new(8.0, 8.0, 240.0, 240.0)), random.range(1.0..2.3f32).powi(2));
            let pebble = oval(at.x, at.y, size * 1.2, size * 0.8);
            figure.flat(|at| pebble(at - vec2(0.3, 0.8)), blend(STONE, 0.3));
            figure.flat(pebble, if index % 4 == 0 { blend(STEEL, 0.5) } else { blend(STONE, 0.78) });
        }
    });
    soil
}

fn fir(figure: &mut Figure) {
    figure.solid(limb([[0.0, 5.0, 1.8], [0.0, -10.0, 1.5]]), STONE, 0.5);
    for tier in [0.0, 1.0, 2.0, 3.0] {
        let (half, foot) = (11.0 - tier * 2.2, -6.0 - tier * 7.0);
        figure.solid(
            plate([[0.0, foot - 14.0 + tier], [half, foot], [0.0, foot + 1.4], [-half, foot]], 0.6),
            AQUA,
            0.5 + tier * 0.04,
        );
    }
}

fn oak(figure: &mut Figure) {
    figure.solid(
        joined(
            limb([[0.0, 5.0, 2.6], [1.0, -10.0, 1.6], [-4.0, -20.0, 1.0]]),
            limb([[1.0, -10.0, 1.2], [8.0, -18.0, 0.8]]),
        ),
        STONE,
        0.5,
    );
    for [x, y, size] in [[1.0, -28.0, 9.0], [-9.0, -21.0, 7.4], [10.0, -21.0, 6.6], [0.0, -21.0, 6.0]] {
        figure.solid(oval(x, y, size, size * 0.82), ROSE, 0.8);
    }
}

fn window(figure: &mut Figure, x: f32, y: f32) {
    let pane = cut(limb([[x, y, 1.9], [x, y + 4.0, 1.9]]), move |at: Vec2| y + 3.0 - at.y);
    figure.solid(pane, STONE, 0.2).glow(pane, FIRE, 0.7, 2.4);
}

fn cottage(figure: &mut Figure) {
    figure.solid(plate([[6.0, -27.0], [9.0, -27.0], [9.0, -14.0], [6.0, -14.0]], 0.4), STONE, 0.7);
    figure.solid(plate([[-12.0, -14.0], [12.0, -14.0], [12.0, 7.0], [-12.0, 7.0]], 0.4), STONE, 1.1);
    figure.solid(plate([[-15.0, -13.0], [-9.0, -23.0], [9.0, -23.0], [15.0, -13.0]], 0.6), FIRE, 0.44);
    [-6.0, 0.0, 6.0].into_iter().for_each(|x| window(figure, x, -8.0));
}

fn tower(figure: &mut Figure) {
    figure.solid(plate([[-5.6, -36.0], [5.6, -36.0], [8.0, 7.0], [-8.0, 7.0]], 0.4), STEEL, 0.86);
    figure.solid(plate([[-8.0, -36.0], [0.0, -52.0], [8.0, -36.0]], 0.6), FIRE, 0.44);
    [-30.0, -17.0].into_iter().for_each(|y| window(figure, 0.0, y));
}

fn bush(figure: &mut Figure) {
    figure.solid(joined(joined(disc(-5.0, 0.0, 4.0), disc(0.0, -2.0, 5.4)), disc(5.4, 0.4, 3.8)), AQUA, 0.66);
}
