//! Paints the UI when it has changed, and puts its quads on the overlay.

use bevy_ecs::prelude::*;
use bevy_time::{Real, Time};

use super::{Painter, Role, Theme, Ui};
use crate::{
    asset::{Assets, Handle},
    camera::Layer,
    math::{Affine2, Mat2, Rect, Vec2},
    pick::Pointing,
    render::{DrawList, Look, Mask, MaskId, Quad, Run, Setting, SortKey, Textures, ViewList},
    text::{Fonts, Showing, TextLayout},
};

/// What the UI looked like when it was last painted.
#[derive(Default)]
pub(super) struct Picture {
    run: Run,
    masks: Masks,
    /// What it depends on besides the nodes: those that are singled out, the window, and the looks of images.
    state: ([Option<Entity>; 4], [Vec2; 2], [u32; 3]),
}

/// Each clip that was added, with the id that it got.
#[derive(Default)]
struct Masks(Vec<(Rect, Affine2, MaskId, MaskId)>);

impl Masks {
    fn add(
        &mut self,
        (area, world, outer): (Rect, Affine2, MaskId),
        view: &mut ViewList,
        textures: &mut Textures,
    ) -> MaskId {
        let id = view.add_mask(&Mask::rect(area), world, outer, textures);
        self.0.push((area, world, outer, id));
        id
    }

    /// Adds them all again, and returns whether they have the same ids.
    fn repeat(&self, view: &mut ViewList, textures: &mut Textures) -> bool {
        self.0.iter().all(|&(area, world, outer, id)| view.add_mask(&Mask::rect(area), world, outer, textures) == id)
    }
}

pub(super) fn paint(
    (ui, list, textures, fonts): (ResMut<Ui>, ResMut<DrawList>, ResMut<Textures>, ResMut<Fonts>),
    (theme, pointing, assets, time): (Res<Theme>, Res<Pointing>, Res<Assets>, Res<Time<Real>>),
    mut picture: Local<Picture>,
) {
    let (ui, textures, fonts, Picture { run, masks, state }) =
        (ui.into_inner(), textures.into_inner(), fonts.into_inner(), &mut *picture);
    if ui.order.is_empty() {
        return run.clear();
    }
    let (view, plain, no_text) = (list.into_inner().overlay(), Handle::default(), TextLayout::default());
    let (hovered, pressed, marked) =
        (pointing.hovered(), pointing.pressed().map(|press| press.0), ui.focus.filter(|_| !ui.by_pointer));
    let looks = [textures.generation(), textures.arrivals(), fonts.epoch()];
    let now = ([hovered, pressed, marked, ui.focus], [view.view.pixels().size(), Vec2::splat(ui.pixels)], looks);
    if !(std::mem::take(&mut ui.repaint) | (std::mem::replace(state, now) != now)) && masks.repeat(view, textures) {
        return view.add_runs(1)[0].copy_from(run);
    }

    run.clear();
    masks.0.clear();
    let (base, key, screen) =
        (Setting::new(&view.view), SortKey::one_frame(Layer(0), 0), Rect { min: Vec2::ZERO, max: ui.screen });
    let to_pixels = Affine2::from_scale(Vec2::splat(ui.pixels));
    // Scroll bars go over the children, so each waits until something comes that is not among those.
    let mut bars = Vec::<(Entity, Rect, f32)>::new();
    for entity in ui.order.iter().copied().map(Some).chain([None]) {
        let parent = entity.filter(|_| !bars.is_empty()).and_then(|entity| ui.items[&entity].place.parent);
        while let Some((_, bar, opacity)) =
            bars.pop_if(|(list, ..)| ui.lineage(parent).all(|(ancestor, _)| ancestor != *list))
        {
            let setting = base.with(to_pixels, Look::SOLID, opacity);
            run.draw(key, |pen| Painter::new(pen, textures, setting, &theme, &no_text).rect(bar, 3.0, theme.muted));
        }
        let Some((entity, item)) = entity.and_then(|entity| Some((entity, ui.items.get_mut(&entity)?))) else { break };
        let place = item.place;
        if place.modal == Some(entity) {
            let shade = theme.shade.with_alpha(theme.shade.a * place.opacity);
            run.push(Quad::covering(view.view.bounds(), shade.to_bytes(), Look::SOLID), key);
        }
        let thumbs =
            item.scroll_bars().into_iter().flatten().map(|bar| place.clip.map_or(bar, |clip| clip.intersection(bar)));
        bars.extend(thumbs.map(|bar| (entity, bar, place.opacity)));
        if item.widgets.is_empty() || !place.rect.overlaps(place.clip.unwrap_or(screen)) {
            continue;
        }

        let world =
            to_pixels * Affine2::from_mat2_translation(Mat2::from_diagonal(Vec2::splat(place.zoom)), place.rect.min);
        let (inside, cut) = (
            item.padding().inside(Rect { min: Vec2::ZERO, max: item.size() }),
            place.clip.filter(|clip| clip.intersection(place.rect) != place.rect),
        );
        let outer = cut.map_or(MaskId::NONE, |clip| masks.add((clip, to_pixels, MaskId::NONE), view, textures));
        let overflows = item.wish.role == Role::Editor && item.layout.size().x > inside.size().x;
        let inner = if overflows { masks.add((inside.grown(2.0), world, outer), view, textures) } else { outer };
        if let Some(text) = &item.wish.text {
            let showing =
                Showing { axes: world.matrix2, material: &plain, changed: std::mem::take(&mut item.reworded) };
            // Text whose scale has just changed is made sharp on the next frame.
            ui.repaint |= fonts.ink(text, &mut item.layout, showing, &assets, textures);
        }
        run.draw(key, |pen| {
            let mut painter = Painter::new(
                pen.with_mask(outer),
                textures,
                base.with(world, Look::SOLID, place.opacity),
                &theme,
                &item.layout,
            );
            [painter.hovered, painter.pressed, painter.focused] =
                [hovered, pressed, ui.focus].map(|one| one == Some(entity));
            ui.repaint |= painter.item(item, time.elapsed_secs_wrapped(), marked == Some(entity), inner);
        });
    }
    view.add_runs(1)[0].copy_from(run);
}
