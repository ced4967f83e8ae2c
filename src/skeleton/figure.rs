//! Turns a puppet into quads and triangles, in its own space.

use std::sync::Arc;

use super::{Content, Rig, Skeleton, SkinnedMesh, puppet::Puppet};
use crate::{
    math::{Affine2, Rect, Vec2, Vec4},
    mesh::Shading,
    render::{Cel, Corner, Drawable, Look, Pen, Quad, Setting},
};

#[derive(Clone, Default)]
pub struct Figure {
    quads: Vec<Quad>,
    /// Each with how many quads come before it.
    triangles: Vec<(usize, Triangle)>,
    pub bounds: Option<Rect>,
    /// Each frame of its image, once that has loaded.
    pub patches: Option<Arc<[Patch]>>,
}

#[derive(Clone)]
struct Triangle {
    /// Positions and UVs.
    corners: [[Vec2; 2]; 3],
    tint: [u8; 4],
    look: Look,
}

/// A frame's look, and where its trimmed pixels lie around its centre.
pub type Patch = (Look, Rect);

pub fn patch(cel: Cel) -> Patch {
    let part = cel.trim.map_or(Rect::UNIT, |trim| trim.part);
    (cel.look, Rect { min: (part.min - 0.5) * cel.size, max: (part.max - 0.5) * cel.size })
}

impl Figure {
    pub fn make(&mut self, rig: Option<&Rig>, puppet: &Puppet, skin: usize) {
        self.quads.clear();
        self.triangles.clear();
        let patches = self.patches.take();
        if let Some((rig, patches)) = rig.zip(patches.as_deref()) {
            self.add(rig, puppet, skin, patches, None);
        }
        self.patches = patches;
        // The lanes are the least x and y, and the greatest ones negated.
        let both = |min: Vec2, max: Vec2| Vec4::from((min, -max));
        let quads = self.quads.iter().map(Quad::bounds).map(|own| both(own.min, own.max));
        let corners = self.triangles.iter().flat_map(|(_, triangle)| triangle.corners).map(|[at, _]| both(at, at));
        let all = quads.chain(corners).fold(Vec4::INFINITY, |all, own| own.min(all));
        self.bounds = all.is_finite().then(|| Rect { min: Vec2::new(all.x, all.y), max: -Vec2::new(all.z, all.w) });
    }

    fn add(&mut self, rig: &Rig, puppet: &Puppet, skin: usize, patches: &[Patch], host: Option<(Affine2, [u8; 4])>) {
        let (slots, posture) = (&rig.builds[puppet.armature].armature.slots, &puppet.posture);
        let place_of = |bone: usize| host.map_or(puppet.places[bone], |host| host.0 * puppet.places[bone]);
        let order = posture.order.as_deref();
        for index in (0..order.map_or(slots.len(), <[_]>::len)).map(|rank| order.map_or(rank, |order| order[rank])) {
            let (slot, (own, number)) = (&slots[index], posture.slots[index]);
            let Some((which, attachment)) = slot.attachment(number, skin).filter(|_| own[3] > 0) else { continue };
            let tint = host.map_or(own, |host| times(own, host.1));
            let patch = |frame: u32| {
                let (look, area) = patches[(frame as usize).min(patches.len() - 1)];
                (look.with_blend(slot.blend), area)
            };
            match &attachment.content {
                Content::Picture { frame, place } => {
                    let ((look, area), place) = (patch(*frame), place_of(slot.bone) * *place);
                    let (across, down) = (place.matrix2.x_axis * area.size().x, place.matrix2.y_axis * area.size().y);
                    self.quads.push(Quad { across, down, origin: place.transform_point2(area.min), tint, look });
                }
                Content::Mesh(mesh) => {
                    let points = bend(mesh, posture.deforms.get(&(index, which)).map_or(&[], |all| all), place_of);
                    let (before, (look, _)) = (self.quads.len(), patch(mesh.frame));
                    let corners = mesh.triangles.iter().map(|three| three.map(|at| [points[at], mesh.vertices[at].uv]));
                    self.triangles.extend(corners.map(|corners| (before, Triangle { corners, tint, look })));
                }
                Content::Armature { place, .. } => {
                    if let Ok(guest) = puppet.guests.binary_search_by_key(&(index, which), |guest| guest.0) {
                        self.add(rig, &puppet.guests[guest].1, 0, patches, Some((place_of(slot.bone) * *place, tint)));
                    }
                }
            }
        }
    }
}

/// Each vertex goes to the weighted mean of where its bones would take it.
fn bend(mesh: &SkinnedMesh, deform: &[Vec2], place_of: impl Fn(usize) -> Affine2) -> Vec<Vec2> {
    let pulls: Vec<_> = mesh.binds.iter().map(|&(bone, bind)| place_of(bone) * bind).collect();
    let points =
        mesh.vertices.iter().zip(deform.iter().chain(std::iter::repeat(&Vec2::ZERO))).map(|(vertex, shift)| {
            vertex
                .weights
                .iter()
                .map(|&(bind, share)| pulls[bind].transform_point2(vertex.position + *shift) * share)
                .sum()
        });
    points.collect()
}

#[inline]
fn times(a: [u8; 4], b: [u8; 4]) -> [u8; 4] {
    std::array::from_fn(|lane| ((u16::from(a[lane]) * u16::from(b[lane]) + 127) / 255) as u8)
}

impl Drawable for Skeleton {
    fn bounds(&self, world: Affine2) -> Rect {
        self.figure.bounds.unwrap_or_default().transformed(world)
    }

    fn draw(&self, pen: &mut Pen, setting: &Setting) {
        let (world, shade, is_lit) = (setting.world, setting.tint(self.tint), setting.look.is_lit());
        let tint = move |own| if shade == [255; 4] { own } else { times(own, shade) };
        let look = move |own: Look| if is_lit { own } else { own.unlit() };
        let place = |quad: &Quad| {
            let (across, down) = (world.matrix2 * quad.across, world.matrix2 * quad.down);
            Quad {
                across,
                down,
                origin: world.transform_point2(quad.origin),
                tint: tint(quad.tint),
                look: look(quad.look),
            }
        };
        let mut drawn = 0;
        for (before, triangle) in &self.figure.triangles {
            pen.quads(self.figure.quads[std::mem::replace(&mut drawn, *before)..*before].iter().map(place));
            let corners = triangle.corners.map(|[at, uv]| Corner::new(world.transform_point2(at), uv, [255; 4]));
            pen.triangle(corners, tint(triangle.tint), look(triangle.look), Shading::PerPixel);
        }
        pen.quads(self.figure.quads[drawn..].iter().map(place));
    }
}
