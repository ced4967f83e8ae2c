//! The passes that make what a view's own calls read: light maps and mipmaps.

use bytemuck::Zeroable;

use super::{Planner, Target, with_light};
use crate::{
    Color,
    math::{Mat4, Rect, Vec2, Vec4},
    render::{
        ViewList,
        backend::{arrays::Levels, bindings::Uniform, pass::Call, pipelines::Job},
        lighting::{LEVELS, Lit},
        source::Features,
    },
};

impl Planner<'_> {
    /// Adds the passes that fill a light map, from the smallest to the largest that is needed.
    pub(super) fn light_map(&mut self, list: &ViewList, lit: &Lit) -> Option<(wgpu::BindGroup, Vec4)> {
        let (size, mut smaller) = (list.view.pixels().size(), None::<(wgpu::BindGroup, Vec4)>);
        let most = self.gpu.limits.max_texture_dimension_2d as f32;
        for level in (0..LEVELS).rev() {
            let ((lamps, features), seams) = (lit.levels[level].clone(), 0..if level == 0 { lit.seams.1 } else { 0 });
            if lamps.is_empty() && seams.is_empty() {
                continue;
            }
            // A texel beyond each edge gives the pixels there something to blend with.
            let side = ((1 << level) as f32).max(size.max_element() / (most - 3.0));
            let extent = (size / side).ceil() + 2.0;
            let (view, group) = self.backend.scratch.map(self.gpu, &self.backend.bindings.layouts, extent.as_uvec2());
            let target = Target { view, array: None, area: Rect { min: Vec2::ZERO, max: extent } };

            let mut uniform = with_light(self.uniform(list), lit, 1.0);
            let (scale, shift) = (size / side / extent, ((size / side + 2.0) / extent - 1.0) * Vec2::new(1.0, -1.0));
            uniform.to_clip =
                Mat4::from_translation(shift.extend(0.0)) * Mat4::from_scale(scale.extend(1.0)) * uniform.to_clip;
            uniform.pixel *= side;
            if let Some((_, to)) = smaller {
                uniform.to_map = Vec4::new(to.x * side, to.y * side, to.z - to.x * side, to.w - to.y * side);
            }
            let arrays = if lit.arrays.is_empty() { &[0] } else { &lit.arrays[..] };
            self.refresh_mipmaps(lit.lamp_features(), arrays, &mut uniform);
            let enlarge = (Job::Enlarge, Features::LIGHT_MAP, 0..smaller.is_some().into());
            let jobs = [enlarge, (Job::Lamp, features, lamps), (Job::Seam, lit.lamp_features(), seams)];
            let calls = jobs.into_iter().filter(|job| !job.2.is_empty()).filter_map(|(job, features, instances)| {
                let call =
                    self.call((job, features, None), uniform, arrays, smaller.as_ref().map(|map| &map.0), &target)?;
                Some(Call { instances, ..call })
            });
            let calls: Vec<_> = calls.collect();
            self.stats.other_calls += calls.len();
            self.add_pass(&target.view, Some(Color::TRANSPARENT), None, calls);
            smaller =
                Some((group, Vec4::new(1.0 / side / extent.x, 1.0 / side / extent.y, 1.0 / extent.x, 1.0 / extent.y)));
        }
        smaller
    }

    /// If `features` need mipmaps, adds the passes that bring those of `arrays` up to date.
    pub(super) fn refresh_mipmaps(&mut self, features: Features, arrays: &[u32], uniform: &mut Uniform) {
        uniform.mipmaps = features.contains(Features::MIPMAPS).into();
        for &array in arrays.iter().filter(|_| features.contains(Features::MIPMAPS)) {
            for (page, level, area) in self.backend.arrays.take_stale(array) {
                let Some(view) = self.backend.arrays.target(array, page, level) else { continue };
                let target = Target { view, array: Some(array), area };
                let call = self.call((Job::Halve, Features::empty(), None), Uniform::zeroed(), &[array], None, &target);
                let above = self.backend.arrays.group(
                    self.gpu,
                    &self.backend.bindings.layouts,
                    &[array],
                    Levels::Only(level - 1),
                );
                let call =
                    call.zip(above).map(|(call, (arrays, _))| Call { arrays, instances: page..page + 1, ..call });
                self.stats.other_calls += 1;
                self.add_pass(&target.view, None, None, Vec::from_iter(call));
            }
        }
    }
}
