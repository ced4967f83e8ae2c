//! Emitters and their particles.

use std::{f32::consts::FRAC_PI_2, time::Duration};

use kineo::{particles::Source, render::DrawList};

use crate::support::*;

fn dot() -> Sprite {
    Sprite::solid(Color::WHITE, 2.0, 2.0)
}

fn still(sprite: Sprite) -> Emitter {
    Emitter::once(sprite, 1).with_speed(0.0)
}

fn positions(game: &Harness, entity: Entity) -> Vec<Vec2> {
    game.get::<Particles>(entity).positions().collect()
}

fn tenths(width: u32, height: u32) -> Harness {
    let mut game = stage(width, height);
    game.set_frame_time(Duration::from_millis(100));
    game
}

#[test]
fn paths_and_counts_follow_the_formulas_at_any_frame_rate() {
    for (millis, drag) in [(5, 0.0), (200, 0.0), (5, 2.0), (200, 2.0)] {
        let mut game = logic(|_| {});
        let emitter = Emitter::new(dot(), 4.1)
            .with_direction(0.0, 0.0)
            .with_speed(50.0)
            .with_gravity(0.0, 30.0)
            .with_drag(drag)
            .with_life(1.5);
        let entity = game.spawn((emitter, Transform::at(7.0, 0.0).with_rotation(FRAC_PI_2).with_scale(3.0)));
        game.set_frame_time(Duration::from_millis(millis)).step(2000 / millis as usize);
        let ages = (1..=8).map(|number| 2.0 - number as f32 / 4.1).filter(|&age| age < 1.5);
        let fallen = ages.map(|t| {
            if drag == 0.0 { 50.0 * t + 15.0 * t * t } else { 15.0 * t + 35.0 * (1.0 - (-2.0 * t).exp()) / 2.0 }
        });
        let (expected, found): (Vec<_>, _) = (fallen.map(|y| vec2(7.0, y)).collect(), positions(&game, entity));
        assert!(
            found.len() == 6 && found.iter().zip(&expected).all(|(a, b)| a.distance(*b) < 0.02),
            "{found:?} {expected:?}"
        );
    }
}

#[test]
fn sources_are_filled_evenly_and_a_seed_repeats() {
    let mut game = logic(|_| {});
    let from = |source| Emitter::once(dot(), 5000).with_source(source).with_direction(None, 0.0).with_seed(3);
    let [disc, again, ring, rect] =
        [Source::Disc(10.0), Source::Disc(10.0), Source::Ring(10.0), Source::Rect(vec2(20.0, 0.0))]
            .map(|source| game.spawn(from(source)));
    let share = |game: &Harness, entity, inside: fn(&Vec2) -> bool| {
        positions(game, entity).into_iter().filter(inside).count() as f32 / 5000.0
    };
    game.step(1);
    assert_eq!(positions(&game, disc), positions(&game, again));
    assert!(
        (share(&game, disc, |at| at.length() < 5.0) - 0.25).abs() < 0.02
            && share(&game, disc, |at| at.length() <= 10.001) == 1.0
    );
    assert!((share(&game, rect, |at| (5.0..=10.0).contains(&at.x) && at.y == 0.0) - 0.25).abs() < 0.02);
    assert_eq!(share(game.step(6), ring, |at| (at.length() - 20.0).abs() < 0.01), 1.0);
}

#[test]
fn a_one_shot_on_a_new_child_begins_in_place_and_then_despawns() {
    let spawn = |mut commands: Commands, mut done: Local<bool>| {
        if !std::mem::replace(&mut *done, true) {
            commands.spawn((
                Transform::at(100.0, 2.0),
                children![(still(dot()).with_life(0.11), Transform::at(10.0, 0.0))],
            ));
        }
    };
    let mut game = stage_with(120, 4, spawn);
    assert_eq!(extent(&game.step(1).picture(), WHITE), Rect::new(109.0, 1.0, 2.0, 2.0));
    assert_eq!([6, 1].map(|frames| game.step(frames).find::<With<Emitter>>().len()), [1, 0]);
}

