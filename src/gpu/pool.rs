use std::ops::Range;

use range_alloc::RangeAllocator;
use wgpu::{BufferSize, BufferUsages, util::StagingBelt};

use super::Gpu;

/// The smallest buffer worth making.
const MIN_BLOCK: u64 = 64 << 10;
/// Every range starts at a multiple of this.
const ALIGNMENT: u64 = 32;
/// Staging memory starts at a multiple of this, which Direct3D wants for copies to textures.
const STAGING_ALIGNMENT: u64 = 512;
/// How many frames an empty buffer is kept for.
const PATIENCE: u32 = 120;

/// A few large vertex buffers, handed out in ranges.
///
/// It grows as needed, uses freed ranges again, and drops a buffer that has been empty for 120 frames. Staging memory
/// is used again too, so a steady frame makes no GPU object.
pub struct BufferPool {
    blocks: Vec<Option<Block>>,
    staging: StagingBelt,
    created: u64,
}

struct Block {
    buffer: wgpu::Buffer,
    ranges: RangeAllocator<u64>,
    idle_frames: u32,
}

/// Bytes in a [`BufferPool`]. They are the holder's until given to [`BufferPool::free`].
#[derive(Debug)]
#[must_use = "a range that is not freed stays in use"]
pub struct PoolRange {
    block: usize,
    bytes: Range<u64>,
}

/// How full a [`BufferPool`] is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct PoolUse {
    /// Bytes that are handed out.
    pub used: u64,
    /// Bytes in all buffers.
    pub capacity: u64,
    /// How many buffers there are.
    pub buffers: usize,
    /// How many have ever been made.
    pub buffers_created: u64,
}

impl BufferPool {
    /// An empty pool.
    pub fn new(gpu: &Gpu) -> Self {
        Self { blocks: Vec::new(), staging: StagingBelt::new(gpu.device.clone(), MIN_BLOCK), created: 0 }
    }

    /// The most bytes that one range can have on this device.
    pub fn max_range(gpu: &Gpu) -> u64 {
        1 << gpu.limits.max_buffer_size.min(128 << 20).ilog2()
    }

    /// Takes a range of at least `size` bytes, which must not be above [`BufferPool::max_range`].
    pub fn allocate(&mut self, gpu: &Gpu, size: u64) -> PoolRange {
        let size = size.max(1).next_multiple_of(ALIGNMENT);
        // A new buffer doubles the memory in use, so that there are few of them.
        let wanted = size.max(self.usage().used).max(MIN_BLOCK).next_power_of_two();

        // Small buffers go first, and a much larger one is not started on, so that one left from a peak can go.
        let mut candidates: Vec<_> =
            self.blocks.iter_mut().enumerate().filter_map(|(index, block)| Some((index, block.as_mut()?))).collect();
        candidates.retain(|(_, block)| !block.ranges.is_empty() || block.buffer.size() <= wanted * 4);
        candidates.sort_by_key(|(_, block)| block.buffer.size());
        for (index, block) in candidates {
            if let Ok(bytes) = block.ranges.allocate_range(size) {
                block.idle_frames = 0;
                return PoolRange { block: index, bytes };
            }
        }

        let capacity = wanted.min(Self::max_range(gpu)).max(size);
        let buffer = gpu.buffer("pool", capacity, BufferUsages::VERTEX | BufferUsages::COPY_DST);
        let mut ranges = RangeAllocator::new(0..capacity);
        let bytes = ranges.allocate_range(size).expect("a new buffer has room");
        let block = self.blocks.iter().position(Option::is_none).unwrap_or_else(|| {
            self.blocks.push(None);
            self.blocks.len() - 1
        });
        self.blocks[block] = Some(Block { buffer, ranges, idle_frames: 0 });
        self.created += 1;
        PoolRange { block, bytes }
    }

    /// Gives a range back.
    pub fn free(&mut self, range: PoolRange) {
        self.blocks[range.block].as_mut().expect("a buffer outlives its ranges").ranges.free_range(range.bytes);
    }

    /// The buffer and bytes of a range, to draw from.
    pub fn slice(&self, range: &PoolRange) -> wgpu::BufferSlice<'_> {
        self.blocks[range.block].as_ref().expect("a buffer outlives its ranges").buffer.slice(range.bytes.clone())
    }

    /// Staging memory whose content `encoder` copies to `range`, or `None` if the device is lost.
    pub fn write(&mut self, encoder: &mut wgpu::CommandEncoder, range: &PoolRange) -> Option<wgpu::BufferViewMut> {
        let target = self.slice(range).buffer().clone();
        self.write_to(encoder, target.slice(range.bytes.clone()))
    }

    /// The same for part of a buffer that is not in the pool.
    pub fn write_to(
        &mut self,
        encoder: &mut wgpu::CommandEncoder,
        target: wgpu::BufferSlice,
    ) -> Option<wgpu::BufferViewMut> {
        let source = self.stage(target.size())?;
        encoder.copy_buffer_to_buffer(
            source.buffer(),
            source.offset(),
            target.buffer(),
            target.offset(),
            target.size(),
        );
        source.get_mapped_range_mut().ok()
    }

    /// Mapped staging memory to copy from in this frame, or `None` if `size` is 0.
    pub fn stage(&mut self, size: u64) -> Option<wgpu::BufferSlice<'_>> {
        // Rounding up lets a scene that grows a little each frame keep its staging buffer.
        let room = BufferSize::new(BufferSize::new(size)?.get().next_power_of_two())?;
        Some(self.staging.allocate(room, BufferSize::new(STAGING_ALIGNMENT)?).slice(..size))
    }

    /// Ends a frame. Call it before `encoder` is submitted, once all staging memory has been let go.
    pub fn finish(&mut self, gpu: &Gpu, encoder: &wgpu::CommandEncoder) {
        self.staging.finish_and_recall_on_submit(encoder);
        for slot in &mut self.blocks {
            let Some(block) = slot.as_mut().filter(|block| block.ranges.is_empty()) else { continue };
            block.idle_frames += 1;
            if block.idle_frames > PATIENCE {
                *slot = None;
                // The peak's staging memory goes with it.
                self.staging = StagingBelt::new(gpu.device.clone(), MIN_BLOCK);
            }
        }
    }

    /// How full the pool is.
    pub fn usage(&self) -> PoolUse {
        let mut usage = PoolUse { buffers_created: self.created, ..Default::default() };
        for block in self.blocks.iter().flatten() {
            usage.used += block.buffer.size() - block.ranges.total_available();
            usage.capacity += block.buffer.size();
            usage.buffers += 1;
        }
        usage
    }
}
