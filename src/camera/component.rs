use bevy_ecs::prelude::*;

use super::{LayerMask, Shake, View};
use crate::{
    Color,
    asset::Handle,
    image::{Filter, Image},
    math::{Rect, Vec2, vec2},
    transform::Transform,
};

/// Shows the world in the window, or in an image. Its [`Transform`] places the centre of the view, and turns it. Scale is ignored.
#[derive(Component, Clone, Debug, PartialEq)]
#[require(Transform, View, Shake)]
pub struct Camera {
    /// 2 makes everything twice as large.
    pub zoom: f32,
    /// How much of the world is shown, and how that meets a window of another shape.
    pub fit: Fit,
    /// The part of the window to draw in, as fractions of its size.
    pub viewport: Rect,
    /// The layers to show.
    pub layers: LayerMask,
    /// Cameras with a higher order draw later, over the others. Among equals, the one spawned last is on top.
    pub order: i32,
    /// What lies behind everything, in place of the [`ClearColor`]. A transparent one lets earlier cameras show.
    pub background: Option<Color>,
    /// The filter for whatever does not choose its own.
    pub filter: Filter,
    /// The image to draw in, made by [`Image::target`]. The default handle stands for the window.
    ///
    /// Cameras with a target draw before the others, and their background is transparent unless it is set.
    pub target: Handle<Image>,
}

impl Camera {
    /// A camera that shows `width` by `height` pixels as large as they fit, with bars where the window has room left.
    pub fn new(width: f32, height: f32) -> Self {
        Self::default().with_fit(Fit::Letterbox(vec2(width, height)))
    }

    /// A camera for pixel art: each of `width` by `height` pixels is a sharp square of a whole number of screen pixels.
    /// Movement is still as fine as the screen allows, so scrolling is smooth.
    pub fn pixel_perfect(width: u32, height: u32) -> Self {
        Self::default().with_fit(Fit::Integer(vec2(width as f32, height as f32))).with_filter(Filter::Nearest)
    }

    /// Sets [`Camera::zoom`].
    pub fn with_zoom(self, zoom: f32) -> Self {
        Self { zoom, ..self }
    }

    /// Sets [`Camera::fit`].
    pub fn with_fit(self, fit: Fit) -> Self {
        Self { fit, ..self }
    }

    /// Sets [`Camera::viewport`]. The right half of the window is `Rect::new(0.5, 0.0, 0.5, 1.0)`.
    pub fn with_viewport(self, viewport: Rect) -> Self {
        Self { viewport, ..self }
    }

    /// Sets [`Camera::layers`].
    pub fn with_layers(self, layers: LayerMask) -> Self {
        Self { layers, ..self }
    }

    /// Sets [`Camera::order`].
    pub fn with_order(self, order: i32) -> Self {
        Self { order, ..self }
    }

    /// Sets [`Camera::background`].
    pub fn with_background(self, background: Color) -> Self {
        Self { background: Some(background), ..self }
    }

    /// Sets [`Camera::filter`].
    pub fn with_filter(self, filter: Filter) -> Self {
        Self { filter, ..self }
    }

    /// Sets [`Camera::target`].
    pub fn with_target(self, target: Handle<Image>) -> Self {
        Self { target, ..self }
    }

    /// Whether it draws in the window.
    pub fn is_on_screen(&self) -> bool {
        self.target == Handle::default()
    }
}

impl Default for Camera {
    fn default() -> Self {
        Self {
            zoom: 1.0,
            fit: Fit::Initial,
            viewport: Rect::UNIT,
            layers: LayerMask::ALL,
            order: 0,
            background: None,
            filter: Filter::Linear,
            target: Handle::default(),
        }
    }
}

/// How much of the world a camera shows at zoom 1. Sizes are in world pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Fit {
    /// Letterboxes what the viewport held at the window's initial size.
    Initial,
    /// One world pixel to each point, so a larger window shows more.
    Window,
    /// Exactly this size, as large as it fits, with black bars around it.
    Letterbox(Vec2),
    /// Like `Letterbox`, but scaled by a whole number, unless the window is too small for a scale of 1.
    Integer(Vec2),
    /// At least this size, and more of the world in place of bars.
    Expand(Vec2),
    /// Like `Expand`, but scaled as `Integer` is.
    IntegerExpand(Vec2),
    /// At most this size, filling the viewport.
    Crop(Vec2),
    /// Exactly this size, stretched to fill the viewport.
    Stretch(Vec2),
}

/// The colour behind everything. It is black by default.
#[derive(Resource, Clone, Copy, Debug, PartialEq)]
pub struct ClearColor(pub Color);

impl Default for ClearColor {
    fn default() -> Self {
        Self(Color::BLACK)
    }
}
