use std::sync::{
    Arc,
    atomic::{AtomicBool, Ordering},
};

use bevy_ecs::prelude::*;

use super::{NativeWindow, Screen};
use crate::{Error, math::UVec2};

/// Which device to draw with. Insert this resource before the game runs.
#[derive(Resource, Clone, Debug, Default)]
pub struct GpuOptions {
    /// The graphics APIs to choose from. By default, those that `WGPU_BACKEND` names, or else all.
    pub backends: Option<wgpu::Backends>,
    /// Limits to stay within, as if the device were smaller. By default, those of the device, or with
    /// `KINEO_SMALL_GPU=1` those of WebGL 2 but for the size of an image.
    pub limits: Option<wgpu::Limits>,
    /// Whether to decode compressed images even if the device could read them.
    pub decode_blocks: bool,
}

impl GpuOptions {
    /// A device that accepts all work and draws nothing: for measuring the engine's own cost, and for tests of logic.
    pub const NOOP: Self =
        Self { backends: Some(wgpu::Backends::NOOP), limits: Some(wgpu::Limits::defaults()), decode_blocks: false };
}

/// The graphics device. It exists from `PreStartup` on.
#[derive(Resource)]
pub struct Gpu {
    /// Makes GPU objects.
    pub device: wgpu::Device,
    /// Takes work.
    pub queue: wgpu::Queue,
    /// The hardware and driver.
    pub adapter: wgpu::Adapter,
    /// What the device can do.
    pub limits: wgpu::Limits,
    pub(super) instance: wgpu::Instance,
    options: GpuOptions,
    lost: Arc<AtomicBool>,
    full: Arc<AtomicBool>,
    generation: u32,
}

impl Gpu {
    /// Starts a device that can draw in `window`, or off screen if there is none.
    pub async fn start(options: &GpuOptions, window: Option<Arc<dyn NativeWindow>>) -> Result<(Self, Screen), Error> {
        let mut wanted = wgpu::InstanceDescriptor::new_without_display_handle_from_env();
        wanted.backends = options.backends.unwrap_or(wanted.backends);
        wanted.backend_options.noop.enable = wanted.backends == wgpu::Backends::NOOP;
        // Validation layers slow down a debug build of a game. `WGPU_VALIDATION=1` turns them on.
        wanted.flags = wgpu::InstanceFlags::empty().with_env();
        if let Some(window) = &window {
            wanted = wanted.with_display_handle(Box::new(window.clone()));
        }
        let mut screen = Screen::new(window);
        let gpu = Self::connect(wgpu::Instance::new(wanted), options.clone(), &mut screen, 0).await?;
        Ok((gpu, screen))
    }

    /// Replaces a lost device with a new one.
    pub async fn restart(&mut self, screen: &mut Screen) -> Result<(), Error> {
        *self = Self::connect(self.instance.clone(), self.options.clone(), screen, self.generation + 1).await?;
        Ok(())
    }

    /// Whether the device has gone, as after a driver reset. Work sent to it is ignored.
    pub fn is_lost(&self) -> bool {
        self.lost.load(Ordering::Relaxed)
    }

    /// Whether its memory has run out, after which nothing that it draws can be trusted.
    pub fn is_full(&self) -> bool {
        self.full.load(Ordering::Relaxed)
    }

    /// How many devices came before this one.
    pub fn generation(&self) -> u32 {
        self.generation
    }

    /// Waits until all submitted work is done.
    pub fn wait(&self) {
        // GL gives up after a few seconds, whatever it is asked.
        let mut polls = std::iter::repeat_with(|| self.device.poll(wgpu::PollType::wait_indefinitely()));
        if let Some(Err(error)) = polls.find(|poll| !matches!(poll, Err(wgpu::PollError::Timeout))) {
            log::error!("waiting for the GPU: {error}");
        }
    }

