//! Puts particles on each camera's list.

use std::sync::Arc;

use bevy_ecs::prelude::*;
use glam::Vec4Swizzles;

use super::{
    Emitter, Particles,
    chunk::{Chunk, FEW},
    flock::Flock,
    motion::{Flight, Particle, STEPS, Step},
};
use crate::{
    asset::Handle,
    math::{Affine2, Mat2, Rect, Vec2, Vec4, unit_vector},
    parallel::{self, JOB_SIZE},
    render::{DrawList, MaskId, Part, Pen, Placements, Plane, Quad, Run, SortKey, Surface, Textures, YSort},
};

/// The straight pieces of a trail.
const PIECES: usize = 6;
/// An emitter with this many chunks is worth a draw call for each.
const VAST: usize = 16;

/// Makes a quad of each of one emitter's particles, in one view.
#[derive(Clone)]
struct Mould {
    steps: Arc<[Step; STEPS]>,
    /// Each frame, at the origin.
    frames: Arc<[Quad]>,
    /// From the particles' space to the world.
    world: Affine2,
    opacity: f32,
    faces_motion: bool,
    plays_frames: bool,
}

/// How one emitter's particles are drawn in one view.
struct Brush<'a> {
    emitter: &'a Emitter,
    mould: Mould,
    key: SortKey,
    mask: MaskId,
    plane: Plane,
    /// It is there if each particle has a plane of its own.
    flock: Option<Box<Flock>>,
    /// What the view shows, in the particles' space.
    seen: Rect,
    /// How far from its position one of scale 1 can reach.
    reach: f32,
    is_vast: bool,
}

pub(super) fn bake(
    emitters: Query<(Entity, &Emitter, &Particles, (Option<&Surface>, Option<&YSort>))>,
    placements: Placements,
    mut list: ResMut<DrawList>,
    mut textures: ResMut<Textures>,
) {
    let plain = Handle::default();
    for list in list.views_mut().iter_mut().filter(|_| !emitters.is_empty()) {
        let brushes = emitters.iter().filter(|(_, _, particles, _)| !particles.chunks.is_empty()).filter_map(
            |(entity, emitter, particles, (surface, y_sort))| {
                let (placed, sprite, steps) = (
                    placements.get(entity, &list.view, list.camera.layers)?,
                    &emitter.sprite,
                    particles.steps.clone()?,
                );
                let material = surface.map_or(&plain, |surface| &surface.0);
                let count = textures.prepare(&sprite.image, sprite.cut)?.count();
                let numbers = if emitter.frames.is_empty() {
                    sprite.frame..sprite.frame.saturating_add(1)
                } else {
                    emitter.frames.clone()
                };
                let frames = numbers.take(count as usize).map(|frame| {
                    let quad = sprite
                        .bake(&textures.prepare_cel(&sprite.image, sprite.cut, frame, material)?, Affine2::IDENTITY);
                    Some(Quad { look: if placed.unlit { quad.look.unlit() } else { quad.look }, ..quad })
                });
                let frames = frames.collect::<Option<Arc<[_]>>>().filter(|frames| !frames.is_empty())?;
                let corner =
                    frames.iter().flat_map(Quad::vertices).fold(0.0, |far: f32, corner| far.max(corner.length()));
                let reach = corner * emitter.scales.iter().map(|scale| scale.abs()).reduce(f32::max).unwrap_or(1.0);
                let world = if emitter.local { placed.world } else { Affine2::from_translation(placed.shift) };
                let (key, mask, plane) = (
                    placements.key(entity, &list.view)?,
                    placements.mask(entity),
                    placements.plane(entity, &list.view),
                );
                let flock = Flock::new(emitter, (&plane, placed.world.translation), y_sort, &list.view).map(Box::new);
                let seen = flock.as_ref().map_or_else(|| plane.seen(&list.view), |flock| flock.seen(emitter, reach))?;
                let seen = seen.transformed(world.inverse());
                let Emitter { faces_motion, plays_frames, .. } = *emitter;
                let mould = Mould { steps, frames, world, opacity: placed.opacity, faces_motion, plays_frames };
                Some((
                    Brush {
                        emitter,
                        mould,
                        key,
                        mask,
                        plane,
                        flock,
                        seen,
                        reach,
                        is_vast: particles.chunks.len() >= VAST,
                    },
                    particles,
                ))
            },
        );
        let mut brushes: Vec<_> = brushes.collect();
        brushes.sort_by_key(|(brush, _)| brush.key);

        // Small emitters share a run.
        let (mut jobs, mut filled) = (Vec::<Vec<_>>::new(), JOB_SIZE);
        for (brush, chunk) in
            brushes.iter().flat_map(|(brush, particles)| particles.chunks.iter().map(move |chunk| (brush, chunk)))
        {
            let count = chunk.len();
            if !chunk.bounds().overlaps(brush.near(chunk)) {
                list.culled += count;
                continue;
            } else if brush.can_defer(chunk) {
                jobs.push(vec![(brush, chunk)]);
                filled = JOB_SIZE;
                continue;
            } else if filled + count > JOB_SIZE {
                jobs.push(Vec::new());
                filled = 0;
            }
            filled += count;
            jobs.last_mut().expect("there is one now").push((brush, chunk));
        }
        parallel::for_each(jobs.iter().zip(list.add_runs(jobs.len())), |(job, run)| match job[..] {
            [(brush, chunk)] if brush.can_defer(chunk) => brush.defer(chunk, run),
            _ => job.iter().for_each(|(brush, chunk)| match &brush.flock {
                Some(flock) => brush.draw_apart(chunk, flock, run),
                None => {
                    run.draw(brush.key, |pen| brush.draw(chunk, pen.with_mask(brush.mask).with_plane(&brush.plane)))
                }
            }),
        });
    }
}

