//! Three full layers of 16-pixel tiles under a panning camera, with 100 edits a frame. The count is the map's side.

use kineo::prelude::*;

use crate::{data::SCREEN, scenes::Scene};

pub const SCENES: &[Scene] = &[
    Scene { name: "tiles", count: 4096, build: tiles },
    Scene { name: "tiles-small", count: 128, build: tiles },
    Scene { name: "lit-tiles", count: 4096, build: lit_tiles },
];

const SIDE: u32 = 16;
const KINDS: u32 = 64;
const EDITS: usize = 100;

/// The camera carries 100 lights.
fn lit_tiles(app: &mut App, count: usize) {
    tiles(app, count);
    app.add_systems(Startup, |mut commands: Commands, camera: Single<Entity, With<Camera>>| {
        commands.spawn(Light::ambient(Color::GRAY));
        for place in (0..100).map(|index| crate::data::position(index) - SCREEN / 2.0) {
            commands.spawn((Light::point(100.0), Transform::from(place), ChildOf(*camera)));
        }
    });
}

fn tiles(app: &mut App, count: usize) {
    // The lowest layer has squares, and those above it have smaller and smaller discs.
    let image = Image::from_fn(KINDS * SIDE, 3 * SIDE, |x, y| {
        let inside = (uvec2(x % SIDE, y % SIDE).as_vec2() - 7.5).length() < [16.0, 6.0, 3.0][(y / SIDE) as usize];
        Color::hsv((x / SIDE) as f32 * 5.6, 0.6, 0.5 + (y / SIDE) as f32 * 0.25).with_alpha(f32::from(inside))
    });
    let image = app.world().resource::<Assets>().add(image);
    let (tileset, side) = (Tileset::new(image, Grid::new(SIDE, SIDE), KINDS, 3), count.max(1) as i32);
    let mut random = Random::seeded(1);
    let layers = [0, 1, 2].map(|depth| {
        let mut layer = TileLayer::new(TileGrid::orthogonal(SIDE as f32, SIDE as f32), tileset.clone());
        for cell in (0..side).flat_map(|y| (0..side).map(move |x| ivec2(x, y))) {
            layer.set(cell, Tile::new(depth * KINDS + random.range(0..KINDS)));
        }
        app.world_mut().spawn(layer).id()
    });
    app.world_mut().spawn(Camera::default());
    let middle = Vec2::splat((side * SIDE as i32) as f32 / 2.0);
    let swing = (middle - SCREEN / 2.0).min_element().max(1.0);
    app.add_systems(Update, move |mut camera: Single<&mut Transform, With<Camera>>, time: Res<Time>| {
        camera.position = middle + Vec2::from_angle(time.elapsed_secs() * 300.0 / swing) * swing;
    });
    app.add_systems(Update, move |mut all: Query<&mut TileLayer>| {
        for depth in (0..EDITS).map(|edit| edit % 3) {
            let cell = ivec2(random.range(0..side), random.range(0..side));
            let tile = Tile::new(depth as u32 * KINDS + random.range(0..KINDS));
            all.get_mut(layers[depth]).iter_mut().for_each(|layer| layer.set(cell, tile));
        }
    });
}
