//! Turns an image's pixels into what the atlas holds.

use crate::{
    image::{Area, Image},
    math::UVec2,
    render::images::{Form, halved},
};

/// Replaces `texels` with those for an area of an image that has been halved `dropped` times, and returns their own
/// area. At the right and bottom edges, the last column and row fill the padding up to `room`, which mipmaps take in.
pub fn convert(
    image: &Image,
    area: Area,
    (form, dropped): (Form, u32),
    room: UVec2,
    texels: &mut Vec<[u8; 4]>,
) -> Area {
    let (stored, side) = (halved(image.size(), dropped), 1 << dropped);
    let (corner, end) = (area.corner >> dropped, halved(area.end(), dropped));
    let size = UVec2::select(end.cmpeq(stored), room, end) - corner;
    let columns = (corner.x * side) as usize..(end.x * side).min(image.size().x) as usize;
    let append = |y: u32, texels: &mut Vec<[u8; 4]>| match (form, &image.row(y)[columns.clone()]) {
        (Form::Colors, row) => texels.extend(row.iter().map(|&pixel| premultiply(pixel))),
        (Form::Normals, row) => texels.extend(row.iter().map(|&pixel| opaque_normal(pixel))),
    };

    texels.clear();
    let mut full = Vec::new();
    for y in (corner.y..corner.y + size.y).map(|y| y.min(stored.y - 1)) {
        if dropped == 0 {
            append(y, texels);
        } else {
            full.clear();
            (y * side..((y + 1) * side).min(image.size().y)).for_each(|y| append(y, &mut full));
            texels.extend((0..columns.len()).step_by(side as usize).map(|x| {
                let block = full.chunks(columns.len()).flat_map(|row| &row[x..row.len().min(x + side as usize)]);
                let (sum, count) = block.fold((glam::U64Vec4::ZERO, 0), |(sum, count), texel| {
                    (sum + glam::U64Vec4::from(texel.map(u64::from)), count + 1)
                });
                ((sum + count / 2) / count).to_array().map(|channel| channel as u8)
            }));
        }
        texels.resize(texels.len() + (corner.x + size.x - end.x) as usize, texels[texels.len() - 1]);
    }
    Area { corner, size }
}

/// With alpha multiplied in, the filter gives no weight to the colour of transparent texels.
#[inline(always)]
fn premultiply(pixel: [u8; 4]) -> [u8; 4] {
    // Two channels share a word.
    let (bits, alpha) = (u32::from_le_bytes(pixel), u32::from(pixel[3]));
    let scale = |pair: u32| {
        let sums = (pair & 0xff_00ff) * alpha + 0x80_0080;
        (sums + (sums >> 8 & 0xff_00ff)) >> 8 & 0xff_00ff
    };
    (scale(bits) | scale(bits >> 8 | 0xff_0000) << 8).to_le_bytes()
}

/// Tools leave black or white where a normal map is transparent, and the filter would carry that into the edge.
fn opaque_normal([r, g, b, a]: [u8; 4]) -> [u8; 4] {
    if a == 0 && (b < 128 || r & g == 255) { [128, 128, 255, 255] } else { [r, g, b, 255] }
}
