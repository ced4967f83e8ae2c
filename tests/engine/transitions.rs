//! Camera shake, and fades between states.

use std::time::Duration;

use crate::support::*;

#[test]
fn a_shake_moves_the_picture_and_nothing_else_and_dies_away() {
    let run = |pixels: f32| {
        let mut game = stage(64, 64);
        game.spawn(square(Color::RED, 8.0, 32.0, 32.0));
        let camera = camera(game.step(1));
        game.get_mut::<Shake>(camera).start(pixels, 0.5);
        let mut offsets = Vec::new();
        for frame in 1..=32 {
            game.get_mut::<Shake>(camera).start(f32::NAN, 1.0);
            let offset = game.step(1).get::<View>(camera).center() - 32.0;
            let reach = pixels * (1.0 - frame as f32 / 30.0).max(0.0).powi(2);
            assert!((0.3 * reach - 1e-4..=reach + 1e-4).contains(&offset.length()), "{offset} on frame {frame}");
            assert!(extent(&game.picture(), RED).center().abs_diff_eq(32.0 - offset, 0.51));
            assert_eq!(*game.get::<Transform>(camera), Transform::at(32.0, 32.0));
            offsets.push(offset);
        }
        (offsets, game.resource_mut::<Random>().range(0..u64::MAX))
    };
    let (offsets, number) = run(20.0);
    let quarters: std::collections::HashSet<_> = offsets[..10].iter().map(|offset| offset.cmplt(Vec2::ZERO)).collect();
    assert_eq!((quarters.len(), offsets[31]), (4, Vec2::ZERO));
    assert_eq!((run(20.0).0, run(0.0).1), (offsets, number));
}

#[test]
fn a_weaker_shake_gives_way_and_a_pause_holds_the_view() {
    let mut game = logic(|_| {});
    let camera = camera(game.step(1));
    game.get_mut::<Shake>(camera).roll = 0.01;
    [(16.0, 1.0), (2.0, 9.0)]
        .into_iter()
        .for_each(|(pixels, seconds)| game.get_mut::<Shake>(camera).start(pixels, seconds));
    assert!((game.step(30).get::<Shake>(camera).strength() - 4.0).abs() < 1e-3);
    let view = *game.get::<View>(camera);
    assert!((1e-4..0.04).contains(&view.axes().x_axis.to_angle().abs()));
    game.resource_mut::<Time<Virtual>>().pause();
    assert_eq!(*game.step(5).get::<View>(camera), view);
    game.get_mut::<Shake>(camera).stop();
    assert_eq!(game.step(1).get::<View>(camera).center(), vec2(640.0, 360.0));
}

#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
enum Room {
    #[default]
    Red,
    Green,
}

/// Its frames are a tenth of a second long, and its camera leaves a bar at each side.
fn rooms(seconds: f32) -> Harness {
    let mut game = Harness::new(move |app: &mut App| {
        app.insert_resource(Window::new("test", 32, 16)).insert_resource(ClearColor(Color::RED)).init_state::<Room>();
        app.add_systems(OnEnter(Room::Green), |mut clear: ResMut<ClearColor>| clear.0 = Color::GREEN);
    });
    game.spawn(Camera::new(16.0, 16.0));
    let mut fade = game.set_frame_time(Duration::from_millis(100)).step(1).resource_mut::<Fade>();
    (fade.color, fade.seconds) = (Color::BLUE, seconds);
    game
}

#[track_caller]
fn assert_frames(game: &mut Harness, frames: &[[u8; 3]]) {
    for &[red, green, blue] in frames {
        let expected = |x, _| if (8..24).contains(&x) { [red, green, blue, 255] } else { [0, 0, blue, 255] };
        assert_pixels(&game.step(1).picture(), 1, expected);
    }
}

#[test]
fn a_fade_covers_the_whole_window_while_the_state_changes_even_in_a_pause() {
    let mut game = rooms(0.4);
    game.resource_mut::<Time<Virtual>>().pause();
    game.resource_mut::<Fade>().to(Room::Red);
    assert_frames(&mut game, &[[191, 0, 64], [128, 0, 128]]);
    game.resource_mut::<Fade>().to(Room::Green);
    assert_frames(&mut game, &[[64, 0, 191], [0, 0, 255]]);
    game.set_frame_time(Duration::from_secs(5));
    assert_frames(&mut game, &[[0, 64, 191], [0, 128, 128], [0, 191, 64], [0, 255, 0]]);
    assert!(!game.resource::<Fade>().is_running());
}

#[test]
fn a_fade_of_no_length_or_in_no_window_still_changes_the_state() {
    for seconds in [0.0, -1.0, f32::NAN] {
        let mut game = rooms(seconds);
        game.resource_mut::<Fade>().to(Room::Green);
        assert_frames(&mut game, &[[0, 0, 255], [0, 255, 0]]);
    }
    let mut game = rooms(0.2);
    game.resize(0, 0, 1.0).resource_mut::<Fade>().to(Room::Green);
    assert_eq!(**game.step(3).resource::<State<Room>>(), Room::Green);
}

#[test]
fn an_entity_waits_fades_away_and_is_gone() {
    let mut game = stage(1, 1);
    game.set_frame_time(std::time::Duration::from_millis(250)).step(1);
    let ghost = game.spawn((Transform::IDENTITY, fade_away(0.5, 0.5), children![floor(Color::WHITE)]));
    for level in [255, 255, 128] {
        assert_near(game.step(1).picture().pixel(0, 0), [level, level, level, 255], 1);
    }
    assert!(game.step(1).world().get_entity(ghost).is_err());
}
