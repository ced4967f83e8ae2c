//! Actions, gamepads, touch and typing.

use kineo::input::{AnyButton, InputEvent, InputSystems, Rebinds};

use crate::support::*;

fn game() -> Harness {
    let mut game = logic(|_| {});
    let actions = &mut game.resource_mut::<Input>().into_inner().actions;
    actions.bind("jump", Key::Space).bind("jump", PadButton::South).bind("jump", TouchZone::Right).bind("undo", 'Z');
    actions.bind("jump", Binding::from(Key::Enter).for_player(1)).bind("gas", PadButton::RightTrigger);
    actions
        .bind("move", Binding::directions(Key::WASD))
        .bind("move", Stick::Left)
        .bind("steer", Binding::axis(Key::Q, Key::E));
    game
}

fn input(game: &mut Harness) -> &Input {
    game.step(1).resource()
}

#[test]
fn an_action_goes_down_with_its_first_button_and_up_with_its_last() {
    let (mut game, edges) =
        (game(), |input: &Input| [input.pressed("jump"), input.held("jump"), input.released("jump")]);
    assert_eq!(edges(input(game.hold(Key::Space))), [true, true, false]);
    assert_eq!(edges(input(game.hold(PadButton::South))), [false, true, false]);
    assert_eq!(edges(input(game.release(Key::Space))), [false, true, false]);
    assert_eq!(edges(input(game.release(PadButton::South))), [false, false, true]);
    assert_eq!(edges(input(game.tap(Key::Space))), [true, false, true]);
    assert_eq!(input(game.hold(Key::Q)).value("steer"), -1.0);
    assert!(input(game.hold(Key::S).hold(Key::D)).vector("move").abs_diff_eq(Vec2::splat(0.5f32.sqrt()), 1e-6));
}

#[test]
fn sticks_have_a_round_dead_zone_and_triggers_do_not_chatter() {
    let mut game = game();
    for (tilt, expected) in [
        (vec2(0.13, -0.13), Vec2::ZERO),
        (vec2(0.36, -0.48), vec2(0.3, -0.4)),
        (vec2(-3.0, 0.0), -Vec2::X),
        (Vec2::NAN, Vec2::ZERO),
    ] {
        let input = input(game.send(InputEvent::Stick(0, Stick::Left, tilt)));
        assert!(
            [input.vector("move"), input.direction(), input.player(0).stick(Stick::Left)]
                .iter()
                .all(|way| way.abs_diff_eq(expected, 1e-5)),
            "{tilt}"
        );
    }
    for (depth, pressed, held) in
        [(0.45, false, false), (0.55, true, true), (0.45, false, true), (0.55, false, true), (0.1, false, false)]
    {
        let input = input(game.send(InputEvent::Pad(0, PadButton::RightTrigger, depth)));
        assert_eq!((input.value("gas"), input.pressed("gas"), input.held("gas")), (depth, pressed, held));
    }
}

#[test]
fn each_player_has_a_gamepad_that_lets_go_when_it_is_unplugged() {
    let (mut game, jumping) = (game(), |input: &Input| [0, 1].map(|player| input.player(player).held("jump")));
    game.send(InputEvent::Plugged(1, Some("B".into()))).send(InputEvent::Plugged(0, Some("A".into())));
    assert_eq!(jumping(input(game.send(InputEvent::Pad(1, PadButton::South, 1.0)))), [false, true]);
    game.send(InputEvent::Stick(1, Stick::Left, Vec2::X)).send(InputEvent::Plugged(1, None));
    let now = input(&mut game);
    assert!(
        now.released("jump") && now.direction() == Vec2::ZERO && now.pads().len() == 1 && now.pads()[0].name == "A"
    );
    assert_eq!(jumping(input(game.hold(Key::Enter))), [false, true]);
    assert_eq!(jumping(input(game.release(Key::Enter).hold(Key::Space))), [true, false]);
    game.resource_mut::<Input>().rumble(0, 0.5, 0.2);
    assert!(game.resource::<Input>().rumbles().len() == 1 && input(&mut game).rumbles().is_empty());
}

#[test]
fn losing_focus_leaves_no_key_character_finger_or_action_held() {
    let mut game = game();
    game.hold(Key::W)
        .hold('z')
        .send(InputEvent::Stick(0, Stick::Left, Vec2::Y))
        .send(InputEvent::Touch(1, Some(vec2(900.0, 9.0))));
    let now = input(&mut game);
    assert!(now.held("undo") && now.held("jump") && now.held(Key::W));
    let now = input(game.send(InputEvent::FocusLost));
    assert!(
        !now.held(Key::W)
            && !now.held('z')
            && !now.held("undo")
            && !now.held("jump")
            && !now.held("move")
            && now.touches().is_empty()
    );
}

