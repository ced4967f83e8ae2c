use std::f32::consts::FRAC_PI_2;

use super::*;

/// Each sample's level tells its index.
fn count(index: usize) -> f32 {
    (index % 9973) as f32 / 9973.0
}

#[test]
fn loop_points_are_exact_in_short_and_streamed_music() {
    let end = f64::INFINITY;
    for (length, points, start, stop) in [
        (30_000, 0.25..0.5, 12_000, 24_000),
        (30_000, 0.5..0.25, 0, 30_000),
        (250_000, 0.0..end, 0, 250_000),
        (250_000, 0.125..0.5, 6000, 24_000),
        (250_000, 1.000_02..1.5, 48_001, 72_000),
        (250_000, 4.0..end, 192_000, 250_000),
        (250_000, 1.0..1.001, 36_048, 48_048),
    ] {
        let mut game = game();
        let sound = Sound::decode(&wav(RATE, 1, (0..length).map(count))).unwrap();
        assert_eq!(sound.is_streamed(), length > 5 * RATE);
        let cue = Cue::new(game.add(sound)).with_loop(points);
        audio(&mut game).play_music(cue);
        let place = |index| if index < stop { index } else { start + (index - stop) % (stop - start) };
        assert_mix(&listen(&mut game, (2 * stop - start) / FRAME + 10), 1e-5, |index| [count(place(index)); 2]);
    }
}

#[test]
fn music_loops_unless_it_is_told_not_to() {
    let mut game = game();
    let [theme, jingle] = [0.5, 0.25].map(|level| steady(&game, level, 1000));
    let voice = audio(&mut game).play_music(theme);
    assert_mix(&listen(&mut game, 10), 1e-6, |_| [0.5; 2]);
    assert_eq!(audio(&mut game).music(), Some(voice));
    audio(&mut game).play_music(jingle.once());
    assert_mix(&listen(&mut game, 3)[241..], 1e-6, |index| [if index < 759 { 0.25 } else { 0.0 }; 2]);
    assert_eq!((audio(&mut game).music(), audio(&mut game).voice_count()), (None, 0));
}

#[test]
fn a_cross_fade_begins_when_the_new_music_has_loaded_and_keeps_the_power() {
    let mut game = game();
    let files = Files::of(&game);
    files.write("left.wav", wav(8000, 2, [0.5, 0.0].repeat(50_000)));
    files.write("right.wav", wav(RATE, 2, [0.0, 0.5].repeat(250_000)));
    let old = audio(&mut game).play_music("left.wav");
    let new = audio(game.step(5)).play_music(Cue::new("right.wav").with_fade_in(0.5));
    assert_mix(&listen(&mut game, 1), 1e-6, |_| [0.5, 0.0]);
    let turn = |index: usize| Vec2::from_angle((index as f32 / 24_000.0).min(1.0) * FRAC_PI_2);
    assert_mix(&listen(&mut game, 40), 1e-4, |index| (0.5 * turn(index)).into());
    assert!(!audio(&mut game).is_playing(old) && audio(&mut game).music() == Some(new));

    audio(&mut game).stop_music(0.5);
    assert_eq!(audio(&mut game).music(), None);
    assert_mix(&listen(&mut game, 40), 1e-4, |index| [0.0, 0.5 * turn(index).x]);
    assert!(!audio(&mut game).is_playing(new));
}

#[test]
fn playing_the_current_music_again_changes_nothing() {
    let mut game = game();
    let files = Files::of(&game);
    files.write("theme.wav", wav(RATE, 1, (0..RATE).map(count))).write("other.wav", wav(RATE, 1, [0.5]));
    let handle = game.resource::<Assets>().load::<Sound>("theme.wav");
    let (voice, mut mix) = (audio(&mut game).play_music(&handle), listen(&mut game, 1));
    for _ in 0..10 {
        assert_eq!(audio(&mut game).play_music(Cue::new("theme.wav").with_volume(0.1)), voice);
        mix.extend(listen(&mut game, 1));
    }
    // Nor does a change of mind before the other has begun.
    audio(&mut game).play_music("other.wav");
    mix.extend(listen(&mut game, 1));
    assert_eq!(audio(&mut game).play_music(&handle), voice);
    mix.extend(listen(&mut game, 5));
    assert_mix(&mix, 1e-5, |index| [count(index); 2]);
}

#[test]
fn old_music_ends_when_the_new_fails_or_is_stopped_before_it_begins() {
    let mut game = game();
    let (_files, theme) = (Files::of(&game), drone(&game, 0.5));
    for (name, stopped) in [("missing.ogg", false), ("absent.ogg", true)] {
        audio(&mut game).play_music(theme.clone());
        let new = audio(game.step(1)).play_music(name);
        if stopped {
            audio(&mut game).stop(new);
        }
        assert_silent(&listen(game.step(2), 1));
    }
}

#[test]
fn restless_music_does_not_pile_up() {
    let mut game = game();
    for _ in 0..50 {
        let cue = drone(&game, 0.1).with_fade_in(60.0);
        audio(&mut game).play_music(cue);
        game.step(1);
    }
    assert_eq!(audio(&mut game).voice_count(), 9);
}
