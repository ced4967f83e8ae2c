//! A line of text to edit.

use std::{ops::Range, sync::Mutex};

use bevy_ecs::prelude::*;
use unicode_segmentation::UnicodeSegmentation;

use super::{Description, Edited, Held, Keyed, Painter, Role, Theme, Ui, Widget};
use crate::{
    app::Live,
    input::{AnyButton, InputEvent, Key},
    math::{Rect, vec2},
    replay::Tape,
    text::Text,
    window::Window,
};

/// One line that the player can type, select, copy and paste in. It sends [`Edited`] and [`Submitted`](super::Submitted).
#[derive(Component, Clone, Debug, PartialEq)]
pub struct TextField {
    /// What it holds.
    pub value: String,
    /// What it shows while it is empty.
    pub placeholder: String,
    /// The most characters that the player can put in it. It is 1,000 by default.
    pub limit: usize,
    /// The caret, and the other end of the selection. They may be stale if the game has changed the value.
    ends: [usize; 2],
    /// What an input method has not yet committed.
    composing: String,
}

impl TextField {
    /// A field that holds `value`.
    pub fn new(value: impl Into<String>) -> Self {
        Self {
            value: value.into(),
            placeholder: String::new(),
            limit: 1000,
            ends: [usize::MAX; 2],
            composing: String::new(),
        }
    }

    /// Sets [`TextField::placeholder`].
    pub fn with_placeholder(self, placeholder: impl Into<String>) -> Self {
        Self { placeholder: placeholder.into(), ..self }
    }

    /// Sets [`TextField::limit`].
    pub fn with_limit(self, limit: usize) -> Self {
        Self { limit, ..self }
    }

    fn ends(&self) -> [usize; 2] {
        self.ends.map(|end| self.value.floor_char_boundary(end))
    }

    fn selection(&self) -> Range<usize> {
        let [a, b] = self.ends();
        a.min(b)..a.max(b)
    }

    /// With what is being composed at the caret. Line ends, which only the game can put in, are as long as a space.
    fn shown(&self) -> Text {
        let (before, after) = self.value.split_at(self.ends()[0]);
        Text::new([before, &self.composing, after].concat().replace(['\n', '\r'], " "))
    }

    /// The nearest place for the caret on one side, by a character or by a word.
    fn beside(&self, forwards: bool, by_word: bool) -> usize {
        let (caret, value) = (self.ends()[0], &self.value);
        let characters = value.grapheme_indices(true).filter(|_| !by_word);
        let mut starts = characters.chain(value.unicode_word_indices().filter(|_| by_word)).map(|(start, _)| start);
        if forwards {
            starts.find(|&start| start > caret).unwrap_or(value.len())
        } else {
            starts.take_while(|&start| start < caret).last().unwrap_or(0)
        }
    }

    fn move_to(&mut self, caret: usize, select: bool) {
        self.ends = [caret, if select { self.ends()[1] } else { caret }];
    }

    fn insert(&mut self, text: &str) {
        let selection = self.selection();
        self.value.drain(selection.clone());
        let (clean, room) = (
            text.replace(['\n', '\t'], " ").replace(char::is_control, ""),
            self.limit.saturating_sub(self.value.graphemes(true).count()),
        );
        let fitting = &clean[..clean.grapheme_indices(true).nth(room).map_or(clean.len(), |(end, _)| end)];
        self.value.insert_str(selection.start, fitting);
        self.move_to(selection.start + fitting.len(), false);
    }
}

impl Widget for TextField {
    fn describe(&self, theme: &Theme) -> Description {
        let is_empty = self.value.is_empty() && self.composing.is_empty();
        let text = Some(if is_empty { Text::new(&self.placeholder).with_color(theme.muted) } else { self.shown() });
        Description { text, padding: theme.padding, size: vec2(theme.text_size * 9.0, 0.0), role: Role::Editor }
    }

    fn paint(&self, painter: &mut Painter) {
        let (theme, (layout, corner), caret) = (painter.theme, painter.text, self.ends()[0]);
        painter.skin(painter.area, &theme.well);
        if !painter.focused {
            return;
        }
        let selected = layout
            .cover(if self.composing.is_empty() { self.selection() } else { 0..0 })
            .into_iter()
            .map(|rect| (rect, 0.35));
        let composed = layout
            .cover(caret..caret + self.composing.len())
            .into_iter()
            .map(|rect| (Rect { min: vec2(rect.min.x, rect.max.y - 2.0), ..rect }, 1.0));
        let caret = layout.caret(caret + self.composing.len());
        let blink =
            (painter.seconds().fract() < 0.6).then(|| (Rect::centered(caret.center(), vec2(2.0, caret.size().y)), 1.0));
        for (rect, alpha) in selected.chain(composed).chain(blink) {
            let rect = Rect { min: rect.min + corner, max: rect.max + corner }.intersection(painter.inside.grown(2.0));
            painter.rect(rect, 0.0, theme.accent.with_alpha(alpha));
        }
    }
}

