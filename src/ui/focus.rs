//! Works the UI by keyboard and gamepad.

use bevy_ecs::prelude::*;
use bevy_time::{Real, Time};

use super::{Cancel, Keyed, Nudge, Role, Submitted, Ui};
use crate::{
    input::{AnyButton, Input, InputEvent, Key, PadButton, Stick},
    math::{Rect, Vec2},
    pick::Click,
};

/// How long a gamepad's direction is held before it repeats, and then between repeats, in seconds.
const REPEAT: [f32; 2] = [0.4, 0.09];

#[derive(Clone, Copy, PartialEq)]
enum Step {
    Towards(Vec2),
    Next,
    Choose,
    Back,
}

fn step_for(button: AnyButton) -> Option<Step> {
    let ways = [Vec2::NEG_X, Vec2::X, Vec2::NEG_Y, Vec2::Y].map(Step::Towards);
    let crosses = [
        Key::ARROWS.map(AnyButton::from),
        PadButton::DPAD.map(AnyButton::from),
        Stick::Left.buttons().map(AnyButton::from),
    ];
    match button.on_any_pad() {
        AnyButton::Key(Key::Tab) => Some(Step::Next),
        AnyButton::Key(Key::Enter | Key::NumpadEnter | Key::Space)
        | AnyButton::Char(' ')
        | AnyButton::Pad(_, PadButton::South) => Some(Step::Choose),
        AnyButton::Key(Key::Escape) | AnyButton::Pad(_, PadButton::East) => Some(Step::Back),
        other => crosses.as_flattened().iter().position(|&own| own == other).map(|index| ways[index % 4]),
    }
}

#[derive(Default)]
pub(super) struct Memory {
    modifiers: Vec<Key>,
    /// A gamepad's direction that is held, and the time until it repeats.
    repeating: Option<(AnyButton, f32)>,
    /// The directions that it has kept from the game, and that are still down.
    taken: Vec<AnyButton>,
    focus: Option<Entity>,
    changes: u64,
}

pub(super) fn navigate(
    mut commands: Commands,
    ui: ResMut<Ui>,
    mut input: ResMut<Input>,
    time: Res<Time<Real>>,
    mut memory: Local<Memory>,
) {
    use Key::*;
    let (ui, memory) = (ui.into_inner(), &mut *memory);
    let menu = ui.modal.or(ui.menu);
    if ui.passive {
        return memory.repeating = None;
    } else if menu.is_some() {
        input.intercept_stick(Stick::Left);
    } else if ui.lineage(ui.focus).next().is_none_or(|(_, item)| item.wish.role != Role::Editor) {
        // A player who holds a direction as a menu closes expects to walk.
        memory.taken.drain(..).for_each(|button| input.give_back(button));
    }
    if !ui.focus_is_new
        && ui.lineage(ui.focus).next().is_none_or(|(_, item)| !item.is_control() || item.place.modal != ui.modal)
    {
        // The focus goes back to where it last was, as when a dialog closes.
        let controls = ui.controls().filter(|entity| ui.items[entity].wish.role != Role::Editor || !ui.by_pointer);
        ui.focus = controls.rev().max_by_key(|entity| ui.items[entity].last_focused);
    }
    memory.repeating.take_if(|_| menu.is_none());
    if let Some((button, wait)) = &mut memory.repeating {
        *wait -= time.delta_secs();
        if *wait <= 0.0 {
            *wait = REPEAT[1];
            step_for(*button).into_iter().for_each(|step| ui.take(step, false, &mut commands));
        }
    }

    let mut last_key = None::<AnyButton>;
    input.intercept(|event| {
        let button = match *event {
            InputEvent::Press(AnyButton::Key(
                key @ (ShiftLeft | ShiftRight | ControlLeft | ControlRight | SuperLeft | SuperRight),
            )) => {
                memory.modifiers.push(key);
                return false;
            }
            InputEvent::Release(button) => {
                memory.modifiers.retain(|&key| AnyButton::Key(key) != button);
                memory.repeating.take_if(|held| held.0 == button);
                memory.taken.retain(|&held| held != button);
                return false;
            }
            InputEvent::FocusLost => {
                (memory.modifiers, memory.repeating, memory.taken) = Default::default();
                return false;
            }
            InputEvent::Press(button @ (AnyButton::Key(_) | AnyButton::Char(_) | AnyButton::Pad(..))) => Some(button),
            InputEvent::Repeat(key) => Some(key.into()),
            InputEvent::Text(_) | InputEvent::Composing(_) => None,
            _ => return false,
        };
        let is_shift = |key: &Key| matches!(key, ShiftLeft | ShiftRight);
        let (shift, command) = (memory.modifiers.iter().any(is_shift), !memory.modifiers.iter().all(is_shift));
        let editor =
            ui.lineage(ui.focus).next().filter(|(_, item)| item.wish.role == Role::Editor).map(|found| found.0);
        let is_typing = match button {
            Some(AnyButton::Key(key)) => !matches!(
                key,
                Tab | Enter
                    | NumpadEnter
                    | Escape
                    | ArrowUp
                    | ArrowDown
                    | F1
                    | F2
                    | F3
                    | F4
                    | F5
                    | F6
                    | F7
                    | F8
                    | F9
                    | F10
                    | F11
                    | F12
            ),
            other => !matches!(other, Some(AnyButton::Pad(..))),
        };
        if let Some(entity) = editor.filter(|_| is_typing) {
            let event = match (event, last_key) {
                // Command and a letter is a shortcut, and no text.
                (InputEvent::Text(_), _)
                    if memory.modifiers.iter().any(|key| matches!(key, SuperLeft | SuperRight)) =>
                {
                    return true;
                }
                // In a layout with no Latin letters, shortcuts go by the keys' places.
                (InputEvent::Press(AnyButton::Char(letter)), Some(key)) if command && !letter.is_ascii() => {
                    InputEvent::Press(key.to_string().parse::<char>().unwrap_or(*letter).into())
                }
                _ => event.clone(),
            };
            last_key = button;
            commands.trigger(Keyed { entity, event, shift, command });
            return true;
        }
        let Some((button, step)) =
            button.and_then(|button| Some((button, step_for(button)?))).filter(|_| menu.or(editor).is_some())
        else {
            return false;
        };
        // A key comes by its place and by its character, and only moving repeats.
        if !matches!(button, AnyButton::Char(_))
            && (matches!(event, InputEvent::Press(_)) || matches!(step, Step::Towards(_) | Step::Next))
        {
            ui.take(step, shift, &mut commands);
        }
        if let (InputEvent::Press(_), Step::Towards(_)) = (event, step) {
            memory.taken.push(button);
        }
        if let (AnyButton::Pad(..), Step::Towards(_)) = (button, step) {
            memory.repeating = Some((button, REPEAT[0]));
        }
        step != Step::Back || ui.modal.or(editor).is_some()
    });

    let before = std::mem::replace(&mut memory.focus, ui.focus);
    if let Some((entity, _)) =
        ui.lineage(before).next().filter(|(entity, item)| Some(*entity) != ui.focus && item.wish.role == Role::Editor)
    {
        commands.trigger(Keyed { entity, event: InputEvent::Composing(String::new()), shift: false, command: false });
    }
    if let Some(focus) = ui.focus.filter(|_| before != ui.focus) {
        memory.changes += 1;
        ui.items.entry(focus).and_modify(|item| item.last_focused = memory.changes);
        ui.reveal(focus);
    }
}

