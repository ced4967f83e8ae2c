//! Recordings, in one process. Those of a real window are in `tests/game`.

use std::{fs, path::Path, time::Duration};

use kineo::{app::RunOptions, platform, replay::Tape};

use crate::support::*;

#[derive(Resource, Default, Debug, PartialEq)]
struct Story(Vec<String>);

/// A live run that is recorded, or else its headless replay.
fn start(file: &Path, live: bool) -> App {
    let (mut app, path) = (App::new(), Some(file.to_owned()));
    let (record, replay) = if live { (path, None) } else { (None, path) };
    app.insert_resource(RunOptions { headless: !live, record, replay, ..RunOptions::HEADLESS });
    app.insert_resource(kineo::gpu::GpuOptions::NOOP).add_plugins(DefaultPlugins).init_resource::<Story>();
    let tell = |mut story: ResMut<Story>,
                mut random: ResMut<Random>,
                (input, time, window, tape): (Res<Input>, Res<Time>, Res<Window>, Res<Tape>),
                assets: Res<Assets>,
                mut image: Local<Handle<Image>>| {
        *image = assets.load("castle/wall.png");
        let outside =
            [0, 1].map(|call| tape.pass("own", || std::time::UNIX_EPOCH.elapsed().unwrap().subsec_nanos() * call));
        let facts =
            (random.range(0..1000), input.held(Key::A), input.pointer(), input.typed(), time.elapsed(), window.size());
        story.0.push(format!("{facts:?} {outside:?} {}", image.get().is_some()));
    };
    app.add_systems(Update, tell).add_systems(FixedUpdate, tell);
    platform::start(&mut app, None).unwrap();
    app
}

fn replayed(file: &Path) -> Vec<String> {
    let mut app = start(file, false);
    while !app.world().resource::<Tape>().is_over() {
        app.update();
    }
    app.world_mut().remove_resource::<Story>().unwrap().0
}

#[test]
fn a_replay_sees_all_that_the_run_saw_even_if_the_file_is_cut_or_has_crlf() {
    use kineo::input::InputEvent::*;
    let folder = tempfile::tempdir().unwrap();
    let (file, events) =
        (folder.path().join("é.rec"), [Press(Key::A.into()), Pointer(Some(vec2(0.1, 1e-3))), Text("\"\t\n\\".into())]);
    let mut app = start(&file, true);
    for frame in 0..30 {
        app.world_mut().resource_mut::<Input>().send(events.get(frame / 3).cloned().unwrap_or(FocusLost));
        app.world_mut().resource_mut::<Window>().report_size(uvec2(300 + frame as u32 / 10, 200), 1.5);
        std::thread::sleep(Duration::from_millis(frame as u64 % 7));
        app.update();
    }
    // The run has not ended, as if it had crashed.
    let (story, text) = (&app.world().resource::<Story>().0, fs::read_to_string(&file).unwrap());
    assert!(story.len() > 30 && story[0].ends_with("false"));
    assert_eq!(&replayed(&file), story);
    fs::write(&file, format!("\u{feff}{}", text.replace('\n', "\r\n"))).unwrap();
    assert_eq!(&replayed(&file), story);
    fs::write(&file, &text[..text.len() - 3]).unwrap();
    assert_eq!(replayed(&file)[..story.len() - 1], story[..story.len() - 1]);
}

#[test]
fn a_file_that_is_no_recording_of_this_version_is_refused_and_none_is_recorded_over_as_it_plays() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("a.rec");
    for (text, record, cause) in [
        ("hello", None, "not a recording"),
        ("kineo recording 9\n", None, "version 9"),
        ("kineo recording 1\n", Some(&*file), "recorded over"),
    ] {
        fs::write(&file, text).unwrap();
        let error = Tape::new(Some(&file), record).err().unwrap().to_string();
        assert!(
            error.contains("a.rec") && error.contains(cause) && fs::read_to_string(&file).unwrap() == text,
            "{error}"
        );
    }
}
