//! What the readers of all formats share: files, limits, warnings, and values with their places.

use std::{
    fmt::Display,
    hash::{DefaultHasher, Hash, Hasher},
    io::Cursor,
};

use bevy_platform::collections::{HashMap, HashSet};
use serde_json::Value;

use super::{Level, MapFile};
use crate::{
    Cause, Color, Error,
    asset::AssetFile,
    image::Image,
    math::{IVec2, Rect, UVec2, Vec2, ivec2, vec2},
    tilemap::{Properties, Property, Tile, TileLayer, TileShape, solids::as_rect},
};

/// In all layers together, at four bytes each.
const MOST_CELLS: u64 = 1 << 26;
const MOST_KINDS: u64 = 1 << 18;
const MOST_CORNERS: u64 = 1 << 22;
/// Of one tile's rectangles, so many are taken to merge with its neighbours'.
const MOST_MERGED: usize = 8;
/// The bytes of all that a file gives once and uses again, such as templates.
const MOST_COPIED: u64 = 1 << 28;
const MOST_WARNINGS: usize = 32;
/// No place or size, in cells or pixels, is greater.
const LARGEST: f64 = (1 << 25) as f64;

/// One map, while it is read.
pub(in crate::tilemap) struct Source<'a> {
    pub file: AssetFile<'a>,
    warnings: Vec<String>,
    digest: DefaultHasher,
    /// How many cells have been declared, how many there is room for, how many kinds there are, the corners of
    /// shapes that are not merged, and the bytes that have been copied.
    counts: [u64; 5],
    /// The paths of those that have been read.
    documents: HashSet<String>,
    /// The paths and sizes of those that have been found, by the path that names them.
    images: HashMap<String, (String, UVec2)>,
}

impl<'a> Source<'a> {
    pub fn new(file: AssetFile<'a>) -> Self {
        let mut digest = DefaultHasher::new();
        file.bytes.hash(&mut digest);
        Self { file, warnings: Vec::new(), digest, counts: [0; 5], documents: HashSet::new(), images: HashMap::new() }
    }

    pub fn finish(self, levels: Vec<Level>) -> MapFile {
        MapFile { levels, warnings: self.warnings, digest: self.digest.finish() }
    }

    pub fn warn(&mut self, at: Fields, what: impl Display) {
        if self.warnings.len() < MOST_WARNINGS {
            let warning = at.fault(what).to_string();
            log::warn!("{}: {warning}", self.file.path);
            self.warnings.push(warning);
        }
    }

    /// Reads and parses a file that `at` names. Gives its path too.
    pub fn document(
        &mut self,
        at: Fields,
        name: &str,
        parse: fn(AssetFile) -> Result<Value, Cause>,
    ) -> Result<(String, Value), Cause> {
        let (path, bytes) = self.file.read_named(at.path, name, &[]).map_err(|cause| at.fault(cause))?;
        if !self.documents.insert(path.clone()) {
            self.declare_copy(at, bytes.len())?;
        }
        bytes.hash(&mut self.digest);
        let document = parse(self.file.other(&path, &bytes)).map_err(|cause| at.fault(Error::file(&path, cause)))?;
        Ok((path, document))
    }

    /// The path and size of an image that `at` names. One that cannot be read has the size that is `declared`.
    pub fn image(&mut self, at: Fields, name: &str, declared: UVec2) -> (String, UVec2) {
        let named = self.beside(at, name);
        let known = self.images.get(&named).cloned().map(Ok);
        let read = || {
            self.file.read_named(at.path, name, &[]).and_then(|(path, bytes)| {
                let header = ::image::ImageReader::new(Cursor::new(&bytes)).with_guessed_format()?.into_dimensions();
                let size =
                    header.map(UVec2::from).or_else(|_| Image::decode_named(&bytes, &path).map(|image| image.size()));
                Ok((path.clone(), size.map_err(|cause| Error::file(path, cause))?))
            })
        };
        let found = match known.unwrap_or_else(read) {
            Ok(found) => self.images.entry(named).or_insert(found).clone(),
            Err(cause) => {
                self.warn(at, cause);
                (named, declared)
            }
        };
        found.hash(&mut self.digest);
        (found.0, found.1.min(UVec2::splat(u16::MAX.into())))
    }

    pub fn beside(&self, at: Fields, name: &str) -> String {
        self.file.other(at.path, &[]).beside(name)
    }

