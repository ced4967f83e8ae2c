//! Each of a sprite's settings, against pixels worked out by hand.

use std::f32::consts::FRAC_PI_2;

use kineo::render::{DrawList, Textures};

use crate::support::*;

/// The picture of one sprite of a 4×2 numbered image, in a window of 12×12.
fn draw(style: impl Fn(Sprite) -> Sprite, transform: Transform) -> Image {
    let mut game = stage(12, 12);
    game.spawn((style(Sprite::new(game.add(numbered(4, 2)))), transform));
    game.step(1).picture()
}

/// Black, but for `texel(x, y)` in a box.
fn boxed([left, top, width, height]: [u32; 4], texel: impl Fn(u32, u32) -> [u8; 4]) -> impl Fn(u32, u32) -> [u8; 4] {
    move |x, y| match (x.wrapping_sub(left), y.wrapping_sub(top)) {
        (x, y) if x < width && y < height => texel(x, y),
        _ => BLACK,
    }
}

#[test]
fn a_sprite_is_centred_with_y_down() {
    assert_pixels(&draw(|sprite| sprite, Transform::at(5.0, 3.0)), 0, boxed([3, 2, 4, 2], number));
}

#[test]
fn the_anchor_stays_at_the_position() {
    let picture = draw(|sprite| sprite.with_anchor(Anchor::BOTTOM_LEFT), Transform::at(5.0, 3.0));
    assert_pixels(&picture, 0, boxed([5, 1, 4, 2], number));
}

#[test]
fn rotation_is_clockwise() {
    let picture = draw(|sprite| sprite.with_anchor(Anchor::TOP_LEFT), Transform::at(6.0, 6.0).with_rotation(FRAC_PI_2));
    assert_pixels(&picture, 0, boxed([4, 6, 2, 4], |x, y| number(y, 1 - x)));
}

#[test]
fn size_and_scale_multiply() {
    let sharp = |sprite: Sprite| sprite.with_size(4.0, 6.0).with_filter(Filter::Nearest);
    let picture = draw(sharp, Transform::at(6.0, 6.0).with_scale_xy(2.0, 1.0));
    assert_pixels(&picture, 0, boxed([2, 3, 8, 6], |x, y| number(x / 2, y / 3)));
}

#[test]
fn regions_and_grids_pick_their_texels() {
    let at = Transform::at(6.0, 6.0);
    let corner = |sprite: Sprite| sprite.with_anchor(Anchor::TOP_LEFT);
    let region = draw(|sprite| corner(sprite).with_region(1, 1, 2, 1), at);
    assert_pixels(&region, 0, boxed([6, 6, 2, 1], |x, _| number(x + 1, 1)));
    let cell = draw(|sprite| corner(sprite).with_grid(2, 2).with_frame(3), at);
    assert_pixels(&cell, 0, boxed([6, 6, 2, 1], |x, _| number(x + 2, 1)));
    let both = draw(|sprite| corner(sprite).with_region(1, 0, 3, 2).with_grid(3, 1).with_frame(1), at);
    assert_pixels(&both, 0, boxed([6, 6, 1, 2], |_, y| number(2, y)));
}

#[test]
fn flipping_mirrors_about_the_anchor_as_a_negative_scale_does() {
    let anchored = |sprite: Sprite| sprite.with_anchor(vec2(0.25, 0.0));
    let flipped = draw(|sprite| anchored(sprite).with_flip(true, false), Transform::at(6.0, 6.0));
    assert_eq!(flipped, draw(anchored, Transform::at(6.0, 6.0).with_scale_xy(-1.0, 1.0)));
    assert_pixels(&flipped, 0, boxed([3, 6, 4, 2], |x, y| number(3 - x, y)));
    let upside_down = draw(|sprite| anchored(sprite).with_flip(false, true), Transform::at(6.0, 6.0));
    assert_pixels(&upside_down, 0, boxed([5, 4, 4, 2], |x, y| number(x, 1 - y)));
}

#[test]
fn one_colour_value_gives_one_result() {
    let value = [160, 32, 32, 255];
    let (color, mut game) = (Color::from_bytes(value), stage(16, 4));
    let folder = tempfile::tempdir().unwrap();
    plain(4, 4, color).save(folder.path().join("texel.png")).unwrap();
    game.world().insert_resource(ClearColor(color));
    game.spawn((Sprite::solid(Color::GREEN, 12.0, 4.0), Transform::at(10.0, 2.0)));
    game.spawn(square(color, 4.0, 6.0, 2.0));
    game.spawn((Sprite::new(game.add(plain(4, 4, Color::WHITE))).with_tint(color), Transform::at(10.0, 2.0)));
    game.spawn((
        Sprite::new(game.resource::<Assets>().load(folder.path().join("texel.png"))),
        Transform::at(14.0, 2.0),
    ));
    assert_pixels(&game.step(1).picture(), 1, |_, _| value);
}

#[test]
fn each_blend_follows_its_formula() {
    let (below, above, alpha) = ([0.2, 0.6, 0.9], [0.8, 0.5, 0.1], 0.6);
    let formulas: [(Blend, fn(f32, f32) -> f32); 4] = [
        (Blend::Normal, |_, above| above),
        (Blend::Add, |below, above| below + above),
        (Blend::Multiply, |below, above| below * above),
        (Blend::Screen, |below, above| 1.0 - (1.0 - below) * (1.0 - above)),
    ];
    let mut game = stage(4, 1);
    game.world().insert_resource(ClearColor(Color::rgb(below[0], below[1], below[2])));
    let image = game.add(plain(1, 1, Color::rgba(above[0], above[1], above[2], alpha)));
    for (x, (blend, _)) in formulas.iter().enumerate() {
        game.spawn((Sprite::new(image.clone()).with_blend(*blend), Transform::at(x as f32 + 0.5, 0.5)));
    }
    assert_pixels(&game.step(1).picture(), 1, |x, _| {
        let [r, g, b] =
            [0, 1, 2].map(|i| below[i] * (1.0 - alpha) + formulas[x as usize].1(below[i], above[i]) * alpha);
        Color::rgb(r, g, b).to_bytes()
    });
}

