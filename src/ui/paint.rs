use bevy_ecs::prelude::*;
use bevy_time::{Real, Time};

use super::{Role, Skin, Theme, Tooltip, Ui, tree::Item};
use crate::{
    Color,
    asset::{Assets, Handle},
    camera::Layer,
    math::{Affine2, Mat2, Rect, Vec2, vec2},
    pick::Pointing,
    render::{Cut, DrawList, Drawable, Figure, Look, Mask, MaskId, Pen, Quad, Setting, SortKey, Textures},
    sprite::{Anchor, Sprite},
    text::{Fonts, Showing, Text, TextLayout},
    window::Window,
};

/// How long the pointer or the focus must rest for a tooltip, in seconds.
const TOOLTIP_DELAY: f32 = 0.5;

/// Draws one [`Widget`](super::Widget). Places are in its own units, from its top left corner.
pub struct Painter<'a, 'p> {
    /// The whole of the widget.
    pub area: Rect,
    /// What is within its padding.
    pub inside: Rect,
    /// Whether the pointer is on it.
    pub hovered: bool,
    /// Whether it is held down.
    pub pressed: bool,
    /// Whether it has the focus.
    pub focused: bool,
    /// The look of the whole UI.
    pub theme: &'a Theme,
    /// The layout of its text, and where that begins.
    pub text: (&'a TextLayout, Vec2),
    /// The seconds since the game began, in real time.
    pub seconds: f32,
    pen: &'a mut Pen<'p>,
    textures: &'a mut Textures,
    setting: Setting,
}

impl Painter<'_, '_> {
    /// Fills a rectangle whose corners have a radius.
    pub fn rect(&mut self, rect: Rect, corners: f32, color: Color) {
        self.skin(rect, &Skin::new(color, corners));
    }

    /// Draws a box, with its edges on whole screen pixels.
    #[inline]
    pub fn skin(&mut self, rect: Rect, skin: &Skin) {
        let (Rect { min, max }, scale) = (rect.transformed(self.setting.world), self.setting.world.matrix2.x_axis.x);
        let (rect, fill) = (Rect { min: (min + 0.5).floor(), max: (max + 0.5).floor() }, self.setting.tint(skin.fill));
        if let Some((image, slices, enlarged)) = &skin.picture {
            let Some(cel) = self.textures.prepare_cel(image, Cut::WHOLE, 0, &Handle::default()) else { return };
            return slices.draw(
                self.pen,
                Quad::covering(rect, fill, cel.look),
                rect.size() / (scale * enlarged),
                cel.size,
            );
        }
        let width = if skin.border.0 > 0.0 { (skin.border.0 * scale + 0.5).floor().max(1.0) } else { 0.0 };
        if skin.corners == 0.0 && width == 0.0 {
            return self.pen.quad(Quad::covering(rect, fill, Look::SOLID));
        }
        let (extent, corners) = ((rect.size() - width) / 2.0, Some(skin.corners * scale - width / 2.0));
        let figure = Figure { extent, corners, fill, stroke: self.setting.tint(skin.border.1), width };
        self.pen.figure(figure, Affine2::from_translation(rect.center()), Look::SOLID, 1.0);
    }

    /// Draws a sprite as large as fits a rectangle, in its own shape.
    pub fn sprite(&mut self, sprite: &Sprite, rect: Rect) {
        let Some(cel) = self.textures.prepare_cel(&sprite.image, sprite.cut, sprite.frame, &Handle::default()) else {
            return;
        };
        let shape = sprite.size.unwrap_or(cel.size);
        let fitted = Sprite {
            size: Some(shape * (rect.size() / shape).min_element()),
            anchor: Anchor::CENTER,
            ..sprite.clone()
        };
        let quad = fitted.bake(&cel, self.setting.world * Affine2::from_translation(rect.center()));
        self.pen.quad(Quad { tint: self.setting.tint(sprite.tint), ..quad });
    }

