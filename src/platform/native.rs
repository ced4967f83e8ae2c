//! Keeps the real window and the `Window` resource in step.

use std::sync::Arc;

use bevy_ecs::prelude::*;
use winit::{
    dpi::{LogicalPosition, LogicalSize},
    event_loop::ActiveEventLoop,
    window::Fullscreen,
};

use crate::{Error, math::uvec2, window::Window};

pub(super) struct Native {
    pub window: Arc<winit::window::Window>,
    /// The resource as it was when the two last agreed.
    agreed: Window,
}

impl Native {
    pub fn open(event_loop: &ActiveEventLoop, wanted: &mut Window) -> Result<Self, Error> {
        let size = wanted.take_requested_size().unwrap_or(wanted.initial_size()).max(uvec2(1, 1));
        let attributes = winit::window::Window::default_attributes()
            .with_title(&wanted.title)
            .with_inner_size(LogicalSize::new(size.x, size.y))
            .with_resizable(wanted.resizable)
            .with_fullscreen(fullscreen(wanted));
        let window = event_loop.create_window(attributes).map_err(|cause| Error::NoDisplay(cause.into()))?;
        let mut agreed = wanted.clone();
        (agreed.cursor_visible, agreed.minimized, agreed.text_entry) = (true, false, None);
        Ok(Self { window: Arc::new(window), agreed })
    }

    /// Tells the resource how things really are. A request that the desktop has not yet granted does not count.
    pub fn report(&mut self, mut resource: Mut<Window>) {
        let (mut now, size) = (resource.clone(), self.window.inner_size());
        now.report_size(uvec2(size.width, size.height), self.window.scale_factor() as f32);
        now.report_focus(self.window.has_focus());
        now.minimized = self.window.is_minimized().unwrap_or(false);
        self.agreed.minimized = now.minimized;
        resource.set_if_neq(now);
    }

    /// Passes on to the real window what the game has changed.
    pub fn apply(&mut self, wanted: &mut Window) {
        let (window, agreed) = (&self.window, &self.agreed);
        let replaced = (wanted.initial_size() != agreed.initial_size()).then(|| wanted.initial_size());
        if let Some(size) = wanted.take_requested_size().or(replaced)
            && let Some(granted) = window.request_inner_size(LogicalSize::new(size.x.max(1), size.y.max(1)))
        {
            wanted.report_size(uvec2(granted.width, granted.height), wanted.scale());
        }
        if wanted == agreed {
            return;
        }
        if wanted.title != agreed.title {
            window.set_title(&wanted.title);
        }
        if wanted.fullscreen != agreed.fullscreen {
            window.set_fullscreen(fullscreen(wanted));
        }
        if wanted.resizable != agreed.resizable {
            window.set_resizable(wanted.resizable);
        }
        if wanted.cursor_visible != agreed.cursor_visible {
            window.set_cursor_visible(wanted.cursor_visible);
        }
        if wanted.minimized != agreed.minimized {
            window.set_minimized(wanted.minimized);
        }
        if wanted.text_entry.is_some() != agreed.text_entry.is_some() {
            window.set_ime_allowed(wanted.text_entry.is_some());
        }
        if let Some(area) = wanted.text_entry.filter(|_| wanted.text_entry != agreed.text_entry) {
            window.set_ime_cursor_area(
                LogicalPosition::new(area.min.x, area.min.y),
                LogicalSize::new(area.size().x, area.size().y),
            );
        }
        self.agreed = wanted.clone();
    }
}

fn fullscreen(window: &Window) -> Option<Fullscreen> {
    window.fullscreen.then_some(Fullscreen::Borderless(None))
}
