//! The atlases of DragonBones, which are Starling's in JSON.

use serde::Deserialize;

use super::{Export, Page, json::MOST_PACKS};
use crate::{
    Cause, Error,
    asset::AssetFile,
    image::{Area, Frame},
    math::vec2,
};

#[derive(Deserialize)]
struct File {
    #[serde(default, rename = "imagePath")]
    picture: String,
    #[serde(rename = "SubTexture")]
    frames: Vec<SubTexture>,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct SubTexture {
    name: String,
    x: f32,
    y: f32,
    width: f32,
    height: f32,
    rotated: bool,
    frame_x: f32,
    frame_y: f32,
    frame_width: f32,
    frame_height: f32,
}

/// `NAME_0.json` is the first of several pages.
pub fn read(file: &AssetFile) -> Result<Export, Cause> {
    let mut pages = vec![page(file.path, &file.text())?];
    for number in 1..MOST_PACKS {
        let Some(path) = file.path.strip_suffix("_0.json").map(|name| format!("{name}_{number}.json")) else { break };
        match file.read_text(&path) {
            Err(Error::NotFound { .. }) => break,
            text => pages.push(page(&path, &text?).map_err(|cause| Error::file(path, cause))?),
        }
    }
    Ok(Export { pages, ..Default::default() })
}

/// The size that is given is the one on the page.
fn page(path: &str, text: &str) -> serde_json::Result<Page> {
    let File { picture, frames } = serde_json::from_str(text)?;
    let frames = frames.into_iter().map(|own| {
        let (stored, whole) =
            (vec2(own.width, own.height).as_uvec2(), vec2(own.frame_width, own.frame_height).as_uvec2());
        let upright = if own.rotated { [stored.y, stored.x].into() } else { stored };
        let area = Area { corner: vec2(own.x, own.y).as_uvec2(), size: stored };
        let (size, offset) = (if whole.min_element() > 0 { whole } else { upright }, -vec2(own.frame_x, own.frame_y));
        (Frame { size, offset: offset.round().as_ivec2(), ..Frame::new(own.name, area) }, own.rotated)
    });
    Ok(Page { described_in: path.into(), picture, frames: frames.collect() })
}
