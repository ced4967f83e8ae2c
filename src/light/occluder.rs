use std::{f32::consts::PI, sync::Arc};

use bevy_ecs::{entity::EntityHashSet, entity_disabling::Disabled, prelude::*};

use super::{casters::Casters, trace::Traces};
use crate::{
    asset::AssetEvent,
    camera::View,
    math::{Affine2, Rect, Vec2, sides, vec2},
    render::{Lineage, Placing, Rows, Textures},
    sprite::{NineSlice, Sprite, Tiling},
    table::{Changes, DENSE, EvenDisabled},
    transform::{Hierarchy, Transform, WorldTransform},
};

/// Blocks lights that have shadows, in view or not. It draws nothing, and follows the entity's [`Transform`].
///
/// Its own face stays lit, and occluders that touch act as one. It does not block a light that is inside it, such as
/// a lantern that it carries, nor any light while it is hidden.
#[derive(Component, Clone, Debug, PartialEq)]
#[component(summary_tick)]
#[require(Transform)]
pub enum Occluder {
    /// A rectangle.
    Rect(Rect),
    /// A centred circle of this radius.
    Circle(f32),
    /// A polygon, which may be concave and wind either way. One with no area is a line.
    Polygon(Arc<[Vec2]>),
    /// Thin walls from each point to the next, which block light from both sides.
    Line(Arc<[Vec2]>),
    /// The outline of the pixels of the entity's [`Sprite`] that are at least half opaque, in its current frame.
    /// A tiled or nine-slice sprite casts as a rectangle.
    Traced,
}

impl Occluder {
    /// A centred rectangle.
    pub fn rect(width: f32, height: f32) -> Self {
        Self::Rect(Rect::centered(Vec2::ZERO, vec2(width, height)))
    }

    /// A centred circle.
    pub fn circle(radius: f32) -> Self {
        Self::Circle(radius)
    }

    /// See [`Occluder::Polygon`].
    pub fn polygon(corners: impl IntoIterator<Item = Vec2>) -> Self {
        Self::Polygon(corners.into_iter().collect())
    }

    /// See [`Occluder::Line`].
    pub fn line(points: impl IntoIterator<Item = Vec2>) -> Self {
        Self::Line(points.into_iter().collect())
    }

    /// Its rings in the world, with the inside towards their sides' `perp`, and whether they are closed.
    fn outline(&self, world: Affine2) -> (Vec<Vec<Vec2>>, bool) {
        let mut ring: Vec<_> = match self {
            Self::Rect(rect) => rect.corners().to_vec(),
            Self::Circle(radius) => {
                // A polygon around it, whose corners stand out by a quarter of a pixel.
                let size = radius.abs() * world.matrix2.x_axis.length().max(world.matrix2.y_axis.length());
                let count = (PI * (size * 2.0).sqrt()).ceil().clamp(6.0, 96.0);
                let corner = |index| Vec2::from_angle(index as f32 * 2.0 * PI / count) * *radius / (PI / count).cos();
                (0..count as u32).map(corner).collect()
            }
            Self::Polygon(points) | Self::Line(points) => points.to_vec(),
            Self::Traced => Vec::new(),
        };
        ring.iter_mut().for_each(|point| *point = world.transform_point2(*point));
        let area: f32 = sides(&ring).map(|[a, b]| (a - ring[0]).perp_dot(b - ring[0])).sum();
        if area < 0.0 {
            ring.reverse();
        }
        (vec![ring], area != 0.0 && !matches!(self, Self::Line(_)))
    }
}

#[derive(Default)]
pub(super) struct Progress {
    /// In the order of the tables.
    hidden: Vec<Entity>,
    hidden_set: EntityHashSet,
    /// Traced ones whose images are loading.
    waiting: Vec<Entity>,
    traces: Traces,
}

type Columns =
    (Ref<'static, Occluder>, Ref<'static, WorldTransform>, Option<Ref<'static, Sprite>>, Has<Disabled>, Placing);

/// Keeps the casters up to date, with no work for occluders that have not changed.
pub(super) fn track(
    occluders: Query<Columns, EvenDisabled>,
    sliced: Query<(), Or<(With<Tiling>, With<NineSlice>)>>,
    (mut removed, mut unsprited): (RemovedComponents<Occluder>, RemovedComponents<Sprite>),
    mut events: MessageReader<AssetEvent>,
    (lineage, hierarchy): (Res<Lineage>, Res<Hierarchy>),
    (mut casters, mut textures): (ResMut<Casters>, ResMut<Textures>),
    mut progress: Local<Progress>,
) {
    removed.read().for_each(|entity| casters.remove(entity));
    if occluders.is_empty() {
        progress.traces = Traces::default();
        return unsprited.clear();
    }
    let retrace = events.read().filter(|event| progress.traces.forget(event)).count() > 0;
    let (mut todo, mut hidden) = (std::mem::take(&mut progress.waiting), Vec::new());
    for (column, worlds, sprites, disabled, placing) in occluders.contiguous_iter().expect(DENSE) {
        let (rows, (shapes, reshaped)) = (Rows::new(placing, &lineage, &hierarchy), Changes::split(column));
        let all = 0..shapes.len();
        if disabled || rows.is_styled() {
            let unseen = all.clone().filter(|&row| {
                disabled || rows.placed(row, &View::default()).is_none_or(|placed| placed.opacity == 0.0)
            });
            hidden.extend(unseen.map(|row| rows.entities()[row]));
        }
        let redrawn = sprites.map(Changes::of).unwrap_or_default().among(all.clone());
        let traced = redrawn.chain(all.clone().take_while(|_| retrace)).filter(|&row| shapes[row] == Occluder::Traced);
        let changed = reshaped.among(all.clone()).chain(Changes::of(worlds).among(all.clone())).chain(traced);
        todo.extend(changed.map(|row| rows.entities()[row]));
    }
    if hidden != progress.hidden {
        let set = EntityHashSet::from_iter(hidden.iter().copied());
        todo.extend(set.symmetric_difference(&progress.hidden_set));
        (progress.hidden, progress.hidden_set) = (hidden, set);
    }
    todo.extend(unsprited.read().filter(|&entity| occluders.contains(entity)));
    todo.sort_unstable();
    todo.dedup();

    for entity in todo {
        let Ok((occluder, world, sprite, ..)) = occluders.get(entity) else { continue };
        let outline = match sprite.filter(|_| *occluder == Occluder::Traced) {
            _ if progress.hidden_set.contains(&entity) => Some((Vec::new(), false)),
            Some(sprite) => progress
                .traces
                .outline(&sprite, sliced.contains(entity), world.affine(), &mut textures)
                .map(|rings| (rings, true)),
            None => Some(occluder.outline(world.affine())),
        };
        progress.waiting.extend(outline.is_none().then_some(entity));
        let (rings, closed) = outline.unwrap_or_default();
        casters.place(entity, rings, closed);
    }
}
