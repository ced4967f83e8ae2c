//! Reads the chunks of an Aseprite file. Pixels stay compressed.

use std::rc::Rc;

use crate::{
    Cause,
    image::{Direction, Sheet, Slice, SliceKey, Tag, pixels::byte_count},
    math::{IVec2, Rect, UVec2, ivec2, uvec2, vec2},
};

/// How deep groups can lie within groups.
const MOST_DEPTH: usize = 64;

#[derive(Default)]
pub struct Document<'a> {
    pub size: UVec2,
    /// Bytes in a pixel: 4 for colour, 2 for grey and 1 for an index.
    pub depth: usize,
    pub transparent: u8,
    /// Whether each group is flattened by itself, and then has a blend and an opacity.
    pub groups_blend: bool,
    pub layers: Vec<Layer>,
    pub frames: Vec<Frame<'a>>,
    pub tilesets: Vec<Tileset<'a>>,
    /// With only its tags and slices.
    pub sheet: Sheet,
}

pub struct Layer {
    pub name: String,
    pub kind: Kind,
    pub parent: Option<usize>,
    pub visible: bool,
    pub background: bool,
    pub mode: u16,
    pub opacity: u8,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Pixels,
    Group,
    Tiles(u32),
}

pub struct Frame<'a> {
    pub seconds: f32,
    pub cels: Vec<Cel<'a>>,
    pub palette: Rc<[[u8; 4]; 256]>,
}

pub struct Cel<'a> {
    pub layer: usize,
    pub position: IVec2,
    pub opacity: u8,
    /// How many layers further up it is drawn.
    pub z: i16,
    pub content: Content<'a>,
}

#[derive(Clone, Copy)]
pub enum Content<'a> {
    /// The same layer's cel in another frame.
    Link(usize),
    Pixels {
        size: UVec2,
        data: &'a [u8],
        compressed: bool,
    },
    /// `masks` are the bits of a tile's number and of its three flips.
    Tiles {
        size: UVec2,
        data: &'a [u8],
        bytes: usize,
        masks: [u32; 4],
    },
}

pub struct Tileset<'a> {
    pub id: u32,
    pub size: UVec2,
    pub count: u32,
    pub first_is_empty: bool,
    pub tiles: Option<&'a [u8]>,
}

/// Little-endian fields, one after another.
struct Fields<'a>(&'a [u8]);

impl<'a> Fields<'a> {
    fn take(&mut self, count: usize) -> Result<&'a [u8], Cause> {
        self.0.split_off(..count).ok_or_else(|| "it stops in the middle of a frame".into())
    }

    fn skip(&mut self, count: usize) -> Result<&mut Self, Cause> {
        self.take(count).map(|_| self)
    }

    fn bytes<const N: usize>(&mut self) -> Result<[u8; N], Cause> {
        Ok(self.take(N)?.try_into()?)
    }

    fn byte(&mut self) -> Result<u8, Cause> {
        Ok(self.take(1)?[0])
    }

    fn word(&mut self) -> Result<u16, Cause> {
        self.bytes().map(u16::from_le_bytes)
    }

    fn dword(&mut self) -> Result<u32, Cause> {
        self.bytes().map(u32::from_le_bytes)
    }

    fn long(&mut self) -> Result<f32, Cause> {
        Ok(self.dword()?.cast_signed() as f32)
    }

    fn size(&mut self) -> Result<UVec2, Cause> {
        Ok(uvec2(self.word()?.into(), self.word()?.into()))
    }

    fn rect(&mut self) -> Result<Rect, Cause> {
        Ok(Rect::new(self.long()?, self.long()?, self.long()?, self.long()?))
    }

    fn text(&mut self) -> Result<String, Cause> {
        let length = self.word()?;
        Ok(String::from_utf8_lossy(self.take(length.into())?).into())
    }

    /// A part that begins with its own size.
    fn part(&mut self) -> Result<Self, Cause> {
        let size = self.dword()?.saturating_sub(4);
        self.take(size as usize).map(Self)
    }
}

