//! A game with a menu, chance, loads and a save, whose last frame shows all that happened. F1 ends it, and F2 crashes it.

use kineo::{asset::Folders, prelude::*};

fn main() -> AppExit {
    App::new()
        .add_plugins(DefaultPlugins)
        .insert_resource(Window::new("shop", 400, 300))
        .add_systems(Startup, setup)
        .add_systems(FixedUpdate, drift)
        .add_systems(Update, obey)
        .run()
}

fn setup(mut commands: Commands, saves: Res<Saves>, assets: Res<Assets>) -> Result {
    assets.set_source(Folders(vec![concat!(env!("CARGO_MANIFEST_DIR"), "/../../assets").into()]));
    let visits = saves.read::<u32>("visits")?.unwrap_or(0) + 1;
    saves.write("visits", &visits)?;
    let buy = |_: On<Click>, mut commands: Commands, mut random: ResMut<Random>, assets: Res<Assets>| {
        println!("bought {}", random.range(1..2));
        let place = random.point_in(Rect::new(200.0, 0.0, 200.0, 300.0));
        commands.spawn((Sprite::new(assets.load("slime.aseprite")), Flipbook::named("hop"), Transform::from(place)));
    };
    let flip = |_: On<Edited>, toggle: Single<&Toggle>| println!("toggle {}", toggle.on);
    let name = |_: On<Submitted>, field: Single<&TextField>| println!("name {}", field.value);
    let row = || Node::default().with_size(180.0, 40.0);
    commands.spawn((
        Menu,
        Node::column().pinned(Anchor::TOP_LEFT, 0.0).with_gap(0.0),
        children![
            (Button::new("Buy"), row(), on(buy)),
            (Toggle::new("Wrap it", false), row(), on(flip)),
            (TextField::new(""), row(), on(name)),
            Label::new(format!("Visit {visits}")),
        ],
    ));
    println!("visit {visits}");
    Ok(())
}

fn drift(mut slimes: Query<&mut Transform, With<Sprite>>, mut random: ResMut<Random>) {
    slimes.iter_mut().for_each(|mut slime| slime.position += random.direction());
}

fn obey(input: Res<Input>, window: Res<Window>, mut exit: MessageWriter<AppExit>) {
    if input.pressed(MouseButton::Left) {
        println!("world {}", input.pointer().unwrap_or_default());
    }
    if window.is_changed() {
        println!("pixels {}", window.pixels());
    }
    if input.pressed(Key::F1) {
        exit.write(AppExit::Success);
    }
    if input.pressed(Key::F2) {
        println!("crash now");
        std::process::abort();
    }
}
