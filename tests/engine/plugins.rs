//! Leaving out and replacing the built-in plugins, and adding those that were written for Bevy.

use bevy_diagnostic::{DiagnosticsPlugin, DiagnosticsStore, FrameCountPlugin, FrameTimeDiagnosticsPlugin};
use kineo::{bevy_app::PluginGroupBuilder, *};

use crate::support::*;

/// A bit of everything, of which the red square needs the least.
fn scene(app: &mut App) {
    app.insert_resource(Window::new("", 32, 32)).add_systems(Startup, |mut commands: Commands| {
        commands.spawn((Sprite::solid(Color::RED, 8.0, 8.0), Flipbook::looping(0..1), Transform::at(4.0, 4.0)));
        commands.spawn((Shape::circle(4.0), Light::point(4.0), Pickable::ByBox, Transform::at(24.0, 24.0)));
        commands.spawn((Emitter::new(tagged(0), 60.0), Transform::at(99.0, 99.0)));
        #[cfg(feature = "ui")]
        commands.spawn((Text::new("a"), Transform::at(24.0, 8.0)));
        #[cfg(feature = "ui")]
        commands.spawn((Label::new("b"), Node::default().pinned(Anchor::BOTTOM_RIGHT, 0.0)));
        #[cfg(feature = "physics")]
        commands.spawn((Body::dynamic(), Collider::circle(1.0)));
    });
}

fn without<P: Plugin>() -> (&'static str, PluginGroupBuilder) {
    (std::any::type_name::<P>(), DefaultPlugins.build().disable::<P>())
}

#[test]
fn each_plugin_can_be_left_out_and_the_rest_go_on() {
    let mut failed = Vec::new();
    for ((name, plugins), shows_sprites) in [
        (without::<window::WindowPlugin>(), true),
        (without::<input::InputPlugin>(), true),
        (without::<asset::AssetPlugin>(), true),
        (without::<save::SavePlugin>(), true),
        (without::<transform::TransformPlugin>(), false),
        (without::<image::ImagePlugin>(), true),
        (without::<camera::CameraPlugin>(), false),
        (without::<render::RenderPlugin>(), false),
        (without::<sprite::SpritePlugin>(), false),
        (without::<shape::ShapePlugin>(), true),
        (without::<light::LightPlugin>(), true),
        (without::<post::PostPlugin>(), true),
        (without::<animation::AnimationPlugin>(), true),
        (without::<skeleton::SkeletonPlugin>(), true),
        (without::<tilemap::TileMapPlugin>(), true),
        (without::<terrain::TerrainPlugin>(), true),
        (without::<tween::TweenPlugin>(), true),
        (without::<fade::FadePlugin>(), true),
        (without::<particles::ParticlePlugin>(), true),
        (without::<draw::DrawPlugin>(), true),
        (without::<pick::PickPlugin>(), true),
        #[cfg(feature = "physics")]
        (without::<physics::PhysicsPlugin>(), true),
        #[cfg(feature = "text")]
        (without::<text::TextPlugin>(), true),
        #[cfg(feature = "text")]
        (without::<debug::DebugPlugin>(), true),
        #[cfg(feature = "ui")]
        (without::<ui::UiPlugin>(), true),
        #[cfg(feature = "audio")]
        (without::<audio::AudioPlugin>(), true),
        (without::<platform::PlatformPlugin>(), true),
    ] {
        let run = std::panic::AssertUnwindSafe(|| {
            let mut game = Harness::bare((plugins, scene));
            let is_red = game.step(3).stats().draw_calls > 0 && game.picture().pixel(4, 4) == [255, 0, 0, 255];
            game.tap(Key::F3).step(1).tap(Key::F3).click(vec2(24.0, 24.0)).step(2);
            is_red
        });
        failed.extend((std::panic::catch_unwind(run).ok() != Some(shows_sprites)).then_some(name));
    }
    assert!(failed.is_empty(), "{failed:?}");
}

#[test]
fn a_plugin_can_be_replaced() {
    /// Draws each sprite as a blue box.
    fn boxes(app: &mut App) {
        app.add_systems(Update, |sprites: Query<&Transform, With<Sprite>>, mut draw: Draw| {
            sprites
                .iter()
                .for_each(|place| _ = draw.rect(Rect::centered(place.position, Vec2::splat(8.0)), Color::BLUE));
        });
    }
    let mut game = Harness::bare((without::<sprite::SpritePlugin>().1, boxes, scene));
    assert_eq!(game.step(2).picture().pixel(4, 4), [0, 0, 255, 255]);
}

#[test]
fn a_plugin_that_was_published_for_bevy_works() {
    let mut game = Harness::new((DiagnosticsPlugin, FrameCountPlugin, FrameTimeDiagnosticsPlugin::default()));
    let store = game.set_frame_time(std::time::Duration::from_millis(40)).step(10).resource::<DiagnosticsStore>();
    let rate = store.get(&FrameTimeDiagnosticsPlugin::FPS).unwrap().value().unwrap();
    assert!((rate - 25.0).abs() < 1e-6, "{rate}");
}
