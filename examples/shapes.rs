//! Shapes as components, and a clock that is drawn anew on each frame.

use std::f32::consts::TAU;

use kineo::prelude::*;

const INK: Color = Color::hex(0xf4f8ff);
const ROSE: Color = Color::hex(0xf04a9b);
const AQUA: Color = Color::hex(0x1fa5b5);
const GOLD: Color = Color::hex(0xffd166);

fn main() -> AppExit {
    App::new()
        .add_plugins(DefaultPlugins)
        .insert_resource(ClearColor(Color::hex(0x141335)))
        .add_systems(Startup, setup)
        .add_systems(Update, (turn, clock))
        .run()
}

fn setup(mut commands: Commands) {
    let star = (0..10).map(|i| Vec2::from_angle(i as f32 * TAU / 10.0) * [90.0, 40.0][i % 2]);
    let heart = Path::from(vec2(0.0, 70.0)).cubic_to(vec2(-170.0, -40.0), vec2(-40.0, -120.0), vec2(0.0, -40.0));
    let heart = heart.cubic_to(vec2(40.0, -120.0), vec2(170.0, -40.0), vec2(0.0, 70.0)).close();
    let ring = Path::from(vec2(80.0, 0.0)).arc(Vec2::ZERO, TAU).move_to(vec2(45.0, 0.0)).arc(Vec2::ZERO, -TAU);
    let knot =
        Path::through((0..200).map(|i| i as f32 * TAU / 200.0).map(|t| vec2((t * 3.0).sin(), (t * 2.0).sin()) * 70.0));
    let zigzag = Path::through((0..5).map(|i| vec2(i as f32 * 36.0 - 72.0, [40.0, -40.0][i % 2])));
    let shapes = [
        Shape::rect(130.0, 130.0).with_fill(AQUA),
        Shape::rounded_rect(160.0, 110.0, 28.0).with_fill(ROSE).with_stroke(6.0, INK),
        Shape::ellipse(90.0, 45.0).outlined(12.0, GOLD),
        Shape::polygon(star).with_fill(GOLD).with_stroke(4.0, INK),
        Shape::path(heart).with_fill(ROSE),
        Shape::path(ring).with_fill(AQUA),
        Shape::path(knot.close()).outlined(12.0, INK.with_alpha(0.5)),
        Shape::path(zigzag).outlined(16.0, AQUA).with_cap(Cap::Round).with_join(Join::Round),
        Shape::circle(70.0).outlined(0.5, INK),
    ];
    for (index, shape) in shapes.into_iter().enumerate() {
        commands.spawn((shape, Transform::at(150.0 + (index % 3) as f32 * 240.0, 130.0 + (index / 3) as f32 * 230.0)));
    }
}

fn turn(mut shapes: Query<&mut Transform, With<Shape>>, time: Res<Time>) {
    shapes.iter_mut().for_each(|mut transform| transform.rotation = (time.elapsed_secs() * 0.5).sin() * 0.5);
}

fn clock(mut draw: Draw, time: Res<Time>) {
    let (center, hand) = (vec2(1010.0, 360.0), |turns: f32| Vec2::from_angle((turns - 0.25) * TAU));
    draw.circle(center, 210.0, AQUA).circle(center, 200.0, Color::hex(0x211a4d));
    for mark in 0..60 {
        let (way, bold) = (hand(mark as f32 / 60.0), f32::from(mark % 5 == 0));
        draw.line(center + way * (176.0 - bold * 16.0), center + way * 188.0, 1.0 + bold * 4.0, INK);
    }
    for (seconds, length, width, color) in [(720.0, 105.0, 12.0, INK), (60.0, 155.0, 7.0, INK), (5.0, 175.0, 2.0, ROSE)]
    {
        draw.line(center, center + hand((time.elapsed_secs() + 610.0) / seconds) * length, width, color);
    }
    draw.circle(center, 12.0, GOLD);
}
