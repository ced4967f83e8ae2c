use std::f32::consts::{FRAC_PI_2, TAU};

/// How a tween's progress follows its time. Both go from 0 to 1, and progress may overshoot on the way.
///
/// `IN` starts slowly, `OUT` ends slowly, and `IN_OUT` does both. Any function will do: `Ease(|t| t.sqrt())`.
#[derive(Clone, Copy, Debug)]
pub struct Ease(pub fn(f32) -> f32);

macro_rules! families {
    ($($what:literal $in:ident $out:ident $both:ident = $curve:expr;)*) => {$(
        #[doc = concat!($what, ", at the start.")]
        pub const $in: Self = Self($curve);
        #[doc = concat!($what, ", at the end.")]
        pub const $out: Self = Self(|t| 1.0 - Self::$in.at(1.0 - t));
        #[doc = concat!($what, ", at both ends.")]
        pub const $both: Self = Self(|t| {
            let half = Self::$in.at(t.min(1.0 - t) * 2.0) / 2.0;
            if t < 0.5 { half } else { 1.0 - half }
        });
    )*};
}

impl Ease {
    /// A steady pace.
    pub const LINEAR: Self = Self(|t| t);

    families! {
        "A quarter of a sine wave" SINE_IN SINE_OUT SINE_IN_OUT = |t| 1.0 - (t * FRAC_PI_2).cos();
        "The square" QUAD_IN QUAD_OUT QUAD_IN_OUT = |t| t * t;
        "The cube" CUBIC_IN CUBIC_OUT CUBIC_IN_OUT = |t| t * t * t;
        "The fourth power" QUART_IN QUART_OUT QUART_IN_OUT = |t| t * t * t * t;
        "The fifth power" QUINT_IN QUINT_OUT QUINT_IN_OUT = |t| t * t * t * t * t;
        "Ten doublings" EXPO_IN EXPO_OUT EXPO_IN_OUT = doublings;
        "A quarter of a circle" CIRC_IN CIRC_OUT CIRC_IN_OUT = |t| 1.0 - (1.0 - t * t).max(0.0).sqrt();
        "An overshoot" BACK_IN BACK_OUT BACK_IN_OUT = |t| t * t * (t + 1.70158 * (t - 1.0));
        "A spring's wobble" ELASTIC_IN ELASTIC_OUT ELASTIC_IN_OUT = |t| doublings(t) * ((1.0 - t) * TAU / 0.3).cos();
        "Three bounces" BOUNCE_IN BOUNCE_OUT BOUNCE_IN_OUT = bounces;
    }

    /// The progress at time `t`, from 0 to 1.
    #[inline]
    pub fn at(self, t: f32) -> f32 {
        self.0(t)
    }
}

fn doublings(t: f32) -> f32 {
    if t > 0.0 { (10.0 * t - 10.0).exp2() } else { 0.0 }
}

/// The highest of four arcs, each twice as wide as the one before. The last is cut off at its top.
fn bounces(t: f32) -> f32 {
    let arcs = [(1.0, 1.0), (4.0, 2.0), (10.0, 4.0), (22.0, 8.0)];
    arcs.iter().map(|(middle, radius)| (radius * radius - (22.0 * t - middle).powi(2)) / 64.0).fold(0.0, f32::max)
}
