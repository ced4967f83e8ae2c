// Unpacks a quad's detail and material for `surface.wgsl`.

// The first word of a detail: see `pen.rs`.
const ELLIPSE = 1u << 23u;
const KIND = 3u << 24u;
const PART = 1u << 24u;
const FIGURE = 2u << 24u;
const TRIANGLE = 3u << 24u;
const RELIEF = TRIANGLE | ELLIPSE;
const PINNED = 1u << 26u;
const REPEAT = vec2u(1u << 27u, 1u << 28u);
const CURVED = 1u << 29u;
const PER_VERTEX = 1u << 30u;
const FLAT_SHADED = 1u << 31u;

// A material's flags: see `material/record.rs`. The first four say which maps follow its row.
const NORMAL_MAP = 1u;
const HEIGHTS = 1u << 4u;
const GREEN_DOWN = 1u << 5u;
const EXACT = 1u << 6u;
const NEVER_LIT = 1u << 7u;

struct Surface {
    @builtin(position) clip: vec4f,
    // The place in the part, from 0 to 1, and the offset.
    @location(0) at: vec4f,
    @location(1) tint: vec4f,
    // In space, the last places of these three hold where it is.
    @location(2) facing: vec4f,
    // The lamps' light, if it is worked out at the vertices.
    @location(3) body: vec4f,
    @location(4) gloss: vec4f,
    // The look with the row of its frame, the detail's first word, its mask, and its parameters.
    @location(5) @interpolate(flat, either) ids: vec4u,
    // The frame's row.
    @location(6) @interpolate(flat, either) row: vec4u,
    // Sampling, border, the material's flags, and a figure's stroke.
    @location(7) @interpolate(flat, either) words: vec4u,
    @location(8) @interpolate(flat, either) part: vec4f,
    @location(9) @interpolate(flat, either) figure: vec4f,
    // The ways that the picture's x and y run in the world.
    @location(10) @interpolate(flat, either) axes: vec4f,
    // With red, green and blue of the emissive colour in their last places.
    @location(11) @interpolate(flat, either) ambient: vec4f,
    @location(12) @interpolate(flat, either) diffuse: vec4f,
    @location(13) @interpolate(flat, either) specular: vec4f,
    // The specular exponent and the depth of the height map. In space, also its plane and the height of its anchor.
    @location(14) @interpolate(flat, either) numbers: vec4f,
}

// From the two halves of a word, which name a point of an unfolded octahedron.
fn unpack_normal(bits: u32) -> vec3f {
    let xy = vec2f(bitcast<vec2i>(vec2u(bits << 16u, bits)) >> vec2u(16u)) / 32767.0;
    let z = 1.0 - abs(xy.x) - abs(xy.y);
    return normalize(vec3f(xy + select(vec2f(1.0), vec2f(-1.0), xy < vec2f(0.0)) * min(z, 0.0), z));
}

fn unit_or(vector: vec3f, otherwise: vec3f) -> vec3f {
    let square = dot(vector, vector);
    return select(otherwise, vector * inverseSqrt(max(square, 1e-30)), square > 1e-30);
}

fn axes_of(x: vec2f, y: vec2f) -> vec4f {
    return vec4f(unit_or(vec3f(x, 0.0), vec3f(1.0, 0.0, 0.0)).xy, unit_or(vec3f(y, 0.0), vec3f(0.0, 1.0, 0.0)).xy);
}

// A triangle's quad holds its three corners.
fn triangle_corner(quad: Quad) -> vec2f {
    return select(select(quad.edges.zw, quad.edges.xy, quad.corner == 1u), quad.origin, quad.corner == 0u);
}

// Its detail says how its picture lies on the world.
fn place_relief(quad: Quad, detail: u32, out: ptr<function, Surface>) {
    let to_unit = floats(detail + 1u);
    let within = triangle_corner(quad) - floats(detail + 2u).xy;
    (*out).at = vec4f(to_unit.xy * within.x + to_unit.zw * within.y, triangle_corner(quad) - view.center);
    (*out).axes = axes_of(to_unit.xz, to_unit.yw);
    let edges = quad.edges - quad.origin.xyxy;
    let rises = own_lift.anchor.yz - own_lift.anchor.x;
    let front = cross(vec3f(edges.xy, rises.x), vec3f(edges.zw, rises.y));
    (*out).facing = vec4f(front * sign(front.z), 0.0);
}

