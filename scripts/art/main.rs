//! Makes every picture and sound in `assets`: `cargo run --example art`.

mod aseprite;
mod castle;
mod craft;
mod font;
mod maps;
mod mascots;
mod paint;
mod relief;
mod slime;
mod sounds;
mod space;

use std::{fs, path::Path};

fn main() -> Result<(), kineo::Cause> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("assets");
    fs::create_dir_all(folder.join("starfall"))?;
    fs::create_dir_all(folder.join("castle"))?;
    fs::write(folder.join("slime.aseprite"), slime::slime())?;
    fs::create_dir_all(folder.join("sounds"))?;
    for (name, file) in sounds::all() {
        fs::write(folder.join(format!("sounds/{name}.wav")), file)?;
    }
    fs::write(folder.join("starfall/font.fnt"), font::description())?;
    fs::create_dir_all(folder.join("garden"))?;
    fs::write(folder.join("garden/garden.tmx"), maps::garden())?;
    let [crystals, crystal_normals, crystal_glow] = castle::crystals();
    for (name, [picture, normals]) in [
        ("castle/wall", castle::wall()),
        ("castle/slabs", castle::slabs()),
        ("castle/shelf", castle::shelf()),
        ("castle/arch", castle::arch()),
        ("castle/column", castle::column()),
        ("castle/chest", castle::chest()),
        ("castle/barrel", castle::barrel()),
        ("castle/banner", castle::banner()),
        ("castle/shield", castle::shield()),
        ("castle/torch", castle::torch()),
        ("castle/crystals", [crystals, crystal_normals]),
        ("garden/tiles", maps::tiles()),
        ("garden/tree", maps::tree()),
    ] {
        picture.save(folder.join(format!("{name}.png")))?;
        normals.save(folder.join(format!("{name}_normals.png")))?;
    }
    for (name, image) in [
        ("castle/crystals_glow", crystal_glow),
        ("castle/opening", castle::opening()),
        ("castle/sky", castle::sky()),
        ("castle/flame", castle::flame()),
        ("clouds", castle::clouds()),
        ("panel", castle::panel()),
        ("hero_normals", relief::inflated(&mascots::hero(), 14)),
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
