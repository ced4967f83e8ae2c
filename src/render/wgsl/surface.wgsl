// Shades a quad with all that it can have: mipmaps, layers, maps, masks, lamps and a custom function.

// The pixel in hand, and how its place in the part changes from one pixel to the next.
var<private> here: Surface;
var<private> uv_slopes: mat2x2f;

const MODULATE = 1u;
const ADD_LAYER = 2u;
const FIRST_LAYER = 6u;
const PLAIN_MATERIAL = 4u;

// The frame, or one of its maps.
fn frame_at(row: vec4u, uv: vec2f) -> vec4f {
    var source = picture_of(row, here.words.x, here.words.y);
    if HAS_DETAILS {
        source = part_of(source, here.part);
    }
    return sampled(source, uv, uv_slopes, is_nearest(here.ids.x));
}

// The row of the map whose flag is given.
fn map_row(flag: u32) -> vec4u {
    return data(row_of(here.ids.x) + 2u + 2u * countOneBits(here.words.z & (flag - 1u)));
}

fn layer_count() -> u32 {
    return (here.words.z >> 8u) & 15u;
}

// `uv` is the place in the whole frame.
fn layer_at(index: u32, uv: vec2f) -> vec4f {
    let record = here.row.w + FIRST_LAYER + index * 3u;
    let placing = floats(record + 1u);
    let last = data(record + 2u);
    let scale = placing.xy * here.part.zw;
    let at = uv * placing.xy + placing.zw + bitcast<vec2f>(last.xy) * view.time;
    let slopes = mat2x2f(uv_slopes[0] * scale, uv_slopes[1] * scale);
    return sampled(picture_of(data(record), last.z, last.w), at, slopes, is_nearest(here.ids.x));
}

fn with_layers(base: vec4f, uv: vec2f) -> vec4f {
    var rgb = base.rgb;
    for (var index = 0u; index < layer_count(); index++) {
        let setting = data(here.row.w + FIRST_LAYER + index * 3u).w;
        let operation = setting & 3u;
        let top = layer_at(index, uv) * unpack_color(setting).a * f32(operation != 0u);
        let under = select(rgb * (1.0 - top.a), rgb, operation == ADD_LAYER);
        rgb = under + top.rgb * select(vec3f(base.a), rgb, operation == MODULATE);
    }
    return vec4f(rgb, base.a);
}

// The normal that a normal or height map gives, in the picture's own axes.
fn bump() -> vec3f {
    let row = map_row(NORMAL_MAP);
    let heights = HAS_HEIGHT_MAPS && has(here.words.z, HEIGHTS);
    let one_texel = 1.0 / (unpack(row.xy).zw * here.part.zw);
    var fall = vec2f(0.0);
    var texel = vec4f(0.0);
    var index = 0u;
    loop {
        // Heights are read one texel to the left, right, top and bottom.
        let side = select(vec2f(1.0, 0.0), vec2f(0.0, 1.0), index > 1u) * (f32(index & 1u) * 2.0 - 1.0) * f32(heights);
        texel = frame_at(row, here.at.xy + side * one_texel);
        fall -= side * dot(texel.rgb, vec3f(1.0 / 6.0));
        continuing {
            index++;
            break if !heights || index == 4u;
        }
    }
    // Both 127 and 128 stand for 0 in people's maps, so the middle is between them. A border's gap is flat.
    let mapped = (texel.rgb * 2.0 - texel.a + vec3f(0.0, 0.0, 1.0 - texel.a)) * vec3f(1.0, -1.0, 1.0);
    let upright = select(mapped, mapped * vec3f(1.0, -1.0, 1.0), has(here.words.z, GREEN_DOWN));
    return select(upright * vec3f(here.numbers.yy, 1.0), vec3f(fall * here.numbers.y, 1.0), heights);
}

