//! Above: a wall that shrinks, with and without mipmaps. Below: the four address modes, and a nine-slice.

use kineo::prelude::*;

fn main() -> AppExit {
    App::new()
        .add_plugins(DefaultPlugins)
        .insert_resource(ClearColor(Color::hex(0x141335)))
        .add_systems(Startup, setup)
        .add_systems(Update, breathe)
        .run()
}

fn setup(mut commands: Commands, assets: Res<Assets>) {
    let sampled = |sampling| Surface(assets.share(Material::default().with_sampling(sampling)));
    for (x, mipmaps) in [(330.0, Mipmaps::Linear), (950.0, Mipmaps::Off)] {
        let wall = Sprite::new(assets.load("castle/wall.png")).with_size(580.0, 340.0);
        commands.spawn((
            wall,
            Tiling::default(),
            sampled(Sampling::default().with_mipmaps(mipmaps)),
            Transform::at(x, 200.0),
        ));
    }

    let corners = Rect::UNIT
        .corners()
        .map(|unit| Vertex::from((unit - 0.5) * 210.0).with_uv(unit.x * 3.0 - 1.0, unit.y * 3.0 - 1.0));
    let model =
        Model::new(assets.add(Mesh::new(Topology::TriangleFan, corners))).with_image(assets.load("castle/chest.png"));
    for (index, mode) in [Address::Clamp, Address::Wrap, Address::Mirror, Address::Border].into_iter().enumerate() {
        let sampling = Sampling::default().with_address(mode, mode).with_border(Color::hex(0x17678a));
        commands.spawn((model.clone(), sampled(sampling), Transform::at(145.0 + index as f32 * 235.0, 545.0)));
    }
    commands.spawn((Sprite::new(assets.load("panel.png")), NineSlice::new(16.0), Transform::at(1115.0, 545.0)));
}

fn breathe(mut walls: Query<&mut Tiling>, mut panel: Single<&mut Sprite, With<NineSlice>>, time: Res<Time>) {
    let wave = Vec2::from_angle(time.elapsed_secs() * 0.6);
    walls.iter_mut().for_each(|mut wall| wall.scale = Vec2::splat(0.25 * 2.5f32.powf(-wave.y)));
    panel.size = Some(170.0 + wave * 80.0);
}
