//! Passes layers, order, opacity, parallax and stances from parents to children.

use bevy_ecs::{prelude::*, query::QueryData, system::SystemParam};

use super::{
    Billboard, Elevation, Opacity, Parallax, SortKey, Tilt, Unlit, Visible, YSort, Z,
    key::{Keys, RANK, Y, ordered},
    mask::Masked,
    placement::Style,
    rows::Settings,
    stance::Stance,
};
use crate::{
    camera::Layer,
    math::{Affine2, Vec2},
    table::{Changes, DENSE, EvenDisabled},
    transform::{Hierarchy, SpawnOrder},
};

const NO_SLOT: u32 = u32::MAX;

/// What one entity sets for itself.
#[derive(Clone, Copy)]
struct Own {
    spawn: SpawnOrder,
    layer: Option<Layer>,
    z: Option<f32>,
    y_offset: Option<f32>,
    style: Style,
    stance: Stance,
}

impl Own {
    fn new(
        (&spawn, layer, z, y_sort, opacity, visible, parallax, unlit, stances): <Settings as QueryData>::Item<'_, '_>,
    ) -> Self {
        let (layer, z, y_offset) = (layer.copied(), z.map(|z| z.0), y_sort.map(|y_sort| y_sort.offset));
        Self {
            spawn,
            layer,
            z,
            y_offset,
            style: Style::new(opacity, visible, parallax, unlit),
            stance: Stance::new(stances),
        }
    }

    /// Whether it leaves the order of its family, and sorts by itself.
    fn leads(&self) -> bool {
        self.layer.is_some() || self.y_offset.is_some()
    }

    /// The z that orders it among its siblings.
    fn sibling_z(&self) -> f32 {
        self.z.filter(|_| !self.leads()).unwrap_or(0.0)
    }
}

/// What one member of a family ends up with.
#[derive(Clone, Copy)]
struct Inherited {
    key: SortKey,
    style: Style,
    z: f32,
    /// The slot whose y it is sorted by, and the offset.
    y_sort: Option<(u32, f32)>,
    /// The nearest slot, of its own and its ancestors', that leaves its parent's plane, or else `NO_SLOT`.
    lifter: u32,
}

impl Inherited {
    const NOTHING: Self = Self { key: SortKey::BACK, style: Style::PLAIN, z: 0.0, y_sort: None, lifter: NO_SLOT };
}

/// What each entity in a [`Hierarchy`] inherits. It is up to date after [`Stage::Prepare`](crate::app::Stage).
#[derive(Resource, Default)]
pub struct Lineage {
    /// By slot. A child without a transform has none.
    own: Vec<Option<Own>>,
    inherited: Vec<Inherited>,
    /// The inherited keys again, ready to copy.
    keys: Keys,
    any_styled: bool,
    any_y_sorted: bool,
    any_lifted: bool,
    pub(super) masked: Masked,
}

impl Lineage {
    /// Whether any member of a family has an opacity, a visibility or a parallax, or is unlit.
    pub(super) fn any_styled(&self) -> bool {
        self.any_styled
    }

    #[inline]
    pub(super) fn style(&self, slot: usize) -> (Layer, Style) {
        (self.inherited[slot].key.layer(), self.inherited[slot].style)
    }

    /// Whether any member of a family may be off the ground.
    pub(super) fn any_lifted(&self) -> bool {
        self.any_lifted
    }

    #[inline]
    pub(super) fn lifter(&self, slot: usize) -> Option<usize> {
        Some(self.inherited[slot].lifter).filter(|&lifter| lifter != NO_SLOT).map(|lifter| lifter as usize)
    }

    /// The stances that a slot has and inherits, from the innermost, each with its owner's world transform and the
    /// y axis of its owner's parent.
    pub(super) fn stances(&self, hierarchy: &Hierarchy, slot: usize) -> impl Iterator<Item = (Stance, Affine2, Vec2)> {
        let lifters = std::iter::successors(self.lifter(slot), |&slot| self.lifter(hierarchy.parent(slot)?));
        let down = |slot| hierarchy.parent(slot).map_or(Vec2::Y, |parent| hierarchy.world(parent).matrix2.y_axis);
        lifters.filter_map(move |slot| Some((self.own[slot]?.stance, hierarchy.world(slot), down(slot))))
    }

