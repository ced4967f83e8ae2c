//! The title, the settings, pausing, and the end of a battle.

use kineo::prelude::*;

use super::{
    Dialog, InBattle, Rival, Scores, Screen, Tank,
    art::{GOLD, INK, STEEL, TEAMS},
    new_battle,
};

const KEYS: &str = "Aqua: WASD, Space, Q     Flame: arrows, Enter, Shift     Gamepads: stick, A, X";

/// The timer that ends a battle.
#[derive(Component)]
struct Ending;

pub fn plugin(app: &mut App) {
    let theme =
        Theme { font: app.world().resource::<Assets>().load("salvo/font.fnt"), text_size: 26.0, ..Theme::default() };
    app.add_plugins(PreferencesPlugin)
        .insert_resource(Theme { shade: INK.with_alpha(0.5), ..theme.with_colors(INK, Color::hex(0xf4f8ff), GOLD) })
        .insert_resource(UiSounds::new("salvo/click.wav", "salvo/bounce.wav"))
        .spawn_in(Screen::Title, title)
        .spawn_in(Dialog::Settings, settings)
        .spawn_in(Dialog::Paused, paused)
        .spawn_in(Dialog::Verdict, verdict)
        .pause_in(Dialog::Paused)
        .pause_in(Dialog::Verdict)
        .add_systems(OnExit(Screen::Play), |mut dialog: ResMut<NextState<Dialog>>| dialog.set(Dialog::None))
        .add_systems(OnEnter(Dialog::None), |mut audio: ResMut<Audio>| _ = audio.play_music("salvo/march.wav"))
        .add_systems(Update, pause.run_if(in_state(Screen::Play)).run_if(in_state(Dialog::None)))
        .add_systems(Update, referee.run_if(not(in_state(Screen::Loading))));
}

fn line(words: impl Into<String>, size: f32, color: Color) -> Label {
    Label::new(Text::new(words).with_size(size).with_color(color).with_align(TextAlign::Center))
}

fn dialog() -> impl Bundle {
    (Modal, Panel::default(), Node::column().with_width(480.0))
}

fn tally(Scores { duels, solo }: &Scores) -> Label {
    line(format!("Aqua {} : {} Flame     You {} : {} Computer", duels[0], duels[1], solo[0], solo[1]), 18.0, STEEL)
}

fn title(assets: Res<Assets>, scores: Res<Scores>) -> impl Bundle + use<> {
    let against = |rival| (fades_to(Screen::Play), on(move |_: On<Click>, mut chosen: ResMut<Rival>| *chosen = rival));
    let buttons = children![
        (Button::new("Two players"), against(Rival::Human)),
        (Button::new("One player"), against(Rival::Computer)),
        (Button::new("Settings"), goes_to(Dialog::Settings)),
        (Button::new("Quit"), quits()),
    ];
    let footer = (Panel::default(), Node::column().with_padding(vec2(20.0, 8.0)).with_gap(0.0));
    (
        (Menu, Node::column().with_height(680.0).with_align(Align::Center)),
        children![
            Picture(Sprite::new(assets.load("salvo/logo.png"))),
            Node::default().growing(),
            (Node::column().with_width(270.0).with_gap(8.0), buttons),
            (footer, children![line(KEYS, 18.0, GOLD), tally(&scores)]),
        ],
    )
}

fn settings() -> impl Bundle {
    let back = (Button::new("Back"), goes_to(Dialog::None), BackButton);
    (dialog(), children![line("Settings", 44.0, GOLD), Preferences::controls(), back])
}

fn pause(input: Res<Input>, mut dialog: ResMut<NextState<Dialog>>) {
    if input.pressed("pause") {
        dialog.set(Dialog::Paused);
    }
}

fn paused() -> impl Bundle {
    let resume = (Button::new("Resume"), goes_to(Dialog::None), BackButton);
    let leave = (Button::new("Title"), fades_to(Screen::Title));
    (dialog(), children![line("Paused", 44.0, GOLD), resume, Preferences::controls(), leave])
}

/// Shells that are still in the air have time to make it a draw. Behind the title, the next battle just begins.
fn referee(mut commands: Commands, tanks: Query<&Tank>, ending: Query<&Ending>, screen: Res<State<Screen>>) {
    if tanks.count() < 2 && ending.is_empty() {
        let (wait, judge) = (Tween::after(3.0), |mut dialog: ResMut<NextState<Dialog>>| dialog.set(Dialog::Verdict));
        commands.spawn((
            Ending,
            InBattle,
            if *screen == Screen::Play { wait.run(judge) } else { wait.run(new_battle) },
        ));
    }
}

fn verdict(
    (tanks, rival): (Query<&Tank>, Res<Rival>),
    (mut scores, mut audio): (ResMut<Scores>, ResMut<Audio>),
) -> impl Bundle + use<> {
    let (winner, solo) = (tanks.iter().next().map(|tank| tank.side), *rival == Rival::Computer);
    if let Some(side) = winner {
        *if solo { &mut scores.solo[side] } else { &mut scores.duels[side] } += 1;
    }
    let (heading, sound) = match winner {
        None => (line("A draw", 44.0, STEEL), "salvo/lost.wav"),
        Some(1) if solo => (line("You lose", 44.0, TEAMS[1].1), "salvo/lost.wav"),
        Some(side) => (line(format!("{} wins!", TEAMS[side].0), 44.0, TEAMS[side].1), "salvo/won.wav"),
    };
    audio.stop_music(0.3);
    audio.play(sound);
    let again = (Button::new("Again"), fades_to(Screen::Play));
    (dialog(), children![heading, tally(&scores), again, (Button::new("Title"), fades_to(Screen::Title), BackButton)])
}
