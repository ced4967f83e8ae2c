//! Drawing on images with the CPU.

use std::collections::BTreeSet;

use proptest::prelude::*;

use crate::support::*;

type Pixels = BTreeSet<(i32, i32)>;

/// The pixels that a drawing touches. Its ink is translucent, so one that is touched twice would show.
#[track_caller]
fn touched(size: u32, draw: impl FnOnce(&mut Image, Color) -> &mut Image) -> Pixels {
    let mut image = plain(size, size, Color::BLACK);
    draw(&mut image, Color::from_bytes([255, 0, 0, 100]));
    let changed = (0..).zip(image.pixels()).filter(|(_, pixel)| **pixel != BLACK);
    changed
        .inspect(|(_, pixel)| assert_eq!(**pixel, [100, 0, 0, 255]))
        .map(|(i, _)| (i % size as i32, i / size as i32))
        .collect()
}

fn all(size: i32, keep: impl Fn(i32, i32) -> bool) -> Pixels {
    (0..size * size).map(|i| (i % size, i / size)).filter(|&(x, y)| keep(x, y)).collect()
}

/// Those that have a side on the outside.
fn rim(pixels: &Pixels) -> Pixels {
    let outermost = |&&(x, y): &&(i32, i32)| {
        [(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)].iter().any(|next| !pixels.contains(next))
    };
    pixels.iter().filter(outermost).copied().collect()
}

fn point(reach: i32) -> impl Strategy<Value = IVec2> {
    (-reach..reach, -reach..reach).prop_map(IVec2::from)
}

