//! Exported sheets, animated pictures, grids and numbered files.

use std::time::Duration;

use image::{Delay, ImageFormat, codecs::gif::GifEncoder};

use crate::{aseprite_file::Chunk, files::*, support::*};

/// Each is 8×6, and trimmed to [`numbered`]`(3, 2)` at (4, 1). The second lies turned on its page.
const PLAIN: &str = r#""frame": {"x": 1, "y": 0, "w": 3, "h": 2}, "rotated": false"#;
const TURNED: &str = r#""frame": {"x": 5, "y": 0, "w": 3, "h": 2}, "rotated": true"#;
const TRIM: &str = r#""spriteSourceSize": {"x": 4, "y": 1, "w": 3, "h": 2}, "sourceSize": {"w": 8, "h": 6}"#;

fn page() -> Image {
    let mut page = plain(8, 3, Color::WHITE);
    page.blit(&numbered(3, 2), ivec2(1, 0))
        .blit(&Image::from_fn(2, 3, |x, y| Color::from_bytes(number(y, 1 - x))), ivec2(5, 0));
    page
}

fn untrimmed(x: u32, y: u32) -> [u8; 4] {
    if (4..7).contains(&x) && (1..3).contains(&y) { number(x - 4, y - 1) } else { BLACK }
}

#[test]
fn trimmed_and_turned_frames_stand_where_they_were_drawn() {
    let (mut game, files) = studio(8, 6);
    let xml = r#"width="3" height="2" frameX="-4" frameY="-1" frameWidth="8" frameHeight="6""#;
    let turned = xml.replace(r#"width="3" height="2""#, r#"width="2" height="3" rotated="true""#);
    let sheets = [
        (
            "hash.json",
            format!(
                r#"{{"frames": {{"z.png": {{{PLAIN}, {TRIM}}}, "a.png": {{{TURNED}, {TRIM}}}}}, "meta": {{"image": "page.png"}}}}"#
            ),
        ),
        (
            "array.JSON",
            format!(
                "\u{feff}{{\"frames\": [{{{PLAIN}, {TRIM}}},\r\n{{{PLAIN}, {TRIM}}}], \"meta\": {{\"image\": \"C:\\\\Zoë\\\\page.png\"}}}}"
            ),
        ),
        (
            "page.json",
            format!(
                r#"{{"frames": [{{{PLAIN}, {TRIM}}}], "meta": {{"image": "old name.png", "related_multi_packs": ["b.json"]}}}}"#
            ),
        ),
        (
            "b.json",
            format!(
                r#"{{"frames": [{{{TURNED}, {TRIM}}}], "meta": {{"image": "/home/x/page.png", "related_multi_packs": ["page.json"]}}}}"#
            ),
        ),
        (
            "packs.json",
            format!(
                r#"{{"textures": [{{"image": "page.png", "frames": [{{{PLAIN}, {TRIM}}}]}}, {{"image": "page.png", "frames": [{{{TURNED}, {TRIM}}}]}}]}}"#
            ),
        ),
        (
            "a.xml",
            format!(
                r#"<TextureAtlas imagePath="page.png"><SubTexture x="1" y="0" {xml}/><SubTexture x="5" y="0" {turned}/></TextureAtlas>"#
            ),
        ),
    ];
    files.save("my art/page.png", &page());
    sheets.iter().for_each(|(name, text)| _ = files.write(&format!("my art/{name}"), text));
    for ((name, _), frame, flip) in
        sheets.iter().flat_map(|sheet| [(sheet, 0, false), (sheet, 1, false), (sheet, 1, true)])
    {
        let image = load(&game, &format!("my art/{name}"));
        let sprite =
            game.spawn((Sprite::new(image.clone()).with_frame(frame).with_flip(flip, false), Transform::at(4.0, 3.0)));
        assert_pixels(&game.step(1).picture(), 0, |x, y| untrimmed(if flip { 7 - x } else { x }, y));
        assert_eq!(image.get().unwrap().sheet().unwrap().frames.len(), 2, "{name}");
        game.world().despawn(sprite);
    }
}

#[test]
fn clips_come_from_tags_from_lists_and_from_numbered_names() {
    let (mut game, files) = studio(1, 1);
    let frame =
        |name: &str, x: u32| format!(r#""{name}": {{"frame": {{"x": {x}, "y": 0, "w": 1, "h": 1}}, "duration": 50}}"#);
    let frames = [frame("walk_10.png", 0), frame("walk_9.png", 1), frame("walk_11.png", 2)].join(",");
    let more = r#""animations": {"pair": ["walk_11.png", "walk_9.png"]}, "meta": {"frameTags": [{"name": "back", "from": 0, "to": 2, "direction": "reverse", "repeat": "1"}]}"#;
    files.save("a.png", &numbered(3, 1)).write("a.json", format!(r#"{{"frames": {{{frames}}}, {more}}}"#));
    for (name, shown) in [("walk", [0, 2, 1]), ("pair", [1, 2, 1]), ("back", [1, 0, 0]), ("walk_11", [2; 3])] {
        game.spawn((cornered(load(&game, "a.json")), Flipbook::named(name)));
        assert_eq!([(); 3].map(|()| game.step(1).picture().pixel(0, 0)), shown.map(|x| number(x, 0)), "{name}");
    }
}

#[test]
fn a_bad_sheet_says_what_is_wrong_and_where() {
    let (mut game, files) = studio(1, 1);
    files.save("page.png", &numbered(2, 2));
    let with_image = |image: &str| format!(r#"{{"frames": {{"far": {{{PLAIN}}}}}, "meta": {{"image": "{image}"}}}}"#);
    for (name, text, cause) in [
        ("a.json", with_image("page.png"), r#"frame "far" does not lie within page.png, which is 2×2"#),
        ("b.json", with_image("gone.png"), "looked for gone.png, b.png"),
        ("c.json", "{\n\"frames\": [\n{\"frame\": 3}]}".into(), "line 3"),
        ("d.json", r#"{"name": "a level"}"#.into(), "not a sheet"),
        (
            "e.xml",
            "<TextureAtlas>\n<SubTexture width='wide' height='1'/></TextureAtlas>".into(),
            r#"line 2: width is "wide""#,
        ),
        ("h.xml", "<!DOCTYPE a [<!ENTITY b 'c'>]><a/>".into(), "entities"),
        ("i.json", r#"{"frames": [{"frame": {"x": 0, "y": 0, "width": 1}}]}"#.into(), "missing field `w`"),
        (
            "page.json",
            r#"{"textures": [{"image": "0.png", "frames": []}, {"image": "1.png", "frames": []}]}"#.into(),
            "looked for 0.png",
        ),
        ("f.xml", "<a>".repeat(100_000), "over 64 deep"),
        ("g.json", format!(r#"{{"meta": {{"frameTags": [{{"repeat": {}"#, "[".repeat(100_000)), "recursion limit"),
    ] {
        files.write(name, text);
        assert_refused(&mut game, name, cause);
    }
}

/// Red for 100 ms, and then blue for 200.
fn animations() -> [(&'static str, Vec<u8>); 3] {
    let (frames, mut gif, mut apng) = ([(RED, 100), (BLUE, 200)], Vec::new(), Vec::new());
    let mut encoder = GifEncoder::new(&mut gif);
    encoder.set_repeat(image::codecs::gif::Repeat::Infinite).unwrap();
    let mut png = png::Encoder::new(&mut apng, 1, 1);
    png.set_color(png::ColorType::Rgba);
    png.set_animated(2, 0).unwrap();
    let mut png = png.write_header().unwrap();
    let mut webp =
        Chunk::default().bytes(b"WEBPVP8X").dwords(&[10, 0x12]).zeros(6).bytes(b"ANIM").dwords(&[6]).zeros(6);
    for (color, millis) in frames {
        let (picture, delay) = (
            image::RgbaImage::from_pixel(1, 1, color.into()),
            Delay::from_saturating_duration(Duration::from_millis(millis)),
        );
        encoder.encode_frame(image::Frame::from_parts(picture, 0, 0, delay)).unwrap();
        png.set_frame_delay(millis as u16, 1000).and_then(|()| png.write_image_data(&color)).unwrap();
        let still = &encoded(&plain(1, 1, Color::from_bytes(color)), ImageFormat::WebP)[12..];
        webp = webp.bytes(b"ANMF").dwords(&[still.len() as i32 + 16, 0, 0, 0, millis as i32 | 2 << 24]).bytes(still);
    }
    drop((encoder, png));
    [
        ("a.gif", gif),
        ("a.png", apng),
        ("a.webp", Chunk::default().bytes(b"RIFF").dwords(&[webp.0.len() as i32]).bytes(&webp.0).0),
    ]
}

#[test]
fn animated_pictures_play_with_their_own_times() {
    let (mut game, files) = studio(1, 1);
    for (name, file) in animations() {
        files.write(name, file);
        game.spawn((cornered(load(&game, name)), Flipbook::all_frames()));
        assert_eq!(film(&mut game, 11), [(RED, 1), (BLUE, 4), (RED, 2), (BLUE, 4)], "{name}");
    }
}

#[test]
fn frames_are_disposed_of_and_repeated_as_browsers_do() {
    use png::{BlendOp, DisposeOp};
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, 2, 1);
    encoder.set_color(png::ColorType::Rgba);
    encoder.set_animated(3, 0).unwrap();
    let mut writer = encoder.write_header().unwrap();
    for (pixels, after) in
        [([RED, RED], DisposeOp::Background), ([BLUE, [0; 4]], DisposeOp::Previous), ([[0; 4], GREEN], DisposeOp::None)]
    {
        writer
            .set_dispose_op(after)
            .and(writer.set_blend_op(BlendOp::Over))
            .and(writer.write_image_data(pixels.as_flattened()))
            .unwrap();
    }
    drop(writer);
    assert_eq!(Image::decode(&file).unwrap().pixels(), [RED, RED, BLUE, [0; 4], [0; 4], GREEN]);

    let gif = |repeat: Option<u16>| {
        let mut file = Vec::new();
        let mut encoder = gif::Encoder::new(&mut file, 1, 1, &[255, 0, 0, 0, 0, 255]).unwrap();
        repeat.into_iter().for_each(|count| encoder.set_repeat(gif::Repeat::Finite(count)).unwrap());
        [[0], [1]]
            .into_iter()
            .for_each(|pixel| encoder.write_frame(&gif::Frame::from_indexed_pixels(1, 1, pixel, None)).unwrap());
        drop(encoder);
        // Many files lack the end marker.
        Image::decode(&file[..file.len() - 1]).unwrap().sheet().unwrap().repeats
    };
    assert_eq!([None, Some(2)].map(gif), [1, 3]);
    let huge = b"GIF89a\x01\0\x01\0\x80\0\0\0\0\0\0\0\0,\0\0\0\0\xff\xff\xff\xff\0\x02\x02\x44\x01\0;";
    assert!(Image::decode(huge).unwrap_err().to_string().contains("65535×65535"));
}

#[test]
fn a_grid_has_a_margin_spacing_and_a_clip_for_each_row() {
    let (mut game, files) = studio(2, 2);
    files.save("a.png", &numbered(10, 7));
    let [image, none] = [2, 20].map(|side| {
        game.resource::<Assets>()
            .load_with("a.png", ImageOptions::default().with_grid(Grid::new(side, 2).with_margin(1).with_spacing(1)))
    });
    game.spawn((cornered(image), Flipbook::named("row1").with_fps(20.0)));
    for column in [1, 2, 0] {
        assert_pixels(&game.step(1).picture(), 0, |x, y| number(1 + column * 3 + x, 4 + y));
    }
    assert!(failure(&none).contains("makes 0 frames"));
}

#[test]
fn numbered_files_are_frames_until_one_is_missing() {
    let (mut game, files) = studio(1, 1);
    for (name, color) in [("08", Color::RED), ("09", Color::GREEN), ("10", Color::BLUE), ("12", Color::WHITE)] {
        files.save(&format!("hero/run_{name}.png"), &plain(1, 1, color));
    }
    let image = game.resource::<Assets>().load_with("hero/run_08.png", ImageOptions::default().numbered());
    game.spawn((cornered(image), Flipbook::named("run").with_fps(20.0)));
    assert_eq!(film(&mut game, 4), [(GREEN, 1), (BLUE, 1), (RED, 1), (GREEN, 1)]);
}

#[test]
fn a_suffix_gives_maps_that_follow_a_repacked_sheet() {
    let (mut game, files) = studio(8, 6);
    files.save("a.png", &plain(8, 3, Color::WHITE)).save("a_light.png", &page());
    files.write("a.json", format!(r#"{{"frames": [{{{PLAIN}, {TRIM}}}, {{{TURNED}, {TRIM}}}]}}"#));
    let map = game.resource::<Assets>().load_with("a.json", ImageOptions::default().with_suffix("_light"));
    let material = surface(&game, Material::default().with_light_map(map));
    game.spawn((cornered(load(&game, "a.json")).with_frame(1), material));
    assert_pixels(&game.step(1).picture(), 1, untrimmed);
}
