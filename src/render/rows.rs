//! Fills a run from the rows of one of the ECS's tables, a column at a time.

mod keys;
mod space;

use std::ops::Range;

use bevy_ecs::{prelude::*, query::ContiguousQueryData};

use super::{
    Billboard, Elevation, Lineage, Look, Mask, MaskId, Opacity, Parallax, Params, Pen, Quad, Run, Textures, Tilt,
    Unlit, Visible, YSort, Z, mask::Masked, placement::Style, stance::Stances,
};
use crate::{
    camera::{Layer, LayerMask, View},
    math::{Affine2, Vec2},
    parallel::JOB_SIZE,
    table::{BLOCK, full_mask, picked, picked_among, pieces},
    transform::{Hierarchy, SpawnOrder, WorldTransform},
};

pub(super) type Settings = (
    &'static SpawnOrder,
    Option<&'static Layer>,
    Option<&'static Z>,
    Option<&'static YSort>,
    Option<&'static Opacity>,
    Option<&'static Visible>,
    Option<&'static Parallax>,
    Has<Unlit>,
    Stances,
);

/// What a query that bakes drawables asks for, to pass to [`Rows::new`].
pub type Placing =
    (Entity, &'static WorldTransform, Has<ChildOf>, Has<Children>, Settings, Has<Mask>, Option<&'static Params>);

/// A word for each block of a job, with a bit for each row.
pub type Picks = [u64; JOB_SIZE / BLOCK];

/// Where and how one entity shows in a view, with all that it inherits.
#[derive(Clone, Copy, Debug)]
pub struct Placed {
    /// From its own space to the world, after parallax.
    pub world: Affine2,
    /// How far parallax has moved it.
    pub shift: Vec2,
    /// From 0 to 1.
    pub opacity: f32,
    /// Whether it is [`Unlit`].
    pub unlit: bool,
}

/// The drawables of one table. It gives their quads their order, opacity, parallax and plane, and culls them.
pub struct Rows<'a> {
    entities: &'a [Entity],
    worlds: &'a [WorldTransform],
    spawns: &'a [SpawnOrder],
    layers: Option<&'a [Layer]>,
    depths: Option<&'a [Z]>,
    y_sorts: Option<&'a [YSort]>,
    opacities: Option<&'a [Opacity]>,
    visibilities: Option<&'a [Visible]>,
    parallaxes: Option<&'a [Parallax]>,
    unlit: bool,
    stances: (Option<&'a [Billboard]>, Option<&'a [Elevation]>, Option<&'a [Tilt]>),
    /// Members of a family take all of the above from here instead.
    family: Option<(&'a Lineage, &'a Hierarchy)>,
    /// It is there if any of them may be masked.
    masked: Option<&'a Masked>,
    params: Option<&'a [Params]>,
}

impl<'a> Rows<'a> {
    /// Takes one table from `contiguous_iter` on a query with [`Placing`].
    pub fn new(
        table: <Placing as ContiguousQueryData>::Contiguous<'a, 'a>,
        lineage: &'a Lineage,
        hierarchy: &'a Hierarchy,
    ) -> Self {
        let (entities, worlds, child, parent, settings, has_mask, params) = table;
        let (spawns, layers, depths, y_sorts, opacities, visibilities, parallaxes, unlit, stances) = settings;
        let family = (child || parent).then_some((lineage, hierarchy));
        let masked = (has_mask || family.is_some() && !lineage.masked.by_slot.is_empty()).then_some(&lineage.masked);
        Self {
            entities,
            worlds,
            spawns,
            layers,
            depths,
            y_sorts,
            opacities,
            visibilities,
            parallaxes,
            unlit,
            stances,
            family,
            masked,
            params,
        }
    }

