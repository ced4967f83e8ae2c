//! Sound, checked in the samples of the mix.

mod buses;
#[cfg(target_os = "linux")]
mod devices;
mod effects;
mod loading;
mod music;
mod places;
mod voices;

use std::f64::consts::TAU;

use crate::{files::*, support::*};

const RATE: usize = 48_000;
/// Samples in a frame.
const FRAME: usize = 800;

type Samples = [[f32; 2]];

fn game() -> Harness {
    logic(|_| {})
}

fn audio(game: &mut Harness) -> Mut<'_, Audio> {
    game.resource_mut()
}

/// The mix of the next frames.
fn listen(game: &mut Harness, frames: usize) -> Vec<[f32; 2]> {
    (0..frames).flat_map(|_| game.step(1).resource::<Audio>().last_mix()).collect()
}

/// The last sample of the second frame from now, when any quick change is over.
fn settled(game: &mut Harness) -> [f32; 2] {
    listen(game, 2)[2 * FRAME - 1]
}

/// A sound that stays at one level.
fn steady(game: &Harness, level: f32, length: usize) -> Cue {
    game.add(Sound::new(RATE as u32, vec![[level; 2]; length])).into()
}

/// The same for ever.
fn drone(game: &Harness, level: f32) -> Cue {
    steady(game, level, 100).looping()
}

fn sine(hertz: f64, rate: usize, index: usize) -> f32 {
    (0.5 * (TAU * hertz * index as f64 / rate as f64).sin()) as f32
}

/// A sine of amplitude 0.5 that goes on for ever, if its frequency is whole.
fn tone(game: &Harness, hertz: f64) -> Cue {
    Cue::new(game.add(Sound::new(RATE as u32, (0..RATE).map(|index| [sine(hertz, RATE, index); 2])))).looping()
}

/// The amplitude of one frequency on the left.
fn strength(samples: &Samples, hertz: f64) -> f32 {
    let turn = |index: usize| Vec2::from_angle((TAU * hertz * index as f64 / RATE as f64 % TAU) as f32);
    let sum: Vec2 = samples.iter().enumerate().map(|(index, [left, _])| turn(index) * *left).sum();
    2.0 * sum.length() / samples.len() as f32
}

/// A level after a pan of constant power.
fn panned(level: f32, pan: f32) -> [f32; 2] {
    [level * (1.0 - pan).sqrt(), level * (1.0 + pan).sqrt()]
}

/// A WAV file of floats, with the channels of each sample side by side.
fn wav(rate: usize, channels: u32, samples: impl IntoIterator<Item = f32>) -> Vec<u8> {
    let data: Vec<_> = samples.into_iter().flat_map(f32::to_le_bytes).collect();
    let (size, rate) = (data.len() as u32, rate as u32);
    let words = |words: &[u32]| words.iter().flat_map(|word| word.to_le_bytes()).collect::<Vec<_>>();
    let format = words(&[16, 3 | (channels << 16), rate, rate * channels * 4, (channels * 4) | (32 << 16)]);
    [b"RIFF", &words(&[size + 36])[..], b"WAVEfmt ", &format, b"data", &words(&[size]), &data].concat()
}

#[track_caller]
fn assert_level(actual: [f32; 2], expected: [f32; 2]) {
    assert_mix(&[actual], 1e-4, |_| expected);
}

#[track_caller]
fn assert_mix(samples: &Samples, tolerance: f32, expected: impl Fn(usize) -> [f32; 2]) {
    assert!(!samples.is_empty());
    for (index, actual) in samples.iter().enumerate() {
        let expected = expected(index);
        let near = (0..2).all(|side| (actual[side] - expected[side]).abs() <= tolerance);
        assert!(near, "sample {index} is {actual:?}, not {expected:?}");
    }
}

#[track_caller]
fn assert_silent(samples: &Samples) {
    assert_mix(samples, 1e-6, |_| [0.0; 2]);
}
