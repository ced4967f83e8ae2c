//! The `kineo` command.

use std::{fs, process::Command};

use crate::{files::*, support::*};

fn view(files: &Files, words: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_kineo"));
    command.current_dir(files.0.path()).arg("view").args(words);
    command
}

/// Two frames, red and blue, each of which is a clip. The blue one is translucent and trimmed.
fn sheet() -> Files {
    let files = Files(tempfile::tempdir().unwrap());
    let blue = r#"<SubTexture name="b1" x="1" y="0" width="1" height="1" frameX="-1" frameY="0" frameWidth="3" frameHeight="1"/>"#;
    files.write(
        "é a.xml",
        format!(r#"<TextureAtlas><SubTexture name="a1" x="0" y="0" width="1" height="1"/>{blue}</TextureAtlas>"#),
    );
    files.save("é a.png", &Image::from_fn(2, 1, |x, _| [Color::RED, Color::BLUE.with_alpha(0.6)][x as usize]));
    files
}

#[test]
fn view_writes_a_frame_at_its_untrimmed_size_with_straight_alpha() {
    let files = sheet();
    assert!(view(&files, &["é a.xml", "--frame", "1", "--picture", "out.png"]).status().unwrap().success());
    let picture = Image::decode(&fs::read(files.0.path().join("out.png")).unwrap()).unwrap();
    assert_eq!(picture.pixels(), [[0; 4], [0, 0, 255, 153], [0; 4]]);
}

#[test]
fn view_fails_with_the_cause_and_writes_nothing() {
    let files = sheet();
    files.write("bad.png", "text");
    for (file, frame, cause) in
        [("bad.png", "0", "bad.png: its content is not"), ("gone.gif", "0", "gone.gif"), ("é a.xml", "2", "no frame 2")]
    {
        let output = view(&files, &[file, "--frame", frame, "--picture", "out.png"]).output().unwrap();
        let said = String::from_utf8_lossy(&output.stderr);
        assert!(
            output.status.code() == Some(1) && said.contains(cause) && !files.0.path().join("out.png").exists(),
            "{said}"
        );
    }
}

#[test]
fn view_draws_a_fonts_glyphs_and_a_sounds_waveform() {
    let files = sheet();
    for (file, size, color) in
        [("starfall/font.fnt", uvec2(208, 64), WHITE), ("sounds/chime.wav", uvec2(960, 320), [0x4f, 0xd6, 0xc4, 255])]
    {
        let file = format!("{}/assets/{file}", env!("CARGO_MANIFEST_DIR"));
        assert!(view(&files, &[&file, "--picture", "out.png"]).status().unwrap().success());
        let picture = Image::decode(&fs::read(files.0.path().join("out.png")).unwrap()).unwrap();
        assert!(picture.size() == size && extent(&picture, color).size().y > 20.0, "{picture:?}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn the_viewer_chooses_clips_reloads_zooms_and_pans_in_a_real_window() {
    let files = sheet();
    let desktop = crate::desktop::Desktop::open(&mut view(&files, &["é a.xml", "--frame", "0"]), "a.xml");
    desktop.expect_pixel(512, 360, 0xff0000);
    files.save("é a.png", &Image::from_fn(20, 1, |x, _| if x == 0 { Color::GREEN } else { Color::BLUE }));
    desktop.expect_pixel(512, 360, 0x00ff00);
    desktop.xdotool("key Up");
    desktop.expect_pixel(512, 360, 0x0000ff);
    desktop.expect_pixel(620, 360, 0x0000ff);
    desktop.xdotool("key minus");
    desktop.expect_pixel(620, 100, 0x1b1c24);
    desktop.xdotool("mousemove --window WINDOW 500 400 sleep 0.3 mousedown 1 sleep 0.5 mousemove --window WINDOW 500 100 sleep 0.5 mouseup 1");
    desktop.expect_pixel(512, 60, 0x0000ff);
    desktop.xdotool("key Escape");
    desktop.expect_exit();
}
