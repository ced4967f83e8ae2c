//! Text in the world: shaped by cosmic-text, and drawn as quads in the same batches as sprites.
//!
//! ```
//! # use kineo::prelude::*;
//! fn setup(mut commands: Commands) {
//!     let text = Text::new("You found ").colored("12 gold", Color::YELLOW).with_size(32.0).with_outline(2.0, Color::BLACK);
//!     commands.spawn((text, Transform::at(640.0, 100.0)));
//! }
//! ```

mod bmfont;
mod component;
mod faces;
mod font;
mod fonts;
mod ink;
mod layout;
mod raster;
mod sfnt;
mod shape;
mod system;
mod typewriter;

use bevy_app::prelude::*;
use bevy_ecs::prelude::*;
pub use component::{Span, Text, TextAlign};
pub use font::Font;
pub use fonts::Fonts;
pub use ink::Showing;
pub use layout::TextLayout;
pub use typewriter::Typewriter;

use crate::{app::Stage, asset::AddAssetLoader, render::AddDrawable};

/// The system, just before `Stage::Bake`, that takes in fonts and lays out each [`Text`].
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct TextSystems;

/// Loads fonts, and draws each [`Text`].
#[derive(Default)]
pub struct TextPlugin;

impl Plugin for TextPlugin {
    fn build(&self, app: &mut App) {
        app.init_resource::<Fonts>()
            .add_asset_loader(&["ttf", "otf", "ttc"], |file| Font::outlines(file.bytes.into()))
            .add_asset_loader(&["fnt"], bmfont::load)
            .add_drawable::<TextLayout>()
            .add_systems(PostUpdate, Typewriter::reveal::<Text>.in_set(Stage::Animate))
            .add_systems(PostUpdate, system::update.in_set(TextSystems).after(Stage::Prepare).before(Stage::Bake));
    }
}
