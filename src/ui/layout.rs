//! Keeps taffy's tree in step with the entities, and works out where each node is.

use bevy_ecs::prelude::*;
use taffy::{
    AlignContent, AlignItems, AvailableSpace, Dimension, Display, FlexDirection, FlexWrap, NodeId, Overflow, Point,
    Position, Size, Style, TaffyTree,
    style_helpers::{evenly_sized_tracks, length, percent},
};

use super::{
    Align, Flow, Inactive, Length, Menu, Modal, Node, Role, Theme, Tooltip, Ui,
    tree::{Item, Place},
};
use crate::{
    math::{Rect, Vec2, vec2},
    pick::Pointing,
    render::{Opacity, Visible, Z},
    table::DENSE,
    text::Fonts,
    transform::{SpawnOrder, Transform},
    window::Window,
};

/// Taffy recurses.
const MOST_DEPTH: usize = 64;
const KNOWN: &str = "taffy is told of each node before it is used";

type Marks = (Has<Menu>, Has<Modal>, Has<Inactive>, Has<Tooltip>);
type Nodes<'w, 's> = Query<
    'w,
    's,
    (
        &'static Node,
        &'static Transform,
        Option<&'static Children>,
        Option<&'static Visible>,
        Option<&'static Opacity>,
        Marks,
    ),
>;
type Moved = Or<(
    Changed<Node>,
    Changed<Transform>,
    Changed<Children>,
    Changed<Visible>,
    Changed<Opacity>,
    Changed<Z>,
    Changed<Inactive>,
    Changed<Modal>,
)>;

/// Taffy's tree cannot be sent between threads.
pub(super) struct Memory {
    taffy: TaffyTree<Entity>,
    /// The first entity and the length of each table of nodes, which show when components come and go.
    tables: Vec<(Entity, usize)>,
    fonts: u32,
    dragged: Option<Entity>,
    complained: bool,
}

impl Default for Memory {
    fn default() -> Self {
        let mut taffy = TaffyTree::new();
        taffy.disable_rounding();
        Self { taffy, tables: Vec::new(), fonts: 0, dragged: None, complained: false }
    }
}

pub(super) fn arrange(
    (nodes, moved): (Nodes, Query<(), (With<Node>, Moved)>),
    ranks: Query<(Entity, &SpawnOrder, Option<&Z>, Option<&ChildOf>, Has<Modal>), With<Node>>,
    (ui, fonts): (ResMut<Ui>, ResMut<Fonts>),
    (window, theme, pointing): (Res<Window>, Res<Theme>, Res<Pointing>),
    mut memory: NonSendMut<Memory>,
) {
    let (ui, fonts, size) = (ui.into_inner(), fonts.into_inner(), window.size());
    let fitting = (size / window.initial_size().as_vec2()).min_element();
    let art = theme.pixel.map(|units| units * window.scale());
    let points = ui.scale.unwrap_or(art.map_or(fitting, |art| (fitting * art + 1e-3).floor().max(1.0) / art));
    let points = if points.is_normal() && points > 0.0 { points } else { 1.0 };
    let tables: Vec<_> = ranks
        .contiguous_iter()
        .expect(DENSE)
        .filter_map(|(entities, ..)| Some((*entities.first()?, entities.len())))
        .collect();
    let everything = theme.is_changed() || memory.fonts != fonts.generation();
    let same = (ui.screen, &memory.tables, memory.dragged) == (size / points, &tables, pointing.dragged());
    (ui.screen, ui.points, ui.pixels) = (size / points, points, points * window.scale());
    ui.focus_is_new = false;
    if same && !everything && !ui.stale && moved.is_empty() {
        return;
    }
    (memory.tables, memory.fonts, memory.dragged, ui.stale) = (tables, fonts.generation(), pointing.dragged(), false);
    (ui.repaint, ui.last_hit) = (true, None);
    ui.items.retain(|&entity, item| {
        (item.place.shows, item.resized) = (false, item.resized || everything);
        item.told.take_if(|_| !nodes.contains(entity)).into_iter().for_each(|(id, ..)| _ = memory.taffy.remove(id));
        nodes.contains(entity)
    });

    let roots = ranks
        .iter()
        .filter(|&(.., parent, modal)| modal || parent.is_none_or(|parent| !nodes.contains(parent.parent())));
    let mut roots: Vec<_> =
        roots.map(|(entity, spawn, z, _, modal)| (modal, z.map_or(0.0, |z| z.0), spawn, entity)).collect();
    roots.sort_by(|a, b| a.0.cmp(&b.0).then(a.1.total_cmp(&b.1)).then(a.2.cmp(b.2)));
    (ui.order, ui.menu, ui.modal) = Default::default();
    let screen = Rect { min: Vec2::ZERO, max: ui.screen };
    let mut walk = Walk { nodes: &nodes, ui, fonts, theme: &theme, memory: &mut memory, lifted: Vec::new() };
    let parent = |&entity: &Entity| Some(ranks.get(entity).ok()?.3?.parent());
    let is_hidden = |entity| nodes.get(entity).is_ok_and(|node| node.3 == Some(&Visible(false)));
    roots.retain(|&(.., root)| !std::iter::successors(Some(root), parent).take(MOST_DEPTH).any(is_hidden));
    for (.., root) in roots {
        let Some(id) = walk.tell(root, 0, false) else { continue };
        walk.compute(id);
        let outer = Place { rect: screen, zoom: 1.0, opacity: 1.0, shows: true, ..Default::default() };
        walk.place(id, &outer, Vec2::ZERO, false);
    }
    walk.ui.order.append(&mut walk.lifted);
}

