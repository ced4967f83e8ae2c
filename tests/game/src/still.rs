//! A scene with one of each thing that needs a texture, a buffer or a pipeline of its own. Nothing comes or goes.

use kineo::prelude::*;

fn main() -> AppExit {
    App::new()
        .add_plugins(DefaultPlugins)
        .insert_resource(Window::new("still", 64, 64))
        .add_systems(Startup, setup)
        .add_systems(Update, turn)
        .run()
}

fn setup(mut commands: Commands, assets: Res<Assets>) {
    let (hero, target) = (assets.load("hero.png"), assets.add(Image::target(32, 32)));
    commands.spawn((Camera::default().with_target(target.clone()), Effects::default().then(Bloom::default())));
    commands.spawn((Camera::default(), Effects::default().then(Bloom::default())));
    commands.spawn(Sprite::new(target));
    commands.spawn((Sprite::new(hero.clone()), Mask::image(hero), Transform::at(9.0, 9.0).with_scale(0.1)));
    commands.spawn(Sprite::new(assets.add(Image::from_fn(2100, 8, |_, _| Color::RED))));
    commands.spawn((Shape::rect(8.0, 4.0), Occluder::rect(8.0, 4.0), Transform::at(32.0, 32.0)));
    commands.spawn((Light::point(60.0).with_shadows(), Transform::at(20.0, 20.0)));
    commands.spawn(Text::new("still"));
}

fn turn(mut walls: Query<&mut Transform, With<Occluder>>) {
    walls.iter_mut().for_each(|mut wall| wall.rotation += 0.1);
}
