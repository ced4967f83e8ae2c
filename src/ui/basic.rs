//! Widgets that only show something.

use std::{
    borrow::{Borrow, BorrowMut},
    ops::{Deref, DerefMut},
};

use bevy_ecs::prelude::*;

use super::{Description, Painter, Role, Skin, Theme, Widget};
use crate::{
    Color,
    math::{Rect, vec2},
    sprite::Sprite,
    text::Text,
};

/// Text in the UI, which wraps at its node's width. What it leaves open comes from the [`Theme`].
#[derive(Component, Clone, Debug, PartialEq)]
pub struct Label(pub Text);

impl Label {
    /// From a string or a [`Text`].
    pub fn new(text: impl Into<Text>) -> Self {
        Self(text.into())
    }
}

impl Widget for Label {
    fn describe(&self, _: &Theme) -> Description {
        Description { text: Some(self.0.clone()), ..Default::default() }
    }
}

impl Deref for Label {
    type Target = Text;

    fn deref(&self) -> &Text {
        &self.0
    }
}

impl DerefMut for Label {
    fn deref_mut(&mut self) -> &mut Text {
        &mut self.0
    }
}

impl Borrow<Text> for Label {
    fn borrow(&self) -> &Text {
        self
    }
}

impl BorrowMut<Text> for Label {
    fn borrow_mut(&mut self) -> &mut Text {
        self
    }
}

/// A background with padding. By default it has the theme's skin.
#[derive(Component, Clone, Debug, Default, PartialEq)]
pub struct Panel(pub Option<Skin>);

impl Panel {
    /// With a skin of its own.
    pub fn new(skin: Skin) -> Self {
        Self(Some(skin))
    }
}

impl Widget for Panel {
    fn describe(&self, theme: &Theme) -> Description {
        Description { padding: theme.panel_padding, role: Role::Solid, ..Default::default() }
    }

    fn paint(&self, painter: &mut Painter) {
        painter.skin(painter.area, self.0.as_ref().unwrap_or(&painter.theme.panel));
    }
}

/// A sprite in the UI. It asks for its own size, and keeps its shape in any other.
#[derive(Component, Clone, Debug, PartialEq)]
pub struct Picture(pub Sprite);

impl Widget for Picture {
    fn describe(&self, _: &Theme) -> Description {
        Description { size: self.0.natural_size().unwrap_or_default(), role: Role::Solid, ..Default::default() }
    }

    fn paint(&self, painter: &mut Painter) {
        painter.sprite(&self.0, painter.inside);
    }
}

/// A bar that fills from the left.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq)]
pub struct ProgressBar {
    /// From 0 to 1.
    pub value: f32,
    /// By default it is the theme's accent.
    pub color: Option<Color>,
}

impl ProgressBar {
    /// A bar that is so full.
    pub fn new(value: f32) -> Self {
        Self { value, color: None }
    }

    /// Sets [`ProgressBar::color`].
    pub fn with_color(self, color: Color) -> Self {
        Self { color: Some(color), ..self }
    }

    pub(super) fn paint_in(&self, track: Rect, painter: &mut Painter) {
        let (theme, within) = (painter.theme, track.grown(-painter.theme.line()));
        painter.skin(track, &theme.well);
        if self.value > 0.0 {
            let filled = Rect { max: within.min + within.size() * vec2(self.value.min(1.0), 1.0), ..within };
            painter.rect(filled, (theme.well.corners - 2.0).max(0.0), self.color.unwrap_or(theme.accent));
        }
    }
}

impl Widget for ProgressBar {
    fn describe(&self, theme: &Theme) -> Description {
        Description { size: vec2(8.0, 0.8) * theme.text_size, ..Default::default() }
    }

    fn paint(&self, painter: &mut Painter) {
        self.paint_in(painter.area, painter);
    }
}
