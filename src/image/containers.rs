//! DDS and KTX2 files. Of an array, a cube or a volume, the first picture is taken.

use std::{borrow::Cow, io::Read};

use ddsfile::{AlphaMode, Dds, DxgiFormat as Dxgi, PixelFormatFlags};
use ktx2::{Format as Vulkan, SupercompressionScheme};

use super::{Blocks, Compression, Image, blocks::decode_blocks, pixels::byte_count};
use crate::{
    Cause,
    math::{UVec2, Vec2, uvec2},
};

#[derive(Clone, Copy)]
enum Encoding {
    Kept(Compression),
    /// BC1 whose transparent pixels are black.
    OpaqueBc1,
    /// These two are BC4 and BC5, signed or not. One channel is grey, and two are a normal map.
    Gray(bool),
    Normals(bool),
    /// BC6H, signed or not. Values above 1 are lost.
    Floats(bool),
    /// Bytes in each pixel, and the bits of red, green, blue and alpha.
    Masked(usize, [u32; 4]),
}

use Encoding::*;

const RGBA: Encoding = Masked(4, [0xff, 0xff00, 0xff_0000, 0xff00_0000]);
const BGRA: Encoding = Masked(4, [0xff_0000, 0xff00, 0xff, 0xff00_0000]);
const GRAY: Encoding = Masked(1, [0xff, 0xff, 0xff, 0]);

impl Encoding {
    fn level_bytes(self, size: UVec2, level: u32) -> usize {
        let size = (size >> level).max(UVec2::ONE);
        let blocks = size.map(|side| side.div_ceil(4)).element_product() as usize;
        match self {
            Kept(compression) => blocks * compression.block_bytes(),
            OpaqueBc1 | Gray(_) => blocks * 8,
            Normals(_) | Floats(_) => blocks * 16,
            Masked(bytes, _) => size.element_product() as usize * bytes,
        }
    }

    /// `level` gives the bytes of a mipmap level, from its number and how many it needs.
    fn read<'a>(
        self,
        size: UVec2,
        count: u32,
        mut level: impl FnMut(u32, usize) -> Result<Cow<'a, [u8]>, Cause>,
    ) -> Result<Image, Cause> {
        byte_count(size)?;
        let count = if matches!(self, Kept(_)) { count.clamp(1, size.max_element().ilog2() + 1) } else { 1 };
        let levels = (0..count).map(|number| {
            let needed = self.level_bytes(size, number);
            let bytes = level(number, needed)?;
            let short = || format!("mipmap level {number} needs {needed} bytes, but the file has only {}", bytes.len());
            Ok(bytes.get(..needed).ok_or_else(short)?.to_vec())
        });
        let levels = levels.collect::<Result<Vec<_>, Cause>>()?;
        let byte = |value: f32| (value * 255.0 + 0.5) as u8;
        let unit = |value: f32, signed: bool| if signed { value * 0.5 + 0.5 } else { value };
        let bytes = match self {
            Kept(compression) => return Ok(Image::from_blocks(size, Blocks { compression, levels })),
            OpaqueBc1 => decode_blocks(&levels[0], size, 8, |block, pixels| {
                bcdec_rs::bc1(block, pixels.as_flattened_mut(), 16);
                pixels.iter_mut().for_each(|pixel| pixel[3] = 255);
            }),
            Gray(signed) => decode_blocks(&levels[0], size, 8, |block, pixels| {
                let mut values = [0.0; 16];
                bcdec_rs::bc4_float(block, &mut values, 4, signed);
                *pixels = values.map(|value| byte(unit(value, signed))).map(|gray| [gray, gray, gray, 255]);
            }),
            Normals(signed) => decode_blocks(&levels[0], size, 16, |block, pixels| {
                let mut values = [[0.0; 2]; 16];
                bcdec_rs::bc5_float(block, values.as_flattened_mut(), 8, signed);
                *pixels = values.map(|pair| pair.map(|value| unit(value, signed))).map(|[x, y]| {
                    let z = (1.0 - (Vec2::new(x, y) * 2.0 - 1.0).length_squared()).max(0.0).sqrt();
                    [x, y, unit(z, true), 1.0].map(byte)
                });
            }),
            Floats(signed) => decode_blocks(&levels[0], size, 16, |block, pixels| {
                let mut values = [[0.0; 3]; 16];
                bcdec_rs::bc6h_float(block, values.as_flattened_mut(), 12, signed);
                *pixels = values.map(|[r, g, b]| [r, g, b, 1.0].map(byte));
            }),
            Masked(bytes, masks) => Vec::from_iter(levels[0].chunks_exact(bytes).flat_map(|pixel| {
                let bits = pixel.iter().rev().fold(0, |bits, &byte| bits << 8 | u32::from(byte));
                let [r, g, b, a] = masks.map(|mask| byte((bits & mask) as f32 / mask as f32));
                [r, g, b, if masks[3] == 0 { 255 } else { a }]
            })),
        };
        Ok(Image::new(size.x, size.y, bytes)?)
    }
}

