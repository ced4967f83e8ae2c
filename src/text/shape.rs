//! Turns characters into glyphs, and breaks those into lines.

use std::{
    hash::{BuildHasher, Hash, Hasher},
    ops::Range,
};

use bevy_platform::hash::FixedHasher;
use cosmic_text::{
    Align, Attrs, AttrsList, Ellipsize, Family, Hinting, LayoutLine, Metrics, ShapeBuffer, ShapeLine, Shaping, Wrap,
};
use unicode_segmentation::UnicodeSegmentation;

use super::{
    Text, TextAlign, TextLayout,
    faces::Faces,
    layout::{Glyph, Line},
};
use crate::math::{Vec2, vec2};

const DEFAULT_SIZE: f32 = 24.0;
/// Outline fonts are cut for print, and their lines look crowded on a screen without this.
const LEADING: f32 = 1.1;

pub(super) type Paragraphs = Vec<(Range<usize>, ShapeLine)>;

/// Paragraphs that are ready to be broken at any width.
#[derive(Clone, Debug, Default)]
pub(super) struct Shaped {
    /// What they were made from.
    pub key: u64,
    /// There are none while a font loads.
    pub paragraphs: Paragraphs,
    /// Whether those have been given back, once its lines were broken.
    pub released: bool,
    size: f32,
    /// Those of an empty line.
    ascent: f32,
    descent: f32,
    leading: f32,
    /// The side of the font's pixels, if it is made of sharp ones.
    pub pixel: Option<f32>,
    /// Whether advances are rounded to whole pixels.
    hinted: bool,
}

fn usable(size: f32) -> f32 {
    if size > 0.0 { size.min(1e4) } else { 0.0 }
}

fn aspect(icon: &crate::sprite::Sprite) -> f32 {
    icon.size.map_or(1.0, |size| usable(size.x / size.y))
}

impl Shaped {
    /// All that shaping depends on.
    pub fn key(text: &Text, generation: u32) -> u64 {
        let (mut hasher, bits) = (FixedHasher.build_hasher(), |size: Option<f32>| size.map(f32::to_bits));
        (generation, text.as_str(), &text.font, &text.fallbacks, bits(text.size), text.pixelated).hash(&mut hasher);
        for (bytes, span) in text.spans() {
            (bytes, &span.font, bits(span.size), bits(span.icon.as_ref().map(aspect))).hash(&mut hasher);
        }
        hasher.finish()
    }

    pub fn shape(&mut self, text: &Text, faces: &mut Faces) {
        if self.try_shape(text, faces).is_none() {
            self.paragraphs.clear();
        }
        let words = self.paragraphs.iter().flat_map(|(_, line)| &line.spans).flat_map(|span| &span.words);
        if faces.may_use_system
            && words.flat_map(|word| &word.glyphs).any(|glyph| glyph.glyph_id == 0)
            && faces.turn_to_system()
        {
            self.shape(text, faces);
        }
    }

    fn try_shape(&mut self, text: &Text, faces: &mut Faces) -> Option<()> {
        let (content, own) = (text.as_str(), faces.get(&text.font)?);
        let bitmaps = own.font.bitmaps.as_deref();
        self.size = usable(text.size.or(bitmaps.map(|bitmaps| bitmaps.size)).unwrap_or(DEFAULT_SIZE));
        self.leading = if bitmaps.is_some() || text.pixelated { 1.0 } else { LEADING };
        self.pixel = bitmaps
            .map_or(text.pixelated.then_some(1.0), |own| (own.sharp || text.pixelated).then_some(self.size / own.size));
        self.hinted = text.pixelated && bitmaps.is_none();
        let font = faces.system.get_font(own.id, Default::default()).filter(|_| self.size > 0.0)?;
        let scale = self.size / f32::from(font.metrics().units_per_em);
        (self.ascent, self.descent) = (font.metrics().ascent * scale, -font.metrics().descent * scale);

        let mut styles = AttrsList::new(&Attrs::new().family(Family::Name(&own.family)));
        for (bytes, span) in
            text.spans().iter().filter(|(_, span)| span.font.is_some() || span.size.is_some() || span.icon.is_some())
        {
            let face = if span.icon.is_some() {
                faces.icons.clone()
            } else {
                faces.get(span.font.as_ref().unwrap_or(&text.font))?
            };
            let style = Attrs::new()
                .family(Family::Name(&face.family))
                .metrics(Metrics::new(span.size.map_or(self.size, usable), 1.0));
            styles.add_span(
                bytes.clone(),
                &style.letter_spacing(span.icon.as_ref().map_or(0.0, |icon| aspect(icon) - 1.0)),
            );
        }
        let fallbacks: Vec<_> = text.fallbacks.iter().map(|font| faces.get(font)).collect::<Option<_>>()?;
        for (start, cluster) in content.grapheme_indices(true).take_while(|_| !fallbacks.is_empty()) {
            let first = faces.get(text.span_at(start).and_then(|span| span.font.as_ref()).unwrap_or(&text.font))?;
            let letter = cluster.chars().next().filter(|&letter| !first.font.has(letter));
            if let Some(face) = letter.and_then(|letter| fallbacks.iter().find(|face| face.font.has(letter))) {
                let style = cosmic_text::AttrsOwned::new(&styles.get_span(start));
                styles.add_span(start..start + cluster.len(), &style.as_attrs().family(Family::Name(&face.family)));
            }
        }

        let (all, mut count) = (styles.spans(), 0);
        for bytes in paragraphs(content) {
            let mut list = AttrsList::new(&styles.defaults());
            let from = all.partition_point(|(range, _)| range.end <= bytes.start);
            for (range, style) in all[from..].iter().take_while(|(range, _)| range.start < bytes.end) {
                list.add_span(range.start.saturating_sub(bytes.start)..range.end - bytes.start, &style.as_attrs());
            }
            let words = &content[bytes.clone()];
            match self.paragraphs.get_mut(count) {
                Some(old) => {
                    old.0 = bytes;
                    old.1.build(&mut faces.system, words, &list, Shaping::Advanced, 4);
                }
                None => {
                    self.paragraphs.push((bytes, ShapeLine::new(&mut faces.system, words, &list, Shaping::Advanced, 4)))
                }
            }
            count += 1;
        }
        self.paragraphs.truncate(count);
        Some(())
    }
}

