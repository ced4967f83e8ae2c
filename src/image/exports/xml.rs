use bevy_platform::collections::HashMap;
use roxmltree::Node;

use super::{Export, Page};
use crate::{
    Cause,
    asset::AssetFile,
    image::{Area, Frame, sheet::split_number},
    math::{Vec2, vec2},
};

pub fn read(file: &AssetFile) -> Result<Export, Cause> {
    file.with_xml(|root| {
        if !root.has_tag_name("TextureAtlas") {
            return Err(format!(
                "it begins with <{}>, but a Starling sheet begins with <TextureAtlas>",
                root.tag_name().name()
            )
            .into());
        }
        let (nodes, mut pivots) = (root.children().filter(|node| node.has_tag_name("SubTexture")), HashMap::new());
        let frames = nodes.map(|node| frame(node, &mut pivots).map_err(|cause| AssetFile::xml_fault(node, cause)));
        let (frames, picture) =
            (frames.collect::<Result<_, _>>()?, root.attribute("imagePath").unwrap_or_default().into());
        Ok(Export { pages: vec![Page { described_in: file.path.into(), picture, frames }], ..Default::default() })
    })
}

/// The size that is given is the one on the page. An animation's pivot may be given only with its first frame.
fn frame<'a>(node: Node<'a, '_>, pivots: &mut HashMap<&'a str, Vec2>) -> Result<(Frame, bool), String> {
    let number = |name: &str| {
        let parse =
            |text: &str| text.trim().parse::<f32>().map_err(|_| format!("{name} is {text:?}, which is not a number"));
        node.attribute(name).map(parse).transpose()
    };
    let pair = |x: &str, y: &str| {
        let (x, y) = (number(x)?, number(y)?);
        Ok::<_, String>(x.or(y).map(|_| vec2(x.unwrap_or(0.0), y.unwrap_or(0.0))))
    };
    let (corner, name) = (pair("x", "y")?.unwrap_or_default(), node.attribute("name").unwrap_or_default());
    let stored =
        number("width")?.zip(number("height")?).map(Vec2::from).filter(|size| size.min(corner).min_element() >= 0.0);
    let stored =
        stored.ok_or("a SubTexture needs a width and a height, and neither those nor x and y can be negative")?;
    let turned = node.attribute("rotated").is_some_and(|text| text.eq_ignore_ascii_case("true") || text == "1");
    let upright = if turned { vec2(stored.y, stored.x) } else { stored };
    let size = pair("frameWidth", "frameHeight")?.filter(|size| size.min_element() > 0.0).unwrap_or(upright);
    let animation = split_number(name).map_or(name, |parts| parts.0);
    pivots.extend(pair("pivotX", "pivotY")?.map(|pivot| (animation, pivot)));
    let frame = Frame {
        name: name.into(),
        area: Area { corner: corner.as_uvec2(), size: stored.as_uvec2() },
        size: size.as_uvec2(),
        offset: (-pair("frameX", "frameY")?.unwrap_or_default()).round().as_ivec2(),
        pivot: pivots.get(animation).map(|pivot| pivot / size),
        seconds: None,
    };
    Ok((frame, turned))
}
