//! A game that prints what happens to it, and does things to its window on request.

use std::fmt::Display;

use kineo::{
    gpu::{Gpu, Screen},
    prelude::*,
};

fn main() -> AppExit {
    App::new()
        .add_plugins(DefaultPlugins)
        .insert_resource(Window::new("probe", 320, 200))
        .insert_resource(ClearColor(Color::hex(0x204080)))
        .add_systems(Startup, setup)
        .add_systems(Update, (report, obey).chain())
        .add_systems(Update, flicker)
        .run()
}

fn setup(mut commands: Commands, gpu: Res<Gpu>) {
    println!("backend {}", gpu.adapter.get_info().backend);
    commands.spawn((Sprite::solid(Color::hex(0xa02020), 20.0, 20.0), Transform::at(50.0, 50.0)));
}

fn obey(
    input: Res<Input>,
    cursor: Res<Cursor>,
    mut square: Single<&mut Transform, With<Sprite>>,
    (mut window, gpu, mut screen): (ResMut<Window>, Res<Gpu>, ResMut<Screen>),
    mut exit: MessageWriter<AppExit>,
) {
    for button in input.presses() {
        println!("press {button:?} at {}", cursor.world.round());
        let kineo::input::AnyButton::Key(key) = button else { continue };
        match key {
            Key::ArrowRight => square.position.x += 100.0,
            Key::T => window.title = "renamed".into(),
            Key::R => window.resize(400, 200),
            Key::N => *window = Window::new("new", 300, 100),
            Key::F => window.fullscreen ^= true,
            Key::M => window.minimized = true,
            Key::V => window.vsync ^= true,
            Key::C => window.frame_cap = Some(10.0),
            Key::D => gpu.device.destroy(),
            Key::S => screen.discard_surface(),
            Key::Escape => _ = exit.write(AppExit::Success),
            _ => {}
        }
    }
    if input.wheel() != Vec2::ZERO {
        println!("wheel {}", input.wheel().y.signum());
    }
}

/// Holds a missing image on every other frame.
fn flicker(assets: Res<Assets>, mut held: Local<Option<Handle<Image>>>) {
    *held = held.is_none().then(|| assets.load("flicker.png"));
}

/// Prints each fact whenever it changes.
fn report(window: Res<Window>, input: Res<Input>, gpu: Res<Gpu>, time: Res<Time<Real>>, mut last: Local<[String; 7]>) {
    let fact = |name: &str, value: &dyn Display| format!("{name} {value}");
    let facts = [
        fact("pixels", &window.pixels()),
        fact("points", &window.size()),
        fact("focused", &window.focused()),
        fact("minimized", &window.minimized),
        fact("space", &input.held(Key::Space)),
        fact("device", &gpu.generation()),
        fact("capped", &(window.frame_cap.is_some() && time.delta_secs() > 0.09)),
    ];
    facts.iter().zip(&*last).filter(|(now, before)| now != before).for_each(|(now, _)| println!("{now}"));
    *last = facts;
}
