//! The frame's stages, the clock, randomness, and the switches that every game obeys.
//!
//! `Update` runs once a frame, and `FixedUpdate` 60 times a second. To pause, or to change the speed of time, use
//! `ResMut<Time<Virtual>>`.

mod clock;
mod options;
mod random;
mod states;

use bevy_app::prelude::*;
use bevy_ecs::{
    error::{ErrorContext, FallbackErrorHandler, match_severity},
    prelude::*,
    schedule::SingleThreadedExecutor,
    system::SystemParamValidationError,
};
use bevy_tasks::{AsyncComputeTaskPool, ComputeTaskPool, IoTaskPool, TaskPool, TaskPoolBuilder};
pub use clock::{STEP, is_paused};
pub use options::RunOptions;
pub use random::Random;
pub use states::AppExtStates;
use thread_priority::ThreadPriority;

use crate::replay::Tape;

/// The systems in `Main` that pass the clock and the window through the [`Tape`], before anything else in a frame.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct TapeSystems;

/// Whether the game runs in real time with a player, or is the replay of such a run. Go by this and not by
/// [`RunOptions::headless`] wherever the game could see a difference.
#[derive(Resource, Clone, Copy, Debug, PartialEq, Eq)]
pub struct Live(pub bool);

/// What happens in `PostUpdate`, in order. Put a system in a stage, or before or after one.
///
/// ```
/// # use kineo::prelude::*;
/// # fn aim_turrets() {}
/// # App::new()
/// .add_systems(PostUpdate, aim_turrets.after(Stage::Animate).before(Stage::Propagate));
/// ```
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Stage {
    /// Flipbooks choose their frames, and tweens move on.
    Animate,
    /// Cameras follow their targets.
    Follow,
    /// Transforms are passed from parents to children.
    Propagate,
    /// Each camera gets an empty list, images that have loaded are packed, and children inherit how they are drawn.
    Prepare,
    /// Whatever a camera sees is baked into world-space quads on that camera's list.
    Bake,
    /// Each list gets the lights that reach it, with their shadows.
    Light,
    /// A camera with effects is sent to an image, and each effect gets a list of its own after the camera's.
    Effects,
    /// What covers the whole window, such as the UI, goes on the overlay's list.
    Overlay,
    /// Each list is sorted from back to front.
    Order,
    /// Quads are uploaded to the pool and drawn in batches.
    Draw,
}

/// Sets up the stages, the clock, states, [`Random`], logging and the thread pools.
#[derive(Default)]
pub struct CorePlugin;

impl Plugin for CorePlugin {
    fn build(&self, app: &mut App) {
        // A game that has installed its own logger keeps it.
        let filter = env_logger::Env::default().default_filter_or("error,kineo=warn,bevy=warn,symphonia=off");
        let _ = env_logger::Builder::from_env(filter).try_init();

        ComputeTaskPool::get_or_init(TaskPool::new);
        // Loading takes every core, and must give way at once when a frame needs one.
        let yielding = || _ = 20.try_into().map(|low| ThreadPriority::Crossplatform(low).set_for_current());
        AsyncComputeTaskPool::get_or_init(|| TaskPoolBuilder::new().on_thread_spawn(yielding).build());
        IoTaskPool::get_or_init(|| TaskPoolBuilder::new().num_threads(1).build());

        let RunOptions { headless, record, replay, .. } = app.world_mut().get_resource_or_init::<RunOptions>().clone();
        let tape = Tape::new(replay.as_deref(), record.as_deref()).unwrap_or_else(options::refuse);
        // A replay keeps the order of systems only if it has the same ones, so none is added for just one kind of run.
        let begin = (|tape: Res<Tape>| tape.begin_frame()).before(TapeSystems);

        use Stage::*;
        app.insert_resource(Live(tape.pass("live", || !headless)))
            .insert_resource(tape)
            .add_systems(Main, begin)
            .configure_sets(Main, TapeSystems.before(Main::run_main))
            .init_resource::<Random>()
            .insert_resource(FallbackErrorHandler(log_or_panic))
            .add_plugins((clock::plugin, bevy_state::app::StatesPlugin))
            .configure_sets(
                PostUpdate,
                (Animate, Follow, Propagate, Prepare, Bake, Light, Effects, Overlay, Order, Draw).chain(),
            );
    }

    fn cleanup(&self, app: &mut App) {
        // Systems then run in the same order every time. Parallel work belongs inside them.
        for (_, schedule) in app.world_mut().resource_mut::<Schedules>().iter_mut() {
            schedule.set_executor(SingleThreadedExecutor::new());
        }
    }
}

/// An error that a system returns is logged, and the game goes on. A panic or a missing resource is still a panic.
fn log_or_panic(mut error: BevyError, context: ErrorContext) {
    if let Some(payload) = error.take_payload() {
        std::panic::resume_unwind(payload);
    }
    if matches!(error.severity(), Severity::Panic) && !error.is::<SystemParamValidationError>() {
        error = error.with_severity(Severity::Error);
    }
    match_severity(error, context);
}
