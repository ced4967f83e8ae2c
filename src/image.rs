//! Pictures in memory, PNG files, and how pictures are sampled.

mod sampling;

use std::{fmt, io::Cursor, path::Path};

use ::image::{ExtendedColorType, ImageEncoder, ImageReader, Limits, codecs::png::PngEncoder};
use atomic_write_file::AtomicWriteFile;
use bevy_app::prelude::*;
pub use sampling::{Address, Filter, Mipmaps, Sampling};

use crate::{
    Cause, Color, Error,
    asset::AddAssetLoader,
    math::{UVec2, uvec2},
};

/// A picture: rows of sRGB pixels with straight alpha, from the top.
///
/// Load one with `assets.load("hero.png")`, or build one and pass it to `assets.add`.
#[derive(Clone, PartialEq, Eq)]
pub struct Image {
    size: UVec2,
    bytes: Vec<u8>,
    target: Option<Range>,
}

/// What values a target holds.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Range {
    Bytes,
    Floats,
}

impl Image {
    /// The greatest width or height of an image.
    pub const MAX_SIDE: u32 = 16_384;

    /// An image from red, green, blue and alpha bytes.
    pub fn new(width: u32, height: u32, bytes: Vec<u8>) -> Result<Self, Error> {
        let needed = byte_count(width, height)?;
        if bytes.len() != needed {
            return Err(Error::Image(format!("{width}×{height} needs {needed} bytes, not {}", bytes.len()).into()));
        }
        Ok(Self { size: uvec2(width, height), bytes, target: None })
    }

    /// An image whose pixel at (x, y) is `color(x, y)`.
    ///
    /// # Panics
    /// If a side is 0 or above [`Image::MAX_SIDE`].
    pub fn from_fn(width: u32, height: u32, mut color: impl FnMut(u32, u32) -> Color) -> Self {
        let mut bytes = Vec::with_capacity(byte_count(width, height).unwrap_or_else(|error| panic!("{error}")));
        bytes.extend((0..width * height).flat_map(|index| color(index % width, index / width).to_bytes()));
        Self { size: uvec2(width, height), bytes, target: None }
    }

    /// An image for a [`Camera`](crate::camera::Camera) to draw in, which is then used like any other.
    ///
    /// What is drawn stays on the GPU, so [`Image::pixels`] are all transparent.
    ///
    /// # Panics
    /// If a side is 0 or above [`Image::MAX_SIDE`].
    pub fn target(width: u32, height: u32) -> Self {
        let bytes = vec![0; byte_count(width, height).unwrap_or_else(|error| panic!("{error}"))];
        Self { size: uvec2(width, height), bytes, target: Some(Range::Bytes) }
    }

    /// An [`Image::target`] that keeps values above 1.
    pub fn hdr_target(width: u32, height: u32) -> Self {
        Self { target: Some(Range::Floats), ..Self::target(width, height) }
    }

    /// Whether a camera can draw in it.
    pub fn is_target(&self) -> bool {
        self.target.is_some()
    }

    /// Whether it keeps values above 1.
    pub fn is_hdr(&self) -> bool {
        self.target == Some(Range::Floats)
    }

    /// Decodes the content of a PNG file, such as one from `include_bytes!`.
    pub fn decode(file: &[u8]) -> Result<Self, Error> {
        let decode = || -> Result<_, Cause> {
            let reader = || ImageReader::new(Cursor::new(file)).with_guessed_format();
            let (width, height) = reader()?.into_dimensions()?;
            check_size(width, height)?;
            let mut reader = reader()?;
            // The size is already bounded, and the default limit would refuse some images within it.
            reader.limits(Limits::no_limits());
            Ok(reader.decode()?.into_rgba8())
        };
        let pixels = decode().map_err(Error::Image)?;
        Self::new(pixels.width(), pixels.height(), pixels.into_raw())
    }

    /// Writes a PNG file. If that fails, a file that was already there is left as it was.
    pub fn save(&self, path: impl AsRef<Path>) -> Result<(), Error> {
        let write = || -> Result<(), Cause> {
            let mut file = AtomicWriteFile::open(&path)?;
            PngEncoder::new(&mut file).write_image(&self.bytes, self.size.x, self.size.y, ExtendedColorType::Rgba8)?;
            Ok(file.commit()?)
        };
        write().map_err(|cause| Error::file(path.as_ref(), cause))
    }

    /// Width and height.
    pub fn size(&self) -> UVec2 {
        self.size
    }

    /// Every pixel, row by row.
    pub fn pixels(&self) -> &[[u8; 4]] {
        self.bytes.as_chunks().0
    }

    /// The pixels of one row.
    ///
    /// # Panics
    /// If there is no such row.
    pub fn row(&self, y: u32) -> &[[u8; 4]] {
        &self.pixels()[y as usize * self.size.x as usize..][..self.size.x as usize]
    }

    /// The red, green, blue and alpha of one pixel.
    ///
    /// # Panics
    /// If there is no such pixel.
    pub fn pixel(&self, x: u32, y: u32) -> [u8; 4] {
        self.row(y)[x as usize]
    }
}

impl fmt::Debug for Image {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "Image({}×{})", self.size.x, self.size.y)
    }
}

fn check_size(width: u32, height: u32) -> Result<(), Cause> {
    if width.min(height) == 0 || width.max(height) > Image::MAX_SIDE {
        return Err(format!("it is {width}×{height}, but each side must be from 1 to {}", Image::MAX_SIDE).into());
    }
    Ok(())
}

fn byte_count(width: u32, height: u32) -> Result<usize, Error> {
    check_size(width, height).map_err(Error::Image)?;
    Ok(width as usize * height as usize * 4)
}

/// Loads PNG files as [`Image`]s.
#[derive(Default)]
pub struct ImagePlugin;

impl Plugin for ImagePlugin {
    fn build(&self, app: &mut App) {
        app.add_asset_loader(&["png"], |file| Ok(Image::decode(file.bytes)?));
    }
}
