// Places quads, and shades those that need only one texel and the light map.

// The bits of a look: see `Look` in quad.rs.
const ROW = 0xffffffu;
const BLEND = 7u << 24u;
const ADD = 1u << 24u;
const MULTIPLY = 2u << 24u;
const NEAREST = 1u << 27u;
const LINEAR = 1u << 28u;
const SILHOUETTE = 1u << 29u;
const UNLIT = 1u << 30u;
const DETAILED = 1u << 31u;

struct Quad {
    @builtin(vertex_index) corner: u32,
    @builtin(instance_index) index: u32,
    // Across in xy, down in zw.
    @location(0) edges: vec4f,
    @location(1) origin: vec2f,
    @location(2) tint: vec4f,
    @location(3) look: u32,
}

// The quad that a `Mote` has become, if that is what this is: see drift.rs.
fn drifted(mote: Quad) -> Quad {
    if !HAS_DRIFT || view.drift == 0u {
        return mote;
    }
    let motion = mote.edges * floats(view.drift) + mote.edges.zwzw * floats(view.drift + 1u) + floats(view.drift + 2u);
    let rest = data(view.drift + 4u);
    let age = mote.origin.x + mote.origin.y * bitcast<f32>(rest.z);
    let at = u32(round(saturate(age) * 127.0)) * 2u;
    let scale = select(0.0, bitcast<f32>(mote.look) * bitcast<f32>(word(view.drift + 5u, at)), age < 1.0);
    let origin = motion.xy + bitcast<vec2f>(rest.xy) * scale;
    let tint = unpack_color(word(view.drift + 5u, at + 1u));
    return Quad(mote.corner, mote.index, floats(view.drift + 3u) * scale, origin, tint, rest.w);
}

// A row of the table is two texels: see `Row` in looks.rs.
fn row_of(look: u32) -> u32 {
    return (look & ROW) * 2u;
}

fn is_nearest(look: u32) -> bool {
    return has(look, NEAREST) || (!has(look, LINEAR) && view.nearest != 0u);
}

fn is_lit(look: u32) -> bool {
    return !has(look, UNLIT | MULTIPLY | SILHOUETTE);
}

// An edge of the quad, in screen pixels.
fn on_screen(edge: vec2f) -> vec2f {
    return (view.to_clip * vec4f(edge, 0.0, 0.0)).xy * view.half_size;
}

// Whether mipmaps may spread its texels beyond the outline in its row.
fn is_shrunk(quad: Quad, cell: vec4f) -> bool {
    let lengths = vec2f(length(on_screen(quad.edges.xy)), length(on_screen(quad.edges.zw)));
    return HAS_MIPMAPS && any(lengths < cell.zw * 0.995);
}

// The nearest corner of a screen pixel. Halves round up and left, as the rasteriser rounds them.
fn snap(clip: vec2f) -> vec2f {
    let flipped = vec2f(1.0, -1.0);
    return (floor((clip * flipped + 1.0) * view.half_size + 0.497) / view.half_size - 1.0) * flipped;
}

fn with_depth(clip: vec4f, quad: Quad, further: f32) -> vec4f {
    return vec4f(clip.xy, (view.depth.x + view.depth.y * f32(quad.index) - further) * clip.w, clip.w);
}

// The point of the quad that is `unit` of the way across and down, measured from `center`.
fn point_of(quad: Quad, unit: vec2f, center: vec2f) -> vec2f {
    return quad.origin + quad.edges.xy * unit.x + quad.edges.zw * unit.y - center;
}

// Where that point falls in clip space.
fn locate(quad: Quad, unit: vec2f) -> vec4f {
    var clip = project(point_of(quad, unit, view.center));
    if is_nearest(quad.look) {
        // Upright pixel art lies on whole screen pixels, so that no texel is doubled or lost.
        let edges = abs(vec4f(on_screen(quad.edges.xy), on_screen(quad.edges.zw)));
        let upright = max(edges.y, edges.z) < 0.01;
        if upright || max(edges.x, edges.w) < 0.01 {
            let first = snap(project(quad.origin - view.center).xy);
            let last = snap(project(quad.origin + quad.edges.xy + quad.edges.zw - view.center).xy);
            let share = select(unit.yx, unit, upright);
            clip = vec4f(first * (1.0 - share) + last * share, clip.zw);
        }
    }
    return clip;
}

