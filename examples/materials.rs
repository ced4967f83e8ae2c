//! One shield in eight materials, each under a lamp that goes round it. All are drawn in one batch.

use kineo::prelude::*;

#[derive(Component)]
struct Orbit(Vec2);

fn main() -> AppExit {
    App::new()
        .add_plugins(DefaultPlugins)
        .insert_resource(ClearColor(Color::hex(0x10121f)))
        .add_systems(Startup, setup)
        .add_systems(Update, orbit)
        .run()
}

fn setup(mut commands: Commands, assets: Res<Assets>) {
    commands.spawn(Light::ambient(Color::hex(0x303448)));
    let clouds = assets.load("clouds.png");
    let bumpy = Material::default().with_normal_map(assets.load("castle/shield_normals.png"));
    let shiny = bumpy.clone().with_specular(Color::WHITE, 30.0);
    let mist = TextureLayer::new(clouds.clone(), LayerOp::Add).with_opacity(0.35).with_scroll(0.1, 0.04);
    let materials = [
        Material::default(),
        bumpy.clone(),
        shiny.clone(),
        shiny.clone().with_highlight(Highlight::Phong).with_specular_map(clouds.clone()),
        Material::default().with_height_map(clouds.clone(), 25.0).with_specular(Color::ORANGE, 20.0),
        bumpy.clone().with_emissive_map(assets.load("castle/crystals_glow.png"), Color::WHITE),
        bumpy.with_light_map(clouds).with_ambient(Color::rgb(6.0, 2.0, 1.0)),
        shiny.with_layer(mist),
    ];
    for (index, material) in materials.into_iter().enumerate() {
        let place = vec2(190.0 + (index % 4) as f32 * 300.0, 200.0 + (index / 4) as f32 * 320.0);
        let sprite = Sprite::new(assets.load("castle/shield.png"));
        commands.spawn((sprite, Surface(assets.share(material)), Transform::from(place).with_scale(2.2)));
        commands.spawn((Light::point(250.0).with_height(110.0).with_intensity(1.3), Orbit(place)));
    }
}

fn orbit(mut lights: Query<(&mut Transform, &Orbit)>, time: Res<Time>) {
    for (mut transform, orbit) in &mut lights {
        transform.position = orbit.0 + Vec2::from_angle(time.elapsed_secs() + 3.5) * 70.0;
    }
}
