//! Puts Tiled's XML in the form of its JSON. Attributes stay text, and each element gets its line as `@line`.

use roxmltree::Node;
use serde_json::{Map, Value, json};

pub fn convert(root: Node) -> Value {
    let breaks: Vec<_> = root.document().input_text().match_indices('\n').map(|(at, _)| at).collect();
    element(root, &breaks).into()
}

fn element(node: Node, breaks: &[usize]) -> Map<String, Value> {
    let mut fields: Map<_, _> = node.attributes().map(|pair| (pair.name().into(), pair.value().into())).collect();
    fields.insert("@line".into(), (breaks.partition_point(|&at| at < node.range().start) + 1).into());
    let (tag, text) = (node.tag_name().name(), || {
        String::from_iter(node.children().filter(Node::is_text).filter_map(|part| part.text()))
    });
    match tag {
        "layer" => _ = fields.insert("type".into(), "tilelayer".into()),
        "objectgroup" | "imagelayer" | "group" => _ = fields.insert("type".into(), tag.into()),
        "text" => _ = fields.insert("text".into(), text().into()),
        "property" | "item" if !node.children().any(|child| child.is_element()) => {
            _ = fields.entry("value").or_insert_with(|| text().into())
        }
        "data" | "chunk" => {
            let tiles = node.children().filter(|child| child.has_tag_name("tile"));
            let ids = Vec::from_iter(tiles.map(|tile| tile.attribute("gid").unwrap_or("0"))).join(",");
            let data = if ids.is_empty() { text() } else { ids };
            fields.extend((tag == "chunk" || !data.trim().is_empty()).then(|| ("data".into(), data.into())));
        }
        _ => {}
    }
    for child in node
        .children()
        .filter(|child| child.is_element() && !(matches!(tag, "data" | "chunk") && child.has_tag_name("tile")))
    {
        let (name, mut inner) = (child.tag_name().name(), element(child, breaks));
        let list = match (tag, name) {
            ("template", _) | ("tile", "objectgroup") => "",
            (_, "layer" | "objectgroup" | "imagelayer" | "group") => "layers",
            (_, "tileset") => "tilesets",
            (_, "tile") => "tiles",
            (_, "object") => "objects",
            (_, "chunk") => "chunks",
            (_, "property") => "properties",
            (_, "item") => "value",
            (_, "frame") => "animation",
            (_, "wangset") => "wangsets",
            (_, "wangcolor") => "colors",
            (_, "wangtile") => "wangtiles",
            (_, "terrain") => "terrains",
            _ => "",
        };
        match name {
            _ if !list.is_empty() => {
                let slot = fields.entry(list).or_insert(Value::Null);
                match slot {
                    Value::Array(all) => all.push(inner.into()),
                    _ => *slot = Value::Array(vec![inner.into()]),
                }
            }
            // These only wrap what JSON has in their parent.
            "properties" | "animation" | "wangsets" | "terraintypes" | "data" => {
                inner.remove("@line");
                fields.extend(inner);
            }
            "image" => {
                let names = [
                    ("source", "image"),
                    ("width", "imagewidth"),
                    ("height", "imageheight"),
                    ("trans", "transparentcolor"),
                    ("data", "imagedata"),
                ];
                fields.extend(names.into_iter().filter_map(|(from, to)| Some((to.into(), inner.remove(from)?))));
            }
            "polygon" | "polyline" => {
                let points = child.attribute("points").unwrap_or_default().split_whitespace();
                let points = points
                    .map(|point| point.split_once(',').unwrap_or((point, "")))
                    .map(|(x, y)| json!({"x": x, "y": y, "@line": inner["@line"]}));
                fields.insert(name.into(), points.collect());
            }
            "ellipse" | "point" | "capsule" => _ = fields.insert(name.into(), true.into()),
            _ => _ = fields.insert(name.into(), inner.into()),
        }
    }
    fields
}
