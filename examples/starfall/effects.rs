//! Fire, sparks and shaking.

use kineo::prelude::*;

use super::art::{Art, GOLD};

/// Something of this radius has blown up.
#[derive(Event)]
pub struct Explosion {
    pub at: Vec2,
    pub radius: f32,
}

/// Slows down, fades over `seconds`, and goes.
#[derive(Component)]
#[require(Opacity(1.0), Layer(1))]
struct Ember {
    velocity: Vec2,
    seconds: f32,
}

pub fn plugin(app: &mut App) {
    app.add_observer(explode).add_systems(Update, fade);
}

fn explode(
    event: On<Explosion>,
    mut commands: Commands,
    art: Res<Art>,
    mut random: ResMut<Random>,
    mut shake: Single<&mut Shake>,
) {
    let Explosion { at, radius } = *event;
    let pixels = (radius * radius / 70.0).min(6.0);
    shake.start(pixels, pixels / 5.0);
    commands.spawn((
        art.glow(Color::hex(0xff8a3d), radius * 9.0),
        Transform::from(at),
        Ember { velocity: Vec2::ZERO, seconds: 0.4 },
    ));
    for _ in 0..(radius * radius / 50.0).max(1.0) as u32 {
        let place = Transform::from(at + random.direction() * random.range(0.0..radius - 6.0) * 1.5);
        let blast = art.blast.clone().with_flip(random.chance(0.5), random.chance(0.5));
        let fps = random.range(130.0..200.0) / radius;
        commands.spawn((blast, Flipbook::once(0..8).with_fps(fps).despawning(), place, Layer(1)));
    }
    for _ in 0..radius as u32 * 2 {
        let ember =
            Ember { velocity: random.direction() * random.range(4.0..18.0) * radius, seconds: random.range(0.4..0.9) };
        commands.spawn((Sprite::solid(GOLD, 1.0, 1.0), Transform::from(at), ember));
    }
}

fn fade(mut commands: Commands, mut embers: Query<(Entity, &mut Transform, &mut Opacity, &Ember)>, time: Res<Time>) {
    for (entity, mut transform, mut opacity, ember) in &mut embers {
        transform.position += ember.velocity * opacity.0 * time.delta_secs();
        opacity.0 -= time.delta_secs() / ember.seconds;
        if opacity.0 <= 0.0 {
            commands.entity(entity).despawn();
        }
    }
}
