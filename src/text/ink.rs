//! Turns a layout into quads, for the size that it has on the screen.

use unicode_segmentation::UnicodeSegmentation;

use super::{
    Fonts, Text, TextLayout,
    layout::Glyph,
    raster::{Key, PHASES},
};
use crate::{
    Color,
    asset::{Assets, Handle},
    image::Filter,
    math::{Affine2, Mat2, Rect, Vec2, nearest, vec2},
    render::{Cut, Drawable, Material, Pen, Quad, Setting, Textures},
    sprite::{Anchor, Sprite},
};

/// A larger em than this, in screen pixels, is enlarged from it.
const LARGEST_EM: f32 = 384.0;
/// Above this, a glyph's place within a pixel cannot be seen.
const LARGEST_PHASED_EM: f32 = 40.0;

/// How a text is about to be shown, for [`Fonts::ink`].
#[derive(Clone, Copy, Debug)]
pub struct Showing<'a> {
    /// From its own space to screen pixels.
    pub axes: Mat2,
    /// The default handle is no material.
    pub material: &'a Handle<Material>,
    /// Whether the text or the material may have changed since it was last inked.
    pub changed: bool,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Ink {
    quads: Vec<Quad>,
    bounds: Option<Rect>,
    /// The scale, whether texels are screen pixels at it, and the cache's and the textures' generations.
    pub made_for: Option<(f32, bool, u32, u32)>,
    last_scale: Option<f32>,
}

/// The nearest number that has only so many bits after its first.
fn coarse(value: f32, bits: u32) -> f32 {
    f32::from_bits((value.to_bits() + (1 << (22 - bits))) >> (23 - bits) << (23 - bits))
}

/// The larger scale of the two axes, and whether they are alike and upright.
#[inline]
fn scale_of(axes: Mat2) -> (f32, bool) {
    let scale = axes.x_axis.length_squared().max(axes.y_axis.length_squared()).sqrt();
    (scale, axes.abs_diff_eq(Mat2::from_diagonal(Vec2::splat(scale)), scale * 1e-4))
}

impl Fonts {
    /// A count that goes up when every text must be inked again.
    pub fn epoch(&self) -> u32 {
        self.rasters.epoch
    }

    /// Makes a layout ready to draw, and returns whether its quads have changed. Use it in or after `TextSystems`.
    ///
    /// Upright text at a steady scale gets glyphs of exactly its size. Other text shares a few sizes.
    #[inline]
    pub fn ink(
        &mut self,
        text: &Text,
        layout: &mut TextLayout,
        showing: Showing,
        assets: &Assets,
        textures: &mut Textures,
    ) -> bool {
        let (scale, upright) = scale_of(showing.axes);
        let exact = layout.ink.last_scale.replace(scale).is_none_or(|last| last == scale) && upright;
        let wanted =
            Some((if exact { scale } else { coarse(scale, 2) }, exact, self.rasters.epoch, textures.generation()));
        let stale = scale.is_normal() && (showing.changed || layout.ink.made_for != wanted);
        if stale {
            layout.ink.made_for = wanted;
            self.ink_anew(text, layout, showing.material, assets, textures);
        }
        stale
    }

