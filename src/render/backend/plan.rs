//! Lays a frame out as passes and draw calls.

mod maps;

use std::{ops::Range, sync::Arc};

use bevy_platform::collections::HashMap;
use bytemuck::Zeroable;

use super::{
    Backend,
    arrays::Levels,
    batch::{Batch, Place},
    bindings::Uniform,
    pass::{Call, RenderPass, Step},
    pipelines::{Depth, Job, MAP_FORMAT, Recipe},
    space::Space,
};
use crate::{
    Color,
    gpu::{Frame, Gpu},
    image::Filter,
    math::{Rect, Vec2, Vec3, Vec4, uvec2},
    render::{
        DrawList, FrameStats, Pass, Shader, Textures, ViewList,
        lighting::{Classes, Lit},
        source::{Features, SLOTS},
    },
};

struct Planner<'a> {
    backend: &'a mut Backend,
    gpu: &'a Gpu,
    textures: &'a Textures,
    time: f32,
    steps: Vec<Step>,
    uniforms: Vec<Uniform>,
    stats: FrameStats,
}

/// Where a list is drawn.
struct Target {
    view: wgpu::TextureView,
    /// It is `None` for the window.
    array: Option<u32>,
    area: Rect,
}

/// How one class of layers is lit in one view.
struct Lighting {
    lit: Lit,
    /// The light map, and the scale and shift to it from the view's pixels.
    map: Option<(wgpu::BindGroup, Vec4)>,
}

pub fn plan(
    backend: &mut Backend,
    gpu: &Gpu,
    (list, classes): (&DrawList, &[Classes]),
    textures: &Textures,
    frame: &Frame,
    hooks: &[Pass],
) -> (Vec<Step>, Vec<Uniform>, FrameStats) {
    let (uploads, views) = (std::mem::take(&mut backend.uploads), list.views());
    let (steps, uniforms, stats) = Default::default();
    let mut planner = Planner { backend, gpu, textures, time: list.time, steps, uniforms, stats };
    // Depth rises through the whole frame, so that nothing hides what comes after it.
    let quads: usize = uploads.iter().map(|upload| upload.quads() as usize).sum();
    let (mut depth, step) = (0.001, 0.998 / quads.next_power_of_two() as f32);

    for (index, view) in views.iter().enumerate() {
        let Some(target) = planner.target(view, frame, list.window_size).filter(|_| !view.view.is_empty()) else {
            continue;
        };
        let own = || uploads.iter().enumerate().filter(|(_, upload)| upload.view == index);
        let mut wanted = vec![Features::empty(); classes[index].layers.len()];
        own()
            .flat_map(|(_, upload)| &upload.batches)
            .for_each(|batch| wanted[usize::from(batch.state.class)] |= batch.features);
        let lighting = classes[index].layers.iter().zip(wanted).map(|(&layer, wanted)| {
            let lit = Lit::new(view, layer, wanted, &textures.looks, target.array, &mut planner.backend.lights);
            let map =
                (lit.lamps.is_some() && wanted.contains(Features::LIGHT_MAP)).then(|| planner.light_map(view, &lit));
            Lighting { map: map.flatten(), lit }
        });
        let lighting: Vec<_> = lighting.collect();

        let shares_target = |other: usize| views[other].camera.target == view.camera.target;
        let depth_test = match view.view.frustum() {
            Some(_) => {
                own().flat_map(|(_, upload)| &upload.batches).any(|batch| batch.state.solid).then_some(Depth::Distance)
            }
            None => uploads
                .iter()
                .any(|upload| shares_target(upload.view) && !upload.occluders.is_empty())
                .then_some(Depth::Order),
        };
        let mut calls = Vec::new();
        for (number, upload) in own() {
            let mut uniform = Uniform { depth: [depth, step], ..planner.uniform(view) };
            if upload.lifts.is_some() {
                (uniform.to_clip, uniform.space) = (view.view.clip_matrix(), Space::new(view));
            }
            if let Place::Kept(_, at) = upload.place {
                uniform.drift = uniform.details + at;
            }
            depth += step * upload.quads() as f32;
            let quads = |call: Call, instances: &Range<u32>| Call {
                upload: Some(number),
                instances: instances.clone(),
                ..call
            };
            if !upload.occluders.is_empty() {
                let shrunk = upload.batches.iter().any(|batch| batch.features.contains(Features::MIPMAPS));
                let needs = (Job::Core, Features::MIPMAPS.when(shrunk), None);
                calls.extend(
                    planner.call(needs, uniform, &[0], None, &target).map(|call| quads(call, &upload.occluders)),
                );
                planner.stats.depth_calls += 1;
            }
            if !view.is_follower {
                planner.count_breaks(&upload.batches);
            }
            let (mut known, before) = (HashMap::new(), calls.len());
            for batch in &upload.batches {
                let call = known.entry((batch.state, batch.features)).or_insert_with(|| {
                    planner.shade(view, batch, &lighting[usize::from(batch.state.class)], uniform, &target, depth_test)
                });
                calls.extend(call.clone().map(|call| quads(call, &batch.quads)));
            }
            *if view.is_follower { &mut planner.stats.other_calls } else { &mut planner.stats.draw_calls } +=
                calls.len() - before;
        }

        let hook = |point: Pass, due: bool| {
            let (view, area) = (index, target.area);
            (due && !views[index].is_overlay() && hooks.contains(&point)).then(|| Step::Hook {
                point,
                view,
                target: target.view.clone(),
                area,
            })
        };
        let mut clear = view.clear;
        if let Some(hook) = hook(Pass::BeforeScene, !view.is_follower) {
            let first = own().next().filter(|_| view.background().is_some()).map(|(number, _)| number);
            let background = calls.extract_if(.., |call| call.upload == first).collect();
            planner.add_pass(&target.view, clear.take(), depth_test, background);
            planner.steps.push(hook);
        }
        planner.add_pass(&target.view, clear, depth_test, calls);
        planner.steps.extend(hook(Pass::AfterScene, !view.is_follower));
        planner.steps.extend(hook(Pass::AfterEffects, views.get(index + 1).is_none_or(|next| !next.is_follower)));
        target.array.inspect(|&array| planner.backend.arrays.touch(array));
    }
    if !views.iter().any(|view| view.camera.is_on_screen()) {
        planner.add_pass(&frame.view, Some(Color::BLACK), None, Vec::new());
    }
    planner.backend.uploads = uploads;
    (planner.steps, planner.uniforms, planner.stats)
}

