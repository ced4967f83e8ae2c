//! Culls, lifts and orders the rows of a table that leave the ground, or that are seen in perspective.

use std::iter::once;

use super::{Rows, at};
use crate::{
    camera::View,
    math::{Affine2, Vec2, Vec3},
    render::{
        Quad, Run, SortKey,
        key::{Y, ordered},
        plane::{Lift, Plane, Sieve},
        stance::Stance,
    },
    table::{BLOCK, full_mask, picked},
};

impl Rows<'_> {
    /// Whether any of them may be off the ground.
    #[inline]
    pub fn is_lifted(&self) -> bool {
        let (billboards, elevations, tilts) = self.stances;
        let own = billboards.is_some() || elevations.is_some() || tilts.is_some();
        self.family.map_or(own, |(lineage, _)| lineage.any_lifted())
    }

    /// Whether the table's entities have a [`Tilt`](crate::render::Tilt) of their own.
    pub fn has_tilt(&self) -> bool {
        self.stances.2.is_some()
    }

    /// The least [`Elevation`](crate::render::Elevation) of their own that they have, or else 0.
    pub fn lowest(&self) -> f32 {
        self.stances
            .1
            .into_iter()
            .flatten()
            .map(|own| own.height())
            .fold(0.0, |low, own| if own < low { own } else { low })
    }

    /// The plane that a row is drawn on, with all that it inherits.
    #[inline]
    pub fn plane(&self, row: usize, view: &View) -> Plane {
        if !self.is_lifted() {
            return Plane::GROUND;
        }
        match self.slot(row) {
            Some(slot) => self.plane_of_slot(slot, self.shift(row, view), view),
            None => {
                let (billboards, elevations, tilts) = self.stances;
                let stance = Stance::new((at(billboards, row), at(elevations, row), at(tilts, row)));
                let world = Affine2::from_translation(self.shift(row, view)) * self.worlds[row].affine();
                Plane::of(once((stance, world, Vec2::Y)), view)
            }
        }
    }

    /// The place of one row in the draw order of a view, which has it on `plane`.
    pub fn key_on(&self, row: usize, plane: &Plane, view: &View) -> SortKey {
        let mut key = self.key(row);
        if view.frustum().is_some() || self.is_lifted() {
            key.0[Y] = self.y_on(row, plane, view);
        }
        key
    }

    fn shift(&self, row: usize, view: &View) -> Vec2 {
        if self.is_styled() { self.style(row).1.shift(view) } else { Vec2::ZERO }
    }

    fn plane_of_slot(&self, slot: usize, shift: Vec2, view: &View) -> Plane {
        let stances = self.family.into_iter().flat_map(|(lineage, hierarchy)| lineage.stances(hierarchy, slot));
        Plane::of(stances.map(|(stance, world, down)| (stance, Affine2::from_translation(shift) * world, down)), view)
    }

    /// The y of a row's key.
    fn y_on(&self, row: usize, plane: &Plane, view: &View) -> u32 {
        // As without perspective, parallax changes no order.
        let shift = self.shift(row, view);
        let foot = |plane: &Plane, flat: Vec2| match view.frustum() {
            Some(_) => plane.point(flat + shift) - shift.extend(0.0),
            None => flat.extend(0.0),
        };
        let sorted = match self.family.zip(self.slot(row)) {
            Some(((lineage, hierarchy), slot)) => lineage.y_sort(slot).map(|(leader, offset)| {
                let alike = lineage.lifter(leader) == lineage.lifter(slot);
                let plane = if alike { *plane } else { self.plane_of_slot(leader, shift, view) };
                (foot(&plane, hierarchy.world(leader).translation), offset)
            }),
            None => at(self.y_sorts, row).map(|own| (foot(plane, self.worlds[row].position()), own.offset)),
        };
        let stands = view.frustum().is_some() && plane.kind != Lift::LEVEL;
        let sorted = sorted.or(stands.then(|| (plane.anchor - shift.extend(0.0), 0.0)));
        sorted.map_or(by_height(plane.anchor.z), |(foot, offset)| ordered(view.nearness(foot) + offset))
    }
}

/// A y for what is not y-sorted, which rises with its height and stays below that of anything that is.
#[inline]
fn by_height(height: f32) -> u32 {
    if height > 0.0 { height.to_bits() >> 8 } else { 0 }
}

/// Works through one job.
pub(super) struct Lifter<'a> {
    rows: &'a Rows<'a>,
    view: &'a View,
    /// The kind of plane that the last rows had, and a sieve for it at the centre of the view.
    simple: Option<(Plane, Sieve)>,
    /// The members of a family come together, and mostly have one plane and one y.
    last: Option<(Kin, Shared)>,
}

/// The slots that a member of a family has its plane and its y from, and its parallax.
type Kin = (Option<usize>, Option<usize>, Vec2);

struct Shared {
    plane: Plane,
    sieve: (Sieve, Vec2),
    y: u32,
    /// It is made when a row passes.
    lift: Option<Lift>,
}

