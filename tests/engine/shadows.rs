//! Shadows, against rays traced on the CPU.

use std::{f32::consts::PI, sync::Arc};

use kineo::{
    math::{nearest_on_line, sides},
    render::DrawList,
};

use crate::{model::shade, support::*};

const AMBIENT: [u8; 4] = [26, 26, 26, 255];

/// A white floor at night, lit through the light map or lamp by lamp.
fn yard(width: u32, height: u32, exact: bool) -> Harness {
    let mut game = stage(width, height);
    game.spawn(Light::ambient(Color::from_bytes(AMBIENT)));
    let material = if exact { Material::default().with_specular(gray(1e-4), 8.0) } else { Material::default() };
    game.spawn((floor(Color::WHITE), surface(&game, material)));
    game
}

fn unshadowed(light: &(Light, Transform), point: Vec2) -> Color {
    let lights = [(Light::ambient(Color::from_bytes(AMBIENT)), Transform::IDENTITY), light.clone()];
    shade(&lights, &Material::default(), Color::WHITE, point, Vec3::Z)
}

fn crossings(polygon: &[Vec2], from: Vec2, to: Vec2) -> usize {
    let apart =
        |[a, b]: [Vec2; 2], [c, d]: [Vec2; 2]| ((b - a).perp_dot(c - a) > 0.0) != ((b - a).perp_dot(d - a) > 0.0);
    sides(polygon).filter(|&side| apart(side, [from, to]) && apart([from, to], side)).count()
}

/// Whether a polygon that `point` is not on lies between it and `lamp`.
fn blocked(polygons: &[Vec<Vec2>], point: Vec2, lamp: Vec2) -> bool {
    polygons.iter().any(|polygon| {
        crossings(polygon, point, vec2(-9e3, -7e3)).is_multiple_of(2) && crossings(polygon, point, lamp) > 0
    })
}

/// Checks each pixel that is clear of the edges of shadows.
fn assert_hard(
    picture: &Image,
    light: &(Light, Transform),
    polygons: &[Vec<Vec2>],
    lamp: impl Fn(Vec2) -> Vec2,
    margin: f32,
) {
    let counts = std::cell::Cell::new([0, 0]);
    assert_pixels(picture, 2, |x, y| {
        let around =
            (0..16).map(|step| middle(x, y) + Vec2::from_angle(step as f32 * PI / 8.0) * margin).chain([middle(x, y)]);
        let [lit, dark] = counts.get();
        let on_edge = |side| nearest_on_line(middle(x, y), side).distance(middle(x, y)) < margin / 2.0;
        match around.filter(|&point| blocked(polygons, point, lamp(point))).count() {
            _ if polygons.iter().any(|polygon| sides(polygon).any(on_edge)) => picture.pixel(x, y),
            0 => (counts.set([lit + 1, dark]), unshadowed(light, middle(x, y)).to_bytes()).1,
            17 => (counts.set([lit, dark + 1]), AMBIENT).1,
            _ => picture.pixel(x, y),
        }
    });
    assert!(counts.get().iter().all(|&count| count > 200), "too few pixels were checked: {counts:?}");
}

/// A box, a concave polygon wound each way, a circle, and a box out of view.
fn casters(game: &mut Harness) -> Vec<Vec<Vec2>> {
    let cup =
        [(-9, -9), (-4, -9), (-4, 4), (4, 4), (4, -9), (9, -9), (9, 9), (-9, 9)].map(|(x, y)| ivec2(x, y).as_vec2());
    let (square, ring) = (
        Rect::centered(Vec2::ZERO, vec2(14.0, 8.0)).corners(),
        (0..64).map(|i| Vec2::from_angle(i as f32 * PI / 32.0) * 7.0),
    );
    let casters = [
        (Occluder::rect(14.0, 8.0), square.to_vec(), Transform::at(70.0, 20.0).with_rotation(0.5)),
        (Occluder::polygon(cup), cup.to_vec(), Transform::at(75.0, 55.0)),
        (Occluder::polygon(cup), cup.to_vec(), Transform::at(25.0, 75.0).with_scale_xy(-1.0, 1.2).with_rotation(2.0)),
        (Occluder::circle(7.0), ring.collect(), Transform::at(20.0, 22.0).with_scale_xy(1.0, 0.6)),
        (Occluder::rect(14.0, 8.0), square.to_vec(), Transform::at(-12.0, 40.0)),
    ];
    let placed = casters.map(|(occluder, points, at)| {
        game.spawn((occluder, at));
        points.into_iter().map(|point| at.affine().transform_point2(point)).collect()
    });
    placed.to_vec()
}

