//! Text and the UI, each beside what it is measured against.

use kineo::prelude::*;

use crate::{
    data,
    scenes::{Scene, discs},
};

pub const SCENES: &[Scene] = &[
    Scene { name: "labels", count: 2000, build: labels },
    Scene { name: "labels-shaping", count: 2000, build: shaping_alone },
    Scene { name: "drawn-labels", count: 2000, build: drawn_labels },
    Scene { name: "menu", count: 1000, build: |app, count| menu(app, count, false) },
    Scene { name: "menu-as-sprites", count: 1000, build: menu_as_sprites },
    Scene { name: "busy-menu", count: 1000, build: |app, count| menu(app, count, true) },
];

fn words(index: usize, frame: usize) -> String {
    format!("Score {}", (index * 7919 + frame * 104_729) % 100_000)
}

/// A tenth of them change in each frame.
fn labels(app: &mut App, count: usize) {
    app.world_mut().spawn_batch(
        (0..count).map(|index| (Text::new(words(index, 0)).with_size(14.0), Transform::from(data::position(index)))),
    );
    app.add_systems(Update, |mut texts: Query<&mut Text>, mut frame: Local<usize>| {
        *frame += 1;
        texts
            .iter_mut()
            .enumerate()
            .skip(*frame % 10)
            .step_by(10)
            .for_each(|(index, mut text)| text.set(words(index, *frame)));
    });
}

/// What cosmic-text takes for that tenth, with one buffer that is used again.
fn shaping_alone(app: &mut App, count: usize) {
    use cosmic_text::{Attrs, Buffer, FontSystem, Metrics, Shaping, fontdb::Database};
    let mut database = Database::new();
    database.load_font_data(epaint_default_fonts::UBUNTU_LIGHT.into());
    database.set_sans_serif_family("Ubuntu");
    let (mut system, mut buffer, mut frame) =
        (FontSystem::new_with_locale_and_db("en-US".into(), database), Buffer::new_empty(Metrics::new(14.0, 17.0)), 0);
    app.add_systems(Update, move || {
        frame += 1;
        for index in (frame % 10..count).step_by(10) {
            buffer.set_text(
                &words(index, frame),
                &Attrs::new().weight(cosmic_text::Weight::LIGHT),
                Shaping::Advanced,
                None,
            );
            buffer.shape_until_scroll(&mut system, false);
            std::hint::black_box(buffer.layout_runs().count());
        }
    });
}

fn drawn_labels(app: &mut App, count: usize) {
    app.add_systems(Update, move |mut draw: Draw, mut frame: Local<usize>| {
        *frame += 1;
        for index in 0..count {
            draw.text(Text::new(words(index, (*frame + index) / 10)).with_size(14.0), data::position(index));
        }
    });
}

fn name(index: usize) -> String {
    format!("Item{index}")
}

/// Buttons that all fit in the window. If it is `busy`, one has new words on each frame.
fn menu(app: &mut App, count: usize, busy: bool) {
    let world = app.world_mut();
    world.insert_resource(Theme { text_size: 10.0, padding: 2.0.into(), gap: 1.0, ..Default::default() });
    let grid = world.spawn((Menu, Node::grid(25).with_width(1280.0))).id();
    world.spawn_batch((0..count).map(|index| (Button::new(name(index)), ChildOf(grid))));
    world.resource_mut::<Input>().send(kineo::input::InputEvent::Pointer(Some(vec2(600.0, 300.0))));
    if busy {
        app.add_systems(Update, |mut buttons: Query<&mut Button>, mut frame: Local<usize>| {
            *frame += 1;
            buttons.iter_mut().take(1).for_each(|mut button| *button = Button::new(name(*frame)));
        });
    }
}

/// A still sprite for each of those buttons, and one for each of their glyphs.
fn menu_as_sprites(app: &mut App, count: usize) {
    let (sprite, quads) = (discs(app, 16, 0..1), count + (0..count).map(|index| name(index).len()).sum::<usize>());
    app.world_mut().spawn_batch((0..quads).map(|index| (sprite.clone(), Transform::from(data::position(index)))));
}
