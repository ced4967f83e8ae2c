//! Going to and fro along a line of the map.

use std::f32::consts::{PI, TAU};

use kineo::prelude::*;

/// Moves its entity to the end of its map object's line and back, for ever.
#[derive(Component)]
#[require(Body::kinematic())]
pub struct Patrol {
    reach: Vec2,
    /// How far it dips halfway.
    sag: f32,
    /// Seconds for the round trip.
    period: f32,
    age: f32,
}

impl Patrol {
    /// `speed` is its mean, in pixels a second.
    pub fn along(object: &MapObject, speed: f32, sag: f32) -> Self {
        let reach = object.shape.points().last().copied().unwrap_or(Vec2::X);
        Self { reach, sag, period: 2.0 * reach.length() / speed, age: 0.0 }
    }

    /// How far it will have moved in some seconds.
    pub fn ahead(&self, seconds: f32) -> Vec2 {
        let place = |age: f32| {
            let share = 0.5 - 0.5 * (TAU * age / self.period).cos();
            self.reach * share + Vec2::Y * self.sag * (PI * share).sin()
        };
        place(self.age + seconds) - place(self.age)
    }
}

pub fn plugin(app: &mut App) {
    app.add_systems(FixedUpdate, |mut all: Query<(&mut Patrol, &mut Velocity)>, time: Res<Time>| {
        for (mut patrol, mut velocity) in &mut all {
            velocity.linear = patrol.ahead(time.delta_secs()) / time.delta_secs();
            patrol.age = (patrol.age + time.delta_secs()) % patrol.period;
        }
    });
}
