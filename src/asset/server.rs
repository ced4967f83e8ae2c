use std::{
    collections::{HashMap, HashSet},
    hash::{BuildHasher, Hash},
    path::Path,
    sync::{
        Arc, Mutex, MutexGuard, Weak,
        mpsc::{Receiver, Sender, channel},
    },
};

use bevy_ecs::prelude::*;
use bevy_platform::hash::FixedHasher;
use bevy_tasks::{AsyncComputeTaskPool, Task, TaskPool, block_on};

use super::{
    Asset, AssetGroup, AssetId, AssetSource, Folders, Handle,
    handle::{AnyAsset, Slot},
    loader::{Kind, Loader},
    source::normalize,
};
use crate::Error;

/// News of an asset, for plugins that keep something of their own for each.
#[derive(Message, Clone, Copy, Debug, PartialEq, Eq)]
pub enum AssetEvent {
    /// It has loaded, or was added or replaced.
    Ready(AssetId),
    /// It could not be loaded.
    Failed(AssetId),
    /// Its last handle has gone.
    Freed(AssetId),
}

/// Loads assets, and makes handles for those that a game builds itself.
#[derive(Resource, Default)]
pub struct Assets(Mutex<Registry>);

impl Assets {
    /// Starts to load a file, and returns its handle at once. While a handle lives, its path is not loaded again.
    ///
    /// A file that cannot be loaded is logged once, and [`Handle::state`] reports it.
    pub fn load<T: Asset>(&self, path: impl AsRef<Path>) -> Handle<T> {
        Handle::new(self.registry().load(path.as_ref(), Some(Kind::of::<T>())))
    }

    /// Starts to load files of any types, each told by its extension. Later calls of [`Assets::load`] share them.
    pub fn preload(&self, paths: impl IntoIterator<Item = impl AsRef<Path>>) -> AssetGroup {
        AssetGroup { slots: paths.into_iter().map(|path| self.registry().load(path.as_ref(), None)).collect() }
    }

    /// Makes an asset of `value`. It is ready at once.
    pub fn add<T: Asset>(&self, value: T) -> Handle<T> {
        let handle = Handle::new(self.registry().new_slot(Kind::of::<T>(), None));
        self.replace(&handle, value);
        handle
    }

    /// Like [`Assets::add`], but if an equal value was shared before and still lives, gives that one's handle.
    pub fn share<T: Asset + Hash + PartialEq>(&self, value: T) -> Handle<T> {
        let hash = FixedHasher.hash_one(&value);
        let alike = self.registry().shared.get(&hash).cloned().unwrap_or_default();
        let mut alike = alike.into_iter().filter_map(|id| self.handle::<T>(id));
        alike.find(|handle| handle.get().is_some_and(|other| *other == value)).unwrap_or_else(|| {
            let (handle, mut registry) = (self.add(value), self.registry());
            registry.shared.entry(hash).or_default().push(handle.id());
            registry.hashes.insert(handle.id(), hash);
            handle
        })
    }

    /// Gives an asset new content, which all its users see. A load that is under way is abandoned.
    ///
    /// # Panics
    /// If `handle` is the default handle.
    pub fn replace<T: Asset>(&self, handle: &Handle<T>, value: T) {
        let slot = handle.slot.as_ref().expect("the default handle names no asset: make one with `Assets::add`");
        slot.fill(Ok(Arc::new(value)));
        self.registry().events.push(AssetEvent::Ready(slot.id));
    }

    /// A handle to the asset with this id, if it lives and is a `T`.
    pub fn handle<T: Asset>(&self, id: AssetId) -> Option<Handle<T>> {
        let registry = self.registry();
        let entry = registry.entries.get(id.index())?.as_ref().filter(|entry| entry.kind == Kind::of::<T>())?;
        entry.slot.upgrade().map(Handle::new)
    }

    /// How many assets are alive.
    pub fn count(&self) -> usize {
        self.registry().entries.iter().flatten().filter(|entry| entry.slot.strong_count() > 0).count()
    }

    /// Reads files from `source` from now on.
    pub fn set_source(&self, source: impl AssetSource) {
        self.registry().source = Arc::new(source);
    }

    pub(super) fn add_loader(&self, loader: Loader) {
        self.registry().loaders.push(Arc::new(loader));
    }

