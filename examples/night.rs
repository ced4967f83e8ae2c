//! A hall at night: torches, bumpy walls and soft shadows. The arrow keys walk, and the pointer leads a wisp.

use kineo::prelude::*;

const FLOOR: f32 = 624.0;
const FIRE: Color = Color::hex(0xffa050);
const MOON: Color = Color::hex(0x5c88ff);
const WISP: Color = Color::hex(0x70ffd8);

/// A light that wavers about this intensity.
#[derive(Component)]
struct Flicker(f32);

#[derive(Component)]
struct Hero;

#[derive(Component)]
struct Wisp;

fn main() -> AppExit {
    App::new()
        .add_plugins(DefaultPlugins)
        .add_systems(Startup, (hall, torches, cast).chain())
        .add_systems(Update, (flicker, walk, hover))
        .run()
}

/// A picture with its normal map, and highlights as bright as `shine`.
fn bumpy(assets: &Assets, name: &str, shine: f32) -> (Sprite, Surface) {
    let material = Material::default().with_normal_map(assets.load(format!("castle/{name}_normals.png")));
    let material = material.with_specular(Color::WHITE.times(shine), 28.0);
    (Sprite::new(assets.load(format!("castle/{name}.png"))), Surface(assets.share(material)))
}

/// The same, repeated over an area.
fn tiled(assets: &Assets, name: &str, tint: Color, area: Rect) -> impl Bundle {
    let (sprite, surface) = bumpy(assets, name, 0.1);
    (
        sprite.with_tint(tint).with_size(area.size().x, area.size().y),
        surface,
        Tiling::default(),
        Transform::from(area.center()),
    )
}

fn hall(mut commands: Commands, assets: Res<Assets>) {
    let fog = Fog { color: Color::hex(0x5868a8).with_alpha(0.14), band: Some([470.0, 700.0]), ..Default::default() };
    let effects = Effects::default().then(fog).then(Bloom::default()).then(Vignette::default());
    commands.spawn((Camera::default(), Transform::at(640.0, 360.0), effects));
    commands.spawn(Light::ambient(Color::hex(0x242c50)));
    commands.spawn(tiled(&assets, "wall", Color::hex(0xb4b8c8), Rect::new(0.0, 0.0, 1280.0, FLOOR)));

    for x in [470.0, 810.0] {
        let sky = (Sprite::new(assets.load("castle/sky.png")), Transform::at(640.0 - x, -20.0).with_scale(2.0), Unlit);
        commands.spawn((Mask::image(assets.load("castle/opening.png")), Transform::at(x, 230.0), children![sky]));
        commands.spawn((bumpy(&assets, "arch", 0.1), Transform::at(x, 230.0)));
        commands.spawn((
            Light::point(330.0).with_color(MOON).with_intensity(0.55).with_height(70.0),
            Transform::at(x, 240.0),
        ));
    }
    for x in [60.0, 1220.0] {
        commands.spawn(tiled(&assets, "column", Color::WHITE, Rect::new(x - 32.0, 0.0, 64.0, FLOOR)));
    }
    commands.spawn((bumpy(&assets, "banner", 0.08), Transform::at(640.0, 190.0)));
    commands.spawn((bumpy(&assets, "shield", 0.7), Occluder::circle(46.0), Transform::at(1060.0, 140.0)));

    commands.spawn((
        tiled(&assets, "slabs", Color::WHITE, Rect::new(0.0, FLOOR, 1280.0, 96.0)),
        Occluder::rect(1280.0, 96.0),
    ));
    for (x, y) in [(250.0, 380.0), (990.0, 440.0)] {
        let board = Occluder::Rect(Rect::new(-96.0, -32.0, 192.0, 22.0));
        commands.spawn((bumpy(&assets, "shelf", 0.2), board, Transform::at(x, y + 32.0)));
    }
    let props = [("chest", 420.0, FLOOR), ("barrel", 494.0, FLOOR), ("barrel", 965.0, 440.0), ("chest", 1130.0, FLOOR)];
    for (name, x, y) in props {
        let (sprite, surface) = bumpy(&assets, name, 0.25);
        commands.spawn((sprite.with_anchor(Anchor::BOTTOM), surface, Occluder::Traced, Transform::at(x, y)));
    }

    let glowing = Material::default().with_normal_map(assets.load("castle/crystals_normals.png"));
    let glowing =
        Surface(assets.share(glowing.with_emissive_map(assets.load("castle/crystals_glow.png"), Color::WHITE)));
    for (x, scale) in [(190.0, 1.0), (245.0, 0.55)] {
        let light = (
            Light::point(290.0).with_color(Color::hex(0x38c8ff)).with_height(45.0).with_shadows(),
            Transform::at(0.0, -40.0),
        );
        let sprite = Sprite::new(assets.load("castle/crystals.png")).with_anchor(Anchor::BOTTOM);
        commands.spawn((sprite, glowing.clone(), Transform::at(x, FLOOR).with_scale(scale), children![light]));
    }
}