impl Planner<'_> {
    fn target(&mut self, list: &ViewList, frame: &Frame, window_size: Vec2) -> Option<Target> {
        let pixels = list.view.pixels();
        if list.camera.is_on_screen() {
            // The frame is smaller than the window only if the window is larger than the GPU can draw.
            let shrink = (frame.size().as_vec2() / window_size).min(Vec2::ONE);
            let area = Rect { min: pixels.min * shrink, max: pixels.max * shrink };
            return Some(Target { view: frame.view.clone(), array: None, area });
        }
        let packed = self.textures.images.get(list.camera.target.id()).filter(|packed| packed.is_target())?;
        let (array, whole) = (packed.whole_row().array(), Rect { min: Vec2::ZERO, max: packed.size.as_vec2() });
        let view = self.backend.arrays.target(array, 0, 0)?;
        (pixels.intersection(whole) == pixels).then_some(Target { view, array: Some(array), area: pixels })
    }

    fn count_breaks(&mut self, batches: &[Batch]) {
        let (breaks, kits) = (&mut self.stats.breaks, &self.textures.looks.kits);
        breaks.lists += usize::from(self.stats.draw_calls > 0 && !batches.is_empty());
        for [a, b] in batches.array_windows().map(|[a, b]| [a.state, b.state]) {
            *match () {
                () if !kits[a.kit as usize].shader.ptr_eq(&kits[b.kit as usize].shader) => &mut breaks.shaders,
                () if a.kit != b.kit => &mut breaks.images,
                () if (a.blend, a.solid) != (b.blend, b.solid) => &mut breaks.blends,
                () => &mut breaks.lights,
            } += 1;
        }
    }

    fn uniform(&self, list: &ViewList) -> Uniform {
        let (view, details) = (&list.view, self.textures.looks.texels().len() as u32);
        Uniform {
            to_clip: view.flat().clip_matrix(),
            center: view.center(),
            half_size: view.pixels().size() / 2.0,
            nearest: (list.camera.filter == Filter::Nearest).into(),
            details,
            masks: details + list.masks_at,
            pixel: view.pixel_size(),
            ..Uniform::zeroed()
        }
    }

    /// The call that colours a batch.
    fn shade(
        &mut self,
        list: &ViewList,
        batch: &Batch,
        lighting: &Lighting,
        uniform: Uniform,
        target: &Target,
        depth: Option<Depth>,
    ) -> Option<Call> {
        let kit = &self.textures.looks.kits[batch.state.kit as usize];
        let (mut features, mut arrays, shader) =
            (lighting.lit.narrow(batch.features), kit.arrays.clone(), kit.shader.upgrade());
        if features.contains(Features::MASKS) {
            features |= (Features::MASK_IMAGES | Features::MIPMAPS).when(!list.mask_images.is_empty());
            arrays.extend(list.mask_images.iter().filter(|&&array| Some(array) != target.array));
        }
        if features.contains(Features::COOKIES) {
            arrays.extend(&lighting.lit.arrays);
        }
        arrays.sort_unstable();
        arrays.dedup();
        // A texture cannot be read while it is drawn on, and with effects between, it would feed back.
        let destination = self.textures.images.get(list.destination).filter(|packed| packed.is_target());
        if target
            .array
            .into_iter()
            .chain(destination.map(|packed| packed.whole_row().array()))
            .any(|array| arrays.contains(&array))
        {
            return None;
        }

        // Screening with a colour above 1 would take light away.
        let ceiling = if target.view.texture().format() == MAP_FORMAT && batch.state.blend != 2 { 1e3 } else { 1.0 };
        let mut uniform = with_light(uniform, &lighting.lit, ceiling);
        if let Some((_, to_map)) = lighting.map {
            let scale = Vec2::new(to_map.x, to_map.y) * list.view.pixels().size() / target.area.size();
            let shift = Vec2::new(to_map.z, to_map.w) - target.area.min * scale;
            uniform.to_map = Vec4::new(scale.x, scale.y, shift.x, shift.y);
        }
        uniform.time = if features.intersects(Features::LAYERS | Features::CUSTOM) { self.time } else { 0.0 };
        self.refresh_mipmaps(features, &arrays, &mut uniform);
        let features = self.backend.pipelines.widen(features, shader.as_ref());
        let writes_depth = batch.state.solid && depth == Some(Depth::Distance);
        let needs = (Job::Shade { blend: batch.state.blend, depth, writes_depth }, features, shader.as_ref());
        self.call(needs, uniform, &arrays, lighting.map.as_ref().map(|map| &map.0), target)
    }

    /// A call with no instances yet.
    fn call(
        &mut self,
        (job, features, shader): (Job, Features, Option<&Arc<Shader>>),
        mut uniform: Uniform,
        arrays: &[u32],
        map: Option<&wgpu::BindGroup>,
        target: &Target,
    ) -> Option<Call> {
        if arrays.len() > SLOTS && !std::mem::replace(&mut self.backend.short_of_slots, true) {
            log::error!("a material, the masks and the cookies in view use over {SLOTS} large images; it is not drawn");
        }
        let Backend { bindings, pipelines, scratch, .. } = self.backend;
        let levels = if features.contains(Features::MIPMAPS) { Levels::All } else { Levels::Only(0) };
        let (group, layout) = self.backend.arrays.group(self.gpu, &bindings.layouts, arrays, levels)?;
        let recipe = Recipe { job, features, layout, format: target.view.texture().format().remove_srgb_suffix() };
        let pipeline = pipelines.get(self.gpu, &bindings.layouts, recipe, shader)?;
        // What is in no other slot is read from the first.
        uniform.arrays = std::array::from_fn(|slot| arrays.get(slot).copied().filter(|_| slot > 0).unwrap_or(u32::MAX));
        if self.uniforms.last() != Some(&uniform) {
            self.uniforms.push(uniform);
        }
        let uniform = self.uniforms.len() as u32 - 1;
        let map = features.contains(Features::LIGHT_MAP).then(|| map.unwrap_or(&scratch.dark).clone());
        Some(Call { pipeline, uniform, arrays: group, map, area: target.area, upload: None, instances: 0..0 })
    }

    /// Goes on with the last pass if it can. Distances are good for one view only.
    fn add_pass(
        &mut self,
        target: &wgpu::TextureView,
        clear: Option<Color>,
        depth: Option<Depth>,
        mut calls: Vec<Call>,
    ) {
        let suits = |last: &RenderPass| {
            depth != Some(Depth::Distance)
                && last.depth.as_ref().map(|view| view.texture().format()) == depth.map(Depth::format)
        };
        match self.steps.last_mut() {
            Some(Step::Draw(last)) if last.target == *target && clear.is_none() && suits(last) => {
                last.calls.append(&mut calls)
            }
            _ => {
                let size = uvec2(target.texture().width(), target.texture().height());
                let depth = depth.map(|depth| self.backend.scratch.depth(self.gpu, size, depth.format()));
                self.steps.push(Step::Draw(RenderPass { target: target.clone(), clear, depth, calls }));
            }
        }
    }
}

fn with_light(uniform: Uniform, lit: &Lit, ceiling: f32) -> Uniform {
    Uniform {
        ambient: lit.ambient.clamp(Vec3::splat(-1e3), Vec3::splat(1e3)).extend(ceiling),
        lamps: lit.lamps.unwrap_or(0),
        to_tiles: lit.tiles.axes.to_cols_array(),
        middle_tile: lit.tiles.middle,
        tile_count: lit.tiles.count.as_vec2(),
        tiles: lit.tiles.at,
        seams: lit.seams.0,
        ..uniform
    }
}
