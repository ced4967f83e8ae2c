//! Flipbooks: sprites that step through frames.
//!
//! ```
//! # use kineo::prelude::*;
//! fn setup(mut commands: Commands, assets: Res<Assets>) {
//!     let book = Flipbook::default()
//!         .with_clip("idle", Clip::looping(0..4).with_fps(6.0))
//!         .with_clip("run", Clip::looping(4..10).with_marker(2, "step"));
//!     commands.spawn((Sprite::new(assets.load("hero.png")).with_grid(10, 1), book));
//! }
//!
//! fn choose(mut book: Single<&mut Flipbook>, input: Res<Input>) {
//!     book.play(if input.direction() == Vec2::ZERO { "idle" } else { "run" });
//! }
//!
//! fn footsteps(mut events: MessageReader<AnimationEvent>) {
//!     for event in events.read().filter(|event| event.is_marker("step")) {
//!         println!("{} took a step", event.entity);
//!     }
//! }
//! ```

mod clip;
mod event;
mod flipbook;
mod library;
mod system;

use bevy_app::prelude::*;
use bevy_ecs::prelude::*;
pub use clip::Clip;
pub use event::{AnimationEvent, Moment};
pub use flipbook::Flipbook;

use crate::app::Stage;

/// Plays each [`Flipbook`].
#[derive(Default)]
pub struct AnimationPlugin;

impl Plugin for AnimationPlugin {
    fn build(&self, app: &mut App) {
        app.add_message::<AnimationEvent>().add_systems(PostUpdate, system::animate.in_set(Stage::Animate));
    }
}
