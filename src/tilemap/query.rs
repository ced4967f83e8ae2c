//! Questions about tiles, for games with no physics.

use bevy_ecs::{prelude::*, system::SystemParam};

use super::{Solidity, Tile, TileKind, TileLayer};
use crate::{
    collide::encloses,
    math::{IVec2, Rect, Vec2, sides},
    transform::WorldTransform,
};

/// Asks all tile layers at once, hidden ones too, where they were at the end of the last frame.
#[derive(SystemParam)]
pub struct Tiles<'w, 's> {
    layers: Query<'w, 's, (Entity, &'static TileLayer, &'static WorldTransform)>,
}

impl Tiles<'_, '_> {
    /// Each tile whose cell holds a point of the world, with its layer's entity and its kind.
    pub fn at(&self, point: Vec2) -> impl Iterator<Item = (Entity, Tile, &TileKind)> {
        self.layers.iter().flat_map(move |(entity, layer, world)| {
            layer
                .stack(layer.cell_at(world, point))
                .filter_map(move |tile| Some((entity, tile, layer.tileset.kind(tile)?)))
        })
    }

    /// Whether a rectangle of the world shares any area with a solid shape. Edges that only meet do not count.
    pub fn touches_solid(&self, area: Rect) -> bool {
        self.touches(area, Solidity::Solid)
    }

    /// The same for any kind of shape. Layers that do not block bodies are left out.
    pub fn touches(&self, area: Rect, solidity: Solidity) -> bool {
        self.layers.iter().any(|(_, layer, world)| layer.blocks[0] && layer.touches(world, area, solidity))
    }
}

impl TileLayer {
    /// Whether a cell's tiles have any solid shape.
    pub fn is_solid(&self, cell: IVec2) -> bool {
        let mut shapes = self.stack(cell).filter_map(|tile| self.tileset.kind(tile)).flat_map(|kind| &kind.shapes);
        shapes.any(|shape| shape.solidity == Solidity::Solid)
    }

    /// Whether a rectangle of the world shares any area with a shape of this layer, given the layer's own transform.
    pub fn touches(&self, world: &WorldTransform, area: Rect, solidity: Solidity) -> bool {
        let (world, mut found) = (world.affine(), false);
        let hits = |cell: IVec2, tile: Tile, offset: Vec2| {
            self.shapes(tile, self.grid().bounds(cell).min + offset).any(|(shape, mut points)| {
                points.iter_mut().for_each(|point| *point = world.transform_point2(*point));
                shape.solidity == solidity && overlaps(&points, shape.closed, area)
            })
        };
        // A point on the edge of a cell belongs to it.
        let Some(span) = self.span(area.transformed(world.inverse()).grown(0.5)) else { return false };
        self.lines(span, |line| {
            self.chunks
                .along(line, |index, tile| found = found || hits(line.first + line.step * index, tile, Vec2::ZERO));
        });
        found || self.decals_in(span).iter().any(|decal| hits(decal.cell, decal.tile, decal.offset))
    }
}

fn overlaps(points: &[Vec2], closed: bool, area: Rect) -> bool {
    let (center, half) = (area.center(), area.size() / 2.0);
    let crosses = |[a, b]: [Vec2; 2]| {
        let normal = (b - a).perp();
        Rect { min: a.min(b), max: a.max(b) }.overlaps(area) && normal.dot(center - a).abs() < normal.abs().dot(half)
    };
    sides(points).take(points.len().saturating_sub(usize::from(!closed))).any(crosses)
        || closed && encloses(points, center)
}
