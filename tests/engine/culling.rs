//! Exactly what is in view is drawn, however long it has been still.

use kineo::bevy_ecs::entity_disabling::Disabled;
use proptest::prelude::*;

use crate::support::*;

#[derive(Component)]
struct Marker;

const WORLD: Rect = Rect::new(-4000.0, -4000.0, 8000.0, 8000.0);

/// Fills the world with enough still sprites out of view that they are filed away.
fn crowd(game: &mut Harness) {
    game.world().spawn_batch((0..2000).map(|i| (tagged(0), Transform::at(i as f32 * 20.0, -9000.0))));
}

/// The tags in view, by looking at every sprite.
fn in_view(game: &mut Harness) -> Vec<u32> {
    let camera = camera(game);
    let (zoom, center) = (game.get::<Camera>(camera).zoom, game.get::<Transform>(camera).position);
    let view = Rect::centered(center, vec2(1280.0, 720.0) / zoom);
    let world = game.world();
    let mut sprites = world.query::<(&Sprite, &Transform, Option<&ChildOf>, Option<&Visible>)>();
    let seen = sprites.iter(world).filter(|(sprite, transform, child_of, visible)| {
        let above = child_of.map_or(Vec2::ZERO, |child_of| world.get::<Transform>(child_of.0).unwrap().position);
        *visible != Some(&Visible(false))
            && Rect::centered(above + transform.position, sprite.size.unwrap()).overlaps(view)
    });
    let mut tags: Vec<_> = seen.map(|(sprite, ..)| u32::from_be_bytes(sprite.tint.to_bytes()) >> 8).collect();
    tags.sort();
    tags
}

proptest! {
    #![proptest_config(seeded(8))]

    #[test]
    fn culling_agrees_with_brute_force(seed: u64) {
        let (mut game, mut random) = (logic(|_| {}), Random::seeded(seed));
        let camera = game.spawn(Camera::default());
        let groups = [(); 3].map(|()| game.spawn(Transform::default()));
        let mut entities = Vec::new();
        for frame in 0..60_u32 {
            for index in 0..if frame % 25 == 0 { 4000 } else { 5 } {
                entities.push(game.spawn((tagged(frame * 4000 + index), Transform::from(random.point_in(WORLD).round()))));
            }
            for _ in 0..*random.pick(&[0, 0, 40, 900]).unwrap() {
                let index = random.range(0..entities.len());
                let mut entity = game.world().entity_mut(entities[index]);
                match random.range(0..10) {
                    0 => game.world().entity_mut(entities.swap_remove(index)).despawn(),
                    1 => _ = entity.insert(Marker),
                    2 => _ = entity.remove::<(Marker, Disabled, ChildOf)>(),
                    3 => _ = entity.insert(Disabled),
                    4 => _ = entity.insert(Visible(random.chance(0.5))),
                    5 => _ = entity.insert(ChildOf(*random.pick(&groups).unwrap())),
                    6 => entity.get_mut::<Sprite>().unwrap().size = Some(Vec2::splat(*random.pick(&[3.0, 201.0, 2001.0]).unwrap())),
                    _ => entity.get_mut::<Transform>().unwrap().position = random.point_in(WORLD).round(),
                }
            }
            if random.chance(0.1) {
                game.get_mut::<Transform>(groups[0]).position = random.point_in(Rect::new(0.0, 0.0, 900.0, 900.0)).round();
            }
            game.get_mut::<Transform>(camera).position = random.point_in(WORLD).round() + 0.25;
            game.get_mut::<Camera>(camera).zoom = *random.pick(&[1.0, 1.0, 0.5, 4.0, 0.125]).unwrap();

            let mut drawn = drawn_tags(game.step(1));
            drawn.sort();
            prop_assert_eq!(drawn, in_view(&mut game));
        }
    }
}

#[test]
fn statistics_count_what_was_left_out() {
    let mut game = logic(|_| {});
    crowd(&mut game);
    game.spawn((tagged(1), Transform::at(-4.0, 100.0)));
    game.spawn((tagged(2), Transform::at(-6.0, 100.0)));
    for _ in 0..12 {
        assert_eq!(drawn_tags(game.step(1)), [1]);
        assert_eq!((game.stats().drawn, game.stats().culled), (1, 2001));
    }
}

#[test]
fn a_still_sprite_appears_when_its_image_grows_into_view() {
    let mut game = logic(|_| {});
    crowd(&mut game);
    let image = game.add(plain(2, 2, Color::WHITE));
    game.spawn((Sprite::new(image.clone()), Transform::at(-700.0, 100.0)));
    assert_eq!(game.step(12).stats().drawn, 0);
    game.resource::<Assets>().replace(&image, plain(1500, 2, Color::WHITE));
    assert_eq!(game.step(1).stats().drawn, 1);
    assert_eq!(game.step(12).stats().drawn, 1);
}

#[test]
fn still_sprites_with_parallax_are_found_where_they_are_drawn() {
    let mut game = logic(|_| {});
    crowd(&mut game);
    let parent = game.spawn((tagged(1), Transform::at(50.0, 50.0), Parallax::new(0.0)));
    game.spawn((tagged(2), ChildOf(parent)));
    let camera = camera(game.step(12));
    game.get_mut::<Transform>(camera).position.x += 50_000.0;
    assert_eq!(drawn_tags(game.step(1)), [1, 2]);
    game.world().entity_mut(parent).insert(Disabled);
    assert_eq!(drawn_tags(game.step(1)), [2]);
    game.world().entity_mut(parent).remove::<(Parallax, Disabled)>();
    assert_eq!(drawn_tags(game.step(1)), [0; 0]);
}

#[test]
fn a_turned_camera_keeps_the_corners_of_its_view() {
    let mut game = stage(60, 20);
    game.spawn((Camera::default(), Transform::default().with_rotation(std::f32::consts::FRAC_PI_2)));
    game.spawn(square(Color::RED, 2.0, 9.0, 29.0));
    assert_eq!(extent(&game.step(1).picture(), RED), Rect::new(58.0, 0.0, 2.0, 2.0));
}
