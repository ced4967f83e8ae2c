//! What the pointer does to the UI, besides clicking.

use bevy_ecs::prelude::*;

use super::{Held, Role, Ui, tree::Item};
use crate::{
    fade::Fade,
    input::{AnyButton, Input, InputEvent, MouseButton},
    math::{Vec2, vec2},
    pick::{Click, Cover, Pointing},
};

/// How far one notch of the wheel scrolls, and how far a press must move to begin scrolling.
const NOTCH: f32 = 48.0;
const SLACK: f32 = 8.0;

impl Ui {
    /// The frontmost node that stops the pointer at a point of the window, and whether it takes input.
    fn hit(&self, point: Vec2, except: Option<Entity>) -> Option<(Entity, bool)> {
        let (point, front) = (self.locate(point), self.order.iter().rev().map(|entity| (*entity, &self.items[entity])));
        let mut hits = front.filter(|(_, item)| {
            item.place.rect.contains(point) && item.place.clip.is_none_or(|clip| clip.contains(point))
        });
        let hit = hits.find(|&(entity, item)| {
            let stops = item.wish.role > Role::Clear || item.place.has_tooltip || item.scroll_room != Vec2::ZERO;
            stops
                && item.place.modal == self.modal
                && self.lineage(Some(entity)).all(|(entity, _)| Some(entity) != except)
        })?;
        // A scroll bar lies over the children, and a picture in a button is part of that.
        let on_bar = self
            .lineage(Some(hit.0))
            .find(|(_, item)| item.scroll_bars().iter().flatten().any(|bar| bar.grown(3.0).contains(point)));
        let (entity, item) =
            on_bar.or(self.lineage(Some(hit.0)).find(|(_, item)| item.wish.role >= Role::Control)).unwrap_or(hit);
        Some((entity, !item.place.inactive))
    }

    /// The nearest list around what the pointer is on.
    fn list(&self, through: Role) -> Option<(Entity, &Item)> {
        let mut passed =
            self.lineage(self.under).take_while(|(_, item)| item.wish.role <= through || item.place.inactive);
        passed.find(|(_, item)| item.scroll_room != Vec2::ZERO && !item.place.inactive)
    }
}

/// Each finger is judged where it comes down. One that is not the mouse can only click.
pub(super) fn fingers(
    mut commands: Commands,
    mut ui: ResMut<Ui>,
    mut input: ResMut<Input>,
    fade: Option<Res<Fade>>,
    mut down: Local<Vec<(u64, Entity, Vec2)>>,
) {
    // This is the first of the systems that take choices.
    ui.leaving = fade.is_some_and(|fade| fade.is_leaving());
    let (mut last, mut is_mouse) = ((0, Vec2::ZERO), false);
    input.intercept(|event| {
        match *event {
            InputEvent::Touch(id, Some(place)) => {
                (last, is_mouse) = ((id, place), false);
                down.iter_mut().filter(|finger| finger.0 == id).for_each(|finger| finger.2 = place);
            }
            InputEvent::Touch(id, None) => {
                let lifted = down
                    .extract_if(.., |finger| finger.0 == id)
                    .filter(|&(_, entity, place)| !ui.leaving && ui.hit(place, None) == Some((entity, true)));
                lifted.for_each(|(_, entity, _)| commands.trigger(Click { entity }));
            }
            InputEvent::Pointer(_) => is_mouse = true,
            InputEvent::FocusLost => down.clear(),
            InputEvent::Press(AnyButton::Touch(_)) if !ui.passive => {
                let hit = ui.hit(last.1, None);
                down.extend(hit.filter(|_| !is_mouse).map(|(entity, _)| (last.0, entity, last.1)));
                return hit.is_some() || ui.modal.is_some();
            }
            _ => {}
        }
        false
    });
}

pub(super) fn cover(ui: ResMut<Ui>, mut pointing: ResMut<Pointing>, input: Res<Input>) {
    let ui = ui.into_inner();
    let hit = pointing.position(&input).filter(|_| !ui.passive).and_then(|point| {
        let known = ui.last_hit.filter(|last| (last.0, last.1) == (point, pointing.dragged()));
        let found = known.unwrap_or_else(|| (point, pointing.dragged(), ui.hit(point, pointing.dragged())));
        ui.last_hit.insert(found).2
    });
    let entity = hit.filter(|&(_, active)| active && !ui.leaving).map(|hit| hit.0);
    pointing.cover =
        (hit.is_some() || ui.modal.is_some() && !ui.passive).then_some(Cover { entity, point: ui.points.recip() });
    ui.under = hit.map(|hit| hit.0);
    // These would be gone after `PickSystems`.
    let notches = input
        .events()
        .iter()
        .map(|event| if let InputEvent::Wheel(notches) = event { *notches } else { Vec2::ZERO })
        .sum::<Vec2>();
    let list = ui.list(Role::Editor).filter(|_| notches != Vec2::ZERO);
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
        let list = ui.list(Role::Control);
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
