use std::collections::VecDeque;

use bevy_ecs::prelude::*;

use super::{Button, Key};
use crate::math::{Vec2, vec2};

/// Something that the player did. The window and the test harness pass these to [`Input::send`].
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum InputEvent {
    /// A button went down.
    Press(Button),
    /// A button came up.
    Release(Button),
    /// The pointer moved to this place in the window, in points, or left the window.
    Pointer(Option<Vec2>),
    /// The wheel turned by this many notches. Positive y is away from the player.
    Wheel(Vec2),
    /// The window lost the keyboard, which releases every button.
    FocusLost,
}

/// What the player is doing.
///
/// `Update` and `FixedUpdate` each see every press and every release exactly once, at any frame rate. The exception
/// is a press made while time is paused, which `FixedUpdate` never sees.
#[derive(Resource, Debug, Default)]
pub struct Input {
    inbox: Vec<InputEvent>,
    /// What is down after every event so far.
    down: Vec<Button>,
    pointer: Option<Vec2>,
    frame: Reader,
    tick: Reader,
    in_tick: bool,
}

impl Input {
    /// Whether the button is down.
    pub fn held(&self, button: impl Into<Button>) -> bool {
        self.reader().held.contains(&button.into())
    }

    /// Whether the button has just gone down.
    pub fn pressed(&self, button: impl Into<Button>) -> bool {
        self.reader().edges.contains(&(button.into(), Edge::Press))
    }

    /// Whether the button has just come up.
    pub fn released(&self, button: impl Into<Button>) -> bool {
        self.reader().edges.contains(&(button.into(), Edge::Release))
    }

    /// Every button that has just gone down.
    pub fn presses(&self) -> impl Iterator<Item = Button> {
        self.reader().edges.iter().filter(|(_, edge)| *edge == Edge::Press).map(|(button, _)| *button)
    }

    /// -1 while only `negative` is held, 1 while only `positive` is, and otherwise 0.
    pub fn axis(&self, negative: impl Into<Button>, positive: impl Into<Button>) -> f32 {
        f32::from(self.held(positive)) - f32::from(self.held(negative))
    }

    /// Where the arrow keys or WASD point: a vector of length 1, or zero. Down is positive y.
    pub fn direction(&self) -> Vec2 {
        let arrows = vec2(self.axis(Key::ArrowLeft, Key::ArrowRight), self.axis(Key::ArrowUp, Key::ArrowDown));
        let letters = vec2(self.axis(Key::A, Key::D), self.axis(Key::W, Key::S));
        (arrows + letters).clamp(Vec2::NEG_ONE, Vec2::ONE).normalize_or_zero()
    }

    /// How many notches the wheel has just turned. Positive y is away from the player.
    pub fn wheel(&self) -> Vec2 {
        self.reader().wheel
    }

    /// Where the pointer is in the window, in points. The `Cursor` resource has its place in the world.
    pub fn pointer(&self) -> Option<Vec2> {
        self.pointer
    }

    /// Queues an event for the next frame.
    pub fn send(&mut self, event: InputEvent) {
        self.inbox.push(event);
    }

    fn reader(&self) -> &Reader {
        if self.in_tick { &self.tick } else { &self.frame }
    }

    pub(super) fn begin_frame(&mut self, paused: bool) {
        // The pointer stays where it clicked until the next frame, however fast it has moved on.
        let is_click = |event: &InputEvent| matches!(event, InputEvent::Press(Button::Mouse(_)));
        let click = self.inbox.iter().position(is_click).unwrap_or(self.inbox.len());
        let moves_on = (click..self.inbox.len()).find(|&at| matches!(self.inbox[at], InputEvent::Pointer(_)));
        let later = self.inbox.split_off(moves_on.unwrap_or(self.inbox.len()));
        for event in std::mem::replace(&mut self.inbox, later) {
            match event {
                InputEvent::Press(button) => self.press(button, paused),
                InputEvent::Release(button) => self.release(button),
                InputEvent::FocusLost => self.down.clone().into_iter().for_each(|button| self.release(button)),
                InputEvent::Pointer(place) => self.pointer = place,
                InputEvent::Wheel(notches) => {
                    self.frame.waiting_wheel += notches;
                    self.tick.waiting_wheel += if paused { Vec2::ZERO } else { notches };
                }
            }
        }
        self.frame.advance();
    }

    pub(super) fn begin_tick(&mut self) {
        self.in_tick = true;
        self.tick.advance();
    }

    pub(super) fn end_tick(&mut self) {
        self.in_tick = false;
    }

    fn press(&mut self, button: Button, paused: bool) {
        if !self.down.contains(&button) {
            self.down.push(button);
            self.frame.waiting.push_back((button, Edge::Press));
            self.tick.waiting.push_back((button, if paused { Edge::SilentPress } else { Edge::Press }));
        }
    }

    fn release(&mut self, button: Button) {
        let Some(index) = self.down.iter().position(|&down| down == button) else { return };
        self.down.remove(index);
        for reader in [&mut self.frame, &mut self.tick] {
            match reader.waiting.iter().position(|&waiting| waiting == (button, Edge::SilentPress)) {
                Some(unseen) => drop(reader.waiting.remove(unseen)),
                None => reader.waiting.push_back((button, Edge::Release)),
            }
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Edge {
    Press,
    /// Holds the button without reporting a press.
    SilentPress,
    Release,
}

/// The input as one schedule has seen it so far.
#[derive(Debug, Default)]
struct Reader {
    held: Vec<Button>,
    edges: Vec<(Button, Edge)>,
    wheel: Vec2,
    waiting: VecDeque<(Button, Edge)>,
    waiting_wheel: Vec2,
}

impl Reader {
    fn advance(&mut self) {
        self.wheel = std::mem::take(&mut self.waiting_wheel);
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
