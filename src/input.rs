//! The keyboard, the mouse, gamepads and touch, and actions that are bound to them.
//!
//! ```
//! # use kineo::prelude::*;
//! fn steer(input: Res<Input>, time: Res<Time>, mut hero: Single<&mut Transform, With<Sprite>>) {
//!     let speed = if input.held(Key::ShiftLeft) { 400.0 } else { 200.0 };
//!     hero.position += input.direction() * speed * time.delta_secs();
//! }
//! ```

mod actions;
mod button;
mod devices;
mod event;
mod player;
mod reader;
mod state;

pub use actions::{Actions, Binding, Rebinds};
use bevy_app::prelude::*;
use bevy_ecs::prelude::*;
use bevy_time::{Time, Virtual};
pub(crate) use button::key_list;
pub use button::{AnyButton, Key, MouseButton, PadButton, TouchZone};
pub use devices::{Pad, Rumble, Stick, Touch};
pub use event::InputEvent;
pub use player::{Control, Player};
pub use state::Input;

use crate::{app::is_paused, replay::Tape, window::Window};

/// What brings [`Input`] up to date in `First`, in order.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum InputSystems {
    /// This frame's [`Input::events`] are chosen.
    Gather,
    /// The UI, or any plugin, can [keep some from the game](Input::intercept).
    Intercept,
    /// The rest take effect.
    Apply,
}

/// Adds the [`Input`] resource.
#[derive(Default)]
pub struct InputPlugin;

impl Plugin for InputPlugin {
    fn build(&self, app: &mut App) {
        use InputSystems::*;
        let apply = |time: Res<Time<Virtual>>, mut input: ResMut<Input>| input.apply(is_paused(time));
        app.init_resource::<Input>()
            .configure_sets(First, (Gather, Intercept, Apply).chain().after(bevy_time::TimeSystems))
            .add_systems(First, (gather.in_set(Gather), apply.in_set(Apply)))
            .add_systems(FixedFirst, |mut input: ResMut<Input>| input.begin_tick())
            .add_systems(FixedLast, |mut input: ResMut<Input>| input.end_tick());
    }
}

fn gather(mut input: ResMut<Input>, tape: Res<Tape>, window: Res<Window>) {
    input.inbox = tape.pass("input", || std::mem::take(&mut input.inbox));
    input.gather(window.size().x);
}
