//! Colours, sprites, sounds and sparks.

use kineo::{particles::Source, prelude::*};

pub const ROCK: Color = Color::hex(0x0f0c22);
pub const NIGHT: Color = Color::hex(0x141335);
pub const FIRE: Color = Color::hex(0xff8a3d);
pub const GOLD: Color = Color::hex(0xffd166);
pub const AQUA: Color = Color::hex(0x5fe3d0);
pub const ROSE: Color = Color::hex(0xf04a9b);
pub const PALE: Color = Color::hex(0xd6cfe6);

pub const UP: f32 = -std::f32::consts::FRAC_PI_2;

pub fn plugin(app: &mut App) {
    // They are all kept loaded, so that no cave fades in half drawn.
    app.add_systems(Startup, |mut commands: Commands, assets: Res<Assets>| {
        commands.spawn(assets.preload(assets.list("caves", "png")));
    });
}

/// A row of frames.
pub fn sheet(assets: &Assets, name: &str, frames: u16) -> Sprite {
    Sprite::new(assets.load(format!("caves/{name}.png"))).with_grid(frames, 1)
}

/// The same with its normal map, and with enough light of its own to be seen in the dark.
pub fn bumpy(assets: &Assets, name: &str, frames: u16, anchor: Vec2) -> (Sprite, Surface) {
    let material = Material::default().with_normal_map(assets.load(format!("caves/{name}_normals.png")));
    let material = material.with_emissive(Color::hex(0x686040)).with_diffuse(Color::WHITE.times(0.2));
    (sheet(assets, name, frames).with_anchor(anchor), Surface(assets.share(material)))
}

/// For what gives light: so bright that it blooms.
pub fn glowing(assets: &Assets) -> Surface {
    Surface(assets.share(Material::default().unlit().with_emissive(Color::WHITE.times(0.25))))
}

/// An effect, with the echo of the cave.
pub fn sound(name: &str) -> Cue {
    Cue::new(format!("caves/{name}.wav")).with_bus("effects/cave")
}

/// A handful of specks that fly out from a place.
pub fn burst(at: Vec2, color: Color, count: u32, speed: f32) -> impl Bundle {
    let specks = Emitter::once(Sprite::solid(color, 2.0, 2.0), count).with_source(Source::Disc(3.0));
    let specks = specks.with_speed(speed * 0.3..speed).with_drag(4.0).with_gravity(0.0, speed).with_life(0.25..0.7);
    (specks.with_scales([1.0, 0.8, 0.0]), Transform::from(at), Layer(2), Unlit)
}

/// Sparks that rise from a fire of some width.
pub fn sparks(rate: f32, width: f32) -> impl Bundle {
    let sparks = Emitter::new(Sprite::solid(Color::WHITE, 1.0, 1.0), rate).with_source(Source::Rect(vec2(width, 2.0)));
    let sparks = sparks.with_direction(UP, 0.9).with_speed(10.0..30.0).with_gravity(3.0, -10.0).with_life(0.6..1.6);
    (sparks.with_colors([GOLD, FIRE, FIRE.with_alpha(0.0)]), Unlit)
}