impl Ui {
    /// Those that keys can reach.
    pub(super) fn controls(&self) -> impl DoubleEndedIterator<Item = Entity> {
        let reachable =
            |item: &super::tree::Item| item.is_control() && item.place.menu.is_some() && item.place.modal == self.modal;
        self.order[..if self.menu.is_some() { self.order.len() } else { 0 }]
            .iter()
            .copied()
            .filter(move |entity| reachable(&self.items[entity]))
    }

    fn take(&mut self, step: Step, backwards: bool, commands: &mut Commands) {
        self.by_pointer = false;
        let focus = self.lineage(self.focus).next().map(|(entity, item)| (entity, item.wish.role, item.place));
        let menu = focus.map_or(self.modal.or(self.menu), |focus| focus.2.menu);
        match (step, focus) {
            _ if self.leaving => {}
            (Step::Back, _) => {
                menu.into_iter().for_each(|entity| commands.trigger(Cancel { entity }));
                self.focus.take_if(|_| menu.is_none());
            }
            (_, None) => {}
            (Step::Choose, Some((entity, Role::Editor, _))) => {
                commands.trigger(Submitted { entity });
                self.focus.take_if(|_| menu.is_none());
            }
            (Step::Choose, Some((entity, ..))) => commands.trigger(Click { entity }),
            (Step::Towards(way), Some((entity, Role::Adjuster, _))) if way.x != 0.0 => {
                commands.trigger(Nudge { entity, way: way.x })
            }
            (Step::Towards(way), Some((entity, _, place))) => {
                // One that is straight ahead comes first. With none ahead, it goes round to the furthest behind.
                let cost = |other: Entity| {
                    let (from, to) = (place.rect, self.items[&other].place.rect);
                    let (ahead, gaps) =
                        ((to.center() - from.center()).dot(way), (to.min - from.max).max(from.min - to.max));
                    let aside = gaps.dot(way.perp().abs()).max(0.0) * 4.0
                        + (to.center() - from.center()).perp_dot(way).abs() * 0.01;
                    (gaps.dot(way.abs()) > -1.0 && (ahead > 0.0 || way.y != 0.0)).then_some((
                        ahead < 0.0,
                        ahead + aside,
                        other,
                    ))
                };
                let best = self
                    .controls()
                    .filter(|&other| other != entity)
                    .filter_map(cost)
                    .min_by(|a, b| a.0.cmp(&b.0).then(a.1.total_cmp(&b.1)));
                self.focus = best.map(|best| best.2).or(self.focus);
            }
            (Step::Next, Some((entity, ..))) => {
                let all: Vec<_> = if backwards { self.controls().rev().collect() } else { self.controls().collect() };
                self.focus =
                    all.iter().skip_while(|&&other| other != entity).nth(1).or(all.first()).copied().or(self.focus);
            }
        }
    }

    /// Scrolls a node into view.
    fn reveal(&mut self, entity: Entity) {
        let Some(mut wanted) = self.rect(entity) else { return };
        let lists = self.lineage(Some(entity)).skip(1).filter(|(_, item)| item.scroll_room != Vec2::ZERO).map(
            |(list, item)| {
                let shift = (wanted.max - item.place.rect.max).max(Vec2::ZERO).min(wanted.min - item.place.rect.min);
                wanted = Rect { min: wanted.min - shift, max: wanted.max - shift };
                (list, item.scroll + shift / item.place.zoom)
            },
        );
        Vec::from_iter(lists).into_iter().for_each(|(list, scroll)| self.set_scroll(list, scroll));
    }
}
