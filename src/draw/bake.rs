//! Puts one frame's calls on the list of each camera.

use std::ops::Range;

use bevy_ecs::prelude::*;

use super::{Call, Calls, Style};
use crate::{
    asset::Handle,
    image::Image,
    math::{Affine2, Rect},
    parallel::{self, JOB_SIZE},
    render::{Cel, Cut, DrawList, Drawable, Mask, MaskId, Run, Setting, SortKey, Textures, ViewList},
    table::pieces,
};

pub(super) fn bake(calls: ResMut<Calls>, mut list: ResMut<DrawList>, mut textures: ResMut<Textures>) {
    let calls = calls.into_inner();
    for view in list.views_mut().iter_mut().filter(|_| calls.count > 0) {
        let clip = |style: &Style| {
            style.clip.map_or(MaskId::NONE, |area| {
                view.add_mask(&Mask::rect(area), Affine2::IDENTITY, MaskId::NONE, &mut textures)
            })
        };
        let masks: Vec<_> = calls.styles.iter().map(clip).collect();
        let mut baker = Baker { styles: &calls.styles, masks: &masks, view, textures: &mut textures };
        baker.sprites(calls);
        baker.drawables(calls.shapes.len(), |index| (&calls.shapes[index].0, &calls.shapes[index].1));
        baker.drawables(calls.models.len(), |index| (&calls.models[index].0, &calls.models[index].1));
        #[cfg(feature = "text")]
        baker.drawables(calls.texts.count(), |index| calls.texts.layout(index));
    }
    calls.held.retain(|image| {
        let (handle, last_drawn) = &mut calls.images[image.index()];
        if *last_drawn != calls.frame {
            *handle = Handle::default();
        }
        *last_drawn == calls.frame
    });
    calls.old = (calls.styles.split_off(1), std::mem::take(&mut calls.models));
    (calls.frame, calls.count) = (calls.frame + 1, 0);
    calls.sprite_calls.clear();
    calls.sprites.clear();
    calls.shapes.clear();
}

struct Baker<'a> {
    styles: &'a [Style],
    /// One for each style.
    masks: &'a [MaskId],
    view: &'a mut ViewList,
    textures: &'a mut Textures,
}

/// One call, on its way to a run.
struct Turn<'a> {
    index: usize,
    cel: Cel,
    world: Affine2,
    key: SortKey,
    mask: MaskId,
    /// What the view sees.
    bounds: Rect,
    run: &'a mut Run,
}

impl Baker<'_> {
    fn sprites(&mut self, Calls { sprite_calls, sprites, images, .. }: &Calls) {
        let wants = |index: usize| {
            let ((call, image), sprite) = (&sprite_calls[index], &sprites[index]);
            (call, &images[image.index()].0, sprite.cut, sprite.frame)
        };
        self.each((sprites.len(), JOB_SIZE), wants, |Turn { index, cel, world, key, mask, bounds, run }| {
            let quad = sprites[index].bake(&cel, world);
            let shows = quad.bounds().overlaps(bounds);
            match mask {
                _ if !shows => {}
                MaskId::NONE => run.push(quad, key),
                _ => run.draw(key, |pen| pen.with_mask(mask).quad(quad)),
            }
            shows
        });
    }

    fn drawables<'a, D: Drawable>(&mut self, count: usize, get: impl Fn(usize) -> (&'a Call, &'a D) + Sync) {
        let (base, white) = (Setting::new(&self.view.view), Handle::default());
        let wants = |index: usize| (get(index).0, get(index).1.image().unwrap_or(&white), Cut::WHOLE, 0);
        // A path can take a thousand times as long as a circle, so even a few hundred make several jobs.
        self.each(
            (count, (count / 16).clamp(32, JOB_SIZE)),
            wants,
            |Turn { index, cel, world, key, mask, bounds, run }| {
                let drawable = get(index).1;
                let shows = drawable.bounds(world).grown(base.pixel * 2.0).overlaps(bounds);
                if shows {
                    run.draw(key, |pen| drawable.draw(pen.with_mask(mask), &base.with(world, cel.look, 1.0)));
                }
                shows
            },
        );
    }

    /// Shares out `count` calls, in jobs of `job`. `wants` gives one with its frame, and `draw` says if it showed.
    fn each<'a>(
        &mut self,
        (count, job): (usize, usize),
        wants: impl Fn(usize) -> (&'a Call, &'a Handle<Image>, Cut, u32) + Sync,
        draw: impl Fn(Turn) -> bool + Sync,
    ) {
        let (styles, masks, bounds, layers) =
            (self.styles, self.masks, self.view.view.bounds(), self.view.camera.layers);
        // Returns how many showed, and whether any frame was not prepared.
        let fill = |indices: Range<usize>, run: &mut Run, textures: &Textures| {
            let (mut shown, mut missed) = (0, false);
            for index in indices {
                let (call, image, cut, frame) = wants(index);
                let (style, mask) = (&styles[call.style as usize], masks[call.style as usize]);
                match textures.cel(image.id(), cut, frame, style.material.id()) {
                    _ if !layers.contains(style.layer) => {}
                    Some(cel) => {
                        let (cel, world) = (Cel { look: style.apply(cel.look), ..cel }, call.transform.affine());
                        let key = SortKey::one_frame(style.layer, call.number);
                        shown += usize::from(draw(Turn { index, cel, world, key, mask, bounds, run }));
                    }
                    None => missed = true,
                }
            }
            (shown, missed)
        };
        let runs = self.view.add_runs(count.div_ceil(job));
        let mut jobs = Vec::from_iter(pieces(0..count, job).zip(runs).map(|(indices, run)| (indices, run, (0, false))));
        let textures = &*self.textures;
        parallel::for_each(jobs.iter_mut(), |(indices, run, outcome)| {
            *outcome = fill(indices.clone(), run, textures);
        });
        // Only one thread can prepare frames.
        for (indices, run, outcome) in jobs.iter_mut().filter(|(.., (_, missed))| *missed) {
            for (call, image, cut, frame) in indices.clone().map(&wants) {
                self.textures.prepare_cel(image, cut, frame, &styles[call.style as usize].material);
            }
            run.clear();
            *outcome = fill(indices.clone(), run, self.textures);
        }
        let shown: usize = jobs.iter().map(|(.., (shown, _))| shown).sum();
        self.view.culled += count - shown;
    }
}
