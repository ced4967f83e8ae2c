//! Running and jumping. Speeds are in pixels a second, and times in seconds.

use kineo::prelude::*;

use super::{Screen, art::*, hero::body};

const RUN: f32 = 115.0;
/// How quickly the speed changes, on the ground and in the air.
const GRIP: [f32; 2] = [1300.0, 950.0];
/// This clears three tiles.
const JUMP: f32 = 325.0;
const WALL_JUMP: Vec2 = vec2(140.0, 305.0);
/// The fastest fall, in the open and against a wall.
const FALL: f32 = 330.0;
const SLIDE: f32 = 55.0;
/// How long a jump still works after leaving a ledge or a wall.
const COYOTE_TIME: f32 = 0.1;
/// How long a press waits for something to jump from.
const JUMP_BUFFER: f32 = 0.12;
/// How long a wall jump cannot be steered.
const KICK: f32 = 0.13;
/// How near a wall must be to jump from.
const REACH: f32 = 3.0;
const DUST: Color = Color::hex(0xa2737a);

/// What the hero remembers from tick to tick. Each time counts down to 0.
#[derive(Component, Default)]
pub struct Moves {
    coyote: f32,
    /// What that time is for: 0 for the ground, and -1 or 1 for a wall on that side.
    footing: f32,
    buffer: f32,
    kick: f32,
    /// Whether letting go would cut this rise short.
    jumping: bool,
    sliding: bool,
}

pub fn plugin(app: &mut App) {
    app.add_systems(Startup, bind)
        .add_systems(FixedUpdate, (run, jump.run_if(in_state(Screen::Play)), raise_dust).chain())
        .add_systems(Update, animate);
}

fn bind(mut input: ResMut<Input>) {
    input.actions.bind("jump", Key::Space).bind("jump", Key::Z).bind("jump", PadButton::South);
}

fn run(
    hero: Single<(&mut Moves, &mut Character, &mut Velocity)>,
    (input, time, screen): (Res<Input>, Res<Time>, Res<State<Screen>>),
) {
    let (mut moves, mut character, mut velocity) = hero.into_inner();
    let way = if **screen == Screen::Play { input.direction() } else { Vec2::ZERO };
    moves.kick -= time.delta_secs();
    if moves.kick <= 0.0 {
        // A diagonal runs at full speed too.
        let wanted = (way.x * 1.5).clamp(-1.0, 1.0) * RUN;
        let most = GRIP[usize::from(!character.is_grounded())] * time.delta_secs();
        velocity.linear.x += (wanted - velocity.linear.x).clamp(-most, most);
    }
    moves.sliding = !character.is_grounded() && character.wall().is_some() && velocity.linear.y > 0.0;
    velocity.linear.y = velocity.linear.y.min(if moves.sliding { SLIDE } else { FALL });
    if way.y > 0.8 {
        character.drop_through();
    }
}

fn jump(
    mut commands: Commands,
    hero: Single<(&mut Moves, &Character, &Transform, &mut Velocity, &mut Body)>,
    (input, time, tiles, mut audio): (Res<Input>, Res<Time>, Tiles, ResMut<Audio>),
) {
    let (mut moves, character, place, mut velocity, mut weight) = hero.into_inner();
    let is_wall = |side: &f32| tiles.touches_solid(body(place.position + Vec2::X * side * (REACH + 1.0)).grown(-1.0));
    let footing = if character.is_grounded() { Some(0.0) } else { [-1.0, 1.0].into_iter().find(is_wall) };
    moves.coyote -= time.delta_secs();
    // A ledge that has just been left is still the ground, and not yet a wall.
    if let Some(footing) = footing.filter(|&side| side == 0.0 || moves.footing != 0.0 || moves.coyote <= 0.0) {
        (moves.coyote, moves.footing) = (COYOTE_TIME, footing);
    }
    moves.buffer = if input.pressed("jump") { JUMP_BUFFER } else { moves.buffer - time.delta_secs() };

    if moves.buffer > 0.0 && moves.coyote > 0.0 {
        (moves.buffer, moves.coyote, moves.jumping) = (0.0, 0.0, true);
        if moves.footing == 0.0 {
            velocity.linear.y = -JUMP;
        } else {
            (velocity.linear, moves.kick) = (WALL_JUMP * vec2(-moves.footing, -1.0), KICK);
        }
        commands.spawn(burst(place.position, DUST, 6, 50.0));
        audio.play(sound("jump").with_pitch(1.0 + moves.footing.abs() * 0.2));
    }
    moves.jumping &= velocity.linear.y < 0.0;
    // A fall is quicker than a rise, and so is the end of a jump that has been let go.
    weight.gravity_scale = match (moves.jumping && !input.held("jump"), velocity.linear.y > 0.0) {
        (true, _) => 3.0,
        (_, true) => 1.25,
        _ => 1.0,
    };
}

/// Throws the hero upwards, by the same height whether or not the button is held.
pub fn bounce(In(speed): In<f32>, hero: Single<(&mut Moves, &mut Velocity, &mut Body)>) {
    let (mut moves, mut velocity, mut weight) = hero.into_inner();
    (moves.jumping, moves.coyote, velocity.linear.y, weight.gravity_scale) = (false, 0.0, -speed, 1.0);
}

fn raise_dust(
    mut commands: Commands,
    hero: Single<(&Moves, &Character, &Transform)>,
    (mut audio, mut random): (ResMut<Audio>, ResMut<Random>),
) {
    let (moves, character, place) = *hero;
    if character.ground().is_some_and(|ground| ground.speed > 150.0) {
        commands.spawn(burst(place.position, DUST, 10, 70.0));
        audio.play(sound("land").with_pitch(random.range(0.85..1.15)));
    } else if moves.sliding && random.chance(0.2) {
        commands.spawn(burst(place.position + vec2(moves.footing * 4.0, -8.0), DUST, 1, 30.0));
    }
}

fn animate(hero: Single<(&Moves, &Character, &Velocity, &mut Flipbook, &mut Sprite)>) {
    let (moves, character, &Velocity { linear: velocity, .. }, mut book, mut sprite) = hero.into_inner();
    book.play(match character.is_grounded() {
        true if velocity.x.abs() > 10.0 => "run",
        true => "idle",
        false if moves.sliding => "slide",
        false if velocity.y < 0.0 => "jump",
        false => "fall",
    });
    if velocity.x.abs() > 1.0 {
        sprite.flip_x = velocity.x < 0.0;
    }
}
