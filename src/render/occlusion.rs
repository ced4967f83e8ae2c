//! Where quads pile up, drawing the depth of their opaque parts first saves shading what they hide.
//!
//! That is a second pass over the vertices, so it is done only where it pays. The picture is the same either way.

use std::ops::Range;

use super::{Quad, order::Piece, textures::Row};
use crate::camera::View;

/// How many quads are looked at.
const SAMPLES: usize = 48;

/// The quads to draw the depth of, out of the `count` in `pieces`: the nearest, until little is left uncovered.
pub(super) fn choose(pieces: &[Piece], count: usize, rows: &[Row], view: &View) -> Range<u32> {
    let enough: f32 = std::env::var("OCC").map_or(3.0, |v| v.parse().unwrap());
    let screen = view.bounds();
    let stride = count.div_ceil(SAMPLES);
    let (mut covered, mut end) = (0.0, count);
    for piece in pieces.iter().rev() {
        let start = end - piece.len();
        for index in (start.div_ceil(stride)..end.div_ceil(stride)).rev().map(|sample| sample * stride) {
            let quad = piece.quad(index - start);
            let seen = quad.bounds().intersection(screen).size().element_product();
            covered += opaque_share(quad, rows) * seen / screen.size().element_product() * stride as f32;
            if covered >= enough {
                return index as u32..count as u32;
            }
        }
        end = start;
    }
    0..0
}

/// How much of a quad's bounds hide what is behind them.
fn opaque_share(quad: &Quad, rows: &[Row]) -> f32 {
    let Some(Row { cell, core, .. }) = rows.get(quad.look.row()) else { return 0.0 };
    if quad.tint[3] < 255 || !quad.look.covers() {
        return 0.0;
    }
    let along = |axis: usize| f32::from(core[axis + 2] - core[axis]) / 2.0 / f32::from(cell[axis + 2]);
    along(0) * along(1) * quad.across.perp_dot(quad.down).abs() / quad.bounds().size().element_product().max(1e-6)
}
