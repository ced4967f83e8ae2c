//! Each kind of light and each term of the model, against the CPU.

use std::f32::consts::{FRAC_PI_2, PI};

use kineo::gpu::{GpuOptions, wgpu};

use crate::{model::*, support::*};

const SIDE: u32 = 96;
const CLAY: Color = Color::hex(0xe0c090);

fn night() -> (Light, Transform) {
    (Light::ambient(Color::rgb(0.1, 0.15, 0.2)), Transform::IDENTITY)
}

fn kinds() -> Vec<(Light, Transform)> {
    let at = Transform::at(30.3, 41.7).with_rotation(0.4);
    let colored = |light: Light| light.with_color(Color::rgb(1.0, 0.7, 0.4)).with_specular(Color::rgb(0.3, 0.6, 0.9));
    let lights = [
        Light::point(20.0),
        Light::point(70.0),
        Light::point(150.0),
        Light::point(400.0).with_intensity(0.8),
        Light::point(60.0).with_height(3.0).with_ambient(Color::rgb(0.1, 0.3, 0.2)),
        Light::point(90.0).with_attenuation(0.5, 0.01, 0.0004).with_ambient(gray(0.2)),
        Light::point(45.0).with_attenuation(0.0, 0.08, 0.0).abrupt(),
        Light::spot(120.0, 1.0),
        Light::spot(90.0, 1.0)
            .with_cone(0.5, 1.6, 2.5)
            .with_height(30.0)
            .with_tilt(1.2)
            .with_intensity(1.0)
            .with_ambient(gray(0.2)),
        Light::spot(60.0, 5.0).with_tilt(0.0),
        Light::directional().with_tilt(0.6).with_ambient(gray(0.1)),
    ];
    lights.map(|light| (colored(light), at)).to_vec()
}

/// Lights a floor with each set of lights in turn.
fn check(
    mut game: Harness,
    material: Option<Material>,
    bumpy: bool,
    sets: impl Iterator<Item = Vec<(Light, Transform)>>,
) {
    let (normals, plain) = (dome(SIDE), material.clone().unwrap_or_default());
    let floor = game.spawn(floor(CLAY).with_size(SIDE as f32, SIDE as f32));
    if let Some(material) = material {
        let surface =
            surface(&game, if bumpy { material.with_normal_map(game.add(normals.clone())) } else { material });
        game.world().entity_mut(floor).insert(surface);
    }
    for lights in sets {
        let spawned: Vec<_> = lights.iter().map(|light| game.spawn(light.clone())).collect();
        println!("{lights:?}");
        assert_pixels(&game.step(1).picture(), 2, |x, y| {
            let n = if bumpy { normal_of(normals.pixel(x, y)) } else { Vec3::Z };
            shade(&lights, &plain, CLAY, middle(x, y), n).to_bytes()
        });
        assert_eq!(game.stats().draw_calls, 1);
        spawned.into_iter().for_each(|light| _ = game.world().despawn(light));
    }
}

fn each_kind() -> impl Iterator<Item = Vec<(Light, Transform)>> {
    let together = kinds().into_iter().map(|(light, at)| (light.with_intensity(0.2), at)).chain([night()]).collect();
    kinds().into_iter().map(|light| vec![night(), light]).chain([
        together,
        vec![night()],
        vec![night(), night()],
        vec![],
    ])
}

fn glossy(highlight: Highlight) -> Material {
    let material = Material::default().with_ambient(Color::rgb(0.9, 0.5, 0.7)).with_diffuse(Color::rgb(0.4, 0.8, 0.6));
    material
        .with_emissive(Color::rgb(0.05, 0.0, 0.1))
        .with_specular(Color::rgb(0.8, 0.7, 0.6), 12.0)
        .with_highlight(highlight)
}

#[test]
fn every_light_on_a_plain_sprite() {
    check(stage(SIDE, SIDE), None, false, each_kind());
}

#[test]
fn every_light_on_a_flat_matt_material() {
    let tinted = Color::rgb(0.9, 0.5, 0.7);
    let material = Material::default().with_ambient(tinted).with_diffuse(tinted).with_emissive(gray(0.1));
    check(stage(SIDE, SIDE), Some(material), false, each_kind());
}

#[test]
fn every_light_and_term_with_both_highlights() {
    for (highlight, bumpy) in [(Highlight::Blinn, true), (Highlight::Phong, true), (Highlight::Phong, false)] {
        check(stage(SIDE, SIDE), Some(glossy(highlight)), bumpy, each_kind());
    }
}

