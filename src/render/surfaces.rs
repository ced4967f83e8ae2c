//! Keeps a record in the table for each material that is in use.

use std::sync::{Arc, LazyLock};

use bevy_platform::collections::HashMap;

use super::{
    Bumps, Look, Material, Shader,
    images::{Form, Images},
    looks::{Looks, Needs, Row, Texel},
    material::record,
    source::Features,
};
use crate::{
    asset::{AssetId, Handle, LoadState},
    image::{Area, Sampling},
    math::{UVec2, Vec2},
};

/// Stands in for a shader that failed to load, and for a material that cannot be drawn.
static PLACEHOLDER: LazyLock<Arc<Shader>> = LazyLock::new(|| {
    Arc::new(Shader::new("the placeholder", include_str!("wgsl/placeholder.wgsl")).expect("it compiles"))
});

/// All about a material that cannot change without new rows for its frames.
#[derive(PartialEq)]
struct Plan {
    maps: Vec<(AssetId, Form)>,
    arrays: Vec<u32>,
    sampling: Sampling,
    /// Whether it is transparent and opaque just where its picture is.
    outlined: bool,
    shader: u64,
    texels: usize,
}

pub(super) struct Prepared {
    plan: Plan,
    features: Features,
    /// The screen size below which a layer needs mipmaps.
    least_for_layers: Vec2,
    record: u32,
    /// Whether an image with a sampling of its own has taken a copy of that.
    copied: bool,
    shader: Option<Arc<Shader>>,
    /// By the row of the frame without a material. Only those that have been shown are here.
    pub looks: HashMap<usize, Look>,
    /// The images and the shader that it names.
    parts: Vec<AssetId>,
}

/// By asset id.
#[derive(Default)]
pub(super) struct Surfaces {
    prepared: Vec<Option<Prepared>>,
    pub count: usize,
}

impl Surfaces {
    #[inline]
    pub fn get(&self, id: AssetId) -> Option<&Prepared> {
        self.prepared.get(id.index())?.as_ref()
    }

    /// Adds the rows of a frame of `image` and of its maps, unless a part of the material is still loading.
    pub fn add_look(
        &mut self,
        material: &Handle<Material>,
        image: AssetId,
        plain: Look,
        images: &mut Images,
        looks: &mut Looks,
    ) {
        let Some(prepared) = self.prepare(material, images, looks) else { return };
        let (Some(packed), plan, mut row) = (images.get(image), &prepared.plan, *looks.row(plain)) else { return };
        if !looks.has_room(1 + plan.maps.len()) {
            return;
        }
        let (area, mut sampling, mut features) =
            (looks.areas[plain.row()], plan.sampling, prepared.features | row.features());
        row.material = prepared.record;
        if sampling == Sampling::default() && record::needs_record(&packed.sampling) {
            let (texels, more) =
                record::resampled(&looks.texels()[row.material as usize..][..plan.texels], &packed.sampling);
            (row.material, sampling, features, prepared.copied) =
                (looks.push_record(&texels), packed.sampling, features | more, true);
        }
        if !plan.outlined {
            row = Row { material: row.material, ..packed.row(Form::Colors, area) };
        }
        // A map of another size is stretched over the image.
        let maps = plan.maps.iter().filter_map(|&(id, form)| {
            let (map, whole) = (images.get(id)?, packed.size);
            let scaled = |point: UVec2| (point * map.size + whole / 2) / whole;
            let corner_there = scaled(area.corner).min(map.size - 1);
            Some(
                map.row(form, Area { corner: corner_there, size: (scaled(area.end()) - corner_there).max(UVec2::ONE) }),
            )
        });
        let largest = maps.clone().fold(row.size(), |largest, map| largest.max(map.size()));
        let least = record::least_size(largest, &sampling).max(prepared.least_for_layers);
        let kit = looks.kit([&plan.arrays[..], &[row.array()]].concat(), prepared.shader.as_ref());
        let needs = Needs { features: maps.clone().fold(features, |all, map| all | map.features()), kit };
        prepared.looks.insert(plain.row(), plain.with_row(looks.rows.len()));
        looks.push(row, area, needs, least);
        maps.for_each(|map| looks.push(map, area, needs, Vec2::ZERO));
    }

    /// Gives a material a record, unless a part of it is still loading.
    fn prepare(&mut self, handle: &Handle<Material>, images: &mut Images, looks: &mut Looks) -> Option<&mut Prepared> {
        let index = handle.id().index();
        if self.get(handle.id()).is_none() {
            let (mut prepared, texels) = examine(handle, images)?;
            prepared.record = looks.push_record(&texels);
            self.prepared.resize_with(self.prepared.len().max(index + 1), || None);
            self.prepared[index] = Some(prepared);
            self.count += 1;
        }
        self.prepared[index].as_mut()
    }

