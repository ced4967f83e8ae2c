//! Text and fonts.

use crate::{aseprite_file::Chunk, files::*, support::*};

/// In a font of 4 pixels, with lines of 5 and its baseline at 4: `A` is a block of 2×3 on the baseline, and `B` one of
/// 1×2 that hangs below it. `AB` is kerned by -1. The fields are those of a BMFont character.
const CHARS: [[i32; 8]; 3] = [[32, 0, 0, 0, 0, 0, 0, 2], [65, 0, 0, 2, 3, 0, 1, 4], [66, 3, 0, 1, 2, 1, 3, 3]];

fn blocks(width: u32, height: u32) -> (Harness, Files) {
    let (game, files) = studio(width, height);
    let names = ["id", "x", "y", "width", "height", "xoffset", "yoffset", "xadvance"];
    let chars = CHARS.map(|fields| {
        Vec::from_iter(names.iter().zip(fields).map(|(name, value)| format!("{name}=\"{value}\""))).join(" ")
    });
    let head = [
        r#"info face="a b=c" size="-4""#,
        r#"common lineHeight="5" base="4""#,
        r#"page id="0" file="C:\art\my page.png""#,
        r#"kerning first="65" second="66" amount="-1""#,
    ];
    let lines: Vec<_> =
        head.map(String::from).into_iter().chain(chars.map(|fields| format!("char {fields}"))).collect();
    files.write("text.fnt", format!("\u{feff}{}", lines.join("\r\n").replace("\"4\"", "4")));
    files.write("xml.FNT", format!("<font><{}/></font>", lines.join("/><")));
    let block =
        |kind: u8, block: Chunk| Chunk::default().bytes(&[kind]).dwords(&[block.0.len() as i32]).bytes(&block.0).0;
    let chars = CHARS
        .iter()
        .fold(Chunk::default(), |chunk, fields| chunk.dwords(&fields[..1]).words(&fields[1..]).bytes(&[0, 15]));
    let (page, kerning) = (Chunk::default().bytes(b"my page.png\0"), Chunk::default().dwords(&[65, 66]).words(&[-1]));
    let binary = [
        block(1, Chunk::of(4)),
        block(2, Chunk::of(5).words(&[4]).zeros(11)),
        block(3, page),
        block(4, chars),
        block(5, kerning),
    ];
    files.write("binary.fnt", [b"BMF\x03".to_vec(), binary.concat()].concat());
    files.save("my page.png", &Image::from_fn(4, 3, |x, _| if x == 2 { Color::TRANSPARENT } else { Color::WHITE }));
    (game, files)
}

fn cornered_text(game: &Harness, text: impl Into<Text>, font: &str) -> Text {
    text.into().with_font(game.resource::<Assets>().load(font)).with_anchor(Anchor::TOP_LEFT)
}

/// Draws a text by itself, and gives a letter for each pixel.
fn art(game: &mut Harness, text: Text) -> Vec<String> {
    let entity = game.spawn(text);
    let picture = game.step(1).picture();
    game.world().despawn(entity);
    let letter = |pixel: &[u8; 4]| {
        [(BLACK, '.'), (WHITE, '#'), (RED, 'r'), (BLUE, 'b')]
            .iter()
            .find(|known| known.0 == *pixel)
            .map_or('?', |known| known.1)
    };
    (0..picture.size().y).map(|y| picture.row(y).iter().map(letter).collect()).collect()
}

fn ink(picture: &Image) -> f32 {
    picture.pixels().iter().map(|pixel| f32::from(pixel[0]) / 255.0).sum()
}

#[test]
fn the_three_forms_of_bmfont_place_and_kern_their_glyphs() {
    let (mut game, _files) = blocks(12, 5);
    for name in ["text.fnt", "xml.FNT", "binary.fnt"] {
        let text = cornered_text(&game, "AB A", name);
        assert_eq!(
            art(&mut game, text),
            ["............", "##......##..", "##......##..", "##..#...##..", "....#......."],
            "{name}"
        );
    }
}

