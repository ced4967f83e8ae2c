//! What the pointer does to the UI, besides clicking.

use bevy_ecs::prelude::*;

use super::{Held, Role, Ui};
use crate::{
    input::{Input, InputEvent, MouseButton},
    math::{Vec2, vec2},
    pick::{Cover, Pointing},
};

/// How far one notch of the wheel scrolls, and how far a press must move to begin scrolling.
const NOTCH: f32 = 48.0;
const SLACK: f32 = 8.0;

pub(super) fn cover(ui: ResMut<Ui>, mut pointing: ResMut<Pointing>, input: Res<Input>) {
    let ui = ui.into_inner();
    let (point, dragged) = (pointing.position(&input).map(|point| ui.locate(point)), pointing.dragged());
    let front = ui.order.iter().rev().take_while(|_| point.is_some()).map(|entity| (*entity, &ui.items[entity]));
    let stops = front
        .filter(|(_, item)| item.wish.role > Role::Clear || item.place.has_tooltip || item.scroll_room != Vec2::ZERO);
    let mut hits = stops.filter(|(_, item)| {
        point.is_some_and(|point| {
            item.place.rect.contains(point) && item.place.clip.is_none_or(|clip| clip.contains(point))
        })
    });
    let hit = hits.find(|&(entity, item)| {
        item.place.modal == ui.modal && ui.lineage(Some(entity)).all(|(entity, _)| Some(entity) != dragged)
    });
    // A scroll bar lies over the children, and a picture in a button is part of that.
    let on_bar = ui.lineage(hit.map(|hit| hit.0)).find(|(_, item)| {
        item.scroll_bars().iter().flatten().any(|bar| point.is_some_and(|point| bar.grown(3.0).contains(point)))
    });
    let hit = on_bar.or(ui.lineage(hit.map(|hit| hit.0)).find(|(_, item)| item.wish.role >= Role::Control)).or(hit);
    let entity = hit.filter(|(_, item)| !item.place.inactive).map(|hit| hit.0);
    pointing.cover = (hit.is_some() || ui.modal.is_some()).then_some(Cover { entity, point: ui.points.recip() });
    ui.under = hit.map(|hit| hit.0);
    // These would be gone after `PickSystems`.
    let notches = input
        .events()
        .iter()
        .map(|event| if let InputEvent::Wheel(notches) = event { *notches } else { Vec2::ZERO })
        .sum::<Vec2>();
    let list = ui.lineage(entity.filter(|_| notches != Vec2::ZERO)).find(|(_, item)| item.scroll_room != Vec2::ZERO);
    if let Some((list, scroll, room)) = list.map(|(list, item)| (list, item.scroll, item.scroll_room)) {
        ui.set_scroll(list, scroll - if room.y == 0.0 { vec2(notches.x + notches.y, 0.0) } else { notches } * NOTCH);
    }
}

/// A press in a list, which may turn out to scroll it.
pub(super) struct Grip {
    list: Entity,
    start: Vec2,
    scroll: Vec2,
    /// How far it scrolls as the pointer moves by one.
    rate: Vec2,
    scrolling: bool,
}

pub(super) fn react(
    mut commands: Commands,
    ui: ResMut<Ui>,
    mut pointing: ResMut<Pointing>,
    input: Res<Input>,
    mut grip: Local<Option<Grip>>,
) {
    let ui = ui.into_inner();
    let Some(point) = pointing.position(&input).filter(|_| !ui.order.is_empty()).map(|point| ui.locate(point)) else {
        return *grip = None;
    };
    let began = pointing.presses().last().copied();
    if let Some(on) = began {
        let control = ui
            .lineage(on)
            .next()
            .filter(|(_, item)| item.is_control() && (item.place.menu.is_some() || item.wish.role == Role::Editor));
        let kept = ui.lineage(ui.focus).next().filter(|(_, item)| item.wish.role != Role::Editor);
        let list = ui
            .lineage(on)
            .take_while(|(_, item)| item.wish.role < Role::Adjuster)
            .find(|(_, item)| item.scroll_room != Vec2::ZERO);
        *grip = list.map(|(list, item)| {
            let bar = item.scroll_bars().into_iter().flatten().find(|bar| bar.grown(3.0).contains(point));
            let travel = bar.map(|bar| item.scroll_room / (item.place.rect.size() - bar.size()).max(Vec2::ONE));
            Grip {
                list,
                start: point,
                scroll: item.scroll,
                rate: travel.unwrap_or(Vec2::splat(-1.0 / item.place.zoom)),
                scrolling: bar.is_some(),
            }
        });
        (ui.focus, ui.by_pointer) = (control.or(kept).map(|found| found.0), true);
    }

    let held = pointing.pressed().filter(|press| press.1 == MouseButton::Left).map(|press| press.0);
    if let Some((entity, item)) = ui.lineage(held.or(began.flatten())).next().filter(|(_, item)| item.is_control()) {
        commands.trigger(Held {
            entity,
            place: (point - item.place.rect.min) / item.place.zoom,
            size: item.size(),
            began: began.is_some(),
        });
    }
    let ended = input.events().iter().any(|event| matches!(event, InputEvent::Release(_) | InputEvent::FocusLost));
    if let Some(grip) = grip.as_mut().filter(|_| pointing.dragged().is_none()) {
        grip.scrolling |= point.distance(grip.start) > SLACK;
        if grip.scrolling {
            pointing.cancel();
            ui.set_scroll(grip.list, grip.scroll + (point - grip.start) * grip.rate);
        }
    }
    grip.take_if(|_| ended);
}
