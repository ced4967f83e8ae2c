//! The hall of the night scene.

use std::f32::consts::{PI, TAU};

use kineo::prelude::*;

use crate::{
    noise::{grain, speckle},
    paint::{frames, to_line},
    relief::{Point, bevel, relief, within_box},
};

const MORTAR: Color = Color::hex(0x2e2a2c);
const IRON: Color = Color::hex(0x55545e);
const GOLD: Color = Color::hex(0xe8b84a);

/// A worn stone, `depth` in from its edge and `local` from its middle. `id` tells it from the others.
fn stone(at: Vec2, local: Vec2, depth: f32, id: IVec2, tone: f32) -> (Color, f32) {
    let random = |salt: i32| speckle(id + ivec2(salt * 101, 977));
    let depth = depth - 1.2 + grain(at, 16.0) * 2.0;
    if depth < 0.0 {
        return (MORTAR.times(1.0 + grain(at, 4.0) * 0.3), grain(at, 4.0) * 0.4);
    }
    let rough = at + vec2(random(1), random(2)) * 300.0;
    let crack = (1.0 - grain(rough, 64.0).abs() * 40.0).max(0.0) * f32::from(random(3) > 0.75);
    let face = local.dot(vec2(random(4), random(5)) - 0.5) * 0.12 + grain(rough, 32.0) * 2.6 + grain(rough, 8.0) * 0.7;
    let color = Color::hex(0x8d8a90).mix(Color::hex(0xa8967e), random(6)).times(tone * (0.8 + random(7) * 0.3));
    let moss = ((grain(at, 128.0) + grain(at, 8.0) * 0.4 - 0.3 - depth * 0.02) * 3.0).clamp(0.0, 0.7);
    let shade = (1.0 + grain(rough, 16.0) * 0.14 + grain(rough, 4.0) * 0.08) * (0.72 + bevel(depth, 5.0) * 0.056)
        - crack * 0.35;
    (color.mix(Color::hex(0x5c7448), moss).times(shade), bevel(depth, 6.0) * (0.6 + face / 8.0) - crack)
}

/// Courses of stones, which repeat every 512 pixels.
fn masonry(at: Vec2, size: Vec2, tone: f32) -> Point {
    let at = at.rem_euclid(Vec2::splat(512.0));
    let (row, count) = ((at.y / size.y) as i32, (512.0 / size.x) as i32);
    let joint = |index: i32| {
        (index as f32 + row as f32 % 2.0 * 0.5 + speckle(ivec2(index.rem_euclid(count), row)) * 0.45) * size.x
    };
    let index = (-2..=count).rfind(|&index| joint(index) <= at.x)?;
    let local = at - vec2(joint(index).midpoint(joint(index + 1)), (row as f32 + 0.5) * size.y);
    let depth = within_box(local, vec2(joint(index + 1) - joint(index), size.y) / 2.0, 7.0);
    Some(stone(at, local, depth, ivec2(index.rem_euclid(count), row), tone))
}

pub fn wall() -> [Image; 2] {
    relief(512, 256, |at| masonry(vec2(at.x, at.y.rem_euclid(256.0)), vec2(64.0, 32.0), 1.0))
}

/// A floor: a course of pale flagstones, which stand out over dark footings.
pub fn slabs() -> [Image; 2] {
    relief(512, 96, |at| {
        let (color, height) = match at.y {
            ..32.0 => masonry(at + vec2(0.0, 258.0), vec2(128.0, 32.0), 1.45)
                .map(|(color, height)| (color, height + bevel(at.y, 9.0)))?,
            _ => masonry(at + vec2(0.0, 290.0), vec2(128.0, 64.0), 0.3 + (at.y - 32.0).min(14.0) * 0.03)?,
        };
        Some((color, height))
    })
}

/// A wooden shelf on two brackets. The board is the top 22 pixels.
pub fn shelf() -> [Image; 2] {
    relief(192, 64, |at| {
        let at = vec2((at.x - 96.0).abs(), at.y);
        let board = within_box(at - vec2(0.0, 11.0), vec2(96.0, 11.0), 3.0);
        let bracket =
            3.0 - to_line(at, vec2(66.0, 20.0), vec2(66.0, 60.0)).min(to_line(at, vec2(36.0, 20.0), vec2(66.0, 52.0)));
        let (color, fibre) = if (at.x - 66.0).abs() < 5.0 { (IRON, 1.0) } else { wood(at.perp(), 4) };
        if board > 0.0 {
            Some((color, 3.0 + bevel(board, 5.0) + fibre))
        } else {
            (bracket > 0.0).then(|| (IRON.times(0.7), bevel(bracket, 3.0)))
        }
    })
}

