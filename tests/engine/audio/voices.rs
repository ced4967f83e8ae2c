use super::*;

#[test]
fn a_thousand_effects_leave_the_music_alone_and_nothing_behind() {
    let mut game = game();
    let music = drone(&game, 0.25).with_priority(-9);
    let music = audio(&mut game).play_music(music);
    let assets = game.step(1).resource::<Assets>().count();
    let effect = steady(&game, 0.005, 2000);
    let voices: Vec<_> = (0..1000).map(|_| audio(&mut game).play(effect.clone())).collect();
    assert_mix(&listen(&mut game, 2), 1e-5, |_| [0.25 + 64.0 * 0.005; 2]);
    assert!(voices.iter().enumerate().all(|(index, &voice)| audio(&mut game).is_playing(voice) == (index >= 936)));
    assert_eq!(audio(game.step(1)).voice_count(), 1);

    audio(&mut game).play(effect);
    assert_level(settled(&mut game), [0.255; 2]);
    assert_eq!(audio(game.step(2)).music(), Some(music));
    assert_eq!(game.resource::<Assets>().count(), assets);
}

#[test]
fn a_flood_in_every_frame_never_clogs_the_mixer() {
    let mut game = game();
    let cue = drone(&game, 0.002);
    audio(&mut game).set_voice_limit(usize::MAX);
    for frame in 0..12 {
        audio(&mut game).bus_mut(Bus::EFFECTS).paused = frame < 10;
        (0..300).for_each(|_| _ = audio(&mut game).play(cue.clone()));
        assert_eq!(audio(game.step(1)).voice_count(), 256);
    }
    assert_level(settled(&mut game), [0.512; 2]);
}

#[test]
fn the_fading_give_way_first_then_low_priority_then_the_quiet_then_the_old() {
    let mut game = game();
    let cue = drone(&game, 0.1);
    let cues = [
        cue.clone().with_volume(0.1).with_priority(1),
        cue.clone(),
        cue.clone(),
        cue.clone().with_volume(0.5),
        cue.clone().at(vec2(640.0, 1400.0)),
        cue.clone().with_volume(2.0).with_priority(-1),
        cue.clone().with_priority(9),
    ];
    let voices = cues.map(|cue| audio(&mut game).play(cue));
    audio(game.step(1)).fade_out(voices[6], 60.0);
    for (limit, loser) in (1..7).rev().zip([6, 5, 4, 3, 1, 2]) {
        audio(&mut game).set_voice_limit(limit);
        assert!(audio(&mut game).is_playing(voices[loser]) && !audio(game.step(1)).is_playing(voices[loser]));
    }
    // Neither a lesser sound nor a missing one takes the last voice.
    let _files = Files::of(&game);
    audio(&mut game).play(cue);
    audio(&mut game).play(Cue::new("missing.wav").with_priority(9));
    assert_mix(&listen(game.step(1), 3), 1e-6, |_| [0.01; 2]);
}
