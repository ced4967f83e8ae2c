//! Adds quads to a run, with a *detail* for those that 32 bytes cannot describe.
//!
//! A detail is some texels of the table that last for one frame. The first holds the quad's row and flags, its mask,
//! how far back its parameters are, and a figure's stroke. `surface_vertex.wgsl` reads it.

use super::{
    Look, MaskId, Params, Plane, Quad, Run, Textures,
    looks::{Texel, texel},
    plane::Lift,
    source::Features,
};
use crate::{
    math::{Affine2, Rect, Vec2, Vec3, Vec4},
    mesh::Shading,
};

const ROW: u32 = (1 << 23) - 1;
const ELLIPSE: u32 = 1 << 23;
const KIND: u32 = 3 << 24;
const PART: u32 = 1 << 24;
const FIGURE: u32 = 2 << 24;
const TRIANGLE: u32 = 3 << 24;
/// A triangle of relief. All of those that are drawn together share one detail.
const RELIEF: u32 = TRIANGLE | ELLIPSE;
const PINNED: u32 = 1 << 26;
const REPEAT: [u32; 2] = [1 << 27, 1 << 28];
/// It has normals of its own.
const CURVED: u32 = 1 << 29;
const PER_VERTEX: u32 = 1 << 30;
const FLAT_SHADED: u32 = 1 << 31;

/// Draws the quads, figures and triangles of one drawable, in order. All of them can share a batch.
///
/// It culls nothing. A [`Drawable`](super::Drawable) is given one, and so is [`ViewList::draw`](super::ViewList::draw).
pub struct Pen<'a> {
    run: &'a mut Run,
    mask: MaskId,
    /// Where its parameters are among the run's details.
    params: Option<usize>,
}

/// Which part of a frame a quad shows, for [`Pen::part`].
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Part {
    /// The part, from (0, 0) to (1, 1). Nothing outside it is read.
    pub area: Rect,
    /// What the quad's corners show, where (0, 0) and (1, 1) are the corners of the part.
    pub uv: Rect,
    /// Whether the part repeats along x and y, unless the material says what lies beyond its edges.
    pub repeats: [bool; 2],
}

/// A box or an ellipse around the origin, with smooth edges at any scale, for [`Pen::figure`].
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Figure {
    /// Half its width and height.
    pub extent: Vec2,
    /// The radius of a box's corners. `None` makes an ellipse.
    pub corners: Option<f32>,
    /// The colour inside, as [`Quad::tint`] has it.
    pub fill: [u8; 4],
    /// The colour of the stroke.
    pub stroke: [u8; 4],
    /// The width of the stroke, which is centred on the edge.
    pub width: f32,
}

/// A vertex in the world, for [`Pen::triangle`].
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Corner {
    /// Where it is.
    pub position: Vec2,
    words: Texel,
}

impl Corner {
    /// A corner that faces the viewer. `color` is as [`Quad::tint`] has it.
    #[inline]
    pub fn new(position: Vec2, uv: Vec2, color: [u8; 4]) -> Self {
        Self { position, words: [uv.x.to_bits(), uv.y.to_bits(), u32::from_le_bytes(color), 0] }
    }

    /// The same, facing another way. A normal of no length faces the viewer.
    #[inline]
    pub fn with_normal(mut self, normal: Vec3) -> Self {
        // A point of an octahedron, whose far half is folded outwards.
        let on_face = normal / normal.abs().element_sum();
        let flat = on_face.truncate() - on_face.truncate().signum() * on_face.z.min(0.0);
        let [x, y] = flat.to_array().map(|lane| u32::from(((lane * 32767.0) as i16).cast_unsigned()));
        self.words[3] = x | y << 16;
        self
    }

    /// The same, with the colour and normal of `other`.
    #[inline]
    pub fn shaded_like(self, other: &Self) -> Self {
        Self { words: [self.words[0], self.words[1], other.words[2], other.words[3]], ..self }
    }
}

impl<'a> Pen<'a> {
    #[inline]
    pub(super) fn new(run: &'a mut Run) -> Self {
        Self { run, mask: MaskId::NONE, params: None }
    }

