//! Pictures in memory: their files, their frames, how they are sampled, and drawing on them.
//!
//! ```
//! # use kineo::prelude::*;
//! fn setup(mut commands: Commands, assets: Res<Assets>) {
//!     commands.spawn((Sprite::new(assets.load("hero.aseprite")), Flipbook::named("run")));
//!     commands.spawn(Sprite::new(assets.load_with("old.bmp", ImageOptions::default().with_key(Color::MAGENTA))));
//! }
//! ```

mod animated;
mod area;
mod aseprite;
mod blocks;
mod canvas;
mod codec;
mod containers;
pub(crate) mod exports;
mod journal;
mod loader;
mod options;
mod outlines;
mod packer;
mod pixels;
mod sampling;
mod sheet;

pub use area::Area;
use bevy_app::prelude::*;
pub use blocks::{Blocks, Compression};
pub use canvas::Ink;
pub use options::{Grid, ImageOptions};
pub use pixels::Image;
pub use sampling::{Address, Filter, Mipmaps, Sampling};
pub use sheet::{Direction, Frame, Sheet, Slice, SliceKey, Tag};

use crate::asset::AddAssetLoader;

/// Loads pictures, animations and sheets as [`Image`]s.
#[derive(Default)]
pub struct ImagePlugin;

impl Plugin for ImagePlugin {
    fn build(&self, app: &mut App) {
        app.add_asset_loader(loader::EXTENSIONS, loader::load);
    }
}
