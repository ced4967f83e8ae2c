use std::time::Duration;

use super::{Properties, TerrainBrush, TerrainSet, Tile};
use crate::{
    Color,
    asset::Handle,
    image::{Area, Grid, Image},
    math::{Affine2, Mat2, Rect, Vec2, uvec2},
    render::Material,
};

/// Every kind of tile that a layer can hold. All the tilesets of a Tiled map become one.
#[derive(Clone, Debug, Default)]
pub struct Tileset {
    /// The images that the kinds are cut from.
    pub pictures: Vec<TilePicture>,
    /// By [`Tile::index`].
    pub kinds: Vec<TileKind>,
    /// The ways that they join up.
    pub terrains: Vec<TerrainSet>,
}

/// An image of a [`Tileset`].
#[derive(Clone, Debug, Default)]
pub struct TilePicture {
    /// The image.
    pub image: Handle<Image>,
    /// Its material, where the entity has no `Surface`.
    pub material: Handle<Material>,
    /// The file that a map names for it.
    pub path: Option<String>,
    /// The colour that is transparent in that file.
    pub key: Option<Color>,
    /// The file of its normal map.
    pub normal_map: Option<String>,
}

/// What all tiles with one index share.
#[derive(Clone, Debug, Default)]
pub struct TileKind {
    /// The name of its tileset in the editor.
    pub set: std::sync::Arc<str>,
    /// Its number in that tileset.
    pub id: u32,
    /// An index of [`Tileset::pictures`]. With none, it is not drawn.
    pub picture: Option<usize>,
    /// Its pixels there.
    pub area: Area,
    /// The size that it is drawn at. A tile that is larger than its cell rises from the cell's bottom left corner.
    pub size: Vec2,
    /// Whether it keeps its proportions, in the middle of that size.
    pub keeps_aspect: bool,
    /// Moves it from its cell, in its own pixels.
    pub offset: Vec2,
    /// The indices that it shows in turn, each for a time.
    pub frames: Vec<(u32, Duration)>,
    /// What blocks bodies and light.
    pub shapes: Vec<TileShape>,
    /// Its class in Tiled, or the name of an IntGrid value.
    pub class: String,
    /// Its properties.
    pub properties: Properties,
}

/// A collision shape of a tile.
#[derive(Clone, Debug, PartialEq)]
pub struct TileShape {
    /// In the tile's pixels, from its top left corner.
    pub points: Vec<Vec2>,
    /// Whether it is a polygon, and not a line.
    pub closed: bool,
    /// What it does.
    pub solidity: Solidity,
}

/// What a [`TileShape`] does.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Solidity {
    /// It stops bodies and light.
    #[default]
    Solid,
    /// It stops only bodies that come from above.
    OneWay,
    /// It stops nothing, and reports contacts.
    Sensor,
    /// It stops only light.
    Shade,
}

impl TileShape {
    /// A solid polygon.
    pub fn polygon(corners: impl IntoIterator<Item = Vec2>) -> Self {
        Self { points: corners.into_iter().collect(), closed: true, solidity: Solidity::Solid }
    }

    /// A solid rectangle.
    pub fn rect(rect: Rect) -> Self {
        Self::polygon(rect.corners())
    }

    /// Sets [`TileShape::solidity`].
    pub fn with_solidity(self, solidity: Solidity) -> Self {
        Self { solidity, ..self }
    }
}

impl Tileset {
    /// Tiles that are cut from an image, and count along its rows from 0.
    pub fn new(image: Handle<Image>, grid: Grid, columns: u32, rows: u32) -> Self {
        let kinds = (0..columns * rows).map(|id| TileKind::in_grid(0, grid, columns, id)).collect();
        Self { pictures: vec![TilePicture { image, ..Default::default() }], kinds, terrains: Vec::new() }
    }

    /// Makes the whole of each of these tiles solid. Indices that it lacks are passed over.
    pub fn with_solid(mut self, indices: impl IntoIterator<Item = u32>) -> Self {
        for index in indices {
            if let Some(kind) = self.kinds.get_mut(index as usize) {
                kind.shapes = vec![TileShape::rect(Rect { min: Vec2::ZERO, max: kind.area.size.as_vec2() })];
            }
        }
        self
    }

    /// Adds a shape to a tile. It panics if there is no such tile.
    pub fn with_shape(mut self, index: u32, shape: TileShape) -> Self {
        self.kinds[index as usize].shapes.push(shape);
        self
    }

    /// Has a tile show these tiles in turn, each for `seconds`. It panics if there is no such tile.
    pub fn with_animation(mut self, index: u32, frames: impl IntoIterator<Item = u32>, seconds: f32) -> Self {
        let time = Duration::from_secs_f32(seconds);
        self.kinds[index as usize].frames = frames.into_iter().map(|frame| (frame, time)).collect();
        self
    }

    /// Adds to [`Tileset::terrains`].
    pub fn with_terrains(mut self, set: TerrainSet) -> Self {
        self.terrains.push(set);
        self
    }

    /// The kind of a tile.
    #[inline]
    pub fn kind(&self, tile: Tile) -> Option<&TileKind> {
        self.kinds.get(tile.index() as usize)
    }

    /// The tile that has this number in the editor's tileset of this name.
    pub fn tile(&self, set: &str, id: u32) -> Option<Tile> {
        self.kinds.iter().position(|kind| kind.id == id && *kind.set == *set).map(|index| Tile::new(index as u32))
    }

    /// The first terrain of this name, in any set.
    pub fn terrain(&self, name: &str) -> Option<TerrainBrush> {
        self.terrains.iter().enumerate().find_map(|(set, terrains)| {
            Some(TerrainBrush { set, color: terrains.names.iter().position(|own| own == name)? as u8 + 1 })
        })
    }

    /// The kind whose picture `kind` shows at a time.
    pub(super) fn shown<'a>(&'a self, kind: &'a TileKind, time: Duration) -> &'a TileKind {
        let length: u128 = kind.frames.iter().map(|frame| frame.1.as_nanos()).sum();
        let Some(mut left) = time.as_nanos().checked_rem(length) else { return kind };
        let frame =
            kind.frames.iter().find(|frame| left.checked_sub(frame.1.as_nanos()).map(|rest| left = rest).is_none());
        frame.and_then(|frame| self.kinds.get(frame.0 as usize)).unwrap_or(kind)
    }
}

impl TileKind {
    pub(super) fn in_grid(picture: usize, grid: Grid, columns: u32, id: u32) -> Self {
        let corner =
            uvec2(id % columns, id / columns).saturating_mul(grid.cell + grid.spacing).saturating_add(grid.margin);
        Self { id, ..Self::of_area(picture, Area { corner, size: grid.cell }) }
    }

    pub(super) fn of_area(picture: usize, area: Area) -> Self {
        Self { picture: Some(picture), area, size: area.size.as_vec2(), ..Default::default() }
    }

    /// From the unit square to where `tile` is drawn at `size`, with the point `anchor` of its box at the origin.
    pub(super) fn place(&self, tile: Tile, size: Vec2, anchor: Vec2, hexagonal: bool) -> Affine2 {
        let (axes, pixels) = (tile.axes(hexagonal), self.area.size.as_vec2().max(Vec2::ONE));
        let drawn = if self.keeps_aspect { pixels * (size / pixels).min_element() } else { size };
        let (edges, taken) = (axes * Mat2::from_diagonal(drawn), if hexagonal { size } else { axes.abs() * size });
        let middle = (0.5 - anchor) * taken + self.offset * (drawn / pixels);
        Affine2::from_mat2_translation(edges, middle - edges * Vec2::splat(0.5))
    }
}
