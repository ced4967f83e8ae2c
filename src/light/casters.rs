//! The outlines of all occluders in the world, found by place.

use bevy_ecs::prelude::*;

use super::walls::Outline;
use crate::{
    math::{Rect, Vec2},
    parallel,
    render::{StillGrid, Wall},
};

/// A tile has eight.
const MOST_NEIGHBOURS: usize = 12;

/// The casters that matter to one light.
#[derive(Default, PartialEq)]
pub(super) struct Near {
    /// Each with its version.
    pub versions: Vec<(Entity, u64)>,
    /// The walls of those that touch a caster which the light is inside, and which so covers nothing.
    pub bared: Vec<Vec<Wall>>,
}

/// The outlines that [`Occluder`](super::Occluder)s have in the world.
#[derive(Resource, Default)]
pub struct Casters {
    /// By entity index.
    casters: Vec<Option<Box<Caster>>>,
    /// Theirs again, side by side for searches.
    bounds: Vec<Rect>,
    /// Each that moves looks for its neighbours, so cells are small.
    grid: StillGrid<16>,
    version: u64,
    visit: u64,
}

pub struct Caster {
    entity: Entity,
    outline: Outline,
    /// They are worked out when a light first comes near, and again after it or a neighbour has moved.
    walls: Option<Vec<Wall>>,
    /// That of all casters when its walls were last dropped.
    version: u64,
    visit: u64,
}

/// For one that the grid has given.
impl std::ops::Index<Entity> for Casters {
    type Output = Caster;

    fn index(&self, entity: Entity) -> &Caster {
        self.get(entity).expect("the grid holds only casters")
    }
}

impl Casters {
    /// The corners of each outline that touches an area.
    pub fn outlines(&self, area: Rect) -> impl Iterator<Item = &[Vec2]> {
        let near = self.casters.iter().flatten().filter(move |caster| caster.outline.bounds.overlaps(area));
        near.flat_map(|caster| caster.outline.rings.iter().map(Vec::as_slice))
    }

    /// A count that goes up whenever any changes.
    pub(super) fn version(&self) -> u64 {
        self.version
    }

    /// Adds or moves a caster. With no usable outline, it removes it.
    pub(super) fn place(&mut self, entity: Entity, rings: Vec<Vec<Vec2>>, closed: bool) {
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

    pub(super) fn remove(&mut self, entity: Entity) {
        if let Some(caster) = self.slot(entity).and_then(|slot| slot.take_if(|caster| caster.entity == entity)) {
            self.grid.remove(entity);
            self.disturb(caster.outline.bounds);
        }
    }

    /// Those that touch `area`, but for any that a `lamp` is inside.
    pub(super) fn near(&mut self, area: Rect, lamp: Option<Vec2>) -> Near {
        let found = self.touching(area);
        let bare = found.iter().filter(|&&entity| self[entity].walls.is_none());
        let mut made = Vec::from_iter(bare.map(|&entity| (entity, Vec::new())));
        parallel::for_each(made.chunks_mut(16), |some| {
            some.iter_mut().for_each(|(entity, walls)| *walls = self.walls_without(*entity, &[]));
        });
        for (entity, walls) in made {
            if let Some(Some(caster)) = self.slot(entity) {
                caster.walls = Some(walls);
            }
        }
        let holds = |&entity: &Entity| lamp.is_some_and(|lamp| self[entity].outline.holds(lamp, self.walls(entity)));
        let (holders, others): (Vec<_>, Vec<_>) = found.into_iter().partition(holds);
        let mut near = Near::default();
        for entity in others {
            if holders.iter().any(|&holder| self[holder].outline.bounds.overlaps(self[entity].outline.bounds)) {
                near.bared.push(self.walls_without(entity, &holders));
            } else if !self.walls(entity).is_empty() {
                near.versions.push((entity, self[entity].version));
            }
        }
        near
    }

    /// A caster's walls, as if those in `absent` did not cover any of them.
    fn walls_without(&self, entity: Entity, absent: &[Entity]) -> Vec<Wall> {
        let own = &self[entity].outline;
        let others = self.touching(own.bounds).into_iter().filter(|other| *other != entity && !absent.contains(other));
        // Leaving a neighbour out only leaves more walls, and in a crowd, taking them all would cost its square.
        let mut crowd = 0;
        let neighbours = others.map(|other| &self[other].outline).filter(|other| {
            let much_smaller = other.bounds.size().max_element() * 2.0 < own.bounds.size().max_element();
            crowd += usize::from(!much_smaller);
            much_smaller || crowd <= MOST_NEIGHBOURS
        });
        own.walls(&Vec::from_iter(neighbours))
    }

    /// The walls of one that [`Casters::near`] has found.
    pub(super) fn walls(&self, entity: Entity) -> &[Wall] {
        self.get(entity).and_then(|caster| caster.walls.as_deref()).unwrap_or_default()
    }

    pub(super) fn begin_visit(&mut self) {
        self.visit += 1;
    }

    /// The same, but only once after each [`Casters::begin_visit`].
    pub(super) fn visit(&mut self, entity: Entity) -> &[Wall] {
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
