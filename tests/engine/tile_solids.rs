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
