//! A robot in a yard of crates, slopes, platforms and joints. F3, twice, shows the colliders.

use kineo::prelude::*;

const INK: Color = Color::hex(0xf4f8ff);
const NIGHT: Color = Color::hex(0x141335);
const ROCK: Color = Color::hex(0x35307a);
const MINT: Color = Color::hex(0x4fd6c4);
const GOLD: Color = Color::hex(0xffd166);
const RUST: Color = Color::hex(0xe08a3c);
const PINK: Color = Color::hex(0xf04a9b);

#[derive(Component)]
struct Lift;

#[derive(Component)]
struct Coin;

/// A line is drawn to the other end of this entity's joint.
#[derive(Component)]
struct Cord;

fn main() -> AppExit {
    App::new()
        .add_plugins(DefaultPlugins)
        .insert_resource(ClearColor(NIGHT))
        .add_systems(Startup, (land, toys, hero))
        .add_systems(FixedUpdate, (steer, shuttle))
        .add_systems(Update, (animate, collect, throw))
        .add_systems(PostUpdate, cords.after(Stage::Propagate).before(Stage::Bake))
        .run()
}

fn land(mut commands: Commands) {
    for (height, phase, color) in [(400.0, 0.0, 0x1a1842), (490.0, 2.0, 0x211f4f)] {
        let ridge = |x: f32| vec2(x, height + 55.0 * (x / 170.0 + phase).sin() + 22.0 * (x / 71.0).sin());
        let outline = (0..=128).map(|step| ridge(step as f32 * 10.0)).chain([vec2(1280.0, 720.0), vec2(0.0, 720.0)]);
        commands.spawn((Shape::polygon(outline).with_fill(Color::hex(color)), Layer(-2)));
    }
    let surface = [(-9, 560), (150, 560), (290, 650), (800, 650), (900, 590), (1130, 590), (1190, 470), (1289, 470)];
    let surface = surface.map(|(x, y)| ivec2(x, y).as_vec2());
    let ground = Vec::from_iter(surface.into_iter().chain([vec2(1289.0, 760.0), vec2(-9.0, 760.0)]));
    commands.spawn((Collider::polygon(ground.clone()), Shape::polygon(ground).with_fill(ROCK)));
    let turf = Path::through(surface.map(|point| point + vec2(0.0, 3.0)));
    commands.spawn(Shape::path(turf).outlined(6.0, MINT).with_join(Join::Round));
    for x in [0.0, 1280.0] {
        commands.spawn(Collider::line([vec2(x, -2000.0), vec2(x, 720.0)]));
    }

    for (x, y) in [(100.0, 440.0), (220.0, 330.0), (1190.0, 330.0)] {
        commands.spawn((plank(150.0, 10.0, INK), OneWay, Transform::at(x, y)));
    }
    commands.spawn((Lift, Body::kinematic(), plank(140.0, 18.0, MINT), Transform::at(400.0, 260.0)));
    for (x, y) in [(100.0, 395.0), (220.0, 280.0), (420.0, 170.0), (500.0, 150.0), (580.0, 170.0), (1190.0, 280.0)] {
        let look = Shape::circle(11.0).with_fill(GOLD).with_stroke(3.0, INK);
        commands.spawn((Coin, Sensor, Collider::circle(12.0), look, Transform::at(x, y)));
    }
    let help = "Arrows run    Space jumps    Down drops through    Click for a ball";
    commands.spawn((
        Text::new(help).with_size(20.0).with_color(INK).with_anchor(Anchor::CENTER),
        Transform::at(640.0, 690.0),
    ));
}

fn plank(width: f32, height: f32, color: Color) -> impl Bundle {
    (Collider::rect(width, height), Shape::rounded_rect(width, height, 5.0).with_fill(color))
}

fn ball(radius: f32, color: Color, at: Vec2) -> impl Bundle {
    let shine =
        (Shape::circle(radius / 4.0).with_fill(INK.with_alpha(0.8)), Transform::from(Vec2::splat(-radius / 3.0)));
    let collider = Collider::circle(radius).with_bounce(0.5);
    (Body::dynamic(), collider, Shape::circle(radius).with_fill(color), Transform::from(at), children![shine])
}

fn pin(commands: &mut Commands, x: f32, y: f32) -> Entity {
    let look = Shape::circle(7.0).with_fill(NIGHT).with_stroke(4.0, INK);
    commands.spawn((Body::fixed(), look, Transform::at(x, y), Z(1.0))).id()
}

