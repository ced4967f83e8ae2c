//! Nonsense in one entity leaves the others alone.

use crate::support::*;

/// Runs `mischief` in a game with a green sprite at the left, and checks that the sprite is still drawn.
fn beside_a_bystander(mischief: impl FnOnce(&mut Harness)) -> Image {
    let mut game = stage(8, 4);
    game.spawn((square(Color::GREEN, 4.0, 2.0, 2.0), Layer(1)));
    mischief(&mut game);
    let picture = game.step(12).picture();
    assert_eq!(extent(&picture, GREEN), Rect::new(0.0, 0.0, 4.0, 4.0));
    picture
}

#[test]
fn impossible_transforms_and_sizes_draw_nothing() {
    let picture = beside_a_bystander(|game| {
        let (red, at) = (Sprite::solid(Color::RED, 4.0, 4.0), Transform::at(6.0, 2.0));
        for bad in [f32::NAN, f32::INFINITY, f32::NEG_INFINITY].repeat(200) {
            let parent = game.spawn((red.clone(), at.with_scale(bad), YSort::default()));
            game.spawn((red.clone(), ChildOf(parent)));
            game.spawn((red.clone(), Transform::at(6.0, bad), YSort::default()));
            game.spawn((red.clone().with_size(bad, 4.0), at));
            game.spawn((red.clone().with_anchor(Vec2::splat(bad)), at));
            game.spawn((red.clone(), at, Parallax::new(bad)));
        }
        game.spawn((red.clone(), at.with_scale(0.0)));
        game.spawn((red.clone().with_filter(Filter::Nearest), at.with_scale_xy(0.0, 1.0)));
        game.spawn((red.clone(), at, Opacity(f32::NAN)));
        game.spawn((red.with_tint(Color::RED.with_alpha(f32::NAN)), at));
    });
    assert!(picture.pixels().iter().all(|pixel| [GREEN, BLACK].contains(pixel)));
}

#[test]
fn impossible_depths_and_angles_still_draw() {
    let picture = beside_a_bystander(|game| {
        for bad in [f32::NAN, f32::INFINITY, f32::NEG_INFINITY, 1e30, 1.0].repeat(40) {
            let place = Transform::at(6.0, 2.0).with_rotation(bad);
            game.spawn((Sprite::solid(Color::RED, 3.0, 3.0), place, Z(bad), YSort { offset: bad }));
        }
    });
    assert_eq!(picture.pixel(6, 2), RED);
}

#[test]
fn a_frame_past_the_end_is_the_last_and_a_region_outside_is_nothing() {
    let picture = beside_a_bystander(|game| {
        let sheet = Sprite::new(game.add(numbered(4, 1)));
        game.spawn((sheet.clone().with_grid(4, 1).with_frame(u32::MAX), Transform::at(4.5, 0.5)));
        game.spawn((sheet.clone().with_region(9, 9, 2, 2).with_size(1.0, 1.0), Transform::at(5.5, 0.5)));
        game.spawn((sheet.clone().with_region(3, 0, 50, 50).with_grid(0, 0), Transform::at(6.5, 0.5)));
        game.spawn((sheet.with_grid(u16::MAX, u16::MAX).with_frame(1), Transform::at(7.5, 0.5)));
    });
    assert_eq!(picture.row(0)[4..], [number(3, 0), BLACK, number(3, 0), number(1, 0)]);
}

#[test]
fn clips_with_no_frames_or_no_speed_stand_still() {
    let picture = beside_a_bystander(|game| {
        let sheet = Sprite::new(game.add(numbered(4, 1))).with_grid(4, 1).with_frame(2);
        let books = [
            Flipbook::looping([]),
            Flipbook::ping_pong([]).with_fps(0.0),
            Flipbook::new(Clip::once([]).with_durations([1.0]).reversed()),
            Flipbook::default().with_speed(-1.0),
            Flipbook::looping(1..4).with_fps(0.0),
            Flipbook::looping(1..4).with_fps(f32::NAN).with_speed(-1.0),
            Flipbook::looping(1..4).with_speed(f32::NAN),
            Flipbook::new(Clip::looping(1..4).with_durations([0.0])),
            Flipbook::looping([3]).with_fps(f32::INFINITY),
            Flipbook::new(Clip::ping_pong([3, 3]).with_marker(0, "often").with_durations([1e-6])).with_speed(1e30),
            Flipbook::new(Clip::once(1..4).with_durations([-1.0])),
            Flipbook::looping(90..99),
        ];
        for (index, book) in (0..).zip(books) {
            game.spawn((sheet.clone(), book, Transform::at((index % 4) as f32 + 4.5, (index / 4) as f32 + 0.5)));
        }
    });
    for (y, frame) in [(0, 2), (1, 1), (2, 3)] {
        assert_eq!(picture.row(y)[4..], [number(frame, 0); 4]);
    }
}

#[test]
fn a_hierarchy_a_thousand_deep_is_drawn_and_despawned() {
    let mut game = stage(8, 4);
    let root = game.spawn(Transform::at(-993.5, 0.5));
    let leaf = (0..1000).fold(root, |parent, _| game.spawn((Transform::at(1.0, 0.0), Z(-1.0), ChildOf(parent))));
    game.world().entity_mut(leaf).insert(Sprite::solid(Color::RED, 1.0, 1.0));
    assert_eq!(game.step(1).picture().pixel(6, 0), RED);
    game.world().despawn(root);
    assert_eq!(game.step(1).stats().drawn, 0);
    assert!(game.world().get_entity(leaf).is_err());
}

#[test]
fn a_cycle_neither_hangs_nor_outlasts_its_cause() {
    let picture = beside_a_bystander(|game| {
        let ring: Vec<_> = (0..50).map(|_| game.spawn(square(Color::RED, 1.0, 0.0, 0.0))).collect();
        for (index, &entity) in ring.iter().enumerate() {
            game.world().entity_mut(entity).insert(ChildOf(ring[(index + 1) % 50]));
        }
        game.spawn((Camera::default().with_layers(LayerMask::only([5])).with_order(-1), Follow::new(ring[0])));
        game.spawn((Camera::default(), Transform::at(4.0, 2.0)));
        assert_eq!(game.step(2).stats().drawn, 51);
        game.world().entity_mut(ring[7]).remove::<ChildOf>().insert(Transform::at(6.5, 1.5));

        let [a, b] = [(); 2].map(|()| game.spawn(square(Color::BLUE, 9.0, 0.0, 0.0)));
        game.world().entity_mut(a).insert(ChildOf(b));
        game.world().entity_mut(b).insert(ChildOf(a));
        game.step(1).world().despawn(a);
    });
    assert_eq!((extent(&picture, RED), picture.pixel(4, 0)), (Rect::new(6.0, 1.0, 1.0, 1.0), BLACK));
}

#[test]
fn an_impossible_camera_shows_nothing() {
    beside_a_bystander(|game| {
        game.spawn((Camera::default(), Transform::at(4.0, 2.0)));
        let red = Camera::default().with_background(Color::RED);
        for bad in [0.0, f32::NAN, f32::INFINITY] {
            game.spawn(red.clone().with_zoom(bad));
            game.spawn(red.clone().with_fit(Fit::Letterbox(Vec2::splat(bad))));
        }
        game.spawn(red.clone().with_viewport(Rect::new(2.0, 0.0, 1.0, 1.0)));
        game.spawn((red, Transform::at(f32::NAN, 0.0)));
    });
}