pub fn parse(file: &[u8]) -> Result<Document<'_>, Cause> {
    let mut file = Fields(file);
    let mut header = Fields(file.take(128)?);
    let (frames, size, bits, flags) = (header.skip(6)?.word()?, header.size()?, header.word()?, header.dword()?);
    let (speed, transparent) = (header.word()?, header.skip(8)?.byte()?);
    byte_count(size)?;
    if ![8, 16, 32].contains(&bits) || frames == 0 {
        return Err(format!("it has {frames} frames of {bits} bits to the pixel, which no Aseprite file has").into());
    }

    let mut document = Document {
        size,
        depth: usize::from(bits / 8),
        transparent,
        groups_blend: flags & 2 != 0,
        ..Default::default()
    };
    let (mut palette, mut has_new_palette, mut open_groups) = (Rc::new([[0; 4]; 256]), false, Vec::new());
    for number in 0..frames {
        let (mut frame, mut cels) = (file.part()?, Vec::new());
        if frame.word()? != 0xf1fa {
            return Err(format!("frame {number} is damaged").into());
        }
        let (few, millis, many) = (frame.word()?, frame.word()?, frame.skip(2)?.dword()?);
        for _ in 0..if many == 0 { few.into() } else { many } {
            let mut chunk = frame.part()?;
            match chunk.word()? {
                kind @ (0x0004 | 0x0011) if !has_new_palette => {
                    old_palette(&mut chunk, Rc::make_mut(&mut palette), kind == 0x0011)?
                }
                0x2004 => document.layers.push(layer(&mut chunk, flags, document.layers.len(), &mut open_groups)?),
                0x2005 => cels.push(cel(&mut chunk, &document)?),
                0x2018 => document.sheet.tags = tags(&mut chunk, frames)?,
                0x2019 => has_new_palette = new_palette(&mut chunk, Rc::make_mut(&mut palette)).map(|()| true)?,
                0x2022 => document.sheet.slices.push(slice(&mut chunk)?),
                0x2023 => document.tilesets.push(tileset(&mut chunk)?),
                // The rest do not change the picture.
                _ => {}
            }
        }
        let seconds = f32::from(if millis == 0 { speed } else { millis }) / 1000.0;
        document.frames.push(Frame { seconds, cels, palette: palette.clone() });
    }
    Ok(document)
}

fn old_palette(chunk: &mut Fields, palette: &mut [[u8; 4]; 256], six_bits: bool) -> Result<(), Cause> {
    let mut index = 0;
    for _ in 0..chunk.word()? {
        index += usize::from(chunk.byte()?);
        for _ in 0..=chunk.byte()?.wrapping_sub(1) {
            let [r, g, b] = chunk.bytes()?.map(|value| if six_bits { value << 2 | value >> 4 } else { value });
            palette.get_mut(index).into_iter().for_each(|entry| *entry = [r, g, b, 255]);
            index += 1;
        }
    }
    Ok(())
}

fn new_palette(chunk: &mut Fields, palette: &mut [[u8; 4]; 256]) -> Result<(), Cause> {
    let (first, last) = (chunk.skip(4)?.dword()?, chunk.dword()?);
    chunk.skip(8)?;
    for entry in palette.iter_mut().take(last as usize + 1).skip(first as usize) {
        let named = chunk.word()? & 1 != 0;
        *entry = chunk.bytes()?;
        named.then(|| chunk.text()).transpose()?;
    }
    Ok(())
}

/// `open` has the last layer at each level.
fn layer(chunk: &mut Fields, file_flags: u32, index: usize, open: &mut Vec<usize>) -> Result<Layer, Cause> {
    let (flags, kind, level) = (chunk.word()?, chunk.word()?, usize::from(chunk.word()?));
    let (mode, opacity, name) = (chunk.skip(4)?.word()?, chunk.byte()?, chunk.skip(3)?.text()?);
    let kind = match kind {
        1 => Kind::Group,
        2 => Kind::Tiles(chunk.dword()?),
        _ => Kind::Pixels,
    };
    if level > MOST_DEPTH {
        return Err(format!("layer {name:?} lies over {MOST_DEPTH} groups deep").into());
    }
    open.truncate(level);
    let parent = open.last().copied();
    open.push(index);
    // A reference layer is only for tracing over.
    let (visible, background) = (flags & 1 != 0 && flags & 64 == 0, flags & 8 != 0);
    let opacity = if file_flags & 1 == 0 || background { 255 } else { opacity };
    Ok(Layer { name, kind, parent, visible, background, mode, opacity })
}