#[test]
fn lines_wrap_align_and_break_at_any_line_end() {
    let (mut game, _files) = blocks(12, 12);
    let text = cornered_text(&game, "A A A", "text.fnt").with_wrap(12.0);
    for (align, first, second) in [
        (TextAlign::Start, "##....##....", "##.........."),
        (TextAlign::Center, ".##....##...", "....##......"),
        (TextAlign::Right, "..##....##..", "........##.."),
        (TextAlign::Justified, "##......##..", "##.........."),
    ] {
        let rows = art(&mut game, text.clone().with_align(align));
        assert_eq!((&*rows[1], &*rows[6]), (first, second), "{align:?}");
    }
    for (words, size) in [
        ("AA\r\nA", vec2(8.0, 10.0)),
        ("A\n\nA\u{2029}", vec2(4.0, 20.0)),
        ("AAAAA", vec2(12.0, 10.0)),
        ("", vec2(0.0, 5.0)),
    ] {
        let mut text = text.clone();
        text.set(words);
        assert!(game.resource_mut::<Fonts>().measure(&text).abs_diff_eq(size, 1e-3), "{words:?}");
    }
}

#[test]
fn spans_icons_outlines_and_shadows_share_one_batch() {
    let (mut game, _files) = blocks(12, 5);
    let icon = Sprite::new(game.add(plain(8, 8, Color::BLUE))).with_filter(Filter::Nearest);
    let text = cornered_text(&game, Text::new("A").icon(icon).colored("A", Color::RED), "text.fnt");
    assert_eq!(art(&mut game, text)[2], "##..bbbbrr..");
    let text =
        cornered_text(&game, " A", "text.fnt").with_outline(1.0, Color::RED).with_shadow(vec2(2.0, 1.0), Color::BLUE);
    assert_eq!(
        art(&mut game, text.clone()),
        [".rrrr.......", ".r##rbb.....", ".r##rbb.....", ".r##rbb.....", ".rrrrbb....."]
    );
    game.spawn(text);
    game.spawn((Text::new("smooth"), Sprite::new(game.add(numbered(2, 2)))));
    assert_eq!(game.step(1).stats().draw_calls, 1);
}

#[test]
fn a_pixel_font_stays_in_whole_blocks_wherever_it_is() {
    let (mut game, _files) = blocks(61, 41);
    let bitmap = cornered_text(&game, "ABA", "text.fnt").with_anchor(Anchor::CENTER);
    for text in [bitmap, Text::new("Hi").with_size(10.0).pixelated()] {
        let entity = game.spawn((text, Transform::at(30.3, 20.5).with_scale(3.0)));
        let picture = game.step(1).picture();
        let corner = extent(&picture, WHITE).min.as_uvec2() % 3;
        let block = |x: u32, y: u32| ((uvec2(x, y) + 3 - corner) / 3 * 3 + corner).saturating_sub(UVec2::splat(3));
        assert_pixels(
            &picture,
            0,
            |x, y| if picture.pixel(block(x, y).x, block(x, y).y) == WHITE { WHITE } else { BLACK },
        );
        game.world().despawn(entity);
    }
}

#[test]
fn text_is_as_sharp_under_zoom_and_hidpi_as_at_that_size() {
    let picture = |size: f32, zoom: f32, scale: f32| {
        let mut game = stage(200, 80);
        game.resize(200, 80, scale).spawn(Camera::default().with_fit(Fit::Window));
        game.spawn((Text::new("Hamburg").with_size(size), Transform::at(0.13, 0.0)));
        let camera = camera(game.step(1));
        game.get_mut::<Camera>(camera).zoom = zoom;
        game.step(2).picture()
    };
    let plain = picture(36.0, 1.0, 1.0);
    assert!(plain.pixels().iter().filter(|pixel| **pixel == WHITE).count() > 300);
    for other in [picture(12.0, 3.0, 1.0), picture(18.0, 1.0, 2.0)] {
        assert_same(&other, &plain, 2);
    }
}

#[test]
fn a_typewriter_reveals_whole_characters_where_they_will_stay() {
    let (mut game, _files) = blocks(12, 10);
    let entity = game.spawn((cornered_text(&game, "A AAA", "text.fnt").with_wrap(12.0), Typewriter::new(20.0)));
    let frames: Vec<_> = (0..5).map(|_| game.step(1).picture()).collect();
    assert_eq!(Vec::from_iter(frames.iter().map(ink)), [6.0, 6.0, 12.0, 18.0, 24.0]);
    assert!(frames[2].pixel(0, 6) == WHITE && game.get::<Typewriter>(entity).is_finished());
    game.get_mut::<Text>(entity).set("e\u{301}AA");
    assert_eq!(game.step(1).get::<Text>(entity).shown, 1);
    game.get_mut::<Typewriter>(entity).skip();
    assert_eq!(game.step(1).get::<Text>(entity).shown, usize::MAX);
}

