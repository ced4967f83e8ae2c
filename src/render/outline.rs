//! Finds the parts of a frame that need no drawing, and that hide what is behind them.

use std::ops::Range;

use crate::{image::Image, math::UVec2};

/// Texels, as ranges of x and y.
#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Area(pub Range<u32>, pub Range<u32>);

impl Area {
    fn texels(&self) -> usize {
        self.0.len() * self.1.len()
    }

    /// The part of this area inside a cell, measured from the cell's corner.
    fn within(&self, corner: UVec2, size: UVec2) -> Self {
        let cut = |range: &Range<u32>, start: u32, length: u32| {
            range.start.saturating_sub(start).min(length)..range.end.saturating_sub(start).min(length)
        };
        Self(cut(&self.0, corner.x, size.x), cut(&self.1, corner.y, size.y))
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Outline {
    /// Everything outside this is transparent.
    pub ink: Area,
    /// Everything inside this is opaque.
    pub core: Area,
}

impl Outline {
    /// The outline of one cell of an image, measured from the cell's corner.
    pub fn of(image: &Image, corner: UVec2, size: UVec2) -> Self {
        let mut ink: Option<Area> = None;
        let mut opaque = Vec::with_capacity(size.y as usize);
        for y in 0..size.y {
            let row = &image.row(corner.y + y)[corner.x as usize..][..size.x as usize];
            let first = leading(row, 0);
            if first < row.len() {
                let clear = row.rchunks(GROUP).take_while(|group| all_have(group, 0)).count() * GROUP;
                let last = row[..row.len() - clear].iter().rposition(|pixel| pixel[3] > 0).unwrap_or(first);
                let Area(x, rows) = ink.unwrap_or(Area(first as u32..0, y..y));
                ink = Some(Area(x.start.min(first as u32)..x.end.max(last as u32 + 1), rows.start..y + 1));
            }
            opaque.push(longest_opaque(row, first));
        }
        Self { ink: ink.unwrap_or_default(), core: large_core(&opaque) }
    }

    /// The safe outline of a cell whose pixels are not known.
    pub fn unknown(size: UVec2) -> Self {
        Self { ink: Area(0..size.x, 0..size.y), core: Area::default() }
    }

    /// Whether an image of `size` with this outline is opaque all over.
    pub fn is_opaque(&self, size: UVec2) -> bool {
        self.core == Area(0..size.x, 0..size.y)
    }

    /// A safe outline for a cell of the image that has this one, found without a look at its pixels.
    pub fn within(&self, corner: UVec2, size: UVec2) -> Self {
        Self { ink: self.ink.within(corner, size), core: self.core.within(corner, size) }
    }

    /// The left, top, right and bottom of the ink and of the core, in half texels, allowing for linear filtering.
    pub fn filtered(&self, size: UVec2) -> [[u16; 4]; 2] {
        let grow =
            |range: &Range<u32>, length: u32| [(range.start * 2).saturating_sub(2), (range.end + 1).min(length) * 2];
        // Sampling is clamped to the cell, so at its edges the filter reaches no further.
        let shrink = |range: &Range<u32>, length: u32| {
            [range.start * 2 + u32::from(range.start > 0), range.end * 2 - u32::from(range.end < length)]
        };
        let edges = |area: &Area, adjust: &dyn Fn(&Range<u32>, u32) -> [u32; 2]| {
            if area.texels() == 0 {
                return [0; 4];
            }
            let ([left, right], [top, bottom]) = (adjust(&area.0, size.x), adjust(&area.1, size.y));
            [left, top, right, bottom].map(|edge| edge as u16)
        };
        [edges(&self.ink, &grow), edges(&self.core, &shrink)]
    }
}

/// Pixels that are tested at once.
const GROUP: usize = 16;

#[inline]
fn all_have(pixels: &[[u8; 4]], alpha: u8) -> bool {
    pixels.iter().fold(0, |differs, &pixel| differs | u32::from_le_bytes(pixel) ^ u32::from(alpha) << 24) >> 24 == 0
}

/// How many of the first pixels have this alpha.
#[inline]
fn leading(row: &[[u8; 4]], alpha: u8) -> usize {
    let whole = row.as_chunks::<GROUP>().0.iter().take_while(|group| all_have(*group, alpha)).count() * GROUP;
    whole + row[whole..].iter().take_while(|pixel| pixel[3] == alpha).count()
}

fn longest_opaque(row: &[[u8; 4]], mut start: usize) -> Range<u32> {
    let mut longest = 0..0;
    while let Some(gap) = row[start..].iter().position(|pixel| pixel[3] == 255) {
        let length = leading(&row[start + gap..], 255);
        start += gap + length;
        if length > longest.len() {
            longest = (start - length) as u32..start as u32;
        }
    }
    longest
}

/// A large rectangle inside the given stretch of each row. It grows from the longest, by whichever row costs less.
fn large_core(rows: &[Range<u32>]) -> Area {
    let Some(longest) = (0..rows.len() as u32).max_by_key(|&y| rows[y as usize].len()) else { return Area::default() };
    let mut area = Area(rows[longest as usize].clone(), longest..longest + 1);
    let mut best = area.clone();
    loop {
        let with = |y: u32| {
            let (Area(x, ys), row) = (&area, rows.get(y as usize)?);
            Some(Area(x.start.max(row.start)..x.end.min(row.end), ys.start.min(y)..ys.end.max(y + 1)))
        };
        let grown = [with(area.1.start.wrapping_sub(1)), with(area.1.end)].into_iter().flatten();
        match grown.max_by_key(Area::texels) {
            Some(grown) if grown.texels() > 0 => area = grown,
            _ => return best,
        }
        if area.texels() > best.texels() {
            best = area.clone();
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Color, math::uvec2};

    #[test]
    fn finds_the_ink_and_the_core_of_a_cross() {
        let image = Image::from_fn(20, 12, |x, y| match (x, y) {
            (6..14, 3..9) | (9..11, 1..11) => Color::RED,
            (4, 5) => Color::RED.with_alpha(0.1),
            _ => Color::TRANSPARENT,
        });
        let outline = Outline::of(&image, uvec2(2, 0), uvec2(16, 12));
        assert_eq!(outline, Outline { ink: Area(2..12, 1..11), core: Area(4..12, 3..9) });
        assert_eq!(outline.filtered(uvec2(16, 12)), [[2, 0, 26, 24], [9, 7, 23, 17]]);
        assert_eq!(Outline::of(&image, uvec2(16, 0), uvec2(4, 4)).filtered(uvec2(4, 4)), [[0; 4]; 2]);
    }
}
