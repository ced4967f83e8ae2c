//! Bodies that fall, collide and are joined, and characters that walk among them. It runs on rapier, in pixels.
//!
//! ```
//! # use kineo::prelude::*;
//! fn setup(mut commands: Commands) {
//!     commands.spawn((Collider::rect(1280.0, 40.0), Transform::at(640.0, 700.0)));
//!     commands.spawn((Body::dynamic(), Collider::circle(20.0), Shape::circle(20.0), Transform::at(640.0, 100.0)));
//! }
//! ```

mod body;
mod changes;
mod character;
mod collider;
mod contact;
mod form;
mod frame;
mod guard;
mod joint;
mod pixels;
mod query;
mod scene;
mod simulation;
mod sync;
mod wires;

use bevy_app::prelude::*;
use bevy_ecs::prelude::*;
use bevy_time::prelude::*;
pub use body::{Body, BodyKind, Forces, Velocity};
pub use character::{Bump, Character};
pub use collider::{Collider, OneWay, Sensor};
pub use contact::Collision;
pub use joint::{Joint, JointKind, Motor};
pub use pixels::PixelCollider;
pub use query::{Hit, HitFilter};
pub use simulation::{Census, Physics};
pub use wires::Wire;

use self::{changes::Watch, scene::Scene};
use crate::asset::AssetSystems;

/// The system in `FixedPostUpdate` that moves bodies and characters.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct PhysicsSystems;

/// Adds [`Physics`], and steps it after each `FixedUpdate`.
#[derive(Default)]
pub struct PhysicsPlugin;

impl Plugin for PhysicsPlugin {
    fn build(&self, app: &mut App) {
        // Both run the same instance of one system, which thus sees each of the game's changes once, and not its own.
        let run = |tick| move |world: &mut World| -> Result { Ok(world.run_system_cached_with(advance, tick)?) };
        app.init_resource::<Physics>()
            .init_resource::<Messages<Collision>>()
            .add_systems(PreUpdate, pixels::follow_images.after(AssetSystems))
            .add_systems(
                RunFixedMainLoop,
                (expire, run(false).run_if(in_use)).in_set(RunFixedMainLoopSystems::BeforeFixedMainLoop),
            )
            .add_systems(FixedPostUpdate, run(true).run_if(in_use).in_set(PhysicsSystems));
    }
}

/// Other messages expire in a pause, but the last tick's collisions must still be there for the next.
fn expire(mut collisions: ResMut<Messages<Collision>>, time: Res<Time<Fixed>>, mut last: Local<std::time::Duration>) {
    if std::mem::replace(&mut *last, time.elapsed()) != time.elapsed() {
        collisions.update();
    }
}

fn in_use(physics: Res<Physics>, parts: Query<(), Or<(With<Body>, With<Collider>)>>) -> bool {
    !physics.is_empty() || !parts.is_empty()
}

/// Takes in the game's changes, and then runs a tick if asked to.
fn advance(
    In(tick): In<bool>,
    mut physics: ResMut<Physics>,
    mut game: ParamSet<(Watch, Scene)>,
    mut collisions: MessageWriter<Collision>,
    time: Res<Time<Fixed>>,
) {
    let news = game.p0().news(&mut physics);
    let scene = &mut game.p1();
    physics.take_in(&news, scene);
    if tick {
        collisions.write_batch(physics.tick(time.delta_secs(), scene));
    } else {
        physics.show_to_queries();
    }
}
