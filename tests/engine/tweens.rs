//! Tweens. Frames are a tenth of a second long unless a test says otherwise.

use std::{f32::consts::PI, time::Duration};

use bevy_ecs::entity_disabling::Disabled;
use proptest::prelude::*;

use crate::support::*;

pub fn game() -> Harness {
    let mut game = logic(|_| {});
    game.set_frame_time(Duration::from_millis(100));
    game
}

fn finished(game: &mut Harness) -> Vec<TweenFinished> {
    game.resource_mut::<Messages<TweenFinished>>().drain().collect()
}

fn x(to: f32, seconds: f32) -> Tween {
    Tween::to(|t: &mut Transform| &mut t.position.x, to, seconds)
}

fn y(to: f32, seconds: f32) -> Tween {
    Tween::to(|t: &mut Transform| &mut t.position.y, to, seconds)
}

/// The position on each of the next frames, rounded.
fn trace<const N: usize>(game: &mut Harness, entity: Entity) -> [IVec2; N] {
    [(); N].map(|()| game.step(1).get::<Transform>(entity).position.round().as_ivec2())
}

#[track_caller]
fn assert_xs<const N: usize>(game: &mut Harness, tween: Tween, expected: [i32; N]) {
    let entity = game.spawn((Transform::default(), tween));
    assert_eq!(trace(game, entity).map(|at| at.x), expected);
}

#[test]
fn any_field_goes_from_where_it_is_to_exactly_its_end_and_says_so_once() {
    #[derive(Clone, Debug, PartialEq)]
    struct Word(String);
    impl Tweenable for Word {
        fn between(_: &Self, to: &Self, amount: f32) -> Self {
            Self(to.0[..(amount * to.0.len() as f32) as usize].into())
        }
    }
    #[derive(Component)]
    #[component(storage = "SparseSet")]
    struct Sign(Word, u8);

    let mut game = game();
    let tween = Tween::to(|t: &mut Transform| &mut t.position, vec2(0.1, 20.0), 0.4)
        .and(Tween::between(|s: &mut Sprite| &mut s.tint, Color::RED, Color::BLUE, 0.4))
        .and(Tween::to(|sign: &mut Sign| &mut sign.0, Word("north".into()), 0.4))
        .and(Tween::to(|sign: &mut Sign| &mut sign.1, 0, 0.4));
    let entity = game.spawn((square(Color::WHITE, 1.0, 100.1, 0.0), Sign(Word("".into()), 200), tween.named("all")));
    assert!(game.step(3).get::<Transform>(entity).position.abs_diff_eq(vec2(25.1, 15.0), 1e-4));
    assert_eq!(game.get::<WorldTransform>(entity).position(), game.get::<Transform>(entity).position);
    assert_eq!(game.get::<Sprite>(entity).tint.to_bytes(), [64, 0, 191, 255]);
    assert_eq!((&*game.get::<Sign>(entity).0.0, game.get::<Sign>(entity).1), ("nor", 50));
    assert!(finished(&mut game).is_empty() && game.get::<Tween>(entity).is_playing("all"));

    assert_eq!(game.step(1).get::<Transform>(entity).position, vec2(0.1, 20.0));
    assert_eq!(finished(&mut game), [TweenFinished { entity, name: Some("all".into()) }]);
    assert!(finished(game.step(1)).is_empty() && game.find::<With<Tween>>().is_empty());
}

