//! Actions for two players, on keys, gamepads and touch. R rebinds the first one's jump, and that is saved.

use kineo::{input::Rebinds, prelude::*};

const GROUND: f32 = 560.0;

#[derive(Component)]
struct Hero {
    player: u8,
    fall: f32,
}

fn main() -> AppExit {
    App::new()
        .add_plugins(DefaultPlugins)
        .insert_resource(ClearColor(Color::hex(0x211a4d)))
        .add_systems(Startup, setup)
        .add_systems(FixedUpdate, run)
        .add_systems(Update, rebind)
        .run()
}

fn setup(mut commands: Commands, assets: Res<Assets>, mut input: ResMut<Input>, saves: Res<Saves>) -> Result {
    let actions = &mut input.actions;
    actions.bind("run", Binding::axis(Key::A, Key::D)).bind("run", Stick::Left);
    actions.bind("jump", Key::Space).bind("jump", PadButton::South).bind("jump", TouchZone::Anywhere);
    actions
        .bind("run", Binding::axis(Key::ArrowLeft, Key::ArrowRight).for_player(1))
        .bind("jump", Binding::from(Key::ArrowUp).for_player(1));
    actions.group("play", ["run", "jump"]).enter("play");

    commands.spawn((Sprite::solid(Color::hex(0x562a84), 1280.0, 160.0), Transform::at(640.0, GROUND + 80.0)));
    for (player, tint) in [(0, Color::WHITE), (1, Color::hex(0xffd166))] {
        let sprite = Sprite::new(assets.load("hero.png")).with_grid(8, 1).with_anchor(Anchor::BOTTOM).with_tint(tint);
        commands.spawn((
            Hero { player, fall: 0.0 },
            sprite,
            Flipbook::looping(0..8),
            Transform::at(480.0 + f32::from(player) * 320.0, GROUND),
        ));
    }
    actions.rebinds = saves.read::<Rebinds>("controls")?.unwrap_or_default();
    Ok(())
}

fn run(mut heroes: Query<(&mut Hero, &mut Transform, &mut Flipbook)>, mut input: ResMut<Input>, time: Res<Time>) {
    for (mut hero, mut at, mut book) in &mut heroes {
        let (way, jumps) = (input.player(hero.player).value("run"), input.player(hero.player).pressed("jump"));
        if jumps && at.position.y >= GROUND {
            hero.fall = -1100.0;
            input.rumble(hero.player, 0.4, 0.1);
        }
        hero.fall = (hero.fall + 3000.0 * time.delta_secs()).min(2000.0);
        at.position =
            (at.position + vec2(way * 420.0, hero.fall) * time.delta_secs()).clamp(Vec2::ZERO, vec2(1280.0, GROUND));
        (book.speed, at.scale.x) = (way.abs(), if way == 0.0 { at.scale.x } else { way.signum() });
    }
}

fn rebind(mut input: ResMut<Input>, saves: Res<Saves>, mut draw: Draw) -> Result {
    let (jump, waiting) = (input.actions.bindings("jump")[0].buttons()[0], input.actions.context() == "rebind");
    let words = if waiting {
        "Press a button to jump with".into()
    } else {
        format!("A, D and {jump}, or the arrows. R rebinds.")
    };
    draw.text(Text::new(words).with_size(36.0), vec2(640.0, 140.0));
    for (pad, y) in input.pads().iter().zip((0..).map(|row| 200.0 + row as f32 * 32.0)) {
        draw.text(format!("Player {}: {}", pad.player + 1, pad.name), vec2(640.0, y));
    }
    let chosen = input.presses().next().filter(|_| waiting);
    if let Some(button) = chosen {
        input.actions.rebind("jump", jump, button).enter("play");
        saves.write("controls", &input.actions.rebinds)?;
    } else if input.pressed(Key::R) {
        input.actions.enter("rebind");
    }
    Ok(())
}
