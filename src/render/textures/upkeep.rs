//! Keeps [`Textures`] in step with the assets, the GPU and the budget.

use bevy_ecs::prelude::*;

use super::Textures;
use crate::{
    app::Live,
    asset::{AssetEvent, AssetId, Assets},
    gpu::Gpu,
    render::{
        Shader,
        looks::{Looks, MAX_ROWS},
        memory::{self, TextureBudget},
    },
};

/// Packs images as they load, and frees their room as they go.
pub fn track(
    textures: ResMut<Textures>,
    mut events: MessageReader<AssetEvent>,
    assets: Res<Assets>,
    (gpu, budget, live): (Res<Gpu>, Res<TextureBudget>, Res<Live>),
) {
    let textures = textures.into_inner();
    if gpu.is_changed() {
        let limits = &gpu.limits;
        textures.images.max_side = limits.max_texture_dimension_2d;
        textures.images.max_layers = limits.max_texture_array_layers;
        textures.images.reads_blocks = gpu.device.features().contains(wgpu::Features::TEXTURE_COMPRESSION_BC);
    }
    let mut refit = budget.is_changed();
    for &event in events.read() {
        refit |= budget.0.is_some() && !matches!(event, AssetEvent::Edited(_));
        match event {
            AssetEvent::Freed(id) => {
                textures.intake.forget(id);
                textures.images.forget(id);
                textures.surfaces.forget(id);
                textures.forget_cuts(id);
            }
            _ => textures.receive(event, &assets, live.0),
        }
    }
    for image in textures.intake.take(&assets, &textures.images, live.0) {
        textures.receive(AssetEvent::Ready(image.id()), &assets, false);
        refit |= budget.0.is_some();
    }
    for (image, dropped) in refit.then(|| memory::fit(&textures.images, *budget)).into_iter().flatten() {
        textures.images.repack(&image, dropped, false);
        textures.outdate(image.id());
    }
    // Rows of images that have gone, and of regions that have moved on, pile up.
    let rows = textures.looks.rows.len();
    let needed = *textures.needed_rows.get_or_insert(rows);
    if rows > (needed * 2 + 8192).min(needed.midpoint(MAX_ROWS)).max(needed) {
        textures.restart_table();
    }
}

impl Textures {
    fn forget_cuts(&mut self, id: AssetId) {
        self.first_cuts.get_mut(id.index()).map(Option::take);
        self.other_cuts.remove(&id);
    }

    /// Takes in an asset that has loaded, failed, or been replaced or edited.
    fn receive(&mut self, event: AssetEvent, assets: &Assets, paced: bool) {
        let id = event.id();
        if let Some(image) = assets.handle(id) {
            let known = self.images.get(id).is_some();
            if paced && !known && image.path().is_some() {
                return self.intake.add(id);
            }
            self.intake.forget(id);
            let packed = self.images.pack(&image);
            if (event == AssetEvent::Edited(id) && self.images.edit(&image) || packed) && known {
                self.outdate(id);
            }
        } else if assets.handle::<Shader>(id).is_some() {
            self.generation = self.generation.wrapping_add(self.surfaces.forget_users(id).into());
        } else if let Some(material) = assets.handle(id) {
            let stale = self.surfaces.refresh(&material, &mut self.images, &mut self.looks);
            self.generation = self.generation.wrapping_add(stale.into());
        }
        self.arrivals = self.arrivals.wrapping_add(1);
    }

    /// Drops all that was made from an image that has been packed anew.
    fn outdate(&mut self, id: AssetId) {
        self.forget_cuts(id);
        self.surfaces.forget_users(id);
        self.generation = self.generation.wrapping_add(1);
    }

    /// Drops every row. Those that are still in use come back as they are asked for.
    fn restart_table(&mut self) {
        self.generation = self.generation.wrapping_add(1);
        (self.first_cuts, self.other_cuts, self.trims, self.needed_rows) = Default::default();
        self.surfaces.clear();
        self.looks = Looks::new(self.looks.rows[0]);
    }
}
