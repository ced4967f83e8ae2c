//! Keeps the [`Hierarchy`] in step with the entities' parents and children.
//!
//! A child that leaves gives up its slots, and one that joins takes spare ones. Where there are too few, its family is
//! dissolved, and laid out again: in the slots of a former family of its length, or at the end.

use bevy_ecs::prelude::*;

use super::{
    Hierarchy, Interpolated, Transform, WorldTransform,
    hierarchy::{Link, NONE},
    interpolate::drawn,
};
use crate::{
    math::Affine2,
    table::{Changes, DENSE, EvenDisabled},
};

type Relative =
    (Option<&'static Transform>, Option<&'static Interpolated>, Option<&'static ChildOf>, Option<&'static Children>);
type Relatives<'w, 's> = Query<'w, 's, Relative, EvenDisabled>;

/// One slot of a subtree that has not been placed yet. Its link counts from the top.
type Member = (Entity, Link, Affine2);

pub(super) fn restructure(
    hierarchy: ResMut<Hierarchy>,
    parents: Query<(Entity, Ref<Children>), EvenDisabled>,
    relatives: Relatives,
    mut worlds: Query<&mut WorldTransform, EvenDisabled>,
    mut former_parents: RemovedComponents<Children>,
) {
    let mut touched: Vec<_> = former_parents.read().collect();
    for (entities, children) in parents.contiguous_iter().expect(DENSE) {
        touched.extend(Changes::of(children).among(0..entities.len()).map(|row| entities[row]));
    }
    let mut editor = Editor { hierarchy: hierarchy.into_inner(), relatives: &relatives, loose: touched.clone() };
    editor.hierarchy.new_tops.clear();
    let Hierarchy { vacant, just_abandoned, .. } = &mut *editor.hierarchy;
    just_abandoned.drain(..).for_each(|slots| vacant.entry(slots.len()).or_default().push(slots.start));

    // All leave before any join, since a child may have moved from one parent to another.
    let joining: Vec<_> = touched.into_iter().filter_map(|parent| editor.drop_former_children(parent)).collect();
    joining.into_iter().for_each(|(parent, spare, children)| editor.add_children(parent, spare, children));
    if editor.hierarchy.abandoned > editor.hierarchy.in_use() + 1024 {
        editor.compact();
    }

    while let Some(entity) = editor.loose.pop() {
        if editor.own_slot(entity).is_some() {
            continue;
        }
        match relatives.get(entity) {
            Ok((transform, interpolated, None, None)) => {
                if let (Some(transform), Ok(mut world)) = (transform, worlds.get_mut(entity)) {
                    world.set_if_neq(drawn(transform, interpolated).into());
                }
            }
            Ok(_) if editor.hierarchy.slot(entity).is_none() => editor.add_family(find_root(entity, &relatives)),
            _ => {}
        }
    }
    let Hierarchy { growing, entities, .. } = &mut *editor.hierarchy;
    if growing.len() > entities.len() + 16 {
        growing.retain(|&parent| relatives.get(parent).is_ok_and(|(.., children)| children.is_some()));
    }
    let mut tops = std::mem::take(&mut editor.hierarchy.new_tops);
    tops.retain(|&top| editor.hierarchy.entity(top).is_some());
    editor.hierarchy.new_tops = tops;
}

struct Editor<'a, 'w, 's> {
    hierarchy: &'a mut Hierarchy,
    relatives: &'a Relatives<'w, 's>,
    /// Entities that may need a slot.
    loose: Vec<Entity>,
}

impl<'a> Editor<'a, '_, '_> {
    /// The slot of `entity`, which may be dead, and not that of a later one with its index.
    fn own_slot(&self, entity: Entity) -> Option<usize> {
        self.hierarchy.slot(entity).filter(|&slot| self.hierarchy.entities[slot] == entity)
    }

    /// Empties the slots of those who are no longer `parent`'s children, or not in the same order.
    /// Returns it with its first spare slot, and the children that have no slot.
    fn drop_former_children(&mut self, parent: Entity) -> Option<(Entity, usize, &'a [Entity])> {
        let slot = self.own_slot(parent)?;
        let children = self.relatives.get(parent).ok().and_then(|(.., children)| children);
        if children.is_none() && self.hierarchy.parent(slot).is_none() {
            self.dissolve(parent);
            return None;
        }
        let (mut children, mut child) = (children.map_or(&[][..], |children| children), slot + 1);
        while child < self.hierarchy.subtree(slot).end && self.hierarchy.entities[child] != Entity::PLACEHOLDER {
            match self.hierarchy.entity(child) {
                Some(entity) if children.first() == Some(&entity) => children = &children[1..],
                Some(_) => self.vacate(child),
                None => {}
            }
            child = self.hierarchy.subtree(child).end;
        }
        (!children.is_empty()).then_some((parent, child, children))
    }

    fn add_children(&mut self, parent: Entity, mut spare: usize, children: &[Entity]) {
        let Some(slot) = self.own_slot(parent) else { return };
        for &child in children {
            let members = self.gather(child);
            let taken = members.iter().any(|&(entity, ..)| self.hierarchy.slot(entity).is_some());
            if taken || spare + members.len() > self.hierarchy.subtree(slot).end {
                self.hierarchy.growing.extend((!taken).then_some(parent));
                return self.dissolve(parent);
            }
            self.place(&members, spare, slot);
            spare += members.len();
        }
    }

