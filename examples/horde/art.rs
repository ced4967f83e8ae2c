//! The game's colours and sprites, ready to clone.

use kineo::prelude::*;

pub const GOLD: Color = Color::hex(0xffd166);
pub const FLAME: Color = Color::hex(0xff8a3d);
pub const AQUA: Color = Color::hex(0x5fe3d0);
pub const ROSE: Color = Color::hex(0xf04a9b);
pub const STEEL: Color = Color::hex(0xb9c8e6);
pub const INK: Color = Color::hex(0x141335);

/// Where things stand in their frames.
const FEET: Vec2 = vec2(0.5, 0.875);

/// The rows of `spells.png`.
#[derive(Clone, Copy)]
pub enum Spell {
    Flame,
    Puff,
    Comet,
    Gem,
}

#[derive(Resource)]
pub struct Art {
    /// Their eyes shine in the dark.
    creatures: (Sprite, Surface),
    pub scenery: (Sprite, Surface),
    spells: Sprite,
    pub icons: Sprite,
    pub ring: Sprite,
    pub scorch: Sprite,
    glow: Sprite,
}

impl FromWorld for Art {
    fn from_world(world: &mut World) -> Self {
        let assets = world.resource::<Assets>();
        let image = |name: &str| assets.load(format!("horde/{name}.png"));
        let sprite = |name, side| Sprite::new(image(name)).with_size(side, side);
        let shining = |name| Surface(assets.share(Material::default().with_emissive_map(image(name), Color::WHITE)));
        Self {
            creatures: (sprite("creatures", 24.0).with_grid(6, 7).with_anchor(FEET), shining("creatures_glow")),
            scenery: (sprite("scenery", 64.0).with_grid(7, 1).with_anchor(FEET), shining("scenery_glow")),
            spells: sprite("spells", 24.0).with_grid(6, 4),
            icons: sprite("icons", 120.0).with_grid(9, 1),
            ring: sprite("ring", 2.0).with_blend(Blend::Add),
            scorch: sprite("scorch", 2.6),
            glow: sprite("glow", 1.0).with_blend(Blend::Add),
        }
    }
}

impl Art {
    /// A row of `creatures.png`, walking.
    pub fn creature(&self, row: u32) -> (Sprite, Surface, Flipbook, YSort) {
        let (sprite, surface) = self.creatures.clone();
        (sprite, surface, Flipbook::looping(row * 6..row * 6 + 6).with_fps(10.0), YSort::default())
    }

    pub fn spell(&self, spell: Spell, size: f32) -> (Sprite, Flipbook, Unlit) {
        let frames = spell as u32 * 6..spell as u32 * 6 + 6;
        let book = match spell {
            Spell::Puff => Flipbook::once(frames).with_fps(18.0).despawning(),
            _ => Flipbook::looping(frames),
        };
        (self.spells.clone().with_size(size, size), book, Unlit)
    }

    /// A haze of light in the air.
    pub fn glow(&self, color: Color, size: f32) -> (Sprite, Unlit, Layer) {
        (self.glow.clone().with_tint(color).with_size(size, size), Unlit, Layer(2))
    }
}

pub fn line(words: impl Into<String>, size: f32, color: Color) -> Label {
    Label::new(Text::new(words).with_size(size).with_color(color).with_align(TextAlign::Center))
}
