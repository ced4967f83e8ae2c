//! Hierarchies and interpolation.

use std::time::Duration;

use proptest::prelude::*;

use crate::support::*;

#[derive(Component)]
struct Child;

#[test]
fn what_is_spawned_in_update_is_in_place_in_that_frame() {
    let spawn = |mut commands: Commands| {
        commands.spawn((Transform::at(100.0, 0.0), children![(Child, square(Color::RED, 4.0, 10.0, 0.0))]));
    };
    let ask = |child: Single<Entity, With<Child>>, worlds: WorldTransforms| {
        assert_eq!(worlds.position(*child), Some(vec2(110.0, 0.0)));
    };
    let mut game = Harness::new(move |app: &mut App| {
        app.insert_resource(Window::new("test", 120, 4)).add_systems(Update, (spawn, ask).chain());
    });
    assert_eq!(extent(&game.step(1).picture(), RED), Rect::new(108.0, 0.0, 4.0, 2.0));
    let child = game.find::<With<Child>>()[0];
    assert_eq!(game.get::<WorldTransform>(child).position(), vec2(110.0, 0.0));
}

#[test]
fn the_stages_run_in_their_order() {
    let mut game = logic(|app| {
        let place = |mut one: Single<(&mut Transform, &Sprite)>| one.0.position.x = one.1.frame as f32;
        let check = |one: Single<&WorldTransform, With<Sprite>>| assert_eq!(one.position().x, 7.0);
        app.add_systems(PostUpdate, check.after(Stage::Propagate).before(Stage::Bake));
        app.add_systems(PostUpdate, place.after(Stage::Animate).before(Stage::Propagate));
    });
    game.spawn((tagged(1), Flipbook::looping([7])));
    game.step(1);
    let quads = game.resource::<kineo::render::DrawList>().views()[0].quads();
    assert_eq!(quads.map(|quad| quad.bounds().center().x).collect::<Vec<_>>(), [7.0]);
}

fn expected(world: &World, entity: Entity) -> Affine2 {
    let Transform { position, rotation, scale } = *world.get(entity).unwrap();
    let above = world.get::<ChildOf>(entity).map_or(Affine2::IDENTITY, |child_of| expected(world, child_of.0));
    above * Affine2::from_scale_angle_translation(scale, rotation, position)
}

proptest! {
    #![proptest_config(seeded(12))]

    #[test]
    fn world_transforms_follow_any_change_of_family(seed: u64, count in prop::sample::select(vec![8, 300, 3000])) {
        let (mut game, mut random) = (logic(|_| {}), Random::seeded(seed));
        let mut entities: Vec<Entity> = Vec::new();
        for _ in 0..25 {
            let world = game.world();
            entities.retain(|&entity| world.get_entity(entity).is_ok());
            entities.resize_with(count, || world.spawn(Transform::default()).id());
            for _ in 0..*random.pick(&[0, 1, 5, count]).unwrap() {
                // Parents come earlier in the list, which rules out cycles.
                let index = random.range(1..count);
                let among = if random.chance(0.5) { index.min(3) } else { index };
                let parent = Some(entities[random.range(0..among)]).filter(|&parent| world.get_entity(parent).is_ok());
                let Ok(mut entity) = world.get_entity_mut(entities[index]) else { continue };
                match (random.range(0..16), parent) {
                    (0, _) => entity.despawn(),
                    (1, _) => _ = entity.remove::<ChildOf>(),
                    (2, _) => _ = entity.detach_all_children(),
                    (3..9, Some(parent)) => _ = entity.insert(ChildOf(parent)),
                    _ => {
                        let place = Transform::from(random.direction() * 9.0).with_scale_xy(random.range(0.7..1.3), -1.0);
                        *entity.get_mut().unwrap() = place;
                    }
                }
            }
            if random.chance(0.3) {
                world.query::<&mut Transform>().iter_mut(world).for_each(|mut each| each.rotation = random.range(-9.0..9.0));
            }
            let world = &*game.step(1).world();
            for &entity in entities.iter().filter(|&&entity| world.get_entity(entity).is_ok()) {
                prop_assert!(world.get::<WorldTransform>(entity).unwrap().affine().abs_diff_eq(expected(world, entity), 1e-3));
            }
        }
    }
}

#[test]
fn what_has_not_moved_is_not_marked_as_changed() {
    let mut game = logic(|_| {});
    let [mover, still] = [(); 2].map(|()| game.spawn(Interpolated::default()));
    let [child, _] = [mover, still].map(|parent| game.spawn((Transform::default(), ChildOf(parent))));
    let changed = |moved: Query<Entity, Changed<WorldTransform>>| moved.iter().collect::<Vec<_>>();
    game.step(3).world().run_system_cached(changed).unwrap();
    game.get_mut::<Transform>(mover).position.x = 1.0;
    let mut moved = game.step(1).world().run_system_cached(changed).unwrap();
    moved.retain(|entity| ![mover, child].contains(entity));
    assert_eq!(moved, []);
}

