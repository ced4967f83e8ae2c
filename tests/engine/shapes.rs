//! Shapes, against the share of each pixel that they cover.

use std::f32::consts::TAU;

use kineo::math::{nearest_on_line, sides};

use crate::support::*;

const SIDE: u32 = 48;

/// The mean of `color` over a pixel, on black.
fn supersampled(x: u32, y: u32, color: impl Fn(Vec2) -> Color) -> [u8; 4] {
    let samples = (0..144).map(|i| color(uvec2(x, y).as_vec2() + middle(i % 12, i / 12) / 12.0));
    Color::from((samples.map(|color| color.to_rgb() * color.a).sum::<Vec3>() / 144.0).extend(1.0)).to_bytes()
}

/// Draws a shape as a component and with `Draw`, under several transforms. `color` takes its own space.
fn check(shape: Shape, color: impl Fn(Vec2) -> Color) {
    #[derive(Resource)]
    struct Wanted(Shape, Transform);
    let mut game = stage_with(SIDE, SIDE, |mut draw: Draw, wanted: Option<Res<Wanted>>| {
        wanted.inspect(|wanted| _ = draw.shape(&wanted.0, wanted.1));
    });
    let at = Transform::at(24.3, 23.6);
    for at in [at, at.with_rotation(0.5).with_scale(1.2), at.with_scale_xy(-1.1, 0.7).with_rotation(2.0)] {
        let entity = game.spawn((shape.clone(), at));
        let (picture, back) = (game.step(1).picture(), at.affine().inverse());
        let (mut total, mut edge) = (0, 0);
        // Corners are not exact, so each pixel has some room, and their mean has little.
        assert_pixels(&picture, 72, |x, y| supersampled(x, y, |point| color(back.transform_point2(point))));
        for (x, y) in (0..SIDE * SIDE).map(|i| (i % SIDE, i / SIDE)) {
            let (actual, expected) =
                (picture.pixel(x, y), supersampled(x, y, |point| color(back.transform_point2(point))));
            let error = (0..3).map(|i| u32::from(actual[i].abs_diff(expected[i]))).max().unwrap();
            let even = Rect::centered(middle(x, y), Vec2::splat(2.0))
                .corners()
                .map(|point| color(back.transform_point2(point)).to_bytes());
            match even.iter().all(|&corner| corner == even[0])
                && supersampled(x, y, |_| Color::from_bytes(even[0])) == expected
            {
                true => assert!(error <= 12, "({x}, {y}) is {actual:?}, not {expected:?}"),
                false => (total, edge) = (total + error, edge + 1),
            }
        }
        assert!(edge > 30 && total < edge * 6, "{edge} pixels of the edge are off by {total}");

        game.world().despawn(entity);
        game.world().insert_resource(Wanted(shape.clone(), at));
        assert_same(&game.step(1).picture(), &picture, 0);
        game.world().remove_resource::<Wanted>();
    }
}

/// A red fill under a translucent blue stroke of width 4, by the signed distance to the outline.
fn painted(distance: f32) -> Color {
    match (distance < 0.0, distance.abs() < 2.0) {
        (true, true) => Color::RED.mix(Color::BLUE, 0.6),
        (true, false) => Color::RED,
        (false, stroked) => Color::BLUE.with_alpha(0.6 * f32::from(stroked)),
    }
}

fn paint(shape: Shape) -> Shape {
    shape.with_fill(Color::RED).with_stroke(4.0, Color::BLUE.with_alpha(0.6))
}

fn distance(point: Vec2, lines: impl Iterator<Item = [Vec2; 2]>) -> f32 {
    lines.map(|line| nearest_on_line(point, line).distance(point)).fold(f32::MAX, f32::min)
}

fn inside(point: Vec2, polygon: &[Vec2]) -> bool {
    sides(polygon).map(|[a, b]| (a - point).angle_to(b - point)).sum::<f32>().abs() > 3.0
}

#[test]
fn rectangles_circles_and_ellipses() {
    check(paint(Shape::rect(26.0, 15.0)), |point| painted((point.abs() - vec2(13.0, 7.5)).max_element()));
    check(paint(Shape::rounded_rect(26.0, 20.0, 6.0)), |point| {
        painted((point.abs() - vec2(7.0, 4.0)).max(Vec2::ZERO).length() - 6.0)
    });
    check(paint(Shape::circle(14.0)), |point| painted(point.length() - 14.0));
    let (radii, turn) = (vec2(17.0, 7.0), |i| Vec2::from_angle(i as f32 * TAU / 48.0));
    let ring: Vec<_> = (0..=12).map(|i| turn(i) * radii).collect();
    check(paint(Shape::ellipse(17.0, 7.0)), |point| {
        painted(
            distance(point.abs(), ring.windows(2).map(|pair| [pair[0], pair[1]]))
                .copysign((point / radii).length() - 1.0),
        )
    });
}

