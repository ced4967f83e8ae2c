//! Puts the WGSL of one pipeline together, with only the features that it needs.

use std::{collections::BTreeSet, fmt::Write, sync::LazyLock};

bitflags::bitflags! {
    /// What a draw call needs of its shader. Each is a `HAS_` constant there.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
    pub(super) struct Features: u32 {
        /// Nearest filtering, or silhouettes.
        const ODD = 1 << 0;
        /// Any light but plain white ambient.
        const LIGHT = 1 << 1;
        const LIGHT_MAP = 1 << 2;
        const MIPMAPS = 1 << 3;
        const ADDRESSING = 1 << 4;
        const MATERIALS = 1 << 5;
        const NORMAL_MAPS = 1 << 6;
        const HEIGHT_MAPS = 1 << 7;
        const COLOR_MAPS = 1 << 8;
        const SPECULAR = 1 << 9;
        const LAYERS = 1 << 10;
        const CUSTOM = 1 << 11;
        const DETAILS = 1 << 12;
        const FIGURES = 1 << 13;
        const MASKS = 1 << 14;
        const PIXEL_LIGHT = 1 << 15;
        const VERTEX_LIGHT = 1 << 16;
        const ELABORATE_LAMPS = 1 << 17;
        const SHADOWS = 1 << 18;
        const COOKIES = 1 << 19;
        const ELLIPSES = 1 << 20;
        const MASK_IMAGES = 1 << 21;
        /// Perspective, fog, or quads that leave the ground. Each quad then has a lift.
        const SPACE = 1 << 22;
        const RELIEF = 1 << 23;
        const DRIFT = 1 << 24;
    }
}

impl Features {
    /// What `quad.wgsl` can do by itself.
    pub const SIMPLE: Self = Self::ODD.union(Self::LIGHT).union(Self::LIGHT_MAP).union(Self::DRIFT);
    /// The ways that lamps reach a surface.
    pub const LAMPS: Self = Self::LIGHT_MAP.union(Self::PIXEL_LIGHT).union(Self::VERTEX_LIGHT);

    /// These features, or none.
    #[inline]
    pub fn when(self, wanted: bool) -> Self {
        if wanted { self } else { Self::empty() }
    }
}

/// How many texture arrays one draw call can read. With the table and the light map, that is all that WebGL2 has.
pub(super) const SLOTS: usize = 14;

const SIMPLE: &str = concat!(include_str!("wgsl/bindings.wgsl"), include_str!("wgsl/quad.wgsl"));
const REST: &str = concat!(
    include_str!("wgsl/sampling.wgsl"),
    include_str!("wgsl/lighting.wgsl"),
    include_str!("wgsl/shadows.wgsl"),
    include_str!("wgsl/maps.wgsl"),
    include_str!("wgsl/surface_vertex.wgsl"),
    include_str!("wgsl/surface.wgsl"),
    include_str!("wgsl/space.wgsl"),
);
const PUBLIC: &str = include_str!("wgsl/custom.wgsl");

/// Joins the engine to no custom function.
pub(super) const NO_GLUE: &str = "fn kineo_custom(pixel: Pixel, params: u32) -> vec4f { return pixel.color; }\n";

/// The source of the pipelines in `quad.wgsl`.
pub(super) fn simple(features: Features) -> String {
    preamble(features, 1) + SIMPLE
}

/// The source of any pipeline. `glue` defines `kineo_custom`, and `user` is a shader's own text, which comes last.
pub(super) fn whole(features: Features, slots: usize, glue: &str, user: &str) -> String {
    [&hide_names(&[&preamble(features, slots), SIMPLE, REST, PUBLIC].concat()), glue, user].concat()
}

