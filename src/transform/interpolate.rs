use std::f32::consts::{PI, TAU};

use bevy_ecs::{lifecycle::HookContext, prelude::*, world::DeferredWorld};
use bevy_time::prelude::*;

use super::Transform;
use crate::{
    math::{Affine2, Vec2},
    parallel::{self, JOB_SIZE},
    table::{Column, ColumnPart, DENSE},
};

/// Draws an entity that moves in `FixedUpdate` between its last two places, so that it glides at any frame rate.
///
/// Its [`Transform`] is left alone. A position, rotation or scale that is set outside the fixed step shows at once.
#[derive(Component, Clone, Debug, Default)]
#[component(summary_tick, on_remove = redraw)]
#[require(Transform)]
pub struct Interpolated {
    /// The transform before and after the last tick, if that tick changed it.
    tick: Option<[Transform; 2]>,
    before: Option<Transform>,
    progress: f32,
}

impl Interpolated {
    /// Shows this tick's move as a jump. Call it after a teleport in `FixedUpdate`.
    pub fn snap(&mut self) {
        (self.before, self.tick) = (None, None);
    }

    #[inline]
    fn apply(&self, now: &Transform) -> Transform {
        let mut drawn = *now;
        let Some([from, to]) = self.tick else { return drawn };
        if now.position == to.position {
            drawn.position = from.position + (to.position - from.position) * self.progress;
        }
        if now.rotation == to.rotation && from.rotation != to.rotation {
            let shorter_turn = (to.rotation - from.rotation + PI).rem_euclid(TAU) - PI;
            drawn.rotation = to.rotation - shorter_turn * (1.0 - self.progress);
        }
        // Facing the other way is a jump, not a squeeze through nothing.
        if now.scale == to.scale && (from.scale * to.scale).cmpge(Vec2::ZERO).all() {
            drawn.scale = from.scale + (to.scale - from.scale) * self.progress;
        }
        drawn
    }
}

/// The local matrix to draw an entity with.
#[inline]
pub(super) fn drawn(transform: &Transform, interpolated: Option<&Interpolated>) -> Affine2 {
    match interpolated {
        Some(interpolated) => interpolated.apply(transform).affine(),
        None => transform.affine(),
    }
}

pub(super) fn before_tick(movers: Movers) {
    for_each(movers, |transform, column, row| column.bypass()[row % JOB_SIZE].before = Some(*transform));
}

pub(super) fn after_tick(movers: Movers) {
    for_each(movers, |transform, column, row| {
        let own = column.get(row);
        let tick = own.before.filter(|before| before != transform).map(|before| [before, *transform]);
        // An entity at rest stays unchanged, and so costs nothing to draw.
        if tick.is_some() || own.tick.is_some() {
            column.change(row).tick = tick;
        }
    });
}

pub(super) fn blend(movers: Movers, time: Res<Time<Fixed>>) {
    let progress = time.overstep_fraction();
    for_each(movers, |_, column, row| {
        if column.get(row).tick.is_some() {
            column.change(row).progress = progress;
        }
    });
}

type Movers<'w, 's> = Query<'w, 's, (&'static Transform, &'static mut Interpolated)>;

fn for_each(mut movers: Movers, visit: impl Fn(&Transform, &mut ColumnPart<Interpolated>, usize) + Sync) {
    let tables = movers.contiguous_iter_mut().expect(DENSE);
    let mut tables: Vec<_> = tables.map(|(transforms, column)| (transforms, Column::new(column))).collect();
    let jobs = tables.iter_mut().flat_map(|(transforms, column)| column.parts().map(|part| (*transforms, part)));
    parallel::for_each(jobs, |(transforms, mut part)| {
        part.rows().for_each(|row| visit(&transforms[row], &mut part, row));
    });
}

fn redraw(mut world: DeferredWorld, context: HookContext) {
    if let Some(mut transform) = world.get_mut::<Transform>(context.entity) {
        transform.set_changed();
    }
}
