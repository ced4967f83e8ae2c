//! Reads and writes the formats that the `image` crate knows.

use std::{io::Cursor, path::Path};

use ::image::{
    DynamicImage, ExtendedColorType, ImageDecoder, ImageFormat, ImageReader, Limits,
    codecs::{png::PngDecoder, tga::TgaDecoder},
    metadata::Orientation,
};
use atomic_write_file::AtomicWriteFile;

use super::{Image, animated, aseprite, containers, pixels::byte_count};
use crate::{Cause, Error, error::contained, math::UVec2};

/// What a PNG may take besides its pixels, as for a colour profile.
pub(super) const MOST_PNG_EXTRAS: usize = 64 << 20;

impl Image {
    /// Decodes the content of a file, such as one from `include_bytes!`. It takes all that the manual lists but for
    /// exported sheets, which are several files.
    pub fn decode(file: &[u8]) -> Result<Self, Error> {
        decode(file, None, &[]).map_err(Error::Image)
    }

    /// The same for a loader, with the file's path, by which a TGA file is known.
    pub fn decode_named(file: &[u8], path: &str) -> Result<Self, Cause> {
        decode(file, Some(path), &[])
    }

    /// The size of a file's picture, and how bright each pixel is from 0 to 1. A PNG keeps all of its 16 bits.
    pub fn decode_levels(file: &[u8], path: &str) -> Result<(UVec2, Vec<f32>), Cause> {
        let level = |[r, g, b]: [u32; 3], white: f32| (r + g + b) as f32 / (white * 3.0);
        if ::image::guess_format(file).ok() != Some(ImageFormat::Png) {
            let image = Self::decode_named(file, path)?;
            let levels = image.pixels().iter().map(|&[r, g, b, _]| level([r, g, b].map(u32::from), 255.0));
            return Ok((image.size(), levels.collect()));
        }
        let picture = contained(|| upright(png(file)?))??.into_rgb16();
        let levels = picture.pixels().map(|pixel| level(pixel.0.map(u32::from), 65_535.0));
        Ok((picture.dimensions().into(), levels.collect()))
    }

    /// Writes a PNG or a BMP file, by its extension. If that fails, a file that was already there is left as it was.
    pub fn save(&self, path: impl AsRef<Path>) -> Result<(), Error> {
        let write = || -> Result<(), Cause> {
            let format = ImageFormat::from_path(&path)
                .ok()
                .filter(|format| [ImageFormat::Png, ImageFormat::Bmp].contains(format));
            let (format, mut file) = (format.ok_or("an image is saved as .png or .bmp")?, Cursor::new(Vec::new()));
            let (bytes, size) = (self.pixels().as_flattened(), self.size());
            ::image::write_buffer_with_format(&mut file, bytes, size.x, size.y, ExtendedColorType::Rgba8, format)?;
            let mut saved = AtomicWriteFile::open(&path)?;
            std::io::Write::write_all(&mut saved, file.get_ref())?;
            Ok(saved.commit()?)
        };
        write().map_err(|cause| Error::file(path.as_ref(), cause))
    }
}

/// A file is read as what its content says that it is. `layers` are those of an Aseprite file to show, if not its own.
pub(super) fn decode(file: &[u8], path: Option<&str>, layers: &[String]) -> Result<Image, Cause> {
    contained(|| by_content(file, path, layers))?
}

