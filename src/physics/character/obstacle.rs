//! What is in a character's way, grown by the character's own shape, so that the character is a point at the origin.
//!
//! Casts against these are exact, where rapier's only converge, and their normals are those of the faces themselves.

use rapier2d::prelude::{BoundingVolume, ColliderHandle, PhysicsWorld, QueryFilter, RigidBodyHandle};

use crate::{
    math::{Rect, Vec2, sides},
    physics::{
        contact::{ONE_WAY_ANGLE, one_way_up, velocity_at},
        form::{Piece, hull},
    },
};

/// The character is made this much smaller, and then kept this far from faces but only half as far from corners. So
/// along a row of faces it clears the corners between them, which is why it snags on no joint.
pub const SKIN: f32 = 0.1;

pub struct Obstacle {
    corners: Vec<Vec2>,
    faces: Vec<Face>,
    radius: f32,
    /// The part of that which is the character's.
    own_radius: f32,
    pub collider: ColliderHandle,
    /// Its body, if that is dynamic.
    pub loose: Option<RigidBodyHandle>,
    pub one_way: Option<Vec2>,
    pub velocity: Vec2,
}

struct Face {
    from: Vec2,
    to: Vec2,
    normal: Vec2,
    length: f32,
}

impl Face {
    /// A vector as how far it goes along the face, and how far out of it.
    fn split(&self, vector: Vec2) -> (f32, f32) {
        (self.normal.perp_dot(vector), self.normal.dot(vector))
    }
}

#[derive(Clone, Copy)]
pub struct Impact<'a> {
    pub obstacle: &'a Obstacle,
    pub distance: f32,
    pub normal: Vec2,
    /// Where a round character meets a corner: how nearly the flattest face beside it looks up, from -1 to 1.
    pub ledge: Option<f32>,
}

impl Impact<'_> {
    /// How far above its feet a round character is touched.
    pub fn height(&self) -> f32 {
        self.obstacle.own_radius * (1.0 + self.normal.y)
    }
}

impl Obstacle {
    /// All that a body's solid colliders could meet within `reach`.
    pub fn around(world: &PhysicsWorld, body: RigidBodyHandle, reach: f32) -> Vec<Self> {
        let origin = world.bodies[body].translation();
        let (mut obstacles, mut own_pieces, mut pieces) = (Vec::new(), Vec::new(), Vec::new());
        let solid = world.bodies[body].colliders().iter().map(|&own| &world.colliders[own]);
        for own in solid.filter(|own| !own.is_sensor()) {
            let area = own.compute_aabb().loosened(reach);
            // Near the origin, rounding is finest.
            let near = area.translated(-origin);
            Piece::gather(own.shape(), &own.position().append_translation(-origin), &near, &mut own_pieces);
            shrink(&mut own_pieces);

            let filter = QueryFilter::new().exclude_sensors().exclude_rigid_body(body).groups(own.collision_groups());
            for (collider, other) in world.query_pipeline_with_filter(filter).intersect_aabb_conservative(area) {
                let loose = other.parent().filter(|&body| world.bodies[body].is_dynamic());
                let (one_way, velocity) = (one_way_up(other), velocity_at(other, origin, &world.bodies));
                Piece::gather(other.shape(), &other.position().append_translation(-origin), &near, &mut pieces);
                for (piece, own) in pieces.iter().flat_map(|piece| own_pieces.iter().map(move |own| (piece, own))) {
                    let sums = piece.corners.iter().flat_map(|&corner| own.corners.iter().map(move |&at| corner - at));
                    let corners = hull(sums.collect());
                    let faces = sides(&corners).filter(|[from, to]| from.distance(*to) > 1e-4).map(|[from, to]| Face {
                        from,
                        to,
                        normal: (from - to).perp().normalize(),
                        length: from.distance(to),
                    });
                    let (faces, radius, own_radius) = (faces.collect(), piece.radius + own.radius, own.radius);
                    obstacles.push(Self { corners, faces, radius, own_radius, collider, loose, one_way, velocity });
                }
                pieces.clear();
            }
            own_pieces.clear();
        }
        obstacles
    }

