//! Salvo: two tanks shell each other across an island, and blow it to bits.
//!
//! | Player | Drive and aim | Hold to fire | Change weapon |
//! |---|---|---|---|
//! | Left | WASD | Space | Q |
//! | Right | arrows | Enter | right Shift |
//! | A gamepad each | left stick or D-pad | South or right trigger | West |
//!
//! Escape or Start pauses.

mod art;
mod backdrop;
mod blasts;
mod controls;
mod effects;
mod hud;
mod island;
mod menus;
mod tanks;
mod views;
mod weapons;

pub use blasts::{Blast, Debris};
use kineo::{
    prelude::*,
    serde::{Deserialize, Serialize},
};
pub use tanks::Tank;
pub use weapons::Weapon;

/// The size of the ground's picture, whose top left corner is the origin.
const FIELD: Vec2 = vec2(1920.0, 768.0);
/// Whatever sinks below this is lost.
const SEA_LEVEL: f32 = 715.0;
/// In pixels a second squared.
pub const GRAVITY: f32 = 500.0;

/// Where the player is in the game.
#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Screen {
    /// Waiting for the pictures that an island is made from.
    #[default]
    Loading,
    /// The computer plays itself behind the menu.
    Title,
    /// A battle.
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
    /// A truce.
    Paused,
    /// Who has won.
    Verdict,
}

/// Who has the right-hand tank.
#[derive(Resource, Clone, Copy, Default, PartialEq, Eq)]
enum Rival {
    #[default]
    Human,
    Computer,
}

/// Pushes shells to the right, in pixels a second squared.
#[derive(Resource, Default)]
pub struct Wind(pub f32);

/// The battles that each side has won, kept from one run to the next.
#[derive(Resource, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(crate = "kineo::serde")]
pub struct Scores {
    /// Between two players.
    pub duels: [u32; 2],
    /// Between the player and the computer.
    pub solo: [u32; 2],
}

/// Marks what is cleared away when a battle ends.
#[derive(Component, Default)]
struct InBattle;

/// Sets up a battle, for the title or for play.
#[derive(bevy_ecs::schedule::ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
struct Deploy;

fn main() -> AppExit {
    App::new().add_plugins((DefaultPlugins, salvo)).run()
}

/// The whole game, as a plugin that a test can run too.
pub fn salvo(app: &mut App) {
    app.world_mut().resource_mut::<Physics>().gravity.y = GRAVITY;
    app.insert_resource(Window::new("Salvo", 1280, 720))
        .init_state::<Screen>()
        .init_state::<Dialog>()
        .save_in(SaveFolder::named("Kineo Salvo"))
        .keep_saved::<Scores>("scores")
        .init_resource::<art::Art>()
        .init_resource::<Rival>()
        .init_resource::<Wind>()
        .add_systems(OnEnter(Screen::Title), new_battle)
        .add_systems(OnEnter(Screen::Play), new_battle)
        .add_systems(Deploy, (change_wind, island::raise, tanks::spawn, views::spawn).chain())
        .add_plugins((island::plugin, backdrop::plugin, controls::plugin, tanks::plugin, weapons::plugin))
        .add_plugins((blasts::plugin, effects::plugin, views::plugin, hud::plugin, menus::plugin));
}

fn new_battle(mut commands: Commands, old: Query<Entity, With<InBattle>>) {
    old.iter().for_each(|entity| commands.entity(entity).despawn());
    commands.run_schedule(Deploy);
    commands.every(15.0, change_wind).insert(InBattle);
}

fn change_wind(mut wind: ResMut<Wind>, mut random: ResMut<Random>) {
    wind.0 = random.range(-5..=5) as f32 * 12.0;
}
