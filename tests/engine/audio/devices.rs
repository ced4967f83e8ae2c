//! Runs that are not headless. Each is a process of its own, whose ALSA has only the device that the test describes.

use std::{env, fs, path::Path, process::Command, thread, time::Duration};

use kineo::{app::RunOptions, gpu::GpuOptions};

use super::*;

const FOLDER: &str = "KINEO_TEST_DEVICE";

/// Runs `body` in a new process, and gives the warnings that it has logged. `FILE` in `device` is a file in its folder.
fn with_device(device: &str, body: impl FnOnce(&Path)) -> Option<Vec<String>> {
    if let Some(folder) = env::var_os(FOLDER) {
        body(folder.as_ref());
        return None;
    }
    let folder = tempfile::tempdir().unwrap();
    let [settings, file] = ["alsa.conf", "heard"].map(|name| folder.path().join(name));
    fs::write(&settings, device.replace("FILE", &format!("{file:?}"))).unwrap();
    let mut test = Command::new(env::current_exe().unwrap());
    test.args(["--exact", thread::current().name().unwrap(), "--nocapture"]).env_remove("RUST_LOG");
    let output = test.env(FOLDER, folder.path()).env("ALSA_CONFIG_PATH", settings).output().unwrap();
    let log = String::from_utf8_lossy(&output.stderr);
    assert!(output.status.success() && String::from_utf8_lossy(&output.stdout).contains("1 passed"), "{log}");
    Some(log.lines().filter(|line| line.contains("WARN") || line.contains("ERROR")).map(String::from).collect())
}

fn start(options: RunOptions) -> App {
    let mut app = App::new();
    app.insert_resource(options).insert_resource(GpuOptions::NOOP).add_plugins(DefaultPlugins);
    kineo::platform::start(&mut app, None).unwrap();
    app
}

fn live() -> RunOptions {
    RunOptions { headless: false, ..RunOptions::HEADLESS }
}

/// Runs a frame that plays an effect of this many samples, unless the last is still playing. Says if it has done so.
fn frame(app: &mut App, voice: &mut Voice, length: usize) -> bool {
    let ended = !app.world().resource::<Audio>().is_playing(*voice);
    if ended {
        let sound = app.world().resource::<Assets>().add(Sound::new(RATE as u32, vec![[0.25, -0.5]; length]));
        *voice = app.world_mut().resource_mut::<Audio>().play(sound);
    }
    app.update();
    thread::sleep(Duration::from_millis(1));
    ended
}

/// Plays effects one after another until `count` have ended, and says on which frames each began.
fn play_through(app: &mut App, count: usize) -> Vec<usize> {
    let mut voice = Voice::default();
    let starts: Vec<_> = (0..60_000).filter(|_| frame(app, &mut voice, 4800)).take(count + 1).collect();
    assert_eq!(starts.len(), count + 1, "sounds do not end");
    starts
}

fn assert_one_warning_and_sounds_end(device: &str) {
    let warnings = with_device(device, |_| {
        let mut app = start(live());
        let music = app.world().resource::<Assets>().add(Sound::new(RATE as u32, [[0.1; 2]; 99]));
        let music = app.world_mut().resource_mut::<Audio>().play_music(music);
        // Only the frame clock leaves samples behind.
        let mixed = |app: &App| app.world().resource::<Audio>().last_mix().iter().any(|&sample| sample != [0.0; 2]);
        assert!((0..600).any(|_| !play_through(&mut app, 1).is_empty() && mixed(&app)));
        app.world_mut().resource_mut::<Audio>().fade_out(music, 0.05);
        play_through(&mut app, 8);
        assert!(!app.world().resource::<Audio>().is_playing(music));
    });
    warnings.iter().for_each(|lines| assert!(lines.len() == 1 && lines[0].contains("sound device"), "{lines:?}"));
}

#[test]
fn with_no_device_there_is_one_warning_and_the_game_runs_on() {
    assert_one_warning_and_sounds_end("");
}

#[test]
fn when_the_device_fails_there_is_one_warning_and_the_game_runs_on() {
    assert_one_warning_and_sounds_end("pcm.default { type file file \"/dev/full\" slave.pcm { type null } }");
}

#[test]
fn a_headless_or_silent_game_asks_for_no_device() {
    let warnings = with_device("", |_| {
        play_through(&mut start(RunOptions::HEADLESS), 3);
        let mut silent = start(live());
        (0..50).for_each(|_| silent.update());
    });
    warnings.iter().for_each(|lines| assert!(lines.is_empty(), "{lines:?}"));
}

#[test]
fn a_device_gets_the_mix_and_a_replay_ends_sounds_when_it_did() {
    let warnings = with_device("pcm.default { type file file FILE slave.pcm { type null } }", |folder| {
        let tape = Some(folder.join("tape"));
        let recorded = play_through(&mut start(RunOptions { record: tape.clone(), ..live() }), 5);
        assert_eq!(play_through(&mut start(RunOptions { replay: tape, ..RunOptions::HEADLESS }), 5), recorded);
        let heard = fs::read(folder.join("heard")).unwrap();
        assert!(heard.chunks(8).any(|sample| sample == [0.25f32, -0.5].map(f32::to_ne_bytes).as_flattened()));
    });
    warnings.iter().for_each(|lines| assert!(lines.is_empty(), "{lines:?}"));
}
