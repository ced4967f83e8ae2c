//! What images take on the GPU, and keeping that within a budget.

use std::{collections::BinaryHeap, fmt};

use bevy_ecs::prelude::*;

use super::{
    Textures,
    atlas::Storage,
    images::{Images, Packed, halved},
};
use crate::{asset::Handle, image::Image, math::UVec2};

/// No image is halved to less than this across.
const SMALLEST: u32 = 8;

/// The most bytes that images may take on the GPU, as [`Textures::report`] counts them. By default there is no limit.
///
/// Over it, the largest lose their top mipmap levels, and so look blurred but keep their size. They get them back
/// when there is room. Targets, canvases, and compressed images with no smaller levels are left as they are.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct TextureBudget(pub Option<usize>);

/// The images on the GPU, from the largest. It prints as a table.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct TextureReport(pub Vec<TextureUse>);

/// One image on the GPU.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct TextureUse {
    /// Its file, if it has one.
    pub path: Option<String>,
    /// Its own width and height.
    pub size: UVec2,
    /// How many handles there are to it, in sprites, materials and elsewhere.
    pub users: usize,
    /// What it takes, with its mipmaps. Small images share pages, whose empty room is not counted.
    pub bytes: usize,
    /// Whether it is compressed there.
    pub compressed: bool,
    /// How many top levels the [`TextureBudget`] has taken from it.
    pub dropped_levels: u32,
}

impl TextureReport {
    /// What all of them take.
    pub fn bytes(&self) -> usize {
        self.0.iter().map(|image| image.bytes).sum()
    }
}

impl fmt::Display for TextureReport {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        writeln!(f, "{:>11} {:>7} {:>11} {:>7}  image", "bytes", "users", "size", "dropped")?;
        for TextureUse { path, size, users, bytes, compressed, dropped_levels } in &self.0 {
            let (size, name) = (format!("{}×{}", size.x, size.y), path.as_deref().unwrap_or("(made by the game)"));
            writeln!(
                f,
                "{bytes:11} {users:7} {size:>11} {dropped_levels:7}  {name}{}",
                if *compressed { " (compressed)" } else { "" }
            )?;
        }
        write!(f, "{:11} in all", self.bytes())
    }
}

impl Textures {
    /// Lists each image that is on the GPU.
    pub fn report(&self) -> TextureReport {
        let uses = self.images.packed.iter().flatten().filter_map(|packed| {
            let handle = packed.handle()?;
            Some(TextureUse {
                path: handle.path().map(String::from),
                size: packed.size,
                users: handle.users() - 1,
                bytes: packed.bytes(packed.dropped),
                compressed: matches!(packed.storage, Storage::Blocks { .. }),
                dropped_levels: packed.dropped,
            })
        });
        let mut uses: Vec<_> = uses.collect();
        uses.sort_by_key(|image| std::cmp::Reverse(image.bytes));
        TextureReport(uses)
    }
}

/// The images that must be packed anew to fit a budget, and how many times each is to be halved.
pub(super) fn fit(images: &Images, TextureBudget(budget): TextureBudget) -> Vec<(Handle<Image>, u32)> {
    let all: Vec<_> = images.packed.iter().flatten().filter_map(|packed| Some((packed, packed.handle()?))).collect();
    let can_drop = |packed: &Packed, dropped: u32| {
        let same_kind = |image: std::sync::Arc<Image>| {
            std::mem::discriminant(&images.storage(&image, dropped)) == std::mem::discriminant(&packed.storage)
        };
        !packed.edited
            && !packed.is_target()
            && halved(packed.size, dropped).min_element() >= SMALLEST
            && packed.image().is_some_and(same_kind)
    };
    let mut largest: BinaryHeap<_> =
        all.iter().enumerate().map(|(index, (packed, _))| (packed.bytes(0), index)).collect();
    let (mut total, mut dropped) = (largest.iter().map(|(bytes, _)| bytes).sum::<usize>(), vec![0; all.len()]);
    while let Some((bytes, index)) = largest.pop().filter(|_| budget.is_some_and(|budget| total > budget)) {
        if can_drop(all[index].0, dropped[index] + 1) {
            dropped[index] += 1;
            let smaller = all[index].0.bytes(dropped[index]);
            total -= bytes - smaller;
            largest.push((smaller, index));
        }
    }
    let changed = all.into_iter().zip(dropped).filter(|((packed, _), dropped)| packed.dropped != *dropped);
    changed.map(|((_, handle), dropped)| (handle, dropped)).collect()
}
