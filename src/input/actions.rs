//! Named actions, and the buttons that they are bound to.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{AnyButton, Key, PadButton, Stick};

/// One way to do an action: a button, two for an axis, or four for a direction.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Binding {
    pub(super) buttons: Vec<AnyButton>,
    pub(super) player: u8,
}

impl Binding {
    /// An axis from -1 to 1.
    pub fn axis(negative: impl Into<AnyButton>, positive: impl Into<AnyButton>) -> Self {
        Self { buttons: vec![negative.into(), positive.into()], player: 0 }
    }

    /// A direction, from the buttons for left, right, up and down.
    pub fn directions(buttons: [impl Into<AnyButton>; 4]) -> Self {
        Self { buttons: buttons.map(Into::into).into(), player: 0 }
    }

    /// Gives keys, the mouse or touch to a player other than 0. A gamepad's buttons always go to its own player.
    pub fn for_player(self, player: u8) -> Self {
        Self { player, ..self }
    }

    /// Its one, two or four buttons.
    pub fn buttons(&self) -> &[AnyButton] {
        &self.buttons
    }
}

impl<B: Into<AnyButton>> From<B> for Binding {
    fn from(button: B) -> Self {
        Self { buttons: vec![button.into()], player: 0 }
    }
}

impl From<Stick> for Binding {
    fn from(stick: Stick) -> Self {
        Self::directions(stick.buttons())
    }
}

impl Key {
    /// The arrow keys, for [`Binding::directions`].
    pub const ARROWS: [Self; 4] = [Self::ArrowLeft, Self::ArrowRight, Self::ArrowUp, Self::ArrowDown];
    /// The keys of W, A, S and D, likewise.
    pub const WASD: [Self; 4] = [Self::A, Self::D, Self::W, Self::S];
}

impl PadButton {
    /// The D-pad, for [`Binding::directions`].
    pub const DPAD: [Self; 4] = [Self::Left, Self::Right, Self::Up, Self::Down];
}

/// The bindings that the player has changed, to be saved. Other actions keep the game's, also in its later versions.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Rebinds(BTreeMap<String, Vec<Binding>>);

/// A game's actions. [`Input`](super::Input) has them, and its questions take their names.
#[derive(Debug, Default)]
pub struct Actions {
    /// What the player has changed. Write it to a save, and put it back at the start.
    pub rebinds: Rebinds,
    defaults: BTreeMap<String, Action>,
    context: String,
    next_context: Option<String>,
}

#[derive(Debug, Default)]
struct Action {
    /// It works in any if there are none.
    contexts: Vec<String>,
    bindings: Vec<Binding>,
}

impl Actions {
    /// Adds a way to do an action.
    pub fn bind(&mut self, action: &str, binding: impl Into<Binding>) -> &mut Self {
        self.defaults.entry(action.into()).or_default().bindings.push(binding.into());
        self
    }

    /// Puts actions in a context, such as `"play"`. One that is in any works only while one of its own is current.
    pub fn group<'a>(&mut self, context: &str, actions: impl IntoIterator<Item = &'a str>) -> &mut Self {
        actions
            .into_iter()
            .for_each(|action| self.defaults.entry(action.into()).or_default().contexts.push(context.into()));
        self
    }

    /// Makes a context current from the next frame on, so that one press does not act in both.
    pub fn enter(&mut self, context: &str) -> &mut Self {
        self.next_context = Some(context.into());
        self
    }

    /// The current context. It is empty until one is entered.
    pub fn context(&self) -> &str {
        &self.context
    }

    /// The name of each action, in alphabetical order.
    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.defaults.keys().map(String::as_str)
    }

    /// The ways to do an action, after any rebinding.
    ///
    /// # Panics
    /// If there is no such action.
    pub fn bindings(&self, action: &str) -> &[Binding] {
        let default = &self.action(action).bindings;
        self.rebinds.0.get(action).unwrap_or(default)
    }

    /// Has `new` do for an action what `old` did. If `new` was in use in one of the same contexts, `old` takes over there.
    pub fn rebind(&mut self, action: &str, old: impl Into<AnyButton>, new: impl Into<AnyButton>) -> &mut Self {
        let ([old, new], own) = ([old.into(), new.into()].map(AnyButton::on_any_pad), self.action(action));
        let meets = |other: &Action| {
            own.contexts.is_empty()
                || other.contexts.is_empty()
                || own.contexts.iter().any(|context| other.contexts.contains(context))
        };
        let changes = self.defaults.iter().filter(|(_, other)| meets(other)).filter_map(|(name, _)| {
            let mut bindings = self.bindings(name).to_vec();
            for button in bindings.iter_mut().flat_map(|binding| &mut binding.buttons) {
                *button = if *button == new {
                    old
                } else if *button == old && name == action {
                    new
                } else {
                    *button
                };
            }
            (bindings != self.bindings(name)).then(|| (name.clone(), bindings))
        });
        let changes: Vec<_> = changes.collect();
        self.rebinds.0.extend(changes);
        self
    }

    /// Its bindings, unless it belongs to other contexts.
    pub(super) fn working(&self, action: &str) -> &[Binding] {
        let contexts = &self.action(action).contexts;
        if contexts.is_empty() || contexts.contains(&self.context) { self.bindings(action) } else { &[] }
    }

    /// Returns whether the context has changed.
    pub(super) fn begin_frame(&mut self) -> bool {
        self.next_context.take().is_some_and(|next| std::mem::replace(&mut self.context, next) != self.context)
    }

    fn action(&self, name: &str) -> &Action {
        self.defaults.get(name).unwrap_or_else(|| {
            panic!(
                "there is no action named {name:?}; there are {:?}. Add one with `input.actions.bind`",
                self.defaults.keys()
            )
        })
    }
}
