use std::sync::Arc;

use bevy_ecs::prelude::*;

use super::{Clip, Moment};

/// One update reports the events of at most this many steps, plus one cycle.
const MAX_STEPS_REPORTED: i64 = 1024;

/// Steps the entity's [`Sprite`](crate::sprite::Sprite) through its frames.
///
/// The frame shown depends only on the time that has passed, not on the game's frame rate. A clip's time begins with
/// the frame in which it is started. Cloning is cheap, and clones share their clips.
#[derive(Component, Clone, Debug, PartialEq)]
// Each fills one cache line.
#[repr(align(64))]
pub struct Flipbook {
    /// 2 plays twice as fast. Below 0 it runs backwards, sends no events, and stops at the start of a clip that plays
    /// once.
    pub speed: f32,
    /// Whether it stands still.
    pub paused: bool,
    clip: Clip,
    named: Option<Arc<Vec<Clip>>>,
    /// Whole nanoseconds add up exactly in an `f64`, for a hundred days.
    nanos: f64,
    /// The last step whose events were sent.
    step: i64,
    /// Until `nanos` is this, the step cannot change.
    due: f64,
}

impl Flipbook {
    /// Plays one clip.
    pub fn new(clip: Clip) -> Self {
        Self { speed: 1.0, paused: false, clip, named: None, nanos: 0.0, step: -1, due: 0.0 }
    }

    /// Plays [`Clip::looping`].
    pub fn looping(frames: impl IntoIterator<Item = u32>) -> Self {
        Self::new(Clip::looping(frames))
    }

    /// Plays [`Clip::once`].
    pub fn once(frames: impl IntoIterator<Item = u32>) -> Self {
        Self::new(Clip::once(frames))
    }

    /// Plays [`Clip::ping_pong`].
    pub fn ping_pong(frames: impl IntoIterator<Item = u32>) -> Self {
        Self::new(Clip::ping_pong(frames))
    }

    /// Sets the frames a second of the clip that is playing.
    pub fn with_fps(mut self, fps: f32) -> Self {
        (self.clip, self.due) = (self.clip.with_fps(fps), 0.0);
        match self.clip.name().cloned() {
            Some(name) => self.clone().with_clip(&name, self.clip),
            None => self,
        }
    }

    /// Sets [`Flipbook::speed`].
    pub fn with_speed(self, speed: f32) -> Self {
        Self { speed, ..self }
    }

    /// Adds a clip that [`Flipbook::play`] can name, or replaces one. If nothing is playing yet, it starts.
    pub fn with_clip(mut self, name: &str, clip: Clip) -> Self {
        let (clip, start) =
            (clip.named(name), (self.clip.cycle() == 0 && self.named.is_none()) || self.playing() == Some(name));
        let named = Arc::make_mut(self.named.get_or_insert_default());
        named.retain(|other| other.name() != clip.name());
        named.push(clip.clone());
        if start {
            self.play_clip(clip);
        }
        self
    }

    /// Starts the clip with this name. If it is the current one, nothing changes.
    ///
    /// # Panics
    /// If there is no such clip.
    pub fn play(&mut self, name: &str) {
        if self.playing() != Some(name) {
            let clips = || self.named.iter().flat_map(|named| named.iter());
            let Some(clip) = clips().find(|clip| clip.name().is_some_and(|own| **own == *name)) else {
                let names: Vec<_> = clips().filter_map(Clip::name).collect();
                panic!("this flipbook has no clip named {name:?}; it has {names:?}. Add one with `with_clip`");
            };
            self.play_clip(clip.clone());
        }
    }

    /// Starts any clip.
    pub fn play_clip(&mut self, clip: Clip) {
        self.clip = clip;
        self.restart();
    }

    /// Starts the current clip again.
    pub fn restart(&mut self) {
        (self.nanos, self.step, self.due) = (0.0, -1, 0.0);
    }

    /// Jumps to a time in the current clip. What is jumped over sends no events, but the frame that it lands on does.
    pub fn seek(&mut self, seconds: f32) {
        self.seek_nanos((f64::from(seconds) * 1e6).round() * 1e3);
    }

    /// Jumps to the start of the clip's `step`th frame, counting from 0 in the order that they are shown.
    pub fn seek_frame(&mut self, step: u32) {
        self.seek_nanos(self.clip.start_of(step.min(self.clip.cycle().saturating_sub(1)).into()));
    }

    /// The current clip.
    pub fn clip(&self) -> &Clip {
        &self.clip
    }

    /// The name of the current clip, if it has one.
    pub fn playing(&self) -> Option<&str> {
        self.clip.name().map(|name| &**name)
    }

    /// The seconds that the current clip has played for, through all its cycles.
    pub fn elapsed(&self) -> f32 {
        (self.nanos / 1e9) as f32
    }

    /// Whether a clip that plays once has ended.
    pub fn is_finished(&self) -> bool {
        !self.clip.repeats() && self.step >= self.clip.cycle().into()
    }

    fn seek_nanos(&mut self, nanos: f64) {
        self.nanos = if nanos.is_finite() { nanos.max(0.0) } else { 0.0 };
        (self.step, self.due) = (self.clip.step_at(self.nanos).0 - 1, 0.0);
    }

    /// Lets `nanos` pass, and returns whether it is time for [`Flipbook::turn`].
    #[inline]
    pub(super) fn advance(&mut self, nanos: f64) -> bool {
        let change = if self.paused { 0.0 } else { nanos * f64::from(self.speed) };
        // One comparison finds all that is negative, infinite or NaN.
        if change.to_bits() < f64::INFINITY.to_bits() {
            self.nanos += change;
        } else if change < 0.0 && change.is_finite() {
            self.rewind(-change);
        }
        self.nanos >= self.due
    }

    #[cold]
    fn rewind(&mut self, nanos: f64) {
        let cycle = self.clip.start_of(self.clip.cycle().into());
        let wraps = self.clip.repeats() && cycle.is_normal();
        self.nanos =
            if wraps { (self.nanos - nanos).rem_euclid(cycle) } else { (self.nanos.min(cycle) - nanos).max(0.0) };
        (self.step, self.due) = (self.clip.step_at(self.nanos).0, 0.0);
    }

    /// Reports what has happened since the last call, and returns the frame to show.
    #[inline]
    pub(super) fn turn(&mut self, mut report: impl FnMut(&Clip, Moment)) -> Option<u32> {
        let (clip, cycle) = (&self.clip, i64::from(self.clip.cycle()));
        let (step, end) = clip.step_at(self.nanos);
        let from = (self.step + 1).max(step - cycle - MAX_STEPS_REPORTED);
        (self.step, self.due) = (step, end);
        let finished = !clip.repeats() && step == cycle;
        let frame = (cycle > 0).then(|| {
            let shown = step - i64::from(finished);
            let within = |step: i64| (step as u64 % cycle as u64) as u32;
            let last = within(shown);
            for step in from..shown + 1 {
                let within = if step == shown { last } else { within(step) };
                if within == 0 && step > 0 {
                    report(clip, Moment::Looped);
                }
                for (_, name) in clip.markers().iter().filter(|(position, _)| *position == clip.position(within)) {
                    report(clip, Moment::Marker(name.clone()));
                }
            }
            clip.frame(clip.position(last))
        });
        if finished && from <= step {
            report(clip, Moment::Finished);
        }
        frame
    }
}

/// A flipbook with nothing to play, until it is given clips.
impl Default for Flipbook {
    fn default() -> Self {
        Self::looping([])
    }
}

impl From<Clip> for Flipbook {
    fn from(clip: Clip) -> Self {
        Self::new(clip)
    }
}
