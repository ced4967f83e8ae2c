//! One voice as the mixer runs it. Short and streamed sounds take the same path, so they sound the same.

use std::{
    convert::Infallible,
    f32::consts::FRAC_PI_2,
    ops::Range,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
};

use kira::{
    Frame, Panning,
    command::{CommandReader, CommandWriter, command_writer_and_reader},
    info::Info,
    interpolate_frame,
    sound::SoundData,
};

use super::{Cue, Sound, level, sound::Reader, span, within};

/// The shortest change, in seconds. A sudden one would click.
const QUICK: f32 = 0.005;
/// About a frame, so that a moving sound does not move in steps.
const MOVE: f32 = 0.015;

/// Where a value is heading, and in how many seconds.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) struct Glide {
    pub to: f32,
    pub seconds: f32,
}

impl Glide {
    pub fn new(to: f32, seconds: f32) -> Self {
        Self { to, seconds: span(seconds) }
    }

    pub fn volume(to: f32, seconds: f32) -> Self {
        Self::new(level(to), seconds)
    }

    pub fn pitch(to: f32, seconds: f32) -> Self {
        Self::new(within(to, 1.0 / 16.0, 16.0, 1.0), seconds)
    }

    pub fn pan(to: f32, seconds: f32) -> Self {
        Self::new(within(to, -1.0, 1.0, 0.0), seconds)
    }
}

/// All that the game can change while a sound plays.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) struct Controls {
    pub volume: Glide,
    pub pitch: Glide,
    pub pan: Glide,
    /// The sound ends when this reaches 0.
    pub fade: Glide,
    /// What its place in the world does to its volume and its pan.
    pub nearness: f32,
    pub side: f32,
    pub paused: bool,
}

impl Controls {
    pub fn of(cue: &Cue) -> Self {
        Self {
            volume: Glide::volume(cue.volume, 0.0),
            pitch: Glide::pitch(cue.pitch, 0.0),
            pan: Glide::pan(cue.pan, 0.0),
            fade: Glide::new(1.0, cue.fade_in),
            nearness: 1.0,
            ..Self::default()
        }
    }

    fn glides(&self) -> [Glide; 7] {
        let gate = Glide::new(f32::from(!self.paused), 0.0);
        [
            self.volume,
            self.pitch,
            self.pan,
            self.fade,
            Glide::new(self.nearness, MOVE),
            Glide::new(self.side, MOVE),
            gate,
        ]
    }
}

/// A value on its way. An `f32` would lose the steps of a long fade.
#[derive(Clone, Copy)]
struct Ramp {
    glide: Glide,
    value: f64,
    /// In units a second.
    speed: f64,
}

impl Ramp {
    fn new(value: f64, glide: Glide) -> Self {
        Self { glide, value, speed: (f64::from(glide.to) - value).abs() / f64::from(glide.seconds.max(QUICK)) }
    }

    #[inline]
    fn next(&mut self, dt: f64) -> f32 {
        let (value, left, step) = (self.value, f64::from(self.glide.to) - self.value, self.speed * dt);
        self.value = if left.abs() <= step { self.glide.to.into() } else { value + step.copysign(left) };
        value as f32
    }
}

pub(super) struct Playback {
    reader: Reader,
    rate: f64,
    /// In frames.
    repeat: Option<Range<usize>>,
    /// The frame to read next.
    index: usize,
    /// The previous frame, this one and the next two. Those past the end are `None`.
    window: [Option<Frame>; 4],
    fraction: f64,
    /// In the order of [`Controls::glides`].
    ramps: [Ramp; 7],
    commands: CommandReader<Controls>,
    ended: Arc<AtomicBool>,
}

/// The game's end of a [`Playback`]. Dropping it stops the sound.
pub(super) struct Remote {
    commands: CommandWriter<Controls>,
    sent: Controls,
    ended: Arc<AtomicBool>,
}

impl Playback {
    pub fn new(sound: &Sound, cue: &Cue, now: Controls) -> (Self, Remote) {
        // A change that was asked for before the start sets out from what the cue says.
        let first = Controls { fade: Glide::default(), nearness: now.nearness, side: now.side, ..Controls::of(cue) };
        let (from, to) = (first.glides(), now.glides());
        let ramps =
            std::array::from_fn(|i| Ramp::new(if to[i].seconds == 0.0 { to[i].to } else { from[i].to }.into(), to[i]));
        let ((writer, commands), ended) = (command_writer_and_reader(), Arc::<AtomicBool>::default());
        let remote = Remote { commands: writer, sent: now, ended: ended.clone() };
        let repeat = (cue.looping == Some(true)).then(|| repeated(sound, &cue.loop_points));
        let (reader, rate) = (sound.reader(), sound.sample_rate().into());
        let mut playback =
            Self { reader, rate, repeat, index: 0, window: [None; 4], fraction: 0.0, ramps, commands, ended };
        (0..3).for_each(|_| playback.shift());
        (playback, remote)
    }

