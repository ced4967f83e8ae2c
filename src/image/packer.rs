//! Lays frames out in one image.

use super::{Area, Frame, Image, Sheet};
use crate::{
    Cause, Color,
    math::{UVec2, uvec2},
};

/// Frames go in rows of this width if that keeps the image no taller than it is wide. It is a page of the atlas.
const USUAL_WIDTH: u32 = 2048;

/// An empty image with room for frames of these sizes, and their corners. The same sizes always get the same places.
pub fn lay_out(sizes: &[UVec2]) -> Result<(Image, Vec<UVec2>), Cause> {
    let pixels: u64 = sizes.iter().map(|&size| Area::whole(size).pixels()).sum();
    let widest = sizes.iter().map(|size| size.x).max().unwrap_or(1);
    let width = (pixels.isqrt() * 9 / 8).clamp(USUAL_WIDTH.into(), Image::MAX_SIDE.into()) as u32;
    let (mut corners, mut next, mut extent) = (Vec::with_capacity(sizes.len()), UVec2::ZERO, UVec2::ONE);
    for &size in sizes {
        if next.x.saturating_add(size.x) > width.max(widest) {
            next = uvec2(0, extent.y);
        }
        corners.push(next);
        extent = extent.max(next.saturating_add(size));
        next.x += size.x;
    }
    if extent.max_element() > Image::MAX_SIDE || sizes.len() > Sheet::MAX_FRAMES {
        return Err(too_many(sizes.len()));
    }
    Ok((Image::filled(extent.x, extent.y, Color::TRANSPARENT), corners))
}

/// Joins whole pictures, with their names and times, as they are decoded. It stops as soon as they cannot fit.
pub fn join(frames: impl Iterator<Item = Result<(Image, Frame), Cause>>, mut sheet: Sheet) -> Result<Image, Cause> {
    let (mut pictures, mut pixels) = (Vec::new(), 0);
    for frame in frames {
        let (picture, frame) = frame?;
        pixels += Area::whole(picture.size()).pixels();
        pictures.push(picture);
        sheet.frames.push(frame);
        check_pixels(pixels)?;
        if pictures.len() > Sheet::MAX_FRAMES {
            return Err(too_many(pictures.len()));
        }
    }
    if pictures.is_empty() {
        return Err("it has no frames".into());
    }
    let (mut image, corners) = lay_out(&Vec::from_iter(pictures.iter().map(Image::size)))?;
    for ((picture, frame), corner) in pictures.into_iter().zip(&mut sheet.frames).zip(corners) {
        frame.area = Area { corner, size: picture.size() };
        image.rows_mut(frame.area).zip(0..).for_each(|(row, y)| row.copy_from_slice(picture.row(y)));
    }
    Ok(image.with_sheet(sheet))
}

pub fn check_pixels(pixels: u64) -> Result<(), Cause> {
    let side = u64::from(Image::MAX_SIDE);
    if pixels > side * side {
        Err(format!("its pictures must fit in {side}×{side} pixels together").into())
    } else {
        Ok(())
    }
}

fn too_many(count: usize) -> Cause {
    let (side, most) = (Image::MAX_SIDE, Sheet::MAX_FRAMES);
    format!("{count} of its frames are too many: there can be {most}, which must fit in {side}×{side} together").into()
}
