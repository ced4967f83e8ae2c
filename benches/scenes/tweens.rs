//! Entities that swing between two places, by tweens and by a system that is written for just that. None is drawn.

use kineo::prelude::*;

use crate::{data, scenes::Scene};

pub const SCENES: &[Scene] = &[
    Scene { name: "tweens", count: 100_000, build: tweens },
    Scene { name: "tweens-by-hand", count: 100_000, build: by_hand },
];

#[derive(Component)]
struct Swing {
    from: Vec2,
    to: Vec2,
    seconds: f32,
    /// From 0 to 2, for there and back.
    phase: f32,
}

fn swing(index: usize) -> Swing {
    let from = data::position(index);
    Swing { from, to: from + data::velocity(index), seconds: 0.6 + data::spin(index) / 5.0, phase: 0.0 }
}

fn tweens(app: &mut App, count: usize) {
    app.world_mut().spawn_batch((0..count).map(swing).map(|Swing { from, to, seconds, .. }| {
        let tween = Tween::to(|t: &mut Transform| &mut t.position, to, seconds);
        (Transform::from(from), tween.with_ease(Ease::QUAD_IN_OUT).yoyo().forever())
    }));
}

fn by_hand(app: &mut App, count: usize) {
    app.world_mut().spawn_batch((0..count).map(swing).map(|swing| (Transform::from(swing.from), swing)));
    app.add_systems(Update, |mut swings: Query<(&mut Transform, &mut Swing)>, time: Res<Time>| {
        swings.iter_mut().for_each(|(mut transform, mut swing)| {
            let phase = swing.phase + time.delta_secs() / swing.seconds;
            swing.phase = if phase < 2.0 { phase } else { phase - 2.0 };
            let t = 1.0 - (1.0 - swing.phase).abs();
            let half = 2.0 * t.min(1.0 - t).powi(2);
            transform.position = swing.from.lerp(swing.to, if t < 0.5 { half } else { 1.0 - half });
        });
    });
}