#[test]
fn colour_size_spin_and_frames_follow_its_life() {
    let mut game = tenths(20, 20);
    let emitter = still(Sprite::solid(Color::WHITE, 8.0, 2.0))
        .with_colors([Color::RED, Color::GREEN, Color::BLUE])
        .with_scales([1.0, 3.0]);
    let entity = game.spawn((emitter.with_spin(FRAC_PI_2).with_spins([2.0]), Transform::at(10.0, 10.0)));
    assert_eq!(extent(&game.step(1).picture(), RED), Rect::new(6.0, 9.0, 8.0, 2.0));
    let picture = game.step(5).picture();
    assert_near(picture.pixel(10, 10), GREEN, 3);
    assert_eq!(extent(&picture, picture.pixel(10, 10)), Rect::new(8.0, 2.0, 4.0, 16.0));
    game.world().despawn(entity);

    let sheet = Sprite::new(game.add(numbered(4, 1))).with_grid(4, 1);
    game.spawn((still(sheet.clone()).with_frames(1..4).with_life(0.55), Transform::at(0.5, 0.5)));
    assert_eq!([(); 7].map(|()| game.step(1).picture().pixel(0, 0)[0] / 16), [1, 1, 2, 2, 3, 3, 0]);
    let mixed = Emitter::once(sheet, 60).with_speed(0.0).with_any_frame(0..2).with_source(Source::Disc(9.0));
    game.spawn((mixed, Transform::at(10.0, 10.0)));
    let picture = game.step(8).picture();
    assert_eq!([0, 1, 2].map(|frame| picture.pixels().contains(&number(frame, 0))), [true, true, false]);
}

#[test]
fn they_stay_in_the_world_or_move_with_a_local_emitter_which_can_lay_them_by_distance() {
    let mut game = tenths(20, 8);
    let red = still(dot().with_tint(Color::RED)).local();
    let parent = game.spawn((Transform::at(2.0, 2.0), children![still(dot()), (red, Transform::at(0.0, 4.0))]));
    let layer = game.spawn((
        Emitter::new(Sprite::solid(Color::BLUE, 0.0, 0.0), 0.0).with_per_pixel(0.25).with_speed(0.0),
        ChildOf(parent),
    ));
    game.step(1).get_mut::<Transform>(parent).position.x = 14.0;
    let picture = game.step(1).picture();
    assert_eq!([WHITE, RED].map(|color| extent(&picture, color).center()), [vec2(2.0, 2.0), vec2(14.0, 6.0)]);
    assert!(
        positions(&game, layer).iter().zip([6.0, 10.0, 14.0]).filter(|(at, x)| (at.x - x).abs() < 1e-4).count() == 3
    );
}

#[test]
fn they_are_sorted_lit_masked_batched_and_culled_with_sprites() {
    let mut game = tenths(4, 1);
    game.spawn(Light::ambient(gray(0.5)));
    game.spawn((
        still(Sprite::solid(Color::WHITE, 8.0, 8.0)),
        Transform::at(-1.0, 0.0),
        Mask::rect(Rect::new(0.0, 0.0, 3.0, 1.0)),
    ));
    game.spawn((square(Color::BLUE, 2.0, 0.0, 0.0), Unlit));
    game.spawn((still(dot()), Transform::at(4.0, 0.0), Unlit, Opacity(0.2)));
    game.spawn((Emitter::once(dot(), 9000), Transform::at(-500.0, 0.0)));
    assert_pixels(&game.step(1).picture(), 1, |x, _| {
        [BLUE, [128, 128, 128, 255], BLACK, [51, 51, 51, 255]][x as usize]
    });
    assert_eq!((game.stats().draw_calls, game.stats().drawn, game.stats().culled), (1, 3, 9000));
}

