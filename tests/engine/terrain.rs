//! Terrains and height maps.

use std::collections::HashMap;

use bevy_ecs::system::RunSystemOnce;
use kineo::render::DrawList;

use crate::{
    files::{Files, failure},
    perspective::{Pinhole, assert_some},
    support::*,
};

/// All green.
fn lawn(game: &Harness, map: HeightMap, spacing: f32) -> Terrain {
    Terrain::new(game.add(map), spacing, 0.0..1.0)
        .with_layer(TerrainLayer::solid(Color::GREEN))
        .with_shading(Vec3::Z, 0.0)
}

fn rough(width: u32, height: u32) -> HeightMap {
    let mut random = Random::seeded(1);
    HeightMap::from_fn(width, height, |x, y| {
        (x as f32 * 0.1).sin() * (y as f32 * 0.13).cos() * 12.0 + random.range(0.0..5.0)
    })
}

/// A ridge 40 high along y = 0, with feet at ±40, on a plain that reaches to ±320.
fn ridge(game: &mut Harness) -> Entity {
    let map = HeightMap::from_fn(65, 65, |_, y| (40.0 - (y as f32 - 32.0).abs() * 10.0).max(0.0));
    let terrain = lawn(game, map, 10.0);
    game.spawn((terrain, Transform::at(-320.0, -320.0)))
}

#[test]
fn heights_are_those_of_the_triangles_and_things_stay_on_them() {
    let mut game = logic(|_| {});
    let map = game.add(HeightMap::new(2, 2, vec![0.0, 1.0, 0.5, 0.25]).unwrap());
    let terrain = game.spawn((Terrain::new(map.clone(), 10.0, 100.0..200.0), Transform::at(50.0, 0.0).with_scale(2.0)));
    let walker = game.spawn((OnTerrain(3.0), Transform::IDENTITY));
    for (place, height) in [
        (vec2(50.0, 0.0), 100.0),
        (vec2(70.0, 20.0), 125.0),
        (vec2(65.0, 5.0), 156.25),
        (vec2(55.0, 15.0), 131.25),
        (vec2(71.0, 5.0), 0.0),
    ] {
        game.get_mut::<Transform>(walker).position = place;
        assert!((game.step(1).get::<Elevation>(walker).0 - height - 3.0).abs() < 1e-3, "{place}");
        let found = game.world().run_system_once(move |terrains: Terrains| terrains.height_at(place)).unwrap();
        assert_eq!(found.map(|found| (found * 100.0).round() / 100.0), (height > 0.0).then_some(height));
    }
    assert_eq!(game.get::<Terrain>(terrain).height_at(vec2(10.0, 0.0)), Some(200.0));
    game.resource::<Assets>().replace(&map, HeightMap::from_fn(9, 9, |_, _| 0.5));
    assert_eq!(game.step(1).get::<Elevation>(walker).0, 153.0);
}

#[derive(Resource, Default)]
struct Triangles(Vec<[Vec3; 4]>);

#[test]
fn every_edge_in_view_is_shared_by_two_triangles_across_all_levels() {
    let mut game = logic(|app| {
        let note = |list: Res<DrawList>, mut all: ResMut<Triangles>| all.0 = list.views()[0].outlines().collect();
        app.insert_resource(Window::new("", 160, 120))
            .init_resource::<Triangles>()
            .add_systems(PostUpdate, note.in_set(Stage::Light));
    });
    let terrain = lawn(&game, rough(700, 531), 4.0);
    game.spawn((terrain, Transform::at(-1400.0, -1060.0)));
    game.spawn(Perspective::tilted(0.0));
    for pinhole in Pinhole::around(170.0, 30.0) {
        let (mut edges, triangles) = (HashMap::new(), &pinhole.aim(&mut game).resource::<Triangles>().0);
        for [a, b] in triangles.iter().flat_map(|corners| kineo::math::sides(&corners[..3])) {
            let mut key = [a, b].map(|end| end.to_array().map(f32::to_bits));
            key.sort();
            edges.entry(key).or_insert((a.midpoint(b), 0)).1 += 1;
        }
        let is_inside = |point: Vec3| {
            let on_map = Rect::new(-1400.0, -1060.0, 2796.0, 2120.0).grown(-0.01).contains(point.truncate());
            on_map
                && pinhole.axes()[2].dot(point - pinhole.eye) > 9.0
                && Rect::new(0.0, 0.0, 160.0, 120.0).contains(pinhole.project(point))
        };
        assert_eq!(edges.values().find(|&&(point, count)| count > 2 || count == 1 && is_inside(point)), None);
        let longest = triangles.iter().map(|corners| corners[0].distance(corners[2])).fold(0.0, f32::max);
        assert!(longest > 40.0 && (1000..30_000).contains(&triangles.len()), "{longest}, {}", triangles.len());
    }
}

