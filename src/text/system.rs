use bevy_ecs::prelude::*;

use super::{Fonts, Showing, Text, TextLayout};
use crate::{
    asset::{AssetEvent, Assets, Handle},
    render::{DrawList, Placements, Surface, Textures, ViewList},
    transform::WorldTransform,
};

pub(super) fn update(
    mut texts: Query<(Entity, Ref<Text>, &mut TextLayout, &WorldTransform, Option<Ref<Surface>>)>,
    (fonts, textures, assets): (ResMut<Fonts>, ResMut<Textures>, Res<Assets>),
    (list, placements): (Res<DrawList>, Placements),
    (mut events, mut bare): (MessageReader<AssetEvent>, RemovedComponents<Surface>),
    mut generation: Local<u32>,
) {
    let (fonts, textures, plain) = (fonts.into_inner(), textures.into_inner(), Handle::default());
    events.read().for_each(|&event| fonts.receive(event, &assets));
    fonts.rasters.trim();
    let everything = std::mem::replace(&mut *generation, fonts.generation()) != fonts.generation();
    for entity in bare.read() {
        texts.get_mut(entity).iter_mut().for_each(|text| text.2.ink.made_for = None);
    }

    // Text is made sharp for the camera that shows it largest.
    let mut views: Vec<_> = list.views().iter().filter(|_| !texts.is_empty()).collect();
    views.sort_by(|a, b| a.view.pixel_size().total_cmp(&b.view.pixel_size()));
    for (entity, text, mut layout, world, surface) in &mut texts {
        let changed =
            everything || text.is_changed() || layout.is_added() || surface.as_ref().is_some_and(Ref::is_changed);
        if changed {
            fonts.lay_out(&text, text.wrap, &mut layout);
            layout.ink.made_for = None;
        }
        let shows =
            |view: &&&ViewList| views.len() == 1 || placements.get(entity, &view.view, view.camera.layers).is_some();
        let Some(view) = views.iter().find(shows) else { continue };
        let larger = view.view.frustum().map_or(1.0, |_| {
            view.view.magnification(placements.plane(entity, &view.view).point(world.position()), 0.0).max(0.5)
        });
        let (axes, material) =
            (view.view.axes() * world.affine().matrix2 * larger, surface.as_ref().map_or(&plain, |surface| &surface.0));
        fonts.ink(&text, layout.bypass_change_detection(), Showing { axes, material, changed }, &assets, textures);
    }
}
