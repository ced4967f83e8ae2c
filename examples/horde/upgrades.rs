//! The choice that comes with each level.

use kineo::prelude::*;

use super::{
    DAWN, Dialog, Hero, Night, Step,
    art::{AQUA, Art, GOLD, STEEL, line},
};

const TOP_RANK: u32 = 5;

/// A spell or a blessing, in the order of `icons.png`. As a component, it marks the card that offers it.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "the cards describe them")]
pub enum Upgrade {
    Sparks,
    Wisps,
    Bell,
    Meteors,
    Storm,
    Fury,
    Heart,
    Boots,
    Lure,
}

const CARDS: [(Upgrade, &str); 9] = [
    (Upgrade::Sparks, "More sparks seek the nearest monsters"),
    (Upgrade::Wisps, "A ring of cold fire circles you"),
    (Upgrade::Bell, "A peal throws the horde far back"),
    (Upgrade::Meteors, "Stars fall, and set the moor alight"),
    (Upgrade::Storm, "Lightning leaps through the crowd"),
    (Upgrade::Fury, "All your spells strike harder"),
    (Upgrade::Heart, "More health, and quicker healing"),
    (Upgrade::Boots, "You walk faster than before"),
    (Upgrade::Lure, "Gems come to you from further off"),
];

pub fn plugin(app: &mut App) {
    app.add_systems(Update, level_up.after(Step::Cast).before(Step::Resolve).run_if(in_state(Dialog::None)))
        .spawn_in(Dialog::LevelUp, offer)
        .add_observer(choose);
}

fn level_up(hero: Single<&Hero>, night: Res<Night>, mut dialog: ResMut<NextState<Dialog>>) {
    let any_left = hero.upgrades.len() < CARDS.len() * TOP_RANK as usize;
    if hero.gems >= hero.level_cost() && any_left && night.seconds < DAWN {
        dialog.set(Dialog::LevelUp);
    }
}

fn offer(
    hero: Single<&Hero>,
    art: Res<Art>,
    mut random: ResMut<Random>,
    mut audio: ResMut<Audio>,
) -> impl Bundle + use<> {
    audio.play("horde/level.wav");
    let mut open = Vec::from_iter(CARDS.into_iter().filter(|&(upgrade, _)| hero.rank(upgrade) < TOP_RANK));
    random.shuffle(&mut open);
    let cards = open.into_iter().take(3).map(|(upgrade, words)| card(upgrade, words, hero.rank(upgrade), &art));
    let heading = line(format!("Level {}", hero.upgrades.len() + 1), 56.0, GOLD);
    let row = (Node::row().with_gap(24.0).with_align(Align::Fill), children_from(cards));
    (Modal, Node::column().with_align(Align::Center).with_gap(20.0), children![heading, row])
}

fn card(upgrade: Upgrade, words: &str, rank: u32, art: &Art) -> impl Bundle + use<> {
    let rank = if rank == 0 { "New".into() } else { format!("Rank {}", rank + 1) };
    (
        (upgrade, Button::default(), Node::column().with_width(260.0).with_padding(20.0).with_align(Align::Center)),
        children![
            Picture(art.icons.clone().with_frame(upgrade as u32)),
            line(format!("{upgrade:?}"), 34.0, Color::WHITE),
            line(rank, 20.0, AQUA),
            line(words, 20.0, STEEL),
        ],
    )
}

fn choose(click: On<Click>, cards: Query<&Upgrade>, mut hero: Single<&mut Hero>, mut next: ResMut<NextState<Dialog>>) {
    if let (Ok(&upgrade), Some(gems)) = (cards.get(click.entity), hero.gems.checked_sub(hero.level_cost())) {
        hero.gems = gems;
        hero.upgrades.push(upgrade);
        next.set(Dialog::None);
    }
}
