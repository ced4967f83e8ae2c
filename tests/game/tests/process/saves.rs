//! Saves, from one process to the next.

use std::{
    fs,
    io::{BufRead, BufReader},
    path::{Path, PathBuf},
    process::{Command, Stdio},
    thread,
    time::Duration,
};

use kineo::prelude::*;

use crate::desktop::Desktop;

const SAVER: &str = env!("CARGO_BIN_EXE_saver");

fn empty_folder(name: &str) -> PathBuf {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
    _ = fs::remove_dir_all(&folder);
    fs::create_dir_all(&folder).unwrap();
    folder
}

#[test]
fn a_writer_that_is_killed_leaves_the_old_or_the_new_save_whole() {
    let (folder, mut random) = (empty_folder("killed"), Random::seeded(1));
    let saves = Saves::new(SaveFolder::at(&folder));
    for _ in 0..200 {
        let mut writer = Command::new(SAVER).arg(&folder).stdout(Stdio::piped()).spawn().unwrap();
        let mut written = BufReader::new(writer.stdout.take().unwrap()).lines().map(Result::unwrap);
        let first = written.next();
        thread::sleep(Duration::from_micros(random.range(0..8000)));
        writer.kill().unwrap();
        assert_eq!(writer.wait().unwrap().code(), None, "it ended by itself");

        let old: u32 = written.last().or(first).unwrap().parse().unwrap();
        let (number, text): (u32, String) = saves.read("slot").unwrap().unwrap();
        assert!(number == old || number == old + 1, "{number} is there, after {old} was written");
        assert!(text == format!("{number} ").repeat(2000 + number as usize % 7 * 500));
        assert_eq!(saves.list().unwrap(), ["slot"]);
        assert!(fs::read_dir(&folder).unwrap().count() <= 3, "the save, the lock and at most one temporary file");
    }
}

#[test]
fn a_full_disk_or_a_read_only_folder_is_an_error_and_the_old_save_stays() {
    // Root obeys permissions only without its capabilities.
    let humble = "[ $(id -u) = 0 ] && set -- setpriv --bounding-set=-all --inh-caps=-all \"$@\"";
    for (name, mischief, cause) in [
        ("full", "trap '' XFSZ; ulimit -f 2".into(), "too large"),
        ("read-only", format!("chmod -R a-w .; {humble}"), "denied"),
    ] {
        let (folder, old) = (empty_folder(name), (7, String::from("old")));
        let saves = Saves::new(SaveFolder::at(&folder));
        saves.write("slot", &old).unwrap();
        let script = format!("{mischief}; timeout 20 \"$@\"; chmod -R u+w .");
        let output = Command::new("sh").args(["-c", &script, "sh", SAVER, "."]).current_dir(&folder).output().unwrap();
        let said = String::from_utf8(output.stderr).unwrap();
        assert!(output.stdout.is_empty() && said.contains(cause), "{said}");
        assert_eq!(saves.read("slot").unwrap(), Some(old));
    }
}

#[test]
fn a_game_saves_in_the_data_folder_unless_it_is_headless() {
    let [data, temporary] = ["data", "temporary"].map(empty_folder);
    let saver = || {
        let mut command = Command::new(SAVER);
        command.env("XDG_DATA_HOME", &data).env("TMPDIR", &temporary);
        command
    };
    for run in ["run 1", "run 2"] {
        let desktop = Desktop::open(&mut saver(), "Kineo");
        desktop.expect(run);
        desktop.xdotool("key alt+F4");
        desktop.expect_exit();
        let headless = saver().env("KINEO_HEADLESS", "1").env("KINEO_FRAMES", "3").output().unwrap();
        assert_eq!(headless.stdout, b"run 1\n");
    }
    assert!(fs::read_to_string(data.join("saver/runs.ron")).unwrap().contains("data: (2)"));
    assert_eq!(fs::read_dir(temporary).unwrap().count(), 0);
}
