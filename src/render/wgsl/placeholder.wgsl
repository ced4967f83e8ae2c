fn fragment(pixel: Pixel) -> vec4f {
    let square = vec2u(pixel.screen / 8.0);
    let bright = f32((square.x + square.y + 1u) % 2u);
    return vec4f(bright, 0.0, bright, pixel.color.a);
}
