//! Starfall's backdrop and effects.

use std::f32::consts::TAU;

use kineo::prelude::*;

use crate::{
    noise::{clouds, speckle},
    paint::*,
};

/// A nebula that repeats sideways.
pub fn sky() -> Image {
    frames(1, 640, 192, |_, at| {
        let warp = clouds(at / 128.0 + 7.0, 5) - 0.5;
        let band = (-((at.y + warp * 150.0 + (at.x / 640.0 * TAU).sin() * 30.0) / 48.0).powi(2)).exp();
        let level = band * (clouds(at / 64.0, 10) * 1.25 - 0.05) + clouds(at / 80.0 + 3.0, 8) * 0.26;
        let star = speckle((at + 500.0).as_ivec2());
        Some(if star > 0.996 { shade(STEEL, 0.2 + (star - 0.996) * 130.0) } else { dither(NIGHT, level, at) })
    })
}

/// A star that twinkles.
pub fn stars() -> Image {
    frames(4, 7, 7, |frame, at| {
        let reach = frame as f32 + 0.5;
        (at.abs().min_element() == 0.0 && at.length() < reach).then(|| shade(STEEL, 1.0 - at.length() / reach * 0.8))
    })
}

pub fn planet() -> Image {
    frames(1, 176, 96, |_, at| {
        let (tilted, radius) = (Vec2::from_angle(0.28).rotate(at), 40.0);
        let ring = (tilted / vec2(1.0, 0.24)).length();
        let on_ball = at.length() < radius;
        if (54.0..84.0).contains(&ring) && !(72.0..75.0).contains(&ring) && (!on_ball || tilted.y > 0.0) {
            let shadow = tilted.x > 8.0 && tilted.y < 4.0 && to_line(at, Vec2::ZERO, vec2(90.0, 20.0)) < 34.0;
            return Some(dither(
                STONE,
                if shadow { 0.12 } else { 0.48 + (ring * 0.55).sin() * 0.16 - at.x / 400.0 },
                at,
            ));
        }
        let latitude = tilted.y - (radius * radius - tilted.length_squared()).max(0.0).sqrt() * 0.24;
        let bands = clouds(vec2(tilted.x / 60.0, latitude / 9.0) + 9.0, 64);
        on_ball.then(|| dither(AQUA, sunlit(at / radius) * (0.3 + bands * 0.85) + 0.05, at))
    })
}

/// A boulder that turns under a fixed sun.
pub fn rock() -> Image {
    let paint = |frame: u32, at: Vec2| {
        let own = Vec2::from_angle(frame as f32 / 16.0 * TAU).rotate(at);
        let radius = 10.0 + (own.to_angle() * 3.0).sin() * 1.0 + (own.to_angle() * 5.0 + 1.0).sin() * 0.7;
        let craters = [(vec2(-3.0, -3.0), 3.2), (vec2(4.5, 1.0), 2.3), (vec2(-1.0, 5.5), 2.0)];
        let dent =
            craters.into_iter().find(|(middle, size)| own.distance(*middle) < *size).map_or(0.0, |(middle, size)| {
                Vec2::from_angle(frame as f32 / -16.0 * TAU).rotate(own - middle).element_sum() / size * 0.2 - 0.2
            });
        (at.length() < radius).then(|| shade(STONE, sunlit(at / radius) * 0.75 + 0.2 + dent))
    };
    frames(16, 26, 26, outlined(paint))
}

pub fn blast() -> Image {
    frames(8, 40, 40, |frame, at| {
        let age = (frame as f32 + 0.6) / 8.0;
        let lumps = clouds(at / 7.0 + 20.0, 64) - 0.5;
        let reach = at.length() / (6.0 + 11.5 * age.sqrt()) + lumps * 0.6;
        let hollow = at.distance(vec2(2.0, 2.0)) / 18.0 + lumps * 1.1 < age * 1.7 - 0.75;
        (reach < 1.0 && !hollow).then(|| shade(FIRE, 1.45 - age * 1.05 - reach * 0.5))
    })
}

/// White light, to tint and add.
pub fn glow() -> Image {
    frames(1, 32, 32, |_, at| Some(Color::WHITE.with_alpha((1.0 - at.length() / 16.0).max(0.0).powi(2))))
}
