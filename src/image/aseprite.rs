//! Aseprite's own files, flattened as Aseprite shows them.

mod blend;
mod file;

use std::{borrow::Cow, cell::Cell, io::Read};

use file::{Cel, Content, Document, Kind, Layer};

use super::{Area, Frame, Image, packer, pixels::byte_count};
use crate::{
    Cause, Color,
    math::{IVec2, UVec2, uvec2},
};

/// The most pixels that may be drawn to flatten one file, since a small file can link a huge cel many times.
const MOST_WORK: u64 = 1 << 32;

/// Shows the layers and groups with the names in `only`, or if there are none, those that are visible.
pub fn decode(file: &[u8], only: &[String]) -> Result<Image, Cause> {
    let mut document = file::parse(file)?;
    if let Some(missing) = only.iter().find(|&name| document.layers.iter().all(|layer| layer.name != *name)) {
        let names: Vec<_> = document.layers.iter().map(|layer| &layer.name).collect();
        return Err(format!("it has no layer named {missing:?}; it has {names:?}").into());
    }
    let mut shown = Vec::<bool>::new();
    for layer in &document.layers {
        let inherited = layer.parent.map_or(only.is_empty(), |parent| shown[parent]);
        shown.push(only.contains(&layer.name) || inherited && layer.visible);
    }

    let (size, mut sheet) = (document.size, std::mem::take(&mut document.sheet));
    let (mut image, corners) = packer::lay_out(&vec![size; document.frames.len()])?;
    packer::check_pixels(
        document.tilesets.iter().fold(0, |sum: u64, set| {
            sum.saturating_add(set.size.as_u64vec2().element_product() * u64::from(set.count))
        }),
    )?;
    let tilesets = document.tilesets.iter().map(|set| {
        let bytes = set
            .tiles
            .map(|zlib| inflate(zlib, set.size.as_u64vec2().element_product() * u64::from(set.count), document.depth));
        bytes.transpose()
    });
    let painter =
        Painter { document: &document, shown, tilesets: tilesets.collect::<Result<_, _>>()?, work: Cell::new(0) };
    for (index, corner) in corners.into_iter().enumerate() {
        let (picture, area) = (painter.flatten(index, None)?, Area { corner, size });
        image.rows_mut(area).zip(0..).for_each(|(row, y)| row.copy_from_slice(picture.row(y)));
        sheet.frames.push(Frame { seconds: Some(document.frames[index].seconds), ..Frame::new(index, area) });
    }
    sheet.take_pivots_from_slices();
    Ok(image.with_sheet(sheet))
}

struct Painter<'a> {
    document: &'a Document<'a>,
    /// By layer.
    shown: Vec<bool>,
    tilesets: Vec<Option<Vec<u8>>>,
    work: Cell<u64>,
}

