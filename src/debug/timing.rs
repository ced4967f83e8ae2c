//! Times each part of a frame, while the figures are shown.

use std::time::Instant;

use bevy_app::prelude::*;
use bevy_ecs::prelude::*;

use super::DebugOverlay;
use crate::app::{Stage, TapeSystems};

pub const PARTS: [&str; 9] =
    ["game", "animate", "propagate", "prepare", "bake", "light", "effects, UI", "order", "draw, wait"];

/// When the frame began and each part ended.
#[derive(Resource, Default)]
pub struct Timings {
    marks: [Option<Instant>; PARTS.len() + 1],
    /// What each part of the last frame took, in milliseconds.
    pub last: [f32; PARTS.len()],
}

pub fn plugin(app: &mut App) {
    use Stage::*;
    app.init_resource::<Timings>().add_systems(Main, mark(0).in_set(TapeSystems));
    app.add_systems(PostUpdate, (mark(1).before(Animate), mark(PARTS.len()).after(Draw)));
    let between = [
        (Animate, Follow),
        (Propagate, Prepare),
        (Prepare, Bake),
        (Bake, Light),
        (Light, Effects),
        (Overlay, Order),
        (Order, Draw),
    ];
    for (index, (before, after)) in (2..).zip(between) {
        app.add_systems(PostUpdate, mark(index).after(before).before(after));
    }
}

fn mark(index: usize) -> impl FnMut(Res<DebugOverlay>, ResMut<Timings>) {
    move |overlay, mut timings| {
        let Timings { marks, last } = timings.bypass_change_detection();
        marks[index] = overlay.figures.then(Instant::now);
        if index == PARTS.len() && overlay.figures {
            *last = std::array::from_fn(|part| {
                marks[part].zip(marks[part + 1]).map_or(0.0, |(start, end)| (end - start).as_secs_f32() * 1e3)
            });
        }
    }
}
