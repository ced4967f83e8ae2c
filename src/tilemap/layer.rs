use std::{collections::BTreeSet, sync::Arc};

use bevy_ecs::prelude::*;
use bevy_platform::collections::HashMap;
use glam::BVec2;
use glam::{Vec4, Vec4Swizzles};

use super::{
    Tile, TileGrid, TileKind, TileShape, Tileset,
    chunks::{Chunks, chunk_of},
    grid::{FARTHEST, Line},
    solids::{self, Solids},
};
use crate::{
    Color,
    math::{Affine2, IVec2, Rect, Vec2, ivec2},
    render::Blend,
    transform::{Transform, WorldTransform},
};

/// A grid of tiles at an entity's [`Transform`]. It has no edges: any cell within 2²⁷ of (0, 0) can hold a tile.
///
/// A frame costs what is in view, and an edit what it changes. With `YSort`, each tile sorts by the bottom of its cell.
#[derive(Component, Clone)]
#[require(Transform, Solids)]
#[component(on_remove = solids::on_remove)]
pub struct TileLayer {
    /// The colour that its tiles are multiplied by.
    pub tint: Color,
    /// How they meet what is behind them.
    pub blend: Blend,
    /// Whether they are drawn from the right, and from the bottom. That matters where they overlap.
    pub backwards: BVec2,
    grid: TileGrid,
    pub(super) tileset: Arc<Tileset>,
    pub(super) chunks: Chunks,
    /// By chunk.
    pub(super) decals: HashMap<IVec2, Vec<Decal>>,
    next_decal: u32,
    /// The point of a tile that lies on the same point of its cell's box.
    pub(super) anchor: Vec2,
    /// How far anything that it has held sticks out of its cell's box: left, up, right and down.
    reach: Vec4,
    /// The least and greatest steps of the cells that have held anything.
    extent: [IVec2; 2],
    /// The chunks whose shapes have changed.
    pub(super) dirty: BTreeSet<[i32; 2]>,
    pub(super) known: solids::Known,
    /// Whether it has colliders, and occluders.
    pub(super) blocks: [bool; 2],
}

/// A tile on top of a cell's own.
#[derive(Clone, Copy)]
pub(super) struct Decal {
    pub cell: IVec2,
    pub tile: Tile,
    pub offset: Vec2,
    pub alpha: f32,
    pub order: u32,
}

impl TileLayer {
    /// An empty layer. Layers can share an `Arc<Tileset>`.
    pub fn new(grid: TileGrid, tileset: impl Into<Arc<Tileset>>) -> Self {
        let (chunks, decals, dirty, blend, backwards) = Default::default();
        let (tileset, tint, anchor) = (tileset.into(), Color::WHITE, Vec2::Y);
        Self {
            tint,
            blend,
            backwards,
            grid,
            tileset,
            chunks,
            decals,
            next_decal: 0,
            anchor,
            reach: Vec4::ZERO,
            extent: [IVec2::splat(FARTHEST * 4), IVec2::splat(-FARTHEST * 4)],
            dirty,
            known: Default::default(),
            blocks: [true; 2],
        }
    }

    /// How its cells lie.
    pub fn grid(&self) -> TileGrid {
        self.grid
    }

    /// Its kinds of tile.
    pub fn tileset(&self) -> &Arc<Tileset> {
        &self.tileset
    }

    /// Gives its tiles other looks and shapes, by their indices. It visits every tile.
    pub fn set_tileset(&mut self, tileset: impl Into<Arc<Tileset>>) {
        self.tileset = tileset.into();
        self.reach = Vec4::ZERO;
        for chunk in self.places() {
            self.dirty.insert(chunk.into());
            self.reach =
                self.all_in(chunk).fold(self.reach, |reach, (_, tile, offset)| reach.max(self.reach_of(tile, offset)));
        }
    }

    /// Says whether its tiles' shapes become colliders, and occluders. At first both do.
    pub fn set_blocking(&mut self, bodies: bool, light: bool) {
        self.blocks = [bodies, light];
        self.dirty.extend(self.places().iter().map(IVec2::to_array));
    }

    /// The tile of a cell: the lowest, if there are several.
    pub fn get(&self, cell: IVec2) -> Option<Tile> {
        self.stack(cell).next()
    }

    /// The kind of that tile.
    pub fn kind(&self, cell: IVec2) -> Option<&TileKind> {
        self.tileset.kind(self.get(cell)?)
    }

    /// All the tiles of a cell, from the bottom.
    pub fn stack(&self, cell: IVec2) -> impl Iterator<Item = Tile> {
        self.all_at(cell).map(|(tile, _)| tile)
    }

