//! Maps from files, whatever their format.

mod file;
mod parts;
mod source;
mod spawn;

use bevy_ecs::prelude::*;
pub(super) use file::{Content, Node};
pub use file::{Level, MapFile};
pub use parts::{AddMapClass, MapLayer, MapLevel, MapObject, MapSpawned, ObjectShape};
pub(super) use source::{Fields, Source, color};
pub(super) use spawn::Upkeep;

use crate::{asset::Handle, transform::Transform};

/// Spawns a Tiled map or an LDtk project as the entity's descendants, once it has loaded.
///
/// They are despawned and made afresh when the file or this component changes. A `Surface` here goes to every layer.
///
/// ```
/// # use kineo::prelude::*;
/// # fn setup(mut commands: Commands, assets: Res<Assets>) {
/// commands.spawn(TileMap::new(assets.load("village.tmx")).with_y_sort("Trees"));
/// commands.spawn(TileMap::new(assets.load("caves.ldtk")).with_level("Entrance").with_solid("Collisions", [1, 3]));
/// # }
/// ```
#[derive(Component, Clone, Debug, Default, PartialEq)]
#[require(Transform, spawn::Spawned)]
pub struct TileMap {
    /// The file.
    pub file: Handle<MapFile>,
    /// The name or id of the one level to spawn, at the origin. With none, a whole world is laid out.
    pub level: Option<String>,
    /// The name of that world. With none, it is the first.
    pub world: Option<String>,
    /// The names of layers, each with the IntGrid values or tile indices that are solid all over.
    pub solid: Vec<(String, Vec<u32>)>,
    /// The names of the layers whose tiles or objects sort with characters.
    pub y_sorted: Vec<String>,
    /// Whether to leave out parallax and LDtk's background images, as for a plan of the map.
    pub flat: bool,
}

impl TileMap {
    /// All of a map, or the first world of a project.
    pub fn new(file: Handle<MapFile>) -> Self {
        Self { file, ..Default::default() }
    }

    /// Sets [`TileMap::level`].
    pub fn with_level(self, level: &str) -> Self {
        Self { level: Some(level.into()), ..self }
    }

    /// Sets [`TileMap::world`].
    pub fn with_world(self, world: &str) -> Self {
        Self { world: Some(world.into()), ..self }
    }

    /// Adds to [`TileMap::solid`].
    pub fn with_solid(mut self, layer: &str, values: impl IntoIterator<Item = u32>) -> Self {
        self.solid.push((layer.into(), values.into_iter().collect()));
        self
    }

    /// Adds to [`TileMap::y_sorted`].
    pub fn with_y_sort(mut self, layer: &str) -> Self {
        self.y_sorted.push(layer.into());
        self
    }

    /// Sets [`TileMap::flat`].
    pub fn flat(self) -> Self {
        Self { flat: true, ..self }
    }
}
