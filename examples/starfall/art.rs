//! The game's sprites, ready to clone.

use kineo::prelude::*;

pub const GOLD: Color = Color::hex(0xffd166);
pub const AQUA: Color = Color::hex(0x5fe3d0);
pub const ROSE: Color = Color::hex(0xf04a9b);
pub const STEEL: Color = Color::hex(0xb9c8e6);
pub const NIGHT: Color = Color::hex(0x0b0a1f);

#[derive(Resource)]
pub struct Art {
    pub ship: Sprite,
    pub jelly: Sprite,
    pub dart: Sprite,
    pub rock: Sprite,
    pub queen: Sprite,
    /// A bolt, two frames of an orb, two of a gem, and a heart.
    pub items: Sprite,
    pub blast: Sprite,
    pub logo: Sprite,
    glow: Sprite,
    font: Handle<Font>,
}

impl FromWorld for Art {
    fn from_world(world: &mut World) -> Self {
        let assets = world.resource::<Assets>();
        let sheet = |name: &str, frames| Sprite::new(assets.load(format!("starfall/{name}.png"))).with_grid(frames, 1);
        Self {
            ship: sheet("ship", 4),
            jelly: sheet("jelly", 6),
            dart: sheet("dart", 2),
            rock: sheet("rock", 16),
            queen: sheet("queen", 12),
            items: sheet("items", 6),
            blast: sheet("blast", 8),
            logo: sheet("logo", 1),
            glow: sheet("glow", 1).with_blend(Blend::Add).with_filter(Filter::Linear),
            font: assets.load("starfall/font.fnt"),
        }
    }
}

impl Art {
    /// A pool of light, behind its parent if it has one.
    pub fn glow(&self, color: Color, size: f32) -> impl Bundle + use<> {
        (self.glow.clone().with_tint(color).with_size(size, size), Z(-1.0))
    }

    /// Draws a line of capitals around a point.
    pub fn write(&self, draw: &mut Draw, text: &str, x: f32, y: f32, color: Color) {
        draw.text(Text::new(text).with_font(self.font.clone()).with_color(color), vec2(x, y));
    }
}
