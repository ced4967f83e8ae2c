//! Smooth pictures, for the small examples.

use std::f32::consts::{PI, TAU};

use kineo::prelude::*;

use crate::paint::{frames, to_line};

/// One pixel, which shapes are painted over in turn.
pub struct Pixel(pub Color);

impl Pixel {
    /// Paints a shape whose edge is `distance` pixels away, or that far behind if negative.
    pub fn fill(&mut self, distance: f32, color: Color) {
        let cover = (0.5 - distance).clamp(0.0, 1.0);
        let alpha = cover + self.0.a * (1.0 - cover);
        if cover > 0.0 {
            self.0 = self.0.mix(color, cover / alpha).with_alpha(alpha);
        }
    }

    pub fn inked(&mut self, distance: f32, color: Color) {
        self.fill(distance - 2.0, Color::hex(0x1d2142));
        self.fill(distance, color);
    }
}

/// A robot with a scarf, in eight frames of a run.
pub fn hero() -> Image {
    frames(8, 128, 160, |frame, at| {
        let (phase, mut pixel) = (frame as f32 / 8.0 * TAU, Pixel(Color::TRANSPARENT));
        let at = at + vec2(-4.0, (phase * 2.0 - 0.6).cos() * 3.0);
        let steel = |top: f32, height: f32| {
            Color::hex(0xf4f8ff).mix(Color::hex(0x9fb0d8), ((at.y - top) / height).clamp(0.0, 1.0))
        };
        let limb = |pixel: &mut Pixel, root: Vec2, length: f32, swing: f32, bend: f32, light: f32| {
            let joint = root + Vec2::from_angle(PI / 2.0 - swing) * length;
            let along = Vec2::from_angle(PI / 2.0 - swing - bend);
            let (end, dim) = (joint + along * length, |color| Color::BLACK.mix(Color::hex(color), light));
            pixel.inked(to_line(at, root, joint).min(to_line(at, joint, end)) - 4.5, dim(0x7486b5));
            let toe = if bend < 0.0 { -along.perp() * 8.0 } else { Vec2::ZERO };
            pixel.inked(to_line(at, end, end + toe) - 6.5, dim(0xff8a3d));
        };
        let side = |pixel: &mut Pixel, phase: f32, light: f32| {
            limb(pixel, vec2(-3.0, 26.0), 19.0, phase.sin() * 0.85 + 0.2, -0.85 - (phase + 0.6).cos() * 0.7, light);
            limb(pixel, vec2(1.0, -1.0), 14.0, -phase.sin() - 0.3, 1.5, light);
        };

        side(&mut pixel, phase + PI, 0.7);
        let scarf = |t: f32| vec2(-6.0 - t * 48.0, -12.0 + (t * 6.0 - phase * 2.0).sin() * 5.0 * t - t * 4.0);
        let tail =
            (0..12).map(|i| to_line(at, scarf(i as f32 / 12.0), scarf((i + 1) as f32 / 12.0)) - 3.0 - i as f32 * 0.2);
        pixel.inked(tail.fold(f32::MAX, f32::min), Color::hex(0xe03e4c));
        pixel.inked(to_line(at, vec2(2.0, 0.0), vec2(-2.0, 16.0)) - 15.0, steel(-10.0, 40.0));
        pixel.inked(to_line(at, vec2(-8.0, -12.0), vec2(14.0, -10.0)) - 5.5, Color::hex(0xe03e4c));
        let tip = vec2(-7.0 - (phase * 2.0).sin() * 2.5, -68.0);
        pixel.inked(to_line(at, vec2(0.0, -55.0), tip) - 1.5, Color::hex(0x7486b5));
        pixel.inked(at.distance(tip) - 4.5, Color::hex(0xffd166));
        let rounded =
            |middle: Vec2, half: Vec2, radius: f32| ((at - middle).abs() - half).max(Vec2::ZERO).length() - radius;
        pixel.inked(rounded(vec2(6.0, -36.0), vec2(11.0, 5.0), 16.0), steel(-50.0, 40.0));
        pixel.fill(rounded(vec2(14.0, -35.0), vec2(7.0, 2.0), 10.0), Color::hex(0x1d2142));
        pixel.inked(at.distance(vec2(-11.0, -35.0)) - 4.5, Color::hex(0xff8a3d));
        for x in [9.0, 22.0] {
            pixel.fill(to_line(at, vec2(x, -38.0), vec2(x, -33.0)) - 2.8, Color::hex(0x5fe3d0));
        }
        side(&mut pixel, phase, 1.0);
        Some(pixel.0)
    })
}

/// A pale moth that flies to the right, to be tinted, in eight frames of a wingbeat.
pub fn moth() -> Image {
    frames(8, 40, 40, |frame, at| {
        let open = 0.64 + (frame as f32 / 8.0 * TAU).cos() * 0.36;
        let (wing, mut pixel) = (vec2(at.x, at.y.abs() / open), Pixel(Color::TRANSPARENT));
        let gray = |level: f32| Color::rgb(level, level, level);
        for (tip, radius) in [(vec2(-7.0, 8.5), 5.5), (vec2(5.0, 12.0), 6.5)] {
            let taper = (wing.dot(tip) / tip.length_squared()).clamp(0.25, 1.0);
            let distance = (to_line(wing, Vec2::ZERO, tip) - radius * taper) * open;
            pixel.fill(distance, gray(0.35));
            pixel.fill(distance + 1.2, gray(0.6 + wing.length() / 36.0));
            pixel.fill((wing.distance(tip) - radius * 0.33) * open, gray(0.4));
        }
        pixel.fill(to_line(vec2(at.x, at.y.abs()), vec2(6.0, 0.0), vec2(14.0, 3.5)) - 0.4, gray(0.8));
        pixel.fill(to_line(at, vec2(-7.0, 0.0), vec2(6.0, 0.0)) - 1.7, gray(0.25));
        Some(pixel.0)
    })
}
