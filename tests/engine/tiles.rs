//! Tile layers that are made in code: drawing, order and edits.

use std::time::Duration;

use kineo::render::DrawList;

use crate::support::*;

/// Tiles of 16×16 in a row: white, red, green and blue.
pub fn colors(game: &Harness) -> Tileset {
    let image = Image::from_fn(64, 16, |x, _| Color::from_bytes([WHITE, RED, GREEN, BLUE][x as usize / 16]));
    Tileset::new(game.add(image), Grid::new(16, 16), 4, 1)
}

pub fn filled(tileset: Tileset, a: IVec2, b: IVec2, index: u32) -> TileLayer {
    let mut layer = TileLayer::new(TileGrid::orthogonal(16.0, 16.0), tileset);
    layer.fill(a, b, Tile::new(index));
    layer
}

fn quads(game: &Harness) -> usize {
    game.resource::<DrawList>().views()[0].len()
}

#[test]
fn tiles_have_no_seams_at_any_zoom_offset_angle_or_distance() {
    let mut game = stage(96, 64);
    let eye = game.spawn(Camera::default().with_background(Color::RED));
    for (middle, pose) in [
        (IVec2::ZERO, Transform::IDENTITY),
        (ivec2(60_000, -4000), Transform::at(0.3, 0.7)),
        (ivec2(900, 500), Transform::at(0.3, 0.7).with_scale(1.37).with_rotation(0.4)),
    ] {
        let mut layer = filled(colors(&game), middle - 50, middle + 50, 0);
        (-9..9)
            .for_each(|x| layer.set(middle + x, Tile::new(0).with_flip(x % 2 == 0, x % 3 == 0).with_diagonal(x < 0)));
        let layer = game.spawn((layer, pose));
        for (filter, zoom) in [Filter::Linear, Filter::Nearest]
            .into_iter()
            .flat_map(|filter| [0.1, 0.37, 1.0, 1.5, 2.71].map(|zoom| (filter, zoom)))
        {
            *game.get_mut::<Camera>(eye) =
                Camera::default().with_background(Color::RED).with_filter(filter).with_zoom(zoom);
            for step in 0..8 {
                let offset = vec2(step as f32 * 0.125, step as f32 * 0.31);
                game.get_mut::<Transform>(eye).position =
                    pose.affine().transform_point2(middle.as_vec2() * 16.0) + offset;
                assert_pixels(&game.step(1).picture(), 0, |_, _| WHITE);
            }
        }
        game.world().despawn(layer);
    }
}

#[test]
fn only_cells_in_view_are_baked_and_edits_show_in_the_same_frame() {
    let mut game = stage(64, 32);
    let layer = game.spawn(filled(colors(&game), ivec2(-300, -300), ivec2(300, 300), 1));
    game.step(1);
    assert_eq!((quads(&game), game.stats().draw_calls), (8, 1));
    assert!(game.get::<TileLayer>(layer).bytes() < 601 * 601 * 5);
    game.get_mut::<TileLayer>(layer).set(ivec2(-1, -1), Tile::new(2));
    game.get_mut::<TileLayer>(layer).set(ivec2(0, -1), Tile::new(99));
    game.get_mut::<Transform>(layer).position = vec2(32.0, 16.0);
    let picture = game.step(1).picture();
    assert_eq!((extent(&picture, GREEN), quads(&game)), (Rect::new(16.0, 0.0, 16.0, 16.0), 7));
    game.get_mut::<TileLayer>(layer).fill(ivec2(-300, -300), ivec2(300, 300), None);
    assert!(game.get::<TileLayer>(layer).bytes() < 20_000 && game.get::<TileLayer>(layer).iter().count() == 0);
}

#[test]
fn a_vast_view_of_scattered_tiles_costs_only_those() {
    let mut game = logic(|_| {});
    game.spawn(Camera::default().with_zoom(1e-6));
    let mut layer = filled(colors(&game), IVec2::ZERO, IVec2::ZERO, 0);
    layer.set(IVec2::splat(-9_000_000), Tile::new(1));
    game.spawn(layer);
    assert_eq!(quads(game.step(1)), 2);
}