#[test]
fn lights_need_no_more_than_webgl2_has() {
    let small = || {
        Harness::new(|app: &mut App| {
            app.insert_resource(GpuOptions {
                limits: Some(wgpu::Limits::downlevel_webgl2_defaults()),
                ..Default::default()
            });
            app.insert_resource(Window::new("test", SIDE, SIDE));
        })
    };
    check(small(), None, false, each_kind().skip(11).take(1));
    check(small(), Some(glossy(Highlight::Blinn)), true, each_kind().skip(11).take(1));
}

#[test]
fn lights_add_to_white_by_default() {
    check(stage(SIDE, SIDE), None, false, kinds().into_iter().take(2).map(|light| vec![light]));
}

#[test]
fn a_turned_zoomed_and_offset_view_is_lit_alike() {
    for material in [Material::default(), glossy(Highlight::Blinn)] {
        let (mut game, far) = (stage(160, 90), vec2(20_000.0, -9_000.0));
        let camera =
            Camera::default().with_viewport(Rect::new(0.25, 0.1, 0.7, 0.9)).with_fit(Fit::Stretch(vec2(90.0, 100.0)));
        let camera = game.spawn((camera.with_zoom(1.3), Transform::from(far + 40.0).with_rotation(0.7)));
        let lights = kinds()
            .into_iter()
            .filter(|(light, _)| !light.abrupt)
            .map(|(light, at)| (light.with_intensity(0.2), Transform { position: at.position + far, ..at }));
        let lights: Vec<_> = lights.chain([night()]).collect();
        game.world().spawn_batch(lights.clone());
        game.spawn((Sprite::solid(CLAY, 900.0, 900.0), Transform::from(far), surface(&game, material.clone())));
        let (picture, view) = (game.step(1).picture(), *game.get::<View>(camera));
        assert_pixels(&picture, 2, |x, y| match view.contains(middle(x, y)) {
            true => shade(&lights, &material, CLAY, view.to_world(middle(x, y)), Vec3::Z).to_bytes(),
            false => BLACK,
        });
    }
}

#[test]
fn there_is_no_cap_on_the_lights_over_one_sprite() {
    for material in [Material::default(), Material::default().with_specular(gray(0.01), 8.0)] {
        let mut game = stage(320, 256);
        game.spawn((floor(Color::WHITE), surface(&game, material)));
        game.spawn(Light::ambient(Color::BLACK));
        let (place, mut count) = (|index: u32| uvec2(index % 40, index / 40) * 8 + 4, 0);
        for wanted in [15, 16, 17, 257, 1000] {
            (count..wanted)
                .for_each(|index| _ = game.spawn((Light::point(4.0), Transform::from(place(index).as_vec2() + 0.5))));
            count = wanted;
            let picture = game.step(1).picture();
            for index in 0..1280 {
                let (pool, between) = (
                    picture.pixel(place(index).x, place(index).y),
                    picture.pixel(place(index).x - 4, place(index).y - 4),
                );
                assert_eq!((pool[0] > 240, between), (index < count, BLACK), "light {index} of {count}");
            }
            assert_eq!((game.stats().lights, game.stats().draw_calls), (count as usize, 1));
        }
    }
}

#[test]
fn three_hundred_lights_on_one_pixel_all_count() {
    let lights =
        (0..300).map(|i| (Light::point(80.0).with_intensity(0.003), Transform::at(40.0 + (i % 17) as f32, 40.0)));
    check(stage(SIDE, SIDE), Some(glossy(Highlight::Blinn)), false, [lights.chain([night()]).collect()].into_iter());
}

#[test]
fn a_light_outside_the_view_is_not_culled_with_its_sprite() {
    let pictures = [false, true].map(|with_sprite| {
        let mut game = stage(64, 64);
        game.world().spawn_batch([night()]);
        game.spawn(floor(CLAY));
        let light = game.spawn((Light::point(100.0), Transform::at(-30.0, 30.0)));
        with_sprite.then(|| _ = game.world().entity_mut(light).insert(Sprite::solid(Color::RED, 8.0, 8.0)));
        game.step(1).picture()
    });
    assert!(pictures[0].pixel(0, 30)[0] > 150 && pictures[0] == pictures[1]);
}

#[test]
fn a_child_light_is_in_place_on_its_first_frame() {
    let mut game = stage_with(128, 8, |mut commands: Commands| {
        commands.spawn((Transform::at(100.0, 0.0), children![(Light::point(8.0), Transform::at(10.0, 0.0))]));
    });
    game.spawn(floor(Color::WHITE));
    game.spawn(Light::ambient(Color::BLACK));
    let picture = game.step(1).picture();
    assert!(picture.pixel(110, 0)[0] > 230 && picture.pixel(0, 0) == BLACK && picture.pixel(100, 0) == BLACK);
}