fn facing_here() -> vec3f {
    var facing = vec3f(0.0, 0.0, 1.0);
    if HAS_DETAILS {
        facing = unit_or(here.facing.xyz, facing);
    }
    if HAS_NORMAL_MAPS && has(here.words.z, NORMAL_MAP) {
        let local = bump();
        var x = vec3f(here.axes.xy, 0.0);
        var y = vec3f(here.axes.zw, 0.0);
        if HAS_DETAILS {
            x = unit_or(x - facing * dot(x, facing), x);
            y = unit_or(y - facing * dot(y, facing), y);
        }
        facing = unit_or(x * local.x + y * local.y + facing * local.z, facing);
    }
    return facing;
}

// The premultiplied colour of a rounded box or an ellipse, and of its stroke.
fn figure_paint() -> vec4f {
    let extent = here.figure.xy;
    let radius = here.figure.z;
    let point = (here.at.xy * 2.0 - 1.0) * extent;
    let beyond = abs(point) - extent + radius;
    // How far the edge is, and the way to it.
    var gap = max(beyond.x, beyond.y) - radius;
    var outward = select(vec2f(0.0, 1.0), vec2f(1.0, 0.0), beyond.x > beyond.y);
    if HAS_ELLIPSES && has(here.ids.y, ELLIPSE) {
        // Each round moves to the nearest point of the circle that fits the ellipse at the last guess.
        let squares = extent * extent;
        var guess = vec2f(0.7071);
        for (var step = 0; step < 3; step++) {
            let middle = (squares - squares.yx) * guess * guess * guess / extent;
            let onward = unit_or(vec3f(abs(point) - middle, 0.0), vec3f(guess, 0.0)).xy;
            guess = normalize(max((middle + onward * distance(guess * extent, middle)) / extent, vec2f(1e-6)));
        }
        outward = normalize(guess / extent);
        gap = dot(abs(point) - guess * extent, outward);
    } else if radius > 0.0 && all(beyond > vec2f(1e-6)) {
        outward = normalize(beyond);
        gap = length(beyond) - radius;
    }
    outward *= select(vec2f(2.0), vec2f(-2.0), point < vec2f(0.0)) * extent;
    let pixel = max(length(outward * uv_slopes), 1e-12);

    // The shares of the pixel within the stroke's outer edge, the figure's, and the stroke's inner edge. A thin
    // figure's far side may be in the same pixel.
    let edges = vec3f(here.figure.w, 0.0, -here.figure.w);
    let far_side = -edges - 2.0 * min(extent.x, extent.y);
    let shares = max(saturate(0.5 + (edges - gap) / pixel) - saturate(0.5 + (far_side - gap) / pixel), vec3f(0.0));
    let stroke = premultiply(unpack_color(here.words.w));
    return here.tint * (shares.y - (shares.y - shares.z) * stroke.a) + stroke * (shares.x - shares.z);
}

// How much of the pixel its masks let through. `mask.rs` writes the records.
fn unmasked(offset_slopes: mat2x2f) -> f32 {
    var share = 1.0;
    var mask = here.ids.z;
    while mask != 0u {
        let record = view.masks + (mask - 1u) * 3u;
        let numbers = floats(record);
        let matrix = mat2x2f(numbers.xy, numbers.zw);
        let second = data(record + 1u);
        let uv = matrix * here.at.zw + bitcast<vec2f>(second.xy);
        let slopes = matrix * offset_slopes;
        let pixel = max(sqrt(slopes[0] * slopes[0] + slopes[1] * slopes[1]), vec2f(1e-12));
        let inside = saturate(0.5 + uv / pixel) - saturate(0.5 + (uv - 1.0) / pixel);
        var open = inside.x * inside.y;
        if HAS_MASK_IMAGES && has(second.w, 2u) {
            open *= sampled(picture_of(data(record + 2u), data(PLAIN_MATERIAL).x, 0u), uv, slopes, view.nearest != 0u).a;
        }
        share *= select(open, 1.0 - open, has(second.w, 1u));
        mask = second.z;
    }
    return share;
}

