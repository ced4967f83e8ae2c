//! Makes every picture and sound in `assets`, or those in one of its folders: `cargo run --example art [FOLDER]`.

mod aseprite;
mod castle;
mod caves;
mod country;
mod craft;
mod easel;
mod figure;
mod folder;
mod horde;
mod lettering;
mod maps;
mod mascots;
mod noise;
mod paint;
mod pixel_font;
mod racing;
mod relief;
mod salvo;
mod slime;
mod sounds;
mod space;
mod synth;
mod wanderer;

use folder::Folder;
use kineo::Cause;

/// Each folder, and what fills it.
const FOLDERS: &[(&str, fn(&Folder) -> Result<(), Cause>)] = &[
    (".", loose),
    ("castle", castle),
    ("caves", caves::fill),
    ("garden", garden),
    ("horde", horde::fill),
    ("landscape", country::landscape),
    ("salvo", salvo::fill),
    ("skeleton", wanderer::write),
    ("sounds", |folder| folder.sounds(sounds::all())),
    ("starfall", starfall),
    ("track", racing::track),
];

fn main() -> Result<(), Cause> {
    let only = std::env::args().nth(1);
    let mut wanted = FOLDERS.iter().filter(|(name, _)| only.as_ref().is_none_or(|only| only == name));
    wanted.try_for_each(|(name, fill)| fill(&Folder::new(name)?))
}

fn loose(folder: &Folder) -> Result<(), Cause> {
    folder.file("slime.aseprite", slime::slime())?;
    folder.reliefs([("hero", [mascots::hero(), relief::inflated(&mascots::hero(), 14)])])?;
    folder.pictures([("clouds", castle::clouds()), ("panel", castle::panel()), ("moth", mascots::moth())])
}

fn castle(folder: &Folder) -> Result<(), Cause> {
    let [crystals, crystal_normals, crystal_glow] = castle::crystals();
    folder.reliefs([
        ("wall", castle::wall()),
        ("slabs", castle::slabs()),
        ("shelf", castle::shelf()),
        ("arch", castle::arch()),
        ("column", castle::column()),
        ("chest", castle::chest()),
        ("barrel", castle::barrel()),
        ("banner", castle::banner()),
        ("shield", castle::shield()),
        ("torch", castle::torch()),
        ("crystals", [crystals, crystal_normals]),
    ])?;
    folder.pictures([
        ("crystals_glow", crystal_glow),
        ("opening", castle::opening()),
        ("sky", castle::sky()),
        ("flame", castle::flame()),
    ])
}

fn garden(folder: &Folder) -> Result<(), Cause> {
    folder.file("garden.tmx", maps::garden())?;
    folder.reliefs([("tiles", maps::tiles()), ("tree", maps::tree())])
}

fn starfall(folder: &Folder) -> Result<(), Cause> {
    folder.file("font.fnt", pixel_font::description())?;
    folder.pictures([
        ("sky", space::sky()),
        ("stars", space::stars()),
        ("planet", space::planet()),
        ("rock", space::rock()),
        ("blast", space::blast()),
        ("glow", space::glow()),
        ("ship", craft::ship()),
        ("jelly", craft::jelly()),
        ("dart", craft::dart()),
        ("queen", craft::queen()),
        ("items", craft::items()),
        ("font", pixel_font::sheet()),
        ("logo", pixel_font::logo("STARFALL")),
    ])
}
