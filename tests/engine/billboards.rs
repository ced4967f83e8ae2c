//! Things that stand up, are raised, or turn out of the plane.

use std::f32::consts::{FRAC_PI_2, PI};

use crate::{
    perspective::{Pinhole, assert_some},
    support::*,
};

const FRONT: Pinhole = Pinhole { eye: vec3(0.0, 200.0, 90.0), target: Vec3::ZERO };

fn post(color: Color, width: f32, height: f32) -> Sprite {
    Sprite::solid(color, width, height).with_anchor(Anchor::BOTTOM)
}

/// Checks that red fills just the polygon with these corners on the screen.
#[track_caller]
fn assert_covers(picture: &Image, corners: [Vec2; 4]) {
    let turn = (corners[1] - corners[0]).perp_dot(corners[2] - corners[1]).signum();
    assert_some(picture, 0, 17_000, |pixel| {
        let depth = kineo::math::sides(&corners)
            .map(|[a, b]| (b - a).normalize().perp_dot(pixel - a) * turn)
            .fold(f32::MAX, f32::min);
        (depth.abs() > 1.0).then_some(if depth > 0.0 { Color::RED } else { Color::BLACK })
    });
    assert!(picture.pixels().iter().filter(|&&pixel| pixel == RED).count() > 50);
}

#[test]
fn any_drawable_or_family_stands_at_its_foot_from_any_side() {
    let (mut game, foot) = (FRONT.stage(), vec3(20.0, -10.0, 8.0));
    let corners = Rect::new(-15.0, -40.0, 30.0, 40.0).corners();
    let (mesh, above) = (game.add(Mesh::new(Topology::TriangleFan, corners)), Transform::at(0.0, -20.0));
    for (number, pinhole) in Pinhole::around(200.0, 90.0).enumerate() {
        let kind = [Billboard::Facing, Billboard::Upright][number % 2];
        let top = game.spawn((Elevation(foot.z), Transform::from(foot.truncate())));
        let mut entity = game.world().entity_mut(top);
        match number {
            0 => entity.insert((kind, post(Color::RED, 30.0, 40.0))),
            1 => entity.insert((kind, Model::new(mesh.clone()).with_tint(Color::RED))),
            2 => entity.insert((kind, children![(Shape::rect(30.0, 40.0).with_fill(Color::RED), above)])),
            3 => entity.insert((
                kind,
                Mask::rect(Rect::new(-15.0, -40.0, 30.0, 40.0)),
                children![Sprite::solid(Color::RED, 90.0, 90.0)],
            )),
            // The way that its parent heads does not roll it.
            _ => entity.insert((
                Transform::from(foot.truncate()).with_rotation(2.0),
                children![(kind, post(Color::RED, 30.0, 40.0))],
            )),
        };
        let [right, up, _] = pinhole.axes();
        let up = if kind == Billboard::Facing { up } else { Vec3::Z };
        assert_covers(
            &pinhole.aim(&mut game).picture(),
            corners.map(|at| pinhole.project(foot + right * at.x - up * at.y)),
        );
        game.world().despawn(top);
    }
}

#[test]
fn sprites_families_particles_and_tiles_come_from_the_furthest_on_any_side() {
    let mut game = FRONT.stage();
    let places = [vec2(31.0, 2.0), vec2(-23.0, 17.0), vec2(4.0, -37.0), vec2(-11.0, -13.0), vec2(12.0, 24.0)];
    let at = |index: usize| Transform::from(places[index]);
    game.spawn((tagged(0), Billboard::Upright, at(0)));
    // A jump changes no order.
    game.spawn((tagged(1), Billboard::Facing, Elevation(30.0), at(1)));
    game.spawn((Billboard::Facing, at(2), children![(tagged(2), Transform::at(9.0, -30.0)), tagged(2)]));
    game.spawn((tagged(3), Tilt::pitch(FRAC_PI_2), at(3)));
    let tileset = Tileset::new(game.add(plain(8, 8, Color::WHITE)), Grid::new(8, 8), 1, 1);
    let mut tiles = TileLayer::new(TileGrid::orthogonal(8.0, 8.0), tileset);
    tiles.set(ivec2(1, 2), Tile::new(0));
    tiles.tint = Color::hex(4);
    game.spawn((tiles, Billboard::Facing));
    let sparks = Emitter::once(tagged(5), 12).with_source(kineo::particles::Source::Disc(40.0)).with_speed(0.0);
    let sparks = game.spawn((sparks.with_heights([10.0]), Billboard::Facing));
    game.spawn(tagged(6));

    for pinhole in Pinhole::around(300.0, 120.0) {
        let drawn = drawn_tags(pinhole.aim(&mut game).step(1));
        let sparks = game.get::<Particles>(sparks).positions().map(|place| (5, place));
        let mut expected: Vec<_> = (0..).zip(places).chain([(2, places[2])]).chain(sparks).collect();
        expected.sort_by(|a, b| a.1.dot(pinhole.eye.truncate()).total_cmp(&b.1.dot(pinhole.eye.truncate())));
        assert_eq!(drawn, Vec::from_iter([6].into_iter().chain(expected.iter().map(|own| own.0))));
        assert_eq!((drawn.len(), game.stats().draw_calls), (19, 1));
    }
}