/// How far a point is inside the opening of a pointed arch, which is 192 by 320 with its frame.
fn within_arch(at: Vec2) -> f32 {
    let at = vec2((at.x - 96.0).abs(), at.y - 136.0);
    (116.0 - vec2(at.x + 48.0, at.y.min(0.0)).length()).min(160.0 - at.y)
}

pub fn opening() -> Image {
    Image::from_fn(192, 320, |x, y| Color::WHITE.with_alpha(within_arch(uvec2(x, y).as_vec2()) + 4.0))
}

pub fn arch() -> [Image; 2] {
    relief(192, 320, |at| {
        let (inside, centered) = (within_arch(at), vec2((at.x - 96.0).abs(), at.y - 136.0));
        let sill = at - vec2(96.0, 307.0);
        if within_box(sill, vec2(96.0, 12.0), 4.0) > 0.0 {
            return Some(stone(at, sill, within_box(sill, vec2(96.0, 12.0), 4.0) + 2.0, IVec2::ZERO, 1.1));
        }
        if inside > 0.0 {
            // Two lancets and a ring.
            let lancet = 58.0 - vec2((centered.x - 34.0).abs() + 24.0, (centered.y - 10.0).min(0.0)).length();
            let bar = 3.5 - lancet.abs().min((centered.distance(vec2(0.0, -58.0)) - 22.0).abs());
            return (bar > 0.0).then(|| (Color::hex(0x77727a).times(1.0 + grain(at, 8.0) * 0.2), bevel(bar, 3.5)));
        }
        let along =
            if centered.y > 0.0 { centered.y } else { vec2(centered.x + 48.0, centered.y).to_angle() * 128.0 } / 32.0;
        let local = vec2(inside + 13.0, (along.rem_euclid(1.0) - 0.5) * 32.0);
        let id = ivec2(along.floor() as i32, i32::from(at.x > 96.0));
        (inside > -26.0 && centered.y < 162.0)
            .then(|| stone(at, local, within_box(local, vec2(13.5, 16.0), 4.0), id, 1.15))
    })
}

pub fn sky() -> Image {
    Image::from_fn(640, 200, |x, y| {
        let (at, moon) = (uvec2(x, y).as_vec2() * 2.0, vec2(452.0, 190.0));
        let mut color = Color::hex(0x0b1233).mix(Color::hex(0x35508c), (at.y / 400.0).powi(2));
        color = color.mix(Color::WHITE, (speckle(uvec2(x, y).as_ivec2()) - 0.993).max(0.0) * 130.0);
        color = color.mix(Color::hex(0x9db8f0), 0.75 * (-at.distance(moon) / 55.0).exp());
        let disc = Color::hex(0xf6f8ff).times(0.97 - grain(at, 16.0).max(0.0) * 0.3);
        color = color.mix(disc, (12.0 - at.distance(moon) / 2.0).clamp(0.0, 1.0));
        for (line, hill) in [(318.0, 0x222f5c), (346.0, 0x111836)] {
            color = color
                .mix(Color::hex(hill), ((at.y - line - grain(vec2(at.x, line), 128.0) * 36.0) / 2.0).clamp(0.0, 1.0));
        }
        color
    })
}

pub fn column() -> [Image; 2] {
    relief(64, 128, |at| {
        let (across, down) = ((at.x - 32.0) / 32.0, at.y.rem_euclid(64.0));
        let (color, height) = stone(
            vec2(at.x, at.y.rem_euclid(128.0)),
            Vec2::ZERO,
            down.min(64.0 - down) + 0.6,
            ivec2(3, (at.y / 64.0) as i32 % 2),
            1.05,
        );
        (across.abs() < 1.0).then(|| (color, height * 0.5 + (1.0 - across * across).sqrt() * 24.0))
    })
}

fn wood(at: Vec2, plank: i32) -> (Color, f32) {
    let fibre = grain(at * vec2(1.0, 0.08) + plank as f32 * 31.0, 4.0);
    (Color::hex(0x9a6a3c).times(0.85 + speckle(ivec2(plank, 5)) * 0.25 + fibre * 0.2), fibre * 0.45)
}

