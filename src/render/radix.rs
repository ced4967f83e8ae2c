//! Sorts the quads of runs that interleave, by just those bits of their keys that differ.

use super::{
    Run,
    key::{FIELDS, Y, unordered},
};

/// Fewer quads than this are sorted by comparing their keys.
const FEW: usize = 48;
/// The most bits that one pass deals with.
const DIGIT: u32 = 11;

/// A quad, by where it is, and some leading bits of its key.
#[derive(Clone, Copy, Default)]
#[repr(C, align(8))]
pub(super) struct Item {
    prefix: u32,
    pub index: u16,
    pub run: u16,
}

/// For each field, the bits that are set in all of some keys, and in any of them.
#[derive(Clone, Copy)]
pub(super) struct Spread {
    pub all: [u32; FIELDS],
    pub any: [u32; FIELDS],
}

impl Spread {
    pub fn of<I: Iterator<Item = u32>>(column: impl Fn(usize) -> I) -> Self {
        let both: [_; FIELDS] =
            std::array::from_fn(|field| column(field).fold((u32::MAX, 0), |(all, any), bits| (all & bits, any | bits)));
        Self { all: both.map(|(all, _)| all), any: both.map(|(_, any)| any) }
    }

    pub fn merge(self, other: Self) -> Self {
        let all = std::array::from_fn(|field| self.all[field] & other.all[field]);
        Self { all, any: std::array::from_fn(|field| self.any[field] | other.any[field]) }
    }

    pub fn differing(&self, field: usize) -> u32 {
        self.all[field] ^ self.any[field]
    }
}

/// How one field gives `width` bits that rise with it.
#[derive(Clone, Copy)]
enum Window {
    Bits {
        shift: u32,
    },
    /// A float's bits crowd together as it grows. Spreading its range evenly does with fewer.
    Even {
        least: f32,
        scale: f32,
    },
}

/// Up to 32 leading bits that tell some keys apart.
#[derive(Default)]
struct Prefix {
    /// Each is a field, a width, and how to get it.
    windows: Vec<(usize, u32, Window)>,
    bits: u32,
    /// Whether keys with the same prefix can still differ.
    partial: bool,
}

impl Prefix {
    /// `y_range` is where most values of y lie, if that is known.
    fn new(spread: Spread, y_range: Option<[f32; 2]>) -> Self {
        let mut prefix = Self::default();
        for field in (0..FIELDS).filter(|&field| spread.differing(field) != 0) {
            let top = 32 - spread.differing(field).leading_zeros();
            let (needed, room) = (top - spread.differing(field).trailing_zeros(), 32 - prefix.bits);
            let (width, window) = match y_range.filter(|_| field == Y && needed > 2 * DIGIT) {
                Some([least, most]) => {
                    let width = room.min(2 * DIGIT);
                    (width, Window::Even { least, scale: (1 << width) as f32 / (most - least) })
                }
                None => (needed.min(room), Window::Bits { shift: top - needed.min(room) }),
            };
            prefix.windows.extend((width > 0).then_some((field, width, window)));
            (prefix.bits, prefix.partial) = (prefix.bits + width, width < needed);
            if prefix.partial {
                break;
            }
        }
        prefix
    }

    /// Works out `prefixes`, from zero, for the keys whose fields `column` gives.
    fn apply<I: Iterator<Item = u32>>(&self, prefixes: &mut [u32], column: impl Fn(usize) -> I) {
        for &(field, width, window) in &self.windows {
            let (pairs, mask) = (prefixes.iter_mut().zip(column(field)), u32::MAX >> (32 - width));
            match window {
                Window::Bits { shift } => {
                    pairs.for_each(|(prefix, bits)| *prefix = prefix.wrapping_shl(width) | bits >> shift & mask)
                }
                Window::Even { least, scale } => pairs.for_each(|(prefix, bits)| {
                    // These comparisons take NaN to 0, and vectorise. Adding 2²³ leaves a whole number in the low bits.
                    let even = (unordered(bits) - least) * scale;
                    let even = if even > 0.0 { even } else { 0.0 };
                    let even = if even < mask as f32 { even } else { mask as f32 };
                    *prefix = *prefix << width | (even + 8_388_608.0).to_bits() & mask;
                }),
            }
        }
    }
}

/// Memory that sorting uses again.
#[derive(Default)]
pub(super) struct Scratch {
    prefixes: Vec<u32>,
    items: Vec<Item>,
}

