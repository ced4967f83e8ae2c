use std::sync::{Arc, Mutex, PoisonError};

use lyon_tessellation::{
    math::{Point, point},
    path as lyon,
};

use super::{
    Stroke,
    patch::{Patch, Recipe},
};
use crate::{
    Color,
    math::{Rect, Vec2},
    render::{Pen, Setting},
};

/// How many tessellations of one path are kept, for the scales of its clones: from few to many, by their triangles.
const KEPT: std::ops::Range<usize> = 8..256;
const KEPT_TRIANGLES: usize = 100_000;

/// Lines and curves, for [`Shape::path`](super::Shape::path). One with a number beyond [`Path::LIMIT`] draws nothing.
///
/// ```
/// # use kineo::prelude::*;
/// let leaf = Path::from(vec2(0.0, 0.0)).quadratic_to(vec2(40.0, -40.0), vec2(80.0, 0.0));
/// let leaf = Shape::path(leaf.quadratic_to(vec2(40.0, 40.0), vec2(0.0, 0.0)).close()).with_fill(Color::GREEN);
/// ```
#[derive(Debug, Default)]
pub struct Path {
    steps: Vec<Step>,
    end: Vec2,
    bounds: Option<Rect>,
    unusable: bool,
    patches: Mutex<Vec<(Recipe, Arc<Patch>)>>,
}

#[derive(Clone, Copy, Debug)]
enum Step {
    Move(Vec2),
    Line(Vec2),
    Quadratic([Vec2; 2]),
    Cubic([Vec2; 3]),
    Close,
}

impl Path {
    /// The greatest size of a coordinate or of a stroke's width.
    pub const LIMIT: f32 = 1e7;

    /// Straight lines through some points.
    pub fn through(points: impl IntoIterator<Item = Vec2>) -> Self {
        points.into_iter().fold(Self::default(), Self::line_to)
    }

    /// Starts another piece. One that winds the other way makes a hole.
    pub fn move_to(self, to: Vec2) -> Self {
        self.then(Step::Move(to), &[to])
    }

    /// Goes on in a straight line.
    pub fn line_to(self, to: Vec2) -> Self {
        if self.steps.is_empty() { self.move_to(to) } else { self.then(Step::Line(to), &[to]) }
    }

    /// Goes on in a Bézier curve with one control point.
    pub fn quadratic_to(self, control: Vec2, to: Vec2) -> Self {
        self.then(Step::Quadratic([control, to]), &[control, to])
    }

    /// Goes on in a Bézier curve with two.
    pub fn cubic_to(self, first: Vec2, second: Vec2, to: Vec2) -> Self {
        self.then(Step::Cubic([first, second, to]), &[first, second, to])
    }

    /// Goes on round `center`, by `sweep` radians clockwise, up to a whole turn.
    pub fn arc(self, center: Vec2, sweep: f32) -> Self {
        let (spoke, sweep) = (self.end - center, sweep.clamp(-std::f32::consts::TAU, std::f32::consts::TAU));
        // A curve of a tenth of a radian is within a millionth of its arc.
        let parts = (sweep.abs() * 10.0).ceil().max(1.0);
        let at = |part: f32, out: f32| center + Vec2::from_angle(sweep * part / parts).rotate(spoke) * out;
        let bulge = (sweep / parts / 2.0).cos().recip();
        (1..=parts as u32)
            .fold(self, |path, part| path.quadratic_to(at(part as f32 - 0.5, bulge), at(part as f32, 1.0)))
    }

    /// Goes straight back to where this piece began.
    pub fn close(self) -> Self {
        let start =
            self.steps.iter().rev().find_map(|step| if let Step::Move(start) = *step { Some(start) } else { None });
        self.then(Step::Close, &[start.unwrap_or_default()])
    }

    /// A rectangle around it and its control points.
    pub fn bounds(&self) -> Rect {
        self.bounds.unwrap_or_default()
    }

    pub(super) fn draw(&self, pen: &mut Pen, setting: &Setting, fill: Color, stroke: Stroke) {
        let axes = setting.world.matrix2;
        // Rounding the scale lets a tessellation last through a zoom.
        let pixel = (setting.pixel / Vec2::new(axes.x_axis.length(), axes.y_axis.length()))
            .map(|side| ((side.log2() * 2.0).round() / 2.0).exp2());
        if self.unusable || !pixel.cmpgt(Vec2::ZERO).all() || !pixel.cmplt(Vec2::splat(Self::LIMIT)).all() {
            return;
        }
        let tolerance = (pixel.min_element() * 0.08)
            .max((self.bounds().size().max_element() + stroke.width.max(0.0)) * 1e-6)
            .max(1e-7);
        let mut draw =
            |stroke, color| self.patch(Recipe { pixel, tolerance, stroke }).draw(pen, setting, self.bounds(), color);
        if fill.a > 0.0 {
            draw(None, fill);
        }
        if stroke.width > 0.0 && stroke.width < Self::LIMIT && stroke.color.a > 0.0 {
            let width = stroke.width.max(pixel.min_element());
            draw(
                Some((width, stroke.cap, stroke.join)),
                stroke.color.with_alpha(stroke.color.a * stroke.width / width),
            );
        }
    }

    /// The last of `points` is where it then ends.
    fn then(mut self, step: Step, points: &[Vec2]) -> Self {
        if self.steps.is_empty() && !matches!(step, Step::Move(_)) {
            self = self.move_to(Vec2::ZERO);
        }
        self.unusable |= !points.iter().all(|point| point.abs().cmplt(Vec2::splat(Self::LIMIT)).all());
        self.bounds = Rect::around(points.iter().copied()).into_iter().chain(self.bounds).reduce(|a, b| a.union(b));
        self.steps.push(step);
        Self { end: points[points.len() - 1], patches: Mutex::default(), ..self }
    }

    fn patch(&self, recipe: Recipe) -> Arc<Patch> {
        let mut patches = self.patches.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some((_, patch)) = patches.iter().find(|(made, _)| *made == recipe) {
            return patch.clone();
        }
        let patch = Arc::new(Patch::new(&self.to_lyon(), recipe));
        patches.insert(0, (recipe, patch.clone()));
        let totals =
            patches.iter().scan(0, |total, (_, patch)| Some(*total + patch.len()).inspect(|&sum| *total = sum));
        let count = totals.take_while(|&total| total < KEPT_TRIANGLES).count();
        patches.truncate(count.clamp(KEPT.start, KEPT.end));
        patch
    }

    fn to_lyon(&self) -> lyon::Path {
        let mut path = lyon::Path::svg_builder();
        for step in &self.steps {
            match *step {
                Step::Move(to) => _ = path.move_to(to_point(to)),
                Step::Line(to) => _ = path.line_to(to_point(to)),
                Step::Quadratic([control, to]) => _ = path.quadratic_bezier_to(to_point(control), to_point(to)),
                Step::Cubic([a, b, to]) => _ = path.cubic_bezier_to(to_point(a), to_point(b), to_point(to)),
                Step::Close => path.close(),
            }
        }
        path.build()
    }
}

/// A path that starts at a point.
impl From<Vec2> for Path {
    fn from(start: Vec2) -> Self {
        Self::default().move_to(start)
    }
}

impl Clone for Path {
    fn clone(&self) -> Self {
        Self { steps: self.steps.clone(), patches: Mutex::default(), ..*self }
    }
}

pub(super) fn to_point(at: Vec2) -> Point {
    point(at.x, at.y)
}
