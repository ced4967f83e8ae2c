//! Draws every picture in `assets`: `cargo run --example art`.

mod craft;
mod font;
mod mascots;
mod paint;
mod space;

use std::{fs, path::Path};

fn main() -> Result<(), kineo::Cause> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("assets");
    fs::create_dir_all(folder.join("starfall"))?;
    for (name, image) in [
        ("hero", mascots::hero()),
        ("moth", mascots::moth()),
        ("starfall/sky", space::sky()),
        ("starfall/stars", space::stars()),
        ("starfall/planet", space::planet()),
        ("starfall/rock", space::rock()),
        ("starfall/blast", space::blast()),
        ("starfall/glow", space::glow()),
        ("starfall/ship", craft::ship()),
        ("starfall/jelly", craft::jelly()),
        ("starfall/dart", craft::dart()),
        ("starfall/queen", craft::queen()),
        ("starfall/items", craft::items()),
        ("starfall/font", font::sheet()),
        ("starfall/logo", font::logo("STARFALL")),
    ] {
        image.save(folder.join(name).with_extension("png"))?;
    }
    Ok(())
}
