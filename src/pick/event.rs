use std::marker::PhantomData;

use bevy_ecs::{lifecycle::HookContext, observer::IntoEntityObserver, prelude::*, world::DeferredWorld};

use crate::{input::MouseButton, math::Vec2};

/// The pointer has come onto an entity.
#[derive(EntityEvent, Clone, Copy, Debug, PartialEq)]
pub struct Hover {
    /// That entity.
    pub entity: Entity,
}

/// The pointer has left an entity.
#[derive(EntityEvent, Clone, Copy, Debug, PartialEq)]
pub struct Unhover {
    /// That entity.
    pub entity: Entity,
}

/// The left button or a finger went down and came up on an entity, or a widget was chosen by key or gamepad. It passes
/// on to ancestors.
#[derive(EntityEvent, Clone, Copy, Debug, PartialEq)]
#[entity_event(propagate, auto_propagate)]
pub struct Click {
    /// The entity that it has reached.
    pub entity: Entity,
}

/// The same for any other button of the mouse.
#[derive(EntityEvent, Clone, Copy, Debug, PartialEq)]
#[entity_event(propagate, auto_propagate)]
pub struct OtherClick {
    /// The entity that it has reached.
    pub entity: Entity,
    /// Which one.
    pub button: MouseButton,
}

/// A [`Draggable`](super::Draggable) has been picked up.
#[derive(EntityEvent, Clone, Copy, Debug, PartialEq)]
pub struct DragStart {
    /// That entity.
    pub entity: Entity,
}

/// The pointer has moved while it drags an entity.
#[derive(EntityEvent, Clone, Copy, Debug, PartialEq)]
pub struct Drag {
    /// That entity.
    pub entity: Entity,
    /// How far, in the world or in the UI's units.
    pub delta: Vec2,
}

/// An entity has been let go.
#[derive(EntityEvent, Clone, Copy, Debug, PartialEq)]
pub struct DragEnd {
    /// That entity.
    pub entity: Entity,
    /// What it was dropped on.
    pub onto: Option<Entity>,
}

/// Something has been dropped on an entity. It passes on to ancestors.
#[derive(EntityEvent, Clone, Copy, Debug, PartialEq)]
#[entity_event(propagate, auto_propagate)]
pub struct Dropped {
    /// The entity that it has reached.
    pub entity: Entity,
    /// What was dropped.
    pub dragged: Entity,
}

/// An observer of the entity that it is spawned with. Unlike `observe`, it fits in `children![..]`.
pub fn on<S: IntoEntityObserver<M> + Sync, M: 'static>(observer: S) -> impl Bundle {
    Watch::<S, M>(Some(observer), PhantomData)
}

#[derive(Component)]
#[component(storage = "SparseSet", on_insert = Self::start)]
struct Watch<S: IntoEntityObserver<M> + Sync, M: 'static>(Option<S>, PhantomData<fn() -> M>);

impl<S: IntoEntityObserver<M> + Sync, M: 'static> Watch<S, M> {
    fn start(mut world: DeferredWorld, HookContext { entity, .. }: HookContext) {
        if let Some(observer) = world.get_mut::<Self>(entity).and_then(|mut watch| watch.0.take()) {
            world.commands().entity(entity).observe(observer);
        }
    }
}
