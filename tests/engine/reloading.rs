//! Files that change while a game runs, game data, and assets in the executable.

use std::collections::BTreeMap;

use image::ImageFormat;
use kineo::asset::Folders;

use crate::{files::*, support::*};

/// A change must be seen twice, and is then read.
const NOTICE: usize = 3;

fn watching(width: u32, height: u32) -> (Harness, Files) {
    let (game, files) = studio(width, height);
    game.resource::<Assets>().watch(true);
    (game, files)
}

#[test]
fn every_use_of_an_image_follows_its_file_and_its_neighbours_are_unharmed() {
    let (mut game, files) = watching(4, 1);
    files.save("a.png", &plain(2, 2, Color::RED)).save("b.png", &plain(2, 2, Color::WHITE));
    let [a, b] = ["a.png", "b.png"].map(|name| load(&game, name));
    let dot = |image: &Handle<Image>, x: f32| (cornered(image.clone()).with_size(1.0, 1.0), Transform::at(x, 0.0));
    let layered = surface(&game, Material::default().with_layer(TextureLayer::new(a.clone(), LayerOp::Modulate)));
    game.spawn(dot(&a, 0.0));
    game.spawn((dot(&a, 1.0), Tiling::scaled(1.0)));
    game.spawn((dot(&b, 2.0), layered));
    game.spawn(dot(&b, 3.0));
    assert_eq!(game.step(1).picture().pixels(), [RED, RED, RED, WHITE]);
    for (side, color) in [(2, BLUE), (300, GREEN), (1500, RED)] {
        files.save("a.png", &Image::filled(side, side, Color::from_bytes(color)));
        assert_eq!(game.step(NOTICE).picture().pixels(), [color, color, color, WHITE]);
    }
}

#[test]
fn a_broken_file_keeps_the_last_good_version_and_a_missing_one_may_come() {
    let (mut game, files) = watching(1, 1);
    game.spawn(cornered(load(&game, "a.png")));
    assert_eq!(game.step(1).picture().pixels(), [[255, 0, 255, 255]]);
    let [red, blue] = [Color::RED, Color::BLUE].map(|color| encoded(&plain(9, 9, color), ImageFormat::Png));
    for (file, color) in [(&red[..], RED), (&blue[..50], RED), (&[], RED), (&blue, BLUE)] {
        files.write("a.png", file);
        assert_eq!(game.step(NOTICE).picture().pixels(), [color]);
    }
    drop(files);
    assert_eq!(game.step(NOTICE).picture().pixels(), [BLUE]);
}

#[test]
fn a_sheet_follows_its_description_and_its_picture() {
    let (mut game, files) = watching(1, 1);
    let sheet = |frame: usize| {
        let frames = (0..=frame).map(|x| format!(r#"{{"frame": {{"x": {x}, "y": 0, "w": 1, "h": 1}}}}"#));
        let tag = format!(r#"{{"name": "idle", "from": {frame}, "to": {frame}}}"#);
        format!(r#"{{"frames": [{}], "meta": {{"frameTags": [{tag}]}}}}"#, Vec::from_iter(frames).join(","))
    };
    files.save("a.png", &numbered(3, 1)).write("a.json", sheet(1));
    game.spawn((cornered(load(&game, "a.json")), Flipbook::named("idle")));
    assert_eq!(game.step(1).picture().pixels(), [number(1, 0)]);
    files.write("a.json", sheet(2));
    assert_eq!(game.step(NOTICE).picture().pixels(), [number(2, 0)]);
    files.save("a.png", &plain(30, 1, Color::RED));
    assert_eq!(game.step(NOTICE).picture().pixels(), [RED]);
}

#[test]
fn a_shader_reloads_and_a_broken_one_keeps_the_last() {
    let (mut game, files) = watching(1, 1);
    let text = |color: &str| format!("fn fragment(pixel: Pixel) -> vec4f {{ return vec4f({color}); }}");
    files.write("a.wgsl", text("1, 0, 0, 1"));
    let material = surface(&game, Material::default().with_shader(game.resource::<Assets>().load("a.wgsl")));
    game.spawn((floor(Color::WHITE), material));
    assert_eq!(game.step(1).picture().pixels(), [RED]);
    for (color, shown) in [("0, 0, 1.0, 1", BLUE), ("oops", BLUE), ("0, 1, 0, 1", GREEN)] {
        files.write("a.wgsl", text(color));
        assert_eq!(game.step(NOTICE).picture().pixels(), [shown]);
    }
}

#[test]
fn data_loads_from_ron_or_json_with_errors_by_line_and_reloads() {
    #[derive(Debug, PartialEq, serde::Deserialize)]
    struct Enemy {
        name: String,
        speed: Vec2,
        drops: BTreeMap<String, u32>,
    }
    let (mut game, files) = watching(1, 1);
    files.write("a.RON", "\u{feff}// A bat.\r\n(name: \"Zoë\", speed: (1, 2.5), drops: {\"gold\": 3})\r\n");
    files.write("a.json", r#"{"name": "Zoë", "speed": [1, 2.5], "drops": {"gold": 3}}"#);
    files.write("b.ron", "(\nname: \"x\",\nspeed: fast)").write("b.json", "{\n\"name\":\n\n 3}");
    let [ron, json, bad_ron, bad_json] =
        ["a.RON", "a.json", "b.ron", "b.json"].map(|name| game.resource::<Assets>().load_data::<Enemy>(name));
    game.step(1);
    let expected = Enemy { name: "Zoë".into(), speed: vec2(1.0, 2.5), drops: [("gold".into(), 3)].into() };
    assert!(*ron.get().unwrap() == expected && *json.get().unwrap() == expected);
    assert!(
        failure(&bad_ron).starts_with("b.ron: 3:") && failure(&bad_json).contains("line 4"),
        "{}",
        failure(&bad_ron)
    );

    let version = json.version();
    files.write("a.json", r#"{"name": "Ada", "speed": [0, 0], "drops": {}}"#);
    game.step(NOTICE);
    assert!(json.get().unwrap().name == "Ada" && json.version() > version);
}

#[test]
fn embedded_assets_load_by_the_same_paths_with_no_folder() {
    let mut game = Harness::new(kineo::embed_assets!().with_folders(Folders(Vec::new())));
    let [ship, gone] = [r"starfall\ship.png", "gone.png"].map(|name| load(&game, name));
    game.step(1);
    assert_eq!(*ship.get().unwrap(), Image::decode(include_bytes!("../../assets/starfall/ship.png")).unwrap());
    assert!(failure(&gone).starts_with("gone.png"));
}
