#![doc = include_str!("../README.md")]

// Each module imports only from its own layer and those above it here. A test holds them to that.

// Layer: leaves
mod color;
mod error;
pub mod math;
pub mod parallel;
pub mod replay;
pub mod table;

// Layer: base
pub mod app;
pub mod asset;
pub mod gpu;
pub mod input;
pub mod save;
pub mod transform;
pub mod window;

// Layer: data
#[cfg(feature = "audio")]
pub mod audio;
pub mod camera;
pub mod collide;
pub mod image;
pub mod mesh;
#[cfg(feature = "physics")]
pub mod physics;
pub mod tween;

// Layer: render
pub mod render;

// Layer: drawables
pub mod light;
pub mod post;
pub mod shape;
pub mod sprite;

// Layer: content
pub mod animation;
pub mod draw;
pub mod fade;
pub mod particles;
pub mod skeleton;
pub mod terrain;
#[cfg(feature = "text")]
pub mod text;
pub mod tilemap;

// Layer: outer
#[cfg(feature = "text")]
pub mod debug;
pub mod pick;
pub mod platform;
#[cfg(feature = "ui")]
pub mod ui;

// Layer: assembly
mod plugins;
pub mod prelude;
pub mod testing;

pub use color::Color;
pub use error::{Cause, Error};
pub use plugins::DefaultPlugins;
pub use {bevy_app, bevy_ecs, bevy_state, bevy_tasks, bevy_time, glam, log, serde};

/// Compiles the code in the manual.
#[cfg(doctest)]
#[doc = include_str!("../docs/assets.md")]
#[doc = include_str!("../docs/cameras.md")]
#[doc = include_str!("../docs/canvas.md")]
#[doc = include_str!("../docs/controls.md")]
#[doc = include_str!("../docs/particles.md")]
#[doc = include_str!("../docs/text.md")]
#[doc = include_str!("../docs/ui.md")]
#[doc = include_str!("../docs/effects.md")]
#[doc = include_str!("../docs/game-loop.md")]
#[doc = include_str!("../docs/lights.md")]
#[doc = include_str!("../docs/materials.md")]
#[cfg_attr(feature = "physics", doc = include_str!("../docs/physics.md"))]
#[doc = include_str!("../docs/perspective.md")]
#[doc = include_str!("../docs/pictures.md")]
#[doc = include_str!("../docs/plugins.md")]
#[doc = include_str!("../docs/saves.md")]
#[doc = include_str!("../docs/shaders.md")]
#[doc = include_str!("../docs/shapes.md")]
#[doc = include_str!("../docs/skeletons.md")]
#[cfg_attr(feature = "audio", doc = include_str!("../docs/sound.md"))]
#[doc = include_str!("../docs/sprites.md")]
#[doc = include_str!("../docs/terrain.md")]
#[doc = include_str!("../docs/testing.md")]
#[cfg_attr(feature = "maps", doc = include_str!("../docs/tilemaps.md"))]
#[doc = include_str!("../docs/tweens.md")]
struct Manual;
