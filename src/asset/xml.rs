//! XML, for loaders.

use std::fmt::Display;

use roxmltree::{Document, Node, ParsingOptions};

use super::AssetFile;
use crate::Cause;

/// The parser recurses.
const MOST_DEPTH: usize = 64;

impl AssetFile<'_> {
    /// Parses it as XML, and gives `read` its root element. One that is very deep, or has its own DTD, is refused.
    pub fn with_xml<T>(&self, read: impl FnOnce(Node) -> Result<T, Cause>) -> Result<T, Cause> {
        let text = self.text();
        check(&text)?;
        read(
            Document::parse_with_options(text.trim_start(), ParsingOptions { allow_dtd: true, ..Default::default() })?
                .root_element(),
        )
    }

    /// An error that gives the line of an element.
    pub fn xml_fault(node: Node, cause: impl Display) -> Cause {
        format!("line {}: {cause}", node.document().text_pos_at(node.range().start).row).into()
    }
}

/// It must end each piece of markup where the parser does, or a comment could hide how deep the elements lie.
fn check(mut text: &str) -> Result<(), Cause> {
    let mut depth = 0_usize;
    while let Some((_, tag)) = text.split_once('<') {
        let mut opaque = [("!--", "-->"), ("![CDATA[", "]]>"), ("?", "?>")].into_iter();
        if let Some((inside, end)) = opaque.find_map(|(start, end)| Some((tag.strip_prefix(start)?, end))) {
            text = inside.split_once(end).unwrap_or_default().1;
            continue;
        }
        let mut quote = None;
        let is_end = |letter| {
            quote = if quote == Some(letter) { None } else { quote.or(matches!(letter, '"' | '\'').then_some(letter)) };
            quote.is_none() && matches!(letter, '>' | '[')
        };
        let Some(end) = tag.find(is_end) else { break };
        match tag.as_bytes()[..=end] {
            [b'!', .., b'['] => return Err("it defines XML entities or elements, which Kineo does not read".into()),
            [b'!', ..] | [.., b'/', b'>'] => {}
            [b'/', ..] => depth = depth.saturating_sub(1),
            _ if depth == MOST_DEPTH => return Err(format!("its elements lie over {MOST_DEPTH} deep").into()),
            _ => depth += 1,
        }
        text = &tag[end..];
    }
    Ok(())
}
