//! Tiled's description of the tiles.

use super::{props, rock};

/// The id that each set starts at in a map.
pub const ROCK: i32 = 1;
pub const WALL: i32 = 1001;
pub const PROPS: i32 = 3001;
pub const LAVA: i32 = 3101;
pub const FIRST_IDS: [(&str, i32); 4] = [("rock", ROCK), ("wall", WALL), ("props", PROPS), ("lava", LAVA)];

/// Each set's name and file.
pub fn all() -> [(&'static str, String); 4] {
    let quarters = |id: i32| {
        let kind = if id / 256 == 1 { 15 } else { id / 16 % 16 };
        let corners = (0..4).filter(|bit| kind >> bit & 1 == 1).map(|bit| rock::CORNERS[bit] * 8);
        let boxes =
            if kind < 15 { corners.map(|at| ("", [at.x, at.y, 8, 8])).collect() } else { vec![("", [0, 0, 16, 16])] };
        tile(id, &boxes, "")
    };
    let ground = String::from_iter((16..768).map(quarters)) + &terrain(&["rock", "deep"], 512, 16);
    let props = [
        tile(props::PLANK, &[("one_way", [0, 0, 16, 4]), ("shade", [0, 0, 16, 5])], ""),
        tile(props::SPIKES, &[("sensor", [2, 7, 12, 9])], ""),
    ];
    let lava = [0, 8].map(|first| {
        let frames =
            String::from_iter((first..first + 8).map(|id| format!("<frame tileid=\"{id}\" duration=\"130\"/>")));
        tile(first, &[("sensor", [0, 8, 16, 8])], &format!("<animation>{frames}</animation>"))
    });
    [
        set("rock", [16, 48], &ground),
        set("wall", [32, 32], &terrain(&["wall"], 1024, 64)),
        set("props", [props::COUNT, 1], &props.concat()),
        set("lava", [16, 1], &lava.concat()),
    ]
}

fn set(name: &'static str, [columns, rows]: [i32; 2], tiles: &str) -> (&'static str, String) {
    let (count, width, height) = (columns * rows, columns * 16, rows * 16);
    let normals = format!(r#"<property name="normal_map" type="file" value="{name}_normals.png"/>"#);
    let normals = if name == "lava" { "" } else { &normals };
    let file = format!(
        r#"<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="{name}" tilewidth="16" tileheight="16" tilecount="{count}" columns="{columns}">
 <properties>{normals}</properties>
 <image source="{name}.png" width="{width}" height="{height}"/>
{tiles}</tileset>
"#
    );
    (name, file)
}

/// A tile with some boxes, each of a class.
fn tile(id: i32, boxes: &[(&str, [i32; 4])], more: &str) -> String {
    let objects = boxes.iter().zip(1..).map(|((class, [x, y, width, height]), id)| {
        format!(r#"<object id="{id}" type="{class}" x="{x}" y="{y}" width="{width}" height="{height}"/>"#)
    });
    format!(" <tile id=\"{id}\"><objectgroup>{}</objectgroup>{more}</tile>\n", String::from_iter(objects))
}

/// A corner set in which each 16 kinds lead from one colour to the next.
fn terrain(colors: &[&str], count: i32, variants: i32) -> String {
    let colors = colors.iter().map(|name| format!("   <wangcolor name=\"{name}\" color=\"#6f4b61\" tile=\"-1\"/>\n"));
    let tiles = (variants..count).map(|tile| {
        let kind = tile / variants;
        let corners = [0, 1, 2, 3].map(|bit| format!("0,{}", kind / 16 + (kind >> bit & 1))).join(",");
        format!("   <wangtile tileid=\"{tile}\" wangid=\"{corners}\"/>\n")
    });
    let inside = String::from_iter(colors.chain(tiles));
    format!(" <wangsets>\n  <wangset name=\"cave\" type=\"corner\" tile=\"-1\">\n{inside}  </wangset>\n </wangsets>\n")
}
