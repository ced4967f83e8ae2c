//! What menus sound like.

use bevy_app::prelude::*;
use bevy_ecs::prelude::*;

use super::{Nudge, Ui};
use crate::{
    audio::{Audio, Cue},
    pick::Click,
};

/// Insert this to give every control its sounds.
#[derive(Resource, Clone, Debug)]
pub struct UiSounds {
    /// For a key or a gamepad that moves the focus or a slider.
    pub step: Cue,
    /// For a control that is clicked or chosen.
    pub choose: Cue,
}

impl UiSounds {
    /// From paths, handles or cues.
    pub fn new(step: impl Into<Cue>, choose: impl Into<Cue>) -> Self {
        Self { step: step.into(), choose: choose.into() }
    }
}

pub(super) fn plugin(app: &mut App) {
    app.add_observer(choose).add_observer(nudge).add_systems(PreUpdate, step);
}

fn choose(click: On<Click>, ui: Res<Ui>, sounds: If<Res<UiSounds>>, mut audio: If<ResMut<Audio>>) {
    if ui.items.get(&click.entity).is_some_and(|item| item.is_control()) {
        audio.play(sounds.choose.clone());
    }
}

fn nudge(_: On<Nudge>, sounds: If<Res<UiSounds>>, mut audio: If<ResMut<Audio>>) {
    audio.play(sounds.step.clone());
}

fn step(ui: Res<Ui>, sounds: If<Res<UiSounds>>, mut audio: If<ResMut<Audio>>, mut last: Local<Option<Entity>>) {
    let before = std::mem::replace(&mut *last, ui.focus);
    // A menu that opens takes the focus in silence.
    let menu = |control| ui.lineage(control).next().map(|(_, item)| item.place.menu);
    if before != ui.focus && !ui.by_pointer && menu(before) == menu(ui.focus) {
        audio.play(sounds.step.clone());
    }
}
