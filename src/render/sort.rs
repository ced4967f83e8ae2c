//! Puts the quads of many runs in order.
//!
//! Runs whose keys do not interleave are only put one after another. The others are radix-sorted, by just those bits
//! of their keys that differ.

use std::ops::Range;

use super::{Quad, Run, SortKey};
use crate::{
    parallel::{self, JOB_SIZE},
    table::pieces,
};

/// Fewer quads than this are sorted by comparing their keys.
const FEW: usize = 96;
/// The bits that one pass of the radix sort deals with.
const DIGIT: u32 = 11;

/// A quad, by where it is, and some leading bits of its key.
#[derive(Clone, Copy, Default)]
pub(super) struct Item {
    index: u16,
    run: u16,
    prefix: u32,
}

impl Item {
    #[inline]
    fn key(self, runs: &[Run]) -> &SortKey {
        &runs[usize::from(self.run)].keys[usize::from(self.index)]
    }
}

/// Quads that are drawn one after another.
#[derive(Clone, Copy)]
pub(super) enum Piece<'a> {
    Straight(&'a [Quad]),
    Gathered(&'a [Item], &'a [Run]),
}

impl<'a> Piece<'a> {
    pub fn len(self) -> usize {
        match self {
            Self::Straight(quads) => quads.len(),
            Self::Gathered(items, _) => items.len(),
        }
    }

    #[inline]
    pub fn quad(self, index: usize) -> &'a Quad {
        match self {
            Self::Straight(quads) => &quads[index],
            Self::Gathered(items, runs) => &runs[usize::from(items[index].run)].quads[usize::from(items[index].index)],
        }
    }
}

enum Span {
    Run(usize),
    Items(Range<usize>),
}

/// The order of one view's quads.
#[derive(Default)]
pub(super) struct Order {
    spans: Vec<Span>,
    items: Vec<Item>,
    scratch: Vec<Item>,
}

impl Order {
    pub fn clear(&mut self) {
        self.spans.clear();
    }

    pub fn pieces<'a>(&'a self, runs: &'a [Run]) -> impl Iterator<Item = Piece<'a>> {
        self.spans.iter().map(move |span| match span {
            Span::Run(run) => Piece::Straight(&runs[*run].quads),
            Span::Items(items) => Piece::Gathered(&self.items[items.clone()], runs),
        })
    }

    pub fn sort(&mut self, runs: &[Run]) {
        let fits = runs.len() <= 1 << 16 && runs.iter().all(|run| run.len() <= Run::MAX_LEN);
        assert!(fits, "a view takes up to 65,536 runs of up to 65,536 quads: spread the quads more evenly");
        let total = runs.iter().map(Run::len).sum();
        if self.items.len() < total || self.items.len() > total * 4 + JOB_SIZE {
            self.items = vec![Item::default(); total + total / 2];
            self.scratch = self.items.clone();
        }

        let filled = runs.iter().enumerate().filter(|(_, run)| !run.is_empty());
        let mut extents: Vec<_> = filled.map(|(index, run)| Extent::new(index, run)).collect();
        parallel::for_each(total / 4, extents.iter_mut(), |extent| extent.measure(&runs[extent.run].keys));
        extents.sort_by_key(|extent| extent.least);

        let (mut rest, mut sorted) = (&mut extents[..], 0);
        while let Some(first) = rest.first() {
            // Take every run that reaches into those taken so far.
            let (mut greatest, mut count) = (first.greatest, 1);
            while let Some(next) = rest.get(count).filter(|next| next.least <= greatest) {
                (greatest, count) = (greatest.max(next.greatest), count + 1);
            }
            match rest.split_off_mut(..count).expect("no more were counted than there are") {
                [only] if only.in_order => self.spans.push(Span::Run(only.run)),
                group => sorted = self.sort_group(group, runs, sorted),
            }
        }
    }

    /// Sorts the quads of several runs into the items from `start`, and returns where they end.
    fn sort_group(&mut self, group: &mut [Extent], runs: &[Run], start: usize) -> usize {
        group.sort_by_key(|extent| extent.run);
        let end = start + group.iter().map(|extent| runs[extent.run].len()).sum::<usize>();
        let spread = group.iter().fold(Spread::NONE, |spread, extent| spread.merge(extent.spread));
        let prefix = Prefix::new(spread);

        let mut free = &mut self.items[start..end];
        let jobs = group.iter().map(|e| (e.run, free.split_off_mut(..runs[e.run].len()).expect("room was made")));
        parallel::for_each((end - start) / 4, jobs, |(run, items)| {
            for (index, item) in items.iter_mut().enumerate() {
                *item = Item { index: index as u16, run: run as u16, prefix: 0 };
            }
            for window in prefix.windows() {
                items.iter_mut().zip(&runs[run].keys).for_each(|(item, key)| window.append(item, key));
            }
        });
        sort_by_prefix(&mut self.items[start..end], &mut self.scratch[start..end], &prefix, runs);
        self.spans.extend(pieces(start..end, JOB_SIZE).map(Span::Items));
        end
    }
}

