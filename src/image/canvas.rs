//! Drawing on an image with the CPU. Whatever falls outside it is clipped, and costs nothing.

mod ellipse;
mod flood;
mod line;

use super::{Area, Image};
use crate::{
    Color,
    math::{IVec2, ivec2},
};

/// How a drawing changes the pixels that it touches. A [`Color`] stands for [`Ink::Over`].
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Ink {
    /// Covers them, by its alpha.
    Over(Color),
    /// Takes their place, alpha and all.
    Replace(Color),
    /// Covers their colour by its alpha, and leaves their own alpha as it is: a stain on whatever is there.
    Stain(Color),
}

impl Ink {
    /// Makes them transparent.
    pub const ERASE: Self = Self::Replace(Color::TRANSPARENT);
}

impl From<Color> for Ink {
    fn from(color: Color) -> Self {
        Self::Over(color)
    }
}

/// An ink, ready to use.
#[derive(Clone, Copy)]
struct Brush {
    color: [u8; 4],
    replaces: bool,
    stains: bool,
}

impl Brush {
    #[inline]
    fn new(ink: impl Into<Ink>) -> Self {
        match ink.into() {
            Ink::Over(color) => Self { color: color.to_bytes(), replaces: color.to_bytes()[3] == 255, stains: false },
            Ink::Replace(color) => Self { color: color.to_bytes(), replaces: true, stains: false },
            Ink::Stain(color) => Self { color: color.to_bytes(), replaces: false, stains: true },
        }
    }

    #[inline(always)]
    fn dot(self, pixel: &mut [u8; 4]) {
        if self.replaces {
            *pixel = self.color;
        } else if !self.stains {
            *pixel = over(*pixel, self.color);
        } else if pixel[3] > 0 {
            let [red, green, blue, _] = over_opaque(*pixel, self.color);
            *pixel = [red, green, blue, pixel[3]];
        }
    }

    #[inline(always)]
    fn span(self, pixels: &mut [[u8; 4]]) {
        if self.replaces {
            pixels.fill(self.color);
        } else if self.stains {
            pixels.iter_mut().for_each(|pixel| self.dot(pixel));
        } else {
            pixels.chunks_mut(CHUNK).for_each(|chunk| cover(chunk, &[self.color; CHUNK][..chunk.len()]));
        }
    }
}

/// Pixels that are blended in one way, if they are all alike.
const CHUNK: usize = 32;

/// One pixel of straight alpha over another.
#[inline]
pub(super) fn over(below: [u8; 4], above: [u8; 4]) -> [u8; 4] {
    match (above[3], below[3]) {
        (0, _) => below,
        (255, _) | (_, 0) => above,
        (_, 255) => over_opaque(below, above),
        (front, back) => {
            let (front, back) = (u32::from(front) * 255, u32::from(back) * u32::from(255 - front));
            let mix = |i: usize| {
                (u32::from(above[i]) * front + u32::from(below[i]) * back + (front + back) / 2) / (front + back)
            };
            [mix(0), mix(1), mix(2), (front + back + 127) / 255].map(|channel| channel as u8)
        }
    }
}

/// Two channels share each half of a word, which lets a loop of these vectorise.
#[inline(always)]
fn over_opaque(below: [u8; 4], above: [u8; 4]) -> [u8; 4] {
    let (below, above, alpha) = (u32::from_le_bytes(below), u32::from_le_bytes(above), u16::from(above[3]));
    let mix = |shift: u32| {
        let [below, above] = [below, above].map(|pixel| bytemuck::cast::<u32, [u16; 2]>(pixel >> shift & 0xff_00ff));
        let sums = [0, 1].map(|i| above[i] * alpha + below[i] * (255 - alpha) + 128);
        bytemuck::cast::<_, u32>(sums.map(|sum| (sum + (sum >> 8)) >> 8)) << shift
    };
    (mix(0) | mix(8) | 0xff00_0000).to_le_bytes()
}

#[inline(always)]
fn cover(below: &mut [[u8; 4]], above: &[[u8; 4]]) {
    let common_alpha =
        |pixels: &[[u8; 4]]| pixels.iter().fold(u32::MAX, |all, &pixel| all & u32::from_le_bytes(pixel)) >> 24;
    if common_alpha(above) == 255 {
        below.copy_from_slice(above);
    } else if common_alpha(below) == 255 {
        below.iter_mut().zip(above).for_each(|(below, &above)| *below = over_opaque(*below, above));
    } else {
        below.iter_mut().zip(above).for_each(|(below, &above)| *below = over(*below, above));
    }
}

