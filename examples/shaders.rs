//! Heroes that burn away, each at its own pace, by one shader: `assets/shaders/dissolve.wgsl`.

use kineo::prelude::*;

fn main() -> AppExit {
    App::new()
        .add_plugins(DefaultPlugins)
        .insert_resource(ClearColor(Color::hex(0x141335)))
        .add_systems(Startup, setup)
        .add_systems(Update, burn)
        .run()
}

fn setup(mut commands: Commands, assets: Res<Assets>) {
    let dissolve = Material::default()
        .with_shader(assets.load("shaders/dissolve.wgsl"))
        .with_layer(TextureLayer::new(assets.load("clouds.png"), LayerOp::Hidden))
        .with_param("edge", Color::hex(0xff7020).times(2.0));
    let (hero, surface) = (Sprite::new(assets.load("hero.png")).with_grid(8, 1), Surface(assets.share(dissolve)));
    for x in [200.0, 490.0, 780.0, 1070.0] {
        commands.spawn((
            hero.clone(),
            Flipbook::looping(0..8),
            surface.clone(),
            Params::default(),
            Transform::at(x, 360.0).with_scale(2.0),
        ));
    }
}

fn burn(mut heroes: Query<(&mut Params, &Transform)>, time: Res<Time>) {
    for (mut params, transform) in &mut heroes {
        params.set("amount", 0.4 - 0.5 * (time.elapsed_secs() + transform.position.x / 900.0).cos());
    }
}