/// Bounds on the keys of one run.
struct Extent {
    run: usize,
    least: SortKey,
    greatest: SortKey,
    in_order: bool,
    spread: Spread,
}

impl Extent {
    fn new(index: usize, run: &Run) -> Self {
        Self { run: index, least: run.keys[0], greatest: run.keys[run.len() - 1], in_order: true, spread: Spread::NONE }
    }

    fn measure(&mut self, keys: &[SortKey]) {
        self.spread = Spread::of(keys.iter());
        self.in_order = keys.is_sorted();
        if !self.in_order {
            (self.least, self.greatest) = (SortKey(self.spread.all), SortKey(self.spread.any));
        }
    }
}

/// The bits that are set in all of some keys, and in any of them.
#[derive(Clone, Copy)]
struct Spread {
    all: [u64; 3],
    any: [u64; 3],
}

impl Spread {
    const NONE: Self = Self { all: [u64::MAX; 3], any: [0; 3] };

    fn of<'a>(keys: impl Iterator<Item = &'a SortKey>) -> Self {
        keys.fold(Self::NONE, |spread, key| spread.merge(Self { all: key.0, any: key.0 }))
    }

    #[inline]
    fn merge(self, other: Self) -> Self {
        Self { all: [0, 1, 2].map(|i| self.all[i] & other.all[i]), any: [0, 1, 2].map(|i| self.any[i] | other.any[i]) }
    }
}

/// Neighbouring bits in one field of a key.
#[derive(Clone, Copy, Default)]
struct Window {
    word: usize,
    shift: u32,
    width: u32,
}

impl Window {
    #[inline]
    fn append(self, item: &mut Item, key: &SortKey) {
        let bits = key.0[self.word] >> self.shift & ((1 << self.width) - 1);
        item.prefix = (u64::from(item.prefix) << self.width | bits) as u32;
    }
}

/// The first 32 bits that can tell some keys apart.
#[derive(Default)]
struct Prefix {
    windows: [Window; 6],
    bits: u32,
    /// Whether keys with the same prefix can still differ.
    partial: bool,
}

impl Prefix {
    fn new(spread: Spread) -> Self {
        let mut prefix = Self::default();
        for field in 0..6 {
            let (word, base) = (field / 2, if field % 2 == 0 { 32 } else { 0 });
            let differing = ((spread.all[word] ^ spread.any[word]) >> base) as u32;
            if differing != 0 {
                let top = 32 - differing.leading_zeros();
                let needed = top - differing.trailing_zeros();
                let width = needed.min(32 - prefix.bits);
                prefix.windows[field] = Window { word, shift: base + top - width, width };
                prefix.bits += width;
                prefix.partial |= width < needed;
            }
        }
        prefix
    }

    fn windows(&self) -> impl Iterator<Item = Window> {
        self.windows.into_iter().filter(|window| window.width > 0)
    }
}

/// Sorts items that have been given their prefixes. Items with equal keys stay in order.
fn sort_by_prefix(items: &mut [Item], scratch: &mut [Item], prefix: &Prefix, runs: &[Run]) {
    if items.len() < FEW {
        return items.sort_by_key(|item| item.key(runs));
    }
    radix_sort(items, scratch, prefix.bits);
    if !prefix.partial {
        return;
    }
    for ties in items.chunk_by_mut(|a, b| a.prefix == b.prefix).filter(|ties| ties.len() > 1) {
        let mut next = Prefix::default();
        if ties.len() >= FEW {
            next = Prefix::new(Spread::of(ties.iter().map(|item| item.key(runs))));
            for item in ties.iter_mut() {
                let key = item.key(runs);
                item.prefix = 0;
                next.windows().for_each(|window| window.append(item, key));
            }
        }
        sort_by_prefix(ties, &mut scratch[..ties.len()], &next, runs);
    }
}

fn radix_sort<'a>(mut items: &'a mut [Item], mut scratch: &'a mut [Item], bits: u32) {
    let passes = bits.div_ceil(DIGIT);
    let width = bits.div_ceil(passes.max(1));
    let mask = ((1 << width) - 1) & ((1 << DIGIT) - 1);
    let digit = |item: &Item, pass: u32| (item.prefix >> (pass * width)) as usize & mask;

    let mut starts = [[0_u32; 1 << DIGIT]; 3];
    for item in items.iter() {
        for pass in 0..3 {
            if pass < passes {
                starts[pass as usize][digit(item, pass)] += 1;
            }
        }
    }
    for (pass, starts) in (0..passes).zip(&mut starts) {
        starts[..=mask].iter_mut().fold(0, |sum, start| sum + std::mem::replace(start, sum));
        for item in items.iter() {
            let start = &mut starts[digit(item, pass)];
            scratch[*start as usize] = *item;
            *start += 1;
        }
        std::mem::swap(&mut items, &mut scratch);
    }
    if passes % 2 == 1 {
        scratch.copy_from_slice(items);
    }
}
