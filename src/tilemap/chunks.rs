//! Tiles in square arrays, of which only those that hold any exist.

use bevy_platform::collections::HashMap;

use super::{Tile, grid::Line};
use crate::math::{IVec2, ivec2};

const SHIFT: i32 = 5;
pub(super) const SIDE: i32 = 1 << SHIFT;
pub(super) const CELLS: usize = (SIDE * SIDE) as usize;

#[derive(Clone)]
struct Chunk {
    tiles: Box<[Option<Tile>; CELLS]>,
    count: u32,
}

#[derive(Clone, Default)]
pub(super) struct Chunks(HashMap<IVec2, Chunk>);

#[inline]
pub(super) fn chunk_of(cell: IVec2) -> IVec2 {
    cell >> SHIFT
}

#[inline]
fn index(cell: IVec2) -> usize {
    ((cell.y & (SIDE - 1)) * SIDE + (cell.x & (SIDE - 1))) as usize
}

impl Chunks {
    #[inline]
    pub fn get(&self, cell: IVec2) -> Option<Tile> {
        self.0.get(&chunk_of(cell))?.tiles[index(cell)]
    }

    /// Returns what was there.
    #[inline]
    pub fn set(&mut self, cell: IVec2, tile: Option<Tile>) -> Option<Tile> {
        let chunk = match tile {
            Some(_) => {
                self.0.entry(chunk_of(cell)).or_insert_with(|| Chunk { tiles: Box::new([None; CELLS]), count: 0 })
            }
            None => self.0.get_mut(&chunk_of(cell))?,
        };
        let old = std::mem::replace(&mut chunk.tiles[index(cell)], tile);
        chunk.count = chunk.count + u32::from(tile.is_some()) - u32::from(old.is_some());
        if chunk.count == 0 {
            self.0.remove(&chunk_of(cell));
        }
        old
    }

    /// How many cells there is room for.
    pub fn room(&self) -> usize {
        self.0.len() * CELLS
    }

    pub fn bytes(&self) -> usize {
        self.room() * size_of::<Option<Tile>>() + self.0.capacity() * (size_of::<(IVec2, Chunk)>() + 1)
    }

    /// In a fixed order.
    pub fn places(&self) -> Vec<IVec2> {
        let mut places = Vec::from_iter(self.0.keys().copied());
        places.sort_unstable_by_key(|place| (place.y, place.x));
        places
    }

    /// Those of one chunk, row by row.
    pub fn tiles(&self, chunk: IVec2) -> impl Iterator<Item = (IVec2, Tile)> {
        let tiles = self.0.get(&chunk).into_iter().flat_map(|chunk| (0..).zip(&*chunk.tiles));
        tiles.filter_map(move |(index, tile)| Some((chunk * SIDE + ivec2(index % SIDE, index / SIDE), (*tile)?)))
    }

    /// Visits the tiles of a line, each with how far along it is.
    #[inline]
    pub fn along(&self, line: Line, mut visit: impl FnMut(i32, Tile)) {
        let (mut done, stride) = (0, (line.step.y * SIDE + line.step.x) as isize);
        while done < line.count {
            let cell = line.first + line.step * done;
            let within = cell & (SIDE - 1);
            let room = |at: i32, step: i32| match step {
                0 => SIDE,
                ..0 => at / -step + 1,
                _ => (SIDE - 1 - at) / step + 1,
            };
            let count = room(within.x, line.step.x).min(room(within.y, line.step.y)).min(line.count - done);
            if let Some(chunk) = self.0.get(&chunk_of(cell)) {
                for further in 0..count {
                    if let Some(tile) = chunk.tiles[index(cell).wrapping_add_signed(stride * further as isize) % CELLS]
                    {
                        visit(done + further, tile);
                    }
                }
            }
            done += count;
        }
    }
}
