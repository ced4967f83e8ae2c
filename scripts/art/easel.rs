//! Paints smooth shapes over one another, each within its own bounds, which suits thousands of strokes.

use kineo::prelude::*;

use crate::paint::to_line;

/// A picture with frames side by side. Places are measured from the middle of the bottom edge of the frame in hand.
pub struct Easel {
    pub image: Image,
    frame: Rect,
}

impl Easel {
    /// Has `paint` do each frame, with chance of its own.
    pub fn frames(count: u32, size: UVec2, paint: impl Fn(&mut Self, u32, &mut Random)) -> Image {
        let mut easel = Self { image: Image::filled(size.x * count, size.y, Color::TRANSPARENT), frame: Rect::UNIT };
        for frame in 0..count {
            easel.frame = Rect::new((frame * size.x) as f32, 0.0, size.x as f32, size.y as f32);
            paint(&mut easel, frame, &mut Random::seeded(u64::from(frame) + 7));
        }
        easel.image
    }

    /// A line that tapers from one radius to another.
    pub fn stroke(&mut self, [a, b]: [Vec2; 2], [from, to]: [f32; 2], color: Color) {
        let radius =
            |at: Vec2| from + (to - from) * ((at - a).dot(b - a) / a.distance_squared(b).max(1e-6)).clamp(0.0, 1.0);
        let bounds = Rect { min: a.min(b), max: a.max(b) }.grown(from.max(to));
        self.fill(bounds, |at| (to_line(at, a, b) - radius(at), color));
    }

    pub fn dot(&mut self, at: Vec2, radius: f32, color: Color) {
        self.stroke([at, at], [radius; 2], color);
    }

    /// A rounded box with a dark line around it, which is lighter at the top.
    pub fn block(&mut self, middle: Vec2, half: Vec2, radius: f32, color: Color) {
        let edge = |at: Vec2| ((at - middle).abs() - half + radius).max(Vec2::ZERO).length() - radius;
        let bounds = Rect::centered(middle, half * 2.0).grown(2.0);
        self.fill(bounds, |at| (edge(at) - 2.0, Color::hex(0x1d1a33)));
        self.fill(bounds, |at| (edge(at), color.times(0.95 - (at.y - middle.y) / half.y * 0.2)));
    }

    /// `shape` gives the distance to its edge, which is negative inside, and its colour.
    pub fn fill(&mut self, bounds: Rect, shape: impl Fn(Vec2) -> (f32, Color)) {
        let (origin, width) = (vec2(self.frame.center().x, self.frame.max.y), self.image.size().x);
        let area = Rect { min: bounds.min + origin, max: bounds.max + origin }.grown(1.5).intersection(self.frame);
        let pixels = self.image.pixels_mut();
        for y in area.min.y as u32..area.max.y as u32 {
            for x in area.min.x as u32..area.max.x as u32 {
                let ((distance, color), pixel) =
                    (shape(uvec2(x, y).as_vec2() + 0.5 - origin), &mut pixels[(y * width + x) as usize]);
                let (cover, under) = ((0.5 - distance).clamp(0.0, 1.0) * color.a, Color::from_bytes(*pixel));
                let alpha = cover + under.a * (1.0 - cover);
                *pixel = under.mix(color, cover / alpha.max(1e-6)).with_alpha(alpha).to_bytes();
            }
        }
    }
}
