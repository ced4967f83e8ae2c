//! Starfall's ships and shots.

use std::f32::consts::TAU;

use kineo::prelude::*;

use crate::paint::*;

/// The colour at `at` of a craft whose upper half is `rows`. The lower half is its mirror image, a shade darker.
///
/// Digits are shades of steel, lower-case letters of `trim`, and capitals of fire.
fn mirrored(rows: &[&str], trim: &[u32], at: Vec2) -> Option<Color> {
    let row = rows.get((rows.len() - 1).checked_sub(at.y.abs() as usize)?)?;
    let letter = *row.as_bytes().get(usize::try_from((at.x + row.len() as f32 / 2.0).floor() as i32).ok()?)?;
    let (ramp, first) = [(trim, b'a'), (FIRE, b'A'), (STEEL, b'0')].into_iter().find(|(_, first)| letter >= *first)?;
    Some(Color::hex(ramp[usize::from(letter - first).saturating_sub((at.y > 0.0).into())]))
}

pub fn ship() -> Image {
    const ROWS: [&str; 8] = [
        "..DDDE................",
        "...C334...............",
        "...23344..............",
        "....233443333E........",
        "..1122333.............",
        ".223344444443333......",
        "12233DD3444deeff3444..",
        "122233CDD33cddee334444",
    ];
    let hull = outlined(|_, at| mirrored(&ROWS, AQUA, at));
    frames(4, 40, 17, |frame, at| {
        let length = [8.0, 6.0, 9.0, 7.0][frame as usize];
        let heat = 1.0 - (-at.x - 11.0) / length - at.y.abs() * 0.3;
        hull(frame, at).or((at.x < -11.0 && heat > 0.0).then(|| shade(AQUA, 0.5 + heat * 0.6)))
    })
}

pub fn dart() -> Image {
    const ROWS: [&str; 7] = [
        "...........ccdde..",
        "........ccddcc....",
        "......cddcb.......",
        "..........bcc2....",
        ".....cdddddcc22...",
        "..cddeEFedddcc221D",
        "deeddcEEcdccbb221F",
    ];
    frames(2, 20, 15, outlined(|frame, at| mirrored(&ROWS, ROSE, at).filter(|_| frame == 0 || at.x < 8.0)))
}

/// A bell with an eye, which swims to the left.
fn medusa(phase: f32, at: Vec2, radius: f32, arms: i32, ramp: &[u32]) -> Option<Color> {
    let squeeze = phase.sin() * 0.09;
    let bell = (at + vec2(radius * 0.1, 0.0)) / (radius * vec2(1.15 + squeeze, 1.0 - squeeze));
    let hem = 0.12 + (bell.y * radius * 1.1).cos() * 0.07;
    if bell.length() < 1.0 && bell.x < hem {
        let eye = (at - vec2(-0.62 * radius, 0.0)) / (radius * 0.36);
        let ribs = (bell.y.atan2(1.1 + bell.x) * 14.0).cos() * if radius > 10.0 { 0.09 } else { 0.0 };
        return Some(match eye.length() {
            _ if (eye * vec2(3.2, 1.4)).length() < 1.0 => shade(NIGHT, 0.0),
            0.0..1.0 => shade(FIRE, 0.55 + sunlit(eye) * 0.5),
            1.0..1.2 => shade(ramp, 0.0),
            _ if hem - bell.x < 1.5 / radius => shade(ramp, 0.8),
            _ => shade(ramp, 0.27 + sunlit(bell) * 0.56 + ribs),
        });
    }
    (0..arms).find_map(|arm| {
        let side = arm as f32 / (arms - 1) as f32 * 2.0 - 1.0;
        let along = at.x / (radius * (1.45 - side.abs() * 0.4));
        let middle = side * radius * 0.68 + (along * 6.0 - phase + arm as f32 * 2.0).sin() * along * radius * 0.17;
        let thickness = 0.55 + (1.0 - along) * radius * 0.07;
        let level = 0.62 - along * 0.2 + (middle - at.y) / thickness * 0.15;
        ((-0.1..1.0).contains(&along) && (at.y - middle).abs() < thickness).then(|| shade(ramp, level))
    })
}

pub fn jelly() -> Image {
    frames(6, 24, 19, outlined(|frame, at| medusa(frame as f32 / 6.0 * TAU, at, 7.0, 3, AQUA)))
}

pub fn queen() -> Image {
    frames(12, 88, 66, outlined(|frame, at| medusa(frame as f32 / 12.0 * TAU, at, 28.0, 6, ROSE)))
}

/// The player's bolt, two frames of an enemy's orb, two of a power-up, and a life.
pub fn items() -> Image {
    let gem = outlined(|frame, at| {
        let facet = 0.68 - at.x.signum() * 0.08 - at.y.signum() * 0.12 + (frame % 2) as f32 * 0.15;
        (at.abs().element_sum() < 5.0).then(|| shade(FIRE, facet))
    });
    let heart = outlined(|_, at| {
        let inside = to_line(vec2(at.x.abs(), at.y), vec2(2.0, -1.0), vec2(0.0, 1.4)) < 2.1;
        inside.then(|| shade(FIRE, if at.distance(vec2(-2.0, -1.5)) < 1.0 { 0.9 } else { 0.4 }))
    });
    frames(6, 13, 11, |frame, at| match frame {
        0 => Some(1.0 - at.y.abs() * 0.35 + (at.x - 3.0).min(0.0) * 0.06)
            .filter(|&heat| heat > 0.42)
            .map(|heat| shade(AQUA, heat)),
        1 | 2 => (at.length() < 3.2).then(|| shade(ROSE, 1.1 + frame as f32 * 0.12 - at.length() * 0.24)),
        3 | 4 => gem(frame, at),
        _ => heart(frame, at),
    })
}
