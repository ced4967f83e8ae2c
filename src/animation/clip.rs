use std::sync::Arc;

/// A sequence of a sprite's frames, with their timing. It runs at 12 frames a second unless told otherwise.
///
/// Cloning is cheap. A clip with no frames leaves the sprite alone, and finishes at once if it plays once.
#[derive(Clone, Debug, PartialEq)]
pub struct Clip {
    first: u32,
    len: u32,
    fps: f32,
    repeats: bool,
    bounces: bool,
    reversed: bool,
    /// A run of frames at one rate needs none, and so no memory of its own.
    details: Option<Arc<Details>>,
}

#[derive(Clone, Debug, Default, PartialEq)]
struct Details {
    name: Option<Arc<str>>,
    /// Empty for a run from `first`.
    frames: Vec<u32>,
    /// By position, in nanoseconds. Empty for one rate.
    durations: Vec<f64>,
    /// When each step of a cycle ends.
    ends: Vec<f64>,
    markers: Vec<(u32, Arc<str>)>,
}

// A *position* counts the frames as they were given. A *step* counts them as they are shown, through every cycle.
impl Clip {
    /// The most frames that a clip can have.
    pub const MAX_LEN: usize = 1 << 16;

    /// Plays frames such as `0..8` or `[3, 1, 4]` over and over.
    ///
    /// # Panics
    /// If there are more than [`Clip::MAX_LEN`].
    pub fn looping(frames: impl IntoIterator<Item = u32>) -> Self {
        let frames: Vec<_> = frames.into_iter().take(Self::MAX_LEN + 1).collect();
        assert!(frames.len() <= Self::MAX_LEN, "a clip has at most {} frames: give the range an end", Self::MAX_LEN);
        let (first, len) = (frames.first().copied().unwrap_or(0), frames.len() as u32);
        let is_run = frames.is_sorted_by(|a, b| a.checked_add(1) == Some(*b));
        let details = (!is_run).then(|| Arc::new(Details { frames, ..Default::default() }));
        Self { first, len, fps: 12.0, repeats: true, bounces: false, reversed: false, details }
    }

    /// Plays frames once, and rests on the last.
    pub fn once(frames: impl IntoIterator<Item = u32>) -> Self {
        Self { repeats: false, ..Self::looping(frames) }
    }

    /// Plays frames forwards and back, over and over. The two ends are not shown twice.
    pub fn ping_pong(frames: impl IntoIterator<Item = u32>) -> Self {
        Self { bounces: true, ..Self::looping(frames) }
    }

    /// Starts from the last frame.
    pub fn reversed(self) -> Self {
        Self { reversed: !self.reversed, ..self }.retimed()
    }

    /// Shows this many frames a second. At 0, it stays on the first.
    pub fn with_fps(mut self, fps: f32) -> Self {
        self.fps = fps.max(0.0);
        if self.details.is_some() {
            self.edit().durations.clear();
        }
        self.retimed()
    }

    /// Shows each frame for its own time, in seconds. If there are too few times, the last is used for the rest.
    pub fn with_durations(mut self, seconds: impl IntoIterator<Item = f32>) -> Self {
        // Rounding to microseconds makes 0.1 mean a tenth, which an `f32` cannot hold.
        let nanos = |seconds: f32| (f64::from(seconds.max(0.0)) * 1e6).round().min(1e15) * 1e3;
        let mut durations: Vec<_> = seconds.into_iter().take(self.len as usize).map(nanos).collect();
        if let Some(&last) = durations.last() {
            durations.resize(self.len as usize, last);
        }
        self.edit().durations = durations;
        self.retimed()
    }

    /// Sends an event whenever the frame at `position` is reached, counting from 0 in the order they were given.
    ///
    /// # Panics
    /// If the clip has no such position.
    pub fn with_marker(mut self, position: u32, name: &str) -> Self {
        assert!(
            position < self.len,
            "marker {name:?} is at {position}, but positions count from 0 to below {}",
            self.len
        );
        self.edit().markers.push((position, name.into()));
        self
    }

    /// The seconds that one cycle takes at normal speed. That is infinite at 0 frames a second.
    pub fn duration(&self) -> f32 {
        (self.start_of(self.cycle().into()) / 1e9) as f32
    }

    pub(super) fn named(mut self, name: &str) -> Self {
        self.edit().name = Some(name.into());
        self
    }

    pub(super) fn name(&self) -> Option<&Arc<str>> {
        self.details.as_ref()?.name.as_ref()
    }

    #[inline]
    pub(super) fn repeats(&self) -> bool {
        self.repeats
    }

    /// Steps in one cycle.
    #[inline]
    pub(super) fn cycle(&self) -> u32 {
        if self.bounces && self.len > 1 { self.len * 2 - 2 } else { self.len }
    }

    /// The step after `nanos`, which are not negative, and a time up to which it is sure to last.
    /// A clip that plays once stops at the step after its last.
    #[inline]
    pub(super) fn step_at(&self, nanos: f64) -> (i64, f64) {
        let (step, end) = match self.ends() {
            _ if self.len == 0 => (0, f64::INFINITY),
            [] => {
                let step = (nanos * f64::from(self.fps) / 1e9) as i64;
                (step, (step as f64 + 1.0) * 1e9 / f64::from(self.fps))
            }
            ends @ [.., total] if *total > 0.0 => {
                let cycles = (nanos / total) as i64;
                let start = cycles as f64 * total;
                let within = ends.partition_point(|&end| start + end <= nanos).min(ends.len() - 1);
                (cycles.saturating_mul(ends.len() as i64).saturating_add(within as i64), start + ends[within])
            }
            // No frame takes any time.
            ends => (i64::from(!self.repeats) * ends.len() as i64, f64::INFINITY),
        };
        let last = if self.repeats { i64::MAX / 2 } else { self.len.into() };
        // A nanosecond early allows for rounding.
        if step < last { (step, end - 1.0) } else { (last, f64::INFINITY) }
    }

    /// When a step of the first cycle begins, in nanoseconds.
    pub(super) fn start_of(&self, step: i64) -> f64 {
        match self.ends() {
            _ if step == 0 => 0.0,
            [] => (step as f64 * 1e9 / f64::from(self.fps)).ceil(),
            ends => ends[step as usize - 1],
        }
    }

    /// The position that is shown at a step within a cycle.
    #[inline]
    pub(super) fn position(&self, step: u32) -> u32 {
        let forwards = if step < self.len { step } else { self.cycle() - step };
        if self.reversed { self.len - 1 - forwards } else { forwards }
    }

    /// The sprite's frame at a position.
    #[inline]
    pub(super) fn frame(&self, position: u32) -> u32 {
        let listed = self.details.as_ref().and_then(|details| details.frames.get(position as usize));
        listed.copied().unwrap_or(self.first.wrapping_add(position))
    }

    #[inline]
    pub(super) fn markers(&self) -> &[(u32, Arc<str>)] {
        self.details.as_ref().map_or(&[], |details| &details.markers)
    }

    #[inline]
    fn ends(&self) -> &[f64] {
        self.details.as_ref().map_or(&[], |details| &details.ends)
    }

    fn edit(&mut self) -> &mut Details {
        Arc::make_mut(self.details.get_or_insert_default())
    }

    fn retimed(mut self) -> Self {
        if let Some(details) = &self.details {
            let durations = (0..self.cycle()).filter_map(|step| details.durations.get(self.position(step) as usize));
            let ends = durations.scan(0.0, |time, duration| Some(*time + duration).inspect(|&end| *time = end));
            self.edit().ends = ends.collect();
        }
        self
    }
}
