//! Effects that change a camera's whole picture.
//!
//! ```
//! # use kineo::prelude::*;
//! fn setup(mut commands: Commands, camera: Single<Entity, With<Camera>>, assets: Res<Assets>) {
//!     let ripple = Material::default().with_shader(assets.load("ripple.wgsl")).with_param("strength", 4.0);
//!     let effects = Effects::default().then(Bloom::default()).then(ripple).then(Vignette::default());
//!     commands.entity(*camera).insert(effects);
//! }
//! ```

mod bloom;
mod chain;
mod filters;

use std::any::Any;

use bevy_app::prelude::*;
use bevy_ecs::prelude::*;
pub use bloom::Bloom;
pub use chain::Chain;
pub use filters::{Fog, Grading, Vignette};

use crate::{app::Stage, render::Material};

/// Applies each camera's [`Effects`].
#[derive(Default)]
pub struct PostPlugin;

impl Plugin for PostPlugin {
    fn build(&self, app: &mut App) {
        app.add_systems(PostUpdate, chain::apply.in_set(Stage::Effects));
    }
}

/// What is done to a camera's picture, in order. Each effect costs a pass over all its pixels.
#[derive(Component, Default)]
pub struct Effects(pub Vec<Box<dyn Effect>>);

impl Effects {
    /// Adds an effect at the end.
    pub fn then(mut self, effect: impl Effect) -> Self {
        self.0.push(Box::new(effect));
        self
    }

    /// The first effect of a type, to change.
    pub fn get_mut<E: Effect>(&mut self) -> Option<&mut E> {
        self.0.iter_mut().find_map(|effect| (&mut **effect as &mut dyn Any).downcast_mut())
    }
}

/// One of a camera's [`Effects`]. For an effect of one pass, a [`Material`] with a shader is enough.
pub trait Effect: Any + Send + Sync {
    /// Adds its passes to this frame.
    fn apply(&self, chain: &mut Chain);

    /// Whether the camera's picture must keep values above 1.
    fn needs_hdr(&self) -> bool {
        false
    }
}

/// The camera's picture is drawn again with the material, unlit. It is left out while its files load, or if they fail.
impl Effect for Material {
    fn apply(&self, chain: &mut Chain) {
        chain.apply(self.clone());
    }
}
