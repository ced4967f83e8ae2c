//! The plugin, as a game would use it.

use kineo::{Error, asset::AssetSource, prelude::*, testing::Harness};
use kineo_retro::{Aurora, Dither};

/// Every file has this text.
struct Always(&'static str);

impl AssetSource for Always {
    fn read(&self, _: &str) -> Result<Vec<u8>, Error> {
        Ok(self.0.into())
    }
}

fn game_with(text: &'static str) -> (Harness, Handle<Image>) {
    let mut game = Harness::new((kineo_retro::plugin, |app: &mut App| {
        app.insert_resource(Window::new("", 64, 64)).insert_resource(ClearColor(Color::BLACK));
    }));
    game.resource::<Assets>().set_source(Always(text));
    let palette = game.resource::<Assets>().load("a.GPL");
    game.step(1);
    (game, palette)
}

#[test]
fn a_palette_loads_from_dark_to_light_or_names_its_bad_line() {
    let (_game, palette) =
        game_with("\u{feff}GIMP Palette\r\nName: é\r\n#\r\n255 255 0 sun\r\n\r\n  0  0 200\tsea\r\n");
    assert_eq!(palette.get().unwrap().pixels(), [[0, 0, 200, 255], [255, 255, 0, 255]]);
    let (_game, palette) = game_with("GIMP Palette\n1 2 3\n4 5 256");
    assert!(format!("{:?}", palette.state()).contains("line 3"));
}

#[test]
fn a_quarter_grey_is_dithered_to_a_quarter_of_the_lighter_colour() {
    let (mut game, palette) = game_with("GIMP Palette\n0 0 200\n255 255 0");
    let camera = Camera::default().with_background(Color::hex(0x404040));
    game.spawn((camera, Effects::default().then(Dither { palette, dot: 1.0 })));
    let picture = game.step(1).picture();
    let count = |color| picture.pixels().iter().filter(|&&pixel| pixel == color).count();
    assert_eq!((count([255, 255, 0, 255]), count([0, 0, 200, 255])), (1024, 3072));
}

#[test]
fn an_aurora_brightens_towards_its_hem_sorts_with_sprites_and_is_culled() {
    let (mut game, palette) = game_with("GIMP Palette\n0 255 0");
    let aurora = Aurora { palette, size: vec2(64.0, 50.0), sway: 0.0, phase: 0.0 };
    game.spawn((Sprite::solid(Color::RED, 4.0, 64.0), Transform::at(20.0, 32.0), Z(1.0)));
    game.spawn((aurora.clone(), Transform::at(32.0, 50.0)));
    game.spawn((aurora, Transform::at(500.0, 50.0)));
    let picture = game.step(1).picture();
    let [high, low, below] = [10, 40, 55].map(|y| picture.pixel(32, y));
    assert!(high[1] < 60 && low[1] > 120 && low[0] == 0 && below == [0, 0, 0, 255], "{high:?} {low:?} {below:?}");
    assert_eq!((picture.pixel(20, 40), game.stats().culled), ([255, 0, 0, 255], 1));
}
