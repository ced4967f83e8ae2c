use bevy_app::{PluginGroup, PluginGroupBuilder};

use crate::{
    animation::AnimationPlugin, app::CorePlugin, asset::AssetPlugin, camera::CameraPlugin, draw::DrawPlugin,
    image::ImagePlugin, input::InputPlugin, light::LightPlugin, platform::PlatformPlugin, post::PostPlugin,
    render::RenderPlugin, shape::ShapePlugin, sprite::SpritePlugin, transform::TransformPlugin, window::WindowPlugin,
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
            .add(TransformPlugin)
            .add(ImagePlugin)
            .add(CameraPlugin)
            .add(RenderPlugin)
            .add(SpritePlugin)
            .add(ShapePlugin)
            .add(LightPlugin)
            .add(PostPlugin)
            .add(AnimationPlugin)
            .add(DrawPlugin)
            .add(PlatformPlugin);
        #[cfg(feature = "audio")]
        let plugins = plugins.add(crate::audio::AudioPlugin);
        plugins
    }
}
