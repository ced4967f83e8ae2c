use bevy_ecs::prelude::*;

use super::{
    Actions, AnyButton, Control, Pad, Player, Rumble, Touch,
    devices::Devices,
    event::InputEvent,
    reader::{Edge, Reader},
};
use crate::math::Vec2;

/// What the player is doing. Its questions take a key, a button, or the name of an action.
///
/// `Update` and `FixedUpdate` each see every press and every release exactly once, at any frame rate. The exception
/// is a press made while time is paused, which `FixedUpdate` never sees.
#[derive(Resource, Debug, Default)]
pub struct Input {
    /// The named actions, and what they are bound to.
    pub actions: Actions,
    pub(super) devices: Devices,
    pub(super) inbox: Vec<InputEvent>,
    /// What has come in, and waits for a later frame.
    later: Vec<InputEvent>,
    events: Vec<InputEvent>,
    /// What is down after every event so far.
    down: Vec<AnyButton>,
    /// What is down, but has been kept from the game.
    pub(super) withheld: Vec<AnyButton>,
    /// What has no value by degrees in this frame.
    pub(super) muted: Vec<AnyButton>,
    pointer: Option<Vec2>,
    rumbles: Vec<Rumble>,
    frame: Reader,
    tick: Reader,
    in_tick: bool,
}

