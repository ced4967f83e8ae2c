use bevy_ecs::prelude::*;

use crate::{
    math::{Rect, Vec2, vec2},
    text::Text,
    transform::Transform,
};

/// A box of the UI, which lays its children out in a column unless told otherwise. Each widget brings one.
///
/// One with no parent node lies in the middle of the window. Its [`Transform`]'s position and scale move it after the
/// layout, `Visible` and `Opacity` apply, and among those with no parent a higher `Z` is in front.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq)]
#[require(Transform)]
pub struct Node {
    /// How its children follow one another.
    pub flow: Flow,
    /// Its width, with its padding.
    pub width: Length,
    /// Its height, likewise.
    pub height: Length,
    /// Its share of the room that is left over along its parent's flow.
    pub grow: f32,
    /// The room inside its edges. By default that is up to its widgets.
    pub padding: Option<Sides>,
    /// The room between its children. By default that is the theme's.
    pub gap: Option<f32>,
    /// Where its children lie across its flow. By default they fill a column or a grid, and are centred in a row.
    pub align: Option<Align>,
    /// Where they lie along it.
    pub justify: Align,
    /// Takes it out of the flow, and puts this point of it on the same point of its parent or the window, with a margin.
    pub pin: Option<(Vec2, f32)>,
    /// Whether it clips its children, and scrolls when they do not fit.
    pub scrolls: bool,
}

/// How the children of a [`Node`] follow one another.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Flow {
    /// From the top down.
    #[default]
    Column,
    /// From left to right.
    Row,
    /// In rows that break where they run out of room.
    Wrap,
    /// In rows of this many equal cells.
    Grid(u16),
}

/// A width or a height. A number stands for [`Length::Units`].
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Length {
    /// What its content needs, or its parent stretches it to.
    #[default]
    Auto,
    /// In the UI's units.
    Units(f32),
    /// A share of its parent's or the window's, where 1 is all.
    Share(f32),
}

impl From<f32> for Length {
    fn from(units: f32) -> Self {
        Self::Units(units)
    }
}

/// Where children lie along one axis.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Align {
    /// At the left or the top.
    #[default]
    Start,
    /// In the middle.
    Center,
    /// At the right or the bottom.
    End,
    /// Stretched across the flow, or spread out along it.
    Fill,
}

/// A length for each side. A number is that all round, and a vector has one for each axis.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Sides {
    /// Left and top.
    pub before: Vec2,
    /// Right and bottom.
    pub after: Vec2,
}

impl Sides {
    /// What is left of a rectangle within them.
    pub fn inside(&self, rect: Rect) -> Rect {
        Rect { min: rect.min + self.before, max: rect.max - self.after }
    }
}

impl From<Vec2> for Sides {
    fn from(each: Vec2) -> Self {
        Self { before: each, after: each }
    }
}

impl From<f32> for Sides {
    fn from(all: f32) -> Self {
        vec2(all, all).into()
    }
}

impl Node {
    /// Its children go from the top down.
    pub fn column() -> Self {
        Self::default()
    }

    /// Its children go from left to right.
    pub fn row() -> Self {
        Self { flow: Flow::Row, ..Self::default() }
    }

    /// Its children go in rows of equal cells.
    pub fn grid(columns: u16) -> Self {
        Self { flow: Flow::Grid(columns), ..Self::default() }
    }

    /// Sets [`Node::width`].
    pub fn with_width(self, width: impl Into<Length>) -> Self {
        Self { width: width.into(), ..self }
    }

    /// Sets [`Node::height`].
    pub fn with_height(self, height: impl Into<Length>) -> Self {
        Self { height: height.into(), ..self }
    }

    /// Sets both.
    pub fn with_size(self, width: f32, height: f32) -> Self {
        self.with_width(width).with_height(height)
    }

    /// Sets [`Node::grow`] to 1.
    pub fn growing(self) -> Self {
        Self { grow: 1.0, ..self }
    }

    /// Sets [`Node::padding`].
    pub fn with_padding(self, padding: impl Into<Sides>) -> Self {
        Self { padding: Some(padding.into()), ..self }
    }

    /// Sets [`Node::gap`].
    pub fn with_gap(self, gap: f32) -> Self {
        Self { gap: Some(gap), ..self }
    }

    /// Sets [`Node::align`].
    pub fn with_align(self, align: Align) -> Self {
        Self { align: Some(align), ..self }
    }

    /// Sets [`Node::justify`].
    pub fn with_justify(self, justify: Align) -> Self {
        Self { justify, ..self }
    }

    /// Sets [`Node::pin`], as in `pinned(Anchor::TOP_RIGHT, 16.0)`.
    pub fn pinned(self, anchor: Vec2, margin: f32) -> Self {
        Self { pin: Some((anchor, margin)), ..self }
    }

    /// Sets [`Node::scrolls`].
    pub fn scrolling(self) -> Self {
        Self { scrolls: true, ..self }
    }
}

/// Gives the keyboard and gamepads to the controls within a node. While it shows, the game gets no arrows, Tab, Enter,
/// Space, D-pad, left stick or South button. Controls outside any menu answer only to the pointer.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Eq)]
#[require(Node)]
pub struct Menu;

/// A [`Menu`] in the middle of the window that dims all else, and keeps all input but other keys from it.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Eq)]
#[require(Menu)]
pub struct Modal;

/// Greys out a node and its descendants, which then take no input.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Inactive;

/// Text that comes up beside a node when the pointer or the focus rests on it.
#[derive(Component, Clone, Debug, PartialEq)]
#[require(Node)]
pub struct Tooltip(pub Text);

impl Tooltip {
    /// From a string or a [`Text`].
    pub fn new(text: impl Into<Text>) -> Self {
        Self(text.into())
    }
}
