//! What stands in the caves, and what is found there.

use std::f32::consts::TAU;

use kineo::prelude::*;

use super::{WOOD, carved, cast::lettered};
use crate::{noise::grain, paint::*, relief::*};

/// One frame, written in letters, with a pixel of room around it.
fn drawn(rows: &str) -> Image {
    let size = uvec2(rows.find(' ').unwrap_or_default() as u32, rows.split(' ').count() as u32);
    frames(1, size.x + 2, size.y + 2, outlined(|_, at| lettered(rows, at + size.as_vec2() / 2.0)))
}

pub fn torch() -> Image {
    drawn("sGssGs .GssG. ..Pp.. ..Pp.. GssssG g.Pp.g ..Pp.. ..ph.. ..ph..")
}

pub fn brazier() -> Image {
    drawn(
        "s..s.hh.s..s.. ssssssssssssss .GssGGGGGGGGg. ..GGYGGGGYGg.. ....gGGGGg.... ......sG...... .....YYyy..... \
         ......sG...... ......sG...... ....ssGGGg.... ...sGGGGGGg...",
    )
}

pub fn lift() -> Image {
    let paint = |_, at: Vec2| {
        let is_band = (18.0..21.0).contains(&at.x.abs());
        let deck = (at.x.abs() < 23.0 && (-5.0..0.0).contains(&at.y))
            .then(|| shade(if is_band { STEEL } else { WOOD }, 0.35 - at.y * 0.11));
        let gem = (at.x.abs() + (at.y - 1.0).abs() < 4.5).then(|| shade(AQUA, 0.95 - at.length() * 0.08));
        gem.or(deck).or((at.y > 0.0 && at.x.abs() < 16.0 - at.y * 5.0).then(|| shade(STEEL, 0.3)))
    };
    frames(1, 48, 12, outlined(paint))
}

/// At rest, squashed, stretched, and a little squashed.
pub fn toadstool() -> Image {
    let paint = |frame: u32, at: Vec2| {
        let squash = [1.0, 0.6, 1.25, 0.88][frame as usize];
        let at = (at - vec2(0.0, 10.0)) * vec2(f32::sqrt(squash), 1.0 / squash);
        let cap = (at + vec2(0.0, 6.0)) / vec2(10.0, 8.0);
        let spots = [vec2(-5.0, -9.0), vec2(0.5, -11.5), vec2(5.0, -8.5)].iter().any(|spot| at.distance(*spot) < 1.7);
        let level = if spots { 1.0 } else { 0.42 + sunlit(cap) * 0.25 };
        let stalk = (at.x.abs() < 3.0 && at.y > -7.0).then(|| shade(STONE, 1.1 + at.y * 0.08));
        (cap.length() < 1.0 && cap.y < 0.1).then(|| shade(FIRE, level)).or(stalk)
    };
    frames(4, 28, 20, outlined(paint))
}

/// An arch of stones, with steps that lead into light.
pub fn door() -> [Image; 2] {
    carved(40, 44, |at| {
        let from = vec2(at.x - 20.0, (at.y - 20.0).min(0.0));
        let (out, along) = (from.length(), if at.y < 20.0 { from.to_angle() * 16.0 * 8.0 / 7.2 } else { at.y - 20.0 });
        let inset = (out - 12.0).min(20.0 - out).min(4.0 - (along.rem_euclid(8.0) - 4.0).abs());
        let stone = shade(STONE, if inset < 0.7 { 0.1 } else { 0.7 + grain(at, 4.0) * 0.25 });
        let step = if at.y > 30.0 && at.y % 4.0 > 2.0 { 0.25 } else { 0.0 };
        let glow = dither(FIRE, 1.1 - at.distance(vec2(20.0, 28.0)) / 34.0 - step, at);
        (out < 20.0).then(|| if out < 12.0 { (glow, 0.0) } else { (stone, bevel(inset, 2.0)) })
    })
}

/// Eight frames, which stand on their bottom edge.
pub fn flame() -> Image {
    frames(8, 12, 18, |frame, at| {
        let (up, phase) = ((9.0 - at.y) / 17.0, frame as f32 * TAU / 8.0);
        let half = (up.sqrt() * (1.0 - up) * 11.0) * (1.0 + (up * 11.0 - phase * 2.0).sin() * up * 0.5);
        let aside = (at.x - (up * 6.0 - phase).sin() * up * 2.2).abs();
        (aside < half).then(|| shade(FIRE, 1.2 - aside / half * 0.45 - up * 0.6))
    })
}

/// Six frames of a turn.
pub fn gem() -> Image {
    let paint = |frame: u32, at: Vec2| {
        let half = if at.y < -1.0 { at.y + 7.0 } else { (5.5 - at.y) * 0.8 };
        let facet = ((at.x / half).asin() * 1.3 + frame as f32 / 2.0).rem_euclid(3.0) as usize;
        (at.x.abs() < half && at.y > -4.5).then(|| shade(AQUA, [0.55, 0.9, 0.7][facet] + f32::from(at.y < -1.0) * 0.15))
    };
    frames(6, 14, 14, outlined(paint))
}

pub fn crystals() -> Image {
    let paint = |_, at: Vec2| {
        [(-5.0, -0.55, 11.0), (6.0, 0.6, 9.0), (0.0, -0.08, 21.0), (3.0, 0.35, 15.0)].into_iter().find_map(
            |(x, lean, length)| {
                let own = Vec2::from_angle(-lean).rotate(at - vec2(x, 13.0));
                let side = if own.x < -0.8 { 0.3 } else { f32::from(own.x < 0.8) * 0.15 };
                (own.x.abs() < (length + own.y).min(3.4) * 0.8)
                    .then(|| shade(ROSE, 0.25 - own.y / length * 0.42 + side))
            },
        )
    };
    frames(1, 28, 24, outlined(paint))
}

pub fn glowcaps() -> Image {
    drawn(
        "....AaaA...... ...AaAAAA..... ...BBBBBB..... .....b....AaA. \
         .Aa..B...BBBBB BBBB.B.....b.. .b...BA....B.. .B...BA....B..",
    )
}

/// A heart, an empty one and a gem, each 8×8.
pub fn icons() -> Image {
    let heart = ".RR.RR. RWRRRRr RRRRRRr .RRRRr. ..RRr.. ...r...";
    let all = [heart, &heart.replace(['R', 'W'], "G").replace('r', "g"), ".aaAAB. aaAAABb .aAABb. ..AAb.. ...B..."];
    frames(3, 8, 8, |frame, at| lettered(all[frame as usize], at + vec2(4.0, 3.0)))
}