/// It splits at all that Unicode takes for the end of one.
fn paragraphs(content: &str) -> impl Iterator<Item = Range<usize>> {
    let ends = content.match_indices(['\n', '\r', '\x1c', '\x1d', '\x1e', '\u{85}', '\u{2028}', '\u{2029}']);
    let ranges = ends
        .chain([(content.len(), "")])
        .scan(0, |start, (at, end)| Some(std::mem::replace(start, at + end.len())..at));
    ranges.filter(|range| !(content[..range.start].ends_with('\r') && content[range.start..].starts_with('\n')))
}

/// Memory for breaking lines.
#[derive(Default)]
pub(super) struct Breaker(ShapeBuffer, Vec<LayoutLine>);

impl Breaker {
    pub fn break_lines(&mut self, text: &Text, wrap: Option<f32>, layout: &mut TextLayout) {
        let TextLayout { shaped, glyphs, lines, size, width, .. } = layout;
        let wrap = wrap.filter(|width| width.is_finite()).map(|width| width.max(0.0));
        // Measuring the least width asks for 0, and means that of the longest word.
        let mode = if wrap == Some(0.0) { Wrap::Word } else { Wrap::WordOrGlyph };
        let align = if text.align == TextAlign::Justified { Align::Justified } else { Align::Left };
        let whole = |length: f32| shaped.pixel.map_or(length, |pixel| (length / pixel).round() * pixel);
        glyphs.clear();
        lines.clear();
        *size = Vec2::ZERO;
        for (bytes, paragraph) in &shaped.paragraphs {
            let hinting = if shaped.hinted { Hinting::Enabled } else { Hinting::Disabled };
            paragraph.layout_to_buffer(
                &mut self.0,
                shaped.size,
                wrap,
                mode,
                Ellipsize::None,
                Some(align),
                &mut self.1,
                None,
                hinting,
            );
            for line in &self.1 {
                let (ascent, descent) = (line.max_ascent.max(shaped.ascent), line.max_descent.max(shaped.descent));
                let height = whole((ascent + descent) * shaped.leading * usable(text.line_spacing));
                let (baseline, first) = (whole(size.y + (height + ascent - descent) / 2.0), glyphs.len());
                let left = line.glyphs.iter().fold(f32::MAX, |left, glyph| left.min(glyph.x));
                glyphs.extend(line.glyphs.iter().map(|glyph| Glyph {
                    face: glyph.font_id,
                    id: glyph.glyph_id,
                    size: glyph.font_size,
                    pen: vec2(glyph.x - left, baseline),
                    offset: vec2(glyph.x_offset, -glyph.y_offset) * glyph.font_size,
                    advance: glyph.w,
                    bytes: bytes.start + glyph.start..bytes.start + glyph.end,
                    backwards: glyph.level.is_rtl(),
                }));
                let own = &glyphs[first..];
                let (start, end) =
                    (own.iter().map(|glyph| glyph.bytes.start).min(), own.iter().map(|glyph| glyph.bytes.end).max());
                let length = own.iter().fold(0.0, |right: f32, glyph| right.max(glyph.pen.x + glyph.advance));
                let (bytes, glyphs) = (start.unwrap_or(bytes.start)..end.unwrap_or(bytes.start), first..glyphs.len());
                lines.push(Line { top: size.y, height, left: 0.0, length, backwards: paragraph.rtl, bytes, glyphs });
                *size = vec2(size.x.max(length), size.y + height);
            }
        }

        *width = wrap.unwrap_or(size.x);
        for line in lines {
            let share = match text.align {
                TextAlign::Start | TextAlign::Justified => f32::from(line.backwards),
                TextAlign::Left => 0.0,
                TextAlign::Center => 0.5,
                TextAlign::Right => 1.0,
            };
            line.left = whole((*width - line.length) * share);
            glyphs[line.glyphs.clone()].iter_mut().for_each(|glyph| glyph.pen.x += line.left);
        }
    }
}
