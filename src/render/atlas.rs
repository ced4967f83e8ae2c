//! Decides where on the GPU each image goes.

use etagere::{AllocId, AllocatorOptions, AtlasAllocator, size2};

use crate::{
    image::Compression,
    math::{UVec2, uvec2},
};

/// The side of a page. Every device can make a texture of this size.
const PAGE: u32 = 2048;
/// An image with more pixels than this stands alone.
const LARGEST_PACKED: u32 = PAGE * PAGE / 4;
/// Images are padded to a multiple of this and start at one, so that their first four mipmaps are theirs alone.
const PADDING: u32 = 16;
/// Pages in one texture array: half a gigabyte.
const MAX_PAGES: u32 = 32;

/// Texture arrays, each either of shared pages or of one large or compressed image, or of a target.
///
/// There are no gutters. The shader clamps each lookup to its frame, so none reaches a neighbour.
#[derive(Default)]
pub(super) struct Atlas {
    pub arrays: Vec<Option<Array>>,
    /// How many arrays there have ever been.
    made: u64,
}

/// How the texels of an array are kept.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Storage {
    Bytes,
    Target { hdr: bool },
    Blocks { compression: Compression, levels: u32 },
}

impl Storage {
    /// What an image of `size` takes, with its mipmaps.
    pub fn bytes(self, size: UVec2) -> usize {
        let (levels, side, bytes) = match self {
            Self::Blocks { compression, levels } => (levels, 4, compression.block_bytes()),
            _ => (size.max_element().ilog2() + 1, 1, if self == (Self::Target { hdr: true }) { 8 } else { 4 }),
        };
        (0..levels)
            .map(|level| (size >> level).map(|texels| texels.max(1).div_ceil(side)).element_product() as usize * bytes)
            .sum()
    }
}

pub(super) struct Array {
    /// Tells it from the arrays that had its place before.
    pub serial: u64,
    pub size: UVec2,
    pub storage: Storage,
    /// There are none if it holds one image.
    pages: Vec<AtlasAllocator>,
}

impl Array {
    pub fn layers(&self) -> u32 {
        self.pages.len().max(1) as u32
    }
}

/// Where one image is.
pub(super) struct Spot {
    pub array: usize,
    pub page: usize,
    pub corner: UVec2,
    /// With the padding.
    pub size: UVec2,
    allocation: Option<AllocId>,
}

impl Atlas {
    /// Finds room for an image, on a device whose arrays can have `max_layers`.
    pub fn insert(&mut self, size: UVec2, storage: Storage, max_layers: u32) -> Spot {
        let size = if storage == Storage::Bytes { size.map(|side| side.next_multiple_of(PADDING)) } else { size };
        if storage != Storage::Bytes || size.max_element() > PAGE || size.element_product() > LARGEST_PACKED {
            let array = self.add(size, storage, Vec::new());
            return Spot { array, page: 0, corner: UVec2::ZERO, size, allocation: None };
        }
        loop {
            for (array, pages) in self.shared() {
                for (page, allocator) in pages.iter_mut().enumerate() {
                    if let Some(room) = allocator.allocate(size2(size.x as i32, size.y as i32)) {
                        let corner = uvec2(room.rectangle.min.x as u32, room.rectangle.min.y as u32);
                        return Spot { array, page, corner, size, allocation: Some(room.id) };
                    }
                }
            }
            let options = AllocatorOptions { alignment: size2(PADDING as i32, PADDING as i32), ..Default::default() };
            let page = AtlasAllocator::with_options(size2(PAGE as i32, PAGE as i32), &options);
            let with_room = self.shared().find(|(_, pages)| pages.len() < max_layers.min(MAX_PAGES) as usize);
            match with_room {
                Some((_, pages)) => pages.push(page),
                None => _ = self.add(UVec2::splat(PAGE), Storage::Bytes, vec![page]),
            }
        }
    }

    pub fn remove(&mut self, spot: &Spot) {
        let array = &mut self.arrays[spot.array];
        if let (Some(Array { pages, .. }), Some(allocation)) = (&mut *array, spot.allocation) {
            pages[spot.page].deallocate(allocation);
            while pages.pop_if(|page| page.is_empty()).is_some() {}
            if !pages.is_empty() {
                return;
            }
        }
        *array = None;
    }

    /// How many shared pages there are.
    pub fn pages(&self) -> usize {
        self.arrays.iter().flatten().map(|array| array.pages.len()).sum()
    }

    fn shared(&mut self) -> impl Iterator<Item = (usize, &mut Vec<AtlasAllocator>)> {
        self.arrays.iter_mut().enumerate().filter_map(|(index, array)| match array {
            Some(Array { pages, .. }) if !pages.is_empty() => Some((index, pages)),
            _ => None,
        })
    }

    fn add(&mut self, size: UVec2, storage: Storage, pages: Vec<AtlasAllocator>) -> usize {
        let index = self.arrays.iter().position(Option::is_none).unwrap_or(self.arrays.len());
        self.arrays.resize_with(self.arrays.len().max(index + 1), || None);
        self.made += 1;
        self.arrays[index] = Some(Array { serial: self.made, size, storage, pages });
        index
    }
}
