// How much of a lamp can be seen from a point. `lighting/shadows.rs` lists the walls that can matter in each direction.
//
// The beam from a pixel to the lamp widens from the pixel's size to the lamp's, and each wall blocks the share of it
// that it crosses. Shares add up, so no light gets between walls that meet.

const CASTS = 1u;
const WINDS = 2u;
const BEGINS = 4u;

// The low three bits of a wall's coordinates hold its flags, and how near its caster comes, from 0 to 510.
fn nearness(wall: vec4u) -> u32 {
    return (wall.y & 7u) | ((wall.z & 7u) << 3u) | ((wall.w & 7u) << 6u);
}

// `point` is measured from the lamp.
fn visibility(lamp: Lamp, point: vec2f, toward: vec2f) -> f32 {
    let radius = bitcast<f32>(lamp.shadows.y);
    let reach = bitcast<f32>(lamp.shadows.z);
    let grid = unpack(lamp.shadows.ww).xy;
    let parallel = HAS_ELABORATE_LAMPS && has(lamp.flags, DIRECTIONAL);

    var span = max(length(point), 1e-4);
    var ahead = -point / span;
    let side = point.x / max(abs(point.x) + abs(point.y), 1e-9);
    var spot = vec2f(select(3.0 + side, 1.0 - side, point.y >= 0.0) * 0.25, span / reach);
    if parallel {
        span = lamp.place.w;
        ahead = normalize(toward);
        spot = vec2f(ahead.y * point.x - ahead.x * point.y, -dot(ahead, point)) / reach * 0.5 + 0.5;
    }
    let cell = clamp(floor(spot * grid), vec2f(0.0), grid - 1.0);
    let depth = u32(saturate(spot.y) * 510.0);

    var at = lamp.shadows.x + word(lamp.shadows.x, u32(cell.y * grid.x + cell.x));
    var wall = data(at);
    if nearness(wall) > depth {
        return 1.0;
    }
    var blocked = 0.0;
    var by_caster = 0.0;
    var winding = 0.0;
    loop {
        // How far each end is along the beam, which starts at the back of the pixel, and across it.
        let ends = bitcast<vec4f>(wall & vec4u(~7u)) - point.xyxy;
        let along = ends.xz * ahead.x + ends.yw * ahead.y + view.pixel * 0.48;
        let across = ends.yw * ahead.x - ends.xz * ahead.y;
        let within = clamp(along, vec2f(0.0), vec2f(span));
        let run = along.y - along.x;
        let lean = (across.y - across.x) / select(run, 1e-6, abs(run) < 1e-6);
        let cut = across + (within - along) * lean;
        let crosses = max(along.x, along.y) > 0.0 && min(along.x, along.y) < span;

        let x = clamp(cut / mix(vec2f(view.pixel * 0.5), vec2f(radius), within / span), vec2f(-1.0), vec2f(1.0));
        // A round lamp is taller in its middle.
        let shares = x * (0.75 - 0.25 * x * x);
        // Where the middle of the beam meets the wall. A shadow fades in over the pixel that the wall is in.
        let gap = max(along.x - across.x / select(lean, 1e-6, abs(lean) < 1e-6), min(within.x, within.y));
        var share = max(shares.x - shares.y, 0.0) * saturate(gap / (view.pixel * 0.98));
        if parallel {
            share *= 1.0 - smoothstep(0.7, 1.0, min(gap, max(within.x, within.y)) / span);
        }
        by_caster += select(0.0, share, crosses && has(wall.x, CASTS));
        winding += select(0.0, f32(cut.x > 0.0) - f32(cut.y > 0.0), crosses && has(wall.x, WINDS));

        continuing {
            at++;
            wall = data(at);
            let next = has(wall.x, BEGINS);
            // A beam that leaves a caster more often than it enters began on the caster's face, which stays lit.
            blocked += select(0.0, by_caster, next && winding >= 0.0);
            by_caster = select(by_caster, 0.0, next);
            winding = select(winding, 0.0, next);
            break if next && (nearness(wall) > depth || blocked > 0.999);
        }
    }
    return max(1.0 - blocked, 0.0);
}
