//! Notices when the files of assets change.
//!
//! It asks for each file's stamp in the background. That works for any source, and whatever way an editor saves.

use std::{
    collections::BTreeMap,
    sync::Arc,
    time::{Duration, Instant},
};

use bevy_tasks::{AsyncComputeTaskPool, Task, TaskPool, block_on};

use super::{AssetId, AssetSource};

/// The least time from one look to the next.
const PAUSE: Duration = Duration::from_millis(120);

/// The paths that a load read or looked for, and their stamps then.
pub(super) type Files = Vec<(String, Option<u64>)>;

/// Assets whose files have changed, with the files as they were and as they are.
type Changes = Vec<(AssetId, Arc<Files>, Vec<Option<u64>>)>;

#[derive(Default)]
pub(super) struct Watcher {
    /// Until the game says, it goes by the kind of build and run.
    pub wanted: Option<bool>,
    files: BTreeMap<AssetId, Arc<Files>>,
    /// What the last look found. A file that is still being written differs at the next.
    unsettled: BTreeMap<AssetId, Vec<Option<u64>>>,
    look: Option<Task<(Changes, Duration)>>,
    next: Option<Instant>,
}

impl Watcher {
    pub fn follow(&mut self, id: AssetId, files: Files) {
        self.files.insert(id, Arc::new(files));
    }

    pub fn forget(&mut self, id: AssetId) {
        self.files.remove(&id);
    }

    /// The assets to reload. If it is to `wait`, each call takes one whole look.
    pub fn poll(&mut self, source: &Arc<dyn AssetSource>, wait: bool) -> Vec<AssetId> {
        if self.look.is_none() && (wait || self.next.is_none_or(|next| Instant::now() >= next)) {
            let (source, files) = (source.clone(), self.files.clone());
            self.look = Some(AsyncComputeTaskPool::get_or_init(TaskPool::new).spawn(async move {
                let start = Instant::now();
                let changes = files.into_iter().filter_map(|(id, files)| {
                    let now: Vec<_> = files.iter().map(|(path, _)| source.stamp(path)).collect();
                    files.iter().map(|file| &file.1).ne(&now).then_some((id, files, now))
                });
                (changes.collect(), start.elapsed())
            }));
        }
        let Some((changes, took)) = self.look.take_if(|look| wait || look.is_finished()).map(block_on) else {
            return Vec::new();
        };
        // With very many files, it takes no more than a tenth of a core.
        self.next = Some(Instant::now() + PAUSE.max(took * 10));
        let (before, mut settled) = (std::mem::take(&mut self.unsettled), Vec::new());
        for (id, files, now) in changes {
            if !self.files.get(&id).is_some_and(|followed| Arc::ptr_eq(followed, &files)) {
                continue;
            } else if before.get(&id) == Some(&now) {
                self.follow(id, files.iter().map(|file| file.0.clone()).zip(now).collect());
                settled.push(id);
            } else {
                self.unsettled.insert(id, now);
            }
        }
        settled
    }
}
