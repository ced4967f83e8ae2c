//! Shapes with smooth edges, and meshes. They sort and batch with sprites.
//!
//! ```
//! # use kineo::prelude::*;
//! fn setup(mut commands: Commands) {
//!     let coin = Shape::circle(12.0).with_fill(Color::YELLOW).with_stroke(2.0, Color::ORANGE);
//!     commands.spawn((coin, Transform::at(100.0, 100.0)));
//! }
//! ```

mod component;
mod model;
mod patch;
mod path;

use bevy_app::prelude::*;
pub use component::{Cap, Form, Join, Shape, Stroke};
pub use model::Model;
pub use path::Path;

use crate::render::AddDrawable;

/// Draws each [`Shape`] and [`Model`].
#[derive(Default)]
pub struct ShapePlugin;

impl Plugin for ShapePlugin {
    fn build(&self, app: &mut App) {
        app.add_drawable::<Shape>().add_drawable::<Model>();
    }
}
