use bevy_ecs::prelude::*;

use super::{Click, Drag, DragEnd, DragStart, Dropped, Hover, OtherClick, Unhover, world::Scene};
use crate::{
    input::{AnyButton, Input, InputEvent, MouseButton},
    math::Vec2,
};

/// How far the pointer must move, in points, for a press to become a drag.
const SLACK: f32 = 4.0;

/// Lets the left button or a finger drag an entity, by itself or by any descendant. It sends events, and moves nothing.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Draggable;

/// Something in front of the world that is under the pointer, such as a widget. Presses on it do not reach the game.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Cover {
    /// What gets the events, if anything does.
    pub entity: Option<Entity>,
    /// The size of a point of the window, in its own units.
    pub point: f32,
}

/// What the pointer is on. Only the topmost entity counts, and one that is being dragged does not.
#[derive(Resource, Clone, Debug, Default)]
pub struct Pointing {
    /// The UI sets this before [`PickSystems`](super::PickSystems).
    pub cover: Option<Cover>,
    hovered: Option<Entity>,
    press: Option<Press>,
    /// Each entity that the left button went down on in this frame.
    began: Vec<Option<Entity>>,
}

#[derive(Clone, Copy, Debug)]
struct Press {
    entity: Entity,
    button: MouseButton,
    space: Space,
    /// Where it began, in the window.
    start: Vec2,
    /// Where the last drag ended, in its space.
    last: Vec2,
    dragged: Option<Entity>,
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Space {
    Camera(Entity),
    Scaled(f32),
}

impl Pointing {
    /// What it is on.
    pub fn hovered(&self) -> Option<Entity> {
        self.hovered
    }

    /// What a button went down on, while that is held.
    pub fn pressed(&self) -> Option<(Entity, MouseButton)> {
        self.press.map(|press| (press.entity, press.button))
    }

    /// What each press of the left button in this frame was on.
    pub fn presses(&self) -> &[Option<Entity>] {
        &self.began
    }

    /// What is being dragged.
    pub fn dragged(&self) -> Option<Entity> {
        self.press?.dragged
    }

    /// Keeps the press that is under way from becoming a click or a drag.
    pub fn cancel(&mut self) {
        self.press.take_if(|press| press.dragged.is_none());
    }

    /// Where the pointer is in the window once this frame's events have taken effect.
    pub fn position(&self, input: &Input) -> Option<Vec2> {
        let mut moves = input
            .events()
            .iter()
            .filter_map(|event| if let InputEvent::Pointer(place) = event { Some(*place) } else { None });
        moves.next_back().unwrap_or(input.pointer())
    }
}

pub(super) fn update(
    mut commands: Commands,
    pointing: ResMut<Pointing>,
    mut input: ResMut<Input>,
    scene: Scene,
    draggables: Query<(), With<Draggable>>,
) {
    let pointing = pointing.into_inner();
    let (place, cover) = (pointing.position(&input), pointing.cover);
    pointing.began.clear();
    pointing.press.take_if(|press| !scene.exists(press.entity));

    if let (Some(press), Some(place)) = (&mut pointing.press, place) {
        if press.dragged.is_none() && press.button == MouseButton::Left && place.distance(press.start) > SLACK {
            press.dragged = scene.lineage(press.entity).find(|&entity| draggables.contains(entity));
            press.dragged.into_iter().for_each(|entity| commands.trigger(DragStart { entity }));
        }
        if let Some((entity, now)) =
            press.dragged.zip(scene.locate(press.space, place)).filter(|(_, now)| *now != press.last)
        {
            commands.trigger(Drag { entity, delta: now - std::mem::replace(&mut press.last, now) });
        }
    }

    let hit = match cover {
        Some(cover) => cover.entity.map(|entity| (entity, Space::Scaled(cover.point))),
        None => place.and_then(|place| scene.topmost(place, pointing.dragged())),
    };
    let (now, before) = (hit.map(|hit| hit.0), std::mem::replace(&mut pointing.hovered, hit.map(|hit| hit.0)));
    if now != before {
        before
            .filter(|&entity| scene.exists(entity))
            .into_iter()
            .for_each(|entity| commands.trigger(Unhover { entity }));
        now.into_iter().for_each(|entity| commands.trigger(Hover { entity }));
    }

    input.intercept(|event| {
        let ended = match *event {
            InputEvent::Press(AnyButton::Mouse(button)) => {
                pointing.began.extend((button == MouseButton::Left).then_some(now));
                let press = hit.zip(place).and_then(|((entity, space), start)| {
                    Some(Press { entity, button, space, start, last: scene.locate(space, start)?, dragged: None })
                });
                pointing.press = pointing.press.or(press);
                None
            }
            InputEvent::Release(AnyButton::Mouse(button)) => {
                pointing.press.take_if(|press| press.button == button).map(|press| (press, now))
            }
            InputEvent::FocusLost => pointing.press.take().map(|press| (press, None)),
            _ => None,
        };
        match ended {
            Some((Press { dragged: Some(dragged), .. }, onto)) => {
                let onto = onto.filter(|&onto| scene.lineage(onto).all(|entity| entity != dragged));
                onto.into_iter().for_each(|entity| commands.trigger(Dropped { entity, dragged }));
                commands.trigger(DragEnd { entity: dragged, onto });
            }
            Some((Press { entity, button: MouseButton::Left, .. }, onto)) if onto == Some(entity) => {
                commands.trigger(Click { entity })
            }
            Some((Press { entity, button, .. }, onto)) if onto == Some(entity) => {
                commands.trigger(OtherClick { entity, button })
            }
            _ => {}
        }
        cover.is_some() && matches!(event, InputEvent::Press(AnyButton::Mouse(_)) | InputEvent::Wheel(_))
    });
}
