//! Lights, and what casts shadows.
//!
//! Ambient light is white until a game adds some of its own, so art is drawn as it was made and lights add to it.
//!
//! ```
//! # use kineo::prelude::*;
//! fn night(mut commands: Commands) {
//!     commands.spawn(Light::ambient(Color::hex(0x202840)));
//!     commands.spawn((Light::point(300.0).with_color(Color::ORANGE).with_shadows(), Transform::at(400.0, 300.0)));
//!     commands.spawn((Occluder::rect(40.0, 40.0), Transform::at(500.0, 300.0)));
//! }
//! ```

mod casters;
mod component;
mod gather;
mod occluder;
mod trace;
mod walls;

use bevy_app::prelude::*;
use bevy_ecs::prelude::*;
pub use casters::Casters;
pub use component::{Light, LightKind};
pub use occluder::Occluder;

use crate::app::Stage;

/// Gives each camera the [`Light`]s that reach it, and their shadows.
#[derive(Default)]
pub struct LightPlugin;

impl Plugin for LightPlugin {
    fn build(&self, app: &mut App) {
        app.init_resource::<Casters>()
            .add_systems(PostUpdate, (occluder::track, gather::gather).chain().in_set(Stage::Light));
    }
}
