//! One tick of a character's movement among obstacles.

use rapier2d::prelude::{ColliderHandle, RigidBodyHandle};

use super::{
    Character,
    obstacle::{Impact, Obstacle, SKIN},
};
use crate::{
    math::{Vec2, vec2},
    physics::frame::positive,
};

/// How many times one move may be turned aside.
const TURNS: usize = 8;
/// No ground is steeper, in radians.
const STEEPEST: f32 = 1.4;
/// How far a character sinks into a one-way platform to be rid of it.
const DROP: f32 = 1.0;

const GROUND: usize = 0;
const WALL: usize = 1;
const CEILING: usize = 2;

pub struct Walker<'a> {
    obstacles: &'a [Obstacle],
    character: &'a Character,
    slope: f32,
    step: f32,
    /// How far it has come.
    pub at: Vec2,
    /// The ground, wall and ceiling, each with its normal.
    pub bumps: [Option<(ColliderHandle, Vec2)>; 3],
    /// The dynamic bodies that it ran into, each with its normal.
    pub shoved: Vec<(RigidBodyHandle, Vec2)>,
    pub crushed: bool,
}

impl<'a> Walker<'a> {
    pub fn new(obstacles: &'a [Obstacle], character: &'a Character) -> Self {
        let (slope, step) = (positive(character.max_slope).min(STEEPEST), positive(character.max_step));
        Self { obstacles, character, slope, step, at: Vec2::ZERO, bumps: [None; 3], shoved: Vec::new(), crushed: false }
    }

    /// How far around it a character must look, if it sets out to travel so far.
    pub fn reach(character: &Character, travel: f32) -> f32 {
        let Walker { slope, step, .. } = Walker::new(&[], character);
        travel * (1.0 + slope.tan()) + step + DROP + 4.0 * SKIN
    }

    /// Moves for one tick. `ride` is the ground, if that has moved, and by how much.
    pub fn go(&mut self, velocity: &mut Vec2, ride: Option<(ColliderHandle, Vec2)>, gravity: f32, seconds: f32) {
        if let Some((ground, carry)) = ride {
            self.slide(carry, |obstacle| obstacle.collider != ground, |_, _| ());
        }
        self.make_room(seconds);
        if self.character.top_down {
            for impact in self.slide(*velocity * seconds, |_| true, |_, _| ()) {
                if self.bump(WALL, impact) {
                    *velocity -= impact.normal * velocity.dot(impact.normal).min(0.0);
                }
            }
            return;
        }

        let mut ground = self.character.ground().filter(|_| velocity.y >= 0.0).map(|ground| ground.normal);
        let solid = |obstacle: &Obstacle| obstacle.one_way.is_none();
        if self.character.dropping && ground.is_some() && self.cast(Vec2::Y * DROP, solid).is_none() {
            (self.at.y, ground) = (self.at.y + DROP, None);
            // Or a platform on its way down would catch it again.
            velocity.y += ride.map_or(0.0, |(_, carry)| carry.y.max(0.0) / seconds);
        }
        let mut motion = (*velocity + Vec2::Y * gravity * seconds / 2.0) * seconds;
        velocity.y += gravity * seconds;
        if let Some(normal) = ground {
            self.walk(std::mem::take(&mut motion.x), normal, velocity);
        }
        if self.bumps[GROUND].is_none() {
            self.fly(motion, velocity);
        }
        if self.bumps[GROUND].is_some() {
            velocity.y = 0.0;
        }
    }

    /// Gets out of whatever has moved into it, without being pushed into anything else.
    fn make_room(&mut self, seconds: f32) {
        for turn in 0..=TURNS {
            // The solver moves dynamic bodies out of the character.
            let firm = self.obstacles.iter().filter(|obstacle| obstacle.loose.is_none());
            let inside = firm.map(|obstacle| (obstacle, obstacle.gap(self.at))).filter(|&(obstacle, (gap, out))| {
                let rose = obstacle.velocity.dot(out).max(0.0) * seconds;
                gap < -SKIN / 10.0 && (obstacle.one_way.is_none() || obstacle.holds(out) && -gap <= rose + SKIN)
            });
            let Some((deepest, (gap, out))) = inside.min_by(|a, b| a.1.0.total_cmp(&b.1.0)) else { return };
            if turn == TURNS {
                self.crushed = gap < -2.0 * SKIN && deepest.one_way.is_none();
            } else {
                self.slide(out * -gap, |other| other.loose.is_none() && !std::ptr::eq(other, deepest), |_, _| ());
            }
        }
    }

    fn walk(&mut self, distance: f32, mut normal: Vec2, velocity: &mut Vec2) {
        let (way, mut left, start) = (distance.signum(), distance.abs(), self.at);
        for _ in 0..TURNS {
            let Some(impact) = self.advance(normal.perp() * way * left, |_| true) else { break };
            left -= impact.distance;
            if self.is_ground(&impact) {
                normal = impact.normal;
            } else if let Some(covered) = self.climb(way * left) {
                (left, normal) = ((left - covered).max(0.0), Vec2::NEG_Y);
            } else {
                if self.bump(WALL, impact) {
                    velocity.x = 0.0;
                }
                break;
            }
        }
        let gone = self.at - start;
        let reach = self.step + (-gone.y).max(0.0) + gone.x.abs() * self.slope.tan() + 2.0 * SKIN;
        if let Some(impact) = self.cast(Vec2::Y * reach, |_| true).filter(|impact| self.is_ground(impact)) {
            // Standing still must change nothing, or rounding would let it creep.
            self.at.y += if impact.distance > SKIN / 10.0 { impact.distance } else { 0.0 };
            self.bump(GROUND, impact);
        }
    }

