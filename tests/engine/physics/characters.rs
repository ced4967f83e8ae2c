use super::*;

const SPEEDS: [f32; 8] = [0.9, 7.0, 31.0, 60.0, 113.0, 240.0, 777.0, 2400.0];

/// A row of 16-pixel tiles from `origin` on: as colliders, as parts of one, or as a line along their tops.
fn lay_tiles(game: &mut Harness, style: usize, origin: Transform) {
    let rects = (-2..200).map(|index| Rect::new(index as f32 * 16.0, 0.0, 16.0, 16.0));
    let row = game.spawn(origin);
    match style {
        0 => rects.for_each(|rect| _ = game.spawn((block(rect.min.x, 0.0, 16.0, 16.0), ChildOf(row)))),
        1 => _ = game.spawn((Collider::compound(rects.map(|rect| rect.corners().into())), ChildOf(row))),
        _ => _ = game.spawn((Collider::line(rects.map(|rect| rect.min)), ChildOf(row))),
    }
}

/// Characters of each figure at each speed and several offsets, with no steps to hide a snag.
fn crowd(game: &mut Harness, place: impl Fn(f32) -> Vec2) -> Vec<(Entity, f32, Vec2)> {
    let mut crowd = Vec::new();
    for (figure, speed) in figures().iter().flat_map(|figure| SPEEDS.map(|speed| (figure, speed))) {
        for start in [0.0, 3.3, 9.95, 10.0, 15.99].map(&place) {
            let entity = game.spawn(walker(figure, start.x, start.y));
            game.get_mut::<Character>(entity).max_step = 0.0;
            crowd.push((entity, speed, start));
        }
    }
    crowd
}

#[test]
fn a_character_never_snags_on_the_joints_of_a_floor() {
    for (style, origin) in (0..3).flat_map(|style| [Vec2::ZERO, vec2(30_000.3, -20_000.7)].map(|at| (style, at))) {
        let mut game = empty();
        lay_tiles(&mut game, style, origin.into());
        let crowd = crowd(&mut game, |offset| origin + Vec2::X * offset);
        for way in [1.0, -1.0] {
            for _ in 0..60 {
                let before = Vec::from_iter(crowd.iter().map(|&(entity, ..)| at(&game, entity).x));
                crowd.iter().for_each(|&(entity, speed, _)| game.get_mut::<Velocity>(entity).linear.x = speed * way);
                game.step(1);
                for (&(entity, speed, _), x) in crowd.iter().zip(before) {
                    let character = game.get::<Character>(entity);
                    assert!(character.is_grounded() && character.wall().is_none(), "style {style} at {speed}");
                    assert_close(at(&game, entity), (x + way * speed / 60.0, origin.y), 0.02);
                }
            }
        }
    }
}

#[test]
fn a_character_never_snags_on_the_joints_of_a_wall() {
    for (style, way) in (0..3).flat_map(|style| [(style, 1.0), (style, -1.0)]) {
        let mut game = empty();
        lay_tiles(&mut game, style, Transform::IDENTITY.with_rotation(std::f32::consts::FRAC_PI_2));
        let crowd = crowd(&mut game, |offset| vec2(6.0, 1600.0 + offset));
        crowd.iter().for_each(|&(entity, ..)| game.get_mut::<Velocity>(entity).linear.y = way * 600.0);
        for _ in 0..60 {
            crowd.iter().for_each(|&(entity, speed, _)| game.get_mut::<Velocity>(entity).linear.x = -speed);
            game.step(1);
        }
        for (entity, speed, start) in crowd {
            assert_close(at(&game, entity), (6.0, start.y + way * 600.0 + GRAVITY / 2.0), 0.2);
            let character = game.get::<Character>(entity);
            assert!(!character.is_grounded() && character.wall().is_some(), "style {style} at {speed}");
        }
    }
}

#[test]
fn a_character_stands_still_on_a_slope_and_follows_a_hill_both_ways() {
    for (figure, speed) in figures().iter().flat_map(|figure| [60.0, 200.0, 900.0].map(|speed| (figure, speed))) {
        let (mut game, _) = floored();
        let wedge =
            |step: i32| points([(step * 20, -step * 20), (step * 20 + 20, -step * 20 - 20), (step * 20 + 20, 0)]);
        game.spawn(Collider::compound((0..4).map(wedge).chain([points([(80, -80), (160, 0), (80, 0)])])));
        let (idler, hiker) = (game.spawn(walker(figure, 40.0, -60.0)), game.spawn(walker(figure, -30.0, 0.0)));
        let rest = at(game.step(30), idler);
        let mut peak = 0f32;
        for _ in 0..(300.0 / speed * 60.0) as usize {
            run(&mut game, hiker, speed, 1);
            assert!(game.get::<Character>(hiker).is_grounded(), "{figure:?} at {}", at(&game, hiker));
            peak = peak.min(at(&game, hiker).y);
        }
        assert!(peak < -72.0 && rest.x == 40.0 && at(&game, idler) == rest);
        assert_close(at(&game, hiker), (270.0 - 160.0 * (2f32.sqrt() - 1.0), 0.0), 5.0);
        assert_close(game.get::<Character>(idler).ground().unwrap().normal, (-0.707, -0.707), 0.01);
    }
}

