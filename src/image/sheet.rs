use std::collections::BTreeSet;

use super::Area;
use crate::{
    Cause,
    math::{IVec2, Rect, UVec2, Vec2},
};

/// The frames of an [`Image`](super::Image), and the names that its file gives to frames, clips and places.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Sheet {
    /// In the order of the file.
    pub frames: Vec<Frame>,
    /// Its animations.
    pub tags: Vec<Tag>,
    /// Its named rectangles, such as hit boxes.
    pub slices: Vec<Slice>,
    /// How many times all its frames are played when no tag is chosen. 0 is for ever.
    pub repeats: u32,
}

/// One picture of a [`Sheet`].
#[derive(Clone, Debug, PartialEq)]
pub struct Frame {
    /// The name in the file, or else its number.
    pub name: String,
    /// Where its pixels are in the image, upright.
    pub area: Area,
    /// Its size before its transparent borders were trimmed.
    pub size: UVec2,
    /// Where its pixels lie within that.
    pub offset: IVec2,
    /// The point that [`Anchor::PIVOT`](crate::sprite::Anchor::PIVOT) stands for, from (0, 0) to (1, 1).
    pub pivot: Option<Vec2>,
    /// How long it is shown, if the file says.
    pub seconds: Option<f32>,
}

impl Frame {
    /// A frame that is not trimmed.
    pub fn new(name: impl ToString, area: Area) -> Self {
        Self { name: name.to_string(), area, size: area.size, offset: IVec2::ZERO, pivot: None, seconds: None }
    }
}

/// A named animation.
#[derive(Clone, Debug, PartialEq)]
pub struct Tag {
    /// What [`Flipbook::play`](crate::animation::Flipbook::play) calls it.
    pub name: String,
    /// Its frames, forwards.
    pub frames: Vec<u32>,
    /// Which way it is played.
    pub direction: Direction,
    /// How many times it is played, where each way of a ping-pong counts. 0 is for ever.
    pub repeats: u32,
}

/// Which way a [`Tag`] is played.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Direction {
    /// First to last.
    #[default]
    Forward,
    /// Last to first.
    Reverse,
    /// Forwards, and then back.
    PingPong,
    /// Back, and then forwards.
    #[serde(rename = "pingpong_reverse")]
    PingPongReverse,
}

/// A named rectangle that may move from frame to frame.
#[derive(Clone, Debug, PartialEq)]
pub struct Slice {
    /// Its name.
    pub name: String,
    /// Each holds from its frame until the next one's.
    pub keys: Vec<SliceKey>,
}

/// Where a [`Slice`] is, in pixels from the top left corner of the untrimmed frame.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SliceKey {
    /// The first frame that it holds for.
    pub frame: u32,
    /// The rectangle.
    pub bounds: Rect,
    /// The middle of a nine-slice.
    pub center: Option<Rect>,
    /// Its pivot.
    pub pivot: Option<Vec2>,
}

impl SliceKey {
    /// From a centre and a pivot that are measured from the corner of `bounds`, as Aseprite has them.
    pub(super) fn relative(frame: u32, bounds: Rect, center: Option<Rect>, pivot: Option<Vec2>) -> Self {
        let center = center.map(|center| Rect { min: center.min + bounds.min, max: center.max + bounds.min });
        Self { frame, bounds, center, pivot: pivot.map(|pivot| pivot + bounds.min) }
    }
}

impl Slice {
    /// Where it is in a frame, unless it is not there.
    pub fn at(&self, frame: u32) -> Option<&SliceKey> {
        let latest = self.keys[..self.keys.partition_point(|key| key.frame <= frame)].last();
        latest.filter(|key| key.bounds.size().min_element() > 0.0)
    }
}

impl Sheet {
    /// The most frames that a sheet can have.
    pub const MAX_FRAMES: usize = 1 << 16;

    /// The number of the frame with this name. An extension such as `.png` may be left off.
    pub fn frame(&self, name: &str) -> Option<u32> {
        let exact = self.frames.iter().position(|frame| frame.name == name);
        exact.or_else(|| self.frames.iter().position(|frame| stem(&frame.name) == name)).map(|index| index as u32)
    }

    /// Where the slice with this name is in a frame.
    pub fn slice(&self, name: &str, frame: u32) -> Option<&SliceKey> {
        self.slices.iter().find(|slice| slice.name == name)?.at(frame)
    }

    /// Gathers tags, unless they name far more frames between them than any real file's do.
    pub(super) fn collect_tags(tags: impl Iterator<Item = Result<Tag, Cause>>) -> Result<Vec<Tag>, Cause> {
        let (most, mut count) = (Self::MAX_FRAMES * 16, 0);
        let counted = tags.map(|tag| {
            count += tag
                .as_ref()
                .map_or(0, |tag| tag.frames.len().saturating_mul(tag.repeats.max(1) as usize).min(Self::MAX_FRAMES));
            if count > most {
                Err(format!("its tags have over {most} frames between them, with their repeats").into())
            } else {
                tag
            }
        });
        counted.collect()
    }

    /// Gives each frame the pivot of the first slice that has one there.
    pub(super) fn take_pivots_from_slices(&mut self) {
        self.slices.iter_mut().for_each(|slice| slice.keys.sort_by_key(|key| key.frame));
        let mut bare = BTreeSet::from_iter((0..self.frames.len()).filter(|&index| self.frames[index].pivot.is_none()));
        for slice in &self.slices {
            let ends = slice.keys.iter().skip(1).map(|key| key.frame as usize).chain([usize::MAX]);
            for (key, end) in slice.keys.iter().zip(ends).filter(|(key, _)| key.bounds.size().min_element() > 0.0) {
                let Some(pivot) = key.pivot else { continue };
                for index in bare.extract_if(key.frame as usize..end, |_| true) {
                    self.frames[index].pivot = Some(pivot / self.frames[index].size.as_vec2());
                }
            }
        }
    }

    /// Makes a tag of each group of frames whose names differ only in a last number, as `walk_2` and `walk_10` do.
    pub(super) fn tag_numbered_frames(&mut self) {
        let numbered = (0..).zip(&self.frames).filter_map(|(index, frame)| {
            let (before, number, _) = split_number(&frame.name)?;
            Some((before.trim_end_matches(['_', '-', ' ', '.', '/', '(']), number.parse::<u64>().ok()?, index))
        });
        let mut numbered: Vec<_> = numbered.filter(|(name, ..)| !name.is_empty()).collect();
        numbered.sort_unstable();
        let taken: std::collections::HashSet<_> = self.tags.iter().map(|tag| tag.name.clone()).collect();
        for group in numbered.chunk_by(|a, b| a.0 == b.0).filter(|group| !taken.contains(group[0].0)) {
            let frames = group.iter().map(|frame| frame.2).collect();
            self.tags.push(Tag { name: group[0].0.into(), frames, direction: Direction::Forward, repeats: 0 });
        }
    }
}

/// A name without an extension of letters.
pub(super) fn stem(name: &str) -> &str {
    let split = name
        .rsplit_once('.')
        .filter(|(_, extension)| extension.starts_with(char::is_alphabetic) && !extension.contains('/'));
    split.map_or(name, |(stem, _)| stem)
}

/// What comes before the number that a name ends in, the number, and any bracket or extension after it.
pub(super) fn split_number(name: &str) -> Option<(&str, &str, &str)> {
    let end = stem(name).trim_end_matches(')').len();
    let start = name[..end].trim_end_matches(|letter: char| letter.is_ascii_digit()).len();
    (start < end).then(|| (&name[..start], &name[start..end], &name[end..]))
}
