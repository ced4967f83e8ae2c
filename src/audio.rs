//! Effects, music, buses, and sounds that have a place in the world. The `sound` example shows them all.
//!
//! ```
//! # use kineo::prelude::*;
//! fn jump(mut audio: ResMut<Audio>, input: Res<Input>) {
//!     if input.pressed(Key::Space) {
//!         audio.play("jump.ogg");
//!     }
//! }
//! ```

mod bus;
mod cache;
mod control;
mod cue;
mod decoder;
mod device;
mod mixer;
mod playback;
mod sound;
mod speaker;
mod track;
mod voice;

use bevy_app::prelude::*;
use bevy_ecs::prelude::*;
use bevy_time::prelude::*;
pub use bus::Bus;
pub use control::Audio;
pub use cue::Cue;
pub use mixer::SAMPLE_RATE;
pub use sound::Sound;
use speaker::Scene;
pub use speaker::{Listener, Speaker};
pub use voice::Voice;

use crate::{
    app::RunOptions,
    asset::{AddAssetLoader, Assets},
    replay::Tape,
};

/// Adds the [`Audio`] resource, plays each [`Speaker`], and loads a [`Sound`] from WAV, Ogg Vorbis, MP3 or FLAC.
#[derive(Default)]
pub struct AudioPlugin;

impl Plugin for AudioPlugin {
    fn build(&self, app: &mut App) {
        app.init_resource::<Audio>()
            .add_asset_loader(&["wav", "ogg", "oga", "mp3", "flac"], |file| Sound::decode(file.bytes))
            .add_systems(Last, update);
    }
}

fn update(
    mut audio: ResMut<Audio>,
    mut scene: Scene,
    assets: Res<Assets>,
    (time, options, tape): (Res<Time<Real>>, Res<RunOptions>, Res<Tape>),
) {
    let audio = &mut *audio;
    scene.follow_speakers(audio);
    let busy = !audio.voices.is_empty();
    if busy {
        audio.cache.provide(audio.voices.values_mut(), &assets);
        scene.place(audio.voices.values_mut());
        audio.hand_over_music();
        voice::ration(&mut audio.voices, audio.voice_limit);
        audio.voices.values_mut().for_each(|entry| entry.perform(&mut audio.mixer, &audio.buses));
    }
    audio.mixer.advance(time.delta(), &mut audio.buses, busy, options.headless);
    if busy {
        // This is all that a game learns from the device.
        let ended = || audio.voices.iter().filter(|(_, entry)| entry.has_ended()).map(|(voice, _)| voice.0).collect();
        tape.pass::<Vec<u64>>("sounds", ended).into_iter().for_each(|voice| audio.stop(Voice(voice)));
    }
}

/// `value` brought between two bounds. NaN counts as `usual`.
fn within(value: f32, low: f32, high: f32, usual: f32) -> f32 {
    if value.is_nan() { usual } else { value.clamp(low, high) }
}

/// A usable volume.
fn level(volume: f32) -> f32 {
    within(volume, 0.0, 16.0, 0.0)
}

/// A usable length of a fade, in seconds.
fn span(seconds: f32) -> f32 {
    within(seconds, 0.0, 3600.0, 0.0)
}
