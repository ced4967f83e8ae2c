//! Runs without a display.

use std::{
    fs,
    path::{Path, PathBuf},
    process::Command,
};

use kineo::image::Image;

const HERO: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../assets/hero.png");

/// A new folder with the game at `program` and its image at `image`.
fn install(name: &str, program: &str, image: &str) -> PathBuf {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
    _ = fs::remove_dir_all(&folder);
    for (from, to) in [(env!("CARGO_BIN_EXE_outside-hello"), program), (HERO, image)] {
        fs::create_dir_all(folder.join(to).parent().unwrap()).unwrap();
        // A file that this process has open for writing could not be run by another test's child.
        assert!(Command::new("cp").arg(from).arg(folder.join(to)).status().unwrap().success());
    }
    folder
}

/// Runs a game from the root folder, and returns its status, output and messages.
fn run(program: impl AsRef<Path>, variables: &[(&str, &str)]) -> (i32, String, String) {
    let mut command = Command::new(program.as_ref());
    for inherited in ["DISPLAY", "WAYLAND_DISPLAY", "WAYLAND_SOCKET", "CARGO_MANIFEST_DIR", "RUST_LOG"] {
        command.env_remove(inherited);
    }
    command.envs([("KINEO_HEADLESS", "1"), ("KINEO_FRAMES", "3")]).envs(variables.iter().copied());
    let output = command.current_dir("/").output().unwrap();
    let [out, messages] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    (output.status.code().expect("it was killed"), out, messages)
}

#[test]
fn a_game_that_depends_only_on_kineo_draws_the_right_frame_in_every_process() {
    let folder = install("shipped game", "hello", "assets/hero.png");
    let [first, second] = ["first.png", "second.png"].map(|name| {
        let path = folder.join(name);
        let (status, _, messages) =
            run(folder.join("hello"), &[("KINEO_FRAMES", "17"), ("KINEO_SCREENSHOT", path.to_str().unwrap())]);
        assert!(status == 0 && !messages.contains("kineo"), "{messages}");
        Image::decode(&fs::read(path).unwrap()).unwrap()
    });
    assert_eq!(first, second);

    // 17 sixtieths of a second at 12 frames a second is frame 3.
    let sheet = Image::decode(&fs::read(HERO).unwrap()).unwrap();
    let (width, height) = (sheet.size().x / 8, sheet.size().y);
    for (x, y) in (0..height).flat_map(|y| (0..width).map(move |x| (x, y))) {
        let (texel, drawn) = (sheet.pixel(3 * width + x, y), first.pixel(640 - width / 2 + x, 360 - height / 2 + y));
        assert!((0..3).all(|i| (u32::from(texel[i]) * u32::from(texel[3]) / 255).abs_diff(drawn[i].into()) <= 1));
    }
    assert_eq!(run(folder.join("hello"), &[("KINEO_FRAMES", "45")]).1, "resting after 1 loops\n");
}

#[test]
fn assets_are_found_beside_the_executable_or_the_manifest() {
    let quiet = |program: PathBuf, variables: &[(&str, &str)]| !run(program, variables).2.contains("hero.png");
    assert!(quiet(install("loose", "hello", "hero.png").join("hello"), &[]));

    let package = install("package", "target/debug/hello", "assets/hero.png");
    fs::write(package.join("Cargo.toml"), "").unwrap();
    assert!(quiet(package.join("target/debug/hello"), &[]));

    let apart = install("apart", "build/hello", "source/assets/hero.png");
    fs::write(apart.join("Cargo.toml"), "").unwrap();
    assert!(!quiet(apart.join("build/hello"), &[]));
    assert!(quiet(apart.join("build/hello"), &[("CARGO_MANIFEST_DIR", apart.join("source").to_str().unwrap())]));
}

#[test]
fn a_missing_or_corrupt_image_is_one_message_and_the_game_goes_on() {
    let folder = install("broken", "hello", "assets/other.png");
    fs::write(folder.join("Cargo.toml"), "").unwrap();
    let file = folder.join("assets/hero.png");
    for cause in [file.to_str().unwrap(), "unexpected end of file"] {
        let (status, out, messages) = run(folder.join("hello"), &[("KINEO_FRAMES", "45")]);
        let about: Vec<_> = messages.lines().filter(|line| line.contains("hero.png")).collect();
        assert!(
            status == 0 && out.starts_with("resting") && about.len() == 1 && about[0].contains(cause),
            "{messages}"
        );
        fs::write(&file, &fs::read(HERO).unwrap()[..900]).unwrap();
    }
}

#[test]
fn a_missing_image_that_is_asked_for_again_and_again_is_one_message() {
    let (_, _, messages) = run(env!("CARGO_BIN_EXE_probe"), &[("KINEO_FRAMES", "20")]);
    assert_eq!(messages.lines().filter(|line| line.contains("flicker.png")).count(), 1);
}

#[test]
fn what_stops_a_game_says_how_to_mend_it() {
    let no_driver = [("WGPU_BACKEND", "vulkan"), ("VK_ICD_FILENAMES", "/nowhere"), ("VK_DRIVER_FILES", "/nowhere")];
    for (variables, advice) in [
        (&[("KINEO_HEADLESS", "0")][..], "set KINEO_HEADLESS=1"),
        (&no_driver, "mesa-vulkan-drivers"),
        (&[("KINEO_FRAMES", "ten")], "must be a whole number above 0"),
        (&[("KINEO_SCREENSHOT", "/nowhere/at/all.png")], "/nowhere/at/all.png: No such file"),
    ] {
        let (status, _, messages) = run(env!("CARGO_BIN_EXE_probe"), variables);
        assert!(status != 0 && messages.contains(advice) && !messages.contains("panicked"), "{messages}");
    }
}

const REPOSITORY: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../..");

#[test]
fn memory_is_back_where_it_began_after_a_hundred_thousand_busy_frames() {
    let (status, out, messages) = run(env!("CARGO_BIN_EXE_churner"), &[("CARGO_MANIFEST_DIR", REPOSITORY)]);
    assert!(status == 0 && !messages.contains("kineo"), "{messages}");
    let rounds = out.lines().map(|line| line.split_once(" kB: ").unwrap());
    let (sizes, counts): (Vec<u32>, Vec<_>) =
        rounds.map(|(size, rest)| (size.trim().parse::<u32>().unwrap(), rest)).unzip();
    // That is 10 bytes a frame.
    assert!(counts[0] == counts[1] && sizes[1] < sizes[0] + 1000, "{out}");
}

#[test]
fn a_steady_frame_creates_nothing_on_the_gpu() {
    let [short, long] = ["30", "60"].map(|frames| {
        let variables = [("CARGO_MANIFEST_DIR", REPOSITORY), ("KINEO_FRAMES", frames), ("RUST_LOG", "wgpu_core=trace")];
        let (status, _, messages) = run(env!("CARGO_BIN_EXE_still"), &variables);
        assert_eq!(status, 0);
        messages.lines().filter(|line| line.contains("::create_") && !line.contains("command_encoder")).count()
    });
    assert!(short > 0 && long == short, "{short} after 30 frames, and {long} after 60");
}
