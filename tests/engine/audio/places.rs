use std::f32::consts::{FRAC_PI_2, PI};

use super::*;

/// What the manual says of a drone of 0.5.
fn heard(distance: f32, range: f32, pan: f32) -> [f32; 2] {
    panned(0.5 * (1.0 - (distance / range).powi(2)).powi(2), pan)
}

#[test]
fn a_speaker_is_heard_from_the_camera_and_follows_its_entity() {
    let mut game = game();
    let parent = game.spawn(Transform::at(900.0, 360.0));
    let child = game.spawn((Speaker::new(drone(&game, 0.5)), Transform::at(60.0, 0.0), ChildOf(parent)));
    assert_mix(&listen(&mut game, 1), 1e-5, |_| heard(320.0, 1280.0, 0.4));
    for (x, y, expected) in [
        (0.0, 0.0, [0.5; 2]),
        (-640.0, 0.0, heard(640.0, 1280.0, -0.8)),
        (0.0, 300.0, heard(300.0, 1280.0, 0.0)),
        (800.0, -600.0, heard(1000.0, 1280.0, 0.8)),
        (1300.0, 0.0, [0.0; 2]),
        (160.0, 0.0, heard(160.0, 1280.0, 0.2)),
    ] {
        game.get_mut::<Transform>(parent).position = vec2(580.0 + x, 360.0 + y);
        assert_level(settled(&mut game), expected);
    }
    let voice = game.get::<Speaker>(child).voice();
    audio(&mut game).set_volume(voice, 0.5, 0.0);
    assert_level(settled(&mut game).map(|level| level * 2.0), heard(160.0, 1280.0, 0.2));
    game.world().despawn(parent);
    assert_level(settled(&mut game), [0.0; 2]);
    assert!(!audio(&mut game).is_playing(voice));
}

#[test]
fn a_speaker_plays_once_and_stops_when_it_is_replaced_or_removed() {
    let mut game = game();
    let entity = game.spawn((Speaker::new(steady(&game, 0.5, 100)), Transform::at(640.0, 360.0)));
    assert_mix(&listen(&mut game, 5), 1e-6, |index| [if index < 100 { 0.5 } else { 0.0 }; 2]);
    for level in [0.25, 0.125] {
        let speaker = Speaker::new(drone(&game, level));
        game.world().entity_mut(entity).insert(speaker);
        assert_level(settled(&mut game), [level; 2]);
    }
    game.world().entity_mut(entity).remove::<Speaker>();
    assert_level(settled(&mut game), [0.0; 2]);
}

#[test]
fn a_place_is_heard_as_the_camera_shows_it() {
    let mut game = game();
    let camera = game.spawn((Camera::default().with_zoom(2.0), Transform::IDENTITY));
    let cue = drone(&game, 0.5).at(vec2(160.0, 0.0));
    let voice = audio(&mut game).play(cue.clone());
    assert_level(settled(&mut game), heard(160.0, 640.0, 0.4));
    audio(&mut game).stop(voice);
    audio(&mut game).play(cue.with_range(200.0));
    for (rotation, pan) in [(0.0, 0.4), (FRAC_PI_2, 0.0), (PI, -0.4)] {
        game.get_mut::<Transform>(camera).rotation = rotation;
        assert_level(settled(&mut game), heard(160.0, 200.0, pan));
    }
    assert_level(settled(game.resize(0, 0, 1.0)), heard(160.0, 200.0, -0.4));
}

#[test]
fn the_nearest_camera_listens_unless_it_is_an_overlay_or_another_is_marked() {
    let mut game = game();
    let far = game.spawn((Camera::default(), Transform::at(0.0, 900.0)));
    game.spawn((Camera::default(), Transform::at(0.0, 300.0)));
    game.spawn((Camera::default().with_background(Color::TRANSPARENT), Transform::IDENTITY));
    game.spawn(Speaker::new(drone(&game, 0.5)));
    assert_level(settled(&mut game), heard(300.0, 1280.0, 0.0));
    game.world().entity_mut(far).insert(Listener);
    assert_level(settled(&mut game), heard(900.0, 1280.0, 0.0));
}

#[test]
fn looping_speakers_take_voices_only_while_they_are_among_the_loudest() {
    let mut game = game();
    let (camera, cue) = (game.spawn(Camera::default()), drone(&game, 0.5).with_range(150.0));
    for index in 0..1000 {
        game.spawn((Speaker::new(cue.clone()), Transform::at(0.0, index as f32 * 100.0)));
    }
    assert_eq!(audio(game.step(1)).voice_count(), 2);
    audio(&mut game).set_voice_limit(1);
    for (y, distance) in [(5030.0, 30.0), (5080.0, 20.0), (5010.0, 10.0)] {
        game.get_mut::<Transform>(camera).position.y = y;
        assert_level(settled(&mut game), heard(distance, 150.0, 0.0));
    }
}