    /// Follows a change to a material, in place if it can. Returns whether its frames are stale.
    pub fn refresh(&mut self, handle: &Handle<Material>, images: &mut Images, looks: &mut Looks) -> bool {
        let Some(Some(old)) = self.prepared.get_mut(handle.id().index()) else { return false };
        let Some((new, texels)) = examine(handle, images).filter(|(new, _)| new.plan == old.plan && !old.copied) else {
            self.forget(handle.id());
            return true;
        };
        looks.rewrite_record(old.record, &texels);
        if (new.features, new.least_for_layers) != (old.features, old.least_for_layers) {
            old.looks.values().for_each(|look| looks.renew(look.row(), new.features, new.least_for_layers));
        }
        *old = Prepared { record: old.record, looks: std::mem::take(&mut old.looks), ..new };
        false
    }

    pub fn forget(&mut self, id: AssetId) {
        self.count -= usize::from(self.prepared.get_mut(id.index()).and_then(Option::take).is_some());
    }

    /// Forgets the materials that name an image or a shader. Returns whether there were any.
    pub fn forget_users(&mut self, part: AssetId) -> bool {
        let users = self.prepared.iter_mut().filter_map(|slot| slot.take_if(|prepared| prepared.parts.contains(&part)));
        let forgotten = users.count();
        self.count -= forgotten;
        forgotten > 0
    }

    pub fn clear(&mut self) {
        *self = Self::default();
    }
}

fn examine(handle: &Handle<Material>, images: &mut Images) -> Option<(Prepared, Vec<Texel>)> {
    let loading = |state| matches!(state, LoadState::Loading);
    let usable = handle.get().filter(|material| {
        let (count, most) = (material.layers.len(), Material::MAX_LAYERS);
        if count > most {
            log::error!("a material has {count} layers, but can have at most {most}");
        }
        count <= most
    });
    let material = usable.clone().unwrap_or_default();
    let pictures = || material.maps().into_iter().chain(material.layers.iter().map(|layer| &layer.image));
    if loading(handle.state()) || loading(material.shader.state()) || pictures().any(|image| loading(image.state())) {
        return None;
    }
    for image in pictures() {
        if images.get(image.id()).is_none() {
            images.pack(image);
        }
    }
    let broken = usable.is_none() || matches!(material.shader.state(), LoadState::Failed(_));
    let shader = if broken { Some(PLACEHOLDER.clone()) } else { material.shader.get() };

    // A map that failed to load is left out.
    let (mut maps, mut map_flags) = (Vec::new(), 0);
    for (index, map) in material.maps().into_iter().enumerate() {
        if !images.get(map.id())?.is_stand_in() {
            let normals = index == 0 && material.bumps != Bumps::Heights;
            if normals {
                images.pack_normals(map.id());
            }
            maps.push((map.id(), if normals { Form::Normals } else { Form::Colors }));
            map_flags |= 1 << index;
        }
    }
    let layers: Vec<_> =
        material.layers.iter().filter_map(|layer| Some(images.get(layer.image.id())?.whole_row())).collect();
    let map_arrays = maps.iter().filter_map(|&(id, form)| Some(images.get(id)?.spot(form).array as u32));
    let arrays = map_arrays.chain(layers.iter().map(|row| row.array())).collect();
    let least = material
        .layers
        .iter()
        .zip(&layers)
        .map(|(layer, row)| record::least_size(row.size(), &layer.sampling) * layer.repeats.abs());

    let layer_texels: Vec<_> = layers.iter().map(|row| row.first_texel()).collect();
    let shown =
        if broken { &Material { params: Default::default(), lit: false, ..(*material).clone() } } else { &*material };
    let (texels, features) = record::encode(shown, map_flags, &layer_texels, shader.as_deref());
    let (sampling, features) = (material.sampling, layers.iter().fold(features, |all, layer| all | layer.features()));
    let plan = Plan {
        maps,
        arrays,
        sampling,
        outlined: shader.is_none() && record::keeps_outline(&sampling),
        shader: shader.as_ref().map_or(0, |shader| shader.id),
        texels: texels.len(),
    };
    let parts = pictures().map(Handle::id).chain([material.shader.id()]).collect();
    let least_for_layers = least.fold(Vec2::ZERO, Vec2::max);
    Some((
        Prepared { plan, features, least_for_layers, record: 0, copied: false, shader, looks: HashMap::new(), parts },
        texels,
    ))
}
