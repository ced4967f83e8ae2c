//! The hero and the creatures. All face right.

use std::f32::consts::TAU;

use kineo::prelude::*;

use super::WOOD;
use crate::paint::*;

const HEAD_AND_BODY: &str = "\
    ....yYYYy... \
    ...yYWWYYy.. \
    ..yYYWYYYsL. \
    ..yYYYYYYsL. \
    .oooooooooo. \
    ..hhfFFFFF.. \
    ..hfFFeFFe.. \
    ..hfFFeFFe.. \
    ...ffFFFFf.. \
    .pprRRRRRr.. \
    pPPbBBrRb... \
    pPPbBBBBb... \
    .ppbBBBBb... \
    ...hhhYhh...";

/// The colour of a pixel of a picture that is written in letters, with a space after each row.
pub fn lettered(rows: &str, at: Vec2) -> Option<Color> {
    let row = rows.split(' ').nth(usize::try_from(at.y.floor() as i32).ok()?)?;
    let inks = [
        ("or", [0xc9662f, FIRE[1]]),
        ("yY", [FIRE[3], FIRE[4]]),
        ("WL", [FIRE[5], STEEL[4]]),
        ("sR", [STEEL[2], FIRE[2]]),
        ("fF", [STONE[4], 0xffd9b8]),
        ("bB", [AQUA[2], AQUA[3]]),
        ("pP", [WOOD[2], WOOD[3]]),
        ("he", [WOOD[1], NIGHT[1]]),
        ("Aa", [AQUA[4], AQUA[5]]),
        ("gG", [STEEL[0], STEEL[1]]),
    ];
    let letter = row.chars().nth(usize::try_from(at.x.floor() as i32).ok()?)?;
    inks.iter().find_map(|(letters, colors)| Some(Color::hex(colors[letters.find(letter)?])))
}

/// Places are from the point between the feet.
struct Pose {
    bob: f32,
    feet: [Vec2; 2],
    hand: Vec2,
    scarf: Vec2,
}

/// Four frames of standing, eight of running, and two each of rising, falling and sliding down a wall.
fn pose(frame: u32) -> Pose {
    let flap = (frame % 2) as f32 * 2.0;
    let still = |feet: [(f32, f32); 2], hand, scarf| Pose { bob: 0.0, feet: feet.map(Vec2::from), hand, scarf };
    match frame {
        0..4 => {
            Pose { bob: (frame / 2) as f32, ..still([(-2.0, -1.0), (2.0, -1.0)], vec2(-1.0, -5.0), vec2(-6.0, -6.0)) }
        }
        4..12 => {
            let phase = frame as f32 * TAU / 8.0;
            let foot = |phase: f32| vec2(phase.cos() * 4.0, -1.0 + phase.sin().min(0.0) * 2.5);
            let (hand, scarf) = (vec2(phase.cos() * -3.5, -6.0), vec2(-10.0, -10.0 + (phase * 2.0).sin() * 1.5));
            Pose { bob: -f32::from(frame % 4 < 2), feet: [foot(phase), foot(phase + TAU / 2.0)], hand, scarf }
        }
        12..14 => still([(-3.0, -1.0), (3.0, -3.0)], vec2(-4.0, -5.0), vec2(-7.0 - flap, -3.0)),
        14..16 => still([(-3.0, -2.0), (3.0, -1.0)], vec2(-5.0, -10.0), vec2(-7.0 - flap, -15.0)),
        _ => still([(3.0, -1.0), (3.5, -3.0)], vec2(5.0, -9.0), vec2(-6.0 - flap, -14.0)),
    }
}

/// Frames of 24×24, which stand on their bottom edge.
pub fn hero() -> Image {
    let paint = |frame, at: Vec2| {
        let (Pose { bob, feet, hand, scarf }, at) = (pose(frame), at - vec2(0.0, 12.0));
        let upper = at - Vec2::Y * bob;
        let leg = |foot: Vec2, light| {
            let boot = (at - foot - vec2(0.4, 0.0)).abs().cmplt(vec2(1.7, 1.0)).all().then(|| shade(WOOD, light));
            boot.or((to_line(at, vec2(foot.x * 0.3, -4.5), foot) < 1.1).then(|| shade(STEEL, light - 0.25)))
        };
        (upper.distance(hand) < 1.2)
            .then(|| shade(STONE, 1.0))
            .or((to_line(upper, vec2(-0.5, -7.5), hand) < 0.9).then(|| shade(AQUA, 0.7)))
            .or(lettered(HEAD_AND_BODY, upper + vec2(6.0, 18.0)))
            .or(leg(feet[0], 0.7))
            .or(leg(feet[1], 0.5))
            .or((to_line(upper, vec2(-3.0, -9.0), scarf) < 1.0).then(|| shade(FIRE, 0.4)))
    };
    frames(18, 24, 24, outlined(paint))
}

