//! Remembers which areas of an image have changed, for any number of readers.

use std::{
    collections::VecDeque,
    sync::{
        Mutex, PoisonError,
        atomic::{AtomicU64, Ordering},
    },
};

use super::Area;

/// More changed areas than this in one round are merged.
const MOST_CHANGES: usize = 256;
/// An area is merged with the last if that takes in no more than this many other pixels.
const SLACK: u64 = 256;
/// A reader that falls further behind than this is told that everything has changed.
const ROUNDS: usize = 8;

/// The latest rounds. Each has the token that readers got as it began, and what changed in it. A clone has none.
#[derive(Default)]
pub(super) struct Journal(Mutex<VecDeque<(u64, Vec<Area>)>>);

impl Journal {
    /// Nothing is kept until there is a reader.
    #[inline]
    pub fn note(&mut self, area: Area) {
        let rounds = self.0.get_mut().unwrap_or_else(PoisonError::into_inner);
        let Some((_, changes)) = rounds.back_mut().filter(|_| area.pixels() > 0) else { return };
        let count = changes.len();
        match changes.last_mut() {
            Some(last) if last.union(area).pixels() <= last.pixels() + area.pixels() + SLACK => {
                *last = last.union(area)
            }
            _ if count < MOST_CHANGES => changes.push(area),
            _ => *changes = vec![changes.iter().fold(area, |all, area| all.union(*area))],
        }
    }

    /// What has changed since `token` was given, if that is known. It gives a new one.
    pub fn read(&self, token: &mut u64) -> Option<Vec<Area>> {
        static TOKENS: AtomicU64 = AtomicU64::new(1);
        let mut rounds = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let first = rounds.iter().position(|round| round.0 == *token);
        let changes = first.map(|first| rounds.range(first..).flat_map(|round| &round.1).copied().collect());
        *token = match rounds.back() {
            Some((open, changes)) if changes.is_empty() => *open,
            _ => rounds.push_back_mut((TOKENS.fetch_add(1, Ordering::Relaxed), Vec::new())).0,
        };
        if rounds.len() > ROUNDS {
            rounds.pop_front();
        }
        changes
    }
}

impl Clone for Journal {
    fn clone(&self) -> Self {
        Self::default()
    }
}
