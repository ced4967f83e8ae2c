//! Sparks, smoke and rain: emitters are components, and their particles live in arrays.
//!
//! ```
//! # use kineo::prelude::*;
//! fn explode(mut commands: Commands, assets: Res<Assets>) {
//!     let spark = Sprite::new(assets.load("spark.png")).with_blend(Blend::Add);
//!     let blast = Emitter::once(spark, 80).with_speed(100.0..400.0).with_colors([Color::YELLOW, Color::RED.with_alpha(0.0)]);
//!     commands.spawn((blast, Transform::at(640.0, 360.0)));
//! }
//! ```

mod bake;
mod birth;
mod chunk;
mod emitter;
mod flock;
mod motion;
mod state;

use bevy_app::prelude::*;
use bevy_ecs::prelude::*;
pub use emitter::{Emitter, Source, Spread};
pub use state::Particles;

use crate::app::Stage;

/// Runs and draws each [`Emitter`].
#[derive(Default)]
pub struct ParticlePlugin;

impl Plugin for ParticlePlugin {
    fn build(&self, app: &mut App) {
        app.add_systems(PostUpdate, (state::advance, bake::bake).chain_ignore_deferred().in_set(Stage::Bake));
    }
}
