//! Puts the quads of many runs in order. Runs whose keys do not interleave are only put one after another.

use std::ops::Range;

use super::{
    Quad, Run, SortKey,
    key::FIELDS,
    radix::{self, Item, Scratch, Spread},
};
use crate::{
    camera::Layer,
    parallel::{self, JOB_SIZE},
    table::pieces,
};

/// Quads that are drawn one after another.
#[derive(Clone, Copy)]
pub(super) enum Piece<'a> {
    Straight(&'a Run),
    Gathered(&'a [Item], &'a [Run]),
}

impl<'a> Piece<'a> {
    pub fn len(self) -> usize {
        match self {
            Self::Straight(run) => run.len(),
            Self::Gathered(items, _) => items.len(),
        }
    }

    /// How many of them [`Piece::quad`] can give: none, if they are deferred.
    pub fn at_hand(self) -> usize {
        if let Self::Straight(run) = self { run.quads.len() } else { self.len() }
    }

    /// Its quads, deferred or not.
    pub fn quads(self) -> impl Iterator<Item = Quad> {
        let made = if let Self::Straight(run) = self { run.made() } else { None };
        (0..self.len()).map(move |index| made.as_ref().map_or_else(|| *self.quad(index), |run| run.quads[index]))
    }

    #[inline]
    pub fn quad(self, index: usize) -> &'a Quad {
        match self {
            Self::Straight(run) => &run.quads[index],
            Self::Gathered(items, runs) => &runs[items[index].run()].quads[items[index].index()],
        }
    }

    #[inline]
    pub fn layer(self, index: usize) -> Layer {
        match self {
            Self::Straight(run) => run.keys.layer(index),
            Self::Gathered(items, runs) => runs[items[index].run()].keys.layer(items[index].index()),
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
    scratch: Scratch,
}

impl Order {
    pub fn clear(&mut self) {
        self.spans.clear();
    }

    pub fn pieces<'a>(&'a self, runs: &'a [Run]) -> impl Iterator<Item = Piece<'a>> {
        self.spans.iter().map(move |span| match span {
            Span::Run(run) => Piece::Straight(&runs[*run]),
            Span::Items(items) => Piece::Gathered(&self.items[items.clone()], runs),
        })
    }

    pub fn sort(&mut self, runs: &mut [Run]) {
        assert!(runs.len() <= 1 << 16, "a view takes up to 65,536 runs: put more quads in each");
        if self.items.len() > (runs.iter().map(Run::len).sum::<usize>() + JOB_SIZE) * 4 {
            *self = Self::default();
        }

        let filled = runs.iter().enumerate().filter(|(_, run)| !run.is_empty());
        let mut extents: Vec<_> = filled.map(|(index, run)| Extent::new(index, run)).collect();
        extents.sort_by_key(|extent| extent.least);

        let (mut rest, mut sorted) = (&extents[..], 0);
        while let Some(first) = rest.first() {
            // Take every run that reaches into those taken so far. Among equal keys, a later run comes later.
            let (mut greatest, mut count) = ((first.greatest, first.run), 1);
            while let Some(next) = rest.get(count).filter(|next| (next.least, next.run) < greatest) {
                (greatest, count) = (greatest.max((next.greatest, next.run)), count + 1);
            }
            match rest.split_off(..count).expect("no more were counted than there are") {
                [only] if only.is_in_order(&runs[only.run]) => self.spans.push(Span::Run(only.run)),
                group => sorted = self.sort_group(group, runs, sorted),
            }
        }
    }

    /// Sorts the quads of several runs into the items from `start`, and returns where they end.
    fn sort_group(&mut self, group: &[Extent], runs: &mut [Run], start: usize) -> usize {
        let spread = group.iter().fold(group[0].spread, |spread, extent| spread.merge(extent.spread));
        let mut group: Vec<_> = group.iter().map(|extent| extent.run).collect();
        group.sort();
        if group.iter().any(|&run| runs[run].is_deferred()) {
            let own = runs.iter_mut().enumerate().filter(|(index, _)| group.binary_search(index).is_ok());
            parallel::for_each(own, |(_, run)| run.made().into_iter().for_each(|made| *run = made));
        }
        let end = start + group.iter().map(|&run| runs[run].len()).sum::<usize>();
        self.items.resize(self.items.len().max(end), Item::default());
        radix::sort(&mut self.items[start..end], &group, spread, runs, &mut self.scratch);
        self.spans.extend(pieces(start..end, JOB_SIZE).map(Span::Items));
        end
    }
}

/// Bounds on the keys of one run.
struct Extent {
    run: usize,
    least: SortKey,
    greatest: SortKey,
    /// The first field that differs among them, if it never falls.
    rising: Option<usize>,
    spread: Spread,
}

impl Extent {
    fn new(index: usize, run: &Run) -> Self {
        let spread = Spread::of(|field| run.keys.0[field].iter().copied());
        let leading = (0..FIELDS).find(|&field| spread.differing(field) != 0).unwrap_or(0);
        let (mut least, mut greatest) = (SortKey(spread.all), SortKey(spread.any));
        let rising = run.keys.0[leading].is_sorted().then_some(leading);
        if rising.is_some() {
            (least.0[leading], greatest.0[leading]) =
                (run.keys.field(leading, 0), run.keys.field(leading, run.len() - 1));
        }
        Self { run: index, least, greatest, rising, spread }
    }

    fn is_in_order(&self, run: &Run) -> bool {
        self.rising.is_some_and(|leading| {
            let mut pairs = run.keys.0[leading].windows(2).enumerate();
            (leading + 1..FIELDS).all(|field| self.spread.differing(field) == 0)
                || pairs.all(|(at, pair)| pair[0] < pair[1] || run.keys.get(at) <= run.keys.get(at + 1))
        })
    }
}
