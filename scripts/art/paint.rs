//! The palette, and brushes that the pictures share.

use kineo::prelude::*;

// Each ramp runs from dark to light.
pub const NIGHT: &[u32] = &[0x0b0a1f, 0x141335, 0x211a4d, 0x35216b, 0x562a84, 0x86369b];
pub const STEEL: &[u32] = &[0x1d2142, 0x3d4a78, 0x7486b5, 0xb9c8e6, 0xf4f8ff];
pub const FIRE: &[u32] = &[0x3a1c47, 0x8f2453, 0xe03e4c, 0xff8a3d, 0xffd166, 0xfff8d6];
pub const AQUA: &[u32] = &[0x101c3d, 0x14395e, 0x17678a, 0x1fa5b5, 0x5fe3d0, 0xd4fff0];
pub const ROSE: &[u32] = &[0x2a1240, 0x5c1a66, 0xa62683, 0xf04a9b, 0xff9ec4, 0xffe8f2];
pub const STONE: &[u32] = &[0x231a38, 0x44304f, 0x6f4b61, 0xa2737a, 0xd6a99a];

/// The colour of a ramp at `level`, from 0 to 1.
pub fn shade(ramp: &[u32], level: f32) -> Color {
    Color::hex(ramp[((level * ramp.len() as f32) as usize).min(ramp.len() - 1)])
}

/// The same, with an ordered pattern between two colours.
pub fn dither(ramp: &[u32], level: f32, at: Vec2) -> Color {
    let quad = |cell: UVec2| (cell.x ^ cell.y) % 2 * 2 + cell.y % 2;
    let cell = (at + 1024.0).as_uvec2();
    shade(ramp, level + ((quad(cell) * 4 + quad(cell / 2)) as f32 / 16.0 - 0.5) * 0.8 / ramp.len() as f32)
}

/// The same, smoothly between its steps.
pub fn blend(ramp: &[u32], level: f32) -> Color {
    let place = level.clamp(0.0, 0.9999) * (ramp.len() - 1) as f32;
    Color::hex(ramp[place as usize]).mix(Color::hex(ramp[place as usize + 1]), place.fract())
}

/// From 0 to 1, as `value` goes from one edge to the other.
pub fn step(from: f32, to: f32, value: f32) -> f32 {
    let share = ((value - from) / (to - from)).clamp(0.0, 1.0);
    share * share * (3.0 - 2.0 * share)
}

/// How brightly the sun lights a ball of radius 1 at this offset from its middle.
pub fn sunlit(at: Vec2) -> f32 {
    let normal = at.extend((1.0 - at.length_squared()).max(0.0).sqrt());
    normal.dot(kineo::math::vec3(-0.62, -0.52, 0.59)).max(0.0)
}

/// Frames side by side. `paint` gets the frame, and the offset of a pixel's centre from the frame's.
pub fn frames(count: u32, width: u32, height: u32, paint: impl Fn(u32, Vec2) -> Option<Color>) -> Image {
    let middle = uvec2(width, height).as_vec2() / 2.0 - 0.5;
    Image::from_fn(count * width, height, |x, y| {
        paint(x / width, uvec2(x % width, y).as_vec2() - middle).unwrap_or(Color::TRANSPARENT)
    })
}

/// Adds a dark line around whatever `paint` covers.
pub fn outlined(paint: impl Fn(u32, Vec2) -> Option<Color>) -> impl Fn(u32, Vec2) -> Option<Color> {
    move |frame, at| {
        let beside = || [Vec2::X, Vec2::Y, -Vec2::X, -Vec2::Y].iter().any(|&step| paint(frame, at + step).is_some());
        paint(frame, at).or_else(|| beside().then_some(Color::hex(NIGHT[0])))
    }
}

/// The distance from `at` to the line from `a` to `b`.
pub fn to_line(at: Vec2, a: Vec2, b: Vec2) -> f32 {
    at.distance(a.lerp(b, ((at - a).dot(b - a) / a.distance_squared(b).max(1e-6)).clamp(0.0, 1.0)))
}
