use std::sync::Arc;

use bevy_ecs::prelude::*;
use bevy_platform::collections::HashMap;

use super::{
    Cut, Look, Material, Params, Shader,
    images::Images,
    looks::{Looks, MAX_ROWS, PLAIN_MATERIAL, Texel},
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
    last: u32,
}

/// One frame of an image with a material: all that a drawable needs of them.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Cel {
    /// It has normal blending and the camera's filter.
    pub look: Look,
    /// In pixels.
    pub size: Vec2,
}

impl Frames {
    /// No picture at all, as from a region outside its image.
    const BLANK: Self = Self { size: Vec2::ZERO, first: 1, last: 0 };

    /// The size of each, in pixels.
    #[inline]
    pub fn size(&self) -> Vec2 {
        self.size
    }

    /// How many there are.
    pub fn count(&self) -> u32 {
        self.last + 1
    }

    /// One frame, with normal blending and the camera's filter. A number past the end gives the last.
    #[inline]
    pub fn look(&self, frame: u32) -> Look {
        Look::new(self.first + frame.min(self.last))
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

    /// The same for [`Textures::prepare_cel`].
    #[inline(always)]
    pub fn cel(&self, image: AssetId, cut: Cut, frame: u32, material: AssetId) -> Option<Cel> {
        let frames = self.frames(image, cut)?;
        let look = match material {
            AssetId::NONE => frames.look(frame),
            _ => *self.surfaces.get(material)?.looks.get(&frames.look(frame).row())?,
        };
        Some(Cel { look, size: frames.size })
    }

    /// The frames of an image, unless it is still loading.
    ///
    /// An image that failed to load gives a chequered placeholder, and the default handle one white pixel.
    #[inline]
    pub fn prepare(&mut self, image: &Handle<Image>, cut: Cut) -> Option<Frames> {
        self.frames(image.id(), cut).copied().or_else(|| self.add_frames(image, cut))
    }

    /// One of those frames with a material, unless a part of either is still loading. The default handle is no material.
    #[inline(always)]
    pub fn prepare_cel(
        &mut self,
        image: &Handle<Image>,
        cut: Cut,
        frame: u32,
        material: &Handle<Material>,
    ) -> Option<Cel> {
        self.cel(image.id(), cut, frame, material.id()).or_else(|| self.add_cel(image, cut, frame, material))
    }

    /// Whether a look has a material.
    pub fn has_material(&self, look: Look) -> bool {
        self.looks.row(look).material != PLAIN_MATERIAL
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
        let (first, shown) = (self.looks.rows.len(), if packed.stand_in { Cut::WHOLE } else { cut });
        let (size, corners) = shown.cells(packed.image.size());
        for corner in corners {
            let row = packed.outlined_row(corner, size, cut.columns.max(cut.rows) <= 1);
            if !self.looks.has_room(1) {
                break;
            }
            self.looks.push(row, needs, record::least_size(size.as_vec2(), &sampling));
        }
        let frames = match self.looks.rows.len() - first {
            0 => Frames::BLANK,
            count => Frames { size: size.as_vec2(), first: first as u32, last: count as u32 - 1 },
        };
        self.first_cuts.resize(self.images.packed.len(), None);
        match &mut self.first_cuts[id.index()] {
            first @ None => *first = Some((cut, frames)),
            Some(_) => _ = self.other_cuts.entry(id).or_default().insert(cut, frames),
        }
        Some(frames)
    }

    #[inline(never)]
    fn add_cel(&mut self, image: &Handle<Image>, cut: Cut, frame: u32, material: &Handle<Material>) -> Option<Cel> {
        let plain = self.prepare(image, cut)?.look(frame);
        if material.id() != AssetId::NONE {
            self.surfaces.add_look(material, image.id(), plain, &mut self.images, &mut self.looks);
        }
        self.cel(image.id(), cut, frame, material.id())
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
