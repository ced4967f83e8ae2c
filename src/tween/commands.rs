use bevy_ecs::prelude::*;

use super::Tween;

/// Adds tweens to an entity.
pub trait TweenCommands {
    /// Plays `tween` beside the entity's others, in place of any with its name. If the entity is gone, nothing happens.
    fn tween(&mut self, tween: Tween) -> &mut Self;
}

impl TweenCommands for EntityCommands<'_> {
    fn tween(&mut self, tween: Tween) -> &mut Self {
        self.queue_silenced(|mut entity: EntityWorldMut| _ = entity.tween(tween))
    }
}

impl TweenCommands for EntityWorldMut<'_> {
    fn tween(&mut self, tween: Tween) -> &mut Self {
        match self.get_mut::<Tween>() {
            Some(mut running) => running.add(tween),
            None => _ = self.insert(tween),
        }
        self
    }
}

/// Runs systems later, by game time. A timer is an entity with a [`Tween`], and despawning it cancels it.
pub trait TimerCommands {
    /// Runs `system` once, after `seconds`.
    fn after<M>(&mut self, seconds: f32, system: impl IntoSystem<(), (), M>) -> EntityCommands<'_>;

    /// Runs `system` each time `seconds` have passed: several times in a frame that is long enough.
    fn every<M>(&mut self, seconds: f32, system: impl IntoSystem<(), (), M>) -> EntityCommands<'_>;
}

impl TimerCommands for Commands<'_, '_> {
    fn after<M>(&mut self, seconds: f32, system: impl IntoSystem<(), (), M>) -> EntityCommands<'_> {
        self.spawn(Tween::after(seconds).run(system).despawn())
    }

    fn every<M>(&mut self, seconds: f32, system: impl IntoSystem<(), (), M>) -> EntityCommands<'_> {
        self.spawn(Tween::after(seconds).run(system).forever())
    }
}
