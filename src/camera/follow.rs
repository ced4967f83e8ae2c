use bevy_ecs::prelude::*;
use bevy_time::Time;

use super::{Camera, View};
use crate::{
    math::{Rect, Vec2},
    transform::{Transform, WorldTransforms},
    window::Window,
};

/// Moves a camera after an entity. The camera starts on its target, and stops where it is if the target goes.
#[derive(Component, Clone, Debug)]
#[require(Camera)]
pub struct Follow {
    /// The entity to follow.
    pub target: Entity,
    /// Where to look, relative to the target.
    pub offset: Vec2,
    /// How many seconds the camera trails behind a target that moves steadily. 0 locks on.
    pub smoothing: f32,
    /// The part of the world that the view stays inside. If the view is larger, it is centred on it.
    pub bounds: Option<Rect>,
    /// The target of the last frame, and where the camera was heading.
    last: Option<(Entity, Vec2)>,
}

impl Follow {
    /// Follows `target` with a little smoothing.
    pub fn new(target: Entity) -> Self {
        Self { target, offset: Vec2::ZERO, smoothing: 0.12, bounds: None, last: None }
    }

    /// Sets [`Follow::offset`].
    pub fn with_offset(self, offset: Vec2) -> Self {
        Self { offset, ..self }
    }

    /// Sets [`Follow::smoothing`].
    pub fn with_smoothing(self, smoothing: f32) -> Self {
        Self { smoothing, ..self }
    }

    /// Sets [`Follow::bounds`].
    pub fn with_bounds(self, bounds: Rect) -> Self {
        Self { bounds: Some(bounds), ..self }
    }

    /// Jumps to the target on this frame, as after a teleport.
    pub fn snap(&mut self) {
        self.last = None;
    }

    /// Where a camera at `place` is after `seconds`, in which its goal has moved to `goal`.
    fn step(&mut self, place: Vec2, goal: Vec2, seconds: f32) -> Vec2 {
        let last = self.last.replace((self.target, goal)).filter(|_| self.smoothing > 0.0 && place.is_finite());
        let Some((target, from)) = last else { return goal };
        if seconds <= 0.0 {
            return place;
        }
        let from = if target == self.target { from } else { goal };
        // This is exact for a goal that moves evenly during the frame, so uneven frames cause no jitter.
        let turns = seconds / self.smoothing;
        let closed = -(-turns).exp_m1();
        goal + (place - from) * (1.0 - closed) - (goal - from) * (closed / turns)
    }
}

pub(super) fn follow(
    mut followers: Query<(Entity, &Camera, &mut Follow, Option<&ChildOf>)>,
    mut transforms: ParamSet<(WorldTransforms, Query<&mut Transform>)>,
    window: Res<Window>,
    time: Res<Time>,
) {
    for (entity, camera, mut follow, child_of) in &mut followers {
        let poses = transforms.p0();
        let (Some(pose), Some(target)) = (poses.drawn(entity), poses.drawn(follow.target)) else { continue };
        let parent = child_of.and_then(|child_of| poses.drawn(child_of.parent())).unwrap_or_default();
        let (bounds, reach) = (follow.bounds, View::new(camera, pose, &window).bounds().size() / 2.0);
        let confine = |place: Vec2| {
            bounds.map_or(place, |b| place.max((b.min + reach).min(b.center())).min((b.max - reach).max(b.center())))
        };

        let goal = target.translation + follow.offset;
        if goal.is_finite()
            && let Ok(mut transform) = transforms.p1().get_mut(entity)
        {
            let place = confine(follow.step(pose.translation, confine(goal), time.delta_secs()));
            transform.position = parent.inverse().transform_point2(place);
        }
    }
}
