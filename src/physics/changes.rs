//! Finds what the game has changed, without a look at the rest.

use bevy_ecs::{entity::EntityIndexSet, entity_disabling::Disabled, prelude::*, system::SystemParam};

use super::{Body, Character, Collider, Forces, Joint, OneWay, Physics, Sensor, Velocity};
use crate::{
    table::{Changes, DENSE, EvenDisabled},
    transform::Transform,
};

/// On bodies, colliders, joints and their ancestors, so that other entities move at no cost to physics.
#[derive(Component, Clone, Default)]
pub struct Watched;

#[derive(Default)]
pub struct News {
    /// Entities whose place, body or ancestors may have changed, or that have gone. It includes the next two.
    pub moved: EntityIndexSet,
    pub colliders: EntityIndexSet,
    pub joints: EntityIndexSet,
    pub velocities: Vec<Entity>,
}

#[derive(SystemParam)]
struct Edits<'w, 's, T: Component> {
    columns: Query<'w, 's, (Entity, Ref<'static, T>), (With<Watched>, EvenDisabled)>,
    removed: RemovedComponents<'w, 's, T>,
}

impl<T: Component> Edits<'_, '_, T> {
    fn changed(&self) -> impl Iterator<Item = Entity> {
        self.columns
            .contiguous_iter()
            .expect(DENSE)
            .flat_map(|(entities, column)| Changes::of(column).among(0..entities.len()).map(move |row| entities[row]))
    }

    fn add_to(&mut self, set: &mut EntityIndexSet) {
        set.extend(self.removed.read());
        set.extend(self.changed());
    }
}

#[derive(SystemParam)]
pub struct Watch<'w, 's> {
    places: (Edits<'w, 's, Transform>, Edits<'w, 's, ChildOf>, Edits<'w, 's, Disabled>),
    bodies: (Edits<'w, 's, Body>, Edits<'w, 's, Character>),
    colliders: (Edits<'w, 's, Collider>, Edits<'w, 's, Sensor>, Edits<'w, 's, OneWay>),
    joints: Edits<'w, 's, Joint>,
    velocities: Edits<'w, 's, Velocity>,
    forces: Edits<'w, 's, Forces>,
    watched: Query<'w, 's, Option<&'static Children>, (With<Watched>, EvenDisabled)>,
}

impl Watch<'_, '_> {
    pub fn news(&mut self, physics: &mut Physics) -> News {
        let mut news = News { velocities: self.velocities.changed().collect(), ..News::default() };
        physics.pushed.extend(self.forces.changed());
        self.colliders.0.add_to(&mut news.colliders);
        self.colliders.1.add_to(&mut news.colliders);
        self.colliders.2.add_to(&mut news.colliders);
        self.joints.add_to(&mut news.joints);

        let moved = &mut news.moved;
        moved.extend(physics.carried.drain(..));
        self.bodies.0.add_to(moved);
        self.bodies.1.add_to(moved);
        let (transforms, parents, disabled) = &mut self.places;
        moved.extend(transforms.changed().chain(parents.changed()).chain(disabled.changed()));
        moved.extend(parents.removed.read().chain(disabled.removed.read()).filter(|&at| self.watched.contains(at)));
        let mut next = 0;
        while let Some(&parent) = moved.get_index(next) {
            let children = self.watched.get(parent).into_iter().flatten().flatten();
            moved.extend(children.copied().filter(|&child| self.watched.contains(child)));
            next += 1;
        }
        moved.extend(news.colliders.iter().chain(&news.joints).copied());
        news
    }
}
