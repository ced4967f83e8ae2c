//! The game's window.

use bevy_app::prelude::*;
use bevy_ecs::prelude::*;

use crate::{
    app::{Live, RunOptions, Stage, TapeSystems},
    math::{Rect, UVec2, Vec2, uvec2},
    replay::Tape,
};

/// The window, or in a headless run the picture that stands in for it.
///
/// Insert one to choose how the game starts. Change it at any time, and the real window follows.
///
/// ```
/// # use kineo::prelude::*;
/// App::new().add_plugins(DefaultPlugins).insert_resource(Window::new("Caves", 960, 540));
/// ```
#[derive(Resource, Clone, Debug, PartialEq)]
pub struct Window {
    /// The text in the title bar.
    pub title: String,
    /// Whether the window covers its monitor.
    pub fullscreen: bool,
    /// Whether the player can resize it.
    pub resizable: bool,
    /// Whether frames wait for the monitor.
    pub vsync: bool,
    /// The most frames to run in a second.
    pub frame_cap: Option<f32>,
    /// Whether the mouse pointer shows over the window.
    pub cursor_visible: bool,
    /// Whether the window is minimised. The game then runs on without drawing.
    /// Setting it asks the desktop, and from the next frame on it holds the desktop's answer.
    pub minimized: bool,
    /// Where text is being entered, in points. While there is such a place, an input method can open beside it, and
    /// may take keys for itself. A text field of the UI sets this.
    pub text_entry: Option<Rect>,
    initial_size: UVec2,
    requested_size: Option<UVec2>,
    pixels: UVec2,
    scale: f32,
    focused: bool,
    closing: bool,
}

impl Window {
    /// A resizable window with vsync. Its size is in points, which are pixels on a screen without HiDPI.
    pub fn new(title: impl Into<String>, width: u32, height: u32) -> Self {
        let size = uvec2(width, height);
        Self {
            title: title.into(),
            fullscreen: false,
            resizable: true,
            vsync: true,
            frame_cap: None,
            cursor_visible: true,
            minimized: false,
            text_entry: None,
            initial_size: size,
            requested_size: None,
            pixels: size,
            scale: 1.0,
            focused: true,
            closing: false,
        }
    }

    /// The size in points.
    pub fn size(&self) -> Vec2 {
        self.pixels.as_vec2() / self.scale
    }

    /// The size in points that was given to [`Window::new`], which is what the default camera shows.
    pub fn initial_size(&self) -> UVec2 {
        self.initial_size
    }

    /// The size in the screen's own pixels.
    pub fn pixels(&self) -> UVec2 {
        self.pixels
    }

    /// Pixels per point: 2 on a typical HiDPI screen.
    pub fn scale(&self) -> f32 {
        self.scale
    }

    /// Whether keys go to this window.
    pub fn focused(&self) -> bool {
        self.focused
    }

    /// Asks for another size, in points. [`Window::size`] changes once the desktop has agreed.
    pub fn resize(&mut self, width: u32, height: u32) {
        self.requested_size = Some(uvec2(width, height));
    }

    /// For a platform plugin: takes the size that the game has asked for.
    pub fn take_requested_size(&mut self) -> Option<UVec2> {
        self.requested_size.take()
    }

    /// For a platform plugin: records the real size and scale.
    pub fn report_size(&mut self, pixels: UVec2, scale: f32) {
        (self.pixels, self.scale) = (pixels, scale);
    }

    /// For a platform plugin: says that the player has closed it, which sends `AppExit` in the next frame.
    pub fn report_close(&mut self) {
        self.closing = true;
    }

    /// For a platform plugin: records whether keys go to this window.
    pub fn report_focus(&mut self, focused: bool) {
        self.focused = focused;
    }
}

impl Default for Window {
    fn default() -> Self {
        Self::new("Kineo", 1280, 720)
    }
}

/// Adds the [`Window`] resource.
#[derive(Default)]
pub struct WindowPlugin;

impl Plugin for WindowPlugin {
    fn build(&self, app: &mut App) {
        app.init_resource::<Window>()
            .add_systems(Main, pass_state.in_set(TapeSystems))
            .add_systems(PostUpdate, grant_size.before(Stage::Animate));
    }
}

/// What the desktop has a say in: pixels, scale, focus and being minimised.
type State = (UVec2, f32, bool, bool);

fn pass_state(
    mut window: ResMut<Window>,
    tape: Res<Tape>,
    options: Res<RunOptions>,
    mut exit: MessageWriter<AppExit>,
    mut last: Local<Option<State>>,
) {
    let closing = std::mem::take(&mut window.bypass_change_detection().closing);
    if tape.pass("close", || closing) || closing {
        exit.write(AppExit::Success);
    }
    let now = (window.pixels, window.scale, window.focused, window.minimized);
    *last = tape.pass("window", || Some(now).filter(|&now| Some(now) != *last)).or(*last);
    if let Some(state) = last.filter(|&state| state != now) {
        let size = (state.0.as_vec2() / window.scale).round().as_uvec2();
        window.requested_size = Some(size).filter(|_| !options.headless && state.0 != now.0);
        (window.pixels, window.scale, window.focused, window.minimized) = state;
    }
}

/// With no desktop, every request is granted.
fn grant_size(mut window: ResMut<Window>, live: Res<Live>) {
    if !live.0
        && let Some(size) = window.bypass_change_detection().take_requested_size()
    {
        window.pixels = (size.as_vec2() * window.scale).round().as_uvec2();
    }
}
