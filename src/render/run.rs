use std::sync::Arc;

use super::{Drift, Pen, Quad, SortKey, key::Keys, looks::Texel, plane::Lift};
use crate::math::Rect;

/// Part of a [`ViewList`](super::ViewList). A run that is filled from back to front needs no sorting, unless it
/// interleaves with another.
#[derive(Default)]
// Runs that are filled by different threads must not share a cache line.
#[repr(align(128))]
pub struct Run {
    pub(super) quads: Vec<Quad>,
    pub(super) keys: Keys,
    pub(super) details: Vec<Texel>,
    /// Those of the first quads. The rest are on the ground.
    pub(super) lifts: Vec<Lift>,
    /// That of the quads that a pen is adding, which they get when it is done.
    lift: Option<Lift>,
    /// Memory for a column of keys.
    pub(super) ys: Vec<u32>,
    /// Around the corners that are lit one by one, which may lie outside the view.
    pub(super) lit_corners: Option<Rect>,
    /// How many quads are still to be made, and what makes them.
    later: Option<(usize, Arc<dyn Fn(&mut Pen) + Send + Sync>)>,
    /// How the GPU can make those itself, and where that is among the frame's details.
    pub(super) drift: Option<(Drift, u32)>,
    /// Memory for [`Run::redraw`].
    spare: (Vec<Quad>, Vec<Lift>, Vec<u32>, Vec<u32>),
}

impl Run {
    /// The most quads that sorting can tell apart in one run.
    pub(super) const MAX_LEN: usize = 1 << 16;

    /// Adds a quad.
    #[inline(always)]
    pub fn push(&mut self, quad: Quad, key: SortKey) {
        self.quads.push(quad);
        self.keys.set(self.quads.len() - 1, self.quads.len(), key);
    }

    /// Adds whatever `draw` draws, all with one key.
    pub fn draw(&mut self, key: SortKey, draw: impl FnOnce(&mut Pen)) {
        let start = self.quads.len();
        draw(&mut Pen::new(self));
        self.end_lift();
        self.keys.fill(start..self.quads.len(), key);
    }

    /// Makes it hold just `count` plain quads with one key, which `draw` draws as they are sent to the GPU. That spares
    /// very many of them a trip through memory. Add nothing more to it.
    pub fn defer(&mut self, count: usize, key: SortKey, draw: impl Fn(&mut Pen) + Send + Sync + 'static) {
        assert!(count <= Self::MAX_LEN, "a run can defer at most {} quads: use several", Self::MAX_LEN);
        self.clear();
        self.keys.fill(0..count, key);
        self.later = Some((count, Arc::new(draw)));
    }

    /// After [`Run::defer`], lets the GPU make the same quads from what it already has, with a scale and a tint for
    /// each age. That takes a draw call of its own, and is not done in space or among other quads.
    pub fn drift(&mut self, drift: Drift, steps: [(f32, [u8; 4]); Drift::STEPS]) {
        assert!(self.is_deferred() && self.drift.is_none(), "call `Run::drift` once, after `Run::defer`");
        drift.write(steps, &mut self.details);
        self.drift = Some((drift, 0));
    }

    pub(super) fn is_deferred(&self) -> bool {
        self.later.is_some()
    }

    /// A run with the quads that this one has deferred, if it has.
    pub(super) fn made(&self) -> Option<Self> {
        let (count, draw) = self.later.as_ref()?;
        let mut run = Self { quads: Vec::with_capacity(*count), keys: Keys(self.keys.0.clone()), ..Self::default() };
        draw(&mut Pen::new(&mut run));
        let is_right = run.quads.len() == *count && run.details.is_empty();
        assert!(is_right, "a deferred run must draw as many quads as it said, and only with `Pen::quad` or `quads`");
        Some(run)
    }

    /// Makes it a copy of another, which was drawn for a view with the same masks and the same looks.
    pub fn copy_from(&mut self, other: &Self) {
        self.quads.clone_from(&other.quads);
        self.keys.0.clone_from(&other.keys.0);
        self.details.clone_from(&other.details);
        self.lifts.clone_from(&other.lifts);
        self.lit_corners = other.lit_corners;
        self.later.clone_from(&other.later);
        self.drift.clone_from(&other.drift);
    }

    /// How many quads there are.
    pub fn len(&self) -> usize {
        self.later.as_ref().map_or(self.quads.len(), |later| later.0)
    }

    /// Whether there are none.
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// Has the quads that are added from now on lifted, until [`Run::end_lift`].
    #[inline]
    pub(super) fn begin_lift(&mut self, lift: Lift) {
        self.end_lift();
        if lift != Lift::GROUND {
            self.lifts.resize(self.quads.len(), Lift::GROUND);
            self.lift = Some(lift);
        }
    }

    /// Returns the lift that has ended.
    #[inline]
    pub(super) fn end_lift(&mut self) -> Option<Lift> {
        let lift = self.lift?;
        self.lifts.resize(self.quads.len(), lift);
        self.lift.take()
    }

    /// Replaces each quad with what `draw` makes of it, which takes its place in the order.
    #[inline]
    pub(super) fn redraw(&mut self, mut draw: impl FnMut(Quad, &mut Pen)) {
        let (mut old, mut lifts, mut sources, mut column) = std::mem::take(&mut self.spare);
        std::mem::swap(&mut old, &mut self.quads);
        std::mem::swap(&mut lifts, &mut self.lifts);
        sources.clear();
        for (quad, index) in old.drain(..).zip(0..) {
            if let Some(&lift) = lifts.get(index as usize) {
                self.begin_lift(lift);
            }
            draw(quad, &mut Pen::new(self));
            self.end_lift();
            sources.resize(self.quads.len(), index);
        }
        for keys in self.keys.0.iter_mut().filter(|keys| keys.len() > 1 || sources.is_empty()) {
            column.clear();
            column.extend(sources.iter().map(|&index| keys[index as usize]));
            std::mem::swap(keys, &mut column);
        }
        lifts.clear();
        self.spare = (old, lifts, sources, column);
    }

    /// Moves its details to `target`, which lies `start` into those of the whole frame.
    pub(super) fn file_details(&mut self, start: usize, target: &mut [Texel]) {
        for quad in &mut self.quads {
            quad.look = quad.look.detail().map_or(quad.look, |at| quad.look.detailed(start + at));
        }
        self.lifts.iter_mut().filter(|lift| lift.plane >= Lift::TURNED).for_each(|lift| lift.plane += start as u32);
        self.drift.iter_mut().for_each(|(_, at)| *at = start as u32);
        target.copy_from_slice(&self.details);
        self.details.clear();
    }

    /// Copies some of its quads to an empty run.
    pub(super) fn copy_to(&self, other: &mut Self, range: std::ops::Range<usize>) {
        other.quads.extend_from_slice(&self.quads[range.clone()]);
        other.lifts.extend(self.lifts.iter().skip(range.start).take(range.len()));
        for (from, to) in self.keys.0.iter().zip(&mut other.keys.0) {
            to.extend_from_slice(if from.len() == 1 { from } else { &from[range.clone()] });
        }
    }

    /// Empties it.
    pub fn clear(&mut self) {
        (self.later, self.drift) = (None, None);
        self.quads.clear();
        self.keys.0.iter_mut().for_each(Vec::clear);
        self.details.clear();
        self.lifts.clear();
        self.lit_corners = None;
    }
}
