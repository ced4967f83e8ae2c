//! Adding states, so that the entities which they despawn leave nothing behind.
//!
//! `bevy_state` despawns with `despawn_all_where`, which in `bevy_ecs` 0.20.1 never gives an entity's index back. Every
//! array by index would grow with each change of state. So these entities are despawned just before, one by one.

use bevy_app::prelude::*;
use bevy_ecs::{entity_disabling::Disabled, prelude::*, query::Allow};
use bevy_state::{
    app::AppExtStates as Plain,
    prelude::*,
    state::{FreelyMutableState, StateTransitionSystems},
    state_scoped::{despawn_entities_on_enter_state, despawn_entities_on_exit_state},
};

/// Adds states to an app. It takes the place of `bevy_state`'s trait of this name, with which [`DespawnOnExit`] and
/// [`DespawnOnEnter`] leak memory.
pub trait AppExtStates {
    /// Adds a state that starts at its default.
    fn init_state<S: FreelyMutableState + FromWorld>(&mut self) -> &mut Self;

    /// Adds a state that starts at this value.
    fn insert_state<S: FreelyMutableState>(&mut self, state: S) -> &mut Self;

    /// Adds a state that is worked out from others.
    fn add_computed_state<S: ComputedStates>(&mut self) -> &mut Self;

    /// Adds a state that exists only while another has some value.
    fn add_sub_state<S: SubStates>(&mut self) -> &mut Self;
}

impl AppExtStates for App {
    fn init_state<S: FreelyMutableState + FromWorld>(&mut self) -> &mut Self {
        add::<S>(self, Plain::init_state::<S>)
    }

    fn insert_state<S: FreelyMutableState>(&mut self, state: S) -> &mut Self {
        add::<S>(self, |app| Plain::insert_state(app, state))
    }

    fn add_computed_state<S: ComputedStates>(&mut self) -> &mut Self {
        add::<S>(self, Plain::add_computed_state::<S>)
    }

    fn add_sub_state<S: SubStates>(&mut self) -> &mut Self {
        add::<S>(self, Plain::add_sub_state::<S>)
    }
}

fn add<S: States>(app: &mut App, plainly: impl FnOnce(&mut App) -> &mut App) -> &mut App {
    use StateTransitionSystems::*;
    let is_new = !app.world().contains_resource::<Messages<StateTransitionEvent<S>>>();
    if !is_new {
        return plainly(app);
    }
    // With no sync point, the entities go at the same moment as they would have.
    let systems = (
        despawn::<S, DespawnOnExit<S>>
            .in_set(ExitSchedules)
            .before_ignore_deferred(despawn_entities_on_exit_state::<S>),
        despawn::<S, DespawnOnEnter<S>>
            .in_set(EnterSchedules)
            .before_ignore_deferred(despawn_entities_on_enter_state::<S>),
    );
    plainly(app).add_systems(StateTransition, systems)
}

trait Scope<S: States>: Component {
    fn ends_with(&self, change: &StateTransitionEvent<S>) -> bool;
}

impl<S: States> Scope<S> for DespawnOnExit<S> {
    fn ends_with(&self, change: &StateTransitionEvent<S>) -> bool {
        change.exited.as_ref() == Some(&self.0)
    }
}

impl<S: States> Scope<S> for DespawnOnEnter<S> {
    fn ends_with(&self, change: &StateTransitionEvent<S>) -> bool {
        change.entered.as_ref() == Some(&self.0)
    }
}

fn despawn<S: States, C: Scope<S>>(mut changes: MessageReader<StateTransitionEvent<S>>, mut commands: Commands) {
    let counts =
        |change: &StateTransitionEvent<S>| change.allow_same_state_transitions || change.entered != change.exited;
    let Some(change) = changes.read().last().cloned().filter(counts) else { return };
    commands.queue(move |world: &mut World| {
        let mut scoped = world.query_filtered::<(Entity, &C), Allow<Disabled>>();
        let ended = scoped.iter(world).filter(|(_, scope)| scope.ends_with(&change));
        let ended: Vec<_> = ended.map(|(entity, _)| entity).collect();
        // The last rows of a table leave it without moving others. Some go with their parents first.
        ended.into_iter().rev().for_each(|entity| _ = world.try_despawn(entity));
    });
}
