//! The sunset, the sea, and all that the wind carries.

use kineo::{particles::Source, prelude::*};

use super::{
    FIELD, SEA_LEVEL, Wind,
    art::{Art, FLAME, GOLD},
};

/// The layer of what is far away.
pub const DISTANCE: i8 = -2;

/// Sails with the wind, by this share of it.
#[derive(Component)]
struct Cloud(f32);

/// Rolls by at so many pixels a second.
#[derive(Component)]
struct Waves(f32);

#[derive(Component)]
struct Leaves;

pub fn plugin(app: &mut App) {
    app.add_systems(Startup, spawn).add_systems(Update, blow);
}

fn spawn(mut commands: Commands, assets: Res<Assets>, art: Res<Art>, mut random: ResMut<Random>) {
    let far = |speed: f32| (Parallax(vec2(speed, 0.7 + speed * 0.3)), Layer(DISTANCE), Z(speed), Unlit);
    let band = |name, height| {
        let sprite = Sprite::new(assets.load(format!("salvo/{name}.png")));
        sprite.with_size(FIELD.x * 3.0, height).with_anchor(Anchor::TOP)
    };
    commands.spawn(Light::ambient(Color::hex(0xe4d4e8)));
    commands.spawn((band("sky", 1100.0), Transform::at(0.0, -640.0), far(0.0)));
    for _ in 0..240 {
        let star = Shape::circle(random.range(0.6..1.5)).with_fill(Color::WHITE.with_alpha(random.range(0.2..0.8)));
        commands.spawn((star, Transform::from(random.point_in(Rect::new(0.0, -700.0, 1600.0, 760.0))), far(0.05)));
    }
    commands.spawn((
        (art.glow.clone().with_tint(FLAME.with_alpha(0.7)).with_size(760.0, 760.0), Transform::at(520.0, 290.0)),
        (far(0.3), children![Shape::circle(74.0).with_fill(GOLD.mix(Color::WHITE, 0.55))]),
    ));
    for index in 0..16 {
        let cloud = Sprite::new(assets.load("salvo/clouds.png")).with_grid(1, 3).with_frame(index % 3);
        let (size, at) = (random.range(0.5..1.1), vec2(index as f32 * 160.0 - 300.0, random.range(-240.0..260.0)));
        let place = Transform::from(at).with_scale(size);
        commands.spawn((cloud.with_tint(Color::WHITE.with_alpha(size * 0.6)), Cloud(size * 0.4), place, far(0.32)));
    }
    for (speed, top, tint) in [(0.35, 250.0, 0xe8607a), (0.48, 315.0, 0xa62683), (0.62, 385.0, 0x562a84)] {
        let ridge = band("ridge", 512.0).with_tint(Color::hex(tint)).with_flip(speed == 0.48, false);
        commands.spawn((ridge, Tiling::default(), Transform::at(top * 7.0 - 1500.0, top), far(speed)));
    }
    for (layer, top, speed) in [(-1, -26.0, 14.0), (2, -14.0, -20.0), (2, 8.0, 28.0)] {
        let place = Transform::at(FIELD.x / 2.0, SEA_LEVEL + top);
        commands.spawn((band("sea", 126.0), Tiling::default(), Waves(speed), place, Layer(layer)));
    }
    let leaves = Emitter::new(art.leaf.clone().with_tint(Color::hex(0xff9ec4)), 36.0)
        .with_source(Source::Rect(FIELD * 1.3))
        .with_life(4.0..6.0)
        .with_speed(0.0..30.0)
        .with_drag(1.0)
        .with_scale(2.5..4.5)
        .with_scales([0.0, 1.0, 1.0, 1.0, 0.0])
        .with_spin(-5.0..5.0);
    commands.spawn((Leaves, leaves, Transform::at(FIELD.x / 2.0, 150.0), Layer(-1)));
}

fn blow(
    (mut clouds, mut waves): (Query<(&Cloud, &mut Transform)>, Query<(&Waves, &mut Tiling)>),
    mut leaves: Single<&mut Emitter, With<Leaves>>,
    (wind, time): (Res<Wind>, Res<Time>),
) {
    leaves.gravity = vec2(wind.0 * 2.5, 24.0);
    for (cloud, mut place) in &mut clouds {
        place.position.x = (place.position.x + 300.0 + wind.0 * cloud.0 * time.delta_secs()).rem_euclid(2560.0) - 300.0;
    }
    for (waves, mut tiling) in &mut waves {
        tiling.offset.x = waves.0 * time.elapsed_secs_wrapped();
    }
}
