//! Pictures with a height at each point, from which their normal maps follow.

use kineo::prelude::*;

/// A colour, and a height in pixels.
pub type Point = Option<(Color, f32)>;

/// The picture and its normal map. `carve` takes a place from the top left corner.
pub fn relief(width: u32, height: u32, carve: impl Fn(Vec2) -> Point) -> [Image; 2] {
    let picture = Image::from_fn(width, height, |x, y| {
        let samples = (0..9).filter_map(|i| carve(uvec2(x, y).as_vec2() + (uvec2(i % 3, i / 3).as_vec2() + 0.5) / 3.0));
        let sum: Vec4 = samples.map(|(color, _)| color.to_rgb().extend(1.0)).sum();
        (sum.truncate() / sum.w.max(1.0)).extend(sum.w / 9.0).into()
    });
    let normals = Image::from_fn(width, height, |x, y| {
        let at = uvec2(x, y).as_vec2() + 0.5;
        let edge = carve(at).map_or(0.0, |(_, height)| height - 1.0);
        let level = |step: Vec2| carve(at + step * 0.7).map_or(edge, |(_, height)| height);
        facing(vec2(level(Vec2::X) - level(-Vec2::X), level(Vec2::Y) - level(-Vec2::Y)) / 1.4)
    });
    [picture, normals]
}

/// A normal map that makes whatever is opaque in a picture look round.
pub fn inflated(picture: &Image, radius: i32) -> Image {
    let alpha = |at: IVec2| picture.pixel(at.x as u32, at.y as u32)[3];
    Image::from_fn(picture.size().x, picture.size().y, |x, y| {
        let steps = (-radius..=radius).flat_map(|y| (-radius..=radius).map(move |x| ivec2(x, y)));
        let inside = |step: IVec2| (uvec2(x, y).as_ivec2() + step).clamp(IVec2::ZERO, picture.size().as_ivec2() - 1);
        let pull = |step: IVec2| step.as_vec2() * (1.0 - step.as_vec2().length() / radius as f32).max(0.0);
        let uphill: Vec2 = steps.map(|step| pull(step) * f32::from(alpha(inside(step))) / 255.0).sum();
        facing(uphill * 11.0 / (radius as f32).powi(3))
    })
}

fn facing(uphill: Vec2) -> Color {
    (vec3(-uphill.x, uphill.y, 1.0).normalize() * 0.5 + 0.5).extend(1.0).into()
}

/// How far a point is inside a centred box with round corners.
pub fn within_box(at: Vec2, half: Vec2, corners: f32) -> f32 {
    let beyond = at.abs() - half + corners;
    corners - beyond.max(Vec2::ZERO).length() - beyond.max_element().min(0.0)
}

/// The height of a rounded edge of this radius, `depth` in from it.
pub fn bevel(depth: f32, radius: f32) -> f32 {
    let out = 1.0 - (depth / radius).clamp(0.0, 1.0);
    radius * (1.0 - out * out)
}
