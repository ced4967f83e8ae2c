//! Maps, layers, and the sharing of materials.

use std::f32::consts::{FRAC_PI_2, PI};

use crate::{model::*, support::*};

/// A sun that comes from the left, or with `angle` from elsewhere.
fn sunlit(side: u32, angle: f32) -> (Harness, Vec<(Light, Transform)>) {
    let mut game = stage(side, side);
    let lights = vec![
        (Light::ambient(Color::BLACK), Transform::IDENTITY),
        (Light::directional(), Transform::IDENTITY.with_rotation(angle)),
    ];
    game.world().spawn_batch(lights.clone());
    (game, lights)
}

#[test]
fn a_dome_is_lit_from_the_same_side_however_it_is_flipped_or_turned() {
    for angle in [0.0, 1.0] {
        let ((mut game, lights), normals) = (sunlit(32, angle), dome(32));
        let bumps = surface(&game, Material::default().with_normal_map(game.add(normals.clone())));
        let (ball, at) = (Sprite::new(game.add(plain(32, 32, Color::WHITE))), Transform::at(16.0, 16.0));
        let none = Transform::IDENTITY;
        let poses = [
            (false, false, at, none),
            (true, false, at, none),
            (false, true, at, none),
            (false, false, at.with_scale(-1.0), none),
            (false, false, at.with_rotation(FRAC_PI_2), none),
            (true, false, at.with_scale_xy(-1.0, 1.0), none.with_rotation(PI * 1.5)),
        ];
        for (flip_x, flip_y, parent, own) in poses {
            let entity = game.spawn((parent, children![(ball.clone().with_flip(flip_x, flip_y), own, bumps.clone())]));
            let picture = game.step(1).picture();
            assert!(picture.pixel(4, 16)[0] > picture.pixel(27, 16)[0] + 80);
            assert_pixels(&picture, 2, |x, y| {
                shade(&lights, &Material::default(), Color::WHITE, middle(x, y), normal_of(normals.pixel(x, y)))
                    .to_bytes()
            });
            game.world().despawn(entity);
        }
    }
}

#[test]
fn all_four_maps_follow_the_frame_whatever_their_size() {
    let mut game = stage(4, 4);
    game.spawn(Light::ambient(gray(0.4)));
    game.spawn(Light::directional().with_tilt(FRAC_PI_2).with_intensity(0.5));
    let map =
        |side: u32, colors: [Color; 2]| game.add(Image::from_fn(side * 2, side, |x, _| colors[(x / side) as usize]));
    let material = Material::default()
        .with_normal_map(map(2, [Color::hex(0x8080ff), Color::hex(0xff8080)]))
        .with_specular(gray(0.4), 1.0)
        .with_specular_map(map(1, [Color::RED, Color::WHITE]))
        .with_emissive_map(map(1100, [Color::BLUE, Color::TRANSPARENT]), gray(0.3))
        .with_light_map(map(9, [Color::BLACK, Color::GREEN]));
    let sprite = cornered(map(4, [gray(0.5), Color::WHITE])).with_grid(2, 1);
    let entity = game.spawn((sprite, surface(&game, material)));
    // Half of half the sun, a red highlight of 0.2, and a blue glow of 0.3.
    assert_pixels(&game.step(1).picture(), 1, |_, _| Color::rgb(0.45, 0.25, 0.55).to_bytes());
    game.get_mut::<Sprite>(entity).frame = 1;
    assert_pixels(&game.step(1).picture(), 1, |_, _| Color::rgb(0.0, 0.4, 0.0).to_bytes());
}

