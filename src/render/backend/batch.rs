//! Copies quads to the pool in order, and finds the stretches that one draw call can take.

use std::ops::Range;

use bytemuck::Zeroable;
use glam::{BVec4A, Vec4Swizzles};

use super::kept::Kept;
use crate::{
    gpu::{BufferPool, Gpu, PoolRange},
    image::Filter,
    math::Vec4,
    parallel,
    render::{
        Drift, Look, Quad, Run, ViewList,
        lighting::Classes,
        looks::{Looks, Texel},
        order::Piece,
        pen::Detail,
        plane::Lift,
        source::Features,
    },
};

/// How many quads are fetched together from where sorting left them.
const GATHERED: usize = 128;

/// What must be the same for all the quads of one draw call.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct State {
    pub kit: u32,
    pub blend: u8,
    pub class: u8,
    /// Whether they are relief, which in perspective writes its depth.
    pub solid: bool,
}

#[derive(Clone)]
pub struct Batch {
    pub state: State,
    /// What any of its quads needs.
    pub features: Features,
    pub quads: Range<u32>,
}

/// Quads of one view in one range of the pool. A view has several only if no buffer can hold it all.
pub struct Upload {
    pub view: usize,
    pub place: Place,
    /// How many were sent in this frame.
    pub bytes: usize,
    /// Their lifts, if they are drawn in space.
    pub lifts: Option<PoolRange>,
    pub batches: Vec<Batch>,
    /// The quads whose opaque parts are drawn first.
    pub occluders: Range<u32>,
}

pub enum Place {
    Own(PoolRange),
    /// The key of some motes, and where their drift is among the details.
    Kept(usize, u32),
}

impl Upload {
    pub fn quads(&self) -> u32 {
        self.batches.last().map_or(0, |batch| batch.quads.end)
    }

    pub fn into_ranges(self) -> impl Iterator<Item = PoolRange> {
        if let Place::Own(range) = self.place { Some(range) } else { None }.into_iter().chain(self.lifts)
    }
}

/// Tells what the quads of one view need.
pub struct Sorter<'a> {
    list: &'a ViewList,
    looks: &'a Looks,
    details: &'a [Texel],
    classes: &'a Classes,
    runs: Vec<&'a [Quad]>,
    /// The square of a screen pixel's side, in the world.
    pixel_area: f32,
}

impl<'a> Sorter<'a> {
    pub fn new(list: &'a ViewList, looks: &'a Looks, details: &'a [Texel], classes: &'a Classes) -> Self {
        let runs = list.runs().iter().map(|run| &run.quads[..]).collect();
        Self { list, looks, details, classes, runs, pixel_area: list.view.pixel_size().powi(2) }
    }

