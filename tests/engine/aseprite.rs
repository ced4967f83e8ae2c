//! Aseprite's own files.

use crate::{
    aseprite_file::{Chunk, file},
    files::*,
    support::*,
};

const COLORS: [[u8; 4]; 5] = [WHITE, RED, GREEN, BLUE, [255, 255, 0, 255]];

fn dot(layer: i32, x: i32, color: [u8; 4]) -> Chunk {
    Chunk::cel(layer, ivec2(x, 0), &plain(1, 1, Color::from_bytes(color)))
}

fn layer(name: &str) -> Chunk {
    Chunk::layer(name, true, [0; 3], 255)
}

/// Five frames of one pixel, which last 50, 100, 150, 200 and 250 ms.
fn tagged_file(tag: [i32; 4]) -> Vec<u8> {
    let mut frames: Vec<_> = (1..).zip(COLORS).map(|(count, color)| (count * 50, vec![dot(0, 0, color)])).collect();
    frames[0].1.splice(..0, [layer("a"), Chunk::tags(&[("middle", tag), ("last", [4, 4, 0, 0])])]);
    file(IVec2::ONE, 32, frames)
}

fn flattened(width: i32, bits: i32, chunks: Vec<Chunk>) -> Image {
    Image::decode(&file(ivec2(width, 1), bits, vec![(100, chunks)])).unwrap()
}

#[test]
fn a_tag_shows_each_of_its_frames_for_its_time_in_its_direction() {
    let (mut game, files) = studio(1, 1);
    let cases: [(_, &[usize]); 6] = [
        ([0, 0], &[1, 2, 3, 1, 2, 3]),
        ([1, 0], &[3, 2, 1, 3, 2, 1]),
        ([2, 0], &[1, 2, 3, 2, 1, 2]),
        ([3, 0], &[3, 2, 1, 2, 3, 2]),
        ([0, 2], &[1, 2, 3, 1, 2, 3]),
        ([2, 3], &[1, 2, 3, 2, 1, 2, 3]),
    ];
    for ([way, repeats], frames) in cases {
        let name = format!("{way}{repeats}.ase");
        files.write(&name, tagged_file([1, 3, way, repeats]));
        let hero = game.spawn((cornered(load(&game, &name)), Flipbook::named("middle")));
        // The frame that starts a clip counts towards its time.
        let mut expected: Vec<_> = frames.iter().map(|&frame| (COLORS[frame], frame + 1)).collect();
        expected[0].1 -= 1;
        assert_eq!(film(&mut game, expected.iter().map(|run| run.1).sum()), expected, "{name}");
        assert!(!game.get::<Flipbook>(hero).is_finished());
        assert_eq!(game.step(1).get::<Flipbook>(hero).is_finished(), repeats > 0);
    }
}

#[test]
fn clips_can_be_named_before_and_after_the_file_loads_and_a_wrong_name_is_harmless() {
    let (mut game, files) = studio(1, 1);
    files.write("a.aseprite", tagged_file([1, 3, 0, 0]));
    let mut book = Flipbook::all_frames().with_clip("own", Clip::looping([0])).with_fps(20.0);
    book.play("middle");
    book.seek(0.05);
    let hero = game.spawn((cornered(load(&game, "a.aseprite")), book));
    assert_eq!(film(&mut game, 3), [(BLUE, 1), (RED, 1), (GREEN, 1)]);
    for (name, color) in [("last", COLORS[4]), ("lost", COLORS[4]), ("own", WHITE), ("2", GREEN)] {
        game.get_mut::<Flipbook>(hero).play(name);
        assert_eq!(film(&mut game, 8), [(color, 8)]);
    }
}

