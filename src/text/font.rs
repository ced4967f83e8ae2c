use std::{collections::BTreeSet, sync::Arc};

use swash::FontRef;

use crate::{
    Cause, Error,
    error::contained,
    image::{Area, Image},
    math::IVec2,
};

/// A typeface. Load one from a `.ttf`, `.otf` or BMFont `.fnt` file.
#[derive(Clone)]
pub struct Font {
    /// An OpenType file. That of a bitmap font has only its metrics.
    pub(super) file: Arc<Vec<u8>>,
    pub(super) bitmaps: Option<Arc<Bitmaps>>,
}

pub(super) struct Bitmaps {
    /// The size that they were drawn at.
    pub size: f32,
    /// Whether every pixel is opaque or clear.
    pub sharp: bool,
    pub pages: Vec<Image>,
    /// By glyph number, from 1.
    pub glyphs: Vec<Bitmap>,
}

pub(super) struct Bitmap {
    pub page: usize,
    pub area: Area,
    /// From the pen on the baseline to its top left corner.
    pub offset: IVec2,
    /// The one channel that holds its alpha, if it has no colours.
    pub channel: Option<usize>,
}

impl Font {
    /// A font from the content of a TrueType or OpenType file, such as one from `include_bytes!`.
    pub fn new(file: &[u8]) -> Result<Self, Error> {
        contained(|| Self::outlines(file.into())).flatten().map_err(Error::Font)
    }

    /// Each character that it has a glyph for.
    pub fn characters(&self) -> Vec<char> {
        let mut all = BTreeSet::new();
        let note = |code, _| all.extend(char::from_u32(code));
        _ = contained(|| self.tables().map(|font| font.charmap().enumerate(note)));
        all.into_iter().collect()
    }

    pub(super) fn outlines(file: Vec<u8>) -> Result<Self, Cause> {
        let font = FontRef::from_index(&file, 0).ok_or("it is not a TrueType or OpenType font")?;
        let table = |tag: &[u8; 4]| font.table(u32::from_be_bytes(*tag)).is_some();
        let has_glyphs =
            table(b"glyf") && table(b"loca") || [b"CFF ", b"CFF2", b"CBDT", b"sbix", b"EBDT"].into_iter().any(table);
        if !has_glyphs
            || ![b"head", b"cmap", b"hhea", b"hmtx", b"maxp"].into_iter().all(table)
            || font.metrics(&[]).units_per_em < 16
        {
            return Err("it is cut short, or lacks a table that every font has".into());
        }
        Ok(Self { file: Arc::new(file), bitmaps: None })
    }

    pub(super) fn has(&self, letter: char) -> bool {
        self.tables().is_some_and(|font| font.charmap().map(letter) != 0)
    }

    fn tables(&self) -> Option<FontRef<'_>> {
        FontRef::from_index(&self.file, 0)
    }
}