    /// The entity in each row.
    pub fn entities(&self) -> &'a [Entity] {
        self.entities
    }

    /// Whether the table's entities have a [`Parallax`] of their own.
    pub fn has_parallax(&self) -> bool {
        self.parallaxes.is_some()
    }

    /// Whether any of them may be faded, hidden, shifted or unlit.
    pub fn is_styled(&self) -> bool {
        match self.family {
            Some((lineage, _)) => lineage.any_styled(),
            None => self.opacities.is_some() || self.visibilities.is_some() || self.has_parallax() || self.unlit,
        }
    }

    /// Whether they may have masks or parameters, which only [`Rows::redraw`] applies.
    pub fn need_redrawing(&self) -> bool {
        self.masked.is_some() || self.params.is_some()
    }

    /// Where and how a row shows in a view, unless it is hidden.
    #[inline]
    pub fn placed(&self, row: usize, view: &View) -> Option<Placed> {
        let (mut world, style) =
            (self.worlds[row].affine(), if self.is_styled() { self.style(row).1 } else { Style::PLAIN });
        world.translation += style.shift(view);
        (!style.hidden).then_some(Placed {
            world,
            shift: style.shift(view),
            opacity: style.opacity,
            unlit: style.unlit,
        })
    }

    /// After [`Rows::bake`], has `draw` replace the quad of each row with any number of them. It gets the row, the
    /// quad, and a pen with the row's mask and parameters. Before that, `look` can change or drop the quad's look.
    #[inline]
    pub fn redraw(
        &self,
        rows: Range<usize>,
        masks: &Picks,
        run: &mut Run,
        textures: &Textures,
        look: impl Fn(usize, Look) -> Option<Look>,
        mut draw: impl FnMut(usize, Quad, &mut Pen),
    ) {
        let mut rows = picked_among(rows, masks);
        run.redraw(|quad, pen| {
            let Some((row, look)) = rows.next().and_then(|row| Some((row, look(row, quad.look)?))) else { return };
            self.dress(row, look, textures, pen);
            draw(row, Quad { look, ..quad }, pen);
        });
    }

    /// Gives a pen the mask of a row, and its parameters for the material of `look`.
    #[inline]
    pub fn dress(&self, row: usize, look: Look, textures: &Textures, pen: &mut Pen) {
        pen.with_mask(self.mask(row));
        if let Some(params) = self.params {
            pen.with_params(&params[row], look, textures);
        }
    }

    /// Makes `run` hold a quad for each of up to [`JOB_SIZE`] `rows` that `masks` picks and that the view shows.
    /// `quad` makes it from the row of `column`. The others' bits are cleared.
    #[inline]
    pub fn bake<T>(
        &self,
        rows: Range<usize>,
        masks: &mut Picks,
        (view, layers): (&View, LayerMask),
        run: &mut Run,
        column: &[T],
        quad: impl Fn(&T, &WorldTransform) -> Quad,
    ) {
        let (bounds, styled) = (view.bounds(), self.is_styled());
        let mut lifter = space::Lifter::new(self, view);
        run.clear();
        for (block, mask) in pieces(rows.clone(), BLOCK).zip(&mut *masks).filter(|(_, mask)| **mask != 0) {
            let (start, quads) = (run.len(), &mut run.quads);
            if *mask == full_mask(block.len()) {
                let pairs = column[block.clone()].iter().zip(&self.worlds[block.clone()]);
                quads.extend(pairs.map(|(drawable, world)| quad(drawable, world)));
            } else {
                quads.extend(picked(block.start, *mask).map(|row| quad(&column[row], &self.worlds[row])));
            }
            let mut keep = u64::MAX;
            if styled || layers != LayerMask::ALL {
                keep = self.restyle(picked(block.start, *mask), &mut quads[start..], view, layers);
            }
            keep = match &mut lifter {
                None => keep & Quad::overlapping(&quads[start..], bounds),
                Some(lifter) => lifter.lift((block.start, *mask), keep, run, start),
            };
            if keep != full_mask(run.quads.len() - start) {
                *mask = discard(&mut run.quads, start, keep, *mask);
            }
        }
        if !run.is_empty() {
            self.write_keys(rows, masks, run);
            if lifter.is_some() {
                space::Lifter::finish(run);
            }
        }
    }

    #[inline]
    pub(super) fn mask(&self, row: usize) -> MaskId {
        let Some(masked) = self.masked else { return MaskId::NONE };
        let inherited = self.slot(row).and_then(|slot| masked.by_slot.get(slot));
        *inherited.or_else(|| masked.alone.get(&self.entities[row])).unwrap_or(&MaskId::NONE)
    }

    pub(super) fn inherited_layer(&self, row: usize) -> Layer {
        self.style(row).0
    }

    fn layer(&self, row: usize) -> Layer {
        at(self.layers, row).copied().unwrap_or_default()
    }

    #[inline]
    fn slot(&self, row: usize) -> Option<usize> {
        self.family?.1.slot(self.entities[row])
    }

    #[inline(always)]
    fn style(&self, row: usize) -> (Layer, Style) {
        let inherited = self.family.zip(self.slot(row)).map(|((lineage, _), slot)| lineage.style(slot));
        inherited.unwrap_or_else(|| {
            let (opacity, visible) = (at(self.opacities, row), at(self.visibilities, row));
            (self.layer(row), Style::new(opacity, visible, at(self.parallaxes, row), self.unlit))
        })
    }

    /// Fades and shifts `quads`, and returns a bit for each that is to be drawn.
    fn restyle(&self, rows: impl Iterator<Item = usize>, quads: &mut [Quad], view: &View, layers: LayerMask) -> u64 {
        let mut keep = 0;
        for (index, (row, quad)) in rows.zip(quads).enumerate() {
            let (layer, style) = self.style(row);
            keep |= u64::from(layers.contains(layer) && style.apply(quad, view)) << index;
        }
        keep
    }
}

fn at<T>(column: Option<&[T]>, row: usize) -> Option<&T> {
    column.map(|column| &column[row])
}

/// Of the quads from `start`, which came from the rows in `mask`, drops those that `keep` has no bit for.
/// Returns the mask of the rows that are left.
fn discard(quads: &mut Vec<Quad>, start: usize, keep: u64, mut mask: u64) -> u64 {
    let (count, rows) = (quads.len() - start, mask);
    for (to, from) in (start..).zip(picked(start, keep)).skip(keep.trailing_ones() as usize) {
        quads[to] = quads[from];
    }
    quads.truncate(start + keep.count_ones() as usize);
    if keep == 0 || rows == full_mask(count) {
        return keep;
    }
    picked(0, rows).enumerate().for_each(|(index, bit)| mask ^= (!keep >> index & 1) << bit);
    mask
}
