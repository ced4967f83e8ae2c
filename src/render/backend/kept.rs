//! The ranges of the pool that hold drifting quads from one frame to the next.

use std::sync::{Arc, Weak};

use bevy_platform::collections::HashMap;

use crate::{
    gpu::{BufferPool, Gpu, PoolRange},
    render::Motes,
};

/// By the address of their motes.
#[derive(Default)]
pub struct Kept(HashMap<usize, Entry>);

struct Entry {
    /// While this lives, nothing else can have that address.
    motes: Weak<dyn Motes>,
    range: PoolRange,
    count: u32,
    used: bool,
}

impl Kept {
    /// Frees those that have gone, or that the last frame did not draw.
    pub fn sweep(&mut self, pool: &mut BufferPool) {
        let stale = self.0.extract_if(|_, entry| !std::mem::take(&mut entry.used) || entry.motes.strong_count() == 0);
        stale.for_each(|(_, entry)| pool.free(entry.range));
    }

    /// Sends motes, unless they are there. Returns their key, their number and the bytes sent.
    pub fn hold(
        &mut self,
        motes: &Arc<dyn Motes>,
        (gpu, encoder): (&Gpu, &mut wgpu::CommandEncoder),
        pool: &mut BufferPool,
    ) -> (usize, u32, usize) {
        let (key, mut sent) = (Arc::as_ptr(motes).addr(), 0);
        let entry = self.0.entry(key).or_insert_with(|| {
            let all = motes.motes();
            sent = size_of_val(&all[..]);
            // Ranges of few sizes fit one another's gaps.
            let range = pool.allocate(gpu, sent.next_power_of_two() as u64);
            let whole = pool.slice(&range);
            let (buffer, start) = (whole.buffer().clone(), whole.offset());
            if let Some(mut staging) = pool.write_to(encoder, buffer.slice(start..start + sent as u64)) {
                staging.copy_from_slice(bytemuck::cast_slice(&all));
            }
            Entry { motes: Arc::downgrade(motes), range, count: all.len() as u32, used: true }
        });
        entry.used = true;
        (key, entry.count, sent)
    }

    pub fn range(&self, key: usize) -> &PoolRange {
        &self.0[&key].range
    }
}