#[test]
fn no_background_shows_through_and_a_larger_map_draws_no_more() {
    let counts = [129, 1025].map(|side| {
        let mut game = Pinhole { eye: Vec3::ONE, target: Vec3::ZERO }.stage();
        let half = (side / 2) as f32;
        let map = HeightMap::from_fn(side, side, |x, y| {
            ((x as f32 - half) * 1.3).sin() * ((y as f32 - half) * 0.9).cos() * 4.0
        });
        let (terrain, camera) = (lawn(&game, map, 8.0), camera(&mut game));
        game.spawn((terrain, Transform::from(Vec2::splat(half * -8.0))));
        let drawn = Pinhole::around(60.0, 45.0).map(|pinhole| {
            *game.get_mut::<Perspective>(camera) =
                Perspective::looking(pinhole.eye, pinhole.target).with_range(1.0, 300.0);
            assert_pixels(&game.step(1).picture(), 0, |_, _| GREEN);
            game.stats().drawn
        });
        drawn.sum::<usize>()
    });
    assert_eq!(counts[0], counts[1]);
}

#[test]
fn hills_hide_what_is_behind_them_and_catch_the_cursor() {
    let pinhole = Pinhole { eye: vec3(0.0, 200.0, 50.0), target: Vec3::Z * 30.0 };
    let mut game = pinhole.stage();
    let tree = |color, x, y| {
        (
            Sprite::solid(color, 20.0, 70.0).with_anchor(Anchor::BOTTOM),
            Billboard::Upright,
            OnTerrain(0.0),
            Transform::at(x, y),
        )
    };
    game.spawn(tree(Color::RED, -30.0, -100.0));
    game.spawn(tree(Color::BLUE, 30.0, 70.0));
    ridge(&mut game);
    game.spawn((Sprite::solid(Color::WHITE, 30.0, 600.0), Transform::at(-20.0, 0.0)));
    let picture = game.step(1).picture();
    // The line over the crest meets the far tree at a height of 35. The path on the plain runs into the hill.
    let points = [
        vec3(-30.0, -100.0, 31.0),
        vec3(-30.0, -100.0, 39.0),
        vec3(30.0, 70.0, 4.0),
        vec3(-20.0, 60.0, 0.0),
        vec3(-20.0, 20.0, 0.0),
    ];
    assert_eq!(points.map(|point| pinhole.read(&picture, point)), [GREEN, RED, BLUE, WHITE, GREEN]);

    let slope = vec3(-12.0, 15.0, 25.0);
    assert!(game.point_at(pinhole.project(slope)).step(1).resource::<Cursor>().world.distance(slope.truncate()) < 0.05);
    let over = game
        .world()
        .run_system_once(|terrains: Terrains| terrains.hit(vec3(0.0, 200.0, 41.0), vec3(0.0, -200.0, 41.0)));
    assert_eq!(over.unwrap(), None);

    // A later camera is not hidden by the hills of this one.
    let overlay = Camera::default().with_background(Color::TRANSPARENT).with_layers(LayerMask::only([1])).with_order(1);
    let first = camera(&mut game);
    game.get_mut::<Camera>(first).layers = LayerMask::only([0]);
    game.spawn((overlay, Perspective::tilted(0.0)));
    game.spawn((Sprite::solid(Color::BLUE, 900.0, 900.0), Layer(1)));
    assert_pixels(&game.step(1).picture(), 0, |_, _| BLUE);
}

#[test]
fn from_above_slopes_are_shaded_lit_and_painted_by_their_layers() {
    let mut game = stage(160, 120);
    game.spawn(Camera::default());
    let terrain = ridge(&mut game);
    // The slope is 45° towards the top or the bottom, or else level.
    let by_rows = |colors: [Color; 3]| {
        move |pixel: Vec2| match pixel.y {
            31.0..49.0 => Some(colors[0]),
            71.0..89.0 => Some(colors[1]),
            ..9.0 | 111.0.. => Some(colors[2]),
            _ => None,
        }
    };
    let mut own = game.get_mut::<Terrain>(terrain);
    (own.layers, own.sun, own.shading) = (vec![TerrainLayer::solid(gray(0.5))], vec3(0.0, -1.0, 2.0), 1.0);
    let half = 0.5_f32.sqrt();
    assert_some(&game.step(1).picture(), 2, 8000, by_rows([gray(0.75 * half), gray(0.25 * half), gray(0.5)]));

    game.get_mut::<Terrain>(terrain).shading = 0.0;
    let lights = [
        game.spawn(Light::ambient(Color::BLACK)),
        game.spawn((Light::directional(), Transform::IDENTITY.with_rotation(std::f32::consts::FRAC_PI_2))),
    ];
    assert_some(&game.step(1).picture(), 2, 8000, by_rows([gray(0.5), gray(0.0), gray(0.5 * half)]));

    lights.into_iter().for_each(|light| _ = game.world().despawn(light));
    let stripes = game.add(Image::from_fn(16, 16, |x, _| if x < 8 { Color::RED } else { Color::BLUE }));
    let mut own = game.get_mut::<Terrain>(terrain);
    own.layers = vec![
        TerrainLayer::new(stripes),
        TerrainLayer::solid(Color::GREEN).on_slopes(0.5..),
        TerrainLayer::solid(Color::WHITE).at_heights(20.0..),
    ];
    let picture = game.step(1).picture();
    assert_eq!(
        [(4, 4), (12, 4), (148, 115), (80, 35), (80, 45)].map(|(x, y)| picture.pixel(x, y)),
        [RED, BLUE, RED, GREEN, WHITE]
    );
}

