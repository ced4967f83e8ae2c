//! What ends a batch, and what happens as scenes grow.

use kineo::{
    gpu::{GpuOptions, wgpu},
    render::{Cut, DrawList, Figure, Look, Quad, SortKey, Textures},
};

use crate::support::*;

fn small_device(limits: wgpu::Limits, width: u32, height: u32) -> Harness {
    Harness::new(move |app: &mut App| {
        app.insert_resource(GpuOptions { limits: Some(limits.clone()), ..Default::default() });
        app.insert_resource(Window::new("test", width, height));
    })
}

fn fill_with_pixels(game: &mut Harness, side: u32) {
    let pixel = |i: u32| square(Color::hex(i + 1), 1.0, (i % side) as f32 + 0.5, (i / side) as f32 + 0.5);
    game.world().spawn_batch((0..side * side).map(pixel));
    assert_pixels(&game.step(1).picture(), 0, |x, y| Color::hex(y * side + x + 1).to_bytes());
}

#[test]
fn many_interleaved_images_are_one_draw_call() {
    let mut game = stage(32, 16);
    let images: Vec<_> = (0..256).map(|index| game.add(plain(16, 16, Color::hex(index)))).collect();
    for index in 0..512 {
        let sprite = Sprite::new(images[index % 256].clone()).with_size(1.0, 1.0);
        let sprite = sprite.with_blend([Blend::Normal, Blend::Add][index % 2]);
        game.spawn((sprite, Transform::at((index % 32) as f32 + 0.5, (index / 32) as f32 + 0.5), YSort::default()));
    }
    assert_pixels(&game.step(3).picture(), 0, |x, y| [0, 0, (y * 32 + x) as u8, 255]);
    let stats = game.stats();
    assert_eq!((stats.drawn, stats.draw_calls, stats.atlas_pages), (512, 1, 1));
    assert_eq!((stats.bytes_uploaded, stats.pool.used), (512 * 32, 512 * 32));
}

#[test]
fn a_large_batch_after_a_small_one_is_whole() {
    let mut game = stage(300, 300);
    (0..10).for_each(|_| _ = game.spawn(square(Color::RED, 1.0, 0.5, 0.5)));
    fill_with_pixels(game.step(1), 300);
    assert_eq!(game.stats().draw_calls, 1);
}

#[test]
fn more_quads_than_a_buffer_holds_take_more_batches() {
    let limits = wgpu::Limits { max_buffer_size: 2 << 20, ..wgpu::Limits::downlevel_webgl2_defaults() };
    let mut game = small_device(limits, 300, 300);
    fill_with_pixels(&mut game, 300);
    assert_eq!(game.stats().draw_calls, 2);
}

#[test]
fn more_lights_than_a_buffer_holds_all_shine() {
    let limits = wgpu::Limits { max_buffer_size: 1 << 20, ..wgpu::Limits::downlevel_webgl2_defaults() };
    let mut game = small_device(limits, 400, 300);
    game.spawn((floor(Color::WHITE), Light::ambient(Color::BLACK)));
    let place = |index: u32| Transform::from(middle(index % 200 * 2, index / 200 * 2));
    game.world().spawn_batch((0..30_000).map(|index| (Light::point(0.9), place(index))));
    let picture = game.step(1).picture();
    assert!(game.stats().lights == 30_000 && game.stats().bytes_uploaded > 1 << 20 && picture.pixel(0, 0)[0] > 100);
    assert_pixels(&picture, 2, |x, y| if x % 2 + y % 2 == 0 { picture.pixel(0, 0) } else { BLACK });
}

