use super::{MapLayer, MapLevel, MapObject};
use crate::{
    math::Vec2,
    tilemap::{TileImage, TileLayer},
    transform::Transform,
};

/// A Tiled map or an LDtk project, as an asset. [`TileMap`](super::TileMap) spawns it.
pub struct MapFile {
    /// A Tiled map has one. Those of an LDtk project are in file order, world after world.
    pub levels: Vec<Level>,
    /// What it uses that Kineo does not draw or read. Each has been logged.
    pub warnings: Vec<String>,
    /// It stays the same if only the pixels of an image change.
    pub(super) digest: u64,
}

/// One level of a [`MapFile`].
pub struct Level {
    /// What its entity gets.
    pub about: MapLevel,
    /// The point at which layers with parallax line up, when it is in the middle of the view.
    pub(in crate::tilemap) parallax_origin: Vec2,
    /// In the order of drawing, each after its parent.
    pub(in crate::tilemap) nodes: Vec<Node>,
}

/// An entity to be.
pub(in crate::tilemap) struct Node {
    pub parent: Option<usize>,
    pub transform: Transform,
    pub opacity: f32,
    pub visible: bool,
    /// With its ancestors'.
    pub parallax: Vec2,
    pub layer: Option<MapLayer>,
    pub object: Option<MapObject>,
    pub content: Content,
}

pub(in crate::tilemap) enum Content {
    Nothing,
    Tiles(Box<TileLayer>),
    Image(TileImage),
    Background(TileImage),
}

impl Node {
    pub fn new(parent: Option<usize>, position: Vec2, content: Content) -> Self {
        let transform = position.into();
        Self { parent, transform, opacity: 1.0, visible: true, parallax: Vec2::ONE, layer: None, object: None, content }
    }
}
