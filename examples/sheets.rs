//! Characters from an Aseprite file, with its tags, times, layers and pivot. They hop when the king does: press space.

use kineo::prelude::*;

fn main() -> AppExit {
    App::new().add_plugins(DefaultPlugins).add_systems(Startup, setup).add_systems(Update, hop).run()
}

fn setup(mut commands: Commands, assets: Res<Assets>) {
    let camera = Camera::default().with_zoom(6.0).with_filter(Filter::Nearest).with_background(Color::hex(0x211a4d));
    commands.spawn(camera);
    commands.spawn((Sprite::solid(Color::hex(0x562a84), 400.0, 100.0), Transform::at(0.0, 55.0), Z(-1.0)));

    let layers = ["shadow", "body", "crown"].into_iter().fold(ImageOptions::default(), ImageOptions::with_layer);
    let king = Sprite::new(assets.load_with("slime.aseprite", layers)).with_anchor(Anchor::PIVOT);
    commands.spawn((king, Flipbook::named("idle"), Transform::at(0.0, 32.0).with_scale(2.0)));

    for (index, x) in [-84.0, -62.0, -40.0, 40.0, 62.0, 84.0].into_iter().enumerate() {
        let slime = Sprite::new(assets.load("slime.aseprite")).with_anchor(Anchor::PIVOT).with_flip(x > 0.0, false);
        let (book, y) = (Flipbook::named("hop").with_speed(0.7 + index as f32 * 0.1), [18.0, 40.0][index % 3 % 2]);
        commands.spawn((slime, book, Transform::at(x, y)));
    }
}

fn hop(input: Res<Input>, mut books: Query<&mut Flipbook>) {
    for mut book in &mut books {
        if input.pressed(Key::Space) {
            book.play("hop");
        } else if book.is_finished() {
            book.play("idle");
        }
    }
}
