//! What is in front of what.

use std::collections::BTreeMap;

use proptest::prelude::*;

use crate::support::*;

#[derive(Component)]
struct Marker;

fn at(y: f32) -> Transform {
    Transform::at(100.0, y)
}

#[test]
fn layer_then_z_then_y_then_spawn_order() {
    let mut game = logic(|_| {});
    game.spawn((tagged(8), at(1.0), Layer(1), Z(-9.0)));
    game.spawn((tagged(7), at(1.0), Z(0.5)));
    game.spawn((tagged(5), at(20.0), YSort::default()));
    game.spawn((tagged(6), at(10.0), YSort { offset: 10.0 }));
    game.spawn((tagged(4), at(30.0), YSort { offset: -40.0 }));
    game.spawn((tagged(2), at(90.0), Z(0.0)));
    game.spawn((tagged(3), at(80.0), Z(-0.0)));
    game.spawn((tagged(1), at(1.0), Z(-0.5)));
    game.spawn((tagged(0), at(1.0), Layer(-128), Z(f32::INFINITY)));
    assert_eq!(drawn_tags(game.step(1)), [0, 1, 2, 3, 4, 5, 6, 7, 8]);
}

#[test]
fn children_sort_with_their_root_unless_they_lead() {
    let mut game = logic(|_| {});
    let hero = game.spawn((tagged(2), at(50.0), YSort::default(), Layer(1)));
    game.spawn((tagged(6), at(60.0), YSort::default(), Layer(1)));
    game.spawn((tagged(5), Z(1.0), ChildOf(hero)));
    let arm = game.spawn((tagged(3), at(500.0), ChildOf(hero)));
    game.spawn((tagged(4), ChildOf(arm)));
    game.spawn((tagged(1), Z(-1.0), ChildOf(hero)));
    game.spawn((tagged(0), Layer(0), ChildOf(hero)));
    game.spawn((tagged(7), at(20.0), YSort::default(), ChildOf(hero)));
    assert_eq!(drawn_tags(game.step(1)), [0, 1, 2, 3, 4, 5, 6, 7]);
    game.get_mut::<Transform>(hero).position.y = 65.0;
    assert_eq!(drawn_tags(game.step(1)), [0, 6, 1, 2, 3, 4, 5, 7]);
}

#[test]
fn one_frame_drawing_ends_its_layer_in_call_order() {
    let mut game = logic(|app| {
        let first = |mut draw: Draw, time: Res<Time>| {
            if time.elapsed_secs() < 0.04 {
                draw.sprite(&tagged(1), at(1.0)).on_layer(1).sprite(&tagged(5), vec2(9.0, 9.0));
            }
        };
        let second = |mut draw: Draw| _ = draw.sprite(&tagged(2), at(1.0)).sprite(&tagged(3), at(1.0));
        app.add_systems(Update, (first, second).chain());
    });
    game.spawn((tagged(4), at(1.0), Layer(1)));
    game.spawn((tagged(0), at(700.0), Z(f32::INFINITY), YSort::default()));
    assert_eq!(drawn_tags(game.step(2)), [0, 1, 2, 3, 4, 5]);
    assert_eq!(game.stats().draw_calls, 1);
    assert_eq!(drawn_tags(game.step(1)), [0, 2, 3, 4]);
}

#[test]
fn equal_depths_keep_spawn_order_through_any_churn() {
    let mut game = stage(4, 1);
    let mut others: Vec<_> = (0..9).map(|_| game.spawn(square(Color::WHITE, 1.0, 3.5, 0.5))).collect();
    // Each is narrower than the last, so all three show only in spawn order. Their images load in the other order.
    let images = [Color::BLUE, Color::GREEN, Color::RED].map(|color| game.add(plain(1, 1, color)));
    let three = [2, 1, 0].map(|i| Sprite::new(images[i].clone()).with_size(i as f32 + 1.0, 1.0));
    let three = three.map(|sprite| game.spawn(sprite.with_anchor(Anchor::TOP_LEFT)));
    for frame in 0..100 {
        let mut entity = game.world().entity_mut(three[frame * 7 % 3]);
        _ = if frame % 2 == 0 { entity.insert(Marker) } else { entity.remove::<Marker>() };
        game.world().despawn(others.remove(frame % 9));
        others.push(game.spawn(square(Color::WHITE, 1.0, 3.5, 0.5)));
        assert_eq!(game.step(1).picture().pixels(), [BLUE, GREEN, RED, WHITE]);
    }
}

