//! A Tiled map at night. A left click walks there, and the right button digs a pond.

use kineo::prelude::*;

/// The places that it has yet to walk to, from the last.
#[derive(Component, Default)]
struct Route(Vec<Vec2>);

fn main() -> AppExit {
    App::new()
        .add_plugins(DefaultPlugins)
        .add_map_class("Lamp", |_, _| {
            Light::point(250.0).with_color(Color::hex(0xffb070)).with_intensity(1.15).with_shadows().with_radius(5.0)
        })
        .add_systems(Startup, setup)
        .add_systems(Update, (point, walk))
        .run()
}

fn setup(mut commands: Commands, assets: Res<Assets>) {
    commands.spawn((Camera::new(960.0, 540.0), Transform::at(480.0, 272.0)));
    commands.spawn(Light::ambient(Color::hex(0x46548c)));
    commands.spawn(TileMap::new(assets.load("garden/garden.tmx")));
    let slime = Sprite::new(assets.load("slime.aseprite")).with_anchor(Anchor::PIVOT);
    commands.spawn((slime, Flipbook::named("idle"), Route::default(), YSort::default(), Transform::at(560.0, 400.0)));
}

fn point(
    mut layers: Query<(&MapLayer, &mut TileLayer, &WorldTransform)>,
    mut slime: Single<(&Transform, &mut Route)>,
    (input, cursor): (Res<Input>, Res<Cursor>),
) {
    for (about, mut layer, world) in &mut layers {
        let cell = layer.cell_at(world, cursor.world);
        if about.name == "Ground" && input.held(MouseButton::Right) {
            layer.tileset().terrain("water").into_iter().for_each(|water| layer.paint(cell, water));
        } else if about.name == "Walls" && input.pressed(MouseButton::Left) {
            let open = |cell: IVec2| cell == cell.clamp(IVec2::ZERO, ivec2(29, 16)) && !layer.is_solid(cell);
            let from = layer.cell_at(world, slime.0.position);
            let path = layer.grid().path(from, cell, Moves::Corners, |cell| open(cell).then_some(1.0));
            slime.1.0 = path.into_iter().flatten().rev().map(|cell| layer.center_of(world, cell)).collect();
        }
    }
}

fn walk(slime: Single<(&mut Transform, &mut Route, &mut Flipbook)>, time: Res<Time>) {
    let (mut transform, mut route, mut book) = slime.into_inner();
    route.0.pop_if(|next| *next == transform.position);
    if let Some(&next) = route.0.last() {
        transform.position = transform.position.move_towards(next, 130.0 * time.delta_secs());
    }
    book.play(if route.0.is_empty() { "idle" } else { "hop" });
}
