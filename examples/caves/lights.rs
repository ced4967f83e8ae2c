//! Torches, and all else that lights the caves.

use kineo::prelude::*;

use super::art::*;

const FLAME: Color = Color::hex(0xff9440);
const BRIGHTNESS: f32 = 3.0;

/// A light that wavers and sways, so that its shadows do too.
#[derive(Component)]
struct Flicker;

pub fn plugin(app: &mut App) {
    app.add_map_class("Torch", |_, assets| {
        (bumpy(assets, "torch", 1, Anchor::BOTTOM), Z(-1.0), children![(fire(assets, 135.0), Transform::at(0.0, -9.0))])
    })
    .add_map_class("Campfire", |_, assets| {
        (bumpy(assets, "brazier", 1, Anchor::BOTTOM), children![(fire(assets, 170.0), Transform::at(0.0, -10.0))])
    })
    .add_map_class("Crystals", |_, assets| growth(assets, "crystals", Color::hex(0xe060e0), 75.0))
    .add_map_class("Glowcaps", |_, assets| growth(assets, "glowcaps", Color::hex(0x38d0e0), 60.0))
    .add_map_class("Heat", |_, _| {
        let light = Light::point(95.0).with_color(Color::hex(0xff6030)).with_intensity(1.3).with_height(18.0);
        children![(light, sparks(3.0, 48.0), Transform::at(0.0, -12.0))]
    })
    .add_systems(Update, flicker);
}

/// A flame that stands on its position, with its light, sparks and sound.
pub fn fire(assets: &Assets, range: f32) -> impl Bundle + use<> {
    let light = Light::point(range).with_color(FLAME).with_height(28.0).with_shadows().with_radius(5.0);
    (
        (sheet(assets, "flame", 8).with_anchor(Anchor::BOTTOM), Flipbook::looping(0..8), glowing(assets)),
        Speaker::new(sound("crackle").looping().with_range(130.0)),
        children![(light, Flicker), (sparks(4.0, 4.0), Transform::at(0.0, -10.0))],
    )
}

/// Something that grows on the floor and shines.
fn growth(assets: &Assets, name: &str, color: Color, range: f32) -> impl Bundle + use<> {
    let light = Light::point(range).with_color(color).with_intensity(1.4).with_height(16.0).with_shadows();
    let sprite = sheet(assets, name, 1).with_anchor(vec2(0.5, 0.9));
    (sprite, Unlit, Z(-1.0), children![(light, Transform::at(0.0, -9.0))])
}

fn flicker(
    mut lights: Query<(&ChildOf, &mut Light, &mut Transform), With<Flicker>>,
    (flames, time): (Query<&WorldTransform>, Res<Time>),
) {
    for (flame, mut light, mut place) in &mut lights {
        let phase = time.elapsed_secs() * 8.0 + flames.get(flame.parent()).map_or(0.0, |flame| flame.position().x);
        light.intensity = BRIGHTNESS * (1.0 + phase.sin() * 0.04 + (phase * 2.3).sin() * 0.03);
        place.position = vec2((phase * 0.8).sin() * 0.7, (phase * 1.3).sin() * 0.5 - 6.0);
    }
}