/// What the test knows of one entity. Tags rise in spawn order.
#[derive(Clone, Default)]
struct Model {
    y: f32,
    layer: Option<i8>,
    z: Option<f32>,
    y_sort: bool,
    parent: Option<u32>,
    children: Vec<u32>,
}

/// Layer, z, y if it is sorted, and the tag of the entity that it sorts with.
type Key = (i8, f32, Option<f32>, u32);

/// The documented order, by recursion.
fn visit(models: &BTreeMap<u32, (Entity, Model)>, tag: u32, above: Option<(Key, f32)>, out: &mut Vec<(Key, u32)>) {
    let model = &models[&tag].1;
    let (inherited, y) = above.unwrap_or(((0, 0.0, None, 0), 0.0));
    let (y, leads) = (y + model.y, above.is_none() || model.layer.is_some() || model.y_sort);
    let own = (model.layer.unwrap_or(inherited.0), model.z.unwrap_or(inherited.1), model.y_sort.then_some(y), tag);
    let key = if leads { own } else { inherited };
    let z = |child: &u32| models[child].1.z.unwrap_or(0.0);
    let mut children = model.children.clone();
    children.sort_by(|a, b| z(a).total_cmp(&z(b)));
    children.iter().filter(|child| z(child) < 0.0).for_each(|&child| visit(models, child, Some((key, y)), out));
    out.push((key, tag));
    children.iter().filter(|child| z(child) >= 0.0).for_each(|&child| visit(models, child, Some((key, y)), out));
}

struct Scene {
    game: Harness,
    models: BTreeMap<u32, (Entity, Model)>,
    random: Random,
    spawned: u32,
}

impl Scene {
    fn any(&mut self) -> Option<u32> {
        self.models.range(self.random.range(0..=self.spawned)..).next().map(|(&tag, _)| tag)
    }

    fn restyle(&mut self, tag: u32, [layers, depths, y_sorts, _]: [f32; 4]) {
        let (random, (entity, model)) = (&mut self.random, self.models.get_mut(&tag).unwrap());
        // Sums of these are exact, and some are equal.
        model.y = (random.range(-200.0..200.0_f32) * 1024.0).round() / 1024.0;
        model.y = if random.chance(0.3) { (model.y / 50.0).round() } else { model.y };
        model.layer = random.chance(layers).then(|| random.range(-2..3));
        model.z = random.chance(depths).then(|| if random.chance(0.8) { 1.0 } else { random.range(-3.0..3.0) });
        model.y_sort = random.chance(y_sorts);
        let mut entity = self.game.world().entity_mut(*entity);
        entity.remove::<(Layer, Z, YSort)>().insert(Transform::at(0.0, model.y));
        model.layer.map(|layer| entity.insert(Layer(layer)));
        model.z.map(|z| entity.insert(Z(z)));
        model.y_sort.then(|| entity.insert(YSort::default()));
    }

    fn set_parent(&mut self, tag: u32, parent: Option<u32>) {
        if std::iter::successors(parent, |above| self.models[above].1.parent).any(|above| above == tag) {
            return;
        }
        if let Some(old) = std::mem::replace(&mut self.models.get_mut(&tag).unwrap().1.parent, parent) {
            self.models.get_mut(&old).unwrap().1.children.retain(|&child| child != tag);
        }
        let mut entity = self.game.world().entity_mut(self.models[&tag].0);
        entity.remove::<ChildOf>();
        if let Some((parent, model)) = parent.and_then(|parent| self.models.get_mut(&parent)) {
            model.children.push(tag);
            entity.insert(ChildOf(*parent));
        }
    }

    fn change(&mut self, shares: [f32; 4], spawn: bool) {
        let tag = self.any().filter(|_| !spawn).unwrap_or_else(|| {
            self.spawned += 1;
            self.models.insert(self.spawned, (self.game.spawn(tagged(self.spawned)), Model::default()));
            self.spawned
        });
        match self.random.range(0..4) {
            0 if !spawn => {
                self.set_parent(tag, None);
                self.game.world().despawn(self.models[&tag].0);
                let mut doomed = vec![tag];
                while let Some(tag) = doomed.pop() {
                    doomed.extend(self.models.remove(&tag).unwrap().1.children);
                }
            }
            1 if !spawn => _ = self.game.world().entity_mut(self.models[&tag].0).insert(Marker),
            2 if !spawn => self.restyle(tag, shares),
            _ => {
                // The oldest few get long lists of children.
                let hub = self.models.keys().nth(self.random.range(0..6)).copied();
                let parent = hub
                    .filter(|_| self.random.chance(0.5))
                    .or_else(|| self.any())
                    .filter(|_| self.random.chance(shares[3]));
                self.restyle(tag, shares);
                self.set_parent(tag, parent);
            }
        }
    }
}

