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
