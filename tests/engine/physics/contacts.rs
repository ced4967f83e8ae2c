use std::f32::consts::FRAC_PI_2;

use super::*;

#[derive(Resource, Default)]
struct Heard(Vec<Collision>);

fn listening(mut game: Harness) -> Harness {
    game.world().init_resource::<Heard>();
    let listen = |mut news: MessageReader<Collision>, mut heard: ResMut<Heard>| heard.0.extend(news.read());
    game.resource_mut::<Schedules>().add_systems(Update, listen);
    game
}

/// What `entity` began or ceased to touch since the last call.
fn heard(game: &mut Harness, entity: Entity) -> Vec<(Entity, bool)> {
    let all = std::mem::take(&mut game.resource_mut::<Heard>().0);
    all.into_iter().filter_map(|collision| Some((collision.other(entity)?, collision.started))).collect()
}

#[test]
fn a_contact_starts_outlasts_a_new_collider_and_ends_with_a_despawn() {
    let (game, floor) = floored();
    let mut game = listening(game);
    let ball = game.spawn((Body::dynamic(), Transform::at(30.0, -110.0), children![Collider::circle(10.0)]));
    let landing = game.step(40).resource::<Heard>().0[0];
    assert_close(landing.point, (30.0, 0.0), 5.0);
    assert_close(landing.normal, (0.0, if landing.bodies[0] == ball { 1.0 } else { -1.0 }), 0.01);
    assert!((landing.speed - (2.0 * GRAVITY * 100.0).sqrt()).abs() < 20.0 && !landing.sensor);
    assert_eq!(heard(&mut game, ball), [(floor, true)]);
    assert_eq!(physics(&game).touching(ball), [floor]);

    game.step(60).world().entity_mut(floor).insert(Collider::rect(500.0, 50.0));
    assert_eq!(heard(game.step(5), ball), []);
    [ball, floor].into_iter().for_each(|entity| _ = game.world().despawn(entity));
    assert_eq!(heard(game.step(1), ball), [(floor, false)]);
}

#[test]
fn sensors_notice_slow_bodies_fast_bodies_and_characters() {
    let mut game = listening(weightless());
    let gate = game.spawn((block(100.0, -50.0, 4.0, 100.0), Sensor));
    for (speed, walks) in [(200.0, false), (9000.0, false), (200.0, true)] {
        let body = game.spawn((cube(0.0, 0.0), Velocity::new(speed, 0.0)));
        if walks {
            game.world().entity_mut(body).insert(Character::top_down());
        }
        assert!(game.step(60).resource::<Heard>().0.iter().all(|collision| collision.sensor));
        assert_eq!(heard(&mut game, body), [(gate, true), (gate, false)]);
        assert_close(at(&game, body), (speed, 0.0), 0.5);
        game.world().despawn(body);
    }
    let body = game.spawn(cube(100.0, 0.0));
    game.step(60).world().despawn(gate);
    assert_eq!(heard(game.step(1), body), [(gate, true), (gate, false)]);
}

#[test]
fn bodies_pass_up_through_a_one_way_platform_and_land_on_it() {
    for speed in [500.0, 1500.0] {
        let mut game = empty();
        let body = game.spawn((cube(0.0, 60.0), Velocity::new(0.0, -speed)));
        game.spawn((block(-100.0, 0.0, 200.0, 8.0), OneWay));
        let peak = (0..260).map(|_| at(game.step(1), body).y).fold(0.0, f32::min);
        assert!((peak - 60.0 + speed * speed / 2.0 / GRAVITY).abs() < 5.0, "{peak}");
        assert_close(at(&game, body), (0.0, -10.0), 0.5);
    }
}

#[test]
fn rays_shapes_and_points_find_what_the_filter_allows_even_in_a_pause() {
    let mut game = empty();
    game.resource_mut::<Time<Virtual>>().pause();
    let sensor = game.spawn((block(20.0, -10.0, 10.0, 20.0), Sensor));
    let body = game.spawn((Body::dynamic(), Transform::at(60.0, 0.0)));
    let ball = game.spawn((Collider::circle(10.0).with_layers(2, 1), ChildOf(body)));
    let wall = game.spawn(block(100.0, -50.0, 10.0, 100.0));
    let ray = |game: &Harness, filter| {
        let hit = physics(game).cast_ray(Vec2::ZERO, vec2(200.0, 0.0), filter)?;
        assert_close(hit.normal, (-1.0, 0.0), 1e-4);
        assert_close(hit.point, (hit.distance, 0.0), 1e-3);
        Some((hit.entity, hit.body, hit.distance.round()))
    };
    game.step(1);
    assert_eq!(ray(&game, HitFilter::ALL), Some((sensor, sensor, 20.0)));
    assert_eq!(ray(&game, HitFilter::SOLID), Some((ball, body, 50.0)));
    assert_eq!(ray(&game, HitFilter::SOLID.except(body)), Some((wall, wall, 100.0)));
    assert_eq!(ray(&game, HitFilter::ALL.on_layers(4)), None);

    let (probe, world) = (Collider::circle(5.0), physics(&game));
    let hit = world.cast_shape(&probe, vec2(0.0, 30.0), vec2(200.0, 0.0), HitFilter::SOLID).unwrap();
    assert!(hit.entity == wall && (hit.distance - 95.0).abs() < 0.01);
    assert_close(hit.point, (100.0, 30.0), 0.1);
    assert_close(hit.normal, (-1.0, 0.0), 0.01);
    assert_eq!(world.overlapping(&probe, Transform::at(85.0, 0.0).with_scale(3.1), HitFilter::ALL), [ball, wall]);
    assert_eq!(world.at_point(vec2(66.0, 6.0), HitFilter::ALL), [ball]);
    assert_eq!(world.at_point(vec2(68.0, 8.0), HitFilter::ALL), []);
    assert_eq!(world.cast_ray(Vec2::NAN, Vec2::X, HitFilter::ALL), None);
    assert_eq!(world.cast_ray(Vec2::ZERO, Vec2::ZERO, HitFilter::ALL), None);

    game.get_mut::<Transform>(body).position.x = 160.0;
    game.world().despawn(wall);
    assert_eq!(ray(game.step(1), HitFilter::SOLID), Some((ball, body, 150.0)));
}

