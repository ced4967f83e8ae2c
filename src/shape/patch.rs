//! Triangles that cover a path, with a rim that fades over one screen pixel.

use lyon_tessellation::{
    BuffersBuilder, FillOptions, FillTessellator, FillVertex, LineCap, LineJoin, StrokeOptions, StrokeTessellator,
    StrokeVertex, VertexBuffers,
    path::{Path, Polygon},
};

use super::{Cap, Join, component::MITER_LIMIT, path::to_point};
use crate::{
    Color,
    math::{Rect, Vec2, rings, sides},
    mesh::Shading,
    render::{Corner, Pen, Setting},
};

/// All that a patch of a path depends on.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Recipe {
    /// The size of a screen pixel along the path's own axes.
    pub pixel: Vec2,
    /// How far curves may stray.
    pub tolerance: f32,
    /// With none, the path is filled.
    pub stroke: Option<(f32, Cap, Join)>,
}

type Triangle = [Vec2; 3];

#[derive(Debug)]
pub(super) struct Patch {
    inside: Vec<Triangle>,
    /// Each side's ends on the inner edge of the rim, and on the outer.
    rim: Vec<[[Vec2; 2]; 2]>,
    /// It is below 1 for what is thinner than a pixel.
    strength: f32,
}

impl Patch {
    /// A path that cannot be tessellated gives no triangles.
    pub fn new(path: &Path, Recipe { pixel, tolerance, stroke }: Recipe) -> Self {
        let covered = match stroke {
            // A stroke's own triangles overlap where it turns or crosses itself, so their outline is filled instead.
            Some(stroke) => fill(&polygons(&outline(&stroke_triangles(path, tolerance, stroke))), tolerance),
            None => fill(path, tolerance),
        };
        // The true edge is the middle of the rim, so the inside is filled again without its last half pixel.
        let (rings, mut inner, mut rim) = (outline(&covered), Vec::new(), Vec::new());
        let perimeter: f32 = rings.iter().flat_map(|ring| sides(ring)).map(|[a, b]| ((b - a) / pixel).length()).sum();
        let thickness = covered.iter().map(area).sum::<f32>() / pixel.element_product() / perimeter;
        // That is true of a long strip. A short one, or a square, seems up to twice as thin as it is.
        let strength = if thickness < 0.8 && perimeter > 8.0 || thickness < 0.45 { thickness } else { 1.0 };
        for ring in rings {
            let normals: Vec<_> = sides(&ring).map(|[a, b]| ((b - a) / pixel).normalize_or_zero().perp()).collect();
            let means = normals.iter().zip(normals.last().into_iter().chain(&normals)).map(|(a, b)| a.midpoint(*b));
            let inward = means.map(|mean| mean / mean.length_squared().max(0.25) * pixel);
            let (within, without): (Vec<_>, Vec<_>) = ring
                .iter()
                .zip(inward)
                .map(|(at, by)| (at + by * strength / 2.0, at - by * (1.0 - strength / 2.0)))
                .unzip();
            rim.extend(sides(&within).zip(sides(&without)).map(<[_; 2]>::from));
            inner.push(within);
        }
        Self { inside: fill(&polygons(&inner), tolerance), rim, strength }
    }

    /// How many triangles it has.
    pub fn len(&self) -> usize {
        self.inside.len() + self.rim.len() * 2
    }

    /// The picture of the setting's look lies over `bounds`.
    pub fn draw(&self, pen: &mut Pen, setting: &Setting, bounds: Rect, color: Color) {
        let (tint, to_unit) =
            (setting.tint(color.with_alpha(color.a * self.strength)), bounds.size().max(Vec2::splat(1e-3)).recip());
        let corner = |point, alpha| {
            Corner::new(setting.world.transform_point2(point), (point - bounds.min) * to_unit, [255, 255, 255, alpha])
        };
        let mut draw = |corners| pen.triangle(corners, tint, setting.look, Shading::PerPixel);
        self.inside.iter().for_each(|&[a, b, c]| draw([corner(a, 255), corner(b, 255), corner(c, 255)]));
        for &[[a, b], [c, d]] in &self.rim {
            let [a, b, c, d] = [corner(a, 255), corner(b, 255), corner(c, 0), corner(d, 0)];
            draw([a, c, d]);
            draw([a, d, b]);
        }
    }
}

/// Triangles that do not overlap, each with its inside towards the `perp` of its sides.
fn fill(path: &Path, tolerance: f32) -> Vec<Triangle> {
    let (mut buffers, options) = (VertexBuffers::new(), FillOptions::non_zero().with_tolerance(tolerance));
    let mut builder = BuffersBuilder::new(&mut buffers, |vertex: FillVertex| vertex.position().to_array().into());
    let done = FillTessellator::new().tessellate_path(path, &options, &mut builder);
    let mut triangles = done.map_or(Vec::new(), |()| triangles(&buffers));
    // They all wind one way, which a sliver cannot be trusted to tell.
    if triangles.iter().map(area).sum::<f32>() < 0.0 {
        triangles.iter_mut().for_each(|triangle| triangle.reverse());
    }
    triangles
}

fn stroke_triangles(path: &Path, tolerance: f32, (width, cap, join): (f32, Cap, Join)) -> Vec<Triangle> {
    let options = StrokeOptions::tolerance(tolerance).with_line_width(width).with_miter_limit(MITER_LIMIT);
    let options = options.with_line_cap([LineCap::Butt, LineCap::Square, LineCap::Round][cap as usize]);
    let options = options.with_line_join([LineJoin::Miter, LineJoin::Round, LineJoin::Bevel][join as usize]);
    let mut buffers = VertexBuffers::new();
    let mut builder = BuffersBuilder::new(&mut buffers, |vertex: StrokeVertex| vertex.position().to_array().into());
    let done = StrokeTessellator::new().tessellate_path(path, &options, &mut builder);
    let mut triangles = done.map_or(Vec::new(), |()| triangles(&buffers));
    triangles.iter_mut().filter(|triangle| area(triangle) < 0.0).for_each(|triangle| triangle.reverse());
    triangles
}

fn triangles(VertexBuffers { vertices, indices }: &VertexBuffers<Vec2, u32>) -> Vec<Triangle> {
    let all = indices.as_chunks::<3>().0.iter().map(|triangle| triangle.map(|index| vertices[index as usize]));
    all.filter(|triangle| area(triangle).is_finite()).collect()
}

/// The sides that no two triangles share, as rings.
fn outline(triangles: &[Triangle]) -> Vec<Vec<Vec2>> {
    let edges = triangles.iter().flat_map(|triangle| {
        let [a, b, c] = triangle.map(bytemuck::cast::<Vec2, u64>);
        [[a, b], [b, c], [c, a]]
    });
    rings(edges).into_iter().map(|ring| ring.into_iter().map(bytemuck::cast).collect()).collect()
}

fn polygons(rings: &[Vec<Vec2>]) -> Path {
    let mut path = Path::builder();
    for ring in rings {
        path.add_polygon(Polygon { points: &Vec::from_iter(ring.iter().copied().map(to_point)), closed: true });
    }
    path.build()
}

/// Twice the signed area.
fn area([a, b, c]: &Triangle) -> f32 {
    (b - a).perp_dot(c - a)
}
