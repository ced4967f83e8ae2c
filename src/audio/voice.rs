//! The sounds that are playing as the game knows them, which never depends on the device except through the tape.

use std::{collections::BTreeMap, sync::Arc};

use super::{
    Bus, Cue, Sound,
    bus::Buses,
    mixer::Mixer,
    playback::{Controls, Glide, Playback, Remote},
};

/// How many pieces of music can fade out at once.
const FADING_MUSIC: usize = 8;

/// Names one playing of a sound. It is never used again, so it is safe to keep: once the sound has ended, calls with it
/// do nothing. The default names none.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Voice(pub(super) u64);

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Role {
    Effect,
    Music,
    /// An effect on an entity, which has or has not been seen in this frame.
    Speaker(bool),
}

pub(super) struct Entry {
    pub cue: Cue,
    pub role: Role,
    pub controls: Controls,
    /// Held here so that a reload does not change it, and so that the audio thread is not the one to free it.
    pub sound: Option<Arc<Sound>>,
    pub failed: bool,
    /// Whether it is a speaker's loop that goes without a voice for now.
    waiting: bool,
    remote: Option<Remote>,
}

impl Entry {
    pub fn new(cue: Cue, role: Role) -> Self {
        Self { controls: Controls::of(&cue), cue, role, sound: None, failed: false, waiting: false, remote: None }
    }

    pub fn is_loading(&self) -> bool {
        self.sound.is_none() && !self.failed
    }

    pub fn is_sounding(&self) -> bool {
        self.remote.is_some()
    }

    pub fn is_leaving(&self) -> bool {
        self.controls.fade.to == 0.0
    }

    pub fn has_ended(&self) -> bool {
        self.failed || self.remote.as_ref().map_or(self.is_leaving(), Remote::has_ended)
    }

    pub fn fade_out(&mut self, seconds: f32) {
        self.controls.fade = Glide::new(0.0, seconds);
    }

    /// Starts its sound when that is due, and passes changes on.
    pub fn perform(&mut self, mixer: &mut Mixer, buses: &Buses) {
        let bus = self.cue.bus.as_deref().unwrap_or(if self.role == Role::Music { Bus::MUSIC } else { Bus::EFFECTS });
        let controls = Controls { paused: self.controls.paused || buses.is_paused(bus), ..self.controls };
        let due = !self.is_leaving();
        match (&mut self.remote, &self.sound) {
            _ if self.waiting => self.remote = None,
            (Some(remote), _) => remote.send(controls),
            (None, Some(sound)) if due => {
                let (playback, remote) = Playback::new(sound, &self.cue, controls);
                mixer.play(playback, bus, buses);
                self.remote = Some(remote);
            }
            (None, _) => {}
        }
    }

    fn can_wait(&self) -> bool {
        matches!(self.role, Role::Speaker(_)) && self.cue.looping == Some(true)
    }

    fn importance(&self) -> (bool, i32, u32) {
        // The bits of floats that are not negative sort as the floats do.
        (!self.is_leaving(), self.cue.priority, (self.controls.volume.to * self.controls.nearness).abs().to_bits())
    }
}

/// Leaves at most `limit` effects with a voice.
pub(super) fn ration(voices: &mut BTreeMap<Voice, Entry>, limit: usize) {
    let (mut effects, mut fading) = (Vec::new(), Vec::new());
    for (&voice, entry) in voices.iter_mut().filter(|(_, entry)| entry.sound.is_some()) {
        entry.waiting = entry.can_wait() && entry.controls.nearness == 0.0;
        if entry.role == Role::Music {
            fading.extend(entry.is_leaving().then_some(voice));
        } else if !entry.waiting {
            effects.push((entry.importance(), voice));
        }
    }
    let surplus = effects.len().saturating_sub(limit);
    if surplus > 0 {
        effects.select_nth_unstable(surplus - 1);
    }
    let faded = &fading[..fading.len().saturating_sub(FADING_MUSIC)];
    for voice in effects[..surplus].iter().map(|(_, voice)| voice).chain(faded) {
        match voices.get_mut(voice).filter(|entry| entry.can_wait()) {
            Some(entry) => entry.waiting = true,
            None => _ = voices.remove(voice),
        }
    }
}
