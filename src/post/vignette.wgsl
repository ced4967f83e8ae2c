struct Params { color: vec4f, start: f32 }

fn fragment(pixel: Pixel, params: Params) -> vec4f {
    // From 0 in the middle to 1 in the corners.
    let outward = length(pixel.uv - 0.5) * sqrt(2.0);
    let share = smoothstep(0.0, 1.0, (outward - params.start) / max(1.0 - params.start, 1e-6)) * params.color.a;
    glow *= 1.0 - share;
    return vec4f(mix(pixel.color.rgb, params.color.rgb, share), pixel.color.a);
}
