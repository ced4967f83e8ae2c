//! The GPU's copy of the atlas.

use bevy_platform::collections::HashMap;
use wgpu::{BindingResource, TextureFormat, TextureUsages, TextureViewDimension};

use super::{
    bindings::{Layouts, SLOT_COUNTS, group},
    texels,
};
use crate::{
    gpu::Gpu,
    image::Area,
    math::{Rect, Vec2},
    render::{
        atlas::{self, Storage},
        images::Images,
    },
};

const EVERYTHING: Rect = Rect { min: Vec2::ZERO, max: Vec2::MAX };
/// An array keeps twice the layers that a new one would have for this many frames, in case the pages come back.
const PATIENCE: u32 = 600;

/// Which mipmap levels a bind group shows.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Levels {
    All,
    Only(u32),
}

#[derive(Default)]
pub struct Arrays {
    arrays: Vec<Option<Array>>,
    groups: HashMap<(Vec<u32>, Levels), wgpu::BindGroup>,
    /// Images get room for mipmaps once any has been needed. Targets always have it.
    pub mipmapped: bool,
}

struct Array {
    serial: u64,
    texture: wgpu::Texture,
    /// By page, the texels whose mipmaps are out of date. They are made when they are first needed.
    stale: Vec<Option<Rect>>,
    /// By page and level.
    targets: HashMap<(u32, u32), wgpu::TextureView>,
    /// For how many frames it has been larger than a new one would be.
    roomy: u32,
}

impl Array {
    fn new(gpu: &Gpu, wanted: &atlas::Array, mipmapped: bool) -> Self {
        let layers = wanted.layers().next_power_of_two().min(gpu.limits.max_texture_array_layers);
        let format = match wanted.storage {
            Storage::Blocks { compression, .. } => {
                use TextureFormat::*;
                [Bc1RgbaUnorm, Bc2RgbaUnorm, Bc3RgbaUnorm, Bc7RgbaUnorm][compression as usize]
            }
            Storage::Target { hdr: true } => TextureFormat::Rgba16Float,
            _ => TextureFormat::Rgba8Unorm,
        };
        let mut usage = TextureUsages::TEXTURE_BINDING | TextureUsages::COPY_DST;
        usage.set(TextureUsages::RENDER_ATTACHMENT | TextureUsages::COPY_SRC, !format.is_compressed());
        let texture = gpu.texture_array("images", wanted.size, (layers, levels(wanted, mipmapped)), format, usage);
        Self { serial: wanted.serial, texture, stale: vec![None; layers as usize], targets: HashMap::new(), roomy: 0 }
    }

    /// Whether it will do for one more frame.
    fn suits(&mut self, wanted: &atlas::Array, mipmapped: bool) -> bool {
        let layers = self.stale.len() as u32;
        self.roomy = if layers > wanted.layers().next_power_of_two() { self.roomy + 1 } else { 0 };
        (wanted.serial, levels(wanted, mipmapped)) == (self.serial, self.texture.mip_level_count())
            && (wanted.layers()..wanted.layers() * 4).contains(&layers)
            && self.roomy < PATIENCE
    }

    /// Copies the pages of the texture that it replaces. That is submitted at once, to come before any new image.
    fn take_over(&mut self, gpu: &Gpu, old: &Self) {
        let (mut encoder, pages) =
            (gpu.device.create_command_encoder(&Default::default()), self.stale.len().min(old.stale.len()));
        let extent = wgpu::Extent3d { depth_or_array_layers: pages as u32, ..self.texture.size() };
        encoder.copy_texture_to_texture(old.texture.as_image_copy(), self.texture.as_image_copy(), extent);
        gpu.queue.submit([encoder.finish()]);
        self.stale[..pages].fill(Some(EVERYTHING));
    }

    /// Each row of `bytes` is `rows` texels high. Returns how many there are.
    fn write(&self, gpu: &Gpu, (page, mip_level): (u32, u32), area: Area, bytes: &[u8], rows: u32) -> usize {
        let origin = wgpu::Origin3d { x: area.corner.x, y: area.corner.y, z: page };
        gpu.queue.write_texture(
            wgpu::TexelCopyTextureInfo { origin, mip_level, ..self.texture.as_image_copy() },
            bytes,
            wgpu::TexelCopyBufferLayout {
                bytes_per_row: Some(bytes.len() as u32 / (area.size.y / rows)),
                ..Default::default()
            },
            wgpu::Extent3d { width: area.size.x, height: area.size.y, depth_or_array_layers: 1 },
        );
        bytes.len()
    }
}

fn levels(array: &atlas::Array, mipmapped: bool) -> u32 {
    match array.storage {
        Storage::Blocks { levels, .. } => levels,
        Storage::Bytes if !mipmapped => 1,
        _ => array.size.max_element().ilog2() + 1,
    }
}