impl Input {
    /// Whether it is down.
    ///
    /// # Panics
    /// If it names an action that was never bound, as do the other questions.
    pub fn held<'a>(&self, control: impl Into<Control<'a>>) -> bool {
        self.anyone().held(control)
    }

    /// Whether it has just gone down.
    pub fn pressed<'a>(&self, control: impl Into<Control<'a>>) -> bool {
        self.anyone().pressed(control)
    }

    /// Whether it has just come up.
    pub fn released<'a>(&self, control: impl Into<Control<'a>>) -> bool {
        self.anyone().released(control)
    }

    /// How far it is pressed, from 0 to 1. An axis goes from -1.
    pub fn value<'a>(&self, control: impl Into<Control<'a>>) -> f32 {
        self.anyone().value(control)
    }

    /// Where an action of four directions points, with a length of at most 1. Down is positive y.
    pub fn vector(&self, action: &str) -> Vec2 {
        self.anyone().vector(action)
    }

    /// The value of `positive`, less that of `negative`.
    pub fn axis<'a>(&self, negative: impl Into<Control<'a>>, positive: impl Into<Control<'a>>) -> f32 {
        self.value(positive) - self.value(negative)
    }

    /// Where the arrow keys, WASD, a D-pad or a left stick point, with a length of at most 1. Down is positive y.
    pub fn direction(&self) -> Vec2 {
        self.anyone().direction()
    }

    /// The same questions for one player, counting from 0, who has the gamepad of that number.
    pub fn player(&self, number: u8) -> Player<'_> {
        Player { input: self, number: Some(number) }
    }

    /// Every button that has just gone down. A key comes once, by its place.
    pub fn presses(&self) -> impl Iterator<Item = AnyButton> {
        let presses = self.reader().edges.iter().filter(|(_, edge)| *edge == Edge::Press).map(|(button, _)| *button);
        presses.filter(|button| !matches!(button, AnyButton::Char(_)))
    }

    /// How many notches the wheel has just turned. Positive y is away from the player.
    pub fn wheel(&self) -> Vec2 {
        self.reader().wheel
    }

    /// What has just been typed, by the keyboard's layout or through an input method.
    pub fn typed(&self) -> &str {
        &self.reader().typed
    }

    /// Where the pointer is in the window, in points. The `Cursor` resource has its place in the world.
    pub fn pointer(&self) -> Option<Vec2> {
        self.pointer
    }

    /// The fingers on the screen, from the first that came. That one also acts as the mouse.
    pub fn touches(&self) -> &[Touch] {
        &self.devices.touches
    }

    /// The gamepads that are plugged in.
    pub fn pads(&self) -> &[Pad] {
        &self.devices.pads
    }

    /// Sets how far a stick must tilt before it counts, from 0 to 1. It is 0.2 by default.
    pub fn set_dead_zone(&mut self, dead_zone: f32) {
        self.devices.dead_zone = dead_zone.clamp(0.0, 0.99);
    }

    /// Shakes a player's gamepad, if it can, with a strength from 0 to 1.
    pub fn rumble(&mut self, pad: u8, strength: f32, seconds: f32) {
        self.rumbles.push(Rumble { pad, strength, seconds });
    }

    /// What [`Input::rumble`] has asked for in this frame.
    pub fn rumbles(&self) -> &[Rumble] {
        &self.rumbles
    }

    /// Queues an event for the next frame.
    pub fn send(&mut self, event: InputEvent) {
        self.inbox.push(event);
    }

    /// This frame's events, in order.
    pub fn events(&self) -> &[InputEvent] {
        &self.events
    }

    /// Keeps the events for which `take` is true from the game. Use it in `InputSystems::Intercept`.
    ///
    /// Only a press, a repeat, the wheel or text can be taken. A press takes its release with it.
    pub fn intercept(&mut self, mut take: impl FnMut(&InputEvent) -> bool) {
        use InputEvent::*;
        self.events.retain(|event| match (take(event), event) {
            (true, Press(button)) => {
                self.withheld.push(*button);
                false
            }
            (true, Repeat(_) | Wheel(_) | Text(_) | Composing(_)) => false,
            _ => true,
        });
    }

    /// Lets the game have a button that was intercepted, if it is still down. It is then held, with no press.
    pub fn give_back(&mut self, button: AnyButton) {
        if self.withheld.extract_if(.., |own| *own == button).count() > 0 && !self.down.contains(&button) {
            self.down.push(button);
            self.frame.waiting.push_back((button, Edge::SilentPress));
            self.tick.waiting.push_back((button, Edge::SilentPress));
        }
    }

    /// Keeps a stick's slight tilts, which press nothing, from the game for this frame.
    pub fn intercept_stick(&mut self, stick: super::Stick) {
        self.muted.extend(stick.buttons().map(AnyButton::from));
    }

    fn anyone(&self) -> Player<'_> {
        Player { input: self, number: None }
    }

    pub(super) fn reader(&self) -> &Reader {
        if self.in_tick { &self.tick } else { &self.frame }
    }

    /// Chooses this frame's events, in a window of this width.
    pub(super) fn gather(&mut self, width: f32) {
        self.rumbles.clear();
        self.muted.clear();
        if self.actions.begin_frame() {
            // A press that the fixed step has not seen yet was meant for the old context.
            self.tick
                .waiting
                .iter_mut()
                .filter(|(_, edge)| *edge == Edge::Press)
                .for_each(|(_, edge)| *edge = Edge::SilentPress);
        }
        self.inbox.drain(..).for_each(|event| self.devices.translate(event, width, &mut self.later));
        // The pointer stays where it clicked until the next frame, however fast it has moved on.
        let is_click = |event: &InputEvent| {
            matches!(event, InputEvent::Press(AnyButton::Mouse(_)) | InputEvent::Release(AnyButton::Mouse(_)))
        };
        let click = self.later.iter().position(is_click).unwrap_or(self.later.len());
        let moves_on = (click..self.later.len()).find(|&at| matches!(self.later[at], InputEvent::Pointer(_)));
        self.events.clear();
        self.events.extend(self.later.drain(..moves_on.unwrap_or(self.later.len())));
    }

    pub(super) fn apply(&mut self, paused: bool) {
        let events = std::mem::take(&mut self.events);
        for event in &events {
            match event {
                InputEvent::Press(button) => self.press(*button, paused),
                InputEvent::Release(button) => self.release(*button),
                InputEvent::FocusLost => {
                    self.withheld.clear();
                    self.down.clone().into_iter().for_each(|button| self.release(button));
                }
                InputEvent::Pointer(place) => self.pointer = *place,
                InputEvent::Wheel(notches) => self.readers(paused).for_each(|reader| reader.waiting_wheel += *notches),
                InputEvent::Text(text) => self.readers(paused).for_each(|reader| reader.waiting_text += text),
                _ => {}
            }
        }
        self.events = events;
        self.frame.advance();
    }

    pub(super) fn begin_tick(&mut self) {
        self.in_tick = true;
        self.tick.advance();
    }

    pub(super) fn end_tick(&mut self) {
        self.in_tick = false;
    }

    fn readers(&mut self, paused: bool) -> impl Iterator<Item = &mut Reader> {
        [&mut self.frame, &mut self.tick].into_iter().take(if paused { 1 } else { 2 })
    }

    fn press(&mut self, button: AnyButton, paused: bool) {
        if !self.down.contains(&button) {
            self.down.push(button);
            self.frame.waiting.push_back((button, Edge::Press));
            self.tick.waiting.push_back((button, if paused { Edge::SilentPress } else { Edge::Press }));
        }
    }

    fn release(&mut self, button: AnyButton) {
        self.withheld.retain(|&other| other != button);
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
