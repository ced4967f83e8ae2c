// Fills the light map and the mipmaps. `lighting/plan.rs` says what is drawn at which size.

// Sums of many lamps must stay within a 16-bit float.
const BRIGHTEST = vec3f(256.0);

struct Pool {
    @builtin(position) clip: vec4f,
    @location(0) offset: vec2f,
    @location(1) @interpolate(flat, either) place: vec4f,
    @location(2) @interpolate(flat, either) diffuse: vec3f,
    @location(3) @interpolate(flat, either) shadows: vec4u,
    @location(4) @interpolate(flat, either) flags_and_record: vec2u,
}

// Covers what one lamp reaches, which is given just before its record.
@vertex
fn kineo_lamp_vertex(@builtin(vertex_index) corner: u32, @builtin(instance_index) index: u32) -> Pool {
    let lamp = lamp_at(word(view.lamps, index));
    let offset = corner_of(corner, floats(lamp.record - 1u));
    return Pool(project(offset), offset, lamp.place, lamp.diffuse, lamp.shadows, vec2u(lamp.flags, lamp.record));
}

@fragment
fn kineo_lamp_fragment(in: Pool) -> @location(0) vec4f {
    let ray = shine(Lamp(in.place, in.diffuse, in.flags_and_record.x, in.shadows, in.flags_and_record.y), in.offset);
    return vec4f(clamp(ray.ambient + in.diffuse * ray.strength * max(ray.toward.z, 0.0), -BRIGHTEST, BRIGHTEST), 0.0);
}

struct Strip {
    @builtin(position) clip: vec4f,
    @location(0) offset: vec2f,
}

// Covers the pixels beside a wall, into which a map of half the size would smear light from the wall's other side.
@vertex
fn kineo_seam_vertex(@builtin(vertex_index) corner: u32, @builtin(instance_index) index: u32) -> Strip {
    let ends = floats(view.seams + index);
    let along = normalize(ends.zw - ends.xy) * view.pixel * 2.5;
    let side = corner_of(corner, vec4f(-1.0, -1.0, 1.0, 1.0));
    let offset = select(ends.xy, ends.zw, side.x > 0.0) + along * side.x + vec2f(-along.y, along.x) * side.y;
    return Strip(project(offset), offset);
}

@fragment
fn kineo_seam_fragment(in: Strip) -> @location(0) vec4f {
    let sums = illuminate(lamps_near(in.offset), in.offset, vec3f(0.0, 0.0, 1.0), 0.0);
    return vec4f(clamp(sums.ambient + sums.diffuse, -BRIGHTEST, BRIGHTEST), 0.0);
}

struct Cover {
    @builtin(position) clip: vec4f,
    @location(0) page: f32,
}

@vertex
fn kineo_cover_vertex(@builtin(vertex_index) corner: u32, @builtin(instance_index) page: u32) -> Cover {
    return Cover(vec4f(corner_of(corner, vec4f(-1.0, 1.0, 1.0, -1.0)), 0.0, 1.0), f32(page));
}

// Starts a light map from a smaller one.
@fragment
fn kineo_enlarge_fragment(in: Cover) -> @location(0) vec4f {
    return vec4f(flat_light(in.clip.xy), 0.0);
}

// Makes a mipmap from the level above it.
@fragment
fn kineo_halve_fragment(in: Cover) -> @location(0) vec4f {
    return filtered(0u, in.clip.xy * 2.0, i32(in.page + 0.5), 0u);
}
