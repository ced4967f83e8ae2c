//! How many animated sprites can this machine draw? Hold the left button to add moths, and right-click to clear them.

use kineo::prelude::*;

const SCREEN: Rect = Rect::new(0.0, 0.0, 1280.0, 720.0);

#[derive(Component)]
struct Moth {
    speed: f32,
    /// Radians a second.
    turn: f32,
}

fn main() -> AppExit {
    App::new()
        .add_plugins(DefaultPlugins)
        .insert_resource(ClearColor(Color::hex(0x141335)))
        .add_systems(Update, (release, clear, fly, show_count))
        .run()
}

fn release(
    mut commands: Commands,
    (input, cursor, assets): (Res<Input>, Res<Cursor>, Res<Assets>),
    mut random: ResMut<Random>,
    moths: Query<(), With<Moth>>,
) {
    let pouring = input.held(MouseButton::Left) || input.pressed(MouseButton::Left);
    let (count, area) = match (pouring, moths.is_empty()) {
        (true, _) => (250, Rect::centered(cursor.world, Vec2::splat(20.0))),
        (false, true) => (500, SCREEN),
        (false, false) => return,
    };
    let sprite = Sprite::new(assets.load("moth.png")).with_grid(8, 1);
    for _ in 0..count {
        let (position, size) = (random.point_in(area), random.range(0.4..1.0));
        let color = Color::hsv(170.0 + position.x / 5.5 + random.range(-25.0..25.0), 0.6, 0.5 + size / 2.0);
        commands.spawn((
            Moth { speed: random.range(70.0..160.0) * size, turn: random.range(-1.0..1.0) },
            sprite.clone().with_tint(color),
            Flipbook::looping(0..8).with_fps(random.range(14.0..30.0)),
            Transform::from(position).with_rotation(random.direction().to_angle()).with_scale(size),
            Z(size),
        ));
    }
}

fn clear(mut commands: Commands, input: Res<Input>, moths: Query<Entity, With<Moth>>) {
    if input.pressed(MouseButton::Right) {
        moths.iter().for_each(|moth| commands.entity(moth).despawn());
    }
}

fn fly(mut moths: Query<(&mut Transform, &Moth)>, time: Res<Time>) {
    let area = SCREEN.grown(20.0);
    for (mut transform, moth) in &mut moths {
        transform.rotation += moth.turn * time.delta_secs();
        let step = transform.forward() * moth.speed * time.delta_secs();
        transform.position += step;
        if !area.contains(transform.position) {
            transform.position = area.min + (transform.position - area.min).rem_euclid(area.size());
        }
    }
}

fn show_count(mut window: ResMut<Window>, stats: Res<FrameStats>, time: Res<Time<Real>>, mut since: Local<(u32, f32)>) {
    let (frames, seconds) = (since.0 + 1, since.1 + time.delta_secs());
    *since = (frames, seconds);
    if seconds > 0.5 {
        let (moths, calls, fps) = (stats.drawn + stats.culled, stats.draw_calls, frames as f32 / seconds);
        window.title = format!("Click for more: {moths} moths, {calls} draw call, {fps:.0} frames a second");
        *since = (0, 0.0);
    }
}