    /// Shows what it draws from now on only through a mask of the same view.
    #[inline]
    pub fn with_mask(&mut self, mask: MaskId) -> &mut Self {
        self.mask = mask;
        self
    }

    /// Carries what it draws from now on to a plane of the same view. That of a `Drawable` starts with its entity's.
    #[inline]
    pub fn with_plane(&mut self, plane: &Plane) -> &mut Self {
        let lift = plane.lift(&mut self.run.details);
        self.run.begin_lift(lift);
        self
    }

    /// Overrides the shader's parameters for what it draws from now on, which must have the material of `look`.
    #[inline]
    pub fn with_params(&mut self, params: &Params, look: Look, textures: &Textures) -> &mut Self {
        let start = self.run.details.len();
        textures.encode_params(look, params, &mut self.run.details);
        self.params = (self.run.details.len() > start).then_some(start);
        self
    }

    /// Draws a quad.
    #[inline]
    pub fn quad(&mut self, quad: Quad) {
        if self.mask == MaskId::NONE && self.params.is_none() {
            self.run.quads.push(quad);
        } else {
            self.detailed(quad, 0, 0, []);
        }
    }

    /// Draws many quads.
    #[inline]
    pub fn quads(&mut self, quads: impl Iterator<Item = Quad>) {
        if self.mask == MaskId::NONE && self.params.is_none() {
            self.run.quads.extend(quads);
        } else {
            quads.for_each(|quad| self.quad(quad));
        }
    }

    /// Draws a quad whose origin is measured from the centre of the view, and so is exact wherever the camera is.
    pub fn pinned(&mut self, quad: Quad) {
        self.detailed(quad, PINNED, 0, []);
    }

    /// Draws a quad that shows a part of its frame, or repeats it.
    #[inline]
    pub fn part(&mut self, quad: Quad, part: Part) {
        let repeats = REPEAT[0] * u32::from(part.repeats[0]) + REPEAT[1] * u32::from(part.repeats[1]);
        self.detailed(quad, PART | repeats, 0, [pair(part.uv.min, part.uv.max), pair(part.area.min, part.area.size())]);
    }

    /// Draws a figure at a world transform, with the frame of `look` across it. `pixel` is the view's pixel size.
    #[inline]
    pub fn figure(&mut self, figure: Figure, world: Affine2, look: Look, pixel: f32) {
        let (extent, half_width) = (figure.extent.abs().max(Vec2::splat(1e-3)), figure.width.max(0.0) / 2.0);
        // Edges fade over a pixel, which may be long along one of the figure's axes and short along the other.
        let (x, y) = (world.matrix2.x_axis, world.matrix2.y_axis);
        let reach = extent + half_width + Vec2::new(y.length(), x.length()) * (pixel * 0.75 / x.perp_dot(y).abs());
        if reach.is_finite() && figure.extent.is_finite() && figure.extent.abs().min_element() + half_width > 0.0 {
            let (across, down, origin) = (x * reach.x * 2.0, y * reach.y * 2.0, world.transform_point2(-reach));
            let corners = figure.corners.map_or(0.0, |radius| radius.max(0.0).min(extent.min_element()));
            let uv = pair(0.5 - reach / extent / 2.0, 0.5 + reach / extent / 2.0);
            let kind = if figure.corners.is_some() { FIGURE } else { FIGURE | ELLIPSE };
            let texels = [uv, pair(extent, Vec2::new(corners, half_width))];
            self.detailed(
                Quad { across, down, origin, tint: figure.fill, look },
                kind,
                u32::from_le_bytes(figure.stroke),
                texels,
            );
        }
    }

    /// Draws a triangle, unless a corner is not finite. Triangles that share corners have no cracks between them.
    #[inline]
    pub fn triangle(&mut self, [a, b, c]: [Corner; 3], tint: [u8; 4], look: Look, shading: Shading) {
        if !(a.position + b.position + c.position).is_finite() {
            return;
        }
        let flags = match shading {
            Shading::PerPixel if a.words[3] | b.words[3] | c.words[3] == 0 => 0,
            Shading::PerPixel => CURVED,
            Shading::PerVertex => PER_VERTEX,
            Shading::Flat => PER_VERTEX | FLAT_SHADED,
        };
        if flags & PER_VERTEX != 0 {
            let corners = [a, b, c].map(|corner| corner.position).into_iter();
            self.run.lit_corners =
                Rect::around(corners.chain(self.run.lit_corners.iter().flat_map(|old| [old.min, old.max])));
        }
        let quad = Quad { origin: a.position, across: b.position, down: c.position, tint, look };
        self.detailed(quad, TRIANGLE | flags, 0, [a.words, b.words, c.words]);
    }

