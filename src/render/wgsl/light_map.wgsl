// The light on flat, matt surfaces.
@group(2) @binding(0) var light_map: texture_2d<f32>;

fn flat_light(target_pixel: vec2f) -> vec3f {
    return textureSampleLevel(light_map, bilinear, target_pixel * view.to_map.xy + view.to_map.zw, 0.0).rgb;
}