#[test]
fn the_known_line_and_circle() {
    let line = touched(8, |image, ink| image.line(IVec2::ZERO, ivec2(5, 2), ink));
    assert_eq!(line, [(0, 0), (1, 0), (2, 1), (3, 1), (4, 2), (5, 2)].into());

    // The textbook's loop over one octant.
    for radius in 0..40 {
        let (mut x, mut y, mut error, mut expected) = (radius, 0, 1 - radius, Pixels::new());
        while y <= x {
            let mirrors = [(x, y), (y, x)].into_iter().flat_map(|(x, y)| [(x, y), (-x, y), (x, -y), (-x, -y)]);
            expected.extend(mirrors.map(|(x, y)| (x + 40, y + 40)));
            y += 1;
            x -= i32::from(error >= 0);
            error += if error < 0 { 2 * y + 1 } else { 2 * (y - x) + 1 };
        }
        assert_eq!(
            touched(81, |image, ink| image.outline_circle(ivec2(40, 40), radius as u32, ink)),
            expected,
            "{radius}"
        );
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn lines_keep_within_half_a_pixel_and_clip_exactly(a in point(30), b in point(30)) {
        let whole = touched(60, |image, ink| image.line(a + 30, b + 30, ink));
        let (way, long) = (b - a, (b - a).abs().max_element());
        prop_assert!(whole.contains(&(a + 30).into()) && whole.contains(&(b + 30).into()) && whole.len() as i32 == long + 1);
        prop_assert!(whole.iter().all(|&at| (IVec2::from(at) - 30 - a).perp_dot(way).abs() * 2 <= long));
        prop_assert_eq!(touched(12, |image, ink| image.line(b, a, ink)), all(12, |x, y| whole.contains(&(x + 30, y + 30))));
    }

    #[test]
    fn rectangles_take_their_corners_in_any_order(a in point(14), b in point(14)) {
        let (min, max) = (a.min(b), a.max(b));
        let inside = |x, y| (min.x..=max.x).contains(&x) && (min.y..=max.y).contains(&y);
        prop_assert_eq!(touched(9, |image, ink| image.rect(a, b, ink)), all(9, inside));
        let edge = all(9, |x, y| inside(x, y) && ([min.x, max.x].contains(&x) || [min.y, max.y].contains(&y)));
        prop_assert_eq!(touched(9, |image, ink| image.outline_rect(a, b, ink)), edge);
    }

    #[test]
    fn ellipses_reach_their_radii_and_clip_exactly(center in point(20), a in 0..20u32, b in 0..20u32) {
        let (radii, middle) = (uvec2(a, b), ivec2(40, 40));
        let whole = touched(81, |image, ink| image.ellipse(middle, radii, ink));
        let (a, b) = (a as i32, b as i32);
        prop_assert!([(a, 0), (-a, 0), (0, b), (0, -b)].iter().all(|(x, y)| whole.contains(&(x + 40, y + 40))));
        let within = |x: i32, y: i32, more: f32| (ivec2(x - 40, y - 40).as_vec2() / (radii.as_vec2() + more)).length() <= 1.0;
        prop_assert!(all(81, |x, y| within(x, y, 1e-3)).is_subset(&whole) && whole.iter().all(|&(x, y)| within(x, y, 0.9)));
        let mut solid = plain(81, 81, Color::BLACK);
        solid.outline_ellipse(middle, radii, Color::RED);
        prop_assert_eq!(all(81, |x, y| solid.get(ivec2(x, y)) == Some(Color::RED)), rim(&whole));
        let moved = |pixels: &Pixels| all(12, |x, y| pixels.contains(&(ivec2(x, y) - center + middle).into()));
        prop_assert_eq!(touched(12, |image, ink| image.ellipse(center, radii, ink)), moved(&whole));
        prop_assert_eq!(touched(12, |image, ink| image.outline_ellipse(center, radii, ink)), moved(&rim(&whole)));
    }

    #[test]
    fn a_flood_takes_what_is_joined_side_by_side(walls in proptest::collection::vec(0..10u8, 256), from in point(8)) {
        let (from, is_wall) = (from + 8, |x: i32, y: i32| walls[(y * 16 + x) as usize] < 4);
        let mut image = Image::from_fn(16, 16, |x, y| if is_wall(x as i32, y as i32) { Color::WHITE } else { Color::BLACK });
        let (mut open, mut todo, mut reached) = (all(16, |x, y| is_wall(x, y) == is_wall(from.x, from.y)), vec![from], Pixels::new());
        while let Some(at) = todo.pop() {
            if open.remove(&at.into()) {
                reached.insert(at.into());
                todo.extend([IVec2::X, IVec2::Y, -IVec2::X, -IVec2::Y].map(|step| at + step));
            }
        }
        image.flood_fill(from, Color::RED);
        prop_assert_eq!(all(16, |x, y| image.get(ivec2(x, y)) == Some(Color::RED)), reached);
    }

    #[test]
    fn a_blit_blends_by_alpha(below: [u8; 4], above: [u8; 4], opaque: bool, at in point(50)) {
        let below = if opaque { [below[0], below[1], below[2], 255] } else { below };
        let mut image = plain(45, 45, Color::from_bytes(below));
        image.blit(&plain(40, 40, Color::from_bytes(above)), at);
        let (front, back) = (f32::from(above[3]) / 255.0, f32::from(below[3]) / 255.0 * (1.0 - f32::from(above[3]) / 255.0));
        let mix = |i: usize| (f32::from(above[i]) * front + f32::from(below[i]) * back) / (front + back);
        let mixed = [mix(0), mix(1), mix(2), (front + back) * 255.0].map(|channel| channel.round() as u8);
        assert_pixels(&image, 1, |x, y| if front > 0.0 && (uvec2(x, y).as_ivec2() - at).as_uvec2().max_element() < 40 { mixed } else { below });
    }
}

#[test]
fn huge_shapes_cost_only_what_is_visible_and_do_not_overflow() {
    let (min, max) = (IVec2::MIN, IVec2::MAX);
    for _ in 0..200 {
        assert_eq!(touched(5, |image, ink| image.line(min, max, ink)), all(5, |x, y| x == y));
        assert_eq!(touched(5, |image, ink| image.line(min.with_y(2), max.with_y(2), ink)), all(5, |_, y| y == 2));
        assert_eq!(touched(5, |image, ink| image.rect(max, min, ink)).len(), 25);
        assert_eq!(touched(5, |image, ink| image.circle(min, u32::MAX, ink)).len(), 25);
        assert_eq!(
            touched(5, |image, ink| image.outline_ellipse(ivec2(9, 3), uvec2(u32::MAX, 0), ink)),
            all(5, |_, y| y == 3)
        );
        let far = ivec2(2, 2_000_000_002);
        assert_eq!(touched(5, |image, ink| image.outline_circle(far, 2_000_000_000, ink)), all(5, |_, y| y == 2));
        let nothing = touched(5, |image, ink| {
            image
                .outline_rect(min, max, ink)
                .outline_circle(IVec2::ZERO, u32::MAX, ink)
                .put(min, ink)
                .flood_fill(max, ink);
            image.blit(&numbered(2, 2), max).blit(&numbered(2, 2), min)
        });
        assert_eq!(nothing, Pixels::new());
    }
}

#[test]
fn a_long_winding_passage_floods_and_its_own_colour_changes_nothing() {
    let mut image = Image::filled(1024, 1024, Color::WHITE);
    for x in (1..1024).step_by(2) {
        image.line(ivec2(x, x / 2 % 2), ivec2(x, 1022 + x / 2 % 2), Color::BLACK);
    }
    let mut token = 0;
    image.changes_since(&mut token);
    assert_eq!(image.flood_fill(IVec2::ZERO, Color::WHITE).changes_since(&mut token), []);
    assert!(!image.flood_fill(IVec2::ZERO, Color::RED).pixels().contains(&WHITE));
}

#[test]
fn sprites_show_each_edit_and_only_that_is_uploaded() {
    let mut game = stage(16, 4);
    let canvas = game.add(Image::filled(4096, 4096, Color::TRANSPARENT));
    game.spawn(cornered(canvas.clone()));
    game.step(1).resource::<Assets>().edit(&canvas).unwrap().put(ivec2(15, 3), Color::BLUE);
    game.step(1)
        .resource::<Assets>()
        .edit(&canvas)
        .unwrap()
        .line(ivec2(2, 1), ivec2(11, 1), Color::RED)
        .put(ivec2(4000, 4000), Color::RED);
    assert!(game.step(1).stats().bytes_uploaded < 2048, "{:?}", game.stats());
    let expected = |x, y| {
        if (x, y) == (15, 3) {
            BLUE
        } else if y == 1 && (2..12).contains(&x) {
            RED
        } else {
            BLACK
        }
    };
    assert_pixels(&game.picture(), 0, expected);
    assert_pixels(&game.lose_device().step(2).picture(), 0, expected);
}

#[test]
fn the_first_edit_is_small_too_and_may_make_a_hole_in_an_opaque_image() {
    let mut game = stage(64, 64);
    let canvas = game.add(Image::filled(1024, 1024, Color::GREEN));
    (0..5).for_each(|_| _ = game.spawn(floor(Color::BLUE)));
    game.spawn(cornered(canvas.clone()));
    game.step(2).resource::<Assets>().edit(&canvas).unwrap().rect(ivec2(20, 20), ivec2(24, 21), Ink::ERASE);
    assert!(game.step(1).stats().bytes_uploaded < 65_536, "{:?}", game.stats());
    assert_eq!(extent(&game.picture(), BLUE), Rect::new(20.0, 20.0, 5.0, 2.0));
}

#[test]
fn swapping_another_image_into_a_canvas_shows_all_of_it() {
    let mut game = stage(2, 1);
    let [a, b] = [Color::RED, Color::BLUE].map(|color| game.add(plain(1, 1, color)));
    game.spawn(cornered(a.clone()));
    game.spawn((cornered(b.clone()), Transform::at(1.0, 0.0)));
    for expected in [[BLUE, RED], [RED, BLUE]] {
        let assets = game.step(1).resource::<Assets>();
        std::mem::swap(&mut *assets.edit(&a).unwrap(), &mut *assets.edit(&b).unwrap());
        assert_eq!(game.step(1).picture().pixels(), expected);
    }
}

#[test]
fn odd_widths_upload_and_save_unskewed() {
    let (mut game, folder) = (stage(7, 5), tempfile::tempdir().unwrap());
    let canvas = game.add(plain(7, 5, Color::BLACK));
    game.spawn(cornered(canvas.clone()));
    for (y, row) in (1..).zip(game.step(1).resource::<Assets>().edit(&canvas).unwrap().rows_mut(Area::new(2, 1, 99, 3)))
    {
        (2..).zip(row).for_each(|(x, pixel)| *pixel = number(x, y));
    }
    let expected = |x, y| if x >= 2 && (1..4).contains(&y) { number(x, y) } else { BLACK };
    assert_pixels(&game.step(1).picture(), 0, expected);
    for path in ["a.png", "b.BMP"].map(|name| folder.path().join(name)) {
        canvas.get().unwrap().save(&path).unwrap();
        assert_pixels(&Image::decode(&std::fs::read(&path).unwrap()).unwrap(), 0, expected);
    }
    let refused = canvas.get().unwrap().save(folder.path().join("c.jpg")).unwrap_err().to_string();
    assert!(
        refused.contains("c.jpg") && refused.contains(".png or .bmp") && folder.path().read_dir().unwrap().count() == 2
    );
}

#[test]
fn a_stain_changes_colours_and_keeps_alpha() {
    let ink = Ink::Stain(Color::from_bytes([255, 0, 0, 51]));
    let mut filled = Image::from_fn(3, 1, |x, _| Color::from_bytes([0, 100, 200, [0, 90, 255][x as usize]]));
    let mut dotted = filled.clone();
    filled.rect(ivec2(0, 0), ivec2(2, 0), ink);
    dotted.line(ivec2(0, 0), ivec2(2, 0), ink);
    assert_eq!(filled.pixels(), [[0, 100, 200, 0], [51, 80, 160, 90], [51, 80, 160, 255]]);
    assert_eq!(dotted.pixels(), filled.pixels());
}

#[test]
fn each_reader_learns_of_every_change_however_far_behind_it_is() {
    let (mut image, [mut eager, mut slow, mut late]) = (plain(900, 9, Color::RED), [0; 3]);
    let (whole, dot) = (Area::whole(image.size()), |index: u32| Area::new(index * 40, 1, 1, 8));
    [&mut eager, &mut slow, &mut late].into_iter().for_each(|token| assert_eq!(image.changes_since(token), [whole]));
    for index in 0..20 {
        image.rows_mut(dot(index)).for_each(|row| row.fill(GREEN));
        assert_eq!(image.changes_since(&mut eager), [dot(index)]);
        if index % 2 == 1 {
            assert_eq!(image.changes_since(&mut slow), [dot(index - 1), dot(index)]);
        }
    }
    assert_eq!([&mut eager, &mut late].map(|token| image.changes_since(token)), [vec![], vec![whole]]);
    assert_eq!(image.clone().changes_since(&mut eager), [whole]);
}
