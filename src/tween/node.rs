//! A tween is a tree of steps. Times are whole nanoseconds, so that no way of cutting them into frames loses any.

use std::sync::Arc;

use bevy_ecs::{component::Mutable, prelude::*};

use super::{
    Ease, Tweenable,
    lane::{Motion, Timing},
    system::Player,
};
use crate::app::STEP;

/// 73 years, which leaves room to add times up.
pub const FOREVER: i64 = i64::MAX / 4;

/// The most rounds of a repeat that one frame catches up on.
const MOST_ROUNDS: i64 = 1000;

/// Rounds to microseconds, as the `f32` nearest to 0.3 is a little more than 0.3. NaN gives 0.
pub fn nanos(seconds: f32) -> i64 {
    ((f64::from(seconds) * 1e6).round() as i64).clamp(0, FOREVER / 1000) * 1000
}

#[derive(Clone, Default)]
pub struct Node {
    pub length: i64,
    pub kind: Kind,
}

#[derive(Clone, Default)]
pub enum Kind {
    #[default]
    Wait,
    Move(Box<dyn Move>),
    Call(Arc<dyn Fn(&mut World, Entity) + Send + Sync>),
    /// Each with the time at which it starts.
    Group(Vec<(i64, Node)>),
    /// As many rounds as fill the length. A yo-yo has an even number, and every other one goes back.
    Repeat {
        node: Box<Node>,
        yoyo: bool,
    },
}

/// The time after `from`, up to and with `to`, counted from where a node begins to play.
#[derive(Clone, Copy)]
pub struct Span {
    pub from: i64,
    pub to: i64,
    pub backwards: bool,
}

impl Span {
    fn since(self, start: i64) -> Self {
        Self { from: self.from - start, to: self.to - start, ..self }
    }
}

impl Node {
    /// Adds a step at the end, or where the last step starts.
    pub fn push(&mut self, node: Self, with_last: bool) {
        let mut steps = match std::mem::take(&mut self.kind) {
            Kind::Group(steps) => steps,
            kind => vec![(0, Self { kind, ..*self })],
        };
        let start = steps.last().filter(|_| with_last).map_or(self.length, |(start, _)| *start);
        self.length = self.length.max(start + node.length).min(FOREVER);
        steps.push((start, node));
        self.kind = Kind::Group(steps);
    }

    pub fn repeat(&mut self, rounds: i64, yoyo: bool) {
        let length = self.round().saturating_mul(rounds).min(FOREVER);
        let kind = match std::mem::take(&mut self.kind) {
            _ if rounds == 0 => Kind::Wait,
            kind @ Kind::Repeat { .. } if !yoyo => kind,
            kind => Kind::Repeat { node: Box::new(Self { kind, ..*self }), yoyo },
        };
        *self = Self { length, kind };
    }

    /// Gives `ease` to each move that has none.
    pub fn ease(&mut self, ease: Ease) {
        match &mut self.kind {
            Kind::Move(step) => _ = step.ease().get_or_insert(ease),
            Kind::Group(steps) => steps.iter_mut().for_each(|(_, node)| node.ease(ease)),
            Kind::Repeat { node, .. } => node.ease(ease),
            Kind::Wait | Kind::Call(_) => {}
        }
    }

    /// Does all that happens in `span`, and launches the moves that go on after it. `None` if a call stops the tween.
    pub fn play(&mut self, span: Span, player: &mut Player) -> Option<()> {
        let (length, over) = (self.length, span.to >= self.length);
        if !over {
            player.wake_in(if span.to < 0 { -span.to } else { length - span.to });
        }
        let (start, clock) = (player.now - span.to, player.clock);
        let timing = |length: i64, yoyo: bool| Timing {
            start,
            rate: (length as f64).recip(),
            clock,
            backwards: span.backwards && !yoyo,
            yoyo,
        };
        match &mut self.kind {
            _ if span.to < 0 || span.from >= length => {}
            Kind::Call(code) if !span.backwards => player.call(&**code)?,
            Kind::Wait | Kind::Call(_) => {}
            Kind::Move(step) if over => step.land(player.entity()?, span.backwards),
            Kind::Move(step) => step.launch(timing(length, false), player.now, player.entity()?),
            Kind::Group(steps) if span.backwards => {
                for (start, node) in steps.iter_mut().rev() {
                    node.play(span.since(length - *start - node.length), player)?;
                }
            }
            Kind::Group(steps) => {
                steps.iter_mut().try_for_each(|(start, node)| node.play(span.since(*start), player))?
            }
            Kind::Repeat { node, yoyo } => match &mut node.kind {
                // The lane goes round by itself.
                Kind::Move(step) if over => step.land(player.entity()?, *yoyo || span.backwards),
                Kind::Move(step) if node.length > 0 => {
                    step.launch(timing(node.length, *yoyo), player.now, player.entity()?);
                }
                _ => {
                    let each = node.round();
                    // The round after the present one only asks to be woken.
                    let last = (span.to / each + 1).min((length - 1) / each);
                    for round in (span.from / each).max(last - MOST_ROUNDS).max(0)..=last {
                        let backwards = if *yoyo { round % 2 == 1 } else { span.backwards };
                        node.play(Span { backwards, ..span.since(round * each) }, player)?;
                    }
                }
            },
        }
        Some(())
    }

    /// How long it takes as a round of a repeat, which must take some time.
    fn round(&self) -> i64 {
        if self.length > 0 { self.length } else { STEP.as_nanos() as i64 }
    }
}

/// A [`Change`] of any types. Where the component is missing, it does nothing.
pub trait Move: Send + Sync {
    fn launch(&mut self, timing: Timing, now: i64, entity: EntityWorldMut);
    /// Sets the field to exactly its last value, or going backwards to its first.
    fn land(&mut self, entity: EntityWorldMut, backwards: bool);
    fn ease(&mut self) -> &mut Option<Ease>;
    fn boxed(&self) -> Box<dyn Move>;
}

impl Clone for Box<dyn Move> {
    fn clone(&self) -> Self {
        self.boxed()
    }
}

pub struct Change<C, V> {
    pub field: fn(&mut C) -> &mut V,
    /// If none is given, the value that is found when the move first starts.
    pub from: Option<V>,
    pub to: V,
    pub ease: Option<Ease>,
}

impl<C: Component<Mutability = Mutable>, V: Tweenable> Move for Change<C, V> {
    fn launch(&mut self, timing: Timing, now: i64, mut entity: EntityWorldMut) {
        let Some(mut target) = entity.get_mut::<C>() else { return };
        let from = self.from.get_or_insert_with(|| (self.field)(&mut target).clone()).clone();
        let ease = self.ease.unwrap_or(Ease::LINEAR);
        Motion { field: self.field, from, to: self.to.clone(), ease, timing }.launch(entity, now);
    }

    fn land(&mut self, mut entity: EntityWorldMut, backwards: bool) {
        let Some(mut target) = entity.get_mut::<C>() else { return };
        let value = (self.field)(&mut target);
        let from = self.from.get_or_insert_with(|| value.clone());
        value.clone_from(if backwards { from } else { &self.to });
    }

    fn ease(&mut self) -> &mut Option<Ease> {
        &mut self.ease
    }

    fn boxed(&self) -> Box<dyn Move> {
        Box::new(Self { from: self.from.clone(), to: self.to.clone(), ..*self })
    }
}
