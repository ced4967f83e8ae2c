//! A player who knows the way. It only looks at the game, and presses keys.

use super::game::{Beetle, Foe, Hero, Patrol, Run, Screen};
use crate::support::*;

/// The way through each cave, in the cells of its plan. `w` walks to a column, and `j` jumps to one; after a slash is
/// where a lift must be first. `c` climbs between walls to a column, whose floor is after the slash.
pub const ROUTES: [&str; 3] = [
    "w11 j13 w17.5 j21.5 w32.5 j36.5 w41.5 j45.5 w47.5 j51.5 w53.5 j57.5 w59.5 j62.5 w80 c83/9 w90.5 j94.5 w100",
    "w8 j10/10 j22/19 w33.5 j37.5 w38.5 j42.5 w43.5 j47.5 w54.5 j56 w54 j57 j54 w43.6 j39.7 w38.5 j34 w29.5 w28.6 j24 \
     w10.3 j8.5 w5 c8/9 w14.5 j18.5 w19.4 j23.5 w24.4 j28/28 j39.5/35 w52.7 j55 w58",
    "w9 w12.5 j16.5 w17.5 j21.5 w22.5 j26.5 w27.6 j32.2 w33.5 j37.5 w43.3 j45/45 j55.5/52 w56.5 j60.5 w62.6 c67/8 \
     w72.5 j76.5 w77.5 j81.5 w86.5 j91 w96 w97.5 j102 w110 w111.5 j115.5 w116.4 j120.5 w121.4 j125.5 w131",
];

/// The middle of a column of a plan, and the top of a row.
pub fn place(column: f32, row: f32) -> Vec2 {
    (vec2(column + 0.5, row) + 3.0) * 16.0
}

/// The hero, as it was in the last frame.
pub struct Seen {
    pub at: Vec2,
    pub velocity: Vec2,
    pub grounded: bool,
    pub wall: Option<f32>,
}

#[track_caller]
pub fn hero(game: &mut Harness) -> Seen {
    let hero = *game.find::<With<Hero>>().first().expect("the hero has been hurt");
    let (at, character) = (game.get::<Transform>(hero).position, game.get::<Character>(hero));
    let wall = character.wall().map(|wall| wall.normal.x);
    Seen { at, velocity: game.get::<Velocity>(hero).linear, grounded: character.is_grounded(), wall }
}

/// Plays until the route or the cave ends.
pub fn follow(game: &mut Harness, route: &str) {
    for word in route.split(' ') {
        let numbers = Vec::from_iter(word[1..].split('/').map(|number| number.parse::<f32>().unwrap()));
        let (x, other) = (place(numbers[0], 0.0).x, numbers.get(1).map(|&number| place(number, number)));
        let mut pilot = Pilot { game, word, frames: 0 };
        match &word[..1] {
            "w" => pilot.walk(x),
            "j" => pilot.jump(x, other.map(|lift| lift.x)),
            _ => pilot.climb(x, other.unwrap().y),
        }
    }
    game.release(Key::ArrowLeft).release(Key::ArrowRight).release(Key::Space);
}

struct Pilot<'a> {
    game: &'a mut Harness,
    word: &'a str,
    frames: u32,
}

impl Pilot<'_> {
    /// Runs a frame, leaning left or right.
    fn lean(&mut self, way: f32) -> Seen {
        let before = hero(self.game).at / 16.0 - vec2(3.5, 3.0);
        for (key, wanted) in [(Key::ArrowLeft, way < -1.0), (Key::ArrowRight, way > 1.0)] {
            _ = if wanted { self.game.hold(key) } else { self.game.release(key) };
        }
        self.frames += 1;
        let wounds = self.game.skip(1).resource::<Run>().wounds;
        assert!(self.frames < 3000 && wounds == 0, "{} failed at {before} after {} frames", self.word, self.frames);
        hero(self.game)
    }

    /// The same, so as to come to rest at `x`.
    fn steer(&mut self, x: f32) -> Seen {
        let Seen { at, velocity, .. } = hero(self.game);
        self.lean(x - at.x - velocity.x * velocity.x.abs() / 2000.0)
    }

    fn press_jump(&mut self) {
        self.game.release(Key::Space).hold(Key::Space);
    }

    fn walk(&mut self, x: f32) {
        while self.game.state::<Screen>() == Screen::Play {
            self.stomp();
            let seen = self.steer(x);
            if seen.grounded && (seen.at.x - x).abs() < 2.0 && seen.velocity.x.abs() < 25.0 {
                break;
            }
        }
    }

    /// Jumps on a beetle if one is close, and says whether it has.
    fn stomp(&mut self) -> bool {
        let seen = hero(self.game);
        let beetles = self.game.find::<With<Beetle>>();
        let is_close = |&beetle: &Entity| {
            (self.game.get::<Transform>(beetle).position - seen.at).abs().cmplt(vec2(36.0, 4.0)).all()
        };
        let Some(beetle) = beetles.into_iter().find(is_close).filter(|_| seen.grounded) else { return false };
        self.press_jump();
        let mut x = seen.at.x;
        while !self.steer(x).grounded {
            x = self.game.world().get::<Transform>(beetle).map_or(x, |beetle| beetle.position.x);
        }
        true
    }

    fn jump(&mut self, x: f32, lift: Option<f32>) {
        let start = hero(self.game).at.x;
        while !self.is_clear(x) || lift.is_some_and(|lift| !self.is_lift_at(lift)) {
            if self.stomp() {
                self.walk(start);
            }
            self.lean(0.0);
        }
        self.press_jump();
        // A toadstool throws harder than a jump.
        while matches!(self.steer(x), Seen { grounded: false, velocity, .. } if velocity.y > -400.0) {}
    }

    fn is_lift_at(&mut self, x: f32) -> bool {
        let lifts = self.game.find::<(With<Patrol>, Without<Foe>)>();
        lifts.into_iter().any(|lift| (self.game.get::<Transform>(lift).position.x - x).abs() < 4.0)
    }

    /// Whether no foe will come near a jump that starts now.
    fn is_clear(&mut self, x: f32) -> bool {
        let (from, foes) = (hero(self.game).at, self.game.find::<With<Foe>>());
        foes.into_iter().all(|foe| {
            let (at, patrol) = (self.game.get::<Transform>(foe).position, self.game.world().get::<Patrol>(foe));
            let Some(patrol) = patrol else { return (at.x - x).abs() > 44.0 || (at.y - from.y).abs() > 50.0 };
            (0..16).map(|step| step as f32 * 0.05).all(|time| {
                let hero =
                    from + vec2((x - from.x).clamp(-105.0 * time, 105.0 * time), (510.0 * time - 325.0) * time - 8.0);
                hero.distance(at + patrol.ahead(time)) > 22.0
            })
        })
    }

    fn climb(&mut self, x: f32, floor: f32) {
        let out = (x - hero(self.game).at.x).signum();
        let mut way = out;
        self.press_jump();
        loop {
            let seen =
                if way * out > 0.0 && hero(self.game).at.y < floor { self.steer(x) } else { self.lean(way * 2.0) };
            if seen.grounded {
                return;
            } else if let Some(away) = seen.wall.filter(|_| seen.velocity.y > -150.0) {
                way = away;
                self.press_jump();
            }
        }
    }
}
