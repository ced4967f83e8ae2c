//! A folder of assets for a test.

use std::{fs, io::Cursor};

use image::ImageFormat;
use kineo::asset::Folders;
use tempfile::TempDir;

use crate::support::*;

pub struct Files(pub TempDir);

impl Files {
    /// Makes `game` read its assets from a new, empty folder.
    pub fn of(game: &Harness) -> Self {
        let folder = tempfile::tempdir().unwrap();
        game.resource::<Assets>().set_source(Folders(vec![folder.path().into()]));
        Self(folder)
    }

    pub fn write(&self, name: &str, content: impl AsRef<[u8]>) -> &Self {
        let path = self.0.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).and_then(|()| fs::write(path, content)).unwrap();
        self
    }

    pub fn save(&self, name: &str, image: &Image) -> &Self {
        self.write(name, encoded(image, ImageFormat::from_path(name).unwrap()))
    }
}

pub fn encoded(image: &Image, format: ImageFormat) -> Vec<u8> {
    let pixels = image::RgbaImage::from_raw(image.size().x, image.size().y, image.pixels().as_flattened().into());
    let mut file = Cursor::new(Vec::new());
    image::DynamicImage::from(pixels.unwrap()).write_to(&mut file, format).unwrap();
    file.into_inner()
}

pub fn load(game: &Harness, path: &str) -> Handle<Image> {
    game.resource::<Assets>().load(path)
}

#[track_caller]
pub fn failure<T>(handle: &Handle<T>) -> String {
    let LoadState::Failed(error) = handle.state() else { panic!("{handle:?} did not fail") };
    error.to_string()
}

/// Checks that a file is refused with its path and a cause.
#[track_caller]
pub fn assert_refused(game: &mut Harness, path: &str, cause: &str) {
    let image = load(game, path);
    game.step(1);
    assert!(failure(&image).starts_with(path) && failure(&image).contains(cause), "{}", failure(&image));
}

/// The top left pixel of each of the next frames, with how many frames in a row show it.
pub fn film(game: &mut Harness, frames: usize) -> Vec<([u8; 4], usize)> {
    let pixels: Vec<_> = (0..frames).map(|_| game.step(1).picture().pixel(0, 0)).collect();
    pixels.chunk_by(PartialEq::eq).map(|run| (run[0], run.len())).collect()
}

/// A small stage whose frames last 50 ms, and its folder.
pub fn studio(width: u32, height: u32) -> (Harness, Files) {
    let mut game = stage(width, height);
    game.set_frame_time(std::time::Duration::from_millis(50)).step(1);
    let files = Files::of(&game);
    (game, files)
}
