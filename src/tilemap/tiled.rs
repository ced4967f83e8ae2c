//! Tiled's maps. Their XML is first put in the form of their JSON, so that one reader serves both.

mod data;
mod objects;
mod properties;
mod sets;
mod xml;

use std::sync::Arc;

use glam::BVec2;
use serde_json::Value;

use super::{
    Level, MapFile, MapLayer, MapLevel, Orientation, Stagger, Tile, TileGrid, TileImage, TileKind, TileLayer, Tileset,
    map::{Content, Fields, Node, Source, color},
};
use crate::{
    Cause, Color,
    asset::AssetFile,
    image::Area,
    math::{IVec2, Rect, UVec2, Vec2, Vec4, ivec2, vec2},
    render::Blend,
};

/// The editor's own chunks, which give an infinite map its bounds.
const CHUNK: i32 = 16;

struct Reader<'a> {
    source: Source<'a>,
    grid: TileGrid,
    backwards: BVec2,
    /// Where the box of cell (0, 0) starts.
    origin: Vec2,
    sets: sets::Sets,
    templates: objects::Templates,
    nodes: Vec<Node>,
    /// The least and greatest cells with tiles.
    used: Option<[IVec2; 2]>,
    /// Around the offsets of all layers.
    offsets: Rect,
}

/// What a group passes on.
#[derive(Clone, Copy)]
struct Group {
    node: Option<usize>,
    offset: Vec2,
    parallax: Vec2,
    tint: Color,
    blend: Blend,
}

fn parse(file: AssetFile) -> Result<Value, Cause> {
    if file.text().trim_start().starts_with('<') {
        file.with_xml(|root| Ok(xml::convert(root)))
    } else {
        Ok(serde_json::from_str(&file.text())?)
    }
}

pub(super) fn load(file: AssetFile) -> Result<MapFile, Cause> {
    let document = parse(file)?;
    let map = Fields { value: &document, path: file.path, what: "map", is_main: true };
    let (grid, size, order) = (grid(map)?, map.size("width", "height")?, map.text("renderorder"));
    let slanted = grid.orientation == Orientation::Isometric;
    let mut reader = Reader {
        source: Source::new(file),
        grid,
        backwards: BVec2::new(order.starts_with("left"), order.ends_with("up"))
            & BVec2::splat(grid.orientation == Orientation::Orthogonal),
        origin: if slanted {
            vec2((size.y as f32 * grid.size.x / 2.0).floor() - grid.size.x / 2.0, 0.0)
        } else {
            Vec2::ZERO
        },
        sets: Default::default(),
        templates: Default::default(),
        nodes: Vec::new(),
        used: None,
        offsets: Rect::default(),
    };
    for set in map.list("tilesets", "tileset") {
        let first = set.count("firstgid")?;
        let index = reader.tileset(set)?;
        reader.sets.firsts.push((first, index));
    }
    reader.sets.firsts.sort_by_key(|&(first, _)| first);
    let top = Group { node: None, offset: Vec2::ZERO, parallax: Vec2::ONE, tint: Color::WHITE, blend: Blend::Normal };
    map.list("layers", "layer").try_for_each(|layer| reader.layer(layer, top))?;

    let [min, max] = match map.flag("infinite", false)? {
        true => reader.used.map_or([IVec2::ZERO; 2], |[min, max]| [min & -CHUNK, max | (CHUNK - 1)]),
        false => [IVec2::ZERO, size.max(UVec2::ONE).as_ivec2() - 1],
    };
    // The lines next to the corners may be the shifted ones.
    let ends = |min: i32, max: i32| [min, (min + 1).min(max), (max - 1).max(min), max];
    let cells = ends(min.x, max.x).into_iter().flat_map(|x| ends(min.y, max.y).map(|y| grid.bounds(ivec2(x, y))));
    let cells = cells.reduce(|a, b| a.union(b)).unwrap_or_default();
    let about = MapLevel {
        name: file.path.into(),
        id: map.text("class").into(),
        bounds: Rect {
            min: cells.min + reader.origin + reader.offsets.min.floor(),
            max: cells.max + reader.origin + reader.offsets.max.ceil(),
        },
        background: color(map.text("backgroundcolor")),
        properties: reader.properties(map)?,
        ..Default::default()
    };
    // Templates and image layers have added to it since the first layers were read.
    let (tileset, mut nodes) = (reader.sets.all, reader.nodes);
    for node in &mut nodes {
        match &mut node.content {
            Content::Tiles(layer) => layer.tileset = tileset.clone(),
            Content::Image(image) => image.tileset = tileset.clone(),
            _ => {}
        }
    }
    let parallax_origin = map.pair("parallaxoriginx", "parallaxoriginy", 0.0)?;
    Ok(reader.source.finish(vec![Level { about, parallax_origin, nodes }]))
}

fn grid(map: Fields) -> Result<TileGrid, Cause> {
    let stagger = match (map.text("staggeraxis") == "x", map.text("staggerindex") == "even") {
        (false, false) => Stagger::OddRows,
        (false, true) => Stagger::EvenRows,
        (true, false) => Stagger::OddColumns,
        (true, true) => Stagger::EvenColumns,
    };
    // Tiled keeps shifted lines on whole pixels.
    let size = map.size("tilewidth", "tileheight")?;
    let (even, side) = ((size & !1).as_vec2(), (map.number("hexsidelength", 0.0)?.max(0.0) / 2.0).floor() * 2.0);
    let grid = match map.text("orientation") {
        "orthogonal" => TileGrid::orthogonal(size.x as f32, size.y as f32),
        "isometric" => TileGrid::isometric(size.x as f32, size.y as f32),
        "staggered" => TileGrid::staggered(even.x, even.y, stagger),
        "hexagonal" => TileGrid::hexagonal(even.x, even.y, side, stagger),
        "" => return Err("it is not a Tiled map: it has no orientation".into()),
        other => {
            return Err(map.fault(format!(
                "the orientation {other:?} is not supported; orthogonal, isometric, staggered and hexagonal are"
            )));
        }
    };
    if grid.size.min_element() > 0.0 {
        Ok(grid)
    } else {
        Err(map.fault(format!("its tiles are {}×{} pixels", size.x, size.y)))
    }
}

