//! Files of one picture, the options for loading them, and what they take on the GPU.

use image::{ImageEncoder, ImageFormat, codecs::jpeg::JpegEncoder};
use kineo::{gpu::GpuOptions, render::Textures};

use crate::{aseprite_file::Chunk, files::*, support::*};

const FORMATS: [&str; 6] = ["png", "BMP", "tga", "gif", "webp", "qoi"];

/// Two BC1 blocks: one all red, and one with rows of blue and green.
const BC1: [u8; 16] = [0, 0xf8, 0, 0, 0, 0, 0, 0, 0xe0, 7, 0x1f, 0, 0x55, 0, 0x55, 0];

fn in_bc1(x: u32, y: u32) -> [u8; 4] {
    if x < 4 { RED } else { [BLUE, GREEN][y as usize % 2] }
}

fn dds(code: &[u8; 4], [width, height, levels]: [i32; 3], data: &[u8]) -> Vec<u8> {
    let header = Chunk::default().bytes(b"DDS ").dwords(&[124, 0x2_1007, height, width, 0, 0, levels]).zeros(44);
    header.dwords(&[32, 4]).bytes(code).zeros(20).dwords(&[0x1000]).zeros(16).bytes(data).0
}

/// An 8×4 file of one level. `scheme` 3 is zlib.
fn ktx2(format: i32, scheme: i32, data: &[u8]) -> Vec<u8> {
    let stored = if scheme == 3 { Chunk::default().zlib(data).0 } else { data.into() };
    let header =
        Chunk::default().bytes(b"\xabKTX 20\xbb\r\n\x1a\n").dwords(&[format, 1, 8, 4, 0, 0, 1, 1, scheme, 104, 28]);
    let index = header.zeros(24).dwords(&[132, 0, stored.len() as i32, 0, data.len() as i32, 0]);
    index.dwords(&[28, 0, 2 | 24 << 16]).zeros(16).bytes(&stored).0
}

#[test]
fn each_format_shows_its_pixels_even_under_a_wrong_name() {
    let (mut game, files) = studio(5, 3);
    files.write("really a bmp.png", encoded(&numbered(5, 3), ImageFormat::Bmp));
    let names = FORMATS.map(|extension| format!("é.{extension}"));
    names.iter().for_each(|name| _ = files.save(name, &numbered(5, 3)));
    for name in names.iter().map(String::as_str).chain(["really a bmp.png"]) {
        game.spawn((cornered(load(&game, name)), Z(0.0)));
        assert_pixels(&game.step(1).picture(), 0, number);
    }
}

#[test]
fn a_jpeg_is_turned_upright() {
    let (mut file, halves) = (Vec::new(), Vec::from_iter((0..32 * 16).map(|i| if i % 32 < 16 { 255 } else { 0 })));
    let mut encoder = JpegEncoder::new(&mut file);
    // Orientation 6: the left edge is the top.
    encoder
        .set_exif_metadata(Chunk::default().bytes(b"II*\0").dwords(&[8]).words(&[1, 0x112, 3]).dwords(&[1, 6, 0]).0)
        .unwrap();
    encoder.write_image(&halves, 32, 16, image::ExtendedColorType::L8).unwrap();
    let image = Image::decode(&file).unwrap();
    assert_eq!(image.size(), uvec2(16, 32));
    assert_pixels(&image, 2, |_, y| if y < 16 { WHITE } else { BLACK });
}

#[test]
fn cut_and_empty_files_give_their_path_and_cause() {
    let (mut game, files) = studio(1, 1);
    let pictures = FORMATS
        .iter()
        .chain(&["jpg"])
        .map(|&name| (name, encoded(&numbered(40, 40), ImageFormat::from_extension(name).unwrap())));
    for (extension, file) in pictures.chain([("dds", dds(b"DXT1", [8, 4, 1], &BC1)), ("ktx2", ktx2(133, 0, &BC1))]) {
        for length in [0, 5, file.len() / 2, file.len() - 12] {
            let name = format!("{length}.{extension}");
            files.write(&name, &file[..length]);
            assert_refused(&mut game, &name, if length == 0 { "empty" } else { ": " });
        }
    }
    files.write("huge.dds", dds(b"DXT1", [60_000, 60_000, 1], &BC1)).write("odd.dds", dds(b"UYVY", [8, 4, 1], &BC1));
    files.write("huge.qoi", b"qoif\0\0\x4e\x20\0\0\x4e\x20\x04\0");
    for (name, cause) in [("huge.dds", "60000×60000, but each side"), ("odd.dds", "UYVY"), ("huge.qoi", "20000×20000")]
    {
        assert_refused(&mut game, name, cause);
    }
}

