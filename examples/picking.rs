//! Sprites that the pointer can hover over, drag, and drop on one another.

use kineo::prelude::*;

fn main() -> AppExit {
    App::new()
        .add_plugins(DefaultPlugins)
        .insert_resource(ClearColor(Color::hex(0x211a4d)))
        .add_systems(Startup, setup)
        .run()
}

fn setup(mut commands: Commands, assets: Res<Assets>) {
    commands.spawn((Text::new("Drag the slimes into the crate").with_size(36.0), Transform::at(640.0, 100.0)));
    let swallow = |drop: On<Dropped>, mut commands: Commands| commands.entity(drop.dragged).despawn();
    commands.spawn((
        Sprite::new(assets.load("castle/chest.png")),
        Transform::at(640.0, 540.0).with_scale(1.5),
        Pickable::ByBox,
        on(swallow),
    ));
    for index in 0..6 {
        let slime = Sprite::new(assets.load("slime.aseprite")).with_filter(Filter::Nearest);
        commands.spawn((
            (slime, Flipbook::named("idle"), Transform::at(240.0 + index as f32 * 160.0, 260.0).with_scale(5.0)),
            (Pickable::ByPixel, Draggable),
            on(|hover: On<Hover>, mut books: Query<&mut Flipbook>| {
                books.get_mut(hover.entity).into_iter().for_each(|mut book| book.speed = 4.0)
            }),
            on(|leave: On<Unhover>, mut books: Query<&mut Flipbook>| {
                books.get_mut(leave.entity).into_iter().for_each(|mut book| book.speed = 1.0)
            }),
            on(|drag: On<Drag>, mut places: Query<&mut Transform>| {
                places.get_mut(drag.entity).into_iter().for_each(|mut at| at.position += drag.delta)
            }),
        ));
    }
}
