//! The parts of a Tiled map.

use kineo::prelude::*;

use super::{backdrop, cells, tilesets::FIRST_IDS};

pub const UNLIT: &str = r#"<property name="unlit" type="bool" value="true"/>"#;
pub const FRONT: &str = r#"<property name="layer" type="int" value="1"/>"#;

pub fn map(IVec2 { x, y }: IVec2, ambient: u32, layers: &str) -> String {
    let sets = FIRST_IDS.map(|(name, first)| format!(" <tileset firstgid=\"{first}\" source=\"{name}.tsx\"/>\n"));
    format!(
        r##"<?xml version="1.0" encoding="UTF-8"?>
<map version="1.10" orientation="orthogonal" renderorder="right-down" width="{x}" height="{y}"
 tilewidth="16" tileheight="16" parallaxoriginy="200">
 <properties><property name="ambient" type="color" value="#ff{ambient:06x}"/></properties>
{}{layers}</map>
"##,
        sets.concat()
    )
}

pub fn layer(name: &str, size: IVec2, offset: i32, properties: &[&str], tile: impl Fn(IVec2) -> Option<i32>) -> String {
    let id = |cell: IVec2| format!("{}{}", if cell.x == 0 { "\n" } else { "" }, tile(cell).unwrap_or(0));
    let (IVec2 { x, y }, ids) = (size, Vec::from_iter(cells(size.x, size.y).map(id)).join(","));
    format!(
        r#" <layer name="{name}" width="{x}" height="{y}" offsetx="{offset}" offsety="{offset}">
  <properties>{}</properties>
  <data encoding="csv">{ids}
</data>
 </layer>
"#,
        properties.concat()
    )
}

/// The three layers of the distance. They scroll so little up and down that they always fill the view.
pub fn skies(name: &str) -> String {
    let UVec2 { x: width, y: height } = backdrop::SIZE;
    let layers = [(0, 0.15, 0.04), (1, 0.3, 0.09), (2, 0.5, 0.15)].map(|(depth, x, y)| {
        format!(
            r#" <imagelayer name="Far {depth}" parallaxx="{x}" parallaxy="{y}" repeatx="1">
  <image source="{name}{depth}.png" width="{width}" height="{height}"/>
  <properties>{UNLIT}</properties>
 </imagelayer>
"#
        )
    });
    layers.concat()
}

/// Each has a place, and then its class, name and shape.
pub fn objects<'a>(all: impl Iterator<Item = (IVec2, (&'a str, String, String))>) -> String {
    let lines = all.zip(1..).map(|((IVec2 { x, y }, (class, name, shape)), id)| {
        format!("  <object id=\"{id}\" name=\"{name}\" type=\"{class}\" x=\"{x}\" y=\"{y}\">{shape}</object>\n")
    });
    format!(" <objectgroup name=\"Things\">\n{} </objectgroup>\n", String::from_iter(lines))
}