    /// Copies a piece, and returns its batches, counted from its first quad.
    fn copy(&self, piece: Piece, mut target: wgpu::WriteOnly<[[u8; size_of::<Quad>()]]>) -> Vec<Batch> {
        if let Piece::Straight(run) = piece
            && let Some(made) = run.made()
        {
            return self.copy(Piece::Straight(&made), target);
        }
        // Usually every quad needs the same, and then one look at each is enough, while it is in hand.
        let least = &self.looks.least[..];
        let survey = |(flags, shrunk): (Look, BVec4A), quad: &Quad| {
            (flags.or(quad.look), shrunk | self.shrunk(quad, least.get(quad.look.plain_row()).unwrap_or(&Vec4::ZERO)))
        };
        let start = (Look::SOLID, BVec4A::FALSE);
        let (flags, shrunk) = match piece {
            Piece::Straight(run) => {
                target.copy_from_slice(bytemuck::cast_slice(&run.quads));
                run.quads.iter().fold(start, survey)
            }
            // With nothing else in the loop that gathers, many reads from memory are under way at once.
            Piece::Gathered(items, _) => items.chunks(GATHERED).fold(start, |sum, items| {
                let mut room = [Quad::zeroed(); GATHERED];
                let quads = &mut room[..items.len()];
                quads.iter_mut().zip(items).for_each(|(quad, item)| *quad = self.runs[item.run()][item.index()]);
                target.split_off(..items.len()).expect("it is as long").copy_from_slice(bytemuck::cast_slice(quads));
                quads.iter().fold(sum, survey)
            }),
        };
        let odd = self.odd(flags);
        if self.looks.uniform && flags.blend_state() == 0 && self.classes.layers.len() == 1 {
            let detailed =
                if flags.detail().is_some() { self.detailed_features(piece) } else { self.looks.needs[0].features };
            let features = detailed | odd | Features::MIPMAPS.when(shrunk.any());
            if !features.contains(Features::RELIEF) {
                return vec![Batch { state: State::default(), features, quads: 0..piece.len() as u32 }];
            }
        }

        let (mut batches, mut last) = (Vec::<Batch>::new(), None);
        for index in 0..piece.len() {
            let (quad, class) = (piece.quad(index), self.classes.class(|| piece.layer(index)));
            let header = quad.look.detail().and_then(|at| self.details.get(at));
            // Neighbours are mostly alike, but for where their details are.
            let kind = header.map_or((quad.look, 0, false, class), |header| {
                (quad.look.detailed(0), header[0], header[1] != 0, class)
            });
            let (kit, features, least) = match last.filter(|&(last, _)| last == kind) {
                Some((_, needs)) => needs,
                None => last.insert((kind, self.needs(quad.look, header))).1,
            };
            let (blend, quads) = (quad.look.blend_state(), index as u32..index as u32 + 1);
            let features = features | odd | Features::MIPMAPS.when(self.shrunk(quad, &least).any());
            append(
                &mut batches,
                Batch {
                    state: State { kit, blend, class, solid: features.contains(Features::RELIEF) },
                    features,
                    quads,
                },
            );
        }
        batches
    }

    /// The batch of a run's `count` motes, any of which may have shrunk.
    fn drifting(&self, run: &Run, Drift { quad: Quad { look, .. }, .. }: &Drift, count: u32) -> Batch {
        let ((kit, features, least), class) = (self.needs(*look, None), self.classes.class(|| run.keys.layer(0)));
        let features = features | self.odd(*look) | Features::DRIFT | Features::MIPMAPS.when(least != Vec4::ZERO);
        Batch { state: State { kit, blend: look.blend_state(), class, solid: false }, features, quads: 0..count }
    }

    fn odd(&self, flags: Look) -> Features {
        Features::ODD.when(!flags.is_plain() || self.list.camera.filter == Filter::Nearest)
    }

    /// What a piece needs, where only the quads with details differ.
    fn detailed_features(&self, piece: Piece) -> Features {
        let (mut features, mut last, mut count) = (Features::empty(), None, 0);
        let visit = |quad: &Quad| {
            let Some(header) = quad.look.detail().and_then(|at| self.details.get(at)) else { return };
            let kind = (quad.look.detailed(0), header[0], header[1] != 0);
            let (_, own, least) = last
                .filter(|&(last, _)| last == kind)
                .map_or_else(|| last.insert((kind, self.needs(quad.look, Some(header)))).1, |known| known.1);
            (features, count) = (features | own | Features::MIPMAPS.when(self.shrunk(quad, &least).any()), count + 1);
        };
        match piece {
            Piece::Straight(run) => run.quads.iter().for_each(visit),
            Piece::Gathered(..) => (0..piece.len()).map(|index| piece.quad(index)).for_each(visit),
        }
        features | self.looks.needs[0].features.when(count < piece.len())
    }

    /// Whether each edge is shorter on the screen than `least` allows.
    #[inline]
    fn shrunk(&self, quad: &Quad, least: &Vec4) -> BVec4A {
        let edges = bytemuck::cast_ref::<_, [Vec4; 2]>(quad)[0];
        let squares = edges * edges;
        (squares + squares.yxwz()).cmplt(*least * self.pixel_area)
    }

    /// A look's kit and features, and the squares of the sizes below which it needs mipmaps too.
    #[inline]
    fn needs(&self, look: Look, header: Option<&Texel>) -> (u32, Features, Vec4) {
        let detail = header.map(|&header| Detail::read(header));
        let row = detail.as_ref().map_or(look.row(), |detail| detail.row);
        let Some((needs, &least)) = self.looks.needs.get(row).zip(self.looks.least.get(row)) else {
            return Default::default();
        };
        let mut features = needs.features;
        if let Some(detail) = detail {
            features |= detail.features | Features::MIPMAPS.when(detail.stretched && least != Vec4::ZERO);
            if let Some(lamps) = detail.lamps.filter(|_| features.contains(Features::LIGHT)) {
                features = (features - Features::LAMPS) | lamps;
            }
        }
        (needs.kit, features - (Features::LIGHT | Features::LAMPS).when(!look.is_lit()), least)
    }
}

