//! Buttons, toggles and sliders.

use std::ops::RangeInclusive;

use bevy_ecs::prelude::*;

use super::{Description, Edited, Held, Nudge, Painter, ProgressBar, Role, Sides, Theme, Widget};
use crate::{
    math::{Rect, Vec2, vec2},
    pick::Click,
    text::{Text, TextAlign},
};

/// Something to [`Click`]. One with no words can hold other nodes.
#[derive(Component, Clone, Debug, Default, PartialEq)]
pub struct Button(pub Option<Text>);

impl Button {
    /// From a string or a [`Text`].
    pub fn new(text: impl Into<Text>) -> Self {
        Self(Some(text.into()))
    }
}

impl Widget for Button {
    fn describe(&self, theme: &Theme) -> Description {
        let text = self
            .0
            .clone()
            .map(|text| if text.align == TextAlign::Start { text.with_align(TextAlign::Center) } else { text });
        Description { text, padding: theme.padding, role: Role::Control, ..Default::default() }
    }

    fn paint(&self, painter: &mut Painter) {
        painter.skin(painter.area, &painter.theme.button[usize::from(painter.hovered) << u8::from(painter.pressed)]);
    }
}

/// A switch with a label. It sends [`Edited`] when the player flips it.
#[derive(Component, Clone, Debug, PartialEq)]
pub struct Toggle {
    /// Its label.
    pub text: Text,
    /// Whether it is on.
    pub on: bool,
}

impl Toggle {
    /// From a string or a [`Text`].
    pub fn new(text: impl Into<Text>, on: bool) -> Self {
        Self { text: text.into(), on }
    }
}

impl Widget for Toggle {
    fn describe(&self, theme: &Theme) -> Description {
        let side = theme.padding.before.y;
        let padding = Sides { before: vec2(side, side), after: vec2(side + theme.text_size * 2.8, side) };
        Description { text: Some(self.text.clone()), padding, role: Role::Control, ..Default::default() }
    }

    fn paint(&self, painter: &mut Painter) {
        let (theme, size) = (painter.theme, vec2(2.2, 1.2) * painter.theme.text_size);
        let track = Rect::centered(
            vec2(painter.area.max.x - theme.padding.before.y - size.x / 2.0, painter.area.center().y),
            size,
        );
        let round = |part: f32| if theme.well.corners > 0.0 { part } else { 0.0 };
        painter.skin(
            track,
            &super::Skin {
                corners: round(size.y),
                fill: if self.on { theme.accent } else { theme.well.fill },
                ..theme.well.clone()
            },
        );
        let knob = track.center() + Vec2::X * (size.x - size.y) * (f32::from(self.on) - 0.5);
        let color =
            if self.on { theme.well.fill } else { theme.muted }.mix(theme.text, f32::from(painter.hovered) * 0.25);
        painter.rect(Rect::centered(knob, Vec2::splat(size.y * 0.7)), round(size.y), color);
    }
}

pub(super) fn flip(click: On<Click>, mut toggles: Query<&mut Toggle>, mut commands: Commands) {
    if let Ok(mut toggle) = toggles.get_mut(click.entity) {
        toggle.on ^= true;
        commands.trigger(Edited { entity: click.entity });
    }
}

/// A number to choose by dragging, or with left and right. It sends [`Edited`] when the player moves it.
#[derive(Component, Clone, Debug, PartialEq)]
pub struct Slider {
    /// Where it stands.
    pub value: f32,
    /// From its left end to its right.
    pub range: RangeInclusive<f32>,
    /// What the value keeps to multiples of, from the left end. With 0, a key moves it a twentieth of the way.
    pub step: f32,
}

impl Slider {
    /// One that goes from 0 to 1.
    pub fn new(value: f32) -> Self {
        Self { value, range: 0.0..=1.0, step: 0.0 }
    }

    /// Sets [`Slider::range`] and [`Slider::step`].
    pub fn with_range(self, range: RangeInclusive<f32>, step: f32) -> Self {
        Self { range, step, ..self }
    }

    fn span(&self) -> f32 {
        self.range.end() - self.range.start()
    }

    fn share(&self) -> f32 {
        let share = (self.value - self.range.start()) / self.span();
        if share > 0.0 { share.min(1.0) } else { 0.0 }
    }

    fn moved_to(&self, share: f32) -> Self {
        let far = share.clamp(0.0, 1.0) * self.span();
        let value = self.range.start() + if self.step > 0.0 { (far / self.step).round() * self.step } else { far };
        let (least, most) = (self.range.start().min(*self.range.end()), self.range.start().max(*self.range.end()));
        Self { value: value.max(least).min(most), ..self.clone() }
    }
}

impl Widget for Slider {
    fn describe(&self, theme: &Theme) -> Description {
        Description { size: vec2(9.0, 1.7) * theme.text_size, role: Role::Adjuster, ..Default::default() }
    }

    fn paint(&self, painter: &mut Painter) {
        let (area, theme) = (painter.area, painter.theme);
        let (travel, knob) = (
            area.size().x - area.size().y,
            theme.text_size * if painter.hovered || painter.pressed { 1.1 } else { 1.0 },
        );
        ProgressBar::new(self.share())
            .paint_in(Rect::centered(area.center(), vec2(travel + theme.line() * 2.0, theme.text_size / 2.0)), painter);
        let at = area.center() + Vec2::X * travel * (self.share() - 0.5);
        painter.rect(
            Rect::centered(at, Vec2::splat(knob)),
            if theme.well.corners > 0.0 { knob } else { 0.0 },
            theme.text,
        );
    }
}

fn set(entity: Entity, share: impl Fn(&Slider) -> f32, mut sliders: Query<&mut Slider>, mut commands: Commands) {
    if let Ok(mut slider) = sliders.get_mut(entity)
        && let moved = slider.moved_to(share(&slider))
        && slider.set_if_neq(moved)
    {
        commands.trigger(Edited { entity });
    }
}

pub(super) fn slide(held: On<Held>, sliders: Query<&mut Slider>, commands: Commands) {
    set(held.entity, |_| (held.place.x - held.size.y / 2.0) / (held.size.x - held.size.y).max(1.0), sliders, commands);
}

pub(super) fn nudge(nudge: On<Nudge>, sliders: Query<&mut Slider>, commands: Commands) {
    let share = |slider: &Slider| {
        slider.share() + nudge.way * if slider.step > 0.0 { slider.step / slider.span().abs() } else { 0.05 }
    };
    set(nudge.entity, share, sliders, commands);
}
