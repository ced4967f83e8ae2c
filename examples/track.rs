//! A kart race on a flat tile map, seen in perspective. Left and right steer, and down brakes.

use std::f32::consts::{FRAC_PI_2, PI};

use kineo::{
    math::{nearest_on_line, sides},
    prelude::*,
};

const DUSK: Color = Color::hex(0xf7b98b);
const TILE: f32 = 64.0;
const HALF_WIDTH: f32 = 170.0;
/// In tiles, from the start.
#[rustfmt::skip]
const CORNERS: [(f32, f32); 15] = [
    (0.0, 0.0), (0.0, 12.0), (-12.0, 24.0), (-12.0, 40.0), (-22.0, 50.0), (-40.0, 50.0), (-52.0, 38.0), (-52.0, 24.0),
    (-38.0, 10.0), (-38.0, -2.0), (-50.0, -14.0), (-50.0, -28.0), (-40.0, -38.0), (-18.0, -38.0), (0.0, -20.0),
];

/// The player's, with its speed.
#[derive(Component)]
struct Driver(f32);

/// How far round the track it is, and how far to the right.
#[derive(Component)]
struct Rival(f32, f32);

#[derive(Component)]
struct Coin;

fn main() -> AppExit {
    App::new()
        .add_plugins(DefaultPlugins)
        .add_systems(Startup, (lay_track, dress, line_up))
        .add_systems(Update, (drive, race, spin))
        .run()
}

/// The sides of the course, in pixels.
fn legs() -> impl Iterator<Item = [Vec2; 2]> + Clone {
    sides(&CORNERS).map(|ends| ends.map(|(x, y)| vec2(x, y) * TILE))
}

fn lap() -> f32 {
    legs().map(|[a, b]| a.distance(b)).sum()
}

/// A place some way past the start, and to the right of the middle of the road. It cuts the corners a little.
fn course(along: f32, right: f32) -> Vec2 {
    let point = |along: f32| {
        let go = |(place, left): (Vec2, f32), [a, b]: [Vec2; 2]| {
            (place.move_towards(b, left), (left - a.distance(b)).max(0.0))
        };
        legs().fold((Vec2::ZERO, along.rem_euclid(lap())), go).0
    };
    let [behind, here, ahead] = [-140.0, 0.0, 140.0].map(|further| point(along + further));
    (behind + here + ahead) / 3.0 + (ahead - behind).normalize().perp() * right
}

fn off_course(place: Vec2) -> f32 {
    legs().map(|leg| nearest_on_line(place, leg).distance(place)).fold(f32::MAX, f32::min)
}

fn lay_track(mut commands: Commands, assets: Res<Assets>) {
    let tileset = Tileset::new(assets.load("track/tiles.png"), Grid::new(64, 64), 18, 1);
    let mut ground = TileLayer::new(TileGrid::orthogonal(TILE, TILE), tileset);
    for cell in (-110..120).flat_map(|y| (-120..70).map(move |x| ivec2(x, y))) {
        let paved =
            |bit: i32| u32::from(off_course((cell + ivec2(bit % 2, bit / 2)).as_vec2() * TILE) < HALF_WIDTH) << bit;
        let index = match (0..4).map(paved).sum() {
            0 if (cell.y >> 1) % 2 == 0 && off_course(cell.as_vec2() * TILE) > 300.0 => 16,
            15 if cell.y == 0 && cell.x > -9 => 17,
            corners => corners,
        };
        ground.set(cell, Tile::new(index));
    }
    commands.spawn((ground, Z(-1.0)));

    // The sky is a flat picture, with a camera of its own that draws first.
    let sky = Sprite::new(assets.load("track/sky.png")).with_size(1280.0, 256.0).with_anchor(Anchor::TOP);
    commands.spawn((sky, Tiling::default(), Layer(-1), Transform::at(0.0, -360.0)));
    commands.spawn((Camera::default().with_layers(LayerMask::only([-1])).with_background(DUSK).with_order(-1), Unlit));
    commands.spawn(Light::ambient(Color::hex(0xd0b4c4)));
}