#[test]
fn lines_with_each_cap_and_a_hairline() {
    let (line, white) =
        (Shape::line(vec2(-12.0, 0.0), vec2(12.0, 0.0)), |covered| Color::WHITE.with_alpha(f32::from(covered)));
    let thick = line.clone().with_stroke(6.0, Color::WHITE);
    check(thick.clone(), |point| white(point.x.abs() < 12.0 && point.y.abs() < 3.0));
    check(thick.clone().with_cap(Cap::Square), |point| white(point.x.abs() < 15.0 && point.y.abs() < 3.0));
    check(thick.with_cap(Cap::Round), |point| {
        white(distance(point.abs(), [[Vec2::ZERO, vec2(12.0, 0.0)]].into_iter()) < 3.0)
    });

    // What is thinner than a pixel keeps its weight.
    let mut game = stage(8, 8);
    game.spawn(Shape::polygon(Rect::new(-20.0, 4.1, 50.0, 0.25).corners()));
    let picture = game.step(1).picture();
    assert!((0..8).map(|y| u32::from(picture.pixel(4, y)[0])).sum::<u32>().abs_diff(64) <= 2);
    for shape in [line, Shape::path(Path::through([vec2(-12.0, 0.0), vec2(12.0, 0.0)]))] {
        let mut game = stage(8, 8);
        game.spawn((shape.outlined(0.25, Color::WHITE), Transform::at(4.0, 4.2)));
        let picture = game.step(1).picture();
        assert!((0..8).map(|y| u32::from(picture.pixel(4, y)[0])).sum::<u32>().abs_diff(64) <= 2);
    }
}

#[test]
fn concave_and_crossing_polygons_and_holes() {
    let arrow = [(-15, -5), (2, -5), (2, -13), (16, 0), (2, 13), (2, 5), (-15, 5)].map(|(x, y)| ivec2(x, y).as_vec2());
    check(paint(Shape::polygon(arrow)).with_join(Join::Round), |point| {
        painted(distance(point, sides(&arrow)) * if inside(point, &arrow) { -1.0 } else { 1.0 })
    });
    let (glass, star) =
        (Color::WHITE.with_alpha(0.5), [0, 2, 4, 1, 3].map(|i| Vec2::from_angle(i as f32 * TAU / 5.0) * 18.0));
    check(Shape::polygon(star).with_fill(glass), |point| if inside(point, &star) { glass } else { Color::TRANSPARENT });
    let ring =
        Path::from(vec2(16.0, 0.0)).arc(Vec2::ZERO, TAU).close().move_to(vec2(9.0, 0.0)).arc(Vec2::ZERO, -TAU).close();
    check(Shape::path(ring).with_fill(glass), |point| {
        if (9.0..16.0).contains(&point.length()) { glass } else { Color::TRANSPARENT }
    });
}

#[test]
fn a_translucent_curve_that_crosses_itself_is_drawn_once() {
    let points = [vec2(-14.0, 12.0), vec2(45.0, -25.0), vec2(-45.0, -25.0), vec2(14.0, 12.0)];
    let at = |t: f32| {
        (0..4)
            .map(|i| points[i] * [1.0, 3.0, 3.0, 1.0][i] * t.powi(i as i32) * (1.0 - t).powi(3 - i as i32))
            .sum::<Vec2>()
    };
    let (curve, glass) = (Vec::from_iter((0..=32).map(|step| at(step as f32 / 32.0))), Color::WHITE.with_alpha(0.5));
    let shape = Shape::path(Path::from(points[0]).cubic_to(points[1], points[2], points[3]))
        .outlined(4.0, glass)
        .with_cap(Cap::Round);
    check(shape, |point| {
        if distance(point, curve.windows(2).map(|pair| [pair[0], pair[1]])) < 2.0 { glass } else { Color::TRANSPARENT }
    });
}

