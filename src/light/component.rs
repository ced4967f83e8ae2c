use std::f32::consts::FRAC_PI_4;

use bevy_ecs::prelude::*;

use crate::{
    Color,
    asset::Handle,
    camera::LayerMask,
    image::Image,
    math::{Vec3, vec3},
    transform::Transform,
};

/// A light at an entity's [`Transform`]. Any number of them can reach one thing.
///
/// Spot and directional lights shine along the entity's x axis. Its scale multiplies the range, height and radius of
/// a point or spot light, and `Visible`, `Opacity` and `Parallax` apply. The manual gives the lighting model.
#[derive(Component, Clone, Debug, PartialEq)]
#[require(Transform)]
pub struct Light {
    /// Where it shines.
    pub kind: LightKind,
    /// The colour of its diffuse light, or of an ambient light.
    pub color: Color,
    /// The colour of its highlights, if that is another.
    pub specular: Option<Color>,
    /// Light that it adds wherever it reaches, whichever way things face and in shadow too. It is black by default.
    pub ambient: Color,
    /// What all three colours are multiplied by. Below 0, it darkens.
    pub intensity: f32,
    /// How far it reaches. For a directional light, that is how long shadows are.
    pub range: f32,
    /// How far above the plane it is. The lower it is, the more it picks out bumps, and the less it lights what is flat.
    pub height: f32,
    /// How far a spot or directional light points down at the plane, in radians.
    pub tilt: f32,
    /// At distance d, it is divided by x + y·d + z·d². All zeros count as (1, 0, 0), which is the default.
    pub attenuation: Vec3,
    /// Whether it stops at its range without fading first.
    pub abrupt: bool,
    /// The layers that it lights.
    pub layers: LayerMask,
    /// A picture that it shines through, which turns with it. It spans twice the range, or for a directional light
    /// repeats at its own size. The default handle stands for none.
    pub cookie: Handle<Image>,
    /// Whether [`Occluder`](super::Occluder)s block it.
    pub shadows: bool,
    /// The size of the lamp itself: the larger, the softer its shadows, and 0 makes them hard. A directional light
    /// looks as a lamp of this radius would from 256 pixels away.
    pub radius: f32,
}

/// Where a [`Light`] shines.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum LightKind {
    /// Everywhere alike. Ambient lights add up, and a layer that none reaches has white.
    Ambient,
    /// All around.
    Point,
    /// In a cone.
    Spot {
        /// The full angle within which it is at its brightest. It counts as no more than `outer`.
        inner: f32,
        /// The full angle outside which it is dark.
        outer: f32,
        /// The exponent of the fade between them.
        falloff: f32,
    },
    /// One way, as the sun does.
    Directional,
}

impl Light {
    /// Light from all sides, in place of the default white.
    pub fn ambient(color: Color) -> Self {
        Self { kind: LightKind::Ambient, color, ..Self::point(0.0) }
    }

    /// A white light that fades to nothing at `range`. Its height is a third of that, and its radius a twentieth.
    pub fn point(range: f32) -> Self {
        Self {
            kind: LightKind::Point,
            color: Color::WHITE,
            specular: None,
            ambient: Color::BLACK,
            intensity: 1.0,
            range,
            height: range / 3.0,
            tilt: 0.0,
            attenuation: Vec3::X,
            abrupt: false,
            layers: LayerMask::ALL,
            cookie: Handle::default(),
            shadows: false,
            radius: range / 20.0,
        }
    }

    /// A beam whose full `angle` is in radians, held low and aimed a third of the way along its range, as a torch is.
    /// It starts with an intensity of 3, since it meets the plane at a slant.
    pub fn spot(range: f32, angle: f32) -> Self {
        let kind = LightKind::Spot { inner: angle / 2.0, outer: angle, falloff: 1.0 };
        Self { kind, height: range / 9.0, tilt: (1.0f32 / 3.0).atan(), intensity: 3.0, ..Self::point(range) }
    }

    /// Light from far away, tilted by 45°, whose shadows are 2,048 pixels long.
    pub fn directional() -> Self {
        Self { kind: LightKind::Directional, tilt: FRAC_PI_4, radius: 6.0, ..Self::point(2048.0) }
    }

    /// Sets [`Light::color`].
    pub fn with_color(self, color: Color) -> Self {
        Self { color, ..self }
    }

    /// Sets [`Light::specular`].
    pub fn with_specular(self, specular: Color) -> Self {
        Self { specular: Some(specular), ..self }
    }

    /// Sets [`Light::ambient`](#structfield.ambient).
    pub fn with_ambient(self, ambient: Color) -> Self {
        Self { ambient, ..self }
    }

    /// Sets [`Light::intensity`].
    pub fn with_intensity(self, intensity: f32) -> Self {
        Self { intensity, ..self }
    }

    /// Sets [`Light::range`], and nothing else.
    pub fn with_range(self, range: f32) -> Self {
        Self { range, ..self }
    }

    /// Sets [`Light::height`].
    pub fn with_height(self, height: f32) -> Self {
        Self { height, ..self }
    }

    /// Sets [`Light::tilt`].
    pub fn with_tilt(self, tilt: f32) -> Self {
        Self { tilt, ..self }
    }

    /// Makes it a [`LightKind::Spot`] with this cone.
    pub fn with_cone(self, inner: f32, outer: f32, falloff: f32) -> Self {
        Self { kind: LightKind::Spot { inner, outer, falloff }, ..self }
    }

    /// Sets [`Light::attenuation`].
    pub fn with_attenuation(self, constant: f32, linear: f32, quadratic: f32) -> Self {
        Self { attenuation: vec3(constant, linear, quadratic), ..self }
    }

    /// Sets [`Light::abrupt`](#structfield.abrupt).
    pub fn abrupt(self) -> Self {
        Self { abrupt: true, ..self }
    }

    /// Sets [`Light::layers`].
    pub fn with_layers(self, layers: LayerMask) -> Self {
        Self { layers, ..self }
    }

    /// Sets [`Light::cookie`].
    pub fn with_cookie(self, cookie: Handle<Image>) -> Self {
        Self { cookie, ..self }
    }

    /// Sets [`Light::shadows`].
    pub fn with_shadows(self) -> Self {
        Self { shadows: true, ..self }
    }

    /// Sets [`Light::radius`].
    pub fn with_radius(self, radius: f32) -> Self {
        Self { radius, ..self }
    }
}
