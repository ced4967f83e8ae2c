//! Horde: keep your lantern alight until dawn, against 50,000 monsters.
//!
//! Arrows, WASD or a gamepad walk, and spells cast themselves. Escape or Start pauses.

mod art;
mod combat;
mod crowd;
mod hero;
mod hud;
mod menus;
mod monsters;
mod moor;
mod spells;
mod upgrades;

pub use combat::Gem;
pub use crowd::Crowd;
pub use hero::Hero;
use kineo::{
    prelude::*,
    serde::{Deserialize, Serialize},
};
pub use upgrades::Upgrade;

/// The second at which the sun rises.
pub const DAWN: f32 = 240.0;

/// Where the player is in the game.
#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Screen {
    /// The monsters wait at the edge of the light.
    #[default]
    Title,
    /// They come.
    Play,
}

/// What covers the screen.
#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Dialog {
    /// Nothing does.
    #[default]
    None,
    /// Volumes and fullscreen.
    Settings,
    /// The player is taking a breath.
    Paused,
    /// A choice of three upgrades.
    LevelUp,
    /// The sun is up.
    Won,
    /// The lantern is out.
    Lost,
}

/// How far this night has got.
#[derive(Resource, Default)]
pub struct Night {
    /// Since dusk.
    pub seconds: f32,
    /// How many monsters have fallen.
    pub slain: u32,
    /// The seconds as they were a frame ago.
    before: f32,
}

impl Night {
    /// Whether a multiple of `period` has passed in this frame.
    fn every(&self, period: f32) -> bool {
        (self.seconds / period).floor() > (self.before / period).floor()
    }
}

/// The best of all nights, kept from one run to the next.
#[derive(Resource, Default, Serialize, Deserialize)]
#[serde(crate = "kineo::serde")]
pub struct Records {
    /// The longest that one has lasted.
    pub seconds: f32,
    /// The most monsters slain in one.
    pub slain: u32,
    /// How many have been won.
    pub dawns: u32,
}

/// The parts of a frame, in order. A pause stops them all.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Step {
    Prepare,
    Move,
    Cast,
    Resolve,
}

/// Marks what is cleared away when a night ends.
#[derive(Component, Default)]
#[require(DespawnOnExit<Screen> = DespawnOnExit(Screen::Play))]
struct Tonight;

fn main() -> AppExit {
    App::new().add_plugins((DefaultPlugins, horde)).run()
}

/// The whole game, as a plugin that a test can run too.
pub fn horde(app: &mut App) {
    let fighting = (Step::Cast, Step::Resolve).chain().run_if(in_state(Screen::Play));
    app.insert_resource(Window::new("Horde", 1280, 720))
        .init_state::<Screen>()
        .init_state::<Dialog>()
        .save_in(SaveFolder::named("Kineo Horde"))
        .keep_saved::<Records>("records")
        .init_resource::<art::Art>()
        .init_resource::<Night>()
        .configure_sets(Update, (Step::Prepare, Step::Move, fighting).chain().run_if(not(is_paused)))
        .add_systems(OnExit(Screen::Play), |mut night: ResMut<Night>| *night = Night::default())
        .add_systems(Update, pass_time.before(Step::Prepare).run_if(in_state(Screen::Play)).run_if(not(is_paused)))
        .add_plugins((moor::plugin, hero::plugin, monsters::plugin, crowd::plugin, spells::plugin, combat::plugin))
        .add_plugins((upgrades::plugin, hud::plugin, menus::plugin));
}

fn pass_time(mut night: ResMut<Night>, time: Res<Time>) {
    (night.before, night.seconds) = (night.seconds, night.seconds + time.delta_secs());
}
