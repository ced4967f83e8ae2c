use std::borrow::BorrowMut;

use bevy_ecs::{component::Mutable, prelude::*};
use bevy_time::{Real, Time};
use unicode_segmentation::UnicodeSegmentation;

use super::Text;

/// Shows an entity's text a character at a time, and begins again when the words change. No line breaks anew as it goes.
///
/// It runs on real time, so a dialogue goes on while the game is paused.
#[derive(Component, Clone, Debug, PartialEq)]
pub struct Typewriter {
    /// Characters in a second.
    pub speed: f32,
    shown: f32,
    /// The words, and how many characters they have.
    known: Option<(String, usize)>,
}

impl Typewriter {
    /// Shows this many characters in a second.
    pub fn new(speed: f32) -> Self {
        Self { speed, shown: 0.0, known: None }
    }

    /// Shows all the rest at once.
    pub fn skip(&mut self) {
        self.shown = f32::INFINITY;
    }

    /// Whether all is shown.
    pub fn is_finished(&self) -> bool {
        self.known.as_ref().is_some_and(|(_, count)| self.shown >= *count as f32)
    }

    /// The system that works the typewriters of one kind of component that holds text.
    pub fn reveal<T: Component<Mutability = Mutable> + BorrowMut<Text>>(
        mut texts: Query<(&mut Self, &mut T)>,
        time: Res<Time<Real>>,
    ) {
        for (mut writer, mut holder) in &mut texts {
            let text: &Text = (*holder).borrow();
            if writer.known.as_ref().is_none_or(|(words, _)| words != text.as_str()) {
                let old = writer.known.replace((text.as_str().into(), text.as_str().graphemes(true).count()));
                writer.shown = if old.is_some() { 0.0 } else { writer.shown };
            }
            writer.shown += writer.speed.max(0.0) * time.delta_secs();
            let shown = if writer.is_finished() { usize::MAX } else { writer.shown as usize };
            if text.shown != shown {
                BorrowMut::<Text>::borrow_mut(&mut *holder).shown = shown;
            }
        }
    }
}
