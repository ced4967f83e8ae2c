//! Tiles that stop light and bodies.

use bevy_ecs::system::RunSystemOnce;
use kineo::tilemap::{Solidity, TileShape};

use crate::{support::*, tiles::*};

/// Tile 1 is solid, 2 is a slope that rises to the right, and 3 is a one-way ledge.
fn shaped(game: &Harness) -> Tileset {
    let slope = TileShape::polygon([vec2(0.0, 16.0), vec2(16.0, 0.0), vec2(16.0, 16.0)]);
    let ledge = TileShape::rect(Rect::new(0.0, 0.0, 16.0, 4.0)).with_solidity(Solidity::OneWay);
    colors(game).with_solid([1]).with_shape(2, slope).with_shape(3, ledge)
}

#[test]
fn a_tiled_wall_lets_no_light_through_until_it_is_dug() {
    let mut game = stage(96, 64);
    game.spawn(floor(Color::WHITE));
    game.spawn(Light::ambient(Color::BLACK));
    let wall = game.spawn((filled(shaped(&game), ivec2(-40, 2), ivec2(40, 2), 1), Transform::at(48.0, 0.0)));
    let lamp = game.spawn(Light::point(200.0).with_shadows());
    for x in [16.0, 40.3, 48.0, 64.0] {
        game.get_mut::<Transform>(lamp).position = vec2(x, 20.0);
        let picture = game.step(1).picture();
        assert!(picture.pixel(48, 10)[0] > 60 && (49..64).all(|y| picture.row(y).iter().all(|&pixel| pixel == BLACK)));
    }
    game.get_mut::<TileLayer>(wall).set(ivec2(1, 2), None);
    assert!(game.step(1).picture().pixel(74, 56)[0] > 60);
}

#[test]
fn shapes_are_merged_and_an_edit_remakes_only_what_it_changes() {
    let mut game = logic(|_| {});
    let layer = game.spawn(filled(shaped(&game), ivec2(0, 0), ivec2(95, 9), 1));
    let before = game.step(1).find::<With<Occluder>>();
    assert_eq!(before.len(), 3);
    game.get_mut::<TileLayer>(layer).set(ivec2(40, 0), None);
    let after = game.step(1).find::<With<Occluder>>();
    assert_eq!((after.len(), before.iter().filter(|old| after.contains(old)).count()), (5, 2));
    game.get_mut::<TileLayer>(layer).set_blocking(true, false);
    assert!(game.step(1).find::<With<Occluder>>().is_empty());
    let other = filled(shaped(&game), ivec2(-1, -1), ivec2(-1, -1), 1);
    game.world().entity_mut(layer).insert(other);
    assert_eq!(game.step(1).find::<With<Occluder>>().len(), 1);
    let saved = game.get::<TileLayer>(layer).clone();
    game.get_mut::<TileLayer>(layer).set(ivec2(-1, -1), None);
    assert!(game.step(1).find::<With<Occluder>>().is_empty());
    *game.get_mut(layer) = saved;
    assert_eq!(game.step(1).find::<With<Occluder>>().len(), 1);
    game.world().entity_mut(layer).remove::<TileLayer>();
    assert!(game.step(1).find::<With<ChildOf>>().is_empty());
}

#[test]
fn a_rectangle_of_the_world_touches_only_solid_area() {
    let mut game = logic(|_| {});
    let mut layer = filled(shaped(&game), IVec2::ZERO, IVec2::ZERO, 1);
    layer.set(ivec2(2, 0), Tile::new(2).with_flip(true, false));
    layer.set(ivec2(4, 0), Tile::new(3));
    let entity = game.spawn((layer, Transform::at(100.0, 0.0).with_scale(2.0)));
    let ask = move |tiles: Tiles| {
        let spots = [(96.0, 0.0), (96.1, 0.0), (110.0, 10.0), (132.0, 0.0), (166.0, 24.0), (188.0, 4.0), (230.0, 0.0)];
        assert_eq!(
            spots.map(|(x, y)| tiles.touches_solid(Rect::new(x, y, 4.0, 4.0))),
            [false, true, true, false, true, false, false]
        );
        assert!(
            tiles.touches(Rect::new(230.0, 0.0, 4.0, 4.0), Solidity::OneWay)
                && tiles.touches_solid(Rect::new(-1e9, -1e9, 2e9, 2e9))
        );
        assert_eq!(
            Vec::from_iter(tiles.at(vec2(229.0, 31.0)).map(|(layer, tile, _)| (layer, tile))),
            [(entity, Tile::new(3))]
        );
    };
    game.step(1).world().run_system_once(ask).unwrap();
    assert_eq!(game.get::<TileLayer>(entity).center_of(game.get(entity), ivec2(2, -1)), vec2(180.0, -16.0));
}

