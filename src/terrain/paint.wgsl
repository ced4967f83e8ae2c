// Paints and shades a terrain from the picture of its slopes. `paint.rs` fills in the names in capitals.

struct Params {
    // From the picture's slopes to those in the world.
    slopes: vec4f,
    // The height of black, and from there to white.
    heights: vec2f,
    // One over the height and the angle that a layer fades over.
    sharpness: vec2f,
    // The way to it, scaled so that level ground gets 1, and its strength.
    sun: vec4f,
    // A driver would unroll the loop over a constant, and take a minute to compile that.
    count: i32,
    // A band is the least height and slope of a layer, and then the greatest.
    LAYER_FIELDS
}

fn fragment(pixel: Pixel, params: Params) -> vec4f {
    let squeezed = (pixel.color.rg * 255.0 - 128.0) / 127.0;
    let slope = mat2x2f(params.slopes.xy, params.slopes.zw) * (squeezed / max(1.0 - abs(squeezed), vec2f(0.004)));
    normal = normalize(vec3f(-slope, 1.0));
    let ground = vec2f(params.heights.x + params.heights.y * pixel.color.b, atan(length(slope)));

    var bands = LAYER_BANDS;
    var tints = LAYER_TINTS;
    // From the top down, so that what is covered is never read.
    var color = vec3f(0.0);
    var bare = 1.0;
    for (var index = params.count - 1; index >= 0; index--) {
        let within = min(ground - bands[index].xy, bands[index].zw - ground) * params.sharpness;
        let shares = smoothstep(vec2f(-0.5), vec2f(0.5), within);
        let share = shares.x * shares.y * tints[index].a * bare;
        if share > 0.002 {
            let paint = layer(u32(index), pixel.uv);
            color += paint.rgb * tints[index].rgb * paint.a * share;
            bare -= paint.a * share;
        }
    }
    return vec4f((color + bare) * mix(1.0, max(dot(normal, params.sun.xyz), 0.0), params.sun.w), 1.0);
}
