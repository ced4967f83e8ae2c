//! What a project defines once for all its levels.

use std::sync::Arc;

use bevy_platform::collections::HashMap;

use super::Reader;
use crate::{
    Cause,
    image::{Area, Grid},
    math::{UVec2, Vec2},
    tilemap::{
        Property, Tile, TileGrid, TileKind, TilePicture, Tileset,
        map::{Fields, color},
    },
};

/// Those that have been needed, by uid.
#[derive(Default)]
pub struct Definitions {
    tilesets: HashMap<u32, (Arc<Tileset>, Cuts)>,
    int_grids: HashMap<u32, Arc<Tileset>>,
    /// Where all of them are in their lists.
    places: HashMap<(&'static str, Option<i64>), usize>,
}

impl Definitions {
    pub fn of(project: Fields) -> Self {
        let places = ["layers", "tilesets"].into_iter().flat_map(|list| {
            let uids = project.child("defs").list(list, "").map(|own| own.value["uid"].as_f64().map(|uid| uid as i64));
            uids.enumerate().map(move |(place, uid)| ((list, uid), place))
        });
        Self { places: places.collect(), ..Default::default() }
    }
}

/// Where a tileset's tiles are in its image.
#[derive(Clone, Copy)]
pub struct Cuts {
    pub side: f32,
    grid: Grid,
    count: UVec2,
}

impl Cuts {
    pub fn tile_at(&self, corner: Vec2) -> Option<Tile> {
        let at = ((corner - self.grid.margin.as_vec2()) / (self.grid.cell + self.grid.spacing).as_vec2()).floor();
        (at.min_element() >= 0.0 && at.as_uvec2().cmplt(self.count).all())
            .then(|| Tile::new(at.y as u32 * self.count.x + at.x as u32))
    }
}

impl<'a> Reader<'a> {
    /// The one in a `list` whose uid `user` has under `key`.
    pub(super) fn definition(&self, list: &'static str, user: Fields, key: &str) -> Result<Fields<'a>, Cause> {
        let place = self.definitions.places.get(&(list, user.any_number(key)?.map(|uid| uid as i64)));
        let (all, what) = (&self.project.value["defs"][list], list.trim_end_matches('s'));
        let found = place.map(|&place| Fields { value: &all[place], what, ..self.project });
        found.ok_or_else(|| {
            user.fault(format!("its {key} is {}, which is none of the project's {list}", user.value[key]))
        })
    }

    pub(super) fn tileset(&mut self, set: Fields) -> Result<(Arc<Tileset>, Cuts), Cause> {
        if let Some(known) = self.definitions.tilesets.get(&set.count("uid")?) {
            return Ok(known.clone());
        }
        let (side, gaps, size) =
            (set.size("tileGridSize", "tileGridSize")?.x, set.size("padding", "spacing")?, set.size("pxWid", "pxHei")?);
        if side == 0 {
            return Err(set.fault("its tiles are 0 pixels wide"));
        }
        // A part of a tile at the edge counts.
        let (grid, step) = (Grid::new(side, side).with_margin(gaps.x).with_spacing(gaps.y), side + gaps.y);
        let count = size.saturating_sub(grid.margin * 2).map(|length| length.div_ceil(step));
        self.source.declare_kinds(set, u64::from(count.x) * u64::from(count.y))?;
        let (mut tileset, name) = (Tileset::default(), Arc::<str>::from(set.text("identifier")));
        if !set.text("relPath").is_empty() {
            let path = Some(self.source.image(set, set.text("relPath"), size).0);
            tileset.pictures.push(TilePicture { path, ..Default::default() });
        }
        tileset.kinds.extend((0..count.element_product()).map(|id| {
            let kind = TileKind::in_grid(0, grid, count.x, id);
            let area = kind.area.within(size);
            TileKind { set: name.clone(), area, size: area.size.as_vec2(), ..kind }
        }));
        let tags = set.list("enumTags", "tag").flat_map(|tag| {
            tag.list("tileIds", "").map(move |id| (id.value, tag.text("enumValueId"), Property::Bool(true)))
        });
        let notes = set
            .list("customData", "")
            .map(|note| (&note.value["tileId"], "data", Property::Text(note.text("data").into())));
        for (id, name, value) in tags.chain(notes) {
            if let Some(kind) = id.as_u64().and_then(|id| tileset.kinds.get_mut(id as usize)) {
                self.source.declare_copy(set, name.len())?;
                kind.properties.0.insert(name.into(), value);
            }
        }
        let made = (Arc::new(tileset), Cuts { side: side as f32, grid, count });
        self.definitions.tilesets.insert(set.count("uid")?, made.clone());
        Ok(made)
    }

    /// A kind for each value, at that index.
    pub(super) fn int_grid(&mut self, layer: Fields, grid: TileGrid) -> Result<Arc<Tileset>, Cause> {
        if let Some(known) = self.definitions.int_grids.get(&layer.count("uid")?) {
            return Ok(known.clone());
        }
        let (mut tileset, area) = (Tileset::default(), Area::whole(grid.size.as_uvec2()));
        let name = Arc::<str>::from(layer.text("identifier"));
        for (value, next) in layer.list("intGridValues", "value").zip(1..) {
            let id = if value.has("value") { value.count("value")? } else { next };
            self.source.declare_kinds(value, (u64::from(id) + 1).saturating_sub(tileset.kinds.len() as u64))?;
            let blank = |id| TileKind { id, picture: None, ..TileKind::of_area(0, area) };
            tileset.kinds.extend((tileset.kinds.len() as u32..=id).map(blank));
            let kind = &mut tileset.kinds[id as usize];
            (kind.set, kind.class) = (name.clone(), value.text("identifier").into());
            kind.properties.0.extend(color(value.text("color")).map(|color| ("color".into(), Property::Color(color))));
        }
        Ok(self.definitions.int_grids.entry(layer.count("uid")?).or_insert(tileset.into()).clone())
    }
}
