//! The sky, which drifts by in layers.

use kineo::prelude::*;

use super::{FIELD, art::STEEL};

/// Moves left at `speed`, and comes round again after `lap` pixels.
#[derive(Component)]
#[require(Layer(-1))]
struct Drift {
    speed: f32,
    lap: f32,
}

pub fn plugin(app: &mut App) {
    app.add_systems(Startup, spawn).add_systems(Update, drift);
}

fn spawn(mut commands: Commands, assets: Res<Assets>, mut random: ResMut<Random>) {
    // Far things hardly move when the camera shakes.
    let far = Parallax::new(0.2);
    let sky = |x: f32, y: f32| (Sprite::new(assets.load("starfall/sky.png")), Transform::at(x, y));
    commands.spawn((
        sky(160.0, 90.0),
        Drift { speed: 5.0, lap: 640.0 },
        far,
        children![sky(-640.0, 0.0), sky(640.0, 0.0)],
    ));
    let star = Sprite::new(assets.load("starfall/stars.png")).with_grid(4, 1);
    let area = Rect::new(-100.0, 0.0, 520.0, FIELD.max.y);
    for _ in 0..26 {
        let twinkle = Flipbook::ping_pong([0, 0, 0, 1, 2, 3]).with_fps(random.range(3.0..8.0));
        commands.spawn((
            star.clone(),
            twinkle,
            Transform::from(random.point_in(area)),
            Drift { speed: 7.0, lap: 520.0 },
            far,
        ));
    }
    let planet = Sprite::new(assets.load("starfall/planet.png")).with_tint(Color::hex(0xa8a0d0));
    commands.spawn((planet, Transform::at(262.0, 134.0), Drift { speed: 8.5, lap: 760.0 }, far));
    for _ in 0..40 {
        let speed = random.range(50.0..220.0);
        let streak = Sprite::solid(STEEL.with_alpha(speed / 600.0), speed / 24.0, 1.0);
        commands.spawn((streak, Transform::from(random.point_in(area)), Drift { speed, lap: 520.0 }));
    }
}

fn drift(mut layers: Query<(&mut Transform, &Drift)>, time: Res<Time>) {
    for (mut transform, drift) in &mut layers {
        let left = FIELD.center().x - drift.lap / 2.0;
        transform.position.x =
            left + (transform.position.x - drift.speed * time.delta_secs() - left).rem_euclid(drift.lap);
    }
}