/// Fills `items` with the quads of the runs in `group`, in order. Quads with equal keys stay in the order they are in.
pub(super) fn sort(items: &mut [Item], group: &[usize], spread: Spread, runs: &[Run], scratch: &mut Scratch) {
    let prefix = Prefix::new(spread, sample_y(group, runs));
    scratch.prefixes.clear();
    for run in group.iter().map(|&run| &runs[run]) {
        let start = scratch.prefixes.len();
        scratch.prefixes.resize(start + run.len(), 0);
        let prefixes = &mut scratch.prefixes[start..];
        if prefix.windows.iter().all(|&(field, ..)| run.fields[field].len() == run.len()) {
            prefix.apply(prefixes, |field| run.fields[field].iter().copied());
        } else {
            prefix.apply(prefixes, |field| (0..run.len()).map(move |index| run.field(field, index)));
        }
    }
    scratch.items.resize(scratch.items.len().max(items.len()), Item::default());
    let spare = &mut scratch.items[..items.len()];

    let mut rest = &scratch.prefixes[..];
    let unsorted = group.iter().flat_map(|&run| {
        let prefixes = rest.split_off(..runs[run].len()).expect("each quad has a prefix");
        prefixes.iter().enumerate().map(move |(index, &prefix)| Item { prefix, index: index as u16, run: run as u16 })
    });
    by_prefix(unsorted, &scratch.prefixes, prefix.bits, items, spare);
    if prefix.partial {
        break_ties(items, spare, runs);
    }
}

/// A range that holds most values of y, from a few of them.
fn sample_y(group: &[usize], runs: &[Run]) -> Option<[f32; 2]> {
    let samples = (0..32).map(|sample| {
        let run = &runs[group[sample * group.len() / 32]];
        unordered(run.field(Y, sample * 13 % 32 * run.len() / 32))
    });
    let (least, most) = samples.fold((f32::MAX, f32::MIN), |(least, most), y| (least.min(y), most.max(y)));
    let margin = (most - least) / 4.0;
    (margin.is_normal() && margin > 0.0).then_some([least - margin, most + margin])
}

/// Sorts each stretch of items that have the same prefix.
fn break_ties(mut items: &mut [Item], spare: &mut [Item], runs: &[Run]) {
    while let Some(start) = items.windows(2).position(|pair| pair[0].prefix == pair[1].prefix) {
        let count = items[start..].iter().take_while(|item| item.prefix == items[start].prefix).count();
        let ties = &mut items.split_off_mut(..start + count).expect("they were counted")[start..];
        if ties.len() < FEW {
            ties.sort_by_key(|item| runs[usize::from(item.run)].key(item.index.into()));
            continue;
        }
        let unsorted = ties.to_vec();
        let column =
            |field| unsorted.iter().map(move |item| runs[usize::from(item.run)].field(field, item.index.into()));
        let (prefix, mut prefixes) = (Prefix::new(Spread::of(column), None), vec![0; ties.len()]);
        prefix.apply(&mut prefixes, column);
        let unsorted = unsorted.iter().zip(&prefixes).map(|(&item, &prefix)| Item { prefix, ..item });
        by_prefix(unsorted, &prefixes, prefix.bits, ties, &mut spare[..prefixes.len()]);
        if prefix.partial {
            break_ties(ties, spare, runs);
        }
    }
}

/// A stable radix sort of `unsorted`, whose `prefixes` have `bits` bits, into `items`.
fn by_prefix<'a>(
    unsorted: impl Iterator<Item = Item>,
    prefixes: &[u32],
    bits: u32,
    items: &'a mut [Item],
    spare: &'a mut [Item],
) {
    let passes = bits.div_ceil(DIGIT).max(1);
    let width = bits.div_ceil(passes);
    let mask = ((1 << width) - 1) & ((1 << DIGIT) - 1);
    // The last pass must write to `items`.
    let (mut to, mut from) = if passes % 2 == 1 { (items, spare) } else { (spare, items) };
    let mut unsorted = Some(unsorted);
    for shift in (0..passes).map(|pass| pass * width) {
        let digit = |prefix: u32| (prefix >> shift) as usize & mask;
        let mut starts = [0_u32; 1 << DIGIT];
        prefixes.iter().for_each(|&prefix| starts[digit(prefix)] += 1);
        starts[..=mask].iter_mut().fold(0, |sum, start| sum + std::mem::replace(start, sum));
        let mut place = |item: Item| {
            let start = &mut starts[digit(item.prefix)];
            to[*start as usize] = item;
            *start += 1;
        };
        match unsorted.take() {
            Some(unsorted) => unsorted.for_each(&mut place),
            None => from.iter().copied().for_each(place),
        }
        std::mem::swap(&mut to, &mut from);
    }
}
