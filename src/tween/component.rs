use std::sync::{Arc, Mutex, PoisonError};

use bevy_ecs::{component::Mutable, error::ErrorContext, prelude::*, system::RunSystemError};

use super::{
    Ease, Tweenable,
    node::{Change, FOREVER, Kind, Node, nanos},
    system::Due,
};

/// Changes fields of its entity's components over time, and then removes itself.
///
/// Inserting one replaces all the entity's tweens, and removing it stops them where they are.
/// [`tween`](super::TweenCommands::tween) adds one beside the others. The `tweens` example shows what they can do.
#[derive(Component, Clone)]
#[component(summary_tick)]
#[require(Due)]
pub struct Tween {
    /// One for each tween that runs on the entity. Until it is there, there is just one.
    pub(super) tracks: Vec<Track>,
}

#[derive(Clone, Default)]
pub(super) struct Track {
    pub node: Node,
    pub name: Option<Arc<str>>,
    /// 0 for game time, and 1 for real time.
    pub clock: u8,
    /// When it started, and how much of it has been played.
    pub start: Option<i64>,
    pub reached: Option<i64>,
    pub turn: Turn,
}

/// Where a track stands while those of its entity are played, one after another.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) enum Turn {
    Waiting,
    Playing,
    #[default]
    Done,
}

/// A [`Tween`] has run to its end, without being stopped or despawned. `Update` reads this on the next frame.
#[derive(Message, Clone, Debug, PartialEq)]
pub struct TweenFinished {
    /// Whose tween it was.
    pub entity: Entity,
    /// Its name, if it has one.
    pub name: Option<Arc<str>>,
}

impl TweenFinished {
    /// Whether the tween had this name.
    pub fn is(&self, name: &str) -> bool {
        self.name.as_deref() == Some(name)
    }
}

impl Tween {
    /// Takes a field to `to`, from the value that it has when this step first starts.
    pub fn to<C: Component<Mutability = Mutable>, V: Tweenable>(
        field: fn(&mut C) -> &mut V,
        to: V,
        seconds: f32,
    ) -> Self {
        Self::new(seconds, Kind::Move(Box::new(Change { field, from: None, to, ease: None })))
    }

    /// Takes a field from one value to another.
    pub fn between<C: Component<Mutability = Mutable>, V: Tweenable>(
        field: fn(&mut C) -> &mut V,
        from: V,
        to: V,
        seconds: f32,
    ) -> Self {
        Self::new(seconds, Kind::Move(Box::new(Change { field, from: Some(from), to, ease: None })))
    }

    /// Begins with a wait.
    pub fn after(seconds: f32) -> Self {
        Self::new(seconds, Kind::Wait)
    }

    /// Sets the easing of each step so far that has none. Steps without one are linear.
    pub fn with_ease(self, ease: Ease) -> Self {
        self.edit(|track| track.node.ease(ease))
    }

    /// Gives it a name, for [`TweenFinished`], [`Tween::stop`] and [`Tween::is_playing`].
    pub fn named(self, name: impl Into<Arc<str>>) -> Self {
        self.edit(|track| track.name = Some(name.into()))
    }

    /// Makes all of it ignore pauses and the speed of game time.
    pub fn on_real_time(self) -> Self {
        self.edit(|track| track.clock = 1)
    }

    /// Plays `next` once all steps so far are over.
    pub fn then(self, next: Tween) -> Self {
        self.join(next, false)
    }

    /// Plays `other` together with the last step.
    pub fn and(self, other: Tween) -> Self {
        self.join(other, true)
    }

    /// Then waits.
    pub fn wait(self, seconds: f32) -> Self {
        self.then(Self::after(seconds))
    }

    /// Then calls `code` with the entity. Its commands are applied before the next step starts.
    pub fn call(self, code: impl Fn(&mut EntityCommands) + Send + Sync + 'static) -> Self {
        self.then_do(move |world, entity| code(&mut world.commands().entity(entity)))
    }

    /// Then runs a system. Clones of the tween share its `Local`s.
    pub fn run<M>(self, system: impl IntoSystem<(), (), M>) -> Self {
        let state = Mutex::new((IntoSystem::into_system(system), false));
        self.then_do(move |world, _| {
            let (system, ready) = &mut *state.lock().unwrap_or_else(PoisonError::into_inner);
            if !std::mem::replace(ready, true) {
                system.initialize(world);
            }
            if let Err(RunSystemError::Failed(error)) = system.run((), world) {
                let context = ErrorContext::System { name: system.name(), last_run: system.get_last_run() };
                world.fallback_error_handler()(error, context);
            }
        })
    }

    /// Then despawns the entity.
    pub fn despawn(self) -> Self {
        self.call(|entity| entity.despawn())
    }

    /// Plays all steps so far, and then plays them backwards, without their calls.
    pub fn yoyo(self) -> Self {
        self.edit(|track| track.node.repeat(2, true))
    }

    /// Plays all steps so far this many times in all.
    pub fn repeat(self, times: u32) -> Self {
        self.edit(|track| track.node.repeat(times.into(), false))
    }

    /// Plays all steps so far again and again.
    pub fn forever(self) -> Self {
        self.edit(|track| track.node.repeat(FOREVER, false))
    }

    /// Whether one of the entity's tweens has this name.
    pub fn is_playing(&self, name: &str) -> bool {
        self.tracks.iter().any(|track| track.name.as_deref() == Some(name))
    }

    /// Stops the tween of this name where it is.
    pub fn stop(&mut self, name: &str) {
        self.tracks.retain(|track| track.name.as_deref() != Some(name));
    }

    /// Runs `other` too, in place of any tween with its name.
    pub(super) fn add(&mut self, other: Tween) {
        for track in other.tracks {
            track.name.iter().for_each(|name| self.stop(name));
            self.tracks.push(track);
        }
    }

    fn new(seconds: f32, kind: Kind) -> Self {
        Self { tracks: vec![Track { node: Node { length: nanos(seconds), kind }, ..Track::default() }] }
    }

    fn then_do(self, code: impl Fn(&mut World, Entity) + Send + Sync + 'static) -> Self {
        self.then(Self::new(0.0, Kind::Call(Arc::new(code))))
    }

    fn join(self, other: Tween, with_last: bool) -> Self {
        self.edit(|track| {
            for other in other.tracks {
                track.node.push(other.node, with_last);
                (track.name, track.clock) = (track.name.take().or(other.name), track.clock.max(other.clock));
            }
        })
    }

    fn edit(mut self, change: impl FnOnce(&mut Track)) -> Self {
        if let Some(track) = self.tracks.first_mut() {
            change(track);
        }
        self
    }
}
