//! Decides how the light of a view is worked out, and writes what the shaders need for that.
//!
//! Flat, matt surfaces all get the same light, so it is summed once, in a *light map*. Each lamp is drawn on the
//! smallest map that shows it truly, and each map starts as the smaller one, enlarged. Other surfaces go through the
//! lamps of their tile of the screen.

use std::ops::Range;

use super::tiles::{self, Tiles};
use crate::{
    camera::{Layer, LayerMask},
    math::{Rect, Vec3, Vec4},
    render::{
        ViewList,
        looks::{Looks, Texel, texel},
        source::Features,
    },
};

/// How many sizes of light map there are. Each is half as wide as the last.
pub const LEVELS: usize = 4;

/// The width of a seam, in pixels, as `maps.wgsl` draws it.
const SEAM: f32 = 5.0;
/// Once seams would cover this share of where shadows fall, a map of full size costs less.
const MOST_SEAMS: f32 = 0.2;

/// The lights' part of the table, which follows the looks and the details.
#[derive(Default)]
pub struct FrameTable {
    pub texels: Vec<Texel>,
    pub start: usize,
    room: usize,
    overflowed: bool,
}

impl FrameTable {
    /// Empties it, to lie from `start` in a table of `size` texels.
    pub fn restart(&mut self, start: usize, size: usize) {
        self.texels.shrink_to(self.texels.len() * 4);
        self.texels.clear();
        (self.start, self.room) = (start, size.saturating_sub(start));
    }

    pub fn end(&self) -> u32 {
        (self.start + self.texels.len()) as u32
    }

    /// Returns where they are.
    pub fn push(&mut self, texels: &[Texel]) -> u32 {
        self.texels.extend_from_slice(texels);
        self.end() - texels.len() as u32
    }

    /// The same, unless that would fill half of it. The rest is for tiles.
    pub fn push_if_room(&mut self, texels: &[Texel]) -> Option<u32> {
        self.has_room(texels.len()).then(|| self.push(texels))
    }

    /// Adds a list of words that ends with 0, and returns where it is.
    pub fn push_words(&mut self, words: &[u32]) -> u32 {
        let (start, (fours, rest)) = (self.end(), words.as_chunks());
        self.texels.extend_from_slice(fours);
        self.texels.push(std::array::from_fn(|index| rest.get(index).copied().unwrap_or(0)));
        start
    }

    fn has_room(&mut self, count: usize) -> bool {
        let room = self.texels.len() + count <= self.room / 2;
        if !room && !std::mem::replace(&mut self.overflowed, true) {
            log::error!(
                "the lights in view and their shadows need more memory than a frame may take; some are left out"
            );
        }
        room
    }
}

/// Layers that the same lights reach are one class.
pub struct Classes {
    /// By layer, as a byte. It is empty if there is only one class.
    of_layer: Vec<u8>,
    /// A layer of each.
    pub layers: Vec<Layer>,
}

impl Classes {
    pub fn of(list: &ViewList) -> Self {
        let lights = &list.lights;
        let masks = lights.lamps.iter().map(|lamp| lamp.layers).chain(lights.ambients.iter().map(|ambient| ambient.1));
        let mut masks: Vec<_> = masks.filter(|&mask| mask != LayerMask::ALL).collect();
        masks.sort_unstable();
        masks.dedup();
        let mut classes = Self { of_layer: Vec::new(), layers: vec![Layer(0)] };
        for layer in (0..=u8::MAX).map(|byte| Layer(byte.cast_signed())).take_while(|_| !masks.is_empty()) {
            let alike = |&other: &Layer| masks.iter().all(|mask| mask.contains(layer) == mask.contains(other));
            let class = classes.layers.iter().position(alike).unwrap_or(classes.layers.len());
            classes.layers.extend((class == classes.layers.len()).then_some(layer));
            classes.of_layer.push(class as u8);
        }
        classes
    }

    #[inline]
    pub fn class(&self, layer: impl FnOnce() -> Layer) -> u8 {
        if self.layers.len() == 1 { 0 } else { self.of_layer[usize::from(layer().0.cast_unsigned())] }
    }
}

