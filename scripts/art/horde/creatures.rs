//! The monsters and the hero: a row of six steps for each, facing right.

use std::f32::consts::TAU;

use kineo::prelude::*;

use crate::{figure::*, paint::*};

pub fn all() -> [Image; 2] {
    let rows = [imp, bat, slime, skeleton, wraith, brute, hero];
    sheet(uvec2(6, 7), Vec2::splat(24.0), 4.0, vec2(0.5, 0.875), |figure, place| {
        rows[place.y as usize](figure, Vec2::from_angle(place.x as f32 / 6.0 * TAU));
    })
}

/// Two legs that go round with `swing`. The body then bobs with them.
fn legs(figure: &mut Figure, swing: Vec2, thickness: f32, ramp: &[u32], level: f32) {
    for side in [1.0, -1.0] {
        let (hip, foot) = (side * thickness * 1.5, swing * side * vec2(1.8, 1.2));
        figure.solid(limb([[hip, -4.0, thickness], [hip + foot.x, foot.y.min(0.0) - 0.7, thickness]]), ramp, level);
    }
    figure.origin.y -= swing.y.abs() * 0.8;
}

fn eyes(figure: &mut Figure, [x, y]: [f32; 2], apart: f32, radius: f32, ramp: &[u32]) {
    for side in [-1.0, 1.0] {
        let middle = vec2(x + side * apart, y);
        let frown = move |at: Vec2| (at - middle).dot(vec2(side * 0.45, 0.9)) + radius * 0.45;
        let eye = cut(disc(middle.x, middle.y, radius), frown);
        figure.flat(|at| eye(at) - 0.4, Color::hex(NIGHT[0])).glow(eye, ramp, 0.6, radius);
    }
}

fn imp(figure: &mut Figure, swing: Vec2) {
    legs(figure.shadow(5.0), swing, 1.1, ROSE, 0.45);
    figure.solid(limb([[-3.0, -4.0, 0.8], [-6.2, -4.5, 0.6], [-7.0 + swing.x, -8.0, 0.3]]), ROSE, 0.5);
    for side in [-1.0, 1.0] {
        figure.solid(limb([[side * 2.6, -10.0, 1.3], [side * 4.4, -12.0, 0.9], [side * 4.0, -14.4, 0.2]]), STONE, 0.95);
    }
    figure.solid(oval(0.0, -7.0, 4.9, 4.5), ROSE, 0.62);
    figure.flat(cut(oval(1.2, -5.3, 2.3, 1.3), oval(1.2, -6.4, 3.0, 1.2)), Color::hex(ROSE[0]));
    eyes(figure, [1.1, -7.8], 1.9, 1.2, FIRE);
}

fn bat(figure: &mut Figure, swing: Vec2) {
    figure.shadow(3.5).origin.y -= 11.0 + swing.y;
    for side in [-1.0, 1.0] {
        let lift = swing.y * 3.6;
        let wing = [
            [2.0, -1.0],
            [5.5, lift * 0.7 - 3.0],
            [9.6, lift],
            [6.8, lift * 0.6 + 0.6],
            [5.8, lift * 0.5 + 2.6],
            [2.0, 1.4],
        ];
        figure.solid(plate(wing.map(|[x, y]| [x * side, y]), 0.2), NIGHT, 1.0);
        figure.solid(plate([[side * 0.8, -2.0], [side * 2.8, -5.2], [side * 2.8, -1.0]], 0.2), NIGHT, 1.0);
    }
    figure.solid(disc(0.0, 0.0, 3.1), NIGHT, 1.05);
    eyes(figure, [0.4, -0.2], 1.3, 0.95, &FIRE[..4]);
}

fn slime(figure: &mut Figure, swing: Vec2) {
    let (wide, tall) = (5.4 - swing.y * 0.7, 4.4 + swing.y * 0.8);
    figure.shadow(5.6).origin.y -= swing.y.max(0.0) * 2.0;
    figure.solid(joined(oval(0.0, -tall, wide - 0.6, tall), oval(0.0, -1.6, wide, 1.8)), AQUA, 0.7);
    figure.flat(oval(-2.0, -tall * 1.5, 1.1, 0.7), blend(AQUA, 1.0));
    figure.flat(oval(1.2, -tall * 0.5, 1.4, 0.7), blend(AQUA, 0.1));
    eyes(figure, [1.2, -tall - 0.3], 1.8, 1.1, AQUA);
}

