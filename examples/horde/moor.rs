//! The endless moor, its sky, and the camera that draws back as the horde grows.

use kineo::prelude::*;

use super::{
    DAWN, Hero, Night, Step,
    art::{AQUA, Art, FLAME, INK},
    monsters::{MOST, population},
};

/// The scenery repeats at this distance, and the ground at a part of it.
const LAP: Vec2 = vec2(2560.0, 1536.0);
const TILE: f32 = 256.0;

const MIDNIGHT: Color = Color::hex(0x4a4c90);
const MORNING: Color = Color::hex(0xffe0c8);

/// Keeps near the hero, by leaps of this length.
#[derive(Component)]
struct Repeats(Vec2);

#[derive(Component)]
struct Sky;

pub fn plugin(app: &mut App) {
    app.add_systems(Startup, (spawn_view, spawn_scenery))
        .add_systems(Update, (watch, repeat, brighten).after(Step::Move));
}

fn spawn_view(mut commands: Commands, assets: Res<Assets>) {
    let bloom = Bloom { threshold: 0.9, intensity: 0.45, reach: 0.05 };
    let vignette = Vignette { color: INK.times(0.4).with_alpha(0.8), start: 0.35 };
    commands.spawn((Camera::default(), Effects::default().then(bloom).then(vignette)));
    commands.spawn((Sky, Light::ambient(MIDNIGHT)));

    let ground = Sprite::new(assets.load("horde/ground.png")).with_size(LAP.x, LAP.y);
    let bumps = Surface(assets.share(Material::default().with_normal_map(assets.load("horde/ground_normals.png"))));
    commands.spawn((ground, bumps, Tiling::scaled(0.5), Layer(-2), Repeats(Vec2::splat(TILE))));
}

fn spawn_scenery(mut commands: Commands, art: Res<Art>) {
    // It is the same moor on every night.
    let mut random = Random::seeded(11);
    let (toadstools, lamp) = (Some((70.0, AQUA)), Some((130.0, FLAME)));
    let kinds = [(70, None), (90, None), (190, None), (110, None), (900, None), (130, toadstools), (60, lamp)];
    for (frame, (count, light)) in (0..).zip(kinds) {
        for _ in 0..count {
            // The night begins in a clearing.
            let place = Transform::from(random.point_in(Rect::centered(Vec2::ZERO, LAP)).clamp_length_min(130.0));
            let sprite = art.scenery.0.clone().with_frame(frame).with_flip(random.chance(0.5), false);
            let mut thing = commands.spawn((sprite, art.scenery.1.clone(), YSort::default(), Repeats(LAP)));
            thing.insert(place.with_scale(random.range(0.9..1.25)));
            if let Some((range, color)) = light {
                thing.insert(Light::point(range).with_color(color).with_intensity(0.9));
            }
        }
    }
}

fn watch(
    camera: Single<(&mut Camera, &mut Transform), Without<Hero>>,
    hero: Single<&Transform, With<Hero>>,
    night: Res<Night>,
) {
    let (mut camera, mut view) = camera.into_inner();
    // The width of the horde goes by the root of its number.
    camera.zoom = 1.0 / (0.36 + 1.22 * (population(night.seconds) as f32 / MOST as f32).sqrt());
    view.position = hero.position - Vec2::Y * 8.0;
}

fn repeat(mut things: Query<(&mut Transform, &Repeats), Without<Hero>>, hero: Single<&Transform, With<Hero>>) {
    for (mut transform, Repeats(lap)) in &mut things {
        let away = (hero.position - transform.position) / *lap;
        if away.abs().max_element() > 0.5 {
            transform.position += away.round() * *lap;
        }
    }
}

fn brighten(mut sky: Single<&mut Light, With<Sky>>, night: Res<Night>) {
    sky.color = MIDNIGHT.mix(MORNING, ((night.seconds - DAWN + 22.0) / 25.0).clamp(0.0, 1.0).powi(2));
}
