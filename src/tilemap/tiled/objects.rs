//! Objects and their templates, on layers and as the collision shapes of tiles.

use bevy_platform::collections::HashMap;
use serde_json::Value;

use super::{Group, Reader, parse, sets::class};
use crate::{
    Cause,
    math::{Affine2, Mat2, Rect, Vec2, vec2},
    tilemap::{
        MapObject, ObjectShape, Orientation, Properties, Solidity, Tile, TileImage, TileKind, TileShape,
        map::{Content, Fields, Node},
    },
};

/// Templates, and tilesets with them, may lie this deep.
const MOST_DEPTH: usize = 16;

#[derive(Default)]
pub struct Templates {
    /// Each with about how many bytes it has.
    known: HashMap<String, (Whole, usize)>,
    /// The paths of those that are being read.
    open: Vec<String>,
}

/// An object with all that its template gives it.
#[derive(Clone, Default)]
struct Whole {
    fields: Value,
    tile: Option<Tile>,
    properties: Properties,
}

impl Reader<'_> {
    pub(super) fn objects(&mut self, layer: Fields, group: Group) -> Result<(), Cause> {
        let (firsts, mut nodes) = (std::mem::take(&mut self.sets.firsts), Vec::new());
        // On an isometric map, both axes count in cells' heights.
        let slant = (self.grid.orientation == Orientation::Isometric).then(|| {
            let across = self.grid.size.x / self.grid.size.y / 2.0;
            Affine2::from_mat2_translation(
                Mat2::from_cols(vec2(across, 0.5), vec2(-across, 0.5)),
                self.origin + vec2(self.grid.size.x / 2.0, 0.0),
            )
        });
        for own in layer.list("objects", "object") {
            let Whole { fields, tile, properties } = self.whole(own, &firsts)?;
            let object = Fields { value: &fields, ..own };
            let (position, mut shape) = (object.pair("x", "y", 0.0)?, shape(object)?);
            let mut node = Node::new(
                group.node,
                slant.map_or(position, |slant| slant.transform_point2(position)),
                Content::Nothing,
            );
            let mut about = MapObject {
                id: object.count("id")?.to_string(),
                name: object.text("name").into(),
                ..Default::default()
            };
            if let Some((tile, kind)) = tile.and_then(|tile| Some((tile, self.sets.all.kind(tile)?))) {
                let (given, anchor) = (object.pair("width", "height", 0.0)?, self.sets.anchor(tile));
                let size = Vec2::select(given.cmpeq(Vec2::ZERO), kind.area.size.as_vec2(), given);
                node.content = Content::Image(TileImage { anchor, ..group.image(tile, size) });
                shape = ObjectShape::Rect(Rect { min: -anchor * size, max: (1.0 - anchor) * size });
                self.source.declare_copy(own, kind.class.len() + kind.properties.bytes())?;
                self.source.declare_shapes(own, kind.shapes.iter())?;
                (about.class, about.properties) = (kind.class.clone(), kind.properties.clone());
            } else if let ObjectShape::Text(..) = shape {
                self.source.warn(object, "text is not drawn; its words are in its MapObject");
            } else if let Some(slant) = slant.filter(|_| shape != ObjectShape::Point) {
                let points = shape.points().into_iter().map(|point| slant.transform_vector2(point)).collect();
                shape = if let ObjectShape::Line(_) = shape {
                    ObjectShape::Line(points)
                } else {
                    ObjectShape::Polygon(points)
                };
            }
            if !class(object).is_empty() {
                about.class = class(object).into();
            }
            about.properties.0.extend(properties.0);
            node.transform.rotation = object.number("rotation", 0.0)?.to_radians();
            (node.visible, node.opacity, node.parallax) =
                (object.flag("visible", true)?, object.number("opacity", 1.0)?, group.parallax);
            nodes.push(Node { object: Some(MapObject { shape, ..about }), ..node });
        }
        if layer.text("draworder") != "index" {
            nodes.sort_by(|a, b| a.transform.position.y.total_cmp(&b.transform.position.y));
        }
        self.nodes.append(&mut nodes);
        self.sets.firsts = firsts;
        Ok(())
    }

    pub(super) fn tile_shapes(&mut self, set: Fields, tile: Fields, kind: &TileKind) -> Result<Vec<TileShape>, Cause> {
        let (group, grid, mut shapes) = (tile.child("objectgroup"), set.child("grid"), Vec::new());
        // The editor lays a diamond over the foot of the tile, and measures shapes along its sides.
        let mut slant = Affine2::IDENTITY;
        if grid.text("orientation") == "isometric" {
            let (cell, pixels) = (grid.pair("width", "height", 1.0)?.max(Vec2::ONE), kind.area.size.as_vec2());
            let (across, top) = (cell.x / cell.y / 2.0, vec2(cell.x / 2.0, pixels.y - cell.y) - kind.offset);
            slant = Affine2::from_cols(vec2(across, 0.5), vec2(-across, 0.5), top);
        }
        for own in group.list("objects", "object") {
            if own.has("gid") {
                self.source.warn(own, "a tile as a collision shape is not supported");
                continue;
            }
            let whole = self.whole(own, &[])?;
            let object = Fields { value: &whole.fields, ..own };
            let (shape, origin) = (
                shape(object)?,
                slant.transform_point2(object.pair("x", "y", 0.0)?) + group.pair("offsetx", "offsety", 0.0)?,
            );
            let turn = crate::math::unit_vector(object.number("rotation", 0.0)?.to_radians());
            let points: Vec<_> =
                shape.points().into_iter().map(|point| origin + turn.rotate(slant.transform_vector2(point))).collect();
            let is = |word: &str| class(object) == word || whole.properties.flag(word) || kind.properties.flag(word);
            let kinds = [("shade", Solidity::Shade), ("sensor", Solidity::Sensor), ("one_way", Solidity::OneWay)];
            let solidity = kinds.into_iter().find(|(word, _)| is(word));
            if let Some(size) =
                Rect::around(points.iter().copied()).map(|around| around.size()).filter(|size| *size != Vec2::ZERO)
            {
                let closed = !matches!(shape, ObjectShape::Line(_)) && size.min_element() > 0.0;
                shapes.push(TileShape { points, closed, solidity: solidity.map_or(Solidity::Solid, |found| found.1) });
            }
        }
        Ok(shapes)
    }

    /// `firsts` are those of the object's own file.
    fn whole(&mut self, object: Fields, firsts: &[(u32, usize)]) -> Result<Whole, Cause> {
        let mut whole = if object.has("template") { self.template(object)? } else { Whole::default() };
        let own = object.value.as_object().ok_or_else(|| object.fault("it is not an object"))?;
        let shapes = ["point", "ellipse", "capsule", "polygon", "polyline", "text"];
        if let Some(fields) = whole.fields.as_object_mut().filter(|_| shapes.iter().any(|shape| object.has(shape))) {
            fields.retain(|key, _| !shapes.contains(&&**key));
        }
        for (key, value) in own.iter().filter(|(key, value)| *key != "properties" && **value != "") {
            whole.fields[if key == "class" { "type" } else { key }] = value.clone();
        }
        whole.tile = self.sets.tile(object.count("gid")?, firsts).map_err(|cause| object.fault(cause))?.or(whole.tile);
        whole.properties.0.extend(self.properties(object)?.0);
        Ok(whole)
    }

    fn template(&mut self, user: Fields) -> Result<Whole, Cause> {
        let named = self.source.beside(user, user.text("template"));
        if let Some((known, bytes)) = self.templates.known.get(&named) {
            self.source.declare_copy(user, *bytes)?;
            return Ok(known.clone());
        } else if self.templates.open.contains(&named) || self.templates.open.len() >= MOST_DEPTH {
            return Err(
                user.fault(format!("its templates form a cycle: {} → {named}", self.templates.open.join(" → ")))
            );
        }
        let (path, value) = self.source.document(user, user.text("template"), parse)?;
        let template = Fields { value: &value, path: &path, what: "template", is_main: false };
        self.templates.open.push(named.clone());
        let (set, mut firsts) = (template.child("tileset"), Vec::new());
        if template.has("tileset") {
            firsts.push((set.count("firstgid")?, self.tileset(set)?));
        }
        let whole = self.whole(template.child("object"), &firsts)?;
        let bytes = whole.fields.to_string().len() + whole.properties.bytes();
        self.templates.open.pop();
        self.templates.known.insert(named, (whole.clone(), bytes));
        Ok(whole)
    }
}

fn shape(object: Fields) -> Result<ObjectShape, Cause> {
    let rect = Rect { min: Vec2::ZERO, max: object.pair("width", "height", 0.0)? };
    let points = |key| object.list(key, "point").map(|point| point.pair("x", "y", 0.0)).collect::<Result<_, _>>();
    Ok(match () {
        () if object.flag("point", false)? => ObjectShape::Point,
        () if object.flag("ellipse", false)? => ObjectShape::Ellipse(rect),
        () if object.flag("capsule", false)? => ObjectShape::Capsule(rect),
        () if object.has("polygon") => ObjectShape::Polygon(points("polygon")?),
        () if object.has("polyline") => ObjectShape::Line(points("polyline")?),
        () if object.has("text") => ObjectShape::Text(rect, object.child("text").text("text").into()),
        () => ObjectShape::Rect(rect),
    })
}
