use crate::{
    Color,
    math::{Rect, Vec2, Vec3, Vec4},
    transform::Transform,
};

/// A value that a [`Tween`](super::Tween) can change.
pub trait Tweenable: Clone + Send + Sync + 'static {
    /// The value `amount` of the way from `from` to `to`. Some easings give amounts below 0 or above 1.
    fn between(from: &Self, to: &Self, amount: f32) -> Self;
}

macro_rules! tweenable {
    ($($($type:ty),* => |$from:ident, $to:ident, $amount:ident| $value:expr;)*) => {$($(
        impl Tweenable for $type {
            #[inline]
            fn between(&$from: &Self, &$to: &Self, $amount: f32) -> Self {
                $value
            }
        }
    )*)*};
}

tweenable! {
    f32, Vec2, Vec3, Vec4 => |from, to, amount| from + (to - from) * amount;
    f64 => |from, to, amount| from + (to - from) * f64::from(amount);
    i8, i16, i32, i64, u8, u16, u32, u64, usize => |from, to, amount| {
        f64::between(&(from as f64), &(to as f64), amount).round() as Self
    };
    Color => |from, to, amount| from.mix(to, amount);
    Rect => |from, to, amount| Self { min: from.min.lerp(to.min, amount), max: from.max.lerp(to.max, amount) };
    Transform => |from, to, amount| Self {
        position: Vec2::between(&from.position, &to.position, amount),
        rotation: f32::between(&from.rotation, &to.rotation, amount),
        scale: Vec2::between(&from.scale, &to.scale, amount),
    };
}
