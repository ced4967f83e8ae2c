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
