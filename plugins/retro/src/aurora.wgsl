fn fragment(pixel: Pixel) -> vec4f {
    let x = pixel.uv.x;
    let rays = 0.7 + 0.18 * sin(x * 90.0 + pixel.time + 4.0 * sin(x * 23.0)) + 0.12 * sin(x * 241.0 - pixel.time * 1.7);
    let height = pow(pixel.uv.y, 4.0 - 3.0 * rays) * (1.0 - smoothstep(0.88, 1.0, pixel.uv.y));
    let strength = height * rays * smoothstep(0.0, 0.25, min(x, 1.0 - x));
    return vec4f(layer(0u, vec2f(strength, 0.5)).rgb, min(strength * 2.0, 1.0));
}
