//! A skeleton's clips: values at times, and the ways between them.

use std::{cell::Cell, sync::Arc};

use crate::{Color, math::Vec2};

/// A clip of an [`Armature`](super::Armature). Whatever has no track in it rests.
#[derive(Clone, Debug, Default)]
pub struct Motion {
    /// What [`Skeleton::play`](super::Skeleton::play) calls it.
    pub name: Arc<str>,
    /// Its length.
    pub seconds: f32,
    /// How many times it plays. 0 is for ever.
    pub repeats: u32,
    /// The seconds of the cross-fade into it, if not the usual ones.
    pub fade: Option<f32>,
    /// What it changes.
    pub tracks: Vec<Track>,
    /// The time and name of each event.
    pub markers: Vec<(f32, Arc<str>)>,
    /// At a time, the armature in a slot starts a clip.
    pub cues: Vec<(f32, usize, String)>,
}

/// How one thing changes. Keyframes are in order of time, and the first and last hold before and after.
#[derive(Clone, Debug)]
pub enum Track {
    /// Adds to a bone's position.
    Move(usize, Vec<Keyframe<Vec2>>),
    /// Adds to its rotation and its skew.
    Turn(usize, Vec<Keyframe<Vec2>>),
    /// Multiplies its scale.
    Scale(usize, Vec<Keyframe<Vec2>>),
    /// Sets a slot's tint.
    Tint(usize, Vec<Keyframe<Color>>),
    /// Sets the number of the attachment that it shows.
    Show(usize, Vec<Keyframe<Option<usize>>>),
    /// Adds to each vertex of a mesh, by its slot and its place among that slot's attachments.
    Deform(usize, usize, Vec<Keyframe<Vec<Vec2>>>),
    /// Lists all the slots from back to front.
    Order(Vec<Keyframe<Arc<[usize]>>>),
    /// Sets a reach's weight, and whether it bends clockwise.
    Reach(usize, Vec<Keyframe<(f32, bool)>>),
}

/// A value at a time.
#[derive(Clone, Debug)]
pub struct Keyframe<T> {
    /// Seconds from the start of the clip.
    pub time: f32,
    /// What the track has then.
    pub value: T,
    /// The way to the next one.
    pub curve: Curve,
}

impl<T> Keyframe<T> {
    /// One that goes on to the next at a steady pace.
    pub fn new(time: f32, value: T) -> Self {
        Self { time, value, curve: Curve::Linear }
    }
}

const SAMPLES: usize = 32;

/// How a value gets from one keyframe to the next.
#[derive(Clone, Debug)]
pub enum Curve {
    /// It jumps when the time comes.
    Hold,
    /// At a steady pace.
    Linear,
    /// By its progress at even times. [`Curve::from_fn`] makes one.
    Sampled(Arc<[f32; SAMPLES + 1]>),
}

impl Curve {
    /// From a function such as an `Ease`'s.
    pub fn from_fn(mut progress: impl FnMut(f32) -> f32) -> Self {
        Self::Sampled(Arc::new(std::array::from_fn(|index| progress(index as f32 / SAMPLES as f32))))
    }

    /// The progress at a share of the time.
    #[inline(always)]
    fn at(&self, share: f32) -> f32 {
        match self {
            Self::Hold => 0.0,
            Self::Linear => share,
            Self::Sampled(all) => {
                let index = ((share * SAMPLES as f32) as usize).min(SAMPLES - 1);
                all[index] + (all[index + 1] - all[index]) * (share * SAMPLES as f32 - index as f32)
            }
        }
    }
}

/// The values on each side of a time, and the progress between them. There must be a keyframe.
///
/// Tracks mostly have their keyframes at the same times, so `hint` carries the last answer to the next.
#[inline(always)]
pub(super) fn around<'a, T>(keys: &'a [Keyframe<T>], time: f32, hint: &Cell<usize>) -> (&'a T, &'a T, f32) {
    let (from, to) = match keys.get(hint.get()..) {
        Some([from, to, ..]) if (from.time..to.time).contains(&time) => (from, to),
        _ => {
            let next = keys.partition_point(|key| key.time <= time);
            hint.set(next.saturating_sub(1));
            let from = &keys[hint.get()];
            let Some(to) = keys.get(next).filter(|_| next > 0) else { return (&from.value, &from.value, 0.0) };
            (from, to)
        }
    };
    (&from.value, &to.value, from.curve.at((time - from.time) / (to.time - from.time)))
}
