//! A small synthesiser, and the sounds that it makes.

use std::f32::consts::TAU;

const RATE: u32 = 16_000;
const BEAT: f32 = 0.25;

/// Each sound's name, and its WAV file.
pub fn all() -> [(&'static str, Vec<u8>); 4] {
    [("chime", chime()), ("hum", hum()), ("day", tune(DAY, 0.35)), ("night", tune(NIGHT, 0.08))]
        .map(|(name, samples)| (name, wav(&samples)))
}

/// Three bars, each a chord in semitones from the A above middle C.
type Chords = [[i32; 3]; 3];
const DAY: Chords = [[3, 7, 10], [3, 8, 12], [2, 5, 10]];
const NIGHT: Chords = [[-12, -9, -5], [-12, -7, -4], [-14, -10, -7]];

fn sine(hertz: f32, time: f32) -> f32 {
    (TAU * hertz * time).sin()
}

fn render(seconds: f32, wave: impl Fn(f32) -> f32) -> Vec<f32> {
    (0..(seconds * RATE as f32) as u32).map(|index| wave(index as f32 / RATE as f32)).collect()
}

/// A struck note, whose overtone dies first.
fn pluck(hertz: f32, brightness: f32, overtone: f32, seconds: f32) -> Vec<f32> {
    render(seconds, |time| {
        let level = (time / 0.004).min(1.0) * (1.0 - time / seconds).powi(3);
        level * (sine(hertz, time) + brightness * level * sine(hertz * overtone, time))
    })
}

fn chime() -> Vec<f32> {
    pluck(880.0, 0.6, 2.76, 0.5).into_iter().map(|sample| sample * 0.4).collect()
}

/// Every frequency fits the length a whole number of times, so it loops without a seam.
fn hum() -> Vec<f32> {
    let buzz = |time| (1..7).map(|n| sine(140.0 * n as f32, time) / n as f32).sum::<f32>();
    render(0.2, |time| buzz(time) * (0.15 + 0.04 * sine(10.0, time)))
}

/// Arpeggios over a bass. What rings past the end is added to the beginning, so it loops without a seam.
fn tune(chords: Chords, brightness: f32) -> Vec<f32> {
    const PATTERN: [usize; 7] = [0, 1, 2, 1, 0, 2, 1];
    let mut samples = render(BEAT * (chords.len() * PATTERN.len()) as f32, |_| 0.0);
    let mut strike = |beat: usize, semitones: i32, seconds: f32| {
        let (start, length) = ((beat as f32 * BEAT * RATE as f32) as usize, samples.len());
        for (index, sample) in (start..).zip(pluck(440.0 * (semitones as f32 / 12.0).exp2(), brightness, 3.0, seconds))
        {
            samples[index % length] += sample * 0.18;
        }
    };
    for (bar, chord) in (0..).step_by(PATTERN.len()).zip(chords) {
        strike(bar, chord[0] - 12, 2.5);
        (bar..).zip(PATTERN).for_each(|(beat, note)| strike(beat, chord[note], 0.8));
    }
    samples
}

/// A mono file of 16 bits.
fn wav(samples: &[f32]) -> Vec<u8> {
    let data: Vec<_> = samples.iter().flat_map(|sample| ((sample * 32767.0) as i16).to_le_bytes()).collect();
    let [whole, size] = [36, 0].map(|header| (header + data.len() as u32).to_le_bytes());
    let format = [16, 0x0001_0001, RATE, RATE * 2, 0x0010_0002].map(u32::to_le_bytes);
    [b"RIFF", &whole[..], b"WAVEfmt ", format.as_flattened(), b"data", &size, &data].concat()
}
