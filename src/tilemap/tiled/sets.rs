//! Gathers a map's tilesets into one.

use std::{ops::Range, sync::Arc, time::Duration};

use bevy_platform::collections::HashMap;

use super::{Reader, parse};
use crate::{
    Cause,
    image::{Area, Grid},
    math::{UVec2, Vec2, vec2},
    tilemap::{
        Orientation, TerrainKind, TerrainSet, Tile, TileKind, TilePicture, Tileset,
        map::{Fields, color},
    },
};

#[derive(Default)]
pub struct Sets {
    pub all: Arc<Tileset>,
    /// The first id that the map gives to each, in order, with its index.
    pub firsts: Vec<(u32, usize)>,
    /// The kinds of each, which are in order of id, and the anchor of its objects.
    sets: Vec<(Range<usize>, Vec2)>,
    by_path: HashMap<String, usize>,
}

impl Sets {
    /// The tile that an id with its flags stands for. 0 is none.
    pub fn tile(&self, bits: u32, firsts: &[(u32, usize)]) -> Result<Option<Tile>, String> {
        let id = bits & Tile::INDEX;
        if id == 0 {
            return Ok(None);
        }
        let set = firsts[..firsts.partition_point(|&(first, _)| first <= id)].last();
        let index = set.and_then(|&(first, set)| find(&self.all.kinds, self.sets[set].0.clone(), id - first));
        Ok(Some(Tile::new(index.ok_or_else(|| format!("tile id {id} is in no tileset"))? as u32).with_flags_of(bits)))
    }

    pub fn anchor(&self, tile: Tile) -> Vec2 {
        self.sets.get(self.sets.partition_point(|set| set.0.end <= tile.index() as usize)).map_or(Vec2::Y, |set| set.1)
    }
}

fn find(kinds: &[TileKind], among: Range<usize>, id: u32) -> Option<usize> {
    let kinds = &kinds[among.clone()];
    let direct = kinds.get(id as usize).filter(|kind| kind.id == id).map(|_| id as usize);
    Some(among.start + direct.or_else(|| kinds.binary_search_by_key(&id, |kind| kind.id).ok())?)
}

