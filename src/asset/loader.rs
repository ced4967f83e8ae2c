use std::{
    any::{TypeId, type_name},
    borrow::Cow,
    panic::{AssertUnwindSafe, catch_unwind},
    sync::Arc,
};

use bevy_app::App;

use super::{Asset, AssetSource, Assets, handle::AnyAsset};
use crate::{Cause, Error};

/// A file, as a loader gets it.
#[derive(Debug)]
#[non_exhaustive]
pub struct AssetFile<'a> {
    /// Its path among the assets, with forward slashes.
    pub path: &'a str,
    /// Its content.
    pub bytes: &'a [u8],
}

impl AssetFile<'_> {
    /// Its content as text: UTF-8, or what a byte order mark says.
    pub fn text(&self) -> Cow<'_, str> {
        encoding_rs::UTF_8.decode(self.bytes).0
    }
}

/// Teaches an app a new kind of file.
pub trait AddAssetLoader {
    /// Has `load` make a `T` from files with these extensions, in upper or lower case. It runs in the background.
    /// A later loader takes an extension over from an earlier one.
    ///
    /// ```
    /// # use kineo::prelude::*;
    /// struct Words(Vec<String>);
    ///
    /// App::new().add_plugins(DefaultPlugins).add_asset_loader(&["words"], |file| {
    ///     Ok(Words(file.text().split_whitespace().map(String::from).collect()))
    /// });
    /// ```
    fn add_asset_loader<T: Asset>(
        &mut self,
        extensions: &[&str],
        load: impl Fn(AssetFile) -> Result<T, Cause> + Send + Sync + 'static,
    ) -> &mut Self;
}

impl AddAssetLoader for App {
    fn add_asset_loader<T: Asset>(
        &mut self,
        extensions: &[&str],
        load: impl Fn(AssetFile) -> Result<T, Cause> + Send + Sync + 'static,
    ) -> &mut Self {
        self.world_mut().get_resource_or_init::<Assets>().add_loader(Loader {
            kind: Kind::of::<T>(),
            suffixes: extensions.iter().map(|e| format!(".{}", e.trim_start_matches('.').to_lowercase())).collect(),
            decode: Box::new(move |file| Ok(Arc::new(load(file)?))),
        });
        self
    }
}

/// The type of an asset.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Kind {
    id: TypeId,
    name: &'static str,
}

impl Kind {
    pub fn of<T: Asset>() -> Self {
        Self { id: TypeId::of::<T>(), name: type_name::<T>() }
    }
}

type Decode = dyn Fn(AssetFile) -> Result<AnyAsset, Cause> + Send + Sync;

pub(super) struct Loader {
    pub kind: Kind,
    suffixes: Vec<String>,
    decode: Box<Decode>,
}

impl Loader {
    /// The latest of `loaders` that reads `path`, and makes a `kind` if one is given.
    pub fn choose(loaders: &[Arc<Loader>], path: &str, kind: Option<Kind>) -> Result<Arc<Loader>, Error> {
        let lower = path.to_lowercase();
        let candidates = || loaders.iter().filter(|loader| kind.is_none_or(|kind| kind == loader.kind));
        let chosen = candidates().rfind(|loader| loader.suffixes.iter().any(|suffix| lower.ends_with(suffix)));
        chosen.cloned().ok_or_else(|| {
            let known: Vec<_> = candidates().flat_map(|loader| &loader.suffixes).collect();
            let wanted = kind.map_or("an asset", |kind| kind.name);
            Error::file(path, format!("no loader makes {wanted} from this extension; known ones are {known:?}"))
        })
    }

    pub fn load(&self, source: &dyn AssetSource, path: &str) -> Result<AnyAsset, Error> {
        // A decoder that panics on a bad file must not end the game.
        catch_unwind(AssertUnwindSafe(|| {
            let bytes = source.read(path)?;
            (self.decode)(AssetFile { path, bytes: &bytes }).map_err(|cause| match cause.downcast() {
                // It names the file already.
                Ok(error) if matches!(*error, Error::Shader { .. }) => *error,
                Ok(error) => Error::file(path, *error),
                Err(cause) => Error::file(path, cause),
            })
        }))
        .unwrap_or_else(|_| Err(Error::file(path, "its loader panicked")))
    }
}
