//! Horde's tune, in D minor, and its effects.

use crate::synth::{Track, Voice, Wave::*};

/// An eighth note, in seconds.
const BEAT: f32 = 0.2;

const MELODY: &str = "\
    d5 - - a4 d5 e5 f5 - | e5 - d5 - a4 - - - | bb4 - - f4 bb4 c5 d5 - | c#5 - - - a4 - - . | \
    d5 - - a4 d5 e5 f5 - | g5 - f5 - e5 - c5 - | d5 - f5 d5 bb4 - g4 - | a4 - - - - - . . | \
    bb5 - - a5 g5 - d5 - | a5 - - g5 f5 - d5 - | g5 - f5 e5 c5 - e5 g5 | f5 - g5 - a5 - - - | \
    bb5 - - a5 g5 - bb5 - | a5 - f5 - d5 - f5 - | e5 - f5 g5 f5 - e5 - | c#5 - e5 - a4 - c#5 -";
/// The root, third and fifth of each bar.
const CHORDS: &str = "\
    d,f,a d,f,a bb,d,f a,c#,e d,f,a c,e,g g,bb,d a,c#,e g,bb,d d,f,a c,e,g f,a,c g,bb,d d,f,a e,g,bb a,c#,e";

fn tune() -> Track {
    let (bass, harp) = ("R2 R2 R3 R2 R2 R3 R2 F2", "R4 T4 F4 T4 ".repeat(4));
    let lead = Voice { decay: 0.6, vibrato: 0.14, cutoff: 2400.0, ring: 0.05, ..Voice::new(Pulse(0.3), 0.17) };
    Track::silence(BEAT * 128.0)
        .with_line(lead, BEAT, MELODY)
        .with_chords(Voice { decay: 2.5, ring: 0.12, ..Voice::new(Triangle, 0.09) }, BEAT / 2.0, CHORDS, &harp)
        .with_echo(BEAT * 1.5, 0.3)
        .with_chords(Voice { decay: 1.0, cutoff: 520.0, ..Voice::new(Saw, 0.3) }, BEAT, CHORDS, bass)
        .with_line(Voice { slide: -2.0, decay: 3.0, ..Voice::new(Sine, 0.45) }, BEAT, "c3 . . c3 c3 . . .")
        .with_line(Voice { decay: 4.0, ..Voice::new(Noise, 0.17) }, BEAT, ". . c8 . . . c8 .")
        .with_line(Voice { decay: 9.0, ..Voice::new(Noise, 0.05) }, BEAT / 2.0, "c9 . c9 c9")
}

pub fn all() -> [(&'static str, Track); 11] {
    let chime = Voice { decay: 3.0, ring: 0.3, overtone: (3.0, 0.3), ..Voice::new(Sine, 0.25) };
    let horn = Voice { decay: 0.8, cutoff: 1800.0, vibrato: 0.1, ..Voice::new(Saw, 0.2) };
    [
        ("tune", tune()),
        ("spark", Voice { slide: -1.5, ..Voice::new(Triangle, 0.16) }.play(900.0, 0.12)),
        ("pop", Voice { slide: -2.0, cutoff: 1800.0, ..Voice::new(Noise, 0.22) }.play(3000.0, 0.08)),
        ("gem", Voice { ring: 0.0, level: 0.13, ..chime }.play(1175.0, 0.16)),
        ("bell", Voice { overtone: (2.4, 0.7), level: 0.3, ..chime }.play(293.7, 0.8)),
        ("boom", Voice { slide: -2.0, cutoff: 600.0, ..Voice::new(Noise, 0.5) }.play(1100.0, 0.55)),
        ("zap", Voice { slide: -1.0, vibrato: 9.0, decay: 3.0, ..Voice::new(Noise, 0.2) }.play(6000.0, 0.28)),
        ("hurt", Voice { slide: -1.2, cutoff: 1500.0, ..Voice::new(Pulse(0.4), 0.3) }.play(220.0, 0.18)),
        ("level", Track::silence(0.8).with_line(chime, 0.08, "d5 f5 a5 d6 - . . . . .")),
        ("won", Track::silence(1.8).with_line(horn, 0.15, "a4 d5 f#5 a5 - f#5 d5+f#5+a5+d6 - - - - -")),
        ("lost", Track::silence(1.8).with_line(horn, 0.3, "a3+d4 g3+c#4 f3+a3 d3+a2 - -")),
    ]
}
