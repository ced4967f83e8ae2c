//! Maps from Tiled.

use std::io::Write;

use base64::{Engine, engine::general_purpose::STANDARD};
use flate2::{Compression, write};
use kineo::tilemap::{Property, Solidity};
use serde_json::json;

use crate::{files::*, support::*};

pub const SET: &str =
    r#"<tileset firstgid="1" name="set" tilewidth="2" tileheight="2"><image source="set.png"/></tileset>"#;

pub fn tmx(width: u32, inner: &str) -> String {
    format!(
        "<map orientation=\"orthogonal\" width=\"{width}\" height=\"1\" \
         tilewidth=\"2\" tileheight=\"2\">\n{inner}</map>"
    )
}

pub fn layer(width: u32, attributes: &str, data: &str) -> String {
    format!(
        "\n<layer name=\"Ground\" width=\"{width}\" height=\"1\" {attributes}>\
         <data encoding=\"csv\">{data}</data></layer>"
    )
}

pub fn zlib(bytes: &[u8]) -> Vec<u8> {
    let mut encoder = write::ZlibEncoder::new(Vec::new(), Compression::fast());
    encoder.write_all(bytes).and_then(|()| encoder.finish()).unwrap()
}

/// A stage whose `set.png` has two tiles of 2×2, with a colour for each pixel.
pub fn workshop(width: u32, height: u32) -> (Harness, Files) {
    let (mut game, files) = studio(width, height);
    game.resource_mut::<ClearColor>().0 = Color::BLACK;
    files.save("set.png", &numbered(4, 2));
    (game, files)
}

pub fn open(game: &mut Harness, path: &str, change: impl FnOnce(TileMap) -> TileMap) -> Entity {
    let map = change(TileMap::new(game.resource::<Assets>().load(path)));
    let entity = game.spawn(map);
    game.step(2);
    entity
}

pub fn all<C: Component + Clone>(game: &mut Harness) -> Vec<C> {
    game.find::<With<C>>().into_iter().map(|entity| game.get::<C>(entity).clone()).collect()
}

