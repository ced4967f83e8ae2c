//! Maps that are damaged, or use what is not supported.

use base64::{Engine, engine::general_purpose::STANDARD};

use crate::{files::*, support::*, tiled::*};

#[test]
fn a_bad_map_is_refused_with_its_file_and_place() {
    let (mut game, files) = workshop(2, 2);
    files
        .write("a.tx", r#"<template><object template="b.tx"/></template>"#)
        .write("b.tx", r#"<template><object template="./a.tx"/></template>"#);
    files.write("bad.tsx", "<!-- -->\n\n<tileset tilewidth=\"wide\"><image source=\"set.png\"/></tileset>");
    let with_set = |layer: String| tmx(2, &(SET.to_owned() + &layer));
    let packed = |how: &str, bytes: &[u8]| {
        with_set(layer(2, "", &STANDARD.encode(bytes)).replace("\"csv\"", &format!("\"base64\" compression=\"{how}\"")))
    };
    for (index, (text, cause)) in [
        (
            tmx(1, r#"<tileset firstgid="1" source="gone.tsx"/>"#),
            "line 2: tileset \"gone.tsx\": a file that it names is not there",
        ),
        (tmx(1, r#"<tileset firstgid="1" source="bad.tsx"/>"#), "bad.tsx: line 3: tileset: its tilewidth is \"wide\""),
        (with_set(layer(2, "", "1,3")), "line 3: layer \"Ground\": cell [1, 0]: tile id 3 is in no tileset"),
        (with_set(layer(2, "", "1")), "has 1 tiles, but its size needs 2"),
        (with_set(layer(2, "", "1,-4")), "value 2 of its data is \"-4\""),
        (with_set(layer(30_000_000, "", "1").replace("height=\"1", "height=\"30000")), "at most 67108864 cells"),
        (with_set(r#"<objectgroup><object id="4" gid="9"/></objectgroup>"#.into()), "object \"4\": tile id 9"),
        (
            tmx(1, r#"<objectgroup><object template="a.tx"/></objectgroup>"#),
            "b.tx: line 1: object: its templates form a cycle: a.tx → b.tx → a.tx",
        ),
        (packed("zlib", &zlib(&vec![0; 20 << 20])), "line 3: layer \"Ground\": its data grows past its declared size"),
        (packed("gzip", b"nonsense"), "its data is damaged"),
        (packed("lzma", b"?"), "\"lzma\" is not supported"),
        (tmx(1, "").replace("orthogonal", "oblique"), "\"oblique\" is not supported"),
        (tmx(1, "<imagelayer><image><data>AAAA</data></image></imagelayer>"), "embedded images are not supported"),
        (tmx(1, &("<group>".repeat(5000) + &"</group>".repeat(5000))), "deep"),
        ("{\"orientation\":\n oops}".into(), "line 2"),
        ("[]".into(), "not a Tiled map"),
    ]
    .into_iter()
    .enumerate()
    {
        let name = format!("{index}.tmx");
        files.write(&name, text);
        let map = open(&mut game, &name, |map| map);
        let message = failure(&game.get::<TileMap>(map).file);
        assert!(message.starts_with(&name) && message.contains(cause), "{message}");
    }
}

#[test]
fn what_is_not_drawn_is_named() {
    let (mut game, files) = workshop(2, 2);
    let lost = SET.replace("set.png\"", "lost.png\" width=\"2\" height=\"2\"");
    files.write(
        "a.tmx",
        tmx(
            1,
            &[&lost, &layer(1, "mode=\"overlay\"", "1"), "<objectgroup><object><text>Hi</text></object></objectgroup>"]
                .concat(),
        ),
    );
    let map = open(&mut game, "a.tmx", |map| map);
    let warnings = game.get::<TileMap>(map).file.get().unwrap().warnings.clone();
    assert_eq!(warnings.len(), 3);
    for (warning, word) in warnings.iter().zip(["lost.png", "\"overlay\"", "text is not drawn"]) {
        assert!(warning.starts_with("line ") && warning.contains(word), "{warning}");
    }
    assert_ne!(game.picture().pixel(0, 0), BLACK);
}