#[test]
fn particles_rise_from_where_their_emitter_is_on_a_billboard() {
    let mut game = FRONT.stage();
    let puff = Emitter::once(post(Color::RED, 20.0, 20.0), 1).with_speed(0.0).with_heights([15.0]);
    game.spawn((Billboard::Upright, Transform::at(10.0, 0.0), children![(puff, Transform::at(5.0, -20.0))]));
    let corners = Rect::new(5.0, 35.0, 20.0, 20.0).corners();
    assert_covers(&game.step(2).picture(), corners.map(|at| FRONT.project(vec3(at.x, 0.0, at.y))));
}

#[test]
fn yaw_pitch_and_roll_turn_a_picture_about_its_own_axes() {
    let (yaw, pitch, roll, heading) = (0.6_f32, 0.9_f32, 0.3_f32, 0.5);
    let turned = |corner: Vec2| {
        let rolled = Vec2::from_angle(roll).rotate(corner);
        let (y, z) = (rolled.y * pitch.cos(), -rolled.y * pitch.sin());
        let (x, z) = (rolled.x * yaw.cos() + z * yaw.sin(), z * yaw.cos() - rolled.x * yaw.sin());
        Vec2::from_angle(heading).rotate(vec2(x, y)).extend(z)
    };
    let (corners, mut game) = (Rect::centered(Vec2::ZERO, vec2(70.0, 50.0)).corners().map(turned), FRONT.stage());
    let place = Transform::at(10.0, 5.0).with_rotation(heading);
    let card = game.spawn((Sprite::solid(Color::RED, 70.0, 50.0), Tilt::new(yaw, pitch, roll), Elevation(20.0), place));
    assert_covers(&game.step(1).picture(), corners.map(|corner| FRONT.project(corner + vec3(10.0, 5.0, 20.0))));

    let camera = camera(&mut game);
    game.world().entity_mut(camera).remove::<Perspective>();
    assert_covers(&game.step(1).picture(), corners.map(|corner| corner.truncate() + vec2(90.0, 65.0)));
    game.get_mut::<Tilt>(card).lens = 100.0;
    assert_covers(&game.step(1).picture(), corners.map(|at| at.truncate() * 100.0 / (100.0 - at.z) + vec2(90.0, 65.0)));
}

#[test]
fn a_card_shows_the_side_that_faces_the_camera_and_is_picked_where_it_is_drawn() {
    let mut game = stage(160, 120);
    let back = (Sprite::solid(Color::BLUE, 80.0, 80.0), Tilt::from(Quat::from_rotation_y(PI) * 3.0));
    let card = game.spawn((square(Color::RED, 80.0, 80.0, 60.0), Pickable::ByBox, children![back]));
    for (turns, color) in [(0.0, RED), (1.0 / 3.0, RED), (2.0 / 3.0, BLUE), (1.0, BLUE), (5.0 / 3.0, RED)] {
        game.world().entity_mut(card).insert(Tilt::yaw(turns * PI).one_sided());
        let width = (80.0 * (turns * PI).cos()).abs().round();
        assert_eq!(extent(&game.step(1).picture(), color), Rect::centered(vec2(80.0, 60.0), vec2(width, 80.0)));
        assert_eq!(game.stats().drawn, 1);
    }
    let mut hovered = |x: f32| game.point_at(vec2(x, 60.0)).step(2).resource::<Pointing>().hovered();
    assert_eq!([hovered(98.0), hovered(102.0)], [Some(card), None]);

    let mut game = FRONT.stage();
    let tree = game.spawn((post(Color::RED, 20.0, 60.0), Billboard::Upright, Pickable::ByBox));
    let mut hovered = |z: f32| game.point_at(FRONT.project(Vec3::Z * z)).step(2).resource::<Pointing>().hovered();
    assert_eq!([hovered(57.0), hovered(63.0), hovered(-3.0)], [Some(tree), None, None]);
}

