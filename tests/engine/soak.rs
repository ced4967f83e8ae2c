//! Random play that looks for leaks.

use kineo::testing::Soak;

use crate::support::*;

#[derive(Resource, Default)]
struct Seen(Vec<String>);

/// The resident size is left out, as other tests share the process.
fn leaks<M>(system: impl IntoScheduleConfigs<bevy_ecs::system::ScheduleSystem, M>) -> Vec<&'static str> {
    let mut game = logic(|_| {});
    game.resource_mut::<Schedules>().add_systems(Update, system);
    Soak::minutes(0.3).run(&mut game).leaks().into_iter().filter(|&name| name != "resident KiB").collect()
}

#[test]
fn a_soak_finds_what_keeps_growing_and_lets_be_what_comes_and_goes() {
    let shoot = |mut commands: Commands| _ = commands.spawn(Sprite::solid(Color::RED, 1.0, 1.0));
    let hoard = |assets: Res<Assets>, mut kept: Local<Vec<Handle<u8>>>| kept.push(assets.add(0));
    let brief = |mut commands: Commands| _ = commands.spawn(Tween::after(4.0).despawn());
    assert_eq!(leaks((shoot, hoard)), ["entities", "entity slots", "assets"]);
    assert_eq!(leaks(brief), [""; 0]);
}

#[test]
fn its_input_comes_from_every_device_and_follows_from_the_seed() {
    let [first, again, other] = [1, 1, 2].map(|seed| {
        let note = |input: Res<Input>, mut seen: ResMut<Seen>| seen.0.extend(input.presses().map(|b| b.to_string()));
        let mut game = logic(move |app| _ = app.init_resource::<Seen>().add_systems(Update, note));
        let report = Soak::minutes(0.1).with_seed(seed).with_buttons([Key::X]).run(&mut game);
        assert!(report.to_string().starts_with("360 frames"));
        game.resource::<Seen>().0.clone()
    });
    assert!(first == again && first != other);
    for name in ["X", "Space", "Mouse Left", "Pad South", "Pad Left Stick Up"] {
        assert!(first.iter().any(|seen| seen == name), "{name}");
    }
}

#[test]
fn skipped_frames_run_and_are_not_drawn() {
    let mut game = logic(|_| {});
    game.spawn(square(Color::RED, 4.0, 9.0, 9.0));
    assert_eq!(game.skip(60).stats().drawn, 0);
    assert_eq!(game.resource::<Time>().elapsed().as_millis(), 1000);
    assert_eq!(game.step(1).stats().drawn, 1);
}
