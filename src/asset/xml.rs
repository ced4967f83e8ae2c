//! XML, for loaders.

use std::fmt::Display;

use roxmltree::{Document, Node, ParsingOptions};

use super::AssetFile;
use crate::Cause;

/// The parser recurses.
const MOST_DEPTH: isize = 64;

impl AssetFile<'_> {
    /// Parses it as XML, and gives `read` its root element. One that is very deep, or defines entities, is refused.
    pub fn with_xml<T>(&self, read: impl FnOnce(Node) -> Result<T, Cause>) -> Result<T, Cause> {
        let text = self.text();
        let depths = text.split('<').skip(1).scan(0, |depth, tag| {
            let mut quote = None;
            let is_end = |letter| {
                quote = if quote == Some(letter) {
                    None
                } else {
                    quote.or(Some(letter).filter(|letter| "'\"".contains(*letter)))
                };
                quote.is_none() && letter == '>'
            };
            let closed = tag.starts_with(['!', '?']) || tag.find(is_end).is_some_and(|end| tag[..end].ends_with('/'));
            *depth = if tag.starts_with('/') { (*depth - 1).max(0) } else { *depth + isize::from(!closed) };
            Some(*depth)
        });
        if depths.max() > Some(MOST_DEPTH) {
            return Err(format!("its elements lie over {MOST_DEPTH} deep").into());
        } else if text.contains("<!ENTITY") {
            return Err("it defines XML entities, which Kineo does not read".into());
        }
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
