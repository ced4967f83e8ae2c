//! Grids of tiles, which are made in code or loaded from Tiled and LDtk.
//!
//! ```
//! # use kineo::prelude::*;
//! fn setup(mut commands: Commands, assets: Res<Assets>) {
//!     let tileset = Tileset::new(assets.load("tiles.png"), Grid::new(16, 16), 8, 4).with_solid([3]);
//!     let mut ground = TileLayer::new(TileGrid::orthogonal(16.0, 16.0), tileset);
//!     ground.fill(ivec2(0, 20), ivec2(79, 22), Tile::new(3));
//!     commands.spawn(ground);
//! }
//! ```

mod bake;
mod chunks;
mod grid;
mod image;
mod layer;
#[cfg(feature = "maps")]
mod ldtk;
#[cfg(feature = "maps")]
mod map;
mod path;
mod properties;
mod query;
mod solids;
mod terrain;
mod tile;
#[cfg(feature = "maps")]
mod tiled;
mod tileset;

use bevy_app::prelude::*;
use bevy_ecs::prelude::*;
pub use grid::{Orientation, Stagger, TileGrid};
pub use image::TileImage;
pub use layer::TileLayer;
#[cfg(feature = "maps")]
pub use map::{AddMapClass, Level, MapFile, MapLayer, MapLevel, MapObject, MapSpawned, ObjectShape, TileMap};
pub use path::Moves;
pub use properties::{Properties, Property};
pub use query::Tiles;
pub use terrain::{TerrainBrush, TerrainKind, TerrainSet};
pub use tile::Tile;
pub use tileset::{Solidity, TileKind, TilePicture, TileShape, Tileset};

use crate::app::Stage;

/// Loads maps, draws tiles, and keeps their colliders and occluders up to date.
#[derive(Default)]
pub struct TileMapPlugin;

impl Plugin for TileMapPlugin {
    fn build(&self, app: &mut App) {
        app.add_systems(PostUpdate, (maintain.in_set(Stage::Animate), bake::bake.in_set(Stage::Bake)));
        #[cfg(feature = "maps")]
        crate::asset::AddAssetLoader::add_asset_loader(app, &["tmx", "tmj", "ldtk", "json", "xml"], |file| {
            if file.path.to_lowercase().ends_with(".ldtk") { ldtk::load(file) } else { tiled::load(file) }
        });
    }
}

/// It has the whole world, so that a map's colliders are there in the frame in which the map is.
fn maintain(
    world: &mut World,
    #[cfg(feature = "maps")] mut maps: Local<map::Upkeep>,
    layers: &mut QueryState<(Entity, &mut TileLayer, &mut solids::Solids)>,
) {
    #[cfg(feature = "maps")]
    maps.run(world);
    solids::update(world, layers);
}