    /// Replaces all that is in a cell. `None` empties it. A tile that the tileset lacks is kept, but not drawn.
    ///
    /// # Panics
    /// If the cell is over 2²⁷ from (0, 0).
    pub fn set(&mut self, cell: IVec2, tile: impl Into<Option<Tile>>) {
        let tile = tile.into();
        let old = self.chunks.set(cell, tile);
        if old != tile {
            [old, tile].into_iter().flatten().for_each(|tile| self.note(cell, tile, Vec2::ZERO));
        }
        if let Some(decals) = self.decals.get_mut(&chunk_of(cell)) {
            let gone: Vec<_> = decals.extract_if(.., |decal| decal.cell == cell).collect();
            gone.into_iter().for_each(|decal| self.note(cell, decal.tile, decal.offset));
        }
    }

    /// Sets every cell from one corner to the other, both included.
    pub fn fill(&mut self, a: IVec2, b: IVec2, tile: impl Into<Option<Tile>>) {
        let (tile, min, max) = (tile.into(), a.min(b), a.max(b));
        (min.y..=max.y).for_each(|y| (min.x..=max.x).for_each(|x| self.set(ivec2(x, y), tile)));
    }

    /// Adds a tile to a cell, over all the layer's other tiles, moved and faded. It takes 28 bytes.
    pub fn push(&mut self, cell: IVec2, tile: Tile, offset: Vec2, alpha: f32) {
        self.note(cell, tile, offset);
        self.decals.entry(chunk_of(cell)).or_default().push(Decal {
            cell,
            tile,
            offset,
            alpha,
            order: self.next_decal,
        });
        self.next_decal = self.next_decal.wrapping_add(1);
    }

    /// Every tile with its cell, in an order that is the same on each run.
    pub fn iter(&self) -> impl Iterator<Item = (IVec2, Tile)> {
        self.places().into_iter().flat_map(|chunk| self.all_in(chunk).map(|(cell, tile, _)| (cell, tile)))
    }

    /// The memory that its tiles take, in bytes.
    pub fn bytes(&self) -> usize {
        self.chunks.bytes() + self.decals.values().map(|decals| decals.capacity() * size_of::<Decal>()).sum::<usize>()
    }

    /// The cell under a point of the world, given the layer's own transform. Parallax plays no part.
    pub fn cell_at(&self, world: &WorldTransform, point: Vec2) -> IVec2 {
        self.grid.cell_at(world.affine().inverse().transform_point2(point))
    }

    /// The middle of a cell, in the world.
    pub fn center_of(&self, world: &WorldTransform, cell: IVec2) -> Vec2 {
        world.affine().transform_point2(self.grid.center(cell))
    }

    pub(super) fn places(&self) -> Vec<IVec2> {
        let mut places = self.chunks.places();
        places.extend(self.decals.keys());
        places.sort_by_key(|place| (place.y, place.x));
        places.dedup();
        places
    }

    /// With their offsets.
    pub(super) fn all_at(&self, cell: IVec2) -> impl Iterator<Item = (Tile, Vec2)> {
        let decals = self.decals.get(&chunk_of(cell)).into_iter().flatten().filter(move |decal| decal.cell == cell);
        self.chunks
            .get(cell)
            .map(|tile| (tile, Vec2::ZERO))
            .into_iter()
            .chain(decals.map(|decal| (decal.tile, decal.offset)))
    }

    pub(super) fn all_in(&self, chunk: IVec2) -> impl Iterator<Item = (IVec2, Tile, Vec2)> {
        let decals = self.decals.get(&chunk).into_iter().flatten().map(|decal| (decal.cell, decal.tile, decal.offset));
        self.chunks.tiles(chunk).map(|(cell, tile)| (cell, tile, Vec2::ZERO)).chain(decals)
    }

    /// From the unit square to where a tile lies, measured from its cell's box.
    pub(super) fn place(&self, kind: &TileKind, tile: Tile) -> Affine2 {
        let mut place = kind.place(tile, kind.size, self.anchor, self.grid.is_hexagonal());
        place.translation += self.anchor * self.grid.size;
        place
    }

    /// A tile's shapes, each with its points when its cell's box starts at `corner`.
    pub(super) fn shapes(&self, tile: Tile, corner: Vec2) -> impl Iterator<Item = (&TileShape, Vec<Vec2>)> {
        self.tileset.kind(tile).into_iter().filter(|kind| !kind.shapes.is_empty()).flat_map(move |kind| {
            let (place, pixels) = (self.place(kind, tile), kind.area.size.as_vec2().max(Vec2::ONE));
            let axes = crate::math::Mat2::from_cols(place.matrix2.x_axis / pixels.x, place.matrix2.y_axis / pixels.y);
            let point = move |&point: &Vec2| corner + (place.translation + axes * point);
            kind.shapes.iter().map(move |shape| (shape, shape.points.iter().map(point).collect()))
        })
    }

