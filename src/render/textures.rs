use std::sync::Arc;

use bevy_ecs::prelude::*;
use bevy_platform::collections::HashMap;

use super::{
    Cut, Look, Material, Params, Shader,
    images::{Form, Images, Packed},
    looks::{Looks, MAX_ROWS, Needs, Row, Texel},
    material::record,
    surfaces::Surfaces,
};
use crate::{
    asset::{AssetEvent, AssetId, Assets, Handle},
    gpu::Gpu,
    image::{Image, Sampling},
    math::{UVec2, Vec2},
};

/// The frames that a [`Cut`] makes of an image.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Frames {
    size: Vec2,
    first: u32,
    last: u16,
    /// Rows from one frame to the next.
    stride: u16,
}

impl Frames {
    /// No picture at all, as from a region outside its image.
    const BLANK: Self = Self { size: Vec2::ZERO, first: 1, last: 0, stride: 1 };

    /// The size of each, in pixels.
    #[inline]
    pub fn size(&self) -> Vec2 {
        self.size
    }

    /// How many there are.
    pub fn count(&self) -> u32 {
        u32::from(self.last) + 1
    }

    /// One frame, with normal blending and the camera's filter. A number past the end gives the last.
    #[inline]
    pub fn look(&self, frame: u32) -> Look {
        Look::new(self.first + frame.min(self.last.into()) * u32::from(self.stride))
    }
}

/// Packs images into atlas pages, and gives the [`Look`]s that quads show them by. Use it in `Stage::Bake`.
#[derive(Resource)]
pub struct Textures {
    pub(super) images: Images,
    pub(super) looks: Looks,
    pub(super) surfaces: Surfaces,
    /// Most images are cut in one way only. That one is here, by asset id.
    first_cuts: Vec<Option<(Cut, Frames)>>,
    other_cuts: HashMap<AssetId, HashMap<Cut, Frames>>,
    /// How many rows were needed in the frame after the table was last started afresh.
    needed_rows: Option<usize>,
    arrivals: u32,
    generation: u32,
}

impl Textures {
    /// The frames of an image, if [`Textures::prepare`] has already made them. Many threads can ask at once.
    #[inline]
    pub fn frames(&self, image: AssetId, cut: Cut) -> Option<&Frames> {
        match self.first_cuts.get(image.index())? {
            Some((first, frames)) if *first == cut => Some(frames),
            _ => self.other_frames(image, cut),
        }
    }

    /// The same for [`Textures::prepare_with`].
    #[inline]
    pub fn frames_with(&self, image: AssetId, cut: Cut, material: AssetId) -> Option<&Frames> {
        if material == AssetId::NONE {
            return self.frames(image, cut);
        }
        self.surfaces.get(material)?.cuts.get(&(self.images.get(image)?.serial, cut))
    }

    /// The frames of an image, unless it is still loading.
    ///
    /// An image that failed to load gives a chequered placeholder, and the default handle one white pixel.
    #[inline]
    pub fn prepare(&mut self, image: &Handle<Image>, cut: Cut) -> Option<Frames> {
        self.frames(image.id(), cut).copied().or_else(|| self.add_frames(image, cut))
    }

    /// The frames of an image with a material, unless a part of either is still loading.
    #[inline(always)]
    pub fn prepare_with(&mut self, image: &Handle<Image>, cut: Cut, material: &Handle<Material>) -> Option<Frames> {
        if material.id() == AssetId::NONE {
            return self.prepare(image, cut);
        }
        self.prepare_surface(image, cut, material)
    }

    /// The size in pixels of the frame that a look shows.
    pub fn size(&self, look: Look) -> Vec2 {
        self.looks.row(look).size()
    }

    /// A count that goes up whenever an asset becomes usable.
    pub fn arrivals(&self) -> u32 {
        self.arrivals
    }

    /// A count that goes up when all [`Frames`] and [`Look`]s must be asked for again, as after an image is replaced.
    pub fn generation(&self) -> u32 {
        self.generation
    }

    /// Appends the parameters of a look's material, with `params` over them.
    pub(super) fn encode_params(&self, look: Look, params: &Params, texels: &mut Vec<Texel>) {
        let kit = self.looks.needs.get(look.row()).map(|needs| &self.looks.kits[needs.kit as usize]);
        let Some(shader): Option<Arc<Shader>> = kit.and_then(|kit| kit.shader.upgrade()) else { return };
        let (record, start) = (&self.looks.texels()[self.looks.row(look).material as usize..], texels.len());
        texels.extend(&record[record[0][3] as usize..][..shader.param_count()]);
        shader.encode(params, &mut texels[start..]);
    }

    #[inline(never)]
    fn other_frames(&self, image: AssetId, cut: Cut) -> Option<&Frames> {
        self.other_cuts.get(&image)?.get(&cut)
    }

    fn add_frames(&mut self, image: &Handle<Image>, cut: Cut) -> Option<Frames> {
        let id = image.id();
        if self.images.get(id).is_none() {
            self.images.pack(image);
        }
        let packed = self.images.get(id)?;
        let (needs, sampling) = (self.looks.plain_needs(packed.whole_row().array()), Sampling::default());
        let frames = add_rows(&mut self.looks, packed, cut, 1, |looks, corner, size, alone| {
            looks.push(packed.outlined_row(corner, size, alone), needs, record::least_size(size.as_vec2(), &sampling));
        });
        self.first_cuts.resize(self.images.packed.len(), None);
        match &mut self.first_cuts[id.index()] {
            first @ None => *first = Some((cut, frames)),
            Some(_) => _ = self.other_cuts.entry(id).or_default().insert(cut, frames),
        }
        Some(frames)
    }

