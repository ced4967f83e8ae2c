//! Triangles that cover a path, with a rim that fades over one screen pixel.

use lyon_tessellation::{
    BuffersBuilder, FillOptions, FillTessellator, FillVertex, LineCap, LineJoin, StrokeOptions, StrokeTessellator,
    StrokeVertex, VertexBuffers,
    path::{Path, Polygon},
};

use super::{Cap, Join, component::MITER_LIMIT, path::to_point};
use crate::{
    Color,
    math::{Rect, Vec2, rings},
    mesh::Shading,
    render::{Corner, Pen, Setting},
};

#[derive(Debug, Default)]
pub(super) struct Patch {
    points: Vec<Vec2>,
    triangles: Vec<[u32; 3]>,
    /// Its edges, with the inside towards their `perp`.
    rims: Vec<Vec<u32>>,
}

impl Patch {
    /// A path that cannot be tessellated gives no triangles.
    pub fn fill(path: &Path, tolerance: f32) -> Self {
        let mut buffers = VertexBuffers::<Vec2, u32>::new();
        let mut builder = BuffersBuilder::new(&mut buffers, |vertex: FillVertex| vertex.position().to_array().into());
        if FillTessellator::new()
            .tessellate_path(path, &FillOptions::non_zero().with_tolerance(tolerance), &mut builder)
            .is_err()
        {
            return Self::default();
        }
        let (points, mut triangles) = (buffers.vertices, buffers.indices.as_chunks().0.to_vec());
        if triangles.iter().map(|triangle| area(triangle.map(|index| points[index as usize]))).sum::<f32>() < 0.0 {
            triangles.iter_mut().for_each(|triangle| triangle.reverse());
        }
        let rims = rings(triangles.iter().flat_map(|&[a, b, c]| [[a, b], [b, c], [c, a]]));
        Self { points, triangles, rims }
    }

    /// A stroke's own triangles overlap where it turns or crosses itself, so their outline is filled instead.
    pub fn stroke(path: &Path, tolerance: f32, width: f32, cap: Cap, join: Join) -> Self {
        let options = StrokeOptions::tolerance(tolerance).with_line_width(width).with_miter_limit(MITER_LIMIT);
        let options = options.with_line_cap([LineCap::Butt, LineCap::Square, LineCap::Round][cap as usize]);
        let options = options.with_line_join([LineJoin::Miter, LineJoin::Round, LineJoin::Bevel][join as usize]);
        let mut buffers = VertexBuffers::<Vec2, u32>::new();
        let mut builder = BuffersBuilder::new(&mut buffers, |vertex: StrokeVertex| vertex.position().to_array().into());
        if StrokeTessellator::new().tessellate_path(path, &options, &mut builder).is_err() {
            return Self::default();
        }

        let triangles = buffers
            .indices
            .as_chunks::<3>()
            .0
            .iter()
            .map(|triangle| triangle.map(|index| buffers.vertices[index as usize]));
        let edges = triangles.filter(|&corners| area(corners).is_finite()).flat_map(|corners| {
            let [a, b, c]: [[u32; 2]; 3] = bytemuck::cast(corners);
            if area(corners) < 0.0 { [[a, c], [c, b], [b, a]] } else { [[a, b], [b, c], [c, a]] }
        });
        let mut outline = Path::builder();
        for ring in rings(edges) {
            let points: Vec<_> = ring.into_iter().map(|bits| to_point(bytemuck::cast(bits))).collect();
            outline.add_polygon(Polygon { points: &points, closed: true });
        }
        Self::fill(&outline.build(), tolerance)
    }

    /// The picture of the setting's look lies over `bounds`.
    pub fn draw(&self, pen: &mut Pen, setting: &Setting, bounds: Rect, color: Color) {
        let Setting { world, look, pixel, .. } = *setting;
        let corner = |point: &Vec2| {
            Corner::new(
                world.transform_point2(*point),
                (point - bounds.min) / bounds.size().max(Vec2::splat(1e-3)),
                [255; 4],
            )
        };
        let (edges, tint): (Vec<_>, _) = (self.points.iter().map(corner).collect(), setting.tint(color));
        let mut draw = |corners| pen.triangle(corners, tint, look, Shading::PerPixel);

        // The rim's middle is the true edge, so the inside gives up half a pixel.
        let (mut insides, mut pairs) = (edges.clone(), Vec::new());
        let outward = -0.5 * pixel * world.matrix2.determinant().signum();
        for rim in &self.rims {
            let at = |index: usize| edges[rim[index % rim.len()] as usize];
            let mut before = (at(0).position - at(rim.len() - 1).position).normalize_or_zero();
            for index in 0..rim.len() {
                let (mut outside, after) =
                    (at(index), (at(index + 1).position - at(index).position).normalize_or_zero());
                let mean = std::mem::replace(&mut before, after).midpoint(after);
                let miter = mean.perp() / mean.length_squared().max(0.25) * outward;
                insides[rim[index] as usize].position = outside.position - miter;
                outside.position += miter;
                pairs.push((rim[index] as usize, outside.shaded_like(&Corner::new(Vec2::ZERO, Vec2::ZERO, [0; 4]))));
            }
        }
        self.triangles.iter().for_each(|triangle| draw(triangle.map(|index| insides[index as usize])));
        let mut rest = &pairs[..];
        for ring in self.rims.iter().filter_map(|rim| rest.split_off(..rim.len())) {
            for (&(a, outside_a), &(b, outside_b)) in ring.iter().zip(ring.iter().cycle().skip(1)) {
                draw([insides[a], outside_a, outside_b]);
                draw([insides[a], outside_b, insides[b]]);
            }
        }
    }
}

/// Twice the signed area.
fn area([a, b, c]: [Vec2; 3]) -> f32 {
    (b - a).perp_dot(c - a)
}
