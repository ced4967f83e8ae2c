//! GIMP's palette files, which Aseprite and Krita write too.

use kineo::{Cause, asset::AssetFile, prelude::*};

const MOST_COLORS: usize = 1024;

/// An image that is one pixel high, with the colours from dark to light.
pub fn load(file: AssetFile) -> Result<Image, Cause> {
    let text = file.text();
    let mut lines = text.lines().map(str::trim).zip(1..);
    if lines.next().is_none_or(|(first, _)| first != "GIMP Palette") {
        return Err("it does not begin with \"GIMP Palette\"".into());
    }
    let is_header = |line: &str| ["#", "Name:", "Columns:", "Channels:"].iter().any(|start| line.starts_with(start));
    let mut colors = Vec::new();
    for (line, number) in lines.filter(|(line, _)| !line.is_empty() && !is_header(line)).take(MOST_COLORS + 1) {
        let levels: Vec<u8> = line.split_whitespace().take(3).map_while(|word| word.parse().ok()).collect();
        let [r, g, b] = levels[..] else { return Err(format!("line {number} is not three numbers up to 255").into()) };
        colors.push(u32::from_be_bytes([0, r, g, b]));
    }
    if !(1..=MOST_COLORS).contains(&colors.len()) {
        return Err(format!("a palette must have from 1 to {MOST_COLORS} colours").into());
    }
    colors.sort_by_key(|color| 3 * (color >> 16) + 6 * (color >> 8 & 255) + (color & 255));
    Ok(Image::from_fn(colors.len() as u32, 1, |x, _| Color::hex(colors[x as usize])))
}

/// A palette as a material's layer, for a shader to look colours up in.
pub fn layer(palette: &Handle<Image>, filter: Filter) -> TextureLayer {
    let sampling = Sampling::default().with_filter(filter).with_mipmaps(Mipmaps::Off);
    TextureLayer::new(palette.clone(), LayerOp::Hidden).with_sampling(sampling)
}