    #[inline(never)]
    fn prepare_surface(&mut self, image: &Handle<Image>, cut: Cut, material: &Handle<Material>) -> Option<Frames> {
        if let Some(frames) = self.frames_with(image.id(), cut, material.id()) {
            return Some(*frames);
        } else if self.images.get(image.id()).is_none() {
            self.images.pack(image);
        }
        let surface = self.surfaces.prepare(material, &mut self.images, &mut self.looks)?;
        let (packed, plan) = (self.images.get(image.id())?, &surface.plan);
        let maps: Vec<(&Packed, Form)> =
            plan.maps.iter().filter_map(|&(id, form)| Some((self.images.get(id)?, form))).collect();
        let arrays = plan.arrays.iter().copied().chain([packed.whole_row().array()]).collect();
        let needs = Needs { features: plan.features, kit: self.looks.kit(arrays, surface.shader.as_ref()) };

        let frames = add_rows(&mut self.looks, packed, cut, 1 + maps.len(), |looks, corner, size, alone| {
            let row = if plan.outlined {
                packed.outlined_row(corner, size, alone)
            } else {
                packed.row(Form::Colors, corner, size)
            };
            // A map of another size is stretched over the image.
            let map_rows = maps.iter().map(|&(map, form)| {
                let scaled = |point: UVec2| (point * map.image.size() + packed.image.size() / 2) / packed.image.size();
                let corner_there = scaled(corner).min(map.image.size() - 1);
                map.row(form, corner_there, (scaled(corner + size) - corner_there).max(UVec2::ONE))
            });
            let largest = map_rows.clone().fold(row.size(), |largest, map| largest.max(map.size()));
            let least = record::least_size(largest, &plan.sampling).max(plan.least_for_layers);
            looks.push(Row { material: surface.record, ..row }, needs, least);
            map_rows.for_each(|map| looks.push(map, needs, Vec2::ZERO));
        });
        surface.cuts.insert((packed.serial, cut), frames);
        Some(frames)
    }

    fn forget_cuts(&mut self, id: AssetId) {
        self.first_cuts.get_mut(id.index()).map(Option::take);
        self.other_cuts.remove(&id);
    }

    /// Takes in an asset that has loaded, failed or been replaced.
    fn receive(&mut self, id: AssetId, assets: &Assets) {
        let mut stale = false;
        if let Some(image) = assets.handle(id) {
            stale = self.images.get(id).is_some();
            stale &= self.images.pack(&image);
            if stale {
                self.forget_cuts(id);
            }
        }
        if stale || assets.handle::<Shader>(id).is_some() {
            stale |= self.surfaces.forget_users(id);
        } else if let Some(material) = assets.handle(id) {
            stale = self.surfaces.refresh(&material, &mut self.images, &mut self.looks);
        }
        self.generation = self.generation.wrapping_add(stale.into());
        self.arrivals = self.arrivals.wrapping_add(1);
    }

    /// Drops every row. Those that are still in use come back as they are asked for.
    fn restart_table(&mut self) {
        self.generation = self.generation.wrapping_add(1);
        (self.first_cuts, self.other_cuts, self.needed_rows) = Default::default();
        self.surfaces.clear();
        self.looks = Looks::new(self.looks.rows[0]);
    }
}

impl Default for Textures {
    fn default() -> Self {
        let images = Images::default();
        let solid = images.get(AssetId::NONE).expect("it is always there").outlined_row(UVec2::ZERO, UVec2::ONE, true);
        let (surfaces, first_cuts, other_cuts, needed_rows, arrivals, generation) = Default::default();
        Self { images, looks: Looks::new(solid), surfaces, first_cuts, other_cuts, needed_rows, arrivals, generation }
    }
}

/// Has `add` push `stride` rows for the corner and size of each frame. It is also told whether that is the only one.
fn add_rows(
    looks: &mut Looks,
    packed: &Packed,
    cut: Cut,
    stride: usize,
    add: impl Fn(&mut Looks, UVec2, UVec2, bool),
) -> Frames {
    let (first, cut) = (looks.rows.len(), if packed.stand_in { Cut::WHOLE } else { cut });
    let (size, corners) = cut.cells(packed.image.size());
    let room = MAX_ROWS.saturating_sub(first) / stride;
    corners.take(room).for_each(|corner| add(looks, corner, size, cut.columns.max(cut.rows) <= 1));
    let count = (looks.rows.len() - first) / stride;
    if count == room && room > 0 {
        log::error!("over {MAX_ROWS} different frames are in use at once; the rest are not drawn");
    }
    match count {
        0 => Frames::BLANK,
        _ => Frames { size: size.as_vec2(), first: first as u32, last: (count - 1) as u16, stride: stride as u16 },
    }
}

/// Packs images as they load, and frees their room as they go.
pub(super) fn track(
    textures: ResMut<Textures>,
    mut events: MessageReader<AssetEvent>,
    assets: Res<Assets>,
    gpu: Res<Gpu>,
) {
    let textures = textures.into_inner();
    if gpu.is_changed() {
        let limits = &gpu.limits;
        textures.images.max_side = limits.max_texture_dimension_2d;
        textures.images.max_layers = limits.max_texture_array_layers;
    }
    for event in events.read() {
        match *event {
            AssetEvent::Freed(id) => {
                textures.images.forget(id);
                textures.surfaces.forget(id);
                textures.forget_cuts(id);
            }
            AssetEvent::Ready(id) | AssetEvent::Failed(id) => textures.receive(id, &assets),
        }
    }
    // Rows of images that have gone, and of regions that have moved on, pile up.
    let rows = textures.looks.rows.len();
    let needed = *textures.needed_rows.get_or_insert(rows);
    if rows > (needed * 2 + 8192).min(needed.midpoint(MAX_ROWS)).max(needed) {
        textures.restart_table();
    }
}
