//! Writes an OpenType file that has metrics but no outlines, so that bitmap fonts and icons are shaped like any other.

/// Lengths are in pixels.
pub(super) struct Metrics {
    pub em: i32,
    pub ascent: i32,
    pub descent: i32,
    /// Characters in rising order, with their advances. The first is glyph 1.
    pub glyphs: Vec<(char, i32)>,
    /// Pairs of glyphs in rising order, and what is added between them.
    pub kerning: Vec<(u16, u16, i32)>,
}

/// The format's units in one pixel. An em must have at least 16.
const UNITS: i32 = 16;
/// What the format's fields can hold.
pub(super) const MOST_PIXELS: i32 = 1024;
pub(super) const MOST_GLYPHS: usize = 65_534;

fn words(words: impl IntoIterator<Item = i32>) -> Vec<u8> {
    words.into_iter().flat_map(|word| (word as u16).to_be_bytes()).collect()
}

fn dwords(dwords: impl IntoIterator<Item = usize>) -> Vec<u8> {
    dwords.into_iter().flat_map(|dword| (dword as u32).to_be_bytes()).collect()
}

pub(super) fn write(Metrics { em, ascent, descent, glyphs, kerning }: &Metrics) -> Vec<u8> {
    let (count, pairs) = (glyphs.len() as i32 + 1, kerning.len() as i32);
    let groups = glyphs.iter().zip(1..).flat_map(|(&(letter, _), glyph)| [letter as usize, letter as usize, glyph]);
    let advances = glyphs.iter().flat_map(|&(_, advance)| [advance.max(0) * UNITS, 0]);
    let kerning = kerning.iter().flat_map(|&(left, right, amount)| [left.into(), right.into(), amount * UNITS]);
    let tables = [
        (
            b"cmap",
            [words([0, 1, 3, 10, 0, 12, 12, 0]), dwords([16 + glyphs.len() * 12, 0, glyphs.len()]), dwords(groups)]
                .concat(),
        ),
        (b"head", words([1, 0, 0, 0, 0, 0, 0x5f0f, 0x3cf5, 0, em * UNITS].into_iter().chain([0; 17]))),
        (b"hhea", words([1, 0, ascent * UNITS, -descent * UNITS].into_iter().chain([0; 13]).chain([count]))),
        (b"hmtx", words([0, 0].into_iter().chain(advances))),
        (b"kern", words([0, 1, 0, (14 + pairs * 6).min(65_535), 1, pairs, 0, 0, 0].into_iter().chain(kerning))),
        (b"maxp", words([0, 0x5000, count])),
    ];
    let (mut file, mut content) = (words([1, 0, tables.len() as i32, 0, 0, 0]), Vec::new());
    for (tag, table) in &tables {
        file.extend(tag.iter().chain(&dwords([0, 12 + tables.len() * 16 + content.len(), table.len()])));
        content.extend(table);
        content.resize(content.len().next_multiple_of(4), 0);
    }
    [file, content].concat()
}
