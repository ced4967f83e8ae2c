//! Finding and marking changes in whole columns of the ECS's tables, for systems that use `contiguous_iter`.
//!
//! Rows come in blocks of [`BLOCK`], with one bit for each.

use std::{
    ops::Range,
    sync::atomic::{AtomicBool, Ordering},
};

use bevy_ecs::{
    change_detection::{ContiguousComponentTicksMut, Tick},
    entity_disabling::Disabled,
    prelude::*,
};

use crate::parallel::JOB_SIZE;

/// How many rows one mask stands for.
pub const BLOCK: usize = 64;

/// The filter for systems that keep track of changes, which must also see what happens to disabled entities.
// `contiguous_iter` does not take `Allow<Disabled>`.
pub type EvenDisabled = Or<(With<Disabled>, Without<Disabled>)>;

/// Why `contiguous_iter` cannot fail on a query that names no sparse-set component.
pub const DENSE: &str = "the query's components are all stored in tables";

/// The rows of one column that changed after some tick. The default has none.
#[derive(Clone, Copy, Default)]
pub struct Changes<'a> {
    /// Empty if it is known that nothing changed.
    ticks: &'a [Tick],
    now: u32,
    age: u32,
}

impl<'a> Changes<'a> {
    /// A column's values, and what changed in it since the system last ran.
    ///
    /// An untouched column of a `#[component(summary_tick)]` type is known to be so without a look at its rows.
    pub fn split<T>(column: ContiguousRef<'a, T>) -> (&'a [T], Self) {
        let (values, column) = ContiguousRef::split(column);
        let ticks = if column.summary_tick_is_changed() == Some(false) { &[] } else { column.changed() };
        let now = column.this_run().get();
        (values, Self { ticks, now, age: now.wrapping_sub(column.last_run().get()) })
    }

    /// Just what changed in a column since the system last ran.
    pub fn of<T>(column: ContiguousRef<'a, T>) -> Self {
        Self::split(column).1
    }

    /// Those of these changes that came after `tick`.
    pub fn after(self, tick: Tick) -> Self {
        Self { age: self.age.min(self.now.wrapping_sub(tick.get())), ..self }
    }

    /// False if it is certain that no row changed.
    pub fn possible(&self) -> bool {
        !self.ticks.is_empty()
    }

    /// Whether any of `rows` changed. For rows that did not, this is the quickest way to find out.
    #[inline]
    pub fn any(&self, rows: Range<usize>) -> bool {
        let ticks = self.ticks.get(rows).unwrap_or_default();
        ticks.chunks(4 * BLOCK).any(|ticks| ticks.iter().fold(false, |any, &tick| any | self.includes(tick)))
    }

    /// Those of `rows` that changed.
    #[inline]
    pub fn among(self, rows: Range<usize>) -> impl Iterator<Item = usize> {
        let rows = if self.any(rows.clone()) { rows } else { 0..0 };
        pieces(rows, BLOCK).flat_map(move |block| picked(block.start, self.mask(block)))
    }

    #[inline]
    fn includes(&self, tick: Tick) -> bool {
        self.now.wrapping_sub(tick.get()) < self.age
    }

    /// A bit for each changed row among `rows`, of which there are at most [`BLOCK`].
    #[inline]
    pub fn mask(&self, rows: Range<usize>) -> u64 {
        let Some(ticks) = self.ticks.get(rows) else { return 0 };
        let changed = |tick: &Tick| self.includes(*tick);
        // Counting vectorises, and most blocks have changed throughout or not at all.
        match ticks.iter().map(|tick| u32::from(changed(tick))).sum::<u32>() as usize {
            0 => 0,
            count if count == ticks.len() => full_mask(count),
            _ => {
                let mut bytes = [0; BLOCK];
                bytes.iter_mut().zip(ticks).for_each(|(byte, tick)| *byte = u8::from(changed(tick)));
                // The product gathers the low bits of eight bytes in its top byte.
                let gather = |bytes: &[u8; 8]| u64::from_le_bytes(*bytes).wrapping_mul(0x0102_0408_1020_4080) >> 56;
                bytes.as_chunks().0.iter().rev().fold(0, |mask, bytes| mask << 8 | gather(bytes))
            }
        }
    }
}

/// A mask of the first `count` rows, from 1 to [`BLOCK`].
#[inline]
pub fn full_mask(count: usize) -> u64 {
    u64::MAX >> (BLOCK - count)
}

