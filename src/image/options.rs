use super::{Area, Frame, Sampling, Sheet, Tag};
use crate::{
    Cause, Color,
    math::{UVec2, uvec2},
};

/// How to load an image, for `Assets::load_with`. The same path with other options is another asset.
///
/// ```
/// # use kineo::prelude::*;
/// let tiles = ImageOptions::default().with_key(Color::MAGENTA).with_grid(Grid::new(16, 16).with_spacing(1));
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct ImageOptions {
    /// Pixels of these colours become transparent.
    pub keys: Vec<Color>,
    /// Multiplies every pixel's alpha.
    pub alpha: f32,
    /// How it is read, which includes whether mipmaps are used.
    pub sampling: Sampling,
    /// Cuts it into frames.
    pub grid: Option<Grid>,
    /// Whether the path is the first of a run of files such as `run_01.png`, which become its frames.
    pub numbered: bool,
    /// The layers and groups of an Aseprite file to show, in place of those that are visible.
    pub layers: Vec<String>,
    /// Added to the names of an exported sheet's pictures. With `"_n"`, it reads `hero_n.png` for `hero.png`, and so
    /// gives a normal map that is laid out as the sheet is.
    pub suffix: String,
}

impl ImageOptions {
    /// Adds to [`ImageOptions::keys`].
    pub fn with_key(mut self, key: Color) -> Self {
        self.keys.push(key);
        self
    }

    /// Sets [`ImageOptions::alpha`].
    pub fn with_alpha(self, alpha: f32) -> Self {
        Self { alpha, ..self }
    }

    /// Sets [`ImageOptions::sampling`].
    pub fn with_sampling(self, sampling: Sampling) -> Self {
        Self { sampling, ..self }
    }

    /// Sets [`ImageOptions::grid`].
    pub fn with_grid(self, grid: Grid) -> Self {
        Self { grid: Some(grid), ..self }
    }

    /// Sets [`ImageOptions::numbered`].
    pub fn numbered(self) -> Self {
        Self { numbered: true, ..self }
    }

    /// Adds to [`ImageOptions::layers`].
    pub fn with_layer(mut self, name: &str) -> Self {
        self.layers.push(name.into());
        self
    }

    /// Sets [`ImageOptions::suffix`].
    pub fn with_suffix(self, suffix: &str) -> Self {
        Self { suffix: suffix.into(), ..self }
    }
}

impl Default for ImageOptions {
    fn default() -> Self {
        let (keys, sampling, grid, numbered, layers, suffix) = Default::default();
        Self { keys, alpha: 1.0, sampling, grid, numbered, layers, suffix }
    }
}

/// Frames of one size, which count along rows. They are named by their numbers, and each row is a clip: `row0` and on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Grid {
    /// The size of a frame.
    pub cell: UVec2,
    /// The pixels before the first frame.
    pub margin: UVec2,
    /// The pixels between two frames.
    pub spacing: UVec2,
}

impl Grid {
    /// Frames of this size, edge to edge.
    pub fn new(width: u32, height: u32) -> Self {
        Self { cell: uvec2(width, height), margin: UVec2::ZERO, spacing: UVec2::ZERO }
    }

    /// Sets [`Grid::margin`] along both axes.
    pub fn with_margin(self, margin: u32) -> Self {
        Self { margin: UVec2::splat(margin), ..self }
    }

    /// Sets [`Grid::spacing`] along both axes.
    pub fn with_spacing(self, spacing: u32) -> Self {
        Self { spacing: UVec2::splat(spacing), ..self }
    }

    pub(super) fn cut(&self, size: UVec2) -> Result<Sheet, Cause> {
        let step = self.cell.saturating_add(self.spacing).max(UVec2::ONE);
        let count = size.saturating_sub(self.margin).saturating_add(self.spacing) / step;
        let (total, most) = (count.element_product(), Sheet::MAX_FRAMES as u32);
        if self.cell.min_element() == 0 || !(1..=most).contains(&total) {
            return Err(format!(
                "{self:?} makes {total} frames of its {}×{} pixels, but must make from 1 to {most}",
                size.x, size.y
            )
            .into());
        }
        let frame = |index| {
            Frame::new(
                index,
                Area { corner: self.margin + uvec2(index % count.x, index / count.x) * step, size: self.cell },
            )
        };
        let row = |row| Tag {
            name: format!("row{row}"),
            frames: (row * count.x..(row + 1) * count.x).collect(),
            direction: Default::default(),
            repeats: 0,
        };
        Ok(Sheet {
            frames: (0..total).map(frame).collect(),
            tags: (0..count.y).map(row).collect(),
            ..Default::default()
        })
    }
}