#[test]
fn whole_pixels_and_colours_are_exact() {
    let color = Color::from_bytes([160, 32, 32, 255]);
    let mut game = stage_with(12, 4, move |mut draw: Draw| {
        draw.rect(Rect::new(1.0, 1.0, 2.0, 2.0), color).polygon(Rect::new(4.0, 1.0, 2.0, 2.0).corners(), color);
        draw.line(vec2(7.0, 2.0), vec2(9.0, 2.0), 2.0, color);
    });
    assert_pixels(&game.step(1).picture(), 1, |x, y| {
        if (1..3).contains(&y) && x % 3 != 0 && x < 9 { color.to_bytes() } else { BLACK }
    });
}

#[test]
fn shapes_meshes_and_sprites_sort_together_in_one_batch() {
    let mut game = stage_with(6, 1, |mut draw: Draw| {
        draw.sprite(&Sprite::solid(Color::hex(5), 2.0, 2.0), vec2(5.0, 0.0)).circle(
            vec2(25.0, 0.5),
            20.0,
            Color::hex(6),
        );
    });
    let area = |left: f32| Rect::new(left, -9.0, 20.0, 20.0);
    let mesh = game.add(Mesh::new(Topology::TriangleFan, area(2.0).corners()));
    game.spawn((Shape::polygon(area(3.0).corners()).with_fill(Color::hex(4)), Z(4.0)));
    game.spawn((Model::new(mesh).with_tint(Color::hex(3)), Z(3.0)));
    game.spawn((square(Color::hex(2), 20.0, 11.0, 0.0), Z(2.0)));
    game.spawn((Shape::circle(50.0).with_fill(Color::hex(2)), Z(1.0), Opacity(0.5)));
    game.spawn((Shape::circle(50.0), Z(9.0), Visible(false)));
    assert_pixels(&game.step(1).picture(), 0, |x, _| [0, 0, x as u8 + 1, 255]);
    assert_eq!((game.stats().draw_calls, game.stats().culled), (1, 1));
}

#[test]
fn degenerate_shapes_draw_nothing() {
    let mut game = stage(16, 16);
    let (a, b) = (vec2(-5.0, -3.0), vec2(6.0, 4.0));
    let polygons = [
        vec![],
        vec![a],
        vec![a, b],
        vec![a, a, a],
        vec![a, b, a.midpoint(b)],
        vec![a, b, Vec2::NAN],
        vec![a, b, Vec2::splat(1e30)],
    ];
    let others = [
        Shape::circle(0.0),
        Shape::circle(f32::NAN),
        Shape::circle(f32::INFINITY),
        Shape::ellipse(5.0, 0.0),
        Shape::rect(0.0, 9.0),
        Shape::line(a, a),
        Shape::line(a, b).with_stroke(-1.0, Color::WHITE),
        Shape::line(a, b).with_stroke(f32::NAN, Color::WHITE),
        Shape::path(Path::from(a).arc(b, f32::NAN)),
        Shape::path(Path::through([a, a]).close().close()).outlined(3.0, Color::WHITE),
        Shape::path(Path::through([a, b])).outlined(f32::INFINITY, Color::WHITE),
    ];
    for shape in polygons.map(Shape::polygon).into_iter().chain(others) {
        println!("{shape:?}");
        game.spawn((shape, Transform::at(8.0, 8.0)));
        assert_pixels(&game.step(1).picture(), 1, |_, _| BLACK);
    }
    game.spawn((Shape::polygon([a, b, Vec2::Y]), Transform::at(8.0, 8.0).with_scale(0.0)));
    assert_pixels(&game.step(1).picture(), 0, |_, _| BLACK);
}

#[test]
fn random_paths_stay_within_their_bounds_and_their_colour() {
    let (mut game, mut random) = (stage(SIDE, SIDE), Random::seeded(9));
    let entity = game.spawn(Transform::IDENTITY);
    for round in 0..60 {
        // Points on a coarse grid often coincide or line up.
        let mut point = || (random.point_in(Rect::new(3.0, 3.0, 6.0, 6.0)).round()) * 4.0;
        let path = (0..round % 9).fold(Path::from(point()), |path, step| match (step + round) % 4 {
            0 => path.quadratic_to(point(), point()),
            1 if step > 3 => path.close(),
            _ => path.line_to(point()),
        });
        let join = [Join::Round, Join::Bevel][round % 2];
        game.world()
            .entity_mut(entity)
            .insert(Shape::path(path).with_fill(Color::RED).with_stroke(3.0, Color::RED).with_join(join));
        let picture = game.step(1).picture();
        assert_pixels(&picture, 0, |x, y| {
            if (8..40).contains(&x) && (8..40).contains(&y) { [picture.pixel(x, y)[0], 0, 0, 255] } else { BLACK }
        });
    }
}
