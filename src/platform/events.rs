//! Turns winit's input into ours.

use winit::{
    event::{ElementState, MouseButton as TheirButton, MouseScrollDelta, WindowEvent},
    keyboard::{KeyCode, PhysicalKey},
};

use crate::{
    input::{Button, InputEvent, Key, MouseButton, key_list},
    math::vec2,
};

/// How far a touchpad scrolls, in points, for one notch of a wheel.
const NOTCH: f32 = 40.0;

/// The input in `event`, for a window with `scale` pixels to the point.
pub(super) fn translate(event: &WindowEvent, scale: f32) -> Option<InputEvent> {
    let edge = |state: ElementState, button: Button| {
        if state.is_pressed() { InputEvent::Press(button) } else { InputEvent::Release(button) }
    };
    Some(match event {
        // Keys that were down as the window gained focus, such as Alt and Tab, were not meant for the game.
        WindowEvent::KeyboardInput { event, is_synthetic: false, .. } if !event.repeat => {
            let PhysicalKey::Code(code) = event.physical_key else { return None };
            edge(event.state, key(code)?.into())
        }
        WindowEvent::MouseInput { state, button, .. } => edge(*state, mouse_button(*button)?.into()),
        WindowEvent::CursorMoved { position, .. } => {
            InputEvent::Pointer(Some(vec2(position.x as f32, position.y as f32) / scale))
        }
        WindowEvent::CursorLeft { .. } => InputEvent::Pointer(None),
        WindowEvent::MouseWheel { delta, .. } => InputEvent::Wheel(match *delta {
            MouseScrollDelta::LineDelta(x, y) => vec2(x, y),
            MouseScrollDelta::PixelDelta(pixels) => vec2(pixels.x as f32, pixels.y as f32) / scale / NOTCH,
        }),
        WindowEvent::Focused(false) => InputEvent::FocusLost,
        _ => return None,
    })
}

fn key(code: KeyCode) -> Option<Key> {
    macro_rules! look_up {
        ($($ours:ident = $theirs:ident)*; $($same:ident)*) => {
            match code {
                $(KeyCode::$theirs => Some(Key::$ours),)*
                $(KeyCode::$same => Some(Key::$same),)*
                _ => None,
            }
        };
    }
    key_list!(look_up)
}

fn mouse_button(button: TheirButton) -> Option<MouseButton> {
    match button {
        TheirButton::Left => Some(MouseButton::Left),
        TheirButton::Right => Some(MouseButton::Right),
        TheirButton::Middle => Some(MouseButton::Middle),
        TheirButton::Back => Some(MouseButton::Back),
        TheirButton::Forward => Some(MouseButton::Forward),
        TheirButton::Other(_) => None,
    }
}
