//! Above: the six topologies. Below: a ball that is shaded flat, at its vertices and at each pixel, and a flag.

use std::f32::consts::{FRAC_PI_2, TAU};

use kineo::prelude::*;

#[derive(Component)]
struct Flag;

fn main() -> AppExit {
    App::new()
        .add_plugins(DefaultPlugins)
        .insert_resource(ClearColor(Color::hex(0x141335)))
        .add_systems(Startup, setup)
        .add_systems(Update, wave)
        .run()
}

fn setup(mut commands: Commands, assets: Res<Assets>) {
    use Topology::*;
    let hexagon = (0..6).map(|i| {
        Vertex::from(Vec2::from_angle(i as f32 * TAU / 6.0) * 80.0).with_color(Color::hsv(i as f32 * 60.0, 0.7, 1.0))
    });
    for (index, topology) in [Points, Lines, LineStrip, Triangles, TriangleStrip, TriangleFan].into_iter().enumerate() {
        let order = if topology == TriangleStrip { vec![0, 1, 5, 2, 4] } else { (0..6).collect() };
        let mesh = Mesh::new(topology, hexagon.clone()).with_indices(order).expect("there are six").with_width(6.0);
        commands.spawn((Model::new(assets.add(mesh)), Unlit, Transform::at(140.0 + index as f32 * 200.0, 160.0)));
    }

    commands.spawn(Light::ambient(Color::hex(0x303050)));
    commands.spawn((Light::directional().with_tilt(0.7), Transform::IDENTITY.with_rotation(0.7)));
    let glossy = Surface(assets.share(Material::default().with_specular(Color::WHITE, 40.0)));
    for (index, shading) in [Shading::Flat, Shading::PerVertex, Shading::PerPixel].into_iter().enumerate() {
        let ball = grid(20, 6, |unit| {
            let (out, up) = (unit.y * FRAC_PI_2).sin_cos();
            let normal = (Vec2::from_angle(unit.x * TAU) * out).extend(up);
            Vertex::from(normal.truncate() * 125.0).with_normal(normal)
        });
        let model = Model::new(assets.add(ball.with_shading(shading))).with_tint(Color::hex(0x1fa5b5));
        commands.spawn((model, glossy.clone(), Transform::at(180.0 + index as f32 * 290.0, 500.0)));
    }
    let flag = Model::new(assets.add(flag(0.0))).with_image(assets.load("castle/banner.png"));
    commands.spawn((Flag, flag, Transform::at(1020.0, 330.0)));
}

/// A mesh of cells, whose vertices are given by their place from (0, 0) to (1, 1).
fn grid(columns: u32, rows: u32, vertex: impl Fn(Vec2) -> Vertex) -> Mesh {
    let (count, line) = (uvec2(columns, rows).as_vec2(), columns + 1);
    let vertices = (0..line * (rows + 1)).map(|i| vertex(uvec2(i % line, i / line).as_vec2() / count));
    let cells = (0..columns * rows).map(|i| i + i / columns);
    let indices = cells.flat_map(|i| [i, i + 1, i + line, i + line + 1, i + line, i + 1]);
    Mesh::new(Topology::Triangles, vertices).with_indices(indices).expect("they are all in the grid")
}

fn flag(seconds: f32) -> Mesh {
    grid(1, 32, |unit| {
        let sway = Vec2::from_angle(unit.y * 8.0 - seconds * 3.0) * unit.y;
        Vertex::at(unit.x * 144.0 + sway.y * 18.0, unit.y * 336.0)
            .with_uv(unit.x, unit.y)
            .with_normal(vec3(0.0, sway.x, 1.0))
    })
}

fn wave(model: Single<&Model, With<Flag>>, assets: Res<Assets>, time: Res<Time>) {
    assets.replace(&model.mesh, flag(time.elapsed_secs()));
}