// Its detail holds the rest of its vertices.
fn place_triangle(quad: Quad, detail: u32, out: ptr<function, Surface>) {
    let vertex = data(detail + 1u + min(quad.corner, 2u));
    let corner = triangle_corner(quad);
    (*out).at = vec4f(bitcast<vec2f>(vertex.xy), corner - view.center);
    (*out).clip = project(corner - view.center);
    (*out).tint *= premultiply(unpack_color(vertex.z));
    (*out).facing = vec4f(unpack_normal(vertex.w), 0.0);
    if HAS_NORMAL_MAPS {
        let edges = quad.edges - quad.origin.xyxy;
        let uv = vec4f(floats(detail + 2u).xy, floats(detail + 3u).xy) - floats(detail + 1u).xyxy;
        let turn = sign(uv.x * uv.w - uv.y * uv.z);
        (*out).axes = axes_of((edges.xy * uv.w - edges.zw * uv.y) * turn, (edges.zw * uv.x - edges.xy * uv.z) * turn);
    }
}

@vertex
fn kineo_surface_vertex(quad: Quad) -> Surface {
    return surface_of(drifted(quad));
}

fn surface_of(quad: Quad) -> Surface {
    let detailed = HAS_DETAILS && has(quad.look, DETAILED);
    let detail = view.details + (quad.look & ROW);
    var header = vec4u(quad.look & ROW, 0u, 0u, 0u);
    if detailed {
        header = data(detail);
    }
    let kind = header.x & KIND;

    var out: Surface;
    out.row = data(row_of(header.x & ~ELLIPSE));
    let material = out.row.w;
    let words = data(material);
    let params = select(material + words.w, detail - header.z, header.z != 0u);
    out.ids = vec4u((quad.look & ~ROW) | (header.x & ROW & ~ELLIPSE), header.x, header.y, params);
    let clamped = (vec2u(words.x) & vec2u(3u, 12u)) == vec2u(0u);
    let repeats = select(vec2u(0u), vec2u(WRAP, WRAP << 2u), clamped & ((vec2u(header.x) & REPEAT) != vec2u(0u)));
    out.words = vec4u(words.x | repeats.x | repeats.y, words.yz, header.w);
    if HAS_MATERIALS {
        out.ambient = floats(material + 1u);
        out.diffuse = floats(material + 2u);
        out.specular = floats(material + 3u);
        out.numbers = floats(material + 4u);
    }
    out.tint = premultiply(quad.tint);
    out.facing = vec4f(0.0, 0.0, 1.0, 0.0);
    out.part = vec4f(0.0, 0.0, 1.0, 1.0);

    if HAS_RELIEF && (header.x & RELIEF) == RELIEF {
        place_relief(quad, detail, &out);
    } else if HAS_DETAILS && kind == TRIANGLE {
        place_triangle(quad, detail, &out);
    } else {
        let cell = unpack(out.row.xy);
        var unit = corner_of(quad.corner, vec4f(0.0, 0.0, 1.0, 1.0));
        var uv = unit;
        let flat_on = !HAS_SPACE || (!in_perspective() && own_lift.plane == ON_LEVEL);
        if !detailed && flat_on && !is_shrunk(quad, cell) {
            unit = share_of(inked_corner(quad), cell);
            uv = unit;
        } else if HAS_DETAILS && kind != 0u {
            uv = corner_of(quad.corner, floats(detail + 1u));
            out.figure = floats(detail + 2u);
            out.part = select(out.part, out.figure, kind == PART);
        }
        let pinned = has(header.x, PINNED);
        out.at = vec4f(uv, point_of(quad, unit, select(view.center, vec2f(0.0), pinned)));
        out.clip = select(locate(quad, unit), project(out.at.zw), pinned || kind == FIGURE);
        out.axes = axes_of(quad.edges.xy, quad.edges.zw);
    }
    out.clip = with_depth(out.clip, quad, 0.0);
    if HAS_SPACE {
        lift_vertex(quad, &out);
    }

    if HAS_VERTEX_LIGHT && has(header.x, PER_VERTEX) {
        var offset = select(out.at.zw, quad.origin - view.center, has(header.x, FLAT_SHADED));
        var facing = out.facing.xyz;
        if HAS_SPACE {
            let spot = carry(offset, 0u).spot;
            offset = spot.xy;
            facing = face_lamps(out, spot, facing);
        }
        let sums = illuminate(lamps_near_vertex(offset), offset, facing, out.numbers.x);
        out.body = vec4f(body_of(out, sums), out.body.w);
        out.gloss = vec4f(sums.specular, out.gloss.w);
    }
    return out;
}

fn body_of(in: Surface, sums: Sums) -> vec3f {
    return select(sums.ambient + sums.diffuse, in.ambient.rgb * sums.ambient + in.diffuse.rgb * sums.diffuse, HAS_MATERIALS);
}
