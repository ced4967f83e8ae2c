//! Menus that belong to states, and buttons that lead between them.

use bevy_app::prelude::*;
use bevy_ecs::prelude::*;
use bevy_state::{prelude::*, state::FreelyMutableState};
use bevy_time::prelude::*;

use super::{Cancel, Ui};
use crate::{
    fade::Fade,
    pick::{Click, on},
};

/// Makes a click on its entity set a state.
pub fn goes_to<S: FreelyMutableState>(state: S) -> impl Bundle {
    on(move |_: On<Click>, mut next: ResMut<NextState<S>>| next.set(state.clone()))
}

/// The same, by way of a [`Fade`].
pub fn fades_to<S: FreelyMutableState>(state: S) -> impl Bundle {
    on(move |_: On<Click>, mut fade: ResMut<Fade>| fade.to(state.clone()))
}

/// Makes a click on its entity end the game.
pub fn quits() -> impl Bundle {
    on(|_: On<Click>, mut exit: MessageWriter<AppExit>| _ = exit.write(AppExit::Success))
}

/// Marks the button that Escape or a gamepad's East button clicks in its [`Menu`](super::Menu).
#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct BackButton;

pub(super) fn go_back(cancel: On<Cancel>, buttons: Query<(), With<BackButton>>, ui: Res<Ui>, mut commands: Commands) {
    let is_own = |entity: &Entity| ui.items[entity].place.menu == Some(cancel.entity);
    if let Some(entity) = ui.controls().filter(is_own).find(|&entity| buttons.contains(entity)) {
        commands.trigger(Click { entity });
    }
}

/// Ties menus and pauses to states.
pub trait ScreenApp {
    /// Spawns what a system returns on entering a state, and despawns it on leaving.
    ///
    /// A system with parameters returns `impl Bundle + use<>`, to say that it borrows none of them.
    fn spawn_in<S: States, B: Bundle, M>(&mut self, state: S, make: impl IntoSystem<(), B, M>) -> &mut Self;

    /// Stops game time for as long as a state lasts.
    fn pause_in(&mut self, state: impl States) -> &mut Self;
}

impl ScreenApp for App {
    fn spawn_in<S: States, B: Bundle, M>(&mut self, state: S, make: impl IntoSystem<(), B, M>) -> &mut Self {
        let enter = OnEnter(state.clone());
        let spawn = move |In(bundle): In<B>, mut commands: Commands| {
            commands.spawn(bundle).insert(DespawnOnExit(state.clone()));
        };
        self.add_systems(enter, make.pipe(spawn))
    }

    fn pause_in(&mut self, state: impl States) -> &mut Self {
        self.add_systems(OnEnter(state.clone()), |mut time: ResMut<Time<Virtual>>| time.pause())
            .add_systems(OnExit(state), |mut time: ResMut<Time<Virtual>>| time.unpause())
    }
}
