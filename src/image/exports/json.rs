use std::{collections::BTreeMap, fmt};

use bevy_platform::collections::HashMap;
use serde::{Deserialize, Deserializer, de};

use super::{Export, Page};
use crate::{
    Cause, Error,
    asset::AssetFile,
    image::{Area, Direction, Frame, Sheet, Slice, SliceKey, Tag},
    math::{Rect, Vec2, uvec2, vec2},
};

/// The most files that one sheet can be spread over.
pub const MOST_PACKS: usize = 256;

#[derive(Deserialize)]
struct File {
    frames: Option<Frames>,
    /// Phaser's form has a page in each.
    #[serde(default)]
    textures: Vec<Texture>,
    #[serde(default)]
    animations: BTreeMap<String, Vec<String>>,
    #[serde(default)]
    meta: Meta,
    #[serde(rename = "SubTexture")]
    dragonbones: Option<de::IgnoredAny>,
}

#[derive(Deserialize)]
struct Texture {
    image: String,
    frames: Frames,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Meta {
    image: String,
    related_multi_packs: Vec<String>,
    #[serde(rename = "frameTags")]
    tags: Vec<FileTag>,
    slices: Vec<FileSlice>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct FileFrame {
    #[serde(default)]
    filename: String,
    #[serde(deserialize_with = "place")]
    frame: Box2,
    #[serde(default)]
    rotated: bool,
    sprite_source_size: Option<Box2>,
    source_size: Option<Box2>,
    pivot: Option<Box2>,
    anchor: Option<Box2>,
    duration: Option<f32>,
}

/// A rectangle, a size or a point.
#[derive(Clone, Copy, Default, Deserialize)]
#[serde(default)]
struct Box2 {
    x: f32,
    y: f32,
    w: f32,
    h: f32,
}

impl Box2 {
    fn rect(self) -> Rect {
        Rect::new(self.x, self.y, self.w, self.h)
    }
}

fn place<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Box2, D::Error> {
    #[derive(Deserialize)]
    struct Rectangle {
        x: f32,
        y: f32,
        w: f32,
        h: f32,
    }
    let Rectangle { x, y, w, h } = Rectangle::deserialize(deserializer)?;
    if x.min(y).min(w).min(h) < 0.0 {
        Err(de::Error::custom("a frame has a negative place or size"))
    } else {
        Ok(Box2 { x, y, w, h })
    }
}

#[derive(Deserialize)]
struct FileTag {
    name: String,
    from: u32,
    to: u32,
    #[serde(default)]
    direction: Direction,
    /// Aseprite writes this number as a string.
    #[serde(default)]
    repeat: serde_json::Value,
}

#[derive(Deserialize)]
struct FileSlice {
    name: String,
    keys: Vec<FileKey>,
}

#[derive(Deserialize)]
struct FileKey {
    frame: u32,
    bounds: Box2,
    center: Option<Box2>,
    pivot: Option<Box2>,
}

/// An array of frames, or a hash of them by name, in the order of the file.
struct Frames(Vec<FileFrame>);

impl<'de> Deserialize<'de> for Frames {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(Self(Vec::new()))
    }
}

impl<'de> de::Visitor<'de> for Frames {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("an array or a hash of frames")
    }

    fn visit_seq<A: de::SeqAccess<'de>>(self, array: A) -> Result<Self, A::Error> {
        Vec::deserialize(de::value::SeqAccessDeserializer::new(array)).map(Self)
    }

    fn visit_map<A: de::MapAccess<'de>>(mut self, mut hash: A) -> Result<Self, A::Error> {
        while let Some((filename, frame)) = hash.next_entry()? {
            self.0.push(FileFrame { filename, ..frame });
        }
        Ok(self)
    }
}

