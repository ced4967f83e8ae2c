//! Keeps each image that has loaded in the atlas.

use std::{collections::BTreeMap, sync::Arc};

use super::{
    atlas::{Atlas, Spot, Storage},
    looks::{PLAIN_MATERIAL, Row},
    outline::Outline,
};
use crate::{
    Color,
    asset::{AssetId, Handle, LoadState, WeakHandle},
    image::{Area, Image, Sampling, Sheet},
    math::UVec2,
};

/// More changed areas than this wait only while nothing is drawn, and are then sent as one.
const MOST_UNSENT: usize = 1024;

/// What the atlas holds of an image.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Form {
    /// With alpha multiplied in, unless it is compressed.
    Colors,
    /// Opaque. Only a normal map with an alpha channel needs this copy.
    Normals,
}

/// The asset is not held, so that the game can change it in place without a copy.
enum Source {
    Asset {
        handle: WeakHandle<Image>,
        version: u32,
    },
    /// For one that failed to load, or for the default handle.
    StandIn(Arc<Image>),
}

pub(super) struct Packed {
    source: Source,
    /// The image's own, of which the atlas may hold a smaller copy.
    pub size: UVec2,
    pub sheet: Option<Arc<Sheet>>,
    pub sampling: Sampling,
    pub storage: Storage,
    /// How many times that copy has been halved.
    pub dropped: u32,
    /// Whether the game draws on it. Then nothing is known of its outline.
    pub edited: bool,
    /// For [`Image::changes_since`].
    token: u64,
    spot: Spot,
    normals: Option<Spot>,
    outline: Option<Outline>,
}

impl Packed {
    /// The image, unless it has been freed or replaced since.
    pub fn image(&self) -> Option<Arc<Image>> {
        match &self.source {
            Source::Asset { version, .. } => self.handle().filter(|handle| handle.version() == *version)?.get(),
            Source::StandIn(image) => Some(image.clone()),
        }
        .filter(|image| image.size() == self.size)
    }

    pub fn handle(&self) -> Option<Handle<Image>> {
        if let Source::Asset { handle, .. } = &self.source { handle.upgrade() } else { None }
    }

    /// A stand-in ignores cuts.
    pub fn is_stand_in(&self) -> bool {
        matches!(self.source, Source::StandIn(_))
    }

    pub fn is_target(&self) -> bool {
        matches!(self.storage, Storage::Target { .. })
    }

    pub fn spot(&self, form: Form) -> &Spot {
        self.normals.as_ref().filter(|_| form == Form::Normals).unwrap_or(&self.spot)
    }

    /// The bytes that it takes on the GPU with its mipmaps, if it were halved `dropped` times.
    pub fn bytes(&self, dropped: u32) -> usize {
        self.storage.bytes(halved(self.size, dropped)) * (1 + usize::from(self.normals.is_some()))
    }

    /// The row of an area that is all ink and hides nothing.
    pub fn row(&self, form: Form, area: Area) -> Row {
        let (spot, stored, at_edge) = (self.spot(form), halved(self.size, self.dropped), area.end().cmpeq(self.size));
        // In a smaller copy, texels that straddle the area's edge are left out.
        let corner = halved(area.corner, self.dropped).min(stored - 1);
        let size = UVec2::select(at_edge, stored, area.end() >> self.dropped).saturating_sub(corner).max(UVec2::ONE);
        let [ink, core] = Outline::unknown(size * u32::from(area.pixels() > 0)).filtered(size);
        let cell = [spot.corner.x + corner.x, spot.corner.y + corner.y, size.x, size.y].map(|texels| texels as u16);
        let (padded, straight, deepest) = match self.storage {
            Storage::Bytes => (at_edge.bitmask(), false, 15),
            Storage::Target { .. } => (0, false, 15),
            Storage::Blocks { compression, levels } => {
                (0, form == Form::Colors && compression.block_bytes() > 8, levels - 1)
            }
        };
        let place =
            spot.page as u32 | padded << 8 | u32::from(straight) << 10 | deepest << 11 | (spot.array as u32) << 16;
        Row { cell, place, material: PLAIN_MATERIAL, ink, core }
    }

