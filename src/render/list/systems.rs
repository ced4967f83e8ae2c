//! Opens the lists at the start of a frame, and orders them at its end.

use bevy_ecs::prelude::*;
use bevy_time::Time;

use super::{DrawList, ViewList};
use crate::{
    camera::{Camera, ClearColor, DistanceFog, View},
    render::{
        Textures, Unlit,
        lighting::Lights,
        looks::{Texel, table_size},
    },
    transform::SpawnOrder,
    window::Window,
};

/// Gives each camera an empty list.
pub fn open(
    mut list: ResMut<DrawList>,
    cameras: Query<(Entity, &Camera, &View, &SpawnOrder, (Has<Unlit>, Option<&DistanceFog>))>,
    (clear, window, time): (Res<ClearColor>, Res<Window>, Res<Time>),
) {
    let mut cameras: Vec<_> = cameras.iter().filter(|(_, _, view, ..)| !view.is_empty()).collect();
    cameras.sort_by_key(|&(_, camera, _, spawn, _)| (camera.is_on_screen(), camera.order, spawn));

    list.spare_overlay = list.views.pop_if(|last| last.is_overlay());
    let mut spare = std::mem::take(&mut list.views).into_iter().filter(|old| !old.is_follower);
    (list.window_size, list.time) = (window.pixels().as_vec2(), time.elapsed_secs_wrapped());
    for (entity, camera, &view, _, (unlit, fog)) in cameras {
        let (mut lights, (memory, old_lights)) = (Lights::new(!unlit), spare.next().map(ViewList::emptied).unzip());
        old_lights.into_iter().for_each(|old| lights.reuse(old));
        let distant = fog
            .map_or(clear.0, |fog| clear.0.mix(fog.color.with_alpha(1.0), f32::from(fog.color.to_bytes()[3]) / 255.0));
        let background = camera.background.or(camera.is_on_screen().then_some(distant));
        let camera = Camera { background, ..camera.clone() };
        list.views.push_mut(ViewList::new(entity, camera, view, lights, memory.unwrap_or_default())).fog = fog.copied();
    }
}

pub fn order(list: ResMut<DrawList>, textures: Res<Textures>) {
    let DrawList { views, details, window_size, overflowed, .. } = list.into_inner();
    // Lights get the rest of the table.
    let room = ((table_size(textures.images.max_layers) - textures.looks.texels().len()) / 4 * 3).min(1 << 24);
    // Last frame's are written over, which spares clearing them.
    let mut end = 0;
    for index in 0..views.len() {
        let (earlier, [view, ..]) = views.split_at_mut(index) else { break };
        let first = view.afresh || earlier.iter().all(|earlier| earlier.camera.target != view.camera.target);
        view.lay_background(first, *window_size);
        view.masks_at = end as u32;
        end += view.masks.len();
        for run in view.runs[..view.used].iter_mut().filter(|run| !run.details.is_empty()) {
            if end + run.details.len() <= room {
                end += run.details.len();
                continue;
            }
            if run.drift.take().is_some() {
                run.details.clear();
                continue;
            }
            run.clear();
            if !std::mem::replace(overflowed, true) {
                log::error!("a frame takes about {} triangles and shapes; the rest are not drawn", room / 4);
            }
        }
        details.resize(details.len().max(end), Texel::default());
        view.file_details(&mut details[view.masks_at as usize..end]);
        view.split_long_runs();
        view.order.sort(&mut view.runs[1..view.used]);
    }
    details.truncate(end);
    details.shrink_to(end * 4);
}
