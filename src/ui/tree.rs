//! All that the UI keeps from frame to frame.

use std::any::TypeId;

use bevy_ecs::{entity::EntityHashMap, prelude::*};
use taffy::NodeId;

use super::{Description, Node, Role, Sides, Widget};
use crate::{
    math::{Rect, Vec2},
    text::{Text, TextLayout},
};

/// Where the nodes were last drawn, and which has the focus.
#[derive(Resource, Default)]
pub struct Ui {
    /// How many points of the window one of the UI's units is. By default it grows and shrinks with the window, and is 1
    /// at the window's initial size.
    pub scale: Option<f32>,
    /// While this is set the UI takes no input, as when the game waits for a button to bind.
    pub passive: bool,
    /// Whether a fade is leading away, so that a choice has been made already.
    pub(super) leaving: bool,
    pub(super) items: EntityHashMap<Item>,
    /// Those that show, from back to front.
    pub(super) order: Vec<Entity>,
    /// The types of widget, in the order that they paint.
    pub(super) kinds: Vec<TypeId>,
    /// Whether anything has changed that could move a node.
    pub(super) stale: bool,
    /// Whether anything has changed that could alter the picture.
    pub(super) repaint: bool,
    pub(super) layouts: u64,
    /// The window's size in units, and a unit's in screen pixels and in points.
    pub(super) screen: Vec2,
    pub(super) pixels: f32,
    pub(super) points: f32,
    pub(super) focus: Option<Entity>,
    /// Whether the game has given it to a node that may not have been laid out yet.
    pub(super) focus_is_new: bool,
    /// The frontmost of each.
    pub(super) menu: Option<Entity>,
    pub(super) modal: Option<Entity>,
    /// The focus is marked until the pointer is used, and again after a key is.
    pub(super) by_pointer: bool,
    /// The last point that was tried, what was being dragged, and what was hit, since the nodes last moved.
    pub(super) last_hit: Option<(Vec2, Option<Entity>, Option<(Entity, bool)>)>,
    /// What the pointer is on, even if that is inactive.
    pub(super) under: Option<Entity>,
}

#[derive(Default)]
pub(super) struct Item {
    /// By the rank of their types.
    pub widgets: Vec<(usize, Box<dyn Widget>, Description)>,
    /// What its widgets ask for between them.
    pub wish: Description,
    pub layout: TextLayout,
    /// Whether it must be measured again, and whether its text must be inked again.
    pub resized: bool,
    pub reworded: bool,
    /// The node that taffy was last told of, and whether it lay in a row.
    pub told: Option<(NodeId, Node, bool)>,
    pub place: Place,
    /// How far its content has scrolled, and can.
    pub scroll: Vec2,
    pub scroll_room: Vec2,
    /// Which change of the focus last gave it to this control.
    pub last_focused: u64,
}

/// What a node has from the layout and from its ancestors.
#[derive(Clone, Copy, Default)]
pub(super) struct Place {
    pub parent: Option<Entity>,
    pub rect: Rect,
    /// The size of one of its own units.
    pub zoom: f32,
    pub clip: Option<Rect>,
    pub opacity: f32,
    pub inactive: bool,
    pub menu: Option<Entity>,
    pub modal: Option<Entity>,
    pub has_tooltip: bool,
    pub shows: bool,
}

impl Item {
    pub fn node(&self) -> Node {
        self.told.map(|told| told.1).unwrap_or_default()
    }

    pub fn padding(&self) -> Sides {
        self.node().padding.unwrap_or(self.wish.padding)
    }

    /// In its own units.
    pub fn size(&self) -> Vec2 {
        self.place.rect.size() / self.place.zoom
    }

    /// Where its text's top left corner is, from its own.
    pub fn text_corner(&self) -> Vec2 {
        let inside = self.padding().inside(Rect { min: Vec2::ZERO, max: self.size() });
        Vec2::new(inside.min.x, inside.center().y - self.layout.size().y / 2.0)
            - if self.wish.role == Role::Editor { self.scroll } else { Vec2::ZERO }
    }