    /// Hands over the results of loads. This happens only here, so that no asset arrives in the middle of a system.
    pub(super) fn finish_loads(&self, wait: bool) {
        // Dropping a load that nobody wants any more cancels it.
        let ended = |(slot, task): &mut (Weak<Slot>, Load)| wait || task.is_finished() || slot.strong_count() == 0;
        let done: Vec<_> = self.registry().loads.extract_if(.., ended).collect();
        for (slot, task) in done {
            let Some(slot) = slot.upgrade().filter(|slot| slot.content().is_none()) else { continue };
            let result = block_on(task).map_err(Arc::new);
            if let Err(error) = &result
                && self.registry().logged.insert(error.to_string())
            {
                log::error!("{error}");
            }
            let event = if result.is_ok() { AssetEvent::Ready } else { AssetEvent::Failed };
            slot.fill(result);
            self.registry().events.push(event(slot.id));
        }
    }

    pub(super) fn take_events(&self) -> Vec<AssetEvent> {
        let registry = &mut *self.registry();
        for id in registry.drops.try_iter() {
            if let Some(Entry { kind, path: Some(path), slot }) = registry.entries[id.index()].take() {
                // The path may have been loaded again since.
                let key = (kind, path);
                if registry.by_path.get(&key).is_some_and(|current| current.ptr_eq(&slot)) {
                    registry.by_path.remove(&key);
                }
            }
            if let Some(hash) = registry.hashes.remove(&id) {
                let mut alike = registry.shared.remove(&hash).unwrap_or_default();
                alike.retain(|&other| other != id);
                registry.shared.extend((!alike.is_empty()).then_some((hash, alike)));
            }
            registry.free_ids.push(id);
            registry.events.push(AssetEvent::Freed(id));
        }
        std::mem::take(&mut registry.events)
    }

    fn registry(&self) -> MutexGuard<'_, Registry> {
        self.0.lock().expect("nothing panics under this lock")
    }
}

struct Entry {
    kind: Kind,
    path: Option<String>,
    slot: Weak<Slot>,
}

type Load = Task<Result<AnyAsset, Error>>;

struct Registry {
    source: Arc<dyn AssetSource>,
    loaders: Vec<Arc<Loader>>,
    /// By id.
    entries: Vec<Option<Entry>>,
    free_ids: Vec<AssetId>,
    by_path: HashMap<(Kind, String), Weak<Slot>>,
    /// Shared assets by their hashes, and the reverse.
    shared: HashMap<u64, Vec<AssetId>>,
    hashes: HashMap<AssetId, u64>,
    loads: Vec<(Weak<Slot>, Load)>,
    events: Vec<AssetEvent>,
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
            // The first place is that of `AssetId::NONE`.
            entries: vec![None],
            free_ids: Vec::new(),
            by_path: HashMap::new(),
            shared: HashMap::new(),
            hashes: HashMap::new(),
            loads: Vec::new(),
            events: Vec::new(),
            logged: HashSet::new(),
            drops,
            on_drop,
        }
    }
}

impl Registry {
    fn new_slot(&mut self, kind: Kind, path: Option<String>) -> Arc<Slot> {
        let id = self.free_ids.pop().unwrap_or_else(|| {
            self.entries.push(None);
            AssetId(self.entries.len() as u32 - 1)
        });
        let slot = Arc::new(Slot { id, path: path.clone(), content: None.into(), on_drop: self.on_drop.clone() });
        self.entries[id.index()] = Some(Entry { kind, path, slot: Arc::downgrade(&slot) });
        slot
    }

    fn load(&mut self, path: &Path, kind: Option<Kind>) -> Arc<Slot> {
        let path = normalize(&path.to_string_lossy());
        let loader = Loader::choose(&self.loaders, &path, kind);
        let kind = kind.or(loader.as_ref().ok().map(|loader| loader.kind)).unwrap_or(Kind::of::<()>());
        let key = (kind, path.clone());
        if let Some(slot) = self.by_path.get(&key).and_then(Weak::upgrade) {
            return slot;
        }
        let slot = self.new_slot(kind, Some(path.clone()));
        let source = self.source.clone();
        let pool = AsyncComputeTaskPool::get_or_init(TaskPool::new);
        self.loads.push((Arc::downgrade(&slot), pool.spawn(async move { loader?.load(&*source, &path) })));
        self.by_path.insert(key, Arc::downgrade(&slot));
        slot
    }
}
