//! Pointing at sprites in the world.

use crate::support::*;

#[derive(Resource, Default)]
struct Log(Vec<String>);

fn game() -> Harness {
    let mut game = stage(100, 100);
    let world = game.world();
    world.init_resource::<Log>();
    world.add_observer(|on: On<Click>, names: Query<&Name>, mut log: ResMut<Log>| {
        log.0.push(format!("click {}", names.get(on.entity).unwrap()))
    });
    world.add_observer(|on: On<Hover>, names: Query<&Name>, mut log: ResMut<Log>| {
        log.0.push(format!("hover {}", names.get(on.entity).unwrap()))
    });
    world.add_observer(|on: On<Unhover>, names: Query<&Name>, mut log: ResMut<Log>| {
        log.0.push(format!("unhover {}", names.get(on.entity).unwrap()))
    });
    world.add_observer(|on: On<Dropped>, names: Query<&Name>, mut log: ResMut<Log>| {
        log.0.push(format!("drop on {}", names.get(on.entity).unwrap()))
    });
    game
}

fn log(game: &mut Harness) -> Vec<String> {
    std::mem::take(&mut game.step(2).resource_mut::<Log>().0)
}

fn hovered(game: &mut Harness, x: f32, y: f32) -> Option<Entity> {
    game.step(1).point_at(vec2(x, y)).step(1).resource::<Pointing>().hovered()
}

#[test]
fn the_sprite_that_is_drawn_on_top_is_picked_by_its_box_or_its_pixels() {
    let mut game = game();
    let half = game.add(Image::from_fn(4, 1, |x, _| if x == 2 { Color::WHITE } else { Color::TRANSPARENT }));
    let sprite = Sprite::new(half).with_grid(2, 1).with_frame(1).with_size(20.0, 20.0).with_flip(true, false);
    let top = game.spawn((
        Name::new("top"),
        sprite,
        Transform::at(50.0, 50.0).with_rotation(std::f32::consts::FRAC_PI_2),
        Pickable::ByPixel,
        Z(1.0),
    ));
    let under = game.spawn((Name::new("under"), square(Color::RED, 40.0, 50.0, 50.0), Pickable::ByBox));
    game.spawn((square(Color::BLUE, 100.0, 50.0, 50.0), Layer(1)));
    // Mirrored and then turned, its opaque half is the lower one.
    assert_eq!([55.0, 45.0, 5.0].map(|y| hovered(&mut game, 50.0, y)), [Some(top), Some(under), None]);
    *game.get_mut(top) = Pickable::ByBox;
    assert_eq!(hovered(&mut game, 50.0, 45.0), Some(top));
    game.world().entity_mut(top).insert(Mask::rect(Rect::new(0.0, -10.0, 10.0, 20.0)));
    assert_eq!([55.0, 45.0].map(|y| hovered(&mut game, 50.0, y)), [Some(top), Some(under)]);
    let parent = game.spawn((Name::new("parent"), Transform::IDENTITY, Layer(-1)));
    game.world().entity_mut(top).insert(ChildOf(parent));
    assert_eq!(hovered(&mut game, 50.0, 55.0), Some(under));
    game.world().entity_mut(under).insert(Visible(false));
    assert_eq!(hovered(&mut game, 50.0, 55.0), Some(top));
}

#[test]
fn a_click_needs_both_ends_on_the_sprite_passes_to_parents_and_still_reaches_the_game() {
    let mut game = game();
    game.spawn((
        Name::new("parent"),
        Transform::IDENTITY,
        children![(Name::new("child"), square(Color::RED, 20.0, 50.0, 50.0), Pickable::ByBox)],
    ));
    assert!(game.step(1).click(vec2(50.0, 50.0)).step(1).resource::<Input>().pressed(MouseButton::Left));
    assert_eq!(log(&mut game), ["hover child", "click child", "click parent"]);
    game.hold(MouseButton::Right).step(1).point_at(Vec2::ZERO).release(MouseButton::Right);
    assert_eq!(log(&mut game), ["unhover child"]);
}

#[test]
fn a_drag_moves_in_the_world_and_drops_on_what_is_beneath() {
    let mut game = game();
    game.spawn(Camera::default().with_zoom(2.0));
    let follow =
        |drag: On<Drag>, mut places: Query<&mut Transform>| places.get_mut(drag.entity).unwrap().position += drag.delta;
    game.spawn((Name::new("bin"), square(Color::BLUE, 10.0, 20.0, 0.0), Pickable::ByBox));
    let card =
        game.spawn((Name::new("card"), square(Color::RED, 10.0, 0.0, 0.0), Pickable::ByBox, Draggable, on(follow)));
    game.step(1).point_at(vec2(52.0, 50.0)).hold(MouseButton::Left).step(1).point_at(vec2(54.0, 50.0)).step(1);
    assert_eq!(game.get::<Transform>(card).position, Vec2::ZERO);
    game.point_at(vec2(92.0, 54.0)).step(2).release(MouseButton::Left).step(1);
    assert_eq!(game.get::<Transform>(card).position, vec2(20.0, 2.0));
    assert_eq!(log(&mut game), ["hover card", "unhover card", "hover bin", "drop on bin", "unhover bin", "hover card"]);
    game.hold(MouseButton::Left).step(1).world().despawn(card);
    game.point_at(vec2(10.0, 10.0)).release(MouseButton::Left);
    assert_eq!(log(&mut game), [""; 0]);
}
