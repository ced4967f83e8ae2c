struct Params { gain: vec3f, lift: vec3f, contrast: f32, saturation: f32, gamma: f32, table_side: f32 }

// The table is a row of squares. Red rises across each, green down it, and blue from one to the next.
fn look_up(color: vec3f, side: f32) -> vec3f {
    let at = saturate(color) * (side - 1.0);
    let uv = (vec2f(at.r + floor(at.b) * side, at.g) + 0.5) / vec2f(side * side, side);
    return mix(layer(0u, uv).rgb, layer(0u, uv + vec2f(1.0 / side, 0.0)).rgb, fract(at.b));
}

fn graded(given: vec3f, params: Params) -> vec3f {
    var color = given * params.gain;
    color += params.lift * saturate(1.0 - color);
    color = (color - 0.5) * params.contrast + 0.5;
    color = mix(vec3f(dot(color, vec3f(0.2126, 0.7152, 0.0722))), color, params.saturation);
    color = pow(max(color, vec3f(1e-12)), vec3f(1.0 / max(params.gamma, 0.01)));
    if params.table_side > 1.0 {
        color = look_up(color, params.table_side);
    }
    return color;
}

fn fragment(pixel: Pixel, params: Params) -> vec4f {
    // Only on a transparent background is there light that covers nothing.
    let color = graded(pixel.color.rgb + glow, params);
    glow = select(vec3f(0.0), color, any(glow > vec3f(0.0)));
    return vec4f(color, pixel.color.a);
}
