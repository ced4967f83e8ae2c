//! The engine cost of the three games, each at its busiest: `cargo bench --bench games`.

#[path = "../examples/caves/main.rs"]
#[expect(dead_code, unused_imports, reason = "its `main` is not called")]
mod caves;
#[path = "../examples/horde/main.rs"]
#[expect(dead_code, unused_imports, reason = "its `main` is not called")]
mod horde;
#[path = "../examples/salvo/main.rs"]
#[expect(dead_code, unused_imports, reason = "its `main` is not called")]
mod salvo;
#[path = "scenes/timing.rs"]
mod timing;

use kineo::{gpu::GpuOptions, input::AnyButton, prelude::*, testing::Harness};

fn main() {
    println!("| Game | Quads | Lights | Draw calls | Mean, ms | 99th percentile |\n|---|--:|--:|--:|--:|--:|");
    measure("caves", caves::caves, "Play", |game, frame| {
        press(game, Key::ArrowRight, frame % 240 < 120);
        press(game, Key::ArrowLeft, frame % 240 >= 120);
        press(game, Key::Space, frame % 50 < 20);
    });
    measure("horde", horde::horde, "Play", |game, _| {
        use horde::Upgrade::*;
        let hero = game.find::<With<horde::Hero>>()[0];
        let upgrades = [Wisps, Bell, Storm, Fury, Meteors, Sparks].repeat(4);
        *game.get_mut(hero) = horde::Hero { health: 100.0, gems: 0, upgrades };
        let mut night = game.resource_mut::<horde::Night>();
        night.seconds = night.seconds.max(180.0);
    });
    measure("salvo", salvo::salvo, "Two players", |game, frame| {
        press(game, Key::Space, frame % 120 < 45);
        press(game, AnyButton::Pad(Some(1), PadButton::South), frame % 120 < 45);
    });
}

fn press(game: &mut Harness, button: impl Into<AnyButton> + Copy, down: bool) {
    if game.resource::<Input>().held(button.into()) != down {
        _ = if down { game.hold(button) } else { game.release(button) };
    }
}

/// Clicks `start`, plays for fifteen seconds, and then times 1,000 frames.
fn measure(name: &str, plugin: fn(&mut App), start: &str, play: fn(&mut Harness, usize)) {
    let mut game = Harness::new(move |app: &mut App| plugin(app.insert_resource(GpuOptions::NOOP)));
    game.step(3).click_button(start).step(120);
    let mut number = 0;
    let mut frame = || {
        play(game.step(1), number);
        number += 1;
    };
    (0..900).for_each(|_| frame());
    let times = timing::time(1000, frame);
    let FrameStats { drawn, lights, draw_calls, .. } = game.stats();
    println!(
        "| `{name}` | {drawn} | {lights} | {draw_calls} | {:.2} | {:.2} |",
        timing::mean(&times),
        timing::worst(&times)
    );
}