/// The smallest GPU's largest texture has 2,048² texels, and a shape takes three. The light lies after them.
#[test]
fn more_shapes_than_a_texture_holds_are_all_drawn() {
    fn crowd(mut list: ResMut<DrawList>) {
        let (view, fill) = (&mut list.views_mut()[0], |fill| Figure {
            extent: Vec2::ONE,
            corners: Some(0.0),
            fill,
            stroke: [0; 4],
            width: 0.0,
        });
        for (index, run) in view.add_runs(30).iter_mut().enumerate() {
            let at = |y| Affine2::from_translation(vec2(index as f32 * 2.0 + 1.0, y));
            run.draw(SortKey::one_frame(Layer(0), index as u32), |pen| {
                (0..50_000).for_each(|_| pen.figure(fill(RED), at(-99.0), Look::SOLID, 1.0));
                pen.figure(fill([index as u8 * 8, 0, 255, 255]), at(1.0), Look::SOLID, 1.0);
            });
        }
    }
    let mut game = small_device(wgpu::Limits::downlevel_webgl2_defaults(), 60, 2);
    game.resource_mut::<Schedules>().add_systems(PostUpdate, crowd.in_set(Stage::Bake));
    game.spawn(Light::ambient(Color::BLACK));
    game.spawn(Light::point(1e5).with_height(5e3));
    assert_pixels(&game.step(1).picture(), 1, |x, _| [x as u8 / 2 * 8, 0, 255, 255]);
    assert!(game.stats().bytes_uploaded > 1_500_000 * (32 + 48));
}

#[test]
fn more_lights_than_half_a_texture_holds_all_shine() {
    let mut game = small_device(wgpu::Limits::downlevel_webgl2_defaults(), 1800, 1000);
    game.spawn((Sprite::solid(Color::WHITE, 4000.0, 4000.0), Light::ambient(Color::BLACK)));
    let place = |index: u32| Transform::from(middle(index % 900 * 2, index / 900 * 2));
    game.world().spawn_batch((0..450_000).map(|index| (Light::point(0.9), place(index))));
    let picture = game.step(1).picture();
    assert!(picture.pixel(0, 0)[0] > 100);
    assert_pixels(&picture, 2, |x, y| if x % 2 + y % 2 == 0 { picture.pixel(0, 0) } else { BLACK });
}

#[cfg(feature = "text")]
#[test]
fn more_glyphs_than_a_buffer_holds_take_more_batches() {
    let limits = wgpu::Limits { max_buffer_size: 2 << 20, ..wgpu::Limits::downlevel_webgl2_defaults() };
    let mut game = small_device(limits, 1000, 500);
    let place = |index: u32| Transform::from(uvec2(index % 320 * 3 + 9, index / 320 * 2 + 10).as_vec2());
    game.world().spawn_batch((0..76_800).map(|index| (Text::new(".").with_size(6.0), place(index))));
    let picture = game.step(1).picture();
    assert_eq!((game.stats().drawn, game.stats().draw_calls), (76_800, 2));
    let rows = Vec::from_iter((20..480).map(|y| picture.row(y)));
    assert!(
        rows[..2].concat().iter().any(|&pixel| pixel != BLACK) && rows.windows(3).all(|three| three[0] == three[2])
    );
}

#[test]
fn quads_that_follow_a_deferred_run_are_drawn() {
    fn dots(mut list: ResMut<DrawList>) {
        let dot = |x, color| Quad::covering(Rect::new(x, 0.0, 1.0, 1.0), color, Look::SOLID);
        let view = &mut list.views_mut()[0];
        view.add_runs(1)[0].defer(1, SortKey::one_frame(Layer(0), 0), move |pen| pen.quad(dot(0.0, RED)));
        view.push(dot(1.0, GREEN), SortKey::one_frame(Layer(0), 1));
    }
    let mut game = stage(2, 1);
    game.resource_mut::<Schedules>().add_systems(PostUpdate, dots.in_set(Stage::Bake));
    assert_eq!(game.step(1).picture().pixels(), [RED, GREEN]);
}

