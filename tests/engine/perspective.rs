//! The camera with perspective, and fog, against a pinhole camera that is worked out here.

use std::f32::consts::{FRAC_PI_2, FRAC_PI_4, TAU};

use crate::support::*;

const SIZE: Vec2 = vec2(160.0, 120.0);

#[derive(Clone, Copy)]
pub struct Pinhole {
    pub eye: Vec3,
    pub target: Vec3,
}

impl Pinhole {
    /// In screen pixels, for a field of 45°.
    pub const FOCAL: f32 = 60.0 / 0.414_213_56;

    /// Looks at the origin from each of several sides.
    pub fn around(radius: f32, height: f32) -> impl Iterator<Item = Self> {
        let eye = move |side: u32| (Vec2::from_angle(side as f32 * TAU / 5.0 + 0.2) * radius).extend(height);
        (0..5).map(move |side| Self { eye: eye(side), target: Vec3::ZERO })
    }

    pub fn stage(self) -> Harness {
        let mut game = stage(160, 120);
        game.spawn(Perspective::looking(self.eye, self.target));
        game
    }

    pub fn aim(self, game: &mut Harness) -> &mut Harness {
        let camera = camera(game);
        game.world().entity_mut(camera).insert(Perspective::looking(self.eye, self.target));
        game.step(1)
    }

    /// Right, up and forward.
    pub fn axes(self) -> [Vec3; 3] {
        let forward = (self.target - self.eye).normalize();
        [vec3(-forward.y, forward.x, 0.0).normalize(), (Vec3::Z - forward * forward.z).normalize(), forward]
    }

    pub fn project(self, point: Vec3) -> Vec2 {
        let [x, y, depth] = self.axes().map(|axis| axis.dot(point - self.eye));
        SIZE / 2.0 + vec2(x, -y) / depth * Self::FOCAL
    }

    pub fn ray(self, pixel: Vec2) -> Vec3 {
        let ([right, up, forward], offset) = (self.axes(), (pixel - SIZE / 2.0) / Self::FOCAL);
        forward + right * offset.x - up * offset.y
    }

    /// The point at height 0 under a pixel, if it is not sky.
    pub fn ground(self, pixel: Vec2) -> Option<Vec3> {
        let ray = self.ray(pixel);
        (ray.z < 0.0).then(|| self.eye - ray * self.eye.z / ray.z)
    }

    /// The colour of the pixel that a point is in.
    pub fn read(self, picture: &Image, point: Vec3) -> [u8; 4] {
        let pixel = self.project(point).as_uvec2();
        picture.pixel(pixel.x, pixel.y)
    }
}

/// Checks the pixels for which `expected` gives a colour, of which there must be `least`.
#[track_caller]
pub fn assert_some(picture: &Image, tolerance: u8, least: usize, expected: impl Fn(Vec2) -> Option<Color>) {
    let count = std::cell::Cell::new(0);
    assert_pixels(picture, tolerance, |x, y| {
        expected(middle(x, y)).inspect(|_| count.set(count.get() + 1)).map_or(picture.pixel(x, y), Color::to_bytes)
    });
    assert!(count.get() >= least, "only {} pixels were checked", count.get());
}

fn view(game: &mut Harness) -> View {
    let camera = camera(game);
    *game.get::<View>(camera)
}

fn plain_ground(color: Color) -> Sprite {
    Sprite::solid(color, 20_000.0, 20_000.0)
}