pub fn chest() -> [Image; 2] {
    relief(72, 72, |at| {
        let (at, bottom) = (at - 36.0, Vec2::splat(36.0));
        let (edge, brace) = (within_box(at, bottom, 2.0), 6.0 - (at.x + at.y).abs() / 2f32.sqrt());
        let (depth, (color, fibre), rise) = match (edge < 10.0, brace > 0.0) {
            (true, _) if at.x.abs() > at.y.abs() => (edge.min(10.0 - edge), wood(at, 1), 5.0),
            (true, _) => (edge.min(10.0 - edge), wood(at.perp(), 2), 5.0),
            (_, true) => (brace, wood(vec2(at.x + at.y, at.x - at.y) * 0.7, 3), 2.5),
            _ => (6.5 - (at.x.rem_euclid(13.0) - 6.5).abs(), wood(at, (at.x / 13.0).floor() as i32 + 9), 0.0),
        };
        let nail = 2.2 - at.abs().distance(Vec2::splat(31.0));
        let plank =
            (color.times((0.55 + bevel(depth, 1.5) * 0.3) * (0.8 + rise * 0.05)), rise + bevel(depth, 1.5) + fibre);
        (edge > 0.0).then_some(if nail > 0.0 { (IRON, 6.5 + bevel(nail, 2.0)) } else { plank })
    })
}

pub fn barrel() -> [Image; 2] {
    relief(64, 80, |at| {
        let at = at - vec2(32.0, 40.0);
        let across = at.x / (31.0 - at.y * at.y / 230.0);
        let (stave, hoop) =
            (across.clamp(-1.0, 1.0).asin() * 7.0 / PI + 7.5, 3.5 - ((at.y.abs() - 23.0).abs() - 9.0).abs());
        let ((color, fibre), gap) = (wood(at, stave as i32), (0.5 - (stave.fract() - 0.5).abs()) * 9.0);
        let round = (1.0 - across * across).max(0.0).sqrt() * (22.0 - at.y * at.y / 260.0);
        let surface = match hoop > 0.0 {
            true => (IRON.times(1.0 + grain(at, 4.0) * 0.2), round + 1.0 + bevel(hoop, 1.2)),
            false => (color.times(0.5 + bevel(gap, 1.0) * 0.45), round + bevel(gap, 1.0) + fibre),
        };
        (across.abs() < 1.0).then_some(surface)
    })
}

pub fn banner() -> [Image; 2] {
    relief(96, 224, |at| {
        let at = at - vec2(48.0, 0.0);
        let pole = 4.0 - to_line(at, vec2(-43.0, 6.0), vec2(43.0, 6.0));
        let fold = (at.x * 0.24 + grain(at * vec2(1.0, 0.3), 64.0) * 2.5).sin() * (0.8 + at.y / 80.0);
        let hem = (38.0 - (at.x + fold * 0.4).abs()).min((222.0 - at.y - at.x.abs() * 0.9) * 0.74).min(at.y - 1.0);
        let emblem = at - vec2(-fold * 0.5, 92.0);
        let rays = 17.0 + (emblem.to_angle() * 4.0).cos().abs().powi(6) * 9.0;
        let gold = (4.0..7.0).contains(&hem) && at.y > 14.0
            || (emblem.length() < rays && !(9.0..12.0).contains(&emblem.length()));
        let cloth = (
            if gold { GOLD } else { Color::hex(0xa8222e) }.times(1.0 + grain(at, 4.0) * 0.1),
            fold + f32::from(gold) * 0.5,
        );
        if hem > 0.0 { Some(cloth) } else { (pole > 0.0).then(|| (GOLD.times(0.7), bevel(pole, 4.0))) }
    })
}

/// A shield, for the light to glance off.
pub fn shield() -> [Image; 2] {
    relief(96, 96, |at| {
        let (at, radius) = (at - 48.0, at.distance(Vec2::splat(48.0)));
        let stud = 2.6 - at.distance(Vec2::from_angle((at.to_angle() * 12.0 / TAU).round() * TAU / 12.0) * 42.0);
        let dome = -radius * radius / 160.0;
        let (color, height) = match radius {
            ..13.0 => (GOLD, bevel(13.0 - radius, 13.0) * 0.8),
            37.0.. => (IRON.times(1.5), bevel((47.0 - radius).min(radius - 37.0), 2.5) + bevel(stud, 2.6)),
            _ if at.x * at.y > 0.0 => (Color::hex(0x2c5aa0), wood(at, 0).1),
            _ => (Color::hex(0xd8d0bc), wood(at, 0).1),
        };
        (radius < 47.0).then_some((color.times(1.0 + grain(at, 8.0) * 0.15), height + dome))
    })
}