impl Brush<'_> {
    /// Where one of a chunk's particles must be to show.
    fn near(&self, chunk: &Chunk) -> Rect {
        let ((min, max, scale), Emitter { trail, gravity, drag, .. }) = (chunk.extremes(), self.emitter);
        let speed = min.abs().max(max.abs()).zw().length() + gravity.length() * trail;
        let behind = if *trail > 0.0 { speed * trail * (drag.max(0.0) * trail).min(20.0).exp() } else { 0.0 };
        self.seen.grown(self.reach * scale + behind)
    }

    /// Whether a chunk is large, simple and nearly all in view, so that it is best baked as it is sent.
    fn can_defer(&self, chunk: &Chunk) -> bool {
        let bounds = chunk.bounds();
        let is_seen = || self.near(chunk).intersection(bounds).size().cmpge(bounds.size() * 0.75).all();
        let is_simple = || self.mask == MaskId::NONE && self.plane == Plane::GROUND && self.flock.is_none();
        chunk.len() >= FEW && self.emitter.trail <= 0.0 && is_simple() && is_seen()
    }

    fn defer(&self, chunk: &Chunk, run: &mut Run) {
        let (mould, own) = (self.mould.clone(), chunk.clone());
        run.defer(chunk.len(), self.key, move |pen| mould.draw(&own, |_| true, pen));
        if self.is_vast && self.mould.is_usual(chunk) {
            run.drift(chunk.drift(self.mould.frames[0]), self.mould.steps.map(|step| (step.scale, step.tint)));
        }
    }

    fn draw(&self, chunk: &Chunk, pen: &mut Pen) {
        let (near, emitter) = (self.near(chunk), self.emitter);
        let is_shown = |particle: &Particle| near.contains(particle.position());
        if emitter.trail > 0.0 {
            let back = Flight::new(emitter, -emitter.trail / PIECES as f32);
            let shown = chunk.particles(&self.mould.steps).filter(is_shown);
            return shown.for_each(|particle| {
                let head = self.mould.quad(&particle);
                self.draw_trail(&particle, (head, Vec2::ZERO), &back, pen);
                pen.quad(self.mould.finish(head));
            });
        }
        self.mould.draw(chunk, is_shown, pen);
    }

    /// Draws each particle on its own plane, and at its own place in the order.
    fn draw_apart(&self, chunk: &Chunk, flock: &Flock, run: &mut Run) {
        let (near, emitter) = (self.near(chunk), self.emitter);
        let back = (emitter.trail > 0.0).then(|| Flight::new(emitter, -emitter.trail / PIECES as f32));
        for particle in chunk.particles(&self.mould.steps).filter(|particle| near.contains(particle.position())) {
            let (head, place) = (self.mould.quad(&particle), self.mould.world.transform_point2(particle.position()));
            let (quad, height) = (self.mould.finish(head).moved(flock.shift), Flock::height(emitter, particle.age));
            if back.is_some() || flock.shows(place, height, quad.bounds()) {
                let (plane, key) = flock.place(place, height, self.key);
                run.draw(key, |pen| {
                    pen.with_mask(self.mask);
                    if let Some(back) = &back {
                        self.draw_trail(&particle, (head, flock.shift), back, pen.with_plane(&flock.path(height)));
                    }
                    pen.with_plane(&plane).quad(quad);
                });
            }
        }
    }

    /// The path is worked out backwards, and shows the middle column of the frame, narrowing and fading.
    fn draw_trail(&self, particle: &Particle, (head, shift): (Quad, Vec2), back: &Flight, pen: &mut Pen) {
        let (mut motion, mut left) = (Vec4::from(particle.motion), (particle.age / particle.pace).min(f32::MAX));
        let column = Part { area: Rect::new(0.499, 0.0, 0.002, 1.0), uv: Rect::UNIT, repeats: [false; 2] };
        for piece in 0..PIECES {
            if left <= 0.0 {
                break;
            }
            let earlier =
                if left >= -back.seconds { back.apply(motion) } else { Flight::new(self.emitter, -left).apply(motion) };
            let (across, share) = (motion.xy() - earlier.xy(), 1.0 - (piece as f32 + 0.5) / PIECES as f32);
            let (down, [r, g, b, a]) =
                (across.normalize_or_zero().perp() * head.down.length() * share.sqrt(), head.tint);
            let tint = [r, g, b, (f32::from(a) * share) as u8];
            pen.part(
                self.mould.finish(Quad { across, down, origin: earlier.xy() - down / 2.0, tint, ..head }).moved(shift),
                column,
            );
            (motion, left) = (earlier, left + back.seconds);
        }
    }
}

