use rapier2d::prelude::{Aabb, PhysicsWorld};

use super::{
    Physics,
    contact::{contact_points, one_way_up},
    form::Piece,
};
use crate::math::{Rect, Vec2, sides};

/// What a line from [`Physics::wires`] stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wire {
    /// The edge of a collider that is fixed, or whose body is asleep.
    Still,
    /// The edge of a collider whose body is awake.
    Awake,
    /// The edge of a sensor.
    Sensor,
    /// The edge of a one-way collider.
    OneWay,
    /// From a body's origin to a joint's anchor, or from one anchor to the other.
    Joint,
    /// A contact's normal, through its point.
    Contact,
}

impl Physics {
    /// Lines that show the colliders, joints and contacts in an area of the world. The debug overlay draws them.
    pub fn wires(&self, area: Rect) -> Vec<([Vec2; 2], Wire)> {
        let PhysicsWorld { bodies, colliders, narrow_phase, impulse_joints, .. } = &self.rapier;
        let (bounds, world) = (Aabb::new(area.min, area.max), self.rapier.query_pipeline());
        let (mut wires, mut pieces) = (Vec::new(), Vec::new());
        for (handle, collider) in world.intersect_aabb_conservative(bounds) {
            let wire = match collider.parent().map(|body| &bodies[body]) {
                _ if collider.is_sensor() => Wire::Sensor,
                _ if one_way_up(collider).is_some() => Wire::OneWay,
                Some(body) if !body.is_fixed() && !body.is_sleeping() => Wire::Awake,
                _ => Wire::Still,
            };
            Piece::gather(collider.shape(), collider.position(), &bounds, &mut pieces);
            pieces.drain(..).for_each(|piece| wires.extend(sides(&piece.outline()).map(|side| (side, wire))));

            let pairs = narrow_phase.contact_pairs_with(handle).filter(|pair| pair.collider1 == handle);
            let points = pairs.flat_map(|pair| contact_points(pair, colliders));
            let reach = self.unit / 10.0;
            wires.extend(points.map(|(at, normal)| ([at - normal * reach, at + normal * reach], Wire::Contact)));
        }
        for (_, joint) in impulse_joints.iter() {
            let [a, b] = [joint.body1(), joint.body2()].map(|body| bodies[body].position());
            let [from, to] = [*a * joint.data.local_anchor1(), *b * joint.data.local_anchor2()];
            wires.extend([[a.translation, from], [from, to], [to, b.translation]].map(|line| (line, Wire::Joint)));
        }
        wires.retain(|&(ends, _)| Rect::around(ends).is_some_and(|around| around.overlaps(area)));
        wires
    }
}