    fn ink_anew(
        &mut self,
        text: &Text,
        layout: &mut TextLayout,
        material: &Handle<Material>,
        assets: &Assets,
        textures: &mut Textures,
    ) {
        let (TextLayout { glyphs, ink, size, width, shaped, .. }, faces) = (layout, self.faces.get_or_init());
        let Some((scale, exact, ..)) = ink.made_for else { return };
        let grid = shaped.pixel.or(exact.then(|| scale.recip()));
        let corner = vec2(*width, size.y) * -if text.anchor == Anchor::PIVOT { Anchor::CENTER } else { text.anchor };
        let whole = |offset: Vec2| grid.map_or(offset, |grid| nearest(offset / grid + 1e-3) * grid);
        let end =
            if text.shown >= text.as_str().len() { None } else { text.as_str().grapheme_indices(true).nth(text.shown) };

        let outline = text.outline.filter(|(width, _)| *width > 0.0);
        let shadow =
            text.shadow.map(|(offset, color)| (whole(offset), outline.map_or(0.0, |outline| outline.0), Some(color)));
        let layers =
            [shadow, outline.map(|(width, color)| (Vec2::ZERO, width, Some(color))), Some((Vec2::ZERO, 0.0, None))];
        let corner = whole(corner);
        ink.quads.clear();
        for (offset, thickness, color) in layers.into_iter().flatten() {
            for glyph in glyphs.iter().filter(|glyph| end.is_none_or(|(end, _)| glyph.bytes.start < end)) {
                let (span, pen) = (text.span_at(glyph.bytes.start), corner + offset + glyph.pen + glyph.offset);
                if glyph.face == faces.icons.id {
                    let icon = span.and_then(|span| span.icon.as_ref()).filter(|_| color.is_none());
                    let quad = icon.map(|icon| icon_quad(icon, glyph, pen, text.color.a, material, textures));
                    ink.made_for.take_if(|_| quad == Some(None));
                    ink.quads.extend(quad.flatten());
                    continue;
                }

                // `texel` is the side of the raster's pixels.
                let own =
                    faces.font(glyph.face).and_then(|font| font.bitmaps.as_deref()).map(|own| (own.size, own.sharp));
                let (em, sharp) =
                    own.unwrap_or((if text.pixelated { glyph.size } else { coarse(glyph.size * scale, 6) }, false));
                let (em, sharp) = (if own.is_some() { em } else { em.min(LARGEST_EM) }, sharp || text.pixelated);
                let on_pixels = exact && own.is_none() && !sharp && em < LARGEST_EM;
                let texel = if on_pixels { scale.recip() } else { glyph.size / em };
                let (phases, snapped) =
                    (if on_pixels && em <= LARGEST_PHASED_EM { PHASES } else { 1.0 }, exact || sharp);
                let place = if snapped {
                    nearest(pen / texel * vec2(phases, 1.0) + 1e-3) / vec2(phases, 1.0)
                } else {
                    pen / texel
                };
                let phase = if phases > 1.0 {
                    ((place.x * PHASES) as i32).rem_euclid(PHASES as i32) as f32 / PHASES
                } else {
                    0.0
                };
                let outline = (thickness / texel).min(em);
                let outline = if sharp || own.is_some() {
                    outline.round().max(thickness.min(1.0).ceil())
                } else {
                    coarse(outline, 4)
                };
                let key = Key {
                    face: glyph.face,
                    id: glyph.id,
                    em: em.to_bits(),
                    outline: outline.to_bits(),
                    phase: (phase * PHASES) as u8,
                    sharp,
                };
                let Some(raster) = (em > 0.0).then(|| self.rasters.get(key, faces, assets)).flatten() else { continue };
                let Some(cel) = textures.prepare_cel(&raster.image, Cut::WHOLE, 0, material) else {
                    ink.made_for = None;
                    continue;
                };
                let fill = if raster.is_emoji { Some(Color::WHITE) } else { span.and_then(|span| span.color) };
                let tint = color.or(fill).map_or(text.color, |color| color.with_alpha(color.a * text.color.a));
                let [min, max] = [raster.place.min, raster.place.max].map(|at| (at + place - vec2(phase, 0.0)) * texel);
                let look = cel.look.with_filter(Some(if sharp { Filter::Nearest } else { Filter::Linear }));
                ink.quads.push(Quad::covering(Rect { min, max }, tint.to_bytes(), look));
            }
        }
        ink.bounds = ink.quads.iter().map(Quad::bounds).reduce(|all, own| all.union(own));
    }
}

/// There is none while its image loads.
fn icon_quad(
    icon: &Sprite,
    glyph: &Glyph,
    pen: Vec2,
    alpha: f32,
    material: &Handle<Material>,
    textures: &mut Textures,
) -> Option<Quad> {
    let (cel, room) =
        (textures.prepare_cel(&icon.image, icon.cut, icon.frame, material)?, vec2(glyph.advance, glyph.size));
    let size = Some(icon.size.map_or(cel.size * (room / cel.size).min_element(), |_| room));
    let sprite =
        Sprite { size, anchor: Anchor::CENTER, tint: icon.tint.with_alpha(icon.tint.a * alpha), ..icon.clone() };
    Some(sprite.bake(&cel, Affine2::from_translation(pen + room * vec2(0.5, -0.35))))
}

impl Drawable for TextLayout {
    #[inline]
    fn bounds(&self, world: Affine2) -> Rect {
        self.ink.bounds.unwrap_or_default().transformed(world)
    }

    #[inline]
    fn draw(&self, pen: &mut Pen, setting: &Setting) {
        let Affine2 { matrix2: axes, mut translation } = setting.world;
        if self.ink.made_for.is_some_and(|(_, exact, ..)| exact) {
            translation = setting.snap(translation);
        }
        if axes == Mat2::IDENTITY && setting.opacity == 1.0 && setting.look.is_lit() {
            return pen.quads(self.ink.quads.iter().map(|quad| quad.moved(translation)));
        }
        pen.quads(self.ink.quads.iter().map(|quad| {
            let (origin, across, down) = (axes * quad.origin + translation, axes * quad.across, axes * quad.down);
            let [r, g, b, a] = quad.tint;
            let tint = [r, g, b, if setting.opacity < 1.0 { (f32::from(a) * setting.opacity + 0.5) as u8 } else { a }];
            Quad { across, down, origin, tint, look: if setting.look.is_lit() { quad.look } else { quad.look.unlit() } }
        }));
    }
}
