//! A slime, as an Aseprite file with layers, tags and a pivot.

use std::f32::consts::{PI, TAU};

use kineo::prelude::*;

use crate::{
    aseprite::{Chunk, file},
    paint::{AQUA, FIRE, NIGHT, frames, outlined, shade, sunlit},
};

const SIDE: u32 = 40;
/// How far below the middle of a frame the ground is.
const GROUND: f32 = 16.0;

/// How tall it is against its usual height, how far it is off the ground, and how long that lasts.
fn pose(frame: u32) -> (f32, f32, i32) {
    match frame {
        0..6 => (1.0 + (frame as f32 / 6.0 * TAU).sin() * 0.07, 0.0, 130),
        6 => (0.8, 0.0, 70),
        7 => (0.68, 0.0, 120),
        8..14 => {
            let through = (frame - 7) as f32 / 7.0;
            (1.0 + (through * PI).cos().abs() * 0.25, (through * PI).sin() * 11.0, 65)
        }
        _ => (0.74, 0.0, 90),
    }
}

pub fn slime() -> Vec<u8> {
    let cels = (0..15).map(|frame| {
        let (tall, lift, millis) = pose(frame);
        let radii = vec2(11.0 / tall.sqrt(), 10.0 * tall);
        let middle = vec2(0.0, GROUND - lift - radii.y * 0.7);
        let shadow = |_, at: Vec2| {
            (((at - vec2(0.0, GROUND)) / vec2(14.0 - lift * 0.5, 2.6)).length() < 1.0).then_some(Color::hex(NIGHT[0]))
        };
        let body = outlined(|_, at| {
            let on = (at - middle) / radii;
            let eye = (vec2((on.x - 0.2).abs() - 0.3, on.y + 0.05) * radii).abs();
            let color = if eye.x < 1.0 && eye.y < 2.0 * tall {
                Color::hex(NIGHT[1])
            } else {
                shade(&AQUA[2..], sunlit(on) * 0.72 + 0.08)
            };
            (on.length() < 1.0 && on.y < 0.7).then_some(color)
        });
        let crown = outlined(|_, at| {
            let on = (at - middle + vec2(0.0, radii.y.round() - 2.0)).floor();
            let height = if (on.x + 4.0) % 4.0 == 0.0 { 6.0 } else { 3.0 + on.x.abs() % 2.0 };
            (on.x.abs() < 5.0 && on.y < 0.0 && on.y >= -height).then(|| shade(&FIRE[3..], 0.5 - on.x / 14.0))
        });
        let pictures = [frames(1, SIDE, SIDE, shadow), frames(1, SIDE, SIDE, body), frames(1, SIDE, SIDE, crown)];
        (millis, Vec::from_iter((0..).zip(&pictures).map(|(layer, picture)| Chunk::cel(layer, IVec2::ZERO, picture))))
    });
    let mut cels: Vec<_> = cels.collect();
    let about = [
        Chunk::layer("shadow", true, [0; 3], 90),
        Chunk::layer("body", true, [0; 3], 255),
        Chunk::layer("crown", false, [0; 3], 255),
        Chunk::tags(&[("idle", [0, 5, 0, 0]), ("hop", [6, 14, 0, 1])]),
        Chunk::slice("body", [9, 18, 22, 18], ivec2(11, 18)),
    ];
    cels[0].1.splice(..0, about);
    file(IVec2::splat(SIDE as i32), 32, cels)
}
