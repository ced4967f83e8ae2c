use std::collections::BTreeMap;

use bevy_ecs::prelude::*;

use super::{
    Bus, Cue, Voice,
    bus::Buses,
    cache::Cache,
    mixer::Mixer,
    playback::Glide,
    voice::{Entry, Role},
};

pub(super) const MOST_VOICES: usize = 256;

/// Plays sounds and music. What is asked of it in a frame is heard at the end of that frame.
///
/// Sounds run in real time, so pausing the game does not pause them: pause a [`Bus`] for that.
#[derive(Resource)]
pub struct Audio {
    pub(super) voices: BTreeMap<Voice, Entry>,
    pub(super) voice_limit: usize,
    pub(super) buses: Buses,
    pub(super) cache: Cache,
    pub(super) mixer: Mixer,
    /// Whether there may be a speaker's voice among the voices.
    pub(super) has_speakers: bool,
    music: Voice,
    last: Voice,
}

impl Default for Audio {
    fn default() -> Self {
        let (voices, buses, cache, mixer, music, last) = Default::default();
        Self { voices, voice_limit: 64, buses, cache, mixer, has_speakers: false, music, last }
    }
}

impl Audio {
    /// Plays an effect, as soon as its file has loaded. The file stays loaded for the next time.
    ///
    /// A file that cannot be loaded is logged once, and plays as nothing.
    pub fn play(&mut self, cue: impl Into<Cue>) -> Voice {
        self.add(cue.into(), Role::Effect)
    }

    /// Makes this the music, and loops it unless the cue says [`Cue::once`]. When it has loaded it takes over from the
    /// old music, over the time of [`Cue::with_fade_in`]. Playing the current music again changes nothing.
    pub fn play_music(&mut self, cue: impl Into<Cue>) -> Voice {
        let cue = cue.into();
        let same = self.pieces().find(|(_, entry)| entry.cue.source.is(&cue.source)).map(|(voice, _)| voice);
        let cue = Cue { looping: cue.looping.or(Some(true)), ..cue };
        self.music = same.unwrap_or_else(|| self.add(cue, Role::Music));
        self.music
    }

    /// Fades the music out.
    pub fn stop_music(&mut self, seconds: f32) {
        self.music = Voice::default();
        self.pieces().for_each(|(_, entry)| entry.fade_out(seconds));
    }

    /// The voice of the current music, if there is any.
    pub fn music(&self) -> Option<Voice> {
        self.voices.get(&self.music).filter(|entry| !entry.is_leaving()).map(|_| self.music)
    }

    /// Whether a sound has yet to end. One that is loading, paused or fading out has.
    pub fn is_playing(&self, voice: Voice) -> bool {
        self.voices.contains_key(&voice)
    }

    /// Ends a sound now, without a click.
    pub fn stop(&mut self, voice: Voice) {
        // The music before it may still be waiting for it to load.
        if voice == self.music {
            self.stop_music(0.0);
        }
        self.voices.remove(&voice);
    }

    /// Fades a sound out, and then ends it.
    pub fn fade_out(&mut self, voice: Voice, seconds: f32) {
        self.change(voice, |entry| entry.fade_out(seconds));
    }

    /// Holds a sound where it is, or lets it go on.
    pub fn set_paused(&mut self, voice: Voice, paused: bool) {
        self.change(voice, |entry| entry.controls.paused = paused);
    }

    /// Changes a sound's volume evenly over some seconds, which may be 0.
    pub fn set_volume(&mut self, voice: Voice, volume: f32, seconds: f32) {
        self.change(voice, |entry| entry.controls.volume = Glide::volume(volume, seconds));
    }

    /// The same for its pitch.
    pub fn set_pitch(&mut self, voice: Voice, pitch: f32, seconds: f32) {
        self.change(voice, |entry| entry.controls.pitch = Glide::pitch(pitch, seconds));
    }

    /// The same for its pan.
    pub fn set_pan(&mut self, voice: Voice, pan: f32, seconds: f32) {
        self.change(voice, |entry| entry.controls.pan = Glide::pan(pan, seconds));
    }

    /// The settings of a bus.
    pub fn bus(&self, name: &str) -> Bus {
        self.buses.get(name)
    }

    /// The settings of a bus, to change. Any name makes a bus.
    pub fn bus_mut(&mut self, name: &str) -> &mut Bus {
        self.buses.get_mut(name)
    }

    /// Sets how many effects can sound at once: 64 by default, and at most 256. Music does not count.
    ///
    /// Past the limit, those give way that are fading out, then those of the lowest priority, then the quietest, then
    /// the oldest. That may be the one that has just been played.
    pub fn set_voice_limit(&mut self, limit: usize) {
        self.voice_limit = limit.min(MOST_VOICES);
    }

    /// How many sounds are in the mix, music included.
    pub fn voice_count(&self) -> usize {
        self.voices.values().filter(|entry| entry.is_sounding()).count()
    }

    /// For tests: the stereo samples of the last frame of a headless run, at [`SAMPLE_RATE`](super::SAMPLE_RATE).
    /// A game must not act on them, because they are silence while a device plays.
    pub fn last_mix(&self) -> Vec<[f32; 2]> {
        self.mixer.last_mix()
    }

    pub(super) fn add(&mut self, cue: Cue, role: Role) -> Voice {
        self.last.0 += 1;
        self.voices.insert(self.last, Entry::new(cue, role));
        self.last
    }

    /// Old music goes on until the new has loaded, so that there is no gap.
    pub(super) fn hand_over_music(&mut self) {
        let music = self.music;
        let Some(new) = self.voices.get(&music) else { return };
        let (ready, seconds) = (!new.is_loading(), new.cue.fade_in);
        let old = self.pieces().filter(|(voice, entry)| *voice != music && (ready || entry.is_loading()));
        old.for_each(|(_, entry)| entry.fade_out(seconds));
    }

    /// The music that is not fading out.
    fn pieces(&mut self) -> impl Iterator<Item = (Voice, &mut Entry)> {
        let entries = self.voices.iter_mut().map(|(&voice, entry)| (voice, entry));
        entries.filter(|(_, entry)| entry.role == Role::Music && !entry.is_leaving())
    }

    fn change(&mut self, voice: Voice, change: impl FnMut(&mut Entry)) {
        self.voices.get_mut(&voice).into_iter().for_each(change);
    }
}
