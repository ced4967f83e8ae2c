//! Long runs that look for leaks.

use std::{fmt, fs, time::Duration};

use bevy_time::prelude::*;

use super::{Harness, monkey::Monkey};
use crate::{app::Random, asset::Assets, input::AnyButton};

/// One frame in this many is drawn and measured.
const DRAW_EVERY: u64 = 60;

/// What is measured: its name, how much it may rise from one third of the run to the next, and how to read it.
const GAUGES: [(&str, u64, fn(&Harness) -> u64); 6] = [
    ("entities", 8, |game| game.app.world().entity_count().into()),
    ("entity slots", 8, |game| game.app.world().entities().len().into()),
    ("assets", 8, |game| game.resource::<Assets>().count() as u64),
    ("pool KiB", 64, |game| game.stats().pool.capacity >> 10),
    ("atlas pages", 0, |game| game.stats().atlas_pages as u64),
    ("resident KiB", 2048, |_| resident().unwrap_or_default()),
];

/// The whole process's, on Linux.
fn resident() -> Option<u64> {
    let status = fs::read_to_string("/proc/self/status").ok()?;
    status.lines().find_map(|line| line.strip_prefix("VmRSS:"))?.split_whitespace().next()?.parse().ok()
}

/// Plays a game for a long time with random keys, mouse and two gamepads, and measures its memory.
///
/// It presses the arrows, WASD, Space, Enter, two mouse buttons, D-pads, South, West, North and the right trigger, and
/// now and then Escape, East and Start. The game runs on if it asks to exit.
///
/// ```no_run
/// # use kineo::{prelude::*, testing::{Harness, Soak}};
/// # fn my_game(_: &mut App) {}
/// Soak::minutes(10.0).with_buttons([Key::X]).run(&mut Harness::new(my_game)).assert_flat();
/// ```
pub struct Soak {
    length: Duration,
    monkey: Monkey,
}

impl Soak {
    /// Lasts this long by the game's clock, pauses included.
    pub fn minutes(minutes: f32) -> Self {
        Self { length: Duration::from_secs_f32(minutes * 60.0), monkey: Monkey::new() }
    }

    /// Chooses another run of input.
    pub fn with_seed(mut self, seed: u64) -> Self {
        self.monkey.random = Random::seeded(seed);
        self
    }

    /// Presses these too.
    pub fn with_buttons(mut self, buttons: impl IntoIterator<Item: Into<AnyButton>>) -> Self {
        self.monkey.add_common(buttons);
        self
    }

    /// Plays the game, and draws one frame in 60.
    pub fn run(self, game: &mut Harness) -> SoakReport {
        self.run_with(game, |_| {})
    }

    /// The same, and calls `steer` before each frame: to note where the game has been, or to help it on.
    pub fn run_with(mut self, game: &mut Harness, mut steer: impl FnMut(&mut Harness)) -> SoakReport {
        let clock = |game: &Harness| game.resource::<Time<Real>>().elapsed();
        let (end, mut frames, mut samples) = (clock(game) + self.length, 0, Vec::new());
        while clock(game) < end {
            self.monkey.play(game);
            steer(game);
            frames += 1;
            if frames % DRAW_EVERY == 0 {
                game.step(1);
                samples.push(GAUGES.map(|(.., read)| read(game)));
            } else {
                game.skip(1);
            }
        }
        SoakReport { frames, samples }
    }
}

/// What a [`Soak`] measured. It prints as a table of the least and the most in each third of the run.
#[must_use = "nothing has been checked until `assert_flat` is called"]
pub struct SoakReport {
    frames: u64,
    samples: Vec<[u64; GAUGES.len()]>,
}

impl SoakReport {
    fn thirds(&self, gauge: usize) -> [[u64; 2]; 3] {
        [0, 1, 2].map(|third| {
            let [start, end] = [third, third + 1].map(|edge| edge * self.samples.len() / 3);
            let values = || self.samples[start..end].iter().map(|sample| sample[gauge]);
            [values().min(), values().max()].map(Option::unwrap_or_default)
        })
    }

    /// The names of the measures whose least and most both rose from each third of the run to the next. A game that
    /// warms up, or whose levels differ in size, does not do that.
    pub fn leaks(&self) -> Vec<&'static str> {
        let rises = |gauge: usize| {
            let ([first, second, third], slack) = (self.thirds(gauge), GAUGES[gauge].1);
            (0..2).all(|end| second[end] > first[end] + slack && third[end] > second[end] + slack)
        };
        (0..GAUGES.len()).filter(|&gauge| rises(gauge)).map(|gauge| GAUGES[gauge].0).collect()
    }

    /// Prints the table, and checks that there are no [`leaks`](Self::leaks).
    ///
    /// The resident size is that of the process, so run a soak by itself.
    #[track_caller]
    pub fn assert_flat(&self) {
        println!("{self}");
        assert!(self.samples.len() >= 3, "a soak of {} frames is too short to tell", self.frames);
        assert!(self.leaks().is_empty(), "these kept growing: {}", self.leaks().join(", "));
    }
}

impl fmt::Display for SoakReport {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} frames; the least and the most in each third:", self.frames)?;
        GAUGES.iter().enumerate().try_for_each(|(gauge, (name, ..))| {
            let cells = self.thirds(gauge).map(|[least, most]| format!("{least:>10} to {most:<8}"));
            write!(f, "\n{name:<13}{}", cells.concat().trim_end())
        })
    }
}
