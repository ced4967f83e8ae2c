//! The event loop.

use std::time::Instant;

use bevy_app::AppExit;
use bevy_ecs::prelude::*;
use winit::{
    application::ApplicationHandler,
    event::WindowEvent,
    event_loop::{ActiveEventLoop, ControlFlow, EventLoop},
    window::WindowId,
};

use super::{Game, events, native::Native, pace, start};
use crate::{Error, gpu::Screen, window::Window};

pub(super) fn run(#[allow(unused_mut, reason = "only gamepads need it")] mut game: Game) -> Result<AppExit, Error> {
    let no_display = |cause: winit::error::EventLoopError| Error::NoDisplay(cause.into());
    let mut handler = Handler {
        #[cfg(feature = "gamepads")]
        gamepads: super::gamepads::Gamepads::start(&mut game.world().resource_mut()),
        game: Some(game),
        native: None,
        letters: Default::default(),
        due: Instant::now(),
        outcome: Ok(AppExit::Success),
    };
    EventLoop::new().map_err(no_display)?.run_app(&mut handler).map_err(no_display)?;
    handler.outcome
}

struct Handler {
    /// Gone once the game has ended. The GPU must be let go while the display is still there.
    game: Option<Game>,
    native: Option<Native>,
    #[cfg(feature = "gamepads")]
    gamepads: Option<super::gamepads::Gamepads>,
    letters: events::Letters,
    due: Instant,
    outcome: Result<AppExit, Error>,
}

impl Handler {
    fn stop(&mut self, event_loop: &ActiveEventLoop, outcome: Result<AppExit, Error>) {
        (self.outcome, self.game) = (outcome, None);
        event_loop.exit();
    }

    fn frame_if_due(&mut self, event_loop: &ActiveEventLoop) {
        let (Some(game), Some(native)) = (&mut self.game, &mut self.native) else { return };
        if Instant::now() >= self.due {
            native.report(game.world().resource_mut());
            #[cfg(feature = "gamepads")]
            if let Some(gamepads) = &mut self.gamepads {
                gamepads.exchange(&mut game.world().resource_mut(), native.window.has_focus());
            }
            if let Some(exit) = game.frame() {
                let outcome = game.end(exit);
                return self.stop(event_loop, outcome);
            }
            let presented = game.world().resource::<Screen>().presented();
            let mut window = game.world().resource_mut::<Window>();
            native.apply(window.bypass_change_detection());
            self.due = pace::next_frame(self.due, Instant::now(), window.frame_cap, presented);
        }
        event_loop.set_control_flow(ControlFlow::WaitUntil(self.due));
    }
}

impl ApplicationHandler for Handler {
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        let (Some(game), None) = (&mut self.game, &self.native) else { return };
        let opened = Native::open(event_loop, &mut game.world().resource_mut());
        match opened.and_then(|native| start(&mut game.app, Some(native.window.clone())).map(|()| native)) {
            Ok(native) => self.native = Some(native),
            Err(error) => self.stop(event_loop, Err(error)),
        }
    }

    fn window_event(&mut self, event_loop: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        let (Some(game), Some(native)) = (&mut self.game, &self.native) else { return };
        events::send(&event, native.window.scale_factor() as f32, &mut self.letters, &mut game.world().resource_mut());
        match event {
            WindowEvent::CloseRequested => game.world().resource_mut::<Window>().report_close(),
            // While a window's edge is dragged, some desktops send nothing else.
            WindowEvent::RedrawRequested => self.frame_if_due(event_loop),
            _ => {}
        }
    }

    fn about_to_wait(&mut self, event_loop: &ActiveEventLoop) {
        self.frame_if_due(event_loop);
    }

    fn exiting(&mut self, _: &ActiveEventLoop) {
        (self.game, self.native) = (None, None);
    }
}
