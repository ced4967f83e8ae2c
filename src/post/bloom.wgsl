struct Params { intensity: f32 }

fn fragment(pixel: Pixel, params: Params) -> vec4f {
    glow += layer(0u, pixel.uv).rgb * params.intensity;
    return pixel.color;
}
