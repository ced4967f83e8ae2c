//! Custom fragment functions, and what happens when they are wrong.

use kineo::asset::Folders;

use crate::support::*;

const PAINT: &str =
    "struct Paint { color: vec4f } fn fragment(pixel: Pixel, paint: Paint) -> vec4f { return paint.color; }";

#[test]
fn a_shader_reads_its_pixel_picture_and_layers() {
    let mut game = stage(4, 4);
    game.spawn((Camera::default(), Transform::at(102.0, 2.0)));
    let (sheet, at) = (cornered(game.add(numbered(8, 4))).with_grid(2, 1).with_frame(1), Transform::at(100.0, 0.0));
    let (entity, layer) = (game.spawn((sheet, at)), TextureLayer::new(game.add(numbered(4, 4)), LayerOp::Hidden));
    let cases: [(&str, fn(u32, u32) -> [u8; 4]); 6] = [
        ("pixel.color.grba", |x, y| number(y, x + 4)),
        ("picture(pixel.uv + vec2f(0.25, 0.0))", |x, y| number((x + 5).min(7), y)),
        ("layer(0u, pixel.uv + 0.5) + layer(1u, pixel.uv)", |x, y| number((x + 2) % 4, (y + 2) % 4)),
        ("vec4f(floor(pixel.world), pixel.size.x, 255.0) / 255.0", |x, y| [x as u8 + 100, y as u8, 4, 255]),
        ("vec4f(floor(pixel.screen), pixel.time * 60.0, 255.0) / 255.0", |x, y| [x as u8, y as u8, 5, 255]),
        ("vec4f(2.0, -1.0, 0.0, 9.0)", |_, _| RED),
    ];
    for (value, expected) in cases {
        let material = shader(&game, &format!("fn fragment(pixel: Pixel) -> vec4f {{ return {value}; }}"));
        let surface = surface(&game, material.with_layer(layer.clone()));
        game.world().entity_mut(entity).insert(surface);
        assert_pixels(&game.step(1).picture(), 0, expected);
    }
}

#[test]
fn parameters_are_typed_and_an_entity_can_override_them() {
    let mut game = stage(4, 1);
    let text = "struct Params { a: f32, b: i32, c: u32, d: vec2f, e: vec3f, f: vec4f, unset: f32 }
        fn fragment(pixel: Pixel, p: Params) -> vec4f {
            return vec4f(p.a + f32(p.b) + p.unset, f32(p.c) + p.d.y, p.e.z + p.f.w, 255.0) / 255.0;
        }";
    let material = shader(&game, text)
        .with_param("a", 30.0)
        .with_param("b", -5)
        .with_param("c", 7u32)
        .with_param("d", vec2(0.0, 3.0));
    let surface = surface(&game, material.with_param("e", Vec3::splat(40.0)).with_param("f", Color::WHITE));
    let corners = Rect::new(2.0, 0.0, 1.0, 1.0).corners();
    game.spawn((square(Color::WHITE, 1.0, 0.5, 0.5), surface.clone()));
    let own = game.spawn((square(Color::WHITE, 1.0, 1.5, 0.5), surface.clone(), Params::new("a", 105.0)));
    game.spawn((
        Model::new(game.add(Mesh::new(Topology::TriangleFan, corners))),
        surface.clone(),
        Params::new("c", 97u32),
    ));
    game.spawn((Shape::rect(1.0, 1.0), Transform::at(3.5, 0.5), surface, Params::new("a", 5).with("nothing", 1.0)));
    assert_eq!(
        game.step(1).picture().pixels(),
        [[25, 10, 41, 255], [100, 10, 41, 255], [25, 100, 41, 255], [25, 10, 41, 255]]
    );
    assert_eq!(game.stats().draw_calls, 1);
    game.get_mut::<Params>(own).set("a", 205.0);
    assert_eq!(game.step(1).picture().pixel(1, 0), [200, 10, 41, 255]);
}