#[cfg(feature = "physics")]
mod bodies {
    use super::*;

    #[test]
    fn a_tiled_wall_stops_a_fast_body_even_at_its_joints() {
        let mut game = logic(|_| {});
        let wall = game.spawn(filled(shaped(&game), ivec2(20, -40), ivec2(20, 40), 1));
        game.step(2);
        let shoot = |game: &mut Harness, y: f32, speed: f32| {
            let body = (Body::dynamic().with_gravity_scale(0.0), Collider::circle(2.0), Velocity::new(speed, 0.0));
            let ball = game.spawn((body, Transform::at(0.0, y)));
            let x = game.step(20).get::<Transform>(ball).position.x;
            game.world().despawn(ball);
            x
        };
        for (y, speed) in [0.0, 16.0, 24.0, 512.0].into_iter().flat_map(|y| [(y, 2000.0), (y, 30_000.0)]) {
            let x = shoot(&mut game, y, speed);
            assert!(x < 320.0, "at {y} and {speed}, it got to {x}");
        }
        game.get_mut::<TileLayer>(wall).set(ivec2(20, 1), None);
        assert!(shoot(game.step(2), 24.0, 2000.0) > 336.0);
    }

    #[test]
    fn a_character_crosses_the_joints_of_tiles_and_chunks_at_full_speed() {
        // Columns of different depths cannot be merged.
        for (index, speed) in [(1, 300.0), (1, -300.0), (3, 300.0)] {
            let mut game = logic(|_| {});
            let mut ground = filled(shaped(&game), ivec2(-50, 0), ivec2(50, 0), index);
            (-25..25).for_each(|x| ground.set(ivec2(x * 2, 1), Tile::new(1)));
            game.spawn(ground);
            let walker = (Character::default().with_max_step(0.0), Collider::rect(12.0, 20.0));
            let hero = game.spawn((walker, Transform::at(-speed, -14.0)));
            let mut last = game.step(30).get::<Transform>(hero).position;
            for _ in 0..180 {
                game.get_mut::<Velocity>(hero).linear.x = speed;
                let now = game.step(1).get::<Transform>(hero).position;
                assert!((now.x - last.x - speed / 60.0).abs() < 0.05 && (now.y + 10.0).abs() < 0.5, "{last} to {now}");
                assert!(game.get::<Character>(hero).is_grounded());
                last = now;
            }
        }
    }

    #[test]
    fn a_character_climbs_a_slope_of_tiles_and_jumps_up_through_a_ledge() {
        let mut game = logic(|_| {});
        let mut ground = filled(shaped(&game), ivec2(25, 0), ivec2(60, 0), 1);
        ground.fill(ivec2(32, -1), ivec2(60, -1), Tile::new(1));
        ground.fill(ivec2(33, -2), ivec2(60, -2), Tile::new(1));
        ground.fill(ivec2(34, -5), ivec2(60, -5), Tile::new(3));
        [ivec2(31, -1), ivec2(32, -2)].into_iter().for_each(|cell| ground.set(cell, Tile::new(2)));
        game.spawn(ground);
        let hero = game.spawn((Character::default(), Collider::rect(12.0, 20.0), Transform::at(450.0, -14.0)));
        for _ in 0..120 {
            game.get_mut::<Velocity>(hero).linear.x = 100.0;
            game.step(1);
        }
        assert!(game.get::<Transform>(hero).position.abs_diff_eq(vec2(635.0, -42.0), 15.0));
        *game.get_mut::<Velocity>(hero) = Velocity::new(0.0, -500.0);
        assert!((game.step(90).get::<Transform>(hero).position.y + 90.0).abs() < 0.5);
    }
}
