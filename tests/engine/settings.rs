//! Saves in a running game: kept resources, headless runs and replays.

use std::{fs, path::Path};

use kineo::{
    app::{CorePlugin, RunOptions},
    save::SavePlugin,
};
use serde::{Deserialize, Serialize};
use tempfile::tempdir;

use crate::support::*;

#[derive(Resource, Debug, Default, PartialEq, Serialize, Deserialize)]
struct Volume(u32);

fn game(folder: &Path) -> Harness {
    let folder = folder.to_owned();
    logic(move |app| {
        app.keep_saved::<Volume>("volume").add_migration(2, |tenths: u32| Volume(tenths * 10));
        app.world_mut().resource_mut::<Saves>().set_store(SaveFolder::at(&folder));
    })
}

fn saved(game: &Harness) -> Option<u32> {
    game.resource::<Saves>().read::<Volume>("volume").unwrap().map(|volume| volume.0)
}

#[test]
fn a_kept_resource_is_written_once_a_second_while_it_changes_and_at_the_end() {
    let folder = tempdir().unwrap();
    let mut first = game(folder.path());
    first.step(2).resource_mut::<Volume>().0 = 0;
    assert_eq!(saved(first.step(2)), None, "nothing has changed");
    first.resource_mut::<Time<Virtual>>().pause();
    for frame in 1..=130 {
        first.resource_mut::<Volume>().0 = frame;
        assert_eq!(saved(first.step(1)), Some((frame - 1) / 60 * 60 + 1));
    }
    drop(first);
    assert_eq!(*game(folder.path()).resource::<Volume>(), Volume(130));
}

#[test]
fn a_kept_resource_is_migrated() {
    let folder = tempdir().unwrap();
    Saves::new(SaveFolder::at(folder.path())).write("volume", &7).unwrap();
    assert_eq!(*game(folder.path()).resource::<Volume>(), Volume(70));
}

#[test]
fn a_kept_resource_that_could_not_be_read_is_not_written_until_the_game_says_so() {
    let folder = tempdir().unwrap();
    let path = folder.path().join("volume.ron");
    fs::write(&path, "nonsense").unwrap();
    let mut game = game(folder.path());
    game.resource_mut::<Volume>().0 += 3;
    game.step(70);
    assert_eq!(fs::read_to_string(&path).unwrap(), "nonsense");

    fs::write(&path, "// Kineo save: format 1, version 2\n(data: (99))").unwrap();
    assert_eq!(saved(game.step(70)), Some(99), "what was mended meanwhile must not give way to defaults");
    game.resource::<Saves>().delete("volume").unwrap();
    assert_eq!(saved(game.step(1)), Some(3));
}

#[test]
fn a_headless_run_has_a_folder_of_its_own_and_removes_it() {
    let real = tempdir().unwrap();
    let path = real.path().to_owned();
    let games = [logic(move |app| _ = app.save_in(SaveFolder::at(&path))), logic(|_| {})];
    games[0].resource::<Saves>().write("volume", &Volume(1)).unwrap();
    let folder = games[0].resource::<Saves>().folder();
    assert_eq!((games.each_ref().map(saved), folder.join("volume.ron").exists()), ([Some(1), None], true));
    drop(games);
    assert!(!folder.exists() && fs::read_dir(real.path()).unwrap().count() == 0);
}

#[test]
fn a_replay_sees_what_the_recording_saw_and_touches_nothing() {
    let [played, other, tapes] = [(); 3].map(|()| tempdir().unwrap());
    let run = |folder: &Path, options: RunOptions| {
        let mut app = App::new();
        app.insert_resource(options).add_plugins((CorePlugin, SavePlugin)).keep_saved::<Volume>("volume");
        app.world_mut().resource_mut::<Saves>().set_store(SaveFolder::at(folder));
        app.finish();
        let mut seen = Vec::new();
        for _ in 0..2 {
            app.world_mut().resource_mut::<Volume>().0 += 1;
            app.update();
            let (saves, volume) = (app.world().resource::<Saves>(), app.world().resource::<Volume>());
            let before = (volume, saves.list(), saves.read::<u8>("new"), saves.read::<u8>("bad"));
            let changes = (saves.write("new", &5u8), saves.write("bad", &5u8), saves.delete("bad"));
            seen.push(format!("{before:?} {changes:?}"));
        }
        seen
    };
    Saves::new(SaveFolder::at(played.path())).write("volume", &Volume(40)).unwrap();
    [&played, &other].iter().for_each(|folder| fs::write(folder.path().join("bad.ron"), "?").unwrap());

    let tape = Some(tapes.path().join("tape"));
    let recorded = run(played.path(), RunOptions { record: tape.clone(), ..RunOptions::HEADLESS });
    assert!(recorded[0].starts_with(r#"(Volume(41), Ok(["bad", "volume"]), Ok(None), Err(DamagedSave"#));
    assert_eq!(recorded[1], r#"(Volume(42), Ok(["new", "volume"]), Ok(Some(5)), Ok(None)) (Ok(()), Ok(()), Ok(()))"#);
    assert_eq!(run(other.path(), RunOptions { replay: tape, ..RunOptions::HEADLESS }), recorded);
    assert_eq!(
        fs::read_dir(other.path()).unwrap().map(|file| file.unwrap().file_name()).collect::<Vec<_>>(),
        ["bad.ron"]
    );
}
