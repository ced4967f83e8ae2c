use std::mem::take;

use bevy_ecs::prelude::*;

use super::{
    Font, Text, TextLayout,
    faces::Faces,
    raster::Rasters,
    shape::{Breaker, Paragraphs, Shaped},
};
use crate::{
    app::Live,
    asset::{AssetEvent, Assets},
    error::contained,
    math::Vec2,
    replay::Tape,
};

/// Measures text, lays it out, and keeps the glyphs that have been drawn.
#[derive(Resource)]
pub struct Fonts {
    pub(super) faces: LazyFaces,
    pub(super) rasters: Rasters,
    breaker: Breaker,
    spare: Paragraphs,
    generation: u32,
}

/// A game with no text never reads a font.
pub(super) struct LazyFaces(Option<Faces>, bool);

impl LazyFaces {
    pub fn get_or_init(&mut self) -> &mut Faces {
        self.0.get_or_insert_with(|| Faces::new(self.1))
    }
}

impl Fonts {
    /// The length of a text's longest line, and the height of them all. It is zero while a font loads.
    pub fn measure(&mut self, text: &Text) -> Vec2 {
        let mut layout = TextLayout::default();
        self.lay_out(text, text.wrap, &mut layout);
        layout.size()
    }

    /// Brings a layout up to date with a text, wrapped at any width. It does only the work that has become needed.
    pub fn lay_out(&mut self, text: &Text, wrap: Option<f32>, layout: &mut TextLayout) {
        let (key, broken) = (Shaped::key(text, self.generation), Some((wrap, text.align, text.line_spacing)));
        if (layout.shaped.key, layout.broken) == (key, broken) {
            return;
        }
        let done = contained(|| {
            let shaped = &mut layout.shaped;
            if std::mem::replace(&mut shaped.key, key) != key || shaped.released {
                if shaped.paragraphs.is_empty() {
                    shaped.paragraphs = take(&mut self.spare);
                }
                shaped.shape(text, self.faces.get_or_init());
            }
            self.breaker.break_lines(text, wrap, layout);
        });
        if let Err(cause) = done {
            log::error!("{}: {cause}, so a text is not drawn", text.font.path().unwrap_or("a font"));
            layout.shaped.paragraphs.clear();
            self.breaker.break_lines(text, wrap, layout);
        }
        (layout.broken, layout.ink.made_for) = (broken, None);
        // Only text whose width is being tried out keeps its shaping. The rest share memory that stays in the cache.
        layout.shaped.released = wrap == text.wrap;
        if layout.shaped.released {
            self.spare = take(&mut layout.shaped.paragraphs);
        }
    }

    /// A count that goes up when every text must be laid out again, as after a font has loaded.
    pub fn generation(&self) -> u32 {
        self.generation
    }

    /// Says whether a character that none of the game's fonts has is looked for in the computer's own. It is by default,
    /// except in headless or recorded runs. Set it before any text is shown.
    pub fn use_system_fonts(&mut self, allowed: bool) {
        self.faces.get_or_init().may_use_system = allowed;
    }

    pub(super) fn receive(&mut self, event: AssetEvent, assets: &Assets) {
        let Some(faces) = &mut self.faces.0 else { return };
        let forgotten = faces.forget(event.id());
        if forgotten {
            self.rasters.clear();
        }
        self.generation =
            self.generation.wrapping_add((forgotten || assets.handle::<Font>(event.id()).is_some()).into());
    }
}

impl FromWorld for Fonts {
    fn from_world(world: &mut World) -> Self {
        let faces = LazyFaces(
            None,
            world.get_resource::<Live>().is_some_and(|live| live.0) && !world.resource::<Tape>().is_running(),
        );
        Self { faces, rasters: Rasters::default(), breaker: Breaker::default(), spare: Vec::new(), generation: 0 }
    }
}
