// All that a custom shader can name. `docs/shaders.md` describes it.

struct Pixel {
    color: vec4f,
    uv: vec2f,
    world: vec2f,
    screen: vec2f,
    size: vec2f,
    time: f32,
}

var<private> normal: vec3f;
var<private> glow: vec3f;

fn picture(uv: vec2f) -> vec4f {
    return straight(picture_premultiplied(uv));
}

fn picture_premultiplied(uv: vec2f) -> vec4f {
    return frame_at(here.row, (uv - here.part.xy) / here.part.zw);
}

fn layer(index: u32, uv: vec2f) -> vec4f {
    if index >= layer_count() {
        return vec4f(0.0);
    }
    return straight(layer_at(index, uv));
}