impl Painter<'_> {
    /// One frame of a group that is blended as a whole, or of all the layers.
    fn flatten(&self, frame: usize, group: Option<usize>) -> Result<Image, Cause> {
        let Document { size, layers, frames, groups_blend, .. } = self.document;
        self.spend(Area::whole(*size).pixels() + (layers.len() + frames[frame].cels.len()) as u64)?;
        let within = |layer: &Layer| if *groups_blend { layer.parent == group } else { true };
        let cels = frames[frame].cels.iter().filter(|cel| self.shown[cel.layer] && within(&layers[cel.layer]));
        let groups = (0..layers.len())
            .filter(|&index| *groups_blend && layers[index].kind == Kind::Group && within(&layers[index]));
        let mut order: Vec<_> =
            cels.map(|cel| (cel.layer, Some(cel))).chain(groups.map(|index| (index, None))).collect();
        order
            .sort_by_key(|&(layer, cel)| cel.map_or((layer as i64, 0), |cel| (layer as i64 + i64::from(cel.z), cel.z)));

        let mut picture = Image::filled(size.x, size.y, Color::TRANSPARENT);
        for (index, cel) in order {
            match cel {
                Some(cel) => self.paint(&mut picture, frame, cel)?,
                None => {
                    let (inner, Layer { mode, opacity, .. }) = (self.flatten(frame, Some(index))?, &layers[index]);
                    let pairs = picture.pixels_mut().iter_mut().zip(inner.pixels());
                    pairs.for_each(|(below, &above)| *below = blend::blend(*mode, *below, above, *opacity));
                }
            }
        }
        Ok(picture)
    }

    fn paint(&self, picture: &mut Image, frame: usize, cel: &Cel) -> Result<(), Cause> {
        let Document { layers, frames, depth, tilesets, transparent, .. } = self.document;
        let (layer, palette) = (&layers[cel.layer], &frames[frame].palette);
        let cel = match cel.content {
            Content::Link(other) => {
                self.spend(frames.get(other).map_or(0, |other| other.cels.len() as u64))?;
                let linked =
                    frames.get(other).and_then(|other| other.cels.iter().find(|other| other.layer == cel.layer));
                linked.ok_or_else(|| {
                    format!("frame {frame} of layer {:?} is linked to a cel that is not there", layer.name)
                })?
            }
            _ => cel,
        };
        let color = |bytes: &[u8], index: usize| match bytes[index * depth..][..*depth] {
            [r, g, b, a] => [r, g, b, a],
            [gray, a] => [gray, gray, gray, a],
            [index, ..] if index != *transparent || layer.background => {
                palette.get(usize::from(index)).copied().unwrap_or_default()
            }
            _ => [0; 4],
        };
        let opacity = ((u16::from(cel.opacity) * u16::from(layer.opacity) + 127) / 255) as u8;
        let mut cover = |size: UVec2, color_at: &dyn Fn(UVec2) -> [u8; 4]| {
            if size.min_element() == 0 {
                return Ok(());
            }
            let area =
                Area::spanning(cel.position, cel.position.saturating_add_unsigned(size) - IVec2::ONE, picture.size());
            // A cel that begins beyond the canvas has an empty area, whose corner lies before it.
            let start = (area.corner.as_ivec2() - cel.position).max(IVec2::ZERO).as_uvec2();
            for (row, y) in picture.rows_mut(area).zip(start.y..) {
                row.iter_mut()
                    .zip(start.x..)
                    .for_each(|(below, x)| *below = blend::blend(layer.mode, *below, color_at(uvec2(x, y)), opacity));
            }
            self.spend(area.pixels())
        };

        match cel.content {
            Content::Link(_) => Err("a linked cel is linked to another".into()),
            Content::Pixels { size, data, compressed } => {
                let count = Area::whole(size).pixels();
                self.spend(count)?;
                let bytes = if compressed { Cow::Owned(inflate(data, count, *depth)?) } else { data.into() };
                cover(size, &|at| color(&bytes, (at.y * size.x + at.x) as usize))
            }
            Content::Tiles { size, data, bytes: width, masks: [id, flip_x, flip_y, diagonal] } => {
                let found = tilesets.iter().zip(&self.tilesets).find(|(set, _)| layer.kind == Kind::Tiles(set.id));
                let (set, tiles) = found.ok_or_else(|| format!("layer {:?} has no tileset", layer.name))?;
                let tiles = tiles.as_ref().ok_or("a tileset is kept in another file; save it inside this one")?;
                self.spend(Area::whole(size).pixels() + tilesets.len() as u64)?;
                let map = inflate(data, Area::whole(size).pixels(), width)?;
                cover(size.saturating_mul(set.size), &|at| {
                    let (cell, mut inside) = (at / set.size, at % set.size);
                    let tile = map[(cell.y * size.x + cell.x) as usize * width..][..width]
                        .iter()
                        .rev()
                        .fold(0, |bits, &byte| bits << 8 | u32::from(byte));
                    inside = UVec2::select(
                        [flip_x, flip_y].map(|mask| tile & mask != 0).into(),
                        set.size - 1 - inside,
                        inside,
                    );
                    inside = if tile & diagonal != 0 { uvec2(inside.y, inside.x) } else { inside };
                    let drawn = tile & id < set.count
                        && inside.cmplt(set.size).all()
                        && !(tile & id == 0 && set.first_is_empty);
                    if drawn {
                        color(
                            tiles,
                            ((tile & id) as usize * set.size.y as usize + inside.y as usize) * set.size.x as usize
                                + inside.x as usize,
                        )
                    } else {
                        [0; 4]
                    }
                })
            }
        }
    }

    fn spend(&self, pixels: u64) -> Result<(), Cause> {
        self.work.set(self.work.get() + pixels);
        if self.work.get() > MOST_WORK {
            Err(format!("its layers hold over {MOST_WORK} pixels in all").into())
        } else {
            Ok(())
        }
    }
}

/// Exactly `count` items of `each` bytes. Memory is taken only as the data fills it.
fn inflate(zlib: &[u8], count: u64, each: usize) -> Result<Vec<u8>, Cause> {
    let (mut bytes, most) = (Vec::new(), byte_count(UVec2::splat(Image::MAX_SIDE))? as u64 / 4);
    if count > most {
        return Err(format!("a cel or tileset has {count} pixels, but can have at most {most}").into());
    }
    flate2::read::ZlibDecoder::new(zlib).take(count * each as u64).read_to_end(&mut bytes)?;
    if bytes.len() as u64 == count * each as u64 {
        Ok(bytes)
    } else {
        Err("a cel or tileset has fewer pixels than it says".into())
    }
}
