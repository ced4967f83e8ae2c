//! Finds the sprite under a point, as things were last drawn.

use bevy_ecs::{entity::Entities, prelude::*, system::SystemParam};

use super::pointing::Space;
use crate::{
    asset::AssetId,
    camera::{Camera, View},
    math::{Affine2, Mat2, Rect, Vec2},
    render::{Cel, Lineage, Mask, Placements, Placing, Plane, Rows, Textures, Trim},
    sprite::Sprite,
    table::DENSE,
    transform::{Hierarchy, SpawnOrder},
};

/// Lets the pointer find an entity's [`Sprite`]. Sprites without this do not stand in its way.
///
/// Each costs about 15 ns in a frame while the pointer is over the world.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Pickable {
    /// Anywhere in its frame.
    #[default]
    ByBox,
    /// Where its frame is at least half opaque.
    ByPixel,
}

#[derive(SystemParam)]
pub(super) struct Scene<'w, 's> {
    sprites: Query<'w, 's, (&'static Pickable, &'static Sprite, Placing)>,
    cameras: Query<'w, 's, (Entity, &'static Camera, &'static View, &'static SpawnOrder)>,
    parents: Query<'w, 's, &'static ChildOf>,
    masks: Query<'w, 's, &'static Mask>,
    placements: Placements<'w, 's>,
    inherited: (Res<'w, Lineage>, Res<'w, Hierarchy>),
    textures: Res<'w, Textures>,
    entities: &'w Entities,
}

impl Scene<'_, '_> {
    pub fn exists(&self, entity: Entity) -> bool {
        self.entities.get_spawned(entity).is_ok()
    }

    /// An entity and its ancestors. It ends even in a cycle.
    pub fn lineage(&self, entity: Entity) -> impl Iterator<Item = Entity> {
        [entity].into_iter().chain(self.parents.iter_ancestors(entity)).take(self.entities.len() as usize)
    }

    pub fn locate(&self, space: Space, point: Vec2) -> Option<Vec2> {
        match space {
            Space::Camera(camera) => Some(self.cameras.get(camera).ok()?.2.to_world(point)),
            Space::Scaled(scale) => Some(point * scale),
        }
    }

    pub fn topmost(&self, point: Vec2, except: Option<Entity>) -> Option<(Entity, Space)> {
        let cameras = self.cameras.iter().take_while(|_| !self.sprites.is_empty());
        let mut cameras: Vec<_> =
            cameras.filter(|(_, camera, view, _)| camera.is_on_screen() && view.contains(point)).collect();
        cameras.sort_by_key(|&(_, camera, _, spawn)| std::cmp::Reverse((camera.order, spawn)));
        for (entity, camera, view, _) in cameras {
            let (ground, mut hits) = (Plane::GROUND.under(point, view), Vec::new());
            for (pickables, sprites, placing) in self.sprites.contiguous_iter().expect(DENSE) {
                let rows = Rows::new(placing, &self.inherited.0, &self.inherited.1);
                let is_hit = |&row: &usize| {
                    let place = if rows.is_lifted() { rows.plane(row, view).under(point, view) } else { ground };
                    rows.placed(row, view)
                        .and_then(|placed| self.covers(&sprites[row], pickables[row], placed.world, place?))
                        == Some(true)
                };
                hits.extend((0..sprites.len()).filter(is_hit).map(|row| rows.entities()[row]));
            }
            hits.retain(|&hit| self.placements.get(hit, view, camera.layers).is_some());
            hits.retain(|&hit| {
                let place = self.placements.plane(hit, view).under(point, view).unwrap_or_default();
                self.lineage(hit)
                    .all(|entity| Some(entity) != except && self.shows(entity, camera, view, place) != Some(false))
            });
            let top = hits.into_iter().max_by_key(|&hit| self.placements.key(hit, view));
            if top.is_some() || camera.background.is_none_or(|color| color.a > 0.0) {
                return top.map(|top| (top, Space::Camera(entity)));
            }
        }
        None
    }

    #[inline]
    fn covers(&self, sprite: &Sprite, pickable: Pickable, world: Affine2, place: Vec2) -> Option<bool> {
        let cel = self.textures.cel(sprite.image.id(), sprite.cut, sprite.frame, AssetId::NONE)?;
        let whole = Cel { trim: cel.trim.map(|trim| Trim { part: Rect::UNIT, ..trim }), ..cel };
        let quad = sprite.bake(if pickable == Pickable::ByBox { &whole } else { &cel }, world);
        let uv = Mat2::from_cols(quad.across, quad.down).inverse() * (place - quad.origin);
        let opaque = || {
            let (area, image) = (self.textures.area(cel.look), sprite.image.get().filter(|image| !image.is_target()));
            let pixel =
                image.and_then(|image| image.get((area.corner.as_vec2() + uv * area.size.as_vec2()).as_ivec2()));
            pixel.is_none_or(|pixel| pixel.a >= 0.5)
        };
        Some(Rect::UNIT.contains(uv) && (pickable == Pickable::ByBox || opaque()))
    }

    /// Whether an entity's mask lets a place show, if it has one.
    fn shows(&self, entity: Entity, camera: &Camera, view: &View, place: Vec2) -> Option<bool> {
        let (mask, placed) = (self.masks.get(entity).ok()?, self.placements.get(entity, view, camera.layers)?);
        let (mut sprite, mut world) = (Sprite::new(mask.image.clone()), placed.world);
        if let Some(area) = mask.area {
            (sprite.size, world) = (Some(area.size()), world * Affine2::from_translation(area.center()));
        }
        Some(self.covers(&sprite, Pickable::ByPixel, world, place)? != mask.inverted)
    }
}