#[test]
fn fixed_colliders_lie_where_they_are_drawn_through_any_parents() {
    let cup = points([(0, 0), (10, 0), (10, 20), (20, 20), (20, 0), (30, 0), (30, 30), (0, 30)]);
    let shapes = [
        (Collider::polygon(cup.clone()), Hitbox::Polygon(cup)),
        (Collider::rect(30.0, 10.0).with_offset(15.0, 5.0), Rect::new(0.0, 0.0, 30.0, 10.0).into()),
        (Collider::circle(20.0), Hitbox::Circle { center: Vec2::ZERO, radius: 20.0 }),
    ];
    let (mut game, mut random) = (empty(), Random::seeded(3));
    let root = game.spawn(Transform::IDENTITY);
    let parent = game.spawn((Transform::at(5.0, 9.0).with_rotation(FRAC_PI_2), ChildOf(root)));
    let child = game.spawn((Transform::at(7.0, 0.0).with_rotation(0.4), ChildOf(parent)));
    for (collider, hitbox) in shapes {
        game.world().entity_mut(child).insert(collider);
        for (x, y) in [(1.0, 1.0), (-2.0, 2.0), (3.0, -0.5)] {
            *game.step(1).get_mut(root) = Transform::at(300.0, 40.0).with_rotation(x).with_scale_xy(x, y);
            let world = game.step(1).get::<WorldTransform>(child).affine();
            for local in (0..300).map(|_| random.point_in(Rect::new(-25.0, -25.0, 60.0, 60.0))) {
                let found = !physics(&game).at_point(world.transform_point2(local), HitFilter::ALL).is_empty();
                let on_rim = (local.length() - 20.0).abs() < 0.15;
                assert!(found == hitbox.contains(local) || on_rim, "{local} of {hitbox:?}, scaled by {x}, {y}");
            }
        }
    }
    game.world().entity_mut(parent).remove::<ChildOf>();
    assert_eq!(physics(game.step(1)).at_point(vec2(5.0, 35.0), HitFilter::ALL), [child]);
}

#[cfg(feature = "text")]
#[test]
fn the_debug_overlay_shows_colliders_joints_and_contacts() {
    let mut game = stage(200, 200);
    let floor = game.spawn((Body::fixed(), block(20.0, 150.0, 160.0, 40.0)));
    game.spawn((Body::dynamic(), Collider::circle(30.0), Transform::at(50.0, 120.0)));
    game.spawn((cube(100.0, 50.0), Joint::fixed(floor)));
    game.resource_mut::<kineo::debug::DebugOverlay>().outlines = true;
    let picture = game.step(2).picture();
    let lit = |x, y| [0, 1, 2].map(|channel| picture.pixel(x, y)[channel] > 150);
    let (blue, green, red) = (lit(150, 150), lit(50, 90), lit(50, 153));
    assert_eq!([blue, green, red], [[false, false, true], [false, true, false], [true, false, false]]);
    assert_eq!([lit(100, 100), lit(150, 100)], [[true; 3], [false; 3]]);
}

#[test]
fn a_pause_keeps_the_last_collisions_for_the_next_tick() {
    let mut game = weightless();
    game.world().init_resource::<Heard>();
    let listen = |mut news: MessageReader<Collision>, mut heard: ResMut<Heard>| heard.0.extend(news.read());
    game.resource_mut::<Schedules>().add_systems(FixedUpdate, listen);
    let (gate, body) = (game.spawn((block(-10.0, -10.0, 20.0, 20.0), Sensor)), game.spawn(cube(0.0, 0.0)));
    game.step(1).resource_mut::<Time<Virtual>>().pause();
    assert_eq!(heard(game.step(5), body), []);
    game.resource_mut::<Time<Virtual>>().unpause();
    assert_eq!(heard(game.step(5), body), [(gate, true)]);
    assert!(game.resource::<Messages<Collision>>().is_empty());
}