#[test]
fn a_trail_fades_along_the_path_and_shows_after_its_particle_has_left() {
    let mut game = tenths(40, 8);
    let emitter = Emitter::once(Sprite::solid(Color::WHITE, 4.0, 4.0), 1).with_direction(0.0, 0.0).with_trail(0.3);
    game.spawn((emitter, Transform::at(10.0, 4.0)));
    let levels = |game: &mut Harness, frames, xs: [u32; 3]| {
        (game.step(frames).picture(), xs).1.map(|x| game.picture().pixel(x, 4)[0])
    };
    assert_eq!(levels(&mut game, 2, [8, 12, 17]), [0, 191, 233]);
    assert_eq!(levels(&mut game, 3, [18, 22, 37]), [0, 21, 148]);
}

#[test]
fn nonsense_is_harmless_and_the_count_is_bounded() {
    let mut game = tenths(4, 4);
    for bad in [f32::NAN, f32::INFINITY, -1.0] {
        let base = Emitter::new(dot(), 30.0).with_burst(3);
        let all = [
            base.clone().with_life(bad),
            base.clone().with_speed(bad),
            base.clone().with_drag(bad).with_trail(bad),
            base.clone().with_gravity(bad, 0.0),
            base.clone().with_scale(bad).with_spin(bad),
            base.with_scales([bad]).with_frames(0..u32::MAX).lasting(bad),
        ];
        all.into_iter().for_each(|emitter| _ = game.spawn(emitter));
    }
    game.spawn((floor(Color::GREEN), Layer(1)));
    assert_pixels(&game.step(4).picture(), 0, |_, _| GREEN);
    let flood = game.spawn((Emitter::new(dot(), f32::INFINITY).with_burst(u32::MAX), Visible(false)));
    assert_eq!(game.step(1).get::<Particles>(flood).len(), Emitter::MAX_PARTICLES);
}

#[test]
fn a_turning_emitter_sweeps_within_a_frame_and_one_that_snaps_lays_nothing_on_the_way() {
    let mut game = tenths(1, 1);
    let entity = game.spawn(Emitter::new(dot(), 0.0).with_direction(0.0, 0.0));
    game.step(1).get_mut::<Emitter>(entity).rate = 41.0;
    game.get_mut::<Transform>(entity).rotation = 0.82;
    let angles = positions(game.step(1), entity).into_iter().map(|at| (at.to_angle() * 100.0).round());
    assert_eq!(Vec::from_iter(angles), [20.0, 40.0, 60.0, 80.0]);
    game.get_mut::<Transform>(entity).position.x = 3000.0;
    game.get_mut::<Particles>(entity).snap();
    assert!(positions(game.step(1), entity)[4..].iter().all(|at| at.x > 2990.0));
    game.world().entity_mut(entity).remove::<Emitter>();
    assert!(game.get::<Particles>(entity).is_empty());
}

#[test]
fn a_great_many_keep_their_place_in_the_order_whether_or_not_sprites_lie_on_both_sides() {
    for behind in [false, true] {
        let mut game = tenths(16, 16);
        behind.then(|| game.spawn(floor(Color::GREEN)));
        game.spawn((
            Emitter::once(dot(), 9000).with_speed(0.0).with_source(Source::Rect(vec2(16.0, 16.0))),
            Transform::at(8.0, 8.0),
        ));
        game.spawn(square(Color::RED, 8.0, 0.0, 0.0));
        assert_pixels(&game.step(3).picture(), 0, |x, y| if x.max(y) < 4 { RED } else { WHITE });
        assert_eq!((game.stats().drawn, game.stats().draw_calls), (9001 + usize::from(behind), 1));
    }
}

