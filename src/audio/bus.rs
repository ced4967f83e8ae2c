use std::collections::BTreeMap;

use super::{level, span, within};

/// The settings of a group of sounds, from [`Audio::bus_mut`](super::Audio::bus_mut).
///
/// Every bus feeds [`Bus::MASTER`]. A name such as `"effects/cave"` makes one that feeds `"effects"` on the way.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Bus {
    /// A factor, from 0 to 16. One of 0.001 or less is silence.
    pub volume: f32,
    /// Takes away what is above this frequency in hertz, by 12 dB an octave. At the frequency itself, half is left.
    pub low_pass: Option<f32>,
    /// The same for what is below it.
    pub high_pass: Option<f32>,
    /// The share of the power that is reverb, from 0 to 1.
    pub reverb: f32,
    /// How long the reverb rings, from a small room at 0 to a cathedral at 1.
    pub room: f32,
    /// Holds its sounds where they are, and those of the buses that feed it.
    pub paused: bool,
    /// How many seconds a change of the volume, the filters or the reverb takes.
    pub glide: f32,
}

impl Bus {
    /// The name of the bus that all others feed.
    pub const MASTER: &str = "master";
    /// The name of the bus for effects that name none.
    pub const EFFECTS: &str = "effects";
    /// The name of the bus for music that names none.
    pub const MUSIC: &str = "music";

    pub(super) fn tamed(self) -> Self {
        let hertz = |cutoff: Option<f32>| cutoff.filter(|hertz| !hertz.is_nan()).map(|hertz| hertz.clamp(LOW, HIGH));
        Self {
            volume: level(self.volume),
            low_pass: hertz(self.low_pass),
            high_pass: hertz(self.high_pass),
            reverb: within(self.reverb, 0.0, 1.0, 0.0),
            room: within(self.room, 0.0, 1.0, 0.5),
            glide: span(self.glide),
            ..self
        }
    }
}

impl Default for Bus {
    fn default() -> Self {
        Self { volume: 1.0, low_pass: None, high_pass: None, reverb: 0.0, room: 0.5, paused: false, glide: 0.01 }
    }
}

/// The bounds of a cutoff, in hertz.
pub(super) const LOW: f32 = 10.0;
pub(super) const HIGH: f32 = 20_000.0;

#[derive(Default)]
pub(super) struct Buses {
    settings: BTreeMap<String, Bus>,
    pub changed: bool,
}

impl Buses {
    pub fn get(&self, name: &str) -> Bus {
        self.settings.get(name).copied().unwrap_or_default()
    }

    pub fn get_mut(&mut self, name: &str) -> &mut Bus {
        self.changed = true;
        self.settings.entry(name.into()).or_default()
    }

    pub fn is_paused(&self, name: &str) -> bool {
        lineage(name).any(|name| self.get(name).paused)
    }
}

/// The names of the buses from the master down to this one.
pub(super) fn lineage(name: &str) -> impl Iterator<Item = &str> {
    let names = name.match_indices('/').map(|(slash, _)| &name[..slash]).chain([name]);
    [Bus::MASTER].into_iter().chain(names.filter(|&name| name != Bus::MASTER))
}
