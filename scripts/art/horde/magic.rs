//! Spells, and the pictures on the cards.

use std::f32::consts::TAU;

use kineo::prelude::*;

use crate::{figure::*, noise::clouds, paint::*};

pub fn all() -> [(&'static str, Image); 5] {
    let glow = haze(64, |at| (1.0 - at.length()).max(0.0).powf(2.2));
    let ring = haze(256, |at| (at.length().powi(9) * 0.7 + at.length().powi(50)).min((1.0 - at.length()) * 60.0));
    let [spells, _] = sheet(uvec2(6, 4), Vec2::splat(24.0), 4.0, Anchor::CENTER, |figure, place| {
        [flame, puff, comet, gem][place.y as usize](figure, place.x as f32 / 6.0);
    });
    let [icons, _] = sheet(uvec2(9, 1), Vec2::splat(24.0), 6.0, Anchor::CENTER, |figure, place| icon(figure, place.x));
    let scorch = haze(64, |at| (0.8 - at.length() + (clouds(at * 3.0 + 9.0, 64) - 0.5) * 0.4) * 2.0);
    [("glow", glow), ("ring", ring), ("spells", spells), ("icons", icons), ("scorch", scorch)]
}

fn tongue(phase: f32) -> impl Form + Copy {
    let sway = |y: f32| (phase * TAU + y * 0.4).sin();
    limb([[0.0, 5.0, 5.0], [sway(0.0) * 1.2, -1.0, 3.2], [sway(-5.0) * 1.8, -6.0, 1.4], [sway(-9.0) * 2.0, -10.5, 0.2]])
}

fn flame(figure: &mut Figure, phase: f32) {
    figure.glow(tongue(phase), FIRE, 0.42, 5.0);
}

fn puff(figure: &mut Figure, age: f32) {
    for index in 0..6 {
        let at = Vec2::from_angle(index as f32 * 1.05 + 0.3) * (2.0 + age.sqrt() * (6.0 + (index % 2) as f32 * 2.0));
        figure.glow(disc(at.x, at.y - age * 2.0, 3.4 * (1.0 - age)), FIRE, 0.8 - age * 0.5, 3.0);
    }
}

fn comet(figure: &mut Figure, phase: f32) {
    let tail = limb([[8.0, 0.0, 2.8], [0.0, (phase * TAU).sin() * 0.4, 1.7], [-11.0, (phase * TAU).cos() * 0.6, 0.2]]);
    figure.paint(tail, true, |at| blend(FIRE, 0.55 - tail(at) * 0.2).with_alpha(((at.x + 12.0) / 12.0).min(1.0)));
}

fn gem(figure: &mut Figure, phase: f32) {
    let (whole, ridge) = (plate([[0.0, -9.0], [6.0, 0.0], [0.0, 9.0], [-6.0, 0.0]], 0.3), phase * 12.0 - 6.0);
    figure.solid(whole, AQUA, 0.5).paint(whole, true, |at| {
        let left = at.x < ridge * (1.0 - at.y.abs() / 9.0);
        blend(AQUA, 0.55 + f32::from(left) * 0.2 + f32::from(at.y < 0.0) * 0.2)
    });
}

/// In the order of the game's upgrades.
fn icon(figure: &mut Figure, index: u32) {
    let streak = |x: f32, y: f32, size: f32| limb([[x, y, size], [x - size * 3.0, y - size * 3.0, 0.2]]);
    match index {
        0 => [[6.0, 6.0, 3.6], [-4.0, 7.0, 2.0], [7.5, -3.5, 2.0]].into_iter().for_each(|[x, y, size]| {
            figure.glow(streak(x, y, size), FIRE, 0.45, size);
        }),
        1 => {
            figure.flat(|at: Vec2| (at.length() - 7.0).abs() - 0.3, blend(AQUA, 0.45));
            for at in [0.0, 1.0, 2.0].map(|third| Vec2::from_angle(third * TAU / 3.0 - 1.2) * 7.0) {
                figure.glow(disc(at.x, at.y, 3.4), AQUA, 0.55, 2.6);
            }
        }
        2 => {
            let body = joined(limb([[0.0, -3.4, 4.6], [0.0, 4.0, 6.0]]), oval(0.0, 5.6, 8.6, 2.0));
            figure.solid(disc(0.0, -8.6, 1.7), FIRE, 0.7).solid(disc(0.0, 7.8, 2.2), FIRE, 0.6);
            figure.solid(cut(body, |at: Vec2| 6.6 - at.y), FIRE, 0.82);
        }
        3 => {
            figure.glow(limb([[3.5, 3.5, 6.6], [-10.0, -10.0, 0.4]]), FIRE, 0.4, 4.0);
            figure.solid(disc(4.0, 4.0, 4.2), STONE, 0.6).flat(disc(5.0, 3.0, 1.1), blend(STONE, 0.25));
        }
        4 => {
            let zigzag = plate([[3.6, -10.0], [-6.0, 1.6], [-0.8, 1.6], [-3.6, 10.0], [6.0, -2.0], [0.8, -2.0]], 0.4);
            figure.solid(zigzag, STEEL, 0.9).glow(zigzag, AQUA, 0.75, 1.2);
        }
        5 => flame(figure, 0.2),
        6 => {
            let lobes = |at: Vec2| limb([[4.2, -3.4, 4.9], [0.0, 7.6, 0.8]])(at.with_x(at.x.abs()));
            figure.solid(lobes, ROSE, 0.66).flat(oval(-4.6, -4.8, 1.6, 1.1), blend(ROSE, 1.0));
        }
        7 => {
            let boot = plate([[-5.0, -7.0], [1.0, -7.0], [1.0, 2.0], [7.6, 4.6], [7.6, 7.0], [-5.0, 7.0]], 1.2);
            figure.solid(boot, STONE, 0.75).solid(limb([[-5.6, -7.0, 1.8], [1.6, -7.0, 1.8]]), STEEL, 0.9);
        }
        _ => gem(figure, 0.6),
    }
}