#[test]
fn blocks_stay_compressed_where_the_gpu_reads_them_and_look_the_same_elsewhere() {
    let bc3 = [&[128, 128, 0, 0, 0, 0, 0, 0], &BC1[..8], &[255, 255, 0, 0, 0, 0, 0, 0], &BC1[8..]].concat();
    for decode_blocks in [false, true] {
        let mut game = Harness::new(move |app: &mut App| {
            app.insert_resource(Window::new("test", 8, 4))
                .insert_resource(GpuOptions { decode_blocks, ..Default::default() });
        });
        let files = Files::of(&game);
        files
            .write("1.dds", dds(b"DXT1", [8, 4, 1], &BC1))
            .write("1.ktx2", ktx2(133, 0, &BC1))
            .write("z.ktx2", ktx2(131, 3, &BC1));
        files.write("3.dds", dds(b"DXT5", [8, 4, 1], &bc3));
        for name in ["1.dds", "1.ktx2", "z.ktx2", "3.dds"] {
            let sprite = game.spawn(cornered(load(&game, name)));
            assert_pixels(&game.step(1).picture(), 1, |x, y| {
                if name == "3.dds" && x < 4 { [128, 0, 0, 255] } else { in_bc1(x, y) }
            });
            assert_eq!(game.resource::<Textures>().report().0[0].compressed, !decode_blocks, "{name}");
            game.world().despawn(sprite);
        }
    }
}

#[test]
fn options_make_other_assets_of_one_path() {
    let (mut game, files) = studio(3, 3);
    files.save("a.bmp", &Image::from_fn(3, 1, |x, _| [Color::MAGENTA, Color::CYAN, Color::RED][x as usize]));
    game.spawn(floor(Color::BLUE));
    let keyed = ImageOptions::default().with_key(Color::MAGENTA).with_key(Color::CYAN);
    for (y, options) in (0..).zip([ImageOptions::default(), keyed.clone(), keyed.clone().with_alpha(0.2)]) {
        game.spawn((cornered(game.resource::<Assets>().load_with("a.bmp", options)), Transform::at(0.0, y as f32)));
    }
    let expected = [[[255, 0, 255, 255], [0, 255, 255, 255], RED], [BLUE, BLUE, RED], [BLUE, BLUE, [51, 0, 204, 255]]];
    assert_pixels(&game.step(1).picture(), 0, |x, y| expected[y as usize][x as usize]);
    let _same: [Handle<Image>; 2] = [load(&game, "a.bmp"), game.resource::<Assets>().load_with("a.bmp", keyed)];
    assert_eq!(game.resource::<Assets>().count(), 3);
}

#[test]
fn an_image_brings_its_own_filter_and_mipmaps() {
    let (mut game, files) = studio(8, 2);
    files
        .save("a.png", &Image::from_fn(2, 1, |x, _| gray(x as f32)))
        .save("b.png", &Image::from_fn(8, 8, |x, _| gray(f32::from(x == 0))));
    let sharp = |mipmaps| {
        ImageOptions::default().with_sampling(Sampling { filter: Some(Filter::Nearest), mipmaps, ..Default::default() })
    };
    for (name, mipmaps, [x, y, width]) in [
        ("a.png", Mipmaps::Off, [0.0, 0.0, 8.0]),
        ("b.png", Mipmaps::Off, [0.0, 1.0, 1.0]),
        ("b.png", Mipmaps::Linear, [1.0; 3]),
    ] {
        game.spawn((
            cornered(game.resource::<Assets>().load_with(name, sharp(mipmaps))).with_size(width, 1.0),
            Transform::at(x, y),
        ));
    }
    let picture = game.step(1).picture();
    assert_eq!(picture.row(0), [[BLACK; 4], [WHITE; 4]].concat());
    assert!(picture.pixel(0, 1) == BLACK && (16..70).contains(&picture.pixel(1, 1)[0]), "{:?}", picture.row(1));
}

#[test]
fn a_budget_blurs_the_largest_images_and_the_report_shows_it() {
    let (mut game, files) = studio(16, 16);
    files.save("large.png", &Image::from_fn(512, 512, |x, _| gray((x % 2) as f32))).save("small.png", &numbered(16, 8));
    for (name, y) in [("large.png", 0.0), ("large.png", 0.0), ("small.png", 8.0)] {
        game.spawn((cornered(load(&game, name)), Transform::at(0.0, y)));
    }
    let (sharp, report) = (game.step(1).picture(), game.resource::<Textures>().report());
    let listed: Vec<_> =
        report.0.iter().map(|image| (image.path.as_deref().unwrap(), image.users, image.bytes)).collect();
    assert_eq!(listed, [("large.png", 2, (512 * 512 * 4 - 1) / 3 * 4), ("small.png", 1, (128 + 32 + 8 + 2 + 1) * 4)]);
    assert!(report.to_string().contains("512×512"));

    game.resource_mut::<TextureBudget>().0 = Some(100_000);
    assert_pixels(&game.step(1).picture(), 1, |x, y| if y < 8 { [128, 128, 128, 255] } else { number(x, y - 8) });
    let report = game.resource::<Textures>().report();
    assert!(report.bytes() <= 100_000 && report.0[0].dropped_levels == 2 && report.0[1].dropped_levels == 0);
    game.resource_mut::<TextureBudget>().0 = None;
    assert_same(&game.step(1).picture(), &sharp, 0);
}