impl Arrays {
    /// Makes and drops textures to match the atlas, and sends what has changed. Returns the bytes sent.
    pub fn send(&mut self, gpu: &Gpu, images: &mut Images) -> usize {
        self.arrays.resize_with(images.atlas.arrays.len(), || None);
        for (index, array) in self.arrays.iter_mut().enumerate() {
            let wanted = images.atlas.arrays[index].as_ref();
            let old = array.take_if(|array| !wanted.is_some_and(|wanted| array.suits(wanted, self.mipmapped)));
            if old.is_some() {
                self.groups.retain(|(arrays, _), _| !arrays.contains(&(index as u32)));
            }
            if let (None, Some(wanted)) = (&array, wanted) {
                let new = array.insert(Array::new(gpu, wanted, self.mipmapped));
                match old.filter(|old| old.serial == new.serial) {
                    Some(old) => new.take_over(gpu, &old),
                    None => images.resend(index),
                }
            }
        }

        let (mut sent, mut texels) = (0, Vec::new());
        for ((index, form), areas) in std::mem::take(&mut images.unsent) {
            let Some((packed, image)) =
                images.packed[index].as_ref().and_then(|packed| Some((packed, packed.image()?)))
            else {
                continue;
            };
            let spot = packed.spot(form);
            let Some(array) = &mut self.arrays[spot.array] else { continue };
            match (packed.storage, image.blocks()) {
                (Storage::Target { .. }, _) => {}
                (Storage::Blocks { .. }, blocks) => {
                    for (level, bytes) in
                        (0u32..).zip(blocks.into_iter().flat_map(|blocks| &blocks.levels[packed.dropped as usize..]))
                    {
                        let size = (spot.size >> level).map(|side| side.max(1).next_multiple_of(4));
                        sent += array.write(gpu, (0, level), Area::whole(size), bytes, 4);
                    }
                }
                (Storage::Bytes, _) => {
                    for area in areas {
                        let mut area = texels::convert(&image, area, (form, packed.dropped), spot.size, &mut texels);
                        area.corner += spot.corner;
                        sent += array.write(gpu, (spot.page as u32, 0), area, texels.as_flattened(), 1);
                        let area = Rect { min: area.corner.as_vec2(), max: area.end().as_vec2() };
                        array.stale[spot.page] = Some(array.stale[spot.page].map_or(area, |stale| stale.union(area)));
                    }
                }
            }
        }
        sent
    }

    /// Binds each of `arrays` to a slot, if they all exist and there are enough. Also gives the index of the layout.
    pub fn group(
        &mut self,
        gpu: &Gpu,
        layouts: &Layouts,
        arrays: &[u32],
        levels: Levels,
    ) -> Option<(wgpu::BindGroup, usize)> {
        let (layout, key) = (SLOT_COUNTS.iter().position(|&count| count >= arrays.len())?, (arrays.to_vec(), levels));
        if !self.groups.contains_key(&key) {
            let (base_mip_level, mip_level_count) =
                if let Levels::Only(level) = levels { (level, Some(1)) } else { (0, None) };
            let dimension = Some(TextureViewDimension::D2Array);
            let wanted =
                wgpu::TextureViewDescriptor { dimension, base_mip_level, mip_level_count, ..Default::default() };
            let views = arrays.iter().map(|&array| Some(self.get(array)?.texture.create_view(&wanted)));
            let views: Vec<_> = views.collect::<Option<_>>()?;
            let slots = views.iter().cycle().take(SLOT_COUNTS[layout]).map(BindingResource::TextureView);
            let resources = [BindingResource::Sampler(&layouts.sampler)].into_iter().chain(slots);
            self.groups.insert(key.clone(), group(gpu, &layouts.arrays[layout], resources));
        }
        Some((self.groups[&key].clone(), layout))
    }

    /// One level of one page, to draw on.
    pub fn target(&mut self, array: u32, page: u32, level: u32) -> Option<wgpu::TextureView> {
        let Array { texture, targets, .. } = self.get(array)?;
        let view = targets.entry((page, level)).or_insert_with(|| {
            texture.create_view(&wgpu::TextureViewDescriptor {
                dimension: Some(TextureViewDimension::D2),
                base_mip_level: level,
                mip_level_count: Some(1),
                base_array_layer: page,
                array_layer_count: Some(1),
                ..Default::default()
            })
        });
        Some(view.clone())
    }

    /// Notes that a camera has drawn on an array.
    pub fn touch(&mut self, array: u32) {
        self.get(array).into_iter().for_each(|array| array.stale[0] = Some(EVERYTHING));
    }

    /// Each page, level and area of an array's mipmaps that is out of date, in the order to make them in.
    pub fn take_stale(&mut self, array: u32) -> Vec<(u32, u32, Rect)> {
        let Some(Array { texture, stale, .. }) = self.get(array) else { return Vec::new() };
        let pages = (0..).zip(stale).filter_map(|(page, area)| Some((page, area.take()?)));
        let levels =
            pages.flat_map(|(page, area)| (1..texture.mip_level_count()).map(move |level| (page, level, area)));
        let scaled = levels.map(|(page, level, area)| {
            let (side, size) = ((1 << level) as f32, texture.size().mip_level_size(level, wgpu::TextureDimension::D2));
            let whole = Rect::new(0.0, 0.0, size.width as f32, size.height as f32);
            (page, level, Rect { min: (area.min / side).floor(), max: (area.max / side).ceil() }.intersection(whole))
        });
        scaled.filter(|(.., area)| area.size().min_element() > 0.0).collect()
    }

    fn get(&mut self, array: u32) -> Option<&mut Array> {
        self.arrays.get_mut(array as usize)?.as_mut()
    }
}
