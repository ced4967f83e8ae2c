//! Painting that chooses tiles to join up with their neighbours.

use std::{collections::VecDeque, hash::BuildHasher};

use bevy_platform::{
    collections::{HashMap, HashSet},
    hash::FixedHasher,
};

use super::{Tile, TileLayer};
use crate::math::{IVec2, ivec2};

/// From the middle of a cell to its sides and corners, in half cells, clockwise from the top.
const SLOTS: [IVec2; 8] =
    [ivec2(0, -1), ivec2(1, -1), ivec2(1, 0), ivec2(1, 1), ivec2(0, 1), ivec2(-1, 1), ivec2(-1, 0), ivec2(-1, -1)];
/// How many more cells may change, for each that must, to make up for tiles that a set lacks.
const MOST_MENDED: usize = 32;
/// The distance between colours that no tiles lead between.
const UNRELATED: u32 = 256;

/// Tiles that join up, as in a terrain set of Tiled.
#[derive(Clone, Debug, Default)]
pub struct TerrainSet {
    /// Its name.
    pub name: String,
    /// Which parts of its tiles must match.
    pub kind: TerrainKind,
    /// The names of its terrains. The first is colour 1.
    pub names: Vec<String>,
    /// Each tile with its colours, clockwise from the top side (top, top right, right and so on; 0 is none), and how
    /// likely it is among those with the same colours.
    pub tiles: Vec<(Tile, [u8; 8], f32)>,
}

/// Which parts of neighbouring tiles must match.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum TerrainKind {
    /// Corners, as for ground.
    #[default]
    Corner,
    /// Sides, as for roads and fences.
    Edge,
    /// Both.
    Mixed,
}

/// What to paint with. [`Tileset::terrain`](super::Tileset::terrain) finds one by name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TerrainBrush {
    /// An index of [`Tileset::terrains`](super::Tileset::terrains).
    pub set: usize,
    /// A colour of that set, or 0 to erase.
    pub color: u8,
}

impl TerrainSet {
    fn slots(&self) -> impl Iterator<Item = usize> + Clone + use<> {
        (usize::from(self.kind == TerrainKind::Corner)..8).step_by(if self.kind == TerrainKind::Mixed { 1 } else { 2 })
    }

    /// The colours of a tile that is turned in any way, if it is one of these.
    pub fn colors(&self, tile: Tile) -> Option<[u8; 8]> {
        let (own, colors, _) = self.tiles.iter().find(|(own, ..)| own.index() == tile.index())?;
        let back = own.axes(false) * tile.axes(false).transpose();
        Some(SLOTS.map(|slot| {
            SLOTS.iter().position(|&from| from == (back * slot.as_vec2()).as_ivec2()).map_or(0, |from| colors[from])
        }))
    }

    /// For each two colours, how many borders lie between them at the least.
    fn distances(&self) -> impl Fn(u8, u8) -> u32 + use<> {
        let count = self.tiles.iter().flat_map(|tile| tile.1).max().map_or(0, usize::from) + 1;
        let mut table = vec![UNRELATED; count * count];
        for (_, colors, _) in &self.tiles {
            for (a, b) in self.slots().flat_map(|a| self.slots().map(move |b| (colors[a], colors[b]))) {
                table[usize::from(a) * count + usize::from(b)] = 1;
            }
        }
        for (via, pair) in (0..count).flat_map(|via| (0..count * count).map(move |pair| (via, pair))) {
            table[pair] = table[pair].min(table[pair / count * count + via] + table[via * count + pair % count]);
        }
        move |a, b| match [a, b].map(usize::from) {
            [a, b] if a == b => 0,
            [a, b] if a.max(b) < count => table[a * count + b],
            _ => UNRELATED,
        }
    }

