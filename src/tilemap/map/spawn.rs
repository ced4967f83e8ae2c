//! Makes a map's entities, and makes them again when its file changes.

use std::sync::Arc;

use bevy_ecs::prelude::*;

use super::{Content, Level, MapFile, MapSpawned, Node, TileMap, parts::Classes};
use crate::{
    asset::Assets,
    camera::{Camera, Layer, View},
    image::ImageOptions,
    math::Vec2,
    render::{Material, Opacity, Parallax, Surface, Unlit, Visible, YSort, Z},
    tilemap::{Properties, TileImage, Tileset, solids},
    transform::{SpawnOrder, Transform, WorldTransform},
};

/// What a map's descendants were made from.
#[derive(Component, Default)]
pub(super) struct Spawned {
    version: u32,
    from: Option<(TileMap, u64)>,
    levels: Vec<Entity>,
}

/// Editors measure parallax from the middle of the view, and Kineo from its corner. This makes up the difference.
#[derive(Component)]
struct Centered {
    level: Entity,
    origin: Vec2,
    /// How much more slowly it scrolls than its parent.
    lag: Vec2,
    /// What has been added to its position.
    added: Vec2,
}

#[derive(FromWorld)]
pub(in crate::tilemap) struct Upkeep {
    maps: QueryState<(Entity, &'static TileMap, &'static mut Spawned)>,
    centered: QueryState<(Entity, &'static Centered)>,
    cameras: QueryState<(&'static Camera, &'static View, &'static SpawnOrder)>,
}

impl Upkeep {
    pub fn run(&mut self, world: &mut World) {
        let mut due = Vec::new();
        for (entity, map, mut spawned) in self.maps.iter_mut(world) {
            let same = spawned.from.as_ref().filter(|from| from.0 == *map).map(|from| from.1);
            let Some(file) =
                (same.is_none() || spawned.version != map.file.version()).then(|| map.file.get()).flatten()
            else {
                continue;
            };
            spawned.version = map.file.version();
            if same != Some(file.digest) {
                spawned.from = Some((map.clone(), file.digest));
                due.push((entity, map.clone(), file, std::mem::take(&mut spawned.levels)));
            }
        }
        for (entity, map, file, old) in due {
            old.into_iter().for_each(|level| _ = world.try_despawn(level));
            spawn(world, entity, &map, &file);
        }
        self.center(world);
    }

    fn center(&mut self, world: &mut World) {
        let mut moves = Vec::new();
        self.cameras.update_archetypes(world);
        self.centered.update_archetypes(world);
        for (entity, centered) in self.centered.iter_manual(world) {
            let cameras = self.cameras.iter_manual(world).filter(|(_, view, _)| !view.is_empty());
            let first = cameras.min_by_key(|&(camera, _, spawn)| (!camera.is_on_screen(), camera.order, spawn));
            let (Some((_, view, _)), Some(level)) = (first, world.get::<WorldTransform>(centered.level)) else {
                continue;
            };
            let added = (level.affine().inverse().transform_point2(view.center() - view.scroll()) - centered.origin)
                * centered.lag;
            moves.extend((added.distance(centered.added) > 0.01).then_some((entity, added, centered.added)));
        }
        for (entity, added, old) in moves {
            world.get_mut::<Transform>(entity).iter_mut().for_each(|transform| transform.position += added - old);
            world.get_mut::<Centered>(entity).iter_mut().for_each(|centered| centered.added = added);
        }
    }
}

fn spawn(world: &mut World, root: Entity, map: &TileMap, file: &MapFile) {
    let Ok(entity) = world.get_entity(root) else { return };
    let (path, first) = (map.file.path().unwrap_or("a map"), file.levels.first().map(|level| &level.about.world));
    let chosen = |level: &&Level| match &map.level {
        Some(name) => {
            (level.about.name == *name || level.about.id == *name)
                && map.world.as_ref().is_none_or(|world| *world == level.about.world)
        }
        None => map.world.as_ref().or(first) == Some(&level.about.world),
    };
    let mut chosen: Vec<_> =
        file.levels.iter().filter(chosen).take(if map.level.is_some() { 1 } else { usize::MAX }).collect();
    chosen.sort_by_key(|level| level.about.depth);
    if let Some(name) = map.level.as_ref().or(map.world.as_ref()).filter(|_| chosen.is_empty()) {
        let known =
            Vec::from_iter(file.levels.iter().map(|level| format!("{} in {}", level.about.name, level.about.world)));
        log::error!("{path}: there is no level or world {name:?}; there are {}", known.join(", "));
    }
    let layers =
        || file.levels.iter().flat_map(|level| &level.nodes).filter_map(|node| Some(&node.layer.as_ref()?.name));
    for name in
        map.solid.iter().map(|solid| &solid.0).chain(&map.y_sorted).filter(|&name| layers().all(|own| own != name))
    {
        log::error!(
            "{path}: there is no layer {name:?}; there are {:?}",
            std::collections::BTreeSet::from_iter(layers())
        );
    }
    let mut spawner = Spawner {
        map,
        classes: world.get_resource::<Classes>().cloned().unwrap_or_default(),
        surface: entity.get::<Surface>().cloned(),
        above: (entity.get::<Layer>().copied().unwrap_or_default(), Z(entity.get::<Z>().map_or(0.0, |z| z.0) + 1.0)),
        tilesets: Vec::new(),
    };
    let levels = chosen.into_iter().map(|level| spawner.level(world, root, level)).collect();
    if let Some(mut spawned) = world.get_mut::<Spawned>(root) {
        spawned.levels = levels;
        world.trigger(MapSpawned { entity: root });
    }
}

struct Spawner<'a> {
    map: &'a TileMap,
    classes: Classes,
    surface: Option<Surface>,
    /// The place in the order of whatever lies above the y-sorted layers.
    above: (Layer, Z),
    /// Those of the file, each with its copy that has images.
    tilesets: Vec<[Arc<Tileset>; 2]>,
}

impl Spawner<'_> {
    fn level(&mut self, world: &mut World, root: Entity, level: &Level) -> Entity {
        let position = if self.map.level.is_some() { Vec2::ZERO } else { level.about.position };
        let top = world.spawn((level.about.clone(), Transform::from(position), ChildOf(root))).id();
        let mut sorted = Vec::new();
        for node in &level.nodes {
            let own = node
                .layer
                .as_ref()
                .is_some_and(|layer| layer.properties.flag("y_sort") || self.map.y_sorted.contains(&layer.name));
            sorted.push(own || node.parent.is_some_and(|parent| sorted[parent]));
        }
        let first_sorted = sorted.iter().position(|&sorted| sorted).unwrap_or(usize::MAX);
        let (last_sorted, mut entities) = (sorted.iter().rposition(|&sorted| sorted).unwrap_or(usize::MAX), Vec::new());
        for (index, node) in level.nodes.iter().enumerate() {
            let parent = node.parent.map_or(top, |parent| entities[parent]);
            // An observer of the game's may have despawned it.
            if world.get_entity(parent).is_err() {
                entities.push(parent);
                continue;
            }
            let mut entity = world.spawn((node.transform, ChildOf(parent)));
            entities.push(entity.id());
            let lag = node.parent.map_or(Vec2::ONE, |parent| level.nodes[parent].parallax) - node.parallax;
            if lag != Vec2::ZERO && !self.map.flat {
                entity.insert((
                    Parallax(node.parallax),
                    Centered { level: top, origin: level.parallax_origin, lag, added: Vec2::ZERO },
                ));
            }
            // What lies between two y-sorted layers must sort with them, or it would go under both.
            let among_sorted = (first_sorted..=last_sorted).contains(&index);
            if among_sorted && (node.object.is_some() || matches!(node.content, Content::Tiles(_))) {
                entity.insert(YSort::default());
            } else if among_sorted && matches!(node.content, Content::Image(_)) {
                log::warn!(
                    "{}: an image layer among y-sorted layers is drawn under them",
                    self.map.file.path().unwrap_or("a map")
                );
            } else if index > last_sorted && node.parent.is_none_or(|parent| parent <= last_sorted) {
                let mut groups = std::iter::successors(node.parent, |&group| level.nodes[group].parent);
                let own = groups.find_map(|group| layer_of(&level.nodes[group].layer.as_ref()?.properties));
                entity.insert((own.unwrap_or(self.above.0), self.above.1));
            }
            self.fill(&mut entity, node);
        }
        top
    }

