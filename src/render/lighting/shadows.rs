//! Sorts the walls near a lamp by the direction that they lie in, for `shadows.wgsl`.

use std::ops::Range;

use crate::{
    math::{Vec2, nearest_on_line},
    render::looks::Texel,
};

const CASTS: u32 = 1;
const WINDS: u32 = 2;
const BEGINS: u32 = 4;
/// Nearness runs from 0 to this.
const FAR: f32 = 510.0;
/// Ends each list: it begins a caster that is further than any pixel.
const END: Texel = [BEGINS, 7, 7, 7];

/// A straight piece of a caster's outline. The caster lies on the side that `(ends[1] - ends[0]).perp()` points to.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Wall {
    /// In the world.
    pub ends: [Vec2; 2],
    /// Whether it blocks light that leaves the caster through it.
    pub casts: bool,
    /// Whether it is part of a closed outline that must not shadow its own inside. A convex one never does.
    pub winds: bool,
}

/// The light that [`Shadows`] are cast by, and the circle of the world that they are needed in.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Source {
    /// The middle of the circle, which is where a lamp that is not directional must be.
    pub center: Vec2,
    /// The radius of the circle.
    pub reach: f32,
    /// For a directional lamp, the way that shadows fall, times the lamp's range.
    pub fall: Option<Vec2>,
    /// The radius of the lamp itself. A directional one is as far away as its range.
    pub radius: f32,
    /// No less than the side of a screen pixel, in the world.
    pub pixel: f32,
}

/// The walls that block one [`Lamp`](super::Lamp). It is good for as long as they and its [`Source`] stay the same.
#[derive(Debug)]
pub struct Shadows {
    source: Source,
    /// Columns and rows of cells: directions, or strips along and across the fall.
    grid: [u32; 2],
    /// Where each cell's list begins, and then the lists.
    texels: Vec<Texel>,
}

/// A wall, measured from the centre, and the cells that it matters in. Columns wrap around.
struct Entry {
    /// Walls of one group are judged together.
    group: u32,
    nearness: u32,
    wall: Wall,
    columns: Range<f32>,
    rows: Range<f32>,
}

impl Shadows {
    /// Takes the walls of each caster. Returns `None` if none of them matters.
    pub fn new<'a>(mut source: Source, casters: impl IntoIterator<Item = &'a [Wall]>) -> Option<Self> {
        let (mut entries, mut thinnest) = (Vec::new(), f32::INFINITY);
        for walls in casters {
            let first = entries.len();
            for wall in walls {
                let wall = Wall { ends: wall.ends.map(|end| end - source.center), ..*wall };
                let entry = match source.fall {
                    Some(fall) => across_beam(wall, fall, &source),
                    None => around_lamp(wall, &source, &mut thinnest),
                };
                entries.extend(entry.map(|entry| Entry { group: entries.len() as u32, ..entry }));
            }
            if walls.iter().any(|wall| wall.winds) {
                let nearness = entries[first..].iter().map(|entry| entry.nearness).min().unwrap_or(0);
                entries[first..].iter_mut().for_each(|entry| (entry.group, entry.nearness) = (first as u32, nearness));
            }
        }
        // A wide lamp must not poke through a thin wall that it is close to.
        source.radius = source.radius.min(thinnest).max(source.pixel / 8.0);
        entries.sort_unstable_by_key(|entry| (entry.nearness, entry.group));

        let columns = (entries.len() as u32 * 2).next_power_of_two().clamp(32, 256);
        let rows = source.fall.map_or(1, |fall| ((source.reach * 4.0 / fall.length()) as u32).clamp(1, 32));
        (!entries.is_empty()).then(|| Self { source, grid: [columns, rows], texels: file(&entries, [columns, rows]) })
    }

    /// Whether their edges are soft enough for a light map of half the size. A sun's are nearly sharp for too long.
    pub fn is_soft(&self) -> bool {
        self.source.fall.is_none() && self.source.radius >= self.source.pixel * 2.0
    }

    pub(super) fn center(&self) -> Vec2 {
        self.source.center
    }

    pub(super) fn texels(&self) -> &[Texel] {
        &self.texels
    }

    /// Its part of a lamp's record, if its texels are `at`.
    pub(super) fn head(&self, at: u32) -> Texel {
        [at, self.source.radius.to_bits(), self.source.reach.to_bits(), self.grid[0] | self.grid[1] << 16]
    }
}

/// A number from 0 to 1 that rises with the angle of a direction.
fn turn(way: Vec2) -> f32 {
    let lean = way.x / way.abs().element_sum().max(1e-9);
    (if way.y >= 0.0 { 1.0 - lean } else { 3.0 + lean }) / 4.0
}

