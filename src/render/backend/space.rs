//! What more it takes to draw a list in space: a lift for each quad, and the eye and the fog.

use bytemuck::{Pod, Zeroable};

use super::batch::Batch;
use crate::{
    camera::{DistanceFog, Falloff},
    gpu::{BufferPool, Gpu, PoolRange},
    math::{Vec3, Vec4},
    parallel,
    render::{ViewList, order::Piece, plane::Lift, source::Features},
};

/// `Space` in `bindings.wgsl`.
#[repr(C)]
#[derive(Clone, Copy, PartialEq, Pod, Zeroable)]
pub struct Space {
    eye: Vec4,
    right: Vec4,
    down: Vec4,
    fog_color: Vec4,
    fog: Vec4,
}

impl Space {
    pub fn new(list: &ViewList) -> Self {
        let mut space = Self { right: Vec4::X, down: Vec4::Y, ..Self::zeroed() };
        if let Some(frustum) = list.view.frustum() {
            space.eye = (Vec3::Z * frustum.target.z - frustum.forward * frustum.distance).extend(1.0);
            (space.right, space.down) = (frustum.right.extend(0.0), frustum.down.extend(0.0));
        }
        if let Some(DistanceFog { color, falloff }) = list.fog {
            let within =
                |value: f32, least: f32, most: f32| if value.is_nan() { 0.0 } else { value.clamp(least, most) };
            space.fog_color = color.to_rgb().extend(within(color.a, 0.0, 1.0));
            space.fog = match falloff {
                Falloff::Linear { start, end } => {
                    let [start, end] = [start, end].map(|distance| within(distance, -1e9, 1e9));
                    Vec4::new(start, (end - start).max(1e-6).recip(), 0.0, 0.0)
                }
                Falloff::Exponential(density) => Vec4::Z * within(density, 0.0, 1e6),
                Falloff::Squared(density) => Vec4::W * within(density, 0.0, 1e6),
            };
        }
        space
    }
}

/// Sends the lifts of the `count` quads in `pieces`, and has their batches drawn with them.
pub fn upload(
    list: &ViewList,
    (pieces, count): (&[Piece], usize),
    batches: &mut [Batch],
    (gpu, encoder): (&Gpu, &mut wgpu::CommandEncoder),
    pool: &mut BufferPool,
) -> PoolRange {
    for Batch { features, .. } in batches {
        // The light map holds only what falls on the ground, as it is seen from above.
        *features |=
            Features::SPACE | Features::MIPMAPS | Features::PIXEL_LIGHT.when(features.contains(Features::LIGHT_MAP));
        *features -= Features::LIGHT_MAP.when(list.view.frustum().is_some());
    }
    let range = pool.allocate(gpu, (count * size_of::<Lift>()) as u64);
    let Some(mut staging) = pool.write(encoder, &range) else { return range };
    let (mut free, _) = staging.slice(..).into_chunks::<{ size_of::<Lift>() }>();
    // An item's number counts the runs after the background's.
    let runs: Vec<_> = list.runs().iter().map(|run| &run.lifts[..]).collect();
    let bytes = |lifts: &[Lift], index: usize| bytemuck::cast(*lifts.get(index).unwrap_or(&Lift::GROUND));
    parallel::for_each(pieces.iter().map(|piece| (*piece, free.split_off(..piece.len()))), |(piece, target)| {
        let target = target.expect("the range was made for these pieces").into_iter();
        match piece {
            Piece::Straight(run) => target.enumerate().for_each(|(index, to)| to.write(bytes(&run.lifts, index))),
            Piece::Gathered(items, _) => {
                items.iter().zip(target).for_each(|(item, to)| to.write(bytes(runs[item.run()], item.index())));
            }
        }
    });
    range
}
