//! Puts the chunks that a camera sees on its list.

use std::sync::Arc;

use bevy_ecs::prelude::*;
use bevy_platform::collections::HashMap;

use super::{
    Terrain,
    chunks::Survey,
    component::flat,
    heights::CELLS,
    paint::{self, Relief},
};
use crate::{
    Color,
    asset::{Assets, Handle},
    gpu::Gpu,
    parallel::{self, JOB_SIZE},
    render::{Cut, DrawList, Material, Placements, Shader, Textures},
};

const TRIANGLES: usize = (CELLS * CELLS * 2) as usize;

#[derive(Default)]
pub(super) struct Held {
    /// These two last until a frame goes by without them.
    reliefs: Vec<Relief>,
    materials: Vec<Handle<Material>>,
    /// By the number of layers.
    shaders: HashMap<usize, Handle<Shader>>,
}

pub(super) fn bake(
    terrains: Query<(Entity, &Terrain)>,
    placements: Placements,
    (assets, gpu): (Res<Assets>, Res<Gpu>),
    (mut list, mut textures): (ResMut<DrawList>, ResMut<Textures>),
    mut held: Local<Held>,
) {
    let Held { reliefs, materials, shaders } = &mut *held;
    let (mut old_reliefs, _old_materials) = (std::mem::take(reliefs), std::mem::take(materials));
    for (entity, terrain) in &terrains {
        let Some(map) = terrain.map.get() else { continue };
        let is_own = |relief: &Relief| Arc::ptr_eq(&relief.map, &map);
        reliefs.extend(old_reliefs.extract_if(.., |relief| is_own(relief)));
        let relief = match reliefs.iter().position(is_own) {
            Some(index) => &reliefs[index],
            None => reliefs.push_mut(Relief::new(map.clone(), gpu.limits.max_texture_dimension_2d, &assets)),
        };
        let layers = terrain.layers.len().min(Terrain::MAX_LAYERS);
        let shader = shaders.entry(layers).or_insert_with(|| assets.add(paint::shader(layers)));
        let material = materials.push_mut(assets.share(relief.material(terrain, shader.clone())));
        let Some(cel) = textures.prepare_cel(&relief.image, Cut::WHOLE, 0, material) else { continue };

        for list in list.views_mut() {
            let view = list.view;
            let placed = placements.get(entity, &view, list.camera.layers).filter(|placed| placed.opacity > 0.0);
            let placing = placed.and_then(|placed| terrain.placing(placed.world));
            let (Some(placed), Some(placing), Some(key)) = (placed, placing, placements.key(entity, &view)) else {
                list.culled += 1;
                continue;
            };
            let (survey, mut chunks) = (Survey::new(&map, placing, &view, terrain.coarseness), Vec::new());
            list.culled += survey.choose(map.root(), &mut chunks);

            let (params, mask, textures) = (relief.params(terrain, placing), placements.mask(entity), &*textures);
            let (look, tint) = (
                if placed.unlit { cel.look.unlit() } else { cel.look },
                Color::WHITE.with_alpha(placed.opacity).to_bytes(),
            );
            let jobs = chunks.chunks(JOB_SIZE / TRIANGLES);
            let runs = list.add_runs(jobs.len());
            parallel::for_each(jobs.zip(runs), |(chunks, run)| {
                run.draw(key, |pen| {
                    let triangles = chunks.iter().flat_map(|&chunk| survey.triangles(chunk));
                    pen.with_mask(mask).with_params(&params, look, textures);
                    pen.relief(triangles, flat(placing) * relief.unit, tint, look);
                });
            });
        }
    }
}
