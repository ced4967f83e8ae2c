//! An overlay that shows where a frame's time goes, and what is drawn. F3 steps through its pages.

#[cfg(feature = "physics")]
mod colliders;
mod outlines;
mod panel;
mod timing;

use bevy_app::prelude::*;
use bevy_ecs::prelude::*;

use crate::{
    app::Stage,
    input::{Input, Key},
};

/// What the debug overlay shows.
#[derive(Resource, Clone, Copy, Debug, PartialEq, Eq)]
pub struct DebugOverlay {
    /// Steps from nothing to the figures, to those with outlines, and back. A game can take it away, or choose another.
    pub key: Option<Key>,
    /// Whether frame times and counts are shown.
    pub figures: bool,
    /// Whether quads, lights, occluders, colliders, joints and contacts are outlined.
    pub outlines: bool,
}

impl Default for DebugOverlay {
    fn default() -> Self {
        Self { key: Some(Key::F3), figures: false, outlines: false }
    }
}

/// Adds the [`DebugOverlay`].
#[derive(Default)]
pub struct DebugPlugin;

impl Plugin for DebugPlugin {
    fn build(&self, app: &mut App) {
        app.init_resource::<DebugOverlay>()
            .add_plugins(timing::plugin)
            .add_systems(PostUpdate, show.in_set(Stage::Overlay));
    }
}

fn show(world: &mut World) -> Result {
    let mut overlay = *world.resource::<DebugOverlay>();
    if overlay.key.is_some_and(|key| world.resource::<Input>().pressed(key)) {
        (overlay.figures, overlay.outlines) = (!overlay.outlines, overlay.figures && !overlay.outlines);
        world.insert_resource(overlay);
    }
    if overlay.outlines {
        world.run_system_cached(outlines::draw)?;
    }
    if overlay.figures {
        world.run_system_cached(panel::draw)?;
    }
    Ok(())
}