#[test]
fn easings_match_their_usual_formulas() {
    let bounce = |t: f32| {
        let arcs = [(1.0, 0.0, 0.0), (2.0, 1.5, 0.75), (2.5, 2.25, 0.9375), (9.0, 2.625, 0.984375)];
        let (_, middle, low) = arcs.into_iter().find(|(end, ..)| t < end / 2.75).unwrap();
        7.5625 * (t - middle / 2.75).powi(2) + low
    };
    let elastic = |t: f32| 2f32.powf(-10.0 * t) * ((10.0 * t - 0.75) * 2.0 * PI / 3.0).sin() + 1.0;
    let back = |t: f32| 1.0 + 2.70158 * (t - 1.0).powi(3) + 1.70158 * (t - 1.0).powi(2);
    let families: [(_, &dyn Fn(f32) -> f32); 10] = [
        ([Ease::SINE_IN, Ease::SINE_OUT, Ease::SINE_IN_OUT], &|t| (t * PI / 2.0).sin()),
        ([Ease::QUAD_IN, Ease::QUAD_OUT, Ease::QUAD_IN_OUT], &|t| t * (2.0 - t)),
        ([Ease::CUBIC_IN, Ease::CUBIC_OUT, Ease::CUBIC_IN_OUT], &|t| 1.0 - (1.0 - t).powi(3)),
        ([Ease::QUART_IN, Ease::QUART_OUT, Ease::QUART_IN_OUT], &|t| 1.0 - (1.0 - t).powi(4)),
        ([Ease::QUINT_IN, Ease::QUINT_OUT, Ease::QUINT_IN_OUT], &|t| 1.0 - (1.0 - t).powi(5)),
        ([Ease::EXPO_IN, Ease::EXPO_OUT, Ease::EXPO_IN_OUT], &|t| 1.0 - 2f32.powf(-10.0 * t)),
        ([Ease::CIRC_IN, Ease::CIRC_OUT, Ease::CIRC_IN_OUT], &|t| (t * (2.0 - t)).sqrt()),
        ([Ease::BACK_IN, Ease::BACK_OUT, Ease::BACK_IN_OUT], &back),
        ([Ease::ELASTIC_IN, Ease::ELASTIC_OUT, Ease::ELASTIC_IN_OUT], &elastic),
        ([Ease::BOUNCE_IN, Ease::BOUNCE_OUT, Ease::BOUNCE_IN_OUT], &bounce),
    ];
    for ([rise, fall, both], out) in families {
        assert!([rise, fall, both].iter().all(|ease| [ease.at(0.0), ease.at(1.0)] == [0.0, 1.0]));
        for t in (1..64).map(|step| step as f32 / 64.0) {
            let halves = [2.0 * both.at(0.5 + t / 2.0) - 1.0, 1.0 - 2.0 * both.at(0.5 - t / 2.0)];
            let all = [fall.at(t), 1.0 - rise.at(1.0 - t), halves[0], halves[1]];
            assert!(all.iter().all(|value| (value - out(t)).abs() < 1e-5), "{all:?} is not {} at {t}", out(t));
        }
    }
}

#[test]
fn steps_follow_each_other_repeat_and_go_back() {
    let game = &mut game();
    assert_xs(game, x(100.0, 0.25).wait(0.1).then(x(0.0, 0.25)), [40, 80, 100, 80, 40, 0, 0]);
    assert_xs(game, x(90.0, 0.3).with_ease(Ease::QUAD_IN).then(x(0.0, 0.3)).with_ease(Ease(|_| 0.5)), [10, 40, 45]);
    assert_xs(game, x(100.0, 0.25).repeat(2), [40, 80, 20, 60, 100, 100]);
    assert_xs(game, x(90.0, 0.3).with_ease(Ease::QUAD_IN).yoyo(), [10, 40, 90, 40, 10, 0, 0]);
    assert_xs(game, x(100.0, 0.125).yoyo().repeat(2).then(x(-10.0, 0.2)), [80, 40, 40, 80, 0, -5, -10]);
    assert_xs(game, x(20.0, 0.2).wait(0.1).then(x(80.0, 0.2)).yoyo(), [10, 20, 20, 50, 80, 50, 20, 20, 10, 0, 0]);
    assert_xs(game, x(20.0, 0.2).and(y(1.0, 0.4)).yoyo().forever(), [10, 20, 20, 20, 20, 20, 10, 0, 10, 20]);
    assert_xs(game, x(50.0, 0.1).then(x(70.0, 0.2).yoyo().forever()), [50, 60, 70, 60, 50, 60]);
    assert_xs(game, x(100.0, 0.125).repeat(2).yoyo(), [80, 60, 60, 80, 0, 0]);
    let jump = |entity: &mut EntityCommands| _ = entity.insert(Transform::at(500.0, 0.0));
    assert_xs(game, Tween::after(0.15).call(jump).then(x(600.0, 0.1)), [0, 550, 600]);
}

#[test]
fn tweens_run_side_by_side_and_can_be_stopped_or_replaced() {
    let mut game = game();
    let entity = game.spawn((Transform::default(), x(100.0, 1.0).named("walk")));
    game.step(1).world().entity_mut(entity).tween(y(100.0, 1.0).named("fall"));
    assert_eq!(trace(&mut game, entity), [ivec2(20, 10), ivec2(30, 20)]);
    game.world().commands().entity(entity).tween(x(0.0, 0.6).named("walk"));
    game.world().flush();
    assert_eq!(trace(&mut game, entity), [ivec2(25, 30), ivec2(20, 40)]);
    game.get_mut::<Tween>(entity).stop("fall");
    assert_eq!(trace(&mut game, entity), [ivec2(15, 40)]);
    game.world().entity_mut(entity).insert(y(0.0, 0.8));
    assert_eq!(trace(&mut game, entity), [ivec2(15, 35), ivec2(15, 30)]);
    *game.get_mut::<Tween>(entity) = x(115.0, 1.0);
    assert_eq!(trace(&mut game, entity), [ivec2(25, 30), ivec2(35, 30)]);
    game.world().entity_mut(entity).remove::<Tween>();
    assert_eq!(trace(&mut game, entity), [ivec2(35, 30); 2]);
    assert!(finished(&mut game).is_empty());
}

