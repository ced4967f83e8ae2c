//! The sounds of the small examples.

use std::f32::consts::TAU;

use crate::synth::{Track, Voice, Wave};

const DAY: [&str; 2] = [
    "c5 e5 g5 e5 c5 g5 e5 | c5 f5 a5 f5 c5 a5 f5 | b4 d5 g5 d5 b4 g5 d5",
    "c4 - - - - - - | c4 - - - - - - | b3 - - - - - -",
];
const NIGHT: [&str; 2] = [
    "a3 c4 e4 c4 a3 e4 c4 | a3 d4 f4 d4 a3 f4 d4 | g3 b3 d4 b3 g3 d4 b3",
    "a2 - - - - - - | a2 - - - - - - | g2 - - - - - -",
];

/// Each sound, by name.
pub fn all() -> [(&'static str, Track); 4] {
    let chime = Voice { decay: 3.0, overtone: (2.76, 0.6), ..Voice::new(Wave::Sine, 0.4) }.play(880.0, 0.5);
    [("chime", chime), ("hum", hum()), ("day", tune(DAY, 0.35)), ("night", tune(NIGHT, 0.08))]
}

/// Every frequency fits the length a whole number of times, so it loops without a seam.
fn hum() -> Track {
    let sine = |hertz: f32, time: f32| (TAU * hertz * time).sin();
    let buzz = |time| (1..7).map(|n| sine(140.0 * n as f32, time) / n as f32).sum::<f32>();
    Track::from_fn(0.2, |time| buzz(time) * (0.15 + 0.04 * sine(10.0, time)))
}

/// Arpeggios over a bass.
fn tune([arpeggios, bass]: [&str; 2], brightness: f32) -> Track {
    let harp = Voice { decay: 3.0, ring: 0.6, overtone: (3.0, brightness), ..Voice::new(Wave::Sine, 0.18) };
    Track::silence(5.25).with_line(harp, 0.25, arpeggios).with_line(harp, 0.25, bass)
}
