use bevy_ecs::prelude::*;

use super::{Camera, View};
use crate::{input::Input, math::Vec2, transform::SpawnOrder};

/// The systems in `PreUpdate` that set the [`Cursor`].
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct CursorSystems;

/// Where the mouse pointer is. When it leaves the window, it stays where it was last seen.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq)]
pub struct Cursor {
    /// Its place in the world, through the topmost camera under it. In perspective, that is on the ground.
    ///
    /// A camera with a transparent background is an overlay, and counts only where no other is under the pointer.
    /// For the place through any one camera, use [`View::to_world`].
    pub world: Vec2,
    /// Its place in the window, in points.
    pub window: Vec2,
    /// The camera that it is over. There is none over a bar, or outside the window.
    pub camera: Option<Entity>,
}

pub(super) fn locate(
    mut cursor: ResMut<Cursor>,
    input: Res<Input>,
    cameras: Query<(Entity, &Camera, &View, &SpawnOrder)>,
) {
    let window = input.pointer().unwrap_or(cursor.window);
    let shown = cameras.iter().filter(|(_, camera, view, _)| camera.is_on_screen() && !view.is_empty());
    let best = shown.max_by_key(|&(_, camera, view, spawn)| {
        (view.contains(window), camera.background.is_none_or(|color| color.a > 0.0), camera.order, spawn)
    });
    let (world, camera) = best.map_or((cursor.world, None), |(entity, _, view, _)| {
        (view.to_world(window), input.pointer().filter(|&point| view.contains(point)).map(|_| entity))
    });
    cursor.set_if_neq(Cursor { world, window, camera });
}
