//! Where things are, and how children move with their parents.
//!
//! ```
//! # use kineo::prelude::*;
//! fn setup(mut commands: Commands, assets: Res<Assets>) {
//!     commands.spawn((
//!         Sprite::new(assets.load("hero.png")),
//!         Transform::at(100.0, 50.0),
//!         children![(Sprite::new(assets.load("sword.png")), Transform::at(12.0, 0.0).with_rotation(0.5))],
//!     ));
//! }
//! ```

mod component;
mod hierarchy;
mod interpolate;
mod lookup;
mod propagate;
mod restructure;

use std::vec::IntoIter;

use bevy_app::prelude::*;
use bevy_ecs::{prelude::*, spawn::SpawnRelatedBundle};
pub use component::{SpawnOrder, Transform, WorldTransform};
pub use hierarchy::Hierarchy;
pub use interpolate::Interpolated;
pub use lookup::WorldTransforms;

use crate::app::Stage;

/// Like `children![..]`, with a child for each item.
///
/// ```
/// # use kineo::prelude::*;
/// # fn setup(mut commands: Commands) {
/// let link = |index| (Shape::circle(4.0), Transform::at(index as f32 * 8.0, 0.0));
/// commands.spawn((Transform::at(100.0, 50.0), children_from((0..12).map(link))));
/// # }
/// ```
pub fn children_from<B: Bundle>(
    items: impl IntoIterator<Item = B>,
) -> SpawnRelatedBundle<ChildOf, SpawnIter<IntoIter<B>>> {
    Children::spawn(SpawnIter(Vec::from_iter(items).into_iter()))
}

/// Keeps each [`WorldTransform`] up to date.
#[derive(Default)]
pub struct TransformPlugin;

impl Plugin for TransformPlugin {
    fn build(&self, app: &mut App) {
        app.init_resource::<Hierarchy>()
            .register_required_components::<Children, Transform>()
            .add_systems(FixedFirst, interpolate::before_tick)
            .add_systems(FixedLast, interpolate::after_tick)
            .add_systems(PostUpdate, interpolate::blend.after(Stage::Animate).before(Stage::Follow))
            .add_systems(
                PostUpdate,
                (restructure::restructure, propagate::loners, propagate::families).chain().in_set(Stage::Propagate),
            );
    }
}
