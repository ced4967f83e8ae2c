//! What the tests share.

use kineo::{gpu::GpuOptions, render::DrawList};
pub use kineo::{prelude::*, testing::Harness};
use proptest::test_runner::{Config, RngSeed};

pub const BLACK: [u8; 4] = [0, 0, 0, 255];
pub const WHITE: [u8; 4] = [255; 4];
pub const RED: [u8; 4] = [255, 0, 0, 255];
pub const GREEN: [u8; 4] = [0, 255, 0, 255];
pub const BLUE: [u8; 4] = [0, 0, 255, 255];

/// An empty game that draws in a window of this size.
pub fn stage(width: u32, height: u32) -> Harness {
    Harness::new(move |app: &mut App| _ = app.insert_resource(Window::new("test", width, height)))
}

/// A game whose GPU does nothing, for tests that look at no pixels.
pub fn logic(setup: impl Fn(&mut App) + Send + Sync + 'static) -> Harness {
    Harness::new(move |app: &mut App| setup(app.insert_resource(GpuOptions::NOOP)))
}

pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, max_shrink_iters: 200, ..Config::default() }
}

pub fn plain(width: u32, height: u32, color: Color) -> Image {
    Image::from_fn(width, height, |_, _| color)
}

/// An image in which every pixel has its own colour.
pub fn numbered(width: u32, height: u32) -> Image {
    Image::from_fn(width, height, |x, y| Color::from_bytes(number(x, y)))
}

pub fn number(x: u32, y: u32) -> [u8; 4] {
    [(x * 16 + 8) as u8, (y * 16 + 8) as u8, 200, 255]
}

/// A square of one colour, centred on a point.
pub fn square(color: Color, side: f32, x: f32, y: f32) -> (Sprite, Transform) {
    (Sprite::solid(color, side, side), Transform::at(x, y))
}

/// A square that [`drawn_tags`] can tell from all others.
pub fn tagged(tag: u32) -> Sprite {
    Sprite::solid(Color::hex(tag), 10.0, 10.0)
}

/// The tags of what the first camera drew, from back to front.
pub fn drawn_tags(game: &Harness) -> Vec<u32> {
    let quads = game.resource::<DrawList>().views()[0].quads();
    quads.map(|quad| u32::from_be_bytes(quad.tint) >> 8).collect()
}

pub fn camera(game: &mut Harness) -> Entity {
    game.find::<With<Camera>>()[0]
}

#[track_caller]
pub fn assert_near(actual: [u8; 4], expected: [u8; 4], tolerance: u8) {
    assert!((0..4).all(|i| actual[i].abs_diff(expected[i]) <= tolerance), "{actual:?} is not {expected:?}");
}

/// Checks every pixel against `expected(x, y)`.
#[track_caller]
pub fn assert_pixels(picture: &Image, tolerance: u8, expected: impl Fn(u32, u32) -> [u8; 4]) {
    for (y, x) in (0..picture.size().y).flat_map(|y| (0..picture.size().x).map(move |x| (y, x))) {
        let (actual, expected) = (picture.pixel(x, y), expected(x, y));
        let near = (0..4).all(|i| actual[i].abs_diff(expected[i]) <= tolerance);
        assert!(near, "({x}, {y}) is {actual:?}, not {expected:?}");
    }
}

/// The smallest rectangle around the pixels of one colour.
#[track_caller]
pub fn extent(picture: &Image, color: [u8; 4]) -> Rect {
    let places = (0..).zip(picture.pixels()).filter(|(_, pixel)| **pixel == color);
    let places = places.map(|(index, _)| uvec2(index % picture.size().x, index / picture.size().x).as_vec2());
    let rects = places.map(|min| Rect { min, max: min + 1.0 });
    rects.reduce(|a, b| Rect { min: a.min.min(b.min), max: a.max.max(b.max) }).expect("no pixel has that colour")
}

pub fn gray(level: f32) -> Color {
    Color::rgb(level, level, level)
}

/// The middle of a pixel.
pub fn middle(x: u32, y: u32) -> Vec2 {
    uvec2(x, y).as_vec2() + 0.5
}

/// A square of one colour that covers any small stage, from the origin.
pub fn floor(color: Color) -> Sprite {
    Sprite::solid(color, 1024.0, 1024.0).with_anchor(Anchor::TOP_LEFT)
}

/// A sprite whose top left corner is at the origin.
pub fn cornered(image: Handle<Image>) -> Sprite {
    Sprite::new(image).with_anchor(Anchor::TOP_LEFT)
}

pub fn surface(game: &Harness, material: Material) -> Surface {
    Surface(game.resource::<Assets>().share(material))
}

pub fn shader(game: &Harness, text: &str) -> Material {
    Material::default().with_shader(game.add(Shader::new("test.wgsl", text).unwrap()))
}

/// An empty game with a system in `Update`.
pub fn stage_with<M>(width: u32, height: u32, system: impl IntoSystem<(), (), M>) -> Harness {
    let mut game = stage(width, height);
    game.resource_mut::<Schedules>().add_systems(Update, IntoSystem::into_system(system));
    game
}

#[track_caller]
pub fn assert_same(picture: &Image, other: &Image, tolerance: u8) {
    assert_pixels(picture, tolerance, |x, y| other.pixel(x, y));
}

/// Plays a game twice, of which one loses its device, and compares them a few frames later.
#[track_caller]
pub fn assert_survives_a_lost_device(begin: impl Fn() -> Harness) {
    let (mut steady, mut shaken) = (begin(), begin());
    steady.step(2).step(3);
    shaken.step(2).lose_device().step(3);
    assert_eq!(shaken.resource::<kineo::gpu::Gpu>().generation(), 1);
    assert!(shaken.stats().drawn > 20);
    assert_same(&shaken.picture(), &steady.picture(), 0);
}