#[test]
fn the_first_finger_is_the_mouse_and_each_presses_its_half() {
    let mut game = game();
    let now = input(game.send(InputEvent::Touch(7, Some(vec2(10.0, 20.0)))));
    assert!(now.pressed(MouseButton::Left) && now.pressed(TouchZone::Anywhere) && !now.held("jump"));
    game.send(InputEvent::Touch(8, Some(vec2(900.0, 5.0)))).send(InputEvent::Touch(7, Some(vec2(800.0, 20.0))));
    let now = input(&mut game);
    assert!(now.pressed("jump") && now.pointer() == Some(vec2(800.0, 20.0)) && now.touches()[0].start.x == 10.0);
    let now = input(game.send(InputEvent::Touch(7, None)));
    assert!(
        now.released(MouseButton::Left) && now.pointer().is_some() && now.held("jump") && !now.held(TouchZone::Left)
    );
}

#[test]
fn a_context_changes_between_frames_so_one_press_acts_once() {
    let mut game = game();
    game.resource_mut::<Input>()
        .actions
        .bind("confirm", Key::Space)
        .group("play", ["jump"])
        .group("menu", ["confirm"])
        .enter("play");
    game.hold(Key::Space).step(1).resource_mut::<Input>().actions.enter("menu");
    assert!(game.resource::<Input>().pressed("jump") && !game.resource::<Input>().pressed("confirm"));
    let now = input(game.hold(Key::E));
    assert!(!now.held("jump") && !now.pressed("confirm") && now.pressed("steer"));
}

#[test]
fn a_press_from_one_context_does_not_wait_for_the_fixed_step_of_the_next() {
    let mut game = game();
    let jump = |input: Res<Input>, mut commands: Commands| {
        if input.pressed("jump") {
            commands.spawn(Transform::IDENTITY);
        }
    };
    game.resource_mut::<Schedules>().add_systems(FixedUpdate, jump);
    game.resource_mut::<Input>().actions.group("play", ["jump"]).enter("talk");
    game.set_frame_time(std::time::Duration::from_millis(2))
        .step(1)
        .hold(Key::Space)
        .step(1)
        .resource_mut::<Input>()
        .actions
        .enter("play");
    assert_eq!(game.step(20).find::<(With<Transform>, Without<Camera>)>(), []);
}

#[test]
fn rebinding_swaps_a_clash_and_survives_being_stored() {
    let mut first = game();
    first.resource_mut::<Input>().actions.rebind("jump", Key::Space, Key::W).rebind(
        "gas",
        PadButton::RightTrigger,
        AnyButton::Pad(Some(3), PadButton::West),
    );
    let stored = ron::to_string(&first.resource::<Input>().actions.rebinds).unwrap();
    let mut game = game();
    game.resource_mut::<Input>().actions.rebinds = ron::from_str::<Rebinds>(&stored).unwrap();
    let now = input(game.hold(Key::W).hold(PadButton::West));
    assert!(now.held("jump") && now.held("gas") && now.vector("move") == Vec2::ZERO && !stored.contains("undo"));
    assert_eq!(input(game.hold(Key::Space)).vector("move"), -Vec2::Y);
    assert_eq!(
        [AnyButton::from(Key::ShiftLeft), Key::Digit1.into(), PadButton::South.into()].map(|button| button.to_string()),
        ["Shift Left", "1", "Pad South"]
    );
}

#[test]
#[should_panic(expected = r#"no action named "jmup"; there are ["gas", "jump""#)]
fn a_wrong_name_lists_the_right_ones() {
    input(&mut game()).pressed("jmup");
}

#[test]
fn what_is_intercepted_reaches_neither_schedule() {
    #[derive(Resource, Default)]
    struct Seen(String);
    let note = |input: Res<Input>, mut seen: ResMut<Seen>| {
        seen.0 += input.typed();
        seen.0 += if input.held(Key::X) || input.released(Key::X) { "!" } else { "" };
    };
    let take = |mut input: ResMut<Input>| {
        input.intercept(|event| [InputEvent::Press(Key::X.into()), InputEvent::Text("no".into())].contains(event))
    };
    let mut game = logic(move |app| {
        app.init_resource::<Seen>()
            .add_systems(First, take.in_set(InputSystems::Intercept))
            .add_systems(Update, note)
            .add_systems(FixedUpdate, note);
    });
    game.hold(Key::X).type_text("no").type_text("é").step(2).release(Key::X).step(2);
    assert_eq!(game.resource::<Seen>().0, "éé");
}

#[test]
fn the_dead_zone_can_be_changed() {
    let mut game = game();
    game.resource_mut::<Input>().set_dead_zone(0.5);
    for (tilt, expected) in [(0.4, 0.0), (0.75, 0.5)] {
        assert_eq!(input(game.send(InputEvent::Stick(0, Stick::Left, Vec2::X * tilt))).vector("move").x, expected);
    }
}
