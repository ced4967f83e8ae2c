//! The numbers and pixels that define the scenes. Other engines are timed on exactly these.

use kineo::prelude::*;

pub const SCREEN: Vec2 = vec2(1280.0, 720.0);
pub const DT: f32 = 1.0 / 60.0;

/// A number from 0 to 1 that depends only on its arguments.
fn hash(index: usize, stream: u32) -> f32 {
    let seed = (index as u32).wrapping_mul(0x9E37_79B9) ^ stream.wrapping_mul(0x85EB_CA6B);
    let mixed = [(16, 0x7FEB_352D), (15, 0x846C_A68B), (16, 1)]
        .into_iter()
        .fold(seed, |bits, (shift, factor)| (bits ^ bits >> shift).wrapping_mul(factor));
    (mixed >> 8) as f32 / 16_777_216.0
}

pub fn position(index: usize) -> Vec2 {
    vec2(hash(index, 1), hash(index, 2)) * SCREEN
}

pub fn velocity(index: usize) -> Vec2 {
    vec2(hash(index, 3), hash(index, 4)) * 240.0 - 120.0
}

pub fn spin(index: usize) -> f32 {
    hash(index, 5) * 4.0 - 2.0
}

pub fn light_color(index: usize) -> Color {
    let [r, g, b] = [6, 7, 8].map(|stream| 0.3 + 0.7 * hash(index, stream));
    Color::rgb(r, g, b)
}

/// A normal map of domes, each `side` pixels across.
pub fn domes(width: u32, height: u32, side: u32) -> Image {
    Image::from_fn(width, height, |x, y| {
        let offset = ((uvec2(x, y) % side).as_vec2() + 0.5) / side as f32 * 2.0 - 1.0;
        let normal = (offset * vec2(1.0, -1.0)).extend(1.0).normalize() * 0.5 + 0.5;
        Color::rgb(normal.x, normal.y, normal.z)
    })
}

/// Moves a point for one frame, and turns it back at the edges of the screen.
#[inline]
pub fn bounce(position: &mut Vec2, velocity: &mut Vec2) {
    for axis in 0..2 {
        position[axis] += velocity[axis] * DT;
        if position[axis] < 0.0 || position[axis] > SCREEN[axis] {
            velocity[axis] = -velocity[axis];
        }
    }
}

/// A row of shaded discs with soft edges, each in the colour of its variant.
pub fn discs(side: u32, variants: std::ops::Range<usize>) -> Image {
    let radius = side as f32 / 2.0;
    Image::from_fn(side * variants.len() as u32, side, |x, y| {
        let depth = radius - ((x % side) as f32 + 0.5 - radius).hypot(y as f32 + 0.5 - radius);
        let light = 0.4 + 0.6 * depth.max(0.0) / radius;
        let [r, g, b] =
            [6, 7, 8].map(|stream| (0.3 + 0.7 * hash(variants.start + (x / side) as usize, stream)) * light);
        Color::from_bytes([r, g, b, depth.clamp(0.0, 1.0)].map(|channel| (channel * 255.0) as u8))
    })
}
