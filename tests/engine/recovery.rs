//! Losing the device, and windows with no area.

use kineo::{app::Live, gpu::Gpu};

use crate::support::*;

fn scene() -> Harness {
    let mut game = stage(40, 30);
    game.spawn((Sprite::new(game.add(numbered(8, 8))), Transform::at(20.0, 15.0).with_rotation(0.3)));
    game.spawn(Sprite::new(game.add(plain(2500, 8, Color::GREEN))).with_blend(Blend::Screen));
    (0..9).for_each(|_| _ = game.spawn((square(Color::BLUE, 90.0, 0.0, 0.0), Layer(-1))));
    game
}

#[cfg(target_os = "linux")]
fn on_vulkan() -> Harness {
    let vulkan = kineo::gpu::GpuOptions { backends: Some(wgpu::Backends::VULKAN), ..Default::default() };
    Harness::new(move |app: &mut App| _ = app.insert_resource(vulkan.clone()).insert_resource(Window::new("", 32, 32)))
}

#[test]
fn a_lost_device_is_replaced_and_the_picture_is_the_same() {
    let mut game = scene();
    let before = game.step(3).picture();
    assert_eq!((before.pixel(0, 0), before.pixel(39, 29), game.stats().depth_calls), ([0, 255, 255, 255], BLUE, 1));
    for generation in 1..3 {
        assert_eq!(game.lose_device().step(1).picture(), before);
        assert_eq!(game.resource::<Gpu>().generation(), generation);
    }
}

#[test]
fn a_device_lost_in_the_middle_of_a_frame_costs_only_that_frame() {
    let mut game = scene();
    let before = game.step(3).picture();
    let sabotage = (|gpu: Res<Gpu>| gpu.device.destroy()).run_if(run_once).after(Stage::Order).before(Stage::Draw);
    game.resource_mut::<Schedules>().add_systems(PostUpdate, sabotage);
    assert_eq!(game.step(2).picture(), before);
    assert_eq!(game.resource::<Gpu>().generation(), 1);
}

#[test]
fn a_window_with_no_area_harms_nothing() {
    let mut game = scene();
    let before = game.point_at(vec2(5.0, 5.0)).step(1).picture();
    for (width, height) in [(0, 0), (800, 0), (1, 1), (0, 7), (40_000, 2)] {
        let camera = camera(game.resize(width, height, 1.0).step(3));
        let view = *game.get::<View>(camera);
        assert!(
            view.clip_matrix().is_finite() && view.bounds().size().is_finite() && view.to_world(Vec2::ONE).is_finite()
        );
        assert!(game.resource::<Cursor>().world.is_finite());
    }
    assert_eq!(game.resize(40, 30, 1.0).step(1).picture(), before);
    game.resource_mut::<Window>().minimized = true;
    assert_eq!(game.step(2).stats().draw_calls, 0);
    game.resource_mut::<Window>().minimized = false;
    assert_eq!(game.step(1).picture(), before);
}

#[test]
fn a_storm_of_resizes_while_assets_load_and_reload_ends_in_the_right_picture() {
    let ((mut game, files), mut random) = (crate::files::studio(40, 30), Random::seeded(9));
    game.spawn((Camera::default(), Transform::at(20.0, 15.0), Effects::default().then(Bloom::default())));
    game.spawn((Light::point(30.0).with_shadows(), Transform::at(5.0, 5.0)));
    files.save("a.png", &numbered(8, 8));
    let image = crate::files::load(&game, "a.png");
    game.spawn((Sprite::new(image.clone()), Occluder::Traced, Transform::at(20.0, 15.0)));
    let before = game.step(2).picture();
    // Only the last reload can bring that picture back.
    files.save("a.png", &numbered(3, 3));
    game.resource::<Assets>().reload(&image);
    assert!(game.step(2).picture() != before);
    // Loads then go on in the background, across the resizes.
    game.resource_mut::<Live>().0 = true;
    for round in (0..60).rev() {
        files.save("a.png", &if round == 0 { numbered(8, 8) } else { numbered(random.range(1..90), 5) });
        game.resource::<Assets>().reload(&image);
        game.resource_mut::<Window>().minimized = round % 7 == 1;
        let [width, height] = [(); 2].map(|()| random.range(0..200u32).saturating_sub(20));
        game.resize(width, height, random.range(0.5..3.0)).step(1);
    }
    game.resize(40, 30, 1.0);
    let is_back = |_| {
        std::thread::sleep(std::time::Duration::from_millis(5));
        game.step(1).picture() == before
    };
    assert!((0..4000).any(is_back));
}

/// On Vulkan, since OpenGL does not tell.
#[cfg(target_os = "linux")]
#[test]
fn the_gpu_gets_back_all_the_memory_of_what_has_gone() {
    let settled = |game: &mut Harness| {
        let gpu = game.step(2000).resource::<Gpu>();
        gpu.wait();
        gpu.device.generate_allocator_report().unwrap().total_allocated_bytes
    };
    let mut game = on_vulkan();
    let before = settled(&mut game);
    let taken = [0, 1, 2].map(|round| {
        for step in 0..6 {
            let side = 64 + round * 50 + step * 8;
            let (target, large) = (game.add(Image::target(side, side)), game.add(plain(2100 + side, 8, Color::RED)));
            let effects = Effects::default().then(Bloom::default());
            let map = game.add(HeightMap::from_fn(side, side, |x, _| x as f32));
            let all = [
                game.spawn((Camera::default().with_target(target.clone()), effects)),
                game.spawn(Sprite::new(target)),
                game.spawn((Sprite::new(large.clone()), Mask::image(large))),
                game.spawn(Sprite::new(game.add(plain(side * 4, side * 4, Color::BLUE)))),
                game.spawn(Light::point(side as f32).with_shadows()),
                game.spawn(Terrain::new(map, 1.0, 0.0..1.0)),
                game.spawn(Emitter::once(Sprite::solid(Color::RED, 0.1, 0.1), 40_000)),
            ];
            game.step(2);
            all.into_iter().for_each(|entity| _ = game.world().despawn(entity));
        }
        settled(&mut game)
    });
    // The atlas keeps its first page, and the mipmaps that it was given, which add a third.
    assert!(taken[0] < before + before / 3, "{before} and then {taken:?}");
    // The uniforms keep room for the busiest frame. The smallest of these images takes 16 KiB.
    assert!(taken.iter().all(|&bytes| bytes < taken[0] + (16 << 10)), "{taken:?}");
}

/// On Vulkan, since OpenGL has no way to say so.
#[cfg(target_os = "linux")]
#[test]
fn running_out_of_gpu_memory_ends_the_game_with_an_error() {
    let mut game = on_vulkan();
    let gpu = game.step(1).resource::<Gpu>();
    let (size, layers) = (UVec2::splat(gpu.limits.max_texture_dimension_2d), gpu.limits.max_texture_array_layers);
    gpu.texture_array("terabytes", size, (layers, 1), wgpu::TextureFormat::Rgba32Float, wgpu::TextureUsages::COPY_DST);
    assert!(game.step(1).exit().is_some_and(|exit| exit.is_error()));
}