#[test]
fn layers_obey_what_sprites_do() {
    let mut game = stage(16, 16);
    let eye = game.spawn((Camera::default().with_background(Color::BLACK), Transform::at(8.0, 8.0)));
    let [red, green] = [1, 2].map(|index| game.spawn(filled(colors(&game), IVec2::ZERO, IVec2::ZERO, index)));
    let check = |game: &mut Harness, expected| assert_near(game.step(1).picture().pixel(2, 2), expected, 1);
    check(&mut game, GREEN);
    game.world().entity_mut(red).insert(Z(1.0));
    check(&mut game, RED);
    game.world().entity_mut(green).insert((Layer(1), Opacity(0.2)));
    check(&mut game, [204, 51, 0, 255]);
    game.world().entity_mut(green).insert(Visible(false));
    game.get_mut::<TileLayer>(red).tint = gray(0.4);
    check(&mut game, [102, 0, 0, 255]);
    game.spawn(Light::ambient(gray(0.5)));
    check(&mut game, [51, 0, 0, 255]);
    game.world().entity_mut(red).insert((Unlit, Parallax::new(0.1)));
    game.get_mut::<Transform>(eye).position.x += 100.0;
    assert_eq!(extent(&game.step(1).picture(), [102, 0, 0, 255]), Rect::new(0.0, 0.0, 6.0, 16.0));
}

#[test]
fn tiles_are_lit_and_masked_as_a_sprite_is() {
    let pictures = [true, false].map(|tiled| {
        let mut game = stage(32, 16);
        let bumps = game.add(Image::from_fn(64, 16, |x, y| Color::rgb((x % 16) as f32 / 15.0, y as f32 / 15.0, 0.9)));
        let (tileset, material) = (colors(&game), surface(&game, Material::default().with_normal_map(bumps)));
        let shared = (material, Mask::rect(Rect::new(-16.0, 0.0, 16.0, 12.0)), Transform::at(16.0, 0.0));
        if tiled {
            let mut layer = filled(tileset, IVec2::ZERO, IVec2::ZERO, 0);
            layer.set(ivec2(0, 0), None);
            layer.set(ivec2(-1, 0), Tile::new(2).with_flip(true, false));
            game.spawn((layer, shared));
        } else {
            game.spawn((
                cornered(tileset.pictures[0].image.clone()).with_grid(4, 1).with_frame(2).with_flip(true, false),
                shared,
            ));
        }
        game.spawn(Light::ambient(Color::BLACK));
        game.spawn((Light::point(60.0), Transform::at(0.0, 8.0)));
        game.step(1).picture()
    });
    assert_same(&pictures[0], &pictures[1], 1);
    assert!(
        pictures[0].pixel(4, 8)[1] != pictures[0].pixel(12, 8)[1]
            && pictures[0].pixel(8, 15) == pictures[0].pixel(30, 15)
    );
}

#[test]
fn a_tall_tile_sorts_with_characters_and_shows_when_its_cell_is_out_of_view() {
    let mut game = stage(16, 32);
    let tree = Tileset::new(game.add(plain(16, 48, Color::GREEN)), Grid::new(16, 48), 1, 1);
    let hero = game.spawn((Sprite::solid(Color::RED, 16.0, 64.0), YSort::default(), Transform::at(8.0, 47.0)));
    game.spawn((filled(tree, ivec2(0, 2), ivec2(0, 2), 0), YSort::default()));
    assert_eq!(game.step(1).picture().pixel(8, 24), GREEN);
    game.get_mut::<Transform>(hero).position.y = 49.0;
    let picture = game.step(1).picture();
    assert_eq!([picture.pixel(8, 0), picture.pixel(8, 24)], [GREEN, RED]);
}

#[test]
fn animated_tiles_show_each_frame_for_its_time() {
    let mut game = stage(4, 4);
    game.spawn(filled(colors(&game).with_animation(0, [1, 3], 0.15), IVec2::ZERO, IVec2::ZERO, 0));
    let film = crate::files::film(game.set_frame_time(Duration::from_millis(50)), 14);
    assert!(film[1..4].iter().all(|run| run.1 == 3) && film.iter().all(|run| [RED, BLUE].contains(&run.0)), "{film:?}");
}