#[test]
fn points_and_the_cursor_go_where_a_pinhole_camera_puts_them() {
    let mut game = Pinhole { eye: Vec3::ONE, target: Vec3::ZERO }.stage();
    for pinhole in Pinhole::around(200.0, 70.0).map(|own| Pinhole { target: vec3(10.0, -20.0, 15.0), ..own }) {
        let view = view(pinhole.aim(&mut game));
        for point in [vec3(0.0, 0.0, 0.0), vec3(40.0, -30.0, 0.0), vec3(-25.0, 10.0, 60.0)] {
            assert!(view.project(point).unwrap().distance(pinhole.project(point)) < 0.01);
            assert!(view.to_window(point.truncate()).distance(pinhole.project(point.with_z(0.0))) < 0.01);
        }
        assert_eq!(view.project(pinhole.eye * 2.0), None);
        assert!(!view.contains(view.to_window(pinhole.eye.truncate() * 2.0)));

        let cursor = game.point_at(vec2(30.0, 100.0)).step(1).resource::<Cursor>().world;
        assert!(cursor.distance(pinhole.ground(vec2(30.0, 100.0)).unwrap().truncate()) < 0.01);
        // The sky gives a far place in the same direction.
        let far = game.point_at(vec2(80.0, 1.0)).step(1).resource::<Cursor>().world - pinhole.eye.truncate();
        assert!(far.length() > 4000.0 && far.angle_to((pinhole.target - pinhole.eye).truncate()).abs() < 1e-3);
    }
}

#[test]
fn a_tilt_keeps_the_scale_at_the_target_and_turns_with_the_transform() {
    let mut game = stage(160, 120);
    let image = game.add(numbered(16, 16));
    game.spawn((Sprite::new(image).with_size(32.0, 32.0), Transform::at(510.0, 290.0)));
    let camera = game.spawn((Camera::default().with_zoom(2.0), Transform::at(500.0, 300.0).with_rotation(FRAC_PI_2)));
    let flat = game.step(1).picture();
    game.world().entity_mut(camera).insert(Perspective::tilted(0.0));
    assert_same(&game.step(1).picture(), &flat, 2);

    // Down the screen is now towards negative x.
    let (target, away) = (vec3(500.0, 300.0, 0.0), vec3(-1.0_f32.sin(), 0.0, 1.0_f32.cos()) * Pinhole::FOCAL / 2.0);
    game.get_mut::<Perspective>(camera).eye = Eye::Tilted(1.0);
    let (point, pinhole) = (vec3(520.0, 290.0, 5.0), Pinhole { eye: target + away, target });
    assert!(view(game.step(1)).project(point).unwrap().distance(pinhole.project(point)) < 0.01);
}

#[test]
fn sprites_and_tiles_recede_with_true_textures_and_no_cracks() {
    let mut game = Pinhole { eye: Vec3::ONE, target: Vec3::ZERO }.stage();
    let mut tiles = TileLayer::new(
        TileGrid::orthogonal(7.3, 7.3),
        Tileset::new(game.add(plain(8, 8, Color::BLUE)), Grid::new(8, 8), 1, 1),
    );
    tiles.fill(IVec2::splat(-70), IVec2::splat(70), Tile::new(0));
    game.spawn((tiles, Transform::IDENTITY.with_rotation(0.3)));
    let ramps = game.add(Image::from_fn(256, 256, |x, y| Color::from_bytes([x as u8, y as u8, 0, 255])));
    game.spawn(Sprite::new(ramps));
    for pinhole in Pinhole::around(110.0, 45.0) {
        assert_some(&pinhole.aim(&mut game).picture(), 3, 12_000, |pixel| {
            let place = pinhole.ground(pixel)?.truncate();
            match place.abs().max_element() {
                ..112.0 => Some(Color::rgb((place.x + 127.5) / 255.0, (place.y + 127.5) / 255.0, 0.0)),
                130.0..340.0 => Some(Color::BLUE),
                _ => None,
            }
        });
        assert!(game.stats().drawn < 141 * 141 / 3, "{:?}", game.stats());
    }
}

#[test]
fn stripes_that_run_into_the_distance_stay_sharp_and_those_across_it_blend() {
    let pinhole = Pinhole { eye: vec3(0.0, 150.0, 20.0), target: Vec3::ZERO };
    let contrast = |turn: f32, anisotropy: u8| {
        let mut game = pinhole.stage();
        let stripes = Image::from_fn(256, 256, |x, _| gray((x / 2 % 2) as f32));
        let stripes = game.add(stripes.with_sampling(Sampling::default().with_anisotropy(anisotropy)));
        game.spawn((Sprite::new(stripes), Transform::IDENTITY.with_rotation(turn)));
        let picture = game.step(1).picture();
        let reds = || (76..84).flat_map(|x| (59..62).map(move |y| (x, y))).map(|(x, y)| picture.pixel(x, y)[0]);
        reds().max().unwrap() - reds().min().unwrap()
    };
    assert!(contrast(0.0, 8) > 150 && contrast(0.0, 1) < 10 && contrast(FRAC_PI_2, 16) < 70);
}