// Lights a premultiplied colour.
fn lit(color: vec4f) -> vec3f {
    // The specular, emissive and light maps.
    var maps = array(vec3f(1.0), vec3f(0.0), vec3f(1.0));
    if HAS_COLOR_MAPS {
        for (var left = here.words.z & 14u; left != 0u; left &= left - 1u) {
            let flag = left & ~(left - 1u);
            let texel = frame_at(map_row(flag), here.at.xy).rgb;
            maps = array(select(maps[0], texel, flag == 2u), select(maps[1], texel, flag == 4u), select(maps[2], texel, flag == 8u));
        }
        maps[1] *= floats(here.row.w + 5u).rgb;
    }

    var ambient = maps[2];
    var body = vec3f(0.0);
    var gloss = vec3f(0.0);
    if HAS_LIGHT && is_lit(here.ids.x) && !has(here.words.z, NEVER_LIT) {
        ambient *= view.ambient;
        if HAS_VERTEX_LIGHT && has(here.ids.y, PER_VERTEX) {
            body = here.body.rgb;
            gloss = here.gloss.rgb;
        } else if HAS_PIXEL_LIGHT && (has(here.words.z, EXACT) || has(here.ids.y, CURVED) || !is_on_map(here)) {
            var offset = here.at.zw;
            var facing = unit_or(normal, vec3f(0.0, 0.0, 1.0));
            if HAS_SPACE {
                offset = spot_of(here).xy;
                facing = face_lamps(here, spot_of(here), facing);
            }
            let sums = illuminate(lamps_near(offset), offset, facing, here.numbers.x);
            body = body_of(here, sums);
            gloss = sums.specular;
        } else if HAS_LIGHT_MAP {
            body = body_of(here, Sums(vec3f(0.0), flat_light(here.clip.xy), vec3f(0.0)));
        }
    }
    if HAS_MATERIALS {
        ambient = vec3f(here.ambient.a, here.diffuse.a, here.specular.a) + here.ambient.rgb * ambient;
    }
    let added = (here.specular.rgb * maps[0] * gloss + maps[1]) * color.a;
    return within_ceiling(color.rgb * (ambient + body) + added, color, has(here.ids.x, ADD));
}

fn straight(color: vec4f) -> vec4f {
    return vec4f(select(color.rgb / max(color.a, 1e-6), vec3f(0.0), color.a == 0.0), color.a);
}

@fragment
fn kineo_surface_fragment(in: Surface) -> @location(0) vec4f {
    here = in;
    uv_slopes = mat2x2f(dpdx(in.at.xy), dpdy(in.at.xy));
    let offset_slopes = mat2x2f(dpdx(in.at.zw), dpdy(in.at.zw));
    let uv = in.part.xy + in.at.xy * in.part.zw;

    var color = frame_at(in.row, in.at.xy);
    if HAS_LAYERS {
        color = with_layers(color, uv);
    }
    var paint = in.tint;
    if HAS_FIGURES && (in.ids.y & KIND) == FIGURE {
        paint = figure_paint();
    }
    let tint = straight(paint).rgb;
    color = vec4f(color.rgb * tint, color.a);
    normal = facing_here();
    if HAS_CUSTOM {
        // Light that adds without covering has no straight form.
        glow = select(vec3f(0.0), color.rgb, color.a == 0.0);
        let pixel = Pixel(straight(color), uv, view.center + in.at.zw, in.clip.xy, unpack(in.row.xy).zw, view.time);
        let returned = kineo_custom(pixel, in.ids.w);
        color = premultiply(vec4f(max(returned.rgb, vec3f(0.0)), saturate(returned.a)));
    }
    var rgb = select(lit(color) + glow, tint * color.a, has(in.ids.x, SILHOUETTE));
    var fade = paint.a;
    if HAS_MASKS {
        fade *= unmasked(offset_slopes);
    }
    color = vec4f(clamp(rgb, vec3f(0.0), vec3f(1e3)), select(color.a, 0.0, has(in.ids.x, ADD))) * fade;
    if HAS_SPACE {
        color = fogged(color, spot_of(in), in.ids.x);
    }
    return color;
}