/// Four frames of walking.
pub fn beetle() -> Image {
    let paint = |frame: u32, at: Vec2| {
        let body = at + Vec2::Y * (frame % 2) as f32 * 0.6;
        let (shell, head) = ((body - vec2(-1.5, 3.0)) / vec2(7.0, 8.0), (body - vec2(6.0, 2.0)) / 3.0);
        let spots = [vec2(-4.5, 0.5), vec2(-1.5, -2.5), vec2(1.5, 0.5)].iter().any(|spot| body.distance(*spot) < 1.2);
        let leg = |index: u32| {
            let (x, swing) = (index as f32 * 4.0 - 5.0, ((frame + index * 2) as f32 * TAU / 4.0 + 0.8).sin() * 2.0);
            to_line(at, vec2(x, 4.0), vec2(x + swing, 7.5)) < 0.6
        };
        match () {
            _ if body.distance(vec2(7.0, 1.5)) < 1.1 => Some(shade(FIRE, 0.8)),
            _ if shell.length() < 1.0 && body.y < 4.0 => {
                Some(if spots { shade(FIRE, 0.4) } else { shade(STEEL, 0.25 + sunlit(shell) * 0.5) })
            }
            _ if head.length() < 1.0 => Some(shade(NIGHT, 0.7 + sunlit(head) * 0.3)),
            _ if to_line(body, vec2(8.0, 0.0), vec2(9.5, -3.5)) < 0.7 => Some(shade(STEEL, 0.7)),
            _ => (0..3).any(leg).then(|| shade(NIGHT, 1.0)),
        }
    };
    frames(4, 22, 16, outlined(paint))
}

/// Six frames of a wingbeat.
pub fn bat() -> Image {
    let paint = |frame: u32, at: Vec2| {
        let (at, beat) = (vec2(at.x.abs(), at.y), (frame as f32 * TAU / 6.0).sin());
        let out = (at.x - 2.0) / (10.0 - beat.abs() * 2.0);
        let below = at.y + 1.5 - beat * out * 6.0 + (out * 3.0).sin() * 2.0;
        let skin = 5.5 - out * 3.0 - (out * 9.0).sin().abs() * 1.6;
        match () {
            _ if at == vec2(1.5, -0.5) => Some(shade(FIRE, 0.8)),
            _ if at == vec2(1.5, 2.5) => Some(shade(STEEL, 1.0)),
            _ if (at / vec2(3.4, 4.0)).length() < 1.0 || to_line(at, vec2(1.5, -2.0), vec2(2.5, -5.5)) < 0.9 => {
                Some(shade(NIGHT, 0.9 - at.y * 0.04))
            }
            _ => ((0.0..1.0).contains(&out) && (0.0..skin).contains(&below))
                .then(|| shade(ROSE, if below < 1.2 { 0.6 } else { 0.4 })),
        }
    };
    frames(6, 26, 20, outlined(paint))
}

/// Four frames of a living drop of lava.
pub fn ember() -> Image {
    frames(4, 14, 20, |frame, at| {
        let tongue = 8.0 + (at.x * 1.7 + frame as f32 * TAU / 4.0).sin() * 2.2;
        let reach = (at / vec2(5.5, if at.y < 0.0 { tongue } else { 5.5 })).length();
        let is_face =
            to_line(vec2(at.x.abs(), at.y), vec2(1.5, 0.5), vec2(2.8, -0.8)) < 0.8 || at.y == 2.5 && at.x.abs() < 2.0;
        (reach < 1.0).then(|| shade(FIRE, if is_face { 0.0 } else { 0.95 - reach * reach * 0.6 }))
    })
}