impl Mould {
    /// The usual particle is upright, in the world, and has one frame, which is worth a loop of its own.
    fn is_usual(&self, chunk: &Chunk) -> bool {
        let is_upright = !self.faces_motion && !chunk.turned;
        is_upright && self.world == Affine2::IDENTITY && self.opacity == 1.0 && self.frames.len() == 1
    }

    #[inline]
    fn draw(&self, chunk: &Chunk, is_shown: impl Fn(&Particle) -> bool, pen: &mut Pen) {
        let (frame, steps) = (self.frames[0], &*self.steps);
        let shown = chunk.particles(steps).filter(is_shown);
        if self.is_usual(chunk) {
            pen.quads(shown.map(move |particle| place(&frame, &particle, particle.step(steps), None)));
        } else {
            pen.quads(shown.map(|particle| self.finish(self.quad(&particle))));
        }
    }

    #[inline(always)]
    fn quad(&self, particle: &Particle) -> Quad {
        let share = if self.plays_frames { particle.age } else { f32::from(particle.pick) / 65_536.0 };
        let frame = &self.frames[((share * self.frames.len() as f32) as usize).min(self.frames.len() - 1)];
        let heading = self.faces_motion.then(|| Vec4::from(particle.motion).zw().normalize_or(Vec2::X));
        let turn = (particle.angle != 0.0).then(|| unit_vector(particle.angle));
        let turn = turn.zip(heading).map(|(a, b)| a.rotate(b)).or(turn).or(heading);
        place(frame, particle, particle.step(&self.steps), turn)
    }

    #[inline(always)]
    fn finish(&self, mut quad: Quad) -> Quad {
        quad.tint[3] = (f32::from(quad.tint[3]) * self.opacity + 0.5) as u8;
        let (axes, origin) = (self.world.matrix2, self.world.transform_point2(quad.origin));
        Quad { across: axes * quad.across, down: axes * quad.down, origin, ..quad }
    }
}

#[inline(always)]
fn place(frame: &Quad, particle: &Particle, step: &Step, turn: Option<Vec2>) -> Quad {
    let scale = particle.scale * step.scale;
    let (mut edges, mut origin) = (Vec4::from((frame.across, frame.down)) * scale, frame.origin * scale);
    if let Some(turn) = turn {
        let axes = Mat2::from_cols(turn, turn.perp());
        (edges, origin) = (Vec4::from((axes * edges.xy(), axes * edges.zw())), axes * origin);
    }
    Quad {
        across: edges.xy(),
        down: edges.zw(),
        origin: origin + particle.position(),
        tint: step.tint,
        look: frame.look,
    }
}
