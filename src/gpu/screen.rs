use std::{fmt::Debug, sync::Arc};

use bevy_ecs::prelude::*;
use bevy_tasks::futures::now_or_never;
use wgpu::{CurrentSurfaceTexture, TextureFormat, TextureUsages};

use super::Gpu;
use crate::{Error, math::UVec2};

/// A window that the GPU can draw in.
pub trait NativeWindow: wgpu::DisplayAndWindowHandle + Debug + Send + Sync + 'static {}

impl<T: wgpu::DisplayAndWindowHandle + Debug + Send + Sync + 'static> NativeWindow for T {}

/// What frames are drawn on: a window's surface, or in a headless run a texture.
#[derive(Resource)]
pub struct Screen {
    window: Option<Arc<dyn NativeWindow>>,
    surface: Option<wgpu::Surface<'static>>,
    /// The size and vsync that the surface is set up for.
    configured: Option<(UVec2, bool)>,
    offscreen: Option<wgpu::TextureView>,
    presented: bool,
    /// Whether the last try at setting up the surface failed.
    failing: bool,
}

/// A picture to draw on.
pub struct Frame {
    /// The colour target. It holds sRGB values as they are, with no conversion.
    pub view: wgpu::TextureView,
    surface: Option<wgpu::SurfaceTexture>,
}

impl Frame {
    /// A frame that is not in a window, and can be read back. It is BGRA, as most windows are.
    pub fn offscreen(gpu: &Gpu, size: UVec2) -> Self {
        let usage = TextureUsages::RENDER_ATTACHMENT | TextureUsages::COPY_SRC;
        Self { view: gpu.texture("frame", size, TextureFormat::Bgra8Unorm, usage), surface: None }
    }

    /// Width and height.
    pub fn size(&self) -> UVec2 {
        UVec2::new(self.view.texture().width(), self.view.texture().height())
    }
}

impl Screen {
    pub(super) fn new(window: Option<Arc<dyn NativeWindow>>) -> Self {
        Self { window, surface: None, configured: None, offscreen: None, presented: false, failing: false }
    }

    /// The next picture to draw on, or `None` if this frame should be skipped.
    pub fn acquire(&mut self, gpu: &Gpu, size: UVec2, vsync: bool) -> Option<Frame> {
        self.presented = false;
        if size.min_element() == 0 {
            return None;
        }
        if self.window.is_none() {
            let kept = self.offscreen.take().map(|view| Frame { view, surface: None });
            let frame = kept.filter(|frame| frame.size() == size).unwrap_or_else(|| Frame::offscreen(gpu, size));
            self.offscreen = Some(frame.view.clone());
            return Some(frame);
        }
        // A surface that was outdated or lost gets a second try, so that no frame is missed.
        for _ in 0..2 {
            match self.configured_surface(gpu, size, vsync)?.get_current_texture() {
                CurrentSurfaceTexture::Success(texture) | CurrentSurfaceTexture::Suboptimal(texture) => {
                    let format = Some(texture.texture.format().remove_srgb_suffix());
                    let view =
                        texture.texture.create_view(&wgpu::TextureViewDescriptor { format, ..Default::default() });
                    return Some(Frame { view, surface: Some(texture) });
                }
                CurrentSurfaceTexture::Timeout | CurrentSurfaceTexture::Occluded => break,
                CurrentSurfaceTexture::Outdated => self.configured = None,
                CurrentSurfaceTexture::Lost | CurrentSurfaceTexture::Validation => self.discard_surface(),
            }
        }
        None
    }

    /// Shows a frame whose work has been submitted. Off screen, it waits for that work, which paces the game.
    pub fn present(&mut self, gpu: &Gpu, frame: Frame) {
        self.presented = true;
        match frame.surface {
            Some(texture) => gpu.queue.present(texture),
            None => gpu.wait(),
        }
    }

    /// Whether the last frame was shown. If not, nothing has waited for the monitor.
    pub fn presented(&self) -> bool {
        self.presented
    }

    /// The last frame of a headless run.
    pub fn offscreen(&self) -> Option<&wgpu::Texture> {
        self.offscreen.as_ref().filter(|_| self.presented).map(wgpu::TextureView::texture)
    }

    /// Lets go of the window's surface, as when it is lost. The next frame makes another.
    pub fn discard_surface(&mut self) {
        (self.surface, self.configured, self.offscreen) = (None, None, None);
    }

    /// Starts afresh, and returns the window's new surface.
    pub(super) fn reset(&mut self, instance: &wgpu::Instance) -> Result<Option<&wgpu::Surface<'static>>, Error> {
        self.discard_surface();
        let surface = self.window.clone().map(|window| instance.create_surface(window));
        self.surface = surface.transpose().map_err(|cause| Error::NoGpu(cause.into()))?;
        Ok(self.surface.as_ref())
    }

    fn configured_surface(&mut self, gpu: &Gpu, size: UVec2, vsync: bool) -> Option<&wgpu::Surface<'static>> {
        if self.surface.is_none() {
            self.reset(&gpu.instance).inspect_err(|error| log::error!("{error}")).ok()?;
        }
        let surface = self.surface.as_ref()?;
        if self.configured != Some((size, vsync)) {
            let mut config = surface.get_default_config(&gpu.adapter, size.x, size.y)?;
            let offered = surface.get_capabilities(&gpu.adapter).formats;
            match [TextureFormat::Bgra8Unorm, TextureFormat::Rgba8Unorm].into_iter().find(|f| offered.contains(f)) {
                Some(plain) => config.format = plain,
                None => config.view_formats.push(config.format.remove_srgb_suffix()),
            }
            config.present_mode = if vsync { wgpu::PresentMode::Fifo } else { wgpu::PresentMode::AutoNoVsync };

            // Asking for a texture after this has failed would panic.
            let scope = gpu.device.push_error_scope(wgpu::ErrorFilter::Validation);
            surface.configure(&gpu.device, &config);
            let failure = now_or_never(scope.pop()).flatten();
            gpu.wait();
            let was_failing = std::mem::replace(&mut self.failing, failure.is_some());
            if failure.is_some() || gpu.is_lost() {
                failure.filter(|_| !was_failing).inspect(|error| log::warn!("cannot draw in the window yet: {error}"));
                self.discard_surface();
                return None;
            }
            self.configured = Some((size, vsync));
        }
        self.surface.as_ref()
    }
}