#[test]
fn its_colour_is_then_faded_and_lit_unless_it_opts_out() {
    let mut game = stage(5, 1);
    game.spawn(Light::ambient(gray(0.2)));
    game.spawn(Light::directional().with_tilt(0.0).with_color(Color::BLUE));
    let white = shader(&game, PAINT).with_param("color", Color::WHITE);
    let special =
        |code: &str| shader(&game, &format!("fn fragment(pixel: Pixel) -> vec4f {{ {code} return vec4f(1.0); }}"));
    let materials = [
        white.clone(),
        white.clone().unlit(),
        special("glow = vec3f(0.4, 0.0, 0.0);"),
        special("normal = vec3f(-3.0, 0.0, 0.0);"),
        white.unlit(),
    ];
    // The picture is clear, which must not trim what the shader draws.
    let clear = cornered(game.add(plain(1, 1, Color::TRANSPARENT)));
    for (x, material) in materials.into_iter().enumerate() {
        game.spawn((
            clear.clone(),
            Transform::at(x as f32, 0.0),
            surface(&game, material),
            Opacity(if x == 4 { 0.4 } else { 1.0 }),
        ));
    }
    assert_eq!(
        game.step(1).picture().pixels(),
        [[51, 51, 51, 255], WHITE, [153, 51, 51, 255], [51, 51, 255, 255], [102, 102, 102, 255]]
    );
}

#[test]
fn a_shader_may_use_the_engines_own_names() {
    let mut game = stage(1, 1);
    let text = "const ADD = 1.0; struct View { data: f32 } struct Quad { here: vec4f }
        fn project(view: View) -> f32 { return view.data; } fn sampled() -> f32 { return 0.0; }
        fn fragment(pixel: Pixel, data: Quad) -> vec4f { return vec4f(project(View(ADD)), sampled(), data.here.x, 1.0); }";
    game.spawn((floor(Color::WHITE), surface(&game, shader(&game, text))));
    assert_eq!(game.step(1).picture().pixel(0, 0), RED);
}

#[test]
fn an_error_gives_the_file_the_line_and_the_cause() {
    let body = |code: &str| format!("// é\r\nfn fragment(pixel: Pixel) -> vec4f {{\r\n    {code}\r\n}}\r\n");
    let cases = [
        (body("return pixel.colour;"), "glow.wgsl:3:18: ", "colour"),
        (body("return pixel.color"), "glow.wgsl:4:1: ", "expected `;`"),
        (body("return pixel.uv;"), "glow.wgsl:3:", "vec"),
        (body("return pixel.color * true;"), "glow.wgsl:3:", ""),
        (body("return pixel.color; {"), "glow.wgsl:4:", "expected"),
        ("\nfn fragment() -> vec4f { return vec4f(); }".into(), "glow.wgsl:2:1: ", "pixel: Pixel"),
        ("fn main() {}".into(), "glow.wgsl:1:1: ", "fn fragment"),
        (
            "\n\nstruct P { m: mat2x2f }\nfn fragment(a: Pixel, b: P) -> vec4f { return a.color; }".into(),
            "glow.wgsl:3:1: ",
            "`m` must be",
        ),
        (
            format!("\n@group(3) @binding(0) var<uniform> u: f32;{}", body("return vec4f(u);")),
            "glow.wgsl:2:",
            "no bindings",
        ),
        (format!("\nfn picture() {{}}{}", body("return pixel.color;")), "glow.wgsl:2:4: ", "redefinition"),
        (body(&format!("return {}1.0{};", "(".repeat(50_000), ")".repeat(50_000))), "glow.wgsl:3:", "deep"),
        (body(&format!("return vec4f(pixel.time{});", "+pixel.time".repeat(9000))), "glow.wgsl:3:", "deep"),
        (body(&format!("if true {{}}{}", "else if true {}".repeat(8000))), "glow.wgsl:3:", "at most 200"),
        (
            (0..5000).map(|i| format!("fn f{i}(){{f{}();}}", i + 1)).collect::<String>() + "fn f5000(){}",
            "glow.wgsl:1:",
            "at most 1000",
        ),
        (" ".repeat(1 << 20), "glow.wgsl:1:1: ", "at most"),
    ];
    for (text, place, cause) in cases {
        let message = Shader::new("glow.wgsl", &text).map(|_| ()).unwrap_err().to_string();
        assert!(message.starts_with(place) && message.contains(cause), "{message}");
    }
}

