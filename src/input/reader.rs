use std::{collections::VecDeque, mem::take};

use super::AnyButton;
use crate::math::Vec2;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Edge {
    Press,
    /// Holds the button without reporting a press.
    SilentPress,
    Release,
}

/// The input as one schedule has seen it so far.
#[derive(Debug, Default)]
pub(super) struct Reader {
    pub held: Vec<AnyButton>,
    /// What was held before this turn's edges.
    pub before: Vec<AnyButton>,
    pub edges: Vec<(AnyButton, Edge)>,
    pub wheel: Vec2,
    pub typed: String,
    pub waiting: VecDeque<(AnyButton, Edge)>,
    pub waiting_wheel: Vec2,
    pub waiting_text: String,
}

impl Reader {
    pub fn advance(&mut self) {
        (self.wheel, self.typed) = (take(&mut self.waiting_wheel), take(&mut self.waiting_text));
        self.before.clone_from(&self.held);
        self.edges.clear();
        // A second tap of one button waits for the next turn, where it can be told from the first.
        while let Some((button, edge)) = self.waiting.pop_front_if(|next| !self.edges.contains(next)) {
            self.edges.push((button, edge));
            match edge {
                Edge::Release => self.held.retain(|&held| held != button),
                Edge::Press | Edge::SilentPress => self.held.push(button),
            }
        }
    }
}
