use std::{
    fmt,
    sync::{Arc, OnceLock},
};

use super::{Area, Blocks, Sampling, Sheet, journal::Journal};
use crate::{
    Cause, Color, Error,
    math::{UVec2, uvec2},
};

/// A picture: rows of sRGB pixels with straight alpha, from the top. It may have a [`Sheet`] of frames.
///
/// Load one with `assets.load("hero.png")`, or build one and pass it to `assets.add`. To draw on it while sprites show
/// it, use `assets.edit`.
#[derive(Clone)]
pub struct Image {
    size: UVec2,
    /// A compressed image is decoded when its pixels are first asked for.
    bytes: OnceLock<Vec<u8>>,
    blocks: Option<Arc<Blocks>>,
    /// For a target, whether it keeps values above 1.
    target: Option<bool>,
    sheet: Option<Arc<Sheet>>,
    sampling: Sampling,
    changes: Journal,
}

impl Image {
    /// The greatest width or height of an image.
    pub const MAX_SIDE: u32 = 16_384;

    /// An image from red, green, blue and alpha bytes.
    pub fn new(width: u32, height: u32, bytes: Vec<u8>) -> Result<Self, Error> {
        let needed = byte_count(uvec2(width, height)).map_err(Error::Image)?;
        if bytes.len() != needed {
            return Err(Error::Image(format!("{width}×{height} needs {needed} bytes, not {}", bytes.len()).into()));
        }
        Ok(Self::of(uvec2(width, height), bytes.into()))
    }

    /// An image of one colour.
    ///
    /// # Panics
    /// If a side is 0 or above [`Image::MAX_SIDE`], as do the other constructors that return no error.
    pub fn filled(width: u32, height: u32, color: Color) -> Self {
        let size = uvec2(width, height);
        let count = byte_count(size).unwrap_or_else(|cause| panic!("{}", Error::Image(cause))) / 4;
        Self::of(size, vec![color.to_bytes(); count].into_flattened().into())
    }

    /// An image whose pixel at (x, y) is `color(x, y)`.
    pub fn from_fn(width: u32, height: u32, mut color: impl FnMut(u32, u32) -> Color) -> Self {
        let mut image = Self::filled(width, height, Color::TRANSPARENT);
        (0..)
            .zip(image.pixels_mut())
            .for_each(|(index, pixel)| *pixel = color(index % width, index / width).to_bytes());
        image
    }

    /// An image for a [`Camera`](crate::camera::Camera) to draw in, which is then used like any other.
    ///
    /// What is drawn stays on the GPU, so [`Image::pixels`] are all transparent.
    pub fn target(width: u32, height: u32) -> Self {
        Self { target: Some(false), ..Self::filled(width, height, Color::TRANSPARENT) }
    }

    /// An [`Image::target`] that keeps values above 1.
    pub fn hdr_target(width: u32, height: u32) -> Self {
        Self { target: Some(true), ..Self::target(width, height) }
    }

    /// Gives it frames, which a sprite that has no grid or region shows. They are trimmed to the image.
    pub fn with_sheet(self, mut sheet: Sheet) -> Self {
        sheet.frames.iter_mut().for_each(|frame| frame.area = frame.area.within(self.size));
        Self { sheet: (!sheet.frames.is_empty()).then(|| Arc::new(sheet)), ..self }
    }

    /// Sets how it is read, wherever a material does not say otherwise.
    pub fn with_sampling(self, sampling: Sampling) -> Self {
        Self { sampling, ..self }
    }

    /// Width and height.
    #[inline]
    pub fn size(&self) -> UVec2 {
        self.size
    }

    /// Its frames, tags and slices, if it has any.
    pub fn sheet(&self) -> Option<&Arc<Sheet>> {
        self.sheet.as_ref()
    }

    /// How it is read.
    pub fn sampling(&self) -> Sampling {
        self.sampling
    }