/// Places are whole pixels, and may lie outside the image. Each call touches a pixel at most once.
impl Image {
    /// The colour of a pixel, if there is one.
    #[inline]
    pub fn get(&self, at: IVec2) -> Option<Color> {
        at.as_uvec2().cmplt(self.size()).all().then(|| Color::from_bytes(self.pixel(at.x as u32, at.y as u32)))
    }

    /// Draws one pixel.
    #[inline]
    pub fn put(&mut self, at: IVec2, ink: impl Into<Ink>) -> &mut Self {
        let (at, size) = (at.as_uvec2(), self.size());
        if at.cmplt(size).all() {
            Brush::new(ink).dot(&mut self.change(Area::new(at.x, at.y, 1, 1))[(at.y * size.x + at.x) as usize]);
        }
        self
    }

    /// Gives every pixel a colour.
    pub fn clear(&mut self, color: Color) -> &mut Self {
        self.pixels_mut().fill(color.to_bytes());
        self
    }

    /// Fills the rectangle from one corner pixel to the opposite one.
    pub fn rect(&mut self, a: IVec2, b: IVec2, ink: impl Into<Ink>) -> &mut Self {
        let brush = Brush::new(ink);
        self.rows_mut(Area::spanning(a, b, self.size())).for_each(|row| brush.span(row));
        self
    }

    /// Draws the outermost pixels of that rectangle.
    pub fn outline_rect(&mut self, a: IVec2, b: IVec2, ink: impl Into<Ink>) -> &mut Self {
        let (min, max, ink) = (a.min(b), a.max(b), ink.into());
        if min.x.abs_diff(max.x) < 2 || min.y.abs_diff(max.y) < 2 {
            return self.rect(a, b, ink);
        }
        let (brush, size) = (Brush::new(ink), self.size());
        for y in [min.y, max.y].into_iter().filter(|&y| (y as u32) < size.y) {
            let side = Area::spanning(min.with_y(y), max.with_y(y), size);
            brush.span(
                &mut self.change(side)[(side.corner.y * size.x + side.corner.x) as usize..][..side.size.x as usize],
            );
        }
        for x in [min.x, max.x].into_iter().filter(|&x| (x as u32) < size.x) {
            let side = Area::spanning(ivec2(x, min.y + 1), ivec2(x, max.y - 1), size);
            let pixels = self.change(side);
            (side.corner.y..side.end().y).for_each(|y| brush.dot(&mut pixels[(y * size.x + x as u32) as usize]));
        }
        self
    }

    /// Draws another image over this one, by its alpha, with its top left corner at `at`.
    pub fn blit(&mut self, source: &Image, at: IVec2) -> &mut Self {
        self.blit_area(source, Area::whole(source.size()), at)
    }

    /// The same with a part of it.
    pub fn blit_area(&mut self, source: &Image, area: Area, at: IVec2) -> &mut Self {
        let area = area.within(source.size());
        if area.pixels() > 0 {
            let covered = Area::spanning(at, at.saturating_add_unsigned(area.size - 1), self.size());
            let from =
                area.corner.saturating_add(covered.corner.as_ivec2().saturating_sub(at).max(IVec2::ZERO).as_uvec2());
            for (row, y) in self.rows_mut(covered).zip(from.y..).filter(|(row, _)| !row.is_empty()) {
                let above = source.row(y)[from.x as usize..][..row.len()].chunks(CHUNK);
                row.chunks_mut(CHUNK).zip(above).for_each(|(below, above)| cover(below, above));
            }
        }
        self
    }

    /// The same picture, from one whose colours are multiplied by its alpha.
    pub fn unpremultiplied(mut self) -> Self {
        for pixel in self.pixels_mut().iter_mut().filter(|pixel| pixel[3] > 0) {
            let alpha = u32::from(pixel[3]);
            pixel[..3]
                .iter_mut()
                .for_each(|channel| *channel = ((u32::from(*channel) * 255 + alpha / 2) / alpha).min(255) as u8);
        }
        self
    }
}