/// `rows`, cut into pieces of at most `size`.
#[inline]
pub fn pieces(rows: Range<usize>, size: usize) -> impl Iterator<Item = Range<usize>> {
    rows.clone().step_by(size).map(move |start| start..rows.end.min(start + size))
}

/// The rows that `mask` picks from the block that begins at `start`.
#[inline]
pub fn picked(start: usize, mut mask: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let bit = (mask != 0).then(|| mask.trailing_zeros() as usize)?;
        mask &= mask - 1;
        Some(start + bit)
    })
}

/// Those of `rows` that `masks` picks, with one mask for each block.
#[inline]
pub fn picked_among(rows: Range<usize>, masks: &[u64]) -> impl Iterator<Item = usize> {
    pieces(rows, BLOCK).zip(masks).flat_map(|(block, &mask)| picked(block.start, mask))
}

/// A column that several threads can write to, marking only the rows that they change.
pub struct Column<'a, T> {
    values: &'a mut [T],
    ticks: ContiguousComponentTicksMut<'a>,
    touched: AtomicBool,
}

impl<T> Drop for Column<'_, T> {
    fn drop(&mut self) {
        if *self.touched.get_mut() {
            // Marking no rows sets just the table's summary.
            self.ticks.reborrow().slice(0..0).mark_all_as_changed();
        }
    }
}

impl<'a, T> Column<'a, T> {
    /// Takes the column.
    pub fn new(column: ContiguousMut<'a, T>) -> Self {
        let (values, ticks) = ContiguousMut::bypass_change_detection_split(column);
        Self { values, ticks, touched: AtomicBool::new(false) }
    }

    /// How many rows there are.
    pub fn rows(&self) -> usize {
        self.values.len()
    }

    /// The column in parts of [`JOB_SIZE`] rows.
    pub fn parts(&mut self) -> impl Iterator<Item = ColumnPart<'_, T>> {
        let (now, last_run) = (self.ticks.this_run(), self.ticks.last_run());
        let column_touched = &self.touched;
        let parts = self.values.chunks_mut(JOB_SIZE).zip(self.ticks.changed_mut().chunks_mut(JOB_SIZE));
        parts.enumerate().map(move |(index, (values, ticks))| ColumnPart {
            start: index * JOB_SIZE,
            values,
            ticks,
            now,
            last_run,
            touched: false,
            column_touched,
        })
    }
}

/// Some rows of a [`Column`]. They keep the numbers that they have in the table.
pub struct ColumnPart<'a, T> {
    start: usize,
    values: &'a mut [T],
    ticks: &'a mut [Tick],
    now: Tick,
    last_run: Tick,
    touched: bool,
    column_touched: &'a AtomicBool,
}

impl<T> Drop for ColumnPart<'_, T> {
    fn drop(&mut self) {
        if self.touched {
            self.column_touched.store(true, Ordering::Relaxed);
        }
    }
}

impl<T> ColumnPart<'_, T> {
    /// The rows in this part.
    #[inline]
    pub fn rows(&self) -> Range<usize> {
        self.start..self.start + self.values.len()
    }

    /// Reads a row.
    #[inline]
    pub fn get(&self, row: usize) -> &T {
        &self.values[row - self.start]
    }

    /// Marks a row as changed, and lends it.
    #[inline]
    pub fn change(&mut self, row: usize) -> &mut T {
        (self.ticks[row - self.start], self.touched) = (self.now, true);
        &mut self.values[row - self.start]
    }

    /// Marks the [`BLOCK`] rows from `start` as changed, and lends them.
    #[inline]
    pub fn change_block(&mut self, start: usize) -> &mut [T; BLOCK] {
        self.ticks[start - self.start..][..BLOCK].fill(self.now);
        self.touched = true;
        self.values[start - self.start..].first_chunk_mut().expect("there were as many ticks")
    }

    /// Lends all of this part without marking it. Its first row is at index 0.
    #[inline]
    pub fn bypass(&mut self) -> &mut [T] {
        self.values
    }

    /// Those of this part's rows that changed since the system last ran, counted from the first of them.
    #[inline]
    pub fn changes(&self) -> Changes<'_> {
        Changes { ticks: self.ticks, now: self.now.get(), age: self.now.get().wrapping_sub(self.last_run.get()) }
    }
}