pub fn torch() -> [Image; 2] {
    relief(32, 72, |at| {
        let at = at - vec2(16.0, 0.0);
        let (cup, stick) =
            (within_box(at - vec2(0.0, 10.0), vec2(13.0 - at.y * 0.35, 9.0), 3.0), 5.5 - at.y * 0.04 - at.x.abs());
        let plate = within_box(at - vec2(0.0, 42.0), vec2(11.0, 4.0), 3.0);
        match cup.max(plate) {
            iron @ 0.0.. => Some((IRON, 4.0 + bevel(iron, 4.0))),
            _ => (stick > 0.0 && (5.0..70.0).contains(&at.y)).then(|| (wood(at, 0).0.times(0.7), bevel(stick, 4.0))),
        }
    })
}

/// Sixteen frames of a flame, which loop.
pub fn flame() -> Image {
    frames(16, 48, 80, |frame, at| {
        let (rise, flow) = ((28.0 - at.y) / 62.0, vec2(at.x * 4.0, at.y * 2.0 + frame as f32 * 32.0));
        let x = at.x + grain(flow, 64.0) * 11.0 * rise.max(0.0);
        let heat = 1.0
            - vec2(x / (13.0 * (1.15 - rise).max(0.05)), (rise - 0.2) / if rise < 0.2 { 0.24 } else { 0.85 }).length();
        let heat = heat + grain(flow + 99.0, 32.0) * 0.35 * rise.max(0.0);
        let color = Color::hex(0xf03c0a).mix(Color::hex(0xffa52e), (heat * 3.0).min(1.0));
        (heat > 0.0).then(|| color.mix(Color::hex(0xfff6d0), (heat * 2.4 - 0.8).clamp(0.0, 1.0)).with_alpha(heat * 5.0))
    })
}

/// The stone, its normals, and what glows.
pub fn crystals() -> [Image; 3] {
    let shard = |at: Vec2| {
        let shards = [(-0.75, 34.0, 6.0), (0.8, 30.0, 6.0), (-0.3, 54.0, 8.0), (0.38, 46.0, 7.0), (0.04, 68.0, 9.0)];
        shards.into_iter().rev().find_map(|(lean, length, half): (f32, f32, f32)| {
            let at = Vec2::from_angle(-lean).rotate(at - vec2(36.0 + lean * 10.0, 74.0));
            let depth = (half - at.x.abs()).min((length + at.y - at.x.abs() * 1.5) * 0.55);
            (depth > 0.0).then_some((depth.min(half * 0.55) * 1.2, -at.y / length))
        })
    };
    let [picture, normals] = relief(72, 72, |at| shard(at).map(|(height, _)| (Color::hex(0x3a86a8), height)));
    let glow =
        |(height, up): (f32, f32)| (Color::hex(0x0a4a8c).mix(Color::hex(0x8cfff0), up * 0.6 + height * 0.07), 0.0);
    [picture, normals, relief(72, 72, |at| shard(at).map(glow))[0].clone()]
}

/// Grey clouds that repeat: a cookie, a height map and a texture for shaders.
pub fn clouds() -> Image {
    Image::from_fn(256, 256, |x, y| Color::WHITE.times(0.5 + grain(uvec2(x, y).as_vec2() * 2.0, 128.0) * 0.75))
}

/// A frame for nine-slices, whose border is 16 pixels.
pub fn panel() -> Image {
    let [picture, _] = relief(48, 48, |at| {
        let (depth, stud) =
            (within_box(at - 24.0, Vec2::splat(24.0), 9.0), (at - 24.0).abs().distance(Vec2::splat(14.0)));
        let gold = (1.5..4.0).contains(&depth) || stud < 2.2;
        (depth > 0.0)
            .then_some((if gold { GOLD } else { Color::hex(0x232a52).times(0.5 + depth.min(8.0) / 16.0) }, 0.0))
    });
    picture
}
