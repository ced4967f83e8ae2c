//! Pictures that are drawn below their size.

use crate::support::*;

/// Black and white squares of `side` pixels.
fn checkers(size: u32, side: u32) -> Image {
    Image::from_fn(size, size, |x, y| gray(((x / side + y / side) % 2) as f32))
}

fn sampled(game: &Harness, sampling: Sampling) -> Surface {
    surface(game, Material::default().with_sampling(sampling))
}

#[test]
fn zoomed_out_sprites_do_not_shimmer() {
    let mut game = stage(12, 12);
    let (fine, large) = (game.add(checkers(512, 1)), game.add(checkers(1500, 1)));
    let (camera, entity) = (game.spawn(Camera::default()), game.spawn(Transform::IDENTITY));
    let tiled = Sprite::new(game.add(checkers(32, 1))).with_size(900.0, 900.0);
    for (index, sprite) in
        [Sprite::new(fine.clone()), Sprite::new(fine).with_filter(Filter::Nearest), Sprite::new(large), tiled]
            .into_iter()
            .enumerate()
    {
        game.world().entity_mut(entity).insert(sprite);
        if index == 3 {
            game.world().entity_mut(entity).insert(Tiling::default());
        }
        for (step, zoom) in [0.5, 0.43, 0.3, 0.17, 0.09, 0.05].into_iter().enumerate() {
            game.get_mut::<Camera>(camera).zoom = zoom;
            *game.get_mut::<Transform>(camera) =
                Transform::at(step as f32 * 0.37, 0.61).with_rotation(step as f32 * 0.2);
            assert_pixels(&game.step(1).picture(), 2, |_, _| [128, 128, 128, 255]);
        }
    }
}

#[test]
fn no_mipmap_reaches_a_neighbouring_frame_or_image() {
    let mut game = stage(40, 40);
    let _neighbours: Vec<_> = (1..20).map(|side| game.add(plain(side * 7, 90, Color::BLUE))).collect();
    let sheet =
        game.add(Image::from_fn(111, 111, |x, y| if x / 37 == 1 && y / 37 == 1 { Color::RED } else { Color::CYAN }));
    let entity = game.spawn(Transform::IDENTITY);
    for sprite in [Sprite::new(game.add(plain(83, 45, Color::RED))), Sprite::new(sheet).with_grid(3, 3).with_frame(4)] {
        for (tiled, scale) in (0..16).map(|step| (step % 2 == 1, 0.9 * 0.8_f32.powi(step))) {
            let (at, mut entity) = (
                Transform::at(20.5, 20.5).with_rotation(scale).with_scale_xy(scale, scale.sqrt()),
                game.world().entity_mut(entity),
            );
            entity.remove::<Tiling>().insert((sprite.clone(), at));
            if tiled {
                entity.insert(Tiling::scaled(0.3));
            }
            let picture = game.step(1).picture();
            assert!(
                picture.pixels().iter().all(|pixel| [RED, BLACK].contains(pixel)) && picture.pixel(20, 20) == RED,
                "at {scale}"
            );
        }
    }
}

#[test]
fn levels_are_chosen_mixed_and_biased_as_stated() {
    // The red of levels 0 and 1 is stripes of 0 and 1, and from level 2 on it is a half. Green is a half from level 1.
    let mut game = stage(8, 8);
    let stripes = game.add(Image::from_fn(64, 64, |x, _| Color::rgb((x / 2 % 2) as f32, (x % 2) as f32, 0.0)));
    let entity = game.spawn(cornered(stripes));
    let (plain, nearest) = (Sampling::default(), Sampling::default().with_mipmaps(Mipmaps::Nearest));
    let cases = [
        (0.5, plain, [[0, 128], [255, 128]]),
        (0.25, plain, [[128, 128], [128, 128]]),
        (0.5, plain.with_bias(0.5), [[64, 128], [191, 128]]),
        (0.5, nearest.with_bias(0.4), [[0, 128], [255, 128]]),
        (0.5, nearest.with_bias(0.6), [[128, 128], [128, 128]]),
        (1.0, plain.with_bias(2.0), [[128, 128], [128, 128]]),
        (1.0 / 3.0, plain.with_bias(-4.0), [[0, 255], [0, 0]]),
        (1.0 / 3.0, plain.with_mipmaps(Mipmaps::Off), [[0, 255], [0, 0]]),
    ];
    for (scale, sampling, expected) in cases {
        let surface = sampled(&game, sampling);
        game.world().entity_mut(entity).insert((surface, Transform::IDENTITY.with_scale(scale)));
        let picture = game.step(1).picture();
        println!("{scale} {sampling:?}");
        (0..).zip(expected).for_each(|(x, [red, green])| assert_near(picture.pixel(x, 3), [red, green, 0, 255], 1));
    }
}