    /// Draws triangles of raised ground, whose corners have heights. In perspective, they hide whatever lies behind them
    /// and is drawn later. `picture` takes the unit square of the frame to the world.
    #[inline]
    pub fn relief(&mut self, triangles: impl Iterator<Item = [Vec3; 3]>, picture: Affine2, tint: [u8; 4], look: Look) {
        let to_unit = Vec4::from_array(picture.matrix2.inverse().to_cols_array());
        let look = self.add_detail(look, RELIEF, 0, [texel(to_unit), pair(picture.translation, Vec2::ZERO)]);
        let before = self.run.end_lift();
        let Run { quads, lifts, .. } = self.run;
        lifts.resize(quads.len(), Lift::GROUND);
        triangles.for_each(|[a, b, c]| {
            quads.push(Quad { origin: a.truncate(), across: b.truncate(), down: c.truncate(), tint, look });
            lifts.push(Lift { anchor: [a.z, b.z, c.z], plane: Lift::RELIEF });
        });
        self.run.begin_lift(before.unwrap_or(Lift::GROUND));
    }

    #[inline]
    fn detailed<const N: usize>(&mut self, quad: Quad, flags: u32, stroke: u32, texels: [Texel; N]) {
        let look = self.add_detail(quad.look, flags, stroke, texels);
        self.run.quads.push(Quad { look, ..quad });
    }

    /// Returns the look that names it.
    #[inline]
    fn add_detail<const N: usize>(&mut self, look: Look, flags: u32, stroke: u32, texels: [Texel; N]) -> Look {
        let (at, details) = (self.run.details.len(), &mut self.run.details);
        details.push([
            look.row() as u32 | flags,
            self.mask.0,
            self.params.map_or(0, |start| (at - start) as u32),
            stroke,
        ]);
        details.extend_from_slice(&texels);
        look.detailed(at)
    }
}

#[inline]
fn pair(a: Vec2, b: Vec2) -> Texel {
    texel(Vec4::new(a.x, a.y, b.x, b.y))
}

/// The corners of a quad with this detail, in a view with this centre.
pub(super) fn corners(quad: &Quad, detail: Option<&Texel>, center: Vec2) -> [Vec2; 4] {
    match detail.map_or(0, |detail| detail[0]) {
        flags if flags & KIND == TRIANGLE => [quad.origin, quad.across, quad.down, quad.down],
        flags => quad.vertices().map(|corner| if flags & PINNED != 0 { corner + center } else { corner }),
    }
}

/// What a detail says of its quad.
pub(super) struct Detail {
    pub row: usize,
    pub features: Features,
    /// How lamps reach it, if that is not up to its material.
    pub lamps: Option<Features>,
    /// Whether the size of its quad does not say how small its texels are.
    pub stretched: bool,
}

impl Detail {
    #[inline]
    pub fn read([flags, mask, ..]: Texel) -> Self {
        let features = Features::DETAILS
            | Features::FIGURES.when(flags & KIND == FIGURE)
            | Features::ELLIPSES.when(flags & RELIEF == FIGURE | ELLIPSE)
            | Features::RELIEF.when(flags & RELIEF == RELIEF)
            | Features::ADDRESSING.when(flags & (REPEAT[0] | REPEAT[1]) != 0)
            | Features::MASKS.when(mask != 0);
        let lamps =
            Features::VERTEX_LIGHT.when(flags & PER_VERTEX != 0) | Features::PIXEL_LIGHT.when(flags & CURVED != 0);
        Self {
            row: (flags & ROW) as usize,
            features,
            lamps: (!lamps.is_empty()).then_some(lamps),
            stretched: flags & KIND != 0,
        }
    }
}
