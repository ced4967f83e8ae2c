//! Pictures on entities, and pictures drawn for one frame.
//!
//! What is in front is decided by [`Layer`](crate::camera::Layer), [`Z`](crate::render::Z) and
//! [`YSort`](crate::render::YSort), and then by the order of spawning.

mod bake;
mod component;
mod draw;
mod flash;
mod shape;
mod stills;

use bevy_app::prelude::*;
use bevy_ecs::prelude::*;
pub use component::{Anchor, Sprite};
pub use draw::Draw;
pub use flash::Flash;

use crate::app::Stage;

/// Bakes sprites onto the draw list.
#[derive(Default)]
pub struct SpritePlugin;

impl Plugin for SpritePlugin {
    fn build(&self, app: &mut App) {
        app.init_resource::<stills::Stills>().init_resource::<draw::Calls>().add_systems(
            PostUpdate,
            (
                flash::fade.in_set(Stage::Animate),
                (shape::update, stills::since_horizon(bake::bake), draw::bake).chain().in_set(Stage::Bake),
            ),
        );
    }
}
