use std::ops::Range;

use bevy_ecs::prelude::*;
use cosmic_text::fontdb::ID;

use super::{TextAlign, ink::Ink, shape::Shaped};
use crate::math::{Rect, Vec2};

/// Where the glyphs of a [`Text`](super::Text) are, as of the last frame. Places are from its top left corner.
#[derive(Component, Clone, Debug, Default)]
pub struct TextLayout {
    pub(super) shaped: Shaped,
    /// What its lines were broken by, if they are up to date.
    pub(super) broken: Option<(Option<f32>, TextAlign, f32)>,
    pub(super) glyphs: Vec<Glyph>,
    pub(super) lines: Vec<Line>,
    pub(super) size: Vec2,
    /// That which lines are aligned in.
    pub(super) width: f32,
    pub(super) ink: Ink,
}

#[derive(Clone, Debug)]
pub(super) struct Glyph {
    pub face: ID,
    pub id: u16,
    pub size: f32,
    /// The left end of its room, on the baseline.
    pub pen: Vec2,
    pub offset: Vec2,
    pub advance: f32,
    pub bytes: Range<usize>,
    pub backwards: bool,
}

impl Glyph {
    /// A ligature's width is shared out among its bytes.
    fn x_at(&self, byte: usize) -> f32 {
        let through =
            (byte.clamp(self.bytes.start, self.bytes.end) - self.bytes.start) as f32 / self.bytes.len().max(1) as f32;
        self.pen.x + self.advance * if self.backwards { 1.0 - through } else { through }
    }
}

#[derive(Clone, Debug)]
pub(super) struct Line {
    pub top: f32,
    pub height: f32,
    pub left: f32,
    pub length: f32,
    pub backwards: bool,
    pub bytes: Range<usize>,
    pub glyphs: Range<usize>,
}

impl TextLayout {
    /// The length of its longest line, and the height of them all.
    pub fn size(&self) -> Vec2 {
        self.size
    }

    /// Where its leftmost line begins.
    pub fn left(&self) -> f32 {
        self.lines.iter().map(|line| line.left).reduce(f32::min).unwrap_or(0.0)
    }

    /// How many lines it has.
    pub fn lines(&self) -> usize {
        self.lines.len()
    }

    /// Where a caret stands before a byte of the string. It has no width.
    pub fn caret(&self, byte: usize) -> Rect {
        let Some(line) = self.lines.iter().rfind(|line| line.bytes.start <= byte).or(self.lines.first()) else {
            return Rect::default();
        };
        let glyphs = self.glyphs[line.glyphs.clone()].iter().filter(|glyph| glyph.bytes.start <= byte);
        let x = glyphs.max_by_key(|glyph| glyph.bytes.start).map_or(line.left, |glyph| glyph.x_at(byte));
        Rect::new(x, line.top, 0.0, line.height)
    }

    /// The start or end of a glyph that is nearest to a place, as a byte of the string.
    pub fn byte_at(&self, place: Vec2) -> usize {
        let Some(line) = self.lines.iter().rfind(|line| line.top <= place.y).or(self.lines.first()) else { return 0 };
        let ends = self.glyphs[line.glyphs.clone()].iter().flat_map(|glyph| {
            [glyph.bytes.start, glyph.bytes.end].map(|byte| ((glyph.x_at(byte) - place.x).abs(), byte))
        });
        ends.min_by(|a, b| a.0.total_cmp(&b.0)).map_or(line.bytes.start, |nearest| nearest.1)
    }

    /// Rectangles that cover some bytes of the string, one for each stretch of a line.
    pub fn cover(&self, bytes: Range<usize>) -> Vec<Rect> {
        let mut all = Vec::<Rect>::new();
        for line in &self.lines {
            for glyph in self.glyphs[line.glyphs.clone()]
                .iter()
                .filter(|glyph| glyph.bytes.start.max(bytes.start) < glyph.bytes.end.min(bytes.end))
            {
                let (a, b) = (glyph.x_at(bytes.start), glyph.x_at(bytes.end));
                let own = Rect::new(a.min(b), line.top, (a - b).abs(), line.height);
                let joined = all.pop_if(|last| last.min.y == line.top && last.grown(0.1).overlaps(own));
                all.push(joined.map_or(own, |last| last.union(own)));
            }
        }
        all
    }
}