impl<'a> Lifter<'a> {
    /// There is none for flat things in a flat view.
    #[inline]
    pub fn new(rows: &'a Rows<'a>, view: &'a View) -> Option<Self> {
        (view.frustum().is_some() || rows.is_lifted()).then_some(Self { rows, view, simple: None, last: None })
    }

    /// Takes the run's quads from `start`, which are of the rows that `mask` picks from `first` on. Adds a lift and a y
    /// for each that `keep` has a bit for and that is in view, and returns their bits.
    #[inline(never)]
    pub fn lift(&mut self, (first, mask): (usize, u64), keep: u64, run: &mut Run, start: usize) -> u64 {
        let (rows, count) = (self.rows, run.quads.len() - start);
        if rows.family.is_some() || rows.has_tilt() || rows.has_parallax() {
            let shown = picked(first, mask).enumerate().filter(|&(index, _)| keep >> index & 1 != 0);
            return shown
                .fold(0, |kept, (index, row)| kept | u64::from(self.lift_any(row, start + index, run)) << index);
        }
        let kinds = rows.stances.0.map(|all| &all[first..first + BLOCK - mask.leading_zeros() as usize]);
        let alike = kinds.is_none_or(|kinds| kinds.iter().fold(true, |alike, kind| alike & (*kind == kinds[0])));
        match (alike, mask == full_mask(count)) {
            (true, true) => self.lift_alike(first, (first..first + count).enumerate(), keep, run, start),
            (true, false) => self.lift_alike(first, picked(first, mask).enumerate(), keep, run, start),
            (false, _) => (picked(first, mask).enumerate())
                .fold(0, |kept, one| kept | self.lift_alike(one.1, once(one), keep, run, start)),
        }
    }

    /// For rows that are level, or are all the kind of billboard that `model` is. Each comes with its quad's index.
    #[inline(always)]
    fn lift_alike(
        &mut self,
        model: usize,
        rows: impl Iterator<Item = (usize, usize)>,
        keep: u64,
        run: &mut Run,
        start: usize,
    ) -> u64 {
        let (&Rows { worlds, y_sorts, stances: (billboards, elevations, _), .. }, view) = (self.rows, self.view);
        let (center, billboard) = (view.center().extend(0.0), at(billboards, model).copied());
        self.simple.take_if(|(plane, _)| plane.billboard() != billboard);
        let &mut (Plane { kind, .. }, sieve) = self.simple.get_or_insert_with(|| {
            let plane = billboard.map_or(Plane::GROUND, |billboard| Plane::standing(billboard, center, view));
            (plane, plane.sieve(view).0)
        });

        let (mut kept, quads) = (0, &run.quads[start..]);
        for (index, row) in rows {
            let (Quad { across, down, origin, .. }, pivot) = (quads[index], worlds[row].position());
            let foot = pivot.extend(at(elevations, row).map_or(0.0, |own| own.height()));
            let (middle, half) = (origin - pivot + (across + down) * 0.5, (across.abs() + down.abs()) * 0.5);
            if keep >> index & 1 != 0 && sieve.passes(foot - center, middle, half) {
                kept |= 1 << index;
                let anchor = if kind == Lift::LEVEL { Vec3::Z * foot.z } else { foot };
                run.lifts.push(Lift { anchor: anchor.into(), plane: kind });
                run.ys.push(match at(y_sorts, row) {
                    Some(y_sort) => ordered(view.nearness(foot) + y_sort.offset),
                    None if kind == Lift::LEVEL => by_height(foot.z),
                    None => ordered(view.nearness(foot)),
                });
            }
        }
        kept
    }

    fn lift_any(&mut self, row: usize, index: usize, run: &mut Run) -> bool {
        let (rows, view) = (self.rows, self.view);
        let kin = rows.family.zip(rows.slot(row)).map(|((lineage, _), slot)| {
            (lineage.lifter(slot), lineage.y_sort(slot).map(|(leader, _)| leader), rows.shift(row, view))
        });
        self.last.take_if(|(last, _)| Some(*last) != kin);
        let (_, shared) = self.last.get_or_insert_with(|| {
            let plane = rows.plane(row, view);
            let shared = Shared { plane, sieve: plane.sieve(view), y: rows.y_on(row, &plane, view), lift: None };
            (kin.unwrap_or((None, None, Vec2::NAN)), shared)
        });
        let shown = shared.sieve.0.holds(run.quads[index].bounds(), shared.sieve.1);
        if shown {
            run.lifts.push(*shared.lift.get_or_insert_with(|| shared.plane.lift(&mut run.details)));
            run.ys.push(shared.y);
        }
        shown
    }

    /// Ends a job, once the run has its keys.
    pub fn finish(run: &mut Run) {
        std::mem::swap(&mut run.keys.0[Y], &mut run.ys);
        run.ys.clear();
        if run.lifts.iter().all(|lift| *lift == Lift::GROUND) {
            run.lifts.clear();
        }
    }
}
