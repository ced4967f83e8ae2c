//! A real window, driven by real keys and clicks.

use std::process::Command;

use kineo::image::Image;

use crate::desktop::Desktop;

const SQUARE: u32 = 0xa02020;
const BACKGROUND: u32 = 0x204080;

fn probe(variables: &[(&str, &str)]) -> Desktop {
    let mut game = Command::new(env!("CARGO_BIN_EXE_probe"));
    Desktop::open(game.env("WINIT_X11_SCALE_FACTOR", "1").envs(variables.iter().copied()), "^probe$")
}

fn plays_and_recovers_on(backend: &str) {
    let shot = format!("{}/window-{backend}.png", env!("CARGO_TARGET_TMPDIR"));
    let desktop = probe(&[("WGPU_BACKEND", backend), ("KINEO_SCREENSHOT", &shot)]);
    desktop.expect(&format!("backend {backend}"));
    desktop.expect_pixel(50, 50, SQUARE);
    desktop.xdotool("key Right");
    desktop.expect_pixel(150, 50, SQUARE);
    desktop.expect_pixel(50, 50, BACKGROUND);

    // Lose the surface, change vsync, and lose the device. Each time it must draw something new.
    desktop.xdotool("key s v Right");
    desktop.expect_pixel(250, 50, SQUARE);
    desktop.xdotool("key d");
    desktop.expect("device 1");
    desktop.xdotool("windowsize WINDOW 640 500");
    desktop.expect("pixels [640, 500]");
    desktop.expect_pixel(500, 150, SQUARE);
    desktop.expect_pixel(500, 20, 0);

    desktop.xdotool("key Escape");
    desktop.expect_exit();
    let picture = Image::decode(&std::fs::read(shot).unwrap()).unwrap();
    assert_eq!((picture.size().to_array(), picture.pixel(500, 150)), ([640, 500], [0xa0, 0x20, 0x20, 255]));
}

#[test]
fn keys_move_the_picture_on_vulkan() {
    plays_and_recovers_on("vulkan");
}

#[test]
fn keys_move_the_picture_on_gl() {
    plays_and_recovers_on("gl");
}

#[test]
fn the_mouse_is_in_world_coordinates_on_a_hidpi_screen() {
    let desktop = probe(&[("WINIT_X11_SCALE_FACTOR", "2")]);
    desktop.expect("pixels [640, 400]");
    desktop.expect("points [320, 200]");
    desktop.expect_pixel(119, 119, SQUARE);
    desktop.xdotool("mousemove --window WINDOW 100 60 click 1");
    desktop.expect("press Mouse(Left) at [50, 30]");
    desktop.xdotool("click 4");
    desktop.expect("wheel 1");
    desktop.xdotool("click 5");
    desktop.expect("wheel -1");
}

#[test]
fn the_window_follows_its_resource() {
    let desktop = probe(&[]);
    desktop.expect("pixels [320, 200]");
    desktop.xdotool("key t r");
    desktop.expect("pixels [400, 200]");
    assert_eq!(desktop.xdotool("getwindowname WINDOW"), "renamed");
    desktop.xdotool("key f");
    desktop.expect("pixels [1024, 768]");
    desktop.xdotool("key f");
    desktop.expect("pixels [400, 200]");
    desktop.xdotool("key n");
    desktop.expect("pixels [300, 100]");
    desktop.xdotool("key c");
    desktop.expect("capped true");
    // The desktop's own way to close a window.
    desktop.xdotool("key alt+F4");
    desktop.expect_exit();
}

#[test]
fn minimising_releases_keys_and_the_picture_comes_back() {
    let desktop = probe(&[]);
    desktop.expect("focused true");
    desktop.xdotool("keydown space");
    desktop.expect("space true");
    desktop.xdotool("windowminimize WINDOW");
    desktop.expect("space false");
    desktop.expect("minimized true");
    desktop.xdotool("keyup space windowactivate --sync WINDOW");
    desktop.expect("minimized false");
    desktop.expect("focused true");
    desktop.xdotool("key m");
    desktop.expect("focused false");
    desktop.expect("minimized true");
    desktop.xdotool("windowactivate --sync WINDOW");
    desktop.expect("minimized false");
    desktop.xdotool("key Right");
    desktop.expect_pixel(150, 50, SQUARE);
}
