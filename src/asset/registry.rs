//! All the assets there are, and the loads that are under way.

use std::{
    collections::{HashMap, HashSet},
    path::Path,
    sync::{
        Arc, Weak,
        mpsc::{Receiver, Sender, channel},
    },
};

use bevy_tasks::{AsyncComputeTaskPool, Task, TaskPool, block_on};

use super::{
    AssetEvent, AssetId, AssetSource, Assets, Folders, LoadState,
    handle::Slot,
    loader::{Kind, Loaded, Loader, Options},
    source::normalize,
    watcher::Watcher,
};
use crate::replay::Tape;

/// What tells one loaded asset from another: its type, its path and its options.
type Key = (Kind, String, Option<String>);

struct Entry {
    kind: Kind,
    slot: Weak<Slot>,
    origin: Option<Origin>,
    /// The hash that it was shared by.
    hash: Option<u64>,
}

struct Origin {
    key: Key,
    /// Or why there is none.
    loader: Result<Arc<Loader>, String>,
    options: Option<Options>,
}

struct Load {
    /// How many loads have begun, with this one.
    number: u64,
    slot: Weak<Slot>,
    /// The slot's when this began.
    version: u32,
    task: Task<Loaded>,
}

pub(super) struct Registry {
    pub source: Arc<dyn AssetSource>,
    pub loaders: Vec<Arc<Loader>>,
    pub events: Vec<AssetEvent>,
    /// Shared assets by their hashes.
    pub shared: HashMap<u64, Vec<AssetId>>,
    pub watcher: Watcher,
    /// By id.
    entries: Vec<Option<Entry>>,
    free_ids: Vec<AssetId>,
    by_key: HashMap<Key, Weak<Slot>>,
    loads: Vec<Load>,
    started: u64,
    /// A bad file is tried again each time its handles have all gone, but reported only once.
    logged: HashSet<String>,
    drops: Receiver<AssetId>,
    on_drop: Sender<AssetId>,
}

impl Default for Registry {
    fn default() -> Self {
        let (on_drop, drops) = channel();
        Self {
            source: Arc::new(Folders::default()),
            loaders: Vec::new(),
            events: Vec::new(),
            shared: HashMap::new(),
            watcher: Watcher::default(),
            // The first place is that of `AssetId::NONE`.
            entries: vec![None],
            free_ids: Vec::new(),
            by_key: HashMap::new(),
            loads: Vec::new(),
            started: 0,
            logged: HashSet::new(),
            drops,
            on_drop,
        }
    }
}

impl Registry {
    pub fn new_slot(&mut self, kind: Kind, path: Option<String>) -> Arc<Slot> {
        let id = self.free_ids.pop().unwrap_or_else(|| {
            self.entries.push(None);
            AssetId(self.entries.len() as u32 - 1)
        });
        let slot = Arc::new(Slot::new(id, path, self.on_drop.clone()));
        self.entries[id.index()] = Some(Entry { kind, slot: Arc::downgrade(&slot), origin: None, hash: None });
        slot
    }

    pub fn slot(&self, id: AssetId, kind: Kind) -> Option<Arc<Slot>> {
        self.entries.get(id.index())?.as_ref().filter(|entry| entry.kind == kind)?.slot.upgrade()
    }

    pub fn count(&self) -> usize {
        self.entries.iter().flatten().filter(|entry| entry.slot.strong_count() > 0).count()
    }

    pub fn mark_shared(&mut self, id: AssetId, hash: u64) {
        self.shared.entry(hash).or_default().push(id);
        self.entries[id.index()].iter_mut().for_each(|entry| entry.hash = Some(hash));
    }

    /// `own` makes a loader to use in place of the app's.
    pub fn load(
        &mut self,
        path: &Path,
        kind: Option<Kind>,
        options: Option<Options>,
        own: Option<fn() -> Loader>,
    ) -> Arc<Slot> {
        let path = normalize(&path.to_string_lossy());
        let choose =
            || Loader::choose(&own.map_or_else(|| self.loaders.clone(), |own| vec![Arc::new(own())]), &path, kind);
        let known = kind.or_else(|| Some(choose().ok()?.kind)).unwrap_or(Kind::of::<()>());
        let key = (known, path.clone(), options.as_ref().map(|options| options.text.clone()));
        if let Some(slot) = self.by_key.get(&key).and_then(Weak::upgrade) {
            return slot;
        }
        let loader = choose();
        let slot = self.new_slot(known, Some(path));
        self.by_key.insert(key.clone(), Arc::downgrade(&slot));
        self.entries[slot.id.index()].as_mut().expect("it has just been made").origin =
            Some(Origin { key, loader, options });
        self.start_load(slot.id);
        slot
    }

