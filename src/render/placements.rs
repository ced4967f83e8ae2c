use std::slice::from_ref;

use bevy_ecs::{prelude::*, system::SystemParam};

use super::{Lineage, MaskId, Placed, Placing, Plane, Rows, SortKey};
use crate::{
    camera::{LayerMask, View},
    transform::Hierarchy,
};

/// Tells where single entities were last drawn, with all that they inherit. For many, [`Rows`] is quicker.
#[derive(SystemParam)]
pub struct Placements<'w, 's> {
    entities: Query<'w, 's, Placing>,
    lineage: Res<'w, Lineage>,
    hierarchy: Res<'w, Hierarchy>,
}

impl Placements<'_, '_> {
    /// Where and how an entity shows in a view of these layers, unless it is hidden there.
    pub fn get(&self, entity: Entity, view: &View, layers: LayerMask) -> Option<Placed> {
        self.with_row(entity, |rows| rows.placed(0, view).filter(|_| layers.contains(rows.inherited_layer(0))))?
    }

    /// Its place in the draw order of a view.
    pub fn key(&self, entity: Entity, view: &View) -> Option<SortKey> {
        self.with_row(entity, |rows| rows.key_on(0, &rows.plane(0, view), view))
    }

    /// The plane that it is drawn on in a view.
    pub fn plane(&self, entity: Entity, view: &View) -> Plane {
        self.with_row(entity, |rows| rows.plane(0, view)).unwrap_or(Plane::GROUND)
    }

    /// The mask that it is drawn through, in any camera's list of this frame.
    pub fn mask(&self, entity: Entity) -> MaskId {
        self.with_row(entity, |rows| rows.mask(0)).unwrap_or_default()
    }

    fn with_row<T>(&self, entity: Entity, ask: impl FnOnce(Rows) -> T) -> Option<T> {
        let (entity, world, child, parent, own, masked, params) = self.entities.get(entity).ok()?;
        let (spawn, layer, z, y_sort, opacity, visible, parallax, unlit, (billboard, elevation, tilt)) = own;
        let stances = (billboard.map(from_ref), elevation.map(from_ref), tilt.map(from_ref));
        let (order, fading) = (
            (layer.map(from_ref), z.map(from_ref), y_sort.map(from_ref)),
            (opacity.map(from_ref), visible.map(from_ref)),
        );
        let own =
            (from_ref(spawn), order.0, order.1, order.2, fading.0, fading.1, parallax.map(from_ref), unlit, stances);
        let table = (from_ref(&entity), from_ref(world), child, parent, own, masked, params.map(from_ref));
        Some(ask(Rows::new(table, &self.lineage, &self.hierarchy)))
    }
}
