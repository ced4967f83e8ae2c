//! Lines around what each camera draws, its lights, its occluders and its colliders.

use bevy_ecs::prelude::*;

use crate::{
    Color,
    camera::{Camera, Layer, View},
    light::Casters,
    math::{Affine2, Rect, Vec2, Vec3, sides, vec2},
    render::{Beam, DrawList, Look, Mask, MaskId, Quad, SortKey, Textures},
};

/// More would hide the game, and slow it.
const MOST_QUADS: usize = 10_000;
/// Of the circle around a light.
const SIDES: usize = 64;
const LIGHT: u32 = 0xffd166;

pub fn draw(
    mut list: ResMut<DrawList>,
    mut textures: ResMut<Textures>,
    cameras: Query<(&Camera, &View)>,
    casters: Option<Res<Casters>>,
    #[cfg(feature = "physics")] physics: Option<Res<crate::physics::Physics>>,
) {
    // An effect may have sent a camera's list to an image, so the entity says where it shows.
    let shown = list.views().iter().filter_map(|own| Some((own, cameras.get(own.entity).ok()?)));
    let mut shown: Vec<_> = shown.filter(|(_, (camera, _))| camera.is_on_screen()).collect();
    // Of a camera's lists, keep the first that has something on it. With none, there may still be colliders to show.
    shown.dedup_by(|next, kept| {
        let same = next.0.entity == kept.0.entity;
        if same && kept.0.is_empty() {
            *kept = *next;
        }
        same
    });
    let drawings = shown.into_iter().map(|(own, (_, view))| {
        let quads = own
            .outlines()
            .take(MOST_QUADS)
            .flat_map(|corners| (0..4).map(move |side| [corners[side], corners[(side + 1) % 4]]));
        let walls = casters.iter().flat_map(|casters| casters.outlines(view.bounds())).flat_map(sides);
        let lines = walls.map(|line| (line, 2.0, 0xff4f9b));
        #[cfg(feature = "physics")]
        let lines = lines.chain(physics.iter().flat_map(|physics| super::colliders::lines(physics, view.bounds())));
        let lamps = own
            .lamps()
            .iter()
            .filter(|lamp| !matches!(lamp.beam, Beam::Directional(_)))
            .map(|lamp| (lamp.position, lamp.ground_radius()));
        let circles = lamps.clone().flat_map(|(center, radius)| {
            let corner = move |index| {
                center.truncate()
                    + Vec2::from_angle((index as f32 + 0.5) / SIDES as f32 * std::f32::consts::TAU) * radius
            };
            (0..SIDES).map(move |index| ([corner(index), corner(index + 1)], 1.0, LIGHT))
        });
        let flat = lines
            .chain(circles.take(MOST_QUADS * 4))
            .map(|(ends, width, color)| (ends.map(|end| end.extend(0.0)), width, color));
        let lines = quads.map(|line| (line, 1.0, 0x4fd6c4)).chain(flat);
        (*view, Vec::from_iter(lines), Vec::from_iter(lamps.map(|lamp| lamp.0)))
    });

    for (view, lines, lamps) in Vec::from_iter(drawings) {
        let to_clip = view.clip_matrix();
        let to_pixels = |point: Vec3| {
            let clip = to_clip * (point - view.center().extend(0.0)).extend(1.0);
            (clip.z < clip.w)
                .then(|| vec2(clip.x, -clip.y) / clip.w * view.pixels().size() / 2.0 + view.pixels().center())
        };
        let overlay = list.overlay();
        let mask = overlay.add_mask(&Mask::rect(view.pixels()), Affine2::IDENTITY, MaskId::NONE, &mut textures);
        overlay.draw(view.pixels(), SortKey::one_frame(Layer(127), 0), |pen| {
            pen.with_mask(mask);
            for (ends, width, color) in lines {
                let [Some(a), Some(b)] = ends.map(to_pixels) else { continue };
                let down = (b - a).normalize_or_zero().perp() * width;
                pen.quad(Quad {
                    across: b - a,
                    down,
                    origin: a - down / 2.0,
                    tint: Color::hex(color).with_alpha(0.8).to_bytes(),
                    look: Look::SOLID,
                });
            }
            for center in lamps.into_iter().filter_map(to_pixels) {
                pen.quad(Quad::covering(
                    Rect::centered(center, Vec2::splat(5.0)),
                    Color::hex(LIGHT).to_bytes(),
                    Look::SOLID,
                ));
            }
        });
    }
}