    /// Allows for a block of cells that is about to be read.
    pub fn declare_cells(&mut self, at: Fields, size: UVec2) -> Result<usize, Cause> {
        let cells = u64::from(size.x) * u64::from(size.y);
        self.count(0, cells, MOST_CELLS, "cells").map_err(|cause| at.fault(cause))?;
        Ok(cells as usize)
    }

    pub fn declare_kinds(&mut self, at: Fields, kinds: u64) -> Result<(), Cause> {
        self.count(2, kinds, MOST_KINDS, "kinds of tile").map_err(|cause| at.fault(cause))
    }

    /// Allows for a copy of something that the file has only once, by which a small file could fill any memory.
    pub fn declare_copy(&mut self, at: Fields, bytes: usize) -> Result<(), Cause> {
        let what = "bytes in its copies of templates, properties and names";
        self.count(4, bytes as u64, MOST_COPIED, what).map_err(|cause| at.fault(cause))
    }

    pub fn declare_shapes<'s>(&mut self, at: Fields, shapes: impl Iterator<Item = &'s TileShape>) -> Result<(), Cause> {
        let corners = shapes.map(|shape| shape.points.len() as u64).sum();
        self.count(3, corners, MOST_CORNERS, "corners of shapes that cannot be merged").map_err(|cause| at.fault(cause))
    }

    /// Sets a cell, unless tiles are so scattered that their chunks take too much memory.
    pub fn put(&mut self, at: Fields, layer: &mut TileLayer, cell: IVec2, tile: Tile) -> Result<(), Cause> {
        let before = layer.chunks.room();
        layer.set(cell, tile);
        // Only a rectangle that spans its tile can join its neighbour's.
        if let Some(kind) = layer.tileset().kind(tile).filter(|kind| !kind.shapes.is_empty()) {
            let spans = |rect: Rect| rect.size().cmpge(kind.area.size.as_vec2()).any();
            let (first, rest) = kind.shapes.split_at(kind.shapes.len().min(MOST_MERGED));
            self.declare_shapes(
                at,
                first.iter().filter(|shape| !as_rect(&shape.points).is_some_and(spans)).chain(rest),
            )?;
        }
        self.count(1, (layer.chunks.room() - before) as u64, MOST_CELLS * 5 / 4, "cells")
            .map_err(|cause| at.fault(cause))
    }

    fn count(&mut self, which: usize, more: u64, most: u64, what: &str) -> Result<(), String> {
        self.counts[which] = self.counts[which].saturating_add(more);
        if self.counts[which] > most { Err(format!("a map can have at most {most} {what}")) } else { Ok(()) }
    }
}

/// An object of a document. A number or a flag may be given as text, as XML has it. Null is as good as absent.
#[derive(Clone, Copy)]
pub(in crate::tilemap) struct Fields<'a> {
    pub value: &'a Value,
    /// Its file.
    pub path: &'a str,
    /// What it is, for messages.
    pub what: &'a str,
    /// Whether its file is the map's own, which every message begins with.
    pub is_main: bool,
}

impl<'a> Fields<'a> {
    pub fn fault(self, cause: impl Display) -> Cause {
        let file = if self.is_main { String::new() } else { format!("{}: ", self.path) };
        let line = self.value["@line"].as_u64().map(|line| format!("line {line}: ")).unwrap_or_default();
        let names = ["name", "identifier", "__identifier", "id", "source"].map(|key| &self.value[key]);
        let name = names.iter().find(|name| !name.is_null() && **name != "").map(|name| format!(" {name}"));
        format!("{file}{line}{}{}: {cause}", self.what, name.unwrap_or_default()).into()
    }

    pub fn has(self, key: &str) -> bool {
        !self.value[key].is_null()
    }

    pub fn child(self, key: &'a str) -> Self {
        Self { value: &self.value[key], what: key, ..self }
    }

    pub fn list(self, key: &str, what: &'a str) -> impl DoubleEndedIterator<Item = Self> + use<'a> {
        self.value[key].as_array().into_iter().flatten().map(move |value| Self { value, what, ..self })
    }

    /// Empty if there is none.
    pub fn text(self, key: &str) -> &'a str {
        self.value[key].as_str().unwrap_or_default()
    }

    pub fn flag(self, key: &str, default: bool) -> Result<bool, Cause> {
        match (&self.value[key], self.text(key).trim()) {
            (Value::Bool(flag), _) => Ok(*flag),
            (_, word @ ("true" | "false")) => Ok(word == "true"),
            _ => Ok(self.any_number(key)?.map_or(default, |number| number != 0.0)),
        }
    }

