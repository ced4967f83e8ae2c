//! Fire, smoke and spray.

use std::f32::consts::FRAC_PI_2;

use kineo::{particles::Source, prelude::*};

use super::{
    Blast, GRAVITY, InBattle, Wind,
    art::{AQUA, Art, FLAME, GOLD},
};

const WHITE_HOT: Color = Color::hex(0xfff8d6);
const RED_HOT: Color = Color::hex(0xe03e4c);
const SOOT: Color = Color::hex(0x3a1c47);

/// Something has fallen in the sea here.
#[derive(Event)]
pub struct Splash(pub Vec2);

pub fn plugin(app: &mut App) {
    app.add_observer(explode).add_observer(splash);
}

pub fn trail(art: &Art) -> Emitter {
    Emitter::new(art.puff.clone(), 4.0)
        .with_per_pixel(0.2)
        .with_life(0.9..1.4)
        .with_speed(0.0..9.0)
        .with_scale(3.5..6.0)
        .with_scales([0.6, 1.0, 1.0, 0.7, 0.0])
        .with_colors([GOLD, WHITE_HOT.with_alpha(0.8), Color::WHITE.with_alpha(0.6), Color::WHITE.with_alpha(0.3)])
}

pub fn muzzle_smoke(art: &Art, at: Vec2, way: Vec2) -> impl Bundle + use<> {
    let smoke = Emitter::once(art.puff.clone(), 14).with_direction(way.to_angle(), 1.2).with_speed(20.0..220.0);
    let smoke = smoke.with_drag(5.0).with_life(0.3..0.7).with_scales([6.0, 9.0, 0.0]);
    (smoke.with_colors([WHITE_HOT, FLAME, SOOT]), Transform::from(at), Layer(1), Unlit, InBattle)
}

fn explode(
    blast: On<Blast>,
    mut commands: Commands,
    mut cameras: Query<(&View, &mut Shake), With<Follow>>,
    (art, wind, mut audio): (Res<Art>, Res<Wind>, ResMut<Audio>),
) {
    let Blast { at, radius, .. } = *blast;
    let here = || (Transform::from(at), Layer(1), Unlit, InBattle);
    let puffs =
        |count| Emitter::once(art.puff.clone(), count).with_source(Source::Disc(radius * 0.5)).with_angle(-0.6..0.6);
    let smoke = puffs(16).with_speed(0.0..radius * 2.4).with_drag(2.5).with_gravity(wind.0 * 2.0, -110.0);
    let smoke =
        smoke.with_life(1.0..2.2).with_scale(radius * 0.2..radius * 0.42).with_scales([0.5, 1.0, 0.9, 0.6, 0.0]);
    commands.spawn((smoke.with_colors([RED_HOT, SOOT, SOOT, SOOT.with_alpha(0.6)]), here()));
    let fire = puffs(26).with_speed(0.0..radius * 4.0).with_drag(6.0).with_gravity(0.0, -160.0).with_life(0.25..0.9);
    let fire = fire.with_scale(radius * 0.22..radius * 0.5).with_scales([0.7, 1.0, 0.8, 0.0]);
    commands.spawn((fire.with_colors([WHITE_HOT, GOLD, FLAME, RED_HOT, RED_HOT, SOOT]), here()));
    let sparks =
        Emitter::once(art.glow.clone(), radius as u32).with_speed(150.0..radius * 5.0 + 300.0).with_trail(0.07);
    let sparks = sparks.with_drag(1.5).with_gravity(0.0, GRAVITY).with_life(0.4..1.1).with_scales([5.0, 4.0, 0.0]);
    commands.spawn((sparks.with_colors([WHITE_HOT, GOLD, FLAME]), here()));

    let spread = Tween::to(|own: &mut Transform| &mut own.scale, Vec2::splat(radius * 2.2), 0.35);
    commands
        .spawn((art.ring.clone().with_tint(GOLD), fade_away(0.0, 0.35), here()))
        .tween(spread.with_ease(Ease::CUBIC_OUT));
    let glow = art.glow.clone().with_tint(FLAME).with_size(radius * 6.0, radius * 6.0);
    commands.spawn((
        glow,
        Light::point(radius * 6.0).with_color(FLAME).with_intensity(1.5),
        fade_away(0.1, 0.7),
        here(),
    ));

    for (_, mut shake) in cameras.iter_mut().filter(|(view, _)| view.bounds().grown(radius).contains(at)) {
        shake.start(radius / 7.0, 0.4);
    }
    audio.play(Cue::new("salvo/blast.wav").at(at).with_pitch((50.0 / radius).sqrt()));
}

fn splash(splash: On<Splash>, mut commands: Commands, art: Res<Art>, mut audio: ResMut<Audio>) {
    let spray = Emitter::once(art.puff.clone(), 40).with_direction(-FRAC_PI_2, 0.7).with_speed(80.0..340.0);
    let spray = spray.with_gravity(0.0, GRAVITY).with_life(0.6..1.2).with_scales([8.0, 5.0, 0.0]);
    commands.spawn((spray.with_colors([Color::WHITE, AQUA]), Transform::from(splash.0), Layer(1), InBattle));
    audio.play(Cue::new("salvo/splash.wav").at(splash.0));
}
