//! Catch as many moths as you can before the lantern goes out. Arrows, WASD or a gamepad move.

// On Windows, a release opens no console.
#![cfg_attr(not(debug_assertions), windows_subsystem = "windows")]

use kineo::prelude::*;

const FIELD: Rect = Rect::new(60.0, 100.0, 1160.0, 560.0);
const SECONDS: f32 = 30.0;

#[derive(Component)]
struct Hero;

#[derive(Component)]
struct Moth;

#[derive(Resource, Default)]
struct Round {
    caught: u32,
    seconds: f32,
}

fn main() -> AppExit {
    App::new().add_plugins((DefaultPlugins, game)).run()
}

/// The whole game is a plugin, so that a test can run it too.
fn game(app: &mut App) {
    app.insert_resource(Window::new(env!("CARGO_PKG_NAME"), 1280, 720))
        .insert_resource(ClearColor(Color::hex(0x0b0a1f)))
        .init_resource::<Round>()
        .add_systems(Startup, (spawn_hero, spawn_moths, spawn_night))
        .add_systems(Update, (walk, flutter, catch, burn).chain());
}

fn spawn_hero(mut commands: Commands, assets: Res<Assets>) {
    commands.spawn((
        Hero,
        Sprite::new(assets.load("hero.png")).with_grid(8, 1),
        Flipbook::looping(0..8),
        Transform::at(640.0, 360.0).with_scale(0.6),
        Light::point(700.0).with_color(Color::hex(0xffd9a0)),
    ));
}

fn walk(input: Res<Input>, time: Res<Time>, hero: Single<(&mut Transform, &mut Sprite), With<Hero>>) {
    let (mut place, mut sprite) = hero.into_inner();
    let step = input.direction() * 400.0 * time.delta_secs();
    place.position = (place.position + step).clamp(FIELD.min, FIELD.max);
    if step.x != 0.0 {
        sprite.flip_x = step.x < 0.0;
    }
}

fn spawn_moths(mut commands: Commands, assets: Res<Assets>, mut random: ResMut<Random>) {
    for _ in 0..8 {
        commands.spawn((
            Moth,
            Sprite::new(assets.load("moth.png")).with_grid(8, 1),
            Flipbook::looping(0..8).with_fps(random.range(14.0..20.0)),
            Transform::from(random.point_in(FIELD)),
            Light::point(90.0).with_color(Color::hex(0x5fe3d0)),
        ));
    }
}

fn flutter(time: Res<Time>, mut random: ResMut<Random>, mut moths: Query<&mut Transform, With<Moth>>) {
    for mut moth in &mut moths {
        moth.rotation += random.range(-12.0..12.0) * time.delta_secs();
        let ahead = Vec2::from_angle(moth.rotation).rotate(Vec2::NEG_Y);
        moth.position = (moth.position + ahead * 80.0 * time.delta_secs()).clamp(FIELD.min, FIELD.max);
    }
}

fn catch(
    hero: Single<&Transform, With<Hero>>,
    mut moths: Query<&mut Transform, (With<Moth>, Without<Hero>)>,
    (mut round, mut random, mut audio): (ResMut<Round>, ResMut<Random>, ResMut<Audio>),
) {
    for mut moth in &mut moths {
        if round.seconds < SECONDS && moth.position.distance(hero.position) < 50.0 {
            round.caught += 1;
            moth.position = random.point_in(FIELD);
            audio.play("chime.wav");
        }
    }
}

fn spawn_night(mut commands: Commands) {
    commands.spawn(Light::ambient(Color::hex(0x30305a)));
    commands.spawn((Sprite::solid(Color::hex(0x3f6650), 1280.0, 720.0), Transform::at(640.0, 360.0), Layer(-1)));
    commands.spawn((Label::new(""), Node::default().pinned(Anchor::TOP, 24.0)));
}

fn burn(
    (input, time): (Res<Input>, Res<Time>),
    mut round: ResMut<Round>,
    mut lantern: Single<&mut Light, With<Hero>>,
    mut label: Single<&mut Label>,
) {
    round.seconds += time.delta_secs();
    let left = (SECONDS - round.seconds).max(0.0);
    lantern.intensity = (left / SECONDS).sqrt();
    if left > 0.0 {
        label.set(format!("Caught: {}    Time: {left:.0}", round.caught));
    } else if input.pressed(Key::Space) || input.pressed(PadButton::South) {
        *round = Round::default();
    } else {
        label.set(format!("You caught {}. Press Space to play again.", round.caught));
    }
}

#[cfg(test)]
mod tests {
    use kineo::testing::Harness;

    use super::*;

    #[test]
    fn walking_into_a_moth_catches_it() {
        let mut game = Harness::new(game);
        let moth = game.step(1).find::<With<Moth>>()[0];
        game.get_mut::<Transform>(moth).position = vec2(740.0, 360.0);
        let before = game.resource::<Round>().caught;
        game.hold(Key::ArrowRight).step(15);
        assert!(game.resource::<Round>().caught > before);
    }
}