#[test]
fn anisotropy_keeps_a_squeezed_picture_sharp_the_other_way() {
    let mut game = stage(8, 8);
    let image = game.add(Image::from_fn(64, 64, |x, y| Color::rgb((x % 2) as f32, f32::from(y % 8 == 1), 0.0)));
    let squeezed = Transform::IDENTITY.with_scale_xy(1.0, 0.125);
    let entity = game.spawn((cornered(image), squeezed));
    assert_pixels(&game.step(1).picture(), 1, |x, _| [(x % 2 * 255) as u8, 32, 0, 255]);
    *game.get_mut::<Transform>(entity) =
        Transform { position: vec2(8.0, 0.0), rotation: std::f32::consts::FRAC_PI_2, ..squeezed };
    assert_pixels(&game.step(1).picture(), 1, |_, y| [(y % 2 * 255) as u8, 32, 0, 255]);
    let surface = sampled(&game, Sampling::default().with_anisotropy(1));
    game.world().entity_mut(entity).insert(surface);
    assert_pixels(&game.step(1).picture(), 1, |_, _| [128, 32, 0, 255]);
}

#[test]
fn an_odd_image_keeps_its_last_column_and_a_soft_one_its_spread() {
    let mut game = stage(17, 8);
    let image = game.add(Image::from_fn(33, 8, |x, _| if x == 32 { Color::RED } else { Color::BLACK }));
    game.spawn((cornered(image), Transform::at(0.5, 0.0).with_scale(0.5)));
    // One texel in a clear image: all its light is there, although it spreads past where the ink is.
    let dot = game.add(Image::from_fn(32, 16, |x, y| Color::GREEN.with_alpha(f32::from((x, y) == (8, 8)))));
    game.spawn((cornered(dot), Transform::at(0.0, 4.0).with_scale(0.25)));
    let picture = game.step(1).picture();
    assert_near(picture.pixel(16, 1), [128, 0, 0, 255], 1);
    assert_near(picture.pixel(2, 6), [0, 16, 0, 255], 1);
}

#[test]
fn mipmaps_follow_images_that_come_later_and_change() {
    let mut game = stage(2, 1);
    let first = game.add(plain(64, 64, Color::RED));
    game.spawn((Sprite::new(first.clone()).with_size(1.0, 1.0), Transform::at(0.5, 0.5)));
    assert_eq!(game.step(1).picture().pixels(), [RED, BLACK]);
    game.spawn((Sprite::new(game.add(plain(300, 200, Color::BLUE))).with_size(1.0, 1.0), Transform::at(1.5, 0.5)));
    game.resource::<Assets>().replace(&first, plain(64, 64, Color::GREEN));
    assert_eq!(game.step(1).picture().pixels(), [GREEN, BLUE]);
    assert_eq!(game.step(1).stats().other_calls, 0);
}

#[test]
fn skipping_hidden_pixels_allows_for_mipmaps() {
    let pictures = [1.0, 0.998].map(|alpha| {
        let (mut game, mut random) = (stage(32, 32), Random::seeded(1));
        let inside = |x: u32, y: u32| (6..58).contains(&x) && (6..58).contains(&y);
        let image = game.add(Image::from_fn(64, 64, |x, y| Color::WHITE.with_alpha(f32::from(inside(x, y)))));
        for _ in 0..900 {
            let sprite =
                Sprite::new(image.clone()).with_tint(Color::hsv(random.range(0.0..360.0), 1.0, 1.0).with_alpha(alpha));
            game.spawn((
                sprite,
                Transform::from(random.point_in(Rect::new(0.0, 0.0, 32.0, 32.0)))
                    .with_scale(random.range(0.1..1.1_f32).powi(3)),
            ));
        }
        assert_eq!(game.step(1).stats().depth_calls, usize::from(alpha == 1.0));
        game.picture()
    });
    assert_same(&pictures[0], &pictures[1], 2);
}
