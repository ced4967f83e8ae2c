use bevy_ecs::prelude::*;

use super::Sides;
use crate::{
    Color,
    asset::Handle,
    image::Image,
    math::vec2,
    sprite::{Anchor, NineSlice},
    text::{Font, Text},
};

/// How a box looks.
#[derive(Clone, Debug, PartialEq)]
pub struct Skin {
    /// The colour inside, or the tint of its picture.
    pub fill: Color,
    /// The width and colour of a line just within its edge.
    pub border: (f32, Color),
    /// The radius of its corners.
    pub corners: f32,
    /// A nine-slice to show in place of the border and corners, and how much it is enlarged.
    pub picture: Option<(Handle<Image>, NineSlice, f32)>,
}

impl Skin {
    /// One colour, with corners of a radius.
    pub fn new(fill: Color, corners: f32) -> Self {
        Self { fill, border: (0.0, Color::TRANSPARENT), corners, picture: None }
    }

    /// A nine-slice, enlarged by `scale`.
    pub fn sliced(image: Handle<Image>, slices: NineSlice, scale: f32) -> Self {
        Self { picture: Some((image, slices, scale)), ..Self::new(Color::WHITE, 0.0) }
    }

    /// Sets [`Skin::border`].
    pub fn with_border(self, width: f32, color: Color) -> Self {
        Self { border: (width, color), ..self }
    }
}

/// How the whole UI looks. Change it at any time.
#[derive(Resource, Clone, Debug, PartialEq)]
pub struct Theme {
    /// For text that sets no font.
    pub font: Handle<Font>,
    /// For text that sets no size.
    pub text_size: f32,
    /// For text that is left white.
    pub text: Color,
    /// For placeholders and scroll bars.
    pub muted: Color,
    /// For what is on, filled, selected or in focus.
    pub accent: Color,
    /// What a modal dialog lays over all else.
    pub shade: Color,
    /// A panel.
    pub panel: Skin,
    /// A button: at rest, under the pointer, and pressed.
    pub button: [Skin; 3],
    /// A text field, and the track of a slider, a toggle or a bar.
    pub well: Skin,
    /// A tooltip.
    pub tooltip: Skin,
    /// Inside a panel.
    pub panel_padding: Sides,
    /// Inside a button, a field or a tooltip.
    pub padding: Sides,
    /// Between children.
    pub gap: f32,
    /// How many units one pixel of the art is. The UI then grows only in steps that keep those whole on the screen.
    pub pixel: Option<f32>,
}

impl Theme {
    /// Square boxes, and a font of `font_size` pixels, all in pixels of the art that are `pixel` units wide.
    pub fn pixel_art(font: Handle<Font>, font_size: f32, pixel: f32) -> Self {
        let mut theme = Self {
            font,
            text_size: font_size * pixel,
            panel_padding: (8.0 * pixel).into(),
            padding: (vec2(8.0, 3.0) * pixel).into(),
            gap: 3.0 * pixel,
            pixel: Some(pixel),
            ..Self::default()
        };
        theme.skins().into_iter().for_each(|skin| (skin.corners, skin.border.0) = (0.0, pixel));
        theme
    }

    /// Mixes all its colours from three.
    pub fn with_colors(mut self, background: Color, text: Color, accent: Color) -> Self {
        // Up to 1 is towards the text, and below 0 towards black.
        let tone = |by: f32| background.mix(if by < 0.0 { Color::BLACK } else { text }, by.abs());
        let tones = [(0.0, 0.2), (0.08, 0.2), (0.18, 0.4), (-0.2, 0.2), (-0.5, 0.2), (-0.6, 0.4)];
        for (skin, (fill, border)) in self.skins().into_iter().zip(tones) {
            (skin.fill, skin.border.1) = (tone(fill), tone(border));
        }
        Self { text, accent, muted: tone(0.55), shade: tone(-0.7).with_alpha(self.shade.a), ..self }
    }

    fn skins(&mut self) -> [&mut Skin; 6] {
        let [resting, hovered, pressed] = &mut self.button;
        [&mut self.panel, resting, hovered, pressed, &mut self.well, &mut self.tooltip]
    }

    /// The width of the mark of the focus, and of the rim of a bar.
    pub(super) fn line(&self) -> f32 {
        self.pixel.unwrap_or(2.0)
    }

    /// A text with whatever it leaves open filled in, anchored at its top left corner.
    pub fn style(&self, text: &Text) -> Text {
        let mut text = text.clone().with_anchor(Anchor::TOP_LEFT);
        text.size.get_or_insert(self.text_size);
        if text.font == Handle::default() {
            text.font = self.font.clone();
        }
        if text.color.with_alpha(1.0) == Color::WHITE {
            text.color = self.text.with_alpha(self.text.a * text.color.a);
        }
        text
    }
}

impl Default for Theme {
    fn default() -> Self {
        let skin = |fill, border, corners| Skin::new(Color::hex(fill), corners).with_border(1.0, Color::hex(border));
        Self {
            font: Handle::default(),
            text_size: 20.0,
            text: Color::hex(0xf0f2fa),
            muted: Color::hex(0x8890b0),
            accent: Color::hex(0x4fd6c4),
            shade: Color::hex(0x06060f).with_alpha(0.65),
            panel: Skin { fill: Color::hex(0x1b1e30).with_alpha(0.96), ..skin(0, 0x363b58, 14.0) },
            button: [skin(0x30365a, 0x464e7c, 8.0), skin(0x404876, 0x6670ac, 8.0), skin(0x252a48, 0x464e7c, 8.0)],
            well: skin(0x10121f, 0x363b58, 8.0),
            tooltip: skin(0x0b0c16, 0x6670ac, 6.0),
            panel_padding: 22.0.into(),
            padding: vec2(16.0, 8.0).into(),
            gap: 12.0,
            pixel: None,
        }
    }
}