#[test]
fn hard_shadows_of_every_caster_under_every_light() {
    for exact in [false, true] {
        let mut game = yard(110, 100, exact);
        let (polygons, entity) = (casters(&mut game), game.spawn(Transform::IDENTITY));
        let lights = [
            (Light::point(200.0), Transform::at(45.3, 44.1)),
            (Light::point(250.0), Transform::at(-40.0, 37.0)),
            (Light::spot(220.0, 2.2), Transform::at(40.0, 44.0).with_rotation(0.1)),
            (Light::directional(), Transform::IDENTITY.with_rotation(0.2)),
            (Light::directional(), Transform::IDENTITY.with_rotation(-2.0)),
        ];
        for (light, at) in lights {
            let sun = light.range > 1000.0;
            let light = (light.with_shadows().with_radius(0.0), at);
            game.world().entity_mut(entity).insert(light.clone());
            let lamp = |point: Vec2| if sun { point - at.forward() * 900.0 } else { at.position };
            assert_hard(&game.step(1).picture(), &light, &polygons, lamp, 1.6);
        }
    }
}

#[test]
fn soft_shadows_match_the_share_of_the_lamp_that_is_hidden() {
    for (exact, radius) in [(true, 6.0), (true, 14.0), (false, 14.0)] {
        let mut game = yard(128, 96, exact);
        let (light, polygon) = (
            (Light::point(400.0).with_shadows().with_radius(radius), Transform::at(10.0, 40.0)),
            Rect::new(44.0, 38.0, 12.0, 16.0),
        );
        game.spawn(light.clone());
        game.spawn(Occluder::Rect(polygon));
        let (picture, polygons, mut partial) = (game.step(1).picture(), [polygon.corners().to_vec()], 0);
        for (x, y) in (72..128).flat_map(|x| (0..96).map(move |y| (x, y))) {
            // Rays go to a line across the lamp, and count by the lamp's height there.
            let across = (middle(x, y) - light.1.position).normalize().perp() * radius;
            let rays = (0..100).map(|ray| ray as f32 / 50.0 - 0.99).map(|s| (s, (1.0 - s * s).sqrt() / 78.55));
            let hidden: f32 = rays
                .filter(|(s, _)| blocked(&polygons, middle(x, y), light.1.position + across * *s))
                .map(|ray| ray.1)
                .sum();
            partial += usize::from(hidden > 0.1 && hidden < 0.9);
            assert_near(
                picture.pixel(x, y),
                unshadowed(&light, middle(x, y)).mix(Color::from_bytes(AMBIENT), hidden).to_bytes(),
                16,
            );
        }
        assert!(partial as f32 > radius * 50.0, "{partial} pixels are in the penumbra");
    }
}

#[test]
fn no_light_leaks_through_a_tiled_wall_and_its_face_is_lit() {
    for (exact, radius) in [(false, 0.0), (false, 8.0), (false, 40.0), (true, 8.0)] {
        let mut game = yard(160, 120, exact);
        (-20..30).for_each(|tile| {
            _ = game.spawn((Occluder::rect(16.0, 16.0), Transform::at(tile as f32 * 16.0 + 8.0, 57.0)))
        });
        let entity = game.spawn(Light::point(300.0).with_shadows().with_radius(radius));
        for (x, y) in [(64.0, 30.0), (67.3, 44.0), (80.0, 48.9), (80.0, 49.0), (-16.0, 45.0), (100.5, 2.0)] {
            game.get_mut::<Transform>(entity).position = vec2(x, y);
            let (picture, light) = (game.step(1).picture(), (Light::point(300.0), Transform::at(x, y)));
            let clear = 49.0 - y > radius + 2.0;
            assert_pixels(&picture, if clear { 2 } else { 0 }, |x, y| match y {
                65.. => AMBIENT,
                _ if clear => unshadowed(&light, middle(x, y)).to_bytes(),
                _ => picture.pixel(x, y),
            });
            assert!((65..120).all(|y| picture.row(y).iter().all(|&pixel| pixel == AMBIENT)));
        }
    }
}

