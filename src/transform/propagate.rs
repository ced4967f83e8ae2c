use std::ops::Range;

use bevy_ecs::prelude::*;

use super::{Hierarchy, Interpolated, Transform, WorldTransform, interpolate::drawn};
use crate::{
    math::Affine2,
    parallel,
    table::{BLOCK, Changes, Column, DENSE, EvenDisabled, picked, pieces},
};

type Source<'a> = (Ref<'a, Transform>, Option<Ref<'a, Interpolated>>);
type Alone = (Without<ChildOf>, Without<Children>, EvenDisabled);
type InFamily = (Or<(With<ChildOf>, With<Children>)>, EvenDisabled);

/// One table's local transforms, and which of them have changed.
#[derive(Clone, Copy)]
struct Locals<'a> {
    transforms: &'a [Transform],
    interpolated: &'a [Interpolated],
    changes: [Changes<'a>; 2],
}

impl<'a> Locals<'a> {
    fn new(
        (transforms, interpolated): (ContiguousRef<'a, Transform>, Option<ContiguousRef<'a, Interpolated>>),
    ) -> Self {
        let (transforms, moved) = Changes::split(transforms);
        let (interpolated, blended) = interpolated.map(Changes::split).unwrap_or_default();
        Self { transforms, interpolated, changes: [moved, blended] }
    }

    /// The blocks of `rows`, or none if none of them has changed.
    #[inline]
    fn blocks(&self, rows: Range<usize>) -> impl Iterator<Item = Range<usize>> + use<> {
        pieces(if self.changes.iter().any(|changes| changes.any(rows.clone())) { rows } else { 0..0 }, BLOCK)
    }

    #[inline]
    fn mask(&self, block: &Range<usize>) -> u64 {
        self.changes[0].mask(block.clone()) | self.changes[1].mask(block.clone())
    }

    /// The block from `start`, if `mask` has all of it and none of it is interpolated.
    #[inline]
    fn whole(&self, start: usize, mask: u64) -> Option<&'a [Transform; BLOCK]> {
        self.transforms[start..].first_chunk().filter(|_| mask == u64::MAX && self.interpolated.is_empty())
    }

    #[inline]
    fn affine(&self, row: usize) -> Affine2 {
        drawn(&self.transforms[row], self.interpolated.get(row))
    }
}

/// Updates the entities that have neither parent nor child.
pub(super) fn loners(mut loners: Query<(Source, &mut WorldTransform), Alone>) {
    let tables = loners.contiguous_iter_mut().expect(DENSE);
    let mut tables: Vec<_> = tables.map(|(locals, worlds)| (Locals::new(locals), Column::new(worlds))).collect();
    let jobs = tables.iter_mut().flat_map(|(locals, worlds)| worlds.parts().map(|part| (*locals, part)));
    parallel::for_each(jobs, |(locals, mut worlds)| {
        for block in locals.blocks(worlds.rows()) {
            let mask = locals.mask(&block);
            if let Some(transforms) = locals.whole(block.start, mask) {
                let worlds = worlds.change_block(block.start);
                Transform::affines(transforms, |index, affine| worlds[index] = affine.into());
            } else {
                picked(block.start, mask).for_each(|row| *worlds.change(row) = locals.affine(row).into());
            }
        }
    });
}

/// Updates each member of a family that has moved, and everything below it.
pub(super) fn families(
    hierarchy: ResMut<Hierarchy>,
    locals: Query<(Entity, Source), InFamily>,
    mut worlds: Query<(Entity, &mut WorldTransform), InFamily>,
    (mut moved, mut tops): (Local<Vec<u64>>, Local<Vec<usize>>),
) {
    let hierarchy = hierarchy.into_inner();
    // A bit for each slot.
    moved.clear();
    moved.resize(hierarchy.slots().div_ceil(BLOCK), 0);
    let mut mark = |slot: usize| moved[slot / BLOCK] |= 1 << (slot % BLOCK);
    hierarchy.new_tops().iter().copied().for_each(&mut mark);
    for (entities, locals) in locals.contiguous_iter().expect(DENSE) {
        let locals = Locals::new(locals);
        let mut set = |row: usize, affine| {
            if let Some(slot) = hierarchy.slot(entities[row]) {
                hierarchy.locals[slot] = affine;
                mark(slot);
            }
        };
        for block in locals.blocks(0..entities.len()) {
            let mask = locals.mask(&block);
            match locals.whole(block.start, mask) {
                Some(transforms) => Transform::affines(transforms, |index, affine| set(block.start + index, affine)),
                None => picked(block.start, mask).for_each(|row| set(row, locals.affine(row))),
            }
        }
    }

    // Update the subtree of each of the topmost of those that moved.
    let (mut done, mut count) = (0, 0);
    tops.clear();
    for top in moved.iter().enumerate().flat_map(|(block, &mask)| picked(block * BLOCK, mask)) {
        if top >= done {
            let subtree = hierarchy.subtree(top);
            (done, count) = (subtree.end, count + subtree.len());
            tops.push(top);
        }
    }

    hierarchy.update_worlds(&tops);

    // Finding one entity costs about as much as passing eight in a table.
    if count * 8 <= hierarchy.in_use() {
        for slot in tops.iter().flat_map(|&top| hierarchy.subtree(top)) {
            if let Some(Ok((_, mut world))) = hierarchy.entity(slot).map(|entity| worlds.get_mut(entity)) {
                world.set_if_neq(hierarchy.world(slot).into());
            }
        }
    } else {
        copy_to_all(hierarchy, count == hierarchy.in_use() && hierarchy.new_tops().is_empty(), &mut worlds);
    }
}

fn copy_to_all(hierarchy: &Hierarchy, all_moved: bool, worlds: &mut Query<(Entity, &mut WorldTransform), InFamily>) {
    let tables = worlds.contiguous_iter_mut().expect(DENSE);
    let mut tables: Vec<_> = tables.map(|(entities, worlds)| (entities, Column::new(worlds))).collect();
    let jobs = tables.iter_mut().flat_map(|(entities, worlds)| worlds.parts().map(|part| (*entities, part)));
    // Rows of different tables that have neighbouring slots then go to the same core.
    let mut jobs = Vec::from_iter(jobs);
    jobs.sort_by_cached_key(|(entities, part)| hierarchy.slot(entities[part.rows().start]));
    parallel::for_each(jobs.into_iter(), |(entities, mut worlds)| {
        let mut rows = worlds.rows();
        while all_moved && rows.len() >= BLOCK {
            for (world, &entity) in worlds.change_block(rows.start).iter_mut().zip(&entities[rows.start..]) {
                hierarchy.slot(entity).inspect(|&slot| *world = hierarchy.world(slot).into());
            }
            rows.start += BLOCK;
        }
        for row in rows {
            let Some(slot) = hierarchy.slot(entities[row]) else { continue };
            let world = hierarchy.world(slot).into();
            if world != *worlds.get(row) {
                *worlds.change(row) = world;
            }
        }
    });
}
