//! Turns the shapes of each chunk's tiles into a few children of its layer, with colliders and occluders.

use std::collections::BTreeMap;

use bevy_ecs::{lifecycle::HookContext, prelude::*, world::DeferredWorld};

use super::{Solidity, TileLayer, TileShape, chunks::SIDE};
use crate::{
    light::Occluder,
    math::{IVec2, Rect, Vec2, sides},
    transform::Transform,
};

/// What has been made for a layer, by chunk.
#[derive(Component, Default)]
pub(super) struct Solids(BTreeMap<[i32; 2], Vec<(Piece, Entity)>>);

/// One child. Its points are measured from the box of its chunk's first cell.
#[derive(PartialEq)]
enum Piece {
    Shadow(TileShape),
    /// Any number of polygons that are alike, or one line.
    #[cfg(feature = "physics")]
    Body(Vec<TileShape>),
}

/// Whether a layer's `dirty` says all that has changed. A new one or a copy may have taken the place of any other.
#[derive(Default)]
pub(super) struct Known(bool);

impl Clone for Known {
    fn clone(&self) -> Self {
        Self(false)
    }
}

pub(super) fn on_remove(mut world: DeferredWorld, context: HookContext) {
    let made = world.get_mut::<Solids>(context.entity).map(|mut solids| std::mem::take(&mut solids.0));
    for (_, entity) in made.into_iter().flat_map(BTreeMap::into_values).flatten() {
        world.commands().entity(entity).try_despawn();
    }
}

pub(super) fn update(world: &mut World, layers: &mut QueryState<(Entity, &mut TileLayer, &mut Solids)>) {
    let mut work = Vec::new();
    for (entity, mut layer, mut solids) in layers.iter_mut(world) {
        let layer = layer.bypass_change_detection();
        if !std::mem::replace(&mut layer.known.0, true) {
            let shaped = layer.tileset.kinds.iter().any(|kind| !kind.shapes.is_empty());
            let places = if shaped { layer.places() } else { Vec::new() };
            layer.dirty.extend(places.iter().map(IVec2::to_array).chain(solids.0.keys().copied()));
        }
        for chunk in std::mem::take(&mut layer.dirty) {
            let corner = layer.grid().bounds(IVec2::from(chunk) * SIDE).min;
            work.push((
                entity,
                chunk,
                corner,
                solids.0.remove(&chunk).unwrap_or_default(),
                pieces(layer, chunk.into()),
            ));
        }
    }
    for (layer, chunk, corner, mut old, pieces) in work {
        // What has not changed stays, with its contacts and its shadows.
        let made = pieces.into_iter().map(|piece| match old.iter().position(|(old, _)| *old == piece) {
            Some(index) => old.remove(index),
            None => {
                let mut entity = world.spawn((Transform::from(corner), ChildOf(layer)));
                piece.insert(&mut entity);
                (piece, entity.id())
            }
        });
        let made: Vec<_> = made.collect();
        old.into_iter().for_each(|(_, entity)| _ = world.try_despawn(entity));
        if let Some(mut solids) = world.get_mut::<Solids>(layer).filter(|_| !made.is_empty()) {
            solids.0.insert(chunk, made);
        }
    }
}

impl Piece {
    fn insert(&self, entity: &mut EntityWorldMut) {
        match self {
            Self::Shadow(TileShape { points, closed: true, .. }) => {
                _ = entity.insert(Occluder::polygon(points.clone()))
            }
            Self::Shadow(TileShape { points, .. }) => _ = entity.insert(Occluder::line(points.clone())),
            #[cfg(feature = "physics")]
            Self::Body(shapes) => {
                use crate::physics::{Collider, OneWay, Sensor};
                let mut outlines = shapes.iter().map(|shape| shape.points.clone());
                entity.insert(match shapes[0].closed {
                    true => Collider::compound(outlines),
                    false => Collider::line(outlines.next().unwrap_or_default()),
                });
                match shapes[0].solidity {
                    Solidity::Solid | Solidity::Shade => {}
                    Solidity::OneWay => _ = entity.insert(OneWay),
                    Solidity::Sensor => _ = entity.insert(Sensor),
                }
            }
        }
    }
}

