//! The survivor game, played to both its ends.

#[path = "../../examples/horde/main.rs"]
#[expect(dead_code, reason = "a test does not call its `main`")]
pub mod game;

use std::time::Duration;

use game::{Crowd, DAWN, Dialog, Gem, Hero, Night, Records, Screen, Upgrade, horde};
use kineo::{input::InputEvent, testing::Soak};

use crate::support::*;

/// A night that has just begun, in long frames.
pub fn begin(mut game: Harness) -> Harness {
    game.set_frame_time(Duration::from_millis(250)).skip(2).tap(Key::Enter).skip(8);
    assert_eq!(game.state::<Screen>(), Screen::Play);
    game
}

pub fn hero(game: &mut Harness) -> (&Hero, Vec2) {
    let hero = game.find::<With<Hero>>()[0];
    (game.get(hero), game.get::<Transform>(hero).position)
}

/// Takes the card on offer that comes first among `wishes`, and last if it is not there.
pub fn choose(game: &mut Harness, wishes: &[Upgrade]) {
    let cards = game.skip(1).find::<With<Upgrade>>();
    let place = |card: &Entity| wishes.iter().position(|wish| wish == game.get::<Upgrade>(*card)).unwrap_or(99);
    let best = (0..cards.len()).min_by_key(|&index| place(&cards[index])).unwrap();
    for _ in 0..best {
        game.tap(PadButton::Right).skip(1);
    }
    game.tap(PadButton::South).skip(1);
}

/// One frame of a player with a gamepad, who keeps away from monsters, goes for gems and likes spells.
pub fn play(game: &mut Harness) {
    use Upgrade::*;
    if game.state::<Dialog>() == Dialog::LevelUp {
        return choose(game, &[Wisps, Bell, Storm, Fury, Meteors, Sparks, Heart, Lure]);
    }
    let (at, gems) = (hero(game).1, game.find::<With<Gem>>());
    let gems = gems.iter().map(|&gem| game.get::<Transform>(gem).position - at);
    let greed = gems.min_by(|a, b| a.length().total_cmp(&b.length())).unwrap_or_default().normalize_or_zero();
    let monsters = game.resource::<Crowd>().0.within(at, 45.0);
    let fear: Vec2 = monsters.map(|(monster, _)| (at - monster) * 30.0 / (1.0 + at.distance_squared(monster))).sum();
    game.send(InputEvent::Stick(0, Stick::Left, (greed + fear).clamp_length_max(1.0))).skip(1);
}

fn saved(game: &mut Harness) -> Records {
    game.skip(8).resource::<Saves>().read("records").unwrap().unwrap()
}

#[test]
fn the_title_screen_looks_right() {
    Harness::new(horde).resize(640, 360, 1.0).skip(2).step(2).assert_picture("horde-title");
}

#[test]
fn a_careful_player_meets_fifty_thousand_and_sees_the_dawn() {
    let mut game = begin(logic(horde));
    while game.resource::<Night>().seconds < DAWN - 20.0 {
        assert_ne!(game.state::<Dialog>(), Dialog::Lost, "at {}", game.resource::<Night>().seconds);
        play(&mut game);
    }
    let (stats, at) = (game.step(1).stats(), hero(&mut game).1);
    let crowd = &game.resource::<Crowd>().0;
    assert!(crowd.len() >= 50_000 && stats.drawn > 15_000 && stats.lights >= 200, "{} and {stats:?}", crowd.len());
    let thickest = crowd.within(at, 600.0).map(|(monster, _)| crowd.count_at(monster)).max().unwrap();
    assert!(thickest < 40, "{thickest} monsters are piled up in one cell");
    assert!(game.find::<(With<Sprite>, With<Flipbook>, With<YSort>)>().len() > 49_000);

    while matches!(game.state(), Dialog::None | Dialog::LevelUp) {
        play(&mut game);
    }
    assert_eq!((game.state(), game.resource::<Crowd>().0.len()), (Dialog::Won, 0));
    let records = saved(&mut game);
    assert_eq!((records.seconds, records.slain, records.dawns), (DAWN, game.resource::<Night>().slain, 1));
}

#[test]
fn one_who_stands_still_loses_and_can_begin_again() {
    let mut game = begin(logic(horde));
    for _ in 0..1000 {
        match game.skip(1).state() {
            Dialog::LevelUp => choose(&mut game, &[Upgrade::Boots, Upgrade::Lure]),
            Dialog::None => {}
            _ => break,
        }
    }
    assert_eq!((game.state(), hero(&mut game).0.health), (Dialog::Lost, 0.0));
    let records = saved(&mut game);
    assert_eq!((records.seconds, records.dawns), (game.resource::<Night>().seconds, 0));

    game.tap(Key::Enter).skip(8);
    assert_eq!((game.state(), game.state(), hero(&mut game).0.health), (Screen::Play, Dialog::None, 100.0));
    assert!(game.resource::<Night>().seconds < 2.5 && game.resource::<Crowd>().0.len() < 20);
}

#[test]
fn keys_walk_and_a_pause_stops_the_night() {
    let mut game = begin(logic(horde));
    assert!(hero(game.hold(Key::D).skip(5)).1.abs_diff_eq(vec2(80.0, 0.0), 0.01));
    let seconds = game.tap(PadButton::Start).skip(3).resource::<Night>().seconds;
    assert_eq!((game.skip(20).state(), game.resource::<Night>().seconds), (Dialog::Paused, seconds));
    assert!(game.tap(Key::Escape).skip(4).resource::<Night>().seconds > seconds);
}

#[test]
fn it_goes_on_with_the_same_picture_after_the_gpu_is_lost() {
    assert_survives_a_lost_device(|| {
        let mut game = Harness::new(horde);
        game.resize(320, 180, 1.0);
        game = begin(game);
        (0..20).for_each(|_| play(&mut game));
        game
    });
}

#[test]
#[ignore = "it plays for half an hour of game time"]
fn soak_horde() {
    let (mut game, mut most) = (logic(horde), 0);
    // Chance alone would lose each night before the horde has grown. It takes up to ten minutes of random play to see
    // the whole horde, and each third of the run must.
    let report = Soak::minutes(30.0).run_with(game.set_frame_time(Duration::from_millis(50)), |game| {
        for hero in game.find::<With<Hero>>() {
            game.get_mut::<Hero>(hero).health = 100.0;
        }
        most = most.max(game.resource::<Crowd>().0.len());
    });
    report.assert_flat();
    assert!(most >= 50_000, "there were never more than {most} monsters");
}
