//! Ember Caves: run, jump and climb through three dark caves.
//!
//! Arrows, WASD or a stick run, and Space, Z or South jumps. Escape or Start pauses, and F11 fills the screen.

mod art;
mod cave;
mod creatures;
mod hero;
mod hud;
mod lights;
mod menus;
mod moves;
mod patrol;
mod progress;
mod things;

pub use cave::Cave;
pub use creatures::{Beetle, Foe};
pub use hero::Hero;
use kineo::prelude::*;
pub use patrol::Patrol;
pub use progress::{Progress, Run};

/// What the player is looking at. A [`Cave`] lies behind each.
#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Screen {
    /// The main menu.
    #[default]
    Title,
    /// The list of caves.
    Caves,
    /// Volumes and the window.
    Settings,
    /// The game itself.
    Play,
    /// A rest from it.
    Paused,
    /// The hero has reached a door.
    Cleared,
    /// That was the last one.
    Won,
    /// There are no hearts left.
    Lost,
}

fn main() -> AppExit {
    App::new().add_plugins((DefaultPlugins, caves)).run()
}

/// The whole game, as a plugin that a test can run too.
pub fn caves(app: &mut App) {
    app.insert_resource(Window::new("Ember Caves", 1280, 720))
        .save_in(SaveFolder::named("Kineo Caves"))
        .init_state::<Screen>()
        .add_plugins((art::plugin, cave::plugin, progress::plugin, menus::plugin, hud::plugin))
        .add_plugins((hero::plugin, moves::plugin, patrol::plugin, creatures::plugin, things::plugin, lights::plugin));
}
