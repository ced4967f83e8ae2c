//! Fills a run from the rows of one of the ECS's tables, a column at a time.

use std::ops::Range;

use bevy_ecs::{prelude::*, query::ContiguousQueryData};

use super::{
    Lineage, Opacity, Parallax, Quad, Run, SortKey, Visible, YSort, Z,
    key::{DEPTH, LAYER, RANK, SPAWN_HIGH, SPAWN_LOW, Y, ordered, ordered_layer},
    placement::Style,
};
use crate::{
    camera::{Layer, LayerMask, View},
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
);

/// What a query that bakes drawables asks for, to pass to [`Rows::new`].
pub type Placing = (Entity, &'static WorldTransform, Has<ChildOf>, Has<Children>, Settings);

/// A mask for each block of a job.
pub type Masks = [u64; JOB_SIZE / BLOCK];

/// The drawables of one table. It gives their quads their order, opacity and parallax, and culls them.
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
    /// Members of a family take all of the above from here instead.
    family: Option<(&'a Lineage, &'a Hierarchy)>,
}

impl<'a> Rows<'a> {
    /// Takes one table from `contiguous_iter` on a query with [`Placing`].
    pub fn new(
        table: <Placing as ContiguousQueryData>::Contiguous<'a, 'a>,
        lineage: &'a Lineage,
        hierarchy: &'a Hierarchy,
    ) -> Self {
        let (entities, worlds, child, parent, settings) = table;
        let (spawns, layers, depths, y_sorts, opacities, visibilities, parallaxes) = settings;
        let family = (child || parent).then_some((lineage, hierarchy));
        Self { entities, worlds, spawns, layers, depths, y_sorts, opacities, visibilities, parallaxes, family }
    }

    /// The entity in each row.
    pub fn entities(&self) -> &'a [Entity] {
        self.entities
    }

    /// Whether the table's entities have a [`Parallax`] of their own.
    pub fn has_parallax(&self) -> bool {
        self.parallaxes.is_some()
    }

    /// Makes `run` hold a quad for each of up to [`JOB_SIZE`] `rows` that `masks` picks and that the view shows.
    /// `quad` makes it from the row of `column`. The others' bits are cleared.
    #[inline]
    pub fn bake<T>(
        &self,
        rows: Range<usize>,
        masks: &mut Masks,
        (view, layers): (&View, LayerMask),
        run: &mut Run,
        column: &[T],
        quad: impl Fn(&T, &WorldTransform) -> Quad,
    ) {
        let bounds = view.bounds();
        let styled = match self.family {
            Some((lineage, _)) => lineage.any_styled(),
            None => self.opacities.is_some() || self.visibilities.is_some() || self.has_parallax(),
        };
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
            keep &= Quad::overlapping(&quads[start..], bounds);
            if keep != full_mask(quads.len() - start) {
                *mask = discard(quads, start, keep, *mask);
            }
        }
        if !run.is_empty() {
            self.write_keys(rows, masks, run);
        }
    }

    fn layer(&self, row: usize) -> Layer {
        at(self.layers, row).copied().unwrap_or_default()
    }

    /// Fades and shifts `quads`, and returns a bit for each that is to be drawn.
    fn restyle(&self, rows: impl Iterator<Item = usize>, quads: &mut [Quad], view: &View, layers: LayerMask) -> u64 {
        let mut keep = 0;
        for (index, (row, quad)) in rows.zip(quads).enumerate() {
            let inherited =
                self.family.and_then(|(lineage, hierarchy)| Some(lineage.style(hierarchy.slot(self.entities[row])?)));
            let (layer, style) = inherited.unwrap_or_else(|| {
                (
                    self.layer(row),
                    Style::new(at(self.opacities, row), at(self.visibilities, row), at(self.parallaxes, row)),
                )
            });
            keep |= u64::from(layers.contains(layer) && style.apply(quad, view)) << index;
        }
        keep
    }

    fn write_keys(&self, rows: Range<usize>, masks: &Masks, run: &mut Run) {
        let chosen = Chosen { rows, masks };
        if let Some((lineage, hierarchy)) = self.family {
            let mut slots = Vec::with_capacity(run.len());
            chosen.read(
                &mut slots,
                Some(self.entities),
                |&entity| hierarchy.slot(entity).map_or(u32::MAX, |slot| slot as u32),
                0,
            );
            lineage.write_keys(hierarchy, &slots, &mut run.keys);
            if slots.contains(&u32::MAX) {
                // These joined their families after propagation, and go by their own settings until the next frame.
                let rows = picked_among(chosen.rows, masks);
                for (index, row) in rows.enumerate().filter(|&(index, _)| slots[index] == u32::MAX) {
                    let key =
                        SortKey::new(self.layer(row), at(self.depths, row).map_or(0.0, |z| z.0), self.spawns[row]);
                    let y = at(self.y_sorts, row).map(|y_sort| self.worlds[row].position().y + y_sort.offset);
                    run.keys.set(index, slots.len(), y.map_or(key, |y| key.with_y(y)));
                }
            }
            return;
        }
        let fields = &mut run.keys.0;
        chosen.read(&mut fields[LAYER], self.layers, |&layer| ordered_layer(layer), ordered_layer(Layer(0)));
        chosen.read(&mut fields[DEPTH], self.depths, |z| ordered(z.0), ordered(0.0));
        match self.y_sorts {
            None => fields[Y].push(0),
            Some(y_sorts) => chosen.read_pairs(&mut fields[Y], self.worlds, y_sorts, |world, y_sort| {
                ordered(world.position().y + y_sort.offset)
            }),
        }
        let high = |spawn: &SpawnOrder| (spawn.get() >> 32) as u32;
        chosen.read(&mut fields[SPAWN_HIGH], Some(self.spawns).filter(|_| SpawnOrder::any_above_32_bits()), high, 0);
        chosen.read(&mut fields[SPAWN_LOW], Some(self.spawns), |spawn| spawn.get() as u32, 0);
        fields[RANK].push(0);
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

/// The rows of a job that are drawn.
struct Chosen<'a> {
    rows: Range<usize>,
    masks: &'a Masks,
}

impl Chosen<'_> {
    /// Fills `field` with a value for each row of `column`, or if there is no such column with the one value `absent`.
    #[inline]
    fn read<T>(&self, field: &mut Vec<u32>, column: Option<&[T]>, value: impl Fn(&T) -> u32, absent: u32) {
        match column {
            Some(column) => self.read_pairs(field, column, column, |item, _| value(item)),
            None => field.push(absent),
        }
    }

    #[inline]
    fn read_pairs<A, B>(&self, field: &mut Vec<u32>, a: &[A], b: &[B], value: impl Fn(&A, &B) -> u32) {
        for (block, &mask) in pieces(self.rows.clone(), BLOCK).zip(self.masks) {
            if mask == full_mask(block.len()) {
                field.extend(a[block.clone()].iter().zip(&b[block]).map(|(a, b)| value(a, b)));
            } else {
                let mut rows = picked(block.start, mask);
                // With its length known, `extend` makes room just once.
                field.extend((0..mask.count_ones()).map(|_| rows.next().map_or(0, |row| value(&a[row], &b[row]))));
            }
        }
    }
}
