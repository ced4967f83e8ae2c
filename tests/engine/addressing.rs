//! What lies beyond a frame's edge, tiled sprites and nine-slices.

use crate::support::*;

const BORDER: [u8; 4] = [13, 177, 99, 255];

/// A sheet whose middle frame is `numbered(side, side)`, among neighbours that must never show.
fn framed(game: &Harness, side: u32) -> Sprite {
    let sheet = Image::from_fn(side * 3, side * 3, |x, y| match (x / side, y / side) {
        (1, 1) => Color::from_bytes(number(x - side, y - side)),
        _ => Color::WHITE,
    });
    cornered(game.add(sheet)).with_grid(3, 3).with_frame(4)
}

fn address(mode: Address, index: i32) -> Option<u32> {
    let inside = match mode {
        Address::Clamp => index.clamp(0, 3),
        Address::Wrap => index.rem_euclid(4),
        Address::Mirror => [0, 1, 2, 3, 3, 2, 1, 0][index.rem_euclid(8) as usize],
        Address::Border => index,
    };
    (0..4).contains(&inside).then_some(inside as u32)
}

#[test]
fn every_pair_of_address_modes_under_both_filters() {
    let mut game = stage(40, 40);
    let corners =
        Rect::UNIT.corners().map(|unit| Vertex::from(unit * 40.0).with_uv(unit.x * 5.0 - 2.0, unit.y * 5.0 - 2.0));
    let entity = game
        .spawn(Model::new(game.add(Mesh::new(Topology::TriangleFan, corners))).with_image(game.add(numbered(4, 4))));
    let modes = [Address::Clamp, Address::Wrap, Address::Mirror, Address::Border];
    for (across, down, filter) in
        (0..32).map(|i| (modes[i % 4], modes[i / 4 % 4], [Filter::Nearest, Filter::Linear][i / 16]))
    {
        let sampling =
            Sampling::default().with_address(across, down).with_filter(filter).with_border(Color::from_bytes(BORDER));
        let surface = surface(&game, Material::default().with_sampling(sampling));
        game.world().entity_mut(entity).insert(surface);
        let texel = |at: Vec2| {
            let texel = address(across, at.x as i32).zip(address(down, at.y as i32));
            Color::from_bytes(texel.map_or(BORDER, |(x, y)| number(x, y)))
        };
        assert_pixels(&game.step(1).picture(), 1, |x, y| {
            let at = middle(x, y) / 2.0 - 8.0;
            let (corner, share) = if filter == Filter::Nearest {
                (at.floor(), Vec2::ZERO)
            } else {
                ((at - 0.5).floor(), (at - 0.5).fract_gl())
            };
            let row = |start: Vec2| texel(start).mix(texel(start + Vec2::X), share.x);
            row(corner).mix(row(corner + Vec2::Y), share.y).to_bytes()
        });
    }
}

#[test]
fn a_tiled_frame_repeats_scrolls_and_scales_as_one_quad() {
    let mut game = stage(23, 17);
    let entity = game.spawn((framed(&game, 5).with_size(23.0, 17.0), Tiling::default()));
    assert_pixels(&game.step(1).picture(), 0, |x, y| number(x % 5, y % 5));
    assert_eq!(game.stats().drawn, 1);
    *game.get_mut::<Tiling>(entity) = Tiling { offset: vec2(-1.0, 5_002.0), scale: vec2(2.0, 3.0) };
    game.get_mut::<Sprite>(entity).filter = Some(Filter::Nearest);
    assert_pixels(&game.step(1).picture(), 0, |x, y| number((x / 2 + 4) % 5, (y / 3 + 2) % 5));
    *game.get_mut::<Tiling>(entity) = Tiling::scaled(0.0);
    assert_pixels(&game.step(1).picture(), 0, |_, _| BLACK);
}

#[test]
fn a_strip_of_tiles_takes_nothing_from_its_opposite_edge() {
    let mut game = stage(32, 16);
    let hills = game.add(Image::from_fn(4, 4, |_, y| if y < 2 { Color::BLUE } else { Color::RED }));
    let strip = game.spawn((cornered(hills).with_size(32.0, 16.0), Tiling::scaled(4.0)));
    for offset in [0.0, 1.5] {
        game.get_mut::<Tiling>(strip).offset.x = offset;
        let picture = game.step(1).picture();
        assert!(picture.row(0).iter().all(|&top| top == BLUE) && picture.row(15).iter().all(|&bottom| bottom == RED));
    }
}

#[test]
fn a_nine_slice_keeps_its_corners_and_stretches_or_tiles_the_rest() {
    let mut game = stage(20, 14);
    let entity = game.spawn((framed(&game, 6).with_size(20.0, 14.0), NineSlice::sides(2.0, 1.0, 3.0, 4.0)));
    // The middle is one pixel, so even a smooth filter must keep it apart from the borders.
    assert_pixels(&game.step(1).picture(), 0, |x, y| {
        number(if x < 17 { x.min(2) } else { x - 14 }, if y < 10 { y.min(1) } else { y - 8 })
    });
    *game.get_mut::<NineSlice>(entity) = NineSlice::new(1.0).tiled();
    let tiled = |at: u32, size: u32| if at == size - 1 { 5 } else { at.checked_sub(1).map_or(0, |at| 1 + at % 4) };
    assert_pixels(&game.step(1).picture(), 0, |x, y| number(tiled(x, 20), tiled(y, 14)));
    assert_eq!((game.stats().drawn, game.stats().draw_calls), (9, 1));

    // Borders that do not fit leave no hole and reach no further.
    for slice in [NineSlice::new(2.0), NineSlice::new(99.0), NineSlice::new(f32::NAN), NineSlice::new(-1.0)] {
        game.world().entity_mut(entity).insert(slice).get_mut::<Sprite>().unwrap().size = Some(vec2(2.0, 3.0));
        let picture = game.step(1).picture();
        assert_pixels(&picture, 0, |x, y| {
            if x < 2 && y < 3 { [picture.pixel(x, y)[0], picture.pixel(x, y)[1], 200, 255] } else { BLACK }
        });
    }
}
