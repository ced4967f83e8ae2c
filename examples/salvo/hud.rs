//! What shows over a battle: each side's state, the wind, the sights, and the marks on the map.

use kineo::prelude::*;

use super::{
    Screen, Tank, Wind,
    art::{Art, GOLD, INK, STEEL, TEAMS},
    views::{MAP, MARKERS},
};

/// Shows something of this side's tank.
#[derive(Component)]
struct Readout(usize);

#[derive(Component)]
struct Vane;

pub fn plugin(app: &mut App) {
    app.spawn_in(Screen::Play, divider)
        .spawn_in(Screen::Play, map_frame)
        .spawn_in(Screen::Play, |art: Res<Art>| status(0, &art))
        .spawn_in(Screen::Play, |art: Res<Art>| status(1, &art))
        .add_systems(Update, (refresh, show_wind, draw_sights).run_if(in_state(Screen::Play)));
}

/// The line between the halves, with the wind at its top.
fn divider() -> impl Bundle {
    let node = Node::column().pinned(Anchor::BOTTOM, 0.0).with_height(Length::Share(1.0 - MAP.max.y));
    let vane = (Vane, Label::new(Text::new("").with_size(24.0).with_color(GOLD)));
    (
        node.with_gap(0.0).with_align(Align::Center),
        children![
            (Panel::new(Skin::new(INK, 0.0)), Node::column().with_padding(vec2(16.0, 2.0)), children![vane]),
            (Panel::new(Skin::new(INK, 0.0)), Node::default().with_padding(4.0).growing()),
        ],
    )
}

fn map_frame() -> impl Bundle {
    let node = Node::default().with_width(Length::Share(MAP.size().x)).with_height(Length::Share(MAP.size().y));
    (Panel::new(Skin::new(Color::TRANSPARENT, 0.0).with_border(5.0, INK)), node.pinned(Anchor::TOP, 0.0))
}

fn status(side: usize, art: &Art) -> impl Bundle + use<> {
    let (name, color) = TEAMS[side];
    let node = Node::column().pinned([Anchor::TOP_LEFT, Anchor::TOP_RIGHT][side], 14.0).with_width(300.0);
    let health =
        (Readout(side), ProgressBar::new(1.0).with_color(color), Node::default().with_size(0.0, 18.0).growing());
    let icon = (Readout(side), Picture(art.shots.clone().with_size(34.0, 34.0)));
    let weapon = (Readout(side), Label::new(Text::new("").with_size(22.0).with_color(STEEL)));
    (
        (Panel::new(Skin::new(INK.with_alpha(0.9), 12.0)), node.with_padding(vec2(16.0, 8.0)).with_gap(0.0)),
        children![
            (Node::row(), children![Label::new(Text::new(name).with_size(30.0).with_color(color)), health]),
            (Node::row(), children![icon, weapon]),
        ],
    )
}

fn refresh(tanks: Query<&Tank>, mut readouts: Query<(&Readout, AnyOf<(&mut ProgressBar, &mut Picture, &mut Label)>)>) {
    for (&Readout(side), widget) in &mut readouts {
        match (widget, tanks.iter().find(|tank| tank.side == side)) {
            ((Some(mut bar), ..), tank) => bar.value = tank.map_or(0.0, |tank| tank.health / 100.0),
            ((_, Some(mut icon), _), Some(tank)) => icon.0.frame = tank.weapon as u32,
            ((.., Some(mut label)), Some(tank)) => {
                let stock = tank.weapon.left(tank).map_or(String::new(), |left| format!(" x{left}"));
                label.set(format!("{:?}{stock}, aim {:.0}", tank.weapon, tank.elevation.to_degrees()));
            }
            _ => {}
        }
    }
}

fn show_wind(mut vane: Single<&mut Label, With<Vane>>, wind: Res<Wind>) {
    let [left, right] = [("<", -wind.0), (">", wind.0)].map(|(arrow, wind)| arrow.repeat((wind / 12.0) as usize));
    vane.set(if wind.0 == 0.0 { "Calm".into() } else { format!("{left} Wind {right}") });
}

fn draw_sights(mut draw: Draw, tanks: Query<(&Tank, &Transform)>) {
    for (tank, &Transform { position, .. }) in &tanks {
        let color = TEAMS[tank.side].1;
        draw.on_layer(MARKERS).circle(position, 30.0, INK).circle(position, 22.0, color);
        // The dots light up as power builds, and are faint until the gun is loaded.
        for step in (0..10).map(|step| step as f32 / 10.0) {
            let (at, lit) = (position + tank.barrel() * (52.0 + step * 110.0), step < tank.power);
            let faint = Color::WHITE.with_alpha(if tank.reload > 0.0 { 0.15 } else { 0.7 });
            let dot = Shape::circle(if lit { 3.0 + step * 3.5 } else { 1.8 });
            let dot =
                if lit { dot.with_fill(GOLD.mix(color, step)).with_stroke(1.2, INK) } else { dot.with_fill(faint) };
            draw.on_layer(3).lit(false).shape(&dot, at);
        }
    }
}
