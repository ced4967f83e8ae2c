//! When and where particles begin.

use super::{
    Emitter, Source, Spread,
    motion::{Flight, Particle, STEPS, Step},
};
use crate::{
    app::Random,
    math::{Affine2, Mat2, Vec2, Vec4, unit_vector, vec2},
};

pub struct Nursery {
    random: Random,
    /// The part of a particle that is owed.
    owed: f64,
    /// Where the emitter last was, without its scale.
    pub last: Option<Affine2>,
    /// The emitter's, when this was made.
    pub seed: Option<u64>,
}

impl Nursery {
    pub fn new(seed: Option<u64>, default_seed: u64) -> Self {
        Self { random: Random::seeded(seed.unwrap_or(default_seed)), owed: 0.0, last: None, seed }
    }

    /// Those that are born in a frame of `seconds`, up to `room`, as they are at its end.
    pub fn births<'a>(
        &'a mut self,
        emitter: &'a Emitter,
        steps: &'a [Step; STEPS],
        world: Affine2,
        seconds: f32,
        room: usize,
    ) -> impl Iterator<Item = Particle> + 'a {
        let (to, running) = (world.translation, seconds.min(emitter.duration.max(0.0)));
        let axes = Mat2::from_cols(world.matrix2.x_axis.normalize_or_zero(), world.matrix2.y_axis.normalize_or_zero());
        let now = Affine2::from_mat2_translation(axes, to);
        let Affine2 { matrix2: old, translation: from } = self.last.replace(now).unwrap_or(now);
        let turn = if old != axes && old.determinant() * axes.determinant() > 0.0 {
            axes.x_axis.angle_to(old.x_axis)
        } else {
            0.0
        };
        let by_distance = if emitter.duration > 0.0 { emitter.per_pixel * from.distance(to) } else { 0.0 };
        let due =
            f64::from((emitter.rate * running).max(0.0) + by_distance.max(0.0)).min(Emitter::MAX_PARTICLES as f64);
        let before = self.owed;
        self.owed = (before + due).fract();

        // Each is born at its own moment of the frame, and where the emitter then was.
        let moments = (1..=(before + due) as usize).map(move |number| ((number as f64 - before) / due) as f32);
        let moments =
            moments.map(move |share| (share, seconds - running * share)).chain((0..emitter.burst).map(|_| (1.0, 0.0)));
        let born = moments.take(room).map(move |(share, since)| {
            let axes = if turn == 0.0 { axes } else { Mat2::from_angle(turn * (1.0 - share)) * axes };
            let space = if emitter.local {
                Affine2::IDENTITY
            } else {
                Affine2::from_mat2_translation(axes, from.lerp(to, share))
            };
            particle(emitter, space, &mut self.random).after(&Flight::new(emitter, since), steps)
        });
        born.filter(|particle| particle.age < 1.0 && Vec4::from(particle.motion).is_finite())
    }
}

fn particle(emitter: &Emitter, space: Affine2, random: &mut Random) -> Particle {
    let mut draw = |Spread(a, b): Spread| if a == b { a } else { a + (b - a) * random.range(0.0..1.0) };
    let (unit, turn) = (Spread(0.0, 1.0), Spread(0.0, std::f32::consts::TAU));
    let place = match emitter.source {
        Source::Point => Vec2::ZERO,
        Source::Disc(radius) => unit_vector(draw(turn)) * radius * draw(unit).sqrt(),
        Source::Ring(radius) => unit_vector(draw(turn)) * radius,
        Source::Rect(size) => (vec2(draw(unit), draw(unit)) - 0.5) * size,
    };
    let direction =
        emitter.direction.unwrap_or_else(|| if place == Vec2::ZERO { draw(turn) } else { place.to_angle() });
    let velocity = unit_vector(direction + (draw(unit) - 0.5) * emitter.fan) * draw(emitter.speed);
    Particle {
        motion: Vec4::from((space.transform_point2(place), space.transform_vector2(velocity))).into(),
        age: 0.0,
        // One with no life is gone at once, since its age is then NaN or infinite.
        pace: draw(emitter.life).max(0.0).recip(),
        angle: draw(emitter.angle),
        spin: draw(emitter.spin),
        scale: draw(emitter.scale),
        pick: if emitter.plays_frames { 0 } else { (draw(unit) * 65_536.0) as u16 },
    }
}