#[test]
fn a_large_cloud_is_drawn_where_the_formula_puts_it_on_every_frame() {
    let mut game = stage(200, 200);
    let cloud = Emitter::once(dot(), 6000).with_source(Source::Disc(20.0)).with_direction(0.0, 0.0).with_speed(30.0);
    let entity = game.spawn((cloud.with_life(0.2..2.0).with_drag(1.0), Transform::at(100.0, 100.0)));
    let first = positions(game.set_frame_time(Duration::from_millis(50)).step(1), entity);
    game.spawn((Sprite::solid(Color::BLUE, 4.0, 4.0), Transform::at(100.0, 100.0)));
    for frame in 1..20 {
        let (now, time) = (positions(game.step(1), entity), frame as f32 * 0.05);
        let (moved, mut older) = (vec2(30.0 * (1.0 - (-time).exp()), 0.0), first.iter());
        assert!(now.iter().all(|now| older.any(|old| now.distance(*old + moved) < 1e-3)), "at {time}");
        assert!((now.len() as f32 / 6000.0 - ((2.0 - time) / 1.8).min(1.0)).abs() < 0.02);
        let drawn = game.resource::<DrawList>().views()[0].quads().filter(|quad| quad.tint == [255; 4]);
        let centres: Vec<_> = drawn.map(|quad| quad.bounds().center()).collect();
        assert_eq!((centres.len(), game.get::<Particles>(entity).len()), (now.len(), now.len()));
        assert!(centres.iter().zip(&now).all(|(drawn, now)| drawn.distance(*now) < 1e-3));
    }
    let picture = game.picture();
    assert_eq!((picture.pixel(118, 100), picture.pixel(100, 100)), ([255; 4], [0, 0, 255, 255]));
    assert_eq!(picture.pixel(92, 100), [0, 0, 0, 255]);
}

#[test]
fn a_vast_emitter_stays_on_the_gpu_and_looks_as_it_would_from_the_cpu() {
    // A mask has each particle baked as a sprite is.
    let [mut kept, mut baked] = [false, true].map(|masked| {
        let mut game = stage(600, 600);
        let emitter = Emitter::new(Sprite::solid(Color::WHITE, 1.0, 1.5).with_anchor(Anchor::TOP_LEFT), 600.0)
            .with_burst(50_000)
            .with_life(0.3..3.0)
            .with_source(kineo::particles::Source::Rect(Vec2::splat(480.0)));
        let emitter = emitter.with_speed(0.0..30.0).with_gravity(9.0, 20.0).with_drag(1.0).with_scales([1.0, 2.0]);
        let entity = game.spawn((emitter.with_colors([Color::YELLOW, Color::BLUE]), Transform::at(300.0, 300.0)));
        if masked {
            game.world().entity_mut(entity).insert(Mask::rect(Rect::centered(Vec2::ZERO, Vec2::splat(2000.0))));
        }
        game.skip(31).step(2);
        game
    });
    assert!(kept.stats().drawn == baked.stats().drawn && kept.stats().drawn > 40_000);
    assert!(kept.stats().bytes_uploaded < kept.stats().drawn * 8, "{:?}", kept.stats());
    let [ours, theirs] = [kept.picture(), baked.picture()];
    let differs = |(a, b): &(&[u8; 4], &[u8; 4])| (0..4).any(|channel| a[channel].abs_diff(b[channel]) > 3);
    assert!(ours.pixels().iter().zip(theirs.pixels()).filter(differs).count() < 100);
    assert!(ours.pixels().iter().filter(|&&pixel| pixel != BLACK).count() > 50_000);
}

#[test]
fn a_particle_can_face_where_it_is_going() {
    let mut game = logic(|_| {});
    let dart = Emitter::once(Sprite::solid(Color::RED, 8.0, 2.0), 1).with_direction(FRAC_PI_2, 0.0).with_speed(9.0);
    game.spawn((dart.facing_motion(), Transform::at(50.0, 50.0)));
    let quad = game.step(2).resource::<DrawList>().views()[0].quads().last().unwrap();
    assert!(quad.across.abs_diff_eq(vec2(0.0, 8.0), 1e-2), "{}", quad.across);
}
