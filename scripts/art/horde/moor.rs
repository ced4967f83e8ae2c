//! The ground, and what stands on it.

use kineo::prelude::*;

use crate::{
    figure::*,
    noise::{grain, speckle},
    paint::*,
    relief::*,
};

/// Moss, with the remains of a pavement. It repeats both ways.
pub fn ground() -> [Image; 2] {
    let stone = |cell: IVec2| {
        let luck = |shift: i32| speckle(cell.rem_euclid(IVec2::splat(16)) + shift);
        ((cell.as_vec2() + 0.15 + vec2(luck(0), luck(40)) * 0.7) * 32.0, luck(80))
    };
    let stones = Vec::from_iter((0..20 * 20).map(|index| stone(ivec2(index % 20, index / 20) - 2)));
    let laid = Vec::from_iter(stones.iter().map(|(middle, luck)| grain(*middle, 128.0) + luck * 0.5 > 0.3));
    relief(512, 512, |at| {
        let cell = (at / 32.0).floor().as_ivec2() + 2;
        let near = [-21, -20, -19, -1, 0, 1, 19, 20, 21].map(|step| (cell.y * 20 + cell.x + step) as usize);
        let own = near.into_iter().min_by_key(|&index| stones[index].0.distance_squared(at) as u32)?;
        let (middle, luck) = stones[own];
        let to_edge = |other: Vec2| ((other + middle) / 2.0 - at).dot((other - middle).normalize());
        // A soft minimum rounds the corners.
        let edges = near.iter().filter(|&&index| index != own).map(|&index| (to_edge(stones[index].0) / -1.6).exp());
        let depth = edges.sum::<f32>().ln() * -1.6 - 0.8;
        if laid[own] && depth > 0.0 {
            return Some((blend(STEEL, 0.29 + luck * 0.1 + depth.min(3.0) * 0.02), 1.0 + bevel(depth, 4.0) * 0.7));
        }
        let tufts = (grain(at, 32.0) * 5.0).round() / 5.0;
        let moss = blend(AQUA, 0.34 + tufts * 0.07).mix(blend(STEEL, 0.3), 0.55);
        Some((if laid[own] { moss.times(0.7) } else { moss }, tufts * 2.0))
    })
}

/// A dead tree, a fir, a headstone, a cross, grass, toadstools and a lamp.
pub fn scenery() -> [Image; 2] {
    let all = [dead_tree, fir, headstone, cross, grass, toadstools, lamp];
    sheet(uvec2(7, 1), Vec2::splat(64.0), 3.0, vec2(0.5, 0.875), |figure, place| all[place.x as usize](figure))
}

fn dead_tree(figure: &mut Figure) {
    let trunk = limb([[0.0, -2.0, 4.4], [-2.0, -14.0, 3.0], [2.0, -27.0, 2.4], [-2.0, -40.0, 1.4], [3.0, -53.0, 0.3]]);
    let left = limb([[-2.0, -17.0, 2.0], [-12.0, -26.0, 1.5], [-14.0, -37.0, 1.0], [-22.0, -43.0, 0.3]]);
    let right = limb([[2.0, -26.0, 1.8], [13.0, -31.0, 1.3], [16.0, -41.0, 0.9], [13.0, -48.0, 0.3]]);
    let twigs =
        joined(limb([[-12.0, -26.0, 1.0], [-22.0, -28.0, 0.3]]), limb([[13.0, -31.0, 1.0], [23.0, -33.0, 0.3]]));
    let roots = limb([[-9.0, 1.0, 0.5], [0.0, -2.0, 3.0], [9.0, 1.4, 0.5]]);
    figure.shadow(14.0).solid(joined(joined(joined(trunk, roots), twigs), joined(left, right)), STONE, 0.6);
    figure.flat(oval(-1.0, -11.0, 1.3, 2.4), blend(NIGHT, 0.0));
}

fn fir(figure: &mut Figure) {
    figure.shadow(16.0).solid(limb([[0.0, -1.0, 2.4], [0.0, -12.0, 2.0]]), STONE, 0.5);
    for tier in [0.0, 1.0, 2.0, 3.0] {
        let (half, foot) = (17.0 - tier * 3.4, -8.0 - tier * 10.0);
        let boughs = [
            [0.0, -22.0 + tier * 2.4],
            [1.0, 0.0],
            [0.55, -1.6],
            [0.35, 1.6],
            [0.0, -0.6],
            [-0.35, 1.6],
            [-0.55, -1.6],
            [-1.0, 0.0],
        ];
        figure.solid(plate(boughs.map(|[x, y]| [x * half, y + foot]), 0.6), AQUA, 0.4 + tier * 0.05);
    }
}

fn headstone(figure: &mut Figure) {
    figure.shadow(8.0).solid(cut(limb([[0.0, 0.0, 5.2], [0.6, -10.0, 5.2]]), |at: Vec2| -at.y), STEEL, 0.62);
    for (y, half) in [(-10.0, 2.0), (-7.6, 3.0), (-5.2, 2.6)] {
        figure.flat(oval(0.4, y, half, 0.4), blend(STEEL, 0.25));
    }
    figure.solid(plate([[-6.0, -1.0], [6.0, -1.0], [6.0, 0.4], [-6.0, 0.4]], 0.5), STEEL, 0.55);
}

fn cross(figure: &mut Figure) {
    let beams = joined(limb([[0.0, -1.0, 1.6], [-1.6, -18.0, 1.6]]), limb([[-6.0, -12.2, 1.5], [3.8, -13.2, 1.5]]));
    figure.shadow(7.0).solid(beams, STEEL, 0.7).solid(oval(0.0, -0.6, 4.4, 1.8), STEEL, 0.5);
}

fn grass(figure: &mut Figure) {
    for lean in [-2.0, 2.0, -1.0, 1.0, 0.0f32] {
        let blade = limb([[lean, 0.0, 0.7], [lean * 1.5, -3.0, 0.6], [lean * 2.8 + 0.6, lean.abs() * 1.4 - 8.0, 0.1]]);
        figure.paint(blade, false, |at| blend(AQUA, 0.3 - at.y * 0.04));
    }
}

fn toadstools(figure: &mut Figure) {
    figure.shadow(8.0);
    for [x, y, size] in [[0.0, -9.0, 4.6], [-5.4, -4.6, 2.8], [5.0, -3.4, 2.2]] {
        let cap = cut(oval(x, y, size, size * 0.9), move |at: Vec2| y - at.y);
        figure.solid(limb([[x * 0.7, 0.0, size * 0.26], [x, y, size * 0.2]]), STEEL, 0.9);
        figure.solid(cap, AQUA, 0.6).glow(cap, AQUA, 0.55, size * 0.7);
    }
}

fn lamp(figure: &mut Figure) {
    let glass = plate([[-3.0, -31.0], [3.0, -31.0], [2.0, -25.0], [-2.0, -25.0]], 0.2);
    figure.shadow(6.0).solid(
        joined(limb([[0.0, -24.0, 0.9], [0.0, -2.0, 1.1]]), oval(0.0, -1.0, 3.0, 1.6)),
        STEEL,
        0.4,
    );
    figure.solid(glass, STEEL, 0.3).glow(glass, FIRE, 0.6, 2.2);
    figure.solid(plate([[-4.2, -31.6], [0.0, -35.0], [4.2, -31.6]], 0.3), STEEL, 0.45);
}