/// The desktop's, or in a headless run the game's own.
#[derive(Resource, Default)]
pub(super) struct Clipboard {
    desktop: Option<Mutex<arboard::Clipboard>>,
    own: String,
}

impl Clipboard {
    fn desktop(&mut self, wanted: bool) -> Option<&mut arboard::Clipboard> {
        if wanted && self.desktop.is_none() {
            self.desktop = arboard::Clipboard::new().ok().map(Mutex::new);
        }
        self.desktop.as_mut()?.get_mut().ok()
    }
}

pub(super) fn edit(
    keyed: On<Keyed>,
    mut fields: Query<&mut TextField>,
    (mut clipboard, tape, live): (ResMut<Clipboard>, Res<Tape>, Res<Live>),
    mut commands: Commands,
) {
    let Ok(mut field) = fields.get_mut(keyed.entity) else { return };
    let (&Keyed { entity, ref event, shift, command }, before) = (&*keyed, field.value.clone());
    let (selection, outside) = (field.selection(), live.0 && !tape.is_replaying());
    match *event {
        InputEvent::Text(ref text) => field.insert(text),
        InputEvent::Composing(ref text) => field.composing = text.clone(),
        InputEvent::Press(AnyButton::Char('a')) if command => field.ends = [usize::MAX, 0],
        InputEvent::Press(AnyButton::Char(letter @ ('c' | 'x'))) if command && !selection.is_empty() => {
            clipboard.own = field.value[selection].into();
            let text = clipboard.own.clone();
            clipboard.desktop(outside).map(|desktop| desktop.set_text(text));
            (letter == 'x').then(|| field.insert(""));
        }
        InputEvent::Press(AnyButton::Char('v')) if command => {
            let paste = || {
                clipboard
                    .desktop(outside)
                    .and_then(|desktop| desktop.get_text().ok())
                    .unwrap_or_else(|| clipboard.own.clone())
            };
            field.insert(&tape.pass("clipboard", paste));
        }
        InputEvent::Press(AnyButton::Key(key)) | InputEvent::Repeat(key) if field.composing.is_empty() => {
            let next = field.beside(matches!(key, Key::ArrowRight | Key::Delete), command);
            match key {
                Key::ArrowLeft if !shift && !selection.is_empty() => field.move_to(selection.start, false),
                Key::ArrowRight if !shift && !selection.is_empty() => field.move_to(selection.end, false),
                Key::ArrowLeft | Key::ArrowRight => field.move_to(next, shift),
                Key::Home => field.move_to(0, shift),
                Key::End => field.move_to(usize::MAX, shift),
                Key::Backspace | Key::Delete => {
                    selection.is_empty().then(|| field.move_to(next, true));
                    field.insert("");
                }
                _ => {}
            }
        }
        _ => {}
    }
    if field.value != before {
        commands.trigger(Edited { entity });
    }
}

pub(super) fn point(held: On<Held>, mut fields: Query<&mut TextField>, ui: Res<Ui>) {
    if let (Ok(mut field), Some(item)) = (fields.get_mut(held.entity), ui.items.get(&held.entity)) {
        field.move_to(item.layout.byte_at(held.place - item.text_corner()), !held.began);
    }
}

/// Tells the window where an input method should open.
pub(super) fn place_entry(ui: Res<Ui>, mut window: ResMut<Window>, mut last: Local<Option<Rect>>) {
    let editor = ui.lineage(ui.focus).next().filter(|(_, item)| item.wish.role == Role::Editor);
    let area =
        editor.map(|(_, item)| Rect { min: item.place.rect.min * ui.points, max: item.place.rect.max * ui.points });
    if std::mem::replace(&mut *last, area) != area {
        window.text_entry = area;
    }
}

/// Scrolls the text of the field that has the focus so that its caret shows. Others show their beginnings.
pub(super) fn follow_caret(fields: Query<(Entity, &TextField)>, mut ui: ResMut<Ui>) {
    let focus = ui.focus;
    for (entity, field) in &fields {
        let Some(item) = ui.items.get_mut(&entity).filter(|item| item.place.shows) else { continue };
        let width = item.size().x - item.padding().before.x - item.padding().after.x;
        let x =
            item.layout.caret(if focus == Some(entity) { field.ends()[0] + field.composing.len() } else { 0 }).min.x;
        item.scroll.x = item.scroll.x.min(x).min(item.layout.size().x - width).max(x - width).max(0.0);
    }
}