pub fn dds(file: &[u8]) -> Result<Image, Cause> {
    let dds = Dds::read(file)?;
    let (pixel, code) = (&dds.header.spf, dds.header.spf.fourcc.as_ref().map(|code| code.0.to_le_bytes()));
    let encoding = match (dds.header10.as_ref().map(|header| header.dxgi_format), code.as_ref()) {
        (Some(Dxgi::BC1_UNorm | Dxgi::BC1_UNorm_sRGB | Dxgi::BC1_Typeless), _) | (_, Some(b"DXT1")) => {
            Kept(Compression::Bc1)
        }
        (Some(Dxgi::BC2_UNorm | Dxgi::BC2_UNorm_sRGB | Dxgi::BC2_Typeless), _) | (_, Some(b"DXT2" | b"DXT3")) => {
            Kept(Compression::Bc2)
        }
        (Some(Dxgi::BC3_UNorm | Dxgi::BC3_UNorm_sRGB | Dxgi::BC3_Typeless), _) | (_, Some(b"DXT4" | b"DXT5")) => {
            Kept(Compression::Bc3)
        }
        (Some(Dxgi::BC7_UNorm | Dxgi::BC7_UNorm_sRGB | Dxgi::BC7_Typeless), _) => Kept(Compression::Bc7),
        (Some(Dxgi::BC4_UNorm | Dxgi::BC4_Typeless), _) | (_, Some(b"ATI1" | b"BC4U")) => Gray(false),
        (Some(Dxgi::BC4_SNorm), _) | (_, Some(b"BC4S")) => Gray(true),
        (Some(Dxgi::BC5_UNorm | Dxgi::BC5_Typeless), _) | (_, Some(b"ATI2" | b"BC5U")) => Normals(false),
        (Some(Dxgi::BC5_SNorm), _) | (_, Some(b"BC5S")) => Normals(true),
        (Some(format @ (Dxgi::BC6H_UF16 | Dxgi::BC6H_SF16 | Dxgi::BC6H_Typeless)), _) => {
            Floats(format == Dxgi::BC6H_SF16)
        }
        (Some(Dxgi::R8G8B8A8_UNorm | Dxgi::R8G8B8A8_UNorm_sRGB | Dxgi::R8G8B8A8_Typeless), _) => RGBA,
        (Some(Dxgi::B8G8R8A8_UNorm | Dxgi::B8G8R8A8_UNorm_sRGB | Dxgi::B8G8R8A8_Typeless), _) => BGRA,
        (Some(Dxgi::B8G8R8X8_UNorm | Dxgi::B8G8R8X8_UNorm_sRGB), _) => Masked(4, [0xff_0000, 0xff00, 0xff, 0]),
        (Some(Dxgi::R8_UNorm), _) => GRAY,
        (Some(Dxgi::R8G8_UNorm), _) => Masked(2, [0xff, 0xff00, 0, 0]),
        (Some(Dxgi::A8_UNorm), _) => Masked(1, [0, 0, 0, 0xff]),
        (Some(Dxgi::B5G6R5_UNorm), _) => Masked(2, [0xf800, 0x7e0, 0x1f, 0]),
        (Some(Dxgi::B5G5R5A1_UNorm), _) => Masked(2, [0x7c00, 0x3e0, 0x1f, 0x8000]),
        (Some(Dxgi::B4G4R4A4_UNorm), _) => Masked(2, [0xf00, 0xf0, 0xf, 0xf000]),
        (Some(other), _) => return Err(unsupported(&format!("{other:?}"))),
        (_, Some(other)) => return Err(unsupported(&other.escape_ascii().to_string())),
        (None, None)
            if !pixel
                .flags
                .intersects(PixelFormatFlags::RGB | PixelFormatFlags::LUMINANCE | PixelFormatFlags::ALPHA) =>
        {
            return Err(unsupported("a palette, or YUV"));
        }
        (None, None) => {
            // The crate leaves the masks of a grey picture out.
            let word = |at: usize| file[at..].first_chunk().map_or(0, |&bytes| u32::from_le_bytes(bytes));
            let ([bits, red, green, blue], gray) =
                ([88, 92, 96, 100].map(word), pixel.flags.contains(PixelFormatFlags::LUMINANCE));
            let colors = if gray { [red; 3] } else { [red, green, blue] };
            let bytes = [8, 16, 24, 32].contains(&bits).then_some(bits as usize / 8);
            Masked(
                bytes.ok_or_else(|| unsupported(&format!("{bits} bits")))?,
                [colors[0], colors[1], colors[2], pixel.a_bit_mask.unwrap_or(0)],
            )
        }
    };
    // The levels of a volume lie further apart.
    let (count, mut rest) = (if dds.get_depth() > 1 { 1 } else { dds.get_num_mipmap_levels() }, &dds.data[..]);
    let size = uvec2(dds.get_width(), dds.get_height());
    let image = encoding
        .read(size, count, |_, needed| Ok(rest.split_off(..needed.min(rest.len())).unwrap_or_default().into()))?;
    let premultiplied = matches!(code.as_ref(), Some(b"DXT2" | b"DXT4"))
        || dds.header10.as_ref().is_some_and(|header| header.alpha_mode == AlphaMode::PreMultiplied);
    Ok(if premultiplied { image.unpremultiplied() } else { image })
}

