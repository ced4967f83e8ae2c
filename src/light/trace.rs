//! Finds the outline of a sprite's opaque pixels.

use bevy_platform::collections::HashMap;

use crate::{
    asset::{AssetEvent, AssetId, Handle},
    image::{Area, Image},
    math::{Affine2, Rect, UVec2, Vec2, nearest_on_line, rings, uvec2},
    render::Textures,
    sprite::Sprite,
};

/// A larger frame is traced in blocks of several pixels, so that it has no more than this many to a side.
const FINEST: u32 = 256;
/// How deep a dent may be bridged, in pixels or blocks.
const TOLERANCE: f32 = 1.0;
/// How many outlines of one image are kept.
const KEPT: usize = 4096;

/// Outlines in the unit square, by image and area.
#[derive(Default)]
pub(super) struct Traces(HashMap<AssetId, HashMap<Option<Area>, Vec<Vec<Vec2>>>>);

impl Traces {
    /// Returns whether the event has made any outline stale.
    pub fn forget(&mut self, event: &AssetEvent) -> bool {
        self.0.remove(&event.id()).is_some()
    }

    /// A sprite's rings in the world, unless its image is loading. One that is tiled or `sliced` is a rectangle.
    pub fn outline(
        &mut self,
        sprite: &Sprite,
        sliced: bool,
        world: Affine2,
        textures: &mut Textures,
    ) -> Option<Vec<Vec<Vec2>>> {
        let cel = textures.prepare_cel(&sprite.image, sprite.cut, sprite.frame, &Handle::default())?;
        let (quad, area) = (sprite.bake(&cel, world), (!sliced).then(|| textures.area(cel.look)));
        let known = self.0.entry(sprite.image.id()).or_default();
        if known.len() > KEPT {
            known.clear();
        }
        let rings = known.entry(area).or_insert_with(|| match sprite.image.get().zip(area) {
            Some((image, area)) => trace(&image, area.within(image.size())),
            None => vec![Rect::UNIT.corners().to_vec()],
        });
        let placed = rings.iter().map(|ring| {
            let mut ring: Vec<_> =
                ring.iter().map(|unit| quad.origin + quad.across * unit.x + quad.down * unit.y).collect();
            if quad.across.perp_dot(quad.down) < 0.0 {
                ring.reverse();
            }
            ring
        });
        Some(placed.collect())
    }
}

fn trace(image: &Image, Area { corner, size }: Area) -> Vec<Vec<Vec2>> {
    let block = size.max_element().div_ceil(FINEST).max(1);
    let count = size.map(|side| side.div_ceil(block));
    let mut solid = vec![false; count.element_product() as usize];
    let alpha = |at: UVec2| image.pixel(corner.x + at.x.min(size.x - 1), corner.y + at.y.min(size.y - 1))[3];
    for (y, x) in (0..size.y).flat_map(|y| (0..size.x).map(move |x| (y, x))) {
        // A smooth edge is left outside. What shows through it would be lit with the face.
        let around =
            [(x + 1, y), (x.saturating_sub(1), y), (x, y + 1), (x, y.saturating_sub(1))].map(|at| alpha(at.into()));
        let own = alpha(uvec2(x, y));
        let edge =
            around.iter().any(|&other| other < 128) && around.iter().any(|&other| other > own.saturating_add(16));
        solid[(y / block * count.x + x / block) as usize] |= own >= 128 && !edge;
    }
    // The sides that two blocks share cancel.
    let blocks = (0..).zip(&solid).filter(|(_, solid)| **solid).map(|(index, _)| (index % count.x, index / count.x));
    let edges = blocks.flat_map(|(x, y): (u32, u32)| {
        let corners = [(x, y), (x + 1, y), (x + 1, y + 1), (x, y + 1)];
        [0, 1, 2, 3].map(|side| [corners[side], corners[(side + 1) % 4]])
    });
    let simplified =
        rings(edges).into_iter().map(|ring| simplify(ring.into_iter().map(|(x, y)| uvec2(x, y).as_vec2()).collect()));
    let in_unit = |point: Vec2| (point * block as f32 / size.as_vec2()).min(Vec2::ONE);
    simplified.filter(|ring| ring.len() > 2).map(|ring| ring.into_iter().map(in_unit).collect()).collect()
}

/// Bridges shallow dents, and never cuts a corner off, so that every opaque pixel stays inside.
fn simplify(mut ring: Vec<Vec2>) -> Vec<Vec2> {
    ring.push(ring[0]);
    let furthest = (0..ring.len()).max_by_key(|&index| ring[index].distance_squared(ring[0]) as u32).unwrap_or(0);
    let (mut kept, mut todo) = (Vec::new(), vec![(furthest, ring.len() - 1), (0, furthest)]);
    while let Some((start, end)) = todo.pop() {
        let (a, b) = (ring[start], ring[end]);
        let fault = |index: usize| {
            let outside = (b - a).perp_dot(ring[index] - a) < 0.0;
            let distance = nearest_on_line(ring[index], [a, b]).distance(ring[index]);
            if outside { distance + 1e3 } else { distance - TOLERANCE }
        };
        match (start + 1..end).max_by(|&a, &b| fault(a).total_cmp(&fault(b))).filter(|&worst| fault(worst) >= 0.0) {
            Some(worst) => todo.extend([(worst, end), (start, worst)]),
            None => kept.push(a),
        }
    }
    kept
}
