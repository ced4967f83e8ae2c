use std::ops::Range;

use bevy_ecs::{entity::EntityHashSet, prelude::*};
use bevy_platform::collections::HashMap;
use glam::swizzles::*;

use crate::{
    math::{Affine2, Mat2, Vec4},
    parallel::{self, JOB_SIZE},
};

pub(super) const NONE: u32 = u32::MAX;

/// Every entity that has a parent or a child, laid out flat, so that passing values down is a walk along arrays.
///
/// Each such entity has a *slot*. A family's slots are consecutive and depth first, so parents come before their
/// children. Some slots are empty: those of members that have left, and spare ones after a long or growing list.
#[derive(Resource, Default)]
pub struct Hierarchy {
    /// By entity index.
    pub(super) slots: Vec<u32>,
    // These are by slot. A spare slot's entity is the placeholder.
    pub(super) entities: Vec<Entity>,
    pub(super) roots: Vec<u32>,
    pub(super) links: Vec<Link>,
    pub(super) locals: Vec<Affine2>,
    pub(super) worlds: Vec<Affine2>,
    /// How many slots belong to families that are no more.
    pub(super) abandoned: usize,
    /// Where those families began, by their lengths.
    pub(super) vacant: HashMap<usize, Vec<usize>>,
    /// The slots of this frame's, which become vacant in the next.
    pub(super) just_abandoned: Vec<Range<usize>>,
    /// Parents that have run out of spare slots, and so get more.
    pub(super) growing: EntityHashSet,
    pub(super) new_tops: Vec<usize>,
}

#[derive(Clone, Copy, Default)]
pub(super) struct Link {
    /// A root's own slot, for a root.
    pub parent: u32,
    /// One past the last descendant.
    pub end: u32,
}

impl Hierarchy {
    /// The slot of a living entity, if it is in a family.
    #[inline]
    pub fn slot(&self, entity: Entity) -> Option<usize> {
        self.slots.get(entity.index_u32() as usize).filter(|&&slot| slot != NONE).map(|&slot| slot as usize)
    }

    /// How many slots there are.
    pub fn slots(&self) -> usize {
        self.entities.len()
    }

    /// The entity in a slot, unless it is empty.
    #[inline]
    pub fn entity(&self, slot: usize) -> Option<Entity> {
        Some(self.entities[slot]).filter(|&entity| self.slot(entity) == Some(slot))
    }

    /// The parent's slot, except for a root.
    #[inline]
    pub fn parent(&self, slot: usize) -> Option<usize> {
        Some(self.links[slot].parent as usize).filter(|&parent| parent != slot)
    }

    /// The children's slots, in order, with any empty ones among them.
    pub fn children(&self, slot: usize) -> impl Iterator<Item = usize> {
        let within = move |child: usize| (child < self.subtree(slot).end).then_some(child);
        std::iter::successors(within(slot + 1), move |&child| within(self.subtree(child).end))
    }

    /// The slot and those of all its descendants.
    #[inline]
    pub fn subtree(&self, slot: usize) -> Range<usize> {
        slot..self.links[slot].end as usize
    }

    /// The slot at the top of the family.
    #[inline]
    pub fn root(&self, slot: usize) -> usize {
        self.roots[slot] as usize
    }

    /// The world transform of a slot, as of [`Stage::Propagate`](crate::app::Stage::Propagate).
    #[inline]
    pub fn world(&self, slot: usize) -> Affine2 {
        self.worlds[slot]
    }

    /// The tops of the subtrees that got their slots in this frame. What was kept for those slots before is void.
    ///
    /// Each is a root, or has taken spare slots under its parent.
    pub fn new_tops(&self) -> &[usize] {
        &self.new_tops
    }

    /// Works out the world transforms of the subtrees of `tops`, which are in order, and none within another.
    pub(super) fn update_worlds(&mut self, mut tops: &[usize]) {
        let mut worlds = std::mem::take(&mut self.worlds);
        let (Self { roots, links, locals, .. }, mut rest, mut first) = (&*self, &mut worlds[..], 0);
        // A job has whole families, since a top needs its parent.
        let jobs = std::iter::from_fn(|| {
            let reach = tops.first()? + JOB_SIZE;
            let last = tops[tops.partition_point(|&top| top < reach) - 1];
            let end = links[roots[last] as usize].end as usize;
            let own = tops.split_off(..tops.partition_point(|&top| top < end))?;
            let worlds = rest.split_off_mut(..end - first)?;
            Some((own, std::mem::replace(&mut first, end), worlds))
        });
        parallel::for_each(jobs, |(tops, first, worlds)| {
            tops.iter().for_each(|&top| pass_down(top, (links, locals), (first, worlds)));
        });
        self.worlds = worlds;
    }

    /// How many slots belong to families.
    pub(super) fn in_use(&self) -> usize {
        self.entities.len() - self.abandoned
    }
}

/// Works out the worlds of one subtree. Those that are given begin at the slot `first`.
#[inline]
fn pass_down(top: usize, (links, locals): (&[Link], &[Affine2]), (first, worlds): (usize, &mut [Affine2])) {
    let slots = top..links[top].end as usize;
    for ((slot, link), local) in (top - first..).zip(&links[slots.clone()]).zip(&locals[slots]) {
        let Some(parent) = worlds[..slot].get(link.parent as usize - first) else {
            worlds[slot] = *local;
            continue;
        };
        // As `*` does it, but with the translation in the same wide registers as the axes.
        let [above, below] = [parent, local].map(|affine| Vec4::from_array(affine.matrix2.to_cols_array()));
        let apply = |pairs: Vec4| above.xyxy() * pairs.xxzz() + above.zwzw() * pairs.yyww();
        let translation = (apply(local.translation.xyxy()) + parent.translation.xyxy()).xy();
        worlds[slot] = Affine2 { matrix2: Mat2::from_cols_array(&apply(below).to_array()), translation };
    }
}
