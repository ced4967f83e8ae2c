use bevy_ecs::prelude::*;

use crate::{
    Color,
    asset::Handle,
    image::{Filter, Image},
    math::{Affine2, Rect, Vec2, Vec3},
    mesh::{Mesh, Shading, Topology},
    render::{Blend, Corner, Drawable, Pen, Setting},
    transform::Transform,
};

/// Shows a [`Mesh`] at an entity's [`Transform`]. Its vertices are baked on each frame, and it batches with sprites.
#[derive(Component, Clone, Debug, PartialEq)]
#[require(Transform)]
pub struct Model {
    /// The mesh.
    pub mesh: Handle<Mesh>,
    /// The picture that its vertices' UVs name. The default handle is plain white.
    pub image: Handle<Image>,
    /// The colour that it is multiplied by.
    pub tint: Color,
    /// How it meets what is behind it.
    pub blend: Blend,
    /// The filter, if not the camera's.
    pub filter: Option<Filter>,
}

impl Model {
    /// A mesh in its own colours.
    pub fn new(mesh: Handle<Mesh>) -> Self {
        Self { mesh, image: Handle::default(), tint: Color::WHITE, blend: Blend::Normal, filter: None }
    }

    /// Sets [`Model::image`].
    pub fn with_image(self, image: Handle<Image>) -> Self {
        Self { image, ..self }
    }

    /// Sets [`Model::tint`].
    pub fn with_tint(self, tint: Color) -> Self {
        Self { tint, ..self }
    }

    /// Sets [`Model::blend`].
    pub fn with_blend(self, blend: Blend) -> Self {
        Self { blend, ..self }
    }

    /// Sets [`Model::filter`].
    pub fn with_filter(self, filter: Filter) -> Self {
        Self { filter: Some(filter), ..self }
    }
}

impl Drawable for Model {
    fn image(&self) -> Option<&Handle<Image>> {
        Some(&self.image)
    }

    fn bounds(&self, world: Affine2) -> Rect {
        let nowhere = Rect { min: Vec2::NAN, max: Vec2::NAN };
        self.mesh.get().map_or(nowhere, |mesh| mesh.bounds().transformed(world).grown(mesh.width.max(0.0)))
    }

    fn draw(&self, pen: &mut Pen, setting: &Setting) {
        let Some(mesh) = self.mesh.get() else { return };
        // Normals turn and mirror with it. Scale leaves their slopes alone, as it does those of a normal map.
        let [x, y] = [setting.world.matrix2.x_axis, setting.world.matrix2.y_axis].map(Vec2::normalize_or_zero);
        let corners = mesh.vertices().iter().map(|vertex| {
            let corner =
                Corner::new(setting.world.transform_point2(vertex.position), vertex.uv, vertex.color.to_bytes());
            let normal = vertex.normal;
            if normal == Vec3::Z { corner } else { corner.with_normal((x * normal.x + y * normal.y).extend(normal.z)) }
        });
        let corners: Vec<_> = corners.collect();

        let (tint, look) = (setting.tint(self.tint), setting.look.with_blend(self.blend).with_filter(self.filter));
        let half = mesh.width.max(setting.pixel) / 2.0;
        for indices in mesh.primitives() {
            let [a, mut b, mut c] = indices.map(|index| corners[index]);
            if mesh.shading == Shading::Flat {
                (b, c) = (b.shaded_like(&a), c.shaded_like(&a));
            }
            let (along, across) = match mesh.topology() {
                Topology::Points => (Vec2::X * half, Vec2::Y * half),
                Topology::Lines | Topology::LineStrip => {
                    (Vec2::ZERO, (b.position - a.position).normalize_or_zero().perp() * half)
                }
                _ => {
                    pen.triangle([a, b, c], tint, look, mesh.shading);
                    continue;
                }
            };
            let mut band = [a, a, b, b];
            for (corner, shift) in
                band.iter_mut().zip([-along - across, across - along, along + across, along - across])
            {
                corner.position += shift;
            }
            pen.triangle([band[0], band[1], band[2]], tint, look, mesh.shading);
            pen.triangle([band[0], band[2], band[3]], tint, look, mesh.shading);
        }
    }
}
