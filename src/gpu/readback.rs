use std::sync::mpsc;

use super::Gpu;
use crate::Error;

/// Waits for the GPU, and returns the rows of a texture that has four bytes to a texel and `COPY_SRC` usage.
pub fn read_texture(gpu: &Gpu, texture: &wgpu::Texture) -> Result<Vec<u8>, Error> {
    let row = texture.width() * 4;
    let stride = row.next_multiple_of(wgpu::COPY_BYTES_PER_ROW_ALIGNMENT);
    let usage = wgpu::BufferUsages::COPY_DST | wgpu::BufferUsages::MAP_READ;
    let buffer = gpu.buffer("readback", u64::from(stride) * u64::from(texture.height()), usage);

    let mut encoder = gpu.device.create_command_encoder(&Default::default());
    let layout = wgpu::TexelCopyBufferLayout { bytes_per_row: Some(stride), ..Default::default() };
    let target = wgpu::TexelCopyBufferInfo { buffer: &buffer, layout };
    encoder.copy_texture_to_buffer(texture.as_image_copy(), target, texture.size());
    gpu.queue.submit([encoder.finish()]);
    let (done, outcome) = mpsc::channel();
    buffer.map_async(wgpu::MapMode::Read, .., move |result| drop(done.send(result)));
    gpu.wait();

    let read = || -> Result<Vec<u8>, crate::Cause> {
        outcome.try_recv()??;
        let bytes = buffer.get_mapped_range(..)?;
        Ok(bytes.chunks(stride as usize).map(|padded| &padded[..row as usize]).collect::<Vec<_>>().concat())
    };
    read().map_err(Error::Capture)
}