#[test]
fn every_grid_draws_just_the_cells_in_view_from_back_to_front() {
    for grid in crate::tile_grids::grids() {
        let mut game = logic(|app| _ = app.insert_resource(Window::new("test", 200, 150)));
        let (image, size) = (game.add(plain(32, 32, Color::RED)), grid.size.as_uvec2());
        let mut layer = TileLayer::new(grid, Tileset::new(image, Grid::new(size.x, size.y), 1, 1));
        layer.fill(IVec2::splat(-40), IVec2::splat(40), Tile::new(0));
        let view = Rect::new(-101.0, -71.0, 200.0, 150.0);
        let boxes = layer.iter().map(|(cell, _)| grid.bounds(cell)).filter(|bounds| bounds.overlaps(view));
        let mut expected: Vec<_> = boxes.map(|bounds| (bounds.min - view.min).round().as_ivec2()).collect();
        expected.sort_by_key(|corner| (corner.y, corner.x));
        game.spawn((layer, Transform::from(-view.min)));
        let drawn = game.step(1).resource::<DrawList>().views()[0].quads().skip_while(|quad| !quad.look.is_lit());
        assert_eq!(Vec::from_iter(drawn.map(|quad| quad.origin.round().as_ivec2())), expected, "{grid:?}");
    }
}

#[test]
fn another_tileset_changes_the_looks_and_the_reach_of_tiles() {
    let mut game = stage(32, 32);
    let layer = game.spawn(filled(colors(&game), ivec2(0, 2), ivec2(0, 2), 0));
    assert_eq!(quads(game.step(1)), 0);
    let tall = Tileset::new(game.add(plain(16, 40, Color::GREEN)), Grid::new(16, 40), 1, 1);
    game.get_mut::<TileLayer>(layer).set_tileset(tall);
    assert_eq!(extent(&game.step(1).picture(), GREEN), Rect::new(0.0, 8.0, 16.0, 24.0));
}

#[test]
fn a_hexagonal_tile_turns_clockwise_by_sixths() {
    let mut game = stage(64, 64);
    let layer = game.spawn(TileLayer::new(TileGrid::hexagonal(16.0, 16.0, 8.0, Stagger::OddRows), colors(&game)));
    for sixths in 0..8 {
        game.get_mut::<TileLayer>(layer).set(IVec2::ONE, Tile::new(0).with_flip(true, false).with_sixths(sixths));
        let quad = game.step(1).resource::<DrawList>().views()[0].quads().last().unwrap();
        let across = Vec2::from_angle(sixths as f32 * std::f32::consts::FRAC_PI_3) * 16.0;
        assert!(quad.across.abs_diff_eq(across, 0.01) && quad.down.abs_diff_eq(across.perp(), 0.01), "{sixths}");
    }
}

#[test]
fn the_rows_of_a_tilted_layer_sort_by_their_flat_y_under_an_ordinary_camera() {
    let mut game = stage(200, 200);
    let mut layer = filled(colors(&game), ivec2(1, 1), ivec2(1, 4), 0);
    layer.tint = Color::hex(1);
    game.spawn((layer, Transform::at(60.0, 60.0), YSort::default(), Tilt::pitch(1.0)));
    // The rows' feet are at 92, 108, 124 and 140.
    game.spawn((tagged(2), Transform::at(84.0, 116.0), YSort::default()));
    assert_eq!(drawn_tags(game.step(1)), [1, 1, 2, 1, 1]);
}

#[test]
fn tiles_stay_where_they_belong_under_a_distant_far_plane() {
    let mut game = stage(160, 120);
    game.spawn(Perspective::looking(vec3(0.0, 200.0, 40.0), Vec3::ZERO).with_range(1.0, 1e6));
    let mut layer = TileLayer::new(TileGrid::orthogonal(7.3, 7.3), colors(&game));
    layer.set(ivec2(1, 2), Tile::new(0));
    game.spawn(layer);
    let quad = game.step(1).resource::<DrawList>().views()[0].quads().last().unwrap();
    assert!(quad.origin.abs_diff_eq(vec2(7.3, 21.9 - 16.0), 0.5), "{}", quad.origin);
}
