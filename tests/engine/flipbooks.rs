//! Frames and events over time.

use std::time::Duration;

use crate::support::*;

/// Each event, with the milliseconds of game time at which it was sent.
#[derive(Resource, Default)]
struct Heard(Vec<(u128, String)>);

fn player(book: impl Into<Flipbook>) -> (Harness, Entity) {
    fn listen(mut events: MessageReader<AnimationEvent>, mut heard: ResMut<Heard>, time: Res<Time>) {
        for event in events.read() {
            let what =
                if let Moment::Marker(name) = &event.moment { name.to_string() } else { format!("{:?}", event.moment) };
            let clip = event.clip.as_ref().map_or(String::new(), |clip| format!("{clip} "));
            heard.0.push((time.elapsed().as_millis(), clip + &what));
        }
    }
    let mut game = logic(|app| _ = app.init_resource::<Heard>().add_systems(PostUpdate, listen.after(Stage::Animate)));
    let entity = game.spawn((tagged(0), book.into()));
    (game, entity)
}

fn heard(game: &Harness) -> Vec<(u128, &str)> {
    game.resource::<Heard>().0.iter().map(|(time, what)| (*time, what.as_str())).collect()
}

fn advance(game: &mut Harness, millis: u64) -> &mut Harness {
    game.set_frame_time(Duration::from_millis(millis)).step(1)
}

/// The frame in the middle of each tenth of a second.
fn frames<const N: usize>(book: impl Into<Flipbook>) -> [u32; N] {
    let (mut game, entity) = player(book);
    std::array::from_fn(|index| advance(&mut game, if index == 0 { 50 } else { 100 }).get::<Sprite>(entity).frame)
}

#[test]
fn each_mode_shows_its_sequence() {
    assert_eq!(frames(Flipbook::looping(2..5).with_fps(10.0)), [2, 3, 4, 2, 3, 4, 2]);
    assert_eq!(frames(Flipbook::once(2..5).with_fps(10.0)), [2, 3, 4, 4, 4]);
    assert_eq!(frames(Flipbook::ping_pong(2..5).with_fps(10.0)), [2, 3, 4, 3, 2, 3, 4]);
    assert_eq!(frames(Clip::looping(2..5).with_fps(10.0).reversed()), [4, 3, 2, 4]);
    assert_eq!(frames(Clip::once([7, 1, 5]).reversed().with_fps(10.0)), [5, 1, 7, 7]);
    assert_eq!(frames(Clip::looping([7, 1, 5]).with_durations([0.2, 0.1, 0.3])), [7, 7, 1, 5, 5, 5, 7]);
    assert_eq!(frames(Clip::ping_pong(0..3).with_durations([0.1, 0.2]).reversed()), [2, 2, 1, 1, 0, 1, 1, 2]);
    assert_eq!(frames(Flipbook::looping(0..9).with_fps(10.0).with_speed(3.0)), [1, 4, 7, 1]);
    assert_eq!(frames(Flipbook::looping(0..3).with_fps(10.0).with_speed(-1.0)), [2, 1, 0, 2]);
}

#[test]
fn the_frame_is_the_same_at_15_60_and_240_frames_a_second() {
    let durations = [0.07, 0.11, 0.013, 0.2];
    for clip in [Clip::looping(0..7).with_fps(12.0), Clip::ping_pong(0..4).with_durations(durations)] {
        let runs = [15, 60, 240].map(|fps: u32| {
            let (mut game, entity) = player(clip.clone());
            game.set_frame_time(Duration::from_secs_f64(1.0 / f64::from(fps)));
            let frames: Vec<_> = (0..90).map(|_| game.step(fps as usize / 15).get::<Sprite>(entity).frame).collect();
            (frames, heard(&game).len())
        });
        assert!(runs[0].1 > 5 && runs[0] == runs[1] && runs[1] == runs[2]);
    }
}

#[test]
fn there_is_no_drift_after_an_hour() {
    let (mut game, even) = player(Flipbook::looping(0..7).with_fps(12.0));
    let timed = game.spawn((tagged(0), Flipbook::new(Clip::looping(0..2).with_durations([0.1, 0.03]))));
    game.world().insert_resource(Time::<Fixed>::from_seconds(1.0));
    let (mut random, mut millis) = (Random::seeded(2), 0);
    while millis < 3_600_000 {
        let length = random.range(150..250);
        millis += length;
        assert_eq!(u64::from(advance(&mut game, length).get::<Sprite>(even).frame), millis * 12 / 1000 % 7);
        assert_eq!(game.get::<Sprite>(timed).frame, u32::from(millis % 130 >= 100));
    }
    assert_eq!(heard(&game).len() as u64, millis * 12 / 7000 + millis / 130);
}

