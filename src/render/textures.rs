mod upkeep;

use bevy_ecs::prelude::*;
use bevy_platform::collections::HashMap;
pub(super) use upkeep::track;

use super::{
    Cut, Look, Material, Params,
    images::{Form, Images, Packed},
    intake::Intake,
    looks::{Looks, PLAIN_MATERIAL, Row, Texel},
    material::record,
    surfaces::Surfaces,
};
use crate::{
    asset::{AssetId, Handle},
    image::{Area, Frame, Image},
    math::{Rect, Vec2},
};

/// A region with more pixels than this takes its outline from its image's, since it may change on every frame.
const LARGEST_SCANNED_REGION: u64 = 256 * 256;

/// The frames that a [`Cut`] makes of an image.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Frames {
    size: Vec2,
    first: Look,
    last: u32,
    /// Where the first is among [`Textures::trims`], if they are a sheet's.
    trims: Option<u32>,
}

/// One frame of an image with a material: all that a drawable needs of them.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Cel {
    /// It has normal blending and the camera's filter.
    pub look: Look,
    /// In pixels, before any trimming.
    pub size: Vec2,
    /// What more a frame of a [`Sheet`](crate::image::Sheet) has.
    pub trim: Option<Trim>,
}

/// Places in a frame of a sheet, from (0, 0) to (1, 1).
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Trim {
    /// The part that its look covers.
    pub part: Rect,
    /// Its pivot, or else its centre.
    pub pivot: Vec2,
}

impl Frames {
    /// No picture at all, as from a region outside its image.
    const BLANK: Self = Self { size: Vec2::ZERO, first: Look::new(1), last: 0, trims: None };

    /// The size of each, in pixels, or of the first if they differ.
    #[inline]
    pub fn size(&self) -> Vec2 {
        self.size
    }

    /// How many there are.
    pub fn count(&self) -> u32 {
        self.last + 1
    }

    /// One frame, with normal blending and its image's or else the camera's filter. A number past the end gives the last.
    #[inline]
    pub fn look(&self, frame: u32) -> Look {
        self.first.plus(frame.min(self.last))
    }
}

/// Packs images into atlas pages, and gives the [`Look`]s that quads show them by. Use it in `Stage::Bake`.
#[derive(Resource)]
pub struct Textures {
    pub(super) images: Images,
    pub(super) looks: Looks,
    pub(super) surfaces: Surfaces,
    intake: Intake,
    /// Most images are cut in one way only. That one is here, by asset id.
    first_cuts: Vec<Option<(Cut, Frames)>>,
    other_cuts: HashMap<AssetId, HashMap<Cut, Frames>>,
    /// With the size of each.
    trims: Vec<(Vec2, Trim)>,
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
        let trimmed = frames.trims.map(|first| self.trims[(first + frame.min(frames.last)) as usize]);
        Some(trimmed.map_or(Cel { look, size: frames.size, trim: None }, |(size, trim)| Cel {
            look,
            size,
            trim: Some(trim),
        }))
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

    /// The pixels of its image that a look shows.
    pub fn area(&self, look: Look) -> Area {
        self.looks.areas.get(look.row()).copied().unwrap_or_default()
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
    #[inline]
    pub(super) fn encode_params(&self, look: Look, params: &Params, texels: &mut Vec<Texel>) {
        let kit = self.looks.needs.get(look.row()).map(|needs| &self.looks.kits[needs.kit as usize]);
        let Some(fields) = kit.and_then(|kit| kit.fields.as_ref()) else { return };
        let (record, start) = (&self.looks.texels()[self.looks.row(look).material as usize..], texels.len());
        record[record[0][3] as usize..][..fields.count()].iter().for_each(|&texel| texels.push(texel));
        fields.encode(params, &mut texels[start..]);
    }

    #[inline(never)]
    fn other_frames(&self, image: AssetId, cut: Cut) -> Option<&Frames> {
        self.other_cuts.get(&image)?.get(&cut)
    }

    fn add_frames(&mut self, image: &Handle<Image>, cut: Cut) -> Option<Frames> {
        let id = image.id();
        if self.images.get(id).is_none() && !self.intake.holds_back(image) {
            self.images.pack(image);
        }
        let packed = self.images.get(id)?;
        let frames = match packed.sheet.as_ref().filter(|_| cut == Cut::WHOLE) {
            Some(sheet) => {
                let (frames, start) = (
                    add_rows(&mut self.looks, packed, sheet.frames.iter().map(|frame| frame.area), false),
                    self.trims.len(),
                );
                self.trims.extend(sheet.frames.iter().map(trim));
                Frames { size: self.trims[start].0, trims: Some(start as u32), ..frames }
            }
            None => {
                let (size, corners) = if packed.is_stand_in() { Cut::WHOLE } else { cut }.cells(packed.size);
                add_rows(
                    &mut self.looks,
                    packed,
                    corners.map(|corner| Area { corner, size }),
                    cut.columns.max(cut.rows) <= 1,
                )
            }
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
}

impl Default for Textures {
    fn default() -> Self {
        let images = Images::default();
        let solid = images.get(AssetId::NONE).expect("it is always there").outlined_row(Area::new(0, 0, 1, 1), true);
        Self {
            images,
            looks: Looks::new(solid),
            surfaces: Surfaces::default(),
            intake: Intake::default(),
            first_cuts: Vec::new(),
            other_cuts: HashMap::new(),
            trims: Vec::new(),
            needed_rows: None,
            arrivals: 0,
            generation: 0,
        }
    }
}

/// Adds a row for each area of an image. `alone` says that there is just one.
fn add_rows(looks: &mut Looks, packed: &Packed, areas: impl Iterator<Item = Area>, alone: bool) -> Frames {
    let (mut needs, mut material, sampling) = (looks.plain_needs(&packed.whole_row()), PLAIN_MATERIAL, packed.sampling);
    if record::needs_record(&sampling) {
        let (texels, more) = record::resampled(&record::head(&Material::default(), 0), &sampling);
        (material, needs.features) = (looks.push_record(&texels), needs.features | more);
    }
    let first = looks.rows.len();
    // Frames may overlap, and must not cost much more to scan than the image has.
    let mut budget = Area::whole(packed.size).pixels() * 2;
    for area in areas {
        budget = budget.saturating_sub(area.pixels());
        let row = if record::keeps_outline(&sampling) {
            packed.outlined_row(area, budget > 0 && !(alone && area.pixels() > LARGEST_SCANNED_REGION))
        } else {
            packed.row(Form::Colors, area)
        };
        if !looks.has_room(1) {
            break;
        }
        looks.push(Row { material, ..row }, area, needs, record::least_size(row.size(), &sampling));
    }
    let Some(last) = (looks.rows.len() - first).checked_sub(1) else { return Frames::BLANK };
    Frames {
        size: looks.areas[first].size.as_vec2(),
        first: Look::new(first as u32).with_filter(sampling.filter),
        last: last as u32,
        trims: None,
    }
}

fn trim(frame: &Frame) -> (Vec2, Trim) {
    let (size, min) = (frame.size.as_vec2(), frame.offset.as_vec2());
    let part = Rect { min: min / size, max: (min + frame.area.size.as_vec2()) / size };
    (size, Trim { part, pivot: frame.pivot.unwrap_or(Vec2::splat(0.5)) })
}