proptest! {
    #![proptest_config(seeded(48))]

    #[test]
    fn the_order_is_as_documented_under_random_changes(
        seed: u64,
        count in prop::sample::select(vec![3, 40, 700, 6000]),
        shares in prop::array::uniform4(prop::sample::select(vec![0.0, 0.0, 0.3, 1.0_f32])),
    ) {
        let mut scene = Scene { game: logic(|_| {}), models: BTreeMap::new(), random: Random::seeded(seed), spawned: 0 };
        scene.game.spawn(Camera::default().with_zoom(0.001));
        (0..count).for_each(|_| scene.change(shares, true));
        for round in 0..12 {
            let mut expected = Vec::new();
            for (&tag, _) in scene.models.iter().filter(|(_, (_, model))| model.parent.is_none()) {
                visit(&scene.models, tag, None, &mut expected);
            }
            expected.sort_by(|a, b| a.0.partial_cmp(&b.0).unwrap());
            prop_assert!(drawn_tags(scene.game.step(1)).into_iter().eq(expected.into_iter().map(|(_, tag)| tag)));
            (0..if round % 2 == 0 { 3 } else { count / 8 + 2 }).for_each(|index| scene.change(shares, index % 3 == 0));
        }
    }
}

#[test]
fn a_child_that_gets_its_sprite_later_inherits_all_the_same() {
    let mut game = logic(|_| {});
    game.spawn((tagged(0), at(1.0)));
    let parents = [true, false].map(|visible| game.spawn((at(1.0), Layer(1), Visible(visible))));
    let children = parents.map(|parent| game.spawn(ChildOf(parent)));
    game.step(2);
    children.into_iter().for_each(|child| _ = game.world().entity_mut(child).insert(tagged(1)));
    assert_eq!(drawn_tags(game.step(1)), [0, 1]);
}

#[test]
fn children_that_come_and_go_under_a_large_parent_keep_their_order() {
    let (mut game, mut random) = (logic(|_| {}), Random::seeded(5));
    let level = game.spawn((tagged(0), at(50.0)));
    let mut living: Vec<(i32, u32, Entity)> = Vec::new();
    for tag in (1..1200).step_by(2) {
        let z = if random.chance(0.1) { random.range(0..3) } else { 0 };
        let shadow = (tagged(tag), Z(-1.0));
        living.push((z, tag, game.spawn((tagged(tag + 1), Z(z as f32), ChildOf(level), children![shadow]))));
        if living.len() > 40 {
            game.world().despawn(living.swap_remove(random.range(0..41)).2);
        }
        living.sort_by_key(|&(z, tag, _)| (z, tag));
        let expected = [0].into_iter().chain(living.iter().flat_map(|&(_, tag, _)| [tag, tag + 1]));
        assert_eq!(drawn_tags(game.step(1)), expected.collect::<Vec<_>>());
    }
    assert!(game.resource::<kineo::transform::Hierarchy>().slots() < 2000, "old slots are never given back");
}

#[test]
fn very_many_families_are_placed_and_sorted_as_few_are() {
    let (mut game, mut random) = (logic(|_| {}), Random::seeded(3));
    let mut expected = Vec::new();
    for tag in (0..130_000).step_by(2) {
        let y = random.range(0..600u32);
        let child = (tagged(tag + 1), Transform::at(0.0, 20.0));
        game.spawn((tagged(tag), Transform::at(50.0, y as f32), YSort::default(), children![child]));
        expected.extend([(y, tag), (y, tag + 1)]);
    }
    expected.sort_unstable();
    assert!(drawn_tags(game.step(1)).into_iter().eq(expected.iter().map(|&(_, tag)| tag)));
    let quads = game.resource::<kineo::render::DrawList>().views()[0].quads();
    assert!(quads.map(|quad| quad.origin.y + 5.0).eq(expected.iter().map(|&(y, tag)| (y + tag % 2 * 20) as f32)));
}
