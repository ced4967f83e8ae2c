//! Things that change on each frame, other than where sprites are.

use std::collections::VecDeque;

use kineo::prelude::*;

use crate::{
    data,
    features::swarm_with,
    scenes::{Scene, discs, mover, swarm},
};

pub const SCENES: &[Scene] = &[
    Scene { name: "new-images", count: 100_000, build: new_images },
    Scene { name: "new-layers", count: 100_000, build: |app, count| flicker(app, count, |n| Layer((n % 8) as i8)) },
    Scene { name: "blinking", count: 100_000, build: |app, count| flicker(app, count, |n| Visible(n % 2 == 0)) },
    Scene { name: "new-parents", count: 100_000, build: new_parents },
    Scene { name: "passing-images", count: 1000, build: passing_images },
    Scene { name: "large-images", count: 10_000, build: large_images },
    Scene { name: "blends", count: 10_000, build: blends },
    Scene { name: "medley", count: 10_000, build: medley },
];

/// Each sprite's component gets another value on each frame.
fn flicker<C>(app: &mut App, count: usize, value: fn(usize) -> C)
where
    C: Component<Mutability = bevy_ecs::component::Mutable>,
{
    swarm_with(app, count, value);
    app.add_systems(Update, move |mut all: Query<&mut C, With<Sprite>>, mut frame: Local<usize>| {
        *frame += 1;
        all.iter_mut().enumerate().for_each(|(index, mut own)| *own = value(index + *frame));
    });
}

fn new_images(app: &mut App, count: usize) {
    swarm(app, count, 16);
    let images: Vec<_> = (0..64).map(|variant| discs(app, 16, variant..variant + 1).image).collect();
    app.add_systems(Update, move |mut all: Query<&mut Sprite>, mut frame: Local<usize>| {
        *frame += 1;
        all.iter_mut().zip(images.iter().cycle().skip(*frame % 64)).for_each(|(mut own, new)| own.image = new.clone());
    });
}

/// Families of ten, between which a twentieth of the children move on each frame.
fn new_parents(app: &mut App, count: usize) {
    let (ball, world) = (discs(app, 16, 0..1), app.world_mut());
    let roots: Vec<_> = world.spawn_batch((0..count.div_ceil(10)).map(|i| (ball.clone(), mover(i)))).collect();
    let child = |i: usize| (ball.clone(), Transform::at((i % 9) as f32 * 3.0, 8.0), ChildOf(roots[i / 9]));
    let children: Vec<_> = world.spawn_batch((0..roots.len() * 9).map(child)).collect();
    app.add_systems(Update, move |mut commands: Commands, mut random: ResMut<Random>, mut frame: Local<usize>| {
        *frame += 1;
        for &child in children.iter().skip(*frame % 20).step_by(20) {
            commands.entity(child).insert(ChildOf(roots[random.range(0..roots.len())]));
        }
    });
}

/// Each sprite has an image of its own, and a hundredth of them are replaced on each frame.
fn passing_images(app: &mut App, count: usize) {
    let (picture, mut living, mut born) = (data::discs(32, 0..1), VecDeque::new(), 0);
    app.add_systems(Update, move |mut commands: Commands, assets: Res<Assets>| {
        living.drain(..count.div_ceil(100).min(living.len())).for_each(|old| commands.entity(old).despawn());
        while living.len() < count {
            born += 1;
            living.push_back(commands.spawn((Sprite::new(assets.add(picture.clone())), mover(born))).id());
        }
    });
}

/// Parts of four images that are too large for the atlas, interleaved, so that each sprite is a batch.
fn large_images(app: &mut App, count: usize) {
    let large = |hue| app.world().resource::<Assets>().add(Image::filled(2560, 512, Color::hsv(hue, 0.7, 1.0)));
    let sprites = [0.0, 90.0, 180.0, 270.0].map(|hue| Sprite::new(large(hue)).with_region(0, 0, 16, 16));
    app.world_mut().spawn_batch((0..count).map(|i| (sprites[i % 4].clone(), mover(i))));
}

/// The four blends in turn, of which only two can share a batch.
fn blends(app: &mut App, count: usize) {
    let sprites =
        [Blend::Normal, Blend::Multiply, Blend::Add, Blend::Screen].map(|blend| discs(app, 16, 0..1).with_blend(blend));
    app.world_mut().spawn_batch((0..count).map(|i| (sprites[i % 4].clone(), mover(i))));
}

/// Additive sprites, materials, shapes and letters, y-sorted among one another.
fn medley(app: &mut App, count: usize) {
    let (ball, world) = (discs(app, 16, 0..1), app.world_mut());
    let glowing = Surface(world.resource::<Assets>().add(Material::default().with_emissive(Color::GRAY)));
    for index in 0..count {
        let mut entity = world.spawn((mover(index), YSort::default()));
        match index % 4 {
            0 => entity.insert(ball.clone().with_blend(Blend::Add)),
            1 => entity.insert((ball.clone(), glowing.clone())),
            2 => entity.insert(Shape::circle(8.0)),
            _ => entity.insert(Text::new("k").with_size(16.0)),
        };
    }
}
