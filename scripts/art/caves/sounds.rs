//! The tune and the effects.

use crate::synth::{Track, Voice, Wave};

/// Seconds to a quaver. There are sixteen bars of eight, in D minor.
const STEP: f32 = 0.26;
const MELODY: &str = "\
    a4 - d5 - f5 - e5 d5 | d5 - - - bb4 - . f4 | a4 - c5 - f5 - g5 a5 | g5 - - - e5 - . . | \
    a4 - d5 - f5 - e5 d5 | bb5 - a5 - f5 - d5 - | g5 - f5 e5 d5 - bb4 d5 | c#5 - - - e5 - . . | \
    f5 - - g5 a5 - bb5 - | c6 - - bb5 a5 - g5 - | a5 - - g5 e5 - c5 e5 | f5 - e5 - d5 - . . | \
    bb4 - d5 - g5 - f5 e5 | f5 - d5 - a4 - d5 f5 | e5 - - d5 c#5 - e5 - | d5 - - - - - . .";
const HARMONY: &str = "Dm Bb F C Dm Bb Gm A Bb C Am Dm Gm Dm A Dm";
/// Each chord's bass, and then the notes of its arpeggio.
const CHORDS: [(&str, [&str; 4]); 7] = [
    ("Dm", ["d2", "a3", "d4", "f4"]),
    ("Bb", ["bb1", "bb3", "d4", "f4"]),
    ("F", ["f2", "a3", "c4", "f4"]),
    ("C", ["c2", "g3", "c4", "e4"]),
    ("Gm", ["g2", "g3", "bb3", "d4"]),
    ("A", ["a1", "a3", "c#4", "e4"]),
    ("Am", ["a1", "a3", "c4", "e4"]),
];

fn tune() -> Track {
    let bars = |bar: fn([&str; 4]) -> String| {
        let chords = HARMONY.split(' ').flat_map(|name| CHORDS.iter().find(|chord| chord.0 == name));
        Vec::from_iter(chords.map(|chord| bar(chord.1))).join(" ")
    };
    let flute = Voice {
        attack: 0.03,
        decay: 0.8,
        ring: 0.15,
        vibrato: 0.12,
        cutoff: 2200.0,
        ..Voice::new(Wave::Triangle, 0.2)
    };
    let harp = Voice { decay: 3.0, ring: 0.5, overtone: (3.0, 0.25), ..Voice::new(Wave::Sine, 0.11) };
    let pad = Voice { attack: 0.7, decay: 0.6, ring: 0.4, cutoff: 500.0, ..Voice::new(Wave::Saw, 0.035) };
    let bass = Voice { decay: 1.0, overtone: (2.0, 0.4), ..Voice::new(Wave::Triangle, 0.22) };
    let drum = Voice { decay: 4.0, slide: -1.5, ..Voice::new(Wave::Sine, 0.2) };
    let shaker = Voice { decay: 9.0, ..Voice::new(Wave::Noise, 0.035) };
    Track::silence(STEP * 128.0)
        .with_line(flute, STEP, MELODY)
        .with_line(harp, STEP, &bars(|[_, a, b, c]| [a, b, c, b, a, c, b, c].join(" ")))
        .with_echo(STEP * 3.0, 0.28)
        .with_line(pad, STEP * 8.0, &bars(|[_, notes @ ..]| notes.join("+")))
        .with_line(bass, STEP, &bars(|[root, ..]| format!("{root} - - {root} - - {root} -")))
        .with_line(drum, STEP, "a2 . . . . . a2 .")
        .with_line(shaker, STEP, ". . c8 . . c8 c8 .")
}

/// Each sound, by name.
pub fn all() -> [(&'static str, Track); 13] {
    let sweep = |wave, level, slide| Voice { slide, cutoff: 3000.0, ..Voice::new(wave, level) };
    let bell = Voice { decay: 3.0, ring: 0.25, overtone: (2.0, 0.4), ..Voice::new(Wave::Sine, 0.25) };
    let notes = |voice: Voice, step: f32, line: &str| {
        Track::silence(line.split(' ').count() as f32 * step).with_line(voice, step, line)
    };
    let horn = Voice { decay: 0.8, cutoff: 1500.0, ..Voice::new(Wave::Pulse(0.3), 0.14) };
    let whoosh = Voice { attack: 0.08, cutoff: 900.0, ..sweep(Wave::Noise, 0.4, 1.5) }.play(900.0, 0.5);
    [
        ("tune", tune()),
        ("jump", sweep(Wave::Pulse(0.25), 0.14, 1.2).play(260.0, 0.14)),
        ("land", Voice { cutoff: 500.0, ..sweep(Wave::Noise, 0.45, -1.0) }.play(900.0, 0.09)),
        ("gem", notes(bell, 0.06, "a5 d6 - . . . . .")),
        (
            "stomp",
            sweep(Wave::Pulse(0.5), 0.22, -2.0)
                .play(420.0, 0.16)
                .with(0.0, sweep(Wave::Noise, 0.2, -1.0).play(3000.0, 0.08)),
        ),
        ("bounce", Voice { vibrato: 2.0, ..sweep(Wave::Sine, 0.45, 1.8) }.play(150.0, 0.3)),
        (
            "hurt",
            sweep(Wave::Saw, 0.3, -2.5).play(520.0, 0.45).with(0.0, sweep(Wave::Noise, 0.3, -2.0).play(4000.0, 0.3)),
        ),
        ("kindle", notes(bell, 0.1, "d5 f5 a5 d6 . . .").with(0.0, whoosh)),
        ("cleared", notes(horn, 0.11, "d4+a4 d4+d5 a4+f#5 a4+a5 - f#5 d4+f#5+a5+d6 - - - - -")),
        ("lost", notes(horn, 0.2, "f4+a4 e4+g4 d4+f4 c#4+e4 d3+d4 - -")),
        ("crackle", crackle()),
        ("step", sweep(Wave::Triangle, 0.2, 0.0).play(880.0, 0.04)),
        ("choose", notes(Voice { ring: 0.05, ..bell }, 0.05, "d5 a5 - .")),
    ]
}

/// A fire, which loops.
fn crackle() -> Track {
    let roar = Voice { decay: 0.0, cutoff: 200.0, ..Voice::new(Wave::Noise, 0.12) }.play(5000.0, 1.3);
    let pop = |pitch: f32| Voice { attack: 0.001, ..Voice::new(Wave::Noise, 0.1) }.play(pitch, 0.012);
    [0.0, 0.17, 0.22, 0.51, 0.8, 0.86, 1.09]
        .into_iter()
        .fold(roar, |fire, time| fire.with(time, pop(7000.0 - time * 3000.0)))
}
