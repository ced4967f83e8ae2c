// What every pipeline can read. `source.rs` adds the texture slots, the light map, and a `HAS_` constant for each feature.

// See `Uniform` in bindings.rs. An *offset* is a place in the world, measured from `center`.
struct View {
    // From offsets.
    to_clip: mat4x4f,
    center: vec2f,
    // In screen pixels.
    half_size: vec2f,
    // The depth of the first quad, and the step to the next.
    depth: vec2f,
    // Whether looks without a filter of their own are drawn with the nearest texel.
    nearest: u32,
    time: f32,
    ambient: vec3f,
    // The greatest value that the target holds.
    ceiling: f32,
    // The scale and shift from the target's pixels to the light map.
    to_map: vec4f,
    // From offsets to tiles of lamps.
    to_tiles: vec4f,
    middle_tile: vec2f,
    tile_count: vec2f,
    // Where these begin in the table. `lamps` is 0 if there are none.
    details: u32,
    masks: u32,
    lamps: u32,
    tiles: u32,
    seams: u32,
    // Whether mipmaps are up to date.
    mipmaps: u32,
    // The side of the target's pixels, in the world.
    pixel: f32,
    // Where the table says how the quads have drifted, or else 0.
    drift: u32,
    // The texture array in each slot.
    arrays: array<vec4u, 4>,
    space: Space,
}

struct Space {
    // An offset and a height, and 1 if there is perspective.
    eye: vec4f,
    // The screen's axes.
    right: vec4f,
    down: vec4f,
    fog_color: vec4f,
    // The start of linear fog and 1 over its length, and the densities of the exponential kinds.
    fog: vec4f,
}

@group(0) @binding(0) var<uniform> view: View;
// Looks and materials, and then what lasts for one frame. It is a texture because WebGL2 has no storage buffers.
@group(0) @binding(1) var table: texture_2d_array<u32>;
@group(1) @binding(0) var bilinear: sampler;

fn data(at: u32) -> vec4u {
    return textureLoad(table, vec2u(at, at >> 11u) & vec2u(2047u), at >> 22u, 0);
}

fn floats(at: u32) -> vec4f {
    return bitcast<vec4f>(data(at));
}

// One of a list of words that begins at a texel.
fn word(list: u32, index: u32) -> u32 {
    return data(list + (index >> 2u))[index & 3u];
}

fn unpack(words: vec2u) -> vec4f {
    return vec4f(vec4u(words.x & 0xffffu, words.x >> 16u, words.y & 0xffffu, words.y >> 16u));
}

fn unpack_color(bytes: u32) -> vec4f {
    return vec4f((vec4u(bytes) >> vec4u(0u, 8u, 16u, 24u)) & vec4u(255u)) / 255.0;
}

fn has(bits: u32, flag: u32) -> bool {
    return (bits & flag) != 0u;
}

fn premultiply(color: vec4f) -> vec4f {
    return vec4f(color.rgb * color.a, color.a);
}

// One of the four corners of a strip, from a rectangle that is given as left, top, right and bottom.
fn corner_of(index: u32, rectangle: vec4f) -> vec2f {
    return select(rectangle.xy, rectangle.zw, vec2<bool>(has(index, 1u), index > 1u));
}

fn project(offset: vec2f) -> vec4f {
    return view.to_clip * vec4f(offset, 0.0, 1.0);
}

// Keeps the `lit` form of a premultiplied colour within what the target holds. Clamping only after alpha is multiplied
// in would make bright translucent things look solid.
fn within_ceiling(lit: vec3f, color: vec4f, adds: bool) -> vec3f {
    return clamp(lit, vec3f(0.0), max(color.rgb, vec3f(select(color.a * view.ceiling, 1e3, adds))));
}
