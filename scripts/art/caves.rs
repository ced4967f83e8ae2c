//! Everything for the game of the caves.

mod backdrop;
mod cast;
mod levels;
mod props;
mod rock;
mod sounds;
mod things;
mod tilesets;
mod tmx;

use kineo::{Cause, prelude::*};

use crate::{
    folder::Folder,
    pixel_font,
    relief::{Point, inflated, relief},
};

const SLATE: &[u32] = &[0x141330, 0x211f3a, 0x2e2c46, 0x3b3953, 0x494760, 0x5a576e];
const MOSS: &[u32] = &[0x12282e, 0x183d3a, 0x225644, 0x37744c, 0x5c9654];
const WOOD: &[u32] = &[0x2b1a2c, 0x54323a, 0x82523f, 0xb07c4f, 0xd9ac6e];

pub fn fill(folder: &Folder) -> Result<(), Cause> {
    let rounded = |picture: Image| [picture.clone(), inflated(&picture, 3)];
    folder.reliefs([
        ("rock", rock::ground()),
        ("wall", rock::wall()),
        ("props", props::sheet()),
        ("door", things::door()),
        ("hero", rounded(cast::hero())),
        ("beetle", rounded(cast::beetle())),
        ("bat", rounded(cast::bat())),
        ("torch", rounded(things::torch())),
        ("brazier", rounded(things::brazier())),
        ("lift", rounded(things::lift())),
        ("toadstool", rounded(things::toadstool())),
    ])?;
    folder.pictures([
        ("ember", cast::ember()),
        ("flame", things::flame()),
        ("gem", things::gem()),
        ("crystals", things::crystals()),
        ("glowcaps", things::glowcaps()),
        ("icons", things::icons()),
        ("lava", props::lava()),
        ("font", pixel_font::sheet()),
        ("logo", pixel_font::logo("EMBER CAVES")),
    ])?;
    folder.file("font.fnt", pixel_font::description())?;
    tilesets::all().into_iter().try_for_each(|(name, text)| folder.file(&format!("{name}.tsx"), text))?;
    for (sky, ramp) in backdrop::SKIES {
        (0..3).try_for_each(|depth| folder.pictures([(&*format!("{sky}{depth}"), backdrop::layer(ramp, depth))]))?;
    }
    levels::ALL.iter().try_for_each(|level| folder.file(&format!("{}.tmx", level.name), level.map()))?;
    folder.sounds(sounds::all())
}

/// A [`relief`] in whole pixels. `carve` is also asked about those just outside it, so that tiles join up.
fn carved(width: i32, height: i32, carve: impl Fn(Vec2) -> Point) -> [Image; 2] {
    let points = Vec::from_iter(cells(width + 2, height + 2).map(|cell| carve(cell.as_vec2() - 0.5)));
    relief(width as u32, height as u32, |at| {
        points[(at.y + 1.0) as usize * (width as usize + 2) + (at.x + 1.0) as usize]
    })
}

/// A sheet of tiles of 16×16. `carve` gets the number of a tile, and a place in it.
fn tiles(columns: i32, rows: i32, carve: impl Fn(i32, Vec2) -> Point) -> [Image; 2] {
    let all = Vec::from_iter((0..columns * rows).map(|tile| carved(16, 16, |at| carve(tile, at))));
    [0, 1].map(|map| {
        Image::from_fn(columns as u32 * 16, rows as u32 * 16, |x, y| {
            Color::from_bytes(all[(y / 16 * columns as u32 + x / 16) as usize][map].pixel(x % 16, y % 16))
        })
    })
}

/// Row by row.
fn cells(width: i32, height: i32) -> impl Iterator<Item = IVec2> {
    (0..height).flat_map(move |y| (0..width).map(move |x| ivec2(x, y)))
}
