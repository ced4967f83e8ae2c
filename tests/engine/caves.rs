//! The platformer, played with real input.

#[path = "../../examples/caves/main.rs"]
#[expect(dead_code, reason = "a test does not call its `main`")]
mod game;
mod pilot;

use std::{collections::HashSet, path::PathBuf};

use game::{Cave, Hero, Progress, Run, Screen, caves};
use kineo::{input::InputEvent, testing::Soak};
use pilot::{ROUTES, follow, hero, place};

use crate::support::*;

/// Clicks a button, and waits for a fade to end.
fn choose<'a>(game: &'a mut Harness, words: &str) -> &'a mut Harness {
    game.skip(3).click_button(words).skip(40)
}

fn first_cave() -> Harness {
    let mut game = logic(caves);
    choose(&mut game, "Play");
    game
}

/// How high the hero gets in some frames.
fn rise(game: &mut Harness, frames: usize) -> f32 {
    let start = hero(game).at.y;
    (0..frames).map(|_| start - hero(game.skip(1)).at.y).fold(0.0, f32::max)
}

fn until(game: &mut Harness, done: impl Fn(&mut Harness) -> bool) -> &mut Harness {
    assert!((0..1200).any(|_| done(game.skip(1))), "it has not happened in twenty seconds");
    game
}

fn saving_in(folder: PathBuf) -> Harness {
    logic(move |app| {
        app.add_plugins(caves).world_mut().resource_mut::<Saves>().set_store(SaveFolder::at(folder.clone()));
    })
}

#[test]
fn the_first_cave_looks_right() {
    let mut game = Harness::new(caves);
    follow(choose(game.resize(426, 240, 1.0), "Play"), "w11 j13");
    game.step(1).assert_picture("caves-hollow");
}

#[test]
fn a_window_that_is_wider_than_the_camp_shows_rock_and_not_the_sky() {
    let picture = Harness::new(caves).resize(800, 400, 1.0).skip(9).step(1).picture();
    let is_rock = |x, y| picture.pixel(x, y)[..3].iter().all(|&level| level < 24);
    assert!((0..400).all(|y| is_rock(150, y) && is_rock(660, y)) && !is_rock(400, 200));
}

#[test]
fn all_three_caves_can_be_cleared_unhurt_and_the_next_game_remembers() {
    let folder = tempfile::tempdir().unwrap();
    let (mut game, mut scores) = (saving_in(folder.path().into()), Vec::new());
    let stages = [("Play", Screen::Cleared), ("Go deeper", Screen::Cleared), ("Go deeper", Screen::Won)];
    for (route, (button, end)) in ROUTES.into_iter().zip(stages) {
        follow(choose(&mut game, button), route);
        assert_eq!(game.state::<Screen>(), end);
        scores.push(game.resource::<Run>().score);
    }
    assert!(scores.iter().all(|score| (3..score.all_gems).contains(&score.gems) && score.seconds > 10.0), "{scores:?}");
    assert_eq!(choose(&mut game, "Back to camp").state::<Screen>(), Screen::Title);
    drop(game);

    let mut game = saving_in(folder.path().into());
    let saved = Vec::from_iter(game.resource::<Progress>().0.values().map(|score| score.gems));
    assert_eq!(saved, Vec::from_iter(scores.iter().map(|score| score.gems)));
    choose(&mut game, "Caves").tap(Key::ArrowDown).tap(Key::ArrowDown).tap(Key::Enter).skip(40);
    assert_eq!((game.state(), game.state()), (Cave(3), Screen::Play));
}

#[test]
fn only_the_first_cave_is_open_at_first() {
    let mut game = logic(caves);
    assert_eq!(choose(&mut game, "Caves").find::<(With<Button>, With<Inactive>)>().len(), 2);
}

#[test]
fn one_who_keeps_running_into_spikes_comes_back_to_the_brazier_and_then_loses() {
    let mut game = first_cave();
    follow(&mut game, "w11 j13 w17.5 j21.5 w32.5 j36.5 w40");
    for wounds in 1..5 {
        until(game.hold(Key::ArrowRight), |game| game.resource::<Run>().wounds == wounds).release(Key::ArrowRight);
        assert!(hero(game.skip(60)).at.distance(place(39.0, 14.0)) < 1.0);
    }
    until(game.hold(Key::ArrowRight), |game| game.state::<Screen>() == Screen::Lost).release(Key::ArrowRight);
    assert!(game.resource::<Progress>().0.is_empty());
    assert_eq!(choose(&mut game, "Try again").state::<Screen>(), Screen::Play);
    assert_eq!((game.find::<With<Hero>>().len(), game.find::<With<TileMap>>().len()), (1, 1));
    assert!(hero(&mut game).at.distance(place(2.0, 16.0)) < 1.0 && game.resource::<Run>().wounds == 0);
}

