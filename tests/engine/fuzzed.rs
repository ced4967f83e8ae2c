//! Files that once crashed, hung or filled the memory, and text files as editors save them.

use kineo::{asset::Asset, replay::Tape};
use serde_json::json;

use crate::{
    aseprite_file::{Chunk, file},
    files::*,
    ldtk,
    support::*,
    tiled::{SET, all, layer, open, tmx, workshop},
};

fn loaded<T: Asset>(name: &str, content: impl AsRef<[u8]>, others: &[(&str, &str)]) -> (Harness, Handle<T>) {
    let mut game = logic(|_| {});
    let files = Files::of(&game);
    files.save("set.png", &numbered(4, 2)).save("é.png", &numbered(4, 2)).write(name, content);
    others.iter().for_each(|(name, text)| _ = files.write(name, text));
    let handle = game.resource::<Assets>().load(name);
    game.step(1);
    (game, handle)
}

#[track_caller]
fn assert_map_refused(inner: &str, others: &[(&str, &str)], cause: &str) {
    let said = failure(&loaded::<MapFile>("a.tmx", tmx(1, inner), others).1);
    assert!(said.contains(cause), "{said}");
}

/// With a mark and without, in UTF-8 and UTF-16, and with each of these ends to its lines.
fn as_saved(text: &str, ends: &[&str]) -> Vec<Vec<u8>> {
    let texts = ends.iter().map(|end| text.replace('\n', end));
    let forms = texts.flat_map(|text| {
        let marked = format!("\u{feff}{text}");
        [marked.encode_utf16().flat_map(u16::to_le_bytes).collect(), marked.into(), text.into()]
    });
    forms.collect()
}

#[test]
fn only_real_elements_count_towards_the_depth_of_xml() {
    for hidden in ["<!-- </group> -->", "<![CDATA[</group>]]>", "<?a </group> ?>"] {
        assert_map_refused(&format!("<group>{hidden}").repeat(100_000), &[], "64 deep");
    }
    let text = format!("<!DOCTYPE map SYSTEM '<!--'>{}-->", "<map>".repeat(100_000));
    assert!(failure(&loaded::<MapFile>("a.tmx", text, &[]).1).contains("64 deep"));
    let commented = tmx(1, &format!("<!-- {} -->", "<group>".repeat(100)));
    assert!(loaded::<MapFile>("a.tmx", commented, &[]).1.get().is_some());
}

#[test]
fn a_small_map_cannot_copy_one_thing_without_end() {
    let notes = format!("<properties><property name='a' value='{}'/></properties>", "a".repeat(1 << 20));
    let objects = |how: &str| format!("<objectgroup>{}</objectgroup>", format!("<object {how}/>").repeat(2000));
    let set_with = |tile: &str| SET.replace("</tileset>", &format!("<tile id='0'>{tile}</tile></tileset>"));
    let template = format!("<template><object>{notes}</object></template>");
    assert_map_refused(&objects("template='a.tx'"), &[("a.tx", &template)], "bytes in its copies");
    assert_map_refused(&(set_with(&notes) + &objects("gid='1'")), &[], "bytes in its copies");
    let shaped = set_with(&objects("width='2' height='2'"));
    assert_map_refused(&(shaped.clone() + &objects("gid='1'")), &[], "corners of shapes");
    assert_map_refused(&(shaped + &layer(2000, "", &"1,".repeat(2000))), &[], "corners of shapes");
}

#[test]
fn a_missing_picture_may_be_said_to_have_vast_tiles() {
    let set = "<tileset firstgid='1' tilewidth='33554432' tileheight='2' columns='200' tilecount='200'>\
               <image source='lost.png'/></tileset>";
    let (_, map) = loaded::<MapFile>("a.tmx", tmx(1, &(set.to_owned() + &layer(1, "", "200"))), &[]);
    assert_eq!(map.get().unwrap().warnings.len(), 1);
}

#[test]
fn a_cel_with_no_size_or_beyond_the_canvas_is_not_drawn() {
    let empty = Chunk::cel_head(0, IVec2::ONE, 0, 0).words(&[0, 0]);
    for cel in [empty, Chunk::cel(0, ivec2(3, 0), &plain(1, 1, Color::RED))] {
        let chunks = vec![Chunk::layer("a", true, [0; 3], 255), cel];
        assert_eq!(Image::decode(&file(IVec2::splat(2), 32, vec![(1, chunks)])).unwrap().pixels(), [[0; 4]; 4]);
    }
}

#[test]
fn a_panic_in_a_decoder_is_an_error_without_a_loader_too() {
    // The blocks of this KTX2 file are 256 pixels wide, which its reader counts in a byte.
    let fields = [37, 1, 1, 1, 0, 0, 1, 1, 0, 104, 28, 132, 0, 0, 0, 0, 0, 132, 0, 4, 0, 4, 0];
    let format = [28, 0, 24 << 16 | 2, 0x01_01_01, 255, 0, 0];
    let words = fields.into_iter().chain(format).chain([0, 0]).flat_map(u32::to_le_bytes);
    let said = Image::decode(&Vec::from_iter(b"\xabKTX 20\xbb\r\n\x1a\n".iter().copied().chain(words))).unwrap_err();
    assert!(said.to_string().contains("panicked"), "{said}");

    // A descender that cannot be negated panics only where overflow is checked.
    let mut font = dejavu::sans::regular().to_vec();
    let entry = font.windows(4).position(|tag| tag == b"hhea").unwrap();
    let table = u32::from_be_bytes(*font[entry + 8..].first_chunk().unwrap()) as usize;
    font[table + 6..][..2].copy_from_slice(&i16::MIN.to_be_bytes());
    assert_eq!(Font::new(&font).is_err(), cfg!(debug_assertions));
}

