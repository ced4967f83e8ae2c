//! AngelCode's BMFont, as text, XML or binary.

use std::{collections::BTreeMap, sync::Arc};

use super::{
    Font,
    font::{Bitmap, Bitmaps},
    sfnt::{self, MOST_GLYPHS, MOST_PIXELS, Metrics},
};
use crate::{
    Cause, Error,
    asset::AssetFile,
    image::{Area, Image},
    math::ivec2,
};

const CHAR: [&str; 10] = ["id", "x", "y", "width", "height", "xoffset", "yoffset", "xadvance", "page", "chnl"];

#[derive(Default)]
struct Description {
    size: i32,
    /// The line's height, the baseline, and whether each channel has its own glyphs.
    common: Option<[i32; 3]>,
    pages: BTreeMap<i32, String>,
    /// The fields of [`CHAR`].
    chars: Vec<[i32; 10]>,
    kernings: Vec<[i32; 3]>,
}

impl Description {
    fn add<'a>(&mut self, tag: &str, value: impl Fn(&str) -> Option<&'a str>) -> Result<(), String> {
        let number = |name: &str| {
            let text = value(name).unwrap_or("0").trim();
            text.parse::<f64>()
                .map(|number| number.round() as i32)
                .map_err(|_| format!("{name} is {text:?}, which is not a number"))
        };
        match tag {
            "info" => self.size = number("size")?,
            "common" => self.common = Some([number("lineHeight")?, number("base")?, number("packed")?]),
            "page" => _ = self.pages.insert(number("id")?, value("file").ok_or("a page needs a file")?.into()),
            "char" => self
                .chars
                .push(CHAR.into_iter().map(number).collect::<Result<Vec<_>, _>>()?.try_into().unwrap_or_default()),
            "kerning" => self.kernings.push([number("first")?, number("second")?, number("amount")?]),
            "distanceField" => {
                return Err("it is a distance field font; export plain bitmaps, or load its TrueType file".into());
            }
            _ => {}
        }
        Ok(())
    }
}

pub(super) fn load(file: AssetFile) -> Result<Font, Cause> {
    let mut description = Description::default();
    match (file.bytes.strip_prefix(b"BMF"), file.text()) {
        (Some(blocks), _) => binary(blocks, &mut description).ok_or("it is cut short, or is not of version 3")?,
        (None, text) if text.trim_start().starts_with('<') => file.with_xml(|root| {
            let mut add = |node: roxmltree::Node| description.add(node.tag_name().name(), |name| node.attribute(name));
            root.descendants().try_for_each(|node| add(node).map_err(|cause| AssetFile::xml_fault(node, cause)))
        })?,
        (None, text) => {
            for (line, number) in text.lines().zip(1..) {
                let (tag, rest) = line.trim().split_once(char::is_whitespace).unwrap_or_default();
                let pairs = attributes(rest);
                let value = |name: &str| pairs.iter().find(|pair| pair.0 == name).map(|pair| pair.1);
                description.add(tag, value).map_err(|cause| format!("line {number}: {cause}"))?;
            }
        }
    }
    build(description, &file)
}

fn attributes(mut rest: &str) -> Vec<(&str, &str)> {
    let pairs = std::iter::from_fn(|| {
        let (name, after) = rest.split_once('=')?;
        let value;
        (value, rest) = match after.strip_prefix('"') {
            Some(quoted) => quoted.split_once('"'),
            None => after.split_once(char::is_whitespace),
        }
        .unwrap_or((after, ""));
        Some((name.split_whitespace().last().unwrap_or_default(), value))
    });
    pairs.collect()
}

fn binary(blocks: &[u8], description: &mut Description) -> Option<()> {
    let mut blocks = blocks.strip_prefix(&[3])?;
    let word = |bytes: &[u8], at: usize| Some(i32::from(i16::from_le_bytes(*bytes.get(at..)?.first_chunk()?)));
    let dword = |bytes: &[u8], at: usize| Some(i32::from_le_bytes(*bytes.get(at..)?.first_chunk()?));
    while let Some(&kind) = blocks.first() {
        let block = &blocks.split_off(..5 + dword(blocks, 1)?.cast_unsigned() as usize)?[5..];
        match kind {
            1 => description.size = word(block, 0)?,
            2 => description.common = Some([word(block, 0)?, word(block, 2)?, i32::from(block.get(10)? & 0x81)]),
            3 => {
                description.pages =
                    (0..).zip(String::from_utf8_lossy(block).split_terminator('\0').map(String::from)).collect()
            }
            4 => {
                for fields in block.chunks(20) {
                    let [x, y, width, height, left, top, advance] =
                        [4, 6, 8, 10, 12, 14, 16].map(|at| word(fields, at));
                    let (page, channels) = (i32::from(*fields.get(18)?), i32::from(*fields.get(19)?));
                    description.chars.push([
                        dword(fields, 0)?,
                        x?,
                        y?,
                        width?,
                        height?,
                        left?,
                        top?,
                        advance?,
                        page,
                        channels,
                    ]);
                }
            }
            5 => {
                for pair in block.chunks(10) {
                    description.kernings.push([dword(pair, 0)?, dword(pair, 4)?, word(pair, 8)?]);
                }
            }
            _ => return None,
        }
    }
    Some(())
}

