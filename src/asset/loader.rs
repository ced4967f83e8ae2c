use std::{
    any::{TypeId, type_name},
    borrow::Cow,
    cell::RefCell,
    fmt::Debug,
    sync::Arc,
};

use bevy_app::App;
use unicode_normalization::UnicodeNormalization;

use super::{Asset, AssetSource, Assets, handle::AnyAsset, source::normalize, watcher::Files};
use crate::{Cause, Error, error::contained};

/// A file, as a loader gets it.
#[derive(Clone, Copy)]
pub struct AssetFile<'a> {
    /// Its path among the assets, with forward slashes.
    pub path: &'a str,
    /// Its content.
    pub bytes: &'a [u8],
    reading: &'a Reading<'a>,
}

/// One load, while it runs.
struct Reading<'a> {
    source: &'a dyn AssetSource,
    options: Option<&'a Options>,
    /// Whether files' stamps are wanted.
    stamped: bool,
    files: RefCell<Files>,
}

impl Reading<'_> {
    fn read(&self, path: &str) -> Result<Vec<u8>, Error> {
        let path = normalize(path);
        // The stamp comes first, so that a write during the read is noticed.
        self.files.borrow_mut().push((path.clone(), self.stamped.then(|| self.source.stamp(&path)).flatten()));
        self.source.read(&path)
    }
}

impl AssetFile<'_> {
    /// Its content as text: UTF-8, or what a byte order mark says. Its lines end in `\n`, however they were saved.
    pub fn text(&self) -> Cow<'_, str> {
        let text = encoding_rs::UTF_8.decode(self.bytes).0;
        if text.contains('\r') { text.replace("\r\n", "\n").replace('\r', "\n").into() } else { text }
    }

    /// The options that it is being loaded with, if there are any of this type.
    pub fn options<O: Asset>(&self) -> Option<&O> {
        self.reading.options?.value.downcast_ref()
    }

    /// The path among the assets of one that is given from this file's folder.
    pub fn beside(&self, path: &str) -> String {
        normalize(&format!("{}{path}", &self.path[..self.path.rfind('/').map_or(0, |slash| slash + 1)]))
    }

    /// Another file of the same load, whose bytes have been read, to parse it or to find files beside it.
    pub fn other<'b>(&'b self, path: &'b str, bytes: &'b [u8]) -> AssetFile<'b> {
        AssetFile { path, bytes, ..*self }
    }

    /// Reads another file among the assets. The asset then reloads when that changes, comes or goes.
    pub fn read(&self, path: &str) -> Result<Vec<u8>, Error> {
        self.reading.read(path)
    }

    /// Reads a file that the one at `from` names, and gives its path too. Tools often write a path on the artist's computer,
    /// so it also tries the bare name beside `from`, that in lower case, and then each of the `others`. macOS writes
    /// accents apart from their letters, and Git joins them in the names of files, so it tries that too.
    pub fn read_named(&self, from: &str, name: &str, others: &[String]) -> Result<(String, Vec<u8>), Cause> {
        let given = name.split('?').next().unwrap_or_default().replace('\\', "/");
        let (bare, relative) =
            (given.rsplit('/').next().unwrap_or_default(), !given.starts_with('/') && !given.contains(':'));
        let names = [if relative { &given } else { bare }, bare, &bare.to_lowercase()].map(String::from);
        let names = names.iter().filter(|_| !bare.is_empty()).chain(others);
        let names = names.flat_map(|name| [name.clone(), name.nfc().collect()]);
        let mut paths: Vec<_> = names.map(|name| AssetFile { path: from, ..*self }.beside(&name)).collect();
        paths.dedup();
        for path in &paths {
            match self.read(path) {
                Err(Error::NotFound { .. }) => {}
                read => return Ok((path.clone(), read?)),
            }
        }
        Err(format!("a file that it names is not there; looked for {}", paths.join(", ")).into())
    }

    /// Reads another file as [`AssetFile::text`] does.
    pub fn read_text(&self, path: &str) -> Result<String, Error> {
        Ok(AssetFile { bytes: &self.read(path)?, ..*self }.text().into())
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
        let loader = Arc::new(Loader::new(extensions, load));
        self.world_mut().get_resource_or_init::<Assets>().registry().loaders.push(loader);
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

/// What a game passes to a loader.
#[derive(Clone)]
pub(super) struct Options {
    value: AnyAsset,
    /// Options that print alike are the same.
    pub text: String,
}

impl Options {
    pub fn new(value: impl Asset + Debug) -> Self {
        Self { text: format!("{value:?}"), value: Arc::new(value) }
    }
}

/// How a name with this extension ends, once it is in lower case.
pub(super) fn suffix(extension: &str) -> String {
    format!(".{}", extension.trim_start_matches('.').to_lowercase())
}

type Decode = dyn Fn(AssetFile) -> Result<AnyAsset, Cause> + Send + Sync;

pub(super) struct Loader {
    pub kind: Kind,
    suffixes: Vec<String>,
    decode: Box<Decode>,
}

/// How a load has ended.
pub(super) struct Loaded {
    pub result: Result<AnyAsset, Error>,
    pub files: Files,
}

impl Loader {
    pub fn new<T: Asset>(
        extensions: &[&str],
        load: impl Fn(AssetFile) -> Result<T, Cause> + Send + Sync + 'static,
    ) -> Self {
        Self {
            kind: Kind::of::<T>(),
            suffixes: extensions.iter().copied().map(suffix).collect(),
            decode: Box::new(move |file| Ok(Arc::new(load(file)?))),
        }
    }

    /// The latest of `loaders` that reads `path`, and makes a `kind`, or by default what the earliest of those does.
    pub fn choose(loaders: &[Arc<Loader>], path: &str, kind: Option<Kind>) -> Result<Arc<Loader>, String> {
        let lower = path.to_lowercase();
        let reads = |loader: &&Arc<Loader>| loader.suffixes.iter().any(|suffix| lower.ends_with(suffix));
        let kind = kind.or_else(|| Some(loaders.iter().find(reads)?.kind));
        let candidates = || loaders.iter().filter(|loader| kind.is_none_or(|kind| kind == loader.kind));
        let chosen = candidates().rfind(reads);
        chosen.cloned().ok_or_else(|| {
            let known: Vec<_> = candidates().flat_map(|loader| &loader.suffixes).collect();
            let wanted = kind.map_or("an asset", |kind| kind.name);
            format!("no loader makes {wanted} from this extension; known ones are {known:?}")
        })
    }

    pub fn run(
        loader: Result<Arc<Self>, String>,
        source: &dyn AssetSource,
        path: &str,
        options: Option<&Options>,
        stamped: bool,
    ) -> Loaded {
        let reading = Reading { source, options, stamped, files: RefCell::default() };
        let load = || {
            let (loader, bytes) = (loader.map_err(|cause| Error::file(path, cause))?, reading.read(path)?);
            (loader.decode)(AssetFile { path, bytes: &bytes, reading: &reading }).map_err(|cause| {
                match cause.downcast() {
                    // It names the file already.
                    Ok(error) if matches!(*error, Error::Shader { .. }) => *error,
                    Ok(error) => Error::file(path, *error),
                    Err(cause) => Error::file(path, cause),
                }
            })
        };
        let result = contained(load).unwrap_or_else(|_| Err(Error::file(path, "its loader panicked")));
        Loaded { result, files: reading.files.take() }
    }
}
