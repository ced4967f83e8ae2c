//! What shaders are bound to: the layouts, the table and the uniforms.

use bytemuck::{Pod, Zeroable};
use wgpu::{BindingResource, BindingType, ShaderStages, TextureSampleType, TextureUsages, TextureViewDimension};

use super::space::Space;
use crate::{
    gpu::{BufferPool, Gpu},
    math::{Mat4, Vec2, Vec4, uvec2},
    parallel,
    render::{
        looks::{LINE, Looks, Texel, table_size},
        source::SLOTS,
    },
};

/// How many texture slots a layout can have.
pub const SLOT_COUNTS: [usize; 4] = [1, 2, 4, SLOTS];

/// `View` in `bindings.wgsl`. Its size is a multiple of an alignment that any device accepts.
#[repr(C)]
#[derive(Clone, Copy, PartialEq, Pod, Zeroable)]
pub struct Uniform {
    pub to_clip: Mat4,
    pub center: Vec2,
    pub half_size: Vec2,
    pub depth: [f32; 2],
    pub nearest: u32,
    pub time: f32,
    /// With the ceiling.
    pub ambient: Vec4,
    pub to_map: Vec4,
    pub to_tiles: [f32; 4],
    pub middle_tile: Vec2,
    pub tile_count: Vec2,
    pub details: u32,
    pub masks: u32,
    pub lamps: u32,
    pub tiles: u32,
    pub seams: u32,
    pub mipmaps: u32,
    pub pixel: f32,
    pub drift: u32,
    pub arrays: [u32; 16],
    pub space: Space,
    pub unused: [u32; 44],
}

pub struct Layouts {
    /// Group 0: a uniform and the table.
    pub shared: wgpu::BindGroupLayout,
    /// Group 1: the sampler, and each of [`SLOT_COUNTS`] texture arrays.
    pub arrays: [wgpu::BindGroupLayout; SLOT_COUNTS.len()],
    /// Group 2: a light map.
    pub map: wgpu::BindGroupLayout,
    pub sampler: wgpu::Sampler,
}

pub struct Bindings {
    pub layouts: Layouts,
    shared: Option<Shared>,
}

struct Shared {
    table: wgpu::Texture,
    uniforms: wgpu::Buffer,
    sent_uniforms: Vec<Uniform>,
    group: wgpu::BindGroup,
}

impl Bindings {
    pub fn new(gpu: &Gpu) -> Self {
        let layout = |types: &[BindingType]| {
            let visibility = ShaderStages::VERTEX_FRAGMENT;
            let entry = |(binding, &ty)| wgpu::BindGroupLayoutEntry { binding, visibility, ty, count: None };
            let entries: Vec<_> = (0..).zip(types).map(entry).collect();
            gpu.device.create_bind_group_layout(&wgpu::BindGroupLayoutDescriptor { label: None, entries: &entries })
        };
        let texture =
            |sample_type, view_dimension| BindingType::Texture { sample_type, view_dimension, multisampled: false };
        let uniform = BindingType::Buffer {
            ty: wgpu::BufferBindingType::Uniform,
            has_dynamic_offset: true,
            min_binding_size: wgpu::BufferSize::new(size_of::<Uniform>() as u64),
        };
        let (colors, smooth) = (TextureSampleType::Float { filterable: true }, wgpu::FilterMode::Linear);
        let mut arrays = [texture(colors, TextureViewDimension::D2Array); 1 + SLOTS];
        arrays[0] = BindingType::Sampler(wgpu::SamplerBindingType::Filtering);
        let sampler = wgpu::SamplerDescriptor { mag_filter: smooth, min_filter: smooth, ..Default::default() };
        let layouts = Layouts {
            shared: layout(&[uniform, texture(TextureSampleType::Uint, TextureViewDimension::D2Array)]),
            arrays: SLOT_COUNTS.map(|count| layout(&arrays[..=count])),
            map: layout(&[texture(colors, TextureViewDimension::D2)]),
            sampler: gpu.device.create_sampler(&sampler),
        };
        Self { layouts, shared: None }
    }

    pub fn bind(&self, pass: &mut wgpu::RenderPass, uniform: u32) {
        let group = self.shared.as_ref().map(|shared| &shared.group);
        pass.set_bind_group(0, group, &[uniform * size_of::<Uniform>() as u32]);
    }