#[test]
fn layers_blend_in_order_unless_they_or_their_groups_are_hidden() {
    let chunks = || {
        let layers = [
            layer("base"),
            Chunk::layer("half", true, [0; 3], 128),
            Chunk::layer("multiply", true, [0, 0, 1], 255),
            Chunk::layer("group", false, [1, 0, 0], 255),
            Chunk::layer("inner", true, [0, 1, 0], 255),
            layer("sunk"),
        ];
        let base = Chunk::cel(0, ivec2(-1, 0), &plain(9, 1, Color::from_bytes([200, 100, 50, 255])));
        let sunk = Chunk::cel_head(5, ivec2(3, 0), 0, -9).words(&[1, 1]).bytes(&RED);
        Vec::from_iter(layers.into_iter().chain([
            base,
            dot(1, 0, BLUE),
            dot(2, 1, [128, 255, 0, 255]),
            dot(4, 2, GREEN),
            sunk,
        ]))
    };
    let base = [200, 100, 50, 255];
    assert_pixels(&flattened(4, 32, chunks()), 1, |x, _| {
        [[100, 50, 153, 255], [100, 100, 0, 255], base, base][x as usize]
    });

    let (mut game, files) = studio(4, 1);
    files.write("a.ase", file(ivec2(4, 1), 32, vec![(100, chunks())]));
    let [group, missing] = ["group", "hat"]
        .map(|name| game.resource::<Assets>().load_with("a.ase", ImageOptions::default().with_layer(name)));
    game.spawn(cornered(group));
    assert_eq!(game.step(1).picture().pixels(), [BLACK, BLACK, GREEN, BLACK]);
    assert!(failure(&missing).contains(r#"no layer named "hat"; it has ["base", "half""#));
}

#[test]
fn indexed_and_gray_pixels_and_linked_cels() {
    let palette = Chunk::of(0x2019).dwords(&[2, 0, 1]).zeros(8).words(&[0]).bytes(&RED).words(&[0]).bytes(&BLUE);
    let cel = |bytes: &[u8]| Chunk::cel_head(0, IVec2::ZERO, 2, 0).words(&[2, 1]).zlib(bytes);
    assert_eq!(flattened(2, 8, vec![palette, layer("a"), cel(&[0, 1])]).pixels(), [[0; 4], BLUE]);
    assert_eq!(
        flattened(2, 16, vec![layer("a"), cel(&[9, 255, 200, 7])]).pixels(),
        [[9, 9, 9, 255], [200, 200, 200, 7]]
    );
    let frames = vec![
        (1, vec![layer("a"), dot(0, 0, RED)]),
        (1, Vec::new()),
        (1, vec![Chunk::cel_head(0, IVec2::ZERO, 1, 0).words(&[0])]),
    ];
    assert_eq!(Image::decode(&file(IVec2::ONE, 32, frames)).unwrap().pixels(), [RED, [0; 4], RED]);
}

#[test]
fn tilemap_layers_place_and_flip_their_tiles() {
    let (x, y, diagonal) = (1 << 29, 1 << 30, i32::MIN);
    let tiles = [plain(2, 2, Color::TRANSPARENT).pixels(), numbered(2, 2).pixels()].concat();
    let tileset = Chunk::of(0x2023)
        .dwords(&[7, 6, 2])
        .words(&[2, 2, 1])
        .zeros(14)
        .text("t")
        .dwords(&[0])
        .zlib(tiles.as_flattened());
    let map = Chunk::default().dwords(&[1, 1 | x, 1 | y, 1 | diagonal, 0]);
    let cel = Chunk::cel_head(0, IVec2::ZERO, 3, 0)
        .words(&[5, 1, 32])
        .dwords(&[x - 1, x, y, diagonal])
        .zeros(10)
        .zlib(&map.0);
    let chunks = vec![tileset, Chunk::layer("map", true, [2, 0, 0], 255).dwords(&[7]), cel];
    assert_pixels(&Image::decode(&file(ivec2(10, 2), 32, vec![(1, chunks)])).unwrap(), 0, |column, y| {
        let x = column % 2;
        [number(x, y), number(1 - x, y), number(x, 1 - y), number(y, x), [0; 4]][column as usize / 2]
    });
}

#[test]
fn a_slice_gives_a_box_and_the_pivot() {
    let (mut game, files) = studio(8, 8);
    let chunks = vec![layer("a"), dot(0, 0, RED), Chunk::slice("feet", [1, 2, 3, 2], ivec2(2, 2))];
    files.write("a.ase", file(ivec2(4, 4), 32, vec![(1, chunks)]));
    let image = load(&game, "a.ase");
    game.spawn((Sprite::new(image.clone()).with_anchor(Anchor::PIVOT), Transform::at(5.0, 5.0)));
    assert_eq!(extent(&game.step(1).picture(), RED), Rect::new(2.0, 1.0, 1.0, 1.0));
    assert_eq!(image.get().unwrap().sheet().unwrap().slice("feet", 0).unwrap().bounds, Rect::new(1.0, 2.0, 3.0, 2.0));
}

#[test]
fn damage_anywhere_is_an_error_or_a_picture_and_never_a_panic() {
    let good = tagged_file([1, 3, 2, 0]);
    assert!((0..good.len()).all(|length| Image::decode(&good[..length]).is_err()));
    for (index, value) in (0..good.len()).flat_map(|index| [(index, 0), (index, 3), (index, 255)]) {
        let mut bad = good.clone();
        bad[index] = value;
        assert!(Image::decode(&bad).map_or(true, |image| image.sheet().is_some()));
    }
    let bomb = vec![layer("a"), Chunk::cel_head(0, IVec2::ZERO, 2, 0).words(&[60_000, 60_000]).zlib(&[0; 64])];
    assert!(
        Image::decode(&file(IVec2::ONE, 32, vec![(1, bomb)])).unwrap_err().to_string().contains("can have at most")
    );
}
