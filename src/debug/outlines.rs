//! Lines around what each camera draws, its lights, its occluders and its colliders.

use bevy_ecs::prelude::*;

use crate::{
    Color,
    camera::{Camera, Layer, View},
    light::Casters,
    math::{Affine2, Rect, Vec2, sides},
    render::{Beam, DrawList, Drawable, Look, Mask, MaskId, Quad, Setting, SortKey, Textures},
    shape::Shape,
};

/// More would hide the game, and slow it.
const MOST_QUADS: usize = 10_000;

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
        let walls = casters.iter().flat_map(|casters| casters.outlines(view.bounds())).flat_map(|ring| sides(ring));
        let lines = quads.map(|line| (line, 1.0, 0x4fd6c4)).chain(walls.map(|line| (line, 2.0, 0xff4f9b)));
        #[cfg(feature = "physics")]
        let lines = lines.chain(physics.iter().flat_map(|physics| super::colliders::lines(physics, view.bounds())));
        let lamps = own
            .lamps()
            .iter()
            .filter(|lamp| !matches!(lamp.beam, Beam::Directional(_)))
            .map(|lamp| (lamp.position.truncate(), lamp.ground_radius()));
        (*view, Vec::from_iter(lines), Vec::from_iter(lamps))
    });

    for (view, lines, lamps) in Vec::from_iter(drawings) {
        let to_pixels = Affine2::from_mat2_translation(view.axes(), view.pixels().center())
            * Affine2::from_translation(-view.center());
        let overlay = list.overlay();
        let (base, mask) = (
            Setting::new(&overlay.view),
            overlay.add_mask(&Mask::rect(view.pixels()), Affine2::IDENTITY, MaskId::NONE, &mut textures),
        );
        overlay.draw(view.pixels(), SortKey::one_frame(Layer(127), 0), |pen| {
            pen.with_mask(mask);
            for (ends, width, color) in lines {
                let [a, b] = ends.map(|end| to_pixels.transform_point2(end));
                let down = (b - a).normalize_or_zero().perp() * width;
                pen.quad(Quad {
                    across: b - a,
                    down,
                    origin: a - down / 2.0,
                    tint: Color::hex(color).with_alpha(0.8).to_bytes(),
                    look: Look::SOLID,
                });
            }
            for (center, radius) in lamps {
                let (at, color) = (to_pixels * Affine2::from_translation(center), Color::hex(0xffd166));
                Shape::circle(radius).outlined(view.pixel_size(), color).draw(pen, &base.with(at, Look::SOLID, 1.0));
                pen.quad(Quad::covering(
                    Rect::centered(at.translation, Vec2::splat(5.0)),
                    color.to_bytes(),
                    Look::SOLID,
                ));
            }
        });
    }
}
