// The lighting model. `lighting/lamp.rs` writes the records.

const DIRECTIONAL = 1u;
const SHADOWED = 2u;
// It has an ambient colour, a direction, a cone, attenuation constants or an abrupt end.
const ELABORATE = 4u;
const ABRUPT = 8u;
const COOKIE = 16u;

// In space, the height of the point that is lit, and the way from it to the eye.
var<private> altitude: f32;
var<private> to_viewer: vec3f;

struct Lamp {
    // Offset and height, and 1 over the square of the range. A directional one has the length of its shadows there.
    place: vec4f,
    diffuse: vec3f,
    flags: u32,
    shadows: vec4u,
    record: u32,
}

fn lamp_at(record: u32) -> Lamp {
    let second = data(record + 1u);
    var shadows = vec4u(0u);
    if HAS_SHADOWS {
        shadows = data(record + 3u);
    }
    return Lamp(floats(record), bitcast<vec3f>(second.xyz), second.w, shadows, record);
}

// What one lamp sends to one point.
struct Ray {
    toward: vec3f,
    // Attenuation, cone, cookie and shadow, multiplied.
    strength: vec3f,
    ambient: vec3f,
}

fn cookie(lamp: Lamp, offset: vec2f) -> vec3f {
    let matrix = floats(lamp.record + 7u);
    let row = data(lamp.record + 8u);
    let uv = matrix.xy * offset.x + matrix.zw * offset.y + floats(lamp.record + 9u).xy;
    let source = picture_of(row, 0u, 0u);
    let repeated = select(uv, fract(uv), has(lamp.flags, DIRECTIONAL));
    let inside = f32(all(repeated == saturate(repeated)));
    return tap(source, repeated, min(row.w, u32(deepest(source))), false).rgb * inside;
}

fn shine(lamp: Lamp, offset: vec2f) -> Ray {
    var to_lamp = vec3f(lamp.place.xy - offset, lamp.place.z);
    if HAS_SPACE {
        to_lamp.z -= altitude;
    }
    let square = max(dot(to_lamp, to_lamp), 1e-12);
    let reach = square * lamp.place.w;
    let fade = max(1.0 - reach * reach, 0.0);
    var ray = Ray(to_lamp * inverseSqrt(square), vec3f(fade * fade), vec3f(0.0));

    if HAS_ELABORATE_LAMPS && has(lamp.flags, ELABORATE) {
        let ambient = floats(lamp.record + 4u);
        let direction = floats(lamp.record + 5u);
        let constants = floats(lamp.record + 6u);
        let ending = select(fade * fade, f32(reach <= 1.0), has(lamp.flags, ABRUPT));
        let attenuation = ending / max(dot(constants.xyz, vec3f(1.0, sqrt(square), square)), 1e-6);
        let inward = (-dot(direction.xyz, ray.toward) - direction.w) * constants.w;
        let cone = select(pow(clamp(inward, 1e-12, 1.0), ambient.w), 0.0, inward <= 0.0);
        let directional = has(lamp.flags, DIRECTIONAL);
        ray.toward = select(ray.toward, -direction.xyz, directional);
        ray.strength = vec3f(select(attenuation * cone, 1.0, directional));
        if HAS_COOKIES && has(lamp.flags, COOKIE) {
            ray.strength *= cookie(lamp, offset);
        }
        ray.ambient = ambient.rgb * ray.strength;
    }
    if HAS_SHADOWS && has(lamp.flags, SHADOWED) && any(ray.strength > vec3f(0.0)) {
        ray.strength *= visibility(lamp, -to_lamp.xy, ray.toward.xy);
    }
    return ray;
}

// The sums over all lamps, before the material's colours multiply them.
struct Sums {
    ambient: vec3f,
    diffuse: vec3f,
    specular: vec3f,
}

fn tile_of(offset: vec2f) -> vec2f {
    return floor(view.to_tiles.xy * offset.x + view.to_tiles.zw * offset.y + view.middle_tile);
}

// The list of the lamps that may reach a pixel.
fn lamps_near(offset: vec2f) -> u32 {
    let tile = max(min(tile_of(offset), view.tile_count - 1.0), vec2f(0.0));
    return word(view.tiles, u32(tile.y * view.tile_count.x + tile.x));
}

// A vertex may lie outside the view, and then any lamp may reach it.
fn lamps_near_vertex(offset: vec2f) -> u32 {
    let tile = tile_of(offset);
    return select(view.lamps, lamps_near(offset), all(tile >= vec2f(0.0)) && all(tile < view.tile_count));
}

// `power` is the specular exponent, negated for Phong's form, or 0 for a matt surface.
fn illuminate(lamps: u32, offset: vec2f, facing: vec3f, power: f32) -> Sums {
    var list = lamps;
    var sums = Sums();
    // A list has four records to a texel, and ends with 0.
    var four = data(list) * u32(view.lamps != 0u);
    while four.x != 0u {
        loop {
            let lamp = lamp_at(four.x);
            let ray = shine(lamp, offset);
            let incidence = dot(facing, ray.toward);
            sums.ambient += ray.ambient;
            sums.diffuse += lamp.diffuse * ray.strength * max(incidence, 0.0);
            if HAS_SPECULAR && power != 0.0 && incidence > 0.0 {
                // How nearly the surface and the ray point at the viewer, who by default looks along z.
                var seen = vec2f(facing.z, ray.toward.z);
                if HAS_SPACE {
                    seen = vec2f(dot(facing, to_viewer), dot(ray.toward, to_viewer));
                }
                let blinn = (incidence + seen.x) * inverseSqrt(max(2.0 + 2.0 * seen.y, 1e-12));
                let phong = 2.0 * incidence * seen.x - seen.y;
                let alignment = select(blinn, phong, power < 0.0);
                let highlight = select(pow(clamp(alignment, 1e-12, 1.0), abs(power)), 0.0, alignment <= 0.0);
                sums.specular += floats(lamp.record + 2u).rgb * ray.strength * highlight;
            }
            continuing {
                four = vec4u(four.yzw, 1u);
                break if four.x <= 1u;
            }
        }
        list++;
        four = data(list) * four.x;
    }
    return sums;
}
