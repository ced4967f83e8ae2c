//! A menu in a real window, and the replay of its recording.

use std::{fs, path::Path, process::Command};

use crate::desktop::Desktop;

fn shop(name: &str, variable: &str) -> Command {
    let (mut game, folder) =
        (Command::new(env!("CARGO_BIN_EXE_shop")), Path::new(env!("CARGO_TARGET_TMPDIR")).join(name));
    if variable == "KINEO_RECORD" {
        _ = fs::remove_dir_all(&folder);
        fs::create_dir_all(&folder).unwrap();
    }
    game.env("XDG_DATA_HOME", &folder)
        .env(variable, folder.join("run"))
        .env("KINEO_SCREENSHOT", folder.join(format!("{variable}.png")));
    game.env("WINIT_X11_SCALE_FACTOR", "1");
    game
}

fn read(name: &str, file: &str) -> Vec<u8> {
    fs::read(Path::new(env!("CARGO_TARGET_TMPDIR")).join(name).join(file)).unwrap()
}

#[test]
fn real_clicks_and_keys_work_a_menu_and_replay_headless_to_the_same_pixels() {
    let desktop = Desktop::open(&mut shop("menu", "KINEO_RECORD"), "^shop$");
    desktop.expect_pixel(4, 20, 0x30365a);
    desktop.xdotool("mousemove --window WINDOW 90 20 click 1");
    desktop.expect("bought 1");
    desktop.xdotool("key Return Down space");
    desktop.expect("toggle true");
    desktop.xdotool("key Tab W o x BackSpace w ctrl+a ctrl+c End ctrl+v Return");
    desktop.expect("name WowWow");
    desktop.xdotool("mousemove --window WINDOW 300 250 click 1");
    desktop.expect("world [300, 250]");
    desktop.xdotool("windowsize WINDOW 500 420");
    desktop.expect("pixels [500, 420]");
    desktop.xdotool("key F3 sleep 0.3 key F1");
    desktop.expect_exit();

    let (save, replay) =
        (read("menu", "shop/visits.ron"), shop("menu", "KINEO_REPLAY").env("KINEO_HEADLESS", "1").output().unwrap());
    let (said, complaints) = (String::from_utf8_lossy(&replay.stdout), String::from_utf8_lossy(&replay.stderr));
    assert!(
        replay.status.success() && !complaints.contains("ERROR") && said.matches("world").count() == 1,
        "{said}{complaints}"
    );
    assert!(
        read("menu", "KINEO_RECORD.png") == read("menu", "KINEO_REPLAY.png") && save == read("menu", "shop/visits.ron")
    );
}

#[test]
fn a_recording_holds_the_crash_that_ended_it() {
    let desktop = Desktop::open(&mut shop("crash", "KINEO_RECORD"), "^shop$");
    desktop.xdotool("key F2");
    desktop.expect("crash now");
    drop(desktop);
    let replay = shop("crash", "KINEO_REPLAY").env("KINEO_HEADLESS", "1").output().unwrap();
    assert!(replay.status.code().is_none() && String::from_utf8_lossy(&replay.stdout).ends_with("crash now\n"));
}
