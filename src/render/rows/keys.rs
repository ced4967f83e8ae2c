//! The places of a table's rows in the draw order.

use std::ops::Range;

use super::{Picks, Rows, at};
use crate::{
    camera::Layer,
    render::{
        Run, SortKey,
        key::{DEPTH, LAYER, RANK, SPAWN_HIGH, SPAWN_LOW, Y, ordered, ordered_layer},
    },
    table::{BLOCK, full_mask, picked, picked_among, pieces},
    transform::SpawnOrder,
};

impl Rows<'_> {
    /// The place of one row in the draw order, on the ground and without perspective. See [`Rows::key_on`].
    pub fn key(&self, row: usize) -> SortKey {
        if let Some(((lineage, hierarchy), slot)) = self.family.zip(self.slot(row)) {
            return lineage.key(hierarchy, slot);
        }
        let key = SortKey::new(self.layer(row), at(self.depths, row).map_or(0.0, |z| z.0), self.spawns[row]);
        at(self.y_sorts, row).map_or(key, |y_sort| key.with_y(self.worlds[row].position().y + y_sort.offset))
    }

    pub(super) fn write_keys(&self, rows: Range<usize>, masks: &Picks, run: &mut Run) {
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
                    run.keys.set(index, slots.len(), self.key(row));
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

/// The rows of a job that are drawn.
struct Chosen<'a> {
    rows: Range<usize>,
    masks: &'a Picks,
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