fn torches(mut commands: Commands, assets: Res<Assets>) {
    let burning = Surface(assets.share(Material::default().unlit().with_emissive(Color::WHITE.times(0.9))));
    for (index, (x, y)) in [(220.0, 270.0), (640.0, 490.0), (1100.0, 350.0)].into_iter().enumerate() {
        let flame = Sprite::new(assets.load("castle/flame.png")).with_grid(16, 1);
        let flame = (flame, Flipbook::looping(0..16).with_fps(19.0 + index as f32), burning.clone());
        let light = Light::point(480.0).with_color(FIRE).with_height(70.0).with_shadows().with_radius(16.0);
        commands.spawn((
            bumpy(&assets, "torch", 0.3),
            Transform::at(x, y),
            children![(flame, Transform::at(0.0, -58.0)), (light, Flicker(2.1), Transform::at(0.0, -50.0))],
        ));
    }
}

fn cast(mut commands: Commands, assets: Res<Assets>) {
    let metal = Material::default().with_normal_map(assets.load("hero_normals.png")).with_specular(Color::GRAY, 30.0);
    commands.spawn((
        Hero,
        Sprite::new(assets.load("hero.png")).with_grid(8, 1).with_anchor(Anchor::BOTTOM),
        Flipbook::looping(0..8),
        Surface(assets.share(metal.with_ambient(Color::WHITE.times(2.0)))),
        Occluder::Traced,
        Transform::at(780.0, FLOOR + 3.0).with_scale_xy(-0.7, 0.7),
    ));
    let core = Surface(assets.share(Material::default().unlit().with_emissive(Color::WHITE.times(3.0))));
    let light = Light::point(190.0).with_color(WISP).with_height(40.0).with_shadows();
    commands.spawn((Wisp, Shape::circle(4.0).with_fill(WISP), core, light, Transform::at(1010.0, 560.0)));
}

fn flicker(mut lights: Query<(&mut Light, &mut Transform, &Flicker, &WorldTransform)>, time: Res<Time>) {
    for (mut light, mut transform, flicker, world) in &mut lights {
        let phase = time.elapsed_secs() * 7.0 + world.position().y.round() * 0.1;
        light.intensity = flicker.0 * (1.0 + phase.sin() * 0.04 + (phase * 2.3).sin() * 0.03);
        transform.position.x = (phase * 0.8).sin() * 1.5;
    }
}

fn walk(hero: Single<(&mut Transform, &mut Flipbook), With<Hero>>, input: Res<Input>, time: Res<Time>) {
    let ((mut transform, mut book), way) = (hero.into_inner(), input.direction().x);
    book.paused = way == 0.0;
    if way != 0.0 {
        transform.position.x = (transform.position.x + way * 240.0 * time.delta_secs()).clamp(40.0, 1240.0);
        transform.scale.x = transform.scale.x.copysign(way);
    }
}

fn hover(mut wisp: Single<&mut Transform, With<Wisp>>, cursor: Res<Cursor>, time: Res<Time>) {
    let home = if cursor.camera.is_some() { cursor.world } else { vec2(1010.0, 560.0) };
    let goal = home + Vec2::from_angle(time.elapsed_secs() * 1.7) * vec2(24.0, 10.0);
    wisp.position = wisp.position.lerp(goal, 1.0 - (-6.0 * time.delta_secs()).exp());
}