    /// How far a point is from it, which is negative inside, and the way out.
    pub fn gap(&self, at: Vec2) -> (f32, Vec2) {
        let heights = self.faces.iter().map(|face| (face.split(at - face.from), face));
        if let Some(((along, height), face)) = heights.max_by(|a, b| a.0.1.total_cmp(&b.0.1))
            && (height <= 0.0 && self.faces.len() > 2 || (0.0..=face.length).contains(&along))
        {
            return (height - self.radius - SKIN, face.normal);
        }
        let outs = self.corners.iter().map(|&corner| at - corner);
        let out = outs.min_by(|a, b| a.length_squared().total_cmp(&b.length_squared())).unwrap_or_default();
        (out.length() - self.radius - SKIN / 2.0, out.normalize_or(Vec2::NEG_Y))
    }

    /// Whether it stops what comes at a side that faces along `normal`.
    pub fn holds(&self, normal: Vec2) -> bool {
        self.one_way.is_none_or(|up| up.dot(normal) >= ONE_WAY_ANGLE.cos())
    }

    /// Where a point that moves along a unit vector is stopped. One that is inside may leave, but go no deeper.
    pub fn cast(&self, at: Vec2, direction: Vec2) -> Option<Impact<'_>> {
        // Rounding must not make a face stop what slides along it.
        let closing = |normal: Vec2| normal.dot(direction) < -1e-4;
        let impact = |distance, normal, ledge| Impact { obstacle: self, distance, normal, ledge };
        let (gap, out) = self.gap(at);
        if gap < -SKIN / 2.0 {
            return (self.one_way.is_none() && closing(out)).then(|| impact(0.0, out, None));
        }
        let faces = self.faces.iter().filter(|face| closing(face.normal)).filter_map(|face| {
            let ((along, height), (drift, rise)) = (face.split(at - face.from), face.split(direction));
            let (a, b) = match drift {
                0.0 => (0.0..=face.length).contains(&along).then_some((0.0, f32::INFINITY))?,
                _ => (-along / drift, (face.length - along) / drift),
            };
            let distance = ((self.radius + SKIN - height) / rise).max(a.min(b)).max(0.0);
            (distance <= a.max(b) && height + rise * distance >= 0.0).then(|| impact(distance, face.normal, None))
        });
        let corners = self.corners.iter().filter_map(|&corner| {
            let (out, radius) = (at - corner, self.radius + SKIN / 2.0);
            let depth = radius * radius - out.perp_dot(direction).powi(2);
            let distance = (depth > 0.0).then(|| (-out.dot(direction) - depth.sqrt()).max(0.0))?;
            let normal = (out + direction * distance).try_normalize().filter(|&normal| closing(normal))?;
            let beside = self.faces.iter().filter(|face| face.from == corner || face.to == corner);
            let ledge = beside.map(|face| -face.normal.y).reduce(f32::max);
            Some(impact(distance, normal, ledge.filter(|_| self.own_radius > 0.0 && self.radius == self.own_radius)))
        });
        faces.chain(corners).min_by(|a, b| a.distance.total_cmp(&b.distance)).filter(|first| self.holds(first.normal))
    }
}

fn shrink(pieces: &mut [Piece]) {
    let Some(bounds) = Rect::around(pieces.iter().flat_map(|piece| piece.corners.iter().copied())) else { return };
    let scale = (1.0 - 2.0 * SKIN / bounds.size()).max(Vec2::splat(0.5));
    for piece in pieces {
        if piece.radius > 0.0 {
            piece.radius = (piece.radius - SKIN).max(piece.radius / 2.0);
        } else {
            piece.corners.iter_mut().for_each(|at| *at = bounds.center() + (*at - bounds.center()) * scale);
        }
    }
}
