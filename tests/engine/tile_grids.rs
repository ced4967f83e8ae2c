//! Cells, paths and terrains.

use kineo::tilemap::{Orientation, TerrainBrush, TerrainKind, TerrainSet};

use crate::support::*;

pub fn grids() -> impl Iterator<Item = TileGrid> {
    let staggers = [Stagger::OddRows, Stagger::EvenRows, Stagger::OddColumns, Stagger::EvenColumns];
    let shifted = staggers
        .map(|stagger| [TileGrid::staggered(32.0, 16.0, stagger), TileGrid::hexagonal(28.0, 32.0, 14.0, stagger)]);
    [TileGrid::orthogonal(16.0, 12.0), TileGrid::isometric(32.0, 16.0)].into_iter().chain(shifted.into_iter().flatten())
}

fn block(reach: i32) -> impl Iterator<Item = IVec2> {
    (-reach..=reach).flat_map(move |y| (-reach..=reach).map(move |x| ivec2(x, y)))
}

/// From the middle of a cell.
fn corners(grid: TileGrid) -> Vec<Vec2> {
    let Vec2 { x, y } = grid.size / 2.0;
    let half = match grid.orientation {
        Orientation::Orthogonal => vec![vec2(x, y), vec2(-x, y)],
        Orientation::Hexagonal(Stagger::OddRows | Stagger::EvenRows, _) => {
            vec![vec2(x, 7.0), vec2(0.0, y), vec2(-x, 7.0)]
        }
        Orientation::Hexagonal(..) => vec![vec2(x, 0.0), vec2(7.0, y), vec2(-7.0, y)],
        _ => vec![vec2(x, 0.0), vec2(0.0, y)],
    };
    half.iter().copied().chain(half.iter().map(|corner| -corner)).collect()
}

#[test]
fn cells_lie_where_tiled_puts_them() {
    assert_eq!(TileGrid::isometric(32.0, 16.0).center(ivec2(3, 1)), vec2(48.0, 40.0));
    assert_eq!(TileGrid::staggered(32.0, 16.0, Stagger::OddRows).center(ivec2(1, -1)), vec2(64.0, 0.0));
    assert_eq!(TileGrid::hexagonal(28.0, 32.0, 14.0, Stagger::EvenColumns).center(ivec2(2, 1)), vec2(56.0, 64.0));
}

#[test]
fn a_cell_holds_its_corners_and_its_neighbours_share_them() {
    for (grid, cell) in grids().flat_map(|grid| block(3).map(move |cell| (grid, cell))) {
        let outline = |cell| Vec::from_iter(corners(grid).into_iter().map(|corner| grid.center(cell) + corner));
        corners(grid)
            .iter()
            .for_each(|corner| assert_eq!(grid.cell_at(grid.center(cell) + corner * 0.97), cell, "{grid:?}"));
        for (moves, shared) in [(Moves::Sides, 2), (Moves::Corners, 1)] {
            let touches = |&other: &IVec2| {
                outline(other).iter().filter(|corner| outline(cell).contains(corner)).count() >= shared
            };
            let mut found: Vec<_> = grid.neighbours(cell, moves).collect();
            found.sort_by_key(|cell| (cell.y, cell.x));
            assert_eq!(found, Vec::from_iter(block(5).filter(|&other| other != cell).filter(touches)), "{grid:?}");
        }
    }
}

#[test]
fn paths_are_as_cheap_as_a_flood_finds() {
    let mut random = Random::seeded(3);
    for grid in grids() {
        let costs: std::collections::HashMap<_, _> = block(7).map(|cell| (cell, random.range(0..5) as f32)).collect();
        let cost = |cell| costs.get(&cell).copied().filter(|&cost| cost > 0.0);
        let mut least = std::collections::HashMap::from([(IVec2::ZERO, 0.0)]);
        for cell in (0..60).flat_map(|_| block(7)) {
            let through =
                grid.neighbours(cell, Moves::Sides).filter_map(|other| Some(least.get(&other)? + cost(cell)?));
            least.extend(through.reduce(f32::min).filter(|_| cell != IVec2::ZERO).map(|total| (cell, total)));
        }
        for goal in block(7) {
            let path = grid.path(IVec2::ZERO, goal, Moves::Sides, cost);
            assert_eq!(
                path.as_ref().map(|path| path[1..].iter().filter_map(|&cell| cost(cell)).sum()),
                least.get(&goal).copied()
            );
            assert!(
                path.iter()
                    .flat_map(|path| path.windows(2))
                    .all(|pair| grid.neighbours(pair[0], Moves::Sides).any(|cell| cell == pair[1]))
            );
        }
    }
}

