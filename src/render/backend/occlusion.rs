//! Where quads pile up, drawing the depth of their opaque parts first saves shading what they hide.
//!
//! That is a second pass over the vertices, so it is done only where it pays. The picture is the same either way.

use std::ops::Range;

use crate::{
    camera::View,
    math::Rect,
    render::{Quad, looks::Row, order::Piece},
};

/// How many quads are looked at.
const SAMPLES: usize = 48;
/// Opaque parts that would fill the view this many times leave about a twentieth of it uncovered.
const ENOUGH: f32 = 3.0;

/// The quads to draw the depth of, out of the `count` in `pieces`. That is none unless they pile up.
pub fn choose(pieces: &[Piece], count: usize, rows: &[Row], view: &View) -> Range<u32> {
    let (screen, stride) = (view.bounds(), count.div_ceil(SAMPLES));
    let area = |rect: Rect| rect.size().element_product();
    let (mut covered, mut end) = (0.0, count);
    // Where the nearest quads lie, and then all of them.
    let mut spread = Rect { min: screen.max, max: screen.min };
    let mut nearest = None;
    for piece in pieces.iter().rev() {
        let start = end - piece.len();
        for index in
            (start.div_ceil(stride)..(start + piece.at_hand()).div_ceil(stride)).rev().map(|sample| sample * stride)
        {
            let quad = piece.quad(index - start);
            let seen = quad.bounds().intersection(screen);
            // One backdrop must not be taken for a whole stride of them.
            covered += (opaque_share(quad, rows) * area(seen) / area(screen) * stride as f32).min(1.0);
            spread = spread.union(seen);
            nearest = nearest.or((covered >= ENOUGH).then_some((index, area(spread))));
        }
        end = start;
    }
    // The nearest are enough, unless they keep to one side, as they do under y-sorting. A few samples cannot tell.
    nearest.map_or(0..0, |(first, reach)| {
        let lopsided = count - first >= 8 * stride && reach < area(spread) * 0.55;
        (if lopsided { 0 } else { first as u32 })..count as u32
    })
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
