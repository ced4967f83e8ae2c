//! Bloom, fog, grading and a vignette. Click for a ripple, which is `assets/shaders/ripple.wgsl`. Hold Space for greys.

use kineo::prelude::*;

fn main() -> AppExit {
    App::new()
        .add_plugins(DefaultPlugins)
        .insert_resource(ClearColor(Color::hex(0x0b0a1f)))
        .add_systems(Startup, setup)
        .add_systems(Update, (turn, adjust))
        .run()
}

fn setup(mut commands: Commands, assets: Res<Assets>) {
    let ripple = Material::default().with_shader(assets.load("shaders/ripple.wgsl"));
    let fog = Fog { color: Color::hex(0x562a84).with_alpha(0.3), ..Default::default() };
    let effects = Effects::default()
        .then(fog)
        .then(Bloom { intensity: 2.5, ..Default::default() })
        .then(ripple)
        .then(Grading::default())
        .then(Vignette::default());
    commands.spawn((Camera::default(), Transform::at(640.0, 360.0), effects));

    // An emissive colour takes these above 1, where they glow.
    let neon = Surface(assets.share(Material::default().with_emissive(Color::WHITE.times(2.5))));
    for ring in 1..8 {
        let (side, color) = (ring as f32 * 76.0, Color::hsv(150.0 + ring as f32 * 30.0, 0.85, 1.0));
        commands.spawn((
            Shape::rounded_rect(side, side, side / 5.0).outlined(3.0, color),
            neon.clone(),
            Transform::at(640.0, 360.0),
        ));
    }
}

fn turn(mut rings: Query<&mut Transform, With<Shape>>, time: Res<Time>) {
    for (index, mut transform) in rings.iter_mut().enumerate() {
        transform.rotation = (time.elapsed_secs() * 0.8 - index as f32 * 0.25).sin();
    }
}

fn adjust(
    mut effects: Single<&mut Effects>,
    (input, cursor, time): (Res<Input>, Res<Cursor>, Res<Time>),
    mut ripple: Local<(Vec2, f32)>,
) {
    *ripple =
        if input.pressed(MouseButton::Left) { (cursor.world, 0.0) } else { (ripple.0, ripple.1 + time.delta_secs()) };
    if let Some(material) = effects.get_mut::<Material>() {
        material.params = Params::new("center", ripple.0).with("age", ripple.1);
    }
    if let Some(grading) = effects.get_mut::<Grading>() {
        grading.saturation = f32::from(!input.held(Key::Space));
    }
}