    /// The slot whose y a slot is sorted by, and the offset.
    #[inline]
    pub(super) fn y_sort(&self, slot: usize) -> Option<(usize, f32)> {
        self.inherited[slot].y_sort.map(|(leader, offset)| (leader as usize, offset))
    }

    pub(super) fn key(&self, hierarchy: &Hierarchy, slot: usize) -> SortKey {
        let Inherited { key, y_sort, .. } = self.inherited[slot];
        y_sort.map_or(key, |y_sort| key.with_y(y_of(hierarchy, y_sort)))
    }

    /// Fills a run's empty `keys` with those of `slots`. Where there is no such slot, the key means nothing.
    pub(super) fn write_keys(&self, hierarchy: &Hierarchy, slots: &[u32], Keys(fields): &mut Keys) {
        for (field, column) in fields.iter_mut().zip(&self.keys.0) {
            match column[..] {
                [same] => field.push(same),
                _ => field.extend(slots.iter().map(|&slot| column.get(slot as usize).copied().unwrap_or(0))),
            }
        }
        if self.any_y_sorted {
            let y = |y_sort| ordered(y_of(hierarchy, y_sort));
            fields[Y].clear();
            fields[Y].extend(
                slots.iter().map(|&slot| self.inherited.get(slot as usize).and_then(|own| own.y_sort).map_or(0, y)),
            );
        }
    }

    /// Updates a slot and its descendants, all but their ranks.
    fn pass_down(&mut self, hierarchy: &Hierarchy, top: usize) {
        for slot in hierarchy.subtree(top) {
            let Some(own) = self.own[slot] else { continue };
            let parent = hierarchy.parent(slot).map(|parent| self.inherited[parent]);
            let mut inherited = parent.unwrap_or(Inherited::NOTHING);
            inherited.style = own.style.under(inherited.style);
            if own.stance != Stance::FLAT {
                inherited.lifter = slot as u32;
            }
            if own.leads() || parent.is_none() {
                let layer = own.layer.or(parent.map(|parent| parent.key.layer())).unwrap_or_default();
                inherited.z = own.z.unwrap_or(inherited.z);
                inherited.key = SortKey::new(layer, inherited.z, own.spawn);
                inherited.y_sort = own.y_offset.map(|offset| (slot as u32, offset));
            }
            let key = inherited.key.with_rank(self.inherited[slot].key.0[RANK]);
            self.inherited[slot] = Inherited { key, ..inherited };
            self.keys.set(slot, self.inherited.len(), key);
        }
    }

    /// Ranks a subtree from `first` on: depth first, with siblings in order of z, and those below zero before their
    /// parent. Empty slots are ranked too, so that children who take spare ones can take their ranks.
    fn rank(&mut self, hierarchy: &Hierarchy, root: usize, first: u32) {
        let (family, count) = (hierarchy.subtree(root), self.inherited.len());
        let mut ranks = first..;
        let mut give_rank = |slot: usize| {
            let key = &mut self.inherited[slot].key;
            *key = key.with_rank(ranks.next().unwrap_or_default());
            self.keys.set(slot, count, *key);
        };
        let z = |slot: usize| ordered(self.own[slot].map_or(0.0, |own| own.sibling_z()));
        if family.clone().skip(1).all(|slot| z(slot) == ordered(0.0)) {
            return family.for_each(give_rank);
        }
        // Each entry is a slot, and whether its children are on the stack already.
        let mut stack = vec![(root, false)];
        while let Some((slot, opened)) = stack.pop() {
            if opened {
                give_rank(slot);
            } else {
                let start = stack.len();
                stack.push((slot, true));
                stack.extend(hierarchy.children(slot).map(|child| (child, false)));
                stack[start..].sort_by_key(|&(slot, opened)| if opened { ordered(0.0) } else { z(slot) });
                stack[start..].reverse();
            }
        }
    }
}

/// The y that a member is sorted by.
#[inline]
fn y_of(hierarchy: &Hierarchy, (leader, offset): (u32, f32)) -> f32 {
    hierarchy.world(leader as usize).translation.y + offset
}

