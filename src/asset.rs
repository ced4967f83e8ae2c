//! Files that a game uses: loaded in the background, shared, and freed when the last handle goes.
//!
//! ```
//! # use kineo::prelude::*;
//! fn setup(mut commands: Commands, assets: Res<Assets>) {
//!     commands.spawn(Sprite::new(assets.load("hero.png")));
//! }
//! ```

mod group;
mod handle;
mod loader;
mod server;
mod source;

use bevy_app::prelude::*;
use bevy_ecs::prelude::*;
pub use group::AssetGroup;
pub use handle::{Asset, AssetId, Handle, LoadState};
pub use loader::{AddAssetLoader, AssetFile};
pub use server::{AssetEvent, Assets};
pub use source::{AssetSource, Folders};

use crate::app::{RunOptions, Stage};

/// Adds the [`Assets`] resource.
#[derive(Default)]
pub struct AssetPlugin;

impl Plugin for AssetPlugin {
    fn build(&self, app: &mut App) {
        app.init_resource::<Assets>()
            .add_message::<AssetEvent>()
            .add_systems(PreUpdate, publish)
            .add_systems(PostUpdate, publish.after(Stage::Propagate).before(Stage::Prepare));
    }
}

fn publish(assets: Res<Assets>, options: Res<RunOptions>, mut events: MessageWriter<AssetEvent>) {
    assets.finish_loads(options.headless);
    for event in assets.take_events() {
        events.write(event);
    }
}
