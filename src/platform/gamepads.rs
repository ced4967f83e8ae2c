//! Gamepads, through gilrs.

use std::time::{Duration, Instant};

use gilrs::{
    Axis, Button, EventType, GamepadId, Gilrs, GilrsBuilder,
    ff::{BaseEffect, BaseEffectType, Effect, EffectBuilder, Repeat, Replay, Ticks},
};

use crate::{
    input::{Input, InputEvent, PadButton, Rumble, Stick},
    math::vec2,
};

pub(super) struct Gamepads {
    gilrs: Gilrs,
    /// By player.
    players: Vec<Option<GamepadId>>,
    /// One stops when it is dropped.
    effects: Vec<(Effect, Instant)>,
}

impl Gamepads {
    pub fn start(input: &mut Input) -> Option<Self> {
        // Its own filters would add a dead zone to ours.
        let gilrs = GilrsBuilder::new().with_default_filters(false).set_update_state(false).build();
        let gilrs = gilrs.inspect_err(|cause| log::warn!("gamepads will not work: {cause}")).ok()?;
        let present: Vec<_> = gilrs.gamepads().map(|(id, _)| id).collect();
        let mut gamepads = Self { gilrs, players: Vec::new(), effects: Vec::new() };
        present.into_iter().for_each(|id| _ = gamepads.player(id, input));
        Some(gamepads)
    }

    /// Passes on what has happened since the last call, and what the last frame has asked for.
    pub fn exchange(&mut self, input: &mut Input, focused: bool) {
        self.effects.retain(|(_, end)| Instant::now() < *end);
        input.rumbles().iter().for_each(|rumble| _ = self.rumble(rumble));
        while let Some(raw) = self.gilrs.next_event() {
            let Some(event) = gilrs::ev::filter::axis_dpad_to_button(Some(raw), &mut self.gilrs) else { continue };
            self.gilrs.update(&event);
            let Some(player) = self.player(event.id, input) else { continue };
            let pad = self.gilrs.gamepad(event.id);
            let tilt = |stick, x, y| InputEvent::Stick(player, stick, vec2(pad.value(x), -pad.value(y)));
            let translated = match event.event {
                EventType::Disconnected => {
                    self.players[usize::from(player)] = None;
                    Some(InputEvent::Plugged(player, None))
                }
                _ if !focused => None,
                EventType::ButtonChanged(theirs, value, _) => {
                    button(theirs).map(|ours| InputEvent::Pad(player, ours, value))
                }
                EventType::AxisChanged(Axis::LeftStickX | Axis::LeftStickY, ..) => {
                    Some(tilt(Stick::Left, Axis::LeftStickX, Axis::LeftStickY))
                }
                EventType::AxisChanged(Axis::RightStickX | Axis::RightStickY, ..) => {
                    Some(tilt(Stick::Right, Axis::RightStickX, Axis::RightStickY))
                }
                _ => None,
            };
            translated.into_iter().for_each(|event| input.send(event));
        }
        self.gilrs.inc();
    }

    /// A new gamepad goes to the first player who has none.
    fn player(&mut self, id: GamepadId, input: &mut Input) -> Option<u8> {
        if let Some(known) = self.players.iter().position(|&other| other == Some(id)) {
            return known.try_into().ok();
        }
        let name = self.gilrs.connected_gamepad(id)?.name().into();
        let free = self.players.iter().position(Option::is_none).unwrap_or(self.players.len());
        self.players.resize(self.players.len().max(free + 1), None);
        self.players[free] = Some(id);
        input.send(InputEvent::Plugged(free.try_into().ok()?, Some(name)));
        free.try_into().ok()
    }

    fn rumble(&mut self, rumble: &Rumble) -> Option<()> {
        let (id, magnitude) = ((*self.players.get(usize::from(rumble.pad))?)?, (rumble.strength * 65_535.0) as u16);
        let length = Duration::try_from_secs_f32(rumble.seconds.min(60.0)).ok()?;
        let (play_for, mut builder) = (Ticks::from_ms(length.as_millis().max(1) as u32), EffectBuilder::new());
        for kind in [BaseEffectType::Strong { magnitude }, BaseEffectType::Weak { magnitude }] {
            builder.add_effect(BaseEffect {
                kind,
                scheduling: Replay { play_for, ..Default::default() },
                ..Default::default()
            });
        }
        let effect = builder.repeat(Repeat::For(play_for)).gamepads(&[id]).finish(&mut self.gilrs).ok()?;
        effect.play().ok()?;
        // The motors are driven in steps of 50 ms.
        self.effects.push((effect, Instant::now() + length + Duration::from_millis(100)));
        Some(())
    }
}

fn button(theirs: Button) -> Option<PadButton> {
    Some(match theirs {
        Button::South => PadButton::South,
        Button::East => PadButton::East,
        Button::West => PadButton::West,
        Button::North => PadButton::North,
        Button::LeftTrigger => PadButton::LeftBumper,
        Button::RightTrigger => PadButton::RightBumper,
        Button::LeftTrigger2 => PadButton::LeftTrigger,
        Button::RightTrigger2 => PadButton::RightTrigger,
        Button::Select => PadButton::Select,
        Button::Start => PadButton::Start,
        Button::Mode => PadButton::Home,
        Button::LeftThumb => PadButton::LeftStick,
        Button::RightThumb => PadButton::RightStick,
        Button::DPadLeft => PadButton::Left,
        Button::DPadRight => PadButton::Right,
        Button::DPadUp => PadButton::Up,
        Button::DPadDown => PadButton::Down,
        Button::C | Button::Z | Button::Unknown => return None,
    })
}
