//! Brings rapier's bodies and colliders into line with the game's components.

use bevy_ecs::prelude::*;
use rapier2d::prelude::{ActiveHooks, RigidBodyBuilder, RigidBodyHandle};

use super::{Body, BodyKind, Physics, Velocity, changes::News, contact::Owner, frame::is_sound, scene::Scene};
use crate::math::Vec2;

/// A kinematic body that moves by more units than this at once has been teleported, and drags nothing along.
const LEAP: f32 = 4.0;

const ASTRAY: &str = "its place is NaN or too far away, so physics leaves it out until its Transform is mended";
const EMPTY: &str = "its Collider has no size or has a NaN in it, so it touches nothing";

impl Physics {
    pub(super) fn take_in(&mut self, news: &News, scene: &mut Scene) {
        let (mut reweigh, mut came) = (Vec::new(), false);
        for &entity in &news.moved {
            let new = self.sync_body(entity, scene);
            came |= new.is_some();
            reweigh.extend(new);
        }
        for &entity in &news.moved {
            self.sync_collider(entity, news.colliders.contains(&entity), scene, &mut reweigh);
        }
        reweigh.sort_unstable_by_key(|handle| handle.into_raw_parts());
        reweigh.dedup();
        reweigh.into_iter().for_each(|body| self.weigh(body));
        news.velocities.iter().for_each(|&entity| self.sync_velocity(entity, scene));

        // A new body may be the one that a joint was waiting for.
        let slack = came.then(|| scene.joints.iter().map(|(entity, _)| entity).filter(|&at| !self.is_tied(at)));
        for entity in Vec::from_iter(news.moved.iter().copied().chain(slack.into_iter().flatten())) {
            self.sync_joint(entity, scene);
        }
    }

    /// Gives the body's handle if it is new.
    fn sync_body(&mut self, entity: Entity, scene: &mut Scene) -> Option<RigidBodyHandle> {
        let found = scene.bodies.get(entity).ok().copied().and_then(|body| Some((body, scene.locate(entity)?)));
        let found = found.map(|(body, place)| (body, place.world.pose_at(Vec2::ZERO), place.depth));
        let Some((settings, pose, depth)) = found.filter(|found| is_sound(&found.1)) else {
            if found.is_some() {
                self.warn(entity, ASTRAY);
            }
            self.remove_body(entity);
            return None;
        };
        let new = !self.bodies.contains_key(&entity);
        let handle = *self.bodies.entry(entity).or_insert_with(|| {
            self.rapier.insert_body(RigidBodyBuilder::dynamic().pose(pose).user_data(entity.to_bits().into()))
        });
        let (body, walks) = (&mut self.rapier.bodies[handle], scene.characters.contains(entity));
        Body { kind: if walks { BodyKind::Kinematic } else { settings.kind }, ..settings }.apply(body);
        if body.is_kinematic() && !walks && body.translation().distance(pose.translation) < LEAP * self.unit {
            body.set_next_kinematic_position(pose);
        } else if *body.position() != pose || *body.next_position() != pose {
            body.set_position(pose, true);
            self.unseen.extend(body.colliders());
        }
        if depth > 1 {
            self.nested.insert(entity, depth);
        } else {
            self.nested.swap_remove(&entity);
        }
        self.sync_velocity(entity, scene);
        new.then_some(handle)
    }

    fn remove_body(&mut self, entity: Entity) {
        let Some(handle) = self.bodies.remove(&entity) else { return };
        for collider in self.rapier.bodies[handle].colliders().to_vec() {
            self.remove_collider(Owner::of(&self.rapier.colliders[collider]).entity);
        }
        self.rapier.remove_body(handle);
        self.driven.swap_remove(&entity);
        self.nested.swap_remove(&entity);
        self.pushed.swap_remove(&entity);
    }

    fn sync_velocity(&mut self, entity: Entity, scene: &Scene) {
        let (velocity, Some(body)) = (scene.velocity(entity), self.body_mut(entity)) else { return };
        body.set_linvel(velocity.linear, true);
        body.set_angvel(velocity.angular, true);
        if body.is_kinematic() && velocity != Velocity::default() && !scene.characters.contains(entity) {
            self.driven.insert(entity, velocity);
        } else {
            self.driven.swap_remove(&entity);
        }
    }

    fn sync_collider(&mut self, entity: Entity, edited: bool, scene: &mut Scene, reweigh: &mut Vec<RigidBodyHandle>) {
        let place = scene.colliders.contains(entity).then(|| scene.locate(entity)).flatten();
        let found = place.zip(scene.colliders.get(entity).ok());
        // The colliders of a body that is left out go with it.
        let found = found.filter(|(place, _)| place.body.is_none_or(|body| self.bodies.contains_key(&body)));
        let Some((place, (collider, sensor, one_way))) = found else {
            return reweigh.extend(self.remove_collider(entity));
        };
        let (pose, stretch) = (place.local.pose_at(collider.offset), place.local.stretch);
        let body = place.body.map(|body| self.bodies[&body]);
        if !is_sound(&pose) {
            self.warn(entity, ASTRAY);
            return reweigh.extend(self.remove_collider(entity));
        }

        if let Some(&(handle, built)) = self.colliders.get(&entity) {
            let old = &self.rapier.colliders[handle];
            if !edited && old.parent() == body && built.abs_diff_eq(stretch, 1e-5) {
                if *old.position_wrt_parent().unwrap_or(old.position()) != pose {
                    match body {
                        Some(_) => self.rapier.colliders[handle].set_position_wrt_parent(pose),
                        None => self.rapier.colliders[handle].set_position(pose),
                    }
                    self.unseen.push(handle);
                }
                return;
            }
        }
        // Rapier keeps contact points from one shape to the next, so a collider is never changed in place.
        reweigh.extend(self.remove_collider(entity).into_iter().chain(body));
        let Some(mut builder) = collider.builder(stretch) else {
            // A scale of zero is how things pop in and out.
            if stretch.determinant().abs() >= 1.0 {
                self.warn(entity, EMPTY);
            }
            return;
        };
        if sensor {
            builder = builder.sensor(true).density(0.0);
        } else if one_way {
            builder = builder.active_hooks(ActiveHooks::FILTER_CONTACT_PAIRS | ActiveHooks::MODIFY_SOLVER_CONTACTS);
        }
        let owner = Owner { entity, body: place.body.unwrap_or(entity) };
        let handle = self.rapier.insert_collider(builder.position(pose).user_data(owner.to_bits()), body);
        self.colliders.insert(entity, (handle, stretch));
        self.unseen.push(handle);
    }

    /// Gives the body that it was part of.
    fn remove_collider(&mut self, entity: Entity) -> Option<RigidBodyHandle> {
        let (handle, _) = self.colliders.remove(&entity)?;
        let collider = self.rapier.remove_collider(handle)?;
        self.gone.insert(handle, Owner::of(&collider));
        collider.parent()
    }

    /// Rapier would do this only during the next step, which is too late for an impulse.
    fn weigh(&mut self, handle: RigidBodyHandle) {
        let (Some(body), colliders) = (self.rapier.bodies.get_mut(handle), &self.rapier.colliders) else { return };
        let massless = body.colliders().iter().all(|&collider| colliders[collider].mass() == 0.0);
        body.set_additional_mass(f32::from(massless), true);
        body.recompute_mass_properties_from_colliders(colliders);
    }
}