pub fn ktx2(file: &[u8]) -> Result<Image, Cause> {
    let reader = ktx2::Reader::new(file)?;
    let header = reader.header();
    let encoding = match header.format.ok_or_else(|| unsupported("Basis Universal"))? {
        Vulkan::BC1_RGB_UNORM_BLOCK | Vulkan::BC1_RGB_SRGB_BLOCK => OpaqueBc1,
        Vulkan::BC1_RGBA_UNORM_BLOCK | Vulkan::BC1_RGBA_SRGB_BLOCK => Kept(Compression::Bc1),
        Vulkan::BC2_UNORM_BLOCK | Vulkan::BC2_SRGB_BLOCK => Kept(Compression::Bc2),
        Vulkan::BC3_UNORM_BLOCK | Vulkan::BC3_SRGB_BLOCK => Kept(Compression::Bc3),
        Vulkan::BC7_UNORM_BLOCK | Vulkan::BC7_SRGB_BLOCK => Kept(Compression::Bc7),
        format @ (Vulkan::BC4_UNORM_BLOCK | Vulkan::BC4_SNORM_BLOCK) => Gray(format == Vulkan::BC4_SNORM_BLOCK),
        format @ (Vulkan::BC5_UNORM_BLOCK | Vulkan::BC5_SNORM_BLOCK) => Normals(format == Vulkan::BC5_SNORM_BLOCK),
        format @ (Vulkan::BC6H_UFLOAT_BLOCK | Vulkan::BC6H_SFLOAT_BLOCK) => Floats(format == Vulkan::BC6H_SFLOAT_BLOCK),
        Vulkan::R8G8B8A8_UNORM | Vulkan::R8G8B8A8_SRGB => RGBA,
        Vulkan::B8G8R8A8_UNORM | Vulkan::B8G8R8A8_SRGB => BGRA,
        Vulkan::R8G8B8_UNORM | Vulkan::R8G8B8_SRGB => Masked(3, [0xff, 0xff00, 0xff_0000, 0]),
        Vulkan::R8_UNORM | Vulkan::R8_SRGB => GRAY,
        other => return Err(unsupported(&format!("{other:?}"))),
    };
    let (levels, size): (Vec<_>, _) =
        (reader.levels().collect(), uvec2(header.pixel_width, header.pixel_height.max(1)));
    let read = |number: u32, needed: usize| -> Result<Cow<[u8]>, Cause> {
        let (data, mut bytes) = (levels.get(number as usize).map_or(&[][..], |level| level.data), Vec::new());
        match header.supercompression_scheme {
            None => return Ok(data.into()),
            Some(SupercompressionScheme::Zstandard) => {
                ruzstd::decoding::StreamingDecoder::new(data)?.take(needed as u64).read_to_end(&mut bytes)?
            }
            Some(SupercompressionScheme::ZLIB) => {
                flate2::read::ZlibDecoder::new(data).take(needed as u64).read_to_end(&mut bytes)?
            }
            Some(other) => return Err(unsupported(&format!("{other:?}"))),
        };
        Ok(bytes.into())
    };
    let mut image = encoding.read(size, levels.len() as u32, read)?;
    // GPUs know BC1 only with alpha, which gives the same picture unless it uses black.
    if let (OpaqueBc1, Ok(kept)) = (encoding, Kept(Compression::Bc1).read(size, levels.len() as u32, read))
        && kept.clone() == image
    {
        image = kept;
    }
    if reader.key_value_data().any(|(key, value)| key == "KTXorientation" && value.get(1) == Some(&b'u')) {
        let flipped: Vec<_> = (0..size.y).rev().flat_map(|y| image.row(y).as_flattened()).copied().collect();
        image = Image::new(size.x, size.y, flipped)?;
    }
    Ok(if reader.is_alpha_premultiplied() == Some(true) { image.unpremultiplied() } else { image })
}

fn unsupported(format: &str) -> Cause {
    format!("its pixels are stored as {format}; save it as BC1 to BC7, or as 8-bit RGBA").into()
}
