//! How this run is going, and the best of all earlier ones.

use std::collections::BTreeMap;

use kineo::{
    prelude::*,
    serde::{Deserialize, Serialize},
};

use super::{Cave, Screen};

pub const HEARTS: u32 = 5;

/// One attempt at one cave.
#[derive(Resource, Default)]
pub struct Run {
    /// How many hearts are gone.
    pub wounds: u32,
    /// The gems and the time so far.
    pub score: Score,
    /// Where the hero comes back to.
    pub checkpoint: Vec2,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(crate = "kineo::serde")]
pub struct Score {
    pub gems: usize,
    pub all_gems: usize,
    pub seconds: f32,
}

impl Score {
    pub fn clock(&self) -> String {
        format!("{}:{:02}", self.seconds as u32 / 60, self.seconds as u32 % 60)
    }
}

/// The most gems and the least time in each cave that has been cleared. It is kept from one game to the next.
#[derive(Resource, Default, Serialize, Deserialize)]
#[serde(crate = "kineo::serde")]
pub struct Progress(pub BTreeMap<usize, Score>);

impl Progress {
    /// Whether the cave before this one has been cleared.
    pub fn is_open(&self, cave: Cave) -> bool {
        cave.0 <= 1 || self.0.contains_key(&(cave.0 - 1))
    }

    /// Keeps whatever is better about a score.
    pub fn record(&mut self, cave: Cave, score: Score) {
        let best = self.0.entry(cave.0).or_insert(score);
        *best = Score { gems: best.gems.max(score.gems), seconds: best.seconds.min(score.seconds), ..score };
    }
}

pub fn plugin(app: &mut App) {
    let count = |mut run: ResMut<Run>, time: Res<Time>| run.score.seconds += time.delta_secs();
    app.init_resource::<Run>()
        .keep_saved::<Progress>("progress")
        .add_systems(Update, count.run_if(in_state(Screen::Play)));
}
