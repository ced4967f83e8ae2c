//! A fox with a scarf, as DragonBones would export it: bones, legs that reach for their feet, and a weighted mesh.

use std::f32::consts::TAU;

use kineo::{Cause, prelude::*};
use serde_json::{Value, json};

use crate::{
    folder::Folder,
    mascots::Pixel,
    paint::{frames, to_line},
};

/// Each part is painted in a square of its own, around its joint, twice as large as it is shown.
const SIDE: u32 = 200;
const PARTS: [&str; 8] = ["head", "body", "thigh", "shin", "boot", "arm", "tail", "scarf"];
const FUR: Color = Color::hex(0xff8a3d);
const CREAM: Color = Color::hex(0xfff8d6);
const COAT: Color = Color::hex(0x17678a);
const RED: Color = Color::hex(0xe03e4c);
const DARK: Color = Color::hex(0x3a1c47);

pub fn write(folder: &Folder) -> Result<(), Cause> {
    let place = |(index, name)| json!({ "name": name, "x": index * SIDE, "y": 0, "width": SIDE, "height": SIDE });
    let atlas = json!({ "imagePath": "wanderer_tex.png", "scale": 2, "SubTexture": Vec::from_iter((0..).zip(PARTS).map(place)) });
    let picture = frames(PARTS.len() as u32, SIDE, SIDE, |part, at| Some(paint(PARTS[part as usize], at)));
    folder.pictures([("wanderer_tex", picture)])?;
    folder.file("wanderer_tex.json", atlas.to_string())?;
    folder.file("wanderer_ske.json", json!({ "version": "5.5", "frameRate": 24, "armature": [armature()] }).to_string())
}

fn paint(part: &str, at: Vec2) -> Color {
    let mut pixel = Pixel(Color::TRANSPARENT);
    // A stroke whose radius goes from one number to another.
    let taper = |a: Vec2, b: Vec2, from: f32, to: f32| {
        to_line(at, a, b) - from - (to - from) * ((at - a).dot(b - a) / a.distance_squared(b)).clamp(0.0, 1.0)
    };
    let shaded = |color: Color, top: f32, height: f32| color.mix(DARK, ((at.y - top) / height).clamp(0.0, 1.0) * 0.3);
    match part {
        "head" => {
            for (root, tip) in [(vec2(16.0, -48.0), vec2(22.0, -92.0)), (vec2(-14.0, -48.0), vec2(-22.0, -92.0))] {
                pixel.inked(taper(root, tip, 17.0, 2.0), FUR.mix(DARK, ((-70.0 - at.y) / 14.0).clamp(0.0, 1.0)));
                pixel.fill(taper(root, root.lerp(tip, 0.7), 9.0, 0.0), Color::hex(0xff9ec4));
            }
            let skull =
                (at.distance(vec2(0.0, -28.0)) - 35.0).min(taper(vec2(14.0, -20.0), vec2(58.0, -17.0), 21.0, 6.0));
            pixel.inked(skull, shaded(FUR, -50.0, 70.0));
            pixel.fill(skull.max(-20.0 - at.y + (at.x - 30.0).powi(2) / 130.0), shaded(CREAM, -15.0, 50.0));
            pixel.fill(at.distance(vec2(61.0, -20.0)) - 6.0, DARK);
            pixel.fill(to_line(at, vec2(19.0, -37.0), vec2(19.0, -32.0)) - 4.5, DARK);
            pixel.fill(at.distance(vec2(20.5, -38.0)) - 1.7, Color::WHITE);
        }
        "body" => {
            let coat = taper(vec2(0.0, -62.0), vec2(0.0, -4.0), 20.0, 30.0).max(at.y - 16.0);
            pixel.inked(coat, shaded(COAT, -70.0, 90.0));
            pixel.fill(coat.max((at.y + 10.0).abs() - 5.0), DARK);
            pixel.fill((at - vec2(17.0, -10.0)).abs().max_element() - 6.0, Color::hex(0xffd166));
            pixel.inked(to_line(at, vec2(-14.0, -74.0), vec2(15.0, -70.0)) - 10.0, RED);
        }
        "thigh" => pixel.inked(taper(Vec2::ZERO, vec2(44.0, 0.0), 13.0, 9.0), Color::hex(0x44304f)),
        "shin" => pixel.inked(taper(Vec2::ZERO, vec2(44.0, 0.0), 9.0, 7.0), Color::hex(0x44304f)),
        "boot" => {
            let boot =
                (to_line(at, vec2(0.0, -12.0), vec2(0.0, 4.0))).min(to_line(at, vec2(0.0, 6.0), vec2(18.0, 7.0)));
            pixel.inked((boot - 10.0).max(at.y - 12.0), shaded(Color::hex(0xa2737a), -10.0, 20.0));
        }
        "arm" => {
            pixel.inked(at.distance(vec2(54.0, 0.0)) - 9.0, FUR);
            pixel.inked(taper(Vec2::ZERO, vec2(40.0, 0.0), 10.0, 11.0), Color::hex(0x1fa5b5));
        }
        "tail" => {
            let tail = taper(vec2(-88.0, 0.0), vec2(15.0, 0.0), 6.0, 27.0).min(taper(
                vec2(15.0, 0.0),
                vec2(88.0, 0.0),
                27.0,
                2.0,
            ));
            pixel.inked(tail, shaded(FUR, -20.0, 50.0));
            pixel.fill(
                tail.max(36.0 - at.x + ((at.y / 16.0).rem_euclid(1.0) - 0.5).abs() * 18.0),
                shaded(CREAM, -10.0, 50.0),
            );
        }
        _ => {
            let cloth = taper(vec2(-88.0, 0.0), vec2(88.0, 0.0), 9.0, 15.0).max(at.x - 88.0);
            pixel.inked(cloth, if (at.x - 66.0).abs() < 6.0 { CREAM } else { RED });
        }
    }
    pixel.0
}

