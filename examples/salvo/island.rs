//! The ground: one picture, drawn anew for each battle, which is solid wherever it is opaque.

use std::f32::consts::TAU;

use kineo::prelude::*;

use super::{
    FIELD, InBattle, Screen,
    art::{AQUA, Art, INK},
    tanks::STARTS,
};

/// The side of a frame of `props.png`, and the pixel of it that stands on the ground.
const PROP: u32 = 128;
const ROOT: IVec2 = ivec2(64, 110);

/// Each band of turf: its depth, and its colour.
const TURF: [(i32, Color); 4] =
    [(22, INK.with_alpha(0.35)), (15, Color::hex(0x17678a)), (10, Color::hex(0x1fa5b5)), (3, AQUA)];

pub fn plugin(app: &mut App) {
    app.add_systems(Update, wait.run_if(in_state(Screen::Loading)));
}

fn wait(art: Res<Art>, mut screen: ResMut<NextState<Screen>>) {
    if art.soil.get().is_some() && art.props.get().is_some() {
        screen.set(Screen::Title);
    }
}

pub fn raise(mut commands: Commands, (assets, art): (Res<Assets>, Res<Art>), mut random: ResMut<Random>) -> Result {
    let (soil, props) = art.soil.get().zip(art.props.get()).ok_or("the island's pictures have not loaded")?;
    let heights = skyline(&mut random);
    let mut ground = earth(&heights, &soil);
    // What is dug away leaves a dark wall behind it.
    let wall = Sprite::new(assets.add(ground.clone())).with_tint(Color::hex(0x6a5c8c));
    commands.spawn((wall.with_anchor(Anchor::TOP_LEFT), Layer(-1), InBattle));

    for _ in 0..5 {
        let x = random.range(400..1520);
        let (middle, radii) =
            (ivec2(x, heights[x as usize] as i32 + random.range(120..170)), uvec2(random.range(36..80), 24));
        for lobe in [middle, middle + ivec2(radii.x as i32, random.range(-16..16))] {
            ground.ellipse(lobe, radii + 5, Ink::Stain(INK.with_alpha(0.4))).ellipse(lobe, radii, Ink::ERASE);
        }
    }
    let mut planted = Image::filled(ground.size().x, ground.size().y, Color::TRANSPARENT);
    for x in (180..1740).step_by(58).filter(|&x| STARTS.iter().all(|start| (x as f32 - start).abs() > 105.0)) {
        let is_level = (heights[x - 24] - heights[x + 24]).abs() < 16.0;
        let frame = if is_level { random.range(1..4) } else { [0, 0, 1, 4, 4][random.range(0..5)] };
        if random.chance(0.66) {
            planted.blit_area(
                &props,
                Area::new(frame * PROP, 0, PROP, PROP),
                ivec2(x as i32, heights[x] as i32) - ROOT,
            );
        }
    }
    planted.blit(&ground, IVec2::ZERO);
    let image = assets.add(planted);
    commands.spawn((PixelCollider::new(image.clone()), Sprite::new(image).with_anchor(Anchor::TOP_LEFT), InBattle));
    Ok(())
}

/// The y of the ground at each x: rolling hills, a mountain between the tanks, and a shore at each end.
fn skyline(random: &mut Random) -> Vec<f32> {
    let waves = [(700.0, 30.0), (370.0, 17.0), (150.0, 4.0)].map(|wave| (wave, random.range(0.0..TAU)));
    let (peak, summit) = (random.range(860.0..1060.0), random.range(130.0..200.0));
    let height = |x: f32| {
        let hills: f32 = waves.iter().map(|((length, size), phase)| (x / length * TAU + phase).sin() * size).sum();
        let shore = (1.0 - x.min(FIELD.x - x) / 300.0).max(0.0).powi(2);
        540.0 + hills - summit * (-((x - peak) / 230.0).powi(2)).exp() + shore * 300.0
    };
    (0..FIELD.x as u32).map(|x| height(x as f32)).collect()
}

fn earth(heights: &[f32], soil: &Image) -> Image {
    let (size, tile) = (FIELD.as_ivec2(), soil.size().x as usize);
    let mut ground = Image::filled(size.x as u32, size.y as u32, Color::TRANSPARENT);
    for (x, y) in (0..size.x).step_by(tile).flat_map(|x| (0..size.y).step_by(tile).map(move |y| (x, y))) {
        ground.blit(soil, ivec2(x, y));
    }
    for y in 520..size.y {
        ground.rect(ivec2(0, y), ivec2(size.x, y), INK.with_alpha((y - 520) as f32 / 420.0));
    }
    for (x, &height) in (0..).zip(heights) {
        let (top, fringe) = (ivec2(x, height as i32), (x as f32 * 0.2).sin().abs());
        for (depth, color) in TURF {
            ground.line(top, top + IVec2::Y * (depth + (fringe * (depth / 3) as f32) as i32), color);
        }
        // The top pixel is only partly covered, which keeps the edge smooth.
        ground.line(ivec2(x, 0), top, Ink::ERASE).put(top, AQUA.with_alpha(1.0 - height.fract()));
    }
    ground
}