    pub fn any_number(self, key: &str) -> Result<Option<f64>, Cause> {
        let value = &self.value[key];
        let number = value.as_f64().or_else(|| self.text(key).trim().parse().ok()).filter(|number| number.is_finite());
        if number.is_some() || value.is_null() {
            Ok(number)
        } else {
            Err(self.fault(format!("its {key} is {value}, and not a number")))
        }
    }

    pub fn number(self, key: &str, default: f32) -> Result<f32, Cause> {
        match self.any_number(key)? {
            Some(number) if number.abs() > LARGEST => {
                Err(self.fault(format!("its {key} is {number}, which is beyond {LARGEST}")))
            }
            number => Ok(number.map_or(default, |number| number as f32)),
        }
    }

    /// A whole number that is not negative, or 0.
    pub fn count(self, key: &str) -> Result<u32, Cause> {
        let number = self.any_number(key)?.unwrap_or_default();
        let whole = Some(number as u32).filter(|&whole| f64::from(whole) == number);
        whole.ok_or_else(|| self.fault(format!("its {key} is {number}, and not a whole number from 0 to {}", u32::MAX)))
    }

    pub fn pair(self, x: &str, y: &str, default: f32) -> Result<Vec2, Cause> {
        Ok(vec2(self.number(x, default)?, self.number(y, default)?))
    }

    pub fn size(self, x: &str, y: &str) -> Result<UVec2, Cause> {
        self.pair(x, y, 0.0)?;
        Ok(UVec2::new(self.count(x)?, self.count(y)?))
    }

    /// Two numbers in an array, or zeros if there is none.
    pub fn array_pair(self, key: &str) -> Result<Vec2, Cause> {
        let read = |index: usize| self.value[key][index].as_f64().filter(|number| number.abs() <= LARGEST);
        let pair = read(0).zip(read(1)).map(|(x, y)| vec2(x as f32, y as f32));
        pair.or((!self.has(key)).then_some(Vec2::ZERO))
            .ok_or_else(|| self.fault(format!("its {key} is not two usable numbers")))
    }

    /// The cell that the `index`th value of a block is for.
    pub fn cell(index: usize, size: UVec2) -> IVec2 {
        ivec2((index as u32 % size.x) as i32, (index as u32 / size.x) as i32)
    }
}

/// `RRGGBB` or `AARRGGBB`, with or without a `#`.
pub(in crate::tilemap) fn color(text: &str) -> Option<Color> {
    let digits = text.trim().trim_start_matches('#');
    let value = u32::from_str_radix(digits, 16).ok().filter(|_| matches!(digits.len(), 6 | 8))?;
    let [alpha, red, green, blue] = value.to_be_bytes();
    Some(Color::from_bytes([red, green, blue, if digits.len() == 8 { alpha } else { 255 }]))
}

impl Properties {
    /// About how much memory a copy takes.
    pub(in crate::tilemap) fn bytes(&self) -> usize {
        self.0.iter().map(|(name, value)| size_of::<String>() + name.len() + value.bytes()).sum()
    }

    /// The members of a JSON object, which names no types.
    pub(in crate::tilemap) fn untyped(object: &Value) -> Self {
        let members = object.as_object().into_iter().flatten();
        Self(members.filter_map(|(name, value)| Some((name.clone(), Property::untyped(value)?))).collect())
    }
}

impl Property {
    fn bytes(&self) -> usize {
        let held = match self {
            Self::Text(text) | Self::File(text) | Self::Object(text) => text.len(),
            Self::List(items) => items.iter().map(Self::bytes).sum(),
            Self::Class(members) => members.bytes(),
            _ => 0,
        };
        size_of::<Self>() + held
    }

    pub(in crate::tilemap) fn untyped(value: &Value) -> Option<Self> {
        match value {
            Value::Null => None,
            Value::Bool(flag) => Some(Self::Bool(*flag)),
            Value::Number(number) => number.as_i64().map(Self::Int).or(number.as_f64().map(Self::Float)),
            Value::String(text) => Some(Self::Text(text.clone())),
            Value::Array(items) => Some(Self::List(items.iter().filter_map(Self::untyped).collect())),
            Value::Object(_) => Some(Self::Class(Properties::untyped(value))),
        }
    }
}
