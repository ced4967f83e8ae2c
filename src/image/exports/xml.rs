use roxmltree::{Document, Node, ParsingOptions};

use super::{Export, Page};
use crate::{
    Cause,
    asset::AssetFile,
    image::{Area, Frame},
    math::{Vec2, vec2},
};

/// A sheet is two deep. The parser recurses.
const MOST_DEPTH: isize = 64;

pub fn read(file: &AssetFile) -> Result<Export, Cause> {
    let text = file.text();
    let mut depths = text.split('<').skip(1).scan(0, |depth, tag| {
        let closed = tag.starts_with(['!', '?']) || tag.split('>').next().is_some_and(|inside| inside.ends_with('/'));
        *depth += if tag.starts_with('/') { -1 } else { isize::from(!closed) };
        Some(*depth)
    });
    if depths.any(|depth| depth > MOST_DEPTH) {
        return Err(format!("its elements lie over {MOST_DEPTH} deep").into());
    }
    let document =
        Document::parse_with_options(text.trim_start(), ParsingOptions { allow_dtd: true, ..Default::default() })?;
    let root = document.root_element();
    if !root.has_tag_name("TextureAtlas") {
        return Err(format!(
            "it begins with <{}>, but a Starling sheet begins with <TextureAtlas>",
            root.tag_name().name()
        )
        .into());
    }
    let frames = root.children().filter(|node| node.has_tag_name("SubTexture")).map(frame).collect::<Result<_, _>>()?;
    let picture = root.attribute("imagePath").unwrap_or_default().into();
    Ok(Export { pages: vec![Page { described_in: file.path.into(), picture, frames }], ..Default::default() })
}

/// The size that is given is the one on the page.
fn frame(node: Node) -> Result<(Frame, bool), Cause> {
    let fault = |what: String| format!("line {}: {what}", node.document().text_pos_at(node.range().start).row);
    let number = |name: &str| {
        let parse = |text: &str| {
            text.trim().parse::<f32>().map_err(|_| fault(format!("{name} is {text:?}, which is not a number")))
        };
        node.attribute(name).map(parse).transpose()
    };
    let pair = |x: &str, y: &str| Ok::<_, String>(number(x)?.zip(number(y)?).map(Vec2::from));
    let stored = pair("width", "height")?.ok_or_else(|| fault("a SubTexture needs a width and a height".into()))?;
    let turned = node.attribute("rotated").is_some_and(|text| text.eq_ignore_ascii_case("true") || text == "1");
    let upright = if turned { vec2(stored.y, stored.x) } else { stored };
    let size = pair("frameWidth", "frameHeight")?.filter(|size| size.min_element() > 0.0).unwrap_or(upright);
    let frame = Frame {
        name: node.attribute("name").unwrap_or_default().into(),
        area: Area { corner: pair("x", "y")?.unwrap_or_default().as_uvec2(), size: stored.as_uvec2() },
        size: size.as_uvec2(),
        offset: (-pair("frameX", "frameY")?.unwrap_or_default()).round().as_ivec2(),
        pivot: pair("pivotX", "pivotY")?.map(|pivot| pivot / size),
        seconds: None,
    };
    Ok((frame, turned))
}
