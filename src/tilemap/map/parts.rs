//! The components that a map's entities have.

use std::sync::Arc;

use bevy_app::App;
use bevy_ecs::prelude::*;

use crate::{
    Color,
    asset::Assets,
    math::{Rect, Vec2},
    tilemap::Properties,
};

/// On each child of a map: an LDtk level, or the whole of a Tiled map.
#[derive(Component, Clone, Debug, Default, PartialEq)]
pub struct MapLevel {
    /// Its name. A Tiled map has its path.
    pub name: String,
    /// LDtk's `iid`, or Tiled's class.
    pub id: String,
    /// The name of its world.
    pub world: String,
    /// Where it lies in that world.
    pub position: Vec2,
    /// Its storey in that world.
    pub depth: i32,
    /// What it covers, in its own space. In Tiled, that is its cells and as much more as layers are offset by.
    pub bounds: Rect,
    /// The editor's background colour, which is not drawn.
    pub background: Option<Color>,
    /// The ids of the levels that touch it.
    pub neighbours: Vec<String>,
    /// Its properties or fields.
    pub properties: Properties,
}

/// On each layer or group of a map.
#[derive(Component, Clone, Debug, Default, PartialEq)]
pub struct MapLayer {
    /// Its name.
    pub name: String,
    /// Its class in Tiled. In LDtk, `IntGrid`, `Entities`, `Tiles` or `AutoLayer`.
    pub class: String,
    /// Its properties.
    pub properties: Properties,
}

/// On each object of Tiled, or entity of LDtk. Its `Transform` is at the object's own origin or pivot.
#[derive(Component, Clone, Debug, Default, PartialEq)]
pub struct MapObject {
    /// What other objects' properties call it by: Tiled's number, or LDtk's `iid`.
    pub id: String,
    /// Its name in Tiled.
    pub name: String,
    /// Its class, or else its template's or its tile's. In LDtk, its identifier.
    pub class: String,
    /// Its tags in LDtk.
    pub tags: Vec<String>,
    /// Its shape, in its own space.
    pub shape: ObjectShape,
    /// Its properties or fields, over those of its template and its tile.
    pub properties: Properties,
}

/// The shape of a [`MapObject`]. On an isometric map, all but tiles, text, points and lines are polygons.
#[derive(Clone, Debug, Default, PartialEq)]
pub enum ObjectShape {
    /// Only a place.
    #[default]
    Point,
    /// A rectangle, a tile or an LDtk entity.
    Rect(Rect),
    /// An ellipse that fills this.
    Ellipse(Rect),
    /// A rectangle with round ends.
    Capsule(Rect),
    /// A closed outline.
    Polygon(Vec<Vec2>),
    /// An open one.
    Line(Vec<Vec2>),
    /// Words in a box.
    Text(Rect, String),
}

impl ObjectShape {
    /// Its corners, as for a collider or an occluder. A round shape has 16 or 18, and a point none.
    pub fn points(&self) -> Vec<Vec2> {
        let around = |step: u32| Vec2::from_angle(step as f32 * std::f32::consts::TAU / 16.0);
        match self {
            Self::Point => Vec::new(),
            Self::Rect(rect) | Self::Text(rect, _) => rect.corners().into(),
            Self::Ellipse(rect) => (0..16).map(|step| rect.center() + around(step) * rect.size() / 2.0).collect(),
            Self::Capsule(rect) => {
                let radius = rect.size().min_element() / 2.0;
                let (spine, first) = (rect.size() / 2.0 - radius, if rect.size().x > rect.size().y { 12 } else { 0 });
                let end = |sign: f32| {
                    (first..=first + 8).map(move |step| rect.center() + (spine + around(step) * radius) * sign)
                };
                let mut points: Vec<_> = end(1.0).chain(end(-1.0)).collect();
                points.dedup();
                points
            }
            Self::Polygon(points) | Self::Line(points) => points.clone(),
        }
    }
}

/// Triggered on a map's entity when all its descendants are there, and again after each reload.
#[derive(EntityEvent, Clone, Copy, Debug)]
pub struct MapSpawned {
    /// The entity with the `TileMap`.
    pub entity: Entity,
}

type Outfit = Arc<dyn Fn(&mut EntityWorldMut, &MapObject) + Send + Sync>;

#[derive(Resource, Clone, Default)]
pub(super) struct Classes(pub Vec<(String, Outfit)>);

/// Ties the classes of a map's objects to a game's own bundles.
pub trait AddMapClass {
    /// Gives each object of a class the bundle that `make` returns, as it is spawned.
    ///
    /// ```
    /// # use kineo::prelude::*;
    /// App::new().add_map_class("Lamp", |lamp, _| Light::point(lamp.properties.number("range").unwrap_or(80.0)));
    /// ```
    fn add_map_class<B: Bundle>(
        &mut self,
        class: &str,
        make: impl Fn(&MapObject, &Assets) -> B + Send + Sync + 'static,
    ) -> &mut Self;
}

impl AddMapClass for App {
    fn add_map_class<B: Bundle>(
        &mut self,
        class: &str,
        make: impl Fn(&MapObject, &Assets) -> B + Send + Sync + 'static,
    ) -> &mut Self {
        let outfit: Outfit = Arc::new(move |entity, object| {
            let bundle = make(object, entity.resource());
            entity.insert(bundle);
        });
        self.world_mut().get_resource_or_init::<Classes>().0.push((class.into(), outfit));
        self
    }
}