struct Walk<'a> {
    nodes: &'a Nodes<'a, 'a>,
    ui: &'a mut Ui,
    fonts: &'a mut Fonts,
    theme: &'a Theme,
    memory: &'a mut Memory,
    /// What is being dragged, which goes in front of all else.
    lifted: Vec<Entity>,
}

impl Walk<'_> {
    /// Tells taffy what has changed in a node and its descendants, unless it is hidden.
    fn tell(&mut self, entity: Entity, depth: usize, in_row: bool) -> Option<NodeId> {
        let (&node, _, children, visible, _, (_, modal, ..)) = self.nodes.get(entity).ok()?;
        if depth == MOST_DEPTH && !std::mem::replace(&mut self.memory.complained, true) {
            log::error!("nodes can lie {MOST_DEPTH} deep; {entity} and its descendants are not shown");
        }
        if visible == Some(&Visible(false)) || depth == MOST_DEPTH || modal && depth > 0 {
            return None;
        }
        let children: Vec<_> = children
            .into_iter()
            .flatten()
            .filter_map(|&child| self.tell(child, depth + 1, node.flow != Flow::Column))
            .collect();
        let (item, taffy) = (self.ui.items.entry(entity).or_default(), &mut self.memory.taffy);
        let id = item
            .told
            .map_or_else(|| taffy.new_leaf_with_context(Style::default(), entity).expect(KNOWN), |told| told.0);
        if (item.told.replace((id, node, in_row)) != Some((id, node, in_row))) | std::mem::take(&mut item.resized) {
            taffy.set_style(id, style(item, in_row, self.theme)).expect(KNOWN);
        }
        if taffy.children(id).expect(KNOWN) != children {
            taffy.set_children(id, &children).expect(KNOWN);
        }
        if let Some(parent) = taffy.parent(id).filter(|_| depth == 0) {
            taffy.remove_child(parent, id).expect(KNOWN);
        }
        Some(id)
    }

    fn compute(&mut self, root: NodeId) {
        let (Ui { items, screen, layouts, .. }, taffy) = (&mut *self.ui, &mut self.memory.taffy);
        *layouts += u64::from(taffy.dirty(root).expect(KNOWN));
        let room = Size { width: AvailableSpace::Definite(screen.x), height: AvailableSpace::Definite(screen.y) };
        let done = taffy.compute_layout_with_measure(root, room, |input, _, entity, style| {
            taffy::compute_leaf_layout(
                input,
                style,
                |_, _| 0.0,
                |_, room| {
                    let Some(item) = entity.and_then(|entity| items.get_mut(entity)) else { return Size::ZERO };
                    let width =
                        if room.width == AvailableSpace::MinContent { Some(0.0) } else { room.width.into_option() };
                    let size = item.lay_out(width, self.fonts).max(item.wish.size);
                    Size { width: size.x, height: size.y }
                },
            )
        });
        done.expect(KNOWN);
    }

    /// `scroll` is that of the parent, in its own units.
    fn place(&mut self, id: NodeId, outer: &Place, scroll: Vec2, lifted: bool) {
        let taffy = &self.memory.taffy;
        let (entity, layout, children) = (
            *taffy.get_node_context(id).expect(KNOWN),
            *taffy.layout(id).expect(KNOWN),
            taffy.children(id).expect(KNOWN),
        );
        let Ok((node, transform, _, _, opacity, (menu, modal, inactive, has_tooltip))) = self.nodes.get(entity) else {
            return;
        };
        let (size, room) = (vec2(layout.size.width, layout.size.height), outer.rect.size() / outer.zoom);
        let pin = node.pin.or(outer.parent.is_none().then_some((Vec2::splat(0.5), 0.0)));
        let corner = pin.map_or(vec2(layout.location.x, layout.location.y) - scroll, |(anchor, margin)| {
            margin + (room - size - margin * 2.0) * anchor
        });
        let (zoom, lifted) = (outer.zoom * transform.scale.x.abs(), lifted || self.memory.dragged == Some(entity));
        let place = Place {
            parent: outer.parent,
            rect: Rect::centered(outer.rect.min + (corner + size / 2.0 + transform.position) * outer.zoom, size * zoom),
            zoom,
            clip: outer.clip.filter(|_| self.memory.dragged != Some(entity)),
            opacity: outer.opacity
                * opacity.map_or(1.0, |opacity| opacity.0.clamp(0.0, 1.0))
                * if inactive && !outer.inactive { 0.4 } else { 1.0 },
            inactive: outer.inactive || inactive,
            menu: menu.then_some(entity).or(outer.menu),
            modal: modal.then_some(entity).or(outer.modal),
            has_tooltip,
            shows: true,
        };
        if !(place.rect.min + place.rect.max).is_finite() || zoom == 0.0 {
            return;
        }
        self.ui.modal = modal.then_some(entity).or(self.ui.modal);
        self.ui.menu = (menu && !place.inactive).then_some(entity).or(self.ui.menu);
        (if lifted { &mut self.lifted } else { &mut self.ui.order }).push(entity);

        let item = self.ui.items.get_mut(&entity).expect(KNOWN);
        item.place = place;
        // Rounding must not break a line that was measured to fit.
        item.lay_out(Some(item.padding().inside(Rect { min: Vec2::ZERO, max: size }).size().x), self.fonts);
        if item.wish.role != Role::Editor {
            let ends = children.iter().filter(|_| node.scrolls).filter_map(|&child| taffy.layout(child).ok());
            let end = ends.map(|child| {
                vec2(child.location.x + child.size.width, child.location.y + child.size.height) + item.padding().after
            });
            item.scroll_room = (end.fold(size, Vec2::max) - size).map(|room| if room > 0.5 { room } else { 0.0 });
            item.scroll = item.scroll.min(item.scroll_room).max(Vec2::ZERO);
        }
        let clip =
            node.scrolls.then(|| place.clip.map_or(place.rect, |clip| clip.intersection(place.rect))).or(place.clip);
        let (inner, scroll) = (Place { parent: Some(entity), clip, ..place }, item.scroll);
        children.into_iter().for_each(|child| self.place(child, &inner, scroll, lifted));
    }
}

