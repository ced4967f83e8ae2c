//! Hills from a height map: shaded relief from above, and a landscape in perspective.
//!
//! ```
//! # use kineo::prelude::*;
//! fn setup(mut commands: Commands, assets: Res<Assets>) {
//!     let grass = TerrainLayer::new(assets.load("grass.png"));
//!     let rock = TerrainLayer::new(assets.load("rock.png")).on_slopes(0.6..);
//!     commands.spawn(Terrain::new(assets.load("hills.png"), 8.0, 0.0..400.0).with_layer(grass).with_layer(rock));
//!     commands.spawn((Sprite::new(assets.load("tree.png")), Billboard::Facing, OnTerrain(0.0)));
//! }
//! ```

mod bake;
mod chunks;
mod component;
mod heights;
mod paint;
mod query;

use bevy_app::prelude::*;
use bevy_ecs::prelude::*;
pub use component::{Terrain, TerrainLayer};
pub use heights::HeightMap;
pub use query::{OnTerrain, Terrains};

use crate::{app::Stage, asset::AddAssetLoader, camera::CursorSystems, image::Image};

/// Draws each [`Terrain`], and loads pictures as [`HeightMap`]s.
///
/// Add it after the `ImagePlugin`, so that a picture that is preloaded is still an image.
#[derive(Default)]
pub struct TerrainPlugin;

impl Plugin for TerrainPlugin {
    fn build(&self, app: &mut App) {
        app.add_asset_loader(&["png", "bmp", "jpg", "jpeg", "tga", "gif", "webp", "qoi"], |file| {
            let (size, levels) = Image::decode_levels(file.bytes, file.path)?;
            Ok(HeightMap::new(size.x, size.y, levels)?)
        })
        .add_systems(PreUpdate, query::lift_cursor.after(CursorSystems))
        .add_systems(
            PostUpdate,
            (query::settle.after(Stage::Propagate).before(Stage::Prepare), bake::bake.in_set(Stage::Bake)),
        );
    }
}