    /// The tile that keeps most of the `fixed` colours, and comes nearest to the others. No tile has no colours.
    fn choose(
        &self,
        wanted: [u8; 8],
        fixed: [bool; 8],
        cell: IVec2,
        distance: impl Fn(u8, u8) -> u32,
    ) -> (Option<Tile>, [u8; 8]) {
        let misses = |colors: &[u8; 8]| -> u32 {
            let weight = |slot: usize| if fixed[slot] { UNRELATED * 8 } else { 1 };
            self.slots().map(|slot| distance(colors[slot], wanted[slot]) * weight(slot)).sum()
        };
        let least = self.tiles.iter().map(|(_, colors, _)| misses(colors)).min().unwrap_or(u32::MAX);
        let best = || self.tiles.iter().filter(|(_, colors, _)| misses(colors) == least);
        // The same cell always makes the same choice.
        let mut left =
            best().map(|tile| tile.2).sum::<f32>() * (FixedHasher.hash_one(cell) >> 40) as f32 / 16_777_216.0;
        let chosen = best().find(|tile| {
            left -= tile.2;
            left < 0.0
        });
        let chosen = chosen.or_else(|| best().next()).filter(|_| least <= misses(&[0; 8]));
        chosen.map_or((None, [0; 8]), |&(tile, colors, _)| (Some(tile), colors))
    }
}

impl TileLayer {
    /// Fills a cell with a terrain, and changes the tiles around it to join up.
    pub fn paint(&mut self, cell: IVec2, terrain: TerrainBrush) {
        let middle = self.grid().to_axes(cell) * 2;
        self.paint_points(SLOTS.map(|slot| middle + slot), terrain);
    }

    /// Paints only the sides that a path crosses, or the corners if it slants, as for a road.
    pub fn paint_path(&mut self, path: &[IVec2], terrain: TerrainBrush) {
        let grid = self.grid();
        let steps = path.windows(2).map(|pair| [pair[0], pair[1]].map(|cell| grid.to_axes(cell)));
        self.paint_points(steps.filter(|[a, b]| (b - a).abs().max_element() == 1).map(|[a, b]| a + b), terrain);
    }

    /// `points` are in half cells along the grid's straight axes, so neighbours name what they share alike.
    fn paint_points(&mut self, points: impl IntoIterator<Item = IVec2>, terrain: TerrainBrush) {
        let (tileset, grid) = (self.tileset.clone(), self.grid());
        let Some(set) = tileset.terrains.get(terrain.set) else { return };
        let sharing = |point: IVec2| {
            set.slots()
                .map(move |slot| point - SLOTS[slot])
                .filter(|middle| middle & 1 == IVec2::ZERO)
                .map(|middle| middle / 2)
        };
        let (mut fixed, mut todo, mut done) = (HashMap::new(), VecDeque::new(), HashSet::new());
        for point in points {
            fixed.insert(point, terrain.color);
            todo.extend(sharing(point));
        }
        let (most, distance) = (todo.len() * MOST_MENDED, set.distances());
        while let Some(place) = todo.pop_front().filter(|_| done.len() < most) {
            let cell = grid.to_cell(place);
            let old = self.get(cell).and_then(|tile| set.colors(tile));
            let given = SLOTS.map(|slot| fixed.get(&(place * 2 + slot)).copied());
            let wanted: [u8; 8] = std::array::from_fn(|slot| given[slot].unwrap_or(old.unwrap_or_default()[slot]));
            if set.slots().all(|slot| wanted[slot] == old.unwrap_or_default()[slot]) || !done.insert(place) {
                continue;
            }
            let (tile, colors) = set.choose(wanted, given.map(|color| color.is_some()), cell, &distance);
            // What is not of this set is never erased.
            if tile.is_some() || old.is_some() {
                self.set(cell, tile);
            }
            for slot in set.slots().filter(|&slot| given[slot].is_none()) {
                let point = place * 2 + SLOTS[slot];
                fixed.insert(point, colors[slot]);
                let is_ours =
                    |&other: &IVec2| self.get(grid.to_cell(other)).and_then(|tile| set.colors(tile)).is_some();
                todo.extend(sharing(point).filter(|_| colors[slot] != wanted[slot]).filter(is_ours));
            }
        }
    }
}
