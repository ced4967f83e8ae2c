use proptest::prelude::*;

use super::*;

#[test]
fn a_path_plays_once_it_has_loaded_and_is_not_read_again() {
    let mut game = game();
    let files = Files::of(&game);
    files.write("beep.wav", wav(RATE, 2, [0.25, -0.5].repeat(100)));
    let expected = |index| if index < 100 { [0.25, -0.5] } else { [0.0; 2] };
    audio(&mut game).play("beep.wav");
    assert_silent(&listen(&mut game, 1));
    assert_mix(&listen(&mut game, 1), 1e-6, expected);

    std::fs::remove_file(files.0.path().join("beep.wav")).unwrap();
    audio(game.step(100)).play("beep.wav");
    assert_mix(&listen(&mut game, 1), 1e-6, expected);
}

#[test]
fn only_the_latest_paths_are_kept() {
    let mut game = game();
    let (files, before) = (Files::of(&game), game.step(1).resource::<Assets>().count());
    for batch in 0..12 {
        for name in (0..100).map(|index| format!("{batch}-{index}.wav")) {
            files.write(&name, wav(RATE, 1, [0.0]));
            audio(&mut game).play(name);
        }
        game.step(3);
    }
    let assets = game.resource::<Assets>();
    assert_eq!(assets.count(), before + 1024);
    assert!(assets.load::<Sound>("11-0.wav").get().is_some() && assets.load::<Sound>("0-0.wav").get().is_none());
}

#[test]
fn a_sound_gives_its_length_and_samples_whether_or_not_it_is_streamed() {
    for (length, streamed) in [(1, false), (40_000, false), (40_001, true), (100_000, true)] {
        let sound = Sound::decode(&wav(8000, 1, (0..length).map(|index| sine(50.0, 8000, index)))).unwrap();
        assert_eq!((sound.is_streamed(), sound.sample_rate(), sound.sample_count()), (streamed, 8000, length));
        assert_eq!(sound.duration().as_micros(), length as u128 * 125);
        assert!(sound.samples().eq((0..length).map(|index| [sine(50.0, 8000, index); 2])));
    }
}

#[test]
fn a_bad_file_is_refused_with_its_path_and_cause_and_then_is_silent() {
    let mut game = game();
    let files = Files::of(&game);
    for (name, content, cause) in [
        ("empty.ogg", Some(vec![]), "not a WAV, Ogg, MP3 or FLAC"),
        ("words.mp3", Some(b"<html>Not found</html>".into()), "not a WAV, Ogg, MP3 or FLAC"),
        ("header.wav", Some(wav(RATE, 1, [0.5; 9])[..30].into()), "end of"),
        ("hollow.wav", Some(wav(RATE, 1, [])), "no samples"),
        ("slow.wav", Some(wav(3, 1, [0.5; 9])), "sample rate is 3"),
        ("surround.wav", Some(wav(RATE, 6, [0.5; 60])), "6 channels"),
        ("missing.flac", None, "not found"),
        ("tune.mid", Some(vec![]), ".flac"),
    ] {
        content.iter().for_each(|content| _ = files.write(name, content));
        let voices = [audio(&mut game).play(name), audio(&mut game).play_music(name)];
        assert_silent(&listen(&mut game, 2));
        assert!(voices.iter().all(|&voice| !audio(&mut game).is_playing(voice)));
        let message = failure(&game.resource::<Assets>().load::<Sound>(name));
        assert!(message.starts_with(name) && message.contains(cause), "{message}");
    }
}

#[test]
fn a_file_that_is_cut_short_plays_and_loops_as_far_as_it_goes() {
    let mut game = game();
    let sound = Sound::decode(&wav(8000, 1, [0.5; 100_000])[..200_000]).unwrap();
    assert!(sound.is_streamed() && (48_000..50_000).contains(&sound.samples().count()));
    let cue = Cue::new(game.add(sound)).with_pitch(16.0);
    let effect = audio(&mut game).play(cue.clone().with_volume(0.0));
    audio(&mut game).play_music(cue);
    assert_mix(&listen(&mut game, 60)[1..], 1e-6, |_| [0.5; 2]);
    assert!(!audio(&mut game).is_playing(effect));
}

#[test]
fn a_reload_changes_later_plays_only() {
    let mut game = game();
    let files = Files::of(&game);
    files.write("hum.wav", wav(RATE, 1, [0.125; 100]));
    audio(&mut game).play(Cue::new("hum.wav").looping());
    assert_level(settled(&mut game), [0.125; 2]);
    files.write("hum.wav", wav(RATE, 1, [0.5; 100]));
    let assets = game.resource::<Assets>();
    assets.reload(&assets.load::<Sound>("hum.wav"));
    assert_level(settled(&mut game), [0.125; 2]);
    audio(&mut game).play(Cue::new("hum.wav").looping());
    assert_level(settled(&mut game), [0.625; 2]);
}

#[test]
fn a_damaged_file_loads_or_fails_and_never_spoils_the_mix() {
    let (game, file) = (std::cell::RefCell::new(game()), wav(1000, 2, [0.5; 12_000]));
    proptest!(seeded(300), |(changes in prop::collection::vec((16..60usize, any::<u8>()), 1..4))| {
        let (game, mut file) = (&mut *game.borrow_mut(), file.clone());
        changes.iter().for_each(|&(at, byte)| file[at] = byte);
        if let Ok(sound) = Sound::decode(&file) {
            let cue = Cue::new(game.add(sound)).with_pitch(16.0).with_loop(0.1..0.2);
            audio(game).play_music(cue);
            assert_mix(&listen(game, 4), 1.0, |_| [0.0; 2]);
        }
    });
}

#[test]
fn an_mp3_file_that_does_not_state_its_length_plays_to_its_end() {
    // Silent frames of 1,152 samples at 48 kHz. The first are large, so a guess from them falls short.
    let frame = |rate: u8, size: usize| [vec![0xff, 0xfb, (rate << 4) | 4, 0xc0], vec![0; size - 4]].concat();
    let sound = Sound::decode(&[frame(14, 960).repeat(30), frame(1, 96).repeat(270)].concat()).unwrap();
    assert_eq!((sound.sample_count(), sound.samples().count()), (300 * 1152, 300 * 1152));
}
