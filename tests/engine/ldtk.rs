//! Projects from LDtk.

use kineo::tilemap::Property;
use serde_json::{Value, json};

use crate::{files::*, support::*, tiled::*};

pub fn layer(kind: &str, key: &str, content: Value) -> Value {
    json!({"__identifier": kind, "__type": kind, "__cWid": 4, "__cHei": 1, "__gridSize": 2, "layerDefUid": 1, "__tilesetDefUid": 2, key: content})
}

pub fn level(name: &str, layers: &[Value]) -> Value {
    json!({"identifier": name, "pxWid": 8, "pxHei": 2, "worldX": 100, "worldY": 50, "layerInstances": layers})
}

pub fn project(key: &str, content: Value) -> String {
    let set = json!({"uid": 2, "relPath": "set.png", "pxWid": 4, "pxHei": 2, "tileGridSize": 2, "enumTags": [{"enumValueId": "Ice", "tileIds": [0]}]});
    let layer =
        json!({"uid": 1, "intGridValues": [{"value": 1, "identifier": "wall"}, {"value": 3, "identifier": "water"}]});
    json!({"defs": {"tilesets": [set], "layers": [layer]}, key: content}).to_string()
}

#[test]
fn all_four_flips_match_the_editor_and_keep_their_tag() {
    let (mut game, files) = workshop(8, 2);
    let tiles = (0..4).map(|flips| json!({"px": [flips * 2, 0], "src": [0, 0], "f": flips})).collect();
    files.write("a.ldtk", project("levels", json!([level("A", &[layer("Tiles", "gridTiles", tiles)])])));
    open(&mut game, "a.ldtk", |map| map.with_level("A"));
    assert_pixels(&game.picture(), 0, |x, y| number((x % 2) ^ (x / 2 % 2), y ^ (x / 4)));
    let layer = &all::<TileLayer>(&mut game)[0];
    assert!((0..4).all(|x| layer.kind(ivec2(x, 0)).unwrap().properties.flag("Ice")));
}

#[test]
fn auto_tiles_stack_in_order_and_may_be_moved_and_faded() {
    let (mut game, files) = workshop(8, 2);
    let tiles = [(1, 0, 1.0), (2, 2, 1.0), (4, 0, 1.0), (4, 2, 1.0), (6, 0, 0.5)]
        .map(|(x, from, alpha)| json!({"px": [x, 0], "src": [from, 0], "a": alpha}));
    files
        .write("a.ldtk", project("levels", json!([level("A", &[layer("AutoLayer", "autoLayerTiles", json!(tiles))])])));
    open(&mut game, "a.ldtk", |map| map.with_level("A"));
    let row = [BLACK, number(0, 0), number(2, 0), number(3, 0), number(2, 0), number(3, 0), [4, 4, 100, 255]];
    game.picture().row(0).iter().zip(row).for_each(|(&pixel, expected)| assert_near(pixel, expected, 1));
    let mut layer = all::<TileLayer>(&mut game).remove(0);
    assert_eq!(Vec::from_iter(layer.stack(ivec2(2, 0))), [Tile::new(0), Tile::new(1)]);
    layer.set(ivec2(2, 0), None);
    assert_eq!(layer.get(ivec2(2, 0)), None);
}

