//! The `hello` example, with a component, a resource, a message and a state of its own.

use kineo::prelude::*;

#[derive(Component)]
struct Hero;

#[derive(Resource, Default)]
struct Loops(u32);

#[derive(Message)]
struct Tired;

#[derive(States, Clone, Debug, Default, PartialEq, Eq, Hash)]
enum Mood {
    #[default]
    Running,
    Resting,
}

fn main() -> AppExit {
    App::new()
        .add_plugins(DefaultPlugins)
        .init_resource::<Loops>()
        .init_state::<Mood>()
        .add_message::<Tired>()
        .add_systems(Startup, setup)
        .add_systems(Update, (count, rest.run_if(on_message::<Tired>)).chain())
        .add_systems(OnEnter(Mood::Resting), |loops: Res<Loops>| println!("resting after {} loops", loops.0))
        .run()
}

fn setup(mut commands: Commands, assets: Res<Assets>) {
    commands.spawn((
        Hero,
        Sprite::new(assets.load("hero.png")).with_grid(8, 1),
        Flipbook::looping(0..8).with_fps(12.0),
        Transform::at(640.0, 360.0),
    ));
}

fn count(mut events: MessageReader<AnimationEvent>, mut loops: ResMut<Loops>, mut tired: MessageWriter<Tired>) {
    for _ in events.read() {
        loops.0 += 1;
        tired.write(Tired);
    }
}

fn rest(mut book: Single<&mut Flipbook, With<Hero>>, mut mood: ResMut<NextState<Mood>>) {
    book.paused = true;
    mood.set(Mood::Resting);
}