#[test]
fn a_beetle_hurts_one_who_walks_into_it() {
    let mut game = first_cave();
    follow(&mut game, "w11 j13 w17.5 j21.5");
    until(&mut game, |game| game.resource::<Run>().wounds == 1);
}

#[test]
fn a_gamepad_does_everything() {
    let mut game = logic(caves);
    let start = hero(game.skip(3).tap(PadButton::South).skip(40)).at;
    game.send(InputEvent::Stick(0, Stick::Left, Vec2::X)).skip(30);
    assert!((50.0..58.0).contains(&(hero(&mut game).at.x - start.x)), "half a second at 115 pixels a second");
    assert!(rise(game.hold(PadButton::South), 10) > 35.0);
    let paused = hero(game.release(PadButton::South).tap(PadButton::Start).skip(3)).at;
    assert_eq!((hero(game.skip(30)).at, game.state()), (paused, Screen::Paused));
    assert_eq!(game.tap(PadButton::East).skip(3).state::<Screen>(), Screen::Play);
}

#[test]
fn a_jump_is_as_high_as_it_is_held() {
    let mut game = first_cave();
    // v² / 2g, with three times the gravity once it is let go.
    assert!((rise(game.hold(Key::Space), 60) - 53.9).abs() < 1.0);
    assert!((rise(game.release(Key::Space).skip(1).tap(Key::Space), 60) - 18.0).abs() < 1.0);
}

#[test]
fn a_jump_may_come_a_little_late_or_a_little_early() {
    for (frames, works) in [(4, true), (9, false)] {
        let mut game = first_cave();
        follow(&mut game, "w11 j13 w15");
        until(game.hold(Key::ArrowRight), |game| !hero(game).grounded).skip(frames);
        assert_eq!(hero(game.hold(Key::Space).skip(1)).velocity.y < -300.0, works, "{frames} frames past the ledge");

        // A full jump lands after 38 frames.
        let mut game = first_cave();
        game.hold(Key::Space).skip(37 - frames).release(Key::Space).skip(1).hold(Key::Space).skip(frames + 6);
        assert_eq!(hero(&mut game).velocity.y < -150.0, works, "{frames} frames before landing");
    }
}

#[test]
fn the_hero_slides_down_a_wall_and_jumps_off_it() {
    let mut game = first_cave();
    follow(&mut game, "w0");
    let sliding = hero(game.hold(Key::ArrowLeft).hold(Key::Space).skip(40));
    assert!(!sliding.grounded && sliding.velocity.y < 80.0);
    let kicked = hero(game.release(Key::Space).hold(Key::Space).skip(5));
    assert!(kicked.velocity.x == 140.0 && kicked.at.y < sliding.at.y - 18.0);
}

#[test]
fn it_goes_on_with_the_same_picture_after_the_gpu_is_lost() {
    assert_survives_a_lost_device(|| {
        let mut game = Harness::new(caves);
        follow(choose(game.resize(426, 240, 1.0), "Play"), "w11 j13");
        game
    });
}

#[test]
#[ignore = "ten minutes of game time; run it by itself"]
fn soak_caves() {
    let (mut game, mut seen, mut frame) = (Harness::new(caves), HashSet::new(), 0);
    let report = Soak::minutes(10.0).with_buttons([Key::Z]).run_with(game.resize(426, 240, 1.0), |game| {
        // Chance seldom finds a door, so it is shown into the next cave every 40 seconds.
        frame += 1;
        if frame % 2400 == 0 {
            game.resource_mut::<Fade>().to(Cave::PLAYED[frame / 2400 % 3]);
        }
        seen.insert((game.state::<Cave>(), game.state::<Screen>()));
    });
    report.assert_flat();
    assert!(Cave::PLAYED.iter().all(|&cave| seen.contains(&(cave, Screen::Play))));
}