#[test]
fn overlapping_boxes_and_a_thin_line_let_nothing_through() {
    let boxes = (-8..20)
        .map(|i| (Occluder::rect(19.0, 9.0), Transform::at(i as f32 * 11.0, 30.0).with_rotation(i as f32 * 0.3)));
    let line = (Occluder::line([vec2(-500.0, 30.0), vec2(40.0, 31.0), vec2(500.0, 30.0)]), Transform::IDENTITY);
    for (wall, y) in [(boxes.collect(), 12.0), (vec![line], 27.0)] {
        let mut game = yard(100, 80, false);
        game.world().spawn_batch::<Vec<_>>(wall);
        let light = game.spawn(Light::point(200.0).with_shadows());
        for step in 0..8 {
            game.get_mut::<Transform>(light).position = vec2(step as f32 * 13.3, y);
            let picture = game.step(1).picture();
            assert_pixels(&picture, 1, |x, y| if y > 43 { AMBIENT } else { picture.pixel(x, y) });
            assert!(picture.pixel(step * 13, 10)[0] > 200);
        }
    }
}

#[test]
fn a_traced_sprite_casts_its_frame_and_keeps_its_face_lit() {
    let mut game = yard(96, 96, false);
    // The second frame is an L, and the first is empty.
    let solid = |x: u32, y: u32| x >= 16 && (2..14).contains(&y) && (x < 20 || (y >= 10 && x < 30));
    let sheet = game.add(Image::from_fn(32, 16, |x, y| if solid(x, y) { Color::WHITE } else { Color::TRANSPARENT }));
    let light = (Light::point(300.0).with_shadows().with_radius(0.0), Transform::at(10.0, 20.0));
    game.spawn(light.clone());
    let sprite = Sprite::new(sheet).with_grid(2, 1).with_filter(Filter::Nearest);
    let caster = game.spawn((sprite, Occluder::Traced, Transform::at(48.0, 48.0).with_scale(2.0)));
    assert_pixels(&game.step(1).picture(), 2, |x, y| unshadowed(&light, middle(x, y)).to_bytes());

    for flip in [1.0, -1.0] {
        let mut sprite = game.get_mut::<Sprite>(caster);
        (sprite.frame, sprite.flip_x) = (1, flip < 0.0);
        let corners = [(0, 2), (4, 2), (4, 10), (14, 10), (14, 14), (0, 14)];
        let polygon = corners.map(|(x, y)| (ivec2(x, y).as_vec2() - 8.0) * vec2(2.0 * flip, 2.0) + 48.0).to_vec();
        assert_hard(&game.step(1).picture(), &light, &[polygon], |_| light.1.position, 0.9);
    }
}

#[test]
fn every_opaque_pixel_of_a_ragged_sprite_is_lit() {
    let (mut game, mut random) = (yard(64, 64, false), Random::seeded(3));
    let image = Image::from_fn(40, 40, |x, y| {
        Color::WHITE.with_alpha(f32::from(middle(x, y).distance(Vec2::splat(20.0)) < random.range(13.0..19.0)))
    });
    let light = (Light::point(200.0).with_shadows().with_radius(0.0), Transform::at(3.0, 9.0));
    game.spawn(light.clone());
    game.spawn((Sprite::new(game.add(image.clone())), Occluder::Traced, Transform::at(32.0, 32.0)));
    let picture = game.step(1).picture();
    for (x, y) in (0..1600).map(|i| (i % 40, i / 40)).filter(|&(x, y)| image.pixel(x, y)[3] > 0) {
        assert_near(picture.pixel(x + 12, y + 12), unshadowed(&light, middle(x + 12, y + 12)).to_bytes(), 2);
    }
    assert_eq!(picture.pixel(60, 54), AMBIENT);
}

#[test]
fn a_suns_range_is_the_length_of_its_shadows() {
    let mut game = yard(200, 40, false);
    game.spawn(Light::directional().with_range(50.0).with_shadows());
    (0..3).for_each(|i| _ = game.spawn(Occluder::Rect(Rect::new(i as f32 * 80.0 - 20.0, 10.0, 10.0, 20.0))));
    let (picture, lit) = (game.step(1).picture(), [206, 206, 206, 255]);
    for (x, expected) in
        [(0, AMBIENT), (20, AMBIENT), (45, lit), (65, lit), (71, AMBIENT), (100, AMBIENT), (125, lit), (160, AMBIENT)]
    {
        assert_near(picture.pixel(x, 20), expected, 1);
    }
}

