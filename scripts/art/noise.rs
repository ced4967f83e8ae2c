//! Chance that depends only on the place.

use kineo::prelude::*;

use crate::paint::step;

/// A number from 0 to 1 for each point of a grid.
pub fn speckle(cell: IVec2) -> f32 {
    Random::seeded((cell.x as u64) << 32 ^ cell.y as u32 as u64).range(0.0..1.0)
}

/// Cloudy noise from 0 to 1, which repeats every `period` along x.
pub fn clouds(at: Vec2, period: i32) -> f32 {
    let octave = |scale: i32| {
        let wrapped = |cell: IVec2| ivec2(cell.x.rem_euclid(period * scale), cell.y + scale * 99);
        smoothed(at * scale as f32, wrapped) / scale as f32
    };
    [1, 2, 4, 8].map(octave).iter().sum::<f32>() / 1.875
}

/// Noise from -1 to 1 with features of about `size` pixels, which repeats every 512.
pub fn grain(at: Vec2, size: f32) -> f32 {
    let octave = |scale: f32| {
        let period = IVec2::splat((512.0 / size * scale) as i32);
        (smoothed(at / size * scale, |cell| cell.rem_euclid(period) + period * 7) - 0.5) / scale
    };
    (octave(1.0) + octave(2.0) + octave(4.0)) / 0.875
}

/// The speckles at the four corners around a place, blended. `wrapped` says which point of the grid a corner is.
fn smoothed(at: Vec2, wrapped: impl Fn(IVec2) -> IVec2) -> f32 {
    let ease = at.fract_gl().map(|share| step(0.0, 1.0, share));
    let corner = |x, y| speckle(wrapped(at.floor().as_ivec2() + ivec2(x, y)));
    let row = |y| corner(0, y) + (corner(1, y) - corner(0, y)) * ease.x;
    row(0) + (row(1) - row(0)) * ease.y
}

/// Rolling noise from about -1 to 1 that repeats with the unit square. It has `cells` across at first, and twice as
/// many in each fainter octave.
pub fn swell(at: Vec2, cells: i32, octaves: u32) -> f32 {
    let octave = |number: u32| {
        let (count, at) = (cells << number, at * (cells << number) as f32);
        let ease = (at - at.floor()).map(|t| t * t * t * (t * (t * 6.0 - 15.0) + 10.0));
        let corner = |x: f32, y: f32| {
            let cell = at.floor() + vec2(x, y);
            let angle = speckle(cell.as_ivec2().rem_euclid(IVec2::splat(count)) + count * 1000);
            Vec2::from_angle(angle * std::f32::consts::TAU).dot(at - cell)
        };
        let rows = vec2(corner(0.0, 0.0), corner(0.0, 1.0)).lerp(vec2(corner(1.0, 0.0), corner(1.0, 1.0)), ease.x);
        rows.dot(vec2(1.0 - ease.y, ease.y)) / (1 << number) as f32
    };
    (0..octaves).map(octave).sum::<f32>() * 1.5
}
