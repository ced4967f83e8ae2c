//! The numbers and bars that show during a night.

use kineo::prelude::*;

use super::{
    Crowd, DAWN, Hero, Night, Screen,
    art::{AQUA, GOLD, INK, ROSE, STEEL, line},
};

#[derive(Component, Clone, Copy)]
enum Readout {
    Clock,
    Monsters,
    Slain,
    Level,
    Health,
}

pub fn plugin(app: &mut App) {
    app.spawn_in(Screen::Play, status).spawn_in(Screen::Play, clock).spawn_in(Screen::Play, counts);
    app.add_systems(Update, refresh);
}

/// As in 3:07.
pub fn minutes(seconds: f32) -> String {
    format!("{}:{:02}", seconds as u32 / 60, seconds as u32 % 60)
}

/// As in 50,000.
pub fn thousands(number: u32) -> String {
    if number < 1000 { number.to_string() } else { format!("{},{:03}", thousands(number / 1000), number % 1000) }
}

fn plaque(corner: Vec2, width: f32) -> impl Bundle {
    let node = Node::column().pinned(corner, 14.0).with_padding(vec2(16.0, 10.0)).with_gap(2.0).with_width(width);
    (Panel::new(Skin::new(INK.with_alpha(0.85), 12.0)), node.with_align(Align::Center))
}

fn status() -> impl Bundle {
    let bar =
        |readout, color| (readout, ProgressBar::new(0.0).with_color(color), Node::default().with_size(198.0, 15.0));
    let level = (Readout::Level, line("", 24.0, STEEL));
    (plaque(Anchor::TOP_LEFT, 230.0), children![level, bar(Readout::Health, ROSE), bar(Readout::Level, AQUA)])
}

fn clock() -> impl Bundle {
    (plaque(Anchor::TOP, 160.0), children![(Readout::Clock, line("", 36.0, GOLD)), line("until dawn", 18.0, STEEL)])
}

fn counts() -> impl Bundle {
    let lines = children![(Readout::Monsters, line("", 30.0, ROSE)), (Readout::Slain, line("", 22.0, STEEL))];
    (plaque(Anchor::TOP_RIGHT, 320.0), lines)
}

fn refresh(
    mut labels: Query<(&Readout, &mut Label)>,
    mut bars: Query<(&Readout, &mut ProgressBar)>,
    (hero, night, crowd): (Single<&Hero>, Res<Night>, Res<Crowd>),
) {
    for (readout, mut label) in &mut labels {
        label.set(match readout {
            Readout::Clock => minutes((DAWN - night.seconds).ceil()),
            Readout::Monsters => format!("{} monsters", thousands(crowd.0.len() as u32)),
            Readout::Slain => format!("{} slain", thousands(night.slain)),
            _ => format!("Level {}", hero.upgrades.len()),
        });
    }
    for (readout, mut bar) in &mut bars {
        bar.value = match readout {
            Readout::Health => hero.health / hero.most_health(),
            _ => hero.gems as f32 / hero.level_cost() as f32,
        };
    }
}
