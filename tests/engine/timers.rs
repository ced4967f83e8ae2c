//! Systems that run later. Frames are a tenth of a second long.

use std::time::Duration;

use crate::{support::*, tweens::game};

#[derive(Resource, Default)]
struct Log(String);

fn note(letter: char) -> impl FnMut(ResMut<Log>) {
    move |mut log| log.0.push(letter)
}

/// What the timers note down, with a dot after each frame.
fn log(frames: usize, set: impl FnOnce(&mut Commands)) -> String {
    let mut game = game();
    game.world().init_resource::<Log>();
    set(&mut game.world().commands());
    game.world().flush();
    (0..frames).for_each(|_| game.step(1).resource_mut::<Log>().0.push('.'));
    game.resource::<Log>().0.clone()
}

#[test]
fn timers_run_on_time_and_in_the_order_that_they_fall_due() {
    let once = |commands: &mut Commands| {
        for (seconds, letter) in [(0.3, 'c'), (0.27, 'b'), (0.21, 'a'), (0.0, 'z')] {
            commands.after(seconds, note(letter));
        }
    };
    assert_eq!(log(5, once), "z..abc...");
    assert_eq!(log(6, |commands| _ = commands.every(0.15, note('a'))), ".a.a..a.a.");
    assert_eq!(log(2, |commands| _ = commands.every(0.04, note('a'))), "aa.aaa.");
    assert_eq!(log(2, |commands| _ = commands.every(f32::INFINITY, note('a'))), "..");
}

#[test]
fn a_timer_keeps_its_locals_and_ends_with_its_entity() {
    let count = |mut log: ResMut<Log>, mut runs: Local<u8>| {
        *runs += 1;
        log.0 += &runs.to_string();
    };
    let text = log(5, |commands| {
        let timer = commands.every(0.1, count).id();
        commands.after(0.25, move |mut commands: Commands| commands.entity(timer).despawn());
    });
    assert_eq!(text, "1.2....");
}

#[test]
fn a_timer_that_fails_or_is_skipped_leaves_nothing_behind() {
    let mut game = game();
    let before = game.step(1).find::<()>().len();
    game.world().commands().after(0.1, || -> Result { Err("logged".into()) });
    game.world().commands().after(0.1, |_: Single<&Sprite>| {});
    game.world().flush();
    assert_eq!(game.step(1).find::<()>().len(), before);
}

#[test]
fn no_timer_stalls_a_frame() {
    assert_eq!(log(2, |commands| _ = commands.every(0.0, note('a'))), "aaaaaa.aaaaaa.");
    let mut game = game();
    game.world().init_resource::<Log>();
    game.spawn(Tween::after(1e-6).run(note('a')).forever().on_real_time());
    assert!((999..=1000).contains(&game.set_frame_time(Duration::from_secs(86_400)).step(1).resource::<Log>().0.len()));
}
