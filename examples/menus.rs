//! A settings screen, for mouse, keyboard and gamepad alike. F3 shows the debug overlay.

use kineo::prelude::*;

#[derive(Component)]
struct Greeting;

fn main() -> AppExit {
    App::new().add_plugins(DefaultPlugins).add_systems(Startup, setup).add_systems(Update, fill).run()
}

fn setup(mut commands: Commands, assets: Res<Assets>) {
    commands.spawn((
        Sprite::new(assets.load("castle/wall.png"))
            .with_size(1280.0, 720.0)
            .with_anchor(Anchor::TOP_LEFT)
            .with_tint(Color::hex(0x606890)),
        Tiling::scaled(0.5),
    ));
    let heading = |words| Label::new(Text::new(words).with_size(32.0));
    let row = |name, control| {
        (
            Node::row(),
            children![(Label::new(name), Node::default().with_width(80.0)), (control, Node::default().growing())],
        )
    };

    let greet = |edit: On<Edited>, fields: Query<&TextField>, mut label: Single<&mut Label, With<Greeting>>| {
        fields.get(edit.entity).iter().for_each(|field| label.set(format!("Hello, {}", field.value)));
    };
    let fullscreen = |edit: On<Edited>, toggles: Query<&Toggle>, mut window: ResMut<Window>| {
        window.fullscreen = toggles.get(edit.entity).is_ok_and(|toggle| toggle.on);
    };
    let settings = children![
        (heading("Hello"), Greeting),
        (TextField::new("").with_placeholder("Your name").with_limit(16), on(greet)),
        row("Music", Slider::new(0.7)),
        row("Effects", Slider::new(0.4)),
        (Toggle::new("Fullscreen", false), on(fullscreen), Tooltip::new("Covers the whole monitor")),
        Toggle::new("Screen shake", true),
        ProgressBar::new(0.0),
        (Node::grid(2), children![(Button::new("Online"), Inactive), (Button::new("Quit"), on(ask))]),
    ];

    let slime = |index: u32| {
        let tint = Color::hsv(index as f32 * 40.0, 0.5, 1.0);
        let sprite = Sprite::new(assets.load("slime.aseprite"))
            .with_frame(index % 15)
            .with_tint(tint)
            .with_filter(Filter::Nearest);
        (
            Button::default(),
            Node::default().with_padding(4.0),
            Tooltip::new(format!("Slime {}", index + 1)),
            children![Picture(sprite.with_size(80.0, 80.0))],
        )
    };
    let slimes = children_from((0..24).map(slime));
    let list = (Node::grid(3).with_height(352.0).with_padding(vec2(12.0, 0.0)).scrolling(), slimes);
    commands.spawn((
        Menu,
        Node::row().with_gap(24.0).with_align(Align::Fill),
        children![
            (Panel::default(), Node::column().with_width(400.0), settings),
            (Panel::default(), children![heading("Companions"), list]),
        ],
    ));
}

fn ask(_: On<Click>, mut commands: Commands) {
    let dialog = commands.spawn((Modal, Panel::default())).id();
    let quit = |_: On<Click>, mut exit: MessageWriter<AppExit>| _ = exit.write(AppExit::Success);
    let stay = move |_: On<Click>, mut commands: Commands| commands.entity(dialog).despawn();
    let buttons = (Node::grid(2), children![(Button::new("Stay"), on(stay)), (Button::new("Quit"), on(quit))]);
    let cancel = move |_: On<Cancel>, mut commands: Commands| commands.entity(dialog).despawn();
    commands.entity(dialog).insert((on(cancel), children![Label::new("Leave the slimes to themselves?"), buttons]));
}

fn fill(mut bar: Single<&mut ProgressBar>, time: Res<Time>) {
    bar.value = (time.elapsed_secs() * 0.1 + 0.5).fract();
}
