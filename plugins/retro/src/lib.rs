//! Palettes, dithering and auroras: an asset loader, a post effect, and a drawable with its own shader.
//!
//! `cargo run -p kineo-retro --example aurora` shows them all.

mod aurora;
mod dither;
mod palette;

pub use aurora::Aurora;
pub use dither::Dither;
use kineo::{prelude::*, render::AddDrawable};

/// Loads `.gpl` palettes as images, and draws each [`Aurora`]. Add it after the default plugins.
pub fn plugin(app: &mut App) {
    app.add_asset_loader(&["gpl"], palette::load)
        .add_drawable::<Aurora>()
        .add_systems(PostUpdate, (aurora::dress.before(Stage::Animate), aurora::sway.in_set(Stage::Animate)));
}
