//! Gamepads and fingers, whose movements are turned into presses and releases.

use serde::{Deserialize, Serialize};

use super::{AnyButton, InputEvent, MouseButton, PadButton, TouchZone};
use crate::math::Vec2;

/// What is pressed by degrees goes down above the first, and comes up below the second, so that it does not chatter.
const THRESHOLDS: [f32; 2] = [0.5, 0.35];

/// One of a gamepad's two sticks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Stick {
    /// The one for moving.
    Left,
    /// The one for aiming.
    Right,
}

impl Stick {
    /// Its left, right, up and down, as buttons.
    pub fn buttons(self) -> [PadButton; 4] {
        use PadButton::*;
        match self {
            Self::Left => [LeftStickLeft, LeftStickRight, LeftStickUp, LeftStickDown],
            Self::Right => [RightStickLeft, RightStickRight, RightStickUp, RightStickDown],
        }
    }
}

/// A gamepad that is plugged in.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Pad {
    /// Its player: the lowest number that was free when it came.
    pub player: u8,
    /// What it calls itself.
    pub name: String,
}

/// A finger on the screen.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Touch {
    /// It stays the same until the finger lifts.
    pub id: u64,
    /// Where it is in the window, in points.
    pub position: Vec2,
    /// Where it came down.
    pub start: Vec2,
    zone: TouchZone,
    is_mouse: bool,
}

/// A request to shake a gamepad.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rumble {
    /// Whose.
    pub pad: u8,
    /// From 0 to 1.
    pub strength: f32,
    /// For how long.
    pub seconds: f32,
}

#[derive(Debug)]
pub(super) struct Devices {
    pub pads: Vec<Pad>,
    pub touches: Vec<Touch>,
    pub dead_zone: f32,
    /// Each button of a gamepad that is not at rest, how far it is pressed, and whether that counts as down.
    pub values: Vec<(AnyButton, f32, bool)>,
}

impl Default for Devices {
    fn default() -> Self {
        Self { pads: Vec::new(), touches: Vec::new(), dead_zone: 0.2, values: Vec::new() }
    }
}

impl Devices {
    /// Appends an event, and what follows from it.
    pub fn translate(&mut self, event: InputEvent, width: f32, events: &mut Vec<InputEvent>) {
        events.push(match event {
            InputEvent::Press(button) => InputEvent::Press(button.on_pad(0)),
            InputEvent::Release(button) => InputEvent::Release(button.on_pad(0)),
            _ => event.clone(),
        });
        match event {
            InputEvent::Touch(id, place) => self.touch(id, place, width, events),
            InputEvent::Pad(pad, button, value) => self.set(AnyButton::Pad(Some(pad), button), value, events),
            InputEvent::Stick(pad, stick, tilt) => {
                // The dead zone is round, and the rest of the way is stretched to start from 0.
                let way = tilt.normalize_or_zero()
                    * ((tilt.length() - self.dead_zone) / (1.0 - self.dead_zone)).clamp(0.0, 1.0);
                for (button, value) in stick.buttons().into_iter().zip([-way.x, way.x, -way.y, way.y]) {
                    self.set(AnyButton::Pad(Some(pad), button), value, events);
                }
            }
            InputEvent::Plugged(player, name) => {
                self.pads.retain(|pad| pad.player != player);
                self.pads.extend(name.map(|name| Pad { player, name }));
                self.pads.sort_by_key(|pad| pad.player);
                let own = self
                    .values
                    .extract_if(.., |(button, ..)| matches!(button, AnyButton::Pad(pad, _) if *pad == Some(player)));
                events.extend(own.map(|(button, ..)| InputEvent::Release(button)));
            }
            InputEvent::FocusLost => (self.touches, self.values) = Default::default(),
            _ => {}
        }
    }

    fn set(&mut self, button: AnyButton, value: f32, events: &mut Vec<InputEvent>) {
        let was_down = self.values.extract_if(.., |old| old.0 == button).any(|(.., down)| down);
        let down = value > THRESHOLDS[usize::from(was_down)];
        self.values.extend((value > 0.0).then_some((button, value.min(1.0), down)));
        events.extend((down != was_down).then_some(if down {
            InputEvent::Press(button)
        } else {
            InputEvent::Release(button)
        }));
    }

    fn touch(&mut self, id: u64, place: Option<Vec2>, width: f32, events: &mut Vec<InputEvent>) {
        let left = AnyButton::Mouse(MouseButton::Left);
        match (self.touches.iter().position(|touch| touch.id == id), place) {
            (None, None) => {}
            (None, Some(start)) => {
                let (zone, is_mouse) =
                    (if start.x < width / 2.0 { TouchZone::Left } else { TouchZone::Right }, self.touches.is_empty());
                self.touches.push(Touch { id, position: start, start, zone, is_mouse });
                events.extend([InputEvent::Pointer(place), InputEvent::Press(left)].into_iter().filter(|_| is_mouse));
                events.push(InputEvent::Press(AnyButton::Touch(zone)));
            }
            (Some(index), Some(position)) => {
                self.touches[index].position = position;
                events.extend(self.touches[index].is_mouse.then_some(InputEvent::Pointer(place)));
            }
            (Some(index), None) => {
                let Touch { zone, is_mouse, .. } = self.touches.remove(index);
                events.extend(
                    self.touches
                        .iter()
                        .all(|other| other.zone != zone)
                        .then_some(InputEvent::Release(AnyButton::Touch(zone))),
                );
                events.extend([InputEvent::Release(left), InputEvent::Pointer(None)].into_iter().filter(|_| is_mouse));
            }
        }
    }
}
