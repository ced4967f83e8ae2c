//! Spreads the packing of files that load together over several frames.

use std::collections::VecDeque;

use bevy_platform::collections::HashSet;

use super::images::Images;
use crate::{
    asset::{AssetId, Assets, Handle, LoadState},
    image::{Area, Image},
};

/// The pixels that one frame takes in, which is under a millisecond's work. An image counts for some more than it has.
const BUDGET: u64 = 250_000;
const OVERHEAD: u64 = 2500;

#[derive(Default)]
pub(super) struct Intake {
    /// Images that something wanted to draw while they were loading. It can wait a little longer.
    awaited: HashSet<AssetId>,
    /// Those, and then the others.
    queues: [VecDeque<AssetId>; 2],
}

impl Intake {
    /// Whether an image that is not packed yet must wait for its turn.
    pub fn holds_back(&mut self, image: &Handle<Image>) -> bool {
        if matches!(image.state(), LoadState::Loading) && image.path().is_some() {
            self.awaited.insert(image.id());
        }
        self.awaited.contains(&image.id())
    }

    pub fn add(&mut self, id: AssetId) {
        self.queues[usize::from(!self.awaited.contains(&id))].push_back(id);
    }

    pub fn forget(&mut self, id: AssetId) {
        self.awaited.remove(&id);
    }

    /// The images whose turn it is. That is all of them, unless it is `paced`.
    pub fn take(&mut self, assets: &Assets, images: &Images, paced: bool) -> Vec<Handle<Image>> {
        let (mut taken, mut spent) = (Vec::new(), 0);
        for queue in &mut self.queues {
            while let Some(&id) = queue.front() {
                let handle = assets.handle::<Image>(id).filter(|_| images.get(id).is_none());
                spent += handle
                    .as_ref()
                    .and_then(Handle::get)
                    .map_or(0, |image| Area::whole(image.size()).pixels() + OVERHEAD);
                if paced && spent > BUDGET && !taken.is_empty() {
                    return taken;
                }
                taken.extend(handle);
                queue.pop_front();
            }
        }
        taken
    }
}
