//! Sorts the quads of runs that interleave, by just those bits of their keys that differ.

use super::{
    Run,
    key::{FIELDS, Y, unordered},
};
use crate::parallel;

/// Fewer quads than this are sorted by comparing their keys.
const FEW: usize = 48;
/// More than this do not fit in one core's cache, so each half is sorted by itself.
const MANY: usize = 50_000;
/// The most bits that one pass deals with.
const DIGIT: u32 = 11;

/// A quad, by where it is, and some leading bits of its key.
#[derive(Clone, Copy, Default)]
#[repr(C, align(8))]
pub(super) struct Item {
    prefix: u32,
    place: u32,
}

impl Item {
    #[inline]
    pub fn run(self) -> usize {
        (self.place >> 16) as usize
    }

    #[inline]
    pub fn index(self) -> usize {
        (self.place & 0xffff) as usize
    }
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
                // The comparisons take NaN to 0, and vectorise. Adding 2²³ leaves a whole number in the low bits.
                Window::Even { least, scale } => pairs.for_each(|(prefix, bits)| {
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
    let mut free = &mut items[..];
    for &number in group {
        let (run, prefixes) = (&runs[number], &mut scratch.prefixes);
        prefixes.clear();
        prefixes.resize(run.len(), 0);
        if prefix.windows.iter().all(|&(field, ..)| run.keys.0[field].len() == run.len()) {
            prefix.apply(prefixes, |field| run.keys.0[field].iter().copied());
        } else {
            prefix.apply(prefixes, |field| (0..run.len()).map(move |index| run.keys.field(field, index)));
        }
        let items = free.split_off_mut(..run.len()).expect("there is an item for each quad");
        for ((item, &prefix), place) in items.iter_mut().zip(&*prefixes).zip(0..run.len() as u32) {
            *item = Item { prefix, place: (number as u32) << 16 | place };
        }
    }
    scratch.items.resize(scratch.items.len().max(items.len()), Item::default());
    sort_by(&prefix, items, &mut scratch.items, runs);
}

/// Sorts items that have been given their prefixes.
fn sort_by(prefix: &Prefix, items: &mut [Item], spare: &mut [Item], runs: &[Run]) {
    let spare = &mut spare[..items.len()];
    if !merge(items, spare) {
        if let Some(middle) = halve(items, spare) {
            let ((low, high), (below, above)) = (items.split_at_mut(middle), spare.split_at_mut(middle));
            return parallel::both([(low, below), (high, above)], |(half, spare)| sort_by(prefix, half, spare, runs));
        }
        distribute(items, spare, prefix.bits);
    }
    if prefix.partial {
        break_ties(items, spare, runs);
    }
}

/// Puts the lower prefixes first, otherwise in order, and counts them. It is for many, which can be split fairly.
fn halve(items: &mut [Item], spare: &mut [Item]) -> Option<usize> {
    const SAMPLES: usize = 255;
    if items.len() < MANY {
        return None;
    }
    let mut samples: [_; SAMPLES] = std::array::from_fn(|index| items[index * (items.len() / SAMPLES)].prefix);
    samples.sort_unstable();
    let median = Some(samples[SAMPLES / 2]).filter(|&median| samples[SAMPLES / 4] < median)?;
    let mut low = 0;
    for index in 0..items.len() {
        let item = items[index];
        (items[low], spare[index - low]) = (item, item);
        low += usize::from(item.prefix < median);
    }
    let high = &mut items[low..];
    high.copy_from_slice(&spare[..high.len()]);
    Some(low)
}

/// A range that holds most values of y, from a few of them.
fn sample_y(group: &[usize], runs: &[Run]) -> Option<[f32; 2]> {
    let samples = (0..32).map(|sample| {
        let run = &runs[group[sample * group.len() / 32]];
        unordered(run.keys.field(Y, sample * 13 % 32 * run.len() / 32))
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
            let fields = |item: Item| (0..FIELDS).map(move |field| runs[item.run()].keys.field(field, item.index()));
            ties.sort_by(|&a, &b| fields(a).cmp(fields(b)));
            continue;
        }
        let column = |field| ties.iter().map(move |item| runs[item.run()].keys.field(field, item.index()));
        let (prefix, mut prefixes) = (Prefix::new(Spread::of(column), None), vec![0; ties.len()]);
        prefix.apply(&mut prefixes, column);
        ties.iter_mut().zip(prefixes).for_each(|(item, prefix)| item.prefix = prefix);
        sort_by(&prefix, ties, spare, runs);
    }
}

/// Sorts by prefix if the items are a few stretches that are each in order, such as one for each table.
fn merge(items: &mut [Item], spare: &mut [Item]) -> bool {
    const MOST: usize = 4;
    let mut lengths: Vec<_> = items.chunk_by(|a, b| a.prefix <= b.prefix).map(<[Item]>::len).take(MOST + 1).collect();
    if lengths.len() > MOST {
        return false;
    }
    while let Some(first) = (1..lengths.len()).map(|next| next - 1).min_by_key(|&at| lengths[at] + lengths[at + 1]) {
        let (start, second) = (lengths[..first].iter().sum::<usize>(), lengths.remove(first + 1));
        let left = &mut spare[..lengths[first]];
        left.copy_from_slice(&items[start..][..left.len()]);
        lengths[first] += second;

        // The right stretch stays where it is. It is always ahead of what is being written.
        let (both, mut right, mut to) = (&mut items[start..][..lengths[first]], left.len(), 0);
        for &item in &*left {
            while let Some(&other) = both.get(right).filter(|other| other.prefix < item.prefix) {
                both[to] = other;
                (right, to) = (right + 1, to + 1);
            }
            both[to] = item;
            to += 1;
        }
    }
    true
}

/// A stable radix sort by prefixes of `bits` bits.
fn distribute(items: &mut [Item], spare: &mut [Item], bits: u32) {
    // Passes come in pairs, there and back.
    let pairs = bits.div_ceil(2 * DIGIT);
    let width = bits.div_ceil(2 * pairs);
    let mask = ((1 << width) - 1) & ((1 << DIGIT) - 1);
    for shift in (0..pairs).map(|pair| pair * 2 * width) {
        let digits = |item: &Item| [shift, shift + width].map(|shift| (item.prefix >> shift) as usize & mask);
        let mut starts = [[0_u32; 1 << DIGIT]; 2];
        for item in &*items {
            let [low, high] = digits(item);
            starts[0][low] += 1;
            starts[1][high] += 1;
        }
        for starts in &mut starts {
            starts[..=mask].iter_mut().fold(0, |sum, start| sum + std::mem::replace(start, sum));
        }
        scatter(items, spare, &mut starts[0], |item| digits(item)[0]);
        scatter(spare, items, &mut starts[1], |item| digits(item)[1]);
    }
}

#[inline(always)]
fn scatter(from: &[Item], to: &mut [Item], starts: &mut [u32; 1 << DIGIT], digit: impl Fn(&Item) -> usize) {
    for item in from {
        let start = &mut starts[digit(item)];
        to[*start as usize] = *item;
        *start += 1;
    }
}
