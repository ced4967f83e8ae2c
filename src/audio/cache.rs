//! Keeps the sounds that were played by path, since the game holds no handle to them.

use std::collections::HashMap;

use super::{Sound, cue::Source, voice::Entry};
use crate::asset::{Assets, Handle, LoadState};

const BUDGET: usize = 64 << 20;
/// What a sound counts for at least, so that tiny and bad files do not pile up either.
const LEAST: usize = BUDGET / 1024;

#[derive(Default)]
pub(super) struct Cache {
    /// With the number of each one's last use.
    sounds: HashMap<String, (u64, Handle<Sound>)>,
    uses: u64,
    /// Whether a sound has been added whose size has not been counted.
    grown: bool,
}

impl Cache {
    /// Gives each voice its sound, as soon as that has loaded.
    pub fn provide<'a>(&mut self, entries: impl Iterator<Item = &'a mut Entry>, assets: &Assets) {
        let mut loading = false;
        for entry in entries.filter(|entry| entry.is_loading()) {
            let handle = match &entry.cue.source {
                Source::Path(path) => self.load(path, assets),
                Source::Handle(handle) => handle,
            };
            entry.failed = handle.get().is_none() && !matches!(handle.state(), LoadState::Loading);
            entry.sound = handle.get();
            loading |= entry.is_loading();
        }
        if self.grown {
            self.trim();
            self.grown = loading;
        }
    }

    fn load(&mut self, path: &str, assets: &Assets) -> &Handle<Sound> {
        self.uses += 1;
        let (used, handle) = self.sounds.entry(path.into()).or_insert_with(|| {
            self.grown = true;
            (0, assets.load(path))
        });
        *used = self.uses;
        handle
    }

    /// Lets go of those that were played longest ago.
    fn trim(&mut self) {
        let size = |handle: &Handle<Sound>| handle.get().map_or(0, |sound| sound.bytes()).max(LEAST);
        let mut sizes: Vec<_> = self.sounds.values().map(|(used, handle)| (*used, size(handle))).collect();
        sizes.sort_unstable();
        let mut total = 0;
        let Some(&(cut, _)) = sizes.iter().rfind(|(_, size)| {
            total += size;
            total > BUDGET
        }) else {
            return;
        };
        // Asset ids are used again in the order in which they are freed, which must be the same in every run.
        let stale = |_: &_, (used, handle): &mut (u64, Handle<Sound>)| {
            *used <= cut && !matches!(handle.state(), LoadState::Loading)
        };
        let mut stale: Vec<_> = self.sounds.extract_if(stale).map(|(_, kept)| kept).collect();
        stale.sort_unstable_by_key(|(used, _)| *used);
    }
}