    pub fn whole_row(&self) -> Row {
        self.row(Form::Colors, Area::whole(self.size))
    }

    /// The row of an area with its true outline, if that is known. Unless it may `scan`, it goes by the image's.
    pub fn outlined_row(&self, area: Area, scan: bool) -> Row {
        let row = self.row(Form::Colors, area);
        let Some(whole) = self.outline.as_ref().filter(|_| area.pixels() > 0) else { return row };
        let skip_scan = !scan || area.size == self.size;
        let scanned =
            (!skip_scan).then(|| self.image()).flatten().map(|image| Outline::of(&image, area.corner, area.size));
        let [ink, core] = scanned.unwrap_or_else(|| whole.within(area.corner, area.size)).filtered(area.size);
        Row { ink, core, ..row }
    }
}

pub(super) fn halved(size: UVec2, times: u32) -> UVec2 {
    size.map(|side| side.div_ceil(1 << times))
}

pub(super) struct Images {
    pub atlas: Atlas,
    /// By asset id.
    pub packed: Vec<Option<Packed>>,
    /// What the GPU has not seen, by asset id.
    pub unsent: BTreeMap<(usize, Form), Vec<Area>>,
    pub max_side: u32,
    pub max_layers: u32,
    pub reads_blocks: bool,
}

impl Images {
    #[inline]
    pub fn get(&self, id: AssetId) -> Option<&Packed> {
        self.packed.get(id.index())?.as_ref()
    }

    /// Packs what an asset holds now, unless it is still loading or packed already. Returns whether it did.
    pub fn pack(&mut self, handle: &Handle<Image>) -> bool {
        let known = self
            .get(handle.id())
            .is_some_and(|old| if old.is_stand_in() { handle.get().is_none() } else { old.image().is_some() });
        let wanted = !known && !matches!(handle.state(), LoadState::Loading);
        wanted.then(|| self.repack(handle, 0, false)).is_some()
    }

    /// Packs an asset anew, halved `dropped` times.
    pub fn repack(&mut self, handle: &Handle<Image>, dropped: u32, edited: bool) {
        let usable = handle.get().filter(|image| {
            let ([width, height], limit) = (image.size().to_array(), self.max_side);
            if width.max(height) > limit {
                let name = handle.path().unwrap_or("an image");
                log::error!("{name}: it is {width}×{height}, but this GPU takes at most {limit}×{limit}");
            }
            width.max(height) <= limit
        });
        self.forget(handle.id());
        match usable {
            Some(image) => {
                let source = Source::Asset { handle: handle.downgrade(), version: handle.version() };
                self.store(handle.id(), &image, source, dropped, edited);
            }
            None => self.stand_in(handle.id(), placeholder()),
        }
    }

    /// Follows a change that the game has made in place. Returns whether what was made from the image is outdated.
    pub fn edit(&mut self, handle: &Handle<Image>) -> bool {
        let Some((packed, image)) = self.get(handle.id()).zip(handle.get()) else { return false };
        let same = packed.image().is_some() && packed.sheet.as_ref().map(Arc::as_ptr) == image.sheet().map(Arc::as_ptr);
        if packed.dropped > 0
            || !same
            || (packed.sampling, packed.storage) != (image.sampling(), self.storage(&image, 0))
        {
            self.repack(handle, 0, true);
            return true;
        }
        let (forms, mut token) = (1 + usize::from(packed.normals.is_some()), packed.token);
        let changes = image.changes_since(&mut token);
        for form in [Form::Colors, Form::Normals].into_iter().take(forms) {
            let unsent = self.unsent.entry((handle.id().index(), form)).or_default();
            unsent.extend(&changes);
            if unsent.len() > MOST_UNSENT {
                *unsent = vec![Area::whole(image.size())];
            }
        }
        let packed = self.packed[handle.id().index()].as_mut().expect("it was found above");
        (packed.outline, packed.token) = (None, token);
        !std::mem::replace(&mut packed.edited, true)
    }

