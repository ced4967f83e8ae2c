//! Scenes in perspective. A terrain's count is the side of its map.

use kineo::prelude::*;

use crate::{
    data::SCREEN,
    scenes::{Scene, crowd},
};

pub const SCENES: &[Scene] = &[
    Scene { name: "billboards", count: 100_000, build: billboards },
    Scene { name: "terrain", count: 4096, build: terrain },
    Scene { name: "terrain-small", count: 512, build: terrain },
];

/// `crowd`, stood up, with a camera that circles it and keeps all of it in view.
fn billboards(app: &mut App, count: usize) {
    crowd(app, count, Billboard::Facing);
    circle(app, Perspective::looking(vec3(0.0, 1200.0, 700.0), Vec3::ZERO), SCREEN / 2.0, 0.0);
}

/// Both sizes have the same hills around the camera, and it sees to the edge of the smaller.
fn terrain(app: &mut App, count: usize) {
    let (assets, side, spacing) = (app.world().resource::<Assets>(), count as u32, 16.0);
    let map = HeightMap::from_fn(side, side, |x, y| {
        let at = uvec2(x, y).as_vec2() - (side / 2) as f32;
        0.5 + (at.x * 0.05).sin() * (at.y * 0.04).cos() * 0.4 + (at.x * 0.21 + at.y * 0.17).sin() * 0.05
    });
    let speckled = |color: Color| {
        TerrainLayer::new(assets.add(Image::from_fn(64, 64, |x, y| color.times(0.8 + (x * y % 7) as f32 / 35.0))))
    };
    let terrain = Terrain::new(assets.add(map), spacing, 0.0..400.0)
        .with_layer(speckled(Color::hex(0x5a9a40)))
        .with_layer(speckled(Color::hex(0x8a8480)).on_slopes(0.5..))
        .with_layer(speckled(Color::WHITE).at_heights(330.0..));
    app.world_mut().spawn((terrain, Transform::from(Vec2::splat((side / 2) as f32 * -spacing))));
    let lens = Perspective::looking(vec3(0.0, 0.0, 480.0), vec3(400.0, 0.0, 400.0)).with_range(4.0, 3000.0);
    circle(app, lens, Vec2::ZERO, 300.0);
}

/// Adds a camera that turns, and goes round a place.
fn circle(app: &mut App, lens: Perspective, middle: Vec2, radius: f32) {
    app.world_mut().spawn(lens);
    app.add_systems(Update, move |mut camera: Single<&mut Transform, With<Perspective>>, time: Res<Time>| {
        camera.rotation += time.delta_secs();
        camera.position = middle + camera.forward().perp() * radius;
    });
}
