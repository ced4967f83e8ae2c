use std::sync::Arc;

use bevy_ecs::prelude::*;

use super::Path;
use crate::{
    Color,
    math::{Affine2, Rect, Vec2, vec2},
    render::{Blend, Drawable, Figure, Pen, Setting},
    transform::Transform,
};

/// How far a mitred corner may reach, in half widths of its stroke, before it is bevelled.
pub(super) const MITER_LIMIT: f32 = 4.0;

/// A filled or stroked shape at an entity's [`Transform`], with edges that are smooth at any scale.
///
/// Rectangles, ellipses and lines are one quad each. Polygons and paths are cut into triangles once for each scale, and
/// clones share those.
#[derive(Component, Clone, Debug)]
#[require(Transform)]
pub struct Shape {
    /// Its outline.
    pub form: Form,
    /// The colour inside.
    pub fill: Color,
    /// The line along its outline. It has no width by default.
    pub stroke: Stroke,
    /// How it meets what is behind it.
    pub blend: Blend,
}

/// The outline of a [`Shape`].
#[derive(Clone, Debug)]
pub enum Form {
    /// A centred rectangle.
    Rect {
        /// Width and height.
        size: Vec2,
        /// The radius of its corners.
        corners: f32,
    },
    /// A centred ellipse with these radii.
    Ellipse(Vec2),
    /// A straight line between two points.
    Line([Vec2; 2]),
    /// Any other. Wherever the path winds round is filled.
    Path(Arc<Path>),
}

/// A line that is centred on an outline. Where it crosses itself, it is drawn once.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stroke {
    /// In the shape's own pixels. One that is thinner than a screen pixel is fainter.
    pub width: f32,
    /// Its colour.
    pub color: Color,
    /// How it ends.
    pub cap: Cap,
    /// How it turns corners.
    pub join: Join,
}

/// How a [`Stroke`] ends.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Cap {
    /// Flat, at the end point.
    #[default]
    Butt,
    /// Flat, half its width beyond.
    Square,
    /// In a half circle.
    Round,
}

/// How a [`Stroke`] turns a corner.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Join {
    /// In a point, unless that would be long.
    #[default]
    Miter,
    /// In an arc.
    Round,
    /// Cut off. A rectangle's corners stay pointed.
    Bevel,
}

impl Shape {
    /// A white shape with no stroke.
    pub fn new(form: Form) -> Self {
        let stroke = Stroke { width: 0.0, color: Color::WHITE, cap: Cap::Butt, join: Join::Miter };
        Self { form, fill: Color::WHITE, stroke, blend: Blend::Normal }
    }

    /// A centred rectangle.
    pub fn rect(width: f32, height: f32) -> Self {
        Self::rounded_rect(width, height, 0.0)
    }

    /// A centred rectangle whose corners have a radius.
    pub fn rounded_rect(width: f32, height: f32, corners: f32) -> Self {
        Self::new(Form::Rect { size: vec2(width, height), corners })
    }

    /// A centred circle.
    pub fn circle(radius: f32) -> Self {
        Self::ellipse(radius, radius)
    }

    /// A centred ellipse with these radii.
    pub fn ellipse(x: f32, y: f32) -> Self {
        Self::new(Form::Ellipse(vec2(x, y)))
    }

    /// A polygon, which may be concave or cross itself.
    pub fn polygon(corners: impl IntoIterator<Item = Vec2>) -> Self {
        Self::path(Path::through(corners).close())
    }

    /// A path. For one that is only stroked, go on with [`Shape::outlined`].
    pub fn path(path: Path) -> Self {
        Self::new(Form::Path(Arc::new(path)))
    }

    /// A white line, one pixel wide.
    pub fn line(from: Vec2, to: Vec2) -> Self {
        Self::new(Form::Line([from, to])).outlined(1.0, Color::WHITE)
    }

    /// Sets [`Shape::fill`].
    pub fn with_fill(self, fill: Color) -> Self {
        Self { fill, ..self }
    }

    /// Gives it a stroke, over its fill.
    pub fn with_stroke(self, width: f32, color: Color) -> Self {
        Self { stroke: Stroke { width, color, ..self.stroke }, ..self }
    }

    /// Gives it a stroke and no fill.
    pub fn outlined(self, width: f32, color: Color) -> Self {
        self.with_stroke(width, color).with_fill(Color::TRANSPARENT)
    }

    /// Sets [`Stroke::cap`].
    pub fn with_cap(self, cap: Cap) -> Self {
        Self { stroke: Stroke { cap, ..self.stroke }, ..self }
    }

    /// Sets [`Stroke::join`].
    pub fn with_join(self, join: Join) -> Self {
        Self { stroke: Stroke { join, ..self.stroke }, ..self }
    }

    /// Sets [`Shape::blend`].
    pub fn with_blend(self, blend: Blend) -> Self {
        Self { blend, ..self }
    }
}

impl Drawable for Shape {
    #[inline]
    fn bounds(&self, world: Affine2) -> Rect {
        let (bounds, widths) = match &self.form {
            Form::Rect { size, .. } => (Rect::centered(Vec2::ZERO, size.abs()), 0.5),
            Form::Ellipse(radii) => (Rect::centered(Vec2::ZERO, radii.abs() * 2.0), 0.5),
            Form::Line([a, b]) => (Rect { min: a.min(*b), max: a.max(*b) }, 0.75),
            Form::Path(path) => (path.bounds(), MITER_LIMIT),
        };
        bounds.grown(self.stroke.width.max(0.0) * widths).transformed(world)
    }

    #[inline]
    fn draw(&self, pen: &mut Pen, setting: &Setting) {
        let Stroke { width, color, cap, join } = self.stroke;
        let (mut world, look) = (setting.world, setting.look.with_blend(self.blend));
        let mut figure = Figure {
            extent: Vec2::ZERO,
            corners: None,
            fill: setting.tint(self.fill),
            stroke: setting.tint(color),
            width,
        };
        (figure.extent, figure.corners) = match self.form {
            Form::Rect { size, corners } => {
                (size / 2.0, Some(corners.max(if join == Join::Round { 1e-3 } else { 0.0 })))
            }
            Form::Ellipse(radii) => (radii, (radii.x == radii.y).then_some(radii.x.abs())),
            Form::Line([a, b]) => {
                let (along, half) = ((b - a).normalize_or(Vec2::X), width.max(0.0) / 2.0);
                world *= Affine2::from_cols(along, along.perp(), a.midpoint(b));
                (figure.fill, figure.width) = (figure.stroke, 0.0);
                let beyond = if cap == Cap::Butt { 0.0 } else { half };
                (vec2(a.distance(b) / 2.0 + beyond, half), Some(if cap == Cap::Round { half } else { 0.0 }))
            }
            Form::Path(ref path) => {
                return path.draw(pen, &setting.with(world, look, setting.opacity), self.fill, self.stroke);
            }
        };
        pen.figure(figure, world, look, setting.pixel);
    }
}
