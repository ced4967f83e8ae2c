//! Each kind of occluder. The pointer moves the lamp, Up and Down soften its shadows, and Space swaps it for the sun.

use std::f32::consts::TAU;

use kineo::prelude::*;

#[derive(Component)]
struct Lamp;

#[derive(Component)]
struct Spin;

fn main() -> AppExit {
    App::new().add_plugins(DefaultPlugins).add_systems(Startup, setup).add_systems(Update, (control, spin)).run()
}

fn lamp() -> Light {
    Light::point(900.0).with_color(Color::hex(0xffe2b0)).with_shadows().with_radius(18.0)
}

fn setup(mut commands: Commands, assets: Res<Assets>) {
    commands.spawn((Sprite::solid(Color::hex(0xd8d4cc), 1280.0, 720.0).with_anchor(Anchor::TOP_LEFT), Z(-1.0)));
    commands.spawn(Light::ambient(Color::hex(0x283050)));
    commands.spawn((Lamp, lamp(), Shape::circle(6.0), Unlit, Transform::at(620.0, 350.0)));

    let star = || (0..10).map(|i| Vec2::from_angle(i as f32 * TAU / 10.0) * [62.0, 28.0][i % 2]);
    let (red, teal, gold) = (Color::hex(0xe0504c), Color::hex(0x1fa5b5), Color::hex(0xffc848));
    commands.spawn((
        Shape::rect(90.0, 50.0).with_fill(red),
        Occluder::rect(90.0, 50.0),
        Spin,
        Transform::at(400.0, 230.0),
    ));
    commands.spawn((Shape::circle(40.0).with_fill(teal), Occluder::circle(40.0), Transform::at(840.0, 210.0)));
    commands.spawn((
        Shape::polygon(star()).with_fill(gold),
        Occluder::polygon(star()),
        Spin,
        Transform::at(880.0, 470.0),
    ));
    let hero = Sprite::new(assets.load("hero.png")).with_grid(8, 1);
    commands.spawn((hero, Flipbook::looping(0..8), Occluder::Traced, Transform::at(350.0, 450.0)));

    // Tiles that touch act as one wall.
    for tile in [0, 1, 2, 4, 6, 7, 8] {
        let at = Transform::at(520.0 + tile as f32 * 26.0, 540.0);
        commands.spawn((Sprite::solid(Color::hex(0x7486b5), 26.0, 26.0), Occluder::rect(26.0, 26.0), at));
    }
}

fn control(
    lit: Single<(&mut Light, &mut Transform), With<Lamp>>,
    input: Res<Input>,
    cursor: Res<Cursor>,
    time: Res<Time>,
) {
    let (mut light, mut transform) = lit.into_inner();
    if cursor.camera.is_some() {
        transform.position = cursor.world;
    }
    transform.look_at(vec2(640.0, 360.0));
    light.radius = (light.radius - input.direction().y * 30.0 * time.delta_secs()).clamp(0.0, 60.0);
    if input.pressed(Key::Space) {
        let sun = Light::directional().with_color(light.color).with_range(220.0).with_shadows();
        *light = if light.kind == sun.kind { lamp() } else { sun };
    }
}

fn spin(mut spinners: Query<&mut Transform, With<Spin>>, time: Res<Time>) {
    spinners.iter_mut().for_each(|mut transform| transform.rotation += 0.4 * time.delta_secs());
}
