//! Music, effects and a sound that flies past. A click rings a chime, M changes the music, and C holds a cave's echo.

use kineo::prelude::*;

const MIDDLE: Vec2 = vec2(640.0, 360.0);
const RANGE: f32 = 560.0;

fn main() -> AppExit {
    App::new().add_plugins(DefaultPlugins).add_systems(Startup, setup).add_systems(Update, (play, fly)).run()
}

fn setup(mut commands: Commands) {
    // The camera listens from the middle of the view.
    for ring in 1..=4 {
        let circle = Shape::circle(RANGE * ring as f32 / 4.0).outlined(2.0, Color::WHITE.with_alpha(0.5 / ring as f32));
        commands.spawn((circle, Transform::from(MIDDLE)));
    }
    commands.spawn((Shape::circle(10.0), Transform::from(MIDDLE)));
    let hum = Speaker::new(Cue::new("sounds/hum.wav").looping().with_range(RANGE));
    commands.spawn((hum, Shape::circle(16.0).with_fill(Color::ORANGE)));
}

fn play(mut audio: ResMut<Audio>, input: Res<Input>, cursor: Res<Cursor>, mut night: Local<bool>) {
    *night ^= input.pressed(Key::M);
    audio.play_music(Cue::new(if *night { "sounds/night.wav" } else { "sounds/day.wav" }).with_fade_in(1.5));

    if input.pressed(MouseButton::Left) {
        let pitch = ((MIDDLE.y - cursor.world.y) / MIDDLE.y).exp2();
        audio.play(Cue::new("sounds/chime.wav").at(cursor.world).with_pitch(pitch));
    }

    let cave = Bus { low_pass: Some(900.0), reverb: 0.5, room: 0.8, ..Bus::default() };
    *audio.bus_mut(Bus::MASTER) = Bus { glide: 0.4, ..if input.held(Key::C) { cave } else { Bus::default() } };
}

fn fly(mut bee: Single<&mut Transform, With<Speaker>>, time: Res<Time>) {
    let turn = time.elapsed_secs() * 0.6;
    bee.position = MIDDLE + vec2(600.0 * turn.cos(), 160.0 * (2.0 * turn).sin());
}
