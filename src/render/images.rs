//! Keeps each image that has loaded in the atlas.

use std::{collections::BTreeSet, sync::Arc};

use super::{
    atlas::{Atlas, Spot},
    looks::{PLAIN_MATERIAL, Row},
    outline::Outline,
};
use crate::{
    Color,
    asset::{AssetId, Handle, LoadState},
    image::Image,
    math::UVec2,
};

/// A region with more pixels than this takes its outline from its image's, since it may change on every frame.
const LARGEST_SCANNED_REGION: u32 = 256 * 256;

/// What the atlas holds of an image.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Form {
    /// With alpha multiplied in.
    Colors,
    /// Opaque. Only a normal map with an alpha channel needs this copy.
    Normals,
}

pub(super) struct Packed {
    pub image: Arc<Image>,
    spot: Spot,
    normals: Option<Spot>,
    outline: Outline,
    /// Whether it stands in for another, and so ignores cuts.
    pub stand_in: bool,
}

impl Packed {
    pub fn spot(&self, form: Form) -> &Spot {
        self.normals.as_ref().filter(|_| form == Form::Normals).unwrap_or(&self.spot)
    }

    /// The row of a cell that is all ink and hides nothing.
    pub fn row(&self, form: Form, corner: UVec2, size: UVec2) -> Row {
        let spot = self.spot(form);
        let padded = if self.image.is_target() { 0 } else { (corner + size).cmpeq(self.image.size()).bitmask() };
        let [ink, core] = Outline::unknown(size).filtered(size);
        let cell = [spot.corner.x + corner.x, spot.corner.y + corner.y, size.x, size.y].map(|texels| texels as u16);
        let place = spot.page as u32 | padded << 8 | (spot.array as u32) << 16;
        Row { cell, place, material: PLAIN_MATERIAL, ink, core }
    }

    pub fn whole_row(&self) -> Row {
        self.row(Form::Colors, UVec2::ZERO, self.image.size())
    }

    /// The row of a cell with its true outline. `alone` says that it is no frame of a grid.
    pub fn outlined_row(&self, corner: UVec2, size: UVec2, alone: bool) -> Row {
        let large = alone && size.element_product() > LARGEST_SCANNED_REGION;
        let skip_scan = large || size == self.image.size() || self.image.is_target();
        let outline =
            if skip_scan { self.outline.within(corner, size) } else { Outline::of(&self.image, corner, size) };
        let [ink, core] = outline.filtered(size);
        Row { ink, core, ..self.row(Form::Colors, corner, size) }
    }
}

pub(super) struct Images {
    pub atlas: Atlas,
    /// By asset id.
    pub packed: Vec<Option<Packed>>,
    /// What the GPU has not seen, by asset id.
    pub unsent: BTreeSet<(usize, Form)>,
    pub max_side: u32,
    pub max_layers: u32,
}

impl Images {
    #[inline]
    pub fn get(&self, id: AssetId) -> Option<&Packed> {
        self.packed.get(id.index())?.as_ref()
    }