#[test]
fn a_billboard_is_lit_as_its_ground_is_and_a_wall_by_the_way_that_it_faces() {
    let mut game = FRONT.stage();
    game.spawn(Light::ambient(Color::BLACK));
    game.spawn((Light::point(1e4).with_height(30.0), Elevation(10.0), Transform::at(0.0, 40.0)));
    let thing = game.spawn((post(Color::WHITE, 60.0, 60.0), Billboard::Upright, Elevation(10.0)));
    for pinhole in Pinhole::around(200.0, 90.0) {
        assert_near(pinhole.read(&pinhole.aim(&mut game).picture(), Vec3::Z * 50.0), gray(0.6).to_bytes(), 3);
    }
    game.world().entity_mut(thing).remove::<Billboard>().insert(Tilt::pitch(FRAC_PI_2));
    assert_near(
        FRONT.read(&FRONT.aim(&mut game).picture(), Vec3::Z * 20.0),
        gray(40.0 / 2000_f32.sqrt()).to_bytes(),
        3,
    );
    let behind = Pinhole { eye: vec3(0.0, -200.0, 90.0), ..FRONT };
    assert_eq!(behind.read(&behind.aim(&mut game).picture(), Vec3::Z * 20.0), BLACK);
}

#[test]
fn an_ordinary_camera_draws_the_rest_as_before_and_what_is_raised_on_top() {
    let mut game = stage(160, 120);
    let card = game.spawn(square(Color::RED, 20.0, 140.0, 100.0));
    let image = game.add(numbered(16, 16));
    game.spawn((Sprite::new(image).with_filter(Filter::Nearest), Transform::at(40.3, 40.6).with_scale(3.0)));
    game.spawn((Shape::circle(20.0).with_fill(Color::GRAY), Light::point(60.0), Transform::at(80.0, 40.0)));
    game.spawn(square(Color::BLUE, 20.0, 150.0, 100.0));
    let before = game.step(1).picture();
    let nonsense = Tilt { rotation: Quat::NAN, one_sided: true, lens: f32::NAN };
    game.world().entity_mut(card).insert((Elevation(f32::NAN), nonsense));
    assert_same(&game.step(1).picture(), &before, 1);
    game.world().entity_mut(card).insert(Elevation(1.0));
    assert_eq!([before.pixel(145, 100), game.step(1).picture().pixel(145, 100)], [BLUE, RED]);
    game.world().entity_mut(card).remove::<(Elevation, Tilt)>();
    assert!(!game.step(1).resource::<kineo::render::DrawList>().views()[0].is_in_space());
}

#[test]
fn a_lamp_below_the_view_lights_the_top_of_a_billboard_that_stands_by_it() {
    let mut game = FRONT.stage();
    game.spawn(Light::ambient(Color::BLACK));
    game.spawn((Light::point(20.0).with_height(5.0), Transform::at(0.0, 170.0)));
    game.spawn((post(Color::WHITE, 4.0, 200.0), Billboard::Upright, Transform::at(0.0, 170.0)));
    assert!(FRONT.read(&game.step(1).picture(), vec3(0.0, 170.0, 80.0))[0] > 128);
}

#[test]
fn raised_particles_are_hidden_with_their_one_sided_card() {
    let mut game = FRONT.stage();
    let emitter = Emitter::new(Sprite::solid(Color::RED, 9.0, 9.0), 0.0).with_burst(5).with_heights([3.0]);
    let card = game.spawn((emitter, Tilt::yaw(0.1).one_sided()));
    assert_eq!(game.step(2).stats().drawn, 5);
    *game.get_mut(card) = Tilt::yaw(PI).one_sided();
    assert_eq!(game.step(1).stats().drawn, 0);
}