    fn fill(&mut self, entity: &mut EntityWorldMut, node: &Node) {
        if node.opacity != 1.0 {
            entity.insert(Opacity(node.opacity));
        }
        if !node.visible {
            entity.insert(Visible(false));
        }
        match &node.content {
            Content::Tiles(tiles) => {
                let (mut tiles, name) = ((**tiles).clone(), node.layer.as_ref().map(|layer| &layer.name));
                tiles.tileset = self.with_images(&tiles.tileset, entity.resource());
                for (_, values) in self.map.solid.iter().filter(|solid| Some(&solid.0) == name) {
                    tiles.tileset = Tileset::clone(&tiles.tileset).with_solid(values.iter().copied()).into();
                }
                if node.parallax != Vec2::ONE {
                    tiles.set_blocking(false, false);
                }
                entity.insert(tiles);
            }
            Content::Background(_) if self.map.flat => {}
            Content::Image(image) | Content::Background(image) => {
                let tileset = self.with_images(&image.tileset, entity.resource());
                if node.parallax == Vec2::ONE {
                    solids::add_to_object(entity, image);
                }
                entity.insert(TileImage { tileset, ..image.clone() });
            }
            Content::Nothing => {}
        }
        if let Some(surface) = self.surface.clone().filter(|_| matches!(node.content, Content::Tiles(_))) {
            entity.insert(surface);
        }
        if let Some(layer) = &node.layer {
            obey(entity, &layer.properties);
            entity.insert(layer.clone());
        }
        if let Some(object) = &node.object {
            entity.insert(object.clone());
            for (_, outfit) in self.classes.0.iter().filter(|class| class.0 == object.class) {
                if !entity.is_despawned() {
                    outfit(entity, object);
                }
            }
        }
    }

