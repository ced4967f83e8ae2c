//! Random scenes, against a small renderer that shares no code with the real one.

use kineo::glam::{DAffine2, DVec2, DVec4};

use crate::support::*;

const SIDE: u32 = 96;

struct Drawn {
    image: Image,
    sprite: Sprite,
    world: DAffine2,
    opacity: f64,
    /// Layer, z, root and place in the family.
    order: (i8, i32, usize, usize),
}

fn affine(transform: Transform) -> DAffine2 {
    DAffine2::from_scale_angle_translation(
        transform.scale.as_dvec2(),
        transform.rotation.into(),
        transform.position.as_dvec2(),
    )
}

/// Paints one pixel. Returns `None` where an edge is so near that a GPU may round either way.
fn paint(scene: &[Drawn], camera: DAffine2, pixel: DVec2) -> Option<DVec4> {
    let (mut below, mut certain) = (DVec4::new(0.1, 0.2, 0.3, 1.0), true);
    for Drawn { image, sprite, world, opacity, .. } in scene {
        let cell = (image.size() / uvec2(2, 1)).as_dvec2();
        let flip = DVec2::new(if sprite.flip_x { -1.0 } else { 1.0 }, if sprite.flip_y { -1.0 } else { 1.0 });
        let at = (world.inverse() * camera).transform_point2(pixel) * flip + sprite.anchor.as_dvec2() * cell;
        let (inside, nearest) = (at.min(cell - at).min_element(), sprite.filter == Some(Filter::Nearest));
        if inside.abs() < 0.02 || (nearest && inside > 0.0 && (at - at.round()).abs().min_element() < 0.01) {
            certain = false;
            continue;
        } else if inside < 0.0 {
            continue;
        }
        let texel = |at: DVec2| {
            let at = at.clamp(DVec2::ZERO, cell - 1.0).as_uvec2();
            let [r, g, b, a] =
                image.pixel(at.x + sprite.frame * cell.x as u32, at.y).map(|byte| f64::from(byte) / 255.0);
            DVec4::new(r * a, g * a, b * a, a)
        };
        let (corner, share) = ((at - 0.5).floor(), (at - 0.5) - (at - 0.5).floor());
        let row = |down: DVec2| texel(corner + down).lerp(texel(corner + down + DVec2::X), share.x);
        let texel = if nearest { texel(at.floor()) } else { row(DVec2::ZERO).lerp(row(DVec2::Y), share.y) };
        let tint = DVec4::new(sprite.tint.r.into(), sprite.tint.g.into(), sprite.tint.b.into(), 1.0);
        let above = texel * tint * f64::from(sprite.tint.a) * opacity;
        certain |= sprite.blend == Blend::Normal && above.w > 0.999;
        below = match sprite.blend {
            Blend::Normal => above + below * (1.0 - above.w),
            Blend::Add => (above + below).min(DVec4::ONE),
            Blend::Multiply => above * below + below * (1.0 - above.w),
            Blend::Screen => above + below - above * below,
        };
    }
    certain.then_some(below.with_w(1.0))
}

/// Two frames, each with a clear border, a soft rim and an opaque middle.
fn random_image(random: &mut Random) -> Image {
    let (width, height) = (random.range(8..24_u32), random.range(8..24_u32));
    let (hue, border) = (random.range(0.0..360.0), random.range(0..3));
    Image::from_fn(width * 2, height, |x, y| {
        let depth = (x % width).min(width - 1 - x % width).min(y).min(height - 1 - y);
        let alpha = (depth as f32 + 1.0 - border as f32) * 0.6;
        Color::hsv(hue + x as f32 * 6.0, 0.7, 1.0 - y as f32 / 40.0).with_alpha(alpha)
    })
}

fn check(seed: u64, count: usize, plain_share: f32) -> FrameStats {
    let (mut game, mut random) = (stage(SIDE, SIDE), Random::seeded(seed));
    let images: Vec<_> =
        (0..6).map(|_| random_image(&mut random)).map(|image| (game.add(image.clone()), image)).collect();
    let (pose, zoom) = (Transform::at(40.0, 55.0).with_rotation(random.range(0.1..1.4)), random.range(1.0..1.3));
    game.spawn((Camera::default().with_zoom(zoom).with_background(Color::rgb(0.1, 0.2, 0.3)), pose));
    let camera = affine(pose.with_scale(1.0 / zoom)) * DAffine2::from_translation(DVec2::splat(f64::from(SIDE) / -2.0));

    let (mut scene, mut last) = (Vec::<Drawn>::new(), Entity::PLACEHOLDER);
    for index in 0..count {
        let (handle, image) = random.pick(&images).unwrap().clone();
        let mut sprite = Sprite::new(handle).with_grid(2, 1).with_frame(random.range(0..2));
        sprite = sprite.with_anchor(random.point_in(Rect::UNIT)).with_flip(random.chance(0.3), random.chance(0.3));
        sprite.filter = random.chance(0.2).then_some(Filter::Nearest);
        let mut opacity = 1.0;
        if !random.chance(plain_share) {
            sprite.tint = Color::hsv(random.range(0.0..360.0), 0.4, 1.0).with_alpha(random.range(0.3..1.0));
            sprite.blend = *random.pick(&[Blend::Normal, Blend::Add, Blend::Multiply, Blend::Screen]).unwrap();
            opacity = random.range(0.5..1.0);
        }
        let parent = scene.last().filter(|_| random.chance(0.25));
        let area =
            if parent.is_some() { Rect::new(-9.0, -9.0, 18.0, 18.0) } else { Rect::new(-30.0, -20.0, 150.0, 150.0) };
        let place = Transform::from(random.point_in(area)).with_rotation(random.range(-7.0..7.0));
        // Nothing is shrunk, since this renderer has no mipmaps.
        let place = place.with_scale_xy(random.range(1.0..1.4), random.range(1.0..1.4));

        let mut entity = game.world().spawn((sprite.clone(), place, Opacity(opacity)));
        let (world, opacity, order) = if let Some(parent @ &Drawn { order: (layer, z, root, _), .. }) = parent {
            entity.insert(ChildOf(last));
            (parent.world * affine(place), parent.opacity * f64::from(opacity), (layer, z, root, index))
        } else {
            let (layer, z) = (random.range(-1..2), random.range(-2..3));
            entity.insert((Layer(layer), Z(z as f32)));
            (affine(place), opacity.into(), (layer, z, index, index))
        };
        last = entity.id();
        scene.push(Drawn { image, sprite, world, opacity, order });
    }
    scene.sort_by_key(|drawn| drawn.order);

    let (picture, mut compared) = (game.step(1).picture(), 0);
    for (x, y) in (0..SIDE).flat_map(|y| (0..SIDE).map(move |x| (x, y))) {
        if let Some(color) = paint(&scene, camera, DVec2::new(x.into(), y.into()) + 0.5) {
            assert_near(picture.pixel(x, y), Color::from(color.as_vec4()).to_bytes(), 4);
            compared += 1;
        }
    }
    assert!(compared > SIDE * SIDE * 2 / 3, "only {compared} pixels were clear of edges");
    game.stats()
}

#[test]
fn random_scenes_match_the_reference() {
    for seed in 0..4 {
        assert_eq!(check(seed, 80, 0.3).depth_calls, 0);
    }
}

#[test]
fn skipping_hidden_pixels_does_not_change_the_picture() {
    for seed in 4..7 {
        assert_eq!(check(seed, 1800, 0.85).depth_calls, 1);
    }
}