#[test]
fn pages_are_added_without_ending_the_batch_until_the_array_is_full() {
    let limits = wgpu::Limits { max_texture_array_layers: 3, ..wgpu::Limits::downlevel_webgl2_defaults() };
    let mut game = small_device(limits, 16, 1);
    for index in 0..14 {
        let image = game.add(Image::new(1000, 1000, [index, 0, 0, 255].repeat(1_000_000)).unwrap());
        game.spawn((Sprite::new(image).with_size(1.0, 1.0), Transform::at(f32::from(index) + 0.5, 0.5)));
        assert_pixels(&game.step(1).picture(), 0, |x, _| [if x <= index.into() { x as u8 } else { 0 }, 0, 0, 255]);
        assert_eq!(game.stats().draw_calls, game.stats().atlas_pages.div_ceil(3));
    }
    assert!(game.stats().atlas_pages > 3);
}

#[test]
fn a_large_image_stands_alone_and_keeps_its_place_in_the_order() {
    let mut game = stage(3, 1);
    let wide = game.add(Image::from_fn(3000, 2, |x, _| if x < 2990 { Color::RED } else { Color::GREEN }));
    game.spawn((Sprite::solid(Color::WHITE, 3.0, 1.0).with_anchor(Anchor::TOP_LEFT),));
    game.spawn((Sprite::new(wide).with_anchor(Anchor::RIGHT), Transform::at(2.0, 0.0)));
    game.spawn(square(Color::BLUE, 1.0, 0.5, 0.5));
    assert_eq!(game.step(1).picture().pixels(), [BLUE, GREEN, WHITE]);
    assert_eq!(game.stats().draw_calls, 3);
}

#[test]
fn an_image_too_large_for_the_gpu_is_a_placeholder() {
    let mut game = small_device(wgpu::Limits::downlevel_webgl2_defaults(), 32, 32);
    game.spawn((Sprite::new(game.add(plain(2049, 1, Color::RED))), Transform::at(16.0, 16.0)));
    assert_eq!(game.step(1).picture().pixel(0, 0), [255, 0, 255, 255]);
}

#[test]
fn regions_that_change_for_ever_stay_right() {
    let mut game = stage(2, 1);
    let image = game.add(Image::from_fn(200, 200, |x, y| Color::from_bytes([x as u8, y as u8, 0, 255])));
    let still = Sprite::new(image.clone()).with_grid(200, 2).with_frame(77).with_size(1.0, 1.0);
    game.spawn((still.with_region(0, 9, 200, 2), Transform::at(1.5, 0.5)));
    let movers: Vec<_> = (0..200).map(|_| game.spawn((Sprite::new(image.clone()), Transform::at(0.5, 0.5)))).collect();
    let generation = game.resource::<Textures>().generation();
    for y in 0..100 {
        for (x, &mover) in (0..).zip(&movers) {
            game.get_mut::<Sprite>(mover).cut = Cut { x, y, width: 1, height: 1, ..Cut::WHOLE };
        }
        assert_eq!(game.step(1).picture().pixels(), [[199, y as u8, 0, 255], [77, 9, 0, 255]]);
    }
    assert!(game.resource::<Textures>().generation() > generation, "old rows are never dropped");
}

#[test]
fn a_plugin_draws_in_the_same_batch_between_sprites() {
    fn stripe(mut list: ResMut<DrawList>) {
        for view in list.views_mut() {
            view.push(
                Quad::covering(Rect::new(0.0, 0.0, 2.0, 1.0), GREEN, Look::SOLID),
                SortKey::one_frame(Layer(0), 0),
            );
            view.push(Quad::covering(Rect::new(9.0, 0.0, 2.0, 1.0), GREEN, Look::SOLID), SortKey::BACK);
        }
    }
    let mut game = Harness::new(|app: &mut App| {
        app.insert_resource(Window::new("test", 3, 1)).add_systems(PostUpdate, stripe.in_set(Stage::Bake));
    });
    game.spawn((square(Color::BLUE, 1.0, 0.5, 0.5), Layer(1)));
    game.spawn(square(Color::RED, 9.0, 0.0, 0.0));
    assert_eq!(game.step(1).picture().pixels(), [BLUE, GREEN, RED]);
    assert_eq!((game.stats().draw_calls, game.stats().culled), (1, 1));
}
