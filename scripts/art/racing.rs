//! A kart track at dusk.

use kineo::{Cause, prelude::*};

use crate::{country::sky, easel::Easel, folder::Folder, noise::swell};

const SIDE: u32 = 64;

pub fn track(folder: &Folder) -> Result<(), Cause> {
    let tiles =
        Image::from_fn(SIDE * 18, SIDE, |x, y| tile(x / SIDE, (uvec2(x % SIDE, y).as_vec2() + 0.5) / SIDE as f32));
    folder.pictures([
        ("tiles", tiles),
        ("karts", Easel::frames(4, uvec2(160, 144), kart)),
        ("sky", sky(&[0xf7b98b, 0xf59a86, 0xc76f9b, 0x7457a6, 0x383a86], 0xffcf9e)),
    ])
}

/// Tiles 0 to 15 have road in the corners of their bits, row by row. Then come darker grass, and the starting line.
fn tile(index: u32, at: Vec2) -> Color {
    let grain = 1.0 + swell(at, 16, 2) * 0.07;
    let (grass, road) = (Color::hex(0x58a844).times(grain), Color::hex(0x666478).times(grain));
    let squares = |count: f32| (at * count).as_uvec2().element_sum().is_multiple_of(2);
    if index >= 16 {
        return if index == 16 {
            grass.times(0.88)
        } else {
            Color::hex(if squares(4.0) { 0xf4f0ea } else { 0x26233a })
        };
    }
    // How far into the road a point is, whose edge joins the middles of the tile's sides.
    let gaps = |paved: bool| {
        let corners = (0..4).filter(move |bit| (index >> bit & 1 == 1) == paved);
        corners.map(|bit| (at - uvec2(bit % 2, bit / 2).as_vec2()).abs())
    };
    let depth = match index {
        3 | 12 => 0.5 - gaps(true).map(|gap| gap.y).fold(9.0, f32::min),
        5 | 10 => 0.5 - gaps(true).map(|gap| gap.x).fold(9.0, f32::min),
        _ if index.count_ones() < 3 => 0.5 - gaps(true).map(Vec2::element_sum).fold(9.0, f32::min),
        _ => gaps(false).map(Vec2::element_sum).fold(9.0, f32::min) - 0.5,
    };
    let along = if matches!(index, 5 | 10) { at.y } else { at.x };
    let kerb = Color::hex(if along < 0.5 { 0xe8443e } else { 0xf8f2ea });
    let bands = [
        (-0.42, Color::hex(0xd8b678).times(grain)),
        (-0.16, kerb),
        (0.12, road),
        (0.2, Color::hex(0xe8e4dc)),
        (0.24, road),
    ];
    bands
        .into_iter()
        .fold(grass, |under, (from, color)| under.mix(color, ((depth - from) * SIDE as f32 + 0.5).clamp(0.0, 1.0)))
}

/// From behind, in four colours.
fn kart(easel: &mut Easel, number: u32, _: &mut Random) {
    let paint = Color::hex([0xf04a4a, 0x3f9cf0, 0xffc53d, 0xa66cf0][number as usize]);
    let (tyre, steel) = (Color::hex(0x3a3850), Color::hex(0xc9d2e6));
    let mut pair = |x: f32, y: f32, half: Vec2, radius: f32, color: Color| {
        [-x, x].into_iter().for_each(|x| easel.block(vec2(x, y), half, radius, color));
    };
    pair(46.0, -50.0, vec2(10.0, 15.0), 7.0, tyre);
    pair(0.0, -50.0, vec2(40.0, 14.0), 12.0, paint.times(0.85));
    pair(24.0, -74.0, vec2(9.0, 13.0), 8.0, steel);
    pair(0.0, -72.0, vec2(22.0, 20.0), 14.0, steel);
    pair(0.0, -112.0, vec2(26.0, 25.0), 24.0, paint);
    pair(0.0, -113.0, vec2(3.0, 22.0), 3.0, Color::WHITE);
    pair(0.0, -30.0, vec2(46.0, 17.0), 11.0, paint);
    pair(26.0, -52.0, vec2(2.0, 8.0), 1.0, tyre);
    pair(0.0, -62.0, vec2(52.0, 5.0), 4.0, paint.times(1.1));
    pair(60.0, -25.0, vec2(16.0, 23.0), 10.0, tyre);
    pair(30.0, -34.0, vec2(7.0, 3.5), 3.0, Color::hex(0xfff0b0));
    pair(12.0, -19.0, vec2(7.0, 7.0), 6.9, steel);
    pair(12.0, -19.0, vec2(2.0, 2.0), 1.9, Color::hex(0xff8a3d));
}
