use bevy_ecs::prelude::*;
use bevy_platform::collections::HashMap;

use crate::math::{IVec2, Rect, ivec2};

/// Each level's cells are four times as long as those of the level below.
const LEVELS: usize = 10;
const NOWHERE: Place = Place { cell: u32::MAX, index: 0 };

/// Finds the entities that may touch an area, without looking at the others. It suits those that stand still.
///
/// An entity is filed by its centre, among cells that are no smaller than it is. The smallest have a side of `SIDE`.
#[derive(Default)]
pub struct StillGrid<const SIDE: u32 = 128> {
    cells: Vec<Cell>,
    free_cells: Vec<u32>,
    levels: [Level; LEVELS],
    /// By entity index.
    places: Vec<Place>,
}

#[derive(Default)]
struct Level {
    cells: HashMap<IVec2, u32>,
    /// The furthest that anything here has reached from its centre.
    reach: f32,
}

struct Cell {
    level: usize,
    at: IVec2,
    entities: Vec<Entity>,
}

#[derive(Clone, Copy)]
struct Place {
    cell: u32,
    index: u32,
}

impl<const SIDE: u32> StillGrid<SIDE> {
    /// Files an entity, or moves it. If its `bounds` are not finite, no search finds it.
    pub fn insert(&mut self, entity: Entity, bounds: Rect) {
        self.remove(entity);
        let size = bounds.size();
        if !size.is_finite() {
            return;
        }
        let level = (0..LEVELS).find(|&level| size.max_element() <= Self::side(level)).unwrap_or(LEVELS - 1);
        self.levels[level].reach = self.levels[level].reach.max(size.max_element() / 2.0);
        let at = (bounds.center() / Self::side(level)).floor().as_ivec2();
        let cell = *self.levels[level].cells.entry(at).or_insert_with(|| {
            let cell = Cell { level, at, entities: Vec::new() };
            let free = self.free_cells.pop();
            match free {
                Some(free) => self.cells[free as usize] = cell,
                None => self.cells.push(cell),
            }
            free.unwrap_or(self.cells.len() as u32 - 1)
        });
        let (entities, index) = (&mut self.cells[cell as usize].entities, entity.index_u32() as usize);
        self.places.resize(self.places.len().max(index + 1), NOWHERE);
        self.places[index] = Place { cell, index: entities.len() as u32 };
        entities.push(entity);
    }

    /// Forgets an entity, or whichever one had its index before.
    pub fn remove(&mut self, entity: Entity) {
        let Some(place) = self.places.get_mut(entity.index_u32() as usize) else { return };
        let place = std::mem::replace(place, NOWHERE);
        let Some(cell) = self.cells.get_mut(place.cell as usize) else { return };
        cell.entities.swap_remove(place.index as usize);
        if let Some(moved) = cell.entities.get(place.index as usize) {
            self.places[moved.index_u32() as usize] = place;
        } else if cell.entities.is_empty() {
            cell.entities = Vec::new();
            self.levels[cell.level].cells.remove(&cell.at);
            self.free_cells.push(place.cell);
        }
    }

    /// Groups of entities that include all that touch `area`, and some that are only near it.
    pub fn near(&self, area: Rect) -> Vec<&[Entity]> {
        self.centered_in(|reach| area.grown(reach))
    }

    /// Groups of entities that include all whose centres are in `area(reach)`, if they reach that far from them.
    pub fn centered_in(&self, area: impl Fn(f32) -> Rect) -> Vec<&[Entity]> {
        let mut found = Vec::new();
        for (index, level) in self.levels.iter().enumerate().filter(|(_, level)| !level.cells.is_empty()) {
            let area = area(level.reach + 1.0);
            let [min, max] = [area.min, area.max].map(|corner| (corner / Self::side(index)).floor().as_ivec2());
            let entities = |&cell: &u32| &self.cells[cell as usize].entities[..];
            if (max.as_vec2() - min.as_vec2() + 1.0).element_product() > level.cells.len() as f32 {
                let inside = level.cells.iter().filter(|(at, _)| (**at).clamp(min, max) == **at);
                found.extend(inside.map(|(_, cell)| entities(cell)));
            } else {
                let covered = (min.y..=max.y).flat_map(|y| (min.x..=max.x).map(move |x| ivec2(x, y)));
                found.extend(covered.filter_map(|at| level.cells.get(&at)).map(entities));
            }
        }
        found
    }

    fn side(level: usize) -> f32 {
        SIDE as f32 * (1 << (2 * level)) as f32
    }
}
