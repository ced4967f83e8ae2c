//! Working the UI by pointer, keyboard and gamepad.

use kineo::input::InputEvent;

use crate::{support::*, ui::*};

/// Also notes each press that reaches the game, on either schedule.
#[derive(Resource, Default)]
struct Log(Vec<String>);

fn game() -> Harness {
    logic(|app| {
        let leak = |input: Res<Input>, mut log: ResMut<Log>| {
            log.0.extend(input.presses().map(|button| format!("game {button}")))
        };
        app.init_resource::<Log>().add_systems(Update, leak).add_systems(FixedUpdate, leak);
    })
}

fn button(name: &'static str) -> impl Bundle {
    (Button::new(name), on(move |_: On<Click>, mut log: ResMut<Log>| log.0.push(name.into())))
}

fn log(game: &mut Harness) -> Vec<String> {
    std::mem::take(&mut game.step(2).resource_mut::<Log>().0)
}

fn click_on(game: &mut Harness, entity: Entity) -> &mut Harness {
    let center = rect(game.step(1), entity).center();
    game.click(center).step(1)
}

#[test]
fn a_click_or_a_touch_on_the_ui_reaches_neither_the_game_nor_its_sprites() {
    let mut game = game();
    let sprite = game.spawn((floor(Color::RED), Pickable::ByBox));
    let root = game.spawn((Panel::default(), children![button("a"), (button("b"), Inactive)]));
    let [a, b] = children(&game, root)[..] else { panic!() };
    let (corner, on_a) = (rect(game.step(1), root).min + 3.0, rect(&game, a).center());
    click_on(click_on(&mut game, a), b)
        .click(corner)
        .step(1)
        .send(InputEvent::Touch(1, Some(on_a)))
        .send(InputEvent::Touch(1, None));
    assert_eq!(log(&mut game), ["a", "a"]);
    assert_eq!(game.click(Vec2::ONE).step(1).resource::<Pointing>().hovered(), Some(sprite));
    game.tap(Key::Enter);
    assert_eq!(log(&mut game), ["game Mouse Left", "game Mouse Left", "game Enter", "game Enter"]);
}

#[test]
fn keys_and_gamepads_move_through_a_menu_by_where_things_are() {
    let mut game = game();
    let grid = (Node::grid(2), children![button("a"), button("b"), button("c"), button("d")]);
    game.spawn((Menu, children![grid, (button("off"), Inactive), button("e")]));
    game.step(2)
        .tap(Key::Enter)
        .tap(Key::ArrowRight)
        .tap(Key::Space)
        .tap(' ')
        .tap(PadButton::Down)
        .tap(PadButton::South)
        .step(1);
    game.send(InputEvent::Stick(0, Stick::Left, Vec2::Y)).tap(Key::Enter).step(1);
    assert_eq!(game.resource::<Input>().direction(), Vec2::ZERO);
    game.send(InputEvent::Stick(0, Stick::Left, Vec2::ZERO))
        .tap(Key::Tab)
        .tap(Key::Enter)
        .tap(Key::ArrowUp)
        .tap(Key::Enter);
    assert_eq!(log(&mut game), ["a", "b", "d", "e", "a", "e"]);
    game.hold(PadButton::Up).step(27).release(PadButton::Up).tap(Key::Enter).tap(Key::P);
    assert_eq!(log(&mut game), ["a", "game P", "game P"]);
}

#[test]
fn a_modal_dialog_takes_all_input_and_gives_the_focus_back() {
    let mut game = game();
    let root = game.spawn((Menu, Node::default().pinned(Anchor::TOP_LEFT, 0.0), children![button("a"), button("b")]));
    let a = children(game.step(2).tap(Key::ArrowDown).step(1), root)[0];
    let close = |cancel: On<Cancel>, mut commands: Commands| commands.entity(cancel.entity).despawn();
    game.spawn((Modal, Panel::default(), ChildOf(root), on(close), children![button("yes")]));
    click_on(&mut game, a).tap(Key::ArrowDown).tap(Key::Enter).step(1).tap(Key::Escape).step(2).tap(Key::Enter);
    assert_eq!(log(&mut game), ["yes", "b"]);
}

#[test]
fn the_focus_scrolls_a_list_and_toggles_and_sliders_report_edits() {
    let mut game = game();
    let note = |_: On<Edited>, toggle: Single<&Toggle>, slider: Single<&Slider>, mut log: ResMut<Log>| {
        log.0.push(format!("{} {}", toggle.on, slider.value))
    };
    let rows = children![
        Toggle::new("t", false),
        Node::default().with_height(500.0),
        Slider::new(4.0).with_range(0.0..=10.0, 2.0)
    ];
    let list = game.spawn((Menu, Node::default().with_size(200.0, 100.0).scrolling(), on(note), rows));
    let slider = children(&game, list)[2];
    game.step(2).tap(Key::Enter).step(1).tap(Key::ArrowDown).tap(Key::ArrowRight).step(1);
    let area = rect(&game, slider);
    assert!((area.max.y - rect(&game, list).max.y).abs() < 0.01);
    game.point_at(area.center() - vec2(50.0, 0.0)).hold(MouseButton::Left).step(2).point_at(vec2(2000.0, 0.0)).step(1);
    assert_eq!(log(&mut game), ["true 4", "true 6", "true 2", "true 10"]);
}