    /// The thumbs of its horizontal and vertical scroll bars, if it needs them.
    #[inline]
    pub fn scroll_bars(&self) -> [Option<Rect>; 2] {
        [0, 1].map(|axis| {
            let (room, rect) = (Some(self.scroll_room[axis]).filter(|&room| room > 0.0)?, self.place.rect);
            let (mut bar, whole) = (Rect { min: rect.max - 7.0, max: rect.max - 1.0 }, rect.size()[axis]);
            let length = (whole * whole / (whole + room * self.place.zoom)).max(whole.min(24.0));
            bar.min[axis] = rect.min[axis] + (whole - length) * self.scroll[axis] / room;
            bar.max[axis] = bar.min[axis] + length;
            Some(bar)
        })
    }

    pub fn is_control(&self) -> bool {
        self.wish.role >= Role::Control && self.place.shows && !self.place.inactive
    }
}

impl Ui {
    /// Where a node was last drawn, in the UI's units from the top left of the window, if it showed.
    pub fn rect(&self, entity: Entity) -> Option<Rect> {
        self.items.get(&entity).filter(|item| item.place.shows).map(|item| item.place.rect)
    }

    /// A point of the window in the UI's units.
    pub fn locate(&self, point: Vec2) -> Vec2 {
        point / self.points
    }

    /// The control that keys and gamepads work.
    pub fn focus(&self) -> Option<Entity> {
        self.focus
    }

    /// Gives the focus to a control of a menu, or to any text field.
    pub fn set_focus(&mut self, focus: Option<Entity>) {
        (self.focus, self.focus_is_new) = (focus, true);
    }

    /// How far a node has scrolled.
    pub fn scroll(&self, entity: Entity) -> Vec2 {
        self.items.get(&entity).map_or(Vec2::ZERO, |item| item.scroll)
    }

    /// Scrolls a node, as far as it can go.
    pub fn set_scroll(&mut self, entity: Entity, scroll: Vec2) {
        self.items.entry(entity).or_default().scroll = scroll;
        self.stale = true;
    }

    /// How many times a layout has been worked out. It stands still while the UI does.
    pub fn layouts(&self) -> u64 {
        self.layouts
    }

    /// A node that shows, and its ancestors.
    pub(super) fn lineage(&self, entity: Option<Entity>) -> impl Iterator<Item = (Entity, &Item)> {
        let get = |entity: Option<Entity>| Some((entity?, self.items.get(&entity?).filter(|item| item.place.shows)?));
        std::iter::successors(get(entity), move |(_, item)| get(item.place.parent))
    }

    pub(super) fn set_widget(&mut self, entity: Entity, rank: usize, widget: Option<(Box<dyn Widget>, Description)>) {
        let item = self.items.entry(entity).or_default();
        item.widgets.retain(|own| own.0 != rank);
        item.widgets.extend(widget.map(|(widget, description)| (rank, widget, description)));
        item.widgets.sort_by_key(|own| own.0);
        let wish = item.widgets.iter().fold(Description::default(), |all, (.., own)| Description {
            text: own.text.clone().or(all.text),
            padding: Sides {
                before: all.padding.before.max(own.padding.before),
                after: all.padding.after.max(own.padding.after),
            },
            size: all.size.max(own.size),
            role: all.role.max(own.role),
        });
        let room = |wish: &Description| (wish.padding, wish.size, wish.role, wish.text.is_some());
        item.resized |= room(&wish) != room(&item.wish)
            || wish.text.as_ref().zip(item.wish.text.as_ref()).is_some_and(|(a, b)| !Text::is_laid_out_like(a, b));
        item.reworded |= wish.text != item.wish.text;
        (item.wish, self.repaint) = (wish, true);
        self.stale |= item.resized || item.told.is_none();
    }
}
