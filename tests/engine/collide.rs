//! Overlap tests and whole-pixel movement.

use proptest::prelude::*;

use crate::support::*;

fn circle(x: f32, y: f32, radius: f32) -> Hitbox {
    Hitbox::Circle { center: vec2(x, y), radius }
}

#[test]
fn hitboxes_overlap_when_they_share_a_point() {
    let corners = [(0, 0), (10, 0), (10, 20), (20, 20), (20, 0), (30, 0), (30, 30), (0, 30)];
    let cup = Hitbox::Polygon(corners.map(|(x, y)| ivec2(x, y).as_vec2()).into());
    let segment = |a, b, c, d| Hitbox::Segment(vec2(a, b), vec2(c, d));
    let cases = [
        (circle(0.0, 0.0, 2.0), circle(3.0, 4.0, 3.0), true),
        (circle(0.0, 0.0, 2.0), circle(3.0, 4.0, 2.9), false),
        (circle(15.0, 10.0, 4.9), cup.clone(), false),
        (circle(15.0, 10.0, 5.1), cup.clone(), true),
        (circle(5.0, 10.0, 1.0), cup.clone(), true),
        (Rect::new(-5.0, -5.0, 50.0, 50.0).into(), cup.clone(), true),
        (segment(15.0, -9.0, 15.0, 19.0), cup.clone(), false),
        (segment(-9.0, 5.0, 50.0, 5.0), cup.clone(), true),
        (segment(0.0, 0.0, 4.0, 0.0), segment(5.0, 0.0, 9.0, 0.0), false),
        (segment(0.0, 0.0, 6.0, 0.0), segment(5.0, 0.0, 9.0, 0.0), true),
        (circle(5.0, 5.0, f32::NAN), cup.clone(), false),
        (segment(5.0, 5.0, f32::NAN, 0.0), cup.clone(), false),
        (Hitbox::Polygon(Vec::new()), cup.clone(), false),
    ];
    for (a, b, expected) in cases {
        assert_eq!([a.overlaps(&b), b.overlaps(&a)], [expected; 2], "{a:?} and {b:?}");
    }
    assert!(cup.contains(vec2(25.0, 20.0)) && cup.contains(vec2(15.0, 20.0)) && !cup.contains(vec2(15.0, 0.0)));
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn boxes_overlap_when_both_their_spans_do(a in [0u8..12, 0..12, 0..8, 0..8], b in [0u8..12, 0..12, 0..8, 0..8]) {
        let hitbox = |[x, y, w, h]: [u8; 4]| Hitbox::Rect(Rect::new(x.into(), y.into(), w.into(), h.into()));
        let expected = (0..2).all(|axis| a[axis] <= b[axis] + b[axis + 2] && b[axis] <= a[axis] + a[axis + 2]);
        prop_assert_eq!(hitbox(a).overlaps(&hitbox(b)), expected);
    }
}

#[test]
fn a_pixel_mover_saves_up_fractions_and_stops_at_thin_walls() {
    let (mut mover, rect) = (PixelMover::default(), Rect::new(0.0, 0.0, 8.0, 8.0));
    let steps = [(); 4].map(|()| mover.slide(rect, vec2(0.75, -0.5), |_| false).offset.as_ivec2().to_array());
    assert_eq!(steps, [[0, 0], [1, -1], [1, 0], [1, -1]]);

    let wall = Rect::new(100.0, -50.0, 1.0, 100.0);
    let slid = mover.slide(rect, vec2(900.5, 3.25), |rect| rect.overlaps(wall));
    assert_eq!((slid.offset, slid.blocked, mover.remainder), (vec2(92.0, 3.0), IVec2::X, vec2(0.0, 0.25)));
    let wild = mover.slide(rect, vec2(f32::NAN, f32::NEG_INFINITY), |_| false);
    assert_eq!((wild.offset, mover.remainder), (vec2(0.0, -PixelMover::LONGEST), Vec2::ZERO));
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn a_point_grid_finds_what_a_search_of_everything_does(
        points in prop::collection::vec((-150..150, -150..150), 0..200),
        center in (-200..200, -200..200),
        radius in 0.0f32..120.0,
    ) {
        let points = Vec::from_iter(points.into_iter().map(|point| IVec2::from(point).as_vec2()));
        let (mut grid, center) = (PointGrid::new(16.0), IVec2::from(center).as_vec2());
        grid.fill(Rect::UNIT, [(center, 999)]);
        grid.fill(Rect::new(-100.0, -90.0, 200.0, 190.0), points.iter().copied().zip(0..));
        let near = (0..points.len()).filter(|&index| points[index].distance_squared(center) <= radius * radius);
        let mut found = Vec::from_iter(grid.within(center, radius).map(|(_, index)| index));
        found.sort();
        prop_assert_eq!(&found, &Vec::from_iter(near));
        let least = points.iter().map(|point| point.distance(center)).reduce(f32::min);
        let nearest = |reach| grid.nearest(center, reach).map(|(point, _)| point.distance(center));
        prop_assert_eq!((nearest(f32::INFINITY), nearest(radius)), (least, least.filter(|_| !found.is_empty())));
        let in_cell = points.iter().filter(|&&point| Rect::new(-32.0, 16.0, 16.0, 16.0).contains(point));
        prop_assert_eq!(grid.count_at(vec2(-20.0, 30.0)) as usize, in_cell.count());
    }
}

#[test]
fn a_point_grid_takes_any_area_and_any_point() {
    let mut grid = PointGrid::new(8.0);
    assert_eq!((grid.nearest(Vec2::ZERO, f32::INFINITY), grid.count_at(Vec2::ONE)), (None, 0));
    let [huge, backwards] = [1e30, -50.0].map(|side| Rect::centered(Vec2::ZERO, Vec2::splat(side)));
    for area in [huge, backwards, Rect::default(), Rect::centered(Vec2::NAN, Vec2::ONE), huge.grown(f32::INFINITY)] {
        grid.fill(area, [(Vec2::NAN, 0), (Vec2::INFINITY, 1), (vec2(3.0, 4.0), 2), (vec2(-1e9, 0.0), 3)]);
        assert_eq!((grid.len(), grid.within(Vec2::ZERO, f32::INFINITY).count()), (2, 2));
        assert_eq!(grid.nearest(Vec2::ZERO, 5.0), Some((vec2(3.0, 4.0), 2)));
        for (center, radius) in [(Vec2::NAN, 9.0), (Vec2::ZERO, f32::NAN), (Vec2::ZERO, -9.0)] {
            assert_eq!((grid.within(center, radius).count(), grid.nearest(center, radius)), (0, None));
        }
    }
}
