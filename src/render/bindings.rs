//! The GPU's copy of the atlas, the look table and the cameras.

use bytemuck::{Pod, Zeroable};
use wgpu::{BindingResource, BindingType, ShaderStages, TextureFormat, TextureSampleType, TextureViewDimension};

use super::{
    Textures, ViewList,
    textures::{Packed, ROWS_PER_LINE, Row},
};
use crate::{
    camera::Filter,
    gpu::{BufferPool, Gpu},
    math::{Mat4, UVec2, Vec2, uvec2},
};

const SAMPLED: wgpu::TextureUsages = wgpu::TextureUsages::TEXTURE_BINDING.union(wgpu::TextureUsages::COPY_DST);

/// One camera, as `quad.wgsl` reads it, padded to the alignment that any device accepts.
#[repr(C)]
#[derive(Clone, Copy, PartialEq, Pod, Zeroable)]
pub(super) struct ViewUniform {
    to_clip: Mat4,
    center: Vec2,
    half_size: Vec2,
    /// The depth of a quad is `depth[0] + depth[1]` times its index.
    depth: [f32; 2],
    nearest: u32,
    padding: [u32; 41],
}

impl ViewUniform {
    pub fn new(ViewList { view, camera, .. }: &ViewList, depth: [f32; 2]) -> Self {
        let (half_size, nearest) = (view.pixels().size() / 2.0, u32::from(camera.filter == Filter::Nearest));
        Self { to_clip: view.clip_matrix(), center: view.center(), half_size, depth, nearest, padding: [0; _] }
    }
}

pub(super) struct Bindings {
    /// Group 0 is the camera and the look table; group 1 is one texture array.
    pub layouts: [wgpu::BindGroupLayout; 2],
    sampler: wgpu::Sampler,
    arrays: Vec<Option<(wgpu::TextureView, wgpu::BindGroup)>>,
    shared: Option<Shared>,
}

struct Shared {
    table: wgpu::TextureView,
    views: wgpu::Buffer,
    sent_views: Vec<ViewUniform>,
    group: wgpu::BindGroup,
}

impl Bindings {
    pub fn new(gpu: &Gpu) -> Self {
        let layout = |visibility, types: [BindingType; 2]| {
            let entries = [0, 1].map(|binding| wgpu::BindGroupLayoutEntry {
                binding,
                visibility,
                ty: types[binding as usize],
                count: None,
            });
            gpu.device.create_bind_group_layout(&wgpu::BindGroupLayoutDescriptor { label: None, entries: &entries })
        };
        let texture =
            |sample_type, view_dimension| BindingType::Texture { sample_type, view_dimension, multisampled: false };
        let view = BindingType::Buffer {
            ty: wgpu::BufferBindingType::Uniform,
            has_dynamic_offset: true,
            min_binding_size: wgpu::BufferSize::new(size_of::<ViewUniform>() as u64),
        };
        let pages = texture(TextureSampleType::Float { filterable: true }, TextureViewDimension::D2Array);
        let smooth = wgpu::FilterMode::Linear;
        let sampler = wgpu::SamplerDescriptor { mag_filter: smooth, min_filter: smooth, ..Default::default() };
        Self {
            layouts: [
                layout(ShaderStages::VERTEX, [view, texture(TextureSampleType::Uint, TextureViewDimension::D2)]),
                layout(ShaderStages::FRAGMENT, [pages, BindingType::Sampler(wgpu::SamplerBindingType::Filtering)]),
            ],
            sampler: gpu.device.create_sampler(&sampler),
            arrays: Vec::new(),
            shared: None,
        }
    }

    pub fn bind_view(&self, pass: &mut wgpu::RenderPass, view: usize) {
        let group = self.shared.as_ref().map(|shared| &shared.group);
        pass.set_bind_group(0, group, &[(view * size_of::<ViewUniform>()) as u32]);
    }

    pub fn bind_array(&self, pass: &mut wgpu::RenderPass, array: usize) {
        pass.set_bind_group(1, self.arrays[array].as_ref().map(|(_, group)| group), &[]);
    }

