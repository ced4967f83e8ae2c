use std::{
    collections::BTreeSet,
    io,
    path::PathBuf,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
};

use bevy_ecs::prelude::*;

use super::{
    Savable, SaveStore,
    format::{self, Fault, Versions},
    name,
};
use crate::{Error, replay::Tape};

/// Reads and writes named slots. A name is any text of 1 to 64 bytes.
///
/// Each call waits for the disk. In a replay it touches nothing, and gives what it gave in the recording.
#[derive(Resource, Clone)]
pub struct Saves {
    store: Arc<dyn SaveStore>,
    versions: Arc<Versions>,
    tape: Tape,
    /// The slots that a kept resource could not be read from, and so must not be written to.
    held: Arc<Mutex<BTreeSet<String>>>,
}

impl Saves {
    /// Saves outside any app, as for a tool. A game has its own as a resource.
    pub fn new(store: impl SaveStore) -> Self {
        Self { store: Arc::new(store), versions: Arc::default(), tape: Tape::default(), held: Arc::default() }
    }

    /// Uses another store from now on, even in a headless run, as for a test. Games call `app.save_in`.
    pub fn set_store(&mut self, store: impl SaveStore) {
        self.store = Arc::new(store);
    }

    /// Says that `New` is `version` of a save, and how to make it from the version before. The first version is 1.
    ///
    /// A type is written with the highest version that leads to it. `Old` and `New` may be the same.
    ///
    /// # Panics
    /// If the version is below 2, or `New` has a migration to it already.
    pub fn add_migration<Old: Savable, New: Savable>(&mut self, version: u32, migrate: fn(Old) -> New) {
        Arc::make_mut(&mut self.versions).add(version, migrate);
    }

    /// What a slot holds, migrated if it is old, or `None` if it is empty. The file is left as it is.
    pub fn read<T: Savable>(&self, slot: &str) -> Result<Option<T>, Error> {
        let file = file(slot)?;
        let text = self.outside("save read", || self.text(&file));
        let value = text.and_then(|text| text.map(|text| self.versions.decode(&text)).transpose());
        value.map_err(|fault| self.error(&file, fault))
    }

    /// Writes a slot, and returns once it is on the disk. A crash leaves either the old save or the new one.
    ///
    /// If the slot holds anything that cannot be read as a `T`, that is left alone, and this gives the reason.
    pub fn write<T: Savable>(&self, slot: &str, value: &T) -> Result<(), Error> {
        self.put::<T>(slot, self.encode(value), true)
    }

    /// Writes a slot even if what it holds is damaged, newer or of another type. Ask the player first.
    pub fn overwrite<T: Savable>(&self, slot: &str, value: &T) -> Result<(), Error> {
        self.put::<T>(slot, self.encode(value), false)
    }

    /// Empties a slot, whatever it holds.
    pub fn delete(&self, slot: &str) -> Result<(), Error> {
        self.change(slot, |file| Ok(self.store.delete(file)?))
    }

    /// The names of the slots that hold anything, sorted.
    pub fn list(&self) -> Result<Vec<String>, Error> {
        let slots = || Ok(self.store.list()?.iter().filter_map(|file| name::slot(file)).collect::<BTreeSet<_>>());
        self.outside("save list", slots).map(Vec::from_iter).map_err(|fault| self.error("", fault))
    }

    /// Where the files are, to tell the player.
    pub fn folder(&self) -> PathBuf {
        self.tape.pass("save folder", || self.store.place().to_string_lossy().into_owned()).into()
    }

    pub(super) fn with_tape(self, tape: Tape) -> Self {
        Self { tape, ..self }
    }

    pub(super) fn held(&self) -> MutexGuard<'_, BTreeSet<String>> {
        self.held.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(super) fn encode<T: Savable>(&self, value: &T) -> Result<String, Fault> {
        self.versions.encode(value)
    }

    pub(super) fn put<T: Savable>(&self, slot: &str, text: Result<String, Fault>, careful: bool) -> Result<(), Error> {
        self.change(slot, |file| {
            let text = text?;
            // Some serde attributes write what they cannot read, and that must not replace a good save.
            if let Err(Fault::Damaged(cause)) = self.versions.decode::<T>(&text) {
                return Err(Fault::Failed(format!("the value could not be read back: {cause}")));
            }
            if careful && let Some(old) = self.text(file)? {
                self.versions.decode::<T>(&old)?;
            }
            Ok(self.store.write(file, text.as_bytes())?)
        })
    }

    fn change(&self, slot: &str, change: impl FnOnce(&str) -> Result<(), Fault>) -> Result<(), Error> {
        let file = file(slot)?;
        self.outside("save write", || change(&file)).map_err(|fault| self.error(&file, fault))?;
        self.held().remove(slot);
        Ok(())
    }

    fn text(&self, file: &str) -> Result<Option<String>, Fault> {
        self.store.read(file)?.as_deref().map(format::text).transpose()
    }

    fn outside<T: Savable + Default + PartialEq>(
        &self,
        channel: &'static str,
        access: impl FnOnce() -> Result<T, Fault>,
    ) -> Result<T, Fault> {
        let access = || access().map_or_else(|fault| (T::default(), Some(fault)), |value| (value, None));
        let (value, fault) = self.tape.pass(channel, access);
        fault.map_or(Ok(value), Err)
    }

    fn error(&self, file: &str, fault: Fault) -> Error {
        let path = self.folder().join(file);
        match fault {
            Fault::Failed(cause) => Error::file(path, cause),
            Fault::Damaged(cause) => Error::DamagedSave { path, cause },
            Fault::Newer(found) => Error::NewerSave { path, found },
        }
    }
}

fn file(slot: &str) -> Result<String, Error> {
    name::file(slot).ok_or_else(|| Error::SlotName { name: slot.into(), most: name::MOST_BYTES })
}

impl From<io::Error> for Fault {
    fn from(error: io::Error) -> Self {
        Self::Failed(error.to_string())
    }
}
