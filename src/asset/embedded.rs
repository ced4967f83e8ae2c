use bevy_app::prelude::*;
use include_dir::Dir;

use super::{AssetSource, Assets, Folders};
use crate::Error;

/// Puts a folder of assets in the executable. It gives a plugin, after which they load by the same paths as before.
///
/// ```
/// # use kineo::prelude::*;
/// App::new().add_plugins((DefaultPlugins, kineo::embed_assets!()));
/// ```
///
/// With no argument it takes `assets` beside the game's `Cargo.toml`. Another folder is written as
/// `"$CARGO_MANIFEST_DIR/art"`. Cargo notices when a file in it changes, but not when one is added.
#[macro_export]
macro_rules! embed_assets {
    () => {
        $crate::embed_assets!("$CARGO_MANIFEST_DIR/assets")
    };
    ($folder:tt) => {{
        use $crate::asset::include_dir;
        static FOLDER: include_dir::Dir = include_dir::include_dir!($folder);
        $crate::asset::Embedded::new(&FOLDER)
    }};
}

/// Assets in the executable, from [`embed_assets!`](crate::embed_assets). What is not among them is read from the usual
/// [`Folders`]. A debug build looks there first, so that files can still reload.
#[derive(Clone, Debug)]
pub struct Embedded {
    files: &'static Dir<'static>,
    folders: Folders,
}

impl Embedded {
    #[doc(hidden)]
    pub fn new(files: &'static Dir<'static>) -> Self {
        Self { files, folders: Folders::default() }
    }

    /// Looks in other folders.
    pub fn with_folders(self, folders: Folders) -> Self {
        Self { folders, ..self }
    }
}

impl AssetSource for Embedded {
    fn read(&self, path: &str) -> Result<Vec<u8>, Error> {
        let embedded = self.files.get_file(path).filter(|_| !cfg!(debug_assertions) || self.stamp(path).is_none());
        embedded.map_or_else(|| self.folders.read(path), |file| Ok(file.contents().into()))
    }

    fn stamp(&self, path: &str) -> Option<u64> {
        self.folders.stamp(path)
    }

    fn list(&self, folder: &str) -> Vec<String> {
        let own = if folder.is_empty() { Some(self.files) } else { self.files.get_dir(folder) };
        let names = own.into_iter().flat_map(Dir::files).filter_map(|file| file.path().file_name()?.to_str());
        names.map(String::from).chain(self.folders.list(folder)).collect()
    }
}

impl Plugin for Embedded {
    fn build(&self, app: &mut App) {
        app.world_mut().get_resource_or_init::<Assets>().set_source(self.clone());
    }
}
