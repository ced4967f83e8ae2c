//! Aseprite's blend modes, by their numbers in its files.

use crate::{Color, image::canvas::over, math::Vec3};

pub fn blend(mode: u16, below: [u8; 4], above: [u8; 4], opacity: u8) -> [u8; 4] {
    let above = [above[0], above[1], above[2], ((u16::from(above[3]) * u16::from(opacity) + 127) / 255) as u8];
    if mode == 0 || below[3] == 0 || above[3] == 0 {
        return over(below, above);
    }
    let (back, front) = (Color::from_bytes(below), Color::from_bytes(above));
    let (b, f) = (back.to_rgb(), front.to_rgb());
    let each = |mix: fn(f32, f32) -> f32| Vec3::from_array([0, 1, 2].map(|channel| mix(b[channel], f[channel])));
    let mixed = match mode {
        1 => b * f,
        2 => b + f - b * f,
        3 => each(|b, f| hard_light(f, b)),
        4 => b.min(f),
        5 => b.max(f),
        6 => each(|b, f| ratio(b, 1.0 - f)),
        7 => each(|b, f| 1.0 - ratio(1.0 - b, f)),
        8 => each(hard_light),
        9 => each(soft_light),
        10 => (b - f).abs(),
        11 => b + f - b * f * 2.0,
        12 => with_luminosity(with_saturation(f, saturation(b)), luminosity(b)),
        13 => with_luminosity(with_saturation(b, saturation(f)), luminosity(b)),
        14 => with_luminosity(f, luminosity(b)),
        15 => with_luminosity(b, luminosity(f)),
        16 => (b + f).min(Vec3::ONE),
        17 => (b - f).max(Vec3::ZERO),
        18 => each(ratio),
        _ => f,
    };
    // Aseprite rounds these four down.
    let mixed = if (12..=15).contains(&mode) { (mixed * 255.0).floor() / 255.0 } else { mixed };
    // The mode counts for less where there is little below.
    let share = 1.0 - (1.0 - back.a) * (1.0 - back.a * front.a);
    over(below, Color::from(f.lerp(mixed, share).extend(front.a)).to_bytes())
}

fn ratio(a: f32, b: f32) -> f32 {
    if a == 0.0 { 0.0 } else { (a / b).min(1.0) }
}

fn hard_light(b: f32, f: f32) -> f32 {
    if f < 0.5 { 2.0 * b * f } else { 1.0 - 2.0 * (1.0 - b) * (1.0 - f) }
}

fn soft_light(b: f32, f: f32) -> f32 {
    let raised = if b <= 0.25 { ((16.0 * b - 12.0) * b + 4.0) * b } else { b.sqrt() };
    b + (2.0 * f - 1.0) * if f <= 0.5 { b * (1.0 - b) } else { raised - b }
}

fn luminosity(color: Vec3) -> f32 {
    color.dot(Vec3::new(0.3, 0.59, 0.11))
}

fn saturation(color: Vec3) -> f32 {
    color.max_element() - color.min_element()
}

fn with_luminosity(color: Vec3, wanted: f32) -> Vec3 {
    let away = color - luminosity(color);
    let room = (wanted / -away.min_element().min(-1e-9)).min((1.0 - wanted) / away.max_element().max(1e-9));
    wanted + away * room.min(1.0)
}

/// Where two channels are equal, Aseprite takes one of them for two ranks and leaves another as it was. Artists choose
/// their colours by what they see, so this does the same.
fn with_saturation(mut color: Vec3, wanted: f32) -> Vec3 {
    let [r, g, b] = color.to_array();
    let least = if r < g.min(b) { 0 } else { 2 - usize::from(g < b) };
    let most = if r > g.max(b) { 0 } else { 2 - usize::from(g > b) };
    let middle = match (r > g, g > b) {
        (true, true) | (false, false) => 1,
        (true, false) => 2 * usize::from(r > b),
        (false, true) => 2 * usize::from(b > r),
    };
    let spread = color[most] - color[least];
    color[middle] = if spread > 0.0 { (color[middle] - color[least]) * wanted / spread } else { 0.0 };
    color[most] = if spread > 0.0 { wanted } else { 0.0 };
    color[least] = 0.0;
    color
}
