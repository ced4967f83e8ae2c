//! Entities that belong to states.

use bevy_ecs::entity_disabling::Disabled;

use crate::support::*;

#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
enum Screen {
    #[default]
    Title,
    Play,
}

#[derive(SubStates, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[source(Screen = Screen::Play)]
struct Round;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct Playing;

impl ComputedStates for Playing {
    type SourceStates = Screen;

    fn compute(screen: Screen) -> Option<Self> {
        (screen == Screen::Play).then_some(Self)
    }
}

fn go(game: &mut Harness, screen: Screen) {
    game.resource_mut::<NextState<Screen>>().set(screen);
    game.step(1);
}

#[test]
fn entities_go_with_their_state() {
    let scoped = |tag, state| move |mut commands: Commands| _ = commands.spawn((tagged(tag), DespawnOnExit(state)));
    let mut game = logic(move |app| {
        app.init_state::<Screen>().add_systems(OnEnter(Screen::Title), scoped(1, Screen::Title));
        app.add_systems(OnEnter(Screen::Play), scoped(2, Screen::Play));
    });
    assert_eq!(drawn_tags(game.step(1)), [1]);
    go(&mut game, Screen::Play);
    assert_eq!(drawn_tags(&game), [2]);
}

#[test]
fn changes_of_state_reuse_the_indices_of_what_they_despawn() {
    let fill = |mut commands: Commands| {
        for _ in 0..100 {
            let child = (tagged(1), DespawnOnExit(Screen::Play));
            commands.spawn((tagged(0), DespawnOnExit(Screen::Play), children![child, tagged(2)]));
            commands.spawn((Disabled, DespawnOnExit(Screen::Play)));
            commands.spawn((tagged(3), DespawnOnEnter(Screen::Title)));
            commands.spawn((tagged(4), DespawnOnExit(Round)));
            commands.spawn((tagged(5), DespawnOnExit(Playing)));
        }
    };
    for inserted in [false, true] {
        let mut game = logic(move |app| {
            let app = if inserted { app.insert_state(Screen::Title) } else { app.init_state::<Screen>() };
            app.add_sub_state::<Round>().add_computed_state::<Playing>().add_systems(OnEnter(Screen::Play), fill);
        });
        let slots = [(); 30].map(|()| {
            go(&mut game, Screen::Play);
            assert_eq!(game.find::<With<Sprite>>().len(), 600);
            go(&mut game, Screen::Title);
            assert_eq!(game.find::<With<Sprite>>().len(), 0);
            game.world().entities().len()
        });
        assert_eq!(slots[29], slots[3], "{slots:?}");
    }
}

#[test]
fn systems_on_exit_still_see_the_entities_of_their_state() {
    #[derive(Resource)]
    struct Seen(usize);
    let count = |sprites: Query<&Sprite>, mut commands: Commands| commands.insert_resource(Seen(sprites.count()));
    let mut game = logic(move |app| _ = app.init_state::<Screen>().add_systems(OnExit(Screen::Title), count));
    game.spawn((tagged(1), DespawnOnExit(Screen::Title)));
    game.spawn((tagged(2), DespawnOnExit(Screen::Play)));
    go(game.step(1), Screen::Play);
    assert_eq!((game.resource::<Seen>().0, drawn_tags(&game)), (2, vec![2]));
}
