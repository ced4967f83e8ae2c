//! The title, the settings, pausing, and the two ends of a night.

use kineo::prelude::*;

use super::{
    DAWN, Dialog, Night, Records, Screen,
    art::{GOLD, INK, ROSE, STEEL, line},
    hud::{minutes, thousands},
};

pub fn plugin(app: &mut App) {
    let theme =
        Theme { font: app.world().resource::<Assets>().load("horde/font.fnt"), text_size: 26.0, ..Theme::default() };
    let close = |mut dialog: ResMut<NextState<Dialog>>| dialog.set(Dialog::None);
    app.add_plugins(PreferencesPlugin)
        .insert_resource(Theme { shade: INK.with_alpha(0.5), ..theme.with_colors(INK, Color::hex(0xf4f8ff), GOLD) })
        .insert_resource(UiSounds::new("horde/pop.wav", "horde/gem.wav"))
        .spawn_in(Screen::Title, title)
        .spawn_in(Dialog::Settings, settings)
        .spawn_in(Dialog::Paused, paused)
        .spawn_in(Dialog::Won, verdict)
        .spawn_in(Dialog::Lost, verdict)
        .add_systems(OnExit(Screen::Play), close)
        .add_systems(OnEnter(Dialog::None), |mut audio: ResMut<Audio>| _ = audio.play_music("horde/tune.wav"))
        .add_systems(Update, pause.run_if(in_state(Screen::Play)).run_if(in_state(Dialog::None)));
    for dialog in [Dialog::Paused, Dialog::LevelUp, Dialog::Won, Dialog::Lost] {
        app.pause_in(dialog);
    }
}

fn dialog() -> impl Bundle {
    (Modal, Panel::default(), Node::column().with_width(480.0))
}

fn best(records: &Records) -> Label {
    let Records { seconds, slain, dawns } = *records;
    line(format!("Best {}   Slain {}   Dawns {dawns}", minutes(seconds), thousands(slain)), 20.0, STEEL)
}

fn title(assets: Res<Assets>, records: Res<Records>) -> impl Bundle + use<> {
    let buttons = children![
        (Button::new("Play"), fades_to(Screen::Play)),
        (Button::new("Settings"), goes_to(Dialog::Settings)),
        (Button::new("Quit"), quits()),
    ];
    let footer = children![line("Keep the lantern alight until dawn", 24.0, GOLD), best(&records)];
    (
        (Menu, Node::column().with_height(680.0).with_align(Align::Center).with_gap(24.0)),
        children![
            Picture(Sprite::new(assets.load("horde/logo.png"))),
            Node::default().growing(),
            (Node::column().with_width(220.0).with_gap(8.0), buttons),
            (Panel::default(), Node::column().with_padding(vec2(20.0, 8.0)).with_gap(0.0), footer),
        ],
    )
}

fn settings() -> impl Bundle {
    let back = (Button::new("Back"), goes_to(Dialog::None), BackButton);
    (dialog(), children![line("Settings", 44.0, GOLD), Preferences::controls(), back])
}

fn pause(input: Res<Input>, mut dialog: ResMut<NextState<Dialog>>) {
    if input.pressed(Key::Escape) || input.pressed(PadButton::Start) {
        dialog.set(Dialog::Paused);
    }
}

fn paused() -> impl Bundle {
    let resume = (Button::new("Resume"), goes_to(Dialog::None), BackButton);
    let leave = (Button::new("Give up"), goes_to(Dialog::Lost));
    (dialog(), children![line("Paused", 44.0, GOLD), resume, Preferences::controls(), leave])
}

fn verdict(
    (night, ending): (Res<Night>, Res<State<Dialog>>),
    (mut records, mut audio): (ResMut<Records>, ResMut<Audio>),
) -> impl Bundle + use<> {
    let (won, seconds) = (*ending == Dialog::Won, night.seconds.min(DAWN));
    records.seconds = records.seconds.max(seconds);
    records.slain = records.slain.max(night.slain);
    records.dawns += u32::from(won);
    let (words, color, sound) =
        if won { ("Dawn breaks!", GOLD, "horde/won.wav") } else { ("The light is out", ROSE, "horde/lost.wav") };
    audio.stop_music(0.3);
    audio.play(sound);
    (
        dialog(),
        children![
            line(words, 44.0, color),
            line(format!("You lasted {}\nand slew {}", minutes(seconds), thousands(night.slain)), 26.0, Color::WHITE),
            best(&records),
            (Button::new("Again"), fades_to(Screen::Play)),
            (Button::new("Title"), fades_to(Screen::Title), BackButton),
        ],
    )
}