#[test]
fn a_path_cuts_no_corner_and_a_hopeless_search_ends() {
    let (grid, goal) = (TileGrid::orthogonal(8.0, 8.0), ivec2(2, 2));
    assert_eq!(grid.path(IVec2::ZERO, goal, Moves::Corners, |_| Some(1.0)), Some(vec![IVec2::ZERO, IVec2::ONE, goal]));
    let around = grid.path(IVec2::ZERO, IVec2::ONE, Moves::Corners, |cell| (cell != IVec2::X).then_some(1.0));
    assert_eq!(around, Some(vec![IVec2::ZERO, IVec2::Y, IVec2::ONE]));
    assert_eq!(
        grid.path(IVec2::ZERO, goal, Moves::Sides, |cell| (cell.distance_squared(goal) != 1).then_some(1.0)),
        None
    );
}

/// Each tile's index has a bit for each of `slots` that is of terrain 1.
fn terrain_layer(grid: TileGrid, kind: TerrainKind, slots: &[usize]) -> TileLayer {
    let colors = |bits: u32| {
        std::array::from_fn(|slot| slots.iter().position(|&own| own == slot).map_or(0, |bit| (bits >> bit & 1) as u8))
    };
    let tiles = (1..1 << slots.len()).map(|bits| (Tile::new(bits), colors(bits), 1.0)).collect();
    let set = TerrainSet { kind, names: vec!["sand".into()], tiles, ..Default::default() };
    TileLayer::new(grid, Tileset::new(Handle::default(), Grid::new(8, 8), 256, 1).with_terrains(set))
}

#[test]
fn painting_joins_up_by_corners_edges_or_both() {
    let sand = TerrainBrush { set: 0, color: 1 };
    let around = |layer: &TileLayer| Vec::from_iter(block(1).map(|cell| layer.get(cell).map_or(0, Tile::index)));
    for (kind, slots, expected) in [
        (TerrainKind::Corner, &[1, 3, 5, 7][..], [2, 6, 4, 3, 15, 12, 1, 9, 8]),
        (TerrainKind::Edge, &[0, 2, 4, 6], [0, 4, 0, 2, 15, 8, 0, 1, 0]),
        (TerrainKind::Mixed, &[0, 1, 2, 3, 4, 5, 6, 7], [8, 56, 32, 14, 255, 224, 2, 131, 128]),
    ] {
        let mut layer = terrain_layer(TileGrid::orthogonal(8.0, 8.0), kind, slots);
        assert_eq!(layer.tileset().terrain("sand"), Some(sand));
        layer.paint(IVec2::ZERO, sand);
        assert_eq!(around(&layer), expected);
        layer.paint(IVec2::ZERO, TerrainBrush { color: 0, ..sand });
        assert_eq!(layer.iter().count(), 0);
    }
    let mut road = terrain_layer(TileGrid::orthogonal(8.0, 8.0), TerrainKind::Edge, &[0, 2, 4, 6]);
    road.paint_path(&[ivec2(-1, 0), IVec2::ZERO, ivec2(0, 1)], sand);
    road.paint_path(&[ivec2(1, 0), IVec2::ZERO], sand);
    assert_eq!(around(&road), [0, 0, 0, 2, 14, 8, 0, 1, 0]);

    // The top side of a diamond faces up to the right.
    let mut zigzag = terrain_layer(TileGrid::staggered(16.0, 8.0, Stagger::OddRows), TerrainKind::Edge, &[0, 2, 4, 6]);
    zigzag.paint(IVec2::ZERO, sand);
    assert_eq!(around(&zigzag), [2, 4, 0, 0, 15, 0, 1, 8, 0]);
}

#[test]
fn painting_puts_a_third_terrain_between_two_that_have_no_border() {
    let corners =
        |bits: u32, low: u8| std::array::from_fn(|slot| (slot as u8 % 2) * (low + (bits >> (slot / 2) & 1) as u8));
    let tiles = (0..32).map(|index| (Tile::new(index), corners(index % 16, 1 + index as u8 / 16), 1.0)).collect();
    let set = TerrainSet { tiles, ..Default::default() };
    let mut layer = TileLayer::new(TileGrid::orthogonal(8.0, 8.0), Tileset::default().with_terrains(set.clone()));
    layer.fill(IVec2::splat(-5), IVec2::splat(5), Tile::new(0));
    layer.paint(IVec2::ZERO, TerrainBrush { set: 0, color: 3 });
    let colors = |cell| set.colors(layer.get(cell).unwrap()).unwrap();
    assert_eq!([0, 1, 2, 3].map(|x| colors(ivec2(x, 0))[1]), [3, 2, 1, 1]);
    assert!(
        block(4).all(|cell| colors(cell)[3] == colors(cell + 1)[7] && colors(cell)[3] == colors(cell + IVec2::X)[5])
    );
}