    /// Packs what an asset holds now, unless it is still loading or packed already. Returns whether it did.
    pub fn pack(&mut self, handle: &Handle<Image>) -> bool {
        let loaded = handle.get();
        let known =
            self.get(handle.id()).is_some_and(|old| loaded.as_ref().is_none_or(|new| Arc::ptr_eq(&old.image, new)));
        if known || matches!(handle.state(), LoadState::Loading) {
            return false;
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
        self.forget(handle.id());
        self.store(handle.id().index(), usable.unwrap_or_else(|| Arc::new(placeholder())), stand_in);
        true
    }

    /// Makes sure that a packed image has its [`Form::Normals`].
    pub fn pack_normals(&mut self, id: AssetId) {
        let Some(packed) = self.packed[id.index()].as_mut().filter(|packed| packed.normals.is_none()) else { return };
        if !packed.image.is_target() && !packed.outline.is_opaque(packed.image.size()) {
            packed.normals = Some(self.atlas.insert(&packed.image, self.max_layers));
            self.unsent.insert((id.index(), Form::Normals));
        }
    }

    pub fn forget(&mut self, id: AssetId) {
        if let Some(packed) = self.packed.get_mut(id.index()).and_then(Option::take) {
            [packed.spot].iter().chain(&packed.normals).for_each(|spot| self.atlas.remove(spot));
        }
    }

    /// Has all that lies in one array sent again.
    pub fn resend(&mut self, array: usize) {
        for (index, packed) in self.packed.iter().enumerate() {
            let Some(packed) = packed else { continue };
            let spots = [(Form::Colors, Some(&packed.spot)), (Form::Normals, packed.normals.as_ref())];
            let inside = spots.into_iter().filter(|(_, spot)| spot.is_some_and(|spot| spot.array == array));
            self.unsent.extend(inside.map(|(form, _)| (index, form)));
        }
    }

    /// Takes the list of what the GPU has not seen, and gives the spot and the texels of each.
    pub fn take_unsent(&mut self) -> impl Iterator<Item = (&Spot, Vec<[u8; 4]>)> {
        std::mem::take(&mut self.unsent).into_iter().filter_map(|(index, form)| {
            let packed = self.packed[index].as_ref().filter(|packed| !packed.image.is_target())?;
            let spot = if form == Form::Normals { packed.normals.as_ref()? } else { &packed.spot };
            let (image, mut texels) = (&packed.image, Vec::with_capacity(spot.size.element_product() as usize));
            // The last column and row fill the padding, which mipmaps take in.
            for row in (0..spot.size.y).map(|y| image.row(y.min(image.size().y - 1))) {
                match form {
                    Form::Colors => texels.extend(row.iter().map(|&pixel| premultiply(pixel))),
                    Form::Normals => texels.extend(row.iter().map(|&pixel| opaque_normal(pixel))),
                }
                texels.resize(texels.len() + spot.size.x as usize - row.len(), texels[texels.len() - 1]);
            }
            Some((spot, texels))
        })
    }

    fn store(&mut self, index: usize, image: Arc<Image>, stand_in: bool) {
        let (spot, size) = (self.atlas.insert(&image, self.max_layers), image.size());
        let outline = if image.is_target() { Outline::unknown(size) } else { Outline::of(&image, UVec2::ZERO, size) };
        self.packed.resize_with(self.packed.len().max(index + 1), || None);
        self.packed[index] = Some(Packed { image, spot, normals: None, outline, stand_in });
        self.unsent.insert((index, Form::Colors));
    }
}

/// Holds one white texel, for the default handle.
impl Default for Images {
    fn default() -> Self {
        let (atlas, packed, unsent) = Default::default();
        let mut images = Self { atlas, packed, unsent, max_side: Image::MAX_SIDE, max_layers: 1 };
        images.store(AssetId::NONE.index(), Arc::new(Image::from_fn(1, 1, |_, _| Color::WHITE)), true);
        images
    }
}

fn placeholder() -> Image {
    Image::from_fn(32, 32, |x, y| if (x / 8 + y / 8) % 2 == 0 { Color::MAGENTA } else { Color::BLACK })
}

/// With alpha multiplied in, the filter gives no weight to the colour of transparent texels.
fn premultiply([r, g, b, a]: [u8; 4]) -> [u8; 4] {
    let scale = |channel: u8| ((u16::from(channel) * u16::from(a) + 127) / 255) as u8;
    [scale(r), scale(g), scale(b), a]
}

/// Tools leave black or white where a normal map is transparent, and the filter would carry that into the edge.
fn opaque_normal([r, g, b, a]: [u8; 4]) -> [u8; 4] {
    if a == 0 && (b < 128 || r & g == 255) { [128, 128, 255, 255] } else { [r, g, b, 255] }
}
