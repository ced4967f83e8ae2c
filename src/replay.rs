//! Records all that enters a game from outside, and plays it back.
//!
//! `KINEO_RECORD=FILE` and `KINEO_REPLAY=FILE` do that for any game. A game that reads something else from outside
//! passes it through the [`Tape`]:
//!
//! ```
//! # use kineo::{prelude::*, replay::Tape};
//! fn greet(tape: Res<Tape>) {
//!     let name: String = tape.pass("name", || std::env::var("USER").unwrap_or_default());
//!     println!("Hello, {name}");
//! }
//! ```

mod file;

use std::{
    collections::HashMap,
    path::Path,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
};

use bevy_ecs::prelude::*;
use file::{Player, Recorder};
use serde::{Serialize, de::DeserializeOwned};

use crate::Error;

/// The recording that is being made or played, if there is one. Clones share it.
#[derive(Resource, Clone, Default)]
pub struct Tape(Option<Arc<Mutex<Deck>>>);

struct Deck {
    player: Option<Player>,
    recorder: Option<Recorder>,
    /// How many values each channel has had in this frame.
    counts: HashMap<&'static str, u32>,
}

impl Tape {
    /// Opens a recording to play, and starts one to make. Either can be left out.
    pub fn new(replay: Option<&Path>, record: Option<&Path>) -> Result<Self, Error> {
        let player = replay.map(Player::open).transpose()?;
        if let Some(path) =
            record.filter(|path| replay.is_some_and(|other| other.canonicalize().ok() == path.canonicalize().ok()))
        {
            return Err(Error::file(path, "it cannot be recorded over while it is played"));
        }
        let recorder = record.map(Recorder::create).transpose()?;
        let deck = (player.is_some() || recorder.is_some()).then(|| Deck { player, recorder, counts: HashMap::new() });
        Ok(Self(deck.map(|deck| Arc::new(deck.into()))))
    }

    /// What `outside` gives, which is recorded. In a replay it is not called, and the recorded value is given.
    ///
    /// A value is found again by its channel, its frame, and how many that channel has had before it in the frame. The
    /// default value takes no room.
    pub fn pass<T: Serialize + DeserializeOwned + Default + PartialEq>(
        &self,
        channel: &'static str,
        outside: impl FnOnce() -> T,
    ) -> T {
        let Some(mut deck) = self.deck() else { return outside() };
        let count = deck.counts.entry(channel).or_default();
        let key = format!("{} {}", channel.escape_debug(), std::mem::replace(count, *count + 1));
        let played = deck.player.as_mut().map(|player| player.take(&key));
        // It may use the tape too.
        drop(deck);
        let value = played.unwrap_or_else(outside);
        if let Some(Deck { recorder: Some(recorder), .. }) =
            self.deck().as_deref_mut().filter(|_| value != T::default())
        {
            recorder.put(&key, &value);
        }
        value
    }

    /// Whether a recording is being made or played.
    pub fn is_running(&self) -> bool {
        self.0.is_some()
    }

    /// Whether one is being played. The game must then change nothing outside itself.
    pub fn is_replaying(&self) -> bool {
        self.deck().is_some_and(|deck| deck.player.is_some())
    }

    /// Whether the last frame of a replay has begun.
    pub fn is_over(&self) -> bool {
        self.deck().is_some_and(|deck| deck.player.as_ref().is_some_and(Player::is_over))
    }

    /// Moves on to the next frame. The core plugin does so before anything else.
    pub fn begin_frame(&self) {
        if let Some(Deck { player, recorder, counts }) = self.deck().as_deref_mut() {
            counts.clear();
            player.iter_mut().for_each(Player::begin_frame);
            recorder.iter_mut().for_each(Recorder::begin_frame);
        }
    }

    fn deck(&self) -> Option<MutexGuard<'_, Deck>> {
        Some(self.0.as_ref()?.lock().unwrap_or_else(PoisonError::into_inner))
    }
}