    /// Makes a 2D texture without mipmaps, and returns a view of it.
    pub fn texture(
        &self,
        label: &str,
        size: UVec2,
        format: wgpu::TextureFormat,
        usage: wgpu::TextureUsages,
    ) -> wgpu::TextureView {
        self.device.create_texture(&describe(label, size, format, usage)).create_view(&Default::default())
    }

    /// Makes an array of 2D textures, with some mipmap levels.
    pub fn texture_array(
        &self,
        label: &str,
        size: UVec2,
        (layers, levels): (u32, u32),
        format: wgpu::TextureFormat,
        usage: wgpu::TextureUsages,
    ) -> wgpu::Texture {
        let mut wanted = describe(label, size, format, usage);
        (wanted.size.depth_or_array_layers, wanted.mip_level_count) = (layers, levels);
        // GL cannot tell an array of one from a plain texture without this.
        wanted.texture_binding_view_dimension = Some(wgpu::TextureViewDimension::D2Array);
        self.device.create_texture(&wanted)
    }

    /// Makes an unmapped buffer.
    pub fn buffer(&self, label: &str, size: u64, usage: wgpu::BufferUsages) -> wgpu::Buffer {
        self.device.create_buffer(&wgpu::BufferDescriptor {
            label: Some(label),
            size,
            usage,
            mapped_at_creation: false,
        })
    }

    async fn connect(
        instance: wgpu::Instance,
        options: GpuOptions,
        screen: &mut Screen,
        generation: u32,
    ) -> Result<Self, Error> {
        let wanted = wgpu::RequestAdapterOptions {
            power_preference: wgpu::PowerPreference::from_env().unwrap_or(wgpu::PowerPreference::HighPerformance),
            compatible_surface: screen.reset(&instance)?,
            ..Default::default()
        };
        let adapter = instance.request_adapter(&wanted).await.map_err(|cause| Error::NoGpu(cause.into()))?;
        let is_small = std::env::var_os("KINEO_SMALL_GPU").is_some_and(|value| value == "1");
        let small = is_small.then(|| wgpu::Limits::downlevel_webgl2_defaults().using_resolution(adapter.limits()));
        let required_limits = options.limits.clone().or(small).unwrap_or_else(|| adapter.limits());
        let required_features = match options.decode_blocks {
            true => wgpu::Features::empty(),
            false => adapter.features() & wgpu::Features::TEXTURE_COMPRESSION_BC,
        };
        let wanted =
            wgpu::DeviceDescriptor { label: Some("kineo"), required_limits, required_features, ..Default::default() };
        let (device, queue) = adapter.request_device(&wanted).await.map_err(|cause| Error::NoGpu(cause.into()))?;
        log::info!("drawing with {} on {}", adapter.get_info().backend, adapter.get_info().name);

        let [lost, full] = [(); 2].map(|()| Arc::new(AtomicBool::new(false)));
        let (on_loss, on_error, on_full) = (lost.clone(), lost.clone(), full.clone());
        device.set_device_lost_callback(move |_, _| on_loss.store(true, Ordering::Relaxed));
        device.on_uncaptured_error(Arc::new(move |error| {
            on_full.fetch_or(matches!(error, wgpu::Error::OutOfMemory { .. }), Ordering::Relaxed);
            // Whatever is made on a lost or full device is invalid, and using it is nobody's mistake.
            if !on_error.load(Ordering::Relaxed) && !on_full.load(Ordering::Relaxed) {
                log::error!("{error}");
            }
        }));
        Ok(Self { limits: device.limits(), device, queue, adapter, instance, options, lost, full, generation })
    }
}

fn describe(
    label: &str,
    size: UVec2,
    format: wgpu::TextureFormat,
    usage: wgpu::TextureUsages,
) -> wgpu::TextureDescriptor<'_> {
    wgpu::TextureDescriptor {
        label: Some(label),
        size: wgpu::Extent3d { width: size.x, height: size.y, depth_or_array_layers: 1 },
        mip_level_count: 1,
        sample_count: 1,
        dimension: wgpu::TextureDimension::D2,
        format,
        usage,
        view_formats: &[],
        texture_binding_view_dimension: None,
    }
}
