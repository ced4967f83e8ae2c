//! The far caverns, which show through holes in the wall.

use kineo::prelude::*;

use crate::{noise::clouds, paint::*};

pub const SIZE: UVec2 = uvec2(512, 400);
/// The name and the colours of each set of layers.
pub const SKIES: [(&str, &[u32]); 3] = [("lake", AQUA), ("geode", NIGHT), ("furnace", FIRE)];

/// A layer of pillars and dripstones that repeats sideways. The furthest, at depth 0, has the haze behind it.
pub fn layer(ramp: &[u32], depth: u32) -> Image {
    let (near, dark) = (depth as f32, Color::hex(NIGHT[0]));
    let noise =
        |x: u32, size: u32, row: f32| clouds(vec2(x as f32 / size as f32, row + near * 9.0), (SIZE.x / size) as i32);
    // How far the roof comes down and the floor goes up, in each column.
    let reach = Vec::from_iter((0..SIZE.x).map(|x| {
        let pillar = ((noise(x, 64, 0.0) - 0.5).max(0.0) * 5.0).powi(2) * 90.0;
        [2.0, 4.0].map(|row| 135.0 - near * 28.0 + pillar + noise(x, 16, row).powi(3) * (120.0 + near * 30.0))
    }));
    let top = if ramp == NIGHT {
        0.8
    } else if ramp == FIRE {
        0.3
    } else {
        0.47
    };
    Image::from_fn(SIZE.x, SIZE.y, |x, y| {
        let (at, [roof, floor]) = (uvec2(x, y).as_vec2(), reach[x as usize]);
        let haze = top * (1.0 - ((at.y - 225.0) / 230.0).abs());
        let tone = |level: f32| {
            // Quarter steps of the ramp keep the distance soft.
            let steps = (level * 24.0 + ((x + y) % 2) as f32 * 0.5).floor().max(0.0) / 4.0;
            let [low, high] = [steps.floor(), steps.ceil()].map(|step| Color::hex(ramp[(step as usize).min(5)]));
            low.mix(high, steps.fract()).mix(dark, 0.25 + near * 0.17)
        };
        match at.y < roof || SIZE.y as f32 - at.y < floor - 15.0 {
            true => tone(haze * (0.72 - near * 0.22)),
            false if depth == 0 => tone(haze),
            false => Color::TRANSPARENT,
        }
    })
}
