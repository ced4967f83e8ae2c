//! Hearts, gems and the name of the cave.

use kineo::prelude::*;

use super::{
    Cave, Run, Screen,
    art::*,
    progress::{HEARTS, Score},
};

#[derive(Component)]
struct Status;

pub fn plugin(app: &mut App) {
    app.spawn_in(Screen::Play, || (Status, Label::new(""), Node::default().pinned(Anchor::TOP_LEFT, 24.0)))
        .add_systems(Update, show_status);
    for cave in Cave::PLAYED {
        app.spawn_in(cave, move || {
            let name = Label::new(Text::new(cave.name()).with_color(GOLD));
            (name, Node::default().pinned(Anchor::TOP_RIGHT, 24.0), fade_away(2.5, 1.0))
        });
    }
}

/// Appends a gem, and how many have been found.
pub fn with_gems(text: Text, score: Score, assets: &Assets) -> Text {
    text.then("  ").icon(sheet(assets, "icons", 3).with_frame(2)).then(&format!(" {}/{}", score.gems, score.all_gems))
}

fn show_status(mut label: Single<&mut Label, With<Status>>, run: Res<Run>, assets: Res<Assets>) {
    let heart = |index: u32| sheet(&assets, "icons", 3).with_frame((index + run.wounds >= HEARTS).into());
    let hearts = (0..HEARTS).map(heart).fold(Text::new(""), Text::icon);
    label.set_if_neq(Label(with_gems(hearts, run.score, &assets)));
}