    /// Its compressed form, if its file had one that GPUs can read and it has not been changed since.
    pub fn blocks(&self) -> Option<&Blocks> {
        self.blocks.as_deref()
    }

    /// Whether a camera can draw in it.
    pub fn is_target(&self) -> bool {
        self.target.is_some()
    }

    /// Whether it keeps values above 1.
    pub fn is_hdr(&self) -> bool {
        self.target == Some(true)
    }

    /// Every pixel, row by row.
    #[inline]
    pub fn pixels(&self) -> &[[u8; 4]] {
        let decode = || self.blocks.as_ref().map_or(Vec::new(), |blocks| blocks.decode(self.size));
        self.bytes.get_or_init(decode).as_chunks().0
    }

    /// The pixels of one row.
    ///
    /// # Panics
    /// If there is no such row.
    #[inline]
    pub fn row(&self, y: u32) -> &[[u8; 4]] {
        &self.pixels()[y as usize * self.size.x as usize..][..self.size.x as usize]
    }

    /// The red, green, blue and alpha of one pixel.
    ///
    /// # Panics
    /// If there is no such pixel. [`Image::get`] does not.
    #[inline]
    pub fn pixel(&self, x: u32, y: u32) -> [u8; 4] {
        self.row(y)[x as usize]
    }

    /// Every pixel, to change. All of them are then sent to the GPU again.
    pub fn pixels_mut(&mut self) -> &mut [[u8; 4]] {
        self.change(Area::whole(self.size))
    }

    /// The rows of the part of an area that is within the image, to change.
    pub fn rows_mut(&mut self, area: Area) -> impl Iterator<Item = &mut [[u8; 4]]> {
        let (area, width) = (area.within(self.size), self.size.x as usize);
        let rows =
            self.change(area)[area.corner.y as usize * width..].chunks_exact_mut(width).take(area.size.y as usize);
        rows.map(move |row| &mut row[area.corner.x as usize..area.end().x as usize])
    }

    /// The areas that have changed since the call that left `token` as it is. Each reader keeps a token, from 0.
    ///
    /// With an unknown one, as when an image has taken the place of another or a reader is far behind, all has changed.
    pub fn changes_since(&self, token: &mut u64) -> Vec<Area> {
        self.changes.read(token).unwrap_or_else(|| vec![Area::whole(self.size)])
    }

    pub(super) fn from_blocks(size: UVec2, blocks: Blocks) -> Self {
        Self { blocks: Some(Arc::new(blocks)), ..Self::of(size, OnceLock::new()) }
    }

    /// Notes that an area within the image changes, and lends every pixel.
    #[inline]
    pub(super) fn change(&mut self, area: Area) -> &mut [[u8; 4]] {
        if self.blocks.is_some() {
            self.pixels();
            self.blocks = None;
        }
        self.changes.note(area);
        self.bytes.get_mut().map_or(&mut [], |bytes| bytes.as_chunks_mut().0)
    }

    fn of(size: UVec2, bytes: OnceLock<Vec<u8>>) -> Self {
        let (blocks, target, sheet, sampling, changes) = Default::default();
        Self { size, bytes, blocks, target, sheet, sampling, changes }
    }
}

/// Images are equal if their pixels are.
impl PartialEq for Image {
    fn eq(&self, other: &Self) -> bool {
        self.size == other.size && self.pixels() == other.pixels()
    }
}

impl Eq for Image {}

impl fmt::Debug for Image {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "Image({}×{})", self.size.x, self.size.y)
    }
}

/// The bytes in an image of a size that is allowed.
pub(super) fn byte_count(size: UVec2) -> Result<usize, Cause> {
    if size.min_element() == 0 || size.max_element() > Image::MAX_SIDE {
        return Err(format!("it is {}×{}, but each side must be from 1 to {}", size.x, size.y, Image::MAX_SIDE).into());
    }
    Ok(size.element_product() as usize * 4)
}