fn dress(mut commands: Commands, assets: Res<Assets>, mut random: ResMut<Random>) {
    let trees = Sprite::new(assets.load("landscape/trees.png")).with_grid(3, 1).with_anchor(Anchor::BOTTOM);
    for _ in 0..1300 {
        let place = Transform::from(random.point_in(Rect::new(-5200.0, -4300.0, 7000.0, 9300.0)));
        if off_course(place.position) > 400.0 {
            let tree = trees.clone().with_frame(random.range(0..3));
            commands.spawn((tree, Billboard::Upright, place.with_scale(random.range(0.7..1.2))));
        }
    }
    let (post, warm) = (Shape::rounded_rect(7.0, 150.0, 3.0).with_fill(Color::hex(0x35305a)), Color::hex(0xffe2a0));
    for (along, side) in (0..60).map(|index| ((index as f32 + 0.5) / 60.0 * lap(), (index % 2 * 2 - 1) as f32)) {
        let bulb = (
            Shape::circle(11.0).with_fill(warm).with_stroke(8.0, warm.with_alpha(0.3)),
            Unlit,
            Transform::at(0.0, -152.0),
        );
        let light = Light::point(330.0).with_color(warm).with_intensity(0.75);
        let place = Transform::from(course(along, side * 260.0));
        commands.spawn((Billboard::Upright, light, place, children![(post.clone(), Transform::at(0.0, -75.0)), bulb]));
    }
    let coin = Shape::circle(13.0).with_fill(Color::hex(0xffd24a)).with_stroke(4.0, Color::hex(0xe08a1e));
    for along in (0..200).filter(|index| index % 20 < 5).map(|index| (index as f32 - 2.0) * lap() / 200.0) {
        let place = Transform::from(course(along, (along / 160.0).sin() * 80.0));
        commands.spawn((Coin, coin.clone(), Unlit, (Billboard::Upright, Tilt::default(), Elevation(30.0)), place));
    }

    // The gate is a flat drawing that has been stood up across the road, and stays so from any side.
    let pillar = |x| (Shape::rect(22.0, 200.0).with_fill(Color::hex(0xf4f0ea)), Transform::at(x, -100.0));
    let board = Shape::rounded_rect(520.0, 66.0, 14.0).with_fill(Color::hex(0xe8443e)).with_stroke(6.0, Color::WHITE);
    let banner = (board, Unlit, Transform::at(0.0, -200.0), children![Text::new("KINEO  CUP").with_size(48.0)]);
    let place = Transform::from(course(0.0, 0.0)).with_rotation(PI);
    commands.spawn((Tilt::pitch(FRAC_PI_2), place, children![pillar(-230.0), pillar(230.0), banner]));
}

fn line_up(mut commands: Commands, assets: Res<Assets>) {
    let karts =
        Sprite::new(assets.load("track/karts.png")).with_grid(4, 1).with_size(60.0, 54.0).with_anchor(Anchor::BOTTOM);
    let puff = Sprite::new(assets.load("starfall/glow.png")).with_size(22.0, 22.0);
    let dust = Emitter::new(puff, 24.0)
        .with_speed(10.0..40.0)
        .with_life(0.5)
        .with_heights([6.0, 26.0])
        .with_scales([0.5, 1.6]);
    let dust = dust.with_colors([Color::WHITE.with_alpha(0.5), Color::WHITE.with_alpha(0.0)]);
    let kart = |number: u32| {
        let shadow = Shape::circle(30.0).with_fill(Color::BLACK.with_alpha(0.35));
        children![shadow, (karts.clone().with_frame(number), Billboard::Facing), (dust.clone(), Billboard::Facing)]
    };
    for number in 1..4 {
        commands
            .spawn((Rival(number as f32 * 150.0 - 620.0, [0.0, -95.0, 85.0, -20.0][number as usize]), kart(number)));
    }
    let player =
        commands.spawn((Driver(0.0), Transform::from(course(-700.0, 0.0)).with_rotation(FRAC_PI_2), kart(0))).id();
    let camera = Camera::default().with_layers(LayerMask::only([0])).with_background(Color::TRANSPARENT);
    let lens =
        Perspective::looking(vec3(-210.0, 0.0, 105.0), vec3(0.0, 0.0, 72.0)).with_fov(0.9).with_range(10.0, 4500.0);
    commands.spawn((camera, lens, DistanceFog::linear(DUSK, 500.0, 4200.0), ChildOf(player)));
}

fn drive(
    kart: Single<(&mut Transform, &mut Driver)>,
    mut sky: Single<&mut Tiling>,
    (input, time): (Res<Input>, Res<Time>),
) {
    let ((mut transform, mut driver), way, seconds) = (kart.into_inner(), input.direction(), time.delta_secs());
    let top = if way.y > 0.0 {
        0.0
    } else if off_course(transform.position) < HALF_WIDTH {
        620.0
    } else {
        220.0
    };
    driver.0 += (top - driver.0) * (seconds * 1.2).min(1.0);
    transform.rotation += way.x * 1.3 * seconds;
    transform.position = transform.position + transform.forward() * driver.0 * seconds;
    sky.offset.x = transform.rotation * 745.0;
}

fn race(mut rivals: Query<(&mut Transform, &mut Rival)>, time: Res<Time>) {
    for (mut transform, mut rival) in &mut rivals {
        rival.0 += time.elapsed_secs().min(1.6) * 350.0 * time.delta_secs();
        transform.position = course(rival.0, rival.1);
    }
}

fn spin(mut coins: Query<&mut Tilt, With<Coin>>, time: Res<Time>) {
    coins.iter_mut().for_each(|mut tilt| *tilt = Tilt::yaw(time.elapsed_secs() * 3.0));
}