#[test]
fn a_call_can_replace_its_own_tween() {
    fn again(entity: &mut EntityCommands) {
        entity.insert(Tween::after(0.0).call(again));
    }
    let game = &mut game();
    let turn = |entity: &mut EntityCommands| _ = entity.insert(x(0.0, 0.2));
    assert_xs(game, x(100.0, 1.0).and(Tween::after(0.2).call(turn)).then(x(999.0, 0.0)), [10, 20, 10, 0, 0]);
    assert_xs(game, Tween::after(0.0).call(again), [0, 0]);
}

#[test]
fn only_real_time_goes_on_in_a_pause() {
    let mut game = game();
    let entity = game.spawn((Transform::default(), x(100.0, 1.0)));
    let still = game.spawn((Transform::default(), x(100.0, 1.0)));
    game.world().entity_mut(entity).tween(y(100.0, 1.0).on_real_time());
    game.resource_mut::<Time<Virtual>>().set_relative_speed(0.5);
    assert_eq!(trace(&mut game, entity), [ivec2(5, 10), ivec2(10, 20)]);
    game.resource_mut::<Time<Virtual>>().pause();
    let changed = |game: &mut Harness| game.world().entity(still).get_ref::<Transform>().unwrap().last_changed();
    let before = changed(&mut game);
    assert_eq!(trace(&mut game, entity), [ivec2(10, 30), ivec2(10, 40)]);
    assert_eq!(changed(&mut game), before);
}

#[test]
fn odd_durations_and_missing_things_are_harmless() {
    let game = &mut game();
    for instant in [0.0, -1.0, f32::NAN, f32::NEG_INFINITY, 1e-30] {
        assert_xs(game, x(7.0, instant).repeat(u32::MAX).and(y(1.0, instant).yoyo().forever()), [7, 7]);
    }
    for long in [f32::INFINITY, f32::MAX, 1e9] {
        assert_xs(game, x(7.0, long).then(x(9.0, long)).yoyo().forever().yoyo().wait(long), [0, 0]);
    }
    assert_xs(game, x(7.0, 0.1).repeat(0), [0, 0]);
    assert_xs(game, Tween::to(|opacity: &mut Opacity| &mut opacity.0, 0.0, 0.2).then(x(8.0, 0.2)), [0, 0, 4, 8]);

    let [gone, stripped, disabled] = [(); 3].map(|()| game.spawn((Transform::default(), x(100.0, 0.4))));
    let suicidal = game.spawn(Tween::after(0.2).despawn().call(|_| panic!("it is gone")).forever());
    finished(game.step(1));
    game.world().commands().entity(gone).despawn();
    game.world().commands().entity(gone).tween(x(1.0, 1.0));
    game.world().entity_mut(stripped).remove::<Transform>();
    game.world().entity_mut(disabled).insert(Disabled);
    assert_eq!(finished(game.step(3)), [TweenFinished { entity: stripped, name: None }]);
    assert!(game.world().get_entity(suicidal).is_err());
    assert_eq!(game.get::<Transform>(disabled).position.x, 25.0);
    game.world().entity_mut(disabled).remove::<Disabled>();
    assert_eq!(trace(game, disabled), [ivec2(100, 0)]);
}

#[test]
fn a_crowd_keeps_its_rhythm() {
    let mut game = game();
    let seconds = |index: u32| 0.25 + (index % 97) as f32 / 64.0;
    let crowd = (0..50_000).map(|index| (Transform::default(), x(1.0, seconds(index)).yoyo().forever()));
    let crowd: Vec<_> = game.world().spawn_batch(crowd).collect();
    game.step(23);
    for (index, entity) in (0..).zip(crowd) {
        let expected = 1.0 - (2.3 / seconds(index) % 2.0 - 1.0).abs();
        assert!((game.get::<WorldTransform>(entity).position().x - expected).abs() < 1e-4);
    }
}

proptest! {
    #![proptest_config(seeded(12))]

    #[test]
    fn the_frame_rate_makes_no_difference(frames in prop::collection::vec(prop_oneof![0..30u64, 0..250u64], 1..40)) {
        let mut game = game();
        let count = |entity: &mut EntityCommands| _ = entity.entry::<Transform>().and_modify(|mut t| t.scale.x += 1.0);
        let round = x(30.0, 0.03).call(count).wait(0.02).then(x(130.0, 0.05)).yoyo();
        let (entity, mut now) = (game.spawn((Transform::default(), round.forever())), 0);
        for millis in frames {
            now += millis;
            let there = 100 - (now % 200).abs_diff(100);
            let expected = if there < 50 { there.min(30) } else { 30 + (there - 50) * 2 };
            let found = game.set_frame_time(Duration::from_millis(millis)).step(1).get::<Transform>(entity);
            prop_assert!((found.position.x - expected as f32).abs() < 1e-3, "{found:?} at {now}");
            prop_assert_eq!(found.scale.x, (1 + (now + 170) / 200) as f32);
        }
    }
}
