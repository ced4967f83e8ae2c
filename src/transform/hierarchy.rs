use std::ops::Range;

use bevy_ecs::prelude::*;
use glam::swizzles::*;

use super::{Interpolated, Transform, WorldTransform, interpolate::drawn};
use crate::{
    math::{Affine2, Mat2, Vec4},
    table::{Changes, DENSE, EvenDisabled, changed_rows},
};

const NONE: u32 = u32::MAX;

/// Every entity that has a parent or a child, laid out flat, so that passing values down is a walk along arrays.
///
/// Each such entity has a *slot*. A family's slots are consecutive and depth first, so parents come before their
/// children. A family whose shape changes gets new slots at the end.
#[derive(Resource, Default)]
pub struct Hierarchy {
    /// By entity index.
    slots: Vec<u32>,
    // These are by slot.
    entities: Vec<Entity>,
    roots: Vec<u32>,
    links: Vec<Link>,
    pub(super) locals: Vec<Affine2>,
    worlds: Vec<Affine2>,
    abandoned: usize,
    first_new: usize,
}

#[derive(Clone, Copy)]
struct Link {
    /// A root's own slot, for a root.
    parent: u32,
    /// One past the last descendant.
    end: u32,
}

impl Hierarchy {
    /// The slot of a living entity, if it is in a family.
    #[inline]
    pub fn slot(&self, entity: Entity) -> Option<usize> {
        self.slots.get(entity.index_u32() as usize).filter(|&&slot| slot != NONE).map(|&slot| slot as usize)
    }

    /// The entity in a slot.
    #[inline]
    pub fn entity(&self, slot: usize) -> Entity {
        self.entities[slot]
    }

    /// The parent's slot, except for a root.
    #[inline]
    pub fn parent(&self, slot: usize) -> Option<usize> {
        Some(self.links[slot].parent as usize).filter(|&parent| parent != slot)
    }

    /// The children's slots, in order.
    pub fn children(&self, slot: usize) -> impl Iterator<Item = usize> {
        self.tops(slot + 1..self.subtree(slot).end)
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

    /// The slots that were handed out in this frame, which are the last ones. What was kept for them before is void.
    pub fn new_slots(&self) -> Range<usize> {
        self.first_new..self.entities.len()
    }

    /// The roots of the families in [`Hierarchy::new_slots`].
    pub fn new_roots(&self) -> impl Iterator<Item = usize> {
        self.tops(self.new_slots())
    }

    /// Works out the world transforms of some slots, whose parents are among them or up to date.
    #[inline]
    pub(super) fn update_worlds(&mut self, slots: Range<usize>) {
        let worlds = &mut self.worlds[..slots.end];
        for ((slot, link), local) in slots.clone().zip(&self.links[slots.clone()]).zip(&self.locals[slots]) {
            let Some(parent) = worlds[..slot].get(link.parent as usize) else {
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

    pub(super) fn members(&self) -> usize {
        self.entities.len() - self.abandoned
    }

    /// The first slot of each of the subtrees that make up `slots`.
    fn tops(&self, slots: Range<usize>) -> impl Iterator<Item = usize> {
        let within = move |slot: usize| (slot < slots.end).then_some(slot);
        std::iter::successors(within(slots.start), move |&slot| within(self.subtree(slot).end))
    }

    /// Takes away the slots of `entity`'s family, and adds its members to `loose`.
    fn dissolve(&mut self, entity: Entity, loose: &mut Vec<Entity>) {
        let Some(slot) = self.slot(entity) else { return };
        let family = &self.entities[self.subtree(self.root(slot))];
        family.iter().for_each(|member| self.slots[member.index_u32() as usize] = NONE);
        self.abandoned += family.len();
        loose.extend(family);
    }

    /// Dissolves every family, so that the slots start again from zero.
    fn compact(&mut self, loose: &mut Vec<Entity>) {
        let old = std::mem::take(self);
        loose.extend(old.entities.iter().enumerate().filter(|&(slot, &e)| old.slot(e) == Some(slot)).map(|(_, e)| e));
        self.slots = old.slots;
        self.slots.fill(NONE);
    }

    fn build(&mut self, root: Entity, relatives: &Relatives, loose: &mut Vec<Entity>) {
        let first = self.entities.len();
        let mut stack = vec![(root, first as u32)];
        while let Some((entity, parent)) = stack.pop() {
            let Ok((transform, interpolated, _, children)) = relatives.get(entity) else { continue };
            // It may have been the root of a family of its own.
            self.dissolve(entity, loose);
            let (slot, index) = (self.entities.len() as u32, entity.index_u32() as usize);
            self.slots.resize(self.slots.len().max(index + 1), NONE);
            self.slots[index] = slot;
            self.entities.push(entity);
            self.links.push(Link { parent, end: slot + 1 });
            self.locals.push(drawn(transform.unwrap_or(&Transform::IDENTITY), interpolated));
            let children = children.into_iter().flatten().rev();
            stack.extend(children.filter(|&&child| child != root).map(|&child| (child, slot)));
        }
        self.roots.resize(self.entities.len(), first as u32);
        self.worlds.resize(self.entities.len(), Affine2::IDENTITY);
        for slot in (first..self.entities.len()).rev() {
            let Link { parent, end } = self.links[slot];
            let parent = &mut self.links[parent as usize];
            parent.end = parent.end.max(end);
        }
    }
}

type Relative =
    (Option<&'static Transform>, Option<&'static Interpolated>, Option<&'static ChildOf>, Option<&'static Children>);
type Relatives<'w, 's> = Query<'w, 's, Relative, EvenDisabled>;

/// Rebuilds the families that have gained, lost or reordered a member.
pub(super) fn restructure(
    mut hierarchy: ResMut<Hierarchy>,
    parents: Query<(Entity, Ref<Children>), EvenDisabled>,
    relatives: Relatives,
    mut worlds: Query<&mut WorldTransform, EvenDisabled>,
    mut former_parents: RemovedComponents<Children>,
    mut loose: Local<Vec<Entity>>,
) {
    loose.extend(former_parents.read());
    for (entities, children) in parents.contiguous_iter().expect(DENSE) {
        loose.extend(changed_rows([Changes::of(Some(children))], 0..entities.len()).map(|row| entities[row]));
    }
    for index in 0..loose.len() {
        hierarchy.dissolve(loose[index], &mut loose);
    }
    if hierarchy.abandoned > hierarchy.members() + 1024 {
        hierarchy.compact(&mut loose);
    }

    hierarchy.first_new = hierarchy.entities.len();
    while let Some(entity) = loose.pop() {
        match relatives.get(entity) {
            Ok((transform, interpolated, None, None)) => {
                if let (Some(transform), Ok(mut world)) = (transform, worlds.get_mut(entity)) {
                    world.set_if_neq(drawn(transform, interpolated).into());
                }
            }
            Ok(_) if hierarchy.slot(entity).is_none() => {
                hierarchy.build(find_root(entity, &relatives), &relatives, &mut loose);
            }
            _ => {}
        }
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
