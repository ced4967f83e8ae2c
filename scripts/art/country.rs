//! A valley with a lake, what grows there, and a kart track.

use kineo::{Cause, prelude::*};

use crate::{
    easel::Easel,
    folder::Folder,
    noise::swell,
    paint::{blend, step, sunlit},
};

const SIDE: u32 = 384;
/// How high white stands, in samples, as the example shows the map.
const RISE: f32 = 1100.0 / 20.0;

const PINE: &[u32] = &[0x0f2a2e, 0x1b4a3c, 0x37774a, 0x86b35a];
const OAK: &[u32] = &[0x17382f, 0x2f6b3a, 0x69a33f, 0xc9dc6a];
const MAPLE: &[u32] = &[0x5a2233, 0xa83c2c, 0xe9822e, 0xffd76a];
const BOULDER: &[u32] = &[0x3f4258, 0x6c6a78, 0x9a938e, 0xcfc4ae];

pub fn landscape(folder: &Folder) -> Result<(), Cause> {
    let heights = HeightMap::from_fn(SIDE, SIDE, |x, y| height(uvec2(x, y).as_vec2() / SIDE as f32));
    let (mut file, samples) =
        (Vec::new(), (0..SIDE * SIDE).map(|index| heights.sample(uvec2(index % SIDE, index / SIDE))));
    let mut encoder = png::Encoder::new(&mut file, SIDE, SIDE);
    encoder.set_depth(png::BitDepth::Sixteen);
    let bytes: Vec<_> = samples.flat_map(|sample| ((sample * 4095.0) as u16 * 16).to_be_bytes()).collect();
    encoder.write_header()?.write_image_data(&bytes)?;
    folder.file("heights.png", file)?;

    let grass = |at: Vec2| 0.5 + swell(at, 4, 2) * 0.12 + swell(at, 32, 2) * 0.2;
    let crags = |at: Vec2| 0.72 - swell(at, 4, 5).abs() * 0.55 + swell(at, 32, 2) * 0.1;
    let ripples = |at: Vec2| 0.5 - swell(at + swell(at, 4, 1) * 0.05, 8, 2).abs() * 0.6;
    folder.pictures([
        ("grass", tiling(&[0x3c7236, 0x6a9f3f, 0xa9c455], grass)),
        ("rock", tiling(BOULDER, crags)),
        ("water", tiling(&[0x3f93ad, 0x54a9bd, 0xa6dce0], ripples)),
        ("shade", shade(&heights)),
        ("sky", sky(&[0xcfe0ea, 0xcfe0ea, 0xa9d0ea, 0x77b2e0, 0x4a8bd4], 0xfffaf0)),
        ("trees", Easel::frames(3, uvec2(208, 288), tree)),
        ("plants", Easel::frames(4, uvec2(80, 64), plant)),
    ])
}

/// Rolling hills round a lake, with mountains beyond.
fn height(at: Vec2) -> f32 {
    let bent = at + vec2(swell(at, 5, 2), swell(at + 0.37, 5, 2)) * 0.03;
    let ridges = (1.0 - (swell(bent, 6, 5).powi(2) + 0.002).sqrt()).powi(2);
    let hills = 0.15 + swell(bent, 9, 3) * 0.075 + swell(at, 40, 2) * 0.005;
    let lake = step(0.15, 0.02, ((bent - vec2(0.5, 0.44)) * vec2(0.85, 1.0)).length());
    (hills * (1.0 - lake * 0.9) + step(0.17, 0.45, bent.distance(Vec2::splat(0.5))) * (0.1 + ridges * 0.62))
        .clamp(0.0, 1.0)
}

fn tiling(ramp: &[u32], level: impl Fn(Vec2) -> f32) -> Image {
    Image::from_fn(128, 128, |x, y| blend(ramp, level(uvec2(x, y).as_vec2() / 128.0)))
}

/// The shadows of the hills, and dry patches that hide how the grass repeats.
fn shade(heights: &HeightMap) -> Image {
    Image::from_fn(SIDE, SIDE, |x, y| {
        let (at, own) = (uvec2(x, y).as_vec2(), heights.sample(uvec2(x, y)));
        let rise = |far: f32| Some((heights.height_at(at + vec2(-0.94, -0.34) * far)? - own) * RISE / far);
        let steepest = (2..90).filter_map(|far| rise(far as f32)).fold(0.0, f32::max);
        let patch = swell(at / SIDE as f32, 20, 2) * step(0.4, 0.25, own);
        let (dark, dry) =
            (step(0.3, 0.55, steepest) * 0.4 + step(0.0, -0.8, patch) * 0.25, step(0.0, 0.8, patch) * 0.4);
        Color::hex(0x16324f).mix(Color::hex(0xd9cf62), dry / (dark + dry).max(1e-3)).with_alpha((dark + dry).min(0.6))
    })
}

