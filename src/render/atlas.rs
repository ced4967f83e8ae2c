//! Decides where on the GPU each image goes.

use etagere::{AllocId, AtlasAllocator, size2};

use crate::math::{UVec2, uvec2};

/// The side of a page. Every device can make a texture of this size.
const PAGE: u32 = 2048;
/// An image with more pixels than this stands alone.
const LARGEST_PACKED: u32 = PAGE * PAGE / 4;
/// Pages in one texture array: half a gigabyte.
const MAX_PAGES: u32 = 32;

/// Texture arrays, each either of shared pages or of one large image.
///
/// Images are packed edge to edge. The shader clamps each lookup to its frame, so none reaches a neighbour.
#[derive(Default)]
pub(super) struct Atlas {
    pub arrays: Vec<Option<Array>>,
}

pub(super) enum Array {
    Pages(Vec<AtlasAllocator>),
    Alone(UVec2),
}

impl Array {
    /// The size and layer count that its texture needs.
    pub fn extent(&self) -> (UVec2, u32) {
        match self {
            Self::Pages(pages) => (UVec2::splat(PAGE), pages.len() as u32),
            Self::Alone(size) => (*size, 1),
        }
    }
}

/// Where one image is.
pub(super) struct Spot {
    pub array: usize,
    pub page: usize,
    pub corner: UVec2,
    allocation: Option<AllocId>,
}

impl Atlas {
    /// Finds room for an image, on a device whose arrays can have `max_layers`.
    pub fn insert(&mut self, size: UVec2, max_layers: u32) -> Spot {
        if size.max_element() > PAGE || size.element_product() > LARGEST_PACKED {
            return Spot { array: self.add(Array::Alone(size)), page: 0, corner: UVec2::ZERO, allocation: None };
        }
        loop {
            for (array, pages) in self.shared() {
                for (page, allocator) in pages.iter_mut().enumerate() {
                    if let Some(room) = allocator.allocate(size2(size.x as i32, size.y as i32)) {
                        let corner = uvec2(room.rectangle.min.x as u32, room.rectangle.min.y as u32);
                        return Spot { array, page, corner, allocation: Some(room.id) };
                    }
                }
            }
            let page = AtlasAllocator::new(size2(PAGE as i32, PAGE as i32));
            let with_room = self.shared().find(|(_, pages)| pages.len() < max_layers.min(MAX_PAGES) as usize);
            match with_room {
                Some((_, pages)) => pages.push(page),
                None => _ = self.add(Array::Pages(vec![page])),
            }
        }
    }

    pub fn remove(&mut self, spot: &Spot) {
        let array = &mut self.arrays[spot.array];
        if let (Some(Array::Pages(pages)), Some(allocation)) = (&mut *array, spot.allocation) {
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
        self.arrays.iter().flatten().map(|array| if let Array::Pages(pages) = array { pages.len() } else { 0 }).sum()
    }

    fn shared(&mut self) -> impl Iterator<Item = (usize, &mut Vec<AtlasAllocator>)> {
        self.arrays.iter_mut().enumerate().filter_map(|(index, array)| match array {
            Some(Array::Pages(pages)) => Some((index, pages)),
            _ => None,
        })
    }

    fn add(&mut self, array: Array) -> usize {
        let index = self.arrays.iter().position(Option::is_none).unwrap_or(self.arrays.len());
        self.arrays.resize_with(self.arrays.len().max(index + 1), || None);
        self.arrays[index] = Some(array);
        index
    }
}