#[test]
fn every_encoding_in_both_formats_gives_the_same_tiles() {
    let raw: Vec<_> = [2_u32, 0, 1 | 1 << 31].iter().flat_map(|id| id.to_le_bytes()).collect();
    let mut gzip = write::GzEncoder::new(Vec::new(), Compression::fast());
    gzip.write_all(&raw).unwrap();
    let zstd = ruzstd::encoding::compress_to_vec(&raw[..], ruzstd::encoding::CompressionLevel::Fastest);
    let packed = [("zlib", zlib(&raw)), ("gzip", gzip.finish().unwrap()), ("zstd", zstd), ("", raw)];
    let packed = packed.map(|(name, bytes)| ("base64", name, STANDARD.encode(bytes), json!(null)));
    let listed = [("csv", "2,0,\n2147483649"), ("", r#"<tile gid="2"/><tile/><tile gid="2147483649"/>"#)];
    let listed = listed.map(|(name, text)| (name, "", text.into(), json!([2, 0, 2147483649_u32])));
    let (mut game, files) = workshop(6, 2);
    for (index, (encoding, compression, text, list)) in packed.into_iter().chain(listed).enumerate() {
        let (data, how) = (
            if list.is_null() { json!(text) } else { list },
            format!(r#"encoding="{encoding}" compression="{compression}""#),
        );
        let tmj = |key: &str, value| {
            let layer = json!({"type": "tilelayer", "width": 3, "height": 1,
        "encoding": encoding, "compression": compression, key: value});
            let set = json!({"firstgid": 1, "tilewidth": 2, "tileheight": 2, "image": "set.png"});
            json!({"orientation": "orthogonal", "width": 3, "height": 1, "tilewidth": 2,
        "tileheight": 2, "tilesets": [set], "layers": [layer]})
        };
        let xml =
            |data: String| tmx(3, &format!(r#"{SET}<layer width="3" height="1"><data {how}>{data}</data></layer>"#));
        for (name, file, first) in [
            ("a.tmx", xml(format!("\n  {text}\n")), IVec2::ZERO),
            ("b.tmx", xml(format!(r#"<chunk x="-1" y="-32" width="3" height="1">{text}</chunk>"#)), ivec2(-1, -32)),
            ("a.tmj", tmj("data", data.clone()).to_string(), IVec2::ZERO),
            (
                "b.json",
                tmj("chunks", json!([{"x": -1, "y": -32, "width": 3, "height": 1, "data": data}])).to_string(),
                ivec2(-1, -32),
            ),
        ] {
            files.write(&format!("{index}{name}"), file);
            let map = open(&mut game, &format!("{index}{name}"), |map| map);
            let expected = [(first, Tile::new(1)), (first + ivec2(2, 0), Tile::new(0).with_flip(true, false))];
            assert_eq!(Vec::from_iter(all::<TileLayer>(&mut game)[0].iter()), expected, "{index}{name}");
            game.world().despawn(map);
        }
    }
}

#[test]
fn all_eight_orientations_match_the_editor_and_keep_their_property() {
    let (mut game, files) = workshop(16, 2);
    let set = SET.replace(
        "</t",
        r#"<tile id="0"><properties><property name="hurts" type="int" value="3"/></properties></tile></t"#,
    );
    let ids = Vec::from_iter((0..8_u32).map(|flags| (flags << 29 | 1).to_string())).join(",");
    files.write("a.tmx", tmx(8, &(set + &layer(8, "", &ids))));
    open(&mut game, "a.tmx", |map| map);
    // The editor swaps x and y first, and then flips.
    assert_pixels(&game.picture(), 0, |x, y| {
        let (flags, (x, y)) = (x / 2, ((x % 2) ^ (x / 8), y ^ (x / 4 % 2)));
        if flags % 2 == 1 { number(y, x) } else { number(x, y) }
    });
    let layer = &all::<TileLayer>(&mut game)[0];
    assert!((0..8).all(|x| layer.kind(ivec2(x, 0)).unwrap().properties.int("hurts") == Some(3)));
}

#[test]
fn groups_pass_on_offset_tint_and_opacity_and_image_layers_repeat() {
    let (mut game, files) = workshop(12, 4);
    let group = format!(
        r##"<group offsetx="3" tintcolor="#ff00ff" opacity="0.5">{}</group>"##,
        layer(1, r##"offsetx="1" tintcolor="#00ffff""##, "1")
    );
    let image =
        r#"<imagelayer offsetx="1" offsety="2" repeatx="1"><image source="set.png" trans="0808c8"/></imagelayer>"#;
    files.write("a.tmx", tmx(1, &format!("{SET}{group}{image}{}", layer(1, r#"visible="0""#, "2"))));
    open(&mut game, "a.tmx", |map| map);
    assert_pixels(&game.picture(), 1, |x, y| match (x, y) {
        (4..6, 0..2) => [0, 0, 100, 255],
        (_, 0..2) | (1 | 5 | 9, 2) => BLACK,
        _ => number((x + 3) % 4, y - 2),
    });
}

#[test]
fn parallax_lines_up_when_its_origin_is_in_the_middle_of_the_view() {
    let (mut game, files) = workshop(16, 2);
    files.write(
        "a.tmx",
        tmx(1, &(SET.to_owned() + &layer(1, r#"parallaxx="0.5""#, "1"))).replace("<map", r#"<map parallaxoriginx="2""#),
    );
    let eye = game.spawn((Camera::default(), Transform::at(2.0, 1.0)));
    open(&mut game, "a.tmx", |map| map);
    assert_eq!(extent(&game.step(1).picture(), number(0, 0)).min.x, 6.0);
    game.get_mut::<Transform>(eye).position.x += 8.0;
    assert_eq!(extent(&game.step(1).picture(), number(0, 0)).min.x, 2.0);
}

#[derive(Component, Clone, Debug, PartialEq)]
struct Chest(i64);

#[test]
fn objects_take_their_templates_and_tiles_and_become_a_games_bundles() {
    let mut game = Harness::new(|app: &mut App| {
        app.insert_resource(Window::new("test", 8, 8))
            .add_map_class("Chest", |chest, _| Chest(chest.properties.int("gold").unwrap()));
    });
    let files = Files::of(&game);
    let int = |name: &str, value: i32| json!({"name": name, "type": "int", "value": value});
    let tile = json!({"id": 7, "type": "Chest", "image": "../set.png", "x": 2, "width": 2, "height": 2,
        "properties": [int("gold", 1), int("locks", 2)]});
    files
        .save("set.png", &numbered(4, 2))
        .write("sets/a.tsj", json!({"objectalignment": "top", "tiles": [tile]}).to_string());
    let template = json!({"tileset": {"firstgid": 3, "source": "a.tsj"},
        "object": {"gid": 10, "name": "box", "properties": [int("gold", 5)]}});
    files.write("sets/chest.tj", template.to_string());
    let objects = r##"<objectgroup><object id="1" template="../sets/chest.tj" x="3" y="4"/>
        <object id="2" class="Road" x="1" y="9" rotation="90">
        <properties><property name="to" type="object" value="1"/>
        <property name="song" type="file" value="../a.ogg"/><property name="note">a
b</property><property name="ink" type="color" value="#80ff0000"/>
        <property name="c" type="class"><properties>
        <property name="on" type="bool" value="true"/></properties></property>
        <property name="l" type="list"><item type="float" value="1.5"/></property></properties>
        <polyline points="0,0 4,-2"/></object></objectgroup>"##;
    files.write("maps/a.tmx", tmx(1, objects));
    open(&mut game, "maps/a.tmx", |map| map);
    assert_eq!(
        (all::<Chest>(&mut game), extent(&game.picture(), number(2, 0))),
        (vec![Chest(5)], Rect::new(2.0, 4.0, 1.0, 1.0))
    );
    let mut objects = all::<MapObject>(&mut game);
    objects.sort_by_key(|object| object.id.clone());
    let [chest, road] = &objects[..] else { panic!("{objects:?}") };
    assert_eq!(
        (&*chest.name, chest.properties.int("locks"), &chest.shape),
        ("box", Some(2), &ObjectShape::Rect(Rect::new(-1.0, 0.0, 2.0, 2.0)))
    );
    assert_eq!((&*road.class, &road.shape), ("Road", &ObjectShape::Line(vec![Vec2::ZERO, vec2(4.0, -2.0)])));
    assert_eq!(["to", "song", "note"].map(|name| road.properties.text(name).unwrap()), ["1", "a.ogg", "a\nb"]);
    assert_eq!(road.properties.color("ink").unwrap().to_bytes(), [255, 0, 0, 128]);
    assert!(matches!(road.properties.get("c"), Some(Property::Class(members)) if members.flag("on")));
    assert_eq!(road.properties.get("l"), Some(&Property::List(vec![Property::Float(1.5)])));
}

#[test]
fn a_tileset_brings_its_shapes_animations_and_terrains() {
    let (mut game, files) = workshop(4, 2);
    let more = r#"<transformations hflip="1"/><tile id="0"><objectgroup><object y="1" width="2" height="1"/>
        <object type="one_way" width="2" height="1"/></objectgroup></tile>
        <tile id="1"><animation><frame tileid="0" duration="70"/></animation></tile>
        <wangsets><wangset type="edge"><wangcolor name="road"/>
        <wangtile tileid="1" wangid="0,0,1,0,0,0,0,0"/></wangset></wangsets></t"#;
    files.write("a.tmx", tmx(2, &(SET.replace("</t", more) + &layer(2, "", "1,2"))));
    open(&mut game, "a.tmx", |map| map);
    assert_pixels(&game.picture(), 0, |x, y| number(x % 2, y));
    assert_eq!(all::<Occluder>(&mut game), [Occluder::polygon(Rect::new(0.0, 1.0, 2.0, 1.0).corners())]);
    let mut layer = all::<TileLayer>(&mut game).remove(0);
    assert_eq!(layer.kind(IVec2::ZERO).unwrap().shapes[1].solidity, Solidity::OneWay);
    layer.paint_path(&[ivec2(0, 5), ivec2(1, 5)], layer.tileset().terrain("road").unwrap());
    let end = layer.tileset().tile("set", 1).unwrap();
    assert_eq!([0, 1].map(|x| layer.get(ivec2(x, 5))), [Some(end), Some(end.with_flip(true, false))]);
}

#[test]
fn a_shade_casts_a_shadow_and_stops_nothing() {
    let (mut game, files) = workshop(4, 2);
    let more = r#"<tile id="0"><objectgroup><object type="shade" width="2" height="1"/></objectgroup></tile></t"#;
    files.write("a.tmx", tmx(2, &(SET.replace("</t", more) + &layer(2, "", "1,1"))));
    open(&mut game, "a.tmx", |map| map);
    assert_eq!(all::<Occluder>(&mut game), [Occluder::polygon(Rect::new(0.0, 0.0, 4.0, 1.0).corners())]);
    #[cfg(feature = "physics")]
    assert_eq!(game.find::<With<Collider>>(), []);
}

#[test]
fn layers_above_a_y_sorted_one_cover_characters() {
    let (mut game, files) = workshop(4, 2);
    files
        .write("a.tmx", tmx(2, &[SET, &layer(2, "", "1,1").replace("Ground", "Trees"), &layer(2, "", "0,2")].concat()));
    game.spawn((floor(Color::RED), YSort { offset: 3.0 }));
    open(&mut game, "a.tmx", |map| map.with_y_sort("Trees"));
    assert_pixels(&game.picture(), 0, |x, y| if x < 2 { RED } else { number(x, y) });
}

#[test]
fn a_map_and_its_images_follow_their_files() {
    let (mut game, files) = workshop(6, 2);
    game.resource::<Assets>().watch(true);
    files.save("set.png", &plain(2, 2, Color::RED)).write("a.tmx", tmx(2, &(SET.to_owned() + &layer(2, "", "1,0"))));
    let sprite = cornered(load(&game, "set.png")).with_size(2.0, 2.0);
    game.spawn((sprite, Transform::at(4.0, 0.0)));
    open(&mut game, "a.tmx", |map| map);
    let (layers, row) = (game.find::<With<TileLayer>>(), |game: &mut Harness| {
        let picture = game.step(5).picture();
        [0, 2, 4].map(|x| picture.pixel(x, 0))
    });
    assert_eq!(row(&mut game), [RED, BLACK, RED]);
    files.save("set.png", &plain(2, 2, Color::BLUE));
    assert_eq!((row(&mut game), game.find::<With<TileLayer>>()), ([BLUE, BLACK, BLUE], layers));
    files.save("set.png", &plain(300, 40, Color::GREEN));
    assert_eq!(row(&mut game), [GREEN, BLACK, GREEN]);
    for text in [tmx(2, &(SET.to_owned() + &layer(2, "", "0,200"))), "<map".into()] {
        files.write("a.tmx", text);
        assert_eq!((row(&mut game), game.find::<With<TileLayer>>().len()), ([BLACK, GREEN, GREEN], 1));
    }
}

#[cfg(feature = "cli")]
#[test]
fn the_command_tells_a_json_map_from_a_sheet() {
    let (_, files) = workshop(1, 1);
    let map = json!({"orientation": "orthogonal", "width": 3, "height": 1, "tilewidth": 2, "tileheight": 2,
        "layers": [{"type": "imagelayer", "image": "set.png", "offsetx": -1}]});
    files.write("a.json", map.to_string());
    let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_kineo"));
    assert!(
        command
            .current_dir(files.0.path())
            .args(["view", "a.json", "--picture", "out.png"])
            .status()
            .unwrap()
            .success()
    );
    let picture = Image::decode(&std::fs::read(files.0.path().join("out.png")).unwrap()).unwrap();
    assert_eq!(picture.size(), uvec2(7, 2));
    assert_pixels(&picture, 0, |x, y| if x < 4 { number(x, y) } else { [0; 4] });
}
