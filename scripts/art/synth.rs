//! A small synthesiser: voices, notes written as text, and WAV files.

use std::f32::consts::TAU;

use kineo::prelude::*;

const RATE: f32 = 22_050.0;

/// The shape of one cycle.
#[derive(Clone, Copy)]
pub enum Wave {
    Sine,
    Triangle,
    Saw,
    /// High for this share of the cycle.
    Pulse(f32),
    /// A new random level for each cycle, so that the pitch is its colour.
    Noise,
}

/// An instrument.
#[derive(Clone, Copy)]
pub struct Voice {
    pub wave: Wave,
    pub level: f32,
    /// Seconds until it is loudest.
    pub attack: f32,
    /// How steeply it dies away over its length: 1 is a straight line, more is a pluck, and less holds on.
    pub decay: f32,
    /// Seconds that it rings past its note.
    pub ring: f32,
    /// Octaves that the pitch rises over its length.
    pub slide: f32,
    /// Semitones that the pitch wavers.
    pub vibrato: f32,
    /// The hertz above which it is muffled.
    pub cutoff: f32,
    /// The ratio and level of a second pitch, which dies first, as a bell's does.
    pub overtone: (f32, f32),
}

impl Voice {
    pub const fn new(wave: Wave, level: f32) -> Self {
        let overtone = (1.0, 0.0);
        Self { wave, level, attack: 0.004, decay: 2.0, ring: 0.0, slide: 0.0, vibrato: 0.0, cutoff: 6000.0, overtone }
    }

    /// One note or effect.
    pub fn play(self, hertz: f32, seconds: f32) -> Track {
        let seconds = seconds + self.ring;
        let follow = 1.0 - (-TAU * self.cutoff / RATE).exp();
        let (mut cycles, mut muffled) = (0.0f32, 0.0);
        Track::from_fn(seconds, |time| {
            let octaves = self.slide * time / seconds + self.vibrato / 12.0 * (TAU * 5.5 * time).sin();
            cycles += hertz * octaves.exp2() / RATE;
            let swell = (time / self.attack).min((seconds - time) / 0.004).min(1.0);
            let level = swell * (1.0 - time / seconds).powf(self.decay);
            let overtone = self.overtone.1 * level * (TAU * cycles * self.overtone.0).sin();
            muffled += (self.wave.at(cycles) + overtone - muffled) * follow;
            muffled * level * self.level
        })
    }
}

impl Wave {
    fn at(self, cycles: f32) -> f32 {
        let phase = cycles.fract();
        match self {
            Self::Sine => (TAU * phase).sin(),
            Self::Triangle => 1.0 - 4.0 * (phase - 0.5).abs(),
            Self::Saw => 2.0 * phase - 1.0,
            Self::Pulse(share) => 2.0 * (f32::from(phase < share) - share),
            Self::Noise => Random::seeded(cycles as u64).range(-1.0..1.0),
        }
    }
}

/// The pitch of a note such as `a4`, `c#3` or `eb5`.
pub fn hertz(note: &str) -> f32 {
    let (name, octave) = note.split_at(note.len() - 1);
    let letter = "c d ef g a b".find(&name[..1]).expect("a note begins with a letter from a to g") as f32;
    let accident = f32::from(&name[1..] == "#") - f32::from(&name[1..] == "b");
    let octave: f32 = octave.parse().expect("a note ends with its octave");
    440.0 * (octave - 4.0 + (letter + accident - 9.0) / 12.0).exp2()
}

/// Mono samples. What sounds past the end is added to the beginning, so a track loops without a seam.
pub struct Track(Vec<f32>);

impl Track {
    pub fn from_fn(seconds: f32, mut wave: impl FnMut(f32) -> f32) -> Self {
        Self((0..(seconds * RATE) as u32).map(|index| wave(index as f32 / RATE)).collect())
    }

    pub fn silence(seconds: f32) -> Self {
        Self::from_fn(seconds, |_| 0.0)
    }

    /// Mixes in `other`, from `start` seconds on.
    pub fn with(mut self, start: f32, other: Track) -> Self {
        let length = self.0.len();
        ((start * RATE) as usize..).zip(other.0).for_each(|(index, sample)| self.0[index % length] += sample);
        self
    }

    /// Mixes in a line of music, repeated to the end, with a word for each `step` seconds: a note such as `a4`, a
    /// chord such as `a3+c4+e4`, `-` to hold the one before, or `.` to rest. A `|` is only for the reader.
    pub fn with_line(mut self, voice: Voice, step: f32, line: &str) -> Self {
        let steps = (self.0.len() as f32 / RATE / step).round() as usize;
        let words: Vec<_> = line.split_whitespace().filter(|&word| word != "|").cycle().take(steps).collect();
        for (index, word) in words.iter().enumerate().filter(|(_, word)| !matches!(**word, "-" | ".")) {
            let held = 1 + words[index + 1..].iter().take_while(|&&word| word == "-").count();
            for note in word.split('+') {
                self = self.with(index as f32 * step, voice.play(hertz(note), held as f32 * step));
            }
        }
        self
    }

    /// Mixes in `bar` once for each of `chords`, such as `a,c,e g,b,d`. In it, `R`, `T` and `F` stand for the chord's
    /// root, third and fifth.
    pub fn with_chords(self, voice: Voice, step: f32, chords: &str, bar: &str) -> Self {
        let fill = |line: String, (mark, note)| line.replace(mark, note);
        let bars = chords.split(' ').map(|chord| "RTF".chars().zip(chord.split(',')).fold(format!("{bar} "), fill));
        self.with_line(voice, step, &String::from_iter(bars))
    }

    /// Adds three echoes, `delay` seconds apart, each `level` times the one before.
    pub fn with_echo(self, delay: f32, level: f32) -> Self {
        let dry = self.0.clone();
        let echo = |count| Self(dry.iter().map(|sample| sample * level.powi(count)).collect());
        (1..4).fold(self, |track, count| track.with(delay * count as f32, echo(count)))
    }

    /// A file of 16 bits. Peaks are rounded off, where they would have clipped.
    pub fn wav(&self) -> Vec<u8> {
        let data: Vec<_> = self.0.iter().flat_map(|sample| ((sample.tanh() * 32767.0) as i16).to_le_bytes()).collect();
        let [whole, size] = [36, 0].map(|header| (header + data.len() as u32).to_le_bytes());
        let format = [16, 0x0001_0001, RATE as u32, RATE as u32 * 2, 0x0010_0002].map(u32::to_le_bytes);
        [b"RIFF", &whole[..], b"WAVEfmt ", format.as_flattened(), b"data", &size, &data].concat()
    }
}