#[test]
fn normals_come_from_heights_and_from_either_green() {
    let (mut game, lights) = sunlit(16, 0.8);
    let ramp = game.add(Image::from_fn(16, 16, |x, y| Color::from_bytes([(x * 10 + y * 5) as u8; 4]).with_alpha(1.0)));
    let tilted = [90, 200, 220, 255];
    let map = |alpha| {
        Material::default().with_normal_map(game.add(plain(16, 16, Color::from_bytes(tilted).with_alpha(alpha))))
    };
    let cases = [
        (Material::default().with_height_map(ramp, 25.5), vec3(-1.0, -0.5, 1.0).normalize()),
        (map(1.0).with_bumps(Bumps::GreenDown), normal_of(tilted) * vec3(1.0, -1.0, 1.0)),
        // Alpha is no part of a normal.
        (map(0.02), normal_of(tilted)),
        (Material::default().with_normal_map(game.add(plain(16, 16, Color::TRANSPARENT))), Vec3::Z),
        (Material::default().with_normal_map(game.resource::<Assets>().load("gone.png")), Vec3::Z),
    ];
    for (material, n) in cases {
        game.spawn((floor(Color::WHITE).with_size(16.0, 16.0), surface(&game, material)));
        assert_near(
            game.step(1).picture().pixel(7, 9),
            shade(&lights, &Material::default(), Color::WHITE, Vec2::ZERO, n).to_bytes(),
            2,
        );
    }
}

#[test]
fn equal_materials_are_stored_once_and_different_ones_share_a_batch() {
    let mut game = stage(64, 16);
    game.spawn(Light::ambient(Color::BLACK));
    let flat = game.add(plain(4, 4, Color::hex(0x8080ff)));
    for index in 0..1024 {
        let material = Material::default().with_emissive(Color::hex(index % 100)).with_normal_map(flat.clone());
        let place = middle(index % 64, index / 64);
        game.spawn((square(Color::WHITE, 1.0, place.x, place.y), surface(&game, material)));
    }
    assert_pixels(&game.step(1).picture(), 0, |x, y| Color::hex((y * 64 + x) % 100).to_bytes());
    assert_eq!((game.stats().materials, game.stats().draw_calls, game.resource::<Assets>().count()), (100, 1, 101));
    game.find::<With<Surface>>().into_iter().for_each(|entity| _ = game.world().despawn(entity));
    assert_eq!((game.step(2).stats().materials, game.resource::<Assets>().count()), (0, 1));
}

#[test]
fn changes_to_a_material_its_images_and_its_users_all_show() {
    let mut game = stage(1, 1);
    game.spawn(Light::ambient(Color::BLACK));
    let (glow, material) =
        (game.add(plain(2, 2, Color::GREEN)), game.add(Material::default().with_emissive(Color::RED)));
    let entity = game.spawn(floor(Color::WHITE));
    assert_eq!(game.step(1).picture().pixel(0, 0), BLACK);
    game.world().entity_mut(entity).insert(Surface(material.clone()));
    assert_eq!(game.step(1).picture().pixel(0, 0), RED);

    let generation = game.resource::<kineo::render::Textures>().generation();
    game.resource::<Assets>().replace(&material, Material::default().with_emissive(Color::BLUE));
    assert_eq!(game.step(1).picture().pixel(0, 0), BLUE);
    assert_eq!(game.resource::<kineo::render::Textures>().generation(), generation, "a new colour is written in place");
    game.resource::<Assets>().replace(&material, Material::default().with_emissive_map(glow.clone(), Color::WHITE));
    assert_eq!(game.step(1).picture().pixel(0, 0), GREEN);
    game.resource::<Assets>().replace(&glow, plain(40, 3, Color::RED));
    assert_eq!(game.step(1).picture().pixel(0, 0), RED);
    game.world().entity_mut(entity).remove::<Surface>();
    assert_eq!(game.step(1).picture().pixel(0, 0), BLACK);
}

#[test]
fn eight_layers_combine_in_order_and_a_ninth_is_refused() {
    let mut game = stage(16, 1);
    let (mut material, mut expected, mut random) = (Material::default(), vec3(0.8, 0.6, 0.4), Random::seeded(5));
    for (index, op) in
        [LayerOp::Modulate, LayerOp::Add, LayerOp::Blend, LayerOp::Hidden].repeat(2).into_iter().enumerate()
    {
        let color = Color::from_bytes([0; 4].map(|_| random.range(40..200)));
        // Each is too large for a shared page.
        let image = game.add(plain(2100 + index as u32, 2, color));
        material = material.with_layer(TextureLayer::new(image, op).with_opacity(0.8));
        let (top, share) = (color.to_rgb(), color.a * 0.8);
        expected = match op {
            LayerOp::Modulate => expected.lerp(expected * top, share),
            LayerOp::Add => expected + top * share,
            LayerOp::Blend => expected.lerp(top, share),
            LayerOp::Hidden => expected,
        };
    }
    let entity = game
        .spawn((cornered(game.add(plain(16, 1, Color::rgba(0.8, 0.6, 0.4, 0.6)))), surface(&game, material.clone())));
    assert_pixels(&game.step(1).picture(), 2, |_, _| Color::from((expected * 0.6).extend(1.0)).to_bytes());

    let nine = surface(&game, material.with_layer(TextureLayer::new(Handle::default(), LayerOp::Add)));
    game.world().entity_mut(entity).insert(nine);
    let picture = game.step(1).picture();
    assert_eq!([picture.pixel(0, 0), picture.pixel(8, 0)], [[153, 0, 153, 255], BLACK]);
}

