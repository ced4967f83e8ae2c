//! The graphics device, the surface that it draws on, and the pool of buffers that all drawing shares.
//!
//! GPU objects are caches. When a device is lost a new one is started, [`Gpu::generation`] goes up, and whoever holds
//! objects of the old one makes them again.

mod device;
mod pool;
mod readback;
mod screen;

pub use device::{Gpu, GpuOptions};
pub use pool::{BufferPool, PoolRange, PoolUse};
pub use readback::read_texture;
pub use screen::{Frame, NativeWindow, Screen};
pub use wgpu;