/// The members of families whose `T` has come, changed or gone.
#[derive(SystemParam)]
pub(super) struct Watch<'w, 's, T: Component> {
    holders: Query<'w, 's, (Entity, Ref<'static, T>), (Or<(With<ChildOf>, With<Children>)>, EvenDisabled)>,
    removed: RemovedComponents<'w, 's, T>,
}

impl<T: Component> Watch<'_, '_, T> {
    fn collect(&mut self, hierarchy: &Hierarchy, slots: &mut Vec<usize>) {
        slots.extend(self.removed.read().filter_map(|entity| hierarchy.slot(entity)));
        for (entities, column) in self.holders.contiguous_iter().expect(DENSE) {
            let rows = Changes::of(column).among(0..entities.len());
            slots.extend(rows.filter_map(|row| hierarchy.slot(entities[row])));
        }
    }
}

type Watches<'w, 's> = (
    Watch<'w, 's, SpawnOrder>,
    Watch<'w, 's, Layer>,
    Watch<'w, 's, Z>,
    Watch<'w, 's, YSort>,
    Watch<'w, 's, Opacity>,
    Watch<'w, 's, Visible>,
    Watch<'w, 's, Parallax>,
    Watch<'w, 's, Unlit>,
    (Watch<'w, 's, Billboard>, Watch<'w, 's, Elevation>, Watch<'w, 's, Tilt>),
);

pub(super) fn inherit(
    mut lineage: ResMut<Lineage>,
    hierarchy: Res<Hierarchy>,
    settings: Query<Settings, EvenDisabled>,
    (mut spawn, mut layer, mut z, mut y_sort, mut opacity, mut visible, mut parallax, mut unlit, stances): Watches,
    mut slots: Local<Vec<usize>>,
) {
    spawn.collect(&hierarchy, &mut slots);
    layer.collect(&hierarchy, &mut slots);
    z.collect(&hierarchy, &mut slots);
    y_sort.collect(&hierarchy, &mut slots);
    opacity.collect(&hierarchy, &mut slots);
    visible.collect(&hierarchy, &mut slots);
    parallax.collect(&hierarchy, &mut slots);
    unlit.collect(&hierarchy, &mut slots);
    let (mut billboard, mut elevation, mut tilt) = stances;
    billboard.collect(&hierarchy, &mut slots);
    elevation.collect(&hierarchy, &mut slots);
    tilt.collect(&hierarchy, &mut slots);
    lineage.any_lifted = !(billboard.holders.is_empty() && elevation.holders.is_empty() && tilt.holders.is_empty());
    slots.extend(hierarchy.new_tops().iter().flat_map(|&top| hierarchy.subtree(top)));
    lineage.any_styled = !(opacity.holders.is_empty()
        && visible.holders.is_empty()
        && parallax.holders.is_empty()
        && unlit.holders.is_empty());
    lineage.any_y_sorted = !y_sort.holders.is_empty();

    lineage.own.resize(hierarchy.slots(), None);
    lineage.inherited.resize(hierarchy.slots(), Inherited::NOTHING);
    slots.sort();
    slots.dedup();
    let mut new_tops = hierarchy.new_tops().to_vec();
    new_tops.sort();
    let mut to_rank = Vec::new();
    for &slot in &*slots {
        let own = hierarchy.entity(slot).and_then(|entity| settings.get(entity).ok()).map(Own::new);
        let [before, now] =
            [std::mem::replace(&mut lineage.own[slot], own), own].map(|own| own.map_or(0.0, |own| own.sibling_z()));
        // What is below a new top is ranked with it.
        let below_new_top = || {
            new_tops[..new_tops.partition_point(|&top| top < slot)]
                .last()
                .is_some_and(|&top| hierarchy.subtree(top).contains(&slot))
        };
        if before != now && hierarchy.parent(slot).is_some() && !below_new_top() {
            to_rank.push(hierarchy.root(slot));
        }
    }
    let mut done = 0;
    for slot in slots.drain(..) {
        if slot >= done {
            lineage.pass_down(&hierarchy, slot);
            done = hierarchy.subtree(slot).end;
        }
    }
    for top in new_tops {
        let first = if hierarchy.parent(top).is_some() { lineage.inherited[top].key.0[RANK] } else { 0 };
        lineage.rank(&hierarchy, top, first);
    }
    to_rank.dedup();
    to_rank.into_iter().for_each(|root| lineage.rank(&hierarchy, root, 0));
}
