//! Spawns, despawns, loads and drops for 100,000 frames, and prints its memory before and after.

use std::collections::VecDeque;

use kineo::{gpu::GpuOptions, prelude::*, testing::Harness};

#[derive(Resource)]
struct Busy(bool);

fn main() {
    let mut game = Harness::new(|app: &mut App| {
        app.insert_resource(GpuOptions::NOOP).insert_resource(Busy(false)).add_systems(Update, churn);
    });
    // The first round takes whatever is made once and kept.
    for frames in [10_000, 100_000] {
        game.resource_mut::<Busy>().0 = true;
        game.step(frames).resource_mut::<Busy>().0 = false;
        let FrameStats { pool, atlas_pages, materials, .. } = game.step(2000).stats();
        let (assets, entities) = (game.resource::<Assets>().count(), game.world().entity_count());
        let status = std::fs::read_to_string("/proc/self/status").expect("this is Linux");
        let resident = status.lines().find_map(|line| line.strip_prefix("RssAnon:")).expect("it has that line");
        println!(
            "{resident}: {entities} entities, {assets} assets, {atlas_pages} pages, {materials} materials, {} bytes of pool",
            pool.capacity
        );
    }
}

fn churn(
    mut commands: Commands,
    (busy, assets, mut random): (Res<Busy>, Res<Assets>, ResMut<Random>),
    mut living: Local<VecDeque<Entity>>,
) {
    let gone = living.len().saturating_sub(if busy.0 { 6 } else { 0 });
    living.drain(..gone).for_each(|old| commands.entity(old).despawn());
    if !busy.0 {
        return;
    }
    let (size, color) = (random.range(1..40), Color::hex(random.range(0..1 << 24)));
    let mut new = commands.spawn(Transform::at(random.range(0.0..1280.0), random.range(0.0..720.0)));
    match random.range(0..40) {
        0 => new.insert((Sprite::new(assets.load("hero.png")).with_grid(8, 1), Flipbook::looping(0..8))),
        1 => new.insert((
            Light::point(90.0).with_shadows(),
            children![(Occluder::rect(9.0, 9.0), Transform::at(20.0, 0.0))],
        )),
        2 => new.insert(Text::new(random.range(0..1000).to_string())),
        3 => new.insert((Shape::circle(8.0), Surface(assets.add(Material::default().with_emissive(color))))),
        4 => new.insert((Body::dynamic(), Collider::circle(4.0))),
        5 => new.insert(Emitter::new(Sprite::solid(color, 2.0, 2.0), 100.0)),
        6 => new.insert(Tween::to(|place: &mut Transform| &mut place.rotation, 1.0, 9.0)),
        _ => new.insert((
            Sprite::new(assets.add(Image::filled(size, size, color))),
            children![Sprite::solid(color, 2.0, 2.0)],
        )),
    };
    living.push_back(new.id());
}
