use std::{f32::consts::FRAC_PI_2, time::Duration};

use super::*;

#[test]
fn a_sound_starts_with_its_frame_and_lasts_as_long_as_it_is() {
    let mut game = game();
    assert_eq!(listen(&mut game, 3), [[0.0; 2]; 3 * FRAME]);
    let cue = steady(&game, 0.5, 2000);
    let voice = audio(&mut game).play(cue);
    let mut mix = listen(&mut game, 2);
    assert!(audio(&mut game).is_playing(voice));
    mix.extend(listen(&mut game, 1));
    assert!(!audio(&mut game).is_playing(voice));
    assert_mix(&mix, 1e-6, |index| [if index < 2000 { 0.5 } else { 0.0 }; 2]);
    assert_eq!(listen(&mut game, 60), [[0.0; 2]; RATE]);
}

#[test]
fn the_mix_follows_the_real_clock_at_any_frame_rate() {
    let mut game = game();
    game.resource_mut::<Time<Virtual>>().pause();
    let cue = tone(&game, 440.0);
    audio(&mut game).play(cue);
    let mix = listen(game.set_frame_time(Duration::from_micros(6945)), 200);
    assert_eq!(mix.len(), 66_672);
    assert_mix(&mix, 1e-4, |index| [sine(440.0, RATE, index); 2]);
    assert_eq!(listen(game.set_frame_time(Duration::from_secs(9000)), 1).len(), RATE);
}

#[test]
fn volume_is_a_factor_and_pan_keeps_the_power() {
    for (volume, pan) in [(1.0, 0.0), (0.25, 0.0), (2.0, -1.0), (0.5, 1.0), (1.0, 0.5), (0.0, 0.0)] {
        let mut game = game();
        let cue = drone(&game, 0.25).with_volume(volume).with_pan(pan);
        audio(&mut game).play(cue);
        assert_mix(&listen(&mut game, 1), 1e-6, |_| panned(0.25 * volume, pan));
    }
}

#[test]
fn pitch_and_the_rate_of_a_sound_set_its_frequency_and_length() {
    for (rate, pitch) in [(48_000, 2.0), (48_000, 0.5), (44_100, 1.0), (11_025, 1.5), (96_000, 1.0)] {
        let mut game = game();
        let sound = game.add(Sound::new(rate as u32, (0..rate / 5).map(|index| [sine(200.0, rate, index); 2])));
        audio(&mut game).play(Cue::new(sound).with_pitch(pitch));
        let (mix, length) = (listen(&mut game, 30), (9600.0 / pitch) as usize);
        // At its two ends the curve bends towards silence.
        assert_mix(&mix[10..length - 10], 1e-4, |index| [sine(200.0 * f64::from(pitch), RATE, index + 10); 2]);
        assert_silent(&mix[length + 1..]);
    }
}

#[test]
fn sounds_add_up_and_the_sum_is_clipped() {
    let mut game = game();
    for expected in [0.4, 0.8, 1.0] {
        let cue = drone(&game, 0.4);
        audio(&mut game).play(cue);
        assert_level(settled(&mut game), [expected; 2]);
    }
}

#[test]
fn changes_take_their_time_even_if_asked_for_in_every_frame() {
    let mut game = game();
    let cue = drone(&game, 0.5).with_volume(0.2);
    let voice = audio(&mut game).play(cue);
    let mut mix = Vec::new();
    for _ in 0..40 {
        audio(&mut game).set_volume(voice, 1.0, 0.5);
        mix.extend(listen(&mut game, 1));
    }
    assert_mix(&mix, 1e-4, |index| [0.5 * (0.2 + 0.8 * index as f32 / 24_000.0).min(1.0); 2]);
    audio(&mut game).set_pan(voice, -0.5, 0.1);
    assert_mix(&listen(&mut game, 9), 1e-4, |index| panned(0.5, (-0.5 * index as f32 / 4800.0).max(-0.5)));

    audio(&mut game).stop(voice);
    let cue = tone(&game, 400.0);
    let voice = audio(&mut game).play(cue);
    game.step(1);
    audio(&mut game).set_pitch(voice, 1.5, 0.0);
    assert!((strength(&listen(game.step(1), 6), 600.0) - 0.5).abs() < 1e-3);
}

