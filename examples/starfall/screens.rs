//! The title, the score, pausing and the ends of a flight.

use kineo::prelude::*;

use super::{
    Best, Enemy, FIELD, Health, Player, Score, Screen,
    art::{AQUA, Art, GOLD, NIGHT, ROSE, STEEL},
    enemies::QUEEN_HEALTH,
};

/// Seconds before a screen takes a key, so that a last shot does not dismiss it.
const BREATH: f32 = 1.0;

pub fn plugin(app: &mut App) {
    let playing = || in_state(Screen::Play);
    app.add_systems(Update, (menu.run_if(not(playing())), (status, pause).run_if(playing()), window_keys))
        .add_systems(OnExit(Screen::Play), |score: Res<Score>, mut best: ResMut<Best>| {
            best.0 = best.0.max(score.points)
        });
}

fn menu(
    mut draw: Draw,
    (art, input, time, score, best): (Res<Art>, Res<Input>, Res<Time>, Res<Score>, Res<Best>),
    (screen, mut next): (Res<State<Screen>>, ResMut<NextState<Screen>>),
    mut shown: Local<f32>,
) {
    *shown = if screen.is_changed() { 0.0 } else { *shown + time.delta_secs() };
    draw.on_layer(2);
    if *screen == Screen::Title {
        draw.sprite(&art.logo, vec2(160.0, 52.0));
        let ship = art.ship.clone().with_frame((*shown * 20.0) as u32 % 4);
        draw.sprite(&ship, vec2(80.0, 104.0 + (*shown * 2.0).sin() * 4.0));
        draw.sprite(&Sprite::solid(NIGHT.with_alpha(0.7), 320.0, 16.0), vec2(160.0, 172.0));
        art.write(&mut draw, "ARROWS: FLY   SPACE: FIRE   P: PAUSE", 160.0, 172.0, STEEL);
    } else {
        let (verdict, color) =
            if *screen == Screen::Won { ("THE QUEEN HAS FALLEN!", GOLD) } else { ("LOST AMONG THE STARS", ROSE) };
        draw.sprite(&Sprite::solid(NIGHT.with_alpha(shown.min(0.75)), 340.0, 76.0), vec2(160.0, 84.0));
        art.write(&mut draw, verdict, 160.0, 62.0, color);
        art.write(&mut draw, &format!("SCORE {}   BEST {}", score.points, best.0), 160.0, 80.0, STEEL);
    }
    if *screen == Screen::Title || *shown > BREATH {
        art.write(&mut draw, "PRESS SPACE", 160.0, 104.0, AQUA.mix(Color::WHITE, (*shown * 5.0).sin().max(0.0)));
        if input.pressed(Key::Space) || input.pressed(Key::Enter) {
            next.set(Screen::Play);
        }
    }
}

fn status(
    mut draw: Draw,
    art: Res<Art>,
    score: Res<Score>,
    lives: Single<&Health, With<Player>>,
    enemies: Query<(&Enemy, &Health)>,
) {
    draw.on_layer(2);
    art.write(&mut draw, &format!("{:06}", score.points), 297.0, 9.0, GOLD);
    for life in 0..lives.0 {
        draw.sprite(&art.items.clone().with_frame(5), vec2(10.0 + life as f32 * 11.0, 9.0));
    }
    for (_, health) in enemies.iter().filter(|(enemy, _)| **enemy == Enemy::Queen) {
        let left = Sprite::solid(ROSE, 140.0 * health.0 as f32 / QUEEN_HEALTH as f32, 3.0).with_anchor(Anchor::LEFT);
        draw.sprite(&Sprite::solid(NIGHT, 142.0, 5.0), vec2(160.0, 9.0)).sprite(&left, vec2(90.0, 9.0));
    }
}

fn pause(mut draw: Draw, art: Res<Art>, input: Res<Input>, mut time: ResMut<Time<Virtual>>) {
    if input.pressed(Key::P) {
        time.toggle();
    }
    if time.is_paused() {
        draw.on_layer(3).sprite(&Sprite::solid(NIGHT.with_alpha(0.6), 340.0, 200.0), FIELD.center());
        art.write(&mut draw, "PAUSED", 160.0, 90.0, Color::WHITE);
    }
}

fn window_keys(input: Res<Input>, mut window: ResMut<Window>, mut exit: MessageWriter<AppExit>) {
    if input.pressed(Key::F11) {
        window.fullscreen = !window.fullscreen;
    }
    if input.pressed(Key::Escape) {
        exit.write(AppExit::Success);
    }
}