fn cel<'a>(chunk: &mut Fields<'a>, document: &Document) -> Result<Cel<'a>, Cause> {
    let (layer, x, y) = (usize::from(chunk.word()?), chunk.word()?.cast_signed(), chunk.word()?.cast_signed());
    let (opacity, kind, z) = (chunk.byte()?, chunk.word()?, chunk.word()?.cast_signed());
    chunk.skip(5)?;
    let content = match kind {
        0 => {
            let size = chunk.size()?;
            Content::Pixels {
                size,
                data: chunk.take(size.element_product() as usize * document.depth)?,
                compressed: false,
            }
        }
        1 => Content::Link(chunk.word()?.into()),
        2 => Content::Pixels { size: chunk.size()?, data: chunk.0, compressed: true },
        3 => {
            let (size, bytes) = (chunk.size()?, usize::from(chunk.word()? / 8).clamp(1, 4));
            let masks = [chunk.dword()?, chunk.dword()?, chunk.dword()?, chunk.dword()?];
            Content::Tiles { size, bytes, masks, data: chunk.skip(10)?.0 }
        }
        other => return Err(format!("it has a cel of kind {other}, from a later Aseprite").into()),
    };
    if layer >= document.layers.len() {
        return Err(format!("a cel is on layer {layer}, which is not there").into());
    }
    Ok(Cel { layer, position: ivec2(x.into(), y.into()), opacity, z, content })
}

fn tags(chunk: &mut Fields, frames: u16) -> Result<Vec<Tag>, Cause> {
    use Direction::*;
    let count = chunk.word()?;
    chunk.skip(8)?;
    let mut read = || {
        let (from, to, direction, repeats) = (chunk.word()?, chunk.word()?, chunk.byte()?, chunk.word()?.into());
        let direction =
            [Forward, Reverse, PingPong, PingPongReverse].get(usize::from(direction)).copied().unwrap_or_default();
        Ok(Tag {
            frames: (from..=to.min(frames - 1)).map(u32::from).collect(),
            direction,
            repeats,
            name: chunk.skip(10)?.text()?,
        })
    };
    Sheet::collect_tags((0..count).map(|_| read()))
}

fn slice(chunk: &mut Fields) -> Result<Slice, Cause> {
    let (count, flags, name) = (chunk.dword()?, chunk.dword()?, chunk.skip(4)?.text()?);
    let mut read = || {
        let (frame, bounds, center) =
            (chunk.dword()?, chunk.rect()?, (flags & 1 != 0).then(|| chunk.rect()).transpose()?);
        let pivot = if flags & 2 != 0 { Some(vec2(chunk.long()?, chunk.long()?)) } else { None };
        Ok(SliceKey::relative(frame, bounds, center, pivot))
    };
    Ok(Slice { keys: (0..count).map(|_| read()).collect::<Result<_, Cause>>()?, name })
}

fn tileset<'a>(chunk: &mut Fields<'a>) -> Result<Tileset<'a>, Cause> {
    let (id, flags, count, size) = (chunk.dword()?, chunk.dword()?, chunk.dword()?, chunk.size()?.max(UVec2::ONE));
    chunk.skip(16)?.text()?;
    chunk.skip(if flags & 1 != 0 { 8 } else { 0 })?;
    let tiles = if flags & 2 != 0 { Some(chunk.skip(4)?.0) } else { None };
    Ok(Tileset { id, size, count, first_is_empty: flags & 4 != 0, tiles })
}
