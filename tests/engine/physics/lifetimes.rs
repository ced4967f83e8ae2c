use bevy_ecs::entity_disabling::Disabled;
use kineo::physics::Census;

use super::*;

#[test]
fn the_simulation_follows_any_run_of_changes_and_keeps_nothing_after() {
    let (mut game, mut random, mut all) = (empty(), Random::seeded(4), Vec::new());
    for round in 0..3000 {
        all.retain(|&entity| game.world().get_entity(entity).is_ok());
        if all.len() < 25 {
            all.push(game.spawn(cube(random.range(0.0..80.0), random.range(0.0..80.0))));
        }
        let (index, other) = (random.range(0..all.len()), *random.pick(&all).unwrap());
        let mut entity = game.world().entity_mut(all[index]);
        match random.range(0..14) {
            0 => entity.despawn(),
            1 => _ = entity.remove::<Body>(),
            2 => _ = entity.insert(*random.pick(&[Body::dynamic(), Body::kinematic(), Body::fixed()]).unwrap()),
            3 => _ = entity.remove::<Collider>(),
            4 => _ = entity.insert(Collider::capsule(random.range(1.0..30.0), 20.0)),
            5 if index > 0 => _ = entity.insert(ChildOf(all[random.range(0..index)])),
            6 => _ = entity.remove::<(ChildOf, Sensor, Character)>(),
            7 => _ = entity.insert(Joint::rope(other, 50.0)),
            8 => _ = entity.insert(Sensor),
            9 => _ = entity.insert(Disabled),
            10 => _ = entity.insert((Character::default(), OneWay)),
            11 => _ = entity.insert(Transform::from(random.point_in(Rect::new(0.0, 0.0, 80.0, 80.0)))),
            _ => _ = entity.remove::<Disabled>(),
        }
        if round % 3 == 0 {
            let bodies = game.step(1).find::<With<Body>>().len();
            assert_eq!(physics(&game).census().bodies, bodies, "in round {round}");
        }
    }
    all.into_iter().for_each(|entity| _ = game.world().try_despawn(entity));
    assert_eq!(physics(game.step(1)).census(), Census::default());
}

#[test]
fn a_disabled_body_stands_still_and_a_collider_that_loses_its_body_is_fixed() {
    let mut game = empty();
    let body = game.spawn(cube(0.0, 0.0));
    game.step(30).world().entity_mut(body).insert(Disabled);
    assert_eq!(physics(game.step(30)).census().colliders, 0);
    game.world().entity_mut(body).remove::<Disabled>();
    game.step(30).world().entity_mut(body).remove::<Body>();
    assert_close(at(game.step(30), body), (0.0, GRAVITY / 2.0), 3.0);
    assert_eq!(physics(&game).at_point(at(&game, body), HitFilter::ALL), [body]);
}

#[test]
fn nonsense_harms_nothing_else() {
    let (mut game, floor) = floored();
    game.world().entity_mut(floor).insert(Body::fixed());
    let sound = game.spawn(cube(-1000.0, -50.0));
    for bad in [f32::NAN, f32::INFINITY, 0.0, -5.0, 1e30] {
        let shapes = [
            Collider::rect(bad, 5.0),
            Collider::circle(bad),
            Collider::capsule(5.0, bad),
            Collider::polygon([Vec2::ZERO, Vec2::X, vec2(bad, bad)]),
            Collider::polygon(points([(0, 0), (5, 5), (9, 9), (5, 5)])),
            Collider::polygon(points([(0, 0), (9, 9), (9, 0), (0, 9)])),
            Collider::compound([Vec::new()]),
            Collider::line([Vec2::ZERO, vec2(bad, 0.0)]),
            Collider::circle(5.0).with_friction(bad).with_bounce(bad).with_density(bad),
            Collider::circle(5.0).with_offset(bad, 0.0),
        ];
        for shape in shapes {
            game.spawn((shape.clone(), Transform::at(100.0, -5.0)));
            game.spawn((shape.clone(), Body::dynamic(), Transform::at(100.0, -5.0)));
            game.spawn((shape, Character::default().with_max_slope(bad).with_max_step(bad), Transform::at(9.0, -5.0)));
        }
        for place in [Transform::at(bad, 0.0), Transform::IDENTITY.with_rotation(bad).with_scale(bad)] {
            game.spawn((Body::dynamic().with_drag(bad, bad).with_gravity_scale(bad), Collider::circle(4.0), place));
        }
        game.spawn((cube(200.0, -20.0), Velocity::new(bad, bad).with_angular(bad)));
        game.spawn((Body::kinematic(), Collider::circle(4.0), Velocity::new(bad, bad).with_angular(bad)));
        game.spawn((walker(&figures()[0], 300.0, 0.0), Velocity::new(bad, bad)));
        let motor = Joint::slider(floor, Vec2::splat(bad)).with_limits(bad, 1.0).with_motor(bad, bad);
        for joint in [motor, Joint::rope(floor, bad).with_anchor(bad, 0.0), Joint::spring(floor, bad, bad, bad)] {
            game.spawn((cube(400.0, -20.0), joint));
        }
    }
    assert_close(at(game.step(40), sound), (-1000.0, -10.0), 0.3);

    game.get_mut::<Transform>(sound).position = Vec2::NAN;
    game.step(2).get_mut::<Transform>(sound).position = vec2(-2000.0, -30.0);
    assert_close(at(game.step(40), sound), (-2000.0, -10.0), 0.3);
}
