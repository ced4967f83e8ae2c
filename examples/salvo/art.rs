//! The game's colours and sprites, ready to clone.

use kineo::prelude::*;

pub const GOLD: Color = Color::hex(0xffd166);
pub const FLAME: Color = Color::hex(0xff8a3d);
pub const AQUA: Color = Color::hex(0x5fe3d0);
pub const STEEL: Color = Color::hex(0xb9c8e6);
pub const INK: Color = Color::hex(0x141335);

/// The name and colour of each side.
pub const TEAMS: [(&str, Color); 2] = [("Aqua", AQUA), ("Flame", FLAME)];

#[derive(Resource)]
pub struct Art {
    /// A row for each side: three frames of a hull, and a barrel.
    pub tanks: Sprite,
    /// One for each weapon.
    pub shots: Sprite,
    pub puff: Sprite,
    pub rock: Sprite,
    pub leaf: Sprite,
    pub glow: Sprite,
    pub ring: Sprite,
    pub soil: Handle<Image>,
    pub props: Handle<Image>,
}

impl FromWorld for Art {
    fn from_world(world: &mut World) -> Self {
        let image = |name: &str| world.resource::<Assets>().load(format!("salvo/{name}.png"));
        let sprite = |name, side| Sprite::new(image(name)).with_size(side, side);
        let [puff, rock, leaf] = [0, 1, 2].map(|frame| sprite("bits", 2.4).with_grid(3, 1).with_frame(frame));
        let [glow, ring] = ["glow", "ring"].map(|name| sprite(name, 2.0).with_blend(Blend::Add));
        let (tanks, shots) = (sprite("tanks", 76.0).with_grid(4, 2), sprite("shots", 24.0).with_grid(4, 1));
        Self { tanks, shots, puff, rock, leaf, glow, ring, soil: image("soil"), props: image("props") }
    }
}
