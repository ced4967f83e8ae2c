//! Each kind of light on a plain wall. The pointer aims the spot light.

use kineo::prelude::*;

#[derive(Component)]
struct Torch;

#[derive(Component)]
struct Sun;

fn main() -> AppExit {
    App::new().add_plugins(DefaultPlugins).add_systems(Startup, setup).add_systems(Update, (aim, drift)).run()
}

fn setup(mut commands: Commands, assets: Res<Assets>) {
    let wall = Sprite::new(assets.load("castle/wall.png")).with_size(1280.0, 720.0).with_anchor(Anchor::TOP_LEFT);
    commands.spawn((wall, Tiling::default()));
    commands.spawn(Light::ambient(Color::hex(0x14182c)));

    // Moonlight through clouds.
    let moon = Light::directional().with_color(Color::hex(0x30406c)).with_cookie(assets.load("clouds.png"));
    commands.spawn((Sun, moon, Transform::IDENTITY.with_scale(4.0)));
    commands.spawn((Light::point(220.0), Transform::at(220.0, 190.0)));
    for (color, x, y) in [(Color::RED, 580.0, 160.0), (Color::GREEN, 700.0, 160.0), (Color::BLUE, 640.0, 250.0)] {
        commands.spawn((Light::point(170.0).with_color(color).with_intensity(1.6), Transform::at(x, y)));
    }
    let pane = Light::point(190.0)
        .with_color(Color::ORANGE)
        .with_intensity(2.0)
        .with_cookie(assets.load("castle/opening.png"));
    commands.spawn((pane, Transform::at(1060.0, 200.0).with_scale_xy(0.7, 1.0)));
    commands.spawn((Torch, Light::spot(900.0, 0.6).with_color(Color::hex(0xfff0c0)), Transform::at(40.0, 560.0)));

    // This one reaches only the hero's layer.
    commands.spawn((Sprite::new(assets.load("hero.png")).with_grid(8, 1), Layer(1), Transform::at(1080.0, 560.0)));
    commands.spawn((Light::point(400.0).with_layers(LayerMask::only([1])), Transform::at(1080.0, 540.0)));
}

fn aim(mut torch: Single<&mut Transform, With<Torch>>, cursor: Res<Cursor>) {
    if cursor.camera.is_some() {
        torch.look_at(cursor.world);
    }
}

fn drift(mut sun: Single<&mut Transform, With<Sun>>, time: Res<Time>) {
    sun.position.x += 40.0 * time.delta_secs();
}
