//! Times drawing on an image beside imageproc: `cargo bench --bench canvas --features bench-canvas`.

use std::{hint::black_box, time::Instant};

use image::{Rgba, RgbaImage, imageops};
use imageproc::drawing::{self as theirs, Blend};
use kineo::prelude::*;

const SIDE: u32 = 2048;
const SOLID: Rgba<u8> = Rgba([200, 90, 40, 255]);
const VEIL: Rgba<u8> = Rgba([200, 90, 40, 100]);

/// Microseconds for each call, in the best of five rounds.
fn time<T>(subject: &mut T, calls: usize, mut call: impl FnMut(&mut T, usize)) -> f64 {
    let mut round = || {
        let start = Instant::now();
        (0..calls).for_each(|index| call(black_box(subject), index));
        start.elapsed().as_secs_f64() * 1e6 / calls as f64
    };
    (0..5).map(|_| round()).fold(f64::MAX, f64::min)
}

fn report(name: &str, size: u32, ours: f64, theirs: f64, memory: f64) {
    println!("{name:22} {size:5} {ours:12.3} {theirs:12.3} {memory:12.3} {:7.1} {:9.2}", theirs / ours, ours / memory);
}

/// What it takes just to store the pixels that `draw` touches, from a list of their runs.
fn bare_stores(image: &mut Image, places: &[IVec2], draw: &dyn Fn(&mut Image, IVec2)) -> f64 {
    let mut blank = Image::filled(SIDE, SIDE, Color::TRANSPARENT);
    draw(&mut blank, places[0]);
    let touched: Vec<_> = (0..blank.pixels().len()).filter(|&index| blank.pixels()[index][3] > 0).collect();
    let runs: Vec<_> = touched.chunk_by(|a, b| a + 1 == *b).map(|run| run[0]..run[0] + run.len()).collect();
    time(&mut image.pixels_mut(), places.len(), |pixels, index| {
        let pixels = &mut pixels[(places[index].y * SIDE as i32 + places[index].x) as usize..];
        if touched.len() > runs.len() * 8 {
            runs.iter().for_each(|run| pixels[run.clone()].fill(SOLID.0));
        } else {
            touched.iter().for_each(|&index| pixels[index] = SOLID.0);
        }
    })
}

fn main() {
    println!("operation               size     Kineo µs imageproc µs    stores µs  faster of stores");
    let (solid, veil) = (Color::from_bytes(SOLID.0), Color::from_bytes(VEIL.0));
    let mut ours = Image::filled(SIDE, SIDE, Color::GRAY);
    let mut other = Blend(RgbaImage::from_pixel(SIDE, SIDE, Rgba([128, 128, 128, 255])));
    // As if a sprite showed it, so that changes are tracked.
    ours.changes_since(&mut 0);
    for size in [16u32, 128, 1024] {
        let mut random = Random::seeded(1);
        let mut place = || ivec2(random.range(0..256), random.range(0..256));
        let places: Vec<_> = (0..20_000 * 16 / size / size.isqrt()).map(|_| place()).collect();
        let (far, half) = (IVec2::splat(size as i32 - 1), size as i32 / 2);
        let rect = |at: IVec2| imageproc::rect::Rect::at(at.x, at.y).of_size(size, size);
        let end = |at: IVec2| at + far.with_y(far.y * 2 / 3);
        let disc = Image::from_fn(size, size, |x, y| {
            solid.with_alpha((half as f32 - (uvec2(x, y).as_vec2() - half as f32).length()) / 4.0)
        });
        let their_disc = RgbaImage::from_raw(size, size, disc.pixels().as_flattened().into()).expect("the sizes agree");
        let mut both = |name, a: &dyn Fn(&mut Image, IVec2), b: &dyn Fn(&mut Blend<RgbaImage>, IVec2)| {
            let first = time(&mut ours, places.len(), |image, index| a(image, places[index]));
            let second = time(&mut other, places.len(), |image, index| b(image, places[index]));
            report(name, size, first, second, bare_stores(&mut ours, &places, a));
        };
        both("rect", &|image, at| _ = image.rect(at, at + far, solid), &|image, at| {
            theirs::draw_filled_rect_mut(&mut image.0, rect(at), SOLID)
        });
        both("translucent rect", &|image, at| _ = image.rect(at, at + far, veil), &|image, at| {
            theirs::draw_filled_rect_mut(image, rect(at), VEIL)
        });
        both("outline_rect", &|image, at| _ = image.outline_rect(at, at + far, solid), &|image, at| {
            theirs::draw_hollow_rect_mut(&mut image.0, rect(at), SOLID)
        });
        both("line", &|image, at| _ = image.line(at, end(at), solid), &|image, at| {
            theirs::draw_line_segment_mut(&mut image.0, at.as_vec2().into(), end(at).as_vec2().into(), SOLID);
        });
        both("circle", &|image, at| _ = image.circle(at + half, size / 2, solid), &|image, at| {
            theirs::draw_filled_circle_mut(&mut image.0, (at + half).into(), half, SOLID)
        });
        both("outline_circle", &|image, at| _ = image.outline_circle(at + half, size / 2, solid), &|image, at| {
            theirs::draw_hollow_circle_mut(&mut image.0, (at + half).into(), half, SOLID);
        });
        both("ellipse", &|image, at| _ = image.ellipse(at + half, uvec2(size / 2, size / 4), solid), &|image, at| {
            theirs::draw_filled_ellipse_mut(&mut image.0, (at + half).into(), half, half / 2, SOLID);
        });
        both(
            "outline_ellipse",
            &|image, at| _ = image.outline_ellipse(at + half, uvec2(size / 2, size / 4), solid),
            &|image, at| {
                theirs::draw_hollow_ellipse_mut(&mut image.0, (at + half).into(), half, half / 2, SOLID);
            },
        );
        both("blit", &|image, at| _ = image.blit(&disc, at), &|image, at| {
            imageops::overlay(&mut image.0, &their_disc, at.x.into(), at.y.into())
        });
    }

    let colors = [SOLID, Rgba([0, 90, 200, 255])];
    for (name, mut ours) in
        [("flood_fill, open", Image::filled(4096, 4096, Color::WHITE)), ("flood_fill, maze", maze(4096))]
    {
        let mut other = RgbaImage::from_raw(4096, 4096, ours.pixels().as_flattened().into()).expect("the sizes agree");
        let first =
            time(&mut ours, 2, |image, index| _ = image.flood_fill(IVec2::ZERO, Color::from_bytes(colors[index].0)));
        report(
            name,
            4096,
            first,
            time(&mut other, 2, |image, index| theirs::flood_fill_mut(image, 0, 0, colors[index])),
            time(&mut ours, 2, |image, index| image.pixels_mut().fill(colors[index].0)),
        );
    }
}

/// Winding passages of one pixel, dug depth first.
fn maze(side: u32) -> Image {
    let (mut image, mut random, mut path) =
        (Image::filled(side, side, Color::BLACK), Random::seeded(1), vec![IVec2::ZERO]);
    while let Some(&cell) = path.last() {
        let mut ways = [IVec2::X, IVec2::Y, -IVec2::X, -IVec2::Y].map(|step| cell + step * 2);
        random.shuffle(&mut ways);
        match ways.into_iter().find(|&next| image.get(next) == Some(Color::BLACK)) {
            Some(next) => {
                image.line(cell, next, Color::WHITE);
                path.push(next);
            }
            None => _ = path.pop(),
        }
    }
    image
}
