//! Saves and settings: a game's own serde types, in files that a crash cannot damage.
//!
//! ```
//! # use kineo::prelude::*;
//! # use serde::{Deserialize, Serialize};
//! #[derive(Resource, Default, Serialize, Deserialize)]
//! struct Progress {
//!     level: u32,
//! }
//!
//! fn save(saves: Res<Saves>, progress: Res<Progress>) -> Result {
//!     Ok(saves.write("slot1", &*progress)?)
//! }
//!
//! fn load(saves: Res<Saves>, mut progress: ResMut<Progress>) -> Result {
//!     *progress = saves.read("slot1")?.unwrap_or_default();
//!     Ok(())
//! }
//! ```

mod folder;
mod format;
mod keep;
mod name;
mod slots;
mod store;

use std::marker::PhantomData;

use bevy_app::prelude::*;
use bevy_ecs::{component::Mutable, prelude::*};
pub use folder::SaveFolder;
use serde::{Serialize, de::DeserializeOwned};
pub use slots::Saves;
pub use store::SaveStore;

use crate::{app::RunOptions, replay::Tape};

/// What can be saved: any type with serde's two derives.
pub trait Savable: Serialize + DeserializeOwned + 'static {}

impl<T: Serialize + DeserializeOwned + 'static> Savable for T {}

/// Adds [`Saves`], in a folder that is named after the executable, or in a headless run a temporary one.
#[derive(Default)]
pub struct SavePlugin;

impl Plugin for SavePlugin {
    fn build(&self, app: &mut App) {
        let executable = std::env::current_exe().unwrap_or_default();
        let game = executable.file_stem().unwrap_or_default().to_string_lossy();
        let saves = Saves::new(SaveFolder::temporary()).with_tape(app.world().resource::<Tape>().clone());
        app.insert_resource(saves).save_in(SaveFolder::named(&game));
    }
}

/// Sets saves up. The order of these calls does not matter.
pub trait SaveApp {
    /// Chooses where saves are kept, as in `SaveFolder::named("Starfall")`. A headless run ignores it.
    fn save_in(&mut self, store: impl SaveStore) -> &mut Self;

    /// See [`Saves::add_migration`].
    fn add_migration<Old: Savable, New: Savable>(&mut self, version: u32, migrate: fn(Old) -> New) -> &mut Self;

    /// Adds a resource that is read from `slot` before the first frame, and written whenever it changes.
    ///
    /// It is written at most once a second, and when the game ends. If the slot cannot be read, that is logged, the
    /// resource keeps its first value, and nothing is written until the game writes or deletes the slot itself.
    fn keep_saved<R: Resource<Mutability = Mutable> + FromWorld + Savable>(&mut self, slot: &str) -> &mut Self;
}

impl SaveApp for App {
    fn save_in(&mut self, store: impl SaveStore) -> &mut Self {
        if !self.world().resource::<RunOptions>().headless {
            self.world_mut().resource_mut::<Saves>().set_store(store);
        }
        self
    }

    fn add_migration<Old: Savable, New: Savable>(&mut self, version: u32, migrate: fn(Old) -> New) -> &mut Self {
        self.world_mut().resource_mut::<Saves>().add_migration(version, migrate);
        self
    }

    fn keep_saved<R: Resource<Mutability = Mutable> + FromWorld + Savable>(&mut self, slot: &str) -> &mut Self {
        self.add_plugins(keep::Keep::<R>(slot.into(), PhantomData))
    }
}
