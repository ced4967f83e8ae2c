use std::ops::Range;

use bevy_ecs::prelude::*;

use super::{Font, TextLayout, shape::Shaped};
use crate::{
    Color,
    asset::Handle,
    math::Vec2,
    sprite::{Anchor, Sprite},
    transform::Transform,
};

/// What an icon is, in the string.
pub(super) const ICON: char = '\u{fffc}';

/// Text at an entity's [`Transform`]. There is no markup, so a player's words are shown just as they are.
///
/// Nothing is drawn while a font loads, and the default font stands in for one that fails. Changing the words, fonts or
/// sizes shapes it again, and changing anything else does not.
#[derive(Component, Clone, Debug, PartialEq)]
#[require(Transform, TextLayout)]
pub struct Text {
    content: String,
    spans: Vec<(Range<usize>, Span)>,
    /// The default handle is Kineo's own font.
    pub font: Handle<Font>,
    /// Where to look first, in order, for the characters that the font lacks.
    pub fallbacks: Vec<Handle<Font>>,
    /// The height of an em, in pixels. By default it is 24, or a bitmap font's own.
    pub size: Option<f32>,
    /// The colour of what is in no coloured span. Its alpha fades all of the text.
    pub color: Color,
    /// The width at which lines break.
    pub wrap: Option<f32>,
    /// Where lines lie within that width, or within that of the longest.
    pub align: TextAlign,
    /// Multiplies the distance between lines.
    pub line_spacing: f32,
    /// The point that stays at the entity's position, as a sprite's does.
    pub anchor: Vec2,
    /// The width and colour of a line around each glyph.
    pub outline: Option<(f32, Color)>,
    /// The offset and colour of a shadow.
    pub shadow: Option<(Vec2, Color)>,
    /// Whether glyphs are made of whole, sharp pixels of the world, as a pixel font at its own size should be.
    pub pixelated: bool,
    /// How many characters are shown. The others keep their room.
    pub shown: usize,
}

/// Where the lines of a [`Text`] lie.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum TextAlign {
    /// At the left, or at the right in a paragraph that is read from there.
    #[default]
    Start,
    /// At the left.
    Left,
    /// In the middle.
    Center,
    /// At the right.
    Right,
    /// Spread to fill the width, but for a paragraph's last.
    Justified,
}

/// How a part of a [`Text`] differs from the rest.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Span {
    /// Its colour.
    pub color: Option<Color>,
    /// Its font.
    pub font: Option<Handle<Font>>,
    /// Its size.
    pub size: Option<f32>,
    /// What [`Text::icon`] shows.
    pub icon: Option<Sprite>,
}

impl Text {
    /// White text in the default font, centred on its position.
    pub fn new(content: impl Into<String>) -> Self {
        let (spans, font, fallbacks, size, wrap, align, outline, shadow, pixelated) = Default::default();
        let (content, color, line_spacing, anchor, shown) =
            (content.into(), Color::WHITE, 1.0, Anchor::CENTER, usize::MAX);
        Self {
            content,
            spans,
            font,
            fallbacks,
            size,
            color,
            wrap,
            align,
            line_spacing,
            anchor,
            outline,
            shadow,
            pixelated,
            shown,
        }
    }

    /// All its words. An icon is U+FFFC.
    pub fn as_str(&self) -> &str {
        &self.content
    }

    /// Replaces its words and spans, and keeps its style.
    pub fn set(&mut self, content: impl Into<String>) {
        self.content = content.into();
        self.spans.clear();
    }

    /// Appends words in its own style.
    pub fn then(mut self, more: &str) -> Self {
        self.content += more;
        self
    }

    /// Appends words in a colour.
    pub fn colored(self, more: &str, color: Color) -> Self {
        self.styled(more, Span { color: Some(color), ..Default::default() })
    }

    /// Appends a picture that is as high as an em, and fits a square unless the sprite has a size that is wider.
    pub fn icon(self, sprite: Sprite) -> Self {
        self.styled(&ICON.to_string(), Span { icon: Some(sprite), ..Default::default() })
    }

    /// Appends words in any style.
    pub fn styled(mut self, more: &str, span: Span) -> Self {
        self.spans.push((self.content.len()..self.content.len() + more.len(), span));
        self.then(more)
    }

    /// Sets [`Text::font`].
    pub fn with_font(self, font: Handle<Font>) -> Self {
        Self { font, ..self }
    }

    /// Adds to [`Text::fallbacks`].
    pub fn with_fallback(mut self, font: Handle<Font>) -> Self {
        self.fallbacks.push(font);
        self
    }

    /// Sets [`Text::size`].
    pub fn with_size(self, size: f32) -> Self {
        Self { size: Some(size), ..self }
    }

    /// Sets [`Text::color`].
    pub fn with_color(self, color: Color) -> Self {
        Self { color, ..self }
    }

    /// Sets [`Text::wrap`].
    pub fn with_wrap(self, width: f32) -> Self {
        Self { wrap: Some(width), ..self }
    }

    /// Sets [`Text::align`].
    pub fn with_align(self, align: TextAlign) -> Self {
        Self { align, ..self }
    }

    /// Sets [`Text::line_spacing`].
    pub fn with_line_spacing(self, line_spacing: f32) -> Self {
        Self { line_spacing, ..self }
    }

    /// Sets [`Text::anchor`].
    pub fn with_anchor(self, anchor: Vec2) -> Self {
        Self { anchor, ..self }
    }

    /// Sets [`Text::outline`].
    pub fn with_outline(self, width: f32, color: Color) -> Self {
        Self { outline: Some((width, color)), ..self }
    }

    /// Sets [`Text::shadow`].
    pub fn with_shadow(self, offset: Vec2, color: Color) -> Self {
        Self { shadow: Some((offset, color)), ..self }
    }

    /// Sets [`Text::pixelated`].
    pub fn pixelated(self) -> Self {
        Self { pixelated: true, ..self }
    }

    /// Whether another has its glyphs in the same places.
    pub fn is_laid_out_like(&self, other: &Self) -> bool {
        let rest = |text: &Self| (Shaped::key(text, 0), text.wrap, text.align, text.line_spacing);
        rest(self) == rest(other)
    }

    pub(super) fn spans(&self) -> &[(Range<usize>, Span)] {
        &self.spans
    }

    pub(super) fn span_at(&self, byte: usize) -> Option<&Span> {
        let (bytes, span) = self.spans.get(self.spans.partition_point(|(bytes, _)| bytes.end <= byte))?;
        bytes.contains(&byte).then_some(span)
    }
}

impl<S: Into<String>> From<S> for Text {
    fn from(content: S) -> Self {
        Self::new(content)
    }
}