#[test]
fn translucent_layers_are_each_lit_by_their_own_normals() {
    let (mut game, normals) = (stage(SIDE, SIDE), dome(SIDE));
    let lights = vec![night(), (Light::point(90.0).with_intensity(2.5), Transform::at(20.0, 60.0))];
    game.world().spawn_batch(lights.clone());
    let (glass, material) = (Color::rgb(0.4, 0.8, 1.0), glossy(Highlight::Blinn));
    game.spawn(floor(CLAY));
    let bumps = surface(&game, material.clone().with_normal_map(game.add(normals.clone())));
    game.spawn((floor(glass.with_alpha(0.4)).with_size(96.0, 96.0), bumps));
    game.spawn(floor(Color::RED.with_alpha(0.2)));
    assert_pixels(&game.step(1).picture(), 2, |x, y| {
        let lit = |material, color, n| Color::from_bytes(shade(&lights, material, color, middle(x, y), n).to_bytes());
        let (plain, above) = (Material::default(), lit(&material, glass, normal_of(normals.pixel(x, y))));
        lit(&plain, CLAY, Vec3::Z).mix(above, 0.4).mix(lit(&plain, Color::RED, Vec3::Z), 0.2).to_bytes()
    });
    assert_eq!(game.stats().draw_calls, 1);
}

#[test]
fn masks_choose_the_layers_that_a_light_reaches() {
    let mut game = stage(4, 1);
    let sun = |color| Light::directional().with_tilt(FRAC_PI_2).with_color(color);
    game.spawn(Light::ambient(Color::BLACK).with_layers(LayerMask::except([100])));
    game.spawn(sun(Color::RED).with_layers(LayerMask::only([-3, 0])));
    game.spawn(sun(Color::BLUE).with_layers(LayerMask::only([0, 7])));
    for (x, layer) in [-3, 0, 7, 100].into_iter().enumerate() {
        game.spawn((square(Color::WHITE, 1.0, x as f32 + 0.5, 0.5), Layer(layer)));
    }
    assert_eq!(game.step(1).picture().pixels(), [RED, [255, 0, 255, 255], BLUE, WHITE]);
}

#[test]
fn things_and_cameras_can_opt_out() {
    let mut game =
        stage_with(6, 1, |mut draw: Draw| _ = draw.lit(false).rect(Rect::new(3.0, 0.0, 1.0, 1.0), Color::RED));
    game.spawn(Light::ambient(Color::BLACK));
    game.spawn((
        Unlit,
        square(Color::RED, 1.0, 0.5, 0.5),
        children![(Shape::rect(1.0, 1.0).with_fill(Color::RED), Transform::at(1.0, 0.0))],
    ));
    game.spawn((square(Color::RED, 1.0, 2.5, 0.5), surface(&game, Material::default().unlit())));
    game.spawn((square(Color::BLUE, 1.0, 4.5, 0.5), Flash::new(Color::RED, 9.0)));
    game.spawn(square(Color::GREEN, 1.0, 5.5, 0.5));
    // What multiplies is not lit, or it would darken all this again.
    game.spawn(floor(Color::WHITE).with_blend(Blend::Multiply));
    assert_eq!(game.step(1).picture().pixels(), [RED, RED, RED, RED, RED, BLACK]);
    let camera = camera(&mut game);
    game.world().entity_mut(camera).insert(Unlit);
    assert_eq!(game.step(1).picture().pixel(5, 0), GREEN);
}

#[test]
fn lights_obey_visibility_opacity_scale_and_parallax() {
    let mut game = stage(SIDE, SIDE);
    game.spawn(night());
    game.spawn(floor(CLAY));
    game.spawn((Visible(false), children![Light::point(500.0)]));
    game.spawn((
        Opacity(0.5),
        Parallax::new(0.5),
        Transform::at(10.0, 20.0).with_scale(2.0),
        children![Light::point(30.0)],
    ));
    game.spawn((Camera::default(), Transform::at(88.0, 48.0)));
    let lights = [night(), (Light::point(60.0).with_intensity(0.5), Transform::at(-10.0, 20.0))];
    assert_pixels(&game.step(1).picture(), 2, |x, y| {
        shade(&lights, &Material::default(), CLAY, middle(x, y), Vec3::Z).to_bytes()
    });
}