#[test]
fn a_field_edits_whole_characters_and_keeps_its_keys_from_the_game() {
    let mut game = game();
    let note = |_: On<Submitted>, field: Single<&TextField>, mut log: ResMut<Log>| log.0.push(field.value.clone());
    let field = game.spawn((TextField::new("").with_limit(9), on(note)));
    let value = |game: &mut Harness| game.step(1).get::<TextField>(field).value.clone();
    assert_eq!(value(game.step(2).type_text("no")), "");
    click_on(&mut game, field).tap(Key::W).type_text("[b] e\u{301}👩‍👩‍👧");
    assert!(game.resource::<Window>().text_entry.is_some());
    assert_eq!(
        value(game.tap(Key::Backspace).send(InputEvent::Repeat(Key::ArrowLeft)).type_text("x")),
        "[b] xe\u{301}"
    );
    assert_eq!(value(game.send(InputEvent::Composing("に".into())).tap(Key::Backspace)), "[b] xe\u{301}");
    assert_eq!(value(game.send(InputEvent::Composing("".into())).type_text("日").tap(Key::Delete)), "[b] x日");
    game.tap(Key::Home).hold(Key::ShiftLeft).tap(Key::ArrowRight).tap(Key::ArrowRight).release(Key::ShiftLeft);
    assert_eq!(
        value(game.hold(Key::ControlLeft).tap('x').tap(Key::End).tap('v').tap('v').tap('v').release(Key::ControlLeft)),
        "] x日[b[b["
    );
    game.get_mut::<TextField>(field).value = "ab".into();
    let left = rect(game.step(1), field).min + vec2(2.0, 20.0);
    assert_eq!(value(game.click(left).step(1).type_text("_")), "_ab");
    let seen = log(game.tap(Key::Enter));
    assert!(
        seen.iter().all(|line| line.contains("Shift") || line.contains("Control") || line == "_ab")
            && seen.contains(&"_ab".into())
    );
    assert_eq!((game.resource::<Ui>().focus(), game.resource::<Window>().text_entry), (None, None));
}

#[test]
fn a_widget_is_dragged_out_of_its_list_and_dropped_on_another() {
    let mut game = game();
    let follow =
        |drag: On<Drag>, mut places: Query<&mut Transform>| places.get_mut(drag.entity).unwrap().position += drag.delta;
    let land = |_: On<Dropped>, mut log: ResMut<Log>| log.0.push("landed".into());
    let list = (Node::default().scrolling(), children![(block(Color::RED, 40.0, 40.0), Draggable, on(follow))]);
    let root = game.spawn((Node::row(), children![list, (block(Color::BLUE, 40.0, 40.0), on(land))]));
    game.step(1);
    let [from, to] = [0, 1].map(|index| rect(&game, children(&game, root)[index]).center());
    game.point_at(from).hold(MouseButton::Left).step(1).point_at(to).step(2).release(MouseButton::Left);
    assert_eq!(log(&mut game), ["landed"]);
    assert_eq!(rect(&game, children(&game, children(&game, root)[0])[0]).center(), to);
}

#[test]
fn a_second_finger_is_judged_where_it_lands_and_other_buttons_work_no_control() {
    let mut game = game();
    let a = game.spawn(button("a"));
    let on_a = rect(game.step(1), a).center();
    game.point_at(on_a).tap(MouseButton::Right).step(1).send(InputEvent::Touch(1, Some(Vec2::ONE)));
    assert_eq!(log(&mut game).len(), 4, "only the first finger, as the mouse and as a touch, on both schedules");
    game.send(InputEvent::Touch(2, Some(on_a))).step(1).send(InputEvent::Touch(2, None));
    assert_eq!(log(&mut game), ["a"]);
}

#[test]
fn a_menu_keeps_slight_tilts_from_the_game_unless_it_is_passive_or_hidden() {
    let mut game = game();
    let owner = game.spawn((Node::default(), children![(Modal, children![button("a")])]));
    let tilt = |game: &mut Harness| game.step(2).resource::<Input>().direction().x;
    assert_eq!(tilt(game.send(InputEvent::Stick(0, Stick::Left, Vec2::X * 0.4))), 0.0);
    game.resource_mut::<Ui>().passive = true;
    assert!(tilt(game.tap(Key::Enter)) > 0.2 && log(&mut game) == ["game Enter"; 2]);
    game.resource_mut::<Ui>().passive = false;
    game.world().entity_mut(owner).insert(Visible(false));
    assert!(tilt(&mut game) > 0.2);
}

#[test]
fn a_new_field_takes_the_focus_and_one_that_loses_it_drops_what_was_being_composed() {
    let mut game = game();
    let field = game.step(1).spawn(TextField::new("x"));
    game.resource_mut::<Ui>().set_focus(Some(field));
    game.step(1).type_text("y").send(InputEvent::Composing("に".into())).step(1).click(Vec2::ONE).step(1);
    game.resource_mut::<Ui>().set_focus(Some(field));
    game.step(1).hold(Key::ControlLeft).tap(Key::A).tap('ф').release(Key::ControlLeft).step(1);
    assert_eq!(game.get::<TextField>(field).value, "xy");
    assert_eq!(game.tap(Key::Backspace).step(1).get::<TextField>(field).value, "");
}