#[inline]
fn append(batches: &mut Vec<Batch>, batch: Batch) {
    match batches.last_mut() {
        Some(last) if last.state == batch.state => {
            last.features |= batch.features;
            last.quads.end = batch.quads.end;
        }
        _ => batches.push(batch),
    }
}

/// Sends one view's quads on their way. Its background can have an upload of its own.
pub fn upload(
    (view, background_apart): (usize, bool),
    sorter: &Sorter,
    gpu: &Gpu,
    (pool, kept): (&mut BufferPool, &mut Kept),
    encoder: &mut wgpu::CommandEncoder,
    uploads: &mut Vec<Upload>,
) {
    let most = (BufferPool::max_range(gpu) as usize / size_of::<Quad>()).max(Run::MAX_LEN);
    let pieces: Vec<_> = sorter.list.pieces().collect();
    let mut rest = &pieces[..];
    let in_space = sorter.list.is_in_space();
    let mut is_background = (background_apart || in_space) && sorter.list.background().is_some();
    let drifts = |piece: &Piece| !in_space && matches!(piece, Piece::Straight(run) if run.drift.is_some());
    while let Some(first) = rest.first() {
        if let (Piece::Straight(run @ Run { drift: Some((drift, at)), .. }), true) = (first, drifts(first)) {
            let (key, count, bytes) = kept.hold(&drift.motes, (gpu, encoder), pool);
            let (place, batches) = (Place::Kept(key, *at), vec![sorter.drifting(run, drift, count)]);
            uploads.push(Upload { view, place, bytes, lifts: None, batches, occluders: 0..0 });
            rest = &rest[1..];
            continue;
        }
        let (mut taken, mut count, most_pieces) = (0, 0, if is_background { 1 } else { usize::MAX });
        while let Some(piece) =
            rest.get(taken).filter(|piece| taken < most_pieces && !drifts(piece) && count + piece.len() <= most)
        {
            (taken, count) = (taken + 1, count + piece.len());
        }
        let pieces = rest.split_off(..taken).expect("no more were counted than there are");
        let in_space = !std::mem::take(&mut is_background) && in_space;

        let range = pool.allocate(gpu, (count * size_of::<Quad>()) as u64);
        let batches = pool.write(encoder, &range).map(|mut staging| copy(sorter, pieces, staging.slice(..)));
        let (place, bytes) =
            (Place::Own(range), count * (size_of::<Quad>() + size_of::<Lift>() * usize::from(in_space)));
        let mut upload =
            Upload { view, place, bytes, lifts: None, batches: batches.unwrap_or_default(), occluders: 0..0 };
        if in_space {
            upload.lifts =
                Some(super::space::upload(sorter.list, (pieces, count), &mut upload.batches, (gpu, encoder), pool));
        } else {
            upload.occluders = super::occlusion::choose(pieces, count, &sorter.looks.rows, &sorter.list.view.flat());
        }
        uploads.push(upload);
    }
}

fn copy(sorter: &Sorter, pieces: &[Piece], staging: wgpu::WriteOnly<[u8]>) -> Vec<Batch> {
    let (mut free, _) = staging.into_chunks::<{ size_of::<Quad>() }>();
    let mut found = vec![Vec::new(); pieces.len()];
    let jobs = pieces.iter().zip(&mut found).map(|(piece, found)| (*piece, found, free.split_off(..piece.len())));
    parallel::for_each(jobs, |(piece, found, target)| {
        *found = sorter.copy(piece, target.expect("the range was made for these pieces"));
    });

    let (mut batches, mut offset) = (Vec::new(), 0);
    for (piece, found) in pieces.iter().zip(found) {
        for batch in found {
            append(&mut batches, Batch { quads: batch.quads.start + offset..batch.quads.end + offset, ..batch });
        }
        offset += piece.len() as u32;
    }
    batches
}
