//! What most games need: `use kineo::prelude::*;`.

pub use bevy_app::prelude::*;
pub use bevy_ecs::{prelude::*, system::SystemParam};
pub use bevy_state::prelude::*;
pub use bevy_time::prelude::*;
// Derives such as `Component` and `States` expand to paths that begin with these names.
#[doc(hidden)]
pub use {bevy_ecs, bevy_state};

pub use crate::{
    Color, DefaultPlugins,
    animation::{Clip, Flipbook, FlipbookEvent, Moment},
    app::{Random, Stage, is_paused},
    asset::{AddAssetLoader, AssetGroup, Assets, Handle, LoadState},
    camera::{Camera, ClearColor, Cursor, Filter, Fit, Follow, Layer, LayerMask, View},
    image::Image,
    input::{Input, Key, MouseButton},
    math::{Affine2, IVec2, Rect, UVec2, Vec2, ivec2, uvec2, vec2},
    render::{Blend, FrameStats, Opacity, Parallax, Visible, YSort, Z},
    sprite::{Anchor, Draw, Flash, Sprite},
    transform::{Interpolated, Transform, WorldTransform, WorldTransforms},
    window::Window,
};
