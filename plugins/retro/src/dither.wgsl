struct Params { count: f32, side: f32 }

fn rank(cell: vec2u) -> u32 {
    return (cell.x ^ cell.y) % 2u * 2u + cell.y % 2u;
}

fn fragment(pixel: Pixel, params: Params) -> vec4f {
    let cell = vec2u(pixel.screen / params.side);
    let threshold = (f32(rank(cell) * 4u + rank(cell / 2u)) + 0.5) / 16.0;
    let brightness = saturate(dot(pixel.color.rgb, vec3f(0.3, 0.6, 0.1)));
    let index = floor(brightness * (params.count - 1.0) + threshold);
    return vec4f(layer(0u, vec2f((index + 0.5) / params.count, 0.5)).rgb, pixel.color.a);
}