    #[inline]
    fn shift(&mut self) {
        let inside = self.repeat.as_ref().is_none_or(|repeat| self.index < repeat.end);
        let next = inside.then(|| self.reader.frame(self.index)).flatten().or_else(|| {
            self.index = self.repeat.as_ref()?.start;
            self.reader.frame(self.index)
        });
        self.index += 1;
        self.window = [self.window[1], self.window[2], self.window[3], next];
    }

    /// The next frame of output, or `None` at the end.
    #[inline]
    fn next(&mut self, dt: f64) -> Option<Frame> {
        let (fade, gate) = (self.ramps[3], self.ramps[6]);
        let paused = gate.value == 0.0 && gate.glide.to == 0.0;
        if self.window[1].is_none() || (fade.glide.to == 0.0 && (fade.value == 0.0 || paused)) {
            return None;
        } else if paused {
            return Some(Frame::ZERO);
        }
        let [volume, pitch, pan, fade, nearness, side, gate] = self.ramps.each_mut().map(|ramp| ramp.next(dt));
        let [a, b, c, d] = self.window.map(Option::unwrap_or_default);
        let frame = interpolate_frame(a, b, c, d, self.fraction as f32);
        self.fraction += self.rate * f64::from(pitch) * dt;
        while self.fraction >= 1.0 && self.window[1].is_some() {
            self.fraction -= 1.0;
            self.shift();
        }
        // Two of these that cross keep their power.
        let fade = if fade < 1.0 { (fade * FRAC_PI_2).sin() } else { 1.0 };
        Some((frame * (volume * fade * nearness * gate)).panned(Panning(pan + side)))
    }
}

/// The frames between loop points.
fn repeated(sound: &Sound, seconds: &Range<f64>) -> Range<usize> {
    let (rate, length) = (sound.sample_rate(), sound.sample_count());
    let [start, end] = [seconds.start, seconds.end].map(|time| ((time * f64::from(rate)).round() as usize).min(length));
    // Each turn of a stream takes a seek, and too many of those would starve the device.
    let shortest = if sound.is_streamed() { rate as usize / 4 } else { 1 };
    if start < end { start.min(end.saturating_sub(shortest))..end.max(shortest) } else { 0..length }
}

impl kira::sound::Sound for Playback {
    fn on_start_processing(&mut self) {
        let Some(controls) = self.commands.read() else { return };
        for (ramp, glide) in self.ramps.iter_mut().zip(controls.glides()).filter(|(ramp, glide)| ramp.glide != *glide) {
            *ramp = Ramp::new(ramp.value, glide);
        }
    }

    fn process(&mut self, out: &mut [Frame], dt: f64, _: &Info) {
        let mut ended = false;
        for frame in out {
            let next = self.next(dt);
            (*frame, ended) = (next.unwrap_or_default(), next.is_none());
        }
        if ended {
            // Kira keeps an ended sound until another is played on its bus, and that must not keep the samples.
            self.reader = Reader::Empty;
            self.ended.store(true, Ordering::Relaxed);
        }
    }

    fn finished(&self) -> bool {
        self.ended.load(Ordering::Relaxed)
    }
}

/// The mixer drops a playback that it has no room for.
impl Drop for Playback {
    fn drop(&mut self) {
        self.ended.store(true, Ordering::Relaxed);
    }
}

impl SoundData for Playback {
    type Error = Infallible;
    type Handle = ();

    fn into_sound(self) -> Result<(Box<dyn kira::sound::Sound>, ()), Infallible> {
        Ok((Box::new(self), ()))
    }
}

impl Remote {
    pub fn send(&mut self, controls: Controls) {
        if std::mem::replace(&mut self.sent, controls) != controls {
            self.commands.write(controls);
        }
    }

    pub fn has_ended(&self) -> bool {
        self.ended.load(Ordering::Relaxed)
    }
}

impl Drop for Remote {
    fn drop(&mut self) {
        self.send(Controls { fade: Glide::default(), ..self.sent });
    }
}
