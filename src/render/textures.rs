use std::{collections::BTreeSet, sync::Arc};

use bevy_ecs::prelude::*;
use bevy_platform::collections::HashMap;
use bytemuck::{Pod, Zeroable};

use super::{
    Cut, Look,
    atlas::{Atlas, Spot},
    outline::Outline,
};
use crate::{
    Color,
    asset::{AssetEvent, AssetId, Assets, Handle, LoadState},
    gpu::Gpu,
    image::Image,
    math::{UVec2, Vec2},
};

/// Rows in each line of the look table's texture, which is 2,048 texels wide.
pub(super) const ROWS_PER_LINE: usize = 1024;
/// Every device can make a texture with this many lines.
const MAX_ROWS: usize = ROWS_PER_LINE * 2048;
/// A region with more pixels than this takes its outline from its image's, since it may change on every frame.
const LARGEST_SCANNED_REGION: u32 = 256 * 256;

/// The frames that a [`Cut`] makes of an image.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Frames {
    size: Vec2,
    first: u32,
    last: u32,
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

/// One frame, as `quad.wgsl` reads it.
#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
pub(super) struct Row {
    /// Corner and size on the page, in texels.
    pub cell: [u16; 4],
    /// These two are as `Outline::filtered` gives them.
    pub ink: [u16; 4],
    pub core: [u16; 4],
    pub page: u32,
    pub array: u32,
}

pub(super) struct Packed {
    pub image: Arc<Image>,
    pub spot: Spot,
    outline: Outline,
    /// Whether it stands in for another, and so ignores cuts.
    stand_in: bool,
}

/// Packs images into atlas pages, and gives the [`Look`]s that quads show them by. Use it in `Stage::Bake`.
#[derive(Resource)]
pub struct Textures {
    pub(super) atlas: Atlas,
    /// By asset id.
    pub(super) images: Vec<Option<Packed>>,
    /// The look table. It only grows, until it is started afresh.
    pub(super) rows: Vec<Row>,
    /// Images that the GPU has not seen, by asset id, and how many rows it has.
    pub(super) unsent_images: BTreeSet<usize>,
    pub(super) sent_rows: usize,
    /// Most images are cut in one way only. That one is here, by asset id.
    first_cuts: Vec<Option<(Cut, Frames)>>,
    other_cuts: HashMap<AssetId, HashMap<Cut, Frames>>,
    /// How many rows were needed in the frame after the table was last started afresh.
    needed_rows: Option<usize>,
    max_side: u32,
    max_layers: u32,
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

    /// The frames of an image, unless it is still loading.
    ///
    /// An image that failed to load gives a chequered placeholder, and the default handle one white pixel.
    #[inline]
    pub fn prepare(&mut self, image: &Handle<Image>, cut: Cut) -> Option<Frames> {
        self.frames(image.id(), cut).copied().or_else(|| self.add_frames(image, cut))
    }

    /// A count that goes up whenever an image becomes usable.
    pub fn arrivals(&self) -> u32 {
        self.arrivals
    }

    /// A count that goes up when all [`Frames`] and [`Look`]s must be asked for again, as after an image is replaced.
    pub fn generation(&self) -> u32 {
        self.generation
    }

    #[inline(never)]
    fn other_frames(&self, image: AssetId, cut: Cut) -> Option<&Frames> {
        self.other_cuts.get(&image)?.get(&cut)
    }

    fn add_frames(&mut self, image: &Handle<Image>, cut: Cut) -> Option<Frames> {
        let id = image.id();
        if self.images.get(id.index()).is_none_or(Option::is_none) {
            self.pack(image);
        }
        let packed = self.images.get(id.index())?.as_ref()?;
        let frames = add_rows(&mut self.rows, packed, if packed.stand_in { Cut::WHOLE } else { cut });
        match &mut self.first_cuts[id.index()] {
            first @ None => *first = Some((cut, frames)),
            Some(_) => _ = self.other_cuts.entry(id).or_default().insert(cut, frames),
        }
        Some(frames)
    }

    fn pack(&mut self, handle: &Handle<Image>) {
        let (index, loaded) = (handle.id().index(), handle.get());
        let old = self.images.get(index).and_then(Option::as_ref).map(|packed| packed.image.clone());
        let known = old.as_ref().zip(loaded.as_ref()).is_some_and(|(old, new)| Arc::ptr_eq(old, new));
        if known || matches!(handle.state(), LoadState::Loading) {
            return;
        }
        let usable = loaded.filter(|image| {
            let ([width, height], limit) = (image.size().to_array(), self.max_side);
            if width.max(height) > limit {
                let name = handle.path().unwrap_or("an image");
                log::error!("{name}: it is {width}×{height}, but this GPU takes at most {limit}×{limit}");
            }
            width.max(height) <= limit
        });
        let stand_in = usable.is_none();
        let image = usable.unwrap_or_else(|| Arc::new(placeholder()));
        self.generation = self.generation.wrapping_add(old.is_some().into());
        self.arrivals = self.arrivals.wrapping_add(1);
        self.forget(handle.id());
        self.store(index, image, stand_in);
    }

