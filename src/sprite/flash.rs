use bevy_ecs::prelude::*;
use bevy_time::Time;

use crate::{
    Color,
    render::{Blend, Quad},
};

/// Fills an entity's sprite with one colour, as when it is hit. It fades, and then removes itself.
///
/// ```
/// # use kineo::prelude::*;
/// # fn hit(mut commands: Commands, enemy: Entity) {
/// commands.entity(enemy).insert(Flash::new(Color::WHITE, 0.15));
/// # }
/// ```
#[derive(Component, Clone, Copy, Debug, PartialEq)]
pub struct Flash {
    color: Color,
    seconds: f32,
    /// `None` until it has been shown, so that even the shortest flash is seen in full.
    age: Option<f32>,
}

impl Flash {
    /// A flash that fades over `seconds`. The alpha of `color` is its strength. With `f32::INFINITY` it stays.
    pub fn new(color: Color, seconds: f32) -> Self {
        Self { color, seconds, age: None }
    }

    /// A dimmed quad and a silhouette to add over it, which together are `quad` mixed with the flash's colour.
    ///
    /// A material may add light that no tint dims, so there the silhouette covers the quad instead.
    #[inline]
    pub(super) fn split(&self, quad: Quad, has_material: bool) -> [Quad; 2] {
        let left = 1.0 - self.age.filter(|&age| age > 0.0).map_or(0.0, |age| age / self.seconds);
        let (amount, tint) = ((self.color.a * left).clamp(0.0, 1.0), Color::from_bytes(quad.tint));
        let silhouette =
            Quad { tint: self.color.with_alpha(amount * tint.a).to_bytes(), look: quad.look.silhouette(), ..quad };
        if has_material {
            return [quad, silhouette];
        }
        let dimmed = Quad { tint: tint.mix(Color::BLACK.with_alpha(tint.a), amount).to_bytes(), ..quad };
        [dimmed, Quad { look: silhouette.look.with_blend(Blend::Add), ..silhouette }]
    }
}

pub(super) fn fade(mut commands: Commands, mut flashes: Query<(Entity, &mut Flash)>, time: Res<Time>) {
    for (entity, mut flash) in &mut flashes {
        let age = flash.age.map_or(0.0, |age| age + time.delta_secs());
        flash.age = Some(age);
        if age > 0.0 && age >= flash.seconds.max(0.0) {
            commands.entity(entity).try_remove::<Flash>();
        }
    }
}