// This vertex's corner of the part of the frame that is not transparent, in texels.
fn inked_corner(quad: Quad) -> vec2f {
    return corner_of(quad.corner, unpack(data(row_of(quad.look) + 1u).xy)) * 0.5;
}

fn share_of(texel: vec2f, cell: vec4f) -> vec2f {
    // A division is not exact on every GPU, and tiles must meet.
    return select(texel / cell.zw, vec2f(1.0), texel == cell.zw);
}

struct Fragment {
    @builtin(position) clip: vec4f,
    // The place in texels; the page; and 1 for the nearest texel, plus 2 for a silhouette, plus 4 if it is unlit.
    @location(0) at: vec4f,
    // The first and last texel centres of the frame. Lookups stay between them, away from its neighbours.
    @location(1) limits: vec4f,
    // Premultiplied. Without alpha, it adds.
    @location(2) tint: vec4f,
}

@vertex
fn kineo_quad_vertex(given: Quad) -> Fragment {
    let quad = drifted(given);
    let row = data(row_of(quad.look));
    let cell = unpack(row.xy);
    let texel = inked_corner(quad);
    let flags = f32(is_nearest(quad.look)) + 2.0 * f32(has(quad.look, SILHOUETTE)) + 4.0 * f32(!is_lit(quad.look));
    return Fragment(
        with_depth(locate(quad, share_of(texel, cell)), quad, 0.0),
        vec4f(cell.xy + texel, f32(row.z & 255u), flags),
        vec4f(cell.xy + 0.5, cell.xy + cell.zw - 0.5),
        vec4f(quad.tint.rgb * quad.tint.a, select(quad.tint.a, 0.0, has(quad.look, ADD))),
    );
}

@fragment
fn kineo_quad_fragment(in: Fragment) -> @location(0) vec4f {
    let flags = u32(in.at.w + 0.5);
    let wanted = select(in.at.xy, floor(in.at.xy) + 0.5, HAS_ODD && has(flags, 1u));
    let texel = filtered(0u, clamp(wanted, in.limits.xy, in.limits.zw), i32(in.at.z + 0.5), 0u);
    let color = select(texel, texel.aaaa, HAS_ODD && has(flags, 2u)) * in.tint;
    if !HAS_LIGHT {
        return color;
    }
    let light = view.ambient + flat_light(in.clip.xy);
    return vec4f(select(within_ceiling(color.rgb * light, color, in.tint.a == 0.0), color.rgb, flags > 3u), color.a);
}

// Writes the depth of the part of the quad that is opaque, so that what it hides is never shaded.
@vertex
fn kineo_core_vertex(quad: Quad) -> @builtin(position) vec4f {
    let across = on_screen(quad.edges.xy);
    let down = on_screen(quad.edges.zw);
    let area = abs(across.x * down.y - across.y * down.x);
    let pixel = vec2f(length(down), length(across)) / max(area, 1e-6);
    let cell = unpack(data(row_of(quad.look)).xy);
    let core = unpack(data(row_of(quad.look) + 1u).zw) * 0.5;
    // A tenth of a pixel in from each side covers the rasteriser's rounding. Mipmaps blur by up to four, but not at
    // the frame's edge, where sampling stops.
    let blurred = vec4<bool>(is_shrunk(quad, cell)) & (core != vec4f(0.0, 0.0, cell.zw));
    let inside = core / cell.zwzw + vec4f(pixel, -pixel) * select(vec4f(0.1), vec4f(4.0), blurred);
    if quad.tint.a < 0.999 || has(quad.look, BLEND | DETAILED) || !all(inside.xy < inside.zw) {
        return vec4f(0.0, 0.0, 0.0, 1.0);
    }
    // Two steps of the depth buffer further back, so that rounding cannot make the quad hide itself.
    return with_depth(locate(quad, corner_of(quad.corner, inside)), quad, 2.0 / 65535.0);
}

// GL wants a fragment stage, even where nothing is coloured.
@fragment
fn kineo_core_fragment() -> @location(0) vec4f {
    return vec4f(0.0);
}
