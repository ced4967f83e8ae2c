use bevy_app::{PluginGroupBuilder, prelude::*};
use bevy_ecs::prelude::*;

use crate::{
    animation::AnimationPlugin, app::CorePlugin, asset::AssetPlugin, camera::CameraPlugin, draw::DrawPlugin,
    fade::FadePlugin, image::ImagePlugin, input::InputPlugin, light::LightPlugin, platform::PlatformPlugin,
    post::PostPlugin, render::RenderPlugin, save::SavePlugin, shape::ShapePlugin, sprite::SpritePlugin,
    transform::TransformPlugin, tween::TweenPlugin, window::WindowPlugin,
};

/// All of Kineo. To leave a part out, add `DefaultPlugins.build().disable::<AnimationPlugin>()`.
#[derive(Default)]
pub struct DefaultPlugins;

impl PluginGroup for DefaultPlugins {
    fn build(self) -> PluginGroupBuilder {
        let plugins = PluginGroupBuilder::start::<Self>()
            .add(CorePlugin)
            .add(Common)
            .add(WindowPlugin)
            .add(InputPlugin)
            .add(AssetPlugin)
            .add(SavePlugin)
            .add(TransformPlugin)
            .add(ImagePlugin)
            .add(crate::terrain::TerrainPlugin)
            .add(CameraPlugin)
            .add(RenderPlugin)
            .add(SpritePlugin)
            .add(ShapePlugin)
            .add(LightPlugin)
            .add(PostPlugin)
            .add(AnimationPlugin)
            .add(crate::skeleton::SkeletonPlugin)
            .add(crate::tilemap::TileMapPlugin)
            .add(TweenPlugin)
            .add(FadePlugin)
            .add(crate::particles::ParticlePlugin)
            .add(DrawPlugin)
            .add(crate::pick::PickPlugin);
        #[cfg(feature = "physics")]
        let plugins = plugins.add(crate::physics::PhysicsPlugin);
        #[cfg(feature = "text")]
        let plugins = plugins.add(crate::text::TextPlugin).add(crate::debug::DebugPlugin);
        #[cfg(feature = "ui")]
        let plugins = plugins.add(crate::ui::UiPlugin);
        #[cfg(feature = "audio")]
        let plugins = plugins.add(crate::audio::AudioPlugin);
        plugins.add(PlatformPlugin)
    }
}

/// The resources that one plugin keeps up and others read, so that any of them can be left out or replaced.
struct Common;

impl Plugin for Common {
    fn build(&self, app: &mut App) {
        use crate::{asset, camera, input, pick, render, transform, window};
        app.init_resource::<window::Window>().init_resource::<input::Input>().init_resource::<pick::Pointing>();
        app.init_resource::<asset::Assets>().add_message::<asset::AssetEvent>().init_resource::<transform::Hierarchy>();
        app.init_resource::<camera::ClearColor>().init_resource::<camera::Cursor>();
        app.init_resource::<render::DrawList>().init_resource::<render::Textures>();
        app.init_resource::<render::Lineage>().init_resource::<render::FrameStats>();
        #[cfg(feature = "text")]
        app.init_resource::<crate::text::Fonts>();
    }

    fn finish(&self, app: &mut App) {
        if !app.is_plugin_added::<RenderPlugin>() {
            app.add_systems(First, |mut list: ResMut<crate::render::DrawList>| *list = Default::default());
        }
    }
}
