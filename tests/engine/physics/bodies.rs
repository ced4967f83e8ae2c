use std::{
    f32::consts::{E, FRAC_PI_2, PI},
    time::Duration,
};

use super::*;

#[test]
fn bodies_fall_by_gravity_and_slow_by_drag() {
    let mut game = empty();
    let (plain, bare) = (game.spawn(cube(0.0, 0.0)), game.spawn(Body::dynamic().with_gravity_scale(-0.5)));
    let dragged = game.spawn((Body::dynamic().with_gravity_scale(0.0).with_drag(1.0, 0.0), Velocity::new(100.0, 0.0)));
    game.step(60);
    assert_close(at(&game, plain), (0.0, GRAVITY / 2.0), 3.0);
    assert_close(velocity(&game, plain), (0.0, GRAVITY), 0.1);
    assert_close(velocity(&game, bare), (0.0, -GRAVITY / 2.0), 0.1);
    assert_close(velocity(&game, dragged), (100.0 / E, 0.0), 0.5);
}

#[test]
fn a_body_is_drawn_between_its_ticks() {
    let mut game = weightless();
    let body = game.spawn((cube(0.0, 0.0), Velocity::new(600.0, 0.0)));
    game.step(1).set_frame_time(Duration::from_secs(1) / 240).step(1);
    assert_close(at(&game, body), (10.0, 0.0), 0.01);
    assert_close(game.get::<WorldTransform>(body).position(), (2.5, 0.0), 0.01);
}

#[test]
fn a_resting_body_sleeps_untouched_until_it_is_moved_or_loses_its_floor() {
    let (mut game, floor) = floored();
    let body = game.spawn(cube(0.0, -50.0));
    game.step(90);
    assert_close(at(&game, body), (0.0, -10.0), 0.2);
    let changed = |game: &mut Harness| game.world().entity(body).get_ref::<Transform>().unwrap().last_changed();
    assert_eq!(changed(&mut game), changed(game.step(5)));
    assert!(physics(&game).is_asleep(body) && velocity(&game, body) == Vec2::ZERO);

    game.get_mut::<Transform>(body).position = vec2(300.0, -40.0);
    assert_close(at(game.step(90), body), (300.0, -10.0), 0.2);
    game.get_mut::<Transform>(floor).position.y += 30.0;
    assert_close(at(game.step(90), body), (300.0, 20.0), 0.2);
    game.world().despawn(floor);
    assert!(at(game.step(30), body).y > 100.0);
}

#[test]
fn forces_last_a_tick_and_impulses_act_at_once() {
    let mut game = weightless();
    let [pushed, struck, turned] = [0.0, 100.0, 200.0].map(|y| game.spawn(cube(0.0, y)));
    game.get_mut::<Forces>(pushed).force(vec2(400.0 * 600.0, 0.0)).force(Vec2::NAN);
    game.get_mut::<Forces>(struck).impulse_at(vec2(4000.0, 0.0), vec2(0.0, 90.0));
    let inertia = 400.0 * 20.0 * 20.0 / 6.0;
    game.get_mut::<Forces>(turned).torque(inertia * 60.0);
    game.step(10);
    assert_eq!(physics(&game).mass(pushed), Some(400.0));
    [pushed, struck].into_iter().for_each(|body| assert_close(velocity(&game, body), (10.0, 0.0), 0.01));
    let spins = [struck, turned].map(|body| game.get::<Velocity>(body).angular);
    assert_close(spins.into(), (40_000.0 / inertia, 1.0), 0.01);
}

#[test]
fn a_force_at_a_point_pushes_and_turns() {
    let mut game = weightless();
    let body = game.spawn(cube(0.0, 0.0));
    game.get_mut::<Forces>(body).force_at(vec2(400.0 * 600.0, 0.0), vec2(0.0, -10.0));
    assert_close(velocity(game.step(10), body), (10.0, 0.0), 0.01);
    assert!((game.get::<Velocity>(body).angular - 40_000.0 / (400.0 * 20.0 * 20.0 / 6.0)).abs() < 0.01);
}

#[test]
fn friction_bounce_and_layers_shape_contacts() {
    let (mut game, _) = floored();
    let slider = game.spawn((cube(0.0, -10.0), Velocity::new(300.0, 0.0)));
    let ball = game.spawn((Body::dynamic(), Collider::circle(10.0).with_bounce(0.5), Transform::at(-99.0, -410.0)));
    let ghost = game.spawn((Body::dynamic(), Collider::circle(10.0).with_layers(1, 2), Transform::at(-200.0, -20.0)));
    let peak = (0..120).map(|_| at(game.step(1), ball).y).skip(65).fold(0.0, f32::min);
    assert!((peak + 110.0).abs() < 6.0, "{peak}");
    assert_close(at(&game, slider), (300.0 * 300.0 / GRAVITY, -10.0), 2.0);
    assert!(at(&game, ghost).y > 1000.0);
}

