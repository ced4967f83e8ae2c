//! Views, fits, following and the cursor.

use std::time::Duration;

use crate::support::*;

#[test]
fn the_default_camera_shows_exactly_the_window_and_yields_to_the_games_own() {
    let mut game = logic(|_| {});
    let default = camera(game.step(1));
    assert_eq!(game.get::<View>(default).bounds(), Rect::new(0.0, 0.0, 1280.0, 720.0));
    let own = game.spawn(Camera::default());
    assert_eq!(game.step(1).find::<With<Camera>>(), [own]);
    game.world().despawn(own);
    let again = camera(game.step(1));
    assert_eq!(game.get::<View>(again).center(), vec2(640.0, 360.0));
}

#[test]
fn position_zoom_and_parent_move_the_view() {
    let mut game = stage(40, 20);
    let parent = game.spawn(Transform::at(100.0, 0.0).with_scale_xy(-1.0, 1.0));
    game.spawn((Camera::default().with_zoom(2.0), Transform::at(0.0, 50.0), ChildOf(parent)));
    game.spawn(square(Color::RED, 2.0, 105.0, 48.0));
    assert_eq!(extent(&game.step(1).picture(), RED), Rect::new(28.0, 4.0, 4.0, 4.0));
}

#[test]
fn each_fit_shows_what_it_says() {
    let size = vec2(20.0, 10.0);
    let mut game = stage(40, 40);
    game.world().insert_resource(ClearColor(Color::BLUE));
    let camera = game.spawn(Camera::default());
    game.resize(90, 60, 1.5);
    for (fit, pixels, seen) in [
        (Fit::Initial, Rect::new(15.0, 0.0, 60.0, 60.0), vec2(40.0, 40.0)),
        (Fit::Window, Rect::new(0.0, 0.0, 90.0, 60.0), vec2(60.0, 40.0)),
        (Fit::Letterbox(size), Rect::new(0.0, 7.0, 90.0, 45.0), size),
        (Fit::Integer(size), Rect::new(5.0, 10.0, 80.0, 40.0), size),
        (Fit::Integer(size * 10.0), Rect::new(0.0, 7.0, 90.0, 45.0), size * 10.0),
        (Fit::Expand(size), Rect::new(0.0, 0.0, 90.0, 60.0), vec2(20.0, 40.0 / 3.0)),
        (Fit::IntegerExpand(size), Rect::new(0.0, 0.0, 90.0, 60.0), vec2(22.5, 15.0)),
        (Fit::Crop(size), Rect::new(0.0, 0.0, 90.0, 60.0), vec2(15.0, 10.0)),
        (Fit::Stretch(size), Rect::new(0.0, 0.0, 90.0, 60.0), size),
    ] {
        game.get_mut::<Camera>(camera).fit = fit;
        let picture = game.step(1).picture();
        assert_pixels(&picture, 0, |x, y| if pixels.contains(uvec2(x, y).as_vec2()) { BLUE } else { BLACK });
        assert!(game.get::<View>(camera).bounds().size().abs_diff_eq(seen, 1e-3), "{fit:?}");
    }
}

#[test]
fn viewports_layers_and_overlays_compose() {
    let mut game = stage(4, 1);
    let half = |x: f32| Camera::default().with_viewport(Rect::new(x, 0.0, 0.5, 1.0));
    let overlay =
        Camera::default().with_order(1).with_layers(LayerMask::only([100])).with_background(Color::TRANSPARENT);
    game.spawn((overlay, Transform::at(2.0, 0.5)));
    game.spawn((half(0.0).with_layers(LayerMask::only(-1..=0)), Transform::at(1.0, 0.5)));
    game.spawn((
        half(0.5).with_layers(LayerMask::except([0, 100])).with_background(Color::GRAY),
        Transform::at(1.0, 0.5),
    ));
    game.spawn(square(Color::RED, 50.0, 0.0, 0.0));
    let parent = game.spawn(Layer(1));
    game.spawn((square(Color::GREEN, 1.0, 0.5, 0.5), ChildOf(parent)));
    game.spawn((square(Color::BLUE, 1.0, 1.5, 0.5), Layer(100)));
    assert_eq!(game.step(1).picture().pixels(), [RED, BLUE, GREEN, [128, 128, 128, 255]]);
}

#[test]
fn a_pixel_perfect_camera_scrolls_by_single_screen_pixels_and_keeps_texels_whole() {
    let mut game = stage(67, 35);
    let camera = game.spawn(Camera::pixel_perfect(16, 8));
    game.spawn((Sprite::new(game.add(numbered(4, 2))), Transform::at(0.3, 0.0)));
    let mut lefts = Vec::new();
    for step in 0..16 {
        game.get_mut::<Transform>(camera).position.x = step as f32 / 8.0;
        let picture = game.step(1).picture();
        let left = extent(&picture, number(0, 0)).min.x;
        for x in 0..4 {
            assert_eq!(extent(&picture, number(x, 1)), Rect::new(left + x as f32 * 4.0, 17.0, 4.0, 4.0));
        }
        lefts.push(left);
    }
    lefts.dedup();
    assert_eq!(lefts, [26.0, 25.0, 24.0, 23.0, 22.0, 21.0, 20.0, 19.0]);
}

