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
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
        #[non_exhaustive]
        pub enum Key {
            $(#[doc = concat!("The ", stringify!($letter), " key.")] $letter,)*
            $(#[doc = concat!("The ", stringify!($key), " key.")] $key,)*
        }
    };
}
key_list!(declare_keys);

/// A button on the mouse.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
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

/// Anything that can be pressed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
#[non_exhaustive]
pub enum Button {
    /// A key.
    Key(Key),
    /// A mouse button.
    Mouse(MouseButton),
}

impl From<Key> for Button {
    fn from(key: Key) -> Self {
        Self::Key(key)
    }
}

impl From<MouseButton> for Button {
    fn from(button: MouseButton) -> Self {
        Self::Mouse(button)
    }
}
