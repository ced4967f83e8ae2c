//! Kira's mixer. A device draws samples from it if there is one, and the frame clock does if not.

use std::{collections::BTreeMap, convert::Infallible, sync::Mutex, time::Duration};

use kira::{
    AudioManager, AudioManagerSettings,
    backend::{Backend, Renderer},
};

use super::{
    bus::{Buses, lineage},
    device::Output,
    playback::Playback,
    track::{MOST_BUSES, Track},
};

/// How many samples a second are mixed when there is no device.
pub const SAMPLE_RATE: u32 = 48_000;
/// A longer frame counts as this long, so that mixing after a stall does not make another.
const LONGEST_FRAME: Duration = Duration::from_secs(1);
/// Seconds of silence after which no echo can follow.
const HUSH: f32 = 0.25;

#[derive(Default)]
pub(super) struct Mixer {
    /// It is made for the first sound.
    engine: Option<Box<Engine>>,
    /// What the frames so far have left over of a sample, in billionths.
    carry: u64,
    /// How many samples the last frame lasted, and those that were mixed for it.
    length: usize,
    samples: Vec<[f32; 2]>,
    /// For how many more seconds it must run even with no voices.
    awake: f32,
}

struct Engine {
    manager: AudioManager<Capture>,
    tracks: BTreeMap<String, Track>,
    output: Output,
    warned: bool,
}

impl Mixer {
    pub fn play(&mut self, playback: Playback, bus: &str, buses: &Buses) {
        if let Some(track) = self.engine.get_or_insert_with(|| Engine::new().into()).track(bus, buses) {
            // A playback that is refused reports that it has ended.
            let _ = track.handle.play(playback);
        }
    }

    /// Lets a frame pass. `busy` says whether there are any voices.
    pub fn advance(&mut self, delta: Duration, buses: &mut Buses, busy: bool, headless: bool) {
        let delta = delta.min(LONGEST_FRAME);
        let due = self.carry + delta.as_nanos() as u64 * u64::from(SAMPLE_RATE);
        (self.length, self.carry) = ((due / 1_000_000_000) as usize, due % 1_000_000_000);
        self.samples.clear();
        let Some(engine) = &mut self.engine else { return };
        if std::mem::take(&mut buses.changed) {
            for (name, track) in &mut engine.tracks {
                self.awake = self.awake.max(track.set(buses.get(name).tamed()) + HUSH);
            }
        }
        if (headless || !engine.output.is_heard(delta)) && (busy || self.awake > 0.0) {
            self.samples.resize(self.length, [0.0; 2]);
            engine.output.render(self.samples.as_flattened_mut());
            let ringing = busy || self.samples.as_flattened().iter().any(|sample| sample.abs() > 1e-6);
            self.awake = (self.awake - delta.as_secs_f32()).max(if ringing { HUSH } else { 0.0 });
        }
    }

    pub fn last_mix(&self) -> Vec<[f32; 2]> {
        let mut samples = self.samples.clone();
        samples.resize(self.length, [0.0; 2]);
        samples
    }
}

impl Engine {
    fn new() -> Self {
        let Ok(mut manager) = AudioManager::<Capture>::new(AudioManagerSettings::default());
        let renderer = manager.backend_mut().0.take().expect("the manager has started its backend");
        Self { manager, tracks: BTreeMap::new(), output: Output::new(renderer), warned: false }
    }

    /// The track of a bus, or that of the nearest bus that it feeds if there are too many.
    fn track(&mut self, bus: &str, buses: &Buses) -> Option<&mut Track> {
        let mut parent = None;
        for name in lineage(bus) {
            if !self.tracks.contains_key(name) {
                if self.tracks.len() == MOST_BUSES {
                    if !std::mem::replace(&mut self.warned, true) {
                        log::warn!(
                            "there are {MOST_BUSES} buses already, so sounds bypass {name:?} and any later ones"
                        );
                    }
                    break;
                }
                let track = Track::new(buses.get(name).tamed(), |builder| match parent {
                    Some(parent) => self.tracks.get_mut(parent)?.handle.add_sub_track(builder).ok(),
                    None => self.manager.add_sub_track(builder).ok(),
                })?;
                self.tracks.insert(name.into(), track);
            }
            parent = Some(name);
        }
        self.tracks.get_mut(parent?)
    }
}

/// A backend that only hands over kira's renderer. Kira's own would take it along when the device goes away.
struct Capture(Option<Mutex<Renderer>>);

impl Backend for Capture {
    type Settings = ();
    type Error = Infallible;

    fn setup((): (), _: usize) -> Result<(Self, u32), Infallible> {
        Ok((Self(None), SAMPLE_RATE))
    }

    fn start(&mut self, renderer: Renderer) -> Result<(), Infallible> {
        self.0 = Some(renderer.into());
        Ok(())
    }
}
