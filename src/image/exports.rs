//! Sheets that are exported as pictures with a description: the JSON of Aseprite, TexturePacker and DragonBones, and
//! Starling's XML.

pub(crate) mod dragonbones;
mod json;
mod xml;

use bevy_platform::collections::HashMap;

use super::{Area, Frame, Image, Sheet, packer, sheet::stem};
use crate::{
    Cause, Error,
    asset::AssetFile,
    math::{UVec2, uvec2},
};

/// What a description says.
#[derive(Default)]
struct Export {
    pages: Vec<Page>,
    /// With only its tags and slices.
    sheet: Sheet,
}

struct Page {
    /// The path of the file that describes it, and the picture that this names.
    described_in: String,
    picture: String,
    /// Each has the area that it takes on the page, and whether it lies there turned clockwise.
    frames: Vec<(Frame, bool)>,
}

/// `suffix` is added to the name of each picture, before its extension.
pub fn load(file: &AssetFile, is_xml: bool, suffix: &str) -> Result<Image, Cause> {
    let Export { pages, mut sheet } = if is_xml { xml::read(file)? } else { json::read(file)? };
    let (mut pictures, mut sources) = (Vec::new(), Vec::new());
    let alone = Vec::from_iter(
        pages.iter().map(|page| pages.iter().filter(|other| other.described_in == page.described_in).count() == 1),
    );
    for (page, alone) in pages.into_iter().zip(alone) {
        let (path, picture) = find_picture(file, &page, suffix, alone)?;
        packer::check_pixels(
            pictures.iter().chain([&picture]).map(|page: &Image| Area::whole(page.size()).pixels()).sum(),
        )?;
        for (frame, turned) in page.frames {
            if frame.area.within(picture.size()) != frame.area {
                let (name, size) = (frame.name, picture.size());
                return Err(format!("frame {name:?} does not lie within {path}, which is {}×{}", size.x, size.y).into());
            }
            sources.push((pictures.len(), frame.area, turned));
            sheet.frames.push(frame);
        }
        pictures.push(picture);
    }
    if !(1..=Sheet::MAX_FRAMES).contains(&sheet.frames.len()) {
        return Err(
            format!("it has {} frames, but a sheet has from 1 to {}", sheet.frames.len(), Sheet::MAX_FRAMES).into()
        );
    }
    sheet.take_pivots_from_slices();
    sheet.tag_numbered_frames();
    if pictures.len() == 1 && sources.iter().all(|&(.., turned)| !turned) {
        return Ok(pictures.remove(0).with_sheet(sheet));
    }

    // Frames are turned upright and put on one page. Those that shared their pixels still do.
    let upright =
        |&(_, area, turned): &(usize, Area, bool)| if turned { uvec2(area.size.y, area.size.x) } else { area.size };
    let mut unique = sources.clone();
    unique.sort_by_key(|source| {
        (std::cmp::Reverse(upright(source).y), source.0, source.1.corner.to_array(), source.1.size.to_array(), source.2)
    });
    unique.dedup();
    let (mut image, corners) = packer::lay_out(&Vec::from_iter(unique.iter().map(upright)))?;
    let places: HashMap<_, _> =
        unique.iter().zip(corners).map(|(source, corner)| (*source, Area { corner, size: upright(source) })).collect();
    for (&(page, from, turned), &to) in &places {
        for (row, y) in image.rows_mut(to).zip(0..) {
            for (pixel, x) in row.iter_mut().zip(0..) {
                let at: UVec2 = from.corner + if turned { uvec2(from.size.x - 1 - y, x) } else { uvec2(x, y) };
                *pixel = pictures[page].pixel(at.x, at.y);
            }
        }
    }
    sheet.frames.iter_mut().zip(&sources).for_each(|(frame, source)| frame.area = places[source]);
    Ok(image.with_sheet(sheet))
}

/// A sheet's only picture may have been renamed along with it.
fn find_picture(file: &AssetFile, page: &Page, suffix: &str, alone: bool) -> Result<(String, Image), Cause> {
    let (given, own) =
        (page.picture.split('?').next().unwrap_or_default(), page.described_in.rsplit('/').next().unwrap_or_default());
    let (name, extension) = given.split_at(stem(given).len());
    let renamed =
        [extension, ".png", ".PNG", ".webp", ".jpg"].into_iter().filter(|extension| alone && !extension.is_empty());
    let renamed: Vec<_> = renamed.map(|extension| format!("{}{suffix}{extension}", stem(own))).collect();
    let given = if given.is_empty() { String::new() } else { format!("{name}{suffix}{extension}") };
    let (path, bytes) = file.read_named(&page.described_in, &given, &renamed)?;
    Ok((path.clone(), Image::decode_named(&bytes, &path).map_err(|cause| Error::file(path, cause))?))
}
