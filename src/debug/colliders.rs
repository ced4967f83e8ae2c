//! How colliders, joints and contacts look among the outlines.

use crate::{
    math::{Rect, Vec2},
    physics::{Physics, Wire},
};

/// The ends, width and colour of each line in an area of the world.
pub fn lines(physics: &Physics, area: Rect) -> impl Iterator<Item = ([Vec2; 2], f32, u32)> + use<> {
    physics.wires(area).into_iter().map(|(ends, wire)| match wire {
        Wire::Still => (ends, 2.0, 0x6f9bff),
        Wire::Awake => (ends, 2.0, 0x7dff6b),
        Wire::Sensor => (ends, 2.0, 0xfff04f),
        Wire::OneWay => (ends, 2.0, 0xc58bff),
        Wire::Joint => (ends, 2.0, 0xffffff),
        Wire::Contact => (ends, 3.0, 0xff4433),
    })
}
