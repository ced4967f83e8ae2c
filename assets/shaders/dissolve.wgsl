struct Params { amount: f32, edge: vec4f }

// Burns the picture away, from the dark parts of the first layer to the light.
fn fragment(pixel: Pixel, params: Params) -> vec4f {
    let left = layer(0u, pixel.uv).r - params.amount;
    let alpha = pixel.color.a * smoothstep(0.0, 0.01, left);
    glow = params.edge.rgb * alpha * (1.0 - smoothstep(0.0, 0.08, left));
    return vec4f(pixel.color.rgb * smoothstep(0.0, 0.14, left), alpha);
}
