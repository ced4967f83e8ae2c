use std::sync::Arc;

use bevy_ecs::prelude::*;

use super::{Handle, LoadState, handle::Slot};
use crate::Error;

/// Assets that load together, as behind a loading screen. They stay loaded while the group lives.
///
/// [`Assets::preload`](super::Assets::preload) makes one. Keep it in a resource of your own, or on an entity.
#[derive(Component, Clone, Default)]
pub struct AssetGroup {
    pub(super) slots: Vec<Arc<Slot>>,
}

impl AssetGroup {
    /// Adds an asset of any type.
    pub fn add<T>(&mut self, handle: &Handle<T>) {
        self.slots.extend(handle.slot.clone());
    }

    /// The share of the assets that have loaded or failed, from 0 to 1.
    pub fn progress(&self) -> f32 {
        let waiting = self.slots.iter().filter(|slot| matches!(slot.state(), LoadState::Loading)).count();
        1.0 - waiting as f32 / self.slots.len().max(1) as f32
    }

    /// Whether every asset has loaded or failed.
    pub fn is_done(&self) -> bool {
        self.progress() == 1.0
    }

    /// Why assets failed, if any did.
    pub fn errors(&self) -> impl Iterator<Item = Arc<Error>> {
        self.slots.iter().filter_map(|slot| slot.content()?.err())
    }
}