    /// Tries to go up, across and down onto a step, and gives how far across it got.
    fn climb(&mut self, across: f32) -> Option<f32> {
        let start = self.at;
        self.advance(Vec2::NEG_Y * self.step, |_| true);
        self.advance(vec2(across.abs().max(2.0 * SKIN).copysign(across), 0.0), |_| true);
        let landing = self.advance(Vec2::Y * (start.y - self.at.y), |_| true);
        let (covered, rise) = ((self.at.x - start.x).abs(), start.y - self.at.y);
        if covered > SKIN && landing.is_some_and(|top| self.is_ground(&top) && rise + top.height() <= self.step + SKIN)
        {
            return Some(covered);
        }
        self.at = start;
        None
    }

    fn fly(&mut self, motion: Vec2, velocity: &mut Vec2) {
        let (falling, mut landing) = (motion.y >= 0.0, None);
        let judge = Walker::new(&[], self.character);
        let impacts = self.slide(
            motion,
            |_| true,
            |impact, left| {
                if judge.is_ground(impact) && falling {
                    landing = Some((*impact, std::mem::take(left).x));
                } else if !judge.is_ground(impact) && impact.normal.y < 0.0 && left.x * impact.normal.x < 0.0 {
                    // Pushing against a steep slope must not climb it.
                    left.x = 0.0;
                }
            },
        );
        let mut slopes = [None; 2];
        for impact in impacts.into_iter().filter(|impact| !judge.is_ground(impact)) {
            let Impact { normal, .. } = impact;
            if normal.y > normal.x.abs() - 1e-3 {
                self.bump(CEILING, impact);
                velocity.y = velocity.y.max(0.0);
            } else if self.bump(WALL, impact) && velocity.x * normal.x < 0.0 {
                velocity.x = 0.0;
            }
            if falling && normal.y < 0.5 {
                slopes[usize::from(normal.x > 0.0)] = Some(impact);
            }
        }
        if let Some((impact, across)) = landing {
            self.walk(across, impact.normal, velocity);
        } else if let [Some(a), Some(b)] = slopes
            && a.normal.y + b.normal.y < -1e-2
        {
            // Wedged between steep slopes, it must be able to jump out.
            self.bump(GROUND, Impact { normal: Vec2::NEG_Y, ..a });
        }
    }

    /// Moves along whatever it meets, and gives those things. `turn` may first change what is left of the move.
    fn slide(
        &mut self,
        mut motion: Vec2,
        counts: impl Fn(&Obstacle) -> bool,
        mut turn: impl FnMut(&Impact<'a>, &mut Vec2),
    ) -> Vec<Impact<'a>> {
        let mut impacts: Vec<Impact> = Vec::new();
        while let Some(impact) = (impacts.len() < TURNS).then(|| self.advance(motion, &counts)).flatten() {
            motion -= motion.normalize() * impact.distance;
            turn(&impact, &mut motion);
            motion -= impact.normal * motion.dot(impact.normal).min(0.0);
            // In a corner, sliding along one side leads into the other.
            if impacts.last().is_some_and(|last| motion.dot(last.normal) < -1e-3 * motion.length()) {
                motion = Vec2::ZERO;
            }
            impacts.push(impact);
        }
        impacts
    }

    /// Moves in a straight line until something stops it.
    fn advance(&mut self, motion: Vec2, counts: impl Fn(&Obstacle) -> bool) -> Option<Impact<'a>> {
        let impact = self.cast(motion, counts);
        self.at += impact.map_or(motion, |impact| motion.normalize() * impact.distance);
        impact
    }

    fn cast(&self, motion: Vec2, counts: impl Fn(&Obstacle) -> bool) -> Option<Impact<'a>> {
        let (direction, length) = (motion.try_normalize()?, motion.length());
        let impacts = self.obstacles.iter().filter(|at| counts(at)).filter_map(|at| at.cast(self.at, direction));
        // Of two that it touches at once, the one that it meets more squarely is the one that stops it.
        let order = |impact: &Impact| impact.distance + impact.normal.dot(direction) * SKIN / 100.0;
        impacts.filter(|impact| impact.distance <= length).min_by(|a, b| order(a).total_cmp(&order(b)))
    }

    fn is_ground(&self, impact: &Impact) -> bool {
        let gentle = |up: f32| up >= self.slope.cos() - 1e-4;
        let low_ledge = impact.ledge.is_some_and(gentle) && impact.height() <= self.step + SKIN;
        gentle(-impact.normal.y) || low_ledge && impact.normal.y < 0.0
    }

    /// Notes an impact, and gives whether the obstacle stands firm.
    fn bump(&mut self, side: usize, Impact { obstacle, normal, .. }: Impact) -> bool {
        self.bumps[side] = Some((obstacle.collider, normal));
        let new = |body: &RigidBodyHandle| side != GROUND && self.shoved.iter().all(|(other, _)| other != body);
        self.shoved.extend(obstacle.loose.filter(new).map(|body| (body, normal)));
        obstacle.loose.is_none()
    }
}