#[test]
fn shadows_follow_their_casters_and_are_kept_otherwise() {
    let mut game = yard(64, 16, false);
    game.spawn((Light::point(100.0).with_shadows(), Transform::at(4.0, 8.0), Occluder::circle(3.0)));
    let parent = game.spawn(Transform::at(20.0, 8.0));
    let (wall, far) = (
        game.spawn((Occluder::rect(4.0, 40.0), ChildOf(parent))),
        game.spawn((Occluder::circle(9.0), Transform::at(900.0, 0.0))),
    );
    let dark = |game: &mut Harness| game.step(1).picture().pixel(40, 8) == AMBIENT;
    let shadows = |game: &Harness| game.resource::<DrawList>().views()[0].lamps()[0].shadows.clone().unwrap();
    assert!(dark(&mut game) && game.picture().pixel(12, 8)[0] > 200, "the lantern's bearer does not block it");

    let (first, camera) = (shadows(&game), camera(&mut game));
    game.get_mut::<Transform>(far).position.y += 5.0;
    game.get_mut::<Transform>(camera).position.x += 1.0;
    assert!(dark(&mut game) && Arc::ptr_eq(&first, &shadows(&game)));

    let changes: [(&dyn Fn(&mut World), bool); 9] = [
        (&|world| _ = world.entity_mut(parent).insert(Transform::at(50.0, 8.0)), false),
        (&|world| _ = world.entity_mut(parent).insert(Transform::at(30.0, 8.0)), true),
        (&|world| _ = world.entity_mut(parent).insert(Visible(false)), false),
        (&|world| _ = world.entity_mut(parent).remove::<Visible>(), true),
        (&|world| _ = world.entity_mut(wall).insert(bevy_ecs::entity_disabling::Disabled), false),
        (&|world| _ = world.entity_mut(wall).remove::<bevy_ecs::entity_disabling::Disabled>(), true),
        (&|world| _ = world.entity_mut(wall).remove::<Occluder>(), false),
        (&|world| _ = world.entity_mut(wall).insert(Occluder::circle(7.0)), true),
        (&|world| _ = world.despawn(parent), false),
    ];
    for (index, (change, expected)) in changes.into_iter().enumerate() {
        change(game.world());
        assert_eq!(dark(&mut game), expected, "change {index}");
    }
}

#[test]
fn degenerate_occluders_cast_a_lines_shadow_or_none() {
    let mut game = yard(32, 32, false);
    let light = (Light::point(100.0).with_shadows(), Transform::at(2.0, 16.0));
    game.spawn(light.clone());
    let (a, b, entity) = (vec2(16.0, -50.0), vec2(16.0, 80.0), game.spawn(Transform::IDENTITY));
    let nothing =
        [vec![], vec![a], vec![a, a, a], vec![a, b, Vec2::NAN], vec![a, b, Vec2::INFINITY]].map(Occluder::polygon);
    for occluder in nothing.into_iter().chain([
        Occluder::circle(0.0),
        Occluder::circle(f32::NAN),
        Occluder::rect(0.0, 0.0),
        Occluder::Traced,
    ]) {
        game.world().entity_mut(entity).insert(occluder);
        assert_pixels(&game.step(1).picture(), 2, |x, y| unshadowed(&light, middle(x, y)).to_bytes());
    }
    for points in [vec![a, b], vec![a, a.midpoint(b), b, b], vec![a, b, a + 4.0 * Vec2::X, b + 4.0 * Vec2::X]] {
        game.world().entity_mut(entity).insert(Occluder::polygon(points));
        let picture = game.step(1).picture();
        assert!(picture.pixel(30, 16) == AMBIENT && picture.pixel(10, 16)[0] > 200);
    }
}

#[test]
fn a_lanterns_bearer_opens_no_hole_in_a_wall_that_it_overlaps() {
    let mut game = yard(96, 32, false);
    game.spawn((Occluder::rect(4.0, 400.0), Transform::at(64.0, 0.0)));
    game.spawn((Occluder::circle(12.0), Light::point(200.0).with_shadows(), Transform::at(56.0, 16.0)));
    let picture = game.step(1).picture();
    assert!(picture.pixel(75, 16) == AMBIENT && picture.pixel(30, 16)[0] > 200);
}

#[test]
fn a_traced_occluder_goes_with_its_sprite_and_a_tiled_one_is_a_rectangle() {
    let mut game = yard(32, 16, false);
    game.spawn((Light::point(100.0).with_shadows(), Transform::at(2.0, 8.0)));
    let fence = Sprite::new(game.add(Image::from_fn(4, 4, |_, y| Color::WHITE.with_alpha(f32::from(y == 0)))))
        .with_size(4.0, 40.0);
    let entity = game.spawn((fence, Tiling::default(), Occluder::Traced, Transform::at(16.0, 8.0)));
    assert_eq!(game.step(1).picture().pixel(28, 8), AMBIENT);
    game.world().entity_mut(entity).remove::<Sprite>();
    assert_ne!(game.step(1).picture().pixel(28, 8), AMBIENT);
}
