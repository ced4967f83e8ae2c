//! The clips that a flipbook can name: its own, and those of its sprite's sheet.

use std::{
    collections::{HashMap, HashSet},
    sync::{Arc, Mutex, PoisonError},
};

use super::Clip;
use crate::{
    asset::{AssetEvent, AssetId, Assets, Handle},
    image::{Direction, Image, Sheet, Tag},
};

#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Library {
    pub own: Vec<Clip>,
    /// The image that it last looked at, and the clips of that if it had loaded.
    pub image: Option<AssetId>,
    pub sheet: Option<Arc<SheetClips>>,
    /// In place of the sheet's timing.
    pub fps: Option<f32>,
}

impl Library {
    /// No name stands for all the sheet's frames.
    pub fn sheet_clip(&self, name: Option<&str>) -> Option<Clip> {
        Some(self.fps.into_iter().fold(self.sheet.as_ref()?.find(name)?, Clip::with_fps))
    }
}

/// The library of each image that a flipbook follows.
#[derive(Default)]
pub(super) struct Libraries(Mutex<HashMap<AssetId, Arc<Library>>>);

impl Libraries {
    pub fn of(&self, image: &Handle<Image>) -> Arc<Library> {
        let make = || {
            Library { image: Some(image.id()), sheet: SheetClips::of(image).map(Arc::new), ..Default::default() }.into()
        };
        self.0.lock().unwrap_or_else(PoisonError::into_inner).entry(image.id()).or_insert_with(make).clone()
    }

    /// Drops a library that an event has outdated, and returns whether there was one.
    pub fn outdate(&mut self, event: AssetEvent, assets: &Assets) -> bool {
        let libraries = self.0.get_mut().unwrap_or_else(PoisonError::into_inner);
        let Some(library) = libraries.get(&event.id()) else { return false };
        // Drawing on an image leaves its sheet alone.
        let now = assets.handle::<Image>(event.id()).and_then(|image| image.get()?.sheet().cloned());
        let same = library.sheet.as_ref().is_some_and(|clips| now.is_some_and(|now| Arc::ptr_eq(&now, &clips.sheet)));
        !same && libraries.remove(&event.id()).is_some()
    }
}

/// All the flipbooks that show one image share these.
#[derive(Debug)]
pub(super) struct SheetClips {
    path: String,
    sheet: Arc<Sheet>,
    tags: Vec<Clip>,
    all: Clip,
    /// The wrong names that have been logged.
    logged: Mutex<HashSet<String>>,
}

impl PartialEq for SheetClips {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.sheet, &other.sheet)
    }
}

impl SheetClips {
    /// There are none until the image has loaded.
    fn of(image: &Handle<Image>) -> Option<Self> {
        let sheet = image.get()?.sheet().cloned().unwrap_or_default();
        let tags = sheet.tags.iter().map(|tag| clip(&sheet, tag).named(&tag.name)).collect();
        let frames = (0..sheet.frames.len() as u32).collect();
        let all =
            clip(&sheet, &Tag { name: String::new(), frames, direction: Direction::Forward, repeats: sheet.repeats });
        Some(Self { path: image.path().unwrap_or("an image").into(), sheet, tags, all, logged: Mutex::default() })
    }

    /// A frame's name gives a clip of just that frame. A wrong name comes from a file as often as from the code, so it
    /// is logged and the game goes on.
    fn find(&self, name: Option<&str>) -> Option<Clip> {
        let Some(name) = name else { return Some(self.all.clone()) };
        let tag = self.tags.iter().find(|clip| clip.name().is_some_and(|own| **own == *name)).cloned();
        let found = tag.or_else(|| Some(Clip::looping([self.sheet.frame(name)?]).with_fps(0.0).named(name)));
        if found.is_none() && self.logged.lock().is_ok_and(|mut logged| logged.insert(name.into())) {
            let tags: Vec<_> = self.sheet.tags.iter().map(|tag| &tag.name).take(40).collect();
            let frames: Vec<_> = self.sheet.frames.iter().map(|frame| &frame.name).take(3).collect();
            log::error!(
                "{} has no clip or frame named {name:?}; its clips are {tags:?}, and its frames begin {frames:?}",
                self.path
            );
        }
        found
    }
}

fn clip(sheet: &Sheet, tag: &Tag) -> Clip {
    let mut frames: Vec<_> = tag.frames.iter().copied().take(Clip::MAX_LEN).collect();
    if matches!(tag.direction, Direction::Reverse | Direction::PingPongReverse) {
        frames.reverse();
    }
    let bounces = matches!(tag.direction, Direction::PingPong | Direction::PingPongReverse) && frames.len() > 1;
    if tag.repeats > 0 {
        // A ping-pong shows each end once as it turns.
        let turn = usize::from(bounces);
        let back = frames.iter().rev().skip(1).take(if bounces { frames.len() - 2 } else { 0 });
        let count = (frames.len() - turn).saturating_mul(tag.repeats as usize).saturating_add(turn);
        frames = frames.iter().chain(back).copied().cycle().take(count.min(Clip::MAX_LEN)).collect();
    }
    let seconds: Option<Vec<_>> = frames.iter().map(|&frame| sheet.frames.get(frame as usize)?.seconds).collect();
    let clip = match (tag.repeats, bounces) {
        (0, false) => Clip::looping(frames),
        (0, true) => Clip::ping_pong(frames),
        _ => Clip::once(frames),
    };
    seconds.into_iter().fold(clip, Clip::with_durations)
}
