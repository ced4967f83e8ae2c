//! Sounds that have a place, and how they are heard from the cameras.

use bevy_ecs::{prelude::*, system::SystemParam};

use super::{
    Audio, Cue, Voice,
    voice::{Entry, Role},
    within,
};
use crate::{
    camera::{Camera, View},
    math::Vec2,
    transform::{Transform, WorldTransform},
};

/// The pan at the edge of the view. A sound in one ear alone is unpleasant.
const WIDEST: f32 = 0.8;

/// Plays a sound where its entity is, as heard from the camera. The sound stops when the entity or the component goes,
/// or the entity is disabled.
///
/// ```
/// # use kineo::prelude::*;
/// # fn setup(mut commands: Commands) {
/// commands.spawn((Speaker::new(Cue::new("fire.ogg").looping().with_range(400.0)), Transform::at(200.0, 300.0)));
/// # }
/// ```
///
/// A looping one takes no voice while it is out of range or has given way, and starts again when it can.
#[derive(Component, Debug)]
#[require(Transform)]
pub struct Speaker {
    /// It is taken when the sound is played.
    cue: Option<Cue>,
    voice: Voice,
}

impl Speaker {
    /// A speaker that starts to play at the end of the frame.
    pub fn new(cue: impl Into<Cue>) -> Self {
        Self { cue: Some(cue.into()), voice: Voice::default() }
    }

    /// Its sound, for the calls of [`Audio`]. Until the end of its first frame, that names none.
    pub fn voice(&self) -> Voice {
        self.voice
    }
}

/// Marks a camera that sounds are heard from. Without any, all the cameras in the window listen, except overlays.
#[derive(Component, Clone, Copy, Debug, Default)]
pub struct Listener;

#[derive(SystemParam)]
pub(super) struct Scene<'w, 's> {
    speakers: Query<'w, 's, (&'static mut Speaker, &'static WorldTransform)>,
    cameras: Query<'w, 's, (&'static Camera, &'static View, Has<Listener>)>,
}

impl Scene<'_, '_> {
    pub fn follow_speakers(&mut self, audio: &mut Audio) {
        let had_speakers = std::mem::take(&mut audio.has_speakers);
        for (mut speaker, transform) in &mut self.speakers {
            if let Some(cue) = speaker.bypass_change_detection().cue.take() {
                speaker.voice = audio.add(cue, Role::Speaker(true));
            }
            if let Some(entry) = audio.voices.get_mut(&speaker.voice) {
                (entry.role, entry.cue.place) = (Role::Speaker(true), Some(transform.position()));
                audio.has_speakers = true;
            }
        }
        if had_speakers || audio.has_speakers {
            audio.voices.retain(|_, entry| match &mut entry.role {
                Role::Speaker(seen) => std::mem::take(seen),
                _ => true,
            });
        }
    }

    /// Each sound is heard from the listener to which it is loudest. With nothing in view, as in a minimised window, it
    /// stays as it was.
    pub fn place<'a>(&self, entries: impl Iterator<Item = &'a mut Entry>) {
        let rank = |(camera, _, marked): (&Camera, &View, bool)| {
            (marked, marked || camera.is_on_screen(), marked || camera.background.is_none_or(|color| color.a > 0.0))
        };
        let best = self.cameras.iter().map(rank).max();
        let listeners = || self.cameras.iter().filter(|&camera| Some(rank(camera)) == best && !camera.1.is_empty());
        for entry in entries {
            let Some(place) = entry.cue.place else { continue };
            let heard = listeners().map(|(_, view, _)| hear(view, place, entry.cue.range));
            if let Some(loudest) = heard.max_by(|a, b| a.0.total_cmp(&b.0)) {
                (entry.controls.nearness, entry.controls.side) = loudest;
            }
        }
    }
}

/// The volume and the pan of a sound at `place`.
fn hear(view: &View, place: Vec2, range: Option<f32>) -> (f32, f32) {
    let (offset, across, pixels) = (place - view.center(), view.axes().row(0), view.pixels().size().x);
    let reach = within(offset.length() / range.unwrap_or(pixels / across.length()).max(0.0), 0.0, 1.0, 1.0);
    ((1.0 - reach * reach).powi(2), WIDEST * within(2.0 * across.dot(offset) / pixels, -1.0, 1.0, 0.0))
}
