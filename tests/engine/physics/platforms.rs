use super::*;

#[test]
fn a_character_walks_and_jumps_through_one_way_platforms_and_drops_down_one_at_a_time() {
    for figure in figures() {
        let (mut game, _) = floored();
        let shelf = |y: i32| points([(20, y), (200, y), (200, y + 8), (20, y + 8)]);
        game.spawn((Collider::compound([shelf(-20), shelf(-50)]), OneWay));
        let hero = game.spawn(walker(&figure, 0.0, 0.0));
        run(&mut game, hero, 100.0, 60);
        game.get_mut::<Velocity>(hero).linear = vec2(0.0, -400.0);
        for y in [-50.0, -20.0, 0.0, 0.0] {
            assert_close(at(game.step(60), hero), (100.0, y), 0.02);
            game.get_mut::<Character>(hero).drop_through();
        }
    }
}

#[test]
fn moving_platforms_carry_a_character() {
    for motion in [vec2(2.0, 0.0), vec2(-1.0, -7.0), vec2(3.0, 9.0)] {
        for (has_body, one_way) in [(true, false), (true, true), (false, false)] {
            let mut game = empty();
            let lift = game.spawn(block(-50.0, 0.0, 100.0, 6.0));
            if has_body {
                game.world().entity_mut(lift).insert(Body::kinematic());
            }
            if one_way {
                game.world().entity_mut(lift).insert(OneWay);
            }
            let hero = game.spawn(walker(&figures()[1], 0.0, 0.0));
            game.step(2);
            for tick in 1..=40 {
                game.get_mut::<Transform>(lift).position += motion;
                run(&mut game, hero, 30.0, 1);
                assert_close(at(&game, hero), ((motion.x + 0.5) * tick as f32, motion.y * tick as f32), 0.02);
                assert!(game.get::<Character>(hero).is_grounded());
            }
        }
    }
}

#[test]
fn a_rising_one_way_platform_picks_a_character_up_and_lets_it_drop() {
    let (mut game, _) = floored();
    game.spawn((Body::kinematic(), block(-50.0, 31.0, 100.0, 2.0), OneWay, Velocity::new(0.0, -240.0)));
    let hero = game.spawn(walker(&figures()[0], 0.0, 0.0));
    assert_close(at(game.step(30), hero), (0.0, -89.0), 0.02);
    game.get_mut::<Character>(hero).drop_through();
    assert_close(at(game.step(60), hero), (0.0, 0.0), 0.02);
}

#[test]
fn a_piston_shoves_a_character_and_crushes_it_against_a_wall() {
    let (mut game, _) = floored();
    game.spawn(Collider::line(points([(60, 0), (60, -100)])));
    game.spawn((Body::kinematic(), block(-110.0, -50.0, 100.0, 50.0), Velocity::new(60.0, 0.0)));
    let hero = game.spawn(walker(&figures()[0], 0.0, 0.0));
    assert_close(at(game.step(40), hero), (36.0, 0.0), 0.02);
    assert!(!game.get::<Character>(hero).is_crushed());
    assert_close(at(game.step(25), hero), (54.0, 0.0), 0.02);
    assert!(game.get::<Character>(hero).is_crushed());
}

#[test]
fn a_character_is_carried_once_whatever_its_sensors_and_parents_and_not_by_a_leap() {
    for shares_a_parent in [false, true] {
        let mut game = empty();
        let lift = game.spawn((Body::kinematic(), Collider::rect(200.0, 10.0), Transform::at(0.0, 15.0)));
        let hero = game.spawn((
            Character::default(),
            Collider::rect(20.0, 20.0),
            children![(Collider::circle(400.0), Sensor)],
        ));
        let root = game.spawn(Transform::IDENTITY);
        if shares_a_parent {
            game.world().entity_mut(root).add_children(&[lift, hero]);
        }
        game.step(5);
        for _ in 0..30 {
            game.step(1).get_mut::<Transform>(if shares_a_parent { root } else { lift }).position.x += 2.0;
        }
        let moved = if shares_a_parent { 0.0 } else { 60.0 };
        assert!((at(game.step(2), hero).x - moved).abs() < 0.1, "{}", at(&game, hero));
        game.get_mut::<Transform>(lift).position.x += 3000.0;
        assert!((at(game.step(2), hero).x - moved).abs() < 0.1);
    }
}

#[test]
fn a_character_pushes_a_body_that_the_game_slows_and_knows_how_hard_it_landed() {
    let mut game = empty();
    game.spawn((Collider::rect(2000.0, 10.0), Transform::at(0.0, 15.0)));
    let hero = game.spawn((
        Character::default(),
        Collider::rect(20.0, 20.0),
        Transform::at(0.0, -5.0),
        Velocity::new(0.0, 900.0),
    ));
    let cargo = game.spawn((Body::dynamic(), Collider::rect(20.0, 20.0), Transform::at(25.0, 0.0)));
    assert_eq!(game.step(1).get::<Character>(hero).ground().unwrap().speed, 900.0);
    for _ in 0..60 {
        game.get_mut::<Velocity>(hero).linear.x = 100.0;
        game.step(1).get_mut::<Velocity>(cargo).linear *= 0.9;
    }
    assert!(at(&game, cargo).x > 70.0, "{}", at(&game, cargo));
}
