//! A fox in a foggy valley. The arrow keys walk and turn, and M shows the map.

use std::f32::consts::FRAC_PI_2;

use kineo::prelude::*;

const HAZE: Color = Color::hex(0xcfe0ea);
// The layers below the trees'.
const SKY: i8 = -3;
const LAND: i8 = -2;
const WATER: i8 = -1;
const SPACING: f32 = 20.0;
const START: Vec2 = vec2(3900.0, 4900.0);

/// What the camera follows. It walks along its x axis.
#[derive(Component)]
struct Walker;

#[derive(Component)]
struct Sky;

fn main() -> AppExit {
    App::new()
        .add_plugins(DefaultPlugins)
        .add_systems(Startup, setup)
        .add_systems(Update, (plant, (walk, look).chain(), show_map))
        .run()
}

fn setup(mut commands: Commands, assets: Res<Assets>) {
    let picture = |name: &str| assets.load(format!("landscape/{name}.png"));
    let terrain = Terrain::new(assets.load("landscape/heights.png"), SPACING, -70.0..1030.0)
        .with_layer(TerrainLayer::new(picture("grass")))
        .with_layer(TerrainLayer::solid(Color::hex(0xe0cf9a)).at_heights(..8.0))
        .with_layer(TerrainLayer::solid(Color::hex(0x1f6690)).at_heights(..-14.0))
        .with_layer(TerrainLayer::new(picture("rock")).with_scale(3.0).on_slopes(0.62..))
        .with_layer(TerrainLayer::solid(Color::hex(0xfafcff)).at_heights(600.0..).on_slopes(..0.9))
        .with_layer(TerrainLayer::stretched(picture("shade")))
        .with_softness(0.025)
        .with_shading(vec3(-0.94, -0.34, 0.8), 0.55);
    commands.spawn((terrain, Layer(LAND)));
    // It lies at height 0, so the terrain hides all of it but the lake.
    let water = Sprite::new(picture("water")).with_size(3200.0, 2800.0).with_tint(Color::WHITE.with_alpha(0.7));
    commands.spawn((water, Tiling::scaled(2.0), Layer(WATER), Transform::at(3840.0, 3400.0)));

    // The sky is a flat picture, with a camera of its own that draws first.
    let sky = Sprite::new(picture("sky")).with_size(1280.0, 400.0).with_anchor(Anchor::BOTTOM);
    commands.spawn((sky, Tiling::scaled(400.0 / 256.0), Layer(SKY), Sky));
    commands.spawn(Camera::default().with_layers(LayerMask::only([SKY])).with_background(HAZE));

    let camera = Camera::default().with_layers(LayerMask::except([SKY])).with_background(Color::TRANSPARENT);
    let lens = Perspective::tilted(0.0).with_fov(0.85).with_range(8.0, 6000.0);
    let fox = (Skeleton::new(assets.load("skeleton/wanderer_ske.json")), Transform::IDENTITY.with_scale(0.5));
    commands.spawn((
        (Walker, Transform::from(START).with_rotation(-FRAC_PI_2)),
        children![(camera, lens, DistanceFog::squared(HAZE, 1.0 / 3300.0)), (fox, Billboard::Facing, OnTerrain(0.0))],
    ));
}

/// Scatters trees and flowers over gentle, dry ground, once the map has loaded.
fn plant(mut commands: Commands, terrain: Single<&Terrain>, assets: Res<Assets>, mut planted: Local<bool>) {
    if *planted || terrain.map.get().is_none() {
        return;
    }
    *planted = true;
    let trees = Sprite::new(assets.load("landscape/trees.png")).with_grid(3, 1).with_anchor(vec2(0.5, 0.97));
    let plants = Sprite::new(assets.load("landscape/plants.png")).with_grid(4, 1).with_anchor(vec2(0.5, 0.92));
    let (mut random, height) = (Random::seeded(3), |place: Vec2| terrain.height_at(place).unwrap_or(0.0));
    for number in 0..1700 {
        // Each is a grove or a patch of one kind.
        let (is_tree, area) = (number < 420, Rect::centered(Vec2::splat(3840.0), Vec2::splat(5000.0)));
        let middle = random.point_in(area);
        let kind = if !is_tree {
            random.range(0..4)
        } else if height(middle) > 150.0 {
            0
        } else {
            random.range(0..3)
        };
        for _ in 0..random.range(3..12) {
            let place = middle + random.direction() * random.range(0.0..if is_tree { 190.0 } else { 70.0 });
            let slope = vec2(height(place + Vec2::X), height(place + Vec2::Y)) - height(place);
            if (20.0..480.0).contains(&height(place))
                && slope.length() < 0.55
                && (!is_tree || place.distance(START) > 330.0)
            {
                let (sprite, scale) =
                    if is_tree { (&trees, random.range(0.45..0.8)) } else { (&plants, random.range(0.2..0.36)) };
                let sprite = sprite.clone().with_frame(kind).with_tint(Color::WHITE.times(random.range(0.85..1.0)));
                commands.spawn((sprite, Billboard::Upright, OnTerrain(0.0), Transform::from(place).with_scale(scale)));
            }
        }
    }
}

fn walk(
    mut walker: Single<&mut Transform, With<Walker>>,
    fox: Single<(&mut Skeleton, &mut Transform), Without<Walker>>,
    (input, time, terrains): (Res<Input>, Res<Time>, Terrains),
) {
    let (way, seconds) = (input.direction(), time.delta_secs());
    walker.rotation += way.x * 1.6 * seconds;
    let next = walker.position - walker.forward() * way.y * 220.0 * seconds;
    if terrains.height_at(next).is_some_and(|height| height > -4.0) {
        walker.position = next;
    }
    let (mut skeleton, mut place) = fox.into_inner();
    skeleton.play(if way == Vec2::ZERO { "idle" } else { "walk" });
    if way.x != 0.0 {
        place.scale.x = place.scale.x.copysign(way.x);
    }
}

/// Keeps the eye behind the walker and above the ground, and the sky on the horizon.
fn look(
    walker: Single<&Transform, With<Walker>>,
    mut lens: Single<&mut Perspective>,
    sky: Single<(&mut Transform, &mut Tiling), (With<Sky>, Without<Walker>)>,
    terrain: Single<&Terrain>,
) {
    let ground = |back: f32| terrain.height_at(walker.position - walker.forward() * back).unwrap_or(0.0).max(0.0);
    let (eye, target) =
        (vec3(-280.0, 0.0, (ground(0.0) + 135.0).max(ground(280.0) + 50.0)), Vec3::Z * (ground(0.0) + 95.0));
    (lens.eye, lens.target) = (Eye::At(eye), target);
    let (focal, (mut transform, mut tiling)) = (360.0 / (lens.fov / 2.0).tan(), sky.into_inner());
    transform.position.y = focal * (eye.z - target.z) / eye.x;
    tiling.offset.x = walker.rotation * focal / tiling.scale.x;
}

/// An ordinary camera sees the same terrain as shaded relief.
fn show_map(
    mut commands: Commands,
    input: Res<Input>,
    walker: Single<Entity, With<Walker>>,
    mut shown: Local<Option<Entity>>,
) {
    if !input.pressed(Key::M) {
        return;
    }
    let map = Camera::default().with_viewport(Rect::new(0.66, 0.04, 0.32, 0.5)).with_zoom(0.08).with_order(1);
    match shown.take() {
        Some(map) => commands.entity(map).despawn(),
        None => *shown = Some(commands.spawn((map.with_layers(LayerMask::only([LAND, 0])), Follow::new(*walker))).id()),
    }
}
