use serde::{Deserialize, Serialize};

use super::{AnyButton, Key, PadButton, Stick};
use crate::math::Vec2;

/// Something that the player did. The window and the test harness pass these to [`Input::send`](super::Input::send).
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum InputEvent {
    /// A button went down.
    Press(AnyButton),
    /// A button came up.
    Release(AnyButton),
    /// A key that is held has repeated.
    Repeat(Key),
    /// The pointer moved to this place in the window, in points, or left the window.
    Pointer(Option<Vec2>),
    /// The wheel turned by this many notches. Positive y is away from the player.
    Wheel(Vec2),
    /// Text was typed. It has no control characters.
    Text(String),
    /// An input method shows this text, which is not final. It is empty once that is over.
    Composing(String),
    /// The finger with this id is at a place in the window, in points, or has lifted.
    Touch(u64, Option<Vec2>),
    /// A gamepad with this name has been plugged in for a player, or that player's has gone.
    Plugged(u8, Option<String>),
    /// A button or trigger of a player's gamepad is pressed this far, from 0 to 1.
    Pad(u8, PadButton, f32),
    /// A stick of a player's gamepad points this way, before the dead zone. Down is positive y.
    Stick(u8, Stick, Vec2),
    /// The window lost the keyboard, which releases every button.
    FocusLost,
}
