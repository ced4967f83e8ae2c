use bevy_ecs::prelude::*;
use bevy_time::{Real, Time};

use super::{Painter, Theme, Tooltip, Ui};
use crate::{
    asset::{Assets, Handle},
    camera::Layer,
    math::{Affine2, Rect, Vec2, vec2},
    pick::Pointing,
    render::{DrawList, Look, Setting, SortKey, Textures},
    text::{Fonts, Showing, TextLayout},
};

/// How long the pointer or the focus must rest, in seconds.
const DELAY: f32 = 0.5;
/// Between it and its node.
const GAP: f32 = 6.0;

pub(super) fn paint(
    (mut list, mut textures, mut fonts): (ResMut<DrawList>, ResMut<Textures>, ResMut<Fonts>),
    (ui, theme, pointing, assets, time): (Res<Ui>, Res<Theme>, Res<Pointing>, Res<Assets>, Res<Time<Real>>),
    tooltips: Query<&Tooltip>,
    (mut rest, mut layout): (Local<Option<(Entity, f32)>>, Local<TextLayout>),
) {
    let on = ui
        .lineage(if ui.by_pointer { ui.under } else { ui.under.or(ui.focus) })
        .find(|(_, item)| item.place.has_tooltip);
    let on = on.filter(|_| pointing.pressed().is_none());
    *rest = on.map(|(entity, _)| {
        (entity, rest.filter(|rest| rest.0 == entity).map_or(0.0, |rest| rest.1 + time.delta_secs()))
    });
    let due = rest.filter(|rest| rest.1 >= DELAY).and_then(|rest| tooltips.get(rest.0).ok());
    let Some((Tooltip(own), beside)) = due.zip(on.map(|(_, item)| item.place.rect)) else { return };

    let (text, to_pixels) = (
        theme.style(own).with_size(own.size.unwrap_or(theme.text_size * 0.8)),
        Affine2::from_scale(Vec2::splat(ui.pixels)),
    );
    fonts.lay_out(&text, text.wrap.or(Some(320.0)), &mut layout);
    fonts.ink(
        &text,
        &mut layout,
        Showing { axes: to_pixels.matrix2, material: &Handle::default(), changed: true },
        &assets,
        &mut textures,
    );
    let size = layout.size() + theme.padding.before + theme.padding.after;
    let y = if beside.max.y + GAP + size.y <= ui.screen.y { beside.max.y + GAP } else { beside.min.y - GAP - size.y };
    let (min, view) = (vec2(beside.center().x - size.x / 2.0, y).min(ui.screen - size).max(Vec2::ZERO), list.overlay());
    let setting = Setting::new(&view.view).with(to_pixels, Look::SOLID, 1.0);
    view.draw(view.view.bounds(), SortKey::one_frame(Layer(1), 0), |pen| {
        let mut painter = Painter::new(pen, &mut textures, setting, &theme, &layout);
        painter.skin(Rect { min, max: min + size }, &theme.tooltip);
        painter.draw(&*layout, min + theme.padding.before - vec2(layout.left(), 0.0));
    });
}
