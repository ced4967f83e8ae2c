//! Post-processing, and passes of a plugin's own.

use kineo::{
    gpu::{Gpu, wgpu},
    render::{Pass, PassContext},
};

use crate::support::*;

fn with_effects(game: &mut Harness, effects: Effects) -> Image {
    let camera = camera(game.step(1));
    game.world().entity_mut(camera).insert(effects);
    game.step(1).picture()
}

fn one(effect: impl kineo::post::Effect) -> Effects {
    Effects::default().then(effect)
}

#[test]
fn effects_that_do_nothing_change_nothing_even_far_away_behind_bars() {
    let mut game = stage(30, 16);
    game.spawn((Camera::new(16.0, 16.0).with_background(Color::BLUE), Transform::at(1e6 + 8.0, 8.0)));
    game.spawn((cornered(game.add(numbered(12, 12))), Transform::at(1e6, 0.0)));
    let before = game.step(1).picture();
    let (vignette, fog) =
        (Vignette { color: Color::TRANSPARENT, start: 0.0 }, Fog { color: Color::TRANSPARENT, ..Default::default() });
    let broken = Material::default().with_shader(game.resource::<Assets>().load("gone.wgsl"));
    let effects = one(Grading::default())
        .then(vignette)
        .then(broken)
        .then(Bloom { threshold: 1.0, ..Default::default() })
        .then(fog);
    assert_same(&with_effects(&mut game, effects), &before, 0);
    assert_eq!((game.stats().draw_calls, game.stats().drawn), (1, 1));

    // A steady frame makes nothing new, and without effects their images go.
    let assets = game.resource::<Assets>().count();
    assert_eq!(game.step(5).resource::<Assets>().count(), assets);
    assert_same(&with_effects(&mut game, Effects::default()), &before, 0);
    assert!(game.step(3).resource::<Assets>().count() <= 6);
}

#[test]
fn grading_vignette_and_fog_follow_their_formulas() {
    let mut game = stage(16, 16);
    game.spawn(cornered(game.add(numbered(16, 16))));
    let each = |picture: Image, formula: &dyn Fn(Vec3, Vec2) -> Vec3| {
        assert_pixels(&picture, 2, |x, y| {
            Color::from(formula(Color::from_bytes(number(x, y)).to_rgb(), middle(x, y)).extend(1.0)).to_bytes()
        });
    };
    let smooth = |t: f32| t.clamp(0.0, 1.0).powi(2) * (3.0 - 2.0 * t.clamp(0.0, 1.0));

    let grading = Grading {
        gain: Color::rgb(1.0, 0.9, 0.5),
        lift: gray(0.2),
        contrast: 1.2,
        saturation: 0.5,
        gamma: 1.5,
        ..Default::default()
    };
    each(with_effects(&mut game, one(grading)), &|color, _| {
        let color = ((color * vec3(1.0, 0.9, 0.5)).lerp(Vec3::ONE, 0.2) - 0.5) * 1.2 + 0.5;
        color.lerp(Vec3::splat(color.dot(vec3(0.2126, 0.7152, 0.0722))), 0.5).powf(1.0 / 1.5)
    });
    let table = game.add(Image::from_fn(16, 4, |x, y| {
        Color::rgb((x / 4) as f32 / 3.0, 1.0 - y as f32 / 3.0, (x % 4) as f32 / 3.0)
    }));
    each(with_effects(&mut game, one(Grading { table, ..Default::default() })), &|color, _| {
        vec3(color.z, 1.0 - color.y, color.x)
    });
    each(with_effects(&mut game, one(Vignette::default())), &|color, at| {
        color * (1.0 - 0.7 * smooth((at.distance(Vec2::splat(8.0)) / 128f32.sqrt() - 0.4) / 0.6))
    });
    let fog = Fog { color: Color::RED.with_alpha(0.8), patchiness: 0.0, band: Some([4.0, 12.0]), ..Default::default() };
    each(with_effects(&mut game, one(fog)), &|color, at| color.lerp(Vec3::X, 0.8 * smooth((at.y - 4.0) / 8.0)));
}

#[test]
fn patches_of_fog_stay_in_the_world_and_drift() {
    let mut game = stage(32, 8);
    let before = with_effects(&mut game, one(Fog { scale: 9.0, drift: Vec2::ZERO, ..Default::default() }));
    let (levels, camera) = (Vec::from_iter(before.pixels().iter().map(|pixel| pixel[2])), camera(&mut game));
    assert!(levels.iter().max().unwrap() - levels.iter().min().unwrap() > 30);
    game.get_mut::<Transform>(camera).position.x += 5.0;
    let after = game.step(1).picture();
    assert_pixels(&after, 1, |x, y| if x < 27 { before.pixel(x + 5, y) } else { after.pixel(x, y) });
    game.get_mut::<Effects>(camera).get_mut::<Fog>().unwrap().drift.x = 60.0;
    assert_ne!(game.step(1).picture(), game.step(1).picture());
}

#[test]
fn bloom_spreads_just_the_light_above_its_threshold() {
    let mut game = stage(128, 128);
    game.spawn((square(Color::RED, 8.0, 64.0, 64.0), surface(&game, Material::default().with_emissive(gray(4.0)))));
    game.spawn(square(Color::GREEN, 8.0, 64.0, 80.0));
    let picture = with_effects(&mut game, one(Bloom { threshold: 1.0, intensity: 0.5, reach: 0.125 }));
    let red = |x: u32| picture.pixel(x, 64)[0];
    assert!(red(64) == 255 && red(70) > red(76) && red(76) > red(86) && red(86) > 0 && red(127) == 0);
    assert!((4..40).all(|gap| red(64 + gap).abs_diff(red(63 - gap)) <= 1));
    assert_eq!(picture.pixels().iter().filter(|pixel| pixel[1] > 0).count(), 64);
    // Half of 4 in each of 64 pixels is added, and what falls on the square itself cannot be seen.
    let glow = picture.pixels().iter().map(|pixel| f32::from(pixel[0]) / 255.0).sum::<f32>() - 64.0;
    assert!((128.0 * 0.5..128.0).contains(&glow), "{glow}");
}

