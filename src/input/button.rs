use std::fmt;

use serde::{Deserialize, Serialize};

/// Calls `$with` on the list of keys, as `Ours = Theirs` where the usual name in window libraries differs from ours.
macro_rules! key_list {
    ($with:ident) => {
        $with! {
            A=KeyA B=KeyB C=KeyC D=KeyD E=KeyE F=KeyF G=KeyG H=KeyH I=KeyI J=KeyJ K=KeyK L=KeyL M=KeyM N=KeyN O=KeyO
            P=KeyP Q=KeyQ R=KeyR S=KeyS T=KeyT U=KeyU V=KeyV W=KeyW X=KeyX Y=KeyY Z=KeyZ;
            Digit0 Digit1 Digit2 Digit3 Digit4 Digit5 Digit6 Digit7 Digit8 Digit9 F1 F2 F3 F4 F5 F6 F7 F8 F9 F10 F11
            F12 ArrowLeft ArrowRight ArrowUp ArrowDown Space Enter Escape Tab Backspace Insert Delete Home End
            PageUp PageDown ShiftLeft ShiftRight ControlLeft ControlRight AltLeft AltRight SuperLeft SuperRight
            CapsLock NumLock ScrollLock PrintScreen Pause ContextMenu Backquote Minus Equal BracketLeft BracketRight
            Backslash IntlBackslash IntlRo IntlYen Semicolon Quote Comma Period Slash Numpad0 Numpad1 Numpad2
            Numpad3 Numpad4 Numpad5 Numpad6 Numpad7 Numpad8 Numpad9 NumpadAdd NumpadSubtract NumpadMultiply
            NumpadDivide NumpadDecimal NumpadEnter
        }
    };
}
pub(crate) use key_list;

macro_rules! declare_keys {
    ($($letter:ident = $_theirs:ident)*; $($key:ident)*) => {
        /// A key by its place on the keyboard, named as on a US layout: `W` is above `S` on every layout.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
        #[non_exhaustive]
        pub enum Key {
            $(#[doc = concat!("The ", stringify!($letter), " key.")] $letter,)*
            $(#[doc = concat!("The ", stringify!($key), " key.")] $key,)*
        }
    };
}
key_list!(declare_keys);

/// A button on the mouse.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum MouseButton {
    /// The main button.
    Left,
    /// The secondary button.
    Right,
    /// The wheel, pressed.
    Middle,
    /// The side button that goes back.
    Back,
    /// The side button that goes forward.
    Forward,
}

/// A button on a gamepad. Triggers, and each direction of a stick, are pressed by degrees.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[allow(missing_docs, reason = "their names say where they are")]
pub enum PadButton {
    /// The lowest of the four on the right: A on an Xbox pad, and the cross on a PlayStation's.
    South,
    East,
    West,
    North,
    /// This and the next three are the D-pad.
    Left,
    Right,
    Up,
    Down,
    LeftBumper,
    RightBumper,
    LeftTrigger,
    RightTrigger,
    Select,
    Start,
    Home,
    /// The left stick, pushed in.
    LeftStick,
    RightStick,
    LeftStickLeft,
    LeftStickRight,
    LeftStickUp,
    LeftStickDown,
    RightStickLeft,
    RightStickRight,
    RightStickUp,
    RightStickDown,
}

/// A part of the window that counts as a button while a finger that came down in it stays on the screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum TouchZone {
    /// Either half.
    Anywhere,
    /// The left half.
    Left,
    /// The right half.
    Right,
}

/// Anything that can be pressed. It prints as a name for players.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub enum AnyButton {
    /// A key, by its place.
    Key(Key),
    /// Whichever key has this character on it in the player's layout, in lower case.
    Char(char),
    /// A mouse button.
    Mouse(MouseButton),
    /// A button of one player's gamepad, or of any.
    Pad(Option<u8>, PadButton),
    /// A touch.
    Touch(TouchZone),
}

impl AnyButton {
    /// Whether asking for this finds a real button.
    pub(super) fn covers(self, real: Self) -> bool {
        self == real
            || self == real.on_any_pad()
            || matches!((self, real), (Self::Touch(TouchZone::Anywhere), Self::Touch(_)))
    }

    /// The same button, on whichever gamepad.
    pub fn on_any_pad(self) -> Self {
        if let Self::Pad(_, button) = self { Self::Pad(None, button) } else { self }
    }

    pub(super) fn on_pad(self, default: u8) -> Self {
        if let Self::Pad(None, button) = self { Self::Pad(Some(default), button) } else { self }
    }
}

impl fmt::Display for AnyButton {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let name = match self {
            Self::Key(key) => format!("{key:?}").replace("Digit", "").replace("Arrow", ""),
            Self::Char(letter) => return write!(f, "{}", letter.to_uppercase()),
            Self::Mouse(button) => format!("Mouse{button:?}"),
            Self::Pad(_, button) => format!("Pad{button:?}"),
            Self::Touch(zone) => format!("Touch{zone:?}"),
        };
        name.char_indices().try_for_each(|(at, letter)| {
            write!(f, "{}{letter}", if at > 0 && letter.is_uppercase() { " " } else { "" })
        })
    }
}

impl From<char> for AnyButton {
    fn from(letter: char) -> Self {
        Self::Char(letter.to_lowercase().next().unwrap_or(letter))
    }
}

impl From<PadButton> for AnyButton {
    fn from(button: PadButton) -> Self {
        Self::Pad(None, button)
    }
}

impl From<TouchZone> for AnyButton {
    fn from(zone: TouchZone) -> Self {
        Self::Touch(zone)
    }
}

impl From<Key> for AnyButton {
    fn from(key: Key) -> Self {
        Self::Key(key)
    }
}

impl From<MouseButton> for AnyButton {
    fn from(button: MouseButton) -> Self {
        Self::Mouse(button)
    }
}