/// A strip that lies leftwards from `root`, and bends with three bones, the first of which has this number.
fn ribbon(name: &str, root: Vec2, first: usize) -> Value {
    let (mut vertices, mut uvs, mut weights) = (Vec::new(), Vec::new(), Vec::new());
    for uv in (0..18).map(|index| vec2((index / 2) as f32 / 8.0, 0.3 + (index % 2) as f32 * 0.4)) {
        vertices.extend((root + vec2(4.0 - uv.x * 72.0, (uv.y - 0.5) * 80.0)).to_array());
        uvs.extend(uv.to_array());
        let along = (uv.x * 3.0 - 0.5).clamp(0.0, 1.999);
        weights.extend([
            2.0,
            first as f32 + along.floor(),
            1.0 - along.fract(),
            first as f32 + along.floor() + 1.0,
            along.fract(),
        ]);
    }
    let triangles = Vec::from_iter((0..16).flat_map(|index| [index, index + 1, index + 2]));
    let poses =
        (0..3).flat_map(|link| [(first + link) as f32, 1.0, 0.0, 0.0, 1.0, root.x - 22.0 * link as f32, root.y]);
    json!({
        "type": "mesh", "name": name, "vertices": vertices, "uvs": uvs, "triangles": triangles, "weights": weights,
        "slotPose": [1, 0, 0, 1, 0, 0], "bonePose": Vec::from_iter(poses),
    })
}

