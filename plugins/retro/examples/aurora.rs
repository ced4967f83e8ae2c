//! Auroras over mountains. Space turns the dithering off and on.

use kineo::prelude::*;
use kineo_retro::{Aurora, Dither};

fn main() -> AppExit {
    App::new()
        .add_plugins((DefaultPlugins, kineo_retro::plugin))
        .add_systems(Startup, setup)
        .add_systems(Update, toggle)
        .run()
}

fn setup(mut commands: Commands, assets: Res<Assets>, mut random: ResMut<Random>) {
    let camera = Camera::default().with_background(Color::hex(0x0b0a1f));
    commands.spawn((camera, Transform::at(640.0, 360.0), Effects::default().then(dither(&assets))));
    for _ in 0..200 {
        let place = Transform::from(random.point_in(Rect::new(0.0, 0.0, 1280.0, 600.0)));
        commands.spawn((Sprite::solid(Color::WHITE.with_alpha(random.range(0.1..0.9)), 2.0, 2.0), place));
    }
    for (x, y, phase) in [(500.0, 340.0, 0.0), (820.0, 480.0, 2.5)] {
        let aurora = Aurora { palette: assets.load("north.gpl"), size: vec2(1300.0, 380.0), sway: 60.0, phase };
        commands.spawn((aurora, Transform::at(x, y)));
    }
    for (top, color) in [(500.0, 0x211a4d), (590.0, 0x05040f)] {
        let peaks = (0..=20).map(|index| vec2(index as f32 * 64.0, top + random.range(0.0..90.0)));
        commands
            .spawn(Shape::polygon(peaks.chain([vec2(1280.0, 720.0), vec2(0.0, 720.0)])).with_fill(Color::hex(color)));
    }
}

fn dither(assets: &Assets) -> Dither {
    Dither { palette: assets.load("north.gpl"), dot: 2.0 }
}

fn toggle(input: Res<Input>, assets: Res<Assets>, mut effects: Single<&mut Effects>) {
    if input.pressed(Key::Space) && effects.0.pop().is_none() {
        effects.0.push(Box::new(dither(&assets)));
    }
}
