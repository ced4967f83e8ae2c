use std::{
    ops::{Deref, DerefMut},
    sync::Arc,
};

use super::{Asset, AssetEvent, Assets, Handle, handle::Slot};

/// An asset that [`Assets::edit`] has lent. Until this is dropped, its handles find it still loading.
pub struct Edit<'a, T: Asset> {
    assets: &'a Assets,
    slot: Arc<Slot>,
    /// It is there until this is dropped.
    value: Option<T>,
}

impl<'a, T: Asset + Clone> Edit<'a, T> {
    pub(super) fn new(assets: &'a Assets, handle: &Handle<T>) -> Option<Self> {
        let (slot, value) = (handle.slot.clone()?, handle.get()?);
        slot.swap(None);
        // It is copied only if the game still holds what `Handle::get` gave it.
        Some(Self { assets, slot, value: Some(Arc::unwrap_or_clone(value)) })
    }
}

impl<T: Asset> Deref for Edit<'_, T> {
    type Target = T;

    #[inline]
    fn deref(&self) -> &T {
        self.value.as_ref().expect("it is there until this is dropped")
    }
}

impl<T: Asset> DerefMut for Edit<'_, T> {
    #[inline]
    fn deref_mut(&mut self) -> &mut T {
        self.value.as_mut().expect("it is there until this is dropped")
    }
}

impl<T: Asset> Drop for Edit<'_, T> {
    fn drop(&mut self) {
        self.slot.swap(self.value.take().map(|value| Ok(Arc::new(value) as _)));
        let (events, event) = (&mut self.assets.registry().events, AssetEvent::Edited(self.slot.id));
        events.extend((events.last() != Some(&event)).then_some(event));
    }
}
