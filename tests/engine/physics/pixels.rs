//! Colliders that follow an image.

use super::*;

/// Solid from y = 100 down, but for a closed cave.
fn hill(game: &mut Harness) -> (Entity, Handle<Image>) {
    let mut image = plain(300, 400, Color::TRANSPARENT);
    image.rect(ivec2(0, 100), ivec2(299, 399), Color::WHITE).circle(ivec2(190, 320), 30, Ink::ERASE);
    let image = game.add(image);
    (game.spawn((PixelCollider::new(image.clone()), Transform::at(1000.0, 0.0))), image)
}

fn is_solid(game: &Harness, x: f32, y: f32) -> bool {
    !physics(game).at_point(vec2(1000.0 + x, y), HitFilter::SOLID).is_empty()
}

#[test]
fn opaque_pixels_are_solid_and_holes_are_not() {
    let mut game = empty();
    hill(&mut game);
    game.step(1);
    for (x, y) in (-2..62).flat_map(|x| (0..82).map(move |y| (x as f32 * 5.0 + 0.5, y as f32 * 5.0 + 0.5))) {
        let from_cave = vec2(x, y).distance(vec2(190.5, 320.5)) - 30.5;
        let expected = Rect::new(0.0, 100.0, 300.0, 300.0).contains(vec2(x, y)) && from_cave > 0.0;
        assert!(from_cave.abs() < 2.0 || is_solid(&game, x, y) == expected, "at {x}, {y}");
    }
}

#[test]
fn a_sleeper_falls_into_a_pit_that_is_dug_under_it() {
    let mut game = empty();
    let ((_, image), cube) = (hill(&mut game), game.spawn(cube(1060.0, 50.0)));
    assert_close(at(game.step(200), cube), (1060.0, 90.0), 0.5);
    assert!(physics(&game).is_asleep(cube));
    let before = game.find::<With<Collider>>();
    game.resource::<Assets>().edit(&image).unwrap().rect(ivec2(30, 0), ivec2(90, 199), Ink::ERASE);
    assert_close(at(game.step(100), cube), (1060.0, 190.0), 1.0);
    let after = game.find::<With<Collider>>();
    assert_eq!((after.len(), after.iter().filter(|piece| !before.contains(piece)).count()), (before.len(), 2));
}

#[test]
fn the_pieces_go_with_the_pixels_and_with_the_component() {
    let mut game = empty();
    let (hill, image) = hill(&mut game);
    assert_eq!(game.step(1).find::<With<Collider>>().len(), 12);
    game.resource::<Assets>().replace(&image, plain(10, 10, Color::WHITE));
    assert_eq!(game.step(1).find::<With<Collider>>().len(), 1);
    assert!(is_solid(&game, 5.0, 5.0) && !is_solid(&game, 5.0, 150.0));
    game.world().entity_mut(hill).remove::<PixelCollider>();
    assert!(!is_solid(game.step(1), 5.0, 5.0));
}