    /// No tile is further than this from its cell's corner, along either axis.
    pub(super) fn farthest(&self) -> f32 {
        self.grid.size.max_element() + self.reach.max_element()
    }

    /// The steps of the cells whose tiles may reach into an area of its own space, if there are any.
    pub(super) fn span(&self, area: Rect) -> Option<[IVec2; 2]> {
        let [min, max] = self.grid.span(Rect { min: area.min - self.reach.zw(), max: area.max + self.reach.xy() });
        Some([min.max(self.extent[0]), max.min(self.extent[1])]).filter(|[min, max]| min.cmple(*max).all())
    }

    /// Visits lines that hold all the tiles of a span, in the order of drawing.
    pub(super) fn lines(&self, [min, max]: [IVec2; 2], visit: impl FnMut(Line)) {
        if (max - min + 1).as_vec2().element_product() <= (self.chunks.room() * 8 + 65_536) as f32 {
            return self.grid.lines([min, max], self.backwards).for_each(visit);
        }
        // A vast span costs no more than the tiles that there are.
        let cells = self.chunks.places().into_iter().flat_map(|chunk| self.chunks.tiles(chunk)).map(|(cell, _)| cell);
        let mut cells: Vec<_> = cells.filter(|&cell| self.is_within(cell, [min, max])).collect();
        let sign = IVec2::select(self.backwards, IVec2::NEG_ONE, IVec2::ONE);
        cells.sort_unstable_by_key(|&cell| <[i32; 2]>::from(glam::Vec2Swizzles::yx(self.grid.steps(cell) * sign)));
        cells.into_iter().map(|first| Line { first, step: IVec2::X, count: 1 }).for_each(visit);
    }

    /// The decals of a span, from the bottom.
    pub(super) fn decals_in(&self, span: [IVec2; 2]) -> Vec<Decal> {
        let near = self.decals.iter().filter(|&(&chunk, _)| {
            let (first, side) = (chunk * super::chunks::SIDE, super::chunks::SIDE);
            let corners =
                [IVec2::ZERO, IVec2::X, IVec2::Y, IVec2::ONE].map(|corner| self.grid.steps(first + corner * side));
            let [min, max] = [IVec2::min, IVec2::max].map(|pick| corners.into_iter().fold(corners[0], pick));
            (min - 1).cmple(span[1]).all() && (max + 1).cmpge(span[0]).all()
        });
        let mut decals: Vec<_> =
            near.flat_map(|(_, all)| all).filter(|decal| self.is_within(decal.cell, span)).copied().collect();
        decals.sort_by_key(|decal| decal.order);
        decals
    }

    fn is_within(&self, cell: IVec2, [min, max]: [IVec2; 2]) -> bool {
        self.grid.steps(cell).clamp(min, max) == self.grid.steps(cell)
    }

    /// Takes note of a tile that has come or gone.
    #[inline]
    fn note(&mut self, cell: IVec2, tile: Tile, offset: Vec2) {
        let near = cell.cmpge(IVec2::splat(-FARTHEST)).all() && cell.cmple(IVec2::splat(FARTHEST)).all();
        assert!(near, "cell {cell} is too far out: keep within {FARTHEST} of (0, 0)");
        let steps = self.grid.steps(cell);
        self.extent = [self.extent[0].min(steps), self.extent[1].max(steps)];
        self.reach = self.reach.max(self.reach_of(tile, offset));
        if self.tileset.kind(tile).is_some_and(|kind| !kind.shapes.is_empty()) {
            self.dirty.insert(chunk_of(cell).into());
        }
    }

    #[inline]
    fn reach_of(&self, tile: Tile, offset: Vec2) -> Vec4 {
        let Some(kind) = self.tileset.kind(tile) else { return Vec4::ZERO };
        let mut reach = Vec4::ZERO;
        if kind.size != self.grid.size
            || kind.offset != Vec2::ZERO
            || tile != Tile::new(tile.index())
            || !kind.shapes.is_empty()
        {
            let pixels = kind.area.size.as_vec2().max(Vec2::ONE);
            let points = kind.shapes.iter().flat_map(|shape| &shape.points).map(|&point| point / pixels);
            let unit = Rect::around(points).map_or(Rect::UNIT, |around| around.union(Rect::UNIT));
            let taken = unit.transformed(self.place(kind, tile));
            reach = Vec4::from((-taken.min, taken.max - self.grid.size));
        }
        reach + Vec4::from((-offset, offset))
    }
}