fn build(Description { size, common, pages, chars, kernings }: Description, file: &AssetFile) -> Result<Font, Cause> {
    let [height, base, packed] =
        common.filter(|_| !chars.is_empty()).ok_or("it is not a BMFont file with characters")?;
    let chars: BTreeMap<_, _> =
        chars.into_iter().filter_map(|fields| Some((char::from_u32(fields[0] as u32)?, fields))).collect();
    let em = if size == 0 { height } else { size.saturating_abs() };
    let lengths = chars.values().flat_map(|fields| &fields[5..8]).chain(kernings.iter().map(|pair| &pair[2]));
    if em < 1 || lengths.chain(&[em, height, base]).any(|length| length.saturating_abs() > MOST_PIXELS) {
        return Err(format!("its size must be from 1 to {MOST_PIXELS} pixels, and no offset or advance more").into());
    } else if chars.len().max(kernings.len()) > MOST_GLYPHS {
        return Err(format!("it can have at most {MOST_GLYPHS} characters, and as many kerning pairs").into());
    }

    let (mut pictures, mut pixels) = (Vec::new(), 0);
    for name in pages.values() {
        let (path, bytes) = file.read_named(file.path, name, &[])?;
        let picture = Image::decode_named(&bytes, &path).map_err(|cause| Error::file(&path, cause))?;
        pixels += Area::whole(picture.size()).pixels();
        if pixels > u64::from(Image::MAX_SIDE).pow(2) {
            return Err(format!("its pages must fit in {0}×{0} pixels together", Image::MAX_SIDE).into());
        }
        pictures.push(picture);
    }
    // A page with no transparency is white on black.
    let opaque: Vec<_> = pictures.iter().map(|page| page.pixels().iter().all(|pixel| pixel[3] == 255)).collect();
    let ids: Vec<_> = pages.into_keys().collect();
    let glyphs = chars.iter().map(|(letter, &[_, x, y, width, tall, left, top, _, page, channels])| {
        let (area, page) = (Area::new(x as u32, y as u32, width as u32, tall as u32), ids.binary_search(&page).ok());
        let page = page.filter(|&page| area.pixels() == 0 || area.within(pictures[page].size()) == area);
        let page = page.ok_or_else(|| format!("character {letter:?} does not lie within one of its pages"))?;
        let own = [4, 2, 1, 8].iter().position(|&bit| packed != 0 && bit == channels);
        Ok(Bitmap { page, area, offset: ivec2(left, top - base), channel: own.or(opaque[page].then_some(0)) })
    });
    let glyphs = glyphs.collect::<Result<Vec<_>, Cause>>()?;
    let is_sharp = |(page, &opaque): (&Image, &bool)| {
        page.pixels().iter().all(|pixel| matches!(pixel[if opaque { 0 } else { 3 }], 0 | 255))
    };
    let sharp = pictures.iter().zip(&opaque).all(is_sharp);

    let letters: Vec<_> = chars.iter().map(|(&letter, fields)| (letter, fields[7])).collect();
    let number =
        |code: i32| letters.binary_search_by_key(&code, |glyph| glyph.0 as i32).ok().map(|index| index as u16 + 1);
    let mut kerning: Vec<_> =
        kernings.iter().filter_map(|&[left, right, amount]| Some((number(left)?, number(right)?, amount))).collect();
    kerning.sort_unstable();
    let file = sfnt::write(&Metrics { em, ascent: base, descent: height - base, glyphs: letters, kerning });
    Ok(Font {
        file: Arc::new(file),
        bitmaps: Some(Arc::new(Bitmaps { size: em as f32, sharp, pages: pictures, glyphs })),
    })
}