#[test]
fn lights_and_shadows_lie_on_the_ground() {
    let mut game = Pinhole { eye: Vec3::ONE, target: Vec3::ZERO }.stage();
    game.spawn(plain_ground(Color::WHITE));
    game.spawn(Light::ambient(gray(0.1)));
    game.spawn((Light::point(90.0).with_shadows().with_radius(0.0), Transform::at(-20.0, 0.0)));
    game.spawn((Occluder::rect(2.0, 400.0), Transform::at(20.0, 0.0)));
    game.spawn((Light::point(30.0), Transform::at(9000.0, 0.0)));
    for pinhole in Pinhole::around(150.0, 110.0) {
        assert_some(&pinhole.aim(&mut game).picture(), 3, 12_000, |pixel| {
            let point = pinhole.ground(pixel).filter(|point| (point.x - 20.0).abs() > 5.0)?;
            let distance = point.distance(vec3(-20.0, 0.0, 30.0));
            let light = (1.0 - (distance / 90.0).powi(4)).max(0.0).powi(2) * 30.0 / distance;
            Some(gray(0.1 + if point.x < 20.0 { light } else { 0.0 }))
        });
        assert_eq!(game.stats().lights, 1);
    }
}

#[test]
fn fog_follows_its_three_formulas() {
    let pinhole = Pinhole { eye: vec3(30.0, 150.0, 40.0), target: Vec3::ZERO };
    let mut game = pinhole.stage();
    game.spawn(plain_ground(Color::RED));
    game.spawn(plain_ground(Color::GREEN).with_blend(Blend::Add));
    let camera = camera(&mut game);
    let kinds: [(_, fn(f32) -> f32); 3] = [
        (DistanceFog::linear(Color::BLUE, 100.0, 400.0), |far| ((400.0 - far) / 300.0).clamp(0.0, 1.0)),
        (DistanceFog::exponential(Color::BLUE, 0.005), |far| (-0.005 * far).exp()),
        (DistanceFog::squared(Color::BLUE, 0.005), |far| (-(0.005 * far).powi(2)).exp()),
    ];
    for (fog, clear) in kinds {
        game.world().entity_mut(camera).insert(fog);
        assert_some(&game.step(1).picture(), 2, 19_200, |pixel| {
            Some(Color::BLUE.mix(
                Color::rgb(1.0, 1.0, 0.0),
                pinhole.ground(pixel).map_or(0.0, |point| clear(point.distance(pinhole.eye))),
            ))
        });
    }
    game.world().entity_mut(camera).remove::<Perspective>().insert(DistanceFog::linear(Color::BLUE, 0.0, 50.0));
    assert_some(&game.step(1).picture(), 2, 19_200, |pixel| {
        Some(Color::rgb(1.0, 1.0, 0.0).mix(Color::BLUE, (pixel.distance(SIZE / 2.0) / 50.0).min(1.0)))
    });
}

