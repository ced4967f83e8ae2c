//! Smooth, outlined figures, put together from simple forms. They stay sharp at any zoom.

use kineo::{math::sides, prelude::*};

use crate::paint::{NIGHT, blend, to_line};

/// Gives how far a point is outside a shape.
pub trait Form: Fn(Vec2) -> f32 {}

impl<F: Fn(Vec2) -> f32> Form for F {}

pub fn oval(x: f32, y: f32, across: f32, down: f32) -> impl Form + Copy {
    move |at: Vec2| {
        let unit = (at - vec2(x, y)) / vec2(across, down);
        (unit.length() - 1.0) / (unit.normalize_or(Vec2::X) / vec2(across, down)).length()
    }
}

pub fn disc(x: f32, y: f32, radius: f32) -> impl Form + Copy {
    oval(x, y, radius, radius)
}

/// A line through some points, each with its own radius.
pub fn limb<const N: usize>(joints: [[f32; 3]; N]) -> impl Form + Copy {
    move |at: Vec2| {
        let bones = joints.windows(2).map(|pair| {
            let [a, b] = [pair[0], pair[1]].map(Vec3::from);
            let along = (b - a).truncate();
            let nearest = a.lerp(b, ((at - a.truncate()).dot(along) / along.length_squared()).clamp(0.0, 1.0));
            at.distance(nearest.truncate()) - nearest.z
        });
        bones.fold(f32::MAX, f32::min)
    }
}

/// A polygon, grown by `rounding`.
pub fn plate<const N: usize>(corners: [[f32; 2]; N], rounding: f32) -> impl Form + Copy {
    let corners = corners.map(Vec2::from);
    move |at: Vec2| {
        let crosses =
            |[a, b]: &[Vec2; 2]| (a.y > at.y) != (b.y > at.y) && a.lerp(*b, (at.y - a.y) / (b - a).y).x > at.x;
        let distance = sides(&corners).map(|[a, b]| to_line(at, a, b)).fold(f32::MAX, f32::min);
        distance * if sides(&corners).filter(crosses).count() % 2 == 1 { -1.0 } else { 1.0 } - rounding
    }
}

/// Both forms, with the crease between them filled in.
pub fn joined(a: impl Form + Copy, b: impl Form + Copy) -> impl Form + Copy {
    move |at| a(at).min(b(at)) - (1.5 - (a(at) - b(at)).abs()).max(0.0).powi(2) / 6.0
}

/// What is left of `a` outside `b`.
pub fn cut(a: impl Form + Copy, b: impl Form + Copy) -> impl Form + Copy {
    move |at| a(at).max(-b(at))
}

/// One frame, and the part of it that shines in the dark.
pub struct Figure {
    images: [Image; 2],
    /// Pixels to a unit.
    density: f32,
    /// Where the origin of later forms lies, in units from the top left corner.
    pub origin: Vec2,
}

impl Figure {
    /// Covers a form with colours that depend on the place.
    pub fn paint(&mut self, form: impl Form, shines: bool, color: impl Fn(Vec2) -> Color) -> &mut Self {
        let size = self.images[0].size().as_ivec2();
        for pixel in (0..size.y).flat_map(|y| (0..size.x).map(move |x| ivec2(x, y))) {
            let at = (pixel.as_vec2() + 0.5) / self.density - self.origin;
            let cover = (0.5 - form(at) * self.density).min(1.0);
            if cover > 0.0 {
                let color = color(at);
                self.images[0].put(pixel, color.with_alpha(color.a * cover));
                self.images[1].put(pixel, if shines { color } else { Color::BLACK }.with_alpha(color.a * cover));
            }
        }
        self
    }

    /// A body with an outline, a bright rim above and shade below.
    pub fn solid(&mut self, form: impl Form, ramp: &[u32], level: f32) -> &mut Self {
        self.flat(|at| form(at) - 0.6, blend(ramp, 0.0).mix(Color::hex(NIGHT[0]), 0.6));
        let beyond = |at: Vec2, softness: f32| (0.5 + form(at) / softness).clamp(0.0, 1.0);
        self.paint(&form, false, |at| {
            let (rim, shade) = (beyond(at - vec2(0.3, 0.8), 0.3), beyond(at + vec2(0.6, 1.6), 0.4));
            blend(ramp, level + rim * 0.2 - shade * 0.14 - beyond(at + vec2(1.0, 3.0), 6.0) * 0.12)
        })
    }

    pub fn flat(&mut self, form: impl Form, color: Color) -> &mut Self {
        self.paint(form, false, |_| color)
    }

    /// A light, which is hottest `depth` in from its edge.
    pub fn glow(&mut self, form: impl Form, ramp: &[u32], level: f32, depth: f32) -> &mut Self {
        self.paint(&form, true, |at| blend(ramp, level + (1.0 - level) * -form(at) / depth))
    }

    /// A patch of shade on the ground at the origin.
    pub fn shadow(&mut self, radius: f32) -> &mut Self {
        self.flat(oval(0.0, 0.0, radius, radius * 0.36), Color::hex(NIGHT[0]).with_alpha(0.45))
    }
}

/// A picture and its emissive map, with `grid` frames of `size` units. `anchor` is the origin in each.
pub fn sheet(grid: UVec2, size: Vec2, density: f32, anchor: Vec2, draw: impl Fn(&mut Figure, UVec2)) -> [Image; 2] {
    let cell = (size * density).as_uvec2();
    let blank = |size: UVec2| [Color::TRANSPARENT, Color::BLACK].map(|color| Image::filled(size.x, size.y, color));
    let mut sheets = blank(cell * grid);
    for place in (0..grid.y).flat_map(|y| (0..grid.x).map(move |x| uvec2(x, y))) {
        let mut figure = Figure { images: blank(cell), density, origin: size * anchor };
        draw(&mut figure, place);
        sheets
            .iter_mut()
            .zip(&figure.images)
            .for_each(|(sheet, image)| _ = sheet.blit(image, (place * cell).as_ivec2()));
    }
    sheets
}

/// A white square to tint, whose alpha depends on the place, from -1 to 1.
pub fn haze(side: u32, alpha: impl Fn(Vec2) -> f32) -> Image {
    let place = |x, y| (uvec2(x, y).as_vec2() + 0.5) / side as f32 * 2.0 - 1.0;
    Image::from_fn(side, side, |x, y| Color::WHITE.with_alpha(alpha(place(x, y)).clamp(0.0, 1.0)))
}
