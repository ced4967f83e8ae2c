//! How a Tiled map's layers and objects sort, and what they stop.

use crate::{files::*, support::*};

/// Tile 1 is red and solid, and 2 is green.
fn spawned(layers: &str) -> Harness {
    let (mut game, files) = studio(4, 4);
    let solid = r#"<tile id="0"><objectgroup><object x="0" y="0" width="4" height="4"/></objectgroup></tile>"#;
    let set = format!(r#"<tileset firstgid="1" tilewidth="4" tileheight="4"><image source="a.png"/>{solid}</tileset>"#);
    files.save("a.png", &Image::from_fn(8, 4, |x, _| if x < 4 { Color::RED } else { Color::GREEN }));
    files.write(
        "a.tmx",
        format!(
            r#"<map orientation="orthogonal" width="1" height="1" tilewidth="4" tileheight="4">{set}{layers}</map>"#
        ),
    );
    game.spawn(TileMap::new(game.resource::<Assets>().load("a.tmx")));
    game.step(3);
    game
}

fn layer(tile: u32, sorted: bool, more: &str) -> String {
    let property = format!(r#"<properties><property name="y_sort" type="bool" value="{sorted}"/></properties>"#);
    format!(r#"<layer width="1" height="1" {more}><data encoding="csv">{tile}</data>{property}</layer>"#)
}

#[test]
fn layers_keep_their_order_between_and_above_y_sorted_ones() {
    let raised = r#"<properties><property name="layer" type="int" value="3"/></properties>"#;
    let (floor, roof) = (layer(1, true, ""), layer(2, false, ""));
    for layers in [format!("{floor}{roof}{}", layer(0, true, "")), format!("<group>{raised}{floor}{roof}</group>")] {
        assert_pixels(&spawned(&layers).picture(), 0, |_, _| GREEN);
    }
}

#[test]
fn a_tile_object_has_its_tiles_shapes_and_a_layer_with_parallax_has_none() {
    let object = r#"<objectgroup><object gid="1" x="10" y="20" width="8" height="8"/></objectgroup>"#;
    let game = spawned(&format!("{}{object}", layer(1, false, r#"parallaxx="0.5""#)));
    let outlines = game.resource::<kineo::light::Casters>().outlines(Rect::centered(Vec2::ZERO, Vec2::splat(1e3)));
    assert_eq!(
        Vec::from_iter(outlines.filter_map(|ring| Rect::around(ring.iter().copied()))),
        [Rect::new(10.0, 12.0, 8.0, 8.0)]
    );
}
