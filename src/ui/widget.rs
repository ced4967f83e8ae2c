//! What a widget is, and what it is told.

use std::any::TypeId;

use bevy_app::prelude::*;
use bevy_ecs::prelude::*;

use super::{Node, Painter, Refresh, Sides, Theme, Ui};
use crate::{
    asset::{AssetEvent, Assets},
    image::Image,
    input::InputEvent,
    math::Vec2,
    text::Text,
};

/// A component that is part of the UI. [`AddWidget::add_widget`] turns it on.
pub trait Widget: Send + Sync + 'static {
    /// Says what it needs. This is asked again when it or the theme changes, or an image loads.
    fn describe(&self, theme: &Theme) -> Description;

    /// Draws it, whenever anything in the UI has changed, or [the time is used](Painter::seconds). Its text is drawn after that.
    fn paint(&self, _painter: &mut Painter) {}
}

/// What a [`Widget`] needs of the UI.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Description {
    /// What is shown within its padding, in the middle from top to bottom.
    pub text: Option<Text>,
    /// Unless its node has its own.
    pub padding: Sides,
    /// The size of its content, if its text needs no more.
    pub size: Vec2,
    /// What input it takes.
    pub role: Role,
}

/// What input a [`Widget`] takes. From `Control` on, it can have the focus, and gets `Click` and [`Held`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Role {
    /// The pointer goes through it.
    #[default]
    Clear,
    /// It stops the pointer.
    Solid,
    /// It can be chosen, as a button can.
    Control,
    /// Left and right send it a [`Nudge`], and dragging on it scrolls no list.
    Adjuster,
    /// It gets what is typed as [`Keyed`]. Its text stays on one line, and scrolls.
    Editor,
}

/// The left button or a finger is down on a control. This comes on every frame until it is let go.
#[derive(EntityEvent, Clone, Copy, Debug, PartialEq)]
pub struct Held {
    /// That control.
    pub entity: Entity,
    /// Where the pointer is from its top left corner.
    pub place: Vec2,
    /// The control's size.
    pub size: Vec2,
    /// Whether this is the first frame.
    pub began: bool,
}

/// Left or right was pressed while an adjuster had the focus.
#[derive(EntityEvent, Clone, Copy, Debug, PartialEq)]
pub struct Nudge {
    /// That adjuster.
    pub entity: Entity,
    /// -1 or 1.
    pub way: f32,
}

/// A key or text has come while an editor had the focus.
#[derive(EntityEvent, Clone, Debug, PartialEq)]
pub struct Keyed {
    /// That editor.
    pub entity: Entity,
    /// What came.
    pub event: InputEvent,
    /// Whether Shift was down.
    pub shift: bool,
    /// Whether Control or Command was.
    pub command: bool,
}

/// The player has changed a toggle, a slider or a text field. It passes on to ancestors.
#[derive(EntityEvent, Clone, Copy, Debug, PartialEq)]
#[entity_event(propagate, auto_propagate)]
pub struct Edited {
    /// The entity that it has reached.
    pub entity: Entity,
}

/// Enter was pressed in a text field. It passes on to ancestors.
#[derive(EntityEvent, Clone, Copy, Debug, PartialEq)]
#[entity_event(propagate, auto_propagate)]
pub struct Submitted {
    /// The entity that it has reached.
    pub entity: Entity,
}

/// Escape or a gamepad's East button was pressed in a [`Menu`](super::Menu).
#[derive(EntityEvent, Clone, Copy, Debug, PartialEq)]
pub struct Cancel {
    /// That menu.
    pub entity: Entity,
}

/// Teaches an app a new kind of [`Widget`].
pub trait AddWidget {
    /// Shows every entity that has a `W`, and gives it a [`Node`]. Call it before any is spawned.
    fn add_widget<W: Widget + Component + Clone>(&mut self) -> &mut Self;
}

#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Describe;

impl AddWidget for App {
    fn add_widget<W: Widget + Component + Clone>(&mut self) -> &mut Self {
        // It may require one already.
        let _ = self.try_register_required_components::<W, Node>();
        self.world_mut().get_resource_or_init::<Ui>().kinds.push(TypeId::of::<W>());
        self.add_systems(Refresh, describe::<W>.in_set(Describe))
    }
}

fn describe<W: Widget + Component + Clone>(
    widgets: Query<(Entity, Ref<W>), With<Node>>,
    (mut removed, mut events): (RemovedComponents<W>, MessageReader<AssetEvent>),
    (mut ui, theme, assets): (ResMut<Ui>, Res<Theme>, Res<Assets>),
    mut count: Local<usize>,
) {
    let rank = ui.kinds.iter().position(|&kind| kind == TypeId::of::<W>()).unwrap_or_default();
    removed.read().for_each(|entity| ui.set_widget(entity, rank, None));
    // Each new glyph is an image too, but no widget waits for one.
    let arrived = |event: &&AssetEvent| matches!(event, AssetEvent::Ready(id) if assets.handle::<Image>(*id).is_some_and(|image| image.path().is_some() || image.version() > 1));
    let everything = events.read().filter(arrived).count() > 0 || theme.is_changed();
    // One that has been disabled for a while is unchanged, but has been forgotten.
    let more = std::mem::replace(&mut *count, widgets.count()) != *count;
    for (entity, widget) in &widgets {
        let is_known = || ui.items.get(&entity).is_some_and(|item| item.widgets.iter().any(|own| own.0 == rank));
        if !everything && !widget.is_changed() && (!more || is_known()) {
            continue;
        }
        let mut description = widget.describe(&theme);
        description.text = description.text.map(|text| theme.style(&text));
        ui.set_widget(entity, rank, Some((Box::new(W::clone(&widget)), description)));
    }
}
