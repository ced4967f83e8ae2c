//! Cameras that draw in images.

use crate::support::*;

/// A camera that draws layer 1 in a new image, while the window shows the other layers.
fn target(game: &mut Harness, width: u32, height: u32) -> (Handle<Image>, Entity) {
    let (image, window) = (game.add(Image::target(width, height)), camera(game));
    game.get_mut::<Camera>(window).layers = LayerMask::except([1]);
    let camera = Camera::default().with_target(image.clone()).with_layers(LayerMask::only([1]));
    (image, game.spawn((camera, Transform::at(width as f32 / 2.0, height as f32 / 2.0))))
}

#[test]
fn translucency_is_the_same_by_way_of_a_target() {
    let mut game = stage(4, 2);
    game.world().insert_resource(ClearColor(Color::BLUE));
    let (image, _) = target(game.step(1), 4, 1);
    game.spawn((cornered(image), Transform::at(0.0, 1.0)));
    let (glass, glow) = (
        Sprite::solid(Color::WHITE.with_alpha(0.5), 2.0, 1.0),
        Sprite::solid(Color::rgba(1.0, 0.4, 0.0, 0.3), 2.0, 1.0),
    );
    for layer in [0, 1] {
        game.spawn((glass.clone(), Transform::at(1.0, 0.5), Layer(layer)));
        game.spawn((glow.clone().with_blend(Blend::Add), Transform::at(2.0, 0.5), Layer(layer)));
    }
    let picture = game.step(1).picture();
    assert_near(picture.pixel(0, 1), [128, 128, 255, 255], 1);
    assert_pixels(&picture, 1, |x, _| picture.pixel(x, 0));
}

#[test]
fn a_target_is_an_image_like_any_other_in_the_same_frame() {
    let mut game = stage(12, 4);
    let (image, drawer) = target(game.step(1), 8, 4);
    let source = game.spawn((cornered(game.add(numbered(8, 4))), Layer(1)));
    game.spawn(cornered(image.clone()).with_grid(2, 1).with_frame(1));
    game.spawn((cornered(image.clone()).with_size(1.0, 1.0), Transform::at(4.0, 0.0)));
    let layer = TextureLayer::new(image.clone(), LayerOp::Modulate).with_repeats(0.5, 1.0);
    game.spawn((
        floor(Color::WHITE),
        Transform::at(8.0, 0.0).with_scale(4.0 / 1024.0),
        surface(&game, Material::default().with_layer(layer)),
    ));
    assert_pixels(&game.step(1).picture(), 1, |x, y| match (x, y) {
        (..4, _) => number(x + 4, y),
        (4, 0) => [64, 32, 200, 255],
        (..8, _) => BLACK,
        _ => number(x - 8, y),
    });

    // Its mipmaps follow what is drawn, and its picture outlasts its camera.
    *game.get_mut::<Sprite>(source) = floor(Color::GREEN);
    assert_eq!(game.step(1).picture().pixel(4, 0), GREEN);
    game.world().despawn(drawer);
    assert_eq!(game.step(2).picture().pixel(0, 3), GREEN);
    game.resource::<Assets>().replace(&image, Image::target(8, 4));
    assert_eq!(game.step(1).picture().pixel(0, 3), BLACK);
}

#[test]
fn a_target_is_left_out_of_its_own_picture_and_takes_no_input() {
    let mut game = stage(4, 4);
    let (image, drawer) = target(game.step(1), 2, 2);
    game.get_mut::<Camera>(drawer).layers = LayerMask::ALL;
    game.spawn((square(Color::RED, 1.0, 0.5, 0.5), Layer(1)));
    game.spawn((cornered(image), Transform::at(1.0, 1.0)));
    assert_pixels(
        &game.point_at(vec2(1.0, 1.0)).step(3).picture(),
        0,
        |x, y| if (x, y) == (1, 1) { RED } else { BLACK },
    );
    game.world().entity_mut(drawer).insert(Effects::default().then(Grading::default()));
    assert_pixels(&game.step(3).picture(), 0, |x, y| if (x, y) == (1, 1) { RED } else { BLACK });
    assert!(game.resource::<Cursor>().camera.is_some_and(|camera| camera != drawer));
}

#[test]
fn a_target_is_lit_and_has_a_background_and_effects_of_its_own() {
    let mut game = stage(2, 1);
    let (image, drawer) = target(game.step(1), 2, 1);
    game.get_mut::<Camera>(drawer).background = Some(Color::BLUE);
    game.world().entity_mut(drawer).insert(Effects::default().then(Grading { gain: gray(0.4), ..Default::default() }));
    game.spawn(Light::ambient(Color::RED));
    game.spawn((square(Color::WHITE, 1.0, 0.5, 0.5), Layer(1)));
    game.spawn((cornered(image), Unlit));
    assert_eq!(game.step(1).picture().pixels(), [[102, 0, 0, 255], [0, 0, 102, 255]]);
}

#[test]
#[should_panic = "make it with `Image::target`"]
fn an_ordinary_image_is_no_target() {
    let mut game = logic(|_| {});
    game.spawn(Camera::default().with_target(game.add(numbered(4, 4))));
    game.step(1);
}
