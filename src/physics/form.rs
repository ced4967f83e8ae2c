//! From a collider's outline to rapier's shapes, and from those to convex pieces.

use std::{collections::BTreeSet, f32::consts::TAU, sync::Arc};

use lyon_tessellation::{
    BuffersBuilder, FillOptions, FillTessellator, FillVertex, VertexBuffers, math::point, path::Polygon,
};
use rapier2d::{
    parry::{
        shape::{Compound, CompoundFlags, Shape, TypedShape},
        transformation::hertel_mehlhorn,
    },
    prelude::{Aabb, Pose, SharedShape},
};

use super::frame::in_range;
use crate::math::{Mat2, Rect, Vec2, sides, unit_vector, vec2};

/// Anything thinner, in pixels, has no size.
const THINNEST: f32 = 1e-3;
/// How many sides stand for a circle where it must be a polygon.
const ROUND_SIDES: usize = 32;

#[derive(Clone, Debug, PartialEq)]
pub enum Form {
    Rect(Vec2),
    Capsule(Vec2),
    /// Each is convex.
    Polygons(Arc<[Vec<Vec2>]>),
    Line(Arc<[Vec2]>),
}

impl Form {
    pub fn polygons(outlines: impl IntoIterator<Item = Vec<Vec2>>) -> Self {
        let sound = outlines.into_iter().filter(|corners| corners.len() > 2 && corners.iter().all(|&at| in_range(at)));
        Self::Polygons(sound.flat_map(convex_parts).collect())
    }

    /// Rings that run the other way are holes.
    pub fn enclosed(rings: &[Vec<Vec2>]) -> Option<Self> {
        Some(tessellated(rings)).filter(|parts| !parts.is_empty()).map(|parts| Self::Polygons(parts.into()))
    }

    pub fn shape(&self, stretch: Mat2) -> Option<SharedShape> {
        let scale = vec2(stretch.x_axis.x, stretch.y_axis.y).abs();
        let rounding = scale.max_element() * 1e-5;
        let square = stretch.x_axis.y.abs().max(stretch.y_axis.x.abs()) <= rounding;
        let sized = |size: Vec2| (in_range(size) && size.min_element() >= THINNEST).then_some(size / 2.0);
        let stretched = |points: &[Vec2]| Vec::from_iter(points.iter().map(|&point| stretch * point));
        match *self {
            Self::Rect(size) if square => sized(size * scale).map(|half| SharedShape::cuboid(half.x, half.y)),
            Self::Rect(size) => convex(stretched(&Rect::centered(Vec2::ZERO, sized(size)? * 2.0).corners())),
            Self::Capsule(size) => {
                let even = square && (scale.x - scale.y).abs() <= rounding;
                let half = sized(if even { size * scale.x } else { size })?;
                let (radius, end) = (half.min_element(), half - half.min_element());
                match even {
                    true if end.max_element() < THINNEST => Some(SharedShape::ball(radius)),
                    true => Some(SharedShape::capsule(-end, end, radius)),
                    false => convex(stretched(&Piece { corners: vec![-end, end], radius }.outline())),
                }
            }
            Self::Polygons(ref parts) => union(parts.iter().filter_map(|part| convex(stretched(part))).collect()),
            Self::Line(ref points) => {
                let mut points = stretched(points);
                points.dedup_by(|a, b| a.distance(*b) < THINNEST);
                (points.len() > 1 && points.iter().all(|&at| in_range(at))).then(|| SharedShape::polyline(points, None))
            }
        }
    }
}

fn convex(corners: Vec<Vec2>) -> Option<SharedShape> {
    let corners = corners.iter().all(|&at| in_range(at)).then(|| hull(corners))?;
    let length: f32 = sides(&corners).map(|[a, b]| a.distance(b)).sum();
    (area(&corners) > length * THINNEST / 2.0).then(|| SharedShape::convex_polyline_unmodified(corners))?
}

fn union(mut parts: Vec<SharedShape>) -> Option<SharedShape> {
    if parts.len() < 2 {
        return parts.pop();
    }
    // Rapier takes any edge that two parts share for a seam, which would open a hole where they overlap.
    let mut seen = BTreeSet::new();
    let polygons = parts.iter().filter_map(|part| part.as_convex_polygon());
    let apart = polygons
        .flat_map(|part| sides(part.points()))
        .all(|edge| seen.insert(edge.map(|end| (end * 16.0).round().to_array().map(|side| side as i64))));
    let flags = if apart { CompoundFlags::FIX_INTERNAL_EDGES } else { CompoundFlags::empty() };
    let parts = parts.into_iter().map(|part| (Pose::IDENTITY, part)).collect();
    Some(SharedShape::new(Compound::with_flags(parts, flags, None)))
}

