//! Clip rectangles and masks.

use crate::support::*;

#[test]
fn clips_nest_and_reach_all_that_descends_from_them() {
    let mut game = stage(12, 8);
    let mesh = game.add(Mesh::new(Topology::TriangleFan, Rect::new(-20.0, -20.0, 40.0, 40.0).corners()));
    let outer = game.spawn((
        Mask::rect(Rect::new(0.0, 0.0, 4.0, 3.0)),
        Transform::at(2.0, 1.0).with_scale(2.0),
        Sprite::solid(Color::RED, 40.0, 40.0),
    ));
    let inner = game.spawn((Mask::rect(Rect::new(-9.0, 0.0, 10.0, 9.0)), Transform::at(0.0, 1.0), ChildOf(outer)));
    let leaf = game.spawn((Shape::circle(30.0).with_fill(Color::GREEN), ChildOf(inner), Layer(3)));
    game.spawn((Model::new(mesh).with_tint(Color::BLUE), Transform::at(23.0, 0.0), ChildOf(outer)));
    game.spawn((square(Color::WHITE, 40.0, 0.0, 0.0), Mask::rect(Rect::new(11.0, 7.0, 1.0, 1.0))));
    let expected = |x, y| match (x, y) {
        (2..4, 3..7) => GREEN,
        (8..=9, 1..7) => BLUE,
        (2..=9, 1..7) => RED,
        (11, 7) => WHITE,
        _ => BLACK,
    };
    assert_pixels(&game.step(1).picture(), 0, expected);
    assert_eq!(game.stats().draw_calls, 1);

    game.world().entity_mut(inner).remove::<Mask>();
    assert_pixels(
        &game.step(1).picture(),
        0,
        |x, y| if expected(x, y) == BLACK || x == 11 { expected(x, y) } else { GREEN },
    );
    game.world().entity_mut(leaf).remove::<ChildOf>();
    assert_pixels(&game.step(1).picture(), 0, |_, _| GREEN);
}

#[test]
fn an_image_masks_by_its_alpha_and_turns_with_its_entity() {
    let mut game = stage(6, 6);
    let ramp = game.add(Image::from_fn(4, 2, |x, _| Color::BLUE.with_alpha(x as f32 * 0.2 + 0.2)));
    let at = Transform::at(3.0, 3.0).with_rotation(std::f32::consts::FRAC_PI_2);
    let entity = game.spawn((Mask::image(ramp), at, children![Sprite::solid(Color::RED, 20.0, 20.0)]));
    let open = |x, y| if (2..4).contains(&x) && (1..5).contains(&y) { y as u8 * 51 } else { 0 };
    assert_pixels(&game.step(1).picture(), 1, |x, y| [open(x, y), 0, 0, 255]);
    game.get_mut::<Mask>(entity).inverted = true;
    assert_pixels(&game.step(1).picture(), 1, |x, y| [255 - open(x, y), 0, 0, 255]);
    for area in [Rect::default(), Rect::new(f32::NAN, 0.0, 1.0, 1.0)] {
        *game.get_mut::<Mask>(entity) = Mask::rect(area);
        assert_pixels(&game.step(1).picture(), 0, |_, _| BLACK);
    }
}

#[test]
fn a_masked_sprite_hides_nothing_and_one_frame_drawing_can_be_clipped() {
    let mut game = stage_with(4, 1, |mut draw: Draw| {
        draw.within(Rect::new(1.0, 0.0, 1.0, 1.0)).sprite(&floor(Color::GREEN), Vec2::ZERO);
        draw.within(Rect::new(2.0, 0.0, 1.0, 1.0))
            .circle(Vec2::ZERO, 9.0, Color::BLUE)
            .within(None)
            .rect(Rect::new(3.0, 0.0, 1.0, 1.0), Color::WHITE);
    });
    (0..9).for_each(|_| _ = game.spawn(floor(Color::RED)));
    game.spawn((floor(Color::WHITE), Mask::rect(Rect::new(9.0, 0.0, 1.0, 1.0))));
    assert_eq!(game.step(1).picture().pixels(), [RED, GREEN, BLUE, WHITE]);
    assert_eq!(game.stats().depth_calls, 1);
}

#[test]
fn a_clip_reads_no_image_even_after_a_mask_has() {
    let mut game = stage(4, 1);
    let large = game.add(Image::from_fn(2100, 1, |x, _| Color::RED.with_alpha(f32::from(x > 0))));
    game.spawn((cornered(large), Mask::rect(Rect::new(0.0, 0.0, 3.0, 1.0))));
    let masked = game.spawn((square(Color::BLUE, 9.0, 0.0, 0.0), Mask::image(game.add(plain(2, 2, Color::WHITE)))));
    assert_eq!(game.step(1).picture().pixels(), [BLUE, RED, RED, BLACK]);
    game.world().despawn(masked);
    assert_eq!(game.step(1).picture().pixels(), [BLACK, RED, RED, BLACK]);
}
