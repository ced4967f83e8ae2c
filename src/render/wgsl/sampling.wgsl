// Reads one frame of an image. Frames share pages, so addressing, the choice of mipmaps and anisotropy are done here
// and not by a sampler.

struct Picture {
    // Corner and size on the page, in texels.
    cell: vec4f,
    // See `Row::place` in looks.rs.
    place: u32,
    // See `pack` in material/record.rs.
    sampling: u32,
    border: u32,
}

const PADDED = vec2u(1u << 8u, 1u << 9u);
const STRAIGHT = 1u << 10u;
const PADDING = 16.0;
const WRAP = 1u;
const MIRROR = 2u;
const BORDER = 3u;
const ONE_MIPMAP = 1u << 4u;
const NO_MIPMAPS = 1u << 5u;
const OWN_NEAREST = 1u << 6u;
const OWN_LINEAR = 1u << 7u;

fn picture_of(row: vec4u, sampling: u32, border: u32) -> Picture {
    return Picture(unpack(row.xy), row.z, sampling, border);
}

// A part of a picture, given as a corner and a size from 0 to 1.
fn part_of(whole: Picture, part: vec4f) -> Picture {
    let end = round((part.xy + part.zw) * whole.cell.zw);
    let extent = max(end - round(part.xy * whole.cell.zw), vec2f(1.0));
    let unpadded = select(vec2u(0u), PADDED, end < whole.cell.zw);
    let cell = vec4f(whole.cell.xy + max(end - extent, vec2f(0.0)), extent);
    return Picture(cell, whole.place & ~(unpadded.x | unpadded.y), whole.sampling, whole.border);
}

// The first of a level's texels that hold nothing but this picture, and how many there are.
fn cell_at(source: Picture, level: u32) -> vec4f {
    let side = f32(1u << level);
    let end = source.cell.xy + source.cell.zw;
    let padding = min(side, PADDING);
    let padded_end = select(end, ceil(end / padding) * padding, (vec2u(source.place) & PADDED) != vec2u(0u));
    let first = ceil(source.cell.xy / side);
    return vec4f(first, floor(padded_end / side) - first);
}

// The smallest mipmap that has any.
fn deepest(source: Picture) -> f32 {
    let level = u32(log2(min(source.cell.z, source.cell.w) + 0.5));
    return min(f32(level) - f32(any(cell_at(source, level).zw < vec2f(1.0))), f32((source.place >> 11u) & 15u));
}

// Which of `count` texels stands for the one at `index`, along each axis. The border is -1.
fn addressed(index: vec2f, count: vec2f, modes: vec2u) -> vec2f {
    let period = select(count, count * 2.0, modes == vec2u(MIRROR));
    let wrapped = index - floor((index + 0.5) / period) * period;
    let repeats = (modes == vec2u(WRAP)) | (modes == vec2u(MIRROR));
    let wanted = select(index, min(wrapped, count * 2.0 - 1.0 - wrapped), repeats);
    let inside = clamp(wanted, vec2f(0.0), count - 1.0);
    return select(inside, vec2f(-1.0), (modes == vec2u(BORDER)) & (inside != wanted));
}

fn texel_or_border(source: Picture, corner: vec2f, index: vec2f, level: u32) -> vec4f {
    let texel = loaded(source.place >> 16u, vec2i(corner + max(index, vec2f(0.0))), i32(source.place & 255u), level);
    let inside = select(texel, premultiply(texel), has(source.place, STRAIGHT));
    return select(inside, premultiply(unpack_color(source.border)), any(index < vec2f(0.0)));
}

// One filtered sample of one level.
fn tap(source: Picture, uv: vec2f, level: u32, sharp: bool) -> vec4f {
    let cell = cell_at(source, level);
    if HAS_ADDRESSING && (has(source.sampling, 15u) || has(source.place, STRAIGHT)) {
        let modes = vec2u(source.sampling, source.sampling >> 2u) & vec2u(3u);
        let at = select(uv * cell.zw - 0.5, floor(uv * cell.zw), sharp);
        let a = addressed(floor(at), cell.zw, modes);
        let b = addressed(floor(at) + 1.0, cell.zw, modes);
        let upper = mix(
            texel_or_border(source, cell.xy, a, level),
            texel_or_border(source, cell.xy, vec2f(b.x, a.y), level),
            fract(at.x),
        );
        let lower = mix(
            texel_or_border(source, cell.xy, vec2f(a.x, b.y), level),
            texel_or_border(source, cell.xy, b, level),
            fract(at.x),
        );
        return mix(upper, lower, fract(at.y));
    }
    let at = (source.cell.xy + uv * source.cell.zw) / f32(1u << level);
    let inside = clamp(select(at, floor(at) + 0.5, sharp), cell.xy + 0.5, cell.xy + cell.zw - 0.5);
    return filtered(source.place >> 16u, inside, i32(source.place & 255u), level);
}

// The premultiplied colour of a screen pixel, across which `uv` changes by `slopes`.
fn sampled(source: Picture, uv: vec2f, slopes: mat2x2f, otherwise_sharp: bool) -> vec4f {
    let sharp = has(source.sampling, OWN_NEAREST) || (otherwise_sharp && !has(source.sampling, OWN_LINEAR));
    if !HAS_MIPMAPS {
        return tap(source, uv, 0u, sharp);
    }

    // The pixel covers an ellipse of texels. Its short axis chooses the level, and taps are spread along its long one.
    let x = slopes[0] * source.cell.zw;
    let y = slopes[1] * source.cell.zw;
    let squares = x * x + y * y;
    let skew = x.x * x.y + y.x * y.y;
    let mean = (squares.x + squares.y) * 0.5;
    let spread = length(vec2f(squares.x - mean, skew));
    let axes = sqrt(max(vec2f(mean + spread, mean - spread), vec2f(1e-12)));
    let along = vec2f(mean + spread - squares.y, skew);
    let long_axis = select(vec2f(skew, mean + spread - squares.x), along, squares.x > squares.y);

    let wanted = view.mipmaps != 0u && !has(source.sampling, NO_MIPMAPS);
    let most_taps = select(1.0, f32((source.sampling >> 8u) & 31u), wanted);
    let taps = clamp(ceil(axes.x / max(axes.y, 1.0) - 0.01), 1.0, most_taps);
    let width = max(axes.x / taps, axes.y);
    let line = long_axis / max(length(long_axis), 1e-12) * max(axes.x - max(width, 1.0), 0.0) / source.cell.zw;
    var level = log2(width) + f32(bitcast<i32>(source.sampling) >> 16u) / 256.0;
    level = select(level, round(level), has(source.sampling, ONE_MIPMAP) || abs(level - round(level)) < 0.015);
    level = select(0.0, clamp(level, 0.0, deepest(source)), wanted);

    let levels = select(1u, 2u, fract(level) > 0.0);
    var sum = vec4f(0.0);
    var index = 0u;
    loop {
        let upper = index & (levels - 1u);
        let share = (f32(index >> (levels - 1u)) - (taps - 1.0) * 0.5) / max(taps - 1.0, 1.0);
        let at = u32(level) + upper;
        sum += tap(source, uv + line * share, at, sharp && at == 0u) * abs(f32(1u - upper) - fract(level));
        continuing {
            index++;
            break if index >= u32(taps) * levels;
        }
    }
    return sum / taps;
}