#[test]
fn interpolation_moves_the_picture_but_not_the_transform() {
    let mut game = logic(|app| {
        app.insert_resource(Time::<Fixed>::from_duration(Duration::from_millis(40)));
        app.add_systems(FixedUpdate, |mut mover: Single<&mut Transform, With<Interpolated>>| mover.position.x += 40.0);
    });
    let mover = game.spawn(Interpolated::default());
    let child = game.spawn((Transform::at(0.0, 5.0), ChildOf(mover)));
    game.set_frame_time(Duration::from_millis(10)).step(4);
    for frame in 1..10 {
        let drawn = game.step(1).get::<WorldTransform>(child).position();
        assert!(drawn.abs_diff_eq(vec2(frame as f32 * 10.0, 5.0), 1e-3));
        assert_eq!(game.get::<Transform>(mover).position.x, (frame / 4 + 1) as f32 * 40.0);
    }
    game.get_mut::<Transform>(mover).position.x = 1000.0;
    assert_eq!(game.step(1).get::<WorldTransform>(mover).position().x, 1000.0, "a move in Update is a jump");
    assert!((game.step(3).get::<WorldTransform>(mover).position().x - 1010.0).abs() < 1e-3);
    game.world().entity_mut(mover).remove::<Interpolated>();
    assert_eq!(game.step(1).get::<WorldTransform>(mover).position().x, 1040.0);
}

#[test]
fn each_of_very_many_is_interpolated_at_its_own_pace() {
    let mut game = logic(|app| {
        app.insert_resource(Time::<Fixed>::from_duration(Duration::from_millis(40)));
        app.add_systems(FixedUpdate, |mut movers: Query<&mut Transform, With<Interpolated>>| {
            movers.iter_mut().for_each(|mut mover| mover.position.x += mover.position.y);
        });
    });
    let pace = |index: usize| (index % 7) as f32;
    let movers = (0..30_000).map(|index| (Interpolated::default(), Transform::at(0.0, pace(index))));
    let movers = Vec::from_iter(game.world().spawn_batch(movers));
    game.set_frame_time(Duration::from_millis(30)).step(3);
    for (index, mover) in movers.into_iter().enumerate() {
        assert!((game.get::<WorldTransform>(mover).position().x - pace(index) * 1.25).abs() < 1e-3, "{index}");
    }
}

#[test]
fn interpolation_turns_the_short_way_and_can_be_snapped() {
    let mut game = logic(|app| {
        app.insert_resource(Time::<Fixed>::from_duration(Duration::from_millis(40)));
        app.add_systems(FixedUpdate, |mut movers: Query<(&mut Transform, &mut Interpolated, Has<Child>)>| {
            for (mut transform, mut interpolated, snap) in &mut movers {
                transform.rotation = 6.0;
                snap.then(|| interpolated.snap());
            }
        });
    });
    let [smooth, snapped] = [game.spawn(Interpolated::default()), game.spawn((Interpolated::default(), Child))];
    game.set_frame_time(Duration::from_millis(60)).step(1);
    let angle = 6.0 - std::f32::consts::TAU;
    assert!((game.get::<WorldTransform>(smooth).rotation() - angle / 2.0).abs() < 1e-4);
    assert!((game.get::<WorldTransform>(snapped).rotation() - angle).abs() < 1e-4);
}

#[test]
fn what_is_spawned_after_propagation_waits_for_the_next_frame() {
    let mut game = stage(3, 1);
    let joiner = game.spawn((square(Color::GREEN, 1.0, 2.5, 0.5), Layer(1)));
    game.spawn(square(Color::BLUE, 1.0, 2.5, 0.5));
    let late = move |mut commands: Commands| {
        commands.spawn((square(Color::RED, 1.0, 0.5, 0.5), children![square(Color::RED, 1.0, 1.0, 0.0)]));
        commands.spawn(square(Color::WHITE, 9.0, 50.0, 0.0));
        commands.spawn(Transform::default()).add_child(joiner);
    };
    game.resource_mut::<Schedules>()
        .add_systems(PostUpdate, late.run_if(run_once).after(Stage::Prepare).before(Stage::Bake));
    assert_eq!(game.step(1).picture().pixels(), [BLACK, BLACK, GREEN]);
    assert_eq!(game.step(1).picture().pixels(), [RED, RED, GREEN]);
}

#[test]
fn a_lookup_that_cannot_see_an_ancestor_gives_no_answer() {
    let mut game = logic(|_| {});
    let parent = game.spawn((Child, Transform::at(100.0, 0.0), kineo::bevy_ecs::entity_disabling::Disabled));
    let child = game.spawn((Transform::at(10.0, 0.0), ChildOf(parent)));
    let ask = |In(child), all: WorldTransforms, some: WorldTransforms<Without<Child>>| {
        (all.position(child), some.position(child))
    };
    assert_eq!(game.world().run_system_cached_with(ask, child).unwrap(), (Some(vec2(110.0, 0.0)), None));
}
