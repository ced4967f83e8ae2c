//! The kinds of monster, and the packs that they come in.

use kineo::prelude::*;

use super::{
    DAWN, Hero, Night, Screen, Step,
    art::{Art, ROSE},
};

/// The horde grows to this number, by this second.
pub const MOST: usize = 50_000;
const PEAK: f32 = 170.0;

#[derive(Component)]
pub struct Monster {
    pub health: f32,
    /// The most pixels a second.
    pub speed: f32,
    pub velocity: Vec2,
    /// It judges the crowd from this far beside itself, so that no two move alike.
    pub quirk: Vec2,
}

#[derive(Clone, Copy, PartialEq)]
struct Kind {
    /// In `creatures.png`.
    row: u32,
    health: f32,
    speed: f32,
    size: f32,
    /// The second from which it comes.
    from: f32,
}

const IMP: Kind = Kind { row: 0, health: 2.0, speed: 36.0, size: 1.0, from: 0.0 };
const BAT: Kind = Kind { row: 1, health: 1.0, speed: 56.0, size: 0.9, from: 25.0 };
const SLIME: Kind = Kind { row: 2, health: 3.0, speed: 32.0, size: 1.0, from: 10.0 };
const SKELETON: Kind = Kind { row: 3, health: 4.0, speed: 40.0, size: 1.0, from: 40.0 };
const WRAITH: Kind = Kind { row: 4, health: 12.0, speed: 38.0, size: 1.5, from: 20.0 };
const BRUTE: Kind = Kind { row: 5, health: 36.0, speed: 38.0, size: 2.3, from: 50.0 };

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Title), gather)
        .add_systems(Update, muster.in_set(Step::Prepare).run_if(in_state(Screen::Play)));
}

/// How many there should be at a second of the night.
pub fn population(seconds: f32) -> usize {
    (14 + (MOST as f32 * (seconds / PEAK).powf(2.7)) as usize).min(MOST)
}

/// Brings monsters into the world.
#[derive(SystemParam)]
struct Summoner<'w, 's> {
    commands: Commands<'w, 's>,
    art: Res<'w, Art>,
    night: Res<'w, Night>,
    screen: Res<'w, State<Screen>>,
    random: ResMut<'w, Random>,
}

impl Summoner<'_, '_> {
    /// Scatters some over a ring, if their time has come, and returns how many. The later they come, the tougher.
    fn summon(&mut self, kind: Kind, count: usize, middle: Vec2, [inner, outer]: [f32; 2]) -> usize {
        let (seconds, random) = (self.night.seconds, &mut self.random);
        if seconds < kind.from && *self.screen == Screen::Play {
            return 0;
        }
        let (sprite, surface, book, order) = self.art.creature(kind.row);
        for _ in 0..count {
            let monster = Monster {
                health: kind.health * (1.0 + (seconds / 100.0).powi(2)),
                speed: kind.speed * random.range(0.85..1.15) * (1.0 + seconds / 400.0),
                velocity: Vec2::ZERO,
                quirk: random.direction() * random.range(0.0..9.0),
            };
            let at = middle + random.direction() * random.range(inner * inner..outer * outer).sqrt();
            let place = Transform::from(at).with_scale(kind.size * random.range(0.85..1.1));
            let looks = (sprite.clone(), surface.clone(), book.clone().with_speed(random.range(0.8..1.3) / kind.size));
            let mut entity = self.commands.spawn((monster, place, looks, order, DespawnOnExit(**self.screen)));
            if kind == WRAITH {
                entity.insert(Light::point(50.0).with_color(ROSE).with_intensity(0.75));
            }
        }
        count
    }
}

/// Makes up the number, with packs that start just out of sight. Each is of one kind, with a few leaders.
fn muster(
    mut summoner: Summoner,
    monsters: Query<(), With<Monster>>,
    (hero, camera): (Single<&Transform, With<Hero>>, Single<&Camera>),
) {
    let (mut count, seconds) = (monsters.count(), summoner.night.seconds);
    while count < population(seconds) && seconds < DAWN {
        let (random, size) = (&mut summoner.random, (count / 24).clamp(2, 420));
        let kind = [IMP, IMP, SLIME, SLIME, SKELETON, SKELETON, BAT][random.range(0..7)];
        let (way, radius) = (random.direction(), (size as f32).sqrt() * 5.0);
        let half_view = vec2(640.0, 360.0) / camera.zoom + radius + 20.0;
        let middle = hero.position + way / (way.abs() / half_view).max_element();
        let [wraiths, brutes] = [170, 330].map(|share| (size + random.range(0..share)) / share);
        for (kind, number) in [(kind, size), (WRAITH, wraiths), (BRUTE, brutes)] {
            count += summoner.summon(kind, number, middle, [0.0, radius]);
        }
    }
}

/// The ring of monsters behind the title.
fn gather(mut summoner: Summoner) {
    for (kind, count) in [(IMP, 520), (SLIME, 420), (SKELETON, 420), (BAT, 160), (BRUTE, 14), (WRAITH, 16)] {
        summoner.summon(kind, count, Vec2::ZERO, [120.0, 260.0]);
    }
}