    /// Sends the looks that have changed, this frame's texels after them, and the uniforms if they have changed.
    /// Returns the bytes sent.
    pub fn send(
        &mut self,
        gpu: &Gpu,
        looks: &mut Looks,
        frame: [&[Texel]; 2],
        uniforms: Vec<Uniform>,
        pool: &mut BufferPool,
        encoder: &mut wgpu::CommandEncoder,
    ) -> usize {
        let lines = (looks.texels().len() + frame[0].len() + frame[1].len()).div_ceil(LINE) as u32;
        let lines = lines.next_power_of_two().min((table_size(gpu.limits.max_texture_array_layers) / LINE) as u32);
        let bytes = bytemuck::cast_slice::<_, u8>(&uniforms);
        self.shared.take_if(|shared| {
            let fits = (lines..=lines.max(16) * 8).contains(&lines_of(&shared.table));
            !fits || (shared.uniforms.size() as usize) < bytes.len()
        });
        let shared = self.shared.get_or_insert_with(|| {
            looks.unsent = 0..looks.rows.len();
            let usage = TextureUsages::TEXTURE_BINDING | TextureUsages::COPY_DST;
            let (size, layers) = (uvec2(LINE as u32, lines.min(LINE as u32)), lines.div_ceil(LINE as u32));
            let table = gpu.texture_array("table", size, (layers, 1), wgpu::TextureFormat::Rgba32Uint, usage);
            let dimension = Some(TextureViewDimension::D2Array);
            let view = table.create_view(&wgpu::TextureViewDescriptor { dimension, ..Default::default() });
            let size = (uniforms.len().max(16).next_power_of_two() * size_of::<Uniform>()) as u64;
            let uniforms = gpu.buffer("views", size, wgpu::BufferUsages::UNIFORM | wgpu::BufferUsages::COPY_DST);
            let size = wgpu::BufferSize::new(size_of::<Uniform>() as u64);
            let one = BindingResource::Buffer(wgpu::BufferBinding { size, ..uniforms.as_entire_buffer_binding() });
            let group = group(gpu, &self.layouts.shared, [one, BindingResource::TextureView(&view)]);
            Shared { table, uniforms, sent_uniforms: Vec::new(), group }
        });

        let (unsent, lasting) = (std::mem::take(&mut looks.unsent), looks.texels());
        let parts = [
            (unsent.start * 2, &lasting[unsent.start * 2..unsent.end * 2]),
            (lasting.len(), frame[0]),
            (lasting.len() + frame[0].len(), frame[1]),
        ];
        let mut sent = 0;
        for (start, texels) in parts {
            write(gpu, &shared.table, start, texels, pool, encoder);
            sent += size_of_val(texels);
        }
        if !uniforms.is_empty()
            && uniforms != shared.sent_uniforms
            && let Some(mut staging) = pool.write_to(encoder, shared.uniforms.slice(..bytes.len() as u64))
        {
            staging.copy_from_slice(bytes);
            sent += bytes.len();
            shared.sent_uniforms = uniforms;
        }
        sent
    }
}

pub fn group<'a>(
    gpu: &Gpu,
    layout: &wgpu::BindGroupLayout,
    resources: impl IntoIterator<Item = BindingResource<'a>>,
) -> wgpu::BindGroup {
    let entries: Vec<_> =
        (0..).zip(resources).map(|(binding, resource)| wgpu::BindGroupEntry { binding, resource }).collect();
    gpu.device.create_bind_group(&wgpu::BindGroupDescriptor { label: None, layout, entries: &entries })
}

fn lines_of(table: &wgpu::Texture) -> u32 {
    table.height() * table.depth_or_array_layers()
}

/// Copies texels to the table from `start` on, as rectangles: the rest of a line, or whole lines of one layer.
fn write(
    gpu: &Gpu,
    table: &wgpu::Texture,
    mut start: usize,
    mut texels: &[Texel],
    pool: &mut BufferPool,
    encoder: &mut wgpu::CommandEncoder,
) {
    while !texels.is_empty() && start / LINE < lines_of(table) as usize {
        let (layer, line) = (start / LINE / LINE, start / LINE % LINE);
        let width = texels.len().min(LINE - start % LINE);
        let most =
            (BufferPool::max_range(gpu) as usize / size_of::<[Texel; LINE]>()).min(table.height() as usize - line);
        let height = if width == LINE { (texels.len() / LINE).min(most) } else { 1 };
        let part = texels.split_off(..width * height).expect("no more were counted than there are");
        let Some(source) = pool.stage(size_of_val(part) as u64) else { return };
        let Ok(mut staging) = source.get_mapped_range_mut() else { return };
        let (mut free, _) = staging.slice(..).into_chunks::<{ size_of::<Texel>() }>();
        let jobs = part.chunks(LINE * 4).filter_map(|lines| Some((lines, free.split_off(..lines.len())?)));
        parallel::for_each(jobs, |(lines, mut target)| target.copy_from_slice(bytemuck::cast_slice(lines)));
        let bytes_per_row = Some(size_of::<[Texel; LINE]>() as u32);
        let layout = wgpu::TexelCopyBufferLayout { offset: source.offset(), bytes_per_row, rows_per_image: None };
        let origin = wgpu::Origin3d { x: (start % LINE) as u32, y: line as u32, z: layer as u32 };
        encoder.copy_buffer_to_texture(
            wgpu::TexelCopyBufferInfo { buffer: source.buffer(), layout },
            wgpu::TexelCopyTextureInfo { origin, ..table.as_image_copy() },
            wgpu::Extent3d { width: width as u32, height: height as u32, depth_or_array_layers: 1 },
        );
        start += part.len();
    }
}
