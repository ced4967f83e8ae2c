//! Pictures on entities.
//!
//! What is in front is decided by [`Layer`](crate::camera::Layer), [`Z`](crate::render::Z) and
//! [`YSort`](crate::render::YSort), and then by the order of spawning.

mod bake;
mod component;
mod flash;
mod slices;
mod stamp;
mod stills;

use bevy_app::prelude::*;
use bevy_ecs::prelude::*;
pub use component::{Anchor, Sprite};
pub use flash::Flash;
pub use slices::{NineSlice, Tiling};

use crate::app::Stage;

/// Bakes sprites onto the draw list.
#[derive(Default)]
pub struct SpritePlugin;

impl Plugin for SpritePlugin {
    fn build(&self, app: &mut App) {
        app.init_resource::<stills::Stills>().add_systems(
            PostUpdate,
            (
                flash::fade.in_set(Stage::Animate),
                (stamp::notice_surfaces, stamp::update, stills::since_horizon(bake::bake)).chain().in_set(Stage::Bake),
            ),
        );
    }
}