#[test]
fn a_steep_slope_stops_a_character_and_sheds_it() {
    for figure in figures() {
        let (mut game, floor) = floored();
        let slope = game.spawn(Collider::polygon(points([(0, 0), (100, -170), (100, 0)])));
        let hiker = game.spawn(walker(&figure, 60.0, -130.0));
        run(&mut game, hiker, 200.0, 90);
        let character = game.get::<Character>(hiker);
        assert_eq!([character.ground(), character.wall()].map(|bump| bump.unwrap().entity), [floor, slope]);
        assert_close(at(&game, hiker), (-4.7, 0.0), 1.5);
    }
}

#[test]
fn a_character_climbs_low_steps_only() {
    for (figure, speed) in figures().iter().flat_map(|figure| [20.0, 90.0, 500.0].map(|speed| (figure, speed))) {
        for (max_step, height) in [(4.0, 4.0), (4.0, 5.0), (10.0, 10.0), (10.0, 11.0)] {
            let (mut game, _) = floored();
            game.spawn(block(10.0, -height, 2000.0, height));
            let hiker = game.spawn(walker(figure, 0.0, 0.0));
            game.get_mut::<Character>(hiker).max_step = max_step;
            run(&mut game, hiker, speed, 90);
            let Vec2 { x, y } = at(&game, hiker);
            let right = if height > max_step { x < 4.2 && y > -0.1 } else { x > 16.0 && (y + height).abs() < 0.1 };
            assert!(right, "{figure:?} at {speed} is at {x}, {y} by a step of {height}");
        }
    }
}

#[test]
fn a_jump_is_a_parabola_unless_a_ceiling_ends_it() {
    let (mut game, _) = floored();
    let roof = game.spawn(block(90.0, -70.0, 20.0, 10.0));
    let [free, roofed] = [0.0, 100.0].map(|x| game.spawn(walker(&figures()[0], x, 0.0)));
    game.step(1);
    [free, roofed].into_iter().for_each(|entity| game.get_mut::<Velocity>(entity).linear.y = -490.0);
    assert_eq!(game.step(5).get::<Character>(roofed).ceiling().map(|bump| bump.entity), Some(roof));
    assert_eq!(velocity(&game, roofed), Vec2::ZERO);
    assert_close(at(&game, roofed), (100.0, -36.0), 0.01);
    assert_close(at(game.step(25), free), (0.0, -490.0 / 4.0), 0.01);
    assert!(!game.get::<Character>(free).is_grounded() && game.step(31).get::<Character>(free).is_grounded());
}

#[test]
fn a_character_fits_a_gap_of_its_own_size_and_gets_out_of_a_floor() {
    let (mut game, _) = floored();
    game.spawn(block(20.0, -50.0, 100.0, 26.0));
    let hiker = game.spawn(walker(&figures()[0], 0.0, 5.0));
    run(&mut game, hiker, 150.0, 60);
    assert_close(at(&game, hiker), (150.0, 0.0), 0.02);
}

#[test]
fn a_character_seen_from_above_slides_along_walls_into_corners() {
    let (mut game, _) = floored();
    game.spawn(block(100.0, -100.0, 10.0, 100.0));
    let hero = game.spawn((Character::top_down(), Collider::circle(8.0), Transform::at(0.0, -30.0)));
    assert_eq!(at(game.step(10), hero), vec2(0.0, -30.0));
    game.get_mut::<Velocity>(hero).linear = vec2(60.0, 60.0);
    assert_close(at(game.step(60), hero), (60.0, -8.0), 0.01);
    assert_close(at(game.step(60), hero), (92.0, -8.0), 0.01);
}

#[test]
fn a_character_pushes_light_bodies_but_not_heavy_ones_nor_through_walls() {
    let usual = Character::default().strength;
    let cases =
        [(1.0, usual, 900.0, 120.0), (1.0, usual, 80.0, 54.0), (50.0, usual, 900.0, 14.0), (1.0, 0.0, 900.0, 14.0)];
    for (density, strength, wall, end) in cases {
        let (mut game, _) = floored();
        game.spawn(block(wall, -100.0, 4.0, 100.0));
        let (load, hiker) = (game.spawn(cube(30.0, -10.0)), game.spawn(walker(&figures()[0], 0.0, 0.0)));
        game.get_mut::<Collider>(load).density = density;
        *game.get_mut(hiker) = Character::default().with_strength(strength);
        run(&mut game, hiker, 60.0, 120);
        assert_close(at(&game, hiker), (end, 0.0), end / 10.0);
        assert_close(at(&game, load) - at(&game, hiker), (16.0, -10.0), 1.5);
    }
}