#[test]
fn the_events_of_armatures_within_armatures_count_as_parts() {
    let slots = Vec::from_iter((0..200).map(|name| json!({"name": name.to_string(), "parent": "a"})));
    let shown = slots.iter().map(|slot| json!({"name": slot["name"], "display": [{"name": "loud", "type": 1}]}));
    let host = json!({"bone": [{"name": "a"}], "skin": [{"slot": Vec::from_iter(shown)}], "slot": slots});
    let loud = json!({"name": "loud", "animation": [{"frame": vec![json!({"event": "e", "duration": 0}); 200]}]});
    let atlas = json!({"imagePath": "set.png", "SubTexture": [{"width": 1, "height": 1}]});
    let (_, rig) = loaded::<Rig>("a.json", json!({"armature": [host, loud], "textureAtlas": [atlas]}).to_string(), &[]);
    assert!(failure(&rig).contains("over 1048576"), "{}", failure(&rig));
}

#[test]
fn game_data_reads_the_same_however_it_was_saved() {
    let mut game = logic(|_| {});
    let files = Files::of(&game);
    for (kind, text) in [("ron", "// Née\n[\"Zoë\nÅ\",\n]\n"), ("json", "[\n\"Zoë\\nÅ\"\n]\n")] {
        for (index, bytes) in as_saved(text, &["\n", "\r\n", "\r"]).into_iter().enumerate() {
            let name = format!("é {index}.{kind}");
            files.write(&name, bytes);
            let data = game.resource::<Assets>().load_data::<Vec<String>>(&name);
            game.step(1);
            assert_eq!(*data.get().unwrap(), ["Zoë\nÅ"], "{name}");
        }
    }
}

#[test]
fn a_recording_reads_the_same_however_it_was_saved() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("a.rec");
    for bytes in as_saved("kineo recording 1\nframe\nname 0\t\"Zoë\"\nframe\nname 0\t\"Å\"\n", &["\n", "\r\n"]) {
        std::fs::write(&path, bytes).unwrap();
        let tape = Tape::new(Some(&path), None).unwrap();
        for (name, over) in [("Zoë", false), ("Å", true)] {
            tape.begin_frame();
            assert_eq!((&*tape.pass("name", String::new), tape.is_over()), (name, over));
        }
    }
}

#[test]
fn a_font_with_any_line_ends_finds_a_page_whose_accent_is_written_apart() {
    let text = "common lineHeight=2 base=2\npage id=0 file=\"e\u{301}.png\"\nchar id=233 width=2 height=2\n";
    for bytes in as_saved(text, &["\r\n", "\r"]) {
        assert_eq!(loaded::<Font>("a.fnt", bytes, &[]).1.get().unwrap().characters(), ['é']);
    }
}

#[test]
fn a_map_reads_the_same_however_it_was_saved() {
    let (mut game, files) = workshop(4, 2);
    let note = "<properties>\n<property name='note'>Zoë\nÅ</property>\n</properties>";
    let xml = tmx(2, &format!("{note}\n<tileset firstgid='1' source='é.tsx'/>{}", layer(2, "", "\n1,\n2\n")));
    let tiled = json!({"orientation": "orthogonal", "width": 2, "height": 1, "tilewidth": 2, "tileheight": 2,
        "properties": [{"name": "note", "type": "string", "value": "Zoë\nÅ"}],
        "tilesets": [{"firstgid": 1, "source": "é.tsx"}],
        "layers": [{"type": "tilelayer", "width": 2, "height": 1, "data": [1, 2]}]});
    let tiles = json!([0, 2].map(|x| json!({"px": [x, 0], "src": [x, 0]})));
    let mut level = ldtk::level("A", &[ldtk::layer("Tiles", "gridTiles", tiles)]);
    level["fieldInstances"] = json!([{"__identifier": "note", "__type": "String", "__value": "Zoë\nÅ"}]);
    let project = ldtk::project("levels", json!([level])).replace(',', ",\n");
    let ends = ["\n", "\r\n", "\r"];
    for (kind, text) in [("TMX", xml), ("tmj", format!("{tiled:#}")), ("ldtk", project)] {
        let sets = as_saved(&SET.replace("><", ">\n<"), &ends);
        for (index, (map, set)) in as_saved(&text, &ends).into_iter().zip(sets).enumerate() {
            let name = format!("é {index}.{kind}");
            files.write(&name, map).write("é.tsx", set);
            let entity = open(&mut game, &name, |map| if kind == "ldtk" { map.with_level("A") } else { map });
            assert_eq!(all::<MapLevel>(&mut game)[0].properties.text("note"), Some("Zoë\nÅ"), "{name}");
            assert_pixels(&game.picture(), 0, number);
            game.world().despawn(entity);
        }
    }
}
