//! Random input.

use super::Harness;
use crate::{
    app::Random,
    input::{AnyButton, InputEvent, Key, MouseButton, PadButton, Stick},
    math::{Rect, Vec2},
    window::Window,
};

/// How often a button changes, as a chance in each frame. It is then down for a third of the time.
const PRESS: f32 = 1.0 / 60.0;
const RELEASE: f32 = 1.0 / 30.0;
/// The same for a button that leaves play, so that most of the time is spent in it.
const SELDOM: f32 = 1.0 / 1800.0;
/// The same for moving the pointer or a stick.
const MOVE: f32 = 1.0 / 20.0;

pub(super) struct Monkey {
    pub random: Random,
    /// Each with its chance of being pressed, and whether it is down.
    buttons: Vec<(AnyButton, f32, bool)>,
}

impl Monkey {
    pub fn new() -> Self {
        use PadButton::*;
        let mut monkey = Self { random: Random::seeded(0), buttons: Vec::new() };
        monkey.add([Key::ARROWS, Key::WASD].concat(), PRESS);
        monkey.add([Key::Space, Key::Enter], PRESS);
        monkey.add([MouseButton::Left, MouseButton::Right], PRESS);
        for pad in [0, 1] {
            let own = move |button| AnyButton::Pad(Some(pad), button);
            monkey.add([PadButton::DPAD, [South, West, North, RightTrigger]].concat().into_iter().map(own), PRESS);
            monkey.add([East, Start].map(own), SELDOM);
        }
        monkey.add([Key::Escape], SELDOM);
        monkey
    }

    pub fn add_common(&mut self, buttons: impl IntoIterator<Item: Into<AnyButton>>) {
        self.add(buttons, PRESS);
    }

    fn add(&mut self, buttons: impl IntoIterator<Item: Into<AnyButton>>, chance: f32) {
        self.buttons.extend(buttons.into_iter().map(|button| (button.into(), chance, false)));
    }

    /// Queues the input for one frame.
    pub fn play(&mut self, game: &mut Harness) {
        let random = &mut self.random;
        for (button, chance, down) in &mut self.buttons {
            if random.chance(if *down { RELEASE } else { *chance }) {
                *down ^= true;
                game.send(if *down { InputEvent::Press(*button) } else { InputEvent::Release(*button) });
            }
        }
        if random.chance(MOVE) {
            game.point_at(random.point_in(Rect { min: Vec2::ZERO, max: game.resource::<Window>().size() }));
        }
        for stick in [Stick::Left, Stick::Right] {
            if random.chance(MOVE) {
                game.send(InputEvent::Stick(random.range(0..2), stick, random.direction() * random.range(0.0..1.0)));
            }
        }
    }
}
