//! Files that a game uses: loaded in the background, reloaded when they change, shared, and freed when the last handle goes.
//!
//! ```
//! # use kineo::prelude::*;
//! fn setup(mut commands: Commands, assets: Res<Assets>) {
//!     commands.spawn(Sprite::new(assets.load("hero.png")));
//! }
//! ```

mod edit;
mod embedded;
mod group;
mod handle;
mod loader;
mod registry;
mod server;
mod source;
mod watcher;
mod xml;

use bevy_app::prelude::*;
use bevy_ecs::prelude::*;
pub use edit::Edit;
pub use embedded::Embedded;
pub use group::AssetGroup;
pub use handle::{Asset, AssetId, Handle, LoadState, WeakHandle};
#[doc(hidden)]
pub use include_dir;
pub use loader::{AddAssetLoader, AssetFile};
pub use server::{AssetEvent, Assets};
pub use source::{AssetSource, Folders};

use crate::{
    app::{Live, Stage},
    replay::Tape,
};

/// The system in `PreUpdate` that hands over what has loaded.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct AssetSystems;

/// Adds the [`Assets`] resource.
#[derive(Default)]
pub struct AssetPlugin;

impl Plugin for AssetPlugin {
    fn build(&self, app: &mut App) {
        app.init_resource::<Assets>()
            .add_message::<AssetEvent>()
            .add_systems(PreUpdate, receive.in_set(AssetSystems))
            // What a frame has asked for arrives before it is animated, if it can.
            .add_systems(
                PostUpdate,
                (receive.before(Stage::Animate), announce.after(Stage::Propagate).before(Stage::Prepare)),
            );
    }
}

fn receive(assets: Res<Assets>, (live, tape): (Res<Live>, Res<Tape>), events: MessageWriter<AssetEvent>) {
    // A replay could not bring back a file as it was.
    assets.poll_files(live.0 && !tape.is_running(), !live.0);
    assets.finish_loads(&tape, !live.0);
    announce(assets, events);
}

fn announce(assets: Res<Assets>, mut events: MessageWriter<AssetEvent>) {
    for event in assets.registry().take_events() {
        events.write(event);
    }
}
