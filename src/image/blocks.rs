//! Block compression, which GPUs read as it is.

use super::Area;
use crate::{error::contained, math::UVec2};

/// The compressed mipmap levels of an image, from the largest. Their alpha is straight.
#[derive(Debug)]
pub struct Blocks {
    /// How they are compressed.
    pub compression: Compression,
    /// Each has rows of blocks of 4×4 pixels.
    pub levels: Vec<Vec<u8>>,
}

/// A kind of block compression that is kept on the GPU.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Compression {
    /// Also known as DXT1.
    Bc1,
    /// Also known as DXT3.
    Bc2,
    /// Also known as DXT5.
    Bc3,
    /// The newest, and best.
    Bc7,
}

impl Compression {
    /// The bytes in each block.
    pub fn block_bytes(self) -> usize {
        if self == Self::Bc1 { 8 } else { 16 }
    }
}

impl Blocks {
    pub(super) fn decode(&self, size: UVec2) -> Vec<u8> {
        let decode = [bcdec_rs::bc1, bcdec_rs::bc2, bcdec_rs::bc3, bcdec_rs::bc7][self.compression as usize];
        decode_blocks(&self.levels[0], size, self.compression.block_bytes(), |block, pixels| {
            contained(|| decode(block, pixels.as_flattened_mut(), 16)).unwrap_or_else(|_| pixels.fill([0; 4]))
        })
    }
}

/// The pixels of an image of `size`, from a function that gives the sixteen of each block.
pub(super) fn decode_blocks(
    bytes: &[u8],
    size: UVec2,
    block_bytes: usize,
    decode: impl Fn(&[u8], &mut [[u8; 4]; 16]),
) -> Vec<u8> {
    let (mut pixels, columns) = (vec![[0; 4]; size.element_product() as usize], size.x.div_ceil(4));
    let mut block = [[0; 4]; 16];
    for (index, bytes) in (0..).zip(bytes.chunks_exact(block_bytes)) {
        decode(bytes, &mut block);
        let Area { corner, size: part } = Area::new(index % columns * 4, index / columns * 4, 4, 4).within(size);
        for (y, row) in (corner.y..corner.y + part.y).zip(block.chunks(4)) {
            pixels[(y * size.x + corner.x) as usize..][..part.x as usize].copy_from_slice(&row[..part.x as usize]);
        }
    }
    pixels.into_flattened()
}
