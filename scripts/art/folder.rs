//! Where the files go.

use std::{fs, path::PathBuf};

use kineo::{Cause, prelude::*};

use crate::synth::Track;

/// A folder within `assets`.
pub struct Folder(PathBuf);

impl Folder {
    pub fn new(name: &str) -> Result<Self, Cause> {
        let path = PathBuf::from_iter([env!("CARGO_MANIFEST_DIR"), "assets", name]);
        fs::create_dir_all(&path)?;
        Ok(Self(path))
    }

    pub fn file(&self, name: &str, bytes: impl AsRef<[u8]>) -> Result<(), Cause> {
        Ok(fs::write(self.0.join(name), bytes)?)
    }

    /// Writes each as `NAME.png`.
    pub fn pictures<'a>(&self, all: impl IntoIterator<Item = (&'a str, Image)>) -> Result<(), Cause> {
        Ok(all.into_iter().try_for_each(|(name, image)| image.save(self.0.join(format!("{name}.png"))))?)
    }

    /// Writes each as `NAME.png` and `NAME_normals.png`.
    pub fn reliefs<'a>(&self, all: impl IntoIterator<Item = (&'a str, [Image; 2])>) -> Result<(), Cause> {
        all.into_iter().try_for_each(|(name, [picture, normals])| {
            self.pictures([(name, picture), (&format!("{name}_normals"), normals)])
        })
    }

    /// Writes each as `NAME.wav`.
    pub fn sounds<'a>(&self, all: impl IntoIterator<Item = (&'a str, Track)>) -> Result<(), Cause> {
        all.into_iter().try_for_each(|(name, track)| self.file(&format!("{name}.wav"), track.wav()))
    }
}
