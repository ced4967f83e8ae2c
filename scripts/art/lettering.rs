//! A bold font of capitals and small capitals, drawn with a round pen, and titles made from it.

use kineo::{Cause, prelude::*};

use crate::{
    figure::sheet,
    folder::Folder,
    paint::{NIGHT, blend, to_line},
};

/// Each glyph is a character and then strokes, parted by `_`. A point is two digits: x up to 6, and y up to 7.
const GLYPHS: &str = "\
    A0602204246_0444 B00063645443303_3342413000 C4130100105163645 D00063645413000 E40000646_0333 F400006_0333 \
    G41301001051636454323 H0006_4046_0343 I0006 J3035261605 K0006_401303_1346 L000636 M0600336066 N06004640 \
    O103041453616050110 P06003041433404 Q103041453616050110_2447 R06003041423303_2346 S413010010213334445361605 \
    T0040_2026 U000516364540 V002640 W0016325660 X0046_4006 Y002340_2326 Z00400646 0103041453616050110 1011016 \
    20110304142050646 3011030414233_23334445361605 4200444_3236 5400003334445361605 630100105163645443303 700404116 \
    813334241301001021304051636454433 916364541301001021343 !0004_0606 .0606 ,1607 :0202_0505 -0333 +0343_2125 \
    /3006 '0001 ?011030412324_2626 <300336 >003306";

/// Pixels in a cell of the font's page, and in a step of a capital's grid.
const CELL: UVec2 = uvec2(48, 64);
const STEP: f32 = 5.2;

struct Glyph(Vec<Vec<Vec2>>);

impl Glyph {
    fn new(letter: char) -> Option<Self> {
        let strokes = GLYPHS.split(' ').find_map(|glyph| glyph.strip_prefix(letter.to_ascii_uppercase()))?;
        // Small capitals stand on the same line.
        let scale = if letter.is_lowercase() { vec2(0.84, 0.76) } else { Vec2::ONE };
        let point = |pair: &[u8]| vec2(f32::from(pair[0] - b'0'), f32::from(pair[1] - b'0') - 6.0) * scale;
        Some(Self(strokes.split('_').map(|stroke| stroke.as_bytes().chunks(2).map(point).collect()).collect()))
    }

    fn width(&self) -> f32 {
        self.0.iter().flatten().fold(0.0, |most, point| point.x.max(most))
    }

    /// From the middle of the nearest stroke. The origin is the left end of the line that it stands on.
    fn distance(&self, at: Vec2) -> f32 {
        self.0
            .iter()
            .flat_map(|stroke| stroke.windows(2))
            .map(|ends| to_line(at, ends[0], ends[1]))
            .fold(99.0, f32::min)
    }
}

/// Writes `font.fnt` and its page.
pub fn font(folder: &Folder) -> Result<(), Cause> {
    let glyphs = Vec::from_iter(('!'..='z').filter_map(|letter| Some((letter, Glyph::new(letter)?))));
    let grid = uvec2(10, glyphs.len().div_ceil(10) as u32);
    let mut page = Image::filled(grid.x * CELL.x, grid.y * CELL.y, Color::TRANSPARENT);
    let mut text = String::from("info size=48\ncommon lineHeight=60 base=48\npage id=0 file=\"font.png\"\n");
    text += "char id=32 x=0 y=0 width=0 height=0 xadvance=16\n";
    for (index, (letter, glyph)) in (0..).zip(&glyphs) {
        let (corner, id) = (uvec2(index % grid.x, index / grid.x) * CELL, *letter as u32);
        let depth = |x, y| 3.4 - glyph.distance((uvec2(x, y).as_vec2() - vec2(5.0, 44.0)) / STEP) * STEP;
        let picture = Image::from_fn(CELL.x, CELL.y, |x, y| Color::WHITE.with_alpha(depth(x, y).clamp(0.0, 1.0)));
        page.blit(&picture, corner.as_ivec2());
        let (x, y, advance) = (corner.x, corner.y, (glyph.width() * STEP) as u32 + 12);
        text += &format!("char id={id} x={x} y={y} width=46 height=60 xadvance={advance}\n");
    }
    folder.file("font.fnt", text)?;
    folder.pictures([("font", page)])
}

/// A word in thick, glossy letters that lean forward by `slant`.
pub fn title(word: &str, ramp: &[u32], slant: f32) -> Image {
    let (mut glyphs, mut width) = (Vec::new(), 0.0);
    for glyph in word.chars().filter_map(Glyph::new) {
        let left = width;
        width += glyph.width() + 2.5;
        glyphs.push((left, glyph));
    }
    let face = |at: Vec2| {
        let at = vec2(at.x + (at.y + 3.0) * slant + (width - 2.5) / 2.0, at.y);
        glyphs.iter().map(|(left, glyph)| glyph.distance(at - Vec2::X * left)).fold(99.0, f32::min) - 0.92
    };
    let block = |at: Vec2| (0..5).map(|step| face(at - Vec2::Y * step as f32 * 0.18)).fold(99.0, f32::min);
    let [picture, _] = sheet(UVec2::ONE, vec2(width + 2.0, 10.0), 18.0, vec2(0.5, 0.76), |figure, _| {
        figure.flat(|at| block(at) - 0.36, Color::hex(NIGHT[0])).flat(block, blend(ramp, 0.22));
        figure.paint(face, false, |at| {
            let rim = (0.5 + face(at - vec2(0.08, 0.24)) * 18.0).clamp(0.0, 1.0);
            blend(
                ramp,
                0.52 - at.y * 0.05 + rim * 0.2 + if at.y < -3.0 + (at.x * 0.5).sin() * 0.4 { 0.07 } else { 0.0 },
            )
        });
    });
    picture
}
