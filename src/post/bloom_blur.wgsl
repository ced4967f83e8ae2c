struct Params { threshold: f32, share: f32 }

// Four smooth samples, which weigh four texels along each axis by 1, 3, 3 and 1.
fn fragment(pixel: Pixel, params: Params) -> vec4f {
    let step = 0.75 / pixel.size;
    let sum = picture_premultiplied(pixel.uv - step) + picture_premultiplied(pixel.uv + step)
        + picture_premultiplied(pixel.uv + vec2f(step.x, -step.y))
        + picture_premultiplied(pixel.uv + vec2f(-step.x, step.y));
    let color = sum.rgb / 4.0;
    let brightest = max(color.r, max(color.g, color.b));
    glow = vec3f(0.0);
    return vec4f(color * max(brightest - params.threshold, 0.0) / max(brightest, 1e-6), params.share);
}