fn skeleton(figure: &mut Figure, swing: Vec2) {
    legs(figure.shadow(4.5), swing, 0.7, STEEL, 0.8);
    figure.solid(limb([[5.0, -6.0, 0.7], [7.0 + swing.x, -13.0, 0.4]]), STEEL, 0.55);
    figure.solid(
        limb([[-3.6 - swing.x, -4.4, 0.6], [-2.0, -7.4, 0.6], [2.0, -7.4, 0.6], [5.0, -6.0, 0.7]]),
        STEEL,
        0.85,
    );
    figure.solid(oval(0.0, -5.8, 2.3, 2.4), STEEL, 0.9);
    for y in [-6.0, -4.8] {
        figure.flat(oval(0.2, y, 2.2, 0.3), blend(STEEL, 0.1));
    }
    figure.solid(joined(oval(0.3, -12.0, 4.0, 3.5), oval(1.0, -8.9, 2.2, 1.3)), STEEL, 0.95);
    for x in [-0.6, 2.6] {
        figure.flat(disc(x, -11.5, 1.35), blend(NIGHT, 0.0)).glow(disc(x + 0.1, -11.5, 0.7), AQUA, 0.7, 0.8);
        figure.flat(oval(0.9 + x * 0.4, -8.3, 0.22, 0.8), blend(STEEL, 0.1));
    }
}

fn wraith(figure: &mut Figure, swing: Vec2) {
    figure.shadow(4.5).origin.y -= 1.4 + swing.y * 0.7;
    let hem = swing.x * 0.8;
    let robe = [
        [-2.4, -12.0],
        [2.4, -12.0],
        [3.6, -1.0],
        [1.0 + hem, -2.4],
        [-1.4 + hem, 0.0],
        [-3.0, -2.4],
        [-6.4 + hem, -1.0],
    ];
    figure.solid(plate(robe, 0.4), NIGHT, 0.9).solid(limb([[1.0, -9.0, 1.4], [6.4, -9.6, 0.9]]), NIGHT, 1.0);
    figure.solid(joined(disc(0.0, -13.0, 3.5), limb([[0.0, -14.0, 2.4], [-3.6, -17.0, 0.3]])), NIGHT, 1.0);
    figure.flat(oval(1.0, -12.7, 2.2, 2.3), blend(NIGHT, 0.0));
    eyes(figure, [1.1, -12.8], 1.0, 0.7, ROSE);
    figure.glow(joined(disc(7.4, -12.4, 2.2), limb([[7.4, -13.0, 1.4], [7.0 - hem, -17.0, 0.2]])), ROSE, 0.55, 2.0);
}

fn brute(figure: &mut Figure, swing: Vec2) {
    legs(figure.shadow(8.0), swing * 0.7, 1.8, STONE, 0.5);
    let arm = |side: f32| limb([[side * 5.6, -12.0, 2.3], [side * 7.8, -8.0, 1.7], [side * 7.6 - swing.x, -4.0, 2.3]]);
    figure.solid(arm(1.0), STONE, 0.6).solid(
        joined(oval(0.0, -11.0, 6.4, 4.6), oval(0.0, -6.6, 4.4, 3.6)),
        STONE,
        0.72,
    );
    figure.glow(limb([[-2.0, -9.6, 0.15], [0.4, -7.8, 0.6], [-0.4, -6.2, 0.4], [1.2, -4.6, 0.15]]), FIRE, 0.5, 0.9);
    figure.solid(arm(-1.0), STONE, 0.76);
    for side in [-1.0, 1.0] {
        let horn = [[2.0, -15.0, 1.2], [4.8, -16.0, 1.0], [5.0, -19.0, 0.2]];
        figure.solid(limb(horn.map(|[x, y, radius]| [1.2 + x * side, y, radius])), STEEL, 0.95);
    }
    figure.solid(oval(1.2, -13.6, 3.3, 2.9), STONE, 0.88).glow(oval(1.8, -12.0, 1.4, 0.4), FIRE, 0.5, 1.0);
    eyes(figure, [1.7, -14.0], 1.3, 0.85, FIRE);
}

fn hero(figure: &mut Figure, swing: Vec2) {
    legs(figure.shadow(5.0), swing, 0.9, STONE, 0.45);
    figure.solid(plate([[-2.0, -9.4], [2.2, -9.4], [3.6, -3.2], [-5.0 - swing.y * 0.8, -3.0]], 0.5), FIRE, 0.48);
    figure.solid(limb([[6.0, -1.4, 0.4], [6.6, -14.6, 0.45], [8.8, -14.8, 0.4]]), STONE, 0.7);
    figure.solid(limb([[0.6, -7.6, 1.2], [5.6, -6.8, 1.0]]), FIRE, 0.52).solid(disc(6.2, -6.8, 0.9), STONE, 1.0);
    figure.solid(oval(0.4, -10.9, 3.2, 2.7), STONE, 1.2);
    for x in [0.5, 2.4] {
        figure.flat(oval(x, -10.6, 0.42, 0.7), blend(NIGHT, 0.0));
    }
    let crown = limb([[0.0, -13.6, 2.5], [-1.0, -17.4, 1.2], [-4.0 - swing.y * 0.5, -18.4, 0.3]]);
    figure.solid(joined(oval(0.0, -13.0, 5.4, 1.1), cut(crown, |at: Vec2| -13.0 - at.y)), FIRE, 0.5);
    figure.flat(oval(0.0, -14.2, 2.6, 0.55), blend(FIRE, 0.8));
    let lantern = oval(9.0 + swing.x * 0.4, -12.0, 1.5, 2.0);
    figure.solid(lantern, FIRE, 0.6).glow(lantern, FIRE, 0.7, 1.0);
}
