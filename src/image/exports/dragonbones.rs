//! The atlases of DragonBones, which are Starling's in JSON.

use serde::{Deserialize, de::DeserializeOwned};
use serde_json::Value;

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

/// Reads any JSON of DragonBones, whose older exporters write null for what is left out, and put numbers in quotes.
pub fn from_json<T: DeserializeOwned>(text: &str) -> serde_json::Result<T> {
    const NAMES: [&str; 12] = [
        "name",
        "parent",
        "slot",
        "skin",
        "bone",
        "target",
        "path",
        "share",
        "event",
        "sound",
        "action",
        "gotoAndPlay",
    ];
    fn tidy(value: &mut Value) {
        match value {
            Value::Array(items) => items.iter_mut().for_each(tidy),
            Value::Object(fields) => fields.retain(|key, own| {
                if !(own.is_string() && (key == "version" || NAMES.contains(&&**key))) {
                    tidy(own);
                }
                !own.is_null()
            }),
            Value::String(text) => *value = serde_json::from_str(text).unwrap_or_else(|_| value.take()),
            _ => {}
        }
    }
    // Only the error from the text itself has a line.
    serde_json::from_str(text).or_else(|error| {
        let mut value = serde_json::from_str(text)?;
        tidy(&mut value);
        T::deserialize(value).map_err(|_| error)
    })
}

/// `NAME_0.json` or `NAME_texture_1.json` is the first of several pages.
pub(super) fn read(file: &AssetFile) -> Result<Export, Cause> {
    let mut pages = vec![page(file.path, &file.text())?];
    let first = file.path.strip_suffix("_0.json").map(|name| (name, 1));
    let first =
        first.or(file.path.strip_suffix("_1.json").filter(|name| name.ends_with("texture")).map(|name| (name, 2)));
    for path in
        first.into_iter().flat_map(|(name, next)| (next..MOST_PACKS).map(move |page| format!("{name}_{page}.json")))
    {
        match file.read_text(&path) {
            Err(Error::NotFound { .. }) => break,
            text => pages.push(page(&path, &text?).map_err(|cause| Error::file(path, cause))?),
        }
    }
    Ok(Export { pages, ..Default::default() })
}

/// The size that is given is the one on the page.
fn page(path: &str, text: &str) -> serde_json::Result<Page> {
    let File { picture, frames } = from_json(text)?;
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
