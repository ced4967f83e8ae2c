use std::{
    env,
    fs::{self, File},
    hash::{BuildHasher, RandomState},
    io::{self, ErrorKind, Write},
    path::{Path, PathBuf},
};

use atomic_write_file::AtomicWriteFile;
use etcetera::base_strategy::{BaseStrategy, choose_native_strategy};

use super::{SaveStore, name};

const MOST_BYTES: u64 = 256 << 20;

/// Keeps saves in a folder, which is made by the first write.
#[derive(Debug)]
pub struct SaveFolder {
    /// A user without a home folder has none.
    path: Option<PathBuf>,
    temporary: bool,
}

impl SaveFolder {
    /// A folder in the platform's data folder. `"My Game"` gives `~/.local/share/my-game` on Linux.
    pub fn named(game: &str) -> Self {
        let words: Vec<_> = game.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
        let name = if words.is_empty() { "kineo-game".into() } else { name::escape(&words.join("-").to_lowercase()) };
        Self { path: choose_native_strategy().ok().map(|platform| platform.data_dir().join(name)), temporary: false }
    }

    /// Exactly this folder.
    pub fn at(path: impl AsRef<Path>) -> Self {
        let path = std::path::absolute(&path).unwrap_or_else(|_| path.as_ref().into());
        Self { path: Some(path), temporary: false }
    }

    /// A new folder, which is removed when this is dropped.
    pub fn temporary() -> Self {
        let name = format!("kineo-saves-{:016x}", RandomState::new().hash_one(std::process::id()));
        Self { path: Some(env::temp_dir().join(name)), temporary: true }
    }

    fn path(&self) -> io::Result<&Path> {
        self.path.as_deref().ok_or_else(|| io::Error::other("there is no home folder to keep saves in"))
    }
}

impl Drop for SaveFolder {
    fn drop(&mut self) {
        if let Some(path) = self.path.as_ref().filter(|_| self.temporary) {
            _ = fs::remove_dir_all(path);
        }
    }
}

impl SaveStore for SaveFolder {
    fn read(&self, file: &str) -> io::Result<Option<Vec<u8>>> {
        let path = self.path()?.join(file);
        match if_found(fs::metadata(&path))? {
            None => Ok(None),
            Some(facts) if facts.is_file() => check_size(facts.len()).and_then(|()| if_found(fs::read(path))),
            Some(_) => Err(io::Error::other("it is not a file")),
        }
    }

    fn write(&self, file: &str, bytes: &[u8]) -> io::Result<()> {
        check_size(bytes.len() as u64)?;
        let folder = self.path()?;
        let missing = folder.ancestors().take_while(|folder| !folder.exists()).count();
        fs::create_dir_all(folder)?;
        folder.ancestors().skip(1).take(missing).try_for_each(sync)?;

        // While this is held no other process writes here, so any temporary file was left by one that was killed.
        let lock = File::options().create(true).append(true).read(true).open(folder.join(".lock"))?;
        if lock.lock().is_ok() {
            self.list()?
                .iter()
                .filter(|file| is_temporary(file))
                .for_each(|file| _ = fs::remove_file(folder.join(file)));
        }
        let mut new = AtomicWriteFile::open(folder.join(file))?;
        new.write_all(bytes)?;
        // This syncs the file, renames it, and syncs the folder.
        new.commit()
    }

    fn delete(&self, file: &str) -> io::Result<()> {
        let folder = self.path()?;
        if_found(fs::remove_file(folder.join(file)))?.map_or(Ok(()), |()| sync(folder))
    }

    fn list(&self) -> io::Result<Vec<String>> {
        let entries = if_found(fs::read_dir(self.path()?))?.into_iter().flatten();
        entries.map(|entry| Ok(entry?.file_name().to_string_lossy().into())).collect()
    }

    fn place(&self) -> PathBuf {
        self.path.clone().unwrap_or_default()
    }
}

/// `AtomicWriteFile` puts a dot before the name, and a dot and six letters or digits after it.
fn is_temporary(file: &str) -> bool {
    let parts = file.strip_prefix('.').and_then(|rest| rest.rsplit_once('.'));
    parts.is_some_and(|(file, suffix)| suffix.len() == 6 && name::slot(file).is_some())
}

fn check_size(size: u64) -> io::Result<()> {
    match size {
        ..=MOST_BYTES => Ok(()),
        _ => Err(io::Error::other(format!("it has {size} bytes, but a save can have at most {MOST_BYTES}"))),
    }
}

fn if_found<T>(result: io::Result<T>) -> io::Result<Option<T>> {
    match result {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
        result => result.map(Some),
    }
}

/// Only Unix can open a folder to sync it.
fn sync(folder: &Path) -> io::Result<()> {
    if cfg!(unix) { File::open(folder)?.sync_all() } else { Ok(()) }
}