#[test]
fn a_cookie_turns_with_its_light_and_repeats_under_a_sun() {
    for material in [Material::default(), Material::default().with_ambient(Color::BLACK)] {
        let mut game = stage(64, 64);
        game.spawn(Light::ambient(Color::BLACK));
        game.spawn((floor(Color::WHITE), surface(&game, material)));
        // It is too large for a shared page.
        let cookie = game.add(Image::from_fn(2400, 8, |x, _| if x < 1200 { Color::RED } else { Color::BLUE }));
        let light = (Light::point(30.0), Transform::at(32.0, 32.0).with_rotation(FRAC_PI_2));
        let entity = game.spawn((light.0.clone().with_cookie(cookie), light.1));
        let lights = [(Light::ambient(Color::BLACK), Transform::IDENTITY), light];
        assert_pixels(&game.step(1).picture(), 2, |x, y| {
            shade(&lights, &Material::default(), if y < 32 { Color::RED } else { Color::BLUE }, middle(x, y), Vec3::Z)
                .to_bytes()
        });

        let sun = Light::directional().with_tilt(FRAC_PI_2).with_cookie(game.add(numbered(8, 8)));
        game.world().entity_mut(entity).insert((sun, Transform::at(5.0, 4.0)));
        assert_pixels(&game.step(1).picture(), 1, |x, y| number((x + 7) % 8, y % 8));
    }
}

#[test]
fn bad_lights_give_defined_pictures() {
    let at = Transform::at(8.5, 8.5);
    let (point, spot) = (Light::point(20.0), Light::spot(20.0, 1.0).with_tilt(FRAC_PI_2).with_height(9.0));
    let dark = Light::point(1.0).with_intensity(0.0);
    let pairs = [
        (point.clone().with_attenuation(0.0, 0.0, 0.0), point.clone()),
        (point.clone().with_attenuation(-1.0, f32::NAN, 0.0), point.clone()),
        (spot.clone().with_cone(PI, 1.0, 1.0), spot.clone().with_cone(1.0, 1.0, 1.0)),
        (spot.clone().with_cone(0.5, 1.0, -2.0), spot.clone().with_cone(1.0, 1.0, 1.0)),
        (spot.clone().with_cone(f32::NAN, -1.0, f32::NAN), dark.clone()),
        (Light::point(0.0).with_shadows(), dark.clone()),
        (Light::point(-5.0), dark.clone()),
        (Light::point(f32::NAN), dark.clone()),
        (point.clone().with_height(30.0), dark.clone()),
        (point.clone().with_height(0.0).with_attenuation(0.0, 0.0, 1.0), dark.clone()),
        (point.clone().with_intensity(f32::NAN), dark.clone()),
        (point.clone().with_color(Color::rgb(f32::NAN, f32::INFINITY, 0.0)), dark.clone()),
        (
            point.clone().with_range(f32::INFINITY).with_radius(f32::INFINITY).with_shadows(),
            point.clone().with_range(1e6),
        ),
        (point.clone().with_intensity(f32::INFINITY), Light::ambient(gray(100.0))),
    ];
    for material in [Material::default(), Material::default().with_ambient(gray(0.9))] {
        let mut game = stage(17, 17);
        game.spawn(night());
        game.spawn((floor(CLAY), surface(&game, material)));
        let light = game.spawn((dark.clone(), at));
        for (bad, same) in &pairs {
            println!("{bad:?}");
            let [bad, same] = [bad, same].map(|value| {
                *game.get_mut::<Light>(light) = value.clone();
                game.step(1).picture()
            });
            assert_same(&bad, &same, 1);
        }
    }
}

#[test]
fn a_lit_scene_survives_minimising_and_a_lost_device() {
    let mut game = stage(80, 60);
    game.world().spawn_batch(
        kinds().into_iter().map(|(light, at)| (light.with_intensity(0.2).with_shadows(), at)).chain([night()]),
    );
    game.spawn(floor(CLAY));
    let bumps = surface(&game, glossy(Highlight::Blinn).with_normal_map(game.add(dome(64))));
    game.spawn((square(CLAY, 12.0, 50.0, 40.0), bumps, Occluder::circle(6.0)));
    let camera = camera(game.step(1));
    game.world().entity_mut(camera).insert(Effects::default().then(Bloom::default()));
    let before = game.step(2).picture();
    for (width, height) in [(0, 0), (800, 0), (1, 1), (40_000, 2)] {
        game.resize(width, height, 1.0).step(2);
    }
    assert_eq!(game.resize(80, 60, 1.0).step(1).picture(), before);
    assert_eq!(game.lose_device().step(1).picture(), before);
}

#[test]
fn an_ambient_light_that_has_faded_out_is_black_and_a_hidden_one_is_gone() {
    let mut game = stage(1, 1);
    game.spawn(floor(Color::WHITE));
    let ambient = game.spawn((Light::ambient(Color::GRAY), Opacity(0.0)));
    assert_eq!(game.step(1).picture().pixels(), [BLACK]);
    game.world().entity_mut(ambient).insert(Visible(false));
    assert_eq!(game.step(1).picture().pixels(), [WHITE]);
}