impl Item {
    /// The room that its text takes within a width.
    fn lay_out(&mut self, width: Option<f32>, fonts: &mut Fonts) -> Vec2 {
        let (Some(text), is_editor) = (&self.wish.text, self.wish.role == Role::Editor) else { return Vec2::ZERO };
        // A width that came from this text may have lost a little by rounding, which must not wrap it.
        fonts.lay_out(
            text,
            width.map(|width| width + 0.01).into_iter().chain(text.wrap).reduce(f32::min).filter(|_| !is_editor),
            &mut self.layout,
        );
        self.layout.size() * if is_editor { Vec2::Y } else { Vec2::ONE }
    }
}

fn style(item: &Item, in_row: bool, theme: &Theme) -> Style {
    let (node, padding, usable) =
        (item.node(), item.padding(), |value: f32| if value > 0.0 { value.min(1e7) } else { 0.0 });
    let side = |given: Length| match given {
        Length::Auto => Dimension::auto(),
        Length::Units(units) => length(usable(units)),
        Length::Share(share) => percent(usable(share)),
    };
    let columns = if let Flow::Grid(columns) = node.flow { Some(columns.clamp(1, 1024)) } else { None };
    let (is_row, overflow) =
        (matches!(node.flow, Flow::Row | Flow::Wrap), if node.scrolls { Overflow::Scroll } else { Overflow::Visible });
    let [left, top, right, bottom] =
        [padding.before.x, padding.before.y, padding.after.x, padding.after.y].map(|side| length(usable(side)));
    let along = [AlignContent::START, AlignContent::CENTER, AlignContent::END, AlignContent::SPACE_BETWEEN]
        [node.justify as usize];
    let across = node.align.unwrap_or(if is_row { Align::Center } else { Align::Fill });
    Style {
        display: if columns.is_some() { Display::Grid } else { Display::Flex },
        position: if node.pin.is_some() { Position::Absolute } else { Position::Relative },
        overflow: Point { x: overflow, y: overflow },
        size: Size { width: side(node.width), height: side(node.height) },
        padding: taffy::Rect { left, top, right, bottom },
        gap: length(usable(node.gap.unwrap_or(theme.gap))),
        flex_direction: if is_row { FlexDirection::Row } else { FlexDirection::Column },
        flex_wrap: if node.flow == Flow::Wrap { FlexWrap::Wrap } else { FlexWrap::NoWrap },
        flex_grow: usable(node.grow),
        // What has been given a size keeps it, also in a list that overflows.
        flex_shrink: f32::from(!matches!(if in_row { node.width } else { node.height }, Length::Units(_))),
        align_items: [AlignItems::START, AlignItems::CENTER, AlignItems::END, AlignItems::STRETCH][across as usize],
        justify_content: along,
        align_content: AlignContent::START,
        grid_template_columns: columns.map_or(Vec::new(), evenly_sized_tracks),
        ..Default::default()
    }
}
