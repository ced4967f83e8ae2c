//! Sprites that fill their size in other ways than by stretching.

use bevy_ecs::prelude::*;

use crate::{
    math::{Rect, Vec2, nearest, vec2},
    render::{Part, Pen, Quad},
};

/// Repeats a sprite's frame to fill its `size`, from the top left corner. It is one quad however often it repeats.
///
/// ```
/// # use kineo::prelude::*;
/// # fn setup(mut commands: Commands, assets: Res<Assets>) {
/// commands.spawn((Sprite::new(assets.load("grass.png")).with_size(4000.0, 4000.0), Tiling::default()));
/// # }
/// ```
#[derive(Component, Clone, Copy, Debug, PartialEq)]
pub struct Tiling {
    /// The pixel of the frame that lies in the corner. Change it to scroll.
    pub offset: Vec2,
    /// How much each tile is enlarged.
    pub scale: Vec2,
}

impl Tiling {
    /// Tiles that are `scale` times the frame's size.
    pub fn scaled(scale: f32) -> Self {
        Self { offset: Vec2::ZERO, scale: Vec2::splat(scale) }
    }

    #[inline]
    pub(super) fn draw(&self, pen: &mut Pen, quad: Quad, size: Vec2, frame: Vec2) {
        // Mirrored tiles come round after two.
        let pairs = self.offset / frame / 2.0;
        let min = (pairs - nearest(pairs)) * 2.0;
        let min = Vec2::select(min.cmplt(Vec2::ZERO), min + 2.0, min);
        let uv = Rect { min, max: min + size / (frame * self.scale) };
        if uv.max.is_finite() {
            // A strip that is one tile deep must not have its far edge blended into its near one.
            pen.part(quad, Part { area: Rect::UNIT, uv, repeats: uv.max.cmpgt(Vec2::ONE).into() });
        }
    }
}

impl Default for Tiling {
    fn default() -> Self {
        Self::scaled(1.0)
    }
}

/// Keeps the corners of a sprite's frame at their own size, and fills its `size` with the edges and the middle.
///
/// Borders are in pixels of the frame. They shrink together if the sprite is too small for them.
#[derive(Component, Clone, Copy, Debug, PartialEq)]
pub struct NineSlice {
    /// The left and top borders.
    pub before: Vec2,
    /// The right and bottom borders.
    pub after: Vec2,
    /// Whether the edges and the middle repeat, in place of stretching.
    pub tiled: bool,
}

impl NineSlice {
    /// The same border all round.
    pub fn new(border: f32) -> Self {
        Self::sides(border, border, border, border)
    }

    /// A border for each side.
    pub fn sides(left: f32, top: f32, right: f32, bottom: f32) -> Self {
        Self { before: vec2(left, top), after: vec2(right, bottom), tiled: false }
    }

    /// Sets [`NineSlice::tiled`].
    pub fn tiled(self) -> Self {
        Self { tiled: true, ..self }
    }

    /// Draws the slices of a quad that is `size` pixels of its `frame` across.
    pub fn draw(&self, pen: &mut Pen, quad: Quad, size: Vec2, frame: Vec2) {
        // The middle keeps at least one pixel.
        let before = self.before.max(Vec2::ZERO).min(frame - 1.0);
        let after = self.after.max(Vec2::ZERO).min(frame - 1.0 - before);
        let shrink = (size / (before + after)).min(Vec2::ONE);
        let sources = [Vec2::ZERO, before / frame, 1.0 - after / frame, Vec2::ONE];
        let places = [Vec2::ZERO, before * shrink / size, 1.0 - after * shrink / size, Vec2::ONE];
        for (column, row) in (0..9).map(|index| (index % 3, index / 3)) {
            let [area, place] = [sources, places].map(|cuts| Rect {
                min: vec2(cuts[column].x, cuts[row].y),
                max: vec2(cuts[column + 1].x, cuts[row + 1].y),
            });
            if place.size().cmpgt(Vec2::ZERO).all() {
                let repeats = [column, row].map(|index| self.tiled && index == 1);
                let max = Vec2::select(repeats.into(), place.size() * size / (area.size() * frame), Vec2::ONE);
                let origin = quad.origin + quad.across * place.min.x + quad.down * place.min.y;
                let piece =
                    Quad { across: quad.across * place.size().x, down: quad.down * place.size().y, origin, ..quad };
                pen.part(piece, Part { area, uv: Rect { min: Vec2::ZERO, max }, repeats });
            }
        }
    }
}