fn pieces(layer: &TileLayer, chunk: IVec2) -> Vec<Piece> {
    let (grid, mut rects, mut shapes) = (layer.grid(), BTreeMap::<_, Vec<_>>::new(), Vec::new());
    for (cell, tile, offset) in layer.all_in(chunk) {
        let corner = (grid.steps(cell) - grid.steps(chunk * SIDE)).as_vec2() * grid.pitch() + offset;
        for (&TileShape { closed, solidity, .. }, points) in layer.shapes(tile, corner) {
            match as_rect(&points).filter(|_| closed) {
                Some(rect) => rects.entry(solidity).or_default().push(rect),
                None => shapes.push(TileShape { points, closed, solidity }),
            }
        }
    }
    for (solidity, mut rects) in rects {
        // Each of a stack of one-way platforms can be stood on.
        (0..if solidity == Solidity::OneWay { 1 } else { 2 }).for_each(|axis| merge(&mut rects, axis));
        shapes.extend(rects.into_iter().map(|rect| TileShape::rect(rect).with_solidity(solidity)));
    }
    group(shapes, layer.blocks)
}

/// Gives a tile that is placed as an object the shapes that it would have in a layer.
#[cfg(feature = "maps")]
pub(super) fn add_to_object(entity: &mut EntityWorldMut, image: &super::TileImage) {
    let Some((kind, place)) = image.tileset.kind(image.tile).zip(image.place()) else { return };
    let placed = |point: &Vec2| place.transform_point2(point / kind.area.size.as_vec2().max(Vec2::ONE));
    let shapes =
        kind.shapes.iter().map(|shape| TileShape { points: shape.points.iter().map(placed).collect(), ..*shape });
    for piece in group(shapes.collect(), [true; 2]) {
        entity.with_children(|children| piece.insert(&mut children.spawn(Transform::IDENTITY)));
    }
}

#[cfg_attr(not(feature = "physics"), allow(unused_mut, reason = "only colliders are sorted"))]
fn group(mut shapes: Vec<TileShape>, blocks: [bool; 2]) -> Vec<Piece> {
    let casting =
        shapes.iter().filter(|shape| blocks[1] && matches!(shape.solidity, Solidity::Solid | Solidity::Shade));
    let pieces = Vec::from_iter(casting.cloned().map(Piece::Shadow)).into_iter();
    #[cfg(feature = "physics")]
    let pieces = {
        shapes.retain(|shape| shape.solidity != Solidity::Shade);
        shapes.sort_by_key(|shape| (shape.solidity, shape.closed));
        let alike = shapes.chunk_by(|a, b| a.closed && b.closed && a.solidity == b.solidity);
        pieces.chain(alike.filter(|_| blocks[0]).map(|shapes| Piece::Body(shapes.into())))
    };
    pieces.collect()
}

pub(super) fn as_rect(points: &[Vec2]) -> Option<Rect> {
    let upright = points.len() == 4 && sides(points).all(|[a, b]| (a.x == b.x) != (a.y == b.y));
    Rect::around(points.iter().copied()).filter(|rect| upright && rect.size().min_element() > 0.0)
}

/// Joins rectangles that meet or overlap along an axis, and are level across it.
fn merge(rects: &mut Vec<Rect>, axis: usize) {
    let key = |rect: &Rect| [rect.min[1 - axis], rect.max[1 - axis], rect.min[axis]];
    rects.sort_by(|a, b| key(a).partial_cmp(&key(b)).unwrap_or(std::cmp::Ordering::Equal));
    rects.dedup_by(|next, kept| {
        let joins = key(next)[..2] == key(kept)[..2] && next.min[axis] <= kept.max[axis];
        *kept = if joins { kept.union(*next) } else { *kept };
        joins
    });
}
