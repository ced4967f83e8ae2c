//! What widgets draw with.

use super::{Skin, Theme, tree::Item};
use crate::{
    Color,
    asset::Handle,
    math::{Affine2, Rect, Vec2, nearest},
    render::{Cut, Drawable, Figure, Look, MaskId, Pen, Quad, Setting, Textures},
    sprite::{Anchor, Sprite},
    text::TextLayout,
};

/// Draws one [`Widget`](super::Widget). Places are in its own units, from its top left corner.
pub struct Painter<'a, 'p> {
    /// The whole of the widget.
    pub area: Rect,
    /// What is within its padding.
    pub inside: Rect,
    /// Whether the pointer is on it.
    pub hovered: bool,
    /// Whether it is held down.
    pub pressed: bool,
    /// Whether it has the focus.
    pub focused: bool,
    /// The look of the whole UI.
    pub theme: &'a Theme,
    /// The layout of its text, and where that begins.
    pub text: (&'a TextLayout, Vec2),
    seconds: f32,
    /// Whether a widget has asked for those.
    animated: bool,
    pen: &'a mut Pen<'p>,
    textures: &'a mut Textures,
    setting: Setting,
}

impl Painter<'_, '_> {
    /// The seconds since the game began, in real time. Asking has the UI painted again on the next frame.
    pub fn seconds(&mut self) -> f32 {
        self.animated = true;
        self.seconds
    }

    /// Fills a rectangle whose corners have a radius.
    pub fn rect(&mut self, rect: Rect, corners: f32, color: Color) {
        self.skin(rect, &Skin::new(color, corners));
    }

    /// Draws a box, with its edges on whole screen pixels.
    #[inline]
    pub fn skin(&mut self, rect: Rect, skin: &Skin) {
        let (Rect { min, max }, scale) = (rect.transformed(self.setting.world), self.setting.world.matrix2.x_axis.x);
        let (rect, fill) = (Rect { min: nearest(min + 1e-3), max: nearest(max + 1e-3) }, self.setting.tint(skin.fill));
        if let Some((image, slices, enlarged)) = &skin.picture {
            let Some(cel) = self.textures.prepare_cel(image, Cut::WHOLE, 0, &Handle::default()) else { return };
            return slices.draw(
                self.pen,
                Quad::covering(rect, fill, cel.look),
                rect.size() / (scale * enlarged),
                cel.size,
            );
        }
        let width = if skin.border.0 > 0.0 { ((skin.border.0 * scale + 0.5) as u32).max(1) as f32 } else { 0.0 };
        if skin.corners == 0.0 && width == 0.0 {
            return self.pen.quad(Quad::covering(rect, fill, Look::SOLID));
        }
        let (extent, corners) = ((rect.size() - width) / 2.0, Some(skin.corners * scale - width / 2.0));
        let figure = Figure { extent, corners, fill, stroke: self.setting.tint(skin.border.1), width };
        self.pen.figure(figure, Affine2::from_translation(rect.center()), Look::SOLID, 1.0);
    }

    /// Draws a sprite as large as fits a rectangle, in its own shape.
    pub fn sprite(&mut self, sprite: &Sprite, rect: Rect) {
        let Some(cel) = self.textures.prepare_cel(&sprite.image, sprite.cut, sprite.frame, &Handle::default()) else {
            return;
        };
        let shape = sprite.size.unwrap_or(cel.size);
        let fitted = Sprite {
            size: Some(shape * (rect.size() / shape).min_element()),
            anchor: Anchor::CENTER,
            ..sprite.clone()
        };
        let quad = fitted.bake(&cel, self.setting.world * Affine2::from_translation(rect.center()));
        self.pen.quad(Quad { tint: self.setting.tint(sprite.tint), ..quad });
    }

    /// Draws a `Shape`, or anything else that needs no image, with its origin at a place.
    pub fn draw(&mut self, drawable: &impl Drawable, at: Vec2) {
        drawable.draw(
            self.pen,
            &self.setting.with(self.setting.world * Affine2::from_translation(at), Look::SOLID, self.setting.opacity),
        );
    }
}

impl<'a, 'p> Painter<'a, 'p> {
    #[inline]
    pub(super) fn new(
        pen: &'a mut Pen<'p>,
        textures: &'a mut Textures,
        setting: Setting,
        theme: &'a Theme,
        text: &'a TextLayout,
    ) -> Self {
        let (area, inside, hovered, pressed, focused, seconds, animated) = Default::default();
        Self {
            area,
            inside,
            hovered,
            pressed,
            focused,
            theme,
            text: (text, Vec2::ZERO),
            seconds,
            animated,
            pen,
            textures,
            setting,
        }
    }

    /// Paints a node's widgets, the mark of the focus, and then its text through a mask. Returns whether time was used.
    #[inline]
    pub(super) fn item(mut self, item: &Item, seconds: f32, marked: bool, text_mask: MaskId) -> bool {
        self.area = Rect { min: Vec2::ZERO, max: item.size() };
        (self.inside, self.text.1, self.seconds) = (item.padding().inside(self.area), item.text_corner(), seconds);
        item.widgets.iter().for_each(|(_, widget, _)| widget.paint(&mut self));
        if marked {
            self.skin(
                self.area,
                &Skin::new(Color::TRANSPARENT, self.theme.button[0].corners)
                    .with_border(self.theme.line(), self.theme.accent),
            );
        }
        if item.wish.text.is_some() {
            self.pen.with_mask(text_mask);
            self.draw(self.text.0, self.text.1);
        }
        self.animated
    }
}
