//! Runs the game: in a window, or headless.

mod events;
#[cfg(feature = "gamepads")]
mod gamepads;
mod native;
mod pace;
mod windowed;

use bevy_app::{PluginsState, prelude::*};
use bevy_ecs::prelude::*;
use bevy_tasks::block_on;

use crate::{
    Error,
    app::RunOptions,
    gpu::{Gpu, GpuOptions, NativeWindow},
    render::capture,
    replay::Tape,
};

/// Makes `App::run` open a window and run frames until the game exits, or do as the [`RunOptions`] say.
#[derive(Default)]
pub struct PlatformPlugin;

impl Plugin for PlatformPlugin {
    fn build(&self, app: &mut App) {
        app.init_resource::<GpuOptions>().set_runner(|app| {
            let run = if app.world().resource::<RunOptions>().headless { run_headless } else { windowed::run };
            run(Game { app, frames: 0 }).unwrap_or_else(|error| {
                log::error!("{error}");
                AppExit::error()
            })
        });
    }
}

/// Starts the GPU and finishes the plugins, after which `app.update()` runs a frame.
pub fn start(app: &mut App, window: Option<std::sync::Arc<dyn NativeWindow>>) -> Result<(), Error> {
    let (gpu, screen) = block_on(Gpu::start(&app.world_mut().get_resource_or_init::<GpuOptions>(), window))?;
    app.insert_resource(gpu).insert_resource(screen);
    while app.plugins_state() == PluginsState::Adding {
        bevy_tasks::tick_global_task_pools_on_main_thread();
    }
    app.finish();
    app.cleanup();
    Ok(())
}

/// An app that counts its frames.
struct Game {
    app: App,
    frames: u64,
}

impl Game {
    /// Runs a frame, and says how the game ends if that was the last.
    fn frame(&mut self) -> Option<AppExit> {
        self.app.update();
        self.frames += 1;
        let done = self.world().resource::<RunOptions>().frames.is_some_and(|last| self.frames >= last);
        let done = done || self.world().resource::<Tape>().is_over();
        self.app.should_exit().or(done.then_some(AppExit::Success))
    }

    fn end(&mut self, exit: AppExit) -> Result<AppExit, Error> {
        if let Some(path) = self.world().resource::<RunOptions>().screenshot.clone() {
            capture(self.world())?.save(path)?;
        }
        Ok(exit)
    }

    fn world(&mut self) -> &mut World {
        self.app.world_mut()
    }
}

fn run_headless(mut game: Game) -> Result<AppExit, Error> {
    start(&mut game.app, None)?;
    loop {
        if let Some(exit) = game.frame() {
            return game.end(exit);
        }
    }
}
