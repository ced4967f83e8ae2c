//! What most games need: `use kineo::prelude::*;`.

pub use bevy_app::prelude::*;
pub use bevy_ecs::{prelude::*, system::SystemParam};
pub use bevy_state::prelude::*;
pub use bevy_time::prelude::*;
// Derives such as `Component` and `States` expand to paths that begin with these names.
#[doc(hidden)]
pub use {bevy_ecs, bevy_state};

#[cfg(feature = "audio")]
pub use crate::audio::{Audio, Bus, Cue, Listener, Sound, Speaker, Voice};
#[cfg(feature = "physics")]
pub use crate::physics::{
    Body, Character, Collider, Collision, Forces, HitFilter, Joint, OneWay, Physics, PixelCollider, Sensor, Velocity,
};
#[cfg(feature = "text")]
pub use crate::text::{Font, Fonts, Span, Text, TextAlign, TextLayout, Typewriter};
#[cfg(feature = "maps")]
pub use crate::tilemap::{AddMapClass, MapFile, MapLayer, MapLevel, MapObject, MapSpawned, ObjectShape, TileMap};
#[cfg(feature = "ui")]
pub use crate::ui::{
    Align, BackButton, Bound, Button, Cancel, Edited, Inactive, Label, Length, Menu, Modal, Node, Panel, Picture,
    ProgressBar, ScreenApp, Skin, Slider, Submitted, TextField, Theme, Toggle, Tooltip, Ui, fades_to, goes_to, quits,
};
#[cfg(all(feature = "ui", feature = "audio"))]
pub use crate::ui::{Preferences, PreferencesPlugin, UiSounds};
pub use crate::{
    Color, DefaultPlugins,
    animation::{AnimationEvent, Clip, Flipbook, Moment},
    app::{AppExtStates, Random, Stage, is_paused},
    asset::{AddAssetLoader, AssetGroup, Assets, Handle, LoadState},
    camera::{Camera, ClearColor, Cursor, DistanceFog, Eye, Fit, Follow, Layer, LayerMask, Perspective, Shake, View},
    collide::{Hitbox, PixelMover, PointGrid},
    draw::Draw,
    fade::{Fade, fade_away},
    image::{Address, Area, Filter, Grid, Image, ImageOptions, Ink, Mipmaps, Sampling},
    input::{Binding, Input, Key, MouseButton, PadButton, Stick, TouchZone},
    light::{Light, Occluder},
    math::{Affine2, IVec2, Quat, Rect, UVec2, Vec2, Vec3, Vec4, ivec2, uvec2, vec2, vec3, vec4},
    mesh::{Mesh, Shading, Topology, Vertex},
    particles::{Emitter, Particles},
    pick::{Click, Drag, DragEnd, DragStart, Draggable, Dropped, Hover, OtherClick, Pickable, Pointing, Unhover, on},
    post::{Bloom, Effects, Fog, Grading, Vignette},
    render::{
        Billboard, Blend, Bumps, Elevation, FrameStats, Highlight, LayerOp, Mask, Material, Opacity, Parallax, Params,
        Shader, Surface, TextureBudget, TextureLayer, Tilt, Unlit, Visible, YSort, Z,
    },
    save::{SaveApp, SaveFolder, Saves},
    shape::{Cap, Join, Model, Path, Shape, Stroke},
    skeleton::{OnBone, Rig, Skeleton},
    sprite::{Anchor, Flash, NineSlice, Sprite, Tiling},
    terrain::{HeightMap, OnTerrain, Terrain, TerrainLayer, Terrains},
    tilemap::{Moves, Stagger, Tile, TileGrid, TileImage, TileLayer, Tiles, Tileset},
    transform::{Interpolated, Transform, WorldTransform, WorldTransforms, children_from},
    tween::{Ease, TimerCommands, Tween, TweenCommands, TweenFinished, Tweenable},
    window::Window,
};
