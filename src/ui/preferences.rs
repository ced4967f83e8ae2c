//! The settings that nearly every game has.

use bevy_app::prelude::*;
use bevy_ecs::prelude::*;
use serde::{Deserialize, Serialize};

use super::{Bound, Label, Node, Slider, Toggle};
use crate::{
    audio::{Audio, Bus},
    input::{Input, Key},
    math::{Vec2, vec2},
    save::SaveApp,
    window::Window,
};

/// The room before each name, so that the mark of the focus does not touch it.
const INDENT: f32 = 9.0;

/// Adds [`Preferences`], keeps them in the slot `preferences`, and has F11 switch fullscreen. It is no default plugin.
#[derive(Default)]
pub struct PreferencesPlugin;

impl Plugin for PreferencesPlugin {
    fn build(&self, app: &mut App) {
        app.keep_saved::<Preferences>("preferences")
            .add_systems(PostUpdate, (follow_window, apply.run_if(resource_changed::<Preferences>)).chain());
    }
}

/// The player's choice of volumes and window. The buses and the window follow it.
#[derive(Resource, Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Preferences {
    /// From 0 to 1. Its square is the volume of [`Bus::MUSIC`], so that the steps of a slider sound even.
    pub music: f32,
    /// The same for [`Bus::EFFECTS`].
    pub effects: f32,
    /// Whether the window covers its monitor.
    pub fullscreen: bool,
}

impl Default for Preferences {
    fn default() -> Self {
        Self { music: 0.8, effects: 0.8, fullscreen: false }
    }
}

impl Preferences {
    /// A column with a control for each, to put in a menu.
    pub fn controls() -> impl Bundle {
        let volume = |name: &str, field| {
            let slider = (Slider::new(0.0).with_range(0.0..=1.0, 0.1), Bound::to::<Self, f32>(field));
            let label = (Label::new(name), Node::default().growing().with_padding(Vec2::X * INDENT));
            (Node::row(), children![label, slider])
        };
        let fullscreen = (Toggle::new("Fullscreen", false), Bound::to(|all: &mut Self| &mut all.fullscreen));
        let fullscreen = (fullscreen, Node::default().with_padding(vec2(INDENT, INDENT)));
        (
            Node::column(),
            children![volume("Music", |all| &mut all.music), volume("Sounds", |all| &mut all.effects), fullscreen],
        )
    }
}

/// The desktop or the game can change the window too.
fn follow_window(
    (input, window): (Res<Input>, Res<Window>),
    mut preferences: ResMut<Preferences>,
    mut was: Local<bool>,
) {
    if std::mem::replace(&mut *was, window.fullscreen) != window.fullscreen && !preferences.is_changed() {
        preferences.reborrow().map_unchanged(|all| &mut all.fullscreen).set_if_neq(window.fullscreen);
    }
    if input.pressed(Key::F11) {
        preferences.fullscreen ^= true;
    }
}

fn apply(preferences: Res<Preferences>, mut audio: ResMut<Audio>, mut window: ResMut<Window>) {
    for (bus, level) in [(Bus::MUSIC, preferences.music), (Bus::EFFECTS, preferences.effects)] {
        audio.bus_mut(bus).volume = level.clamp(0.0, 1.0).powi(2);
    }
    window.fullscreen = preferences.fullscreen;
}
