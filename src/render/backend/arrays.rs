//! The GPU's copy of the atlas.

use bevy_platform::collections::HashMap;
use wgpu::{BindingResource, TextureFormat, TextureUsages, TextureViewDimension};

use super::bindings::{Layouts, SLOT_COUNTS, group};
use crate::{
    gpu::Gpu,
    math::{Rect, Vec2},
    render::images::Images,
};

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
    /// Images get room for mipmaps once any has been needed. Targets always have it, since they cannot be sent again.
    pub mipmapped: bool,
}

struct Array {
    serial: u64,
    mipmaps: bool,
    texture: wgpu::Texture,
    /// By page, the texels whose mipmaps are out of date. They are made when they are first needed.
    stale: Vec<Option<Rect>>,
    /// By page and level.
    targets: HashMap<(u32, u32), wgpu::TextureView>,
}

impl Arrays {
    /// Makes and drops textures to match the atlas, and sends new images. Returns the bytes sent.
    pub fn send(&mut self, gpu: &Gpu, images: &mut Images) -> usize {
        self.arrays.resize_with(images.atlas.arrays.len(), || None);
        for (index, array) in self.arrays.iter_mut().enumerate() {
            let wanted = images.atlas.arrays[index].as_ref();
            let mipmaps = self.mipmapped || wanted.is_some_and(|wanted| wanted.target.is_some());
            let fits = |array: &Array| {
                wanted.is_some_and(|wanted| {
                    (wanted.serial, mipmaps) == (array.serial, array.mipmaps)
                        && (wanted.layers()..wanted.layers() * 4).contains(&(array.stale.len() as u32))
                })
            };
            if array.take_if(|array| !fits(array)).is_some() {
                self.groups.retain(|(arrays, _), _| !arrays.contains(&(index as u32)));
            }
            if let (None, Some(wanted)) = (&array, wanted) {
                let layers = wanted.layers().next_power_of_two().min(gpu.limits.max_texture_array_layers);
                let format =
                    if wanted.target == Some(true) { TextureFormat::Rgba16Float } else { TextureFormat::Rgba8Unorm };
                let usage = TextureUsages::TEXTURE_BINDING | TextureUsages::COPY_DST | TextureUsages::RENDER_ATTACHMENT;
                let texture = gpu.texture_array("images", wanted.size, (layers, mipmaps), format, usage);
                *array = Some(Array {
                    serial: wanted.serial,
                    mipmaps,
                    texture,
                    stale: vec![None; layers as usize],
                    targets: HashMap::new(),
                });
                images.resend(index);
            }
        }

        let mut sent = 0;
        for (spot, texels) in images.take_unsent() {
            let Some(array) = &mut self.arrays[spot.array] else { continue };
            let origin = wgpu::Origin3d { x: spot.corner.x, y: spot.corner.y, z: spot.page as u32 };
            gpu.queue.write_texture(
                wgpu::TexelCopyTextureInfo { origin, ..array.texture.as_image_copy() },
                texels.as_flattened(),
                wgpu::TexelCopyBufferLayout { bytes_per_row: Some(spot.size.x * 4), ..Default::default() },
                wgpu::Extent3d { width: spot.size.x, height: spot.size.y, depth_or_array_layers: 1 },
            );
            let area = Rect { min: spot.corner.as_vec2(), max: (spot.corner + spot.size).as_vec2() };
            array.stale[spot.page] = Some(array.stale[spot.page].map_or(area, |stale| stale.union(area)));
            sent += texels.len() * 4;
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
        self.get(array).into_iter().for_each(|array| array.stale[0] = Some(Rect { min: Vec2::ZERO, max: Vec2::MAX }));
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
