//! Starfall: fly through the swarm and bring down its queen.
//!
//! Arrows or WASD fly, Space fires, P pauses, F11 fills the screen and Escape leaves.

mod art;
mod backdrop;
mod combat;
mod effects;
mod enemies;
mod player;
mod screens;

pub use combat::Health;
pub use enemies::Enemy;
use kineo::{
    prelude::*,
    serde::{Deserialize, Serialize},
};
pub use player::Player;

/// The part of the world that is on screen.
const FIELD: Rect = Rect::new(0.0, 0.0, 320.0, 180.0);

/// Where the player is in the game.
#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Screen {
    /// Waiting to begin.
    #[default]
    Title,
    /// Flying.
    Play,
    /// The queen is down.
    Won,
    /// The ship is.
    Lost,
}

/// How well this flight is going.
#[derive(Resource, Default)]
pub struct Score {
    /// The points so far.
    pub points: u32,
}

/// The most points of any flight, kept from one run to the next.
#[derive(Resource, Default, Serialize, Deserialize)]
#[serde(crate = "kineo::serde")]
pub struct Best(pub u32);

fn main() -> AppExit {
    App::new().add_plugins((DefaultPlugins, starfall)).run()
}

/// The whole game, as a plugin that a test can run too.
pub fn starfall(app: &mut App) {
    app.insert_resource(Window::new("Starfall", 1280, 720))
        .init_state::<Screen>()
        .init_resource::<Score>()
        .save_in(SaveFolder::named("Kineo Starfall"))
        .keep_saved::<Best>("best")
        .init_resource::<art::Art>()
        .add_systems(Startup, |mut commands: Commands| {
            commands.spawn((Camera::pixel_perfect(320, 180), Transform::from(FIELD.center())));
        })
        .add_plugins((
            backdrop::plugin,
            player::plugin,
            enemies::plugin,
            combat::plugin,
            effects::plugin,
            screens::plugin,
        ));
}
