//! How tens of thousands of monsters walk without piling up.
//!
//! None looks at another. Each counts the monsters in two cells of a grid, ahead of it to the left and to the right.
//! It slows down as those fill, and veers to the emptier one.

use kineo::prelude::*;

use super::{Hero, Screen, Step, monsters::Monster};

/// The side of a cell, and how many monsters in one bring those behind to a halt.
const CELL: f32 = 16.0;
const FULL: f32 = 4.6;
/// In widths of the view. A monster that is left this far behind comes back from the other side.
const HORIZON: f32 = 0.85;

/// Where each monster is.
#[derive(Resource)]
pub struct Crowd(pub PointGrid);

pub fn plugin(app: &mut App) {
    app.insert_resource(Crowd(PointGrid::new(CELL))).add_systems(Update, advance.in_set(Step::Move));
}

fn advance(
    mut monsters: Query<(&mut Transform, &mut Monster, Entity), Without<Hero>>,
    (hero, camera): (Single<&Transform, With<Hero>>, Single<&Camera>),
    (mut crowd, time, screen): (ResMut<Crowd>, Res<Time>, Res<State<Screen>>),
) {
    let (goal, horizon, seconds) = (hero.position, HORIZON * 1280.0 / camera.zoom, time.delta_secs());
    let keep_off = if *screen == Screen::Title { 120.0 } else { 3.0 };
    let agility = 1.0 - (-5.0 * seconds).exp();
    monsters.par_iter_mut().for_each(|(mut transform, mut monster, _)| {
        let (ahead, distance) = (goal - transform.position).normalize_and_length();
        let feeler = transform.position + monster.quirk + ahead * CELL * 0.8;
        let [right, left] = [0.6, -0.6].map(|side| crowd.0.count_at(feeler + ahead.perp() * CELL * side) as f32);
        let drive = (1.0 - (left + right) / (2.0 * FULL)).min((distance - keep_off) / 5.0).max(-0.6);
        let veer = ((left - right) * 0.7 / FULL).clamp(-0.6, 0.6);
        let wish = (ahead * drive + ahead.perp() * veer) * monster.speed;
        monster.velocity = monster.velocity.lerp(wish, agility);
        transform.position +=
            if distance < horizon { monster.velocity * seconds } else { ahead * (distance + horizon * 0.8) };
        transform.scale.x = transform.scale.y.copysign(ahead.x);
    });
    let places = monsters.iter().map(|(transform, _, entity)| (transform.position, entity));
    crowd.0.fill(Rect::centered(goal, Vec2::splat(horizon * 2.0)), places);
}