    /// Draws a `Shape`, or anything else that needs no image, with its origin at a place.
    pub fn draw(&mut self, drawable: &impl Drawable, at: Vec2) {
        drawable.draw(
            self.pen,
            &self.setting.with(self.setting.world * Affine2::from_translation(at), Look::SOLID, self.setting.opacity),
        );
    }
}

#[derive(Default)]
pub(super) struct Tip {
    /// What the pointer or the focus rests on, and since when.
    rest: Option<(Entity, f32)>,
    text: Option<Text>,
    layout: TextLayout,
}

pub(super) fn paint(
    (ui, list, textures, fonts): (ResMut<Ui>, ResMut<DrawList>, ResMut<Textures>, ResMut<Fonts>),
    (theme, pointing, assets, time): (Res<Theme>, Res<Pointing>, Res<Assets>, Res<Time<Real>>),
    (tooltips, mut window): (Query<&Tooltip>, ResMut<Window>),
    (mut tip, mut entry): (Local<Tip>, Local<Option<Rect>>),
) {
    let (ui, textures, fonts, seconds) =
        (ui.into_inner(), textures.into_inner(), fonts.into_inner(), time.elapsed_secs_wrapped());
    let editor = ui.lineage(ui.focus).next().filter(|(_, item)| item.wish.role == Role::Editor);
    let editing = editor.map(|(_, item)| item.place.rect.transformed(Affine2::from_scale(Vec2::splat(ui.points))));
    if std::mem::replace(&mut *entry, editing) != editing {
        window.text_entry = editing;
    }
    if ui.order.is_empty() {
        return;
    }

    let (view, plain) = (list.into_inner().overlay(), Handle::default());
    let (base, key, screen) =
        (Setting::new(&view.view), SortKey::one_frame(Layer(0), 0), Rect { min: Vec2::ZERO, max: ui.screen });
    let (to_pixels, everywhere, no_text) =
        (Affine2::from_scale(Vec2::splat(ui.pixels)), view.view.bounds(), TextLayout::default());
    let (pressed, marked) = (pointing.pressed().map(|press| press.0), ui.focus.filter(|_| !ui.by_pointer));
    // Scroll bars go over the children, so each waits until something comes that is not among those.
    let mut bars = Vec::<(Entity, Rect, f32)>::new();
    for entity in ui.order.iter().copied().map(Some).chain([None]) {
        let parent = entity.and_then(|entity| ui.items[&entity].place.parent).filter(|_| !bars.is_empty());
        while let Some((_, bar, opacity)) =
            bars.pop_if(|(list, ..)| ui.lineage(parent).all(|(ancestor, _)| ancestor != *list))
        {
            let setting = base.with(to_pixels, Look::SOLID, opacity);
            view.draw(everywhere, key, |pen| {
                Painter::new(pen, textures, setting, &theme, &no_text).rect(bar, 3.0, theme.muted)
            });
        }
        let Some((entity, item)) = entity.and_then(|entity| Some((entity, ui.items.get_mut(&entity)?))) else { break };
        let (place, area) = (item.place, Rect { min: Vec2::ZERO, max: item.size() });
        if place.modal == Some(entity) {
            view.push(
                Quad::covering(
                    everywhere,
                    theme.shade.with_alpha(theme.shade.a * place.opacity).to_bytes(),
                    Look::SOLID,
                ),
                key,
            );
        }
        bars.extend(
            item.scroll_bars()
                .into_iter()
                .flatten()
                .map(|bar| (entity, place.clip.map_or(bar, |clip| clip.intersection(bar)), place.opacity)),
        );
        if item.widgets.is_empty() || !place.rect.overlaps(place.clip.unwrap_or(screen)) {
            continue;
        }

        let world =
            to_pixels * Affine2::from_mat2_translation(Mat2::from_diagonal(Vec2::splat(place.zoom)), place.rect.min);
        let (inside, overflows) = (
            item.padding().inside(area),
            item.wish.role == Role::Editor && item.layout.size().x > item.padding().inside(area).size().x,
        );
        let cut = place.clip.filter(|clip| clip.intersection(place.rect) != place.rect);
        let outer =
            cut.map_or(MaskId::NONE, |clip| view.add_mask(&Mask::rect(clip), to_pixels, MaskId::NONE, textures));
        let inner =
            if overflows { view.add_mask(&Mask::rect(inside.grown(2.0)), world, outer, textures) } else { outer };
        if let Some(text) = &item.wish.text {
            let showing =
                Showing { axes: world.matrix2, material: &plain, changed: std::mem::take(&mut item.reworded) };
            fonts.ink(text, &mut item.layout, showing, &assets, textures);
        }
        view.draw(everywhere, key, |pen| {
            let painter = Painter::new(
                pen.with_mask(outer),
                textures,
                base.with(world, Look::SOLID, place.opacity),
                &theme,
                &item.layout,
            );
            let (hovered, text) = (pointing.hovered() == Some(entity), (&item.layout, item.text_corner()));
            let mut painter = Painter {
                area,
                inside,
                hovered,
                pressed: pressed == Some(entity),
                focused: ui.focus == Some(entity),
                text,
                seconds,
                ..painter
            };
            item.widgets.iter().for_each(|(_, widget, _)| widget.paint(&mut painter));
            if marked == Some(entity) {
                painter
                    .skin(area, &Skin::new(Color::TRANSPARENT, theme.button[0].corners).with_border(2.0, theme.accent));
            }
            if item.wish.text.is_some() {
                painter.pen.with_mask(inner);
                painter.draw(text.0, text.1);
            }
        });
    }

    let rests = ui
        .lineage(if ui.by_pointer { ui.under } else { ui.under.or(ui.focus) })
        .find(|(_, item)| item.place.has_tooltip);
    let rests = rests.filter(|_| pressed.is_none()).map(|(entity, item)| (entity, item.place.rect));
    tip.rest = rests.map(|(entity, _)| tip.rest.filter(|rest| rest.0 == entity).unwrap_or((entity, seconds)));
    let due =
        tip.rest.filter(|rest| (seconds - rest.1).abs() >= TOOLTIP_DELAY).and_then(|rest| tooltips.get(rest.0).ok());
    let Some((Tooltip(own), (_, beside))) = due.zip(rests) else { return };
    let text = theme.style(own).with_size(own.size.unwrap_or(theme.text_size * 0.8));
    fonts.lay_out(&text, text.wrap.or(Some(320.0)), &mut tip.layout);
    let showing = Showing {
        axes: to_pixels.matrix2,
        material: &plain,
        changed: tip.text.replace(text.clone()).as_ref() != Some(&text),
    };
    fonts.ink(&text, &mut tip.layout, showing, &assets, textures);
    let size = tip.layout.size() + theme.padding.before + theme.padding.after;
    let y = if beside.max.y + 6.0 + size.y <= ui.screen.y { beside.max.y + 6.0 } else { beside.min.y - 6.0 - size.y };
    let min = vec2(beside.center().x - size.x / 2.0, y).min(ui.screen - size).max(Vec2::ZERO);
    view.draw(everywhere, key, |pen| {
        let mut painter = Painter::new(pen, textures, base.with(to_pixels, Look::SOLID, 1.0), &theme, &no_text);
        painter.skin(Rect { min, max: min + size }, &theme.tooltip);
        painter.draw(&tip.layout, min + theme.padding.before - vec2(tip.layout.left(), 0.0));
    });
}

impl<'a, 'p> Painter<'a, 'p> {
    #[inline]
    fn new(
        pen: &'a mut Pen<'p>,
        textures: &'a mut Textures,
        setting: Setting,
        theme: &'a Theme,
        text: &'a TextLayout,
    ) -> Self {
        let (area, inside, hovered, pressed, focused, seconds) = Default::default();
        Self {
            area,
            inside,
            hovered,
            pressed,
            focused,
            theme,
            text: (text, Vec2::ZERO),
            seconds,
            pen,
            textures,
            setting,
        }
    }
}

impl Item {
    /// The thumbs of its horizontal and vertical scroll bars, if it needs them.
    #[inline]
    pub(super) fn scroll_bars(&self) -> [Option<Rect>; 2] {
        [0, 1].map(|axis| {
            let (room, rect) = (Some(self.scroll_room[axis]).filter(|&room| room > 0.0)?, self.place.rect);
            let (mut bar, whole) = (Rect { min: rect.max - 7.0, max: rect.max - 1.0 }, rect.size()[axis]);
            let length = (whole * whole / (whole + room * self.place.zoom)).max(whole.min(24.0));
            bar.min[axis] = rect.min[axis] + (whole - length) * self.scroll[axis] / room;
            bar.max[axis] = bar.min[axis] + length;
            Some(bar)
        })
    }
}
