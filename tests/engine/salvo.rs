//! The artillery game, played to both its ends.

#[path = "../../examples/salvo/main.rs"]
#[expect(dead_code, reason = "a test does not call its `main`")]
pub mod game;

use std::time::Duration;

use game::{Blast, Debris, Dialog, GRAVITY, Scores, Screen, Tank, Weapon, Wind, salvo};
use kineo::{
    input::{AnyButton, InputEvent},
    testing::Soak,
};

use crate::support::*;

/// A battle whose tanks have just landed.
pub fn begin(mut game: Harness, button: &str) -> Harness {
    game.step(3).click_button(button);
    assert_eq!(wait(&mut game, 2.0).state::<Screen>(), Screen::Play);
    game
}

pub fn wait(game: &mut Harness, seconds: f32) -> &mut Harness {
    game.set_frame_time(Duration::from_millis(100)).skip((seconds * 10.0) as usize).set_frame_time(kineo::app::STEP)
}

pub fn tank(game: &mut Harness, side: usize) -> Option<(&Tank, Vec2)> {
    let entity = game.find::<With<Tank>>().into_iter().find(|&tank| game.get::<Tank>(tank).side == side)?;
    Some((game.get(entity), game.get::<Transform>(entity).position))
}

/// Holds the trigger for the number of ticks that a plain flight says is best.
pub fn shoot(game: &mut Harness, side: usize, trigger: impl Into<AnyButton> + Copy) {
    let (pull, Some((_, target))) = (vec2(game.resource::<Wind>().0, GRAVITY), tank(game, 1 - side)) else { return };
    let (own, at) = tank(game, side).unwrap();
    let miss = |ticks: &usize| {
        let (from, velocity) = (at + own.muzzle(), own.barrel() * (200.0 + 800.0 * *ticks as f32 / 90.0));
        let path = (0..500).map(|step| step as f32 / 100.0).map(|t| from + velocity * t + pull * t * t / 2.0);
        path.map(|point| point.distance(target) as u32).min()
    };
    let ticks = (1..90).min_by_key(miss).unwrap();
    game.hold(trigger).skip(ticks).release(trigger).skip(1);
}

fn saved(game: &mut Harness) -> Scores {
    wait(game, 1.5).resource::<Saves>().read("scores").unwrap().unwrap()
}

#[test]
fn the_split_screen_looks_right() {
    let mut game = Harness::new(salvo);
    game.resize(640, 360, 1.0);
    begin(game, "Two players").step(2).assert_picture("salvo-battle");
}

#[test]
fn the_battle_behind_the_title_shakes_no_gamepad_and_begins_again() {
    let mut game = logic(salvo);
    let at = tank(wait(game.step(3), 1.0), 0).unwrap().1;
    game.world().trigger(Blast { at, radius: 20.0, damage: 1000.0 });
    assert!(game.resource::<Input>().rumbles().is_empty());
    assert!(tank(wait(&mut game, 1.0), 0).is_none());
    assert!(tank(wait(&mut game, 3.0), 0).is_some());
    assert_eq!((game.state(), game.state()), (Screen::Title, Dialog::None));
}

#[test]
fn the_better_shot_wins_a_duel_by_keys_or_by_gamepad() {
    let mut game = begin(logic(salvo), "Two players");
    for (side, trigger, duels) in
        [(0, Key::Space.into(), [1, 0]), (1, AnyButton::Pad(Some(1), PadButton::South), [1, 1])]
    {
        for _ in 0..20 {
            if game.state::<Dialog>() == Dialog::None {
                shoot(&mut game, side, trigger);
                wait(&mut game, 3.5);
            }
        }
        assert_eq!((game.state(), saved(&mut game)), (Dialog::Verdict, Scores { duels, solo: [0, 0] }));
        wait(game.step(1).click_button("Again"), 2.0);
        assert_eq!([0, 1].map(|side| tank(&mut game, side).unwrap().0.health), [100.0; 2]);
    }
}

#[test]
fn one_who_never_fires_loses_to_the_computer() {
    let mut game = begin(logic(salvo), "One player");
    assert_eq!(wait(game.tap(Key::Escape), 10.0).state::<Dialog>(), Dialog::Paused);
    assert_eq!(tank(&mut game, 1).unwrap().0.fired, [0; 4]);
    game.tap(PadButton::East);
    assert!((0..40).any(|_| wait(&mut game, 5.0).state::<Dialog>() == Dialog::Verdict));
    assert_eq!(saved(&mut game), Scores { duels: [0, 0], solo: [0, 1] });
}

#[test]
fn each_player_has_their_own_controls() {
    let mut game = begin(logic(salvo), "Two players");
    let before = [0, 1].map(|side| tank(&mut game, side).unwrap().1.x);
    game.hold(Key::W).tap(Key::ShiftRight).send(InputEvent::Stick(1, Stick::Left, Vec2::NEG_X)).skip(30);
    let (left, at) = tank(&mut game, 0).unwrap();
    assert!((left.elevation - 1.3).abs() < 1e-3 && left.weapon == Weapon::Shell && (at.x - before[0]).abs() < 0.1);
    let (right, at) = tank(&mut game, 1).unwrap();
    assert!(right.elevation == 0.9 && right.weapon == Weapon::Cluster && at.x < before[1] - 20.0, "{at}");
}

#[test]
fn a_blast_digs_a_crater_and_its_debris_comes_to_rest_on_what_is_left() {
    let mut game = begin(logic(salvo), "Two players");
    let (island, at) = (game.find::<With<PixelCollider>>()[0], tank(&mut game, 0).unwrap().1 + vec2(0.0, 40.0));
    let image = game.get::<PixelCollider>(island).image.clone();
    let is_solid = |at: Vec2| image.get().unwrap().get(at.as_ivec2()).is_some_and(|color| color.a > 0.5);
    assert!(is_solid(at));
    game.world().trigger(Blast { at, radius: 70.0, damage: 0.0 });
    assert!(!is_solid(at + Vec2::Y * 68.0) && is_solid(at + Vec2::Y * 73.0));

    let fallen = tank(wait(&mut game, 5.0), 0).unwrap().1;
    assert!(fallen.abs_diff_eq(at + Vec2::Y * (70.0 - 19.0), 3.0), "the tank is at {fallen}");
    let rocks = game.find::<With<Debris>>();
    let rocks = Vec::from_iter(rocks.iter().map(|&rock| game.get::<Transform>(rock).position));
    assert!(rocks.iter().all(|&rock| !is_solid(rock)), "a rock is in the ground");
    assert!(
        rocks.iter().any(|&rock| rock.distance(at) < 70.0 && rock.y > at.y + 40.0 && is_solid(rock + Vec2::Y * 10.0))
    );
}

#[test]
fn it_goes_on_with_the_same_picture_after_the_gpu_is_lost() {
    assert_survives_a_lost_device(|| {
        let mut game = Harness::new(salvo);
        game.resize(640, 360, 1.0);
        game = begin(game, "Two players");
        shoot(&mut game, 0, Key::Space);
        wait(&mut game, 4.0);
        game
    });
}

#[test]
#[ignore = "it plays for half an hour of game time"]
fn soak_salvo() {
    let mut game = logic(salvo);
    // Buffers reach their peaks over the first ten minutes, which a shorter soak can take for a leak.
    Soak::minutes(30.0).with_buttons([Key::Q, Key::ShiftRight]).run(&mut game).assert_flat();
    let Scores { duels, solo } = *game.resource();
    assert!(duels.iter().chain(&solo).sum::<u32>() > 1, "too few battles were finished");
}