#[test]
fn opacity_and_visibility_are_inherited_but_tint_is_not() {
    let mut game = stage(3, 1);
    let parent = game.spawn((square(Color::RED.with_alpha(0.5), 1.0, 0.5, 0.5), Opacity(0.8)));
    let child = game.spawn((square(Color::WHITE, 1.0, 1.0, 0.0), ChildOf(parent)));
    game.spawn((square(Color::GREEN, 1.0, 1.0, 0.0), Opacity(0.5), Visible(true), ChildOf(child)));
    let shown = [[102, 0, 0, 255], [204, 204, 204, 255], [0, 102, 0, 255]];
    assert_pixels(&game.step(1).picture(), 1, |x, _| shown[x as usize]);

    game.world().entity_mut(child).insert(Visible(false));
    assert_pixels(&game.step(1).picture(), 1, |x, _| if x == 0 { shown[0] } else { BLACK });
    assert_eq!((game.stats().drawn, game.stats().culled), (1, 2));
    game.world().entity_mut(child).remove::<Visible>();
    game.get_mut::<Opacity>(parent).0 = 0.4;
    assert_near(game.step(1).picture().pixel(2, 0), [0, 51, 0, 255], 1);
}

#[test]
fn a_flash_fills_the_shape_fades_and_goes() {
    let mut game = stage(3, 1);
    game.world().insert_resource(ClearColor(Color::BLUE));
    let image = game.add(Image::from_fn(3, 1, |x, _| Color::RED.with_alpha(1.0 - x as f32 / 2.0)));
    let sprite = game.spawn((Sprite::new(image), Transform::at(1.5, 0.5), Flash::new(Color::GREEN, 0.5)));
    assert_pixels(&game.step(1).picture(), 1, |x, _| [GREEN, [0, 128, 127, 255], BLUE][x as usize]);
    assert_pixels(&game.step(15).picture(), 1, |x, _| [[128, 127, 0, 255], [64, 64, 127, 255], BLUE][x as usize]);
    assert_eq!(game.stats().draw_calls, 1);
    assert_eq!(game.step(16).picture().pixel(0, 0), RED);
    assert!(!game.world().entity(sprite).contains::<Flash>());
}

#[test]
fn parallax_scrolls_slower_and_is_inherited() {
    let mut game = stage(100, 20);
    let far = game.spawn((square(Color::RED, 2.0, 50.0, 5.0), Parallax::new(0.25)));
    game.spawn((square(Color::GREEN, 2.0, 0.0, 5.0), ChildOf(far)));
    game.spawn((square(Color::BLUE, 2.0, 50.0, 15.0), Parallax::new(0.0)));
    game.spawn(square(Color::WHITE, 2.0, 50.0, 18.0));
    let xs = |game: &mut Harness| {
        let picture = game.step(1).picture();
        [RED, GREEN, BLUE, WHITE].map(|color| extent(&picture, color).center().x)
    };
    assert_eq!(xs(&mut game), [50.0; 4]);
    let camera = camera(&mut game);
    game.get_mut::<Transform>(camera).position.x += 40.0;
    assert_eq!(xs(&mut game), [40.0, 40.0, 50.0, 10.0]);
}

#[test]
fn a_baked_sprite_gives_its_four_world_vertices() {
    let mut game = logic(|_| {});
    let sprite = Sprite::new(game.add(numbered(4, 2))).with_anchor(Anchor::TOP_LEFT);
    let parent = game.spawn(Transform::at(100.0, 50.0).with_rotation(FRAC_PI_2).with_scale(2.0));
    let child = game.spawn((sprite.clone(), Transform::at(10.0, 0.0), ChildOf(parent)));
    let expected = [vec2(100.0, 70.0), vec2(100.0, 78.0), vec2(96.0, 78.0), vec2(96.0, 70.0)];
    game.step(1);
    let listed: Vec<_> = game.resource::<DrawList>().views()[0].quads().map(|quad| quad.vertices()).collect();
    assert_eq!(listed, [expected]);
    let cel = game.resource_mut::<Textures>().prepare_cel(&sprite.image, sprite.cut, 0, &Handle::default()).unwrap();
    assert_eq!(sprite.bake(&cel, game.get::<WorldTransform>(child).affine()).vertices(), expected);
}

#[test]
fn changes_to_a_sprite_show_in_the_same_frame() {
    let mut game = stage(1, 1);
    let entity = game.spawn(square(Color::RED, 1.0, 0.5, 0.5));
    assert_eq!(game.step(10).picture().pixel(0, 0), RED);
    game.get_mut::<Sprite>(entity).tint = Color::WHITE;
    assert_eq!(game.step(1).picture().pixel(0, 0), WHITE);
    game.get_mut::<Sprite>(entity).image = game.add(plain(2, 2, Color::BLUE));
    assert_eq!(game.step(1).picture().pixel(0, 0), BLUE);
    game.world().entity_mut(entity).remove::<Sprite>();
    assert_eq!(game.step(1).picture().pixel(0, 0), BLACK);
}