fn armature() -> Value {
    let bone = |name: &str, parent: &str, [x, y, angle]: [i32; 3]| json!({ "name": name, "parent": parent, "length": 22, "transform": { "x": x, "y": y, "skX": angle, "skY": angle } });
    let mut bones = vec![json!({ "name": "root" }), bone("body", "root", [0, -47, 0])];
    for (name, [x, y]) in [("tail", [-8, -2]), ("scarf", [-6, -36])] {
        bones.push(bone(&format!("{name}0"), "body", [x, y, 0]));
        bones.extend([1, 2].map(|link| bone(&format!("{name}{link}"), &format!("{name}{}", link - 1), [-22, 0, 0])));
    }
    bones.push(bone("head", "body", [1, -40, 0]));
    let mut reaches = Vec::new();
    for (side, x) in [("far", 4), ("near", -4)] {
        let [thigh, shin, boot, arm, hand] =
            ["thigh", "shin", "boot", "arm", "hand"].map(|part| format!("{side} {part}"));
        bones.extend([
            bone(&thigh, "body", [x, 0, 90]),
            bone(&shin, &thigh, [22, 0, 0]),
            bone(&boot, "root", [x * 2, -7, 0]),
        ]);
        bones.extend([bone(&arm, "body", [x / 2, -28, 90]), bone(&hand, &arm, [27, 0, -90])]);
        reaches.push(json!({ "name": side, "bone": shin, "target": boot, "chain": 1 }));
    }

    let order =
        "far arm,scarf0,tail0,far thigh,far shin,far boot,near thigh,near shin,near boot,body,head,near arm".split(',');
    let slots = order.clone().map(|name| {
        let level = if name.starts_with("far") { 72 } else { 100 };
        json!({ "name": name, "parent": name, "color": { "rM": level, "gM": level, "bM": level } })
    });
    let displays = order.map(|name| {
        let display = match name {
            "tail0" => ribbon("tail", vec2(-8.0, -49.0), 2),
            "scarf0" => ribbon("scarf", vec2(-6.0, -83.0), 5),
            _ => json!({ "name": name.rsplit(' ').next() }),
        };
        json!({ "name": name, "display": [display] })
    });
    json!({
        "name": "wanderer", "bone": bones, "ik": reaches, "slot": Vec::from_iter(slots),
        "skin": [{ "name": "", "slot": Vec::from_iter(displays) }],
        "animation": [clip("idle", 48, 0.0), clip("walk", 16, 1.0), clip("wave", 32, 0.0)],
    })
}

/// Sixteen keys for each bone, of a stride that is this long.
fn clip(name: &str, frames: u32, stride: f32) -> Value {
    let line = |bone: &str, pose: &dyn Fn(f32) -> Vec3| {
        let keys = (0..16).map(|key| (pose(key as f32 / 16.0 * TAU).as_dvec3() * 100.0).round() / 100.0);
        let moves =
            keys.clone().map(|key| json!({ "duration": frames / 16, "tweenEasing": 0, "x": key.x, "y": key.y }));
        let turns = keys.map(|key| json!({ "duration": frames / 16, "tweenEasing": 0, "rotate": key.z }));
        json!({ "name": bone, "translateFrame": Vec::from_iter(moves), "rotateFrame": Vec::from_iter(turns) })
    };
    let raised = |phase: f32| f32::from(name == "wave") * ((phase / 2.0).sin() * 2.0).min(1.0);
    let mut lines = vec![
        line("body", &|phase| vec3(0.0, stride * 2.5 + (phase * (1.0 + stride)).cos() * (0.8 + stride), stride * 6.0)),
        line("head", &|phase| {
            Vec3::Z * ((phase * (1.0 + stride) - 1.0).cos() * 2.5 - stride * 5.0 - raised(phase) * 10.0)
        }),
    ];
    for (side, late) in [("near", 0.0), ("far", TAU / 2.0)] {
        let lift = |phase: f32| (phase + late).sin().min(0.0);
        lines.push(line(&format!("{side} boot"), &|phase| {
            vec3((phase + late).cos() * 19.0, lift(phase) * 12.0, -lift(phase) * 22.0) * stride
        }));
        let waving = |phase: f32| if late == 0.0 { raised(phase) * ((phase * 4.0).sin() * 18.0 - 115.0) } else { 0.0 };
        lines.push(line(&format!("{side} arm"), &|phase| {
            Vec3::Z * ((phase + late).cos() * (3.0 + stride * 32.0) + waving(phase))
        }));
    }
    for link in 0..3 {
        let ripple = |phase: f32| (phase * (1.0 + stride) - link as f32 * 1.2).sin() * 11.0;
        lines.push(line(&format!("tail{link}"), &|phase| Vec3::Z * (ripple(phase) * 0.7 + [-12.0, 20.0, 24.0][link])));
        lines.push(line(&format!("scarf{link}"), &|phase| {
            Vec3::Z * (ripple(phase) - [32.0, -8.0, -8.0][link] * (1.0 - stride))
        }));
    }
    let steps = vec![json!({ "duration": frames / 2, "events": [{ "name": "step" }] }); stride as usize * 2];
    json!({ "name": name, "duration": frames, "playTimes": u32::from(name == "wave"), "fadeInTime": 0.2, "bone": lines, "frame": steps })
}
