//! A magnifying glass: a second camera draws in an image, which is shown through a round mask.

use kineo::prelude::*;

#[derive(Component)]
struct Glass;

fn main() -> AppExit {
    App::new().add_plugins(DefaultPlugins).add_systems(Startup, setup).add_systems(Update, follow).run()
}

fn setup(mut commands: Commands, assets: Res<Assets>) {
    let wall = Sprite::new(assets.load("castle/wall.png")).with_size(1280.0, 720.0).with_anchor(Anchor::TOP_LEFT);
    commands.spawn((wall, Tiling::scaled(0.5)));
    let hero = Sprite::new(assets.load("hero.png")).with_grid(8, 1);
    for index in 0..91 {
        let at = Transform::at(70.0 + (index % 13) as f32 * 95.0, 60.0 + (index / 13) as f32 * 100.0).with_scale(0.35);
        commands.spawn((hero.clone(), Flipbook::looping(0..8).with_fps(8.0 + (index % 7) as f32), at));
    }

    let picture = assets.add(Image::target(320, 320));
    let camera = Camera::default().with_target(picture.clone()).with_zoom(3.0).with_layers(LayerMask::only([0]));
    let disc = assets.add(Image::from_fn(320, 320, |x, y| {
        Color::WHITE.with_alpha(158.0 - uvec2(x, y).as_vec2().distance(Vec2::splat(159.5)))
    }));
    let (lens, rim) =
        ((Sprite::new(picture), Mask::image(disc)), Shape::circle(158.0).outlined(12.0, Color::hex(0xe8b84a)));
    commands.spawn((Glass, Layer(1), Transform::at(640.0, 360.0), children![camera, lens, rim]));
}

fn follow(mut glass: Single<&mut Transform, With<Glass>>, cursor: Res<Cursor>) {
    if cursor.camera.is_some() {
        glass.position = cursor.world;
    }
}
