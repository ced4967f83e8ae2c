//! The debug overlay.

use kineo::render::BatchBreaks;

use crate::support::*;

#[test]
fn its_key_steps_through_figures_and_outlines_and_back() {
    let mut game = stage(600, 400);
    game.spawn(square(Color::BLACK, 41.0, 400.0, 100.0));
    game.spawn((Occluder::rect(40.0, 40.0), Transform::at(400.0, 200.0)));
    game.spawn((Light::point(50.0).with_height(0.0), Transform::at(500.5, 300.5)));
    let [off, figures, outlines, off_again] = [(); 4].map(|()| (game.step(1).picture(), game.tap(Key::F3)).0);
    assert!(off == off_again && off.pixels().iter().all(|pixel| *pixel == BLACK));
    assert!(figures.pixels().iter().filter(|pixel| pixel[0] > 200).count() > 100);
    for (x, y) in [(379, 100), (420, 200), (550, 300)] {
        assert!(figures.pixel(x, y) == BLACK && outlines.pixel(x, y)[1] > 50, "({x}, {y})");
    }
}

#[test]
fn each_batch_after_the_first_has_a_reason() {
    let mut game = stage(8, 8);
    let (large, custom) = (
        game.add(Image::filled(2049, 1, Color::RED)),
        shader(&game, "fn fragment(pixel: Pixel) -> vec4f { return vec4f(1); }"),
    );
    let custom = surface(&game, custom);
    game.spawn(floor(Color::RED));
    game.spawn(floor(Color::RED).with_blend(Blend::Multiply));
    game.spawn(Sprite::new(large));
    game.spawn((floor(Color::RED), custom));
    game.spawn(Panel::default());
    let stats = game.step(1).stats();
    assert_eq!(
        (stats.draw_calls, stats.breaks),
        (5, BatchBreaks { lists: 1, shaders: 1, images: 1, blends: 1, lights: 0 })
    );
}
