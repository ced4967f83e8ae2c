//! Makes a small image of each glyph at each size, which the atlas then packs like any other.

use bevy_platform::collections::HashMap;
use cosmic_text::fontdb::ID;
use swash::{
    scale::{Render, ScaleContext, Source, StrikeWith, image::Content},
    zeno::{Join, Stroke, Vector},
};

use super::{faces::Faces, font::Bitmaps};
use crate::{
    Color,
    asset::{Assets, Handle},
    error::contained,
    image::Image,
    math::{IVec2, Rect, ivec2, uvec2},
};

/// Places for a glyph within one pixel, along x.
pub(super) const PHASES: f32 = 4.0;
/// The default font is too thin for a game as it comes. This is added to its strokes, in ems.
const DEFAULT_BOLDNESS: f32 = 0.018;
/// The cache starts afresh at this many pixels, unless nearly all of them are in use.
const ROOM: u64 = 2 << 20;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Key {
    pub face: ID,
    pub id: u16,
    /// The bits of the em and of the outline's width, in its own pixels.
    pub em: u32,
    pub outline: u32,
    pub phase: u8,
    pub sharp: bool,
}

impl std::hash::Hash for Key {
    fn hash<H: std::hash::Hasher>(&self, state: &mut H) {
        (
            self.face,
            u64::from(self.em ^ self.outline.rotate_left(16)) << 32 | u64::from(self.id) << 8 | u64::from(self.phase),
        )
            .hash(state);
    }
}

#[derive(Clone)]
pub(super) struct Raster {
    pub image: Handle<Image>,
    /// Where it lies from the pen, in its own pixels.
    pub place: Rect,
    /// Whether it has colours that text's colour must leave alone.
    pub is_emoji: bool,
}

#[derive(Default)]
pub(super) struct Rasters {
    /// A space has none.
    known: HashMap<Key, Option<Raster>>,
    context: ScaleContext,
    pixels: u64,
    /// How many were needed in the frame after the last clearing.
    needed: Option<u64>,
    /// How many times it has been cleared.
    pub epoch: u32,
}

impl Rasters {
    pub fn get(&mut self, key: Key, faces: &mut Faces, assets: &Assets) -> Option<&Raster> {
        let make = || {
            let (picture, corner, is_emoji) = match faces.font(key.face).and_then(|font| font.bitmaps.as_deref()) {
                Some(bitmaps) => cut(bitmaps, key.id)?,
                None => contained(|| render(&mut self.context, faces, key)).ok()??,
            };
            // A clear border lets its edges be filtered.
            let grown = if key.sharp || faces.font(key.face).is_some_and(|font| font.bitmaps.is_some()) {
                f32::from_bits(key.outline) as i32
            } else {
                0
            };
            let (size, margin) = (picture.size().as_ivec2() + (grown + 1) * 2, grown + 1);
            let mut image =
                Image::new(size.x as u32, size.y as u32, vec![0; size.element_product() as usize * 4]).ok()?;
            match grown {
                0 => _ = image.blit(&picture, IVec2::splat(margin)),
                _ => thicken(&picture, grown, &mut image),
            }
            self.pixels += size.element_product() as u64 + 256;
            let min = (corner - margin).as_vec2();
            Some(Raster { image: assets.add(image), place: Rect { min, max: min + size.as_vec2() }, is_emoji })
        };
        self.known.entry(key).or_insert_with(make).as_ref()
    }

    /// Call it once a frame, before any text is inked.
    pub fn trim(&mut self) {
        if self.pixels + self.known.len() as u64 * 16 > ROOM + *self.needed.get_or_insert(self.pixels) * 2 {
            self.clear();
        }
    }

    pub fn clear(&mut self) {
        (self.known, self.pixels, self.needed) = Default::default();
        self.epoch = self.epoch.wrapping_add(1);
    }
}

fn white(alpha: u8) -> Color {
    Color::from_bytes([255, 255, 255, alpha])
}

fn cut(bitmaps: &Bitmaps, id: u16) -> Option<(Image, IVec2, bool)> {
    let glyph = bitmaps.glyphs.get(usize::from(id.checked_sub(1)?)).filter(|glyph| glyph.area.pixels() > 0)?;
    let picture = Image::from_fn(glyph.area.size.x, glyph.area.size.y, |x, y| {
        let pixel = bitmaps.pages[glyph.page].pixel(glyph.area.corner.x + x, glyph.area.corner.y + y);
        glyph.channel.map_or(Color::from_bytes(pixel), |channel| white(pixel[channel]))
    });
    Some((picture, glyph.offset, false))
}

fn render(context: &mut ScaleContext, faces: &mut Faces, key: Key) -> Option<(Image, IVec2, bool)> {
    let (font, em) = (faces.system.get_font(key.face, Default::default())?, f32::from_bits(key.em));
    let outline = if key.sharp { 0.0 } else { f32::from_bits(key.outline) };
    let mut scaler = context.builder(font.as_swash()).size(em).variations([("wght", 400.0)]).build();
    // A glyph far larger than its em is a damaged one.
    let shapes = [scaler.scale_outline(key.id), scaler.scale_color_outline(key.id)];
    if shapes.iter().flatten().any(|shape| shape.bounds().width().max(shape.bounds().height()) > em * 16.0) {
        return None;
    }
    let sources = [
        Source::ColorOutline(0),
        Source::ColorBitmap(StrikeWith::BestFit),
        Source::Outline,
        Source::Bitmap(StrikeWith::BestFit),
    ];
    let mut render = Render::new(if outline > 0.0 { &sources[2..3] } else { &sources });
    render.offset(Vector::new(f32::from(key.phase) / PHASES, 0.0));
    render.embolden(if key.face == faces.default.id && !key.sharp { em * DEFAULT_BOLDNESS } else { 0.0 });
    let filled = render.render(&mut scaler, key.id)?;
    let stroked = (outline > 0.0)
        .then(|| render.style(*Stroke::new(outline * 2.0).join(Join::Round)).render(&mut scaler, key.id))
        .flatten();

    let [picture, line] =
        [Some(&filled), stroked.as_ref()].map(|layer| {
            let layer = layer?;
            let (size, cover) = (uvec2(layer.placement.width, layer.placement.height), |alpha: u8| {
                if key.sharp { alpha / 128 * 255 } else { alpha }
            });
            let bytes = match layer.content {
                Content::Mask => layer.data.iter().flat_map(|&alpha| [255, 255, 255, cover(alpha)]).collect(),
                _ => layer.data.clone(),
            };
            Some((Image::new(size.x, size.y, bytes).ok()?, ivec2(layer.placement.left, -layer.placement.top)))
        });
    let (picture, corner) = picture?;
    Some(match line {
        Some((mut line, outer)) => {
            line.blit(&picture, corner - outer);
            (line, outer, false)
        }
        None => (picture, corner, filled.content == Content::Color),
    })
}

/// Spreads each pixel's alpha over a square, which suits a font of pixels.
fn thicken(picture: &Image, by: i32, image: &mut Image) {
    for (index, pixel) in (0..).zip(picture.pixels()).filter(|(_, pixel)| pixel[3] > 0) {
        let corner = ivec2(index % picture.size().x as i32, index / picture.size().x as i32) + 1;
        image.rect(corner, corner + by * 2, white(pixel[3]));
    }
}
