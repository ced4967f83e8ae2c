//! LDtk's projects. The editor has already run the rules of auto layers, and saved their tiles.

mod definitions;
mod fields;

use std::sync::Arc;

use bevy_platform::collections::HashSet;
use serde_json::Value;

use self::definitions::Definitions;
use super::{
    Level, MapFile, MapLayer, MapLevel, MapObject, ObjectShape, Tile, TileGrid, TileImage, TileKind, TileLayer,
    TilePicture, Tileset,
    map::{Content, Fields, Node, Source, color},
};
use crate::{
    Cause,
    asset::AssetFile,
    image::Area,
    math::{Rect, UVec2, Vec2, vec2},
};

struct Reader<'a> {
    source: Source<'a>,
    /// The project's own fields. Every path is given from there.
    project: Fields<'a>,
    definitions: Definitions,
}

fn parse(file: AssetFile) -> Result<Value, Cause> {
    Ok(serde_json::from_str(&file.text())?)
}

pub(super) fn load(file: AssetFile) -> Result<MapFile, Cause> {
    let document = parse(file)?;
    let project = Fields { value: &document, path: file.path, what: "project", is_main: true };
    if !project.has("defs") {
        return Err("it is not an LDtk project: it has no defs".into());
    }
    let (mut reader, mut levels) =
        (Reader { source: Source::new(file), project, definitions: Definitions::of(project) }, Vec::new());
    for world in [project].into_iter().chain(project.list("worlds", "world")) {
        let mut next = Vec2::ZERO;
        for entry in world.list("levels", "level") {
            let mut level = match entry.text("externalRelPath") {
                name if name.is_empty() || entry.has("layerInstances") => reader.level(entry)?,
                name => {
                    let (path, value) = reader.source.document(entry, name, parse)?;
                    reader.level(Fields { value: &value, path: &path, is_main: false, ..entry })?
                }
            };
            // In a row or a column, levels have no places of their own.
            let along = match world.text("worldLayout") {
                "LinearHorizontal" => Some(Vec2::X),
                "LinearVertical" => Some(Vec2::Y),
                _ => None,
            };
            level.about.position = along.map_or(entry.pair("worldX", "worldY", 0.0)?, |along| next * along);
            level.about.world =
                Some(world.text("identifier")).filter(|name| !name.is_empty()).unwrap_or("World").into();
            reader.source.declare_copy(entry, level.about.world.len())?;
            next += level.about.bounds.max;
            levels.push(level);
        }
    }
    Ok(reader.source.finish(levels))
}

