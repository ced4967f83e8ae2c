//! An image that is drawn on while a sprite shows it. The left button paints, the right one erases, and F fills.

use kineo::prelude::*;

fn main() -> AppExit {
    App::new().add_plugins(DefaultPlugins).add_systems(Startup, setup).add_systems(Update, paint).run()
}

fn setup(mut commands: Commands, assets: Res<Assets>, mut random: ResMut<Random>) {
    let mut picture = Image::filled(320, 180, Color::hex(0x141335));
    for (band, color) in (0..).zip([0x211a4d, 0x35216b, 0x562a84, 0x86369b, 0xe03e4c, 0xff8a3d]) {
        picture.rect(ivec2(0, 130 - (6 - band) * (6 - band) * 3), ivec2(319, 130), Color::hex(color));
    }
    for _ in 0..70 {
        picture.put(ivec2(random.range(0..320), random.range(0..80)), Color::WHITE.with_alpha(random.range(0.2..1.0)));
    }
    picture.circle(ivec2(200, 112), 26, Color::hex(0xffd166));
    for ring in 1..5 {
        picture.outline_circle(
            ivec2(200, 112),
            26 + ring * ring * 2,
            Color::hex(0xffd166).with_alpha(0.5 / ring as f32),
        );
    }
    let ridge = [(0, 84), (28, 62), (52, 92), (74, 80), (108, 112), (130, 119), (156, 130)].map(IVec2::from);
    let rock = Color::hex(0x0b0a1f);
    picture.rect(ivec2(0, 130), ivec2(319, 179), Color::hex(0x14395e));
    for pair in ridge.windows(2) {
        picture.line(pair[0], pair[1], rock);
    }
    for x in 0..156 {
        let top = (0..130).find(|&y| picture.get(ivec2(x, y)) == Some(rock)).unwrap_or(130);
        picture.line(ivec2(x, top), ivec2(x, 129), rock);
    }
    for wave in 0..9 {
        let center = ivec2(200 + random.range(-5..6), 133 + wave * 5);
        picture.ellipse(
            center,
            uvec2(28 - wave as u32 * 3, 1),
            Color::hex(0xffd166).with_alpha(0.8 - wave as f32 * 0.07),
        );
    }

    commands.spawn((Camera::default().with_zoom(4.0).with_filter(Filter::Nearest), Transform::at(160.0, 90.0)));
    commands.spawn(Sprite::new(assets.add(picture)).with_anchor(Anchor::TOP_LEFT));
}

fn paint(
    canvas: Single<&Sprite>,
    assets: Res<Assets>,
    input: Res<Input>,
    cursor: Res<Cursor>,
    time: Res<Time>,
    mut last: Local<IVec2>,
) {
    let (at, color) = (cursor.world.floor().as_ivec2(), Color::hsv(time.elapsed_secs() * 60.0, 0.6, 1.0));
    let from = std::mem::replace(&mut *last, at);
    let Some(mut canvas) = assets.edit(&canvas.image) else { return };
    if input.held(MouseButton::Left) {
        canvas.line(from, at, color);
    } else if input.held(MouseButton::Right) {
        canvas.circle(at, 6, Ink::ERASE);
    } else if input.pressed(Key::F) {
        canvas.flood_fill(at, color);
    }
}
