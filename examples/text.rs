//! Text: spans, icons, outlines, wrapping, other scripts, a bitmap font and a typewriter. The wheel zooms.

use kineo::prelude::*;

const GOLD: Color = Color::hex(0xffd166);
const MINT: Color = Color::hex(0x5fe3d0);
const INK: Color = Color::hex(0x0b0a1f);

fn main() -> AppExit {
    App::new()
        .add_plugins(DefaultPlugins)
        .insert_resource(ClearColor(Color::hex(0x211a4d)))
        .add_systems(Startup, setup)
        .add_systems(Update, zoom)
        .run()
}

fn setup(mut commands: Commands, assets: Res<Assets>) -> Result {
    let title = Text::new("The ").colored("Slime", MINT).then(" King").with_size(96.0);
    commands.spawn((
        title.with_outline(4.0, INK).with_shadow(vec2(0.0, 6.0), INK.with_alpha(0.6)),
        Transform::at(640.0, 110.0),
    ));

    let slime = Sprite::new(assets.load("slime.aseprite")).with_region(6, 12, 28, 28).with_filter(Filter::Nearest);
    let loot = Text::new("You have met 3 ").icon(slime).then(" and found ").colored("120 gold", GOLD).then(".");
    commands.spawn((loot.with_size(36.0), Transform::at(640.0, 215.0)));

    let words =
        "Lines break at a width, and can be set to the left, to the right or in the middle, or be spread to fill it.";
    for (x, align) in [
        (190.0, TextAlign::Left),
        (490.0, TextAlign::Center),
        (790.0, TextAlign::Right),
        (1090.0, TextAlign::Justified),
    ] {
        let text = Text::new(words).with_size(19.0).with_wrap(230.0).with_align(align);
        commands.spawn((
            Shape::rounded_rect(266.0, 130.0, 12.0).with_fill(Color::hex(0x35216b)),
            Transform::at(x, 340.0),
            children![text],
        ));
    }

    let world = assets.add(Font::new(dejavu::sans::regular())?);
    let greetings = Text::new("Hello · Γειά σου · Привет · שלום עולם · مرحبا بالعالم").with_fallback(world);
    commands.spawn((greetings.with_size(32.0), Transform::at(640.0, 465.0)));

    let pixels = Text::new("A BITMAP FONT STAYS ").colored("CRISP", GOLD).with_font(assets.load("starfall/font.fnt"));
    commands.spawn((pixels, Transform::at(640.0, 545.0).with_scale(4.0)));

    let speech = Text::new("“Who dares to wake me? ").colored("Oh, it is you.", MINT).then("”").with_size(28.0);
    commands.spawn((speech, Typewriter::new(30.0), Transform::at(640.0, 640.0)));
    Ok(())
}

fn zoom(mut camera: Single<&mut Camera>, input: Res<Input>) {
    camera.zoom *= (input.wheel().y / 4.0).exp2();
}