/// Positive for corners that run clockwise on screen.
fn area(corners: &[Vec2]) -> f32 {
    sides(corners).map(|[a, b]| (a - corners[0]).perp_dot(b - corners[0])).sum::<f32>() / 2.0
}

/// The convex outline around some points, clockwise on screen. It may be just a line or a point.
pub fn hull(mut points: Vec<Vec2>) -> Vec<Vec2> {
    // Adding zero makes -0 sort as 0.
    points.sort_unstable_by(|a, b| (a.x + 0.0).total_cmp(&(b.x + 0.0)).then(a.y.total_cmp(&b.y)));
    points.dedup();
    if points.len() < 3 {
        return points;
    }
    let mut hull = Vec::with_capacity(points.len() + 1);
    for _ in 0..2 {
        let start = hull.len();
        for &point in &points {
            while matches!(hull[start..], [.., a, b] if Vec2::perp_dot(b - a, point - a) <= 0.0) {
                hull.pop();
            }
            hull.push(point);
        }
        hull.pop();
        points.reverse();
    }
    hull
}

fn convex_parts(corners: Vec<Vec2>) -> Vec<Vec<Vec2>> {
    let around = hull(corners.clone());
    let neighbours = |[a, b]: [Vec2; 2]| sides(&around).any(|side| side == [a, b] || side == [b, a]);
    if around.len() == corners.len() && sides(&corners).all(neighbours) {
        return vec![around];
    }
    tessellated(&[corners])
}

fn tessellated(rings: &[Vec<Vec2>]) -> Vec<Vec<Vec2>> {
    let rings = Vec::from_iter(rings.iter().map(|ring| Vec::from_iter(ring.iter().map(|at| point(at.x, at.y)))));
    let polygons = Vec::from_iter(rings.iter().map(|points| Polygon { points, closed: true }));
    let outline = polygons.iter().flat_map(Polygon::path_events);
    let mut mesh = VertexBuffers::<Vec2, u32>::new();
    let mut builder = BuffersBuilder::new(&mut mesh, |vertex: FillVertex| vertex.position().to_array().into());
    if FillTessellator::new().tessellate(outline, &FillOptions::non_zero(), &mut builder).is_err() {
        return Vec::new();
    }
    let wound = |&[a, b, c]: &[u32; 3]| match area(&[a, b, c].map(|index| mesh.vertices[index as usize])) {
        0.0 => None,
        area => Some(if area > 0.0 { [a, b, c] } else { [c, b, a] }),
    };
    hertel_mehlhorn(&mesh.vertices, &Vec::from_iter(mesh.indices.as_chunks().0.iter().filter_map(wound)))
}

/// Every point within `radius` of a convex polygon, a line or a point.
pub struct Piece {
    pub corners: Vec<Vec2>,
    pub radius: f32,
}

impl Piece {
    /// Adds the pieces of a shape at `pose`. It may leave out those that lie beyond `area`.
    pub fn gather(shape: &dyn Shape, pose: &Pose, area: &Aabb, pieces: &mut Vec<Piece>) {
        let mut add = |corners: &[Vec2], radius| {
            pieces.push(Piece { corners: corners.iter().map(|&at| pose.transform_point(at)).collect(), radius });
        };
        let local = area.transform_by(&pose.inverse());
        match shape.as_typed_shape() {
            TypedShape::Ball(ball) => add(&[Vec2::ZERO], ball.radius),
            TypedShape::Capsule(capsule) => add(&[capsule.segment.a, capsule.segment.b], capsule.radius),
            TypedShape::Cuboid(rect) => add(&Rect::centered(Vec2::ZERO, rect.half_extents * 2.0).corners(), 0.0),
            TypedShape::ConvexPolygon(polygon) => add(polygon.points(), 0.0),
            TypedShape::Polyline(line) => {
                let near = line.bvh().intersect_aabb(&local).map(|index| line.segment(index));
                near.for_each(|segment| add(&[segment.a, segment.b], 0.0));
            }
            TypedShape::Compound(compound) => {
                let near = compound.bvh().intersect_aabb(&local).map(|index| &compound.shapes()[index as usize].1);
                near.for_each(|part| Self::gather(&**part, pose, area, pieces));
            }
            _ => unreachable!("no form has such a shape"),
        }
    }

    pub fn outline(self) -> Vec<Vec2> {
        if self.radius == 0.0 {
            return self.corners;
        }
        let rim = (0..ROUND_SIDES).map(|side| unit_vector(side as f32 * TAU / ROUND_SIDES as f32) * self.radius);
        hull(rim.flat_map(|out| self.corners.iter().map(move |&corner| corner + out)).collect())
    }
}
