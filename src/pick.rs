//! Hovering, clicking, dragging and dropping, for sprites in the world and for widgets alike.
//!
//! ```
//! # use kineo::prelude::*;
//! fn setup(mut commands: Commands, assets: Res<Assets>) {
//!     let follow = |drag: On<Drag>, mut places: Query<&mut Transform>| -> Result {
//!         places.get_mut(drag.entity)?.position += drag.delta;
//!         Ok(())
//!     };
//!     commands.spawn((Sprite::new(assets.load("card.png")), Pickable::ByPixel, Draggable, on(follow)));
//! }
//! ```

mod event;
mod pointing;
mod world;

use bevy_app::prelude::*;
use bevy_ecs::prelude::*;
pub use event::{Click, Drag, DragEnd, DragStart, Dropped, Hover, OtherClick, Unhover, on};
pub use pointing::{Cover, Draggable, Pointing};
pub use world::Pickable;

use crate::input::InputSystems;

/// The system, within `InputSystems::Intercept`, that works out [`Pointing`] and triggers its events.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct PickSystems;

/// Finds what the pointer is on.
#[derive(Default)]
pub struct PickPlugin;

impl Plugin for PickPlugin {
    fn build(&self, app: &mut App) {
        app.init_resource::<Pointing>()
            .add_systems(First, pointing::update.in_set(PickSystems).in_set(InputSystems::Intercept));
    }
}