pub fn read(file: &AssetFile) -> Result<Export, Cause> {
    let first: File = serde_json::from_str(&file.text())?;
    if first.dragonbones.is_some() {
        return super::dragonbones::read(file);
    } else if first.frames.is_none() && first.textures.is_empty() {
        return Err("it has no `frames`, so it is not a sheet of Aseprite's or TexturePacker's".into());
    } else if first.meta.related_multi_packs.len().max(first.textures.len()) > MOST_PACKS {
        return Err(format!("a sheet can have at most {MOST_PACKS} pictures").into());
    }
    let related = first.meta.related_multi_packs.iter().map(|name| file.beside(name)).filter(|path| path != file.path);
    let related = related.map(|path| {
        let other = serde_json::from_str(&file.read_text(&path)?).map_err(|cause| Error::file(&path, cause))?;
        Ok((path, File { textures: Vec::new(), ..other }))
    });
    let mut files = related.collect::<Result<Vec<_>, Error>>()?;
    files.insert(0, (file.path.into(), first));

    let (mut export, mut animations, mut tags) = (Export::default(), BTreeMap::new(), Vec::new());
    for (path, mut file) in files {
        let own = file.frames.map(|frames| Texture { image: file.meta.image, frames });
        export.pages.extend(own.into_iter().chain(file.textures).map(|Texture { image, frames }| Page {
            described_in: path.clone(),
            picture: image,
            frames: frames.0.into_iter().map(frame).collect(),
        }));
        animations.append(&mut file.animations);
        tags.append(&mut file.meta.tags);
        export.sheet.slices.extend(file.meta.slices.into_iter().map(slice));
    }

    let names = export.pages.iter().flat_map(|page| &page.frames).map(|(frame, _)| &frame.name);
    let (count, numbers) = (names.clone().count() as u32, HashMap::<_, _>::from_iter(names.zip(0..)));
    let tags = tags.into_iter().map(|FileTag { name, from, to, direction, repeat }| {
        let repeats = repeat.as_str().and_then(|text| text.parse().ok()).or(repeat.as_u64().map(|count| count as u32));
        Ok(Tag {
            name,
            frames: (from..to.saturating_add(1).min(count)).collect(),
            direction,
            repeats: repeats.unwrap_or(0),
        })
    });
    let animations = animations.into_iter().map(|(name, frames)| {
        let number = |frame| {
            numbers
                .get(&frame)
                .copied()
                .ok_or_else(|| format!("animation {name:?} names a frame {frame:?}, which is not there"))
        };
        let frames = frames.into_iter().map(number).collect::<Result<_, _>>()?;
        Ok(Tag { name, frames, direction: Direction::Forward, repeats: 0 })
    });
    export.sheet.tags = Sheet::collect_tags(tags.chain(animations))?;
    drop(numbers);
    Ok(export)
}

/// The size that is given is the upright one.
fn frame(given: FileFrame) -> (Frame, bool) {
    let size = uvec2(given.frame.w as u32, given.frame.h as u32);
    let area = Area {
        corner: given.frame.rect().min.as_uvec2(),
        size: if given.rotated { uvec2(size.y, size.x) } else { size },
    };
    let frame = Frame {
        name: given.filename,
        area,
        size: given.source_size.map_or(size, |source| vec2(source.w, source.h).as_uvec2()),
        offset: given.sprite_source_size.map_or(Vec2::ZERO, |trimmed| trimmed.rect().min).as_ivec2(),
        pivot: given.pivot.or(given.anchor).map(|pivot| pivot.rect().min),
        seconds: given.duration.map(|millis| millis / 1000.0),
    };
    (frame, given.rotated)
}

fn slice(FileSlice { name, keys }: FileSlice) -> Slice {
    let key = |key: FileKey| {
        SliceKey::relative(
            key.frame,
            key.bounds.rect(),
            key.center.map(Box2::rect),
            key.pivot.map(|pivot| pivot.rect().min),
        )
    };
    Slice { name, keys: keys.into_iter().map(key).collect() }
}
