//! Finds the outline of a sprite's opaque pixels.

use bevy_platform::collections::HashMap;

use crate::{
    asset::{AssetEvent, AssetId, Handle},
    image::Area,
    math::{Affine2, Rect, Vec2},
    render::Textures,
    sprite::Sprite,
};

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
            Some((image, area)) => {
                let size = area.within(image.size()).size.as_vec2();
                let in_unit = |ring: Vec<Vec2>| ring.into_iter().map(|point| point / size).collect();
                image.outlines(area).into_iter().map(in_unit).collect()
            }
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