    fn with_images(&mut self, tileset: &Arc<Tileset>, assets: &Assets) -> Arc<Tileset> {
        if let Some([_, known]) = self.tilesets.iter().find(|[own, _]| Arc::ptr_eq(own, tileset)) {
            return known.clone();
        }
        let mut copy = Tileset::clone(tileset);
        for picture in &mut copy.pictures {
            let options = ImageOptions { keys: picture.key.into_iter().collect(), ..Default::default() };
            picture.image = picture.path.as_ref().map(|path| assets.load_with(path, options)).unwrap_or_default();
            let material = |path| assets.share(Material::default().with_normal_map(assets.load(path)));
            picture.material = picture.normal_map.as_ref().map(material).unwrap_or_default();
        }
        let copy = Arc::new(copy);
        self.tilesets.push([tileset.clone(), copy.clone()]);
        copy
    }
}

fn layer_of(properties: &Properties) -> Option<Layer> {
    Some(Layer(properties.int("layer")?.clamp(i8::MIN.into(), i8::MAX.into()) as i8))
}

/// The properties of a layer that Kineo itself acts on.
fn obey(entity: &mut EntityWorldMut, properties: &Properties) {
    if let Some(layer) = layer_of(properties) {
        entity.insert(layer);
    }
    if properties.flag("unlit") {
        entity.insert(Unlit);
    }
}
