//! Menus that belong to states, bound controls, preferences and the theme for pixel art.

use kineo::audio::SAMPLE_RATE;

use crate::support::*;

#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
enum Screen {
    #[default]
    Title,
    Settings,
    Play,
}

fn game() -> Harness {
    logic(|app| {
        let title = || {
            let play = (Button::new("Play"), fades_to(Screen::Play));
            (
                Menu,
                children![play, (Button::new("Settings"), goes_to(Screen::Settings)), (Button::new("Quit"), quits())],
            )
        };
        let settings =
            || (Modal, children![Preferences::controls(), (Button::new("Back"), goes_to(Screen::Title), BackButton)]);
        app.add_plugins(PreferencesPlugin).init_state::<Screen>().spawn_in(Screen::Title, title);
        app.spawn_in(Screen::Settings, settings).pause_in(Screen::Settings);
    })
}

#[test]
fn buttons_lead_between_states_and_their_menus_come_and_go() {
    let mut game = game();
    // The first visit makes a resource or two.
    let entities = game.step(2).click_button("Settings").step(2).tap(Key::Escape).step(2).world().entity_count();
    let place = |game: &mut Harness| (game.state::<Screen>(), game.resource::<Time<Virtual>>().is_paused());
    assert_eq!(place(game.click_button("Settings").step(2)), (Screen::Settings, true));
    assert_eq!(place(game.tap(PadButton::East).step(2)), (Screen::Title, false));
    assert_eq!(game.world().entity_count(), entities);
    assert_eq!(game.tap(Key::Escape).step(2).state::<Screen>(), Screen::Title);
    assert_eq!(game.click_button("Quit").step(1).exit(), Some(AppExit::Success));
    assert_eq!(game.click_button("Play").step(5).state::<Screen>(), Screen::Title);
    assert_eq!(game.step(20).state::<Screen>(), Screen::Play);
    assert_eq!(game.find::<With<Node>>(), []);
}

#[test]
fn preferences_follow_their_controls_and_are_applied_and_saved() {
    let mut game = game();
    game.step(2).click_button("Settings").step(3);
    for key in [Key::ArrowLeft, Key::ArrowLeft, Key::ArrowLeft, Key::ArrowDown, Key::ArrowDown, Key::Enter] {
        game.tap(key).step(1);
    }
    let volumes = [Bus::MUSIC, Bus::EFFECTS].map(|bus| game.resource::<Audio>().bus(bus).volume);
    assert_eq!((volumes, game.resource::<Window>().fullscreen), ([0.25, 0.8 * 0.8], true));
    let saved = game.step(70).resource::<Saves>().read("preferences").unwrap();
    assert_eq!(saved, Some(Preferences { music: 0.5, effects: 0.8, fullscreen: true }));

    let toggle = game.find::<With<Toggle>>()[0];
    let shown = |game: &mut Harness| (game.step(2).get::<Toggle>(toggle).on, game.resource::<Window>().fullscreen);
    assert_eq!(shown(game.tap(Key::F11)), (false, false));
    game.resource_mut::<Window>().fullscreen = true;
    assert_eq!(shown(&mut game), (true, true));
    let changed = game.resource_mut::<Preferences>().last_changed();
    assert_eq!(game.step(3).resource_mut::<Preferences>().last_changed(), changed, "showing it is no change");
}

#[test]
fn a_menu_sounds_when_it_is_worked_and_not_when_it_opens() {
    let mut game = game();
    let [step, choose] = [0.25, 0.5].map(|level| game.add(Sound::new(SAMPLE_RATE, vec![[level; 2]; 700])));
    game.world().insert_resource(UiSounds::new(step, choose));
    game.resource_mut::<Preferences>().effects = 1.0;
    let heard = |game: &mut Harness| {
        let levels = (0..4).filter_map(|_| Some(game.step(1).resource::<Audio>().last_mix().get(400)?[0]));
        levels.filter(|&level| level != 0.0).collect::<Vec<_>>()
    };
    assert_eq!(heard(&mut game), [0.0; 0]);
    assert_eq!(heard(game.tap(Key::ArrowDown)), [0.25]);
    assert_eq!(heard(game.tap(Key::Enter)), [0.5]);
    assert_eq!(heard(game.tap(Key::ArrowLeft)), [0.25]);
}

#[test]
fn a_theme_for_pixel_art_keeps_its_pixels_whole_in_any_window() {
    let mut game = stage(90, 60);
    let theme = Theme::pixel_art(Handle::default(), 8.0, 3.0).with_colors(Color::BLUE, Color::WHITE, Color::RED);
    let border = theme.panel.border.1.to_bytes();
    game.world().insert_resource(theme);
    game.spawn((Panel::default(), Node::default().with_size(30.0, 18.0).with_padding(0.0)));
    // A pixel of the art would be 3, 4.5 and 0.67 of the screen's.
    for (width, pixel) in [(90, 3.0), (135, 4.0), (20, 1.0)] {
        let picture = game.resize(width, width * 2 / 3, 1.0).step(1).picture();
        assert_eq!(extent(&picture, border).size(), vec2(10.0, 6.0) * pixel);
        assert_eq!(extent(&picture, BLUE).size(), vec2(8.0, 4.0) * pixel);
    }
}
