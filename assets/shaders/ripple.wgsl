struct Params { center: vec2f, age: f32 }

// A ring that spreads from a place in the world, and bends the picture as it goes.
fn fragment(pixel: Pixel, params: Params) -> vec4f {
    let away = pixel.world - params.center;
    let behind = (length(away) - params.age * 500.0) / 40.0;
    let bend = behind * exp(-behind * behind - params.age) * 40.0;
    return picture(pixel.uv + away / max(length(away), 1.0) * bend / pixel.size);
}
