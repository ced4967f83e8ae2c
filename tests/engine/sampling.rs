//! Filters, edges and seams.

use crate::support::*;

#[test]
fn atlas_neighbours_do_not_bleed() {
    let mut game = stage(80, 80);
    let colors = [Color::GREEN, Color::RED, Color::BLUE];
    let [_green, red, _blue] = colors.map(|color| game.add(plain(8, 8, color)));
    let sheet =
        game.add(Image::from_fn(24, 24, |x, y| if x / 8 == 1 && y / 8 == 1 { Color::RED } else { Color::CYAN }));
    for sprite in [Sprite::new(red), Sprite::new(sheet).with_grid(3, 3).with_frame(4)] {
        for (scale, rotation) in [(7.3, 0.0), (7.3, 0.4), (0.37, 0.0)] {
            let entity =
                game.spawn((sprite.clone(), Transform::at(40.3, 39.6).with_scale(scale).with_rotation(rotation)));
            let picture = game.step(1).picture();
            assert!(picture.pixels().iter().all(|pixel| [RED, BLACK].contains(pixel)) && picture.pixel(40, 39) == RED);
            game.world().despawn(entity);
        }
    }
    assert_eq!(game.stats().atlas_pages, 1);
}

#[test]
fn tiles_have_no_seams_while_panning_and_zooming() {
    let mut game = stage(64, 48);
    game.world().insert_resource(ClearColor(Color::RED));
    let tile = Sprite::new(game.add(plain(16, 16, Color::WHITE)));
    for index in 0..256 {
        let turn = (index % 3) as f32 * std::f32::consts::FRAC_PI_2;
        let place = Transform::at((index % 16) as f32 * 16.0, (index / 16) as f32 * 16.0).with_rotation(turn);
        game.spawn((tile.clone().with_flip(index % 5 == 0, index % 7 == 0), place));
    }
    let camera = game.spawn(Camera::default());
    for filter in [Filter::Linear, Filter::Nearest] {
        for zoom in [0.37, 1.0, 1.5, 2.71] {
            for step in 0..24 {
                *game.get_mut::<Camera>(camera) = Camera::default().with_zoom(zoom).with_filter(filter);
                game.get_mut::<Transform>(camera).position =
                    vec2(120.0 + step as f32 / 16.0, 120.0 + step as f32 * 0.173);
                assert_pixels(&game.step(1).picture(), 0, |_, _| WHITE);
            }
        }
    }
}

#[test]
fn transparent_edges_have_no_fringe() {
    for hidden in [Color::WHITE, Color::BLACK] {
        let mut game = stage(64, 64);
        game.world().insert_resource(ClearColor(Color::RED));
        let inside = |x, y| uvec2(x, y).as_vec2().distance(Vec2::splat(4.5)) < 4.0;
        let disc =
            game.add(Image::from_fn(10, 10, |x, y| if inside(x, y) { Color::RED } else { hidden.with_alpha(0.0) }));
        game.spawn((Sprite::new(disc), Transform::at(32.0, 32.0).with_scale(5.5)));
        assert_pixels(&game.step(1).picture(), 1, |_, _| RED);
    }
}

#[test]
fn pixel_art_is_exact_in_odd_windows() {
    for (width, height) in [(100, 100), (101, 99)] {
        let mut game = stage(width, height);
        for (side, scale, flip) in
            [8, 7].into_iter().flat_map(|side| [(side, 1, false), (side, 6, false), (side, 6, true)])
        {
            let texel = |x: u32, y: u32| if (x + y).is_multiple_of(2) { WHITE } else { RED };
            let image = game.add(Image::from_fn(side, side, |x, y| Color::from_bytes(texel(x, y))));
            let place = Transform::at(width as f32 / 2.0, height as f32 / 2.0).with_scale(scale as f32);
            let entity = game.spawn((Sprite::new(image).with_filter(Filter::Nearest).with_flip(flip, flip), place));
            let picture = game.step(1).picture();
            let (corner, length) = (extent(&picture, WHITE).min.as_uvec2(), side * scale);
            assert_eq!(corner, (uvec2(width, height) - length) / 2);
            assert_pixels(&picture, 0, |x, y| match (x.wrapping_sub(corner.x), y.wrapping_sub(corner.y)) {
                (x, y) if x < length && y < length => texel(x / scale, y / scale),
                _ => BLACK,
            });
            game.world().despawn(entity);
        }
    }
}

#[test]
fn the_linear_filter_ramps_and_a_sprite_can_overrule_the_camera() {
    let mut game = stage(8, 2);
    let image = game.add(Image::from_fn(2, 1, |x, _| [Color::BLACK, Color::WHITE][x as usize]));
    let sprite = Sprite::new(image).with_size(8.0, 1.0);
    game.spawn((Camera::default().with_filter(Filter::Nearest), Transform::at(4.0, 1.0)));
    game.spawn((sprite.clone(), Transform::at(4.0, 0.5)));
    game.spawn((sprite.with_filter(Filter::Linear), Transform::at(4.0, 1.5)));
    let rows = [[0, 0, 0, 0, 255, 255, 255, 255], [0, 0, 32, 96, 159, 223, 255, 255]];
    assert_pixels(&game.step(1).picture(), 1, |x, y| {
        let level = rows[y as usize][x as usize];
        [level, level, level, 255]
    });
    assert_eq!(game.stats().draw_calls, 1);
}