impl Reader<'_> {
    fn level(&mut self, level: Fields) -> Result<Level, Cause> {
        let size = level.size("pxWid", "pxHei")?.as_vec2();
        let mut nodes = Vec::from_iter(self.background(level)?);
        // The top one comes first.
        for layer in level.list("layerInstances", "layer").rev() {
            self.layer(layer, &mut nodes).map_err(|cause| Fields { is_main: true, ..level }.fault(cause))?;
        }
        let about = MapLevel {
            name: level.text("identifier").into(),
            id: level.text("iid").into(),
            bounds: Rect { min: Vec2::ZERO, max: size },
            depth: level.number("worldDepth", 0.0)? as i32,
            background: color(level.text("__bgColor")),
            neighbours: level.list("__neighbours", "neighbour").map(|other| other.text("levelIid").into()).collect(),
            properties: self.fields(level),
            ..Default::default()
        };
        Ok(Level { about, parallax_origin: size / 2.0, nodes })
    }

    fn background(&mut self, level: Fields) -> Result<Option<Node>, Cause> {
        if level.text("bgRelPath").is_empty() || !level.has("__bgPos") {
            return Ok(None);
        }
        let (place, named) = (level.child("__bgPos"), Fields { path: self.project.path, is_main: true, ..level });
        let crop = |index: usize| place.value["cropRect"][index].as_f64().unwrap_or_default() as f32;
        let (corner, size) = (vec2(crop(0), crop(1)), vec2(crop(2), crop(3)));
        let (path, pixels) = self.source.image(named, level.text("bgRelPath"), size.as_uvec2());
        let mut area = Area { corner: corner.round().as_uvec2(), size: size.round().as_uvec2().max(UVec2::ONE) };
        if level.text("bgPos") == "Repeat" {
            self.source.warn(level, "a repeating background is not supported, and is drawn once");
            area = Area::whole(pixels);
        }
        let pictures = vec![TilePicture { path: Some(path), ..Default::default() }];
        let mut image = TileImage::new(
            Tileset { pictures, kinds: vec![TileKind::of_area(0, area)], terrains: Vec::new() },
            Tile::new(0),
        );
        image.size *= place.array_pair("scale")?;
        Ok(Some(Node::new(None, place.array_pair("topLeftPx")?, Content::Background(image))))
    }

    fn layer(&mut self, layer: Fields, nodes: &mut Vec<Node>) -> Result<(), Cause> {
        let (definition, side) = (self.definition("layers", layer, "layerDefUid")?, layer.number("__gridSize", 0.0)?);
        if side < 1.0 {
            return Err(layer.fault(format!("its cells are {side} pixels wide")));
        }
        let (grid, name, class) =
            (TileGrid::orthogonal(side, side), layer.text("__identifier").into(), layer.text("__type").into());
        let parallax = 1.0 - definition.pair("parallaxFactorX", "parallaxFactorY", 0.0)?;
        if parallax != Vec2::ONE && definition.flag("parallaxScaling", false)? {
            self.source.warn(layer, "parallax scaling is not supported, and it is drawn at its own size");
        }
        let (parent, tiles) =
            (Some(nodes.len()), self.tiles(layer, definition, grid)?.map(|tiles| Content::Tiles(tiles.into())));
        let (own, drawn) = match layer.text("__type") {
            "IntGrid" => (Some(Content::Tiles(self.values(layer, definition, grid)?.into())), tiles),
            "Tiles" | "AutoLayer" | "Entities" => (tiles, None),
            other => {
                self.source.warn(layer, format!("layers of type {other:?} are not supported"));
                (tiles, None)
            }
        };
        nodes.push(Node {
            // An entity's own sprite is not the editor's to fade.
            opacity: if layer.text("__type") == "Entities" { 1.0 } else { layer.number("__opacity", 1.0)? },
            visible: layer.flag("visible", true)?,
            parallax,
            layer: Some(MapLayer { name, class, ..Default::default() }),
            ..Node::new(None, layer.pair("__pxTotalOffsetX", "__pxTotalOffsetY", 0.0)?, own.unwrap_or(Content::Nothing))
        });
        nodes.extend(drawn.map(|tiles| Node { parallax, ..Node::new(parent, Vec2::ZERO, tiles) }));
        for entity in layer.list("entityInstances", "entity") {
            let (size, pivot) = (entity.pair("width", "height", 0.0)?, entity.array_pair("__pivot")?);
            let object = MapObject {
                id: entity.text("iid").into(),
                name: String::new(),
                class: entity.text("__identifier").into(),
                tags: entity.list("__tags", "tag").filter_map(|tag| Some(tag.value.as_str()?.into())).collect(),
                shape: ObjectShape::Rect(Rect { min: -pivot * size, max: (1.0 - pivot) * size }),
                properties: self.fields(entity),
            };
            nodes.push(Node {
                object: Some(object),
                parallax,
                ..Node::new(parent, entity.array_pair("px")?, Content::Nothing)
            });
        }
        Ok(())
    }

    /// An IntGrid's values, as tiles with no pictures.
    fn values(&mut self, layer: Fields, definition: Fields, grid: TileGrid) -> Result<TileLayer, Cause> {
        let (size, mut tiles) =
            (layer.size("__cWid", "__cHei")?, TileLayer::new(grid, self.int_grid(definition, grid)?));
        let (count, values) = (
            self.source.declare_cells(layer, size)?,
            layer.value["intGridCsv"].as_array().map_or(&[][..], Vec::as_slice),
        );
        if values.len() != count {
            return Err(layer.fault(format!("its intGridCsv has {} values, but its size needs {count}", values.len())));
        }
        for (index, value) in values.iter().enumerate().filter(|(_, value)| value.as_f64() != Some(0.0)) {
            let (cell, known) =
                (Fields::cell(index, size), value.as_u64().filter(|&value| value < tiles.tileset.kinds.len() as u64));
            match known {
                Some(value) => self.source.put(layer, &mut tiles, cell, Tile::new(value as u32))?,
                None => {
                    self.source.warn(layer, format!("cell {cell}: the value {value} is not defined, and is left out"))
                }
            }
        }
        Ok(tiles)
    }

    fn tiles(&mut self, layer: Fields, definition: Fields, grid: TileGrid) -> Result<Option<TileLayer>, Cause> {
        let all = || layer.list("autoLayerTiles", "tile").chain(layer.list("gridTiles", "tile"));
        if !layer.has("__tilesetDefUid") {
            return if all().next().is_none() { Ok(None) } else { Err(layer.fault("it has tiles, but no tileset")) };
        }
        let set = self.definition("tilesets", layer, "__tilesetDefUid")?;
        let (tileset, cuts): (Arc<Tileset>, _) = self.tileset(set)?;
        if tileset.pictures.is_empty() && all().next().is_some() {
            self.source.warn(layer, "its tileset has no file, as LDtk's own icons do not, so it is not drawn");
        }
        let (mut tiles, mut covered) = (TileLayer::new(grid, tileset), HashSet::new());
        tiles.anchor = definition.pair("tilePivotX", "tilePivotY", 0.0)?;
        for entry in all() {
            let (place, from) = (entry.array_pair("px")?, entry.array_pair("src")?);
            let unknown = || layer.fault(format!("the tile at {place} comes from {from}, where its tileset has none"));
            let (flips, alpha) = (entry.count("f")?, entry.number("a", 1.0)?);
            let tile = cuts.tile_at(from).ok_or_else(unknown)?.with_flip(flips & 1 != 0, flips & 2 != 0);
            let cell = grid.cell_at(place + grid.size / 2.0);
            let offset = place - grid.bounds(cell).min;
            // The grid is drawn first, so it takes only tiles that nothing earlier lies under.
            let fits = offset == Vec2::ZERO && cuts.side == grid.size.x;
            if fits && alpha == 1.0 && covered.insert(cell) {
                self.source.put(layer, &mut tiles, cell, tile)?;
            } else {
                tiles.push(cell, tile, offset, alpha);
                covered.extend(
                    [Vec2::ZERO, Vec2::X, Vec2::Y, Vec2::ONE]
                        .map(|corner| grid.cell_at(place + corner * (grid.size - 1.0))),
                );
            }
        }
        Ok(Some(tiles))
    }
}
