//! Passes layers, order, opacity and parallax from parents to children.

use bevy_ecs::{prelude::*, query::QueryData, system::SystemParam};

use super::{
    Opacity, Parallax, SortKey, Visible, YSort, Z,
    key::{FIELDS, Y, ordered},
    placement::Style,
    rows::Settings,
};
use crate::{
    camera::Layer,
    table::{Changes, DENSE, EvenDisabled, changed_rows},
    transform::{Hierarchy, SpawnOrder},
};

/// What one entity sets for itself.
#[derive(Clone, Copy)]
struct Own {
    spawn: SpawnOrder,
    layer: Option<Layer>,
    z: Option<f32>,
    y_offset: Option<f32>,
    style: Style,
}

impl Own {
    fn new((&spawn, layer, z, y_sort, opacity, visible, parallax): <Settings as QueryData>::Item<'_, '_>) -> Self {
        let (layer, z, y_offset) = (layer.copied(), z.map(|z| z.0), y_sort.map(|y_sort| y_sort.offset));
        Self { spawn, layer, z, y_offset, style: Style::new(opacity, visible, parallax) }
    }

    /// Whether it leaves the order of its family, and sorts by itself.
    fn leads(&self) -> bool {
        self.layer.is_some() || self.y_offset.is_some()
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
}

impl Inherited {
    const NOTHING: Self = Self { key: SortKey::BACK, style: Style::PLAIN, z: 0.0, y_sort: None };
}

/// What each entity in a [`Hierarchy`] inherits. It is up to date after [`Stage::Prepare`](crate::app::Stage).
#[derive(Resource, Default)]
pub struct Lineage {
    /// By slot. A child without a transform has none.
    own: Vec<Option<Own>>,
    inherited: Vec<Inherited>,
    /// The inherited keys again, as a column for each field. A column that has only ever had one value holds just it.
    fields: [Vec<u32>; FIELDS],
    any_styled: bool,
    any_y_sorted: bool,
}

impl Lineage {
    /// Whether any member of a family has an opacity, a visibility or a parallax.
    pub(super) fn any_styled(&self) -> bool {
        self.any_styled
    }

    #[inline]
    pub(super) fn style(&self, hierarchy: &Hierarchy, entity: Entity) -> (Layer, Style) {
        let inherited = hierarchy.slot(entity).map_or(&Inherited::NOTHING, |slot| &self.inherited[slot]);
        (inherited.key.layer(), inherited.style)
    }

    /// Fills a run's empty `fields` with the keys of `slots`.
    pub(super) fn write_keys(&self, hierarchy: &Hierarchy, slots: &[u32], fields: &mut [Vec<u32>; FIELDS]) {
        for (field, column) in fields.iter_mut().zip(&self.fields) {
            match column[..] {
                [same] => field.push(same),
                _ => field.extend(slots.iter().map(|&slot| column[slot as usize])),
            }
        }
        if self.any_y_sorted {
            let y = |(leader, offset): (u32, f32)| ordered(hierarchy.world(leader as usize).translation.y + offset);
            fields[Y].clear();
            fields[Y].extend(slots.iter().map(|&slot| self.inherited[slot as usize].y_sort.map_or(0, y)));
        }
    }

    fn pass_down(&mut self, hierarchy: &Hierarchy, root: usize) {
        let mut reordered = false;
        for slot in hierarchy.subtree(root) {
            let Some(own) = self.own[slot] else { continue };
            let parent = hierarchy.parent(slot).map(|parent| self.inherited[parent]);
            let mut inherited = parent.unwrap_or(Inherited::NOTHING);
            inherited.style = own.style.under(inherited.style);
            if own.leads() || parent.is_none() {
                let layer = own.layer.or(parent.map(|parent| parent.key.layer())).unwrap_or_default();
                inherited.z = own.z.unwrap_or(inherited.z);
                inherited.key = SortKey::new(layer, inherited.z, own.spawn);
                inherited.y_sort = own.y_offset.map(|offset| (slot as u32, offset));
            } else {
                reordered |= own.z.is_some();
            }
            inherited.key = inherited.key.with_rank((slot - root) as u32);
            self.inherited[slot] = inherited;
        }
        if reordered {
            self.rank_by_z(hierarchy, root);
        }
        for (field, column) in self.fields.iter_mut().enumerate() {
            for slot in hierarchy.subtree(root) {
                let value = self.inherited[slot].key.0[field];
                if *column != [value] {
                    let others = column.first().copied().unwrap_or(value);
                    column.resize(if column.is_empty() { 1 } else { self.inherited.len() }, others);
                    *column.get_mut(slot).unwrap_or(&mut 0) = value;
                }
            }
        }
    }

    /// Ranks a family depth first, with siblings in order of z, and those below zero before their parent.
    fn rank_by_z(&mut self, hierarchy: &Hierarchy, root: usize) {
        let z = |slot: usize| ordered(self.own[slot].and_then(|own| own.z).unwrap_or(0.0));
        // Each entry is a slot, and whether its children are on the stack already.
        let (mut stack, mut rank) = (vec![(root, false)], 0);
        while let Some((slot, opened)) = stack.pop() {
            if opened {
                let inherited = &mut self.inherited[slot];
                (inherited.key, rank) = (inherited.key.with_rank(rank), rank + 1);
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
            let rows = changed_rows([Changes::of(Some(column))], 0..entities.len());
            slots.extend(rows.filter_map(|row| hierarchy.slot(entities[row])));
        }
    }
}

type Watches<'w, 's> = (
    Watch<'w, 's, Layer>,
    Watch<'w, 's, Z>,
    Watch<'w, 's, YSort>,
    Watch<'w, 's, Opacity>,
    Watch<'w, 's, Visible>,
    Watch<'w, 's, Parallax>,
);

pub(super) fn inherit(
    mut lineage: ResMut<Lineage>,
    hierarchy: Res<Hierarchy>,
    settings: Query<Settings, EvenDisabled>,
    (mut layer, mut z, mut y_sort, mut opacity, mut visible, mut parallax): Watches,
    mut slots: Local<Vec<usize>>,
) {
    layer.collect(&hierarchy, &mut slots);
    z.collect(&hierarchy, &mut slots);
    y_sort.collect(&hierarchy, &mut slots);
    opacity.collect(&hierarchy, &mut slots);
    visible.collect(&hierarchy, &mut slots);
    parallax.collect(&hierarchy, &mut slots);
    slots.extend(hierarchy.new_slots());
    lineage.any_styled = !(opacity.holders.is_empty() && visible.holders.is_empty() && parallax.holders.is_empty());
    lineage.any_y_sorted = !y_sort.holders.is_empty();

    lineage.own.resize(hierarchy.new_slots().end, None);
    lineage.inherited.resize(hierarchy.new_slots().end, Inherited::NOTHING);
    for slot in slots.iter_mut() {
        lineage.own[*slot] = settings.get(hierarchy.entity(*slot)).ok().map(Own::new);
        *slot = hierarchy.root(*slot);
    }
    slots.sort();
    slots.dedup();
    for root in slots.drain(..) {
        lineage.pass_down(&hierarchy, root);
    }
}
