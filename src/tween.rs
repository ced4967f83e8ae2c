//! Tweens, which change a field of a component over time, and timers, which run code later.
//!
//! ```
//! # use kineo::prelude::*;
//! fn setup(mut commands: Commands) {
//!     let drop = Tween::to(|t: &mut Transform| &mut t.position.y, 600.0, 1.0).with_ease(Ease::BOUNCE_OUT);
//!     let vanish = Tween::to(|s: &mut Sprite| &mut s.tint.a, 0.0, 0.3);
//!     commands.spawn((Sprite::solid(Color::RED, 40.0, 40.0), drop.wait(2.0).then(vanish).despawn()));
//!     commands.every(1.0, || println!("tick"));
//! }
//! ```

mod commands;
mod component;
mod ease;
mod lane;
mod node;
mod system;
mod value;

use bevy_app::prelude::*;
use bevy_ecs::prelude::*;
pub use commands::{TimerCommands, TweenCommands};
pub use component::{Tween, TweenFinished};
pub use ease::Ease;
pub use value::Tweenable;

use crate::app::Stage;

/// Plays each [`Tween`] and timer.
#[derive(Default)]
pub struct TweenPlugin;

impl Plugin for TweenPlugin {
    fn build(&self, app: &mut App) {
        app.init_resource::<lane::Lanes>()
            .add_message::<TweenFinished>()
            .add_systems(PostUpdate, system::find_due.pipe(system::advance).in_set(Stage::Animate));
    }
}