#[test]
fn just_what_is_in_view_is_drawn_whether_it_moves_or_has_settled() {
    let mut game = logic(|app| _ = app.insert_resource(Window::new("", 160, 120)));
    game.spawn(Perspective::tilted(0.0));
    let feet: Vec<_> = (0..10_000)
        .map(|n| vec3((n % 100 * 20 - 1000) as f32, (n / 100 * 20 - 1000) as f32, (n % 7 * 40 - 120) as f32))
        .collect();
    for (tag, foot) in (0..).zip(&feet) {
        game.spawn((tagged(tag), Billboard::Facing, Elevation(foot.z), Transform::from(foot.truncate())));
    }
    for pinhole in Pinhole::around(100.0, 200.0).flat_map(|pinhole| [pinhole; 3]) {
        let mut drawn = drawn_tags(pinhole.aim(&mut game).step(2));
        drawn.sort();
        for (tag, &foot) in (0..).zip(&feet) {
            let depth = pinhole.axes()[2].dot(foot - pinhole.eye);
            let outside =
                ((pinhole.project(foot) - SIZE / 2.0).abs() - SIZE / 2.0 - 5.0 * Pinhole::FOCAL / depth).max_element();
            let is_clear = depth < 0.0 || depth > 4.0 && outside.abs() > 0.01;
            assert!(!is_clear || drawn.binary_search(&tag).is_ok() == (depth > 0.0 && outside < 0.0), "{foot}");
        }
        assert_eq!(game.stats().culled, 10_000 - drawn.len());
    }
}

#[test]
fn viewports_have_whole_backgrounds_and_effects_leave_the_picture_in_place() {
    let mut game = stage(160, 120);
    let half = |left, color| Camera::default().with_viewport(Rect::new(left, 0.0, 0.5, 1.0)).with_background(color);
    let left = game.spawn((half(0.0, Color::RED), Perspective::tilted(1.5)));
    game.spawn((half(0.5, Color::GREEN), Transform::at(90_000.0, 0.0)));
    game.spawn(plain_ground(Color::BLUE));
    let picture = game.step(1).picture();
    assert_eq!([picture.pixel(1, 1), picture.pixel(1, 118), picture.pixel(158, 118)], [RED, BLUE, GREEN]);
    game.world().entity_mut(left).insert(Effects::default().then(Grading::default()));
    assert_same(&game.step(1).picture(), &picture, 1);
}

#[test]
fn bad_lenses_and_fogs_have_defined_results() {
    let (good, mut game) = (Perspective::tilted(FRAC_PI_4), stage(160, 120));
    game.spawn((plain_ground(Color::RED), Light::point(50.0)));
    let camera = game.spawn(good);
    for (lens, shows) in [
        (Perspective::looking(Vec3::ONE, Vec3::ONE), true),
        (Perspective::looking(Vec3::Z * 50.0, Vec3::ZERO), true),
        (good.with_range(-5.0, f32::INFINITY), true),
        (good.with_fov(0.0), true),
        (Perspective::looking(vec3(0.0, 50.0, 50.0), Vec3::ZERO).with_fov(2.9), true),
        (good.with_range(500.0, 100.0), false),
        (good.with_range(100.0, 100.0), false),
        (good.with_range(f32::NAN, 100.0), false),
        (good.with_fov(f32::NAN), false),
        (Perspective::tilted(f32::INFINITY), false),
        (Perspective::looking(Vec3::NAN, Vec3::ZERO), false),
    ] {
        *game.get_mut::<Perspective>(camera) = lens;
        let (view, cursor) = (view(game.point_at(SIZE / 3.0).step(2)), game.resource::<Cursor>().world);
        assert!(view.clip_matrix().is_finite() && view.bounds().size().is_finite(), "{lens:?}");
        assert!(cursor.is_finite() && view.to_window(SIZE).is_finite(), "{lens:?}");
        assert_eq!(game.picture().pixel(80, 62), if shows { RED } else { BLACK }, "{lens:?}");
    }
    *game.get_mut::<Perspective>(camera) = good;
    for (fog, color) in [
        (DistanceFog::linear(Color::BLUE, 50.0, 50.0), BLUE),
        (DistanceFog::linear(Color::BLUE, 900.0, 10.0), RED),
        (DistanceFog::exponential(Color::BLUE, -1.0), RED),
        (DistanceFog::exponential(Color::BLUE, f32::NAN), RED),
        (DistanceFog::squared(Color::BLUE, f32::INFINITY), BLUE),
    ] {
        game.world().entity_mut(camera).insert(fog);
        assert_eq!(game.step(1).picture().pixel(80, 62), color, "{fog:?}");
    }
}