fn preamble(features: Features, slots: usize) -> String {
    let mut text = String::new();
    for (name, feature) in Features::all().iter_names() {
        let _ = writeln!(text, "const HAS_{name} = {};", features.contains(feature));
    }
    for slot in 0..slots {
        let _ = writeln!(text, "@group(1) @binding({}) var pages_{slot}: texture_2d_array<f32>;", slot + 1);
    }
    text += match features.contains(Features::LIGHT_MAP) {
        true => include_str!("wgsl/light_map.wgsl"),
        false => "fn flat_light(target_pixel: vec2f) -> vec3f { return vec3f(0.0); }\n",
    };
    let level = if features.contains(Features::MIPMAPS) { "level" } else { "0u" };
    let extent = format!("vec2f(max(textureDimensions(PAGES) >> vec2u({level}), vec2u(1u)))");
    for (head, read) in [
        (
            "filtered(id: u32, at: vec2f",
            format!("textureSampleLevel(PAGES, bilinear, at / {extent}, page, f32({level}))"),
        ),
        ("loaded(id: u32, at: vec2i", format!("textureLoad(PAGES, at, page, i32({level}))")),
    ] {
        let _ = writeln!(text, "fn {head}, page: i32, level: u32) -> vec4f {{");
        for slot in 1..slots {
            let read = read.replace("PAGES", &format!("pages_{slot}"));
            let _ = writeln!(text, "if id == view.arrays[{}][{}] {{ return {read}; }}", slot / 4, slot % 4);
        }
        let _ = writeln!(text, "return {};\n}}", read.replace("PAGES", "pages_0"));
    }
    text
}

/// Each word of `text`, and each character between words.
pub(super) fn tokens(mut text: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        let word = text.find(|letter: char| !letter.is_alphanumeric() && letter != '_').unwrap_or(text.len());
        let (token, rest) = text.split_at(word.max(text.chars().next()?.len_utf8()));
        text = rest;
        Some(token)
    })
}

/// A shader's text with spaces in place of its comments.
pub(super) fn without_comments(text: &str) -> String {
    let (mut letters, mut blank) = (text.chars().peekable(), String::with_capacity(text.len()));
    let (mut depth, mut in_line) = (0_usize, false);
    while let Some(letter) = letters.next() {
        in_line = letter != '\n' && (in_line || depth == 0 && letter == '/' && letters.peek() == Some(&'/'));
        let opens = !in_line && letter == '/' && letters.next_if_eq(&'*').is_some();
        if opens || !in_line && depth > 0 && letter == '*' && letters.next_if_eq(&'/').is_some() {
            depth = if opens { depth + 1 } else { depth - 1 };
            blank += "  ";
        } else {
            blank.push(if (in_line || depth > 0) && letter != '\n' { ' ' } else { letter });
        }
    }
    blank
}

/// A shader's own `saturate` or `length` would take the place of WGSL's in the engine too, so it gets another name.
pub(super) fn spare_builtins(text: &str) -> String {
    static CALLED: LazyLock<BTreeSet<String>> = LazyLock::new(|| {
        let engine = without_comments(&hide_names(&[&preamble(Features::all(), 1), SIMPLE, REST].concat()));
        let called = tokens(&engine).zip(tokens(&engine).skip(1)).filter(|(_, next)| matches!(*next, "(" | "<"));
        called.map(|(name, _)| name.into()).collect()
    });
    let words = || tokens(text).filter(|token| !token.trim().is_empty());
    let (mut depth, mut declared) = (0, BTreeSet::new());
    let before = [""].into_iter().chain(words());
    for ((before, word), next) in before.zip(words()).zip(words().skip(1)) {
        depth += i32::from(word == "{") - i32::from(word == "}");
        let declares = matches!(word, "fn" | "const" | "struct" | "alias") || (before, word) == ("private", ">");
        declared.extend((depth == 0 && declares).then_some(next));
    }
    declared.retain(|&name| CALLED.contains(name));
    let before = [""].into_iter().chain(tokens(text));
    tokens(text)
        .zip(before)
        .flat_map(|(token, before)| [token, if declared.contains(token) && before != "." { "_" } else { "" }])
        .collect()
}

/// WGSL has one namespace, so the engine's own names get a prefix, and a shader is free to use them.
fn hide_names(engine: &str) -> String {
    static PRIVATE: LazyLock<BTreeSet<String>> = LazyLock::new(|| {
        let text = [&preamble(Features::all(), SLOTS), SIMPLE, REST].concat();
        let declared = text.lines().filter(|line| !line.starts_with([' ', '/'])).filter_map(|line| {
            let words = line.split([' ', '(', ':']);
            words.skip_while(|word| !matches!(*word, "fn" | "struct" | "const") && !word.starts_with("var")).nth(1)
        });
        declared.filter(|name| !name.starts_with("kineo_")).map(String::from).collect()
    });
    tokens(engine).flat_map(|token| [if PRIVATE.contains(token) { "kineo_" } else { "" }, token]).collect()
}