fn by_content(file: &[u8], path: Option<&str>, layers: &[String]) -> Result<Image, Cause> {
    let named = path.and_then(|path| ImageFormat::from_path(path).ok());
    let format = match file {
        [] => return Err("the file is empty".into()),
        [_, _, _, _, 0xe0, 0xa5, ..] if ::image::guess_format(file).is_err() => return aseprite::decode(file, layers),
        [b'D', b'D', b'S', b' ', ..] => return containers::dds(file),
        [0xab, b'K', b'T', b'X', ..] => return containers::ktx2(file),
        // TGA has no signature, and its first bytes can look like another format's.
        _ => match ::image::guess_format(file).ok().filter(ImageFormat::reading_enabled) {
            Some(format) => format,
            None if named == Some(ImageFormat::Tga) || file.ends_with(b"TRUEVISION-XFILE.\0") => ImageFormat::Tga,
            None => return Err("its content is not that of any kind of picture that Kineo reads".into()),
        },
    };
    if let (Some(path), Some(named)) = (path, named.filter(|&named| named != format)) {
        log::warn!("{path}: it is named as a {named:?} file, but holds a {format:?} picture");
    }

    match format {
        ImageFormat::Gif => animated::gif(file),
        ImageFormat::Png => {
            let decoder = png(file)?;
            if decoder.is_apng()? { animated::png(file) } else { still(decoder) }
        }
        ImageFormat::WebP if file.get(12..21).is_some_and(|chunk| chunk.starts_with(b"VP8X") && chunk[8] & 2 != 0) => {
            animated::webp(file)
        }
        ImageFormat::Tga
            if matches!(file, [_, 0, 2 | 10, ..])
                && file.get(16..18).is_some_and(|bits| bits[0] == 16 && bits[1] & 15 == 1) =>
        {
            tga_with_alpha_bit(file)
        }
        ImageFormat::Jpeg if !jpeg_ends(file) => Err("it stops short of the end of its picture".into()),
        _ => {
            let mut reader = ImageReader::with_format(Cursor::new(file), format);
            reader.no_limits();
            still(reader.into_decoder()?)
        }
    }
}

fn png(file: &[u8]) -> Result<PngDecoder<Cursor<&[u8]>>, Cause> {
    let mut limits = Limits::no_limits();
    limits.max_alloc = Some(MOST_PNG_EXTRAS as u64);
    Ok(PngDecoder::with_limits(Cursor::new(file), limits)?)
}

fn still(decoder: impl ImageDecoder) -> Result<Image, Cause> {
    let picture = upright(decoder)?;
    Ok(Image::new(picture.width(), picture.height(), picture.into_rgba8().into_raw())?)
}

fn upright(mut decoder: impl ImageDecoder) -> Result<DynamicImage, Cause> {
    byte_count(decoder.dimensions().into())?;
    // Many programs leave the header that EXIF has in a JPEG in other formats too.
    let exif = decoder.exif_metadata().ok().flatten().unwrap_or_default();
    let orientation = Orientation::from_exif_chunk(exif.strip_prefix(b"Exif\0\0").unwrap_or(&exif));
    let mut picture = DynamicImage::from_decoder(decoder)?;
    picture.apply_orientation(orientation.unwrap_or(Orientation::NoTransforms));
    Ok(picture)
}

/// The crate drops the bit, but reads the same bytes as grey and alpha. Some programs leave it clear all over.
fn tga_with_alpha_bit(file: &[u8]) -> Result<Image, Cause> {
    let (mut image, mut gray) = (still(TgaDecoder::new(Cursor::new(file))?)?, file.to_vec());
    (gray[2], gray[17]) = (gray[2] + 1, gray[17] & 0xf0 | 8);
    let bits = still(TgaDecoder::new(Cursor::new(gray))?)?;
    if bits.pixels().iter().any(|pixel| pixel[3] >= 128) {
        image.pixels_mut().iter_mut().zip(bits.pixels()).for_each(|(pixel, bits)| pixel[3] = bits[3] / 128 * 255);
    }
    Ok(image)
}

/// Whether there is an end marker after the first scan. The decoder would fill the rest of a cut file with grey.
fn jpeg_ends(mut file: &[u8]) -> bool {
    loop {
        file = match file {
            [0xff, 0xda, rest @ ..] => return rest.windows(2).any(|pair| pair == [0xff, 0xd9]),
            [0xff, 0xc0..=0xcf | 0xdb..=0xfe, high, low, ..] => {
                file.get(2 + usize::from(u16::from_be_bytes([*high, *low]))..).unwrap_or_default()
            }
            [_, rest @ ..] => rest,
            [] => return false,
        };
    }
}