#[test]
fn finished_comes_once_when_the_last_frame_has_had_its_time() {
    let book = Flipbook::default().with_clip("first", Clip::once(0..3).with_durations([0.2]));
    let (mut game, entity) = player(book.with_clip("second", Clip::once(5..7).with_fps(5.0)));
    let chain = |mut events: MessageReader<AnimationEvent>, mut books: Query<&mut Flipbook>| {
        for event in events.read().filter(|event| event.is_finished()) {
            books.get_mut(event.entity).unwrap().play("second");
        }
    };
    game.resource_mut::<Schedules>().add_systems(Update, chain);
    let frames: Vec<_> = (0..90).map(|_| game.step(1).get::<Sprite>(entity).frame).collect();
    assert_eq!(heard(&game), [(600, "first Finished"), (1000, "second Finished")]);
    assert_eq!((frames[35], frames[36], frames[46], frames[47], frames[89]), (2, 5, 5, 6, 6));
    assert!(game.get::<Flipbook>(entity).is_finished());

    let (mut game, _) = player(Flipbook::once([4]).with_fps(5.0));
    assert_eq!(heard(game.step(30)), [(200, "Finished")]);
}

#[test]
fn a_long_frame_skips_no_event() {
    let (mut game, entity) = player(Clip::once(0..10).with_durations([0.02]).with_marker(5, "hit"));
    advance(advance(&mut game, 30), 200).step(3);
    assert_eq!((game.get::<Sprite>(entity).frame, heard(&game)), (9, vec![(230, "hit"), (230, "Finished")]));

    let (mut game, _) = player(Clip::ping_pong(0..3).with_fps(50.0).with_marker(0, "a").with_marker(1, "b"));
    let order: Vec<_> = heard(advance(&mut game, 170)).into_iter().map(|(_, what)| what).collect();
    assert_eq!(order, ["a", "b", "b", "Looped", "a", "b", "b", "Looped", "a"]);
}

#[test]
fn play_pause_seek_and_restart() {
    let run = Clip::looping(10..20).with_fps(10.0).with_marker(2, "skipped").with_marker(7, "landed");
    let (mut game, entity) = player(Flipbook::default().with_clip("idle", Clip::looping([0])).with_clip("run", run));
    let mut after = |change: fn(&mut Flipbook), millis| {
        change(&mut game.get_mut(entity));
        advance(&mut game, millis).get::<Sprite>(entity).frame
    };
    assert_eq!(after(|book| assert_eq!(book.playing(), Some("idle")), 10), 0);
    assert_eq!(after(|book| book.play("run"), 60), 10);
    assert_eq!(after(|book| book.play("run"), 60), 11);
    assert_eq!(after(|book| book.paused = true, 200), 11);
    assert_eq!(after(|book| book.seek(0.7), 200), 17);
    assert_eq!(after(|book| book.seek_frame(4), 200), 14);
    assert_eq!(after(|book| book.paused = false, 110), 15);
    assert_eq!(after(Flipbook::restart, 10), 10);
    assert_eq!(heard(&game), [(530, "run landed")]);
}

#[test]
fn a_replaced_sprite_gets_its_frame_at_once() {
    let (mut game, entity) = player(Flipbook::once(3..5));
    *game.step(30).get_mut::<Sprite>(entity) = tagged(1);
    assert_eq!(game.step(1).get::<Sprite>(entity).frame, 4);
    assert_eq!(heard(&game).len(), 1);
}

#[test]
fn events_of_many_flipbooks_come_in_a_fixed_order() {
    let mut game = logic(|_| {});
    let entities: Vec<_> =
        game.world().spawn_batch((0..70_000).map(|_| (tagged(0), Flipbook::once([3]).with_fps(60.0)))).collect();
    let events = game.step(1).resource::<Messages<AnimationEvent>>();
    assert!(events.iter_current_update_messages().map(|event| event.entity).eq(entities.iter().copied()));
    assert!(entities.iter().all(|&entity| game.get::<Sprite>(entity).frame == 3));
}

#[test]
#[should_panic(expected = r#"no clip named "rum"; it has ["run"]"#)]
fn a_wrong_name_lists_the_right_ones() {
    Flipbook::default().with_clip("run", Clip::looping(0..2)).play("rum");
}

#[test]
fn a_flipbook_that_is_put_back_shows_its_frame_at_once() {
    let (mut game, entity) = player(Flipbook::default().with_fps(8.0).with_clip("rest", Clip::once([1])));
    let saved = game.step(20).get::<Flipbook>(entity).clone();
    game.get_mut::<Flipbook>(entity).play_clip(Clip::looping([21]));
    game.step(1).world().entity_mut(entity).insert(saved);
    assert_eq!(game.step(1).get::<Sprite>(entity).frame, 1);
}

#[test]
fn one_that_despawns_goes_when_its_last_frame_has_had_its_time() {
    let (mut game, puff) = player(Flipbook::once(0..3).with_fps(10.0).despawning());
    let others = [Flipbook::once(0..3), Flipbook::looping(0..3).despawning()].map(|book| game.spawn((tagged(1), book)));
    assert_eq!(advance(&mut game, 240).get::<Sprite>(puff).frame, 2);
    assert_eq!(advance(&mut game, 70).find::<With<Flipbook>>().len(), 2);
    assert!(others.iter().all(|&other| game.world().get_entity(other).is_ok()));
    assert!(heard(&game).contains(&(310, "Finished")));
}
