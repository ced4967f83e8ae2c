//! The example game, played to both its ends.

#[path = "../../examples/starfall/main.rs"]
#[expect(dead_code, reason = "a test does not call its `main`")]
mod game;

use game::{Best, Enemy, Health, Player, Score, Screen, starfall};

use crate::support::*;

/// Fires, and lines up with the nearest enemy. It does not dodge, so it is given lives.
fn pilot(game: &mut Harness) {
    let (ship, enemies) = (game.find::<With<Player>>()[0], game.find::<With<Enemy>>());
    game.get_mut::<Health>(ship).0 = 3;
    let here = game.get::<Transform>(ship).position;
    let ahead = enemies.iter().map(|&enemy| game.get::<Transform>(enemy).position).filter(|at| at.x > here.x + 20.0);
    let rise = ahead.min_by(|a, b| a.x.total_cmp(&b.x)).map_or(0.0, |target| here.y - target.y);
    for (key, wanted) in [(Key::ArrowUp, rise > 4.0), (Key::ArrowDown, rise < -4.0), (Key::Space, true)] {
        _ = if wanted { game.hold(key) } else { game.release(key) };
    }
    game.skip(2);
}

#[test]
fn the_title_screen_looks_right() {
    let mut game = Harness::new(starfall);
    game.resize(640, 360, 1.0).step(2).assert_picture("starfall-title");
    assert_eq!(game.stats().draw_calls, 1);
}

#[test]
fn a_pilot_who_shoots_wins() {
    let mut game = Harness::new(starfall);
    game.step(1).tap(Key::Space).step(2);
    for _ in 0..6000 {
        if game.state::<Screen>() == Screen::Play {
            pilot(&mut game);
        }
    }
    assert_eq!(game.state::<Screen>(), Screen::Won);
    assert!(game.resource::<Score>().points > 8000);
    let best = game.resource::<Saves>().read::<Best>("best").unwrap().unwrap();
    assert_eq!(best.0, game.resource::<Score>().points);
}

#[test]
fn one_who_does_nothing_loses_and_can_fly_again() {
    let mut game = Harness::new(starfall);
    let at_rest = game.step(1).find::<With<Sprite>>().len();
    game.tap(Key::Enter).step(2).tap(Key::P);
    assert_eq!(game.skip(4000).state::<Screen>(), Screen::Play, "a pause stops the attack");
    assert_eq!(game.tap(Key::P).skip(4000).state::<Screen>(), Screen::Lost);
    assert_eq!(game.find::<With<Sprite>>().len(), at_rest);
    let ship = game.tap(Key::Space).step(2).find::<With<Player>>()[0];
    assert_eq!((game.state::<Screen>(), game.get::<Health>(ship).0), (Screen::Play, 3));
}