    /// Makes and drops texture arrays to match the atlas, and sends new images. Returns the bytes sent.
    pub fn send_images(&mut self, gpu: &Gpu, textures: &mut Textures) -> usize {
        self.arrays.resize_with(textures.atlas.arrays.len(), || None);
        for (index, (array, wanted)) in self.arrays.iter_mut().zip(&textures.atlas.arrays).enumerate() {
            let Some((size, pages)) = wanted.as_ref().map(|wanted| wanted.extent()) else {
                *array = None;
                continue;
            };
            let fits = |texture: &wgpu::Texture| {
                uvec2(texture.width(), texture.height()) == size
                    && (pages..pages * 4).contains(&texture.depth_or_array_layers())
            };
            if !array.as_ref().is_some_and(|(view, _)| fits(view.texture())) {
                let layers = pages.next_power_of_two().min(gpu.device.limits().max_texture_array_layers);
                let view = gpu.texture("images", size, Some(layers), TextureFormat::Rgba8Unorm, SAMPLED);
                let resources = [BindingResource::TextureView(&view), BindingResource::Sampler(&self.sampler)];
                *array = Some((view.clone(), group(gpu, &self.layouts[1], resources)));
                let inside = |packed: &Option<Packed>| packed.as_ref().is_some_and(|packed| packed.spot.array == index);
                textures.unsent_images.extend((0..textures.images.len()).filter(|&id| inside(&textures.images[id])));
            }
        }

        let mut sent = 0;
        for id in std::mem::take(&mut textures.unsent_images) {
            let Some(Packed { image, spot, .. }) = &textures.images[id] else { continue };
            let Some((view, _)) = &self.arrays[spot.array] else { continue };
            let texels: Vec<_> = image.pixels().iter().map(|&pixel| premultiply(pixel)).collect();
            let corner = wgpu::Origin3d { x: spot.corner.x, y: spot.corner.y, z: spot.page as u32 };
            sent += write(gpu, view, corner, image.size(), texels.as_flattened());
        }
        sent
    }

    /// Sends new rows of the look table, and the cameras if they have changed. Returns the bytes sent.
    pub fn send_shared(
        &mut self,
        gpu: &Gpu,
        textures: &mut Textures,
        views: Vec<ViewUniform>,
        pool: &mut BufferPool,
        encoder: &mut wgpu::CommandEncoder,
    ) -> usize {
        let (lines, view_bytes) = (textures.rows.len().div_ceil(ROWS_PER_LINE), bytemuck::cast_slice::<_, u8>(&views));
        let width = (ROWS_PER_LINE * size_of::<Row>() / 16) as u32;
        self.shared.take_if(|shared| {
            (shared.table.texture().height() as usize) < lines || (shared.views.size() as usize) < view_bytes.len()
        });
        let shared = self.shared.get_or_insert_with(|| {
            textures.sent_rows = 0;
            let size = uvec2(width, lines.next_power_of_two() as u32);
            let table = gpu.texture("looks", size, None, TextureFormat::Rgba32Uint, SAMPLED);
            let usage = wgpu::BufferUsages::UNIFORM | wgpu::BufferUsages::COPY_DST;
            let views =
                gpu.buffer("views", (views.len().max(4).next_power_of_two() * size_of::<ViewUniform>()) as u64, usage);
            let one_view = wgpu::BufferBinding {
                size: wgpu::BufferSize::new(size_of::<ViewUniform>() as u64),
                ..views.as_entire_buffer_binding()
            };
            let group =
                group(gpu, &self.layouts[0], [BindingResource::Buffer(one_view), BindingResource::TextureView(&table)]);
            Shared { table, views, sent_views: Vec::new(), group }
        });

        let mut sent = 0;
        while textures.sent_rows < textures.rows.len() {
            let (line, column) = (textures.sent_rows / ROWS_PER_LINE, textures.sent_rows % ROWS_PER_LINE);
            let rows = &textures.rows[textures.sent_rows..textures.rows.len().min((line + 1) * ROWS_PER_LINE)];
            let corner = wgpu::Origin3d { x: column as u32 * 2, y: line as u32, z: 0 };
            sent += write(gpu, &shared.table, corner, uvec2(rows.len() as u32 * 2, 1), bytemuck::cast_slice(rows));
            textures.sent_rows += rows.len();
        }
        if !views.is_empty()
            && views != shared.sent_views
            && let Some(mut staging) = pool.write_to(encoder, shared.views.slice(..view_bytes.len() as u64))
        {
            staging.copy_from_slice(view_bytes);
            sent += view_bytes.len();
            shared.sent_views = views;
        }
        sent
    }
}

fn group(gpu: &Gpu, layout: &wgpu::BindGroupLayout, [first, second]: [BindingResource; 2]) -> wgpu::BindGroup {
    let entries = [(0, first), (1, second)].map(|(binding, resource)| wgpu::BindGroupEntry { binding, resource });
    gpu.device.create_bind_group(&wgpu::BindGroupDescriptor { label: None, layout, entries: &entries })
}

fn write(gpu: &Gpu, target: &wgpu::TextureView, origin: wgpu::Origin3d, size: UVec2, bytes: &[u8]) -> usize {
    gpu.queue.write_texture(
        wgpu::TexelCopyTextureInfo { origin, ..target.texture().as_image_copy() },
        bytes,
        wgpu::TexelCopyBufferLayout { bytes_per_row: Some(bytes.len() as u32 / size.y), ..Default::default() },
        wgpu::Extent3d { width: size.x, height: size.y, depth_or_array_layers: 1 },
    );
    bytes.len()
}

/// With alpha multiplied in, the filter gives no weight to the colour of transparent texels.
fn premultiply([r, g, b, a]: [u8; 4]) -> [u8; 4] {
    let scale = |channel: u8| ((u16::from(channel) * u16::from(a) + 127) / 255) as u8;
    [scale(r), scale(g), scale(b), a]
}