#[test]
fn custom_effects_run_in_order_and_leave_other_cameras_alone() {
    let mut game = stage(4, 1);
    game.spawn(cornered(game.add(numbered(4, 1))));
    game.spawn((Camera::default().with_layers(LayerMask::only([0])), Transform::at(2.0, 0.5)));
    let shift = shader(
        &game,
        "struct P { by: f32 } fn fragment(pixel: Pixel, p: P) -> vec4f { return picture(pixel.uv + vec2f(p.by / pixel.size.x, 0.0)); }",
    );
    let effects = one(shift.clone().with_param("by", 2.0)).then(shift.clone().with_param("by", -1.0)).then(shift);
    assert_eq!(with_effects(&mut game, effects).pixels(), [2, 2, 3, 3].map(|x| number(x, 0)));

    // An overlay's effects keep it transparent, with its additive light.
    let overlay = Camera::default().with_layers(LayerMask::only([1])).with_background(Color::TRANSPARENT);
    game.spawn((
        overlay,
        Transform::at(2.0, 0.5),
        one(Grading::default()).then(Grading::default()).then(Grading::default()),
    ));
    game.spawn((square(Color::GREEN, 1.0, 0.5, 0.5), Layer(1)));
    game.spawn((Sprite::solid(Color::BLUE, 1.0, 1.0).with_blend(Blend::Add), Transform::at(1.5, 0.5), Layer(1)));
    assert_eq!(game.step(2).picture().pixels(), [GREEN, [40, 8, 255, 255], number(3, 0), number(3, 0)]);
}

/// A pass that fills the camera's pixels from `left` of the way across with a colour.
fn fill(left: f32, color: &'static str) -> impl Fn(ResMut<PassContext>, Res<Gpu>) {
    move |mut context, gpu| {
        let text = format!(
            "@vertex fn place(@builtin(vertex_index) i: u32) -> @builtin(position) vec4f {{
                return vec4f({left} * 2.0 - 1.0 + f32(i == 1u) * 9.0, f32(i == 2u) * 9.0 - 1.0, 0.0, 1.0);
            }}
            @fragment fn color() -> @location(0) vec4f {{ return vec4f({color}, 1.0); }}"
        );
        let module = &gpu.device.create_shader_module(wgpu::ShaderModuleDescriptor {
            label: None,
            source: wgpu::ShaderSource::Wgsl(text.into()),
        });
        let pipeline = gpu.device.create_render_pipeline(&wgpu::RenderPipelineDescriptor {
            label: None,
            layout: None,
            vertex: wgpu::VertexState {
                module,
                entry_point: None,
                compilation_options: Default::default(),
                buffers: &[],
            },
            primitive: Default::default(),
            depth_stencil: None,
            multisample: Default::default(),
            fragment: Some(wgpu::FragmentState {
                module,
                entry_point: None,
                compilation_options: Default::default(),
                targets: &[Some(context.format().into())],
            }),
            multiview_mask: None,
            cache: None,
        });
        let mut pass = context.begin();
        pass.set_pipeline(&pipeline);
        pass.draw(0..3, 0..1);
    }
}

#[test]
fn passes_run_at_their_points() {
    let mut game = Harness::new(|app: &mut App| {
        app.insert_resource(Window::new("test", 7, 1)).insert_resource(ClearColor(Color::WHITE));
        app.add_systems(Pass::BeforeScene, fill(0.2, "1.0, 0.0, 0.0"))
            .add_systems(Pass::AfterScene, fill(0.6, "0.0, 0.0, 1.0"));
        app.add_systems(Pass::AfterEffects, fill(0.8, "1.0, 1.0, 1.0"));
    });
    game.spawn((Camera::new(5.0, 1.0), Transform::at(2.5, 0.5)));
    game.spawn((floor(Color::GREEN), Transform::at(2.0, 0.0)));
    assert_eq!(game.step(1).picture().pixels(), [BLACK, WHITE, RED, GREEN, BLUE, WHITE, BLACK]);
    let dimmed = [WHITE, RED, GREEN, BLUE].map(|color| Color::from_bytes(color).times(0.2).to_bytes());
    let picture = with_effects(&mut game, one(Grading { gain: gray(0.2), ..Default::default() }));
    assert_eq!(picture.pixels(), [&[BLACK], &dimmed[..], &[WHITE, BLACK]].concat());
}

#[test]
fn screening_never_darkens_under_bloom_and_additive_light_is_graded() {
    let mut game = stage(2, 1);
    game.spawn(Light::ambient(gray(3.0)));
    game.spawn(floor(Color::WHITE));
    game.spawn(floor(Color::WHITE).with_blend(Blend::Screen));
    assert_eq!(with_effects(&mut game, one(Bloom { intensity: 0.0, ..Default::default() })).pixels(), [WHITE; 2]);

    let mut game = stage(1, 1);
    let overlay = Camera::default().with_background(Color::TRANSPARENT);
    game.spawn((overlay, Transform::at(0.5, 0.5), one(Grading { gain: Color::RED, ..Default::default() })));
    game.spawn(floor(Color::YELLOW).with_blend(Blend::Add));
    assert_eq!(game.step(1).picture().pixels(), [RED]);
}
