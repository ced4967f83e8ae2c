//! Passes layers, order, opacity and parallax from parents to children.

use bevy_ecs::{prelude::*, query::ContiguousQueryData, system::SystemParam};

use super::{Opacity, Parallax, Placement, SortKey, Visible, YSort, Z, key::ordered};
use crate::{
    camera::Layer,
    math::Vec2,
    table::{Changes, DENSE, EvenDisabled, changed_rows},
    transform::{Hierarchy, SpawnOrder},
};

type Settings = (
    &'static SpawnOrder,
    Option<&'static Layer>,
    Option<&'static Z>,
    Option<&'static YSort>,
    Option<&'static Opacity>,
    Option<&'static Visible>,
    Option<&'static Parallax>,
);

/// What a query that bakes drawables asks for, to pass to [`Lineage::placements`].
pub type Placing = (Entity, Has<ChildOf>, Has<Children>, Settings);

type Columns<'w, D> = <D as ContiguousQueryData>::Contiguous<'w, 'w>;

/// What one entity sets for itself.
#[derive(Clone, Copy)]
struct Own {
    spawn: SpawnOrder,
    layer: Option<Layer>,
    z: Option<f32>,
    y_offset: Option<f32>,
    opacity: f32,
    parallax: Option<Vec2>,
}

impl Own {
    #[inline]
    fn new(
        (&spawn, layer, z, y_sort, opacity, visible, parallax): <Settings as bevy_ecs::query::QueryData>::Item<'_, '_>,
    ) -> Self {
        Self {
            spawn,
            layer: layer.copied(),
            z: z.map(|z| z.0),
            y_offset: y_sort.map(|y_sort| y_sort.offset),
            opacity: if visible == Some(&Visible(false)) { 0.0 } else { opacity.map_or(1.0, |o| o.0.clamp(0.0, 1.0)) },
            parallax: parallax.map(|parallax| parallax.0),
        }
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
    opacity: f32,
    parallax: Option<Vec2>,
    z: f32,
    /// The slot whose y it is sorted by, and the offset.
    y_sort: Option<(u32, f32)>,
}

impl Inherited {
    const NOTHING: Self = Self { key: SortKey::BACK, opacity: 1.0, parallax: None, z: 0.0, y_sort: None };
}

/// What each entity in a [`Hierarchy`] inherits. It is up to date after [`Stage::Prepare`](crate::app::Stage).
#[derive(Resource, Default)]
pub struct Lineage {
    /// By slot. A child without a transform has none.
    own: Vec<Option<Own>>,
    inherited: Vec<Inherited>,
}

impl Lineage {
    /// The placements of the rows of one table, from what `contiguous_iter` gives for [`Placing`].
    pub fn placements<'a>(&'a self, hierarchy: &'a Hierarchy, columns: Columns<'a, Placing>) -> Placements<'a> {
        let (entities, child, parent, settings) = columns;
        Placements { entities, settings, family: (child || parent).then_some((self, hierarchy)) }
    }

    fn pass_down(&mut self, hierarchy: &Hierarchy, root: usize) {
        let mut reordered = false;
        for slot in hierarchy.subtree(root) {
            let Some(own) = self.own[slot] else { continue };
            let parent = hierarchy.parent(slot).map(|parent| self.inherited[parent]);
            let mut inherited = parent.unwrap_or(Inherited::NOTHING);
            inherited.opacity *= own.opacity;
            inherited.parallax = own.parallax.or(inherited.parallax);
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

/// The [`Placement`] of each row of one table.
#[derive(Clone, Copy)]
pub struct Placements<'a> {
    entities: &'a [Entity],
    settings: Columns<'a, Settings>,
    family: Option<(&'a Lineage, &'a Hierarchy)>,
}

impl<'a> Placements<'a> {
    /// The entity in each row.
    pub fn entities(&self) -> &'a [Entity] {
        self.entities
    }

    /// Whether the table's entities have a [`Parallax`] of their own.
    pub fn has_parallax(&self) -> bool {
        self.settings.6.is_some()
    }

    /// The placement of a row, whose entity is at `y` in the world.
    #[inline(always)]
    pub fn get(&self, row: usize, y: f32) -> Placement {
        if let Some((lineage, hierarchy)) = self.family
            && let Some(slot) = hierarchy.slot(self.entities[row])
        {
            let Inherited { key, opacity, parallax, y_sort, .. } = lineage.inherited[slot];
            let y = y_sort.map(|(slot, offset)| hierarchy.world(slot as usize).translation.y + offset);
            return Placement { key: y.map_or(key, |y| key.with_y(y)), opacity, parallax };
        }
        let (spawn, layer, z, y_sort, opacity, visible, parallax) = self.settings;
        let own = Own::new((
            &spawn[row],
            layer.map(|column| &column[row]),
            z.map(|column| &column[row]),
            y_sort.map(|column| &column[row]),
            opacity.map(|column| &column[row]),
            visible.map(|column| &column[row]),
            parallax.map(|column| &column[row]),
        ));
        let key = SortKey::new(own.layer.unwrap_or_default(), own.z.unwrap_or(0.0), own.spawn);
        let key = own.y_offset.map_or(key, |offset| key.with_y(y + offset));
        Placement { key, opacity: own.opacity, parallax: own.parallax }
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