#[test]
fn a_level_in_its_own_file_has_values_and_entities() {
    let (mut game, files) = workshop(8, 2);
    let field = |name: &str, kind: &str, value: Value| json!({"__identifier": name, "__type": kind, "__value": value});
    let fields = [
        field("speed", "Float", json!(2)),
        field("route", "Array<Point>", json!([{"cx": 1, "cy": 2}])),
        field("door", "EntityRef", json!({"entityIid": "d-1"})),
        field("song", "FilePath", json!("music/a.ogg")),
        field("unset", "String", Value::Null),
    ];
    let bat = json!({"__identifier": "Bat", "iid": "b-1", "px": [6, 2], "__pivot": [0.5, 1], "width": 4, "height": 6, "fieldInstances": fields});
    let layers =
        [layer("Entities", "entityInstances", json!([bat])), layer("IntGrid", "intGridCsv", json!([1, 1, 0, 3]))];
    files.write("a/one.ldtkl", level("A", &layers).to_string());
    files.write("a.ldtk", project("levels", json!([{"externalRelPath": "a/one.ldtkl", "worldX": 100, "worldY": 50}])));
    open(&mut game, "a.ldtk", |map| map.with_solid("IntGrid", [1]));
    let entity = game.find::<With<MapObject>>()[0];
    let (bat, place) = (game.get::<MapObject>(entity), game.get::<WorldTransform>(entity).position());
    assert_eq!(
        (&*bat.class, place, &bat.shape),
        ("Bat", vec2(106.0, 52.0), &ObjectShape::Rect(Rect::new(-2.0, -6.0, 4.0, 6.0)))
    );
    assert_eq!((bat.properties.get("speed"), bat.properties.0.len()), (Some(&Property::Float(2.0)), 4));
    assert_eq!(bat.properties.get("route"), Some(&Property::List(vec![Property::Point(vec2(1.0, 2.0))])));
    assert_eq!(["door", "song"].map(|name| bat.properties.text(name).unwrap()), ["d-1", "music/a.ogg"]);
    assert_eq!(all::<Occluder>(&mut game), [Occluder::polygon(Rect::new(0.0, 0.0, 4.0, 2.0).corners())]);
    let values = all::<TileLayer>(&mut game).into_iter().find(|layer| layer.is_solid(IVec2::X)).unwrap();
    assert_eq!((values.get(ivec2(3, 0)), &*values.kind(ivec2(3, 0)).unwrap().class), (Some(Tile::new(3)), "water"));
}

#[test]
fn a_world_is_laid_out_and_another_can_take_its_place() {
    let (mut game, files) = workshop(8, 2);
    let row =
        json!({"identifier": "Row", "worldLayout": "LinearHorizontal", "levels": [level("A", &[]), level("B", &[])]});
    files.write(
        "a.ldtk",
        project("worlds", json!([row, {"identifier": "Cave", "worldLayout": "Free", "levels": [level("C", &[])]}])),
    );
    let map = open(&mut game, "a.ldtk", |map| map);
    let places = |game: &mut Harness| {
        Vec::from_iter(game.find::<With<MapLevel>>().iter().map(|&level| game.get::<Transform>(level).position))
    };
    assert_eq!(places(&mut game), [Vec2::ZERO, vec2(8.0, 0.0)]);
    game.get_mut::<TileMap>(map).world = Some("Cave".into());
    assert_eq!(places(game.step(1)), [vec2(100.0, 50.0)]);
}

#[test]
fn a_bad_project_is_refused_with_its_file_and_place() {
    let (mut game, files) = workshop(2, 2);
    let mut lost = layer("Tiles", "gridTiles", json!([]));
    lost["__tilesetDefUid"] = json!(9);
    for (name, level, cause) in [
        ("a.ldtk", level("A", &[lost]), "level \"A\": layer \"Tiles\": its __tilesetDefUid is 9"),
        (
            "b.ldtk",
            level("A", &[layer("Tiles", "gridTiles", json!([{"px": [2, 0], "src": [64, 0]}]))]),
            "the tile at [2, 0] comes from [64, 0]",
        ),
        ("c.ldtk", level("A", &[layer("IntGrid", "intGridCsv", json!([1]))]), "has 1 values, but its size needs 4"),
        ("d.ldtk", json!({"identifier": "A", "externalRelPath": "gone.ldtkl"}), "looked for gone.ldtkl"),
    ] {
        files.write(name, project("levels", json!([level])));
        let map = open(&mut game, name, |map| map);
        let message = failure(&game.get::<TileMap>(map).file);
        assert!(message.starts_with(name) && message.contains(cause), "{message}");
    }
}
