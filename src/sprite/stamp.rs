//! Works out what is the same about a sprite wherever it is, only when the sprite or its image changes.

use std::{hint::black_box, sync::Mutex};

use bevy_ecs::prelude::*;
use glam::Vec4Swizzles;

use super::{Anchor, Sprite};
use crate::{
    asset::{AssetId, Handle},
    math::{Affine2, Rect, Vec2, Vec4, vec2},
    parallel::{self, JOB_SIZE},
    render::{Cel, Look, Picks, Quad, Surface, Textures, Trim},
    table::{BLOCK, Changes, Column, DENSE, EvenDisabled, full_mask, picked, pieces},
};

/// A sprite, ready to bake. It counts as changed only when its outline does.
#[derive(Component, Clone, Copy)]
#[component(summary_tick)]
pub(super) struct Stamp {
    /// Width and height, which are negative if flipped, and the anchor.
    outline: [f32; 4],
    tint: [u8; 4],
    look: Look,
}

impl Stamp {
    #[inline]
    pub fn new(sprite: &Sprite, cel: &Cel) -> Self {
        let sign = |flip: bool| if flip { -1.0 } else { 1.0 };
        let mut size = sprite.size.unwrap_or(cel.size) * vec2(sign(sprite.flip_x), sign(sprite.flip_y));
        let mut anchor = sprite.anchor;
        if cel.trim.is_some() || anchor.x == Anchor::PIVOT.x {
            let Trim { part, pivot } = cel.trim.unwrap_or(Trim { part: Rect::UNIT, pivot: Anchor::CENTER });
            let whole = if anchor == Anchor::PIVOT { pivot } else { anchor };
            (size, anchor) = (size * part.size(), (whole - part.min) / part.size());
        }
        Self {
            outline: [size.x, size.y, anchor.x, anchor.y],
            tint: sprite.tint.to_bytes(),
            look: cel.look.with_blend(sprite.blend).with_filter(sprite.filter),
        }
    }

    /// The size before any scaling.
    pub fn size(&self) -> Vec2 {
        vec2(self.outline[0], self.outline[1]).abs()
    }

    #[inline(always)]
    pub fn bake(&self, world: Affine2) -> Quad {
        let outline = Vec4::from_array(self.outline);
        let edges = Vec4::from_array(world.matrix2.to_cols_array()) * outline.xxyy();
        let to_anchor = edges * outline.zzww();
        let origin: Vec2 = (world.translation.extend(0.0).extend(0.0) - (to_anchor + to_anchor.zwxy())).xy();
        Quad { across: edges.xy(), down: edges.zw(), origin, tint: self.tint, look: self.look }
    }
}

/// The stamp of a sprite whose image is loading. Its quad is NaN, which no view takes.
impl Default for Stamp {
    fn default() -> Self {
        Self { outline: [f32::NAN; 4], tint: [0; 4], look: Look::SOLID }
    }
}

/// What the stamps were last worked out against.
#[derive(Default)]
pub(super) struct Progress {
    /// Sprites whose images or materials are loading, perhaps more than once each.
    waiting: Vec<Entity>,
    /// How many there were when they were last tried.
    tried: usize,
    arrivals: u32,
    generation: u32,
}

/// A sprite whose material has come, changed or gone counts as changed.
pub(super) fn notice_surfaces(
    surfaces: Query<(Entity, Ref<Surface>), EvenDisabled>,
    mut removed: RemovedComponents<Surface>,
    mut sprites: Query<&mut Sprite, EvenDisabled>,
) {
    let tables = surfaces.contiguous_iter().expect(DENSE);
    let changed =
        tables.flat_map(|(entities, column)| Changes::of(column).among(0..entities.len()).map(|row| entities[row]));
    for entity in changed.chain(removed.read()) {
        sprites.get_mut(entity).iter_mut().for_each(|sprite| sprite.set_changed());
    }
}

pub(super) fn update(
    mut sprites: Query<(Entity, Ref<Sprite>, Option<&Surface>, &mut Stamp), EvenDisabled>,
    mut textures: ResMut<Textures>,
    mut progress: Local<Progress>,
) {
    let everything = std::mem::replace(&mut progress.generation, textures.generation()) != textures.generation();
    let tables = sprites.contiguous_iter_mut().expect(DENSE).filter_map(|(entities, sprites, surfaces, stamps)| {
        let (sprites, changes) = Changes::split(sprites);
        (everything || changes.possible()).then(|| (entities, sprites, surfaces, changes, Column::new(stamps)))
    });
    let mut tables: Vec<_> = tables.collect();
    let jobs = tables.iter_mut().flat_map(|(entities, sprites, surfaces, changes, stamps)| {
        stamps.parts().map(|stamps| (*entities, *sprites, *surfaces, *changes, stamps))
    });
    let unprepared = Mutex::new(Vec::new());
    parallel::for_each(jobs, |(entities, sprites, surfaces, changes, mut stamps)| {
        let mut missed = Vec::new();
        let rows = if everything || changes.any(stamps.rows()) { stamps.rows() } else { 0..0 };
        let mut masks = Picks::default();
        for (mask, block) in masks.iter_mut().zip(pieces(rows.clone(), BLOCK)) {
            *mask = if everything { full_mask(block.len()) } else { changes.mask(block.clone()) };
            // A short loop has many scattered rows on their way from memory at once, which the long one below cannot.
            if *mask != u64::MAX {
                picked(block.start, *mask).for_each(|row| _ = black_box((sprites[row].frame, stamps.get(row).tint)));
            }
        }
        for (mask, block) in masks.into_iter().zip(pieces(rows, BLOCK)) {
            for row in picked(block.start, mask) {
                let sprite = &sprites[row];
                let material = surfaces.map_or(AssetId::NONE, |surfaces| surfaces[row].0.id());
                let Some(cel) = textures.cel(sprite.image.id(), sprite.cut, sprite.frame, material) else {
                    missed.push(entities[row]);
                    continue;
                };
                let stamp = Stamp::new(sprite, &cel);
                let moved = Vec4::from_array(stamp.outline) != Vec4::from_array(stamps.get(row).outline);
                *(if moved { stamps.change(row) } else { &mut stamps.bypass()[row % JOB_SIZE] }) = stamp;
            }
        }
        if !missed.is_empty() {
            unprepared.lock().expect("nothing panics under this lock").append(&mut missed);
        }
    });

    drop(tables);

    // Only one thread can prepare frames.
    let mut todo = unprepared.into_inner().expect("nothing panics under this lock");
    let retry = progress.arrivals != textures.arrivals() || progress.waiting.len() > progress.tried * 2;
    if retry {
        todo.append(&mut progress.waiting);
        progress.arrivals = textures.arrivals();
    }
    todo.sort_unstable();
    todo.dedup();
    for entity in todo {
        let Ok((_, sprite, surface, mut stamp)) = sprites.get_mut(entity) else { continue };
        let cel = textures.prepare_cel(
            &sprite.image,
            sprite.cut,
            sprite.frame,
            surface.map_or(&Handle::default(), |surface| &surface.0),
        );
        *stamp = cel.map_or_else(Stamp::default, |cel| Stamp::new(&sprite, &cel));
        progress.waiting.extend(cel.is_none().then_some(entity));
    }
    if retry {
        progress.tried = progress.waiting.len();
    }
}