    /// Makes sure that a packed image has its [`Form::Normals`].
    pub fn pack_normals(&mut self, id: AssetId) {
        let Some(packed) = self.packed[id.index()].as_mut().filter(|packed| packed.normals.is_none()) else { return };
        if packed.storage == Storage::Bytes
            && !packed.outline.as_ref().is_some_and(|outline| outline.is_opaque(packed.size))
        {
            packed.normals =
                Some(self.atlas.insert(halved(packed.size, packed.dropped), Storage::Bytes, self.max_layers));
            self.unsent.insert((id.index(), Form::Normals), vec![Area::whole(packed.size)]);
        }
    }

    pub fn forget(&mut self, id: AssetId) {
        if let Some(packed) = self.packed.get_mut(id.index()).and_then(Option::take) {
            [packed.spot].iter().chain(&packed.normals).for_each(|spot| self.atlas.remove(spot));
            [Form::Colors, Form::Normals].into_iter().for_each(|form| _ = self.unsent.remove(&(id.index(), form)));
        }
    }

    /// Has all that lies in one array sent again.
    pub fn resend(&mut self, array: usize) {
        for (index, packed) in self.packed.iter().enumerate() {
            let Some(packed) = packed else { continue };
            let spots = [(Form::Colors, Some(&packed.spot)), (Form::Normals, packed.normals.as_ref())];
            let inside = spots.into_iter().filter(|(_, spot)| spot.is_some_and(|spot| spot.array == array));
            self.unsent.extend(inside.map(|(form, _)| ((index, form), vec![Area::whole(packed.size)])));
        }
    }

    /// How an image is kept on this GPU, once it has been halved `dropped` times.
    pub fn storage(&self, image: &Image, dropped: u32) -> Storage {
        let whole_blocks = image.size() % (4 << dropped) == UVec2::ZERO;
        match image
            .blocks()
            .filter(|blocks| self.reads_blocks && whole_blocks && blocks.levels.len() > dropped as usize)
        {
            Some(blocks) => {
                Storage::Blocks { compression: blocks.compression, levels: blocks.levels.len() as u32 - dropped }
            }
            None if image.is_target() => Storage::Target { hdr: image.is_hdr() },
            None => Storage::Bytes,
        }
    }

    fn stand_in(&mut self, id: AssetId, image: Image) {
        let image = Arc::new(image);
        self.store(id, &image, Source::StandIn(image.clone()), 0, false);
    }

    fn store(&mut self, id: AssetId, image: &Image, source: Source, dropped: u32, edited: bool) {
        let (size, storage) = (image.size(), self.storage(image, dropped));
        let outline =
            (storage == Storage::Bytes && dropped == 0 && !edited).then(|| Outline::of(image, UVec2::ZERO, size));
        let (spot, sheet) =
            (self.atlas.insert(halved(size, dropped), storage, self.max_layers), image.sheet().cloned());
        let mut token = 0;
        image.changes_since(&mut token);
        self.packed.resize_with(self.packed.len().max(id.index() + 1), || None);
        self.packed[id.index()] = Some(Packed {
            source,
            size,
            sheet,
            sampling: image.sampling(),
            storage,
            dropped,
            edited,
            spot,
            token,
            normals: None,
            outline,
        });
        self.unsent.insert((id.index(), Form::Colors), vec![Area::whole(size)]);
    }
}

/// Holds one white texel, for the default handle.
impl Default for Images {
    fn default() -> Self {
        let (atlas, packed, unsent) = (Atlas::default(), Vec::new(), BTreeMap::new());
        let mut images = Self { atlas, packed, unsent, max_side: Image::MAX_SIDE, max_layers: 1, reads_blocks: false };
        images.stand_in(AssetId::NONE, Image::filled(1, 1, Color::WHITE));
        images
    }
}

fn placeholder() -> Image {
    Image::from_fn(32, 32, |x, y| if (x / 8 + y / 8) % 2 == 0 { Color::MAGENTA } else { Color::BLACK })
}