/// The light of one class in one view.
#[derive(Default)]
pub struct Lit {
    pub ambient: Vec3,
    /// Where the list of all its lamps is, and the stretch of that for each level with what those lamps need.
    pub lamps: Option<u32>,
    pub levels: [(Range<u32>, Features); LEVELS],
    /// Where the seams are, and how many.
    pub seams: (u32, u32),
    pub tiles: Tiles,
    /// The arrays that cookies are in.
    pub arrays: Vec<u32>,
}

impl Lit {
    /// The light that reaches `layer`. `wanted` says in which ways, and `target` is the array that is drawn on.
    pub fn new(
        list: &ViewList,
        layer: Layer,
        wanted: Features,
        looks: &Looks,
        target: Option<u32>,
        table: &mut FrameTable,
    ) -> Self {
        let (lights, view) = (&list.lights, &list.view);
        let ambients = lights.ambients.iter().filter(|ambient| ambient.1.contains(layer)).map(|ambient| ambient.0);
        let ambient = ambients.reduce(|a, b| a + b).filter(|_| lights.wanted).unwrap_or(Vec3::ONE);
        let mut lit = Self { ambient, ..Self::default() };
        let wanted_area = (wanted.intersects(Features::LAMPS) && !lights.lamps.is_empty()).then(|| list.lit_area());
        let Some(area) = wanted_area.flatten() else { return lit };

        let (pixel, mut smeared) = (view.pixel_size(), false);
        let casting =
            lights.lamps.iter().filter(|lamp| lamp.shadows.is_some()).filter_map(|lamp| lamp.reach_within(area));
        let shadowed =
            casting.map(|reach| reach.size().element_product()).sum::<f32>().min(area.size().element_product());
        let seams: f32 = lights.seams.iter().map(|[a, b]| (a.distance(*b) + SEAM * pixel) * SEAM * pixel).sum();
        let few_seams = seams < shadowed * MOST_SEAMS;
        let mut by_level: [Vec<u32>; LEVELS] = Default::default();
        let mut circles: Vec<(u32, Vec3, Rect)> = Vec::with_capacity(lights.lamps.len());
        for lamp in lights.lamps.iter().filter(|lamp| lamp.layers.contains(layer)) {
            let Some(reaches) = lamp.reach_within(area).filter(|_| table.has_room(0)) else { continue };
            let cookie = lamp.cookie.map(|(look, _)| looks.row(look)).filter(|row| Some(row.array()) != target);
            let ((record, features), level) = (lamp.write(reaches, view, cookie, table), lamp.level(pixel, few_seams));
            lit.arrays.extend(cookie.map(|row| row.array()).filter(|array| !lit.arrays.contains(array)));
            lit.levels[level].1 |= features;
            by_level[level].push(record);
            smeared |= level > 0 && features.contains(Features::SHADOWS);
            circles.push((record, lamp.position.with_z(lamp.ground_radius()), reaches));
        }
        if circles.is_empty() {
            return lit;
        }
        let mut count = 0;
        for ((stretch, _), records) in lit.levels.iter_mut().zip(&by_level) {
            *stretch = count..count + records.len() as u32;
            count = stretch.end;
        }
        lit.lamps = Some(table.push_words(&by_level.concat()));

        if smeared && wanted.contains(Features::LIGHT_MAP) {
            let offsets = lights.seams.iter().filter(|[a, b]| a != b).map(|ends| ends.map(|end| end - view.center()));
            let seams: Vec<_> = offsets.map(|[a, b]| texel(Vec4::new(a.x, a.y, b.x, b.y))).collect();
            lit.seams = table.push_if_room(&seams).map_or((0, 0), |at| (at, seams.len() as u32));
        }
        if lit.seams.1 > 0 || wanted.intersects(Features::PIXEL_LIGHT | Features::VERTEX_LIGHT) {
            lit.tiles = tiles::write(&circles, view, table.room / 4, table);
        }
        lit
    }

    /// What all its lamps need.
    pub fn lamp_features(&self) -> Features {
        self.levels.iter().fold(Features::empty(), |all, level| all | level.1)
    }

    /// What is left of a batch's features in this light.
    pub fn narrow(&self, features: Features) -> Features {
        if self.lamps.is_none() {
            return features - Features::LAMPS - Features::LIGHT.when(self.ambient == Vec3::ONE);
        }
        features | self.lamp_features().when(features.intersects(Features::PIXEL_LIGHT | Features::VERTEX_LIGHT))
    }
}