#[test]
fn a_list_with_a_width_shrinks_and_scrolls_over_inactive_rows_and_survives_being_disabled() {
    use kineo::bevy_ecs::entity_disabling::Disabled;
    let mut game = game();
    let list =
        (Node::default().with_width(50.0).growing().scrolling(), children![(block(Color::RED, 50.0, 500.0), Inactive)]);
    let root = game.spawn((Node::default().with_height(100.0), children![list]));
    let (list, label) =
        (children(&game, root)[0], game.spawn((Label::new("x"), Node::default().pinned(Anchor::TOP, 0.0))));
    game.step(1).point_at(vec2(640.0, 360.0)).send(InputEvent::Wheel(-Vec2::Y)).step(1);
    assert_eq!((rect(&game, list).size().y, game.resource::<Ui>().scroll(list).y), (100.0, 48.0));
    let before = rect(&game, label);
    game.world().entity_mut(label).insert(Disabled);
    game.step(2).world().entity_mut(label).remove::<Disabled>();
    assert_eq!(rect(game.step(1), label), before);
}

#[test]
fn a_direction_that_is_held_as_a_menu_closes_is_held_in_the_game_with_no_press() {
    let mut game = game();
    let menu = game.spawn((Menu, children![button("a")]));
    game.step(2).hold(Key::ArrowRight).hold(Key::Space).send(InputEvent::Stick(0, Stick::Left, Vec2::Y));
    assert_eq!(game.step(2).resource::<Input>().direction(), Vec2::ZERO);
    game.world().despawn(menu);
    let input = game.step(3).resource::<Input>();
    assert!(input.direction().cmpgt(Vec2::splat(0.7)).all() && !input.held(Key::Space));
    game.release(Key::ArrowRight).send(InputEvent::Stick(0, Stick::Left, Vec2::ZERO));
    assert_eq!((log(&mut game), game.resource::<Input>().direction()), (vec!["a".into()], Vec2::ZERO));
}

#[test]
fn a_direction_that_another_plugin_intercepts_stays_from_the_game() {
    let mut game = logic(|app| {
        let take = |mut input: ResMut<Input>| input.intercept(|_| true);
        app.add_systems(First, take.in_set(kineo::input::InputSystems::Intercept));
    });
    assert_eq!(game.hold(Key::ArrowRight).step(3).resource::<Input>().direction(), Vec2::ZERO);
}

#[test]
fn a_menu_ignores_clicks_while_a_fade_leaves_and_takes_them_afterwards() {
    #[derive(States, Clone, Debug, PartialEq, Eq, Hash)]
    struct Elsewhere;
    let mut game = game();
    let root = game.spawn((Menu, Node::column(), children![button("a")]));
    let entity = children(&game, root)[0];
    game.step(2).resource_mut::<Fade>().to(Elsewhere);
    game.world().insert_resource(NextState::<Elsewhere>::Unchanged);
    click_on(&mut game, entity).tap(Key::Enter);
    assert_eq!(log(&mut game), [""; 0]);
    click_on(game.step(20), entity).tap(Key::Enter);
    assert_eq!(log(&mut game), ["a", "a"]);
}

#[test]
fn a_menu_takes_no_second_choice_while_a_fade_leads_away() {
    #[derive(States, Clone, Debug, PartialEq, Eq, Hash)]
    struct Round(u8);
    #[derive(States, Clone, Debug, PartialEq, Eq, Hash)]
    struct Asking(bool);
    for seconds in [0.0, 0.1] {
        let mut game = logic(move |app| {
            let again =
                |_: On<Click>, mut fade: ResMut<Fade>, round: Res<State<Round>>| fade.to(Round(round.get().0 + 1));
            app.insert_state(Asking(true)).insert_state(Round(0));
            app.spawn_in(Asking(true), move || (Menu, Node::column(), children![(Button::new("a"), on(again))]));
            app.add_systems(OnEnter(Round(1)), |mut commands: Commands| commands.set_state(Asking(false)));
            app.add_observer(|_: On<Click>, mut log: ResMut<Log>| log.0.push("click".into())).init_resource::<Log>();
        });
        game.step(2).resource_mut::<Fade>().seconds = seconds;
        let button = game.find::<With<Button>>()[0];
        let center = rect(&game, button).center();
        game.tap(Key::Enter);
        assert_eq!(log(&mut game), ["click"; 2], "on the button, and then on its menu");
        for _ in 0..20 {
            game.send(InputEvent::Touch(1, Some(center))).send(InputEvent::Touch(1, None)).tap(Key::Enter).step(1);
        }
        assert_eq!(log(&mut game), [""; 0]);
        assert_eq!(game.resource::<State<Round>>().get(), &Round(1));
        assert!(!game.resource::<Fade>().is_running());
    }
}
