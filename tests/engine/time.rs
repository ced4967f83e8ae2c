//! The clock, randomness and errors in systems.

use crate::support::*;

#[derive(Resource, Default)]
struct Ticks(u32);

fn ticking() -> Harness {
    logic(|app| _ = app.init_resource::<Ticks>().add_systems(FixedUpdate, |mut ticks: ResMut<Ticks>| ticks.0 += 1))
}

#[test]
fn n_frames_give_n_ticks_unless_time_is_scaled_or_paused() {
    let mut game = ticking();
    (1..=600).for_each(|frames| assert_eq!(game.step(1).resource::<Ticks>().0, frames));
    game.resource_mut::<Time<Virtual>>().set_relative_speed(2.0);
    assert_eq!(game.step(50).resource::<Ticks>().0, 700);
    game.resource_mut::<Time<Virtual>>().pause();
    let book = game.spawn((tagged(0), Flipbook::looping(0..9)));
    assert_eq!((game.step(50).resource::<Ticks>().0, game.get::<Sprite>(book).frame), (700, 0));
}

#[test]
fn messages_do_not_pile_up_in_a_pause() {
    #[derive(Message)]
    struct Ping;
    let mut game = logic(|app| {
        _ = app.add_message::<Ping>().add_systems(Update, |mut out: MessageWriter<Ping>| _ = out.write(Ping))
    });
    game.resource_mut::<Time<Virtual>>().pause();
    assert!(game.step(50).resource::<Messages<Ping>>().len() <= 2);
}

#[test]
fn headless_runs_draw_the_same_numbers() {
    let draw = |random: &mut Random| [(); 8].map(|()| random.range(0..1000));
    let first = draw(&mut ticking().resource_mut());
    assert_eq!(first, draw(&mut ticking().resource_mut()));
    assert_ne!(first, draw(&mut Random::seeded(1)));
}

#[test]
fn every_schedule_runs_on_the_main_thread() {
    let main = std::thread::current().id();
    let check = move || assert_eq!(std::thread::current().id(), main);
    logic(move |app| _ = app.add_systems(Startup, (check, check)).add_systems(FixedUpdate, (check, check))).step(5);
}

#[test]
fn an_error_from_a_system_does_not_end_the_game() {
    let mut game = ticking();
    game.resource_mut::<Schedules>().add_systems(Update, || -> Result { Err("no such file".into()) });
    assert_eq!(game.step(2).resource::<Ticks>().0, 2);
}

#[test]
#[should_panic(expected = "a real mistake")]
fn a_panic_in_a_system_is_not_swallowed() {
    fn mistake() {
        panic!("a real mistake");
    }
    logic(|app| _ = app.add_systems(Update, mistake)).step(1);
}

#[test]
#[should_panic(expected = "Resource does not exist")]
fn a_missing_resource_is_a_panic() {
    logic(|app| _ = app.add_systems(Update, |_: Res<Ticks>| {})).step(1);
}