#[test]
fn fallback_fonts_shape_and_order_other_scripts() {
    let mut game = stage(200, 60);
    let dejavu = game.add(Font::new(dejavu::sans::regular()).unwrap());
    let text = |words: &str| Text::new(words).with_fallback(dejavu.clone());
    let hebrew = Text::new("").colored("א", Color::RED).colored("ב", Color::BLUE).with_size(48.0);
    let entity = game.spawn((hebrew.with_fallback(dejavu.clone()).with_wrap(200.0), Transform::at(100.0, 30.0)));
    let picture = game.step(1).picture();
    assert!(extent(&picture, BLUE).max.x < extent(&picture, RED).min.x && extent(&picture, RED).max.x > 190.0);
    assert!(game.get::<TextLayout>(entity).caret(0).min.x > 199.0);

    let mut fonts = game.resource_mut::<Fonts>();
    let mut width = |words: &str| fonts.measure(&text(words)).x;
    // Joined, an Arabic letter is much narrower than alone.
    assert!(width("ببب") < width("ب") * 2.0 && width("AV") < width("A") + width("V") - 0.5);
    assert_eq!(width("Latin"), fonts.measure(&Text::new("Latin")).x);
}

#[test]
fn a_bad_font_gives_its_path_and_cause_and_then_the_default_font() {
    let (mut game, files) = blocks(60, 30);
    let expected = art(&mut game, Text::new("ok").with_anchor(Anchor::TOP_LEFT));
    let head = "common lineHeight=5\npage id=0 file=\"my page.png\"\n";
    for (name, content, cause) in [
        ("a.ttf", b"words".to_vec(), "not a TrueType"),
        ("b.otf", dejavu::sans::regular()[..5000].to_vec(), "cut short"),
        ("c.fnt", b"BMF\x03\x01\xff\0\0\0".to_vec(), "cut short"),
        ("d.fnt", format!("{head}char id=65 width=wide").into(), "line 3: width is \"wide\""),
        ("e.fnt", format!("{head}char id=65 width=9 height=1").into(), "'A' does not lie within"),
        ("f.fnt", format!("{}char id=65", head.replace("my", "no")).into(), "looked for no page.png"),
    ] {
        files.write(name, content);
        let text = cornered_text(&game, "ok", name);
        assert_eq!(art(&mut game, text.clone()), expected);
        assert!(
            failure(&text.font).starts_with(name) && failure(&text.font).contains(cause),
            "{}",
            failure(&text.font)
        );
    }
}

#[test]
fn a_font_reloads_and_one_frame_text_follows() {
    let (mut game, files) = blocks(4, 5);
    game.resource::<Assets>().watch(true);
    let draw = |mut draw: Draw, assets: Res<Assets>| {
        draw.text(Text::new("A").with_font(assets.load("text.fnt")).with_anchor(Anchor::TOP_LEFT), Vec2::ZERO);
    };
    game.resource_mut::<Schedules>().add_systems(Update, draw);
    assert_eq!(extent(&game.step(1).picture(), WHITE), Rect::new(0.0, 1.0, 2.0, 3.0));
    files.save("my page.png", &Image::from_fn(5, 3, |x, _| if x == 0 { Color::TRANSPARENT } else { Color::RED }));
    assert_eq!(extent(&game.step(3).picture(), RED), Rect::new(1.0, 1.0, 1.0, 3.0));
}

#[test]
fn any_words_and_sizes_are_harmless_and_old_glyphs_are_let_go() {
    let mut game = stage(64, 64);
    let words = "[b]{x}<i>\0\u{fffc}\u{202e}a\u{1c}ש\u{85}b\t\u{200d}👩‍👩‍👧\r";
    for bad in [f32::NAN, f32::INFINITY, -1.0, 0.0, 1e-30, 1e30] {
        let text = Text::new(words);
        let texts = [
            text.clone().with_size(bad),
            text.clone().with_wrap(bad),
            text.clone().with_line_spacing(bad),
            text.clone().with_outline(bad, Color::RED),
            text.clone().with_size(bad).pixelated(),
        ];
        let mut entities = Vec::from(texts.map(|text| game.spawn(text)));
        entities.push(game.spawn((text, Transform::IDENTITY.with_scale(bad))));
        game.step(2);
        entities.into_iter().for_each(|entity| _ = game.world().despawn(entity));
    }
    let growing = game.spawn((Text::new("MW"), Transform::at(32.0, 32.0)));
    let most = (0..400).map(|step| {
        game.get_mut::<Text>(growing).size = Some(20.0 + step as f32);
        assert!(game.step(1).stats().drawn == 2);
        game.stats().atlas_pages
    });
    assert!(most.max().unwrap() <= 3);
}