#[derive(Component)]
struct Runner;

fn run(mut runner: Single<&mut Transform, With<Runner>>, time: Res<Time>) {
    runner.position.x += 300.0 * time.delta_secs();
}

#[test]
fn a_followed_runner_stays_still_on_screen_through_uneven_frames() {
    for fixed in [false, true] {
        let mut game =
            logic(move |app| _ = if fixed { app.add_systems(FixedUpdate, run) } else { app.add_systems(Update, run) });
        let runner = game.spawn((Runner, Interpolated::default()));
        let camera = game.spawn(Follow::new(runner).with_smoothing(0.1).with_offset(vec2(0.0, -20.0)));
        let badge = game.spawn((Transform::at(5.0, 5.0), ChildOf(camera)));
        let mut random = Random::seeded(1);
        game.step(100);
        for _ in 0..200 {
            game.set_frame_time(Duration::from_micros(random.range(2000..40_000))).step(1);
            let offset = |entity| game.get::<WorldTransform>(entity).position() - game.get::<View>(camera).center();
            assert!(offset(runner).abs_diff_eq(vec2(30.0, 20.0), 0.01), "{}", offset(runner));
            assert!(offset(badge).abs_diff_eq(vec2(5.0, 5.0), 0.001));
        }
    }
}

#[test]
fn a_following_camera_starts_on_its_target_and_keeps_to_its_bounds() {
    let mut game = logic(|_| {});
    let target = game.spawn(Transform::at(900.0, 20.0));
    let camera =
        game.spawn((Camera::new(200.0, 100.0), Follow::new(target).with_bounds(Rect::new(0.0, 0.0, 2000.0, 60.0))));
    assert_eq!(game.step(1).get::<View>(camera).center(), vec2(900.0, 30.0));
    game.get_mut::<Transform>(target).position.x = -500.0;
    let on_the_way = game.step(3).get::<View>(camera).center().x;
    assert!((200.0..800.0).contains(&on_the_way));
    assert!(game.step(200).get::<View>(camera).bounds().min.x.abs() < 0.001);
    game.world().despawn(target);
    assert!(game.step(2).get::<View>(camera).center().abs_diff_eq(vec2(100.0, 30.0), 0.001));
}

#[test]
fn the_cursor_finds_a_drawn_marker_at_any_scale() {
    let mut game = stage(200, 100);
    let camera = game.spawn((Camera::new(80.0, 50.0).with_zoom(2.0), Transform::at(500.0, -20.0)));
    game.spawn(square(Color::RED, 2.0, 507.0, -26.0));
    for scale in [1.0, 1.5, 2.0] {
        let picture = game.resize((200.0 * scale) as u32, (100.0 * scale) as u32, scale).step(1).picture();
        let point = extent(&picture, RED).center() / scale;
        let cursor = *game.point_at(point).step(1).resource::<Cursor>();
        assert!(cursor.world.abs_diff_eq(vec2(507.0, -26.0), 1e-3) && cursor.camera == Some(camera));
        assert!(game.get::<View>(camera).to_window(cursor.world).abs_diff_eq(point, 1e-3));
        assert_eq!(game.point_at(vec2(5.0, 50.0)).step(1).resource::<Cursor>().camera, None, "that is a bar");
    }
}

#[test]
fn the_cursor_looks_through_the_camera_under_it_and_past_overlays() {
    let mut game = logic(|_| {});
    game.spawn(Camera::default().with_viewport(Rect::new(0.0, 0.0, 0.5, 1.0)));
    let right =
        game.spawn((Camera::default().with_viewport(Rect::new(0.5, 0.0, 0.5, 1.0)), Transform::at(5000.0, 0.0)));
    game.spawn(Camera::default().with_order(1).with_background(Color::TRANSPARENT));
    let cursor = *game.point_at(vec2(970.0, 360.0)).step(1).resource::<Cursor>();
    assert_eq!((cursor.world, cursor.camera), (vec2(5010.0, 0.0), Some(right)));
}

#[test]
fn the_default_camera_follows_a_new_window_and_stays_once_it_is_in_use() {
    let mut game =
        logic(|app| _ = app.add_systems(Startup, |mut window: ResMut<Window>| *window = Window::new("", 80, 60)));
    let default = camera(game.step(1));
    assert_eq!(game.get::<View>(default).bounds(), Rect::new(0.0, 0.0, 80.0, 60.0));
    game.get_mut::<Transform>(default).position.x += 1.0;
    game.spawn(Camera::default().with_viewport(Rect::new(0.0, 0.0, 0.2, 0.2)));
    assert_eq!(game.step(1).find::<With<Camera>>().len(), 2);
}
