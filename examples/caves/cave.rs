//! The maps, the camera and the music.

use kineo::{particles::Source, prelude::*};

use super::{
    Run, Screen,
    art::{AQUA, ROCK},
    hero::Hero,
};

/// Each cave's file, its name and the pitch of its music. The first is the camp behind the title.
const CAVES: [(&str, &str, f32); 4] = [
    ("caves/camp.tmx", "Camp", 1.0),
    ("caves/hollow.tmx", "Mossy Hollow", 1.0),
    ("caves/shafts.tmx", "Crystal Shafts", 1.122),
    ("caves/deep.tmx", "The Ember Deep", 0.891),
];

/// Which map is there. Setting it again starts that cave afresh.
#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Cave(pub usize);

impl Cave {
    /// The one behind the title.
    pub const CAMP: Self = Self(0);
    /// Those that are played, in order.
    pub const PLAYED: [Self; 3] = [Self(1), Self(2), Self(3)];

    /// What the player knows it as.
    pub fn name(self) -> &'static str {
        CAVES[self.0].1
    }

    /// The one that its door leads to.
    pub fn next(self) -> Option<Self> {
        Self::PLAYED.get(self.0).copied()
    }
}

pub fn plugin(app: &mut App) {
    app.init_state::<Cave>()
        .add_systems(Startup, setup)
        .add_systems(Update, ((follow_hero, look_ahead).chain(), muffle));
    for cave in (0..CAVES.len()).map(Cave) {
        app.add_systems(OnEnter(cave), enter);
    }
}

fn setup(mut commands: Commands, assets: Res<Assets>, mut audio: ResMut<Audio>) {
    commands.spawn(assets.preload(CAVES.map(|(file, ..)| file)));
    let motes = Emitter::new(Sprite::solid(AQUA, 1.0, 1.0), 14.0).with_source(Source::Rect(vec2(640.0, 360.0)));
    let motes =
        motes.with_speed(2.0..7.0).with_life(3.0..6.0).with_colors([0.0, 0.6, 0.0].map(|a| Color::WHITE.with_alpha(a)));
    let effects = Effects::default()
        .then(Bloom { threshold: 0.9, ..Default::default() })
        .then(Vignette { start: 0.55, ..Default::default() });
    let camera = Camera::default().with_fit(Fit::IntegerExpand(vec2(426.0, 240.0))).with_filter(Filter::Nearest);
    commands.spawn((camera, effects, children![(motes, Layer(2), Unlit)]));
    audio.bus_mut("effects/cave").reverb = 0.2;
}

fn enter(mut commands: Commands, cave: Res<State<Cave>>, assets: Res<Assets>, mut audio: ResMut<Audio>) {
    let (file, _, pitch) = CAVES[cave.0];
    commands.spawn((TileMap::new(assets.load(file)), DespawnOnExit(**cave), on(light_up)));
    commands.insert_resource(Run::default());
    commands.set_state_if_different(if **cave == Cave::CAMP { Screen::Title } else { Screen::Play });
    let music = audio.play_music(Cue::new("caves/tune.wav").with_fade_in(1.5));
    audio.set_pitch(music, pitch, 0.3);
}

fn light_up(_: On<MapSpawned>, mut commands: Commands, level: Single<(Entity, &MapLevel)>) {
    let (entity, level) = *level;
    commands.entity(entity).insert(Light::ambient(level.properties.color("ambient").unwrap_or(Color::GRAY)));
    // A large window can show more than the map has, so the rock goes on.
    let inside = level.bounds.grown(-8.0);
    for side in [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y] {
        let place = Transform::from(inside.center() + side * (inside.size() + 4000.0) / 2.0);
        commands.spawn((Sprite::solid(ROCK, 4000.0, 4000.0), place, Layer(1), ChildOf(entity)));
    }
}

fn follow_hero(
    mut commands: Commands,
    hero: Single<Entity, Added<Hero>>,
    (camera, level): (Single<Entity, With<Camera>>, Single<&MapLevel>),
) {
    let follow = Follow::new(*hero).with_smoothing(0.22);
    commands.entity(*camera).insert(follow.with_bounds(level.bounds.grown(-16.0)));
}

fn look_ahead(mut follow: Single<&mut Follow>, hero: Single<&Velocity, With<Hero>>) {
    follow.offset = vec2(hero.linear.x * 0.35, -22.0);
}

fn muffle(mut audio: ResMut<Audio>, screen: Res<State<Screen>>) {
    if screen.is_changed() {
        let is_aside = matches!(**screen, Screen::Cleared | Screen::Lost | Screen::Paused);
        audio.bus_mut(Bus::MUSIC).low_pass = is_aside.then_some(700.0);
    }
}
