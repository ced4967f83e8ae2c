//! The keyboard, the mouse and its wheel.
//!
//! ```
//! # use kineo::prelude::*;
//! fn steer(input: Res<Input>, time: Res<Time>, mut hero: Single<&mut Transform, With<Sprite>>) {
//!     let speed = if input.held(Key::ShiftLeft) { 400.0 } else { 200.0 };
//!     hero.position += input.direction() * speed * time.delta_secs();
//! }
//! ```

mod button;
mod state;

use bevy_app::prelude::*;
use bevy_ecs::prelude::*;
pub(crate) use button::key_list;
pub use button::{Button, Key, MouseButton};
pub use state::{Input, InputEvent};

use crate::app::is_paused;

/// The systems in `First` that bring [`Input`] up to date.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct InputSystems;

/// Adds the [`Input`] resource.
#[derive(Default)]
pub struct InputPlugin;

impl Plugin for InputPlugin {
    fn build(&self, app: &mut App) {
        let begin_frame = |In(paused), mut input: ResMut<Input>| input.begin_frame(paused);
        app.init_resource::<Input>()
            .add_systems(First, is_paused.pipe(begin_frame).in_set(InputSystems))
            .add_systems(FixedFirst, |mut input: ResMut<Input>| input.begin_tick())
            .add_systems(FixedLast, |mut input: ResMut<Input>| input.end_tick());
    }
}
