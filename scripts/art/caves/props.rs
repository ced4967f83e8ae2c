//! Tiles that lie on the rock: planks, spikes, plants and lava.

use std::f32::consts::TAU;

use kineo::prelude::*;

use super::{MOSS, WOOD, tiles};
use crate::{
    noise::{grain, speckle},
    paint::*,
    relief::*,
};

pub const PLANK: i32 = 0;
pub const SPIKES: i32 = 1;
pub const CHAIN: i32 = 2;
pub const VINE: i32 = 3;
pub const VINE_TIP: i32 = 4;
/// The upper half of a long stalactite, and the lower.
pub const FANG: [i32; 2] = [5, 6];
pub const HANGING: [i32; 3] = [7, 8, VINE_TIP];
pub const STANDING: [i32; 6] = [9, 10, 11, 12, 13, 14];
pub const COUNT: i32 = 15;

pub fn sheet() -> [Image; 2] {
    tiles(COUNT, 1, |tile, at| {
        let (rising, rough) = (vec2(at.x, 16.0 - at.y), grain(at + tile as f32 * 16.0, 4.0));
        let stone = |(inside, round): (f32, f32)| {
            (inside > 0.0).then(|| (shade(STONE, 0.3 + inside.min(3.0) * 0.08 + rough * 0.15), bevel(inside, round)))
        };
        let cone = |at: Vec2, x: f32, length: f32| {
            let half = (1.0 - at.y / length) * (1.8 + length * 0.15) + rough * 0.6;
            stone((half - (at.x - x).abs(), 3.0))
        };
        match tile {
            PLANK => plank(at),
            SPIKES => spikes(rising),
            CHAIN => {
                let link = if at.y % 4.0 < 2.0 { (at.x - 8.5).abs() == 1.0 } else { at.x == 8.5 };
                link.then(|| (shade(STEEL, 0.3), 1.0))
            }
            VINE | VINE_TIP => vine(at).filter(|_| tile == VINE || at.y < 11.0),
            5 | 6 => cone(at + Vec2::Y * (tile - 5) as f32 * 16.0, 8.0, 28.0),
            7 => cone(at, 5.0, 14.0).or(cone(at, 12.0, 8.0)),
            8 => cone(at, 10.0, 11.0).or(cone(at, 4.0, 6.0)),
            9..=11 => grass(rising, tile),
            12 => stone((4.0 - rising.distance(vec2(6.0, 1.0)), 3.0))
                .or(stone((2.6 - rising.distance(vec2(12.0, 0.5)), 2.0))),
            13 => stone((6.0 - (rising * vec2(0.9, 1.1)).distance(vec2(7.0, 1.0)) + rough, 4.0)),
            _ => fern(rising),
        }
    })
}

fn plank(at: Vec2) -> Point {
    let level = match (at.x as i32, at.y as i32) {
        (2 | 12, 2) => return Some((shade(STEEL, 0.7), 2.5)),
        (15, 0..5) | (_, 4) => 0.1,
        (_, 0) => 0.7,
        (_, 1..4) => 0.45 + grain(at * vec2(0.3, 2.0), 2.0) * 0.2,
        (6..=10, 5) | (7..=9, 6) => 0.3,
        _ => return None,
    };
    Some((shade(WOOD, level), bevel(at.y.min(5.0 - at.y).max(0.0), 2.0)))
}

fn spikes(at: Vec2) -> Point {
    [(2.5, 10.0), (8.0, 14.0), (13.5, 11.0)].into_iter().find_map(|(x, length)| {
        let inside = (1.0 - at.y / length) * 2.9 + 0.3 - (at.x - x).abs();
        let steel = shade(STEEL, 0.35 + at.y / length * 0.55 + f32::from(at.x < x) * 0.2);
        (inside > 0.0).then(|| (if at.y > length - 3.0 { shade(FIRE, 0.4) } else { steel }, inside))
    })
}

fn vine(at: Vec2) -> Point {
    let aside = at.x - 8.0 - (at.y * TAU / 16.0).sin() * 1.5;
    let leaf = vec2(aside - if at.y % 8.0 < 4.0 { 1.8 } else { -1.8 }, (at.y % 4.0 - 2.0) * 1.5).length();
    (leaf < 1.7)
        .then(|| (shade(MOSS, 0.75 - leaf * 0.15), 2.0 - leaf))
        .or((aside.abs() < 0.6).then(|| (shade(MOSS, 0.3), 0.5)))
}

fn grass(at: Vec2, seed: i32) -> Point {
    (0..5).find_map(|blade| {
        let [x, length, lean] = [0, 1, 2].map(|salt| speckle(ivec2(seed * 9 + blade, salt)));
        let (root, length) = (3.0 + x * 10.0, 4.0 + length * 6.0);
        let on = (at.x - root - (lean - 0.5) * at.y * at.y / length).abs() < 0.55 && at.y < length;
        on.then(|| (shade(MOSS, 0.35 + at.y / length * 0.55), 1.0))
    })
}

fn fern(at: Vec2) -> Point {
    [-1.0, -0.45, 0.1, 0.55, 1.0].into_iter().find_map(|lean: f32| {
        let tip = vec2(8.0 + lean * 6.5, 11.0 - lean.abs() * 6.0);
        let inside = 0.7 + f32::from((at.x + at.y) % 2.0 < 1.0) * 0.6 - to_line(at, vec2(8.0, 0.0), tip);
        (inside > 0.0).then(|| (shade(MOSS, 0.3 + at.y / 20.0), inside))
    })
}

/// Eight frames of its surface, and eight of what is below.
pub fn lava() -> Image {
    frames(16, 16, 16, |frame, at| {
        let (phase, x) = ((frame % 8) as f32 * TAU / 8.0, at.x * TAU / 16.0);
        let below = at.y + if frame < 8 { 4.0 } else { 20.0 } + (x + phase).sin() * 0.9;
        let swirl = (x - phase + (below * 0.5).sin() * 2.0).sin() * (below * 0.7 + phase).sin();
        (below > 0.0).then(|| {
            if below < 1.2 { shade(FIRE, 1.0) } else { dither(FIRE, 0.86 - below.sqrt() * 0.105 + swirl * 0.08, at) }
        })
    })
}
