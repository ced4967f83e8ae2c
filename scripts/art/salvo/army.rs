//! Tanks, what they fire, and what comes of it.

use kineo::prelude::*;

use crate::{figure::*, paint::*};

pub fn all() -> [(&'static str, Image); 5] {
    let [tanks, _] = sheet(uvec2(4, 2), Vec2::splat(40.0), 4.0, Anchor::CENTER, |figure, place| {
        let (ramp, level) = [(AQUA, 0.72), (FIRE, 0.56)][place.y as usize];
        if place.x < 3 { hull(figure, ramp, level, place.x as f32) } else { barrel(figure, ramp, level) }
    });
    let [shots, _] = sheet(uvec2(4, 1), Vec2::splat(16.0), 6.0, Anchor::CENTER, |figure, place| shot(figure, place.x));
    let [bits, _] = sheet(uvec2(3, 1), Vec2::splat(16.0), 6.0, Anchor::CENTER, |figure, place| bit(figure, place.x));
    let glow = haze(64, |at| (1.0 - at.length()).max(0.0).powi(2));
    let ring = haze(128, |at| at.length().powi(10).min((1.0 - at.length()) * 30.0));
    [("tanks", tanks), ("shots", shots), ("bits", bits), ("glow", glow), ("ring", ring)]
}

/// The barrel turns about the origin, and the tracks are 10 units below it.
fn hull(figure: &mut Figure, ramp: &[u32], level: f32, step: f32) {
    figure.solid(limb([[-5.0, -4.0, 0.25], [-7.5, -14.0, 0.2]]), STEEL, 0.6);
    figure.solid(plate([[-7.6, -14.0], [-13.0, -12.6 + step * 0.4], [-7.0, -10.6]], 0.1), ramp, level);
    figure.solid(joined(oval(0.0, -1.0, 7.0, 5.4), oval(-1.0, -6.0, 3.0, 1.4)), ramp, level + 0.06);
    figure.flat(limb([[1.6, -2.6, 0.9], [4.4, -2.2, 0.9]]), blend(NIGHT, 0.1));
    figure.solid(limb([[-9.6, 6.2, 3.4], [9.6, 6.2, 3.4]]), STEEL, 0.3);
    for x in [-9.4, -4.7, 0.0, 4.7, 9.4] {
        let bolt = Vec2::from_angle(step * 2.09 + x);
        figure
            .solid(disc(x, 6.6, 1.7), STEEL, 0.85)
            .flat(disc(x + bolt.x * 0.8, 6.6 + bolt.y * 0.8, 0.5), blend(STEEL, 0.1));
    }
    figure.solid(plate([[-10.6, 0.2], [9.4, 0.2], [13.0, 3.6], [-12.6, 3.6]], 0.8), ramp, level + 0.04);
    figure.flat(oval(11.0, 2.2, 1.0, 0.8), blend(FIRE, 0.95));
}

fn barrel(figure: &mut Figure, ramp: &[u32], level: f32) {
    figure.solid(limb([[0.0, 0.0, 1.8], [16.0, 0.0, 1.4]]), STEEL, 0.85);
    figure.solid(plate([[15.0, -1.5], [17.6, -1.5], [17.6, 1.5], [15.0, 1.5]], 0.6), ramp, level);
}

/// In the order of the game's weapons, flying to the right.
fn shot(figure: &mut Figure, index: u32) {
    let fins = plate([[-6.6, -3.6], [-1.0, 0.0], [-6.6, 3.6]], 0.3);
    match index {
        0 => figure.solid(cut(oval(-1.0, 0.0, 6.4, 2.9), |at: Vec2| at.x + 4.4), FIRE, 0.85),
        1 => [[-2.8, 2.2], [2.8, 2.2], [0.0, -2.6]]
            .into_iter()
            .fold(figure, |all, [x, y]| all.solid(disc(x, y, 3.0), ROSE, 0.72)),
        2 => figure.solid(disc(0.0, 0.0, 5.2), AQUA, 0.78).flat(oval(0.0, 0.0, 1.0, 5.2), blend(STEEL, 1.0)),
        _ => figure
            .solid(fins, FIRE, 0.5)
            .solid(oval(1.4, 0.0, 5.6, 4.4), STEEL, 0.6)
            .flat(oval(2.4, 0.0, 0.9, 4.2), blend(FIRE, 0.8)),
    };
}

/// A puff, a rock and a leaf, all pale, to be tinted.
fn bit(figure: &mut Figure, index: u32) {
    let puff = joined(joined(disc(-2.4, 1.4, 4.8), disc(3.0, 1.6, 4.2)), disc(0.6, -2.6, 4.6));
    match index {
        0 => {
            figure.paint(puff, false, |at| blend(STEEL, 1.0 - (0.5 + puff(at + vec2(1.0, 1.8))).clamp(0.0, 1.0) * 0.14))
        }
        1 => figure.solid(
            plate([[-6.4, -2.0], [-1.0, -6.4], [5.6, -3.6], [6.0, 3.6], [-3.0, 6.0]], 0.6),
            &[0x404040, 0xffffff],
            0.95,
        ),
        _ => figure.flat(|at| disc(0.0, 5.0, 8.0)(at).max(disc(0.0, -5.0, 8.0)(at)), Color::WHITE),
    };
}
