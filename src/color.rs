//! Colours.

use glam::{Vec3, Vec4};

/// An sRGB colour with straight alpha. Channels run from 0 to 1.
///
/// Colours blend as sRGB, so a picture looks as it does in a paint program or a browser.
#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct Color {
    /// Red.
    pub r: f32,
    /// Green.
    pub g: f32,
    /// Blue.
    pub b: f32,
    /// Opacity.
    pub a: f32,
}

impl Color {
    /// Nothing at all.
    pub const TRANSPARENT: Self = Self::rgba(0.0, 0.0, 0.0, 0.0);
    /// `#000000`
    pub const BLACK: Self = Self::hex(0x000000);
    /// `#808080`
    pub const GRAY: Self = Self::hex(0x808080);
    /// `#ffffff`, which as a tint changes nothing.
    pub const WHITE: Self = Self::hex(0xffffff);
    /// `#ff0000`
    pub const RED: Self = Self::hex(0xff0000);
    /// `#ffa500`
    pub const ORANGE: Self = Self::hex(0xffa500);
    /// `#ffff00`
    pub const YELLOW: Self = Self::hex(0xffff00);
    /// `#00ff00`
    pub const GREEN: Self = Self::hex(0x00ff00);
    /// `#00ffff`
    pub const CYAN: Self = Self::hex(0x00ffff);
    /// `#0000ff`
    pub const BLUE: Self = Self::hex(0x0000ff);
    /// `#ff00ff`
    pub const MAGENTA: Self = Self::hex(0xff00ff);

    /// An opaque colour.
    pub const fn rgb(r: f32, g: f32, b: f32) -> Self {
        Self::rgba(r, g, b, 1.0)
    }

    /// A colour with an opacity.
    pub const fn rgba(r: f32, g: f32, b: f32, a: f32) -> Self {
        Self { r, g, b, a }
    }

    /// An opaque colour written as `0xRRGGBB`.
    pub const fn hex(rgb: u32) -> Self {
        let [_, r, g, b] = rgb.to_be_bytes();
        Self::from_bytes([r, g, b, 255])
    }

    /// A colour from red, green, blue and alpha bytes.
    #[inline]
    pub const fn from_bytes([r, g, b, a]: [u8; 4]) -> Self {
        Self::rgba(r as f32 / 255.0, g as f32 / 255.0, b as f32 / 255.0, a as f32 / 255.0)
    }

    /// An opaque colour from a hue in degrees, and saturation and value from 0 to 1.
    pub fn hsv(hue: f32, saturation: f32, value: f32) -> Self {
        let channel = |peak: f32| {
            let sixths_from_peak = ((hue - peak) / 60.0 + 3.0).rem_euclid(6.0) - 3.0;
            value * (1.0 - saturation * (sixths_from_peak.abs() - 1.0).clamp(0.0, 1.0))
        };
        Self::rgb(channel(0.0), channel(120.0), channel(240.0))
    }

    /// The same colour with another opacity.
    #[inline]
    pub const fn with_alpha(self, a: f32) -> Self {
        Self { a, ..self }
    }

    /// The same colour, `factor` times as bright. Lights and materials can go above 1.
    pub const fn times(self, factor: f32) -> Self {
        Self::rgba(self.r * factor, self.g * factor, self.b * factor, self.a)
    }

    /// Red, green and blue, with 0 for any that is not finite.
    #[inline]
    pub fn to_rgb(self) -> Vec3 {
        Vec3::new(self.r, self.g, self.b).map(|channel| if channel.is_finite() { channel } else { 0.0 })
    }

    /// The colour that lies `amount` of the way from this one to `other`.
    #[inline]
    pub fn mix(self, other: Color, amount: f32) -> Self {
        Vec4::from(self).lerp(other.into(), amount).into()
    }

    /// Red, green, blue and alpha, each rounded to a byte. NaN gives 0.
    #[inline]
    pub fn to_bytes(self) -> [u8; 4] {
        // Adding 2²³ leaves the rounded value in the low bits, and keeps all four channels in one register.
        let scaled = Vec4::from(self).max(Vec4::ZERO).min(Vec4::ONE) * 255.0 + 8_388_608.0;
        bytemuck::cast::<Vec4, [u32; 4]>(scaled).map(|bits| bits as u8)
    }
}

impl Default for Color {
    fn default() -> Self {
        Self::WHITE
    }
}

impl From<Color> for Vec4 {
    #[inline]
    fn from(color: Color) -> Self {
        Vec4::new(color.r, color.g, color.b, color.a)
    }
}

impl From<Vec4> for Color {
    #[inline]
    fn from(channels: Vec4) -> Self {
        Self::rgba(channels.x, channels.y, channels.z, channels.w)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_byte_survives_the_round_trip() {
        for byte in 0..=255 {
            let bytes = [byte, 255 - byte, byte / 2, byte];
            assert_eq!(Color::from_bytes(bytes).to_bytes(), bytes);
        }
        assert_eq!(Color::rgba(-1.0, 2.0, f32::NAN, f32::INFINITY).to_bytes(), [0, 255, 0, 255]);
    }

    #[test]
    fn hues_land_on_the_named_colours() {
        let named = [Color::RED, Color::YELLOW, Color::GREEN, Color::CYAN, Color::BLUE, Color::MAGENTA];
        assert_eq!([360.0, 60.0, 120.0, 180.0, -120.0, 300.0].map(|hue| Color::hsv(hue, 1.0, 1.0)), named);
        assert_eq!(Color::hsv(30.0, 0.5, 0.8).to_bytes(), [204, 153, 102, 255]);
    }
}
