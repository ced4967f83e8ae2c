use std::{
    fmt::Debug,
    hash::{BuildHasher, Hash},
    path::Path,
    sync::{Arc, Mutex, MutexGuard},
};

use bevy_ecs::prelude::*;
use bevy_platform::hash::FixedHasher;
use serde::de::DeserializeOwned;

use super::{
    Asset, AssetGroup, AssetId, AssetSource, Edit, Handle,
    loader::{Kind, Loader, Options, suffix},
    registry::Registry,
    source::normalize,
};

/// News of an asset, for plugins that keep something of their own for each.
#[derive(Message, Clone, Copy, Debug, PartialEq, Eq)]
pub enum AssetEvent {
    /// It has loaded or reloaded, or was added or replaced.
    Ready(AssetId),
    /// It has been changed in place, through [`Assets::edit`].
    Edited(AssetId),
    /// It could not be loaded.
    Failed(AssetId),
    /// Its last handle has gone.
    Freed(AssetId),
}

impl AssetEvent {
    /// The asset that it is about.
    pub fn id(self) -> AssetId {
        let (Self::Ready(id) | Self::Edited(id) | Self::Failed(id) | Self::Freed(id)) = self;
        id
    }
}

/// Loads assets, and makes handles for those that a game builds itself.
#[derive(Resource, Default)]
pub struct Assets(Mutex<Registry>);

impl Assets {
    /// Starts to load a file, and returns its handle at once. While a handle lives, its path is not loaded again.
    ///
    /// A file that cannot be loaded is logged once, and [`Handle::state`] reports it.
    pub fn load<T: Asset>(&self, path: impl AsRef<Path>) -> Handle<T> {
        Handle::new(self.registry().load(path.as_ref(), Some(Kind::of::<T>()), None, None))
    }

    /// The same with options for its loader, such as [`ImageOptions`](crate::image::ImageOptions). The same path with
    /// other options is another asset.
    pub fn load_with<T: Asset, O: Asset + Debug + Default + PartialEq>(
        &self,
        path: impl AsRef<Path>,
        options: O,
    ) -> Handle<T> {
        let options = (options != O::default()).then(|| Options::new(options));
        Handle::new(self.registry().load(path.as_ref(), Some(Kind::of::<T>()), options, None))
    }

    /// Loads any type that serde can read, from a `.ron` or `.json` file. An error gives the line.
    ///
    /// ```
    /// # use kineo::prelude::*;
    /// # fn setup(assets: Res<Assets>) {
    /// let waves: Handle<Vec<(String, u32)>> = assets.load_data("waves.ron");
    /// # }
    /// ```
    pub fn load_data<T: Asset + DeserializeOwned>(&self, path: impl AsRef<Path>) -> Handle<T> {
        let loader = || {
            Loader::new(&["ron", "json"], |file| match file.path.to_lowercase().ends_with(".ron") {
                true => Ok(ron::from_str::<T>(&file.text())?),
                false => Ok(serde_json::from_str(&file.text())?),
            })
        };
        Handle::new(self.registry().load(path.as_ref(), Some(Kind::of::<T>()), None, Some(loader)))
    }

    /// Starts to load files of any types that have loaders, each told by its extension. Later calls of [`Assets::load`]
    /// share them. Game data has no loader: pass its handle to [`AssetGroup::add`].
    pub fn preload(&self, paths: impl IntoIterator<Item = impl AsRef<Path>>) -> AssetGroup {
        let load = |path: &Path| self.registry().load(path, None, None, None);
        AssetGroup { slots: paths.into_iter().map(|path| load(path.as_ref())).collect() }
    }

    /// The sorted paths of the files directly in a folder that have an extension, in upper or lower case. Hidden files
    /// are left out. It waits for the disk.
    ///
    /// ```
    /// # use kineo::prelude::*;
    /// # fn setup(mut commands: Commands, assets: Res<Assets>) {
    /// commands.spawn(assets.preload(assets.list("monsters", "png")));
    /// # }
    /// ```
    pub fn list(&self, folder: &str, extension: &str) -> Vec<String> {
        let (folder, suffix, source) = (normalize(folder), suffix(extension), self.registry().source.clone());
        let mut names = source.list(&folder);
        names.retain(|name| !name.starts_with('.') && name.to_lowercase().ends_with(&suffix));
        names.sort();
        names.dedup();
        names.into_iter().map(|name| if folder.is_empty() { name } else { format!("{folder}/{name}") }).collect()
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
            let handle = self.add(value);
            self.registry().mark_shared(handle.id(), hash);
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

    /// Lends an asset to change in place, if it is ready. Of an image, only what changes is sent to the GPU.
    ///
    /// ```
    /// # use kineo::prelude::*;
    /// fn dig(ground: Single<&Sprite>, assets: Res<Assets>, cursor: Res<Cursor>) {
    ///     if let Some(mut canvas) = assets.edit(&ground.image) {
    ///         canvas.circle(cursor.world.as_ivec2(), 12, Ink::ERASE);
    ///     }
    /// }
    /// ```
    pub fn edit<T: Asset + Clone>(&self, handle: &Handle<T>) -> Option<Edit<'_, T>> {
        Edit::new(self, handle)
    }

    /// Reads an asset's file again. If that fails, it is logged and the asset stays as it is.
    pub fn reload<T>(&self, handle: &Handle<T>) {
        self.registry().reload(handle.id());
    }

    /// Says whether assets reload when their files change. They do in debug builds, except in headless or recorded runs.
    pub fn watch(&self, watch: bool) {
        self.registry().watcher.wanted = Some(watch);
    }

    /// A handle to the asset with this id, if it lives and is a `T`.
    pub fn handle<T: Asset>(&self, id: AssetId) -> Option<Handle<T>> {
        self.registry().slot(id, Kind::of::<T>()).map(Handle::new)
    }

    /// How many assets are alive.
    pub fn count(&self) -> usize {
        self.registry().count()
    }

    /// Reads files from `source` from now on.
    pub fn set_source(&self, source: impl AssetSource) {
        self.registry().source = Arc::new(source);
    }

    pub(super) fn registry(&self) -> MutexGuard<'_, Registry> {
        self.0.lock().expect("nothing panics under this lock")
    }
}