impl Reader<'_> {
    fn layer(&mut self, layer: Fields, parent: Group) -> Result<(), Cause> {
        let (mut offset, tint) = (layer.pair("offsetx", "offsety", 0.0)?, layer.text("tintcolor"));
        let own_tint = color(tint).filter(|_| tint.starts_with('#'));
        if own_tint.is_none() && !tint.is_empty() {
            self.source.warn(layer, format!("its tint {tint:?} is not #RRGGBB or #AARRGGBB, and is ignored"));
        }
        if layer.text("type") == "imagelayer" && !layer.has("offsetx") {
            // Older versions placed it so.
            offset = layer.pair("x", "y", 0.0)?;
        }
        let group = Group {
            node: Some(self.nodes.len()),
            offset: parent.offset + offset,
            parallax: parent.parallax * layer.pair("parallaxx", "parallaxy", 1.0)?,
            tint: (Vec4::from(parent.tint) * Vec4::from(own_tint.unwrap_or(Color::WHITE))).into(),
            blend: self.blend(layer).unwrap_or(parent.blend),
        };
        let (name, class) = (layer.text("name").into(), layer.text("class").into());
        let mut node = Node {
            opacity: layer.number("opacity", 1.0)?,
            visible: layer.flag("visible", true)?,
            parallax: group.parallax,
            layer: Some(MapLayer { name, class, properties: self.properties(layer)? }),
            ..Node::new(parent.node, offset, Content::Nothing)
        };
        match layer.text("type") {
            "tilelayer" => {
                let mut tiles = self.tiles(layer)?;
                (tiles.tint, tiles.blend, tiles.backwards) = (group.tint, group.blend, self.backwards);
                (node.transform.position, node.content) = (offset + self.origin, Content::Tiles(tiles.into()));
            }
            "imagelayer" => {
                if let Some((picture, size)) = self.picture(layer)? {
                    let kinds = &mut Arc::make_mut(&mut self.sets.all).kinds;
                    kinds.push(TileKind::of_area(picture, Area::whole(size)));
                    let (tile, repeats) = (
                        Tile::new(kinds.len() as u32 - 1),
                        [layer.flag("repeatx", false)?, layer.flag("repeaty", false)?],
                    );
                    node.content = Content::Image(TileImage { repeats, ..group.image(tile, size.as_vec2()) });
                }
            }
            "objectgroup" | "group" => {}
            other => self.source.warn(layer, format!("layers of type {other:?} are not supported")),
        }
        self.nodes.push(node);
        if layer.text("type") != "group" {
            self.offsets = self.offsets.union(Rect { min: group.offset, max: group.offset });
        }
        self.objects(layer, group)?;
        layer.list("layers", "layer").try_for_each(|inner| self.layer(inner, group))
    }

    fn blend(&mut self, layer: Fields) -> Option<Blend> {
        match layer.text("mode") {
            "" | "normal" => {}
            "add" => return Some(Blend::Add),
            "multiply" => return Some(Blend::Multiply),
            "screen" => return Some(Blend::Screen),
            other => {
                self.source.warn(layer, format!("the blend mode {other:?} is not supported, and it is drawn as normal"))
            }
        }
        None
    }

    fn tiles(&mut self, layer: Fields) -> Result<TileLayer, Cause> {
        let mut tiles = TileLayer::new(self.grid, self.sets.all.clone());
        let whole = (!layer.has("chunks") && layer.has("data")).then_some(layer);
        for block in layer.list("chunks", "chunk").chain(whole) {
            let (first, size) = (block.pair("x", "y", 0.0)?.as_ivec2(), block.size("width", "height")?);
            // A chunk has no name of its own.
            let fault = |cause: String| {
                if whole.is_some() { layer.fault(cause) } else { layer.fault(format!("chunk at {first}: {cause}")) }
            };
            let count = self.source.declare_cells(layer, size)?;
            let ids = data::decode(&block.value["data"], layer.text("encoding"), layer.text("compression"), count);
            for (index, id) in ids.map_err(|cause| fault(cause.to_string()))?.into_iter().enumerate() {
                let cell = first + Fields::cell(index, size);
                if let Some(tile) =
                    self.sets.tile(id, &self.sets.firsts).map_err(|cause| fault(format!("cell {cell}: {cause}")))?
                {
                    self.source.put(layer, &mut tiles, cell, tile)?;
                    self.used = Some(self.used.map_or([cell; 2], |[min, max]| [min.min(cell), max.max(cell)]));
                }
            }
        }
        // While it is not shared, the tileset can grow with no copy.
        tiles.tileset = Arc::default();
        Ok(tiles)
    }
}

impl Group {
    /// It gets its tileset when the whole map has been read.
    fn image(&self, tile: Tile, size: Vec2) -> TileImage {
        TileImage { size, tint: self.tint, blend: self.blend, ..TileImage::new(Tileset::default(), tile) }
    }
}
