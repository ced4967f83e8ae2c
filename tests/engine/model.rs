//! The lighting model on the CPU, as the manual gives it. It shares no code with the renderer.

use kineo::light::LightKind;

use crate::support::*;

fn rgb(color: Color) -> Vec3 {
    vec3(color.r, color.g, color.b)
}

/// The colour of an opaque surface at `point`, with unit normal `n`.
pub fn shade(lights: &[(Light, Transform)], material: &Material, texture: Color, point: Vec2, n: Vec3) -> Color {
    let (mut ambient, mut diffuse, mut specular) = (Vec3::ZERO, Vec3::ZERO, Vec3::ZERO);
    if lights.iter().all(|(light, _)| light.kind != LightKind::Ambient) {
        ambient = Vec3::ONE;
    }
    for (light, transform) in lights {
        let s = (Vec2::from_angle(transform.rotation) * light.tilt.cos()).extend(-light.tilt.sin());
        let offset = (transform.position - point).extend(light.height);
        let (d, mut l) = (offset.length(), offset.normalize());
        let window = if light.abrupt { 1.0 } else { (1.0 - (d / light.range).powi(4)).powi(2) };
        let a = if d > light.range { 0.0 } else { window / light.attenuation.dot(vec3(1.0, d, d * d)) };
        let strength = light.intensity
            * match light.kind {
                LightKind::Ambient => {
                    ambient += rgb(light.color) * light.intensity;
                    continue;
                }
                LightKind::Point => a,
                LightKind::Spot { inner, outer, falloff } => {
                    match (-s.dot(l), (inner / 2.0).cos(), (outer / 2.0).cos()) {
                        (c, _, outer) if c <= outer => 0.0,
                        (c, inner, _) if c > inner => a,
                        (c, inner, outer) => a * ((c - outer) / (inner - outer)).powf(falloff),
                    }
                }
                LightKind::Directional => {
                    l = -s;
                    1.0
                }
            };
        ambient += rgb(light.ambient) * strength;
        if n.dot(l) > 0.0 {
            let alignment = match material.highlight {
                Highlight::Blinn => n.dot((Vec3::Z + l).normalize()),
                Highlight::Phong => Vec3::Z.dot((-l).reflect(n)),
            };
            diffuse += rgb(light.color) * strength * n.dot(l);
            specular += rgb(light.specular.unwrap_or(light.color)) * strength * alignment.max(0.0).powf(material.power);
        }
    }
    let body = rgb(material.emissive) + rgb(material.ambient) * ambient + rgb(material.diffuse) * diffuse;
    (rgb(texture) * body + rgb(material.specular) * specular).extend(1.0).into()
}

/// A normal map of a dome, with green for up.
pub fn dome(side: u32) -> Image {
    Image::from_fn(side, side, |x, y| {
        let slope = middle(x, y) / side as f32 * 2.0 - 1.0;
        (vec3(slope.x, -slope.y, 0.7).normalize() * 0.5 + 0.5).extend(1.0).into()
    })
}

/// The normal that a texel of such a map stands for.
pub fn normal_of(texel: [u8; 4]) -> Vec3 {
    ((rgb(Color::from_bytes(texel)) * 2.0 - 1.0) * vec3(1.0, -1.0, 1.0)).normalize()
}
