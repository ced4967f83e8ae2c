//! A camp fire, a fountain and snow. A click sets off a firework, and the pointer leaves a glitter.

use std::f32::consts::{FRAC_PI_2, PI};

use kineo::{particles::Source, prelude::*};

const UP: f32 = -FRAC_PI_2;

#[derive(Component)]
struct Wand;

fn main() -> AppExit {
    App::new()
        .add_plugins(DefaultPlugins)
        .insert_resource(ClearColor(Color::hex(0x0b0a1f)))
        .add_systems(Startup, setup)
        .add_systems(Update, (fireworks, wave))
        .run()
}

fn glow(assets: &Assets, size: f32) -> Sprite {
    let soft =
        |x, y| Color::WHITE.with_alpha((1.0 - (uvec2(x, y).as_vec2() - 15.5).length() / 16.0).max(0.0).powf(1.5));
    Sprite::new(assets.add(Image::from_fn(32, 32, soft))).with_size(size, size).with_blend(Blend::Add)
}

fn setup(mut commands: Commands, assets: Res<Assets>) {
    let (clear, tint) = (|rgb| Color::hex(rgb).with_alpha(0.0), |rgb, alpha| Color::hex(rgb).with_alpha(alpha));
    commands.spawn((Sprite::solid(Color::hex(0x141335), 1280.0, 100.0), Transform::at(640.0, 680.0)));
    let smoke = Emitter::new(glow(&assets, 110.0).with_blend(Blend::Normal), 22.0)
        .with_direction(UP, 0.4)
        .with_speed(90.0..130.0);
    let smoke = smoke.with_life(2.0..3.5).with_gravity(18.0, 0.0).with_scales([0.6, 2.4]).with_colors([
        clear(0x6f4b61),
        tint(0x44304f, 0.4),
        clear(0x231a38),
    ]);
    let flames = Emitter::new(glow(&assets, 80.0), 170.0)
        .with_source(Source::Rect(vec2(70.0, 6.0)))
        .with_direction(UP, 0.3)
        .with_speed(30.0..90.0);
    let flames = flames.with_life(0.5..1.0).with_gravity(0.0, -260.0).with_scales([0.8, 1.0, 0.25]).with_colors([
        tint(0xffd166, 0.2),
        tint(0xff6a1d, 0.55),
        clear(0xe03e4c),
    ]);
    let embers = Emitter::new(glow(&assets, 8.0), 30.0)
        .with_direction(UP, 1.2)
        .with_speed(120.0..300.0)
        .with_drag(0.8)
        .with_life(1.0..2.5);
    let embers = embers.with_trail(0.08).with_colors([Color::hex(0xfff8d6), Color::hex(0xff8a3d), clear(0xe03e4c)]);
    commands.spawn((Transform::at(300.0, 620.0), children![smoke, flames, embers]));

    let water = Emitter::new(glow(&assets, 12.0), 1400.0)
        .with_direction(UP, 0.42)
        .with_speed(380.0..620.0)
        .with_gravity(0.0, 700.0);
    commands.spawn((
        water.with_life(1.0..1.6).with_colors([tint(0xd4fff0, 0.5), tint(0x1fa5b5, 0.8), clear(0x17678a)]),
        Transform::at(960.0, 630.0),
    ));
    let snow = Emitter::new(glow(&assets, 9.0), 50.0)
        .with_source(Source::Rect(vec2(1600.0, 0.0)))
        .with_direction(FRAC_PI_2 + 0.2, 0.5);
    commands.spawn((
        snow.with_speed(70.0..150.0).with_scale(0.4..1.2).with_life(10.0),
        Transform::at(700.0, -10.0),
        Z(-1.0),
    ));
    let glitter =
        Emitter::new(Sprite::solid(Color::hex(0xffd166), 6.0, 6.0), 0.0).with_per_pixel(0.2).with_speed(5.0..40.0);
    commands.spawn((Wand, glitter.with_angle(0.0..PI).with_spin(-8.0..8.0).with_scales([1.0, 0.0])));
}

fn fireworks(
    mut commands: Commands,
    (assets, input, cursor, time): (Res<Assets>, Res<Input>, Res<Cursor>, Res<Time>),
    mut random: ResMut<Random>,
    mut next: Local<f32>,
) {
    let clicked = input.pressed(MouseButton::Left);
    if clicked || time.elapsed_secs() > *next {
        *next = time.elapsed_secs() + 0.9;
        let (place, color) =
            (random.point_in(Rect::new(300.0, 130.0, 700.0, 130.0)), Color::hsv(random.range(0.0..360.0), 0.6, 1.0));
        let stars = Emitter::once(glow(&assets, 10.0), 140)
            .with_speed(60.0..380.0)
            .with_drag(1.8)
            .with_gravity(0.0, 120.0)
            .with_life(1.2..1.9);
        let stars = stars.with_trail(0.35).with_colors([Color::WHITE, color, color, color.with_alpha(0.0)]);
        commands.spawn((stars, Transform::from(if clicked { cursor.world } else { place })));
    }
}

fn wave(mut wand: Single<&mut Transform, With<Wand>>, cursor: Res<Cursor>) {
    wand.position = cursor.world;
}
