//! Cards that flip under an ordinary camera. A click turns one over, and the space bar tilts the whole table.

use std::f32::consts::PI;

use kineo::prelude::*;

const INK: Color = Color::hex(0x2b2350);
const GOLD: Color = Color::hex(0xf0c674);

/// How far it has turned, and how far it is to turn, in half turns.
#[derive(Component)]
struct Card {
    turned: f32,
    goal: f32,
    shadow: Entity,
}

fn main() -> AppExit {
    App::new().add_plugins(DefaultPlugins).add_systems(Startup, setup).add_systems(Update, (flip, tilt_table)).run()
}

fn setup(mut commands: Commands, assets: Res<Assets>) {
    commands.spawn((Camera::default(), Transform::at(640.0, 360.0)));
    commands.spawn((Sprite::solid(Color::hex(0x1c6b5c), 4000.0, 3000.0), Transform::at(640.0, 360.0)));
    commands.spawn(Light::ambient(Color::hex(0x77809c)));
    let lamp = Light::point(1150.0).with_color(Color::hex(0xffe6c0)).with_height(520.0).with_intensity(0.7);
    commands.spawn((lamp, Transform::at(560.0, 330.0)));
    let hint = Text::new("Click a card, or press space").with_size(26.0).with_color(GOLD);
    commands.spawn((hint, Unlit, Transform::at(640.0, 650.0)));

    let tree =
        |kind| Sprite::new(assets.load("landscape/trees.png")).with_grid(3, 1).with_frame(kind).with_size(117.0, 162.0);
    let robot = Sprite::new(assets.load("hero.png")).with_grid(8, 1);
    let kart = Sprite::new(assets.load("track/karts.png")).with_grid(4, 1).with_size(140.0, 126.0);
    let faces = [("Oak", tree(1)), ("Runner", robot), ("Maple", tree(2)), ("Racer", kart), ("Pine", tree(0))];
    for (index, (name, picture)) in faces.into_iter().enumerate() {
        let (along, blank) = (index as f32 - 2.0, |color| Shape::rounded_rect(200.0, 290.0, 16.0).with_fill(color));
        let window =
            Shape::rounded_rect(168.0, 200.0, 8.0).with_fill(Color::hsv(index as f32 * 67.0 + 40.0, 0.3, 0.95));
        let back = children![
            Shape::rounded_rect(172.0, 262.0, 8.0).outlined(2.0, GOLD),
            Shape::polygon(star(72.0, 26.0)).with_fill(GOLD),
            Shape::circle(50.0).outlined(2.0, GOLD),
            Shape::circle(14.0).with_fill(INK),
        ];
        let place = Transform::at(640.0 + along * 232.0, 320.0 + along * along * 12.0).with_rotation(along * 0.09);
        let below = Transform { position: place.position + vec2(5.0, 9.0), ..place };
        let shadow = commands.spawn((blank(Color::BLACK.with_alpha(0.25)), below)).id();
        let card = Card { turned: -0.38 * index as f32, goal: (index == 3).into(), shadow };
        commands.spawn((
            // The sprite is only there for the pointer to find.
            (Sprite::solid(Color::TRANSPARENT, 200.0, 290.0), Pickable::ByBox, place),
            (card, Tilt::default(), Elevation(0.0)),
            on(|click: On<Click>, mut cards: Query<&mut Card>| {
                cards.get_mut(click.entity).into_iter().for_each(|mut card| card.goal += 1.0)
            }),
            children![
                (
                    blank(Color::hex(0xfffaf0)),
                    Tilt::default().one_sided(),
                    children![
                        (window.with_stroke(2.0, INK), Transform::at(0.0, -29.0), children![picture]),
                        (Text::new(name).with_size(32.0).with_color(INK), Transform::at(0.0, 106.0)),
                    ]
                ),
                (blank(INK).with_stroke(5.0, Color::hex(0xfffaf0)), Tilt::yaw(PI).one_sided(), back),
            ],
        ));
    }
}

fn star(long: f32, short: f32) -> impl Iterator<Item = Vec2> {
    (0..16).map(move |point| Vec2::from_angle(point as f32 * PI / 8.0) * if point % 2 == 0 { long } else { short })
}

fn flip(mut cards: Query<(&mut Card, &mut Tilt, &mut Elevation)>, mut shadows: Query<&mut Transform>, time: Res<Time>) {
    for (mut card, mut tilt, mut elevation) in &mut cards {
        let left = card.goal - card.turned;
        card.turned += left.min(time.delta_secs() * (0.15 + left * 2.5).min(1.6));
        let (sin, cos) = (card.turned * PI).sin_cos();
        *tilt = Tilt::yaw(card.turned * PI).with_lens(800.0);
        // Its lower edge stays on the table.
        elevation.0 = sin.abs() * 100.0;
        shadows.get_mut(card.shadow).into_iter().for_each(|mut shadow| shadow.scale.x = cos.abs() * 0.8 + 0.2);
    }
}

fn tilt_table(mut commands: Commands, input: Res<Input>, camera: Single<(Entity, Has<Perspective>), With<Camera>>) {
    match (input.pressed(Key::Space), *camera) {
        (true, (camera, true)) => _ = commands.entity(camera).remove::<Perspective>(),
        (true, (camera, false)) => _ = commands.entity(camera).insert(Perspective::tilted(0.7).with_fov(0.5)),
        _ => {}
    }
}
