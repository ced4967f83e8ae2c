use std::{borrow::Cow, ops::Range};

use super::Sound;
use crate::{asset::Handle, math::Vec2};

/// A sound, and how to play it. A path or a [`Handle`] alone makes one.
///
/// ```
/// # use kineo::prelude::*;
/// # fn shoot(mut audio: ResMut<Audio>) {
/// audio.play(Cue::new("shot.wav").with_volume(0.5).with_pitch(1.2));
/// # }
/// ```
#[derive(Clone, Debug)]
pub struct Cue {
    pub(super) source: Source,
    pub(super) volume: f32,
    pub(super) pitch: f32,
    pub(super) pan: f32,
    pub(super) priority: i32,
    pub(super) fade_in: f32,
    pub(super) place: Option<Vec2>,
    pub(super) range: Option<f32>,
    pub(super) loop_points: Range<f64>,
    // Left unsaid, these two differ between effects and music.
    pub(super) bus: Option<Cow<'static, str>>,
    pub(super) looping: Option<bool>,
}

#[derive(Clone, Debug)]
pub(super) enum Source {
    Path(String),
    Handle(Handle<Sound>),
}

impl Source {
    fn path(&self) -> Option<&str> {
        match self {
            Self::Path(path) => Some(path),
            Self::Handle(handle) => handle.path(),
        }
    }

    pub fn is(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Handle(one), Self::Handle(other)) => one == other,
            _ => self.path() == other.path(),
        }
    }
}

impl Cue {
    /// A cue for the sound at a path among the assets, or of a handle.
    pub fn new(sound: impl Into<Self>) -> Self {
        sound.into()
    }

    /// Multiplies its samples by this, from 0 to 16.
    pub fn with_volume(self, volume: f32) -> Self {
        Self { volume, ..self }
    }

    /// Plays it at this rate, from 1/16 to 16. At 2 it is an octave higher and half as long.
    pub fn with_pitch(self, pitch: f32) -> Self {
        Self { pitch, ..self }
    }

    /// Moves it between left at -1 and right at 1, at constant power.
    pub fn with_pan(self, pan: f32) -> Self {
        Self { pan, ..self }
    }

    /// Sends it through the [`Bus`](super::Bus) of this name.
    pub fn with_bus(self, bus: impl Into<Cow<'static, str>>) -> Self {
        Self { bus: Some(bus.into()), ..self }
    }

    /// At the voice limit, an effect gives way to any of a higher priority. The default is 0.
    pub fn with_priority(self, priority: i32) -> Self {
        Self { priority, ..self }
    }

    /// Makes it rise from silence. Music that it replaces falls silent in the same time.
    pub fn with_fade_in(self, seconds: f32) -> Self {
        Self { fade_in: seconds, ..self }
    }

    /// Repeats it until it is stopped, as music does by default.
    pub fn looping(self) -> Self {
        Self { looping: Some(true), ..self }
    }

    /// Plays it once, as an effect does by default.
    pub fn once(self) -> Self {
        Self { looping: Some(false), ..self }
    }

    /// Plays it from its beginning, and then repeats the part between these times in seconds. An end past that of the
    /// sound stands for that of the sound. If no part is left, the whole sound repeats.
    pub fn with_loop(self, seconds: Range<f64>) -> Self {
        Self { loop_points: seconds, ..self.looping() }
    }

    /// Puts it at a place in the world, to be heard from the camera. A [`Speaker`](super::Speaker) gives a moving one.
    pub fn at(self, place: Vec2) -> Self {
        Self { place: Some(place), ..self }
    }

    /// Sets how far a sound with a place carries, in world pixels. By default, that is the width of the view.
    pub fn with_range(self, range: f32) -> Self {
        Self { range: Some(range), ..self }
    }

    fn of(source: Source) -> Self {
        Self {
            source,
            volume: 1.0,
            pitch: 1.0,
            pan: 0.0,
            priority: 0,
            fade_in: 0.0,
            place: None,
            range: None,
            loop_points: 0.0..f64::INFINITY,
            bus: None,
            looping: None,
        }
    }
}

impl From<&str> for Cue {
    fn from(path: &str) -> Self {
        path.to_owned().into()
    }
}

impl From<String> for Cue {
    fn from(path: String) -> Self {
        Self::of(Source::Path(path))
    }
}

impl From<Handle<Sound>> for Cue {
    fn from(handle: Handle<Sound>) -> Self {
        Self::of(Source::Handle(handle))
    }
}

impl From<&Handle<Sound>> for Cue {
    fn from(handle: &Handle<Sound>) -> Self {
        handle.clone().into()
    }
}
