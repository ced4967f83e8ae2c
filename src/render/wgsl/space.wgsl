// Carries flat quads to their planes in space, and lights and fogs them there.

// The kinds of plane: see `Lift` in plane.rs.
const ON_LEVEL = 0u;
const ON_FACING = 1u;
const ON_UPRIGHT = 2u;
const ON_RELIEF = 3u;
const ON_TURNED = 4u;

struct Lift {
    @location(4) anchor: vec3f,
    @location(5) plane: u32,
}

var<private> own_lift: Lift;

struct Plane {
    x: vec3f,
    y: vec3f,
    shift: vec3f,
    lens: f32,
    // Whether it is a billboard's.
    stands: bool,
}

fn plane_of(number: u32) -> Plane {
    if number >= ON_TURNED {
        let record = view.details + number - ON_TURNED;
        let x = floats(record);
        let y = floats(record + 1u);
        return Plane(x.xyz, y.xyz, floats(record + 2u).xyz, x.w, y.w != 0.0);
    }
    let stands = number == ON_FACING || number == ON_UPRIGHT;
    let y = select(view.space.down.xyz, vec3f(0.0, 0.0, -1.0), number == ON_UPRIGHT);
    let x = select(vec3f(1.0, 0.0, 0.0), view.space.right.xyz, stands);
    return Plane(x, select(vec3f(0.0, 1.0, 0.0), y, stands), vec3f(0.0), 0.0, stands);
}

fn in_perspective() -> bool {
    return view.space.eye.w != 0.0;
}

// Whether the light map has the light that falls on it.
fn is_on_map(in: Surface) -> bool {
    return !HAS_SPACE || (!in_perspective() && all(in.numbers.zw == vec2f(f32(ON_LEVEL), 0.0)));
}

struct Carried {
    // An offset and a height.
    spot: vec3f,
    clip: vec4f,
}

// Where the quad in hand has a flat offset, which is at one of its corners.
fn carry(offset: vec2f, corner: u32) -> Carried {
    if own_lift.plane == ON_LEVEL || own_lift.plane == ON_RELIEF {
        let spot = vec3f(offset, own_lift.anchor[select(2u, min(corner, 2u), own_lift.plane == ON_RELIEF)]);
        return Carried(spot, view.to_clip * vec4f(spot, 1.0));
    }
    let plane = plane_of(own_lift.plane);
    let anchor = vec3f(own_lift.anchor.xy - view.center, own_lift.anchor.z);
    let way = plane.shift + plane.x * (offset.x - anchor.x) + plane.y * (offset.y - anchor.y);
    let shrink = 1.0 - way.z * plane.lens;
    return Carried(anchor + way, view.to_clip * vec4f(anchor * shrink + way, shrink));
}

// Moves a vertex that has been placed on the ground.
fn lift_vertex(quad: Quad, out: ptr<function, Surface>) {
    let carried = carry((*out).at.zw, quad.corner);
    if in_perspective() {
        // Relief gives way to what lies on it.
        (*out).clip = carried.clip * vec4f(1.0, 1.0, select(1.0, 0.9995, own_lift.plane == ON_RELIEF), 1.0);
    } else if own_lift.plane != ON_LEVEL {
        (*out).clip = with_depth(carried.clip, quad, 0.0);
    }
    (*out).facing.w = carried.spot.x;
    (*out).body.w = carried.spot.y;
    (*out).gloss.w = carried.spot.z;
    (*out).numbers.z = f32(own_lift.plane);
    (*out).numbers.w = own_lift.anchor.z;
}

fn spot_of(in: Surface) -> vec3f {
    return vec3f(in.facing.w, in.body.w, in.gloss.w);
}

// Has lamps fall on a point of a surface, and turns a flat normal into space. A billboard is lit as its ground is.
fn face_lamps(in: Surface, spot: vec3f, flat_normal: vec3f) -> vec3f {
    let plane = plane_of(u32(in.numbers.z));
    let up = vec3f(0.0, 0.0, 1.0);
    altitude = select(spot.z, in.numbers.w, plane.stands);
    to_viewer = select(up, unit_or(view.space.eye.xyz - spot, up), in_perspective());
    if plane.stands {
        let right = view.space.right.xy;
        return vec3f(right * flat_normal.x + vec2f(-right.y, right.x) * flat_normal.y, flat_normal.z);
    }
    let front = cross(plane.x, plane.y);
    let behind = u32(in.numbers.z) >= ON_TURNED && dot(front, to_viewer) < 0.0;
    return plane.x * flat_normal.x + plane.y * flat_normal.y + front * select(flat_normal.z, -flat_normal.z, behind);
}

// A premultiplied colour, behind the fog. What does not cover, but adds, darkens or screens, fades away.
fn fogged(color: vec4f, spot: vec3f, look: u32) -> vec4f {
    let space = view.space;
    let far = length((spot - space.eye.xyz) * vec3f(1.0, 1.0, space.eye.w));
    let thick = far * space.fog.zw;
    let clear = (1.0 - saturate((far - space.fog.x) * space.fog.y)) * exp(-min(thick.x + thick.y * thick.y, 80.0));
    let solid = select(vec4f(space.fog_color.rgb, 1.0) * color.a, vec4f(0.0), has(look, BLEND));
    return mix(color, solid, (1.0 - clear) * space.fog_color.a);
}

@vertex
fn kineo_space_vertex(quad: Quad, given: Lift) -> Surface {
    own_lift = given;
    return surface_of(quad);
}
