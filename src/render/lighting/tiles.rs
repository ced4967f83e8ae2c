//! Lists the lamps that reach each tile of the screen, or in perspective of the ground.

use super::FrameTable;
use crate::{
    camera::View,
    math::{Affine2, Mat2, Rect, UVec2, Vec2, Vec3},
};

/// The side of the smallest tiles, in screen pixels.
const SMALLEST: f32 = 16.0;
/// Tiles grow until the lists are no longer than this between them. Large lamps gain little from small tiles.
const MOST_ENTRIES: usize = 200_000;

#[derive(Clone, Copy, Default)]
pub struct Tiles {
    /// Where the place of each tile's list is.
    pub at: u32,
    /// From offsets to tiles.
    pub axes: Mat2,
    pub middle: Vec2,
    pub count: UVec2,
}

/// Each lamp is its record, a circle with its radius as z, and a rectangle. `room` is in texels.
pub fn write(lamps: &[(u32, Vec3, Rect)], view: &View, room: usize, table: &mut FrameTable) -> Tiles {
    let (size, mut pixel, mut axes, mut center) = (view.pixels().size(), view.pixel_size(), view.axes(), view.center());
    if view.frustum().is_some() {
        // Beyond the tiles, those at the edge stand in, so they need to cover only the lamps that end somewhere.
        let ending = lamps.iter().filter(|lamp| lamp.1.z.is_finite()).map(|lamp| lamp.2);
        let area = ending.reduce(|a, b| a.union(b)).unwrap_or(lamps[0].2);
        pixel = (area.size() / size).max_element().max(1e-3);
        (axes, center) = (Mat2::IDENTITY / pixel, area.center());
    }
    let entries = |side: f32| {
        let tiles =
            |(_, _, bounds): &(u32, Vec3, Rect)| ((bounds.size() / pixel).min(size) / side + 1.0).element_product();
        lamps.iter().map(tiles).sum::<f32>() as usize
    };
    let (mut side, most) = (SMALLEST, MOST_ENTRIES.max(lamps.len() * 8).min(room * 2));
    while side < size.max_element() && entries(side) > most {
        side *= 2.0;
    }
    let (axes, middle, count) =
        (axes / side, size / 2.0 / side + axes * (view.center() - center) / side, (size / side).ceil().as_uvec2());
    let to_tiles = Affine2::from_mat2_translation(axes, middle) * Affine2::from_translation(-view.center());
    let scale = Vec2::new(axes.row(0).length(), axes.row(1).length());

    // Each is a record, and a stretch of tiles in one row.
    let mut spans = Vec::with_capacity(lamps.len() * 4);
    let mut lengths = vec![0u32; count.element_product() as usize];
    for &(record, circle, bounds) in lamps {
        let (center, radii) = (to_tiles.transform_point2(circle.truncate()), scale * circle.z);
        let all = Rect { min: Vec2::ZERO, max: count.as_vec2() };
        let bounds = if circle.z.is_finite() { bounds.transformed(to_tiles).intersection(all) } else { all };
        for row in bounds.min.y as u32..(bounds.max.y as u32 + 1).min(count.y) {
            let rise = (center.y.clamp(row as f32, row as f32 + 1.0) - center.y) / radii.y;
            let half = radii.x * (1.0 - rise * rise).max(0.0).sqrt();
            let (left, right) = ((center.x - half).max(bounds.min.x), (center.x + half).min(bounds.max.x));
            if left < right {
                let span =
                    (row * count.x + left as u32) as usize..(row * count.x + (right as u32 + 1).min(count.x)) as usize;
                lengths[span.clone()].iter_mut().for_each(|length| *length += 1);
                spans.push((record, span));
            }
        }
    }

    // Each list starts at a texel, and ends with at least one 0. The first texel is the empty list.
    let (first, mut texels) = (table.end(), 1);
    let mut cursors = lengths;
    for cursor in &mut cursors {
        let length = std::mem::take(cursor);
        if length > 0 {
            (*cursor, texels) = (texels * 4, texels + length / 4 + 1);
        }
    }
    let places: Vec<_> = cursors.iter().map(|cursor| first + cursor / 4).collect();
    let start = table.texels.len();
    table.texels.resize(start + texels as usize, [0; 4]);
    let words = table.texels[start..].as_flattened_mut();
    for (record, span) in spans {
        for cursor in &mut cursors[span] {
            words[*cursor as usize] = record;
            *cursor += 1;
        }
    }
    Tiles { at: table.push_words(&places), axes, middle, count }
}