#[test]
fn children_add_their_shapes_and_mass_to_a_body() {
    let (mut game, _) = floored();
    let table = game.spawn((Body::dynamic(), Transform::at(0.0, -100.0).with_scale(2.0)));
    let leg = |x| (Collider::circle(5.0).with_density(2.0), Transform::at(x, 20.0), ChildOf(table));
    let legs = [-30.0, 30.0].map(|x| game.spawn(leg(x)));
    game.spawn((Collider::circle(99.0), Sensor, ChildOf(table)));
    assert_close(at(game.step(60), table), (0.0, -50.0), 0.3);
    assert!((physics(&game).mass(table).unwrap() - 400.0 * PI).abs() < 0.1);
    legs.into_iter().for_each(|leg| game.get_mut::<Transform>(leg).position.y = 5.0);
    assert_close(at(game.step(60), table), (0.0, -20.0), 0.3);
}

#[test]
fn bodies_within_parents_move_through_the_world() {
    let mut game = weightless();
    let level = game.spawn(Transform::at(100.0, 0.0).with_rotation(FRAC_PI_2).with_scale_xy(-2.0, 2.0));
    let body = game.spawn((cube(10.0, 0.0), Velocity::new(60.0, 0.0).with_angular(1.0), ChildOf(level)));
    let free = game.spawn((Body::dynamic(), ChildOf(body)));
    game.step(60);
    assert_close(at(&game, body), (10.0, -30.0), 0.01);
    assert!((game.get::<Transform>(body).rotation + 1.0).abs() < 0.01);
    assert_eq!(physics(&game).mass(body), Some(1600.0));
    assert_close(game.step(1).get::<WorldTransform>(free).position(), (100.0, -20.0), 0.1);
}

#[test]
fn kinematic_bodies_carry_what_lies_on_them() {
    for by_velocity in [true, false] {
        let mut game = empty();
        let lift = game.spawn((Body::kinematic(), block(-100.0, 0.0, 200.0, 20.0)));
        let load = game.spawn(cube(0.0, -10.0));
        game.step(60);
        for _ in 0..60 {
            match by_velocity {
                true => game.get_mut::<Velocity>(lift).linear = vec2(30.0, -30.0),
                false => game.get_mut::<Transform>(lift).position += vec2(0.5, -0.5),
            }
            game.step(1);
        }
        assert_close(at(&game, lift), (30.0, -20.0), 0.01);
        assert_close(at(&game, load), (30.0, -40.0), 1.5);
    }
}

#[test]
fn no_fast_body_passes_through_a_wall() {
    let tile = |row: i32| points([(0, row), (2, row), (2, row + 16), (0, row + 16)]);
    let tiles = || (-400..400).map(|row| tile(row * 16));
    let walls = [
        Collider::rect(1.0, 12_800.0),
        Collider::line(points([(0, -6400), (0, 0), (0, 6400)])),
        Collider::compound(tiles()),
        Collider::compound(tiles().chain(tiles())),
    ];
    let wedge = Collider::polygon(points([(-5, -5), (5, 0), (-5, 5), (-2, 0)]));
    let shots = [Collider::circle(1.0), Collider::circle(8.0), Collider::rect(12.0, 2.0), wedge];
    for (index, wall) in walls.into_iter().enumerate() {
        let (mut game, mut random) = (weightless(), Random::seeded(1));
        game.spawn(wall);
        let mut fire = |shot: &Collider| {
            let aim = Vec2::from_angle(random.range(-1.0..1.0)) * random.range(200.0..20_000.0);
            let from = Transform::at(random.range(-200.0..-20.0), random.range(-16.0..16.0));
            let velocity = Velocity { linear: aim, angular: random.range(-20.0..20.0) };
            game.spawn((Body::dynamic(), shot.clone().with_layers(2, 1), from, velocity))
        };
        let fired = Vec::from_iter(shots.iter().cycle().take(600).map(&mut fire));
        game.step(20);
        let mut beyond = Vec::from_iter(fired.into_iter().map(|shot| at(&game, shot)).enumerate());
        beyond.retain(|(_, place)| place.x >= 0.0);
        assert!(beyond.is_empty(), "beyond wall {index} are {beyond:?}");
    }
}

#[test]
fn a_bullet_hits_moving_bodies_too() {
    let mut game = weightless();
    let target = game.spawn(cube(500.0, 0.0));
    game.spawn((Body::dynamic().bullet(), Collider::circle(2.0), Velocity::new(9000.0, 0.0)));
    let share = 4.0 * PI / (400.0 + 4.0 * PI);
    assert_close(velocity(game.step(10), target), (9000.0 * share, 0.0), 10.0);
}

#[test]
fn runs_repeat_exactly_at_any_frame_rate() {
    let pile = |ticks_a_frame: u32| {
        let ((mut game, _), mut random) = (floored(), Random::seeded(2));
        let mut bodies = Vec::new();
        for index in 0..80 {
            let body = game.spawn(cube(random.range(-60.0..60.0), -30.0 - 12.0 * index as f32));
            if index % 3 == 1 {
                game.world().entity_mut(body).insert(Joint::rope(bodies[index - 1], 90.0));
            }
            bodies.push(body);
        }
        game.set_frame_time(kineo::app::STEP * ticks_a_frame).step(120 / ticks_a_frame as usize);
        Vec::from_iter(bodies.into_iter().map(|body| *game.get::<Transform>(body)))
    };
    assert!(pile(1) == pile(1) && pile(1) == pile(3));
}
