//! One scene for each way of drawing other than a plain sprite.

use kineo::prelude::*;

use crate::{
    data::{self, SCREEN},
    features::swarm_with,
    scenes::{Scene, discs, mover, swarm},
};

pub const SCENES: &[Scene] = &[
    Scene { name: "materials", count: 100_000, build: materials },
    Scene { name: "shader", count: 100_000, build: shader },
    Scene { name: "lit-swarm", count: 100_000, build: lit_swarm },
    Scene { name: "mipmaps", count: 100_000, build: mipmaps },
    Scene { name: "tiling", count: 100_000, build: |app, count| swarm_with(app, count, |_| Tiling::scaled(0.5)) },
    Scene { name: "nine-slices", count: 10_000, build: |app, count| swarm_with(app, count, |_| NineSlice::new(4.0)) },
    Scene { name: "masked", count: 100_000, build: masked },
    Scene {
        name: "circles",
        count: 100_000,
        build: |app, count| many(app, count, Shape::circle(7.0).with_stroke(2.0, Color::RED)),
    },
    Scene { name: "polygons", count: 5000, build: |app, count| many(app, count, Shape::polygon(star(Vec2::ZERO))) },
    Scene {
        name: "drawn-circles",
        count: 100_000,
        build: |app, count| drawn(app, count, |draw, at| _ = draw.circle(at, 8.0, Color::RED)),
    },
    Scene {
        name: "drawn-polygons",
        count: 1000,
        build: |app, count| drawn(app, count, |draw, at| _ = draw.polygon(star(at), Color::RED)),
    },
    Scene { name: "drawn-curves", count: 1000, build: |app, count| drawn(app, count, curve) },
    Scene { name: "triangles", count: 100_000, build: triangles },
    Scene { name: "effects", count: 1000, build: effects },
];

fn many(app: &mut App, count: usize, drawable: impl Component + Clone) {
    app.world_mut().spawn_batch((0..count).map(|i| (drawable.clone(), mover(i))));
}

fn drawn(app: &mut App, count: usize, call: fn(&mut Draw, Vec2)) {
    app.add_systems(Update, move |mut draw: Draw| (0..count).for_each(|i| call(&mut draw, data::position(i))));
}

fn star(center: Vec2) -> impl Iterator<Item = Vec2> {
    (0..10).map(move |i| center + Vec2::from_angle(i as f32 * 0.628) * [16.0, 7.0][i % 2])
}

fn curve(draw: &mut Draw, at: Vec2) {
    let path = Path::from(at).cubic_to(at + vec2(60.0, -40.0), at + vec2(-20.0, -40.0), at + vec2(40.0, 0.0));
    draw.shape(&Shape::path(path).outlined(3.0, Color::RED), Vec2::ZERO);
}

/// 256 of them, interleaved.
fn materials(app: &mut App, count: usize) {
    let assets = app.world().resource::<Assets>();
    let material = |i| Surface(assets.share(Material::default().with_emissive(data::light_color(i))));
    let surfaces: Vec<_> = (0..256).map(material).collect();
    swarm_with(app, count, |i| surfaces[i % 256].clone());
}

/// Each sprite has a parameter of its own.
fn shader(app: &mut App, count: usize) {
    let text =
        "struct P { red: f32 } fn fragment(pixel: Pixel, p: P) -> vec4f { return vec4f(p.red, pixel.color.gba); }";
    let assets = app.world().resource::<Assets>();
    let shader = assets.add(Shader::new("red", text).expect("it compiles"));
    let surface = Surface(assets.share(Material::default().with_shader(shader)));
    swarm_with(app, count, |i| (surface.clone(), Params::new("red", data::light_color(i).r)));
}

fn lit_swarm(app: &mut App, count: usize) {
    swarm(app, count, 16);
    app.world_mut().spawn(Light::ambient(Color::GRAY));
    app.world_mut().spawn_batch((0..100).map(|i| (Light::point(200.0), mover(i))));
}

/// Images of 100 pixels are drawn at 16.
fn mipmaps(app: &mut App, count: usize) {
    let ball = discs(app, 100, 0..1).with_size(16.0, 16.0);
    many(app, count, ball);
}

fn masked(app: &mut App, count: usize) {
    let frame = app.world_mut().spawn(Mask::rect(Rect::centered(SCREEN / 2.0, SCREEN * 0.8))).id();
    swarm_with(app, count, |_| ChildOf(frame));
}

/// One indexed mesh covers the screen.
fn triangles(app: &mut App, count: usize) {
    let side = (count / 2).isqrt().max(1) as u32;
    let vertices = (0..(side + 1).pow(2)).map(|i| {
        let at = uvec2(i % (side + 1), i / (side + 1)).as_vec2() / side as f32 * SCREEN;
        Vertex::from(at).with_color(data::light_color(i as usize))
    });
    let cells = (0..side * side).map(|i| i + i / side);
    let indices = cells.flat_map(|i| [i, i + 1, i + side + 1, i + 1, i + side + 2, i + side + 1]);
    let mesh = Mesh::new(Topology::Triangles, vertices).with_indices(indices).expect("they are in range");
    let model = Model::new(app.world().resource::<Assets>().add(mesh));
    app.world_mut().spawn(model);
}

fn effects(app: &mut App, count: usize) {
    swarm(app, count, 16);
    let effects = Effects::default()
        .then(Fog::default())
        .then(Bloom::default())
        .then(Grading::default())
        .then(Vignette::default());
    app.world_mut().spawn((Camera::default(), Transform::from(SCREEN / 2.0), effects));
}