#[test]
fn files_keep_sixteen_bits_and_bad_maps_have_defined_results() {
    let pinhole = Pinhole { eye: vec3(50.0, 150.0, 90.0), target: vec3(50.0, 50.0, 5.0) };
    let mut game = pinhole.stage();
    let (files, mut file) = (Files::of(game.step(1)), std::io::Cursor::new(Vec::new()));
    let deep = image::ImageBuffer::<image::Luma<u16>, _>::from_raw(2, 2, vec![0, 1, 30_000, 65_535]).unwrap();
    deep.write_to(&mut file, image::ImageFormat::Png).unwrap();
    files
        .write("Deep map.PNG", file.get_ref())
        .write("cut.png", &file.get_ref()[..40])
        .save("one.bmp", &plain(1, 1, gray(0.2)));
    let [deep, cut, one] =
        ["Deep map.PNG", "cut.png", "one.bmp"].map(|name| game.resource::<Assets>().load::<HeightMap>(name));
    game.step(1);
    assert_eq!(
        [uvec2(1, 0), uvec2(1, 1)].map(|at| (deep.get().unwrap().sample(at) * 65_535.0).round()),
        [1.0, 65_535.0]
    );
    assert!(failure(&cut).contains("cut.png"));
    assert!(HeightMap::new(0, 4, Vec::new()).unwrap_err().to_string().contains("0×4"));
    assert!(HeightMap::new(2, 2, vec![0.0]).unwrap_err().to_string().contains("needs 4 samples"));

    let good = lawn(&game, HeightMap::from_fn(9, 9, |_, _| 5.0), 12.5).with_shading(vec3(1.0, 0.0, 1.0), 1.0);
    let (entity, walker) = (game.spawn(good.clone()), game.spawn((OnTerrain(0.0), Transform::at(50.0, 50.0))));
    for (terrain, height) in [
        (good.clone(), Some(5.0)),
        (Terrain { map: one, spacing: 100.0, heights: 0.0..25.0, ..good.clone() }, Some(5.0)),
        (Terrain { map: game.add(HeightMap::from_fn(9, 9, |_, _| f32::NAN)), ..good.clone() }, Some(0.0)),
        (Terrain { map: game.add(rough(9, 9)), heights: 7.0..7.0, ..good.clone() }, Some(7.0)),
        (Terrain { softness: f32::NAN, sun: Vec3::NAN, coarseness: f32::NAN, ..good.clone() }, Some(5.0)),
        (Terrain { spacing: 0.0, ..good.clone() }, None),
        (Terrain { heights: 0.0..f32::NAN, ..good.clone() }, None),
        (Terrain { map: cut, ..good.clone() }, None),
    ] {
        *game.get_mut::<Terrain>(entity) = terrain.clone();
        game.point_at(vec2(80.0, 60.0)).step(2);
        assert_eq!(game.picture().pixel(80, 60), if height.is_some() { GREEN } else { BLACK }, "{terrain:?}");
        assert!((game.get::<Elevation>(walker).0 - height.unwrap_or(0.0)).abs() < 1e-4, "{terrain:?}");
        assert!(game.resource::<Cursor>().world.is_finite());
    }
}

#[test]
fn a_coarser_terrain_has_fewer_triangles() {
    let [fine, coarse] = [8.0, 32.0].map(|coarseness| {
        let mut game = logic(|_| {});
        let terrain = lawn(&game, rough(257, 257), 2.0).with_coarseness(coarseness);
        game.spawn((terrain, Transform::at(100.0, 100.0)));
        game.step(2).stats().drawn
    });
    assert!(coarse > 0 && (coarse * 8..coarse * 32).contains(&fine), "{fine} and {coarse}");
}
