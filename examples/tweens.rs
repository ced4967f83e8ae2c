//! Nine easings, and a crate that falls by a sequence. Space fades to the other side of each curve.

use kineo::prelude::*;

const PANEL: Color = Color::hex(0x211f4f);
const INK: Color = Color::hex(0xf4f8ff);
const GOLD: Color = Color::hex(0xffd166);

#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
enum Side {
    #[default]
    Out,
    In,
}

const EASES: [[Ease; 2]; 9] = [
    [Ease::SINE_OUT, Ease::SINE_IN],
    [Ease::CUBIC_OUT, Ease::CUBIC_IN],
    [Ease::EXPO_OUT, Ease::EXPO_IN],
    [Ease::QUAD_IN_OUT, Ease::QUINT_IN_OUT],
    [Ease::CIRC_OUT, Ease::CIRC_IN],
    [Ease::BACK_IN_OUT, Ease::BOUNCE_IN_OUT],
    [Ease::BACK_OUT, Ease::BACK_IN],
    [Ease::ELASTIC_OUT, Ease::ELASTIC_IN],
    [Ease::BOUNCE_OUT, Ease::BOUNCE_IN],
];

fn main() -> AppExit {
    App::new()
        .add_plugins(DefaultPlugins)
        .insert_resource(ClearColor(Color::hex(0x141335)))
        .init_state::<Side>()
        .add_systems(Startup, setup)
        .add_systems(OnEnter(Side::Out), curves)
        .add_systems(OnEnter(Side::In), curves)
        .add_systems(Update, switch)
        .run()
}

fn setup(mut commands: Commands) {
    commands.spawn((Shape::rounded_rect(320.0, 656.0, 18.0).with_fill(PANEL), Transform::at(1088.0, 360.0)));
    commands.spawn((Shape::rounded_rect(240.0, 10.0, 5.0).with_fill(INK), Transform::at(1088.0, 605.0)));
    commands.after(0.0, drop_crate);
    commands.every(3.0, drop_crate);
}

/// A dot runs along each curve: steadily across, and upwards by the easing.
fn curves(mut commands: Commands, side: Res<State<Side>>) {
    for (index, eases) in EASES.into_iter().enumerate() {
        let (ease, color) = (eases[**side as usize], Color::hsv(170.0 + index as f32 * 24.0, 0.62, 1.0));
        let place = Transform::at(170.0 + (index % 3) as f32 * 298.0, 136.0 + (index / 3) as f32 * 224.0);
        let point = |t: f32| vec2(t * 212.0 - 106.0, 52.0 - ease.at(t) * 104.0);
        let curve = Shape::path(Path::through((0..=220).map(|step| point(step as f32 / 220.0))));
        let across = Tween::to(|t: &mut Transform| &mut t.position.x, 106.0, 1.6);
        let up = Tween::to(|t: &mut Transform| &mut t.position.y, -52.0, 1.6).with_ease(ease);
        let run = across.and(up).wait(0.3).yoyo().forever();
        let parts = children![
            Shape::line(vec2(-106.0, 52.0), vec2(106.0, 52.0)).with_stroke(1.0, INK.with_alpha(0.2)),
            Shape::line(vec2(-106.0, -52.0), vec2(106.0, -52.0)).with_stroke(1.0, INK.with_alpha(0.2)),
            curve.outlined(4.0, color).with_cap(Cap::Round).with_join(Join::Round),
            (Shape::circle(9.0).with_fill(INK).with_stroke(4.0, color), Transform::from(point(0.0)), run),
        ];
        commands.spawn((Shape::rounded_rect(276.0, 208.0, 18.0).with_fill(PANEL), place, DespawnOnExit(**side), parts));
    }
}

fn drop_crate(mut commands: Commands) {
    let scale = |to, seconds| Tween::to(|t: &mut Transform| &mut t.scale, to, seconds);
    let fall = Tween::to(|t: &mut Transform| &mut t.position.y, 600.0, 0.4).with_ease(Ease::QUAD_IN);
    let life = scale(Vec2::ONE, 0.4)
        .with_ease(Ease::BACK_OUT)
        .then(fall)
        .run(land)
        .then(scale(vec2(1.5, 0.55), 0.06))
        .then(scale(Vec2::ONE, 0.9).with_ease(Ease::ELASTIC_OUT))
        .wait(0.6)
        .then(Tween::to(|opacity: &mut Opacity| &mut opacity.0, 0.0, 0.4))
        .despawn();
    let body = Shape::rounded_rect(96.0, 96.0, 14.0).with_fill(GOLD);
    let brace = Shape::rounded_rect(52.0, 52.0, 6.0).outlined(8.0, Color::hex(0xe08a3c));
    let parts = children![(body, Transform::at(0.0, -48.0)), (brace, Transform::at(0.0, -48.0))];
    commands.spawn((Transform::at(1088.0, 190.0).with_scale(0.0), Opacity(1.0), life, parts));
}

fn land(mut commands: Commands, mut shake: Single<&mut Shake>, mut random: ResMut<Random>) {
    shake.start(10.0, 0.4);
    for _ in 0..28 {
        let from = vec2(1088.0 + random.range(-50.0..50.0), 595.0);
        let to = vec2(1088.0, 590.0) + Vec2::from_angle(random.range(-3.0..-0.14)) * random.range(90.0..150.0);
        let fly = Tween::to(|t: &mut Transform| &mut t.position, to, 0.8).with_ease(Ease::EXPO_OUT);
        let cool = Tween::to(|shape: &mut Shape| &mut shape.fill, Color::hex(0xf04a9b).with_alpha(0.0), 0.8);
        let spark = Shape::circle(random.range(2.0..6.0)).with_fill(GOLD);
        commands.spawn((spark, Transform::from(from), fly.and(cool).despawn()));
    }
}

fn switch(input: Res<Input>, side: Res<State<Side>>, mut fade: ResMut<Fade>) {
    if input.pressed(Key::Space) {
        fade.to(if *side == Side::Out { Side::In } else { Side::Out });
    }
}
