//! Every screen but the game itself.

use kineo::prelude::*;

use super::{Cave, Progress, Run, Screen, art::*, hud::with_gems};

/// Units of the UI to a pixel of the art.
const PIXEL: f32 = 3.0;

pub fn plugin(app: &mut App) {
    let font = app.world().resource::<Assets>().load("caves/font.fnt");
    app.add_plugins(PreferencesPlugin)
        .insert_resource(Theme::pixel_art(font, 8.0, PIXEL).with_colors(NIGHT, PALE, GOLD))
        .insert_resource(UiSounds::new("caves/step.wav", "caves/choose.wav"))
        .spawn_in(Screen::Title, title)
        .spawn_in(Screen::Caves, caves)
        .spawn_in(Screen::Settings, || dialog("Settings", Preferences::controls(), back()))
        .spawn_in(Screen::Paused, paused)
        .spawn_in(Screen::Cleared, cleared)
        .spawn_in(Screen::Won, won)
        .spawn_in(Screen::Lost, lost)
        .pause_in(Screen::Paused)
        .add_systems(Update, pause);
}

/// A heading over two parts.
fn dialog<A: Bundle, B: Bundle>(heading: &str, body: A, buttons: B) -> impl Bundle + use<A, B> {
    let heading = Text::new(heading).with_size(16.0 * PIXEL).with_color(GOLD).with_align(TextAlign::Center);
    (Modal, Panel::default(), Node::column().with_gap(7.0 * PIXEL), children![Label(heading), body, buttons])
}

fn back() -> impl Bundle {
    (Button::new("Back"), goes_to(Screen::Title), BackButton)
}

/// A button, and the way out below it.
fn or_leave(button: impl Bundle) -> impl Bundle {
    (Node::column(), children![button, (Button::new("Back to camp"), fades_to(Cave::CAMP))])
}

fn title(assets: Res<Assets>, progress: Res<Progress>) -> impl Bundle + use<> {
    let first_left = Cave::PLAYED.into_iter().find(|cave| !progress.0.contains_key(&cave.0));
    let buttons = children![
        (Button::new(if progress.0.is_empty() { "Play" } else { "Continue" }), fades_to(first_left.unwrap_or(Cave(1)))),
        (Button::new("Caves"), goes_to(Screen::Caves)),
        (Button::new("Settings"), goes_to(Screen::Settings)),
        (Button::new("Quit"), quits()),
    ];
    let logo = Picture(sheet(&assets, "logo", 1).with_size(300.0 * PIXEL, 40.0 * PIXEL));
    let column = Node::column().with_align(Align::Center).with_gap(16.0 * PIXEL).pinned(Anchor::TOP, 36.0 * PIXEL);
    (Menu, column, children![logo, (Node::column().with_width(90.0 * PIXEL), buttons)])
}

fn caves(assets: Res<Assets>, progress: Res<Progress>) -> impl Bundle + use<> {
    let open = Cave::PLAYED.into_iter().filter(|&cave| progress.is_open(cave)).map(|cave| {
        let name = Text::new(format!("{:14}", cave.name())).with_align(TextAlign::Left);
        let words = match progress.0.get(&cave.0) {
            Some(&best) => with_gems(name.then("  ").then(&best.clock()), best, &assets),
            None => name,
        };
        (Button::new(words), fades_to(cave))
    });
    let shut =
        Cave::PLAYED.into_iter().filter(|&cave| !progress.is_open(cave)).map(|_| (Button::new("? ? ?"), Inactive));
    let list =
        Children::spawn((SpawnIter(Vec::from_iter(open).into_iter()), SpawnIter(Vec::from_iter(shut).into_iter())));
    dialog("Caves", (Node::column(), list), back())
}

fn paused(cave: Res<State<Cave>>) -> impl Bundle + use<> {
    let resume = (Button::new("Resume"), goes_to(Screen::Play), BackButton);
    let buttons = (Node::column(), children![resume, or_leave((Button::new("Start again"), fades_to(**cave)))]);
    dialog("Paused", buttons, Preferences::controls())
}

fn tally(run: &Run, assets: &Assets) -> Label {
    Label(with_gems(Text::new(format!("Time {}", run.score.clock())), run.score, assets).with_align(TextAlign::Center))
}

fn cleared(cave: Res<State<Cave>>, run: Res<Run>, assets: Res<Assets>) -> impl Bundle + use<> {
    let deeper = (Button::new("Go deeper"), fades_to(cave.next().unwrap_or(Cave::CAMP)));
    dialog("Cave cleared", tally(&run, &assets), or_leave(deeper))
}

fn won(run: Res<Run>, assets: Res<Assets>) -> impl Bundle + use<> {
    dialog("Daylight at last!", tally(&run, &assets), (Button::new("Back to camp"), fades_to(Cave::CAMP)))
}

fn lost(cave: Res<State<Cave>>, run: Res<Run>, assets: Res<Assets>) -> impl Bundle + use<> {
    dialog("Lost in the dark", tally(&run, &assets), or_leave((Button::new("Try again"), fades_to(**cave))))
}

fn pause(input: Res<Input>, screen: Res<State<Screen>>, mut next: ResMut<NextState<Screen>>) {
    match **screen {
        Screen::Play if input.pressed(Key::Escape) || input.pressed(PadButton::Start) => next.set(Screen::Paused),
        Screen::Paused if input.pressed(PadButton::Start) => next.set(Screen::Play),
        _ => {}
    }
}