    fn store(&mut self, index: usize, image: Arc<Image>, stand_in: bool) {
        let spot = self.atlas.insert(image.size(), self.max_layers);
        let outline = Outline::of(&image, UVec2::ZERO, image.size());
        self.images.resize_with(self.images.len().max(index + 1), || None);
        self.first_cuts.resize(self.images.len(), None);
        self.images[index] = Some(Packed { image, spot, outline, stand_in });
        self.unsent_images.insert(index);
    }

    fn forget(&mut self, id: AssetId) {
        if let Some(packed) = self.images.get_mut(id.index()).and_then(Option::take) {
            self.atlas.remove(&packed.spot);
            self.first_cuts[id.index()] = None;
            self.other_cuts.remove(&id);
            self.unsent_images.remove(&id.index());
        }
    }

    /// Drops every row. Those that are still in use come back as they are asked for.
    fn restart_table(&mut self) {
        self.generation = self.generation.wrapping_add(1);
        self.first_cuts.fill(None);
        (self.other_cuts, self.rows, self.sent_rows, self.needed_rows) = Default::default();
        // The rows of `Look::SOLID` and `Frames::BLANK`.
        self.prepare(&Handle::default(), Cut::WHOLE);
        self.rows.push(Row { cell: [0, 0, 1, 1], ..Row::zeroed() });
    }
}

impl Default for Textures {
    fn default() -> Self {
        let mut textures = Self {
            atlas: Atlas::default(),
            images: Vec::new(),
            rows: Vec::new(),
            unsent_images: BTreeSet::new(),
            sent_rows: 0,
            first_cuts: Vec::new(),
            other_cuts: HashMap::new(),
            needed_rows: None,
            max_side: Image::MAX_SIDE,
            max_layers: 1,
            arrivals: 0,
            generation: 0,
        };
        textures.store(AssetId::NONE.index(), Arc::new(Image::from_fn(1, 1, |_, _| Color::WHITE)), true);
        textures.restart_table();
        textures
    }
}

fn add_rows(rows: &mut Vec<Row>, Packed { image, spot, outline, .. }: &Packed, cut: Cut) -> Frames {
    let first = rows.len();
    let (size, corners) = cut.cells(image.size());
    let one_large = cut.columns.max(cut.rows) <= 1 && size.element_product() > LARGEST_SCANNED_REGION;
    rows.extend(corners.take(MAX_ROWS - first).map(|corner| {
        let skip_scan = one_large || size == image.size();
        let outline = if skip_scan { outline.within(corner, size) } else { Outline::of(image, corner, size) };
        let ([ink, core], corner) = (outline.filtered(size), spot.corner + corner);
        let cell = [corner.x, corner.y, size.x, size.y].map(|texels| texels as u16);
        Row { cell, ink, core, page: spot.page as u32, array: spot.array as u32 }
    }));
    if rows.len() == MAX_ROWS && first < MAX_ROWS {
        log::error!("over {MAX_ROWS} different frames are in use at once; the rest are not drawn");
    }
    match rows.len() - first {
        0 => Frames::BLANK,
        count => Frames { size: size.as_vec2(), first: first as u32, last: count as u32 - 1 },
    }
}

fn placeholder() -> Image {
    Image::from_fn(32, 32, |x, y| if (x / 8 + y / 8) % 2 == 0 { Color::MAGENTA } else { Color::BLACK })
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
        let limits = gpu.device.limits();
        (textures.max_side, textures.max_layers) = (limits.max_texture_dimension_2d, limits.max_texture_array_layers);
    }
    for event in events.read() {
        match *event {
            AssetEvent::Freed(id) => textures.forget(id),
            AssetEvent::Ready(id) | AssetEvent::Failed(id) => {
                assets.handle(id).inspect(|image| textures.pack(image));
            }
        }
    }
    // Rows of images that have gone, and of regions that have moved on, pile up.
    let needed = *textures.needed_rows.get_or_insert(textures.rows.len());
    if textures.rows.len() > (needed * 2 + 8192).min(needed.midpoint(MAX_ROWS)) {
        textures.restart_table();
    }
}
