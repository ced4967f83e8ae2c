//! Salvo's march, in F major, and its effects.

use crate::synth::{Track, Voice, Wave::*};

/// A third of a step of the march, in seconds. A bar has six.
const BEAT: f32 = 0.17;

const MELODY: &str = "\
    c5 - c5 f5 - c5 | a4 - c5 f5 - - | g5 - f5 e5 - d5 | c5 - - g4 - - | \
    bb4 - bb4 e5 - c5 | g4 - c5 e5 - - | f5 - e5 d5 - e5 | c5 - - - . . | \
    c5 - c5 f5 - c5 | a4 - c5 f5 - a5 | bb5 - a5 g5 - f5 | d5 - - bb4 - d5 | \
    c5 - f5 a5 - f5 | g5 - e5 c5 - e5 | f5 - - a5 - g5 | f5 - - - . . | \
    d5 - - f5 - - | bb5 - a5 g5 - f5 | a5 - - f5 - - | c5 - d5 e5 - f5 | \
    g5 - g5 g5 f5 e5 | d5 - d5 g5 - f5 | e5 - g5 c6 - bb5 | g5 - e5 c5 . .";
/// The root, third and fifth of each bar.
const CHORDS: &str = "\
    f,a,c f,a,c c,e,g c,e,g c,e,bb c,e,g g,b,d c,e,g f,a,c f,a,c bb,d,f bb,d,f f,a,c c,e,g f,a,c f,a,c \
    bb,d,f bb,d,f f,a,c f,a,c g,b,d g,b,d c,e,g c,e,bb";

fn march() -> Track {
    let (tuba, horns) = ("R2 - . F2 - . ", ". . R4+T4+F4 . . R4+T4+F4 ");
    let brass = Voice { attack: 0.015, decay: 0.7, vibrato: 0.08, cutoff: 2200.0, ..Voice::new(Saw, 0.2) };
    Track::silence(BEAT * 144.0)
        .with_line(brass, BEAT, MELODY)
        .with_echo(BEAT * 2.0, 0.16)
        .with_chords(Voice { decay: 1.0, cutoff: 500.0, ..Voice::new(Pulse(0.35), 0.3) }, BEAT, CHORDS, tuba)
        .with_chords(Voice { cutoff: 1500.0, ..Voice::new(Triangle, 0.1) }, BEAT, CHORDS, horns)
        .with_line(Voice { slide: -1.6, decay: 3.0, ..Voice::new(Sine, 0.35) }, BEAT, "a2 . . a2 . .")
        .with_line(Voice { decay: 3.0, ..Voice::new(Noise, 0.1) }, BEAT / 2.0, "c8 . . . c8 . c8 . c8 c8 c8 c8")
}

pub fn all() -> [(&'static str, Track); 9] {
    let noise = |level, cutoff| Voice { slide: -2.5, cutoff, ..Voice::new(Noise, level) };
    let thump = Voice { slide: -2.0, ..Voice::new(Sine, 0.5) };
    let bugle = Voice { decay: 0.7, cutoff: 2400.0, vibrato: 0.1, ..Voice::new(Saw, 0.22) };
    [
        ("march", march()),
        ("fire", noise(0.4, 2500.0).play(5000.0, 0.35).with(0.0, thump.play(190.0, 0.22))),
        ("blast", noise(0.7, 900.0).play(1900.0, 1.1).with(0.0, thump.play(110.0, 0.5))),
        ("splash", Voice { attack: 0.05, slide: 1.0, ..noise(0.25, 3500.0) }.play(3500.0, 0.5)),
        ("charge", Voice { slide: 2.0, decay: 0.1, ..Voice::new(Triangle, 0.1) }.play(160.0, 1.5)),
        ("bounce", Voice { slide: 1.0, ..Voice::new(Sine, 0.3) }.play(200.0, 0.12)),
        ("click", Voice { decay: 4.0, overtone: (2.7, 0.6), ..Voice::new(Triangle, 0.25) }.play(700.0, 0.08)),
        ("won", Track::silence(1.68).with_line(bugle, 0.12, "c5 c5 c5 f5 - c5 f5 - f5+a5+c6 - - - - -")),
        ("lost", Track::silence(1.8).with_line(bugle, 0.3, "c4 b3 bb3 a3 - -")),
    ]
}