impl Reader<'_> {
    /// Reads one that is given in place or by a path, and returns its index.
    pub(super) fn tileset(&mut self, set: Fields) -> Result<usize, Cause> {
        if !set.has("source") {
            return self.read_set(set);
        }
        let named = self.source.beside(set, set.text("source"));
        if let Some(&known) = self.sets.by_path.get(&named) {
            return Ok(known);
        }
        let (path, value) = self.source.document(set, set.text("source"), parse)?;
        let index = self.read_set(Fields { value: &value, path: &path, what: "tileset", is_main: false })?;
        self.sets.by_path.insert(named, index);
        Ok(index)
    }

    /// Adds the image of a tileset, a tile or a layer, if it has one. Gives its index and size.
    pub(super) fn picture(&mut self, owner: Fields) -> Result<Option<(usize, UVec2)>, Cause> {
        if owner.has("imagedata") || owner.text("image").starts_with("data:") {
            return Err(owner.fault("embedded images are not supported: save the image as a file"));
        } else if owner.text("image").is_empty() {
            return Ok(None);
        }
        let (path, size) = self.source.image(owner, owner.text("image"), owner.size("imagewidth", "imageheight")?);
        let (key, normal_map) =
            (color(owner.text("transparentcolor")), self.properties(owner)?.text("normal_map").map(Into::into));
        let pictures = &mut Arc::make_mut(&mut self.sets.all).pictures;
        pictures.push(TilePicture { path: Some(path), key, normal_map, ..Default::default() });
        Ok(Some((pictures.len() - 1, size)))
    }

    fn read_set(&mut self, set: Fields) -> Result<usize, Cause> {
        let (mut kinds, sheet) = (Vec::new(), self.picture(set)?);
        if let Some((picture, size)) = sheet {
            let (cell, gaps) = (set.size("tilewidth", "tileheight")?, set.size("margin", "spacing")?);
            if cell.min_element() == 0 {
                return Err(set.fault(format!("its tiles are {}×{} pixels", cell.x, cell.y)));
            }
            let (grid, count) = (
                Grid::new(cell.x, cell.y).with_margin(gaps.x).with_spacing(gaps.y),
                (size + gaps.y).saturating_sub(UVec2::splat(gaps.x)) / (cell + gaps.y),
            );
            // The image is missing, and its size is not given.
            let [columns, all] = set.size("columns", "tilecount")?.min(UVec2::splat(u16::MAX.into())).to_array();
            let count =
                if size == UVec2::ZERO { UVec2::new(columns.max(1), all.div_ceil(columns.max(1))) } else { count };
            self.source.declare_kinds(set, count.element_product().into())?;
            kinds.extend((0..count.element_product()).map(|id| TileKind::in_grid(picture, grid, count.x, id)));
        } else {
            for tile in set.list("tiles", "tile") {
                self.source.declare_kinds(set, 1)?;
                let mut kind = TileKind::default();
                if let Some((picture, size)) = self.picture(tile)? {
                    let (corner, part) = (tile.size("x", "y")?, tile.size("width", "height")?);
                    kind = TileKind::of_area(
                        picture,
                        Area { corner, size: if part.min_element() > 0 { part } else { size } },
                    );
                }
                kinds.push(TileKind { id: tile.count("id")?, ..kind });
            }
            kinds.sort_by_key(|kind| kind.id);
        }
        let (name, offset): (Arc<str>, _) = (set.text("name").into(), set.child("tileoffset").pair("x", "y", 0.0)?);
        for kind in &mut kinds {
            (kind.set, kind.offset, kind.keeps_aspect) =
                (name.clone(), offset, set.text("fillmode") == "preserve-aspect-fit");
            kind.size = if set.text("tilerendersize") == "grid" { self.grid.size } else { kind.size };
        }
        if set.value["tiles"].is_object() {
            self.source
                .warn(set, "its tiles are in the JSON of before Tiled 1.2, which is not supported: save it again");
        }
        let (start, mut chances) = (self.sets.all.kinds.len(), vec![1.0; kinds.len()]);
        for tile in set.list("tiles", "tile") {
            // A sheet that has shrunk keeps what it knew of the tiles that are gone.
            let Some(index) = find(&kinds, 0..kinds.len(), tile.count("id")?) else { continue };
            for frame in tile.list("animation", "frame") {
                let (id, time) = (frame.count("tileid")?, Duration::from_millis(frame.count("duration")?.into()));
                let shown = find(&kinds, 0..kinds.len(), id)
                    .ok_or_else(|| tile.fault(format!("its animation shows tile {id}, which its tileset lacks")))?;
                kinds[index].frames.push(((start + shown) as u32, time));
            }
            (kinds[index].class, kinds[index].properties) = (class(tile).into(), self.properties(tile)?);
            (kinds[index].shapes, chances[index]) =
                (self.tile_shapes(set, tile, &kinds[index])?, tile.number("probability", 1.0)?);
        }
        let terrains = self.terrains(set, |id| {
            find(&kinds, 0..kinds.len(), id).map(|index| (Tile::new((start + index) as u32), chances[index]))
        })?;
        self.sets.sets.push((start..start + kinds.len(), self.anchor(set.text("objectalignment"))));
        let all = Arc::make_mut(&mut self.sets.all);
        all.kinds.append(&mut kinds);
        all.terrains.extend(terrains);
        Ok(self.sets.sets.len() - 1)
    }

    fn anchor(&self, alignment: &str) -> Vec2 {
        let along = |low, high| 0.5 + (f32::from(alignment.contains(high)) - f32::from(alignment.contains(low))) / 2.0;
        match alignment {
            "" | "unspecified" => vec2(if self.grid.orientation == Orientation::Isometric { 0.5 } else { 0.0 }, 1.0),
            _ => vec2(along("left", "right"), along("top", "bottom")),
        }
    }

    fn terrains(&mut self, set: Fields, tile: impl Fn(u32) -> Option<(Tile, f32)>) -> Result<Vec<TerrainSet>, Cause> {
        let (allowed, mut all) = (set.child("transformations"), Vec::new());
        let [x, y, turns] =
            [allowed.flag("hflip", false)?, allowed.flag("vflip", false)?, allowed.flag("rotate", false)?];
        let may = |[flip_x, flip_y, diagonal]: [bool; 3]| match turns {
            true => x || y || !(flip_x ^ flip_y ^ diagonal),
            false => !diagonal && (x || !flip_x) && (y || !flip_y),
        };
        let turned_chance = if allowed.flag("preferuntransformed", false)? { 1e-6 } else { 1.0 };
        let is_old = |wang: &Fields| !wang.has("colors");
        if set.list("terrains", "terrain").next().is_some()
            || set.list("wangsets", "").any(|wang| is_old(&wang) && wang.has("wangtiles"))
        {
            self.source
                .warn(set, "terrains of before Tiled 1.5 are not supported, and cannot be painted: save it again");
        }
        for wang in set.list("wangsets", "terrain set").filter(|wang| !is_old(wang)) {
            let colors = || wang.list("colors", "terrain");
            let chances = colors().map(|color| color.number("probability", 1.0)).collect::<Result<Vec<_>, _>>()?;
            let kind = match wang.text("type") {
                "corner" => TerrainKind::Corner,
                "edge" => TerrainKind::Edge,
                _ => TerrainKind::Mixed,
            };
            let names = colors().take(254).map(|color| color.text("name").into()).collect();
            let mut terrains = TerrainSet { name: wang.text("name").into(), kind, names, tiles: Vec::new() };
            for entry in wang.list("wangtiles", "terrain tile") {
                let ids = super::data::decode(&entry.value["wangid"], "", "", 8).map_err(|cause| entry.fault(cause))?;
                let Some((tile, chance)) = tile(entry.count("tileid")?) else { continue };
                let chance =
                    chance * ids.iter().filter_map(|&id| chances.get((id as usize).checked_sub(1)?)).product::<f32>();
                let upright = TerrainSet {
                    tiles: vec![(tile, std::array::from_fn(|slot| ids[slot] as u8), 1.0)],
                    ..Default::default()
                };
                for turned in (0..8).map(|flags| tile.with_flags_of(flags << 29)).filter(|turned| may(turned.flips())) {
                    let chance = if turned == tile { chance } else { chance * turned_chance };
                    terrains.tiles.extend(upright.colors(turned).map(|colors| (turned, colors, chance)));
                }
            }
            all.push(terrains);
        }
        Ok(all)
    }
}

/// Tiled has called it both.
pub fn class<'a>(owner: Fields<'a>) -> &'a str {
    if owner.text("class").is_empty() { owner.text("type") } else { owner.text("class") }
}
