//! Fades between states, and entities that fade away.

use bevy_app::prelude::*;
use bevy_ecs::prelude::*;
use bevy_state::{prelude::*, state::FreelyMutableState};
use bevy_time::prelude::*;

use crate::{
    Color,
    app::Stage,
    camera::Layer,
    render::{DrawList, Look, Opacity, Quad, SortKey},
    tween::Tween,
};

/// The most seconds that a frame counts for, so that a state which is slow to start still fades in.
const LONGEST_FRAME: f32 = 0.1;

/// The frames that start with the old menus still there: one for the state to change, and one for a state that it sets.
const CHANGING_FRAMES: u8 = 2;

/// Adds the [`Fade`] resource.
#[derive(Default)]
pub struct FadePlugin;

impl Plugin for FadePlugin {
    fn build(&self, app: &mut App) {
        let fading = |fade: Res<Fade>| fade.is_running();
        app.init_resource::<Fade>().add_systems(PostUpdate, advance.run_if(fading).in_set(Stage::Overlay));
    }
}

/// Has its entity wait `after` seconds of game time, fade out over `seconds` with its lights and children, and despawn.
///
/// ```
/// # use kineo::prelude::*;
/// # fn setup(mut commands: Commands) {
/// commands.spawn((Light::point(200.0), fade_away(0.1, 0.5)));
/// # }
/// ```
pub fn fade_away(after: f32, seconds: f32) -> (Opacity, Tween) {
    (Opacity(1.0), Tween::after(after).then(Tween::to(|own: &mut Opacity| &mut own.0, 0.0, seconds)).despawn())
}

/// Covers the whole window while the game changes its state. It goes by real time, so it works in a pause.
///
/// ```
/// # use kineo::prelude::*;
/// # #[derive(States, Clone, Debug, PartialEq, Eq, Hash)]
/// # enum Screen { Play }
/// fn start(mut fade: ResMut<Fade>) {
///     fade.to(Screen::Play);
/// }
/// ```
#[derive(Resource)]
pub struct Fade {
    /// What covers the window. The default is black.
    pub color: Color,
    /// How long it takes each way. The default is 0.3.
    pub seconds: f32,
    cover: f32,
    switch: Option<Box<dyn FnOnce(&mut Commands) + Send + Sync>>,
    /// What is left of [`CHANGING_FRAMES`].
    changing: u8,
}

impl Fade {
    /// Fades out, sets the next state, and fades in. During another fade, it goes on from where that has got to.
    pub fn to<S: FreelyMutableState>(&mut self, state: S) {
        self.switch = Some(Box::new(|commands| commands.set_state(state)));
    }

    /// Whether it is fading out or in.
    pub fn is_running(&self) -> bool {
        self.is_leaving() || self.cover > 0.0
    }

    /// Whether it is fading out, or the old state has yet to end. Menus take no choices then.
    pub fn is_leaving(&self) -> bool {
        self.switch.is_some() || self.changing > 0
    }

    /// How well the window is covered, from 0 to 1.
    pub fn cover(&self) -> f32 {
        self.cover
    }
}

impl Default for Fade {
    fn default() -> Self {
        Self { color: Color::BLACK, seconds: 0.3, cover: 0.0, switch: None, changing: 0 }
    }
}

fn advance(mut fade: ResMut<Fade>, mut commands: Commands, mut list: ResMut<DrawList>, time: Res<Time<Real>>) {
    let step = if fade.seconds > 0.0 { time.delta_secs().min(LONGEST_FRAME) / fade.seconds } else { 1.0 };
    fade.cover = (fade.cover + if fade.switch.is_some() { step } else { -step }).clamp(0.0, 1.0);
    fade.changing = fade.changing.saturating_sub(1);
    let (cover, color) = (fade.cover, fade.color);
    if let Some(switch) = fade.switch.take_if(|_| cover == 1.0) {
        switch(&mut commands);
        fade.changing = CHANGING_FRAMES;
    }
    let overlay = list.overlay();
    let quad = Quad::covering(overlay.view.bounds(), color.with_alpha(color.a * cover).to_bytes(), Look::SOLID);
    overlay.push(quad, SortKey::one_frame(Layer(126), 0));
}
