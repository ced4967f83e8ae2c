use std::sync::Arc;

use bevy_ecs::prelude::*;

use super::{Clip, Moment, library::Library};
use crate::asset::AssetId;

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
    /// Whether its entity is despawned when a clip that plays once has ended.
    pub despawns: bool,
    follows_sheet: bool,
    origin: Origin,
    clip: Clip,
    library: Option<Arc<Library>>,
    /// Whole nanoseconds add up exactly in an `f64`, for a hundred days.
    nanos: f64,
    /// The last step whose events were sent.
    step: i64,
    /// Until `nanos` is this, the step cannot change.
    due: f64,
}

/// Where the current clip comes from.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Origin {
    Game,
    Sheet,
    /// The sheet has not given it yet. It has only its name, and its time stands still.
    Awaited,
}

impl Flipbook {
    /// Plays one clip.
    pub fn new(clip: Clip) -> Self {
        let (paused, despawns, follows_sheet, origin) = (false, false, false, Origin::Game);
        Self {
            speed: 1.0,
            paused,
            despawns,
            follows_sheet,
            origin,
            clip,
            library: None,
            nanos: 0.0,
            step: -1,
            due: 0.0,
        }
    }

    /// Plays a clip of the sprite's [`Sheet`](crate::image::Sheet) once that has loaded, or shows a frame by its name.
    /// [`Flipbook::play`] can then name the others. A name that the sheet lacks is logged.
    pub fn named(name: &str) -> Self {
        Self { clip: Clip::looping([]).named(name), ..Self::all_frames() }
    }

    /// The same, but it begins with all the sheet's frames, as an animated GIF would be played.
    pub fn all_frames() -> Self {
        Self { follows_sheet: true, origin: Origin::Awaited, ..Self::default() }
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

    /// Sets the frames a second of the clip that is playing. If that is a sheet's, it does so for all the sheet's.
    pub fn with_fps(mut self, fps: f32) -> Self {
        if self.origin != Origin::Game {
            let library = Arc::make_mut(self.library.get_or_insert_default());
            (library.fps, library.image) = (Some(fps), None);
            return self;
        }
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

    /// Sets [`Flipbook::despawns`], as for a puff of smoke.
    pub fn despawning(self) -> Self {
        Self { despawns: true, ..self }
    }

    /// Adds a clip that [`Flipbook::play`] can name, or replaces one. If nothing is playing yet, it starts.
    pub fn with_clip(mut self, name: &str, clip: Clip) -> Self {
        let is_idle = self.clip.cycle() == 0 && self.library.is_none() && !self.follows_sheet;
        let (clip, start) = (clip.named(name), is_idle || self.playing() == Some(name));
        let own = &mut Arc::make_mut(self.library.get_or_insert_default()).own;
        own.retain(|other| other.name() != clip.name());
        own.push(clip.clone());
        if start {
            self.play_clip(clip);
        }
        self
    }

    /// Starts the clip with this name. If it is the current one, nothing changes.
    ///
    /// # Panics
    /// If there is no such clip, unless the flipbook [follows a sheet](Flipbook::follows_sheet).
    pub fn play(&mut self, name: &str) {
        if self.playing() == Some(name) {
            return;
        }
        let own = self.library.as_ref().map_or(&[][..], |library| &library.own);
        if let Some(clip) = own.iter().find(|clip| clip.name().is_some_and(|own| **own == *name)) {
            self.play_clip(clip.clone());
        } else if self.follows_sheet {
            self.take_from_sheet(Some(name));
            self.restart();
        } else {
            let names: Vec<_> = own.iter().filter_map(Clip::name).collect();
            panic!(
                "this flipbook has no clip named {name:?}; it has {names:?}. Add one with `with_clip`, or begin with \
                 `Flipbook::named` to play a file's"
            );
        }
    }

    /// Starts any clip.
    pub fn play_clip(&mut self, clip: Clip) {
        (self.clip, self.origin) = (clip, Origin::Game);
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

    /// Whether it was made by [`Flipbook::named`] or [`Flipbook::all_frames`], and so knows its sprite's clips.
    pub fn follows_sheet(&self) -> bool {
        self.follows_sheet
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

    /// The image whose sheet it last looked at.
    #[inline]
    pub(super) fn image(&self) -> Option<AssetId> {
        self.library.as_ref()?.image
    }

    /// Takes the clips of another image, or of another version of it. The current one goes on from the same time.
    pub(super) fn look_at(&mut self, shared: &Arc<Library>) {
        self.library = Some(match self.library.take().filter(|own| !own.own.is_empty() || own.fps.is_some()) {
            Some(own) => {
                Library { image: shared.image, sheet: shared.sheet.clone(), ..Arc::unwrap_or_clone(own) }.into()
            }
            None => shared.clone(),
        });
        if self.origin != Origin::Game {
            let begins = self.origin == Origin::Awaited || self.step < 0;
            self.take_from_sheet(self.clip.name().cloned().as_deref());
            (self.step, self.due) = (self.clip.step_at(self.nanos).0 - i64::from(begins), 0.0);
        }
    }

    fn take_from_sheet(&mut self, name: Option<&str>) {
        (self.clip, self.origin) = match self.library.as_ref().and_then(|library| library.sheet_clip(name)) {
            Some(clip) => (clip, Origin::Sheet),
            None => (name.into_iter().fold(Clip::looping([]), Clip::named), Origin::Awaited),
        };
    }

    /// Lets `nanos` pass, and returns whether it is time for [`Flipbook::turn`].
    #[inline]
    pub(super) fn advance(&mut self, nanos: f64) -> bool {
        let change = if self.paused | (self.origin == Origin::Awaited) { 0.0 } else { nanos * f64::from(self.speed) };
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
