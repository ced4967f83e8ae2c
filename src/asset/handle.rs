use std::{
    any::Any,
    fmt,
    hash::{Hash, Hasher},
    marker::PhantomData,
    sync::{
        Arc, RwLock, Weak,
        atomic::{AtomicU32, Ordering},
        mpsc::Sender,
    },
};

use crate::Error;

/// Any type that can be shared between threads can be an asset.
pub trait Asset: Any + Send + Sync {}

impl<T: Any + Send + Sync> Asset for T {}

pub(super) type AnyAsset = Arc<dyn Any + Send + Sync>;

/// A small number that names an asset while it lives. It is used again after [`AssetEvent::Freed`](super::AssetEvent).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct AssetId(pub(super) u32);

impl AssetId {
    /// The id of the default handle, which names no asset.
    pub const NONE: Self = Self(0);

    /// The id as an index. Ids are dense, so they suit a `Vec`.
    #[inline]
    pub fn index(self) -> usize {
        self.0 as usize
    }
}

/// How far an asset has come.
#[derive(Clone, Debug)]
pub enum LoadState {
    /// It is being read or decoded.
    Loading,
    /// It can be used.
    Ready,
    /// It could not be loaded. The error has been logged.
    Failed(Arc<Error>),
}

type Content = Result<AnyAsset, Arc<Error>>;

/// What all the handles of one asset share.
pub(super) struct Slot {
    pub id: AssetId,
    pub path: Option<String>,
    /// `None` while loading.
    content: RwLock<Option<Content>>,
    version: AtomicU32,
    on_drop: Sender<AssetId>,
}

impl Slot {
    pub fn new(id: AssetId, path: Option<String>, on_drop: Sender<AssetId>) -> Self {
        Self { id, path, content: None.into(), version: 0.into(), on_drop }
    }

    pub fn content(&self) -> Option<Content> {
        self.content.read().expect("nothing panics under this lock").clone()
    }

    pub fn fill(&self, content: Content) {
        self.swap(Some(content));
        self.version.fetch_add(1, Ordering::Relaxed);
    }

    /// Changes the content, but not the version.
    pub fn swap(&self, content: Option<Content>) -> Option<Content> {
        std::mem::replace(&mut self.content.write().expect("nothing panics under this lock"), content)
    }

    pub fn version(&self) -> u32 {
        self.version.load(Ordering::Relaxed)
    }

    pub fn state(&self) -> LoadState {
        self.content().map_or(LoadState::Loading, |done| done.map_or_else(LoadState::Failed, |_| LoadState::Ready))
    }
}

impl Drop for Slot {
    fn drop(&mut self) {
        // Nobody is listening if the app has gone first.
        let _ = self.on_drop.send(self.id);
    }
}

/// A shared claim on an asset, usable before the asset has loaded. Cloning is cheap.
///
/// The asset is freed with its last handle. The default handle names no asset.
pub struct Handle<T> {
    pub(super) slot: Option<Arc<Slot>>,
    kind: PhantomData<fn() -> T>,
}

impl<T> Handle<T> {
    pub(super) fn new(slot: Arc<Slot>) -> Self {
        Self { slot: Some(slot), kind: PhantomData }
    }

    /// The number that names the asset.
    #[inline]
    pub fn id(&self) -> AssetId {
        self.slot.as_ref().map_or(AssetId::NONE, |slot| slot.id)
    }

    /// The path that the asset was loaded from, if it was.
    pub fn path(&self) -> Option<&str> {
        self.slot.as_ref()?.path.as_deref()
    }

    /// How far the asset has come. The default handle has nothing to wait for, and is ready.
    pub fn state(&self) -> LoadState {
        self.slot.as_ref().map_or(LoadState::Ready, |slot| slot.state())
    }

    /// A count that goes up whenever the asset is loaded, reloaded or replaced.
    pub fn version(&self) -> u32 {
        self.slot.as_ref().map_or(0, |slot| slot.version())
    }

    /// How many handles there are to the asset, this one included.
    pub fn users(&self) -> usize {
        self.slot.as_ref().map_or(0, Arc::strong_count)
    }

    /// A handle that does not keep the asset.
    pub fn downgrade(&self) -> WeakHandle<T> {
        WeakHandle { slot: self.slot.as_ref().map(Arc::downgrade).unwrap_or_default(), kind: PhantomData }
    }
}

/// Names an asset without keeping it.
pub struct WeakHandle<T> {
    slot: Weak<Slot>,
    kind: PhantomData<fn() -> T>,
}

impl<T> WeakHandle<T> {
    /// A handle, if the asset still lives.
    pub fn upgrade(&self) -> Option<Handle<T>> {
        self.slot.upgrade().map(Handle::new)
    }
}

impl<T: Asset> Handle<T> {
    /// The asset, once it is ready.
    pub fn get(&self) -> Option<Arc<T>> {
        self.slot.as_ref()?.content()?.ok()?.downcast().ok()
    }
}

impl<T> Default for Handle<T> {
    fn default() -> Self {
        Self { slot: None, kind: PhantomData }
    }
}

impl<T> Clone for Handle<T> {
    fn clone(&self) -> Self {
        Self { slot: self.slot.clone(), kind: PhantomData }
    }
}

impl<T> PartialEq for Handle<T> {
    fn eq(&self, other: &Self) -> bool {
        self.id() == other.id()
    }
}

impl<T> Eq for Handle<T> {}

impl<T> Hash for Handle<T> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.id().hash(state);
    }
}

impl<T> fmt::Debug for Handle<T> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("Handle").field("id", &self.id().0).field("path", &self.path()).finish()
    }
}
