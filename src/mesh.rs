//! Points, lines and triangles with colours, texture coordinates and normals.
//!
//! A [`Mesh`] is an asset, which a [`Model`](crate::shape::Model) shows.
//!
//! ```
//! # use kineo::prelude::*;
//! fn setup(mut commands: Commands, assets: Res<Assets>) {
//!     let corners = [(0.0, -50.0, Color::RED), (50.0, 40.0, Color::GREEN), (-50.0, 40.0, Color::BLUE)];
//!     let mesh = Mesh::new(Topology::Triangles, corners.map(|(x, y, color)| Vertex::at(x, y).with_color(color)));
//!     commands.spawn((Model::new(assets.add(mesh)), Transform::at(640.0, 360.0)));
//! }
//! ```

use crate::{
    Color, Error,
    math::{Rect, Vec2, Vec3, vec2},
};

/// A corner of a [`Mesh`].
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Vertex {
    /// Where it is, in pixels.
    pub position: Vec2,
    /// The point of the picture that it shows, from (0, 0) at the top left to (1, 1) at the bottom right.
    pub uv: Vec2,
    /// The colour that the picture is multiplied by.
    pub color: Color,
    /// The way that it faces: x is right, y down, and z towards the viewer. Its length does not matter.
    pub normal: Vec3,
}

impl Vertex {
    /// A white vertex that faces the viewer.
    pub const fn at(x: f32, y: f32) -> Self {
        Self { position: vec2(x, y), uv: Vec2::ZERO, color: Color::WHITE, normal: Vec3::Z }
    }

    /// Sets [`Vertex::uv`].
    pub const fn with_uv(self, u: f32, v: f32) -> Self {
        Self { uv: vec2(u, v), ..self }
    }

    /// Sets [`Vertex::color`].
    pub const fn with_color(self, color: Color) -> Self {
        Self { color, ..self }
    }

    /// Sets [`Vertex::normal`].
    pub const fn with_normal(self, normal: Vec3) -> Self {
        Self { normal, ..self }
    }
}

impl From<Vec2> for Vertex {
    fn from(position: Vec2) -> Self {
        Self::at(position.x, position.y)
    }
}

/// How a list of vertices is joined. Any that are left over are ignored, and triangles can wind either way.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topology {
    /// Each is a square point.
    Points,
    /// Each two are a line.
    Lines,
    /// Each is joined to the next by a line.
    LineStrip,
    /// Each three are a triangle.
    Triangles,
    /// Each makes a triangle with the next two.
    TriangleStrip,
    /// Each after the first makes a triangle with the next and the first.
    TriangleFan,
}

/// Where light is worked out.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Shading {
    /// At each pixel.
    #[default]
    PerPixel,
    /// At each vertex, and blended between them.
    PerVertex,
    /// At the first vertex of each triangle or line, whose colour it has all over. A fan's hub counts last.
    Flat,
}

/// Vertices, and how they are joined. To change one that is shown, pass another to `Assets::replace`.
#[derive(Clone, Debug, PartialEq)]
pub struct Mesh {
    topology: Topology,
    vertices: Vec<Vertex>,
    indices: Option<Vec<u32>>,
    bounds: Rect,
    /// Where light is worked out.
    pub shading: Shading,
    /// The width of points and lines, in world pixels whatever the scale. They are at least one screen pixel wide.
    pub width: f32,
}

impl Mesh {
    /// Joins the vertices in the order that they come.
    pub fn new(topology: Topology, vertices: impl IntoIterator<Item = impl Into<Vertex>>) -> Self {
        let vertices: Vec<Vertex> = vertices.into_iter().map(Into::into).collect();
        let bounds = Rect::around(vertices.iter().map(|vertex| vertex.position).filter(|point| point.is_finite()));
        Self {
            topology,
            vertices,
            indices: None,
            bounds: bounds.unwrap_or_default(),
            shading: Shading::PerPixel,
            width: 1.0,
        }
    }

    /// Joins them in the order of `indices` instead. It fails if one of those names no vertex.
    pub fn with_indices(self, indices: impl IntoIterator<Item = u32>) -> Result<Self, Error> {
        let (indices, vertices) = (Vec::from_iter(indices), self.vertices.len());
        match indices.iter().position(|&index| index as usize >= vertices) {
            Some(place) => Err(Error::MeshIndex { index: indices[place], place, vertices }),
            None => Ok(Self { indices: Some(indices), ..self }),
        }
    }

    /// Sets [`Mesh::shading`].
    pub fn with_shading(self, shading: Shading) -> Self {
        Self { shading, ..self }
    }

    /// Sets [`Mesh::width`].
    pub fn with_width(self, width: f32) -> Self {
        Self { width, ..self }
    }

    /// How the vertices are joined.
    pub fn topology(&self) -> Topology {
        self.topology
    }

    /// The vertices.
    pub fn vertices(&self) -> &[Vertex] {
        &self.vertices
    }

    /// The smallest rectangle around the vertices.
    pub fn bounds(&self) -> Rect {
        self.bounds
    }

    /// The vertices of each triangle. A line gives its end twice, and a point gives itself three times.
    pub fn primitives(&self) -> impl Iterator<Item = [usize; 3]> {
        let listed = self.indices.as_ref().map_or(self.vertices.len(), Vec::len);
        let (count, places): (usize, fn(usize) -> [usize; 3]) = match self.topology {
            Topology::Points => (listed, |n| [n; 3]),
            Topology::Lines => (listed / 2, |n| [n * 2, n * 2 + 1, n * 2 + 1]),
            Topology::LineStrip => (listed.saturating_sub(1), |n| [n, n + 1, n + 1]),
            Topology::Triangles => (listed / 3, |n| [n * 3, n * 3 + 1, n * 3 + 2]),
            Topology::TriangleStrip => (listed.saturating_sub(2), |n| [n, n + 1, n + 2]),
            Topology::TriangleFan => (listed.saturating_sub(2), |n| [n + 1, n + 2, 0]),
        };
        (0..count).map(move |n| places(n).map(|place| self.indices.as_ref().map_or(place, |list| list[place] as usize)))
    }
}
