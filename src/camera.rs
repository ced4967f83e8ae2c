//! What part of the world is shown, and where in the window.
//!
//! While a game has no camera of its own in the window, a default one shows the pixels from (0, 0) to the window's initial size.
//!
//! ```
//! # use kineo::prelude::*;
//! fn setup(mut commands: Commands, assets: Res<Assets>) {
//!     let hero = commands.spawn(Sprite::new(assets.load("hero.png"))).id();
//!     let level = Rect::new(0.0, 0.0, 2000.0, 500.0);
//!     commands.spawn((Camera::pixel_perfect(320, 180), Follow::new(hero).with_bounds(level)));
//! }
//! ```

mod component;
mod cursor;
mod fog;
mod follow;
mod frustum;
mod layer;
mod perspective;
mod shake;
mod view;

use bevy_app::prelude::*;
use bevy_ecs::prelude::*;
pub use component::{Camera, ClearColor, Fit};
pub use cursor::{Cursor, CursorSystems};
pub use fog::{DistanceFog, Falloff};
pub use follow::Follow;
pub use frustum::Frustum;
pub(crate) use frustum::{margins, part_in_view};
pub use layer::{Layer, LayerMask};
pub use perspective::{Eye, Perspective};
pub use shake::Shake;
pub use view::View;

use crate::{app::Stage, transform::Transform, window::Window};

/// Adds the default camera, and keeps each [`View`] and the [`Cursor`] up to date.
#[derive(Default)]
pub struct CameraPlugin;

impl Plugin for CameraPlugin {
    fn build(&self, app: &mut App) {
        app.init_resource::<ClearColor>()
            .init_resource::<Cursor>()
            .add_observer(retire_default)
            .add_systems(PreStartup, ensure_camera)
            .add_systems(PreUpdate, (view::update, cursor::locate).chain().in_set(CursorSystems))
            .add_systems(
                PostUpdate,
                (
                    (ensure_camera, follow::follow, shake::advance).chain().in_set(Stage::Follow),
                    view::update.in_set(Stage::Propagate),
                ),
            );
    }
}

/// Holds where the default camera was put.
#[derive(Component)]
struct DefaultCamera(Transform);

fn ensure_camera(
    mut commands: Commands,
    mut cameras: Query<(&Camera, &mut Transform, Option<&mut DefaultCamera>)>,
    window: Res<Window>,
) {
    let home = Transform::from(window.initial_size().as_vec2() / 2.0);
    if !cameras.iter().any(|(camera, ..)| camera.is_on_screen()) {
        commands.spawn((DefaultCamera(home), Camera::default(), home));
    }
    for (mut transform, mut default) in
        cameras.iter_mut().filter_map(|(_, transform, default)| Some((transform, default?)))
    {
        // The game has inserted another `Window`.
        if default.0 != home && default.0 == *transform {
            (default.0, *transform) = (home, home);
        }
    }
}

/// The default camera makes way for another, unless the game has put it to use.
fn retire_default(
    added: On<Add<Camera>>,
    mut commands: Commands,
    cameras: Query<&Camera>,
    defaults: Query<
        (Entity, &DefaultCamera, &Camera, &Transform),
        (Without<Follow>, Without<Children>, Without<ChildOf>, Without<Perspective>, Without<DistanceFog>),
    >,
) {
    if !cameras.get(added.entity).is_ok_and(Camera::is_on_screen) {
        return;
    }
    for (entity, default, camera, transform) in &defaults {
        if entity != added.entity && *camera == Camera::default() && *transform == default.0 {
            commands.entity(entity).try_despawn();
        }
    }
}