#[test]
fn a_fade_ends_the_sound_and_a_stop_does_not_click() {
    let mut game = game();
    let cue = drone(&game, 0.5);
    let voice = audio(&mut game).play(cue.clone());
    audio(game.step(1)).fade_out(voice, 0.11);
    let mix = listen(&mut game, 6);
    assert_mix(&mix, 1e-4, |index| [0.5 * (index as f32 / 5280.0 * FRAC_PI_2).cos(); 2]);
    assert!(audio(&mut game).is_playing(voice) && !audio(game.step(1)).is_playing(voice));

    let voice = audio(&mut game).play(cue.clone());
    audio(game.step(1)).stop(voice);
    assert!(!audio(&mut game).is_playing(voice));
    assert_mix(&listen(&mut game, 1), 1e-4, |index| [0.5 * (index.min(240) as f32 / 240.0 * FRAC_PI_2).cos(); 2]);

    let [stopped, faded] = [(); 2].map(|()| audio(&mut game).play(cue.clone()));
    audio(&mut game).stop(stopped);
    audio(&mut game).fade_out(faded, 1.0);
    assert_silent(&listen(&mut game, 1));
    assert!(!audio(&mut game).is_playing(faded));
}

#[test]
fn a_paused_sound_goes_on_from_where_it_was() {
    let mut game = game();
    let rising = game.add(Sound::new(RATE as u32, (0..RATE).map(|index| [index as f32 / RATE as f32; 2])));
    let voice = audio(&mut game).play(rising);
    audio(game.step(10)).set_paused(voice, true);
    assert_silent(&listen(game.step(1), 100));
    audio(&mut game).set_paused(voice, false);
    // It ran on for the 240 samples in which it fell silent.
    assert_level(settled(&mut game), [(12 * FRAME + 240) as f32 / RATE as f32; 2]);
    audio(&mut game).set_paused(voice, true);
    audio(game.step(1)).fade_out(voice, 10.0);
    assert!(!audio(game.step(1)).is_playing(voice));
}

#[test]
fn a_voice_that_has_ended_never_names_another_sound() {
    let mut game = game();
    let (short, long) = (steady(&game, 0.1, 10), drone(&game, 0.5));
    let old = audio(&mut game).play(short);
    audio(game.step(1)).play(long);
    for voice in [old, Voice::default()] {
        let mut audio = audio(&mut game);
        audio.set_volume(voice, 0.0, 0.0);
        audio.set_paused(voice, true);
        audio.fade_out(voice, 0.0);
        audio.stop(voice);
        assert!(!audio.is_playing(voice));
    }
    assert_level(settled(&mut game), [0.5; 2]);
}

#[test]
fn absurd_values_leave_the_mix_finite_and_do_no_lasting_harm() {
    let mut game = game();
    let values = [f32::NAN, f32::INFINITY, f32::NEG_INFINITY, f32::MAX, -1.0, 0.0, -0.0, 1e-40, 1e9];
    let wild = game.add(Sound::new(u32::MAX, values.map(|value| [value; 2])));
    let empty = game.add(Sound::new(0, []));
    for x in values {
        let mut voices = Vec::new();
        for cue in [Cue::new(&wild), Cue::new(&empty), Cue::new(Handle::default()), tone(&game, 100.0)] {
            let mut audio = audio(&mut game);
            let (all, times) = (cue.clone().with_volume(x).with_pitch(x).with_pan(x), f64::from(x));
            voices.push(audio.play(all.with_fade_in(x).with_loop(times..times)));
            voices.push(audio.play(cue.clone().with_loop(0.001..times).with_pitch(x)));
            voices.push(audio.play(cue.clone().at(Vec2::splat(x))));
            voices.push(audio.play(cue.clone().at(vec2(640.0, 360.0)).with_range(x)));
            voices.push(audio.play_music(cue.with_fade_in(x)));
        }
        *audio(&mut game).bus_mut(Bus::EFFECTS) =
            Bus { volume: x, low_pass: Some(x), high_pass: Some(x), reverb: x, room: x, paused: false, glide: x };
        let mut mix = listen(&mut game, 2);
        for &voice in &voices {
            let mut audio = audio(&mut game);
            audio.set_volume(voice, x, x);
            audio.set_pitch(voice, x, x);
            audio.set_pan(voice, x, x);
            audio.fade_out(voice, x);
        }
        mix.extend(listen(&mut game, 2));
        assert_mix(&mix, 1.0, |_| [0.0; 2]);
        voices.into_iter().for_each(|voice| audio(&mut game).stop(voice));
    }
    *audio(&mut game).bus_mut(Bus::EFFECTS) = Bus::default();
    let cue = drone(&game, 0.5);
    audio(&mut game).play(cue);
    assert_level(settled(&mut game), [0.5; 2]);
}
