use bevy_app::{PluginGroup, PluginGroupBuilder};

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
            .add(WindowPlugin)
            .add(InputPlugin)
            .add(AssetPlugin)
            .add(SavePlugin)
            .add(TransformPlugin)
            .add(ImagePlugin)
            .add(CameraPlugin)
            .add(RenderPlugin)
            .add(SpritePlugin)
            .add(ShapePlugin)
            .add(LightPlugin)
            .add(PostPlugin)
            .add(AnimationPlugin)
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
