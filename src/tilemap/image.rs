use std::sync::Arc;

use bevy_ecs::prelude::*;

use super::{Tile, Tileset};
use crate::{
    Color,
    math::{Affine2, Vec2},
    render::Blend,
    transform::Transform,
};

/// One tile at an entity's [`Transform`], off any grid: a tile object, or an image layer.
///
/// It is not drawn if the entity has a `Sprite`, so a game's own bundle can replace the editor's stand-in.
#[derive(Component, Clone)]
#[require(Transform)]
pub struct TileImage {
    /// What the tile is one of.
    pub tileset: Arc<Tileset>,
    /// The tile, which is animated if its kind is.
    pub tile: Tile,
    /// The size before any scaling.
    pub size: Vec2,
    /// The point that stays at the entity's position, from (0, 0) at the top left to (1, 1) at the bottom right.
    pub anchor: Vec2,
    /// The colour that it is multiplied by.
    pub tint: Color,
    /// How it meets what is behind it.
    pub blend: Blend,
    /// Whether it goes on for ever along its own x and y.
    pub repeats: [bool; 2],
}

impl TileImage {
    /// A tile at its own size, with its top left corner at the entity's position.
    pub fn new(tileset: impl Into<Arc<Tileset>>, tile: Tile) -> Self {
        let tileset = tileset.into();
        let size = tileset.kind(tile).map_or(Vec2::ZERO, |kind| kind.size);
        Self { tileset, tile, size, anchor: Vec2::ZERO, tint: Color::WHITE, blend: Blend::Normal, repeats: [false; 2] }
    }

    /// From the unit square to where it lies.
    pub(super) fn place(&self) -> Option<Affine2> {
        // If it is turned on its side, its bottom left corner stays.
        let place = self.tileset.kind(self.tile)?.place(self.tile, self.size, Vec2::Y, false);
        Some(Affine2::from_translation((Vec2::Y - self.anchor) * self.size) * place)
    }
}
