use std::{
    env, fs,
    hash::BuildHasher,
    io::{self, ErrorKind},
    path::{Path, PathBuf},
};

use bevy_platform::hash::FixedHasher;

use crate::Error;

/// Where assets' bytes come from. [`Assets::set_source`](super::Assets::set_source) replaces it.
pub trait AssetSource: Send + Sync + 'static {
    /// The content of the file at `path`, which has forward slashes. This is called in the background.
    fn read(&self, path: &str) -> Result<Vec<u8>, Error>;

    /// A number that changes when the file at `path` does, or `None` if there is no such file or it never changes.
    fn stamp(&self, _path: &str) -> Option<u64> {
        None
    }

    /// The names of the files directly in a folder, in any order. A source that cannot tell has none.
    fn list(&self, _folder: &str) -> Vec<String> {
        Vec::new()
    }
}

/// The most bytes that a file can have: twice what the largest image has.
const MOST_BYTES: u64 = 2 << 30;

/// Reads each asset from the first of these folders that has it.
#[derive(Clone, Debug)]
pub struct Folders(pub Vec<PathBuf>);

/// `assets` beside the executable, the executable's own folder, and `assets` beside the game's `Cargo.toml`.
/// The working directory plays no part.
impl Default for Folders {
    fn default() -> Self {
        let executable = env::current_exe().ok();
        let home = executable.as_deref().and_then(Path::parent);
        // Cargo names the package that it runs. A build that is started by hand lies somewhere below its package.
        let named = env::var_os("CARGO_MANIFEST_DIR").map(PathBuf::from);
        let above = home.into_iter().flat_map(Path::ancestors).find(|folder| folder.join("Cargo.toml").is_file());

        let mut folders: Vec<_> = home.into_iter().flat_map(|home| [home.join("assets"), home.into()]).collect();
        folders.extend([named.as_deref(), above].into_iter().flatten().map(|package| package.join("assets")));
        folders.dedup();
        Self(folders)
    }
}

impl AssetSource for Folders {
    fn read(&self, path: &str) -> Result<Vec<u8>, Error> {
        let mut searched: Vec<_> = self.0.iter().map(|folder| folder.join(path)).collect();
        searched.dedup();
        for file in &searched {
            match read(file) {
                Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => {}
                found => return found.map_err(|cause| Error::file(file, cause)),
            }
        }
        Err(Error::NotFound { path: path.into(), searched })
    }

    fn stamp(&self, path: &str) -> Option<u64> {
        let (folder, facts) = self.0.iter().find_map(|folder| Some((folder, fs::metadata(folder.join(path)).ok()?)))?;
        Some(FixedHasher.hash_one((folder, facts.len(), facts.modified().ok())))
    }

    fn list(&self, folder: &str) -> Vec<String> {
        let entries = self.0.iter().flat_map(|root| fs::read_dir(root.join(folder))).flatten().flatten();
        entries
            .filter(|entry| entry.path().is_file())
            .filter_map(|entry| entry.file_name().into_string().ok())
            .collect()
    }
}

fn read(path: &Path) -> io::Result<Vec<u8>> {
    match fs::metadata(path)?.len() {
        ..=MOST_BYTES => fs::read(path),
        size => Err(io::Error::other(format!("it has {size} bytes, but an asset can have at most {MOST_BYTES}"))),
    }
}

/// The one spelling of a path: forward slashes, and no `.` or needless `..`.
pub(super) fn normalize(path: &str) -> String {
    let mut parts = Vec::new();
    for part in path.split(['/', '\\']) {
        match part {
            "" | "." => {}
            ".." if parts.last().is_some_and(|&last| last != "..") => drop(parts.pop()),
            _ => parts.push(part),
        }
    }
    let root = &path[..path.len() - path.trim_start_matches(['/', '\\']).len()];
    root.replace('\\', "/") + &parts.join("/")
}
