struct View {
    // From offsets from `center`.
    to_clip: mat4x4f,
    center: vec2f,
    // In screen pixels.
    half_size: vec2f,
    // The depth of the first quad, and the step to the next.
    depth: vec2f,
    // Whether looks without a filter of their own are drawn with the nearest texel.
    nearest: u32,
}

@group(0) @binding(0) var<uniform> view: View;
// Two texels to a row: see `Row` in textures.rs.
@group(0) @binding(1) var looks: texture_2d<u32>;
@group(1) @binding(0) var pages: texture_2d_array<f32>;
@group(1) @binding(1) var bilinear: sampler;

// The bits of a look: see `Look` in quad.rs.
const ROW = 0xffffffu;
const BLEND = 7u << 24u;
const ADD = 1u << 24u;
const NEAREST = 1u << 27u;
const LINEAR = 1u << 28u;
const SILHOUETTE = 1u << 29u;

// Whether no quad of the draw is nearest-filtered or a silhouette, which spares each pixel the code for both.
override PLAIN: bool = false;

struct Quad {
    @builtin(vertex_index) corner: u32,
    @builtin(instance_index) index: u32,
    // Across in xy, down in zw.
    @location(0) edges: vec4f,
    @location(1) origin: vec2f,
    @location(2) tint: vec4f,
    @location(3) look: u32,
}

fn row(quad: Quad, half: u32) -> vec4u {
    let index = quad.look & ROW;
    return textureLoad(looks, vec2u(index % 1024u * 2u + half, index / 1024u), 0);
}

fn is_nearest(quad: Quad) -> bool {
    return (quad.look & NEAREST) != 0u || ((quad.look & LINEAR) == 0u && view.nearest != 0u);
}

fn unpack(words: vec2u) -> vec4f {
    return vec4f(vec4u(words.x & 0xffffu, words.x >> 16u, words.y & 0xffffu, words.y >> 16u));
}

// This vertex's corner of a rectangle that is given as left, top, right and bottom.
fn corner(quad: Quad, rectangle: vec4f) -> vec2f {
    return select(rectangle.xy, rectangle.zw, vec2<bool>((quad.corner & 1u) != 0u, quad.corner > 1u));
}

fn project(world: vec2f) -> vec4f {
    return view.to_clip * vec4f(world - view.center, 0.0, 1.0);
}

// An edge of the quad, in screen pixels.
fn on_screen(edge: vec2f) -> vec2f {
    return (view.to_clip * vec4f(edge, 0.0, 0.0)).xy * view.half_size;
}

// The nearest corner of a screen pixel. Halves round up and left, as the rasteriser rounds them.
fn snap(clip: vec2f) -> vec2f {
    let flipped = vec2f(1.0, -1.0);
    return (floor((clip * flipped + 1.0) * view.half_size + 0.497) / view.half_size - 1.0) * flipped;
}

// Where the point of the quad that is `unit` of the way across and down falls in clip space.
fn place(quad: Quad, unit: vec2f, depth_offset: f32) -> vec4f {
    var clip = project(quad.origin + quad.edges.xy * unit.x + quad.edges.zw * unit.y);
    if is_nearest(quad) {
        // Upright pixel art lies on whole screen pixels, so that no texel is doubled or lost.
        let edges = abs(vec4f(on_screen(quad.edges.xy), on_screen(quad.edges.zw)));
        let upright = max(edges.y, edges.z) < 0.01;
        if upright || max(edges.x, edges.w) < 0.01 {
            let first = snap(project(quad.origin).xy);
            let last = snap(project(quad.origin + quad.edges.xy + quad.edges.zw).xy);
            let share = select(unit.yx, unit, upright);
            clip = vec4f(first * (1.0 - share) + last * share, clip.zw);
        }
    }
    clip.z = (view.depth.x + view.depth.y * f32(quad.index) + depth_offset) * clip.w;
    return clip;
}

struct Fragment {
    @builtin(position) clip: vec4f,
    // The place in texels; the page; and 1 for the nearest texel, plus 2 for a silhouette.
    @location(0) at: vec4f,
    // The first and last texel centres of the frame. Lookups stay between them, away from its neighbours.
    @location(1) limits: vec4f,
    // Premultiplied. Without alpha, it adds.
    @location(2) tint: vec4f,
}

// Draws the part of the quad that is not transparent.
@vertex
fn ink(quad: Quad) -> Fragment {
    let first = row(quad, 0u);
    let cell = unpack(first.xy);
    let texel = corner(quad, unpack(first.zw)) * 0.5;
    // A division is not exact on every GPU, and tiles must meet.
    let unit = select(texel / cell.zw, vec2f(1.0), texel == cell.zw);
    let flags = f32(is_nearest(quad)) + select(0.0, 2.0, (quad.look & SILHOUETTE) != 0u);
    return Fragment(
        place(quad, unit, 0.0),
        vec4f(cell.xy + texel, f32(row(quad, 1u).z), flags),
        vec4f(cell.xy + 0.5, cell.xy + cell.zw - 0.5),
        vec4f(quad.tint.rgb * quad.tint.a, select(quad.tint.a, 0.0, (quad.look & ADD) != 0u)),
    );
}

@fragment
fn shade(fragment: Fragment) -> @location(0) vec4f {
    let flags = select(i32(fragment.at.w + 0.5), 0, PLAIN);
    let wanted = select(fragment.at.xy, floor(fragment.at.xy) + 0.5, (flags & 1) != 0);
    let at = clamp(wanted, fragment.limits.xy, fragment.limits.zw) / vec2f(textureDimensions(pages));
    let texel = textureSampleLevel(pages, bilinear, at, i32(fragment.at.z + 0.5), 0.0);
    return select(texel, texel.aaaa, flags > 1) * fragment.tint;
}

// Writes the depth of the part of the quad that is opaque, so that what it hides is never shaded.
@vertex
fn core(quad: Quad) -> @builtin(position) vec4f {
    let across = on_screen(quad.edges.xy);
    let down = on_screen(quad.edges.zw);
    let area = abs(across.x * down.y - across.y * down.x);
    // A tenth of a pixel in from each side covers the rasteriser's rounding.
    let margin = 0.1 * vec2f(length(down), length(across)) / max(area, 1e-6);
    let inside = unpack(row(quad, 1u).xy) * 0.5 / unpack(row(quad, 0u).xy).zwzw + vec4f(margin, -margin);
    if quad.tint.a < 0.999 || (quad.look & BLEND) != 0u || !all(inside.xy < inside.zw) {
        return vec4f(0.0, 0.0, 0.0, 1.0);
    }
    // Two steps of the depth buffer further back, so that rounding cannot make the quad hide itself.
    return place(quad, corner(quad, inside), -2.0 / 65535.0);
}

// GL wants a fragment stage, even where nothing is coloured.
@fragment
fn nothing() -> @location(0) vec4f {
    return vec4f(0.0);
}
