//! Skeletons: pictures and meshes on bones, which clips move.
//!
//! ```
//! # use kineo::prelude::*;
//! fn setup(mut commands: Commands, assets: Res<Assets>) {
//!     commands.spawn((Skeleton::new(assets.load("wanderer_ske.json")), Transform::at(640.0, 500.0)));
//! }
//!
//! fn choose(mut skeleton: Single<&mut Skeleton>, input: Res<Input>) {
//!     skeleton.play(if input.direction() == Vec2::ZERO { "idle" } else { "walk" });
//! }
//! ```

mod armature;
mod component;
mod dragonbones;
mod figure;
mod motion;
mod posture;
mod puppet;
mod rig;
mod solve;
mod system;

pub use armature::{Armature, Attachment, Bone, Content, Pose, Reach, SkinnedMesh, SkinnedVertex, Slot};
use bevy_app::prelude::*;
use bevy_ecs::prelude::*;
pub use component::{OnBone, Skeleton};
pub use motion::{Curve, Keyframe, Motion, Track};
pub use rig::Rig;

use crate::{animation::AnimationEvent, app::Stage, asset::AddAssetLoader, render::AddDrawable};

/// Loads DragonBones files, and plays and draws each [`Skeleton`].
#[derive(Default)]
pub struct SkeletonPlugin;

impl Plugin for SkeletonPlugin {
    fn build(&self, app: &mut App) {
        let (animate, dress) = ((system::animate, system::carry).chain(), system::dress.after(Stage::Prepare));
        app.add_message::<AnimationEvent>()
            .add_asset_loader(&["json"], dragonbones::load)
            .add_drawable::<Skeleton>()
            .add_systems(PostUpdate, (animate.in_set(Stage::Animate), dress.before(Stage::Bake)));
    }
}