fn toys(mut commands: Commands) {
    for (row, column) in (0..5).flat_map(|row| (0..5 - row).map(move |column| (row as f32, column as f32))) {
        let place = Transform::at(540.0 + column * 48.0 + row * 24.0, 628.0 - row * 44.0);
        let brace = Shape::rounded_rect(26.0, 26.0, 3.0).outlined(4.0, RUST);
        let look = Shape::rounded_rect(42.0, 42.0, 5.0).with_fill(GOLD).with_stroke(2.0, RUST);
        commands.spawn((Body::dynamic(), Collider::rect(44.0, 44.0).with_density(0.5), look, place, children![brace]));
    }

    let hook = pin(&mut commands, 790.0, 70.0);
    commands.spawn((ball(30.0, PINK, vec2(960.0, 270.0)), Joint::rope(hook, 270.0), Cord));
    let hook = pin(&mut commands, 90.0, 70.0);
    commands.spawn((ball(20.0, MINT, vec2(130.0, 130.0)), Joint::spring(hook, 90.0, 0.8, 0.02), Cord));

    let axle = pin(&mut commands, 1020.0, 440.0);
    let sails = children![plank(190.0, 14.0, RUST), plank(14.0, 190.0, RUST)];
    let motor = Joint::hinge(axle).with_motor(-0.8, f32::INFINITY);
    commands.spawn((Body::dynamic(), motor, Transform::at(1020.0, 440.0), sails));
    for index in (0..7).map(|index| index as f32) {
        let at = vec2(1000.0 + index * 11.0, 250.0 - index * 130.0);
        commands.spawn(ball(13.0, Color::hsv(190.0 + index * 22.0, 0.6, 1.0), at));
    }
}

fn hero(mut commands: Commands, assets: Res<Assets>) {
    commands.spawn((
        Character::default().with_max_step(10.0),
        Collider::capsule(36.0, 86.0),
        Sprite::new(assets.load("hero.png")).with_grid(8, 1).with_size(77.0, 96.0),
        Flipbook::looping(0..8).with_fps(14.0),
        Transform::at(225.0, 500.0),
    ));
}

fn steer(input: Res<Input>, hero: Single<(&mut Character, &mut Velocity)>) {
    let (mut character, mut velocity) = hero.into_inner();
    velocity.linear.x = input.direction().x * 300.0;
    if input.pressed(Key::Space) && character.is_grounded() {
        velocity.linear.y = -560.0;
    }
    if input.pressed(Key::ArrowDown) {
        character.drop_through();
    }
}

fn shuttle(mut lift: Single<&mut Velocity, With<Lift>>, time: Res<Time>) {
    lift.linear.x = 90.0 * (time.elapsed_secs() * 0.8).sin();
}

fn animate(hero: Single<(&Character, &Velocity, &mut Flipbook, &mut Transform)>) {
    let (character, velocity, mut book, mut transform) = hero.into_inner();
    if velocity.linear.x != 0.0 {
        transform.scale.x = velocity.linear.x.signum();
    }
    if !character.is_grounded() {
        book.seek_frame(2);
    } else if velocity.linear.x == 0.0 {
        book.seek_frame(0);
    }
}

fn collect(
    mut commands: Commands,
    mut collisions: MessageReader<Collision>,
    hero: Single<Entity, With<Character>>,
    coins: Query<(), With<Coin>>,
) {
    let met = collisions.read().filter(|collision| collision.started).filter_map(|collision| collision.other(*hero));
    for coin in met.filter(|&other| coins.contains(other)) {
        let shrink = Tween::to(|t: &mut Transform| &mut t.scale, Vec2::ZERO, 0.25).with_ease(Ease::BACK_IN);
        commands.entity(coin).remove::<Collider>().insert(shrink.despawn());
    }
}

fn throw(mut commands: Commands, input: Res<Input>, cursor: Res<Cursor>, mut random: ResMut<Random>) {
    if input.pressed(MouseButton::Left) {
        let color = Color::hsv(random.range(170.0..340.0), 0.6, 1.0);
        commands.spawn(ball(random.range(10.0..24.0), color, cursor.world));
    }
}

fn cords(
    mut draw: Draw,
    cords: Query<(&WorldTransform, &Joint), With<Cord>>,
    places: Query<&WorldTransform>,
) -> Result {
    for (place, joint) in &cords {
        draw.on_layer(-1).line(place.position(), places.get(joint.other)?.position(), 3.0, INK.with_alpha(0.6));
    }
    Ok(())
}