    fn add_family(&mut self, root: Entity) {
        let members = self.gather(root);
        // Any of them may have been the root of a family of its own.
        members.iter().for_each(|&(entity, ..)| self.dissolve(entity));
        let Hierarchy { entities, roots, links, locals, worlds, vacant, abandoned, .. } = self.hierarchy;
        if let Some(first) = vacant.get_mut(&members.len()).and_then(Vec::pop) {
            *abandoned -= members.len();
            return self.place(&members, first, first);
        }
        let (first, end) = (entities.len(), entities.len() + members.len());
        entities.resize(end, Entity::PLACEHOLDER);
        roots.resize(end, first as u32);
        links.resize(end, Link::default());
        locals.resize(end, Affine2::IDENTITY);
        worlds.resize(end, Affine2::IDENTITY);
        self.place(&members, first, first);
    }

    /// Lays out `top` and its descendants, depth first.
    fn gather(&self, top: Entity) -> Vec<Member> {
        enum Step {
            Enter(Entity, u32),
            Leave(u32, usize),
        }
        let (mut members, mut steps) = (Vec::<Member>::new(), vec![Step::Enter(top, 0)]);
        while let Some(step) = steps.pop() {
            let next = members.len() as u32;
            match step {
                Step::Enter(entity, parent) => {
                    let Ok((transform, interpolated, _, children)) = self.relatives.get(entity) else { continue };
                    let local = drawn(transform.unwrap_or(&Transform::IDENTITY), interpolated);
                    members.push((entity, Link { parent, end: next + 1 }, local));
                    let Some(children) = children else { continue };
                    steps.push(Step::Leave(next, children.len()));
                    // In a cycle, the top is also somebody's child.
                    steps.extend(
                        children.iter().rev().filter(|&child| child != top).map(|child| Step::Enter(child, next)),
                    );
                }
                Step::Leave(parent, children) => {
                    let has_grown = self.hierarchy.growing.contains(&members[parent as usize].0);
                    let end = parent + with_spares(next - parent, children as u32, has_grown);
                    members.extend(
                        (next..end)
                            .map(|slot| (Entity::PLACEHOLDER, Link { parent, end: slot + 1 }, Affine2::IDENTITY)),
                    );
                    members[parent as usize].1.end = end;
                }
            }
        }
        members
    }

    fn place(&mut self, members: &[Member], first: usize, parent: usize) {
        let Hierarchy { slots, entities, links, locals, new_tops, .. } = self.hierarchy;
        for (slot, &(entity, link, local)) in (first..).zip(members) {
            let parent = if slot == first { parent as u32 } else { first as u32 + link.parent };
            (entities[slot], links[slot], locals[slot]) =
                (entity, Link { parent, end: first as u32 + link.end }, local);
            if entity != Entity::PLACEHOLDER {
                slots.resize(slots.len().max(entity.index_u32() as usize + 1), NONE);
                slots[entity.index_u32() as usize] = slot as u32;
            }
        }
        new_tops.extend((!members.is_empty()).then_some(first));
    }

    /// Empties a slot and those of its descendants.
    fn vacate(&mut self, top: usize) {
        for slot in self.hierarchy.subtree(top) {
            if let Some(entity) = self.hierarchy.entity(slot) {
                self.hierarchy.slots[entity.index_u32() as usize] = NONE;
                self.loose.push(entity);
            }
        }
    }

    /// Empties all the slots of `entity`'s family, for good.
    fn dissolve(&mut self, entity: Entity) {
        if let Some(root) = self.hierarchy.slot(entity).map(|slot| self.hierarchy.root(slot)) {
            self.vacate(root);
            let slots = self.hierarchy.subtree(root);
            self.hierarchy.abandoned += slots.len();
            self.hierarchy.just_abandoned.push(slots);
        }
    }

    /// Dissolves every family, so that the slots start again from zero.
    fn compact(&mut self) {
        let old = std::mem::take(self.hierarchy);
        self.loose.extend((0..old.slots()).filter_map(|slot| old.entity(slot)));
        self.hierarchy.growing = old.growing;
    }
}

/// How many slots a parent gets, if it and its descendants have `taken` so many.
fn with_spares(taken: u32, children: u32, has_grown: bool) -> u32 {
    match (taken, children) {
        // Few lengths make it likely that a former family had the same.
        (..32, _) if has_grown => (taken + 4).next_multiple_of(8),
        (_, 16..) => taken + (taken / 2).min(children * 4),
        _ => taken,
    }
}

/// The topmost ancestor. In a cycle, one of its members stands in, and its own parent is ignored.
fn find_root(mut entity: Entity, relatives: &Relatives) -> Entity {
    // Brent's method: meeting a landmark that is moved at each power of two proves a cycle.
    let (mut landmark, mut steps) = (entity, 0_usize);
    while let Ok((.., Some(&ChildOf(parent)), _)) = relatives.get(entity)
        && relatives.contains(parent)
    {
        if parent == landmark {
            log::warn!("entity {parent} is its own ancestor, so it is drawn as if it had no parent");
            return parent;
        }
        (entity, steps) = (parent, steps + 1);
        if steps.is_power_of_two() {
            landmark = entity;
        }
    }
    entity
}
