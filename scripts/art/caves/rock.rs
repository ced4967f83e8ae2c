//! The two terrains. A tile's kind says which of its corners are rock, and its variant where it lies in the pattern.

use kineo::prelude::*;

use super::{MOSS, SLATE, cells, tiles};
use crate::{
    noise::{grain, speckle},
    paint::*,
    relief::*,
};

/// How many tiles each pattern takes to repeat.
pub const GROUND_PERIOD: i32 = 4;
pub const WALL_PERIOD: i32 = 8;
/// The corner for each bit of a kind, in Tiled's order.
pub const CORNERS: [IVec2; 4] = [IVec2::X, IVec2::ONE, IVec2::Y, IVec2::ZERO];

const ROCK: &[u32] = &[0x0f0c22, 0x191430, STONE[0], 0x332645, STONE[1], 0x594058, STONE[2], 0x8a616e, STONE[3]];

/// A pixel of a pattern of stones.
struct Stone {
    /// From 0 to 1, the same all over one stone.
    tone: f32,
    /// Pixels to the nearest crack.
    inset: f32,
    /// From -1 at its bottom to 1 at its top.
    up: f32,
    height: f32,
    grain: f32,
}

/// A square of so many tiles that repeats, with `count` stones along each side. Gives a pixel of a variant.
fn pattern(period: i32, count: IVec2) -> impl Fn(i32, Vec2) -> (Stone, Vec2) {
    let side = period * 16;
    let (size, stretch) = (side as f32 / count.as_vec2(), 512.0 / side as f32);
    let chance = move |cell: IVec2, salt: i32| speckle(cell.rem_euclid(count) + salt * 50 + side);
    let grains = Vec::from_iter(cells(side, side).map(|at| grain(at.as_vec2() * stretch, 8.0 * stretch)));
    move |variant, at| {
        let at = (at + ivec2(variant % period, variant / period).as_vec2() * 16.0).rem_euclid(Vec2::splat(side as f32));
        let grain = grains[at.y as usize * side as usize + at.x as usize];
        let mut near = Vec::from_iter(cells(3, 3).map(|step| {
            let cell = (at / size).as_ivec2() + step - 1;
            (cell, at / size - cell.as_vec2() - 0.05 - vec2(chance(cell, 1), chance(cell, 2)) * 0.9)
        }));
        near.sort_by(|a, b| a.1.length().total_cmp(&b.1.length()));
        let (cell, offset) = near[0];
        let inset = ((near[1].1.length() - offset.length()) * size.y * 0.6 + grain * 0.6).max(0.0);
        let lean = (vec2(chance(cell, 3), chance(cell, 4)) - 0.5).dot(offset * size) * 0.7;
        let height = bevel(inset, 3.0) * 0.6 + lean * inset.min(2.0) / 2.0 + grain * 0.8;
        (Stone { tone: chance(cell, 5), inset, up: -offset.y * 1.6, height, grain }, at)
    }
}

/// From 0 to 1: the bits of `kind` at their corners, and a blend of them between.
fn blend(kind: i32, at: Vec2) -> f32 {
    let share = |corner: IVec2| (1.0 - (at / 16.0 - corner.as_vec2()).abs()).element_product();
    (0..4).filter(|bit| kind >> bit & 1 == 1).map(|bit| share(CORNERS[bit])).sum()
}

/// How far a point is inside the quarters of a tile that are rock. Outer corners are rounded.
fn depth(kind: i32, at: Vec2) -> f32 {
    let inside =
        |bit: usize, round| within_box(at - 8.0 - (CORNERS[bit] * 2 - 1).as_vec2() * 50.0, Vec2::splat(50.0), round);
    let nearest = |rock: i32, round| {
        (0..4).filter(|bit| kind >> bit & 1 == rock).map(|bit| inside(bit, round)).fold(-99.0, f32::max)
    };
    match kind.count_ones() {
        1 => nearest(1, 4.0),
        _ if nearest(1, 0.0) > 0.0 => -nearest(0, 0.0),
        _ => nearest(1, 0.0),
    }
}

/// Kinds 0 to 15 go from air to mossy rock, 16 to 31 from that into the dark, and 32 to 47 from air to bare rock.
pub fn ground() -> [Image; 2] {
    let stones = pattern(GROUND_PERIOD, ivec2(5, 6));
    tiles(16, 48, |tile, at| {
        let ((stone, place), kind) = (stones(tile % 16, at), tile / 16);
        let (solid, dark) = if kind / 16 != 1 { (kind % 16, 0.0) } else { (15, blend(kind - 16, at)) };
        let (inside, blade) = (depth(solid, at), speckle(ivec2(place.x as i32, 7)));
        let is_top = kind < 16 && depth(solid, at + Vec2::Y * 2.0) - depth(solid, at - Vec2::Y * 2.0) > 1.5;
        let thickness = 3.2 + (place.x * std::f32::consts::TAU / 32.0).sin() + blade * 2.2;
        if is_top && (0.3 - blade.powi(3) * 3.0..thickness).contains(&inside) {
            let level = 0.95 - inside.max(0.0) / thickness * 0.75 + stone.grain * 0.25;
            return Some((shade(MOSS, level), 2.0 + bevel(inside + 1.0, 4.0) * 0.8 + stone.grain));
        }
        let edge = inside + if is_top { 0.0 } else { stone.inset.min(3.0) - 1.6 };
        let lit = 0.62 + stone.tone * 0.2 + stone.up * 0.14 + stone.grain * 0.1;
        let shaded = stone.inset < 0.7 || is_top && inside < thickness + 1.0 || edge < 1.0;
        let level = (lit - f32::from(shaded) * 0.36) * (1.0 - (dark * 1.15).min(1.0) * 0.76);
        (edge > 0.0).then(|| (shade(ROCK, level), stone.height + bevel(edge, 5.0) * 0.7))
    })
}

/// The back of the cave, which breaks off along its stones.
pub fn wall() -> [Image; 2] {
    let stones = pattern(WALL_PERIOD, ivec2(5, 8));
    tiles(32, 32, |tile, at| {
        let (stone, _) = stones(tile % 64, at);
        let edge = (blend(tile / 64, at) - 0.5) * 16.0 + (stone.tone - 0.5) * 8.0 + stone.inset.min(3.0) - 1.5;
        let level =
            0.5 + stone.tone * 0.2 + stone.up * 0.08 + stone.grain * 0.16 - f32::from(stone.inset < 0.55) * 0.25;
        (edge > 0.0).then(|| (shade(SLATE, level), stone.height + bevel(edge, 2.5) * 0.8))
    })
}
