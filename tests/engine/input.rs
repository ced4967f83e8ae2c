//! Presses and releases, as each schedule sees them.

use std::time::Duration;

use kineo::input::InputEvent;

use crate::support::*;

/// Presses and releases of the space bar and notches of the wheel, in `Update` and in `FixedUpdate`.
#[derive(Resource, Default)]
struct Counts {
    seen: [[u32; 3]; 2],
    held: [bool; 2],
}

fn counter() -> Harness {
    let count = |schedule: usize| {
        move |input: Res<Input>, mut counts: ResMut<Counts>| {
            let now = [input.pressed(Key::Space).into(), input.released(Key::Space).into(), input.wheel().y as u32];
            counts.seen[schedule].iter_mut().zip(now).for_each(|(sum, now)| *sum += now);
            counts.held[schedule] = input.held(Key::Space);
        }
    };
    logic(move |app| _ = app.init_resource::<Counts>().add_systems(Update, count(0)).add_systems(FixedUpdate, count(1)))
}

#[test]
fn each_schedule_sees_each_tap_once_at_any_frame_rate() {
    for fps in [15.0, 60.0, 240.0] {
        let mut game = counter();
        game.set_frame_time(Duration::from_secs_f64(1.0 / fps));
        game.hold(Key::Space).step(1).hold(Key::Space).step(1).release(Key::Space).step(9);
        assert_eq!(game.resource::<Counts>().seen, [[1, 1, 0]; 2]);
        game.tap(Key::Space).send(InputEvent::Wheel(vec2(0.0, 2.0))).step(9);
        assert_eq!(game.resource::<Counts>().seen, [[2, 2, 2]; 2]);
        game.tap(Key::Space).tap(Key::Space).tap(Key::Space).step(16);
        assert_eq!(game.resource::<Counts>().seen, [[5, 5, 2]; 2]);
        assert_eq!(game.resource::<Counts>().held, [false; 2]);
    }
}

#[test]
fn presses_in_a_pause_never_reach_the_fixed_step() {
    let mut game = counter();
    game.resource_mut::<Time<Virtual>>().pause();
    game.tap(Key::Space).send(InputEvent::Wheel(Vec2::Y)).step(2).hold(Key::Space).step(2);
    game.resource_mut::<Time<Virtual>>().unpause();
    let counts = game.step(3).resource::<Counts>();
    assert_eq!((counts.seen, counts.held), ([[2, 1, 1], [0, 0, 0]], [true; 2]));

    game.resource_mut::<Time<Virtual>>().pause();
    game.release(Key::Space).step(2).resource_mut::<Time<Virtual>>().unpause();
    let counts = game.step(3).resource::<Counts>();
    assert_eq!((counts.seen[1], counts.held), ([0, 1, 0], [false; 2]));
}

#[test]
fn losing_focus_releases_everything() {
    let mut game = counter();
    game.hold(Key::Space).hold(Key::D).hold(MouseButton::Left).step(1).send(InputEvent::FocusLost).step(1);
    let input = game.resource::<Input>();
    assert!(!input.held(MouseButton::Left) && input.direction() == Vec2::ZERO);
    let counts = game.release(Key::Space).step(2).resource::<Counts>();
    assert_eq!((counts.seen, counts.held), ([[1, 1, 0]; 2], [false; 2]));
}

#[test]
fn direction_is_no_faster_on_a_diagonal_or_with_both_sets_of_keys() {
    let mut game = counter();
    let direction = game.hold(Key::ArrowRight).hold(Key::D).hold(Key::W).step(1).resource::<Input>().direction();
    assert!(direction.abs_diff_eq(vec2(1.0, -1.0) / 2_f32.sqrt(), 1e-6));
    assert_eq!(game.hold(Key::S).step(1).resource::<Input>().direction(), Vec2::X);
}

#[test]
fn a_click_is_seen_where_it_was_made() {
    let mut game = counter();
    game.click(vec2(10.0, 10.0)).click(vec2(500.0, 20.0)).point_at(vec2(7.0, 7.0));
    for (pressed, place) in [(true, vec2(10.0, 10.0)), (true, vec2(500.0, 20.0)), (false, vec2(7.0, 7.0))] {
        assert_eq!(game.step(1).resource::<Input>().pressed(MouseButton::Left), pressed);
        assert_eq!(game.resource::<Cursor>().world, place);
    }
}
