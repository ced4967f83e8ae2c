//! A second defence against tunnelling. Rapier's sweep lets a body go once it is deep in a wall, as a thin one that
//! spins can be.

use rapier2d::prelude::{Collider, PhysicsWorld, QueryFilter, Ray, RigidBodyHandle};

use super::contact::one_way_up;
use crate::math::Vec2;

/// Keeps the centres of fast bodies on their own side of fixed colliders.
#[derive(Default)]
pub struct Guard {
    /// The bodies that were fast in the last step.
    pub fast: Vec<RigidBodyHandle>,
    /// Each with its centre of mass, and the velocity that a step of free fall would give it.
    starts: Vec<(RigidBodyHandle, Vec2, Vec2)>,
}

impl Guard {
    pub fn before_step(&mut self, world: &PhysicsWorld) {
        let fall = world.gravity * world.integration_parameters.dt;
        let fast = self.fast.drain(..).filter_map(|handle| Some((handle, world.bodies.get(handle)?)));
        self.starts.extend(
            fast.map(|(handle, body)| (handle, body.center_of_mass(), body.linvel() + fall * body.gravity_scale())),
        );
    }

    pub fn after_step(&mut self, world: &mut PhysicsWorld) {
        for (handle, from, free) in self.starts.drain(..) {
            // For a body that touched nothing, the sweep can be trusted.
            if world.bodies[handle].linvel().abs_diff_eq(free, 0.5) {
                continue;
            }
            let Some(normal) = crossed(world, handle, from) else { continue };
            let body = &mut world.bodies[handle];
            body.set_translation(body.translation() + from - body.center_of_mass(), true);
            body.set_linvel(body.linvel() - normal * body.linvel().dot(normal).min(0.0), true);
        }
    }
}

/// The normal of a fixed collider that a body's centre has entered.
fn crossed(world: &PhysicsWorld, handle: RigidBodyHandle, from: Vec2) -> Option<Vec2> {
    let body = Some(&world.bodies[handle]).filter(|body| body.is_dynamic())?;
    let to = body.center_of_mass();
    // The centre of a ring is not part of it, and may pass through things.
    let mut solid = body.colliders().iter().map(|&own| &world.colliders[own]).filter(|own| !own.is_sensor());
    let own = solid.find(|own| own.shape().contains_point(own.position(), to))?;
    let stops = |_, wall: &Collider| {
        let mut joints = wall.parent().into_iter().flat_map(|wall| world.impulse_joints.joints_between(handle, wall));
        one_way_up(wall).is_none() && joints.all(|(_, joint)| joint.data.contacts_enabled)
    };
    let filter = QueryFilter::only_fixed().exclude_sensors().groups(own.collision_groups()).predicate(&stops);
    let (_, hit) = world.cast_ray_and_get_normal(&Ray::new(from, to - from), 1.0, true, filter)?;
    (hit.time_of_impact > 0.0).then_some(hit.normal)
}