/// It repeats across, and its bottom row is the first colour of `ramp`.
pub fn sky(ramp: &[u32], cloud: u32) -> Image {
    Image::from_fn(1024, 256, |x, y| {
        let (at, up) = (vec2(x as f32 / 1024.0, y as f32 / 280.0), 1.0 - y as f32 / 255.0);
        let [here, above] = [0.0, 0.025].map(|lift| swell(at - Vec2::Y * lift, 5, 5));
        let color = Color::hex(cloud).mix(blend(ramp, up + 0.1), step(-0.15, 0.35, above - here) * 0.5);
        blend(ramp, up).mix(color, step(0.12, 0.5, here) * step(0.2, 0.5, up) * 0.9)
    })
}

fn tree(easel: &mut Easel, kind: u32, random: &mut Random) {
    let bark = Color::hex(if kind == 2 { 0x9a8878 } else { 0x5b4133 });
    let trunk = |easel: &mut Easel, ends: [Vec2; 2], radius: f32| {
        easel.stroke(ends, [radius, radius * 0.5], bark.times(0.65));
        easel.stroke(ends.map(|end| end - Vec2::X * radius * 0.35), [radius * 0.5, radius * 0.2], bark.times(1.15));
    };
    trunk(easel, [vec2(0.0, 4.0), vec2(2.0, -170.0)], if kind == 1 { 12.0 } else { 8.0 });
    if kind == 0 {
        for tier in 0..10 {
            let (top, width) = (-88.0 - tier as f32 * 21.5, 86.0 - tier as f32 * 8.0);
            for needle in 0..260 {
                let (side, along) = (random.range(-1.0..1.0_f32), (1.0 - needle as f32 / 260.0).sqrt());
                let at = vec2(side * width * along, top + along * (26.0 + width * 0.22) * (1.0 - side * side * 0.25));
                let light = 0.2 + along * 0.35 - side * 0.3 + random.range(-0.12..0.12);
                easel.stroke([at, at + vec2(side * 9.0, 8.0)], [3.0, 0.6], blend(PINE, light));
            }
        }
        return;
    }
    let (ramp, crown) = if kind == 1 { (OAK, vec2(66.0, 66.0)) } else { (MAPLE, vec2(46.0, 80.0)) };
    for clump in 0..26 {
        let offset = Vec2::from_angle(clump as f32 * 2.4) * (1.0 - clump as f32 / 26.0).sqrt();
        let middle = vec2(0.0, -164.0) + offset * crown;
        if clump < 6 {
            trunk(easel, [vec2(0.0, -56.0), middle], 5.0);
        }
        for leaf in 0..230 {
            let spot = random.direction() * (1.0 - leaf as f32 / 230.0).sqrt();
            let light = sunlit(spot) * 0.45 + sunlit(offset * 0.9) * 0.5 + random.range(-0.05..0.1);
            let at = middle + spot * vec2(29.0, 23.0);
            easel.stroke([at, at + random.direction() * 4.0], [3.2, 1.2], blend(ramp, light));
        }
    }
}

/// Grass, two kinds of flower and a boulder.
fn plant(easel: &mut Easel, kind: u32, random: &mut Random) {
    if kind == 3 {
        easel.fill(Rect::new(-40.0, -64.0, 80.0, 64.0), |at| {
            let (round, rough) = ((at + vec2(0.0, 8.0)) / vec2(34.0, 32.0), swell(at / 90.0, 4, 3));
            ((round.length() - 1.0 + rough * 0.12) * 32.0, blend(BOULDER, sunlit(round * 0.9) * 0.85 + rough * 0.2))
        });
    }
    for blade in 0..if kind == 3 { 10 } else { 26 } {
        let root = vec2(random.range(-22.0..22.0), 2.0);
        let tip =
            root + vec2(root.x * 0.4 + random.range(-5.0..5.0), -random.range(16.0..52.0) / (1 + kind / 3 * 2) as f32);
        easel.stroke([root, tip], [2.0, 0.4], blend(OAK, random.range(0.4..0.9)));
        if blade % 4 == 3 && matches!(kind, 1 | 2) {
            let petal = Color::hex(if kind == 1 { 0xfffaf0 } else { 0xc58cf2 });
            (0..5).for_each(|index| easel.dot(tip + Vec2::from_angle(index as f32 * 1.257) * 3.4, 2.5, petal));
            easel.dot(tip, 2.0, Color::hex(0xffc94a));
        }
    }
}
