struct Params { color: vec4f, patchiness: f32, scale: f32, drift: vec2f, band: vec2f }

fn random(cell: vec2i) -> f32 {
    let mixed = (bitcast<u32>(cell.x) * 0x8da6b343u) ^ (bitcast<u32>(cell.y) * 0xd8163841u);
    return f32(((mixed ^ (mixed >> 15u)) * 0x2c1b3c6du) >> 8u) / 16777216.0;
}

fn noise(at: vec2f) -> f32 {
    let cell = vec2i(floor(at));
    let ease = smoothstep(vec2f(0.0), vec2f(1.0), fract(at));
    let upper = mix(random(cell), random(cell + vec2i(1, 0)), ease.x);
    return mix(upper, mix(random(cell + vec2i(0, 1)), random(cell + vec2i(1, 1)), ease.x), ease.y);
}

fn fragment(pixel: Pixel, params: Params) -> vec4f {
    let at = (pixel.world - params.drift * pixel.time) / params.scale;
    // Each finer octave is turned, and lags behind, so that patches change as they go.
    let turned = mat2x2f(1.6, 1.2, -1.2, 1.6) * (at + params.drift * pixel.time * 0.4 / params.scale);
    let cloud = noise(at) * 0.55 + noise(turned) * 0.3 + noise(turned.yx * 2.3 + 7.0) * 0.15;
    let depth = smoothstep(0.0, 1.0, pixel.world.y * params.band.x + params.band.y);
    let share = saturate(params.color.a * depth * mix(1.0, smoothstep(0.2, 0.8, cloud) * 2.0, params.patchiness));
    glow *= 1.0 - share;
    let alpha = mix(pixel.color.a, 1.0, share);
    return vec4f(mix(pixel.color.rgb * pixel.color.a, params.color.rgb, share) / max(alpha, 1e-6), alpha);
}