    /// Reads an asset's file again, in place of any load of it that is under way.
    pub fn reload(&mut self, id: AssetId) {
        self.loads.retain(|load| load.slot.upgrade().is_some_and(|slot| slot.id != id));
        self.start_load(id);
    }

    fn start_load(&mut self, id: AssetId) {
        let Some(Some(Entry { slot, origin: Some(origin), .. })) = self.entries.get(id.index()) else { return };
        let Some(version) = slot.upgrade().map(|slot| slot.version()) else { return };
        let (source, path, loader, options) =
            (self.source.clone(), origin.key.1.clone(), origin.loader.clone(), origin.options.clone());
        let stamped = self.watcher.wanted.unwrap_or(cfg!(debug_assertions));
        let load = async move { Loader::run(loader, &*source, &path, options.as_ref(), stamped) };
        self.started += 1;
        self.loads.push(Load {
            number: self.started,
            slot: slot.clone(),
            version,
            task: AsyncComputeTaskPool::get_or_init(TaskPool::new).spawn(load),
        });
    }

    pub fn take_events(&mut self) -> Vec<AssetEvent> {
        for id in self.drops.try_iter() {
            let Some(Entry { slot, origin, hash, .. }) = self.entries[id.index()].take() else { continue };
            // The path may have been loaded again since.
            if let Some(Origin { key, .. }) =
                origin.filter(|origin| self.by_key.get(&origin.key).is_some_and(|now| now.ptr_eq(&slot)))
            {
                self.by_key.remove(&key);
            }
            if let Some((hash, mut alike)) = hash.and_then(|hash| self.shared.remove_entry(&hash)) {
                alike.retain(|&other| other != id);
                self.shared.extend((!alike.is_empty()).then_some((hash, alike)));
            }
            self.watcher.forget(id);
            self.free_ids.push(id);
            self.events.push(AssetEvent::Freed(id));
        }
        std::mem::take(&mut self.events)
    }
}

impl Assets {
    /// Starts to reload the assets whose files have changed.
    pub(super) fn poll_files(&self, by_default: bool, wait: bool) {
        let registry = &mut *self.registry();
        if *registry.watcher.wanted.get_or_insert(cfg!(debug_assertions) && by_default) {
            registry.watcher.poll(&registry.source, wait).into_iter().for_each(|id| registry.reload(id));
        }
    }

    /// Hands over the results of loads. This happens only here, so that no asset arrives in the middle of a system.
    pub(super) fn finish_loads(&self, tape: &Tape, wait: bool) {
        let loads = std::mem::take(&mut self.registry().loads);
        let ended = || loads.iter().filter(|load| !wait && load.task.is_finished()).map(|load| load.number).collect();
        let (ended, mut left): (Vec<u64>, _) = (tape.pass("loads", ended), Vec::new());
        for load in loads {
            // Dropping a load that nobody wants any more cancels it.
            let Some(slot) = load.slot.upgrade().filter(|slot| slot.version() == load.version) else { continue };
            if !wait && ended.binary_search(&load.number).is_err() {
                left.push(load);
                continue;
            }
            let Loaded { result, files } = block_on(load.task);
            let (result, had_one) = (result.map_err(Arc::new), matches!(slot.state(), LoadState::Ready));
            let mut registry = self.registry();
            registry.watcher.follow(slot.id, files);
            match &result {
                Err(error) if had_one => {
                    log::error!("{error}; the last good version stays");
                    continue;
                }
                Err(error) if registry.logged.insert(error.to_string()) => log::error!("{error}"),
                _ => {}
            }
            registry.events.push(if result.is_ok() { AssetEvent::Ready } else { AssetEvent::Failed }(slot.id));
            // What it held may run the game's code as it is dropped.
            drop(registry);
            slot.fill(result);
        }
        self.registry().loads.splice(..0, left);
    }
}
