//! The outlines of all occluders in the world, found by place.

use bevy_ecs::prelude::*;

use super::walls::Outline;
use crate::{
    math::{Rect, Vec2},
    render::{StillGrid, Wall},
};

#[derive(Resource, Default)]
pub(super) struct Casters {
    /// By entity index.
    casters: Vec<Option<Box<Caster>>>,
    /// Theirs again, side by side for searches.
    bounds: Vec<Rect>,
    grid: StillGrid,
    version: u64,
    visit: u64,
}

struct Caster {
    entity: Entity,
    outline: Outline,
    /// They are worked out when a light first comes near, and again after it or a neighbour has moved.
    walls: Option<Vec<Wall>>,
    /// That of all casters when its walls were last dropped.
    version: u64,
    visit: u64,
}

impl Casters {
    /// A count that goes up whenever any changes.
    pub fn version(&self) -> u64 {
        self.version
    }

    /// Adds or moves a caster. With no usable outline, it removes it.
    pub fn place(&mut self, entity: Entity, rings: Vec<Vec<Vec2>>, closed: bool) {
        let outline = Outline::new(rings, closed);
        if self.get(entity).map(|caster| &caster.outline) == outline.as_ref() {
            return;
        }
        self.remove(entity);
        let Some(outline) = outline else { return };
        let (index, bounds) = (entity.index_u32() as usize, outline.bounds);
        self.disturb(bounds);
        self.grid.insert(entity, bounds);
        self.casters.resize_with(self.casters.len().max(index + 1), || None);
        self.bounds.resize(self.casters.len(), Rect::default());
        self.bounds[index] = bounds;
        self.casters[index] = Some(Box::new(Caster { entity, outline, walls: None, version: self.version, visit: 0 }));
    }

    pub fn remove(&mut self, entity: Entity) {
        if let Some(caster) = self.slot(entity).and_then(|slot| slot.take_if(|caster| caster.entity == entity)) {
            self.grid.remove(entity);
            self.disturb(caster.outline.bounds);
        }
    }

    /// Those that touch `area` and have walls, with their versions, but for any that a `lamp` is inside.
    pub fn near(&mut self, area: Rect, lamp: Option<Vec2>) -> Vec<(Entity, u64)> {
        let mut found = Vec::new();
        for entity in self.touching(area) {
            let Some(caster) = self.get(entity) else { continue };
            if caster.walls.is_none() {
                let others = self.touching(caster.outline.bounds).into_iter().filter(|&other| other != entity);
                let walls = caster
                    .outline
                    .walls(&others.filter_map(|other| Some(&self.get(other)?.outline)).collect::<Vec<_>>());
                self.slot(entity).into_iter().flatten().next().expect("it was there just now").walls = Some(walls);
            }
            let (caster, walls) = (self.get(entity).expect("it was there just now"), self.walls(entity));
            if !walls.is_empty() && !lamp.is_some_and(|lamp| caster.outline.holds(lamp, walls)) {
                found.push((entity, caster.version));
            }
        }
        found
    }

    /// The walls of one that [`Casters::near`] has found.
    pub fn walls(&self, entity: Entity) -> &[Wall] {
        self.get(entity).and_then(|caster| caster.walls.as_deref()).unwrap_or_default()
    }

    pub fn begin_visit(&mut self) {
        self.visit += 1;
    }

    /// The same, but only once after each [`Casters::begin_visit`].
    pub fn visit(&mut self, entity: Entity) -> &[Wall] {
        let visit = self.visit;
        let first = self
            .slot(entity)
            .and_then(Option::as_mut)
            .is_some_and(|caster| std::mem::replace(&mut caster.visit, visit) != visit);
        if first { self.walls(entity) } else { &[] }
    }

    fn get(&self, entity: Entity) -> Option<&Caster> {
        self.casters.get(entity.index_u32() as usize)?.as_deref()
    }

    fn slot(&mut self, entity: Entity) -> Option<&mut Option<Box<Caster>>> {
        self.casters.get_mut(entity.index_u32() as usize)
    }

    fn touching(&self, area: Rect) -> Vec<Entity> {
        let mut found = Vec::new();
        for cell in self.grid.near(area) {
            found.extend(cell.iter().filter(|entity| self.bounds[entity.index_u32() as usize].overlaps(area)));
        }
        found
    }

    /// Drops the walls of those that touch an area.
    fn disturb(&mut self, area: Rect) {
        self.version += 1;
        for entity in self.touching(area) {
            if let Some(caster) = &mut self.casters[entity.index_u32() as usize] {
                (caster.walls, caster.version) = (None, self.version);
            }
        }
    }
}
