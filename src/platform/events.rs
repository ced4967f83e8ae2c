//! Turns winit's input into ours.

use winit::{
    event::{ElementState, Ime, KeyEvent, MouseButton as TheirButton, MouseScrollDelta, TouchPhase, WindowEvent},
    keyboard::{KeyCode, PhysicalKey},
    platform::modifier_supplement::KeyEventExtModifierSupplement,
};

use crate::{
    input::{AnyButton, Input, InputEvent, Key, MouseButton, key_list},
    math::vec2,
};

/// How far a touchpad scrolls, in points, for one notch of a wheel.
const NOTCH: f32 = 40.0;

/// The character that each key had as it went down, since the layout may change before it comes up.
pub(super) type Letters = std::collections::HashMap<PhysicalKey, char>;

/// Sends on the input in `event`, for a window with `scale` pixels to the point.
pub(super) fn send(event: &WindowEvent, scale: f32, letters: &mut Letters, input: &mut Input) {
    match event {
        // Keys that were down as the window gained focus, such as Alt and Tab, were not meant for the game.
        WindowEvent::KeyboardInput { event, is_synthetic: false, .. } => {
            keyboard(event, letters).for_each(|event| input.send(event))
        }
        _ => translate(event, scale).into_iter().for_each(|event| input.send(event)),
    }
}

fn edge(state: ElementState, button: AnyButton) -> InputEvent {
    if state.is_pressed() { InputEvent::Press(button) } else { InputEvent::Release(button) }
}

fn keyboard(event: &KeyEvent, letters: &mut Letters) -> impl Iterator<Item = InputEvent> + use<> {
    let place = if let PhysicalKey::Code(code) = event.physical_key { key(code) } else { None };
    let place = place.map(|key| if event.repeat { InputEvent::Repeat(key) } else { edge(event.state, key.into()) });
    let printed = event.key_without_modifiers().to_text().and_then(|text| text.parse::<char>().ok());
    let printed = match event.state {
        _ if event.repeat => None,
        ElementState::Pressed => printed
            .filter(|letter| !letter.is_control())
            .inspect(|&letter| _ = letters.insert(event.physical_key, letter)),
        ElementState::Released => letters.remove(&event.physical_key),
    };
    let printed = printed.map(|letter| edge(event.state, letter.into()));
    // With Control held, it is a control character. On macOS, keys that type nothing have one for private use.
    let text =
        event.text_with_all_modifiers().filter(|_| event.state.is_pressed() && event.text.is_some()).and_then(typed);
    [place, printed, text].into_iter().flatten()
}

fn typed(text: &str) -> Option<InputEvent> {
    Some(text.replace(char::is_control, "")).filter(|text| !text.is_empty()).map(InputEvent::Text)
}

fn translate(event: &WindowEvent, scale: f32) -> Option<InputEvent> {
    Some(match event {
        WindowEvent::Ime(Ime::Commit(text)) => typed(text)?,
        WindowEvent::Ime(Ime::Preedit(text, _)) => InputEvent::Composing(text.clone()),
        WindowEvent::Ime(Ime::Disabled) => InputEvent::Composing(String::new()),
        WindowEvent::Touch(touch) => {
            let down = matches!(touch.phase, TouchPhase::Started | TouchPhase::Moved);
            InputEvent::Touch(touch.id, down.then(|| vec2(touch.location.x as f32, touch.location.y as f32) / scale))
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