#[test]
fn a_layer_repeats_and_scrolls_by_itself() {
    let mut game = stage(8, 4);
    let layer =
        TextureLayer::new(game.add(numbered(4, 4)), LayerOp::Modulate).with_repeats(2.0, 1.0).with_offset(0.25, 0.0);
    game.spawn((
        floor(Color::WHITE).with_size(8.0, 4.0),
        surface(&game, Material::default().with_layer(layer.with_scroll(0.0, 15.0))),
    ));
    for frame in 1..6 {
        assert_pixels(&game.step(1).picture(), 1, |x, y| number((x + 1) % 4, (y + frame) % 4));
    }
}

#[test]
fn bad_numbers_in_a_material_count_as_zero() {
    let (mut game, _) = sunlit(4, 0.0);
    let bad = Color::rgb(f32::NAN, f32::INFINITY, 0.0);
    let material = Material::default()
        .with_emissive(bad)
        .with_specular(bad, f32::NAN)
        .with_height_map(game.add(numbered(4, 4)), f32::NAN);
    let layer = TextureLayer::new(Handle::default(), LayerOp::Modulate).with_repeats(f32::NAN, f32::INFINITY);
    game.spawn((
        floor(Color::WHITE),
        surface(&game, material.with_layer(layer).with_sampling(Sampling::default().with_bias(f32::NAN))),
    ));
    assert_pixels(&game.step(1).picture(), 1, |_, _| [180, 180, 180, 255]);
}

#[test]
fn many_materials_on_a_large_sheet_take_rows_only_for_what_is_shown() {
    let mut game = stage(200, 1);
    let (sheet, flat) = (game.add(plain(128, 128, Color::WHITE)), game.add(plain(1, 1, Color::hex(0x8080ff))));
    for index in 0..200 {
        let material = Material::default().with_ambient(Color::hex(index)).with_normal_map(flat.clone());
        let sprite = cornered(sheet.clone()).with_grid(128, 128).with_frame(index * 80);
        game.spawn((sprite, surface(&game, material), Transform::at(index as f32, 0.0)));
    }
    assert_pixels(&game.step(1).picture(), 0, |x, _| [0, 0, x as u8, 255]);
}

#[test]
fn a_flash_covers_the_light_that_a_material_adds() {
    let mut game = stage(1, 1);
    let glowing = Material::default().with_emissive_map(game.add(plain(1, 1, Color::GREEN)), Color::WHITE);
    game.spawn((floor(Color::BLUE), surface(&game, glowing), Flash::new(Color::RED, 9.0)));
    assert_eq!(game.step(1).picture().pixels(), [RED]);
}

#[test]
fn a_material_holds_for_the_later_calls_of_one_frame() {
    let paint = |mut draw: Draw, assets: Res<Assets>| {
        let material = assets.share(Material::default().with_emissive(Color::GREEN));
        draw.rect(Rect::new(0.0, 0.0, 1.0, 1.0), Color::WHITE);
        draw.with_material(&material).rect(Rect::new(1.0, 0.0, 1.0, 1.0), Color::WHITE);
        draw.with_material(&Handle::default()).rect(Rect::new(2.0, 0.0, 1.0, 1.0), Color::WHITE);
    };
    let mut game = stage_with(3, 1, paint);
    game.spawn(Light::ambient(Color::BLACK));
    assert_eq!(game.step(3).picture().pixels(), [BLACK, GREEN, BLACK]);
}