/// Also lowers `thinnest` to how far the lamp is from the wall, if it is squarely behind it.
fn around_lamp(mut wall: Wall, source: &Source, thinnest: &mut f32) -> Option<Entry> {
    let ([a, b], width) = (wall.ends, source.radius + source.pixel);
    let (nearest, behind) = (nearest_on_line(Vec2::ZERO, wall.ends), a.perp_dot(b) / a.distance(b));
    let distance = nearest.length();
    wall.casts &= behind > -width;
    if distance >= source.reach + width || !(wall.casts || wall.winds) {
        return None;
    }
    if wall.casts && behind > 0.0 && a.dot(b - a) <= 0.0 && b.dot(b - a) >= 0.0 {
        *thinnest = thinnest.min(behind);
    }

    let mut columns = 0.0..1.0;
    if distance > width {
        // Its shadow lies between the lines that touch circles of the lamp's size around its ends.
        let middle = turn(nearest);
        let turns = [(a, 1.0), (a, -1.0), (b, 1.0), (b, -1.0)].map(|(end, side)| {
            let apart =
                turn(end * (end.length_squared() - width * width).max(0.0).sqrt() + end.perp() * width * side) - middle;
            1.0 + middle + apart + f32::from(apart < -0.5) - f32::from(apart > 0.5)
        });
        columns = turns.into_iter().fold(f32::MAX, f32::min)..turns.into_iter().fold(0.0, f32::max);
    }
    let nearness = ((distance - width) / source.reach * FAR) as u32;
    Some(Entry { group: 0, nearness, wall, columns, rows: 0.0..0.0 })
}

fn across_beam(mut wall: Wall, fall: Vec2, source: &Source) -> Option<Entry> {
    let (axis, length, [a, b]) = (fall.normalize(), fall.length(), wall.ends);
    wall.casts &= axis.perp_dot((b - a).normalize()) > -(source.radius + source.pixel) / length;
    let [a, b] = wall.ends.map(|end| Vec2::new(axis.perp_dot(end), axis.dot(end)));
    let (min, max) = (a.min(b), a.max(b));
    let width = source.radius * ((source.reach - min.y) / length).min(1.0) + source.pixel;
    let share = |place: f32| place / source.reach / 2.0 + 0.5;
    let (columns, rows) = (share(min.x - width)..share(max.x + width), share(min.y)..share(max.y + length));
    let [columns, rows] = [columns, rows].map(|range| range.start.max(0.0)..range.end.min(0.9999));
    let wanted = (wall.casts || wall.winds) && !columns.is_empty() && !rows.is_empty();
    wanted.then_some(Entry { group: 0, nearness: (rows.start * FAR) as u32, wall, columns, rows })
}

/// Makes a list for each cell of the entries in it.
fn file(entries: &[Entry], [columns, rows]: [u32; 2]) -> Vec<Texel> {
    let cells = |entry: &Entry| {
        let span =
            |range: &Range<f32>, count: u32| (range.start * count as f32) as u32..(range.end * count as f32) as u32 + 1;
        let across = span(&entry.columns, columns).take(columns as usize);
        span(&entry.rows, rows)
            .flat_map(move |row| across.clone().map(move |column| (row * columns + (column & (columns - 1))) as usize))
    };
    let mut cursors = vec![1; (columns * rows) as usize];
    entries.iter().flat_map(cells).for_each(|cell| cursors[cell] += 1);
    let mut end = columns * rows / 4;
    for cursor in &mut cursors {
        (*cursor, end) = (end, end + *cursor);
    }
    let mut texels = cursors.as_chunks().0.to_vec();
    texels.resize(end as usize, END);

    let mut groups = vec![u32::MAX; cursors.len()];
    for entry @ Entry { group, nearness, wall, .. } in entries {
        let flags = CASTS * u32::from(wall.casts) + WINDS * u32::from(wall.winds);
        let (words, low) = (bytemuck::cast::<_, Texel>(wall.ends), [flags, *nearness, nearness >> 3, nearness >> 6]);
        let [x, y, z, w]: Texel = std::array::from_fn(|lane| words[lane] & !7 | low[lane] & 7);
        cells(entry).for_each(|cell| {
            let begins = std::mem::replace(&mut groups[cell], *group) != *group;
            texels[cursors[cell] as usize] = [x | (BEGINS * u32::from(begins)), y, z, w];
            cursors[cell] += 1;
        });
    }
    texels
}