#[test]
fn a_shader_near_every_limit_is_drawn() {
    let (mut game, banner) = (stage(1, 1), "-*".repeat(300));
    let calls = (0..990).map(|i| format!("fn g{i}() -> bool {{ return g{}(); }}", i + 1)).collect::<String>()
        + "fn g990() -> bool { return false; }";
    let branches = "else if pixel.time < 0.0 {}".repeat(100);
    let sum = format!("{}pixel.color.r{}{}", "(".repeat(30), " + 0.0".repeat(160), ")".repeat(30));
    let text = format!(
        "/* {banner} */ // {banner}\nfn fragment(pixel: Pixel) -> vec4f {{ if g0() {{}} {branches} return vec4f({sum}, 0.0, 0.0, 1.0); }} {calls}"
    );
    game.spawn((floor(Color::WHITE), surface(&game, shader(&game, &text))));
    assert_eq!(game.step(1).picture().pixel(0, 0), RED);
}

#[test]
fn files_load_however_they_were_saved_and_a_broken_one_is_a_placeholder() {
    let (mut game, folder) = (stage(12, 1), tempfile::tempdir().unwrap());
    let text =
        "// Grün\r\nfn fragment(pixel: Pixel) -> vec4f {\r\n\treturn vec4f(0.0, 1.0, 0.0, 1.0);\r\n} // no newline";
    let files: [(&str, Vec<u8>); 4] = [
        ("BOM é.WGSL", format!("\u{feff}{text}").into()),
        ("wide.wgsl", format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect()),
        ("latin.wgsl", text.chars().map(|letter| letter as u8).collect()),
        ("broken.wgsl", text.replace("return", "retrun").into()),
    ];
    game.resource::<Assets>().set_source(Folders(vec![folder.path().into()]));
    let handles = (0..).zip(files).map(|(x, (name, bytes))| {
        std::fs::write(folder.path().join(name), bytes).unwrap();
        let handle = game.resource::<Assets>().load::<Shader>(name);
        game.spawn((
            floor(Color::WHITE),
            Transform::at(x as f32, 0.0),
            surface(&game, Material::default().with_shader(handle.clone())),
        ));
        handle
    });
    let broken = handles.last().unwrap();
    assert_pixels(&game.step(1).picture(), 0, |x, _| {
        [GREEN, [255, 0, 255, 255], BLACK][usize::from(x > 2) + usize::from(x > 7)]
    });
    assert!(matches!(broken.state(), LoadState::Failed(error) if error.to_string().starts_with("broken.wgsl:3:")));

    game.resource::<Assets>().replace(&broken, Shader::new("mended", text).unwrap());
    assert_pixels(&game.step(1).picture(), 0, |_, _| GREEN);
}

#[test]
fn a_shaders_own_builtins_are_not_the_engines() {
    let mut game = stage(9, 9);
    let text = "// fn mix is not declared
        fn saturate(x: f32) -> f32 { return x * 0.0; } const max: f32 = 1.0; var<private> distance: f32;
        fn length(v: vec2f) -> f32 { return 0.0; }
        fn fragment(pixel: Pixel) -> vec4f { return vec4f(mix(max, max, 0.5), saturate(1.0), length(pixel.uv) + distance, 1.0); }";
    let entity = game.spawn((Shape::circle(4.0).with_fill(Color::RED), Transform::at(4.5, 4.5)));
    let (before, surface) = (game.step(1).picture(), surface(&game, shader(&game, text)));
    game.world().entity_mut(entity).insert(surface);
    assert_same(&game.step(1).picture(), &before, 0);
}
