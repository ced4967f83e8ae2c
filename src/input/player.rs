//! Answers questions about buttons and actions.

use super::{AnyButton, Input, Key, PadButton, Stick, reader::Edge};
use crate::math::{Vec2, vec2};

/// A key, a button, or the name of an action.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Control<'a> {
    /// Anything that can be pressed.
    Button(AnyButton),
    /// One of the [`Actions`](super::Actions).
    Action(&'a str),
}

impl<B: Into<AnyButton>> From<B> for Control<'_> {
    fn from(button: B) -> Self {
        Self::Button(button.into())
    }
}

impl<'a> From<&'a str> for Control<'a> {
    fn from(action: &'a str) -> Self {
        Self::Action(action)
    }
}

/// One player's share of the [`Input`], which says what each question means.
#[derive(Clone, Copy, Debug)]
pub struct Player<'i> {
    pub(super) input: &'i Input,
    /// `None` is anyone.
    pub(super) number: Option<u8>,
}

impl Player<'_> {
    /// Whether it is down.
    pub fn held<'a>(self, control: impl Into<Control<'a>>) -> bool {
        let control = control.into();
        self.input.reader().held.iter().any(|&button| self.uses(control, button))
    }

    /// Whether it has just gone down.
    pub fn pressed<'a>(self, control: impl Into<Control<'a>>) -> bool {
        self.has_edge(control.into(), Edge::Press)
    }

    /// Whether it has just come up.
    pub fn released<'a>(self, control: impl Into<Control<'a>>) -> bool {
        self.has_edge(control.into(), Edge::Release)
    }

    /// How far it is pressed, from 0 to 1. An axis goes from -1.
    pub fn value<'a>(self, control: impl Into<Control<'a>>) -> f32 {
        match control.into() {
            Control::Button(button) => self.depth(button, 0),
            Control::Action(action) => self.vector(action).x,
        }
    }

    /// Where an action of four directions points.
    pub fn vector(self, action: &str) -> Vec2 {
        self.sum(self.input.actions.working(action).iter().map(|binding| (&binding.buttons[..], binding.player)))
    }

    /// Where its D-pad or left stick points. Player 0 has the arrow keys and WASD too.
    pub fn direction(self) -> Vec2 {
        let (keys, pads) = ([Key::ARROWS, Key::WASD], [PadButton::DPAD, Stick::Left.buttons()]);
        let (keys, pads) = (keys.map(|keys| keys.map(AnyButton::from)), pads.map(|pads| pads.map(AnyButton::from)));
        self.sum(keys.iter().chain(&pads).map(|buttons| (&buttons[..], 0)))
    }

    /// Where one of its sticks points, after the dead zone.
    pub fn stick(self, stick: Stick) -> Vec2 {
        self.sum([(&stick.buttons().map(AnyButton::from)[..], 0)].into_iter())
    }

    fn sum<'a>(self, bindings: impl Iterator<Item = (&'a [AnyButton], u8)>) -> Vec2 {
        let ways = bindings.map(|(buttons, player)| {
            let depth = |index: usize| buttons.get(index).map_or(0.0, |&button| self.depth(button, player));
            if buttons.len() == 1 { vec2(depth(0), 0.0) } else { vec2(depth(1) - depth(0), depth(3) - depth(2)) }
        });
        ways.sum::<Vec2>().clamp(Vec2::NEG_ONE, Vec2::ONE).clamp_length_max(1.0)
    }

    fn depth(self, bound: AnyButton, player: u8) -> f32 {
        let Input { devices, withheld, muted, .. } = self.input;
        let by_degrees = devices
            .values
            .iter()
            .filter(|(button, ..)| !withheld.contains(button) && !muted.contains(&button.on_any_pad()))
            .map(|&(button, value, _)| (button, value));
        let plain =
            self.input.reader().held.iter().filter(|&held| devices.values.iter().all(|(button, ..)| button != held));
        let all = by_degrees.chain(plain.map(|&button| (button, 1.0)));
        all.filter(|&(button, _)| self.is(bound, player, button)).fold(0.0, |most, (_, value)| value.max(most))
    }

    /// An action goes down with its first button, and comes up with its last.
    fn has_edge(self, control: Control, wanted: Edge) -> bool {
        let reader = self.input.reader();
        if let Control::Action(action) = control {
            // A wrong name shows at once, and not at the first press.
            self.input.actions.working(action);
        }
        let mut down = reader.before.iter().filter(|&&button| self.uses(control, button)).count();
        reader.edges.iter().filter(|(button, _)| self.uses(control, *button)).any(|&(_, edge)| {
            let before = down;
            down = if edge == Edge::Release { down.saturating_sub(1) } else { down + 1 };
            edge == wanted && (before.min(down) == 0 || matches!(control, Control::Button(_)))
        })
    }

    fn uses(self, control: Control, button: AnyButton) -> bool {
        match control {
            Control::Button(bound) => self.is(bound, 0, button),
            Control::Action(action) => {
                let mut bindings = self.input.actions.working(action).iter();
                bindings.any(|binding| binding.buttons.iter().any(|&bound| self.is(bound, binding.player, button)))
            }
        }
    }

    /// Whether a real button is one that is bound for `player`, and this player's.
    fn is(self, bound: AnyButton, player: u8, button: AnyButton) -> bool {
        let owner = if let AnyButton::Pad(Some(pad), _) = button { pad } else { player };
        bound.covers(button) && self.number.is_none_or(|number| number == owner)
    }
}
