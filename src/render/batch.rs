//! Copies quads to the pool in order, and finds the stretches that one draw call can take.

use std::{
    ops::Range,
    sync::atomic::{AtomicBool, Ordering},
};

use super::{Look, Quad, Textures, ViewList, order::Piece, radix::Item};
use crate::{
    camera::Filter,
    gpu::{BufferPool, Gpu, PoolRange},
    parallel,
};

/// What must be the same for all the quads of one draw call.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct State {
    pub array: u32,
    pub blend: u8,
}

pub(super) struct Batch {
    pub state: State,
    pub quads: Range<u32>,
}

/// Quads of one view in one range of the pool. A view has several only if no buffer can hold it all.
pub(super) struct Upload {
    pub view: usize,
    pub range: PoolRange,
    pub batches: Vec<Batch>,
    /// The quads whose opaque parts are drawn first.
    pub occluders: Range<u32>,
    /// Whether none of the quads is nearest-filtered or a silhouette.
    pub plain: bool,
}

impl Upload {
    pub fn quads(&self) -> u32 {
        self.batches.last().map_or(0, |batch| batch.quads.end)
    }
}

/// Sends one view's quads on their way.
pub(super) fn upload(
    (view, list): (usize, &ViewList),
    textures: &Textures,
    gpu: &Gpu,
    pool: &mut BufferPool,
    encoder: &mut wgpu::CommandEncoder,
    uploads: &mut Vec<Upload>,
) {
    let most = (BufferPool::max_range(gpu) as usize / size_of::<Quad>()).max(super::Run::MAX_LEN);
    let pieces: Vec<_> = list.pieces().collect();
    let mut rest = &pieces[..];
    while !rest.is_empty() {
        let (mut taken, mut count) = (0, 0);
        while let Some(piece) = rest.get(taken).filter(|piece| count + piece.len() <= most) {
            (taken, count) = (taken + 1, count + piece.len());
        }
        let pieces = rest.split_off(..taken).expect("no more were counted than there are");

        let range = pool.allocate(gpu, (count * size_of::<Quad>()) as u64);
        let copied =
            pool.write(encoder, &range).map(|mut staging| copy(list, pieces, count, textures, staging.slice(..)));
        let occluders = super::occlusion::choose(pieces, count, &textures.rows, &list.view);
        let (batches, plain) = copied.unwrap_or_default();
        uploads.push(Upload { view, range, batches, occluders, plain: plain && list.camera.filter == Filter::Linear });
    }
}

/// Returns the batches, and whether every look is plain.
fn copy(
    list: &ViewList,
    pieces: &[Piece],
    count: usize,
    textures: &Textures,
    staging: wgpu::WriteOnly<[u8]>,
) -> (Vec<Batch>, bool) {
    let (mut free, _) = staging.into_chunks::<{ size_of::<Quad>() }>();
    let sources: Vec<_> = list.runs().iter().map(|run| &run.quads[..]).collect();
    let mut changes: Vec<Vec<(usize, State)>> = vec![Vec::new(); pieces.len()];
    let jobs = pieces.iter().zip(&mut changes).map(|(piece, changes)| (*piece, changes, free.split_off(..piece.len())));
    let plain = AtomicBool::new(true);
    parallel::for_each(count, jobs, |(piece, changes, target)| {
        let mut target = target.expect("the range was made for these pieces");
        let mut flags = Look::SOLID;
        match piece {
            Piece::Straight(quads) => {
                target.copy_from_slice(bytemuck::cast_slice(quads));
                flags = quads.iter().fold(flags, |flags, quad| flags.or(quad.look));
            }
            Piece::Gathered(items, _) => flags = gather(items, &sources, target),
        }
        plain.fetch_and(flags.is_plain(), Ordering::Relaxed);
        // Usually every image is in one array and nothing blends differently, so the first quad speaks for all.
        let uniform = flags.blend_state() == 0 && textures.atlas.arrays.iter().flatten().count() == 1;
        for index in 0..if uniform { 1 } else { piece.len() } {
            let look = piece.quad(index).look;
            let state =
                State { array: textures.rows.get(look.row()).map_or(0, |row| row.array), blend: look.blend_state() };
            if changes.last().is_none_or(|&(_, last)| last != state) {
                changes.push((index, state));
            }
        }
    });

    let (mut batches, mut offset) = (Vec::<Batch>::new(), 0);
    for (piece, changes) in pieces.iter().zip(changes) {
        for (index, state) in changes {
            let start = (offset + index) as u32;
            match batches.last_mut() {
                Some(last) if last.state == state => continue,
                Some(last) => last.quads.end = start,
                None => {}
            }
            batches.push(Batch { state, quads: start..count as u32 });
        }
        offset += piece.len();
    }
    (batches, plain.into_inner())
}

/// Copies the quads that `items` name, and returns their looks' flags.
fn gather(items: &[Item], runs: &[&[Quad]], target: wgpu::WriteOnly<[[u8; size_of::<Quad>()]]>) -> Look {
    items.iter().zip(target).fold(Look::SOLID, |flags, (item, target)| {
        let quad = &runs[item.run()][item.index()];
        target.write(*bytemuck::cast_ref(quad));
        flags.or(quad.look)
    })
}
