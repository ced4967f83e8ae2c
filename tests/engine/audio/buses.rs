use std::f64::consts::PI;

use super::*;

#[test]
fn each_bus_scales_its_sounds_and_those_of_the_buses_that_feed_it() {
    let mut game = game();
    let [effect, cave, own, music] = [0.08, 0.16, 0.24, 0.32].map(|level| drone(&game, level));
    audio(&mut game).bus_mut("speech").volume = 0.5;
    for cue in [effect, cave.with_bus("effects/cave"), own.with_bus("speech")] {
        audio(&mut game).play(cue);
    }
    audio(&mut game).play_music(music);
    assert_mix(&listen(&mut game, 1), 1e-5, |_| [0.68; 2]);
    for (name, volume, sum) in
        [("effects/cave", 0.5, 0.6), (Bus::EFFECTS, 0.25, 0.48), (Bus::MUSIC, 0.0, 0.16), (Bus::MASTER, 2.0, 0.32)]
    {
        audio(&mut game).bus_mut(name).volume = volume;
        assert_level(settled(&mut game), [sum; 2]);
        assert_eq!(audio(&mut game).bus(name).volume, volume);
    }
}

#[test]
fn a_change_glides_and_one_made_in_silence_is_done_by_the_next_sound() {
    let mut game = game();
    let cue = drone(&game, 0.5);
    let voice = audio(&mut game).play(cue.clone());
    *audio(game.step(1)).bus_mut(Bus::EFFECTS) = Bus { volume: 0.01, glide: 1.0, ..Bus::default() };
    assert_mix(&listen(&mut game, 60), 2e-4, |index| [0.5 * 0.01f32.powf(index as f32 / RATE as f32); 2]);
    audio(&mut game).stop(voice);
    audio(game.step(60)).bus_mut(Bus::EFFECTS).volume = 1.0;
    audio(game.step(61)).play(cue);
    assert_mix(&listen(&mut game, 1), 1e-5, |_| [0.5; 2]);
}

#[test]
fn filters_follow_their_curves_and_can_be_taken_away() {
    let mut game = game();
    let tones = [100.0, 1000.0, 8000.0];
    for hertz in tones {
        let cue = tone(&game, hertz).with_volume(0.5);
        audio(&mut game).play(cue);
    }
    for (low_pass, high_pass) in [(Some(1000.0), None), (None, Some(1000.0)), (Some(4000.0), Some(200.0)), (None, None)]
    {
        *audio(game.step(1)).bus_mut(Bus::EFFECTS) = Bus { low_pass, high_pass, ..Bus::default() };
        let mix = listen(game.step(10), 6);
        for hertz in tones {
            // Two equal poles, by the bilinear transform.
            let warped = |hertz: f64| (PI * hertz / RATE as f64).tan();
            let square = |cutoff: f32| (warped(hertz) / warped(cutoff.into())).powi(2) as f32;
            let low = low_pass.map_or(1.0, |cutoff| 1.0 / (1.0 + square(cutoff)));
            let high = high_pass.map_or(1.0, |cutoff| square(cutoff) / (1.0 + square(cutoff)));
            assert_level([strength(&mix, hertz); 2], [0.25 * low * high; 2]);
        }
    }
}

#[test]
fn reverb_rings_after_the_sound_and_longer_in_a_larger_room() {
    let tail = |reverb: f32, room: f32| {
        let mut game = game();
        let cue = steady(&game, 0.5, 20);
        *audio(&mut game).bus_mut(Bus::EFFECTS) = Bus { reverb, room, ..Bus::default() };
        audio(&mut game).play(cue);
        let mix = listen(&mut game, 90);
        // The first echo takes 25 ms.
        assert_mix(&mix[..1200], 1e-6, |index| [if index < 20 { 0.5 * (1.0 - reverb).sqrt() } else { 0.0 }; 2]);
        [1, 2].map(|half| mix[half * RATE / 2..][..RATE / 2].iter().map(|[left, _]| left * left).sum::<f32>())
    };
    let [dry, small, large, wetter] = [(0.0, 1.0), (0.25, 0.3), (0.25, 0.9), (0.75, 0.9)].map(|(a, b)| tail(a, b));
    assert_eq!(dry, [0.0; 2]);
    assert!(large[0] > large[1] && large[1] > small[0] && small[0] > 100.0 * small[1] && small[1] > 0.0);
    assert!((wetter[1] / large[1] - 3.0).abs() < 1e-3);
}

#[test]
fn a_paused_bus_holds_its_sounds_and_no_others() {
    let mut game = game();
    let (effect, music) = (steady(&game, 0.25, 1000).with_bus("effects/cave"), drone(&game, 0.5));
    audio(&mut game).bus_mut(Bus::EFFECTS).paused = true;
    let voice = audio(&mut game).play(effect);
    audio(&mut game).play_music(music);
    assert_mix(&listen(&mut game, 30), 1e-6, |_| [0.5; 2]);
    audio(&mut game).bus_mut(Bus::EFFECTS).paused = false;
    assert_level(listen(&mut game, 1)[FRAME - 1], [0.75; 2]);
    assert!(!audio(game.step(1)).is_playing(voice));
}

#[test]
fn sounds_on_too_many_buses_still_play() {
    let mut game = game();
    let cue = drone(&game, 0.005);
    audio(&mut game).set_voice_limit(200);
    for name in (0..99).map(|index| format!("bus {index}")).chain(["/".repeat(1000)]) {
        audio(&mut game).play(cue.clone().with_bus(name));
    }
    assert_level(settled(&mut game), [0.5; 2]);
}
